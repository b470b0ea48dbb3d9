//! Holds liveness and constants against ptxas: an edit that they call idle must leave the code as
//! it was.

use std::sync::Mutex;

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use ptxkit::flow::{Flow, Instruction, Register};
use ptxkit::names::Names;
use ptxkit::{TextEdit, TextRange, ast, view};
use rayon::prelude::*;

use super::Oracle;
use super::cubin::Cubin;
use crate::corpus::{File, Verdict};

/// With `--all`; otherwise a twentieth.
const TRIES: usize = 2000;
const TRIES_PER_FILE: usize = 8;
/// ptxas takes seconds for a larger file, and each try runs it once.
const MAX_LEN: usize = 70_000;
const LEAST_SHARE: f64 = 0.97;

/// Draws an edit at an instruction, if there is one to make.
type Draw = fn(&Flow, Instruction<'_>, &mut Rng) -> Option<TextEdit>;

pub(super) fn dead_registers(oracle: &Oracle) -> Result<()> {
    hold(oracle, "overwriting a dead register", |flow, at, rng| overwrite(flow, at, rng, false))?;
    // The trial must be able to fail.
    let (same, tried) =
        run(oracle, TRIES / 40, |flow, at, rng| overwrite(flow, at, rng, true), false)?;
    println!("  overwriting a live register keeps the code in {same} of {tried} tries");
    ensure!(2 * same < tried, "the code does not show what is live");
    Ok(())
}

pub(super) fn constants(oracle: &Oracle) -> Result<()> {
    hold(oracle, "replacing a constant value", replace_constant)
}

fn hold(oracle: &Oracle, what: &str, draw: Draw) -> Result<()> {
    let tries = if oracle.options.all { TRIES } else { TRIES / 20 };
    let (same, tried) = run(oracle, tries, draw, true)?;
    println!("  {what} keeps the code in {same} of {tried} tries");
    ensure!(tried == tries && same as f64 >= LEAST_SHARE * tried as f64, "that is too few");
    Ok(())
}

/// A register that holds a value somewhere, overwritten before `instruction`.
fn overwrite(
    flow: &Flow,
    instruction: Instruction<'_>,
    rng: &mut Rng,
    is_live: bool,
) -> Option<TextEdit> {
    let live = instruction.live_before();
    // Those of nearby instructions are the likeliest to be wrong.
    let near = (instruction.index().saturating_sub(12)..instruction.index() + 12)
        .flat_map(|it| flow.instruction(it));
    let touched = near.flat_map(|it| it.uses().chain(it.defines()));
    let candidates: Vec<_> = touched.filter(|&it| live.contains(it) == is_live).collect();
    let text = assignment(rng.choice(candidates)?, 0x5a5a_5a5a_5a5a_5a5b)?;
    Some(TextEdit::insert(instruction.range().start(), text + " "))
}

/// An instruction that computes a constant, as a move of that; or else a register that it reads, as
/// the constant that it holds.
fn replace_constant(_: &Flow, instruction: Instruction<'_>, rng: &mut Rng) -> Option<TextEdit> {
    let is_computed = instruction.uses().next().is_some() && instruction.effects().is_pure;
    if let [result] = instruction.defines().collect::<Vec<_>>()[..]
        && let Some(value) = instruction.value_after(result).constant().filter(|_| is_computed)
    {
        return Some(TextEdit::replace(instruction.range(), assignment(result, value)?));
    }
    let (view, owned) = (instruction.view(), ptxkit::parse(&instruction.to_string()));
    let expected = owned.tree().descendants::<ast::Instruction>().next()?.expected_operands();
    let takers = expected.iter().filter(|it| it.takes_constant && !it.is_in_brackets);
    let edits = takers.filter_map(|expected| {
        let operand = view.operand(expected.name)?;
        let bits = instruction.register(operand.cast()?)?.bits()?;
        let text =
            literal(expected.types.first()?, bits, instruction.value_of(operand).constant()?)?;
        Some(TextEdit::replace(operand.range(), text))
    });
    rng.choice(edits.collect::<Vec<_>>())
}

fn assignment(register: Register<'_>, value: u64) -> Option<String> {
    let (declared, bits) = (register.ty()?.as_str(), register.bits().filter(|&bits| bits != 8)?);
    let is_plain = matches!(declared, ".pred" | ".f32" | ".f64");
    let ty = if is_plain { declared.to_owned() } else { format!(".b{bits}") };
    Some(format!("mov{ty} {register}, {};", literal(&ty, bits, value)?))
}

fn literal(ty: &str, bits: u32, value: u64) -> Option<String> {
    let value = value & u64::MAX >> u64::BITS.checked_sub(bits)?;
    match ty {
        ".f32" => Some(format!("0f{value:08X}")),
        ".f64" => Some(format!("0d{value:016X}")),
        _ => Some(value.to_string()).filter(|_| !ty.contains('f')),
    }
}

/// Up to `count` edits of a file, each with sound names.
fn edits(
    file: &File,
    count: usize,
    draw: Draw,
    rng: &mut Rng,
) -> Result<(ptxkit::Parse, Vec<TextEdit>)> {
    let parse = ptxkit::parse_bytes(file.bytes.clone())?;
    let names = Names::new(&parse);
    let flows: Vec<_> = names.top_level_symbols().map(|symbol| symbol.flow()).collect();
    let reachable = flows.iter().flat_map(|flow| flow.instructions().map(move |it| (flow, it)));
    let mut places: Vec<_> = reachable.filter(|(_, it)| it.block().is_reachable()).collect();
    rng.shuffle(&mut places);
    let drawn = places.into_iter().filter_map(|(flow, instruction)| {
        let edit = draw(flow, instruction, rng)?;
        let written = ptxkit::parse(&edit.text);
        let Some(name) = written.view().descendants::<view::NameRef>().next() else {
            return Some(edit);
        };
        let name = name.text().to_owned();
        let meant = flow
            .registers()
            .filter(|it| it.name() == name)
            .map(Register::symbol)
            .collect::<Vec<_>>();
        let found = names.lookup(&name, edit.range.start())?;
        (meant == [Some(found.id())] && found.storage()?.lanes() == 1).then_some(edit)
    });
    let edits = drawn.take(count).collect();
    Ok((parse, edits))
}

/// Returns how many tries keep the code, and how many there were.
fn run(oracle: &Oracle, tries: usize, draw: Draw, reports: bool) -> Result<(usize, usize)> {
    let (mut corpus, mut rng) = (oracle.corpus()?, Rng::with_seed(oracle.options.seed));
    corpus.files.retain(|file| file.verdict == Verdict::Ok && file.bytes.len() <= MAX_LEN);
    rng.shuffle(&mut corpus.files);
    let (mut same, mut tried) = (0, 0);
    // Files with constants are few, so the full run takes more from each.
    let per_file = if tries == TRIES { 10 * TRIES_PER_FILE } else { TRIES_PER_FILE };
    let mut drawn = Vec::new();
    for file in &corpus.files {
        let (parse, edits) = edits(file, per_file, draw, &mut rng)?;
        drawn.push((file, parse, edits, Mutex::new(None)));
    }
    // One from each file in turn spreads the tries over the corpus.
    let rounds = (0..per_file)
        .flat_map(|round| drawn.iter().filter_map(move |it| Some((it, it.2.get(round)?))));
    let queue: Vec<_> = rounds.collect();
    let mut rest = &queue[..];
    while tried < tries && !rest.is_empty() {
        let batch;
        (batch, rest) = rest.split_at(rest.len().min(tries - tried));
        let outcomes = batch.par_iter().map(|&((file, parse, _, original), edit)| {
            let code = |text: &[u8]| {
                anyhow::Ok(Cubin::compile(&oracle.ptxas, text)?.map(Cubin::into_code))
            };
            let mut original = original.lock().expect("no try panics");
            if original.is_none() {
                *original = Some(code(&file.bytes)?);
            }
            let Some(Ok(before)) = &*original else { return Ok(None) };
            let mut edited = parse.text().to_owned();
            edited.replace_range(std::ops::Range::<usize>::from(edit.range), &edit.text);
            let place = describe(file, parse, edit.range, &edit.text);
            let is_same = match code(edited.as_bytes())? {
                Ok(after) => after == *before,
                Err(messages) => bail!("ptxas rejects {place}: {messages}"),
            };
            if reports && !is_same {
                // ptxas folds nothing under `debug`, so any edit shows. That still counts as a miss.
                let optimised = |text: &str| code(text.replacen(", debug", "", 1).as_bytes());
                let is_explained = optimised(parse.text())?
                    .is_ok_and(|it| optimised(&edited).is_ok_and(|own| own == Ok(it)));
                println!(
                    "    differs{}: {place}",
                    if is_explained { ", but only under `debug`" } else { "" }
                );
            }
            Ok(Some(is_same))
        });
        for is_same in outcomes.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            (same, tried) = (same + usize::from(is_same), tried + 1);
        }
    }
    Ok((same, tried))
}

fn describe(file: &File, parse: &ptxkit::Parse, range: TextRange, text: &str) -> String {
    let old = parse.text()[range].split_whitespace().collect::<Vec<_>>().join(" ");
    format!("{}:{}: `{old}` -> `{}`", file.name, parse.line_col(range.start()).line, text.trim())
}
