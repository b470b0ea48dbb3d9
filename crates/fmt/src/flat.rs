//! The spacing of a node on one line. Nearly every statement is printed by this file alone.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{Element, Node};

use crate::printer::{Gap, Printer, is_closer};
use crate::trivia::{Parts, kind_of};

/// The gap between two children of `parent` that share a line.
#[inline]
pub(crate) fn spacing(parent: Node<'_>, left: SyntaxKind, right: SyntaxKind) -> Gap {
    let is_tight = match (left, right) {
        _ if is_closer(right) => true,
        (COMMA, _) => false,
        (MNEMONIC, _) => return Gap::OperandColumn,
        (L_PAREN | L_BRACKET | L_BRACE, _) | (NAME, PARAM_LIST | COLON) => true,
        (_, L_PAREN | L_BRACKET | DIMENSION | NAME_RANGE | INLINED_AT) => true,
        _ => match parent.kind() {
            MNEMONIC | COMPONENT_EXPR | ADDRESS | PAIR | NAME_RANGE | CAST_EXPR => true,
            GUARD => left != AT || !would_form_keyword(parent),
            PREFIX_EXPR => right != PREFIX_EXPR || left == BANG || !repeats_operator(parent),
            BIN_EXPR => is_simple_offset(parent),
            _ => false,
        },
    };
    if is_tight { Gap::None } else { Gap::Space }
}

fn would_form_keyword(guard: Node<'_>) -> bool {
    let name = guard.child(NAME_REF).and_then(Node::first_token);
    name.is_some_and(|name| ptxkit_syntax::fuses_with_at(name.text()))
}

/// `- -1` and `a + +1` would read as C's `--` and `++`.
fn repeats_operator(expr: Node<'_>) -> bool {
    let next = expr.nodes().last().and_then(Node::first_token).map(|token| token.kind());
    matches!(next, Some(PLUS | MINUS)) && next == expr.tokens().next().map(|token| token.kind())
}

/// `name+8` is one thing to a reader, and `name + 2 * 4` is arithmetic.
fn is_simple_offset(sum: Node<'_>) -> bool {
    let mut sides = sum.nodes().map(Node::kind);
    matches!(sides.next(), Some(NAME_REF | GENERIC_EXPR | SECTION_NAME))
        && match sides.next() {
            Some(BIN_EXPR | TERNARY_EXPR) => false,
            Some(PREFIX_EXPR) => !repeats_operator(sum),
            _ => true,
        }
}

impl Printer<'_> {
    /// Writes `element` on this line if that takes at most `room` columns, and otherwise nothing.
    #[inline]
    pub(crate) fn try_flat(&mut self, element: Element<'_>, room: usize) -> bool {
        let start = self.out.len();
        let fits = self.flat(element, start.saturating_add(room)).is_some();
        if !fits {
            self.out.truncate(start);
        }
        fits
    }

    /// The width of `element`, if it can stand on one line and is no wider than a line.
    pub(crate) fn width(&mut self, element: Element<'_>) -> Option<usize> {
        let start = self.out.len();
        let fits = self.try_flat(element, self.options.line_width.into());
        let width = self.out.len() - start;
        self.out.truncate(start);
        fits.then_some(width)
    }

    /// Gives up before `out` grows past `limit`, so a try costs no more than a line.
    #[inline(always)]
    fn flat(&mut self, element: Element<'_>, limit: usize) -> Option<()> {
        let token = match element {
            Element::Token(token) => token,
            // Most nodes are a single name or number, and need no gaps.
            Element::Node(node) if node.children().len() == 1 => node.first_token()?,
            Element::Node(node) => return self.flat_node(node, limit),
        };
        let text = token.text();
        if self.out.len() + text.len() > limit || (token.kind() == STRING && text.contains('\n')) {
            return None;
        }
        match *text.as_bytes() {
            [byte @ 0..0x80] => self.out.push(byte.into()),
            _ => self.out.push_str(text),
        }
        Some(())
    }

    fn flat_node(&mut self, node: Node<'_>, limit: usize) -> Option<()> {
        let mut parts = Parts::of(node);
        let first = parts.next()?;
        let mut left = kind_of(first);
        self.flat(first, limit)?;
        while let Some(part) = parts.next() {
            let right = kind_of(part);
            let (gap, comments) = (spacing(node, left, right), &parts.trivia.comments);
            if comments.is_empty() {
                self.plain_gap(gap);
            } else {
                let len: usize = comments.iter().map(|comment| comment.text.len()).sum();
                if self.out.len() + len > limit
                    || parts.trivia.ends_a_line()
                    || comments.iter().any(|comment| comment.text.contains('\n'))
                {
                    return None;
                }
                self.gap_with(comments, gap, right);
            }
            self.flat(part, limit)?;
            left = right;
        }
        Some(())
    }
}
