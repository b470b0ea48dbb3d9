//! Characters that the lexer keeps and ptxas refuses, or reads otherwise than an editor shows.
//!
//! They may stand in any statement, so this file goes by the raw kinds of tokens.

use ptxkit_ast::view::Token;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Diagnostic, Item, NodeOrToken, TextRange, TextSize};

use super::findings::Findings;
use crate::codes;

pub(crate) fn characters(text: &str, item: &Item, findings: &mut Findings) {
    let own = &text[item.range()];
    if own.is_ascii()
        && memchr::memchr(0, own.as_bytes()).is_none()
        && lone_cr(own).is_none()
        && item.kind() != SOURCE_SECTION
    {
        return;
    }
    match item.element() {
        NodeOrToken::Token(own) => token(own, findings),
        NodeOrToken::Node(node) => node.for_each_token(&mut |inner| token(inner, findings)),
    }
}

/// The first CR that ends a line for an editor, but not for ptxas.
fn lone_cr(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    memchr::memchr_iter(b'\r', bytes)
        .find(|at| !matches!(bytes.get(at + 1), None | Some(b'\n' | b'\r')))
}

fn token(token: Token<'_>, findings: &mut Findings) {
    let (kind, text) = (token.kind(), token.text());
    if !kind.is_comment() && !matches!(kind, STRING | RAW_SOURCE) {
        return;
    }
    // ptxas takes a `//` for a comment when it screens the text, even in a string.
    let mut screened = text.split_inclusive('\n').scan(0, |start, line| {
        let at = line.split("//").next().and_then(|code| code.find(|c: char| !c.is_ascii()));
        Some(at.map(|at| *start + at)).inspect(|_| *start += line.len())
    });
    let fault =
        text.find('\0').map(|at| (at, "ptxas stops reading at this NUL")).or_else(|| match kind {
            STRING => Some((screened.find_map(|at| at)?, "ptxas takes only ASCII in a string")),
            RAW_SOURCE => {
                let line = text.split_once('\n')?.0.strip_suffix('\r')?;
                Some((line.len(), "ptxas takes only LF after `.source_begin`, not CRLF"))
            }
            _ => None,
        });
    if let Some((at, message)) = fault {
        let len = text[at..].chars().next().map_or(0.into(), TextSize::of);
        let start = token.range().start() + TextSize::new(at as u32);
        findings.report(codes::CHARACTER, TextRange::at(start, len), message);
    } else if let Some(at) = lone_cr(text).filter(|_| kind == LINE_COMMENT) {
        let range = TextRange::at(token.range().start() + TextSize::new(at as u32), 1.into());
        let message = "only LF ends a `//` comment, so ptxas skips what follows this CR";
        findings.push(Diagnostic::warning(codes::CHARACTER, range, message));
    }
}
