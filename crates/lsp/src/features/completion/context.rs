//! What is being typed at the cursor. The line is half-written, so this trusts tokens over nodes.

use ptxkit::syntax::SyntaxKind::{self, *};
use ptxkit::syntax::SyntaxToken;
use ptxkit::{Parse, TextRange, TextSize};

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
    let within = |kind| previous.parent_ancestors().find(|node| node.kind() == kind);
    let is_open = |kind| {
        let mut nodes = previous.parent_ancestors().filter(|node| node.kind() == kind);
        nodes
            .any(|node| previous.kind() != R_BRACE || node.last_token().as_ref() != Some(&previous))
    };
    if word.starts_with(|c: char| c.is_ascii_digit()) || is_open(SECTION) {
        return None;
    }
    let opcode = within(MNEMONIC).and_then(|mnemonic| mnemonic.first_token());
    let opcode = opcode.as_ref().map(SyntaxToken::text);
    let gap = TextRange::new(previous.text_range().end().min(start), start);
    let is_line_start = parse.text()[gap].contains(['\n', '\r']);
    let begins_statement = match previous.kind() {
        SEMICOLON => true,
        COLON => within(TERNARY_EXPR).is_none(),
        L_BRACE | R_BRACE => {
            previous.parent().is_some_and(|it| matches!(it.kind(), BLOCK | SECTION))
        }
        IDENT if within(GUARD).is_some() => true,
        kind => is_line_start && !wants_more(kind) && opcode != Some("call"),
    };
    let is_in_block = is_open(BLOCK);
    let ends_header = previous.kind() == R_PAREN || within(FUNCTION_DIRECTIVE).is_some();
    Some(match previous.kind() {
        _ if is_directive && ends_header && within(FUNCTION).is_some() && !is_in_block => {
            Expected::FunctionDirective
        }
        _ if is_directive && begins_statement => Expected::Directive { is_in_block },
        VISIBLE_KW | EXTERN_KW | WEAK_KW if is_directive => Expected::Directive { is_in_block },
        _ if is_directive && within(INSTRUCTION).is_none() => Expected::DeclarationWord,
        _ if is_directive => return None,
        _ if begins_statement && !word.starts_with('%') => Expected::Mnemonic,
        TARGET_KW => Expected::Target,
        _ if word.contains('.') => Expected::Component,
        AT | BANG if within(GUARD).is_some() => Expected::Predicate,
        _ if opcode == Some("bra") || within(BRANCH_TARGETS).is_some() => Expected::Label,
        _ if opcode == Some("call") || within(CALL_TARGETS).is_some() => Expected::Callee,
        _ if within(INSTRUCTION).is_some() || within(ALIAS_DIRECTIVE).is_some() => Expected::Name,
        kind if kind == EQ || within(INIT_LIST).is_some() => Expected::Name,
        _ => return None,
    })
}

/// Whether a statement cannot end with this token.
fn wants_more(kind: SyntaxKind) -> bool {
    matches!(kind, COMMA | L_PAREN | L_BRACKET | PLUS | MINUS | PIPE | EQ | AT | BANG)
}
