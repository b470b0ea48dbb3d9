//! Finds the registers that one instruction of a replacement writes, and a later one reads for
//! their old value.
//!
//! Two names with one origin are meant to be one register, as `?d` is in `mul ?d, …; add ?d, ?d, …`.
//! Two with different origins are the same only by chance.

use std::ops::Range;

use ptxkit_ast::ast;
use ptxkit_ast::view::{Expr, Guard, NameRef};
use ptxkit_syntax::SyntaxKind::IDENT;
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::instance::{Instance, fillings};
use super::replacement::Replacement;
use crate::pattern::Found;
use crate::pattern::template::{Piece, Template};
use crate::tokens;

/// A name in a new instruction.
#[derive(Clone, Copy)]
pub(super) struct Name<'n> {
    pub(super) text: &'n str,
    origin: Origin,
    /// The wildcard that stands for it or for something round it.
    pub(super) wildcard: Option<&'n Piece>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Replacement,
    /// A token of the old instruction.
    Old(TextSize),
    /// The old guard, where it must mean what it did before the old instruction.
    Guard,
}

/// A read that no longer gets the value that it got in the old instruction.
pub(super) struct Clobber<'n> {
    pub(super) written: Name<'n>,
    pub(super) read: Name<'n>,
}

impl Clobber<'_> {
    pub(super) fn is_of_guard(&self) -> bool {
        self.read.origin == Origin::Guard
    }
}

/// The names of one new instruction.
struct Names<'n> {
    guard: Option<Name<'n>>,
    operands: Vec<Name<'n>>,
}

/// One that is of the guard if there is one, and else the first.
pub(super) fn find<'n>(
    replacement: &'n Replacement<'_>,
    found: &Found<'n, 'n>,
    new: &[Instance<'_>],
) -> Option<Clobber<'n>> {
    if new.len() < 2 {
        return None;
    }
    let all: Vec<Names<'n>> = replacement
        .templates()
        .zip(new)
        .map(|(template, new)| names(template, new, found))
        .collect();
    if !has_chance_equals(&all) {
        return None;
    }
    let mut last_writes: FxHashMap<&str, [Option<Name<'n>>; 4]> = FxHashMap::default();
    let (mut maybe_written, mut first) = (FxHashMap::default(), None);
    for (names, instance) in all.iter().zip(new) {
        if let Some(read) = names.guard.filter(|guard| guard.origin == Origin::Guard)
            && let Some(&written) = maybe_written.get(read.text)
        {
            return Some(Clobber { written, read });
        }
        let uses = || names.operands.iter().copied();
        let accesses = accesses(instance);
        let reads = uses().zip(&accesses).filter(|(_, access)| access.reads);
        let reads = reads.map(|(name, access)| (name, access.lanes.clone()));
        for (read, lanes) in names.guard.map(|guard| (guard, ALL_LANES)).into_iter().chain(reads) {
            let writes = last_writes.get(read.text).into_iter().flat_map(|all| &all[lanes.clone()]);
            let written = writes.flatten().find(|written| written.origin != read.origin);
            first = first.or(written.map(|&written| Clobber { written, read }));
        }
        for (name, access) in uses().zip(&accesses) {
            if access.writes {
                last_writes.entry(name.text).or_default()[access.lanes.clone()].fill(Some(name));
            }
            if access.may_write {
                maybe_written.insert(name.text, name);
            }
        }
    }
    first
}

/// What a new instruction does with a name.
pub(super) struct Mention<'n> {
    pub(super) name: &'n str,
    /// The old token, unless the replacement spells it.
    pub(super) origin: Option<TextRange>,
    pub(super) reads: bool,
    pub(super) writes: bool,
}

/// Those of each new instruction, with its guard.
pub(super) fn mentions<'n>(
    replacement: &'n Replacement<'_>,
    found: &Found<'n, 'n>,
    new: &[Instance<'_>],
) -> impl Iterator<Item = Vec<Mention<'n>>> {
    replacement.templates().zip(new).map(|(template, instance)| {
        let Names { guard, operands } = names(template, instance, found);
        let operands = operands
            .into_iter()
            .zip(accesses(instance))
            .map(|(name, it)| (name, it.reads, it.writes));
        let all = guard.map(|name| (name, true, false)).into_iter().chain(operands);
        let origin = |name: Name<'_>| match name.origin {
            Origin::Old(start) => Some(TextRange::at(start, TextSize::of(name.text))),
            _ => None,
        };
        all.map(|(name, reads, writes)| Mention {
            name: name.text,
            origin: origin(name),
            reads,
            writes,
        })
        .collect()
    })
}

