//! Moves a sign of the replacement into what a wildcard stands for, where PTX cannot write both.

use ptxkit_ast::view::Token;
use ptxkit_syntax::SyntaxKind::{self, *};
use rustc_hash::FxHashMap;

use super::instance::{fillings, kind};
use crate::pattern::Found;
use crate::pattern::template::Piece;
use crate::tokens::{self, span};
use crate::{Refusal, float_bits};

/// The texts that some of `pieces` get instead of their own, by index. A sign that goes gets none.
pub(super) fn fold(
    pieces: &[Piece],
    found: &Found<'_, '_>,
) -> Result<FxHashMap<usize, String>, Refusal> {
    let mut folded = FxHashMap::default();
    for (index, (piece, tokens)) in fillings(pieces, found).enumerate() {
        let (Piece::One(_), Some(range)) = (piece, span(tokens)) else { continue };
        if let ([not, name], Some(previous)) = (tokens, pieces[..index].last())
            && (not.kind(), name.kind(), kind(previous)) == (BANG, IDENT, BANG)
        {
            folded.extend([(index - 1, String::new()), (index, name.text().to_owned())]);
        } else if float_bits::is_literal(tokens.iter().map(|token| token.kind())) {
            let misread = |label| float_bits::misread(&spell(tokens, false), range, label);
            if is_under_operator(tokens, found) {
                return Err(misread("stands under an operator, and would change its value"));
            }
            let kinds: Vec<SyntaxKind> = pieces.iter().map(kind).collect();
            let signs = float_bits::negations(&kinds, index..index + 1)
                .ok_or_else(|| misread("would come under an operator"))?;
            if signs.len() % 2 == 1 {
                folded.insert(index, spell(tokens, true));
            }
            folded.extend(signs.into_iter().map(|sign| (sign, String::new())));
        }
    }
    Ok(folded)
}

fn spell(literal: &[Token<'_>], is_negated: bool) -> String {
    let text = |token: &Token<'_>| {
        let flips = is_negated && token.kind() == F32_BITS;
        let negated = flips.then(|| float_bits::negated(token.text())).flatten();
        negated.unwrap_or_else(|| token.text().to_owned())
    };
    literal.iter().map(text).collect()
}

/// Whether the old instruction has an operator over `value`.
fn is_under_operator(value: &[Token<'_>], found: &Found<'_, '_>) -> bool {
    let mut operands = tokens::of(found.instruction.syntax());
    operands.retain(|token| token.range().start() >= found.mnemonic.range().end());
    let start = operands.partition_point(|token| token.range().start() < value[0].range().start());
    let kinds: Vec<SyntaxKind> = operands.iter().map(|token| token.kind()).collect();
    float_bits::negations(&kinds, start..start + value.len()).is_none_or(|signs| !signs.is_empty())
}
