//! `cargo xtask mutate`: deletes one instruction at a time from sound kernels, and counts how often
//! a lint notices.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ptxkit::effects::FenceKind;
use ptxkit::flow::{Flow, Instruction};
use ptxkit::isa::InstructionKind as Kind;
use ptxkit::names::Names;
use ptxkit::{Parse, TextEdit};
use rayon::prelude::*;

/// A function has thousands.
const DEFINITIONS_PER_FUNCTION: usize = 40;
/// Of the deletions that leave none of their kind.
const LEAST_SHARE: f64 = 0.9;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A folder of sound PTX files, such as `xtask/kernels/build.py` makes.
    dir: PathBuf,
    /// Print each deletion that leaves none of its kind, and that no lint notices.
    #[arg(long)]
    verbose: bool,
}

/// What is deleted. Those that no lint looks for come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Linted(&'static str),
    /// Working kernels leave these out, or they change nothing.
    Unlinted(&'static str),
}

struct Mutation {
    sort: Sort,
    edit: TextEdit,
    /// Whether it is the only one of its sort in its function, or its register's only definition.
    is_only: bool,
}

#[derive(Default)]
struct Tally {
    /// How many were caught, and how many there were: of all, and of the only ones.
    all: (usize, usize),
    only: (usize, usize),
    by_lint: BTreeMap<&'static str, usize>,
}

pub(crate) fn run(options: Options) -> Result<()> {
    let entries = fs::read_dir(&options.dir)
        .with_context(|| format!("cannot read {}", options.dir.display()))?;
    let mut paths: Vec<_> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "ptx"));
    paths.sort();
    let mut tallies = BTreeMap::<_, Tally>::new();
    for path in &paths {
        let parse = ptxkit::parse_bytes(fs::read(path)?)?;
        let alarms = ptxkit::lint(&parse, &Default::default());
        ensure!(alarms.is_empty(), "{} is not sound: {}", path.display(), alarms[0]);
        let outcomes: Vec<_> = mutations(&parse)
            .into_par_iter()
            .map(|it| (noticed_by(&parse, &it.edit), it))
            .collect();
        for (lint, Mutation { sort, edit, is_only }) in outcomes {
            let (tally, caught) = (tallies.entry(sort).or_default(), usize::from(lint.is_some()));
            tally.all = (tally.all.0 + caught, tally.all.1 + 1);
            lint.into_iter().for_each(|lint| *tally.by_lint.entry(lint).or_default() += 1);
            if is_only {
                tally.only = (tally.only.0 + caught, tally.only.1 + 1);
                if options.verbose && lint.is_none() && matches!(sort, Sort::Linted(_)) {
                    let (line, text) =
                        (parse.line_col(edit.range.start()).line, &parse.text()[edit.range]);
                    println!(
                        "{}:{line}: {}",
                        path.display(),
                        text.split_whitespace().collect::<Vec<_>>().join(" ")
                    );
                }
            }
        }
    }
    ensure!(!tallies.is_empty(), "there is nothing to delete");
    report(paths.len(), &tallies)
}

fn report(files: usize, tallies: &BTreeMap<Sort, Tally>) -> Result<()> {
    println!(
        "No lint fires on the {files} files.\n\n{:34} {:>17} {:>17}   caught by",
        "deleted", "all", "the only one"
    );
    let share = |(caught, all): (usize, usize)| {
        format!("{caught} of {all} {:>3}%", (100 * caught).checked_div(all).unwrap_or(100))
    };
    let mut misses = 0;
    for (&sort, Tally { all, only, by_lint }) in tallies {
        let is_missed =
            matches!(sort, Sort::Linted(_)) && (only.0 as f64) < LEAST_SHARE * only.1 as f64;
        let lints: Vec<_> = by_lint.iter().map(|(lint, count)| format!("{lint} {count}")).collect();
        let (name, note) = match sort {
            Sort::Linted(name) => (name, if is_missed { "   MISSED" } else { "" }),
            Sort::Unlinted(name) => (name, "(no lint looks for it)"),
        };
        let only = if only.1 == 0 { "-".to_owned() } else { share(*only) };
        println!("{name:34} {:>17} {only:>17}   {}{note}", share(*all), lints.join(", "));
        misses += usize::from(is_missed);
    }
    ensure!(misses == 0, "{misses} targets are missed");
    Ok(())
}