fn names<'n>(template: &'n Template, new: &Instance<'_>, found: &Found<'n, 'n>) -> Names<'n> {
    let of = |pieces: &'n [Piece]| {
        let mut names = Vec::new();
        for (piece, tokens) in fillings(pieces, found) {
            if let Piece::Token(IDENT, text) = piece {
                names.push(Name { text, origin: Origin::Replacement, wildcard: None });
            }
            names.extend(tokens.iter().filter(|token| token.kind() == IDENT).map(|token| Name {
                text: token.text(),
                origin: Origin::Old(token.range().start()),
                wildcard: Some(piece),
            }));
        }
        names
    };
    let old = found.instruction.guard().and_then(Guard::predicate);
    let old_guard =
        |old: NameRef<'n>| Name { text: old.text(), origin: Origin::Guard, wildcard: None };
    let is_operand = |name| tokens::of_operands(found.instruction).any(|own| own.text() == name);
    let guard = match (template.guard.as_deref().and_then(|pieces| of(pieces).pop()), old) {
        (None, Some(old)) if new.has_old_guard => Some(old_guard(old)),
        // Where no operand names the predicate, only a replacement that means to can write it.
        (Some(name), Some(old)) if is_guard(name, old) && is_operand(name.text) => {
            Some(old_guard(old))
        }
        (name, _) => name,
    };
    Names { guard, operands: of(&template.operands) }
}

fn is_guard(name: Name<'_>, old: NameRef<'_>) -> bool {
    name.origin == Origin::Old(old.range().start())
        || name.origin == Origin::Replacement && name.text == old.text()
}

/// Whether an instruction has a name that an earlier one has from elsewhere. Few matches do, and
/// only those are worth parsing.
fn has_chance_equals(all: &[Names<'_>]) -> bool {
    // `None` for several origins.
    let mut earlier: FxHashMap<&str, Option<Origin>> = FxHashMap::default();
    all.iter().any(|names| {
        let differs = |name: &Name<'_>| {
            earlier.get(name.text).is_some_and(|origin| *origin != Some(name.origin))
        };
        let has_one = names.guard.iter().chain(&names.operands).any(differs);
        for name in &names.operands {
            let origin = earlier.entry(name.text).or_insert(Some(name.origin));
            *origin = origin.filter(|origin| *origin == name.origin);
        }
        has_one
    })
}

const ALL_LANES: Range<usize> = 0..4;

/// What an instruction does with a name in its operands.
struct Access {
    reads: bool,
    writes: bool,
    /// An unknown instruction is taken to write its first operand, but may write any.
    may_write: bool,
    /// The components of a vector register that are meant.
    lanes: Range<usize>,
}

/// One for each name of the operands, in order.
fn accesses(instance: &Instance<'_>) -> Vec<Access> {
    let text = instance.text();
    let parse = ptxkit_ast::parse(&text);
    let Some(node) = parse.tree().descendants::<ast::Instruction>().next() else {
        return Vec::new();
    };
    let (instruction, is_unknown) = (node.view(), node.requirements().is_none());
    let [mut read, mut written] = [instruction.reads(), instruction.writes()]
        .map(|operands| Vec::from_iter(operands.into_iter().map(Expr::range)));
    if is_unknown {
        read = instruction.operands().map(Expr::range).collect();
        let has_result = read.len() > 1 && !text[read[0]].starts_with('[');
        written = read.drain(..usize::from(has_result)).collect();
    }
    let holds = |operands: &[TextRange], name: TextRange| {
        let after = operands.partition_point(|operand| operand.start() <= name.start());
        operands[..after].last().is_some_and(|operand| operand.contains_range(name))
    };
    let tokens: Vec<_> = tokens::of_operands(instruction).collect();
    let names = tokens.iter().enumerate().filter(|(_, token)| token.kind() == IDENT);
    let accesses = names.map(|(index, name)| {
        let [reads, writes] = [&read, &written].map(|operands| holds(operands, name.range()));
        let lanes = lanes(tokens.get(index + 1).map_or("", |next| next.text()));
        Access { reads, writes, may_write: writes || is_unknown, lanes }
    });
    accesses.collect()
}

fn lanes(selector: &str) -> Range<usize> {
    match selector {
        ".x" | ".r" => 0..1,
        ".y" | ".g" => 1..2,
        ".z" | ".b" => 2..3,
        ".w" | ".a" => 3..4,
        _ => ALL_LANES,
    }
}
