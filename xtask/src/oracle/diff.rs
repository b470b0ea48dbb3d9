//! Holds `diff` against edits whose true difference is known.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, ensure};
use fastrand::Rng;
use ptxkit::ast::{Declarator, Expr, Function, Instruction, Label, NameRef};
use ptxkit::refactor::{self, DiffLine, Hunk, StripOptions};
use ptxkit::{Parse, TextEdit, TextEdits, TextRange};

use super::Oracle;
use super::cubin::{self, Cubin};
use crate::corpus::File;

/// How many functions of a file are edited, in each way.
const FUNCTIONS: usize = 6;

pub(super) fn diff(oracle: &Oracle) -> Result<()> {
    let corpus = cubin::sample(oracle)?;
    let claim = "formatting, renumbering and stripping debug data make no difference";
    let unchanged = corpus.hold(claim, |_| true, disguise);

    type Trial = fn(&Parse, &mut Rng) -> Result<usize>;
    let hold = |claim: &str, trial: Trial| {
        let edits = AtomicUsize::new(0);
        let result = corpus.hold(
            claim,
            |_| true,
            |file: &File| {
                let mut rng = Rng::with_seed(oracle.options.seed);
                let mut functions: Vec<Function> =
                    ptxkit::parse_bytes(&file.bytes[..])?.tree().functions().collect();
                functions.retain(|function| function.body().is_some());
                for function in rng.choose_multiple(functions, FUNCTIONS) {
                    edits.fetch_add(
                        trial(&ptxkit::parse(&function.to_string()), &mut rng)?,
                        Relaxed,
                    );
                }
                Ok(())
            },
        );
        println!("  {} edits", edits.load(Relaxed));
        ensure!(edits.into_inner() > 0, "nothing was edited");
        result
    };
    let changed = hold("a changed opcode, modifier, operand or branch target shows", change);
    let added = hold("an added instruction shows with just the uses that it changed", insertion);
    unchanged.and(changed).and(added)
}

fn disguise(file: &File) -> Result<()> {
    let parse = ptxkit::parse_bytes(&file.bytes[..])?;
    let formatted = ptxkit::fmt::format(parse.text(), &Default::default())?;
    ensure!(hunks(&parse, &formatted)?.is_empty(), "a difference after formatting");
    let mut options = StripOptions::default();
    options.debug = true;
    let stripped = refactor::strip(&parse, &options)?.edits.apply(parse.text());
    ensure!(hunks(&parse, &stripped)?.is_empty(), "a difference after stripping");
    // `renumber` refuses a file with debug data.
    let renumbered = refactor::renumber(&ptxkit::parse(&stripped))?.edits.apply(&stripped);
    ensure!(hunks(&parse, &renumbered)?.is_empty(), "a difference after renumbering");
    Ok(())
}

fn hunks(before: &Parse, after: &str) -> Result<Vec<Hunk>> {
    let differences = refactor::diff(before, &ptxkit::parse(after))?;
    ensure!(differences.iter().all(|it| !it.hunks.is_empty()), "a whole item came or went");
    Ok(differences.into_iter().flat_map(|it| it.hunks).collect())
}

