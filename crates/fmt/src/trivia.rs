//! What stood between two tokens of the input: comments, line markers and whitespace.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{Element, Elements, Node};

/// A comment or a line marker.
#[derive(Clone, Copy)]
pub(crate) struct Comment<'a> {
    pub(crate) space_before: &'a str,
    pub(crate) kind: SyntaxKind,
    pub(crate) text: &'a str,
}

/// All that stands in one gap.
#[derive(Default)]
pub(crate) struct Trivia<'a> {
    pub(crate) comments: Vec<Comment<'a>>,
    /// The whitespace after the last comment.
    pub(crate) last_space: &'a str,
}

impl<'a> Trivia<'a> {
    #[inline]
    pub(crate) fn push(&mut self, kind: SyntaxKind, text: &'a str) {
        if kind == WHITESPACE {
            self.last_space = text;
        } else {
            let space_before = std::mem::take(&mut self.last_space);
            self.comments.push(Comment { space_before, kind, text });
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.comments.clear();
        self.last_space = "";
    }

    /// How many comments stand before the last whitespace that has at least `breaks` line ends.
    pub(crate) fn comments_before_breaks(&self, breaks: usize) -> Option<usize> {
        if line_breaks(self.last_space) >= breaks {
            return Some(self.comments.len());
        }
        self.comments.iter().rposition(|comment| line_breaks(comment.space_before) >= breaks)
    }

    /// The comments that share a line with the next token.
    pub(crate) fn leading(&self) -> &[Comment<'a>] {
        &self.comments[self.comments_before_breaks(1).unwrap_or(0)..]
    }

    /// Whether a line ends after one of the comments.
    pub(crate) fn ends_a_line(&self) -> bool {
        self.leading().len() < self.comments.len()
    }
}

/// The line ends in whitespace. A lone CR is one only where there is no LF.
#[inline]
pub(crate) fn line_breaks(space: &str) -> usize {
    let (mut feeds, mut returns) = (0, 0);
    for byte in space.bytes() {
        feeds += usize::from(byte == b'\n');
        returns += usize::from(byte == b'\r');
    }
    if feeds > 0 { feeds } else { returns }
}

/// True for `// fmt: off`, and false for `// fmt: on`.
pub(crate) fn fence(kind: SyntaxKind, text: &str) -> Option<bool> {
    const BLANK: [char; 2] = [' ', '\t'];
    let words = text.strip_prefix("//").filter(|_| kind == LINE_COMMENT)?;
    match words.trim_start_matches(BLANK).strip_prefix("fmt:")?.trim_matches(BLANK) {
        "off" => Some(true),
        "on" => Some(false),
        _ => None,
    }
}

#[inline]
pub(crate) fn kind_of(element: Element<'_>) -> SyntaxKind {
    match element {
        Element::Node(node) => node.kind(),
        Element::Token(token) => token.kind(),
    }
}

/// The children of a node without its trivia, which is kept at hand for the current child.
pub(crate) struct Parts<'a> {
    pub(crate) rest: Elements<'a>,
    pub(crate) trivia: Trivia<'a>,
}

impl<'a> Parts<'a> {
    pub(crate) fn of(node: Node<'a>) -> Parts<'a> {
        Parts { rest: node.children(), trivia: Trivia::default() }
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Element<'a>;

    #[inline]
    fn next(&mut self) -> Option<Element<'a>> {
        self.trivia.clear();
        loop {
            match self.rest.next()? {
                Element::Token(token) if token.kind().is_trivia() => {
                    self.trivia.push(token.kind(), token.text());
                }
                part => return Some(part),
            }
        }
    }
}
