//! One spelling for each mnemonic and constant that has several.

use ptxkit_ast::ast::Constant;
use ptxkit_ast::isa::{InstructionKind, ScalarType};
use ptxkit_ast::view::{Expr, Instruction, Literal, Token};

use crate::tokens::without_default_qualifier;

/// The words of its mnemonic, in the first order of the alphabet that means the same.
pub(super) fn mnemonic(instruction: Instruction<'_>, ignores_move_types: bool) -> Vec<&str> {
    use InstructionKind::*;
    // Only nonsense has more, and sorting them takes cubic time.
    const MAX_WORDS: usize = 32;
    let tokens = instruction.mnemonic().into_iter().flat_map(|own| own.syntax().tokens());
    let mut words: Vec<_> = tokens.map(Token::text).collect();
    if !instruction.effects().is_known || words.len() > MAX_WORDS {
        return words;
    }
    let kind = instruction.kind();
    let name_len = kind.name().split('.').count();
    for place in name_len..words.len() {
        let is_free = |&at: &usize| {
            !words[place..at].iter().any(|other| kind.order_matters(other, words[at]))
        };
        let first = (place..words.len())
            .filter(is_free)
            .min_by_key(|&at| without_default_qualifier(words[at]));
        words[place..=first.unwrap_or(place)].rotate_right(1);
    }
    // `DiffOptions::ignore_move_types` is about these by name.
    let is_move = ignores_move_types && matches!(kind, Mov | Ld | Ldu | St);
    // A signed load may fill a wider register with its sign.
    let is_untyped = |word: &str| is_move && !(matches!(kind, Ld | Ldu) && word.starts_with(".s"));
    let mut words: Vec<_> = words.into_iter().map(without_default_qualifier).collect();
    if let Some(place) = words.iter().position(|word| is_untyped(word) && bits_of(word).is_some()) {
        let ty = words.remove(place);
        words.extend(bits_of(ty));
    }
    words
}

/// `.b32` for `.f32`, and so on.
pub(super) fn bits_of(word: &str) -> Option<&'static str> {
    match ScalarType::parse(word)?.bits() {
        8 => Some(".b8"),
        16 => Some(".b16"),
        32 => Some(".b32"),
        64 => Some(".b64"),
        _ => None,
    }
}

/// The value of a constant expression or a decimal float. `is_single` if it stands for an `.f32`.
pub(super) fn constant(expression: Expr<'_>, is_single: bool) -> Option<String> {
    // Under an operator, ptxas reads a `0f` literal in a way of its own.
    let is_bits = |literal: Literal<'_>| matches!(literal.value(), Some(Constant::F32(_)));
    let value = expression.evaluate().ok().filter(|_| !expression.descendants().any(is_bits))?;
    match value {
        Constant::F64(value) if is_single => Some(format!("0f{:08x}", (value as f32).to_bits())),
        Constant::F64(value) => Some(format!("0d{:016x}", value.to_bits())),
        other => other.as_u64().map(|bits| bits.to_string()),
    }
}
