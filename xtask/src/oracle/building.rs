//! Holds the builders, the Editor's moves on signatures and edges, patterns of several instructions
//! and `strip --dead-code` against the spec's own statements and against ptxas.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, anyhow, ensure};
use ptxkit::ast::{Function, Instruction};
use ptxkit::names::Names;
use ptxkit::refactor::{self, Pattern, StripOptions};
use ptxkit::{Editor, Parse, Refusal};

use super::Oracle;
use super::cubin::{self, Cubin};
use super::jobs::{hold, hold_confirmed, verified};
use super::spec::draw_all;
use crate::corpus::Verdict;
use crate::exceptions;
use crate::isa::Spec;
use crate::statements::{self, Statement};

pub(super) fn builders(oracle: &Oracle) -> Result<()> {
    let spec = Spec::load()?;
    let drawn = draw_all(oracle, &spec, 16).into_iter();
    statements::rebuild(
        &drawn
            .map(|it| Statement::own(it.sample.platform, it.sample.text(it.entry.table.name)))
            .collect::<Vec<_>>(),
    )
}

type Move = fn(&mut Editor, &Names, &Function);

pub(super) fn moves(oracle: &Oracle) -> Result<()> {
    let moves: [(&str, Move, &[&str]); 6] = [
        ("set and remove a directive", directives, &[]),
        ("insert a first parameter", first_parameter, &[Refusal::ADDRESS_TAKEN]),
        ("remove the unused parameters", unused_parameters, &[Refusal::ADDRESS_TAKEN]),
        // A list of `brx.idx` may name its labels as a range.
        ("insert on every edge", edges, &[Refusal::BAD_SELECTION]),
        ("put every address into a register", addresses, &[]),
        ("replace guarded instructions", guarded, &[]),
    ];
    let results = moves.map(|(claim, edit, foreseen)| {
        hold(oracle, claim, foreseen, |parse| {
            let (mut editor, names) = (Editor::new(parse), Names::new(parse));
            // Before PTX 2.0, functions have other rules.
            let is_recent =
                |it: &ptxkit::ast::Module| it.platform().is_some_and(|it| it.target.number() >= 20);
            let functions = parse.tree().modules().filter(is_recent).flat_map(|it| it.functions());
            functions
                .filter(|it| it.body().is_some())
                .for_each(|it| edit(&mut editor, &names, &it));
            verified(parse, &editor.finish()?)
        })
    });
    results.into_iter().collect()
}

fn directives(editor: &mut Editor, _: &Names, function: &Function) {
    if function.is_kernel()
        && !function.directives().any(|it| it.to_string().starts_with(".reqntid"))
    {
        editor.set_directive(function, ".maxntid 128, 1, 1");
        editor.remove_directive(function, ".minnctapersm");
    }
}

fn first_parameter(editor: &mut Editor, _: &Names, function: &Function) {
    let name = editor.fresh_name("extra");
    editor.insert_parameter(function, 0, &format!(".param .b32 {name}"), Some("7"));
}

fn unused_parameters(editor: &mut Editor, names: &Names, function: &Function) {
    for (index, parameter) in function.params().enumerate() {
        let symbol = parameter.name().and_then(|name| names.symbol_at(name.range().start()));
        if symbol.is_some_and(|symbol| symbol.references().len() == 0) {
            editor.remove_parameter(function, index);
        }
    }
}

fn edges(editor: &mut Editor, names: &Names, function: &Function) {
    let Some(flow) =
        function.body().and_then(|it| Some(names.function_at(it.range().start())?.flow()))
    else {
        return;
    };
    let taken = editor.declare_register(function, ".u32", "taken");
    for from in flow.blocks() {
        for to in from.successors() {
            editor.insert_on_edge(from, to, &format!("mov.u32 {taken}, {};", to.index()));
        }
    }
}

fn addresses(editor: &mut Editor, _: &Names, function: &Function) {
    let instructions =
        function.descendants::<Instruction>().filter(|it| !it.to_string().contains(".param"));
    for address in instructions.flat_map(|it| it.accesses()).filter_map(|access| access.address) {
        editor.address_in_register(&address);
    }
}

fn guarded(editor: &mut Editor, _: &Names, function: &Function) {
    for instruction in function.descendants::<Instruction>().filter(|it| it.guard().is_some()) {
        if let Ok(bare) = instruction.to_builder().guard("").finish() {
            editor.replace_keeping_guard(&instruction, &format!("pmevent 1;\n{bare}"));
        }
    }
}

pub(super) fn peepholes(oracle: &Oracle) -> Result<()> {
    // Few files have a match, so a sample will not do.
    let mut files = oracle.corpus()?;
    files.files.retain(|file| file.verdict == Verdict::Ok);
    let results = [
        ("mul.rn.f32 ?t, ?a, ?b; add.rn.f32 ?d, ?t, ?c;", "fma.rn.f32 ?d, ?a, ?b, ?c;"),
        ("mul.wide.?s ?t, ?a, ?b; add.s64 ?d, ?c, ?t;", "mad.wide.?s ?d, ?a, ?b, ?c;"),
    ]
    .map(|(pattern, replacement)| {
        let claim = format!("`{pattern}` becomes `{replacement}`");
        hold_confirmed(
            oracle,
            &files,
            &claim,
            |_, _| Ok(false),
            |parse| {
                verified(
                    parse,
                    &refactor::rewrite(parse, &Pattern::new(pattern)?, replacement)?.edits,
                )
            },
        )
    });
    results.into_iter().collect()
}

/// The files whose code differs are listed, each of which has been read.
pub(super) fn dead_code(oracle: &Oracle) -> Result<()> {
    let mut options = StripOptions::default();
    options.dead_code = true;
    let strip = |parse: &Parse| verified(parse, &refactor::strip(parse, &options)?.edits);
    hold(oracle, "strip --dead-code", &[], strip)?;
    let (same, differing) = (AtomicUsize::new(0), std::sync::Mutex::new(Vec::new()));
    cubin::sample(oracle)?.hold(
        "ptxas compiles the result",
        |_| true,
        |file| {
            let parse = ptxkit::parse_bytes(&file.bytes[..])?;
            let text = strip(&parse)?.concat();
            if text != parse.text()
                && let Ok(before) = Cubin::compile(&oracle.ptxas, &file.bytes)?
            {
                let source = parse.source().with_text(text);
                let after = Cubin::compile(&oracle.ptxas, &source.to_bytes()?)?
                    .map_err(|messages| anyhow!("ptxas rejects it: {messages}"))?;
                if after.into_code() == before.into_code() {
                    same.fetch_add(1, Relaxed);
                } else {
                    differing.lock().expect("nothing panics").push(file.name.clone());
                }
            }
            Ok(())
        },
    )?;
    let (same, differing) = (same.into_inner(), differing.into_inner().expect("nothing panics"));
    println!("  {same} files that change keep their machine code, and {} do not", differing.len());
    ensure!(same > 0, "no code was compared");
    oracle.exceptions("dead-code").map_or(Ok(()), |list| exceptions::hold(&list, differing))
}
