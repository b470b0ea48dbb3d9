//! The steps that hold the instruction spec against real code.

use anyhow::{Result, bail};
use ptxkit::ast::Instruction;

use super::Corpus;
use crate::statements;

pub(super) fn all_have_a_form(corpus: &Corpus) -> Result<()> {
    corpus.hold(
        "every instruction matches a form",
        |file| file.verdict.is_sound(),
        |file| {
            let parse = ptxkit::parse_bytes(file.bytes.clone())?;
            for instruction in parse.tree().descendants::<Instruction>() {
                if let Err(problem) = instruction.form() {
                    bail!("{}: {problem}", parse.line_col(problem.range.start()));
                }
            }
            Ok(())
        },
    )
}

pub(super) fn valid_statements(corpus: &Corpus) -> Result<()> {
    statements::compare("valid.tsv", &statements::read(&corpus.dir, "valid.tsv")?).hold_none()
}

pub(super) fn edited_statements(corpus: &Corpus) -> Result<()> {
    let rows = statements::read(&corpus.dir, "edited.tsv")?;
    let verbose = std::env::var_os("VERBOSE").is_some();
    statements::compare("edited.tsv", &rows).hold(Some("edited-statements"), verbose)
}

pub(super) fn rebuilt_statements(corpus: &Corpus) -> Result<()> {
    let rows = statements::read(&corpus.dir, "valid.tsv")?.into_iter();
    statements::rebuild(&rows.map(|row| row.statement).collect::<Vec<_>>())
}
