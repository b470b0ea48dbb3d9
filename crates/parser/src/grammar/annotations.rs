//! Dotted words without a rule of their own, in a declaration or a function's head.
//!
//! NVIDIA's compilers write words that the manual omits, such as `.hidden`. The parser takes any,
//! so that a new one costs a finding of the checker and the file stays open to every command.

use super::{declarations, is_linkage};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

/// How many tokens are read ahead to tell an annotation from a mistake.
const WINDOW: usize = 24;

/// Whether the current token can be one. A word that is shaped like a type never is.
#[inline]
pub(super) fn at_word(p: &Parser<'_>) -> bool {
    p.at(DOT_WORD) && !declarations::looks_like_type(p.current_text())
}

#[inline]
pub(super) fn annotations(p: &mut Parser<'_>) {
    while at_word(p) {
        annotation(p);
    }
}

// Annotation = dot_word (values | '(' values ')' | ident)?
#[cold]
pub(super) fn annotation(p: &mut Parser<'_>) {
    take(p, len(&kinds_ahead(p)));
}

/// An annotation in a function's head. A name on its line is its value, if `resumes` holds for the
/// token after that.
#[cold]
pub(super) fn annotation_or_named(p: &mut Parser<'_>, resumes: fn(SyntaxKind) -> bool) {
    match Vec::from_iter(p.tokens().take(3))[..] {
        [_, name, next] if name.kind == IDENT && p.is_on_this_line(name) && resumes(next.kind) => {
            take(p, 2);
        }
        _ => annotation(p),
    }
}

/// The annotations after a name, if one of `followers` comes next. Otherwise a `;` is more likely
/// missing before them.
#[inline]
pub(super) fn annotations_before(p: &mut Parser<'_>, followers: &[SyntaxKind]) {
    if at_word(p) && !p.failed() && followers.contains(&past(p, |_| false)) {
        annotations(p);
    }
}

fn take(p: &mut Parser<'_>, len: usize) {
    let m = p.start();
    for _ in 0..len {
        match p.current() {
            INT_NUMBER | STRING => _ = p.leaf(LITERAL),
            _ => p.bump(),
        }
    }
    m.complete(p, ANNOTATION);
}

/// At a word: the token after the annotation that it would begin.
#[cold]
pub(super) fn follower(p: &Parser<'_>) -> SyntaxKind {
    let kinds = kinds_ahead(p);
    kinds.get(len(&kinds)).copied().unwrap_or(EOF)
}

/// The first token that is neither an annotation nor a linkage: it says what is declared.
#[inline]
pub(super) fn declaring_keyword(p: &Parser<'_>) -> SyntaxKind {
    match p.current() {
        DOT_WORD => past_annotations(p),
        kind if !is_linkage(kind) => kind,
        _ => Some(p.peek()).filter(|&kind| kind != DOT_WORD).unwrap_or_else(|| past_annotations(p)),
    }
}

#[cold]
fn past_annotations(p: &Parser<'_>) -> SyntaxKind {
    past(p, is_linkage)
}

/// The first token that is neither part of an annotation nor skipped.
#[cold]
fn past(p: &Parser<'_>, skips: fn(SyntaxKind) -> bool) -> SyntaxKind {
    let (tokens, kinds) = (Vec::from_iter(p.tokens().take(WINDOW)), kinds_ahead(p));
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        index += match token.kind {
            DOT_WORD if !declarations::looks_like_type(p.text_of(*token)) => len(&kinds[index..]),
            kind if skips(kind) => 1,
            kind => return kind,
        };
    }
    EOF
}

/// Whether a declaration's keyword follows, so that the word here is no misspelling of that.
#[cold]
pub(super) fn precede_keyword(p: &Parser<'_>) -> bool {
    is_declaring(declaring_keyword(p))
}

/// At a word that begins a statement: whether a declaration follows on its line. On a line of its
/// own, the word is more likely a directive.
#[cold]
pub(super) fn begin_declaration(p: &Parser<'_>) -> bool {
    let mut on_line = p.tokens().take(WINDOW).take_while(|&token| p.is_on_this_line(token));
    precede_keyword(p) && on_line.any(|token| is_declaring(token.kind) || is_linkage(token.kind))
}

fn is_declaring(kind: SyntaxKind) -> bool {
    matches!(kind, ENTRY_KW | FUNC_KW) || declarations::can_begin(kind)
}

fn kinds_ahead(p: &Parser<'_>) -> Vec<SyntaxKind> {
    p.tokens().take(WINDOW).map(|token| token.kind).collect()
}

/// How many of `kinds` belong to the annotation that the first of them begins.
fn len(kinds: &[SyntaxKind]) -> usize {
    let values = |kinds: &[SyntaxKind]| {
        let is_value = |kind: &SyntaxKind| matches!(kind, INT_NUMBER | STRING);
        let Some((_, rest)) = kinds.split_first().filter(|(first, _)| is_value(first)) else {
            return 0;
        };
        let more = rest.chunks_exact(2).take_while(|pair| pair[0] == COMMA && is_value(&pair[1]));
        1 + 2 * more.count()
    };
    match kinds {
        [_, L_PAREN, inner @ ..] => match values(inner) {
            len @ 1.. if inner.get(len) == Some(&R_PAREN) => len + 3,
            _ => 1,
        },
        _ => 1 + values(&kinds[1..]),
    }
}
