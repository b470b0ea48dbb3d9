//! Spells a statement for reading: on one line, with demangled names and decoded floats.

use std::fmt::Write;

use ptxkit::ast::Constant;
use ptxkit::effects::Control;
use ptxkit::flow::Instruction;
use ptxkit::names::Symbol;
use ptxkit::syntax::SyntaxKind::*;
use ptxkit::view::{Expr, NameRef, Node, Token};
use ptxkit_ast::internal::token_value;
use rustc_hash::FxHashMap;

use crate::{Inspector, Role};

/// Writes the code of one function.
pub(crate) struct Speller<'a> {
    inspector: &'a Inspector<'a>,
    function: Symbol<'a>,
    names: FxHashMap<&'a str, Option<String>>,
}

impl<'a> Speller<'a> {
    pub(crate) fn new(inspector: &'a Inspector<'a>, function: Symbol<'a>) -> Self {
        Speller { inspector, function, names: FxHashMap::default() }
    }

    pub(crate) fn name(&mut self, name: &'a str) -> &str {
        if name.starts_with(['%', '$']) {
            return name;
        }
        let shorten = || self.inspector.demangled.operand(name, self.function);
        self.names.entry(name).or_insert_with(shorten).as_deref().unwrap_or(name)
    }

    /// Its guard and its mnemonic.
    pub(crate) fn head(&mut self, out: &mut String, instruction: Instruction<'a>) {
        if let Some(guard) = instruction.view().guard() {
            self.node(out, guard.syntax());
            out.push(' ');
        }
        let words = instruction.view().mnemonic().into_iter().flat_map(|own| own.syntax().tokens());
        out.extend(words.filter(|word| !word.kind().is_trivia()).map(Token::text));
    }

    pub(crate) fn operands(&mut self, out: &mut String, instruction: Instruction<'a>) {
        for (index, operand) in instruction.view().operands().enumerate() {
            *out += if index > 0 { ", " } else { "" };
            match operand {
                Expr::Vector(vector) => self.vector(out, &Vec::from_iter(vector.children())),
                _ => self.node(out, operand.syntax()),
            }
        }
    }

    /// A matrix fragment may have a hundred registers in a row.
    fn vector(&mut self, out: &mut String, elements: &[Expr<'a>]) {
        const MAX_LISTED: usize = 4;
        out.push('{');
        let runs = elements.chunk_by(|&one, &next| is_next_register(one, next));
        let parts =
            runs.flat_map(|run| run.chunks(if run.len() > MAX_LISTED { run.len() } else { 1 }));
        for (index, part) in parts.enumerate() {
            *out += if index > 0 { ", " } else { "" };
            self.node(out, part[0].syntax());
            if let [_, .., last] = part {
                out.push('…');
                self.node(out, last.syntax());
            }
        }
        out.push('}');
    }

    /// Any node is spelt alike, token by token, so this goes by raw kinds.
    pub(crate) fn node(&mut self, out: &mut String, node: Node<'a>) {
        node.for_each_token(&mut |token| match token.kind() {
            kind if kind.is_trivia() => {}
            IDENT => *out += self.name(token.text()),
            COMMA => *out += ", ",
            SEMICOLON => {}
            // So large a number is a mask or a descriptor.
            INT_NUMBER
                if let Ok(value @ 0x1_0000_0000..) = token.text().parse::<u64>()
                    && !token.text().starts_with('0') =>
            {
                _ = write!(out, "{value:#x}");
            }
            F32_BITS | F64_BITS => float(out, token),
            PRAGMA_KW | BRANCHTARGETS_KW | CALLTARGETS_KW | COLON => {
                out.extend([token.text(), " "])
            }
            _ => *out += token.text(),
        });
    }
}

/// As `%r10` is after `%r9`.
pub(super) fn is_next_register(one: Expr<'_>, next: Expr<'_>) -> bool {
    fn split(operand: Expr<'_>) -> Option<(&str, u64)> {
        let name = operand.cast::<NameRef>()?.text();
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem, name[stem.len()..].parse::<u32>().ok()?.into()))
    }
    split(one).is_some_and(|(stem, number)| split(next) == Some((stem, number + 1)))
}

/// As C writes it, with the fewest digits that give the same bits. A NaN keeps its bits.
fn float(out: &mut String, token: Token<'_>) {
    let literal = token.text();
    _ = match token_value(token.kind(), literal).ok() {
        Some(Constant::F32(value)) if value.is_finite() => write!(out, "{value:?}f"),
        Some(Constant::F32(value)) if value.is_infinite() => write!(out, "{value}"),
        Some(Constant::F64(value)) if !value.is_nan() => write!(out, "{value:?}"),
        Some(_) => write!(out, "nan({literal})"),
        None => write!(out, "{literal}"),
    };
}

/// The colour of its mnemonic.
pub(super) fn role(instruction: Instruction<'_>) -> Role {
    let effects = instruction.effects();
    match effects.control {
        Control::Next if effects.is_pure => Role::Plain,
        Control::Next if !instruction.view().accesses().is_empty() && effects.awaits.is_none() => {
            Role::Memory
        }
        Control::Next if effects.has_side_effects || effects.together.is_some() => Role::Sync,
        Control::Next => Role::Plain,
        _ => Role::Branch,
    }
}