fn change(function: &Parse, rng: &mut Rng) -> Result<usize> {
    let instructions: Vec<Instruction> = function.tree().descendants().collect();
    let names: Vec<NameRef> = function.tree().descendants().collect();
    let first_use =
        |name: &NameRef| names.iter().find(|it| it.text() == name.text()).map(NameRef::range);
    let mut edits: Vec<Vec<TextEdit>> = Vec::new();
    for instruction in rng.choose_multiple(&instructions, 4) {
        let words = instruction
            .mnemonic()
            .into_iter()
            .flat_map(|it| it.opcode().into_iter().chain(it.dot_words()));
        edits.extend(words.map(|it| vec![TextEdit::insert(it.text_range().end(), "x")]));
        let operands: Vec<Expr> = instruction.operands().collect();
        if let Some(last) = operands.last() {
            edits.push(vec![TextEdit::replace(last.range(), "987654321")]);
        }
        // Swapping two names that are both new here would be a renaming.
        if let [.., Expr::NameRef(a), Expr::NameRef(b)] = &operands[..]
            && a.text() != b.text()
            && first_use(a) != Some(a.range())
        {
            edits.push(vec![
                TextEdit::replace(a.range(), b.text()),
                TextEdit::replace(b.range(), a.text()),
            ]);
        }
    }
    // To another label that is in use, as two unused labels in a row are one place.
    let labels: Vec<String> = function
        .tree()
        .descendants::<Label>()
        .filter_map(|it| Some(it.name()?.to_string()))
        .collect();
    let targets: Vec<&NameRef> =
        names.iter().filter(|it| labels.iter().any(|label| label == it.text())).collect();
    if let [a, b] = rng.choose_multiple(targets, 2)[..]
        && a.text() != b.text()
    {
        edits.push(vec![TextEdit::replace(a.range(), b.text())]);
    }
    let mut trials = 0;
    for edit in &edits {
        let place = function.line_col(edit[0].range.start());
        let edited = TextEdits::new(edit.clone())?.apply(function.text());
        // The operands of `call` parse after no other opcode.
        if !ptxkit::parse(&edited).errors().is_empty() {
            continue;
        }
        trials += 1;
        ensure!(
            !hunks(function, &edited)?.is_empty(),
            "{edit:?} at {place} of a function is missed"
        );
    }
    Ok(trials)
}

/// The stem and the number of `%r7`.
fn numbered(name: &str) -> Option<(&str, u32)> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, name[stem.len()..].parse().ok()?))
}

/// Adds an instruction as a compiler would: its result takes the next number and some of the uses
/// of the result before, and all later registers move up. Half are copies, which hide best.
fn insertion(function: &Parse, rng: &mut Rng) -> Result<usize> {
    let instructions: Vec<Instruction> = function.tree().descendants().collect();
    let names: Vec<NameRef> = function.tree().descendants().collect();
    let mut trials = 0;
    for instruction in rng.choose_multiple(&instructions, 8) {
        let Some(Expr::NameRef(result)) = instruction.operands().next() else { continue };
        let Some((stem, number)) = numbered(result.text()) else { continue };
        let is_family = |it: &Declarator| {
            it.name()
                .is_some_and(|it| it.text().trim_end_matches(|c: char| c.is_ascii_digit()) == stem)
        };
        let family: Vec<Declarator> = function.tree().descendants().filter(is_family).collect();
        let [declarator] = &family[..] else { continue };
        let Some(count) = declarator.name_range().and_then(|it| it.count()) else { continue };

        let shift = |name: &str| match numbered(name) {
            Some((own, index)) if own == stem && index > number => format!("{stem}{}", index + 1),
            _ => name.to_owned(),
        };
        let (fresh, end) = (format!("{stem}{}", number + 1), instruction.range().end());
        let uses = names.iter().filter(|it| it.text() == result.text() && it.range().start() > end);
        let changed: Vec<&NameRef> = uses.take(rng.usize(0..4)).collect();
        let renamed = |it: &NameRef| {
            TextEdit::replace(
                it.range(),
                if changed.contains(&it) { fresh.clone() } else { shift(it.text()) },
            )
        };
        let is_copy = rng.bool();
        let added = if !is_copy {
            // With a common constant it might be a copy of the next instruction.
            format!("add.s32 {fresh}, {result}, 987654321;")
        } else {
            let inside = |it: NameRef| {
                let text = if it == result { fresh.clone() } else { shift(it.text()) };
                TextEdit::replace(it.range() - instruction.range().start(), text)
            };
            TextEdits::new(instruction.descendants().map(inside).collect())?
                .apply(&instruction.to_string())
        };
        let mut edits: Vec<TextEdit> = names.iter().map(renamed).collect();
        edits.push(TextEdit::replace(count.range(), (count.as_u64().unwrap_or(0) + 1).to_string()));
        edits.push(TextEdit::insert(end, format!("\n{added}")));

        let edited = TextEdits::new(edits)?.apply(function.text());
        let hunks = hunks(function, &edited)?;
        let lines = |side: fn(&Hunk) -> &Vec<DiffLine>| -> Vec<TextRange> {
            hunks.iter().flat_map(side).map(|line| line.range).collect()
        };
        let (removed, new) = (lines(|it| &it.removed), lines(|it| &it.added));
        let mut users: Vec<TextRange> =
            changed.iter().filter_map(|it| Some(it.ancestor::<Instruction>()?.range())).collect();
        users.dedup();
        // A copy and its original can trade places, which may explain the edit in fewer lines.
        ensure!(
            new.len() == removed.len() + 1
                && (removed == users || removed.len() <= users.len() && is_copy),
            "`{added}` after `{instruction}`, with {} changed, shows as -{:?} +{:?}",
            users.len(),
            removed.iter().take(6).map(|&it| &function.text()[it]).collect::<Vec<_>>(),
            new.iter().take(6).map(|&it| &edited[it]).collect::<Vec<_>>(),
        );
        trials += 1;
    }
    Ok(trials)
}

