//! Which comments belong to a statement, and what a line marker says.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Direction, NodeOrToken, SyntaxElement, SyntaxToken};

use crate::ast::Statement;

/// The comments that belong to a statement. No comment belongs to two.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comments {
    /// Those right above it, up to a blank line, and those that begin its line.
    pub leading: Vec<SyntaxToken>,
    /// Those after it on its last line, before any other statement.
    pub trailing: Vec<SyntaxToken>,
}

impl Statement {
    /// The comments before and after this statement that belong to it.
    pub fn comments(&self) -> Comments {
        let beside = |direction| self.syntax().siblings_with_tokens(direction).skip(1);
        let trailing = beside(Direction::Next)
            .map_while(NodeOrToken::into_token)
            .take_while(|token| token.kind().is_trivia() && line_ends(token) == 0)
            .filter(|token| token.kind().is_comment())
            .collect();
        Comments { leading: leading(beside(Direction::Prev)), trailing }
    }
}

fn leading(backwards: impl Iterator<Item = SyntaxElement>) -> Vec<SyntaxToken> {
    let mut comments = Vec::new();
    // How many of them are known not to share a line with what comes before.
    let mut own = 0;
    for element in backwards {
        match element.into_token() {
            Some(token) if token.kind().is_comment() => comments.push(token),
            Some(token) if token.kind().is_trivia() => match line_ends(&token) {
                0 => {}
                1 => own = comments.len(),
                _ => break,
            },
            _ => {
                comments.truncate(own);
                break;
            }
        }
    }
    comments.reverse();
    comments
}

fn line_ends(token: &SyntaxToken) -> usize {
    let text = if token.kind() == WHITESPACE { token.text() } else { "" };
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// `#line 10 "a.cu"`. It is a token, because it may stand between any two others.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct LineMarker(SyntaxToken);

impl LineMarker {
    /// Views `token` as a marker, if it is one.
    pub fn from_token(token: SyntaxToken) -> Option<LineMarker> {
        (token.kind() == LINE_MARKER).then_some(LineMarker(token))
    }

    /// The untyped token.
    pub fn token(&self) -> &SyntaxToken {
        &self.0
    }

    /// The number that the next line has, unless it is out of range.
    pub fn line(&self) -> Option<u32> {
        let (before, _) = self.0.text().split_once('"')?;
        before.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
    }

    /// The file's name, without its quotes.
    pub fn path(&self) -> &str {
        let after = self.0.text().split_once('"').unwrap_or_default().1;
        after.rsplit_once('"').unwrap_or_default().0
    }
}
