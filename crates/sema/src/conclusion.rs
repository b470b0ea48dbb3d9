//! What can be judged only when a whole module has been read.

use ptxkit_ast::isa::SpecialRegister;
use ptxkit_syntax::{Diagnostic, Quoted};
use rustc_hash::FxHashSet;

use crate::analysis::Module;
use crate::findings::{closest, suggest};
use crate::green::split_number;
use crate::module::Summary;
use crate::walk::{Outcome, Position, Undeclared};
use crate::{backend, codes};

/// A guess compares a name with all others, so only this many get one.
const GUESSES: usize = 32;

pub(crate) fn conclude(module: &Module, all: &mut Vec<Diagnostic>) {
    let (summary, outcomes) = (&module.summary, module.outcomes.iter().map(|it| &it.1));
    all.extend_from_slice(&summary.findings.list);
    outcomes.clone().for_each(|outcome| all.extend_from_slice(&outcome.findings.list));
    undeclared(summary, outcomes.clone().flat_map(|it| &it.undeclared), all);
    // After a syntax error, all of these may be its echoes.
    if outcomes.clone().any(|it| it.has_syntax_error) {
        return;
    }
    if let Some(debug) = summary.header.option("debug").filter(|_| summary.last_section.is_none()) {
        let message = "a `debug` target needs debug sections, and this module has none";
        all.push(Diagnostic::error(codes::DEBUG_DATA, debug, message));
    }
    all.extend_from_slice(&summary.strays);
    files(summary, outcomes.clone(), all);
    inlined_positions(outcomes, all);
    backend::judge(module, all);
}

fn undeclared<'a>(
    summary: &Summary,
    names: impl Iterator<Item = &'a Undeclared>,
    all: &mut Vec<Diagnostic>,
) {
    let (mut reported, mut guesses) = (FxHashSet::default(), 0);
    for Undeclared { name, error, is_explained, is_callee } in names {
        let (quoted, stem) = (Quoted(name), split_number(name).map(|it| it.0));
        if summary.suspects.contains(name)
            || stem.is_some_and(|stem| summary.suspects.contains(stem))
        {
            continue;
        }
        let later = summary
            .globals
            .lookup_anywhere(name)
            .map(|it| summary.globals.all[it.index as usize].first());
        // One declaration at the top would mend it in every function.
        if (later.is_some() || *is_callee) && !reported.insert(name) {
            continue;
        }
        let mut error = error.clone();
        let may_be_special = name.starts_with('%') && (stem.is_none() || name.contains('_'));
        match later {
            Some(declared) => {
                let advice = if declared.is_callable() { "; put a prototype first" } else { "" };
                error.message = format!("{quoted} is used before its declaration{advice}");
                error.fix = None;
                error = error.with_related(declared.place.name, "declared here");
            }
            None if *is_explained => {}
            None if may_be_special && summary.findings.is_newer => continue,
            None => {
                guesses += 1;
                let specials: Vec<_> = match guesses <= GUESSES {
                    true => SpecialRegister::all().map(SpecialRegister::name).collect(),
                    false => Vec::new(),
                };
                let names = summary.globals.names().chain(specials.iter().map(String::as_str));
                let guess = (guesses <= GUESSES).then(|| closest(name, names)).flatten();
                if guess.is_none() && *is_callee {
                    error.message +=
                        "; a function of another module needs an `.extern .func` prototype";
                }
                error = suggest(error, guess);
            }
        }
        all.push(error);
    }
}

fn files<'a>(
    summary: &Summary,
    outcomes: impl Iterator<Item = &'a Outcome>,
    all: &mut Vec<Diagnostic>,
) {
    let mut reported = FxHashSet::default();
    for &(number, at, is_required) in outcomes.flat_map(|it| &it.lines.files) {
        // Compilers write file 0 for code that has no source.
        let is_fine = summary.files.contains_key(&number.into()) || number == 0 && !is_required;
        if !is_fine && reported.insert((number, is_required)) {
            let message = format!("there is no `.file {number}`");
            all.push(match is_required {
                true => Diagnostic::error(codes::DEBUG_DATA, at, message),
                false => Diagnostic::warning(codes::UNDECLARED_FILE, at, message),
            });
        }
    }
}

/// An `inlined_at` may name the `.loc` of any earlier function.
fn inlined_positions<'a>(
    outcomes: impl Iterator<Item = &'a Outcome> + Clone,
    all: &mut Vec<Diagnostic>,
) {
    let borrowed = outcomes.clone().flat_map(|it| &it.lines.borrowed);
    let mut unseen: FxHashSet<Position> = borrowed.map(|it| it.0).collect();
    for lines in outcomes.map(|it| &it.lines) {
        if unseen.is_empty() {
            return;
        }
        for ([file, line, column], at) in lines.borrowed.iter().filter(|it| unseen.remove(&it.0)) {
            let message = format!("`inlined_at` needs an earlier `.loc {file} {line} {column}`");
            all.push(Diagnostic::error(codes::DEBUG_DATA, *at, message));
        }
        lines.positions.iter().for_each(|position| _ = unseen.remove(position));
    }
}