/// What `check` finds does not count.
fn noticed_by(parse: &Parse, edit: &TextEdit) -> Option<&'static str> {
    let findings = ptxkit::lint(&parse.clone().reparse(edit), &Default::default());
    let is_lint = |code: &&str| ptxkit::codes::selectors().any(|lint| lint == *code);
    findings.iter().map(|finding| finding.code).find(is_lint)
}

fn mutations(parse: &Parse) -> Vec<Mutation> {
    let (names, mut all) = (Names::new(parse), Vec::new());
    for flow in names.top_level_symbols().map(|symbol| symbol.flow()) {
        let sorted: Vec<_> =
            flow.instructions().filter_map(|it| Some((sort(&flow, it)?, it))).collect();
        all.extend(sorted.iter().map(|&(sort, instruction)| Mutation {
            sort,
            edit: deletion(instruction),
            is_only: sorted.iter().filter(|(other, _)| *other == sort).count() == 1,
        }));
        all.extend(definitions(&flow));
    }
    all
}

fn sort(flow: &Flow, instruction: Instruction<'_>) -> Option<Sort> {
    let has = |kind| flow.instructions().any(|it| it.kind() == kind);
    Some(match instruction.kind() {
        Kind::CpAsyncCommitGroup if !has(Kind::CpAsyncWaitGroup) => {
            Sort::Unlinted("a commit that wait_all repeats")
        }
        Kind::CpAsyncWaitGroup | Kind::CpAsyncWaitAll => Sort::Linted("cp.async.wait_*"),
        Kind::MbarrierTryWait | Kind::MbarrierTestWait => Sort::Linted("mbarrier.*_wait"),
        kind @ (Kind::CpAsyncCommitGroup
        | Kind::CpAsyncBulkCommitGroup
        | Kind::CpAsyncBulkWaitGroup
        | Kind::WgmmaFence
        | Kind::WgmmaCommitGroup
        | Kind::WgmmaWaitGroup
        | Kind::Tcgen05Commit
        | Kind::Tcgen05Dealloc
        | Kind::MbarrierInit) => Sort::Linted(kind.name()),
        Kind::Cvta if instruction.view().has_modifier(".global") => {
            Sort::Unlinted("cvta for .global")
        }
        Kind::Cvta => Sort::Linted("cvta"),
        kind if kind.name().starts_with("tcgen05.wait") => Sort::Unlinted("tcgen05.wait"),
        _ if instruction.effects().fence? == FenceKind::AsyncProxy => {
            Sort::Linted("fence.proxy.async")
        }
        _ => Sort::Unlinted("other fences"),
    })
}

/// A `cvta` becomes a move, so that its result is still defined.
fn deletion(instruction: Instruction<'_>) -> TextEdit {
    let view = instruction.view();
    match (view.mnemonic(), view.modifiers().last()) {
        (Some(mnemonic), Some(ty)) if instruction.kind() == Kind::Cvta => {
            TextEdit::replace(mnemonic.range(), format!("mov{}", ty.text()))
        }
        _ => TextEdit::delete(instruction.range()),
    }
}

/// A sample of the instructions that do nothing but define a register that is read.
fn definitions(flow: &Flow) -> Vec<Mutation> {
    let mut counts = vec![0; flow.registers().len()];
    flow.instructions()
        .flat_map(Instruction::defines)
        .for_each(|register| counts[register.index()] += 1);
    let mut all: Vec<_> = flow
        .instructions()
        .filter(|it| !it.effects().has_side_effects)
        .filter_map(|instruction| {
            let register =
                instruction.defines().find(|&it| instruction.live_after().contains(it))?;
            let edit = TextEdit::delete(instruction.range());
            Some(Mutation {
                sort: Sort::Linted("a definition"),
                edit,
                is_only: counts[register.index()] == 1,
            })
        })
        .collect();
    fastrand::Rng::with_seed(1).shuffle(&mut all);
    all.truncate(DEFINITIONS_PER_FUNCTION);
    all
}
