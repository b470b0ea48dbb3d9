//! Single statements with ptxas's verdicts, and where the checker disagrees with them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ptxkit::ast::Instruction;
use ptxkit_spec::{Platform, Target, Version};
use rayon::prelude::*;

use crate::exceptions;
use crate::oracle::batch::module_start;
use crate::oracle::real_architecture::without_real_architecture;
use crate::oracle::report::{Report, describe};

/// The least share of refused statements that must get an error.
const CAUGHT: f64 = 0.97;
/// The largest share of accepted edits that may get one: ptxas lets some nonsense through.
const FLAGGED: f64 = 0.03;

#[derive(Clone)]
pub(crate) struct Statement {
    /// What a list of exceptions calls it. One from the corpus goes by its file and line.
    pub(crate) name: String,
    pub(crate) platform: Platform,
    pub(crate) text: String,
}

impl Statement {
    /// One that is not from the corpus, and so goes by its text.
    pub(crate) fn own(platform: Platform, text: String) -> Statement {
        Statement { name: describe(platform, &text), platform, text }
    }
}

pub(crate) struct Row {
    pub(crate) statement: Statement,
    /// Why ptxas refuses it.
    pub(crate) refusal: Option<String>,
}

impl Row {
    pub(crate) fn is_disputed(&self) -> bool {
        self.refusal.is_some() != first_error(&self.statement).is_some()
    }
}

/// Reads a table with the columns verdict, version, target, origin, statement and message.
pub(crate) fn read(corpus: &Path, file: &str) -> Result<Vec<Row>> {
    let path = corpus.join("statements").join(file);
    let table =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let row = |line: &str, name| {
        let &[verdict, version, target, _, text, message] =
            &line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let platform = Platform::new(Version::parse(version)?, Target::parse(target)?);
        let refusal = (verdict != "ok").then(|| message.to_owned());
        Some(Row { statement: Statement { name, platform, text: text.to_owned() }, refusal })
    };
    let lines = table.lines().zip(1..).skip(1);
    lines
        .map(|(line, number)| {
            row(line, format!("{file}:{number}"))
                .with_context(|| format!("{}:{number}: a bad row", path.display()))
        })
        .collect()
}

/// The checker's first error in the module that holds the statement.
fn first_error(Statement { platform, text, .. }: &Statement) -> Option<ptxkit::Diagnostic> {
    let module = format!("{}{text}\n}}\n", module_start(*platform, text));
    ptxkit::check_text(&module, &without_real_architecture()).into_iter().find(|it| it.is_error())
}

/// The rows on which the checker and ptxas differ.
#[derive(Default)]
pub(crate) struct Differences {
    missed: Report,
    flagged: Report,
    /// A line for each, as a list of exceptions has it.
    lines: Vec<String>,
    refused: usize,
    accepted: usize,
}

/// Prints the figures under the name `what`.
pub(crate) fn compare(what: &str, rows: &[Row]) -> Differences {
    let errors: Vec<_> = rows.par_iter().map(|row| first_error(&row.statement)).collect();
    let mut all = Differences::default();
    for (Row { statement, refusal }, error) in rows.iter().zip(errors) {
        let Statement { name, platform, text } = statement;
        *if refusal.is_some() { &mut all.refused } else { &mut all.accepted } += 1;
        match (refusal, error) {
            (Some(refusal), None) => {
                all.missed.add(format!("missed: {refusal}"), &describe(*platform, text));
                all.lines.push(format!("missed: {name}"));
            }
            (None, Some(error)) => {
                all.flagged.add(format!("flagged: {}", error.message), &describe(*platform, text));
                all.lines.push(format!("flagged with {}: {name}", error.code));
            }
            _ => {}
        }
    }
    let (caught, flagged) = (all.refused - all.missed.count(), all.flagged.count());
    println!(
        "{what}: an error on {caught} of {} that ptxas refuses, and on {flagged} of {} that it accepts",
        all.refused, all.accepted
    );
    all
}

impl Differences {
    /// Real instructions must get no error.
    pub(crate) fn hold_none(&self) -> Result<()> {
        self.flagged.print(false);
        ensure!(self.lines.is_empty() && self.accepted > 0, "valid statements get errors");
        Ok(())
    }

    /// The differences must be few, and just those of the `list` of exceptions, if there is one.
    pub(crate) fn hold(self, list: Option<&str>, verbose: bool) -> Result<()> {
        let Differences { missed, flagged, lines, refused, accepted } = self;
        let are_few = (refused - missed.count()) as f64 >= CAUGHT * refused as f64
            && flagged.count() as f64 <= FLAGGED * accepted as f64;
        if verbose || !are_few {
            missed.print(verbose);
            flagged.print(verbose);
        }
        ensure!(refused + accepted > 0, "no statement was chosen");
        ensure!(are_few, "the shares must be at least {CAUGHT} and at most {FLAGGED}");
        list.map_or(Ok(()), |list| exceptions::hold(list, lines))
    }
}

/// Takes each instruction apart and builds it again, which must give the same form and parts.
pub(crate) fn rebuild(statements: &[Statement]) -> Result<()> {
    let parts = |instruction: &Instruction| {
        let operands = instruction
            .named_operands()
            .into_iter()
            .map(|(name, operand)| (name, operand.to_string()));
        let guard = instruction.guard().map(|guard| guard.to_string().replace(' ', ""));
        (
            instruction.form().ok().map(|form| form.to_string()),
            instruction.named_modifiers(),
            operands.collect::<Vec<_>>(),
            guard,
        )
    };
    let fault = |Statement { platform, text, .. }: &Statement| {
        // The types of registers may tell which operand is which.
        let start = module_start(*platform, text);
        let instructions = |text: &str| {
            let parse = ptxkit::parse(&format!("{start}{text}\n}}\n"));
            let all = parse.tree().descendants::<Instruction>();
            all.filter(|it| usize::from(it.range().start()) >= start.len()).collect::<Vec<_>>()
        };
        instructions(text).iter().find_map(|old| match old.to_builder().finish() {
            Ok(new) if instructions(&new).iter().map(parts).eq([parts(old)]) => None,
            Ok(new) => Some(format!("{old} becomes {new}")),
            Err(problem) => Some(format!("{old}: {problem}")),
        })
    };
    let faults: Vec<_> = statements.par_iter().filter_map(fault).collect();
    faults.iter().take(20).for_each(|fault| println!("{fault}"));
    println!(
        "{} of {} statements are built again into the same form",
        statements.len() - faults.len(),
        statements.len()
    );
    ensure!(faults.is_empty() && !statements.is_empty(), "some are not");
    Ok(())
}
