//! What is being typed at the cursor. The line is half-written, so this trusts tokens over nodes.

use ptxkit::ast::*;
use ptxkit::isa::InstructionKind;
use ptxkit::syntax::SyntaxKind::{self, *};
use ptxkit::syntax::SyntaxToken;
use ptxkit::{Parse, TextRange, TextSize};

use crate::analysis::{enclosing, is_in};

/// The word that ends at the cursor, such as `ld.global.v`, and what may stand there.
pub(super) struct Context<'a> {
    pub(super) expected: Expected,
    /// What comes before the word's last dot; empty if it has none.
    pub(super) head: &'a str,
    /// The rest, which a completion replaces.
    pub(super) typed: &'a str,
    pub(super) range: TextRange,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Mnemonic,
    Directive {
        is_in_block: bool,
    },
    /// A later dotted word of a declaration.
    DeclarationWord,
    FunctionDirective,
    Target,
    Component,
    Predicate,
    Label,
    Callee,
    Name,
}

impl<'a> Context<'a> {
    pub(super) fn at(parse: &'a Parse, offset: TextSize) -> Option<Context<'a>> {
        let last = token_ending_at(parse, offset);
        if last.is_some_and(|token| is_prose(&token, offset)) {
            return None;
        }
        let word = word_before(&parse.text()[..offset.into()]);
        let (head, typed) = word.split_at(word.rfind('.').unwrap_or(0));
        let expected = expected(parse, offset - TextSize::of(word), word)?;
        let range = TextRange::new(offset - TextSize::of(typed), offset);
        Some(Context { expected, head, typed, range })
    }
}

fn is_prose(token: &SyntaxToken, offset: TextSize) -> bool {
    match token.kind() {
        LINE_COMMENT | LINE_MARKER | BANNER => true,
        BLOCK_COMMENT | STRING | RAW_SOURCE => offset < token.text_range().end(),
        UNKNOWN => token.text().starts_with(['"', '/', '#']),
        _ => false,
    }
}

fn word_before(text: &str) -> &str {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "_$%.".contains(c);
    let mut before = text.trim_end_matches(is_in_word);
    // One colon ends a label, and two belong to a modifier.
    while let Some(rest) = before.strip_suffix("::") {
        before = rest.trim_end_matches(is_in_word);
    }
    &text[before.len()..]
}

fn token_ending_at(parse: &Parse, offset: TextSize) -> Option<SyntaxToken> {
    parse.token_at(
        parse.text().floor_char_boundary(usize::from(offset).checked_sub(1)?).try_into().ok()?,
    )
}

fn expected(parse: &Parse, start: TextSize, word: &str) -> Option<Expected> {
    let mut before = std::iter::successors(token_ending_at(parse, start), SyntaxToken::prev_token);
    let previous = before.find(|token| !token.kind().is_trivia());
    let is_directive = word.starts_with('.');
    let Some(previous) = previous else {
        return Some(if is_directive {
            Expected::Directive { is_in_block: false }
        } else {
            Expected::Mnemonic
        });
    };
    if word.starts_with(|c: char| c.is_ascii_digit()) || is_open::<Section>(&previous) {
        return None;
    }
    // Half of the `::` in a modifier.
    if previous.kind() == COLON && previous.prev_token().is_some_and(|own| is_in::<Mnemonic>(&own))
    {
        return None;
    }
    // `bra` and `call` are named below: the tables do not tell what a first operand can be, and
    // that of another branch, `brx.idx`, is a register.
    let instruction = enclosing::<Instruction>(&previous);
    let after_mnemonic = instruction.as_ref().filter(|_| is_in::<Mnemonic>(&previous));
    let follows = |kind| after_mnemonic.is_some_and(|instruction| instruction.kind() == kind);
    let gap = TextRange::new(previous.text_range().end().min(start), start);
    let is_line_start = parse.text()[gap].contains(['\n', '\r']);
    let begins_statement = match previous.kind() {
        SEMICOLON => true,
        COLON => !is_in::<TernaryExpr>(&previous),
        L_BRACE | R_BRACE => previous.parent().is_some_and(|parent| {
            Block::can_cast(parent.kind()) || Section::can_cast(parent.kind())
        }),
        IDENT if is_in::<Guard>(&previous) => true,
        kind => is_line_start && !wants_more(kind) && !follows(InstructionKind::Call),
    };
    let is_in_block = is_open::<Block>(&previous);
    let ends_header = previous.kind() == R_PAREN || is_in::<FunctionDirective>(&previous);
    Some(match previous.kind() {
        _ if is_directive && ends_header && is_in::<Function>(&previous) && !is_in_block => {
            Expected::FunctionDirective
        }
        _ if is_directive && begins_statement => Expected::Directive { is_in_block },
        VISIBLE_KW | EXTERN_KW | WEAK_KW if is_directive => Expected::Directive { is_in_block },
        _ if is_directive && instruction.is_none() => Expected::DeclarationWord,
        _ if is_directive => return None,
        _ if begins_statement && !word.starts_with('%') => Expected::Mnemonic,
        // An offset is a constant.
        PLUS => return None,
        TARGET_KW => Expected::Target,
        _ if word.contains('.') => Expected::Component,
        AT | BANG if is_in::<Guard>(&previous) => Expected::Predicate,
        _ if follows(InstructionKind::Bra) || is_in::<BranchTargets>(&previous) => Expected::Label,
        _ if follows(InstructionKind::Call) || is_in::<CallTargets>(&previous) => Expected::Callee,
        _ if instruction.is_some() || is_in::<AliasDirective>(&previous) => Expected::Name,
        kind if kind == EQ || is_in::<InitList>(&previous) => Expected::Name,
        _ => return None,
    })
}

/// Whether `token` is in a node of type `N`, and is not the brace that closes it.
fn is_open<N: AstNode>(token: &SyntaxToken) -> bool {
    let mut nodes = token.parent_ancestors().filter(|node| N::can_cast(node.kind()));
    nodes.any(|node| token.kind() != R_BRACE || node.last_token().as_ref() != Some(token))
}

/// Whether a statement cannot end with this token.
fn wants_more(kind: SyntaxKind) -> bool {
    matches!(kind, COMMA | L_PAREN | L_BRACKET | PLUS | MINUS | PIPE | EQ | AT | BANG)
}
