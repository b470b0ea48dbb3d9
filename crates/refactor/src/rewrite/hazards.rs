//! The ways in which a right replacement goes wrong for some instruction.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{AstNode, Instruction, NameRef};
use ptxkit_ast::isa::InstructionKind;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Quoted, TextRange, count};

use super::instance::Instance;
use super::replacement::Replacement;
use crate::pattern::{Found, is_same};
use crate::{Refusal, walk};

/// What has come up, in the order of the text.
#[derive(Default)]
pub(super) struct Hazards<'r> {
    /// It has all the places of the first reason.
    refusal: Option<Refusal>,
    /// Matches in which the replacement writes one wildcard and then reads an equal one.
    overwritten: Vec<(TextRange, &'r str, &'r str)>,
}

impl<'r> Hazards<'r> {
    pub(super) fn look(
        &mut self,
        replacement: &Replacement<'r>,
        found: &Found<'_, '_>,
        new: &[Instance<'_>],
    ) {
        let is_one = |(written, read): &&(&str, &str)| {
            is_same(found.operands.named(written), found.operands.named(read))
        };
        if let Some(&(written, read)) = replacement.written_then_read.iter().find(is_one) {
            self.overwritten.push((found.instruction.range(), written, read));
        }
        self.refuse(capture(replacement, found));
        self.refuse(guard_conflict(replacement, found, new));
    }

    pub(super) fn append(&mut self, later: Hazards<'r>) {
        self.refuse(later.refusal);
        self.overwritten.extend(later.overwritten);
    }

    fn refuse(&mut self, new: Option<Refusal>) {
        match (&mut self.refusal, new) {
            (None, new) => self.refusal = new,
            (Some(first), Some(new)) if first.reason == new.reason => {
                first.places.extend(new.places);
            }
            _ => {}
        }
    }

    /// What to warn of, unless the rewrite must be refused.
    pub(super) fn into_notes(self, parse: &Parse) -> Result<Vec<String>, Refusal> {
        let note = self.overwritten.first().map(|&(range, written, read)| {
            format!(
                "in {}, first on line {}, `?{written}` and `?{read}` are one register: \
                 the replacement writes it before it reads `?{read}`",
                count(self.overwritten.len(), "instruction"),
                parse.line_col(range.start()).line,
            )
        });
        self.refusal.map_or(Ok(note.into_iter().collect()), Err)
    }
}

fn capture(replacement: &Replacement<'_>, found: &Found<'_, '_>) -> Option<Refusal> {
    if replacement.declared.is_empty() {
        return None;
    }
    let opcode = found.mnemonic.range().start();
    let mut tokens = walk::tokens(found.instruction).into_iter();
    let name = tokens.find(|it| {
        it.kind() == IDENT && it.range().start() != opcode && replacement.declares(it.text())
    })?;
    let cause = "the replacement declares a name that an instruction uses; choose another";
    let label = format!("{} would be hidden", Quoted(name.text()));
    Some(Refusal::new(Refusal::NAME_CAPTURE, cause).at(name.range(), label))
}

fn guard_conflict(
    replacement: &Replacement<'_>,
    found: &Found<'_, '_>,
    new: &[Instance<'_>],
) -> Option<Refusal> {
    let guard = found.instruction.child(GUARD).filter(|_| replacement.inherits_guard)?;
    let predicate = walk::word(guard.child(NAME_REF)?);
    let (name, range) = (Quoted(predicate), found.instruction.range());
    if replacement.templates().any(|template| template.guard.is_some()) {
        let cause = "the replacement has a guard, and an instruction cannot have two; \
                     match the guard with `@?p` to say what becomes of it";
        let label = format!("this is guarded by {name}");
        return Some(Refusal::new(Refusal::TWO_GUARDS, cause).at(range, label));
    }
    let cause = "the replacement would write a guard that its later instructions depend on";
    let is_written = new.iter().rev().skip(1).any(|earlier| writes(earlier, predicate));
    is_written.then(|| {
        Refusal::new(Refusal::GUARD_WRITTEN, cause)
            .at(range, format!("{name} would change halfway"))
    })
}

fn writes(instance: &Instance<'_>, name: &str) -> bool {
    if !instance.operands.contains(name) {
        return false;
    }
    let mut text = String::new();
    instance.write(&mut text);
    ptxkit_ast::parse(&text).tree().descendants::<Instruction>().any(|instruction| {
        let written = match instruction.kind() {
            InstructionKind::Unknown => instruction.operands().collect(),
            _ => instruction.writes(),
        };
        let nodes = written.iter().flat_map(|operand| operand.syntax().descendants());
        nodes.filter_map(NameRef::from_syntax).any(|it| it.text() == name)
    })
}