/// Whenever `diff` takes two spellings as one, ptxas must make the same code of them.
pub(super) fn spellings(oracle: &Oracle) -> Result<()> {
    let constants = [
        "1.0",
        "0.1",
        "-0.1",
        "1e-42",
        "1e39",
        "-0.0",
        "0.0",
        "1.0/3.0",
        "16777217.0",
        "-(0f3DCCCCCD)",
    ];
    let bits = [
        "0f3F800000",
        "0f3DCCCCCD",
        "0fBDCCCCCD",
        "0f000002CA",
        "0f7F800000",
        "0f80000000",
        "0f00000000",
    ];
    let others = ["0f3EAAAAAB", "0f4B800000", "0d3FB999999999999A", "0d3FF0000000000000"];
    let with_constants = |head| {
        constants.iter().chain(&bits).chain(&others).map(move |own| format!("{head} {own};"))
    };
    let heads = [
        "add.f32 f, f,",
        "add.f64 d, d,",
        "mov.f32 f,",
        "cvt.f64.f32 d,",
        "cvt.rn.f32.f64 f,",
        "mov.b64 d,",
    ];
    let mut groups: Vec<Vec<String>> = heads.map(|head| with_constants(head).collect()).into();
    let loads = [
        "ld.shared.volatile.f32 f, [a+8];",
        "ld.f32.volatile.shared::cta f, [a+2*4];",
        "ld.shared.f32 f, [a+8];",
    ];
    groups.push(loads.map(str::to_owned).into());
    let module = |statement: &str| {
        let head =
            ".version 8.0\n.target sm_80\n.address_size 64\n.visible .entry k(.param .u64 p) {
            .reg .f32 f; .reg .f64 d; .reg .b64 a; ld.param.b64 a, [p];";
        format!(
            "{head} ld.f32 f, [a]; ld.f64 d, [a+8]; {statement} st.f32 [a+16], f; st.f64 [a+24], d; }}"
        )
    };
    let mut same = 0;
    for group in &groups {
        let pairs = group
            .iter()
            .enumerate()
            .flat_map(|(index, one)| group[..index].iter().map(move |other| [one, other]));
        for pair in pairs {
            let [one, other] = pair.map(|own| module(own));
            if hunks(&ptxkit::parse(&one), &other)?.is_empty() {
                let code = |text: &str| {
                    anyhow::Ok(
                        Cubin::compile(&oracle.ptxas, text.as_bytes())?.ok().map(Cubin::into_code),
                    )
                };
                let (one, other) = (code(&one)?, code(&other)?);
                ensure!(one.is_some() && one == other, "ptxas does not take {pair:?} as one");
                same += 1;
            }
        }
    }
    println!("{same} pairs of spellings are one to `diff`, and to ptxas");
    ensure!(same > 0, "no code was compared");
    Ok(())
}
