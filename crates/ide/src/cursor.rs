//! Which operand of a half-written instruction the cursor is in.

use ptxkit::ast::Instruction;
use ptxkit::isa::{self, Description, ExpectedOperand, FormDescription};
use ptxkit::syntax::SyntaxKind::{self, *};
use ptxkit::syntax::SyntaxToken;
use ptxkit::{Parse, TextRange, TextSize};

use crate::analysis::{enclosing, platform_at};

pub(crate) struct OperandCursor {
    pub(crate) mnemonic: String,
    /// The forms that the mnemonic can have.
    pub(crate) description: Description,
    /// The operands up to the one that it is in.
    wholes: Vec<Shape>,
    /// Likewise within `[a, b]` or `a|p`.
    parts: Vec<Shape>,
    /// Whether some form agrees with those. ptxas also takes a scalar in braces, and the like.
    shapes_decide: bool,
}

/// How an operand is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    NotYet,
    Plain,
    Opened(SyntaxKind),
}

impl Shape {
    fn begin(&mut self, token: SyntaxKind) {
        if *self == Shape::NotYet {
            let opens = matches!(token, L_BRACE | L_BRACKET | L_PAREN);
            *self = if opens { Shape::Opened(token) } else { Shape::Plain };
        }
    }

    fn suits(self, operand: &ExpectedOperand, is_whole: bool) -> bool {
        // Only their names tell the lists of a call from its callee.
        let is_list = matches!(operand.name, "results" | "arguments");
        match self {
            Shape::NotYet => true,
            _ if is_whole && operand.is_in_brackets => self == Shape::Opened(L_BRACKET),
            _ if is_list => self == Shape::Opened(L_PAREN),
            Shape::Opened(L_BRACE) => !operand.lengths.is_empty(),
            _ => self == Shape::Plain,
        }
    }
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
        let (mut wholes, mut parts) = (vec![Shape::NotYet], vec![Shape::NotYet]);
        let mut open = Vec::new();
        let typed = TextRange::new(mnemonic.range().end(), offset);
        instruction.view().syntax().for_each_token(&mut |token| match (token.kind(), &open[..]) {
            (kind, _) if kind.is_trivia() || !typed.contains(token.range().start()) => {}
            (R_BRACE | R_BRACKET | R_PAREN, _) => _ = open.pop(),
            (COMMA, []) => {
                wholes.push(Shape::NotYet);
                parts = vec![Shape::NotYet];
            }
            (COMMA, [L_BRACKET]) | (PIPE, []) => parts.push(Shape::NotYet),
            (kind, _) => {
                let part = parts.last_mut().filter(|_| kind != L_BRACKET);
                wholes.last_mut().into_iter().chain(part).for_each(|shape| shape.begin(kind));
                open.extend(matches!(kind, L_BRACE | L_BRACKET | L_PAREN).then_some(kind));
            }
        });
        let words = mnemonic.syntax().tokens().filter(|word| !word.kind().is_trivia());
        let mnemonic: String = words.map(|word| word.text()).collect();
        let describe = |platform| isa::describe(&mnemonic, platform).ok();
        let description = describe(platform_at(parse, offset)).or_else(|| describe(None))?;
        let cursor = OperandCursor { mnemonic, description, wholes, parts, shapes_decide: true };
        let shapes_decide =
            cursor.description.forms.iter().any(|form| !cursor.operands(form).is_empty());
        Some(OperandCursor { shapes_decide, ..cursor })
    }

    pub(crate) fn is_in_braces(&self) -> bool {
        self.parts.last() == Some(&Shape::Opened(L_BRACE))
    }

    /// Whether it is in the first part of `[a, b]`.
    pub(crate) fn is_in_address(&self) -> bool {
        self.wholes.last() == Some(&Shape::Opened(L_BRACKET)) && self.parts.len() == 1
    }

    /// The operands of `form` that it may be in, the likeliest first: an earlier one may be left out.
    pub(crate) fn operands<'f>(&self, form: &'f FormDescription) -> Vec<&'f ExpectedOperand> {
        let wholes: Vec<_> = wholes(form).collect();
        let firsts: Vec<_> = wholes.iter().map(|whole| &whole[0]).collect();
        let each = self.places(&self.wholes, &firsts, true).into_iter().flat_map(|index| {
            let parts: Vec<_> = wholes[index].iter().collect();
            self.places(&self.parts, &parts, false).into_iter().map(move |part| parts[part])
        });
        each.collect()
    }

    /// The indices in `expected` that the last of `written` may have.
    fn places(
        &self,
        written: &[Shape],
        expected: &[&ExpectedOperand],
        is_whole: bool,
    ) -> Vec<usize> {
        let mut starts = vec![0];
        for shape in written {
            let is_reached = |index: usize| {
                let skips = |&start: &usize| expected.get(start..index);
                starts.iter().filter_map(skips).any(|own| own.iter().all(|own| own.is_optional))
            };
            let suits =
                |index: usize| !self.shapes_decide || shape.suits(expected[index], is_whole);
            let places = (0..expected.len()).filter(|&index| is_reached(index) && suits(index));
            starts = places.map(|index| index + 1).collect();
        }
        starts.into_iter().map(|next| next - 1).collect()
    }
}

/// The operands of `form`, with the parts of `[a, b]` or `a|p` together.
pub(crate) fn wholes(form: &FormDescription) -> impl Iterator<Item = &[ExpectedOperand]> {
    form.operands.chunk_by(|one, next| one.position == next.position)
}
