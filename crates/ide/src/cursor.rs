//! Which operand of a half-written instruction the cursor is in.

use ptxkit::ast::Instruction;
use ptxkit::isa::{self, Description, ExpectedOperand, FormDescription};
use ptxkit::syntax::SyntaxKind::*;
use ptxkit::syntax::SyntaxToken;
use ptxkit::{Parse, TextSize};

use crate::analysis::{enclosing, platform_at};

pub(crate) struct OperandCursor {
    pub(crate) mnemonic: String,
    /// The forms that the mnemonic can have.
    pub(crate) description: Description,
    /// How many operands stand before it.
    position: usize,
    /// Likewise within `[a, b]` or `a|p`.
    part: usize,
}

impl OperandCursor {
    /// `None` unless `offset` lies between the mnemonic of a known instruction and its `;`.
    pub(crate) fn at(parse: &Parse, offset: TextSize) -> Option<OperandCursor> {
        let last = parse.token_at(offset.checked_sub(1.into())?);
        let previous = std::iter::successors(last, SyntaxToken::prev_token)
            .find(|own| !own.kind().is_trivia())?;
        let instruction: Instruction =
            enclosing(&previous).filter(|_| previous.kind() != SEMICOLON)?;
        let mnemonic = instruction.view().mnemonic().filter(|own| own.range().end() < offset)?;
        // The operands may not parse yet, so this counts tokens.
        let (mut position, mut part, mut open) = (0, 0, Vec::new());
        instruction.view().syntax().for_each_token(&mut |token| match (token.kind(), &open[..]) {
            _ if token.range().start() >= offset => {}
            (kind @ (L_BRACE | L_BRACKET | L_PAREN), _) => open.push(kind),
            (R_BRACE | R_BRACKET | R_PAREN, _) => _ = open.pop(),
            (COMMA, []) => (position, part) = (position + 1, 0),
            (COMMA, [L_BRACKET]) | (PIPE, []) => part += 1,
            _ => {}
        });
        let words = mnemonic.syntax().tokens().filter(|word| !word.kind().is_trivia());
        let mnemonic: String = words.map(|word| word.text()).collect();
        let describe = |platform| isa::describe(&mnemonic, platform).ok();
        let description = describe(platform_at(parse, offset)).or_else(|| describe(None))?;
        Some(OperandCursor { mnemonic, description, position, part })
    }

    /// The operands of `form` that it may be in, the likeliest first: an earlier one may be left out.
    pub(crate) fn operands<'f>(
        &self,
        form: &'f FormDescription,
    ) -> impl Iterator<Item = &'f ExpectedOperand> {
        let (position, part, mut needed) = (self.position, self.part, 0);
        wholes(form).enumerate().filter_map(move |(index, whole)| {
            let can_be_here = (needed..=index).contains(&position);
            needed += usize::from(!whole[0].is_optional);
            whole.get(part).filter(|_| can_be_here)
        })
    }
}

/// The operands of `form`, with the parts of `[a, b]` or `a|p` together.
pub(crate) fn wholes(form: &FormDescription) -> impl Iterator<Item = &[ExpectedOperand]> {
    form.operands.chunk_by(|one, next| one.position == next.position)
}
