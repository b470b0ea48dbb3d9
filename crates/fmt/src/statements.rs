//! Lists of statements: the top level, bodies, blocks and sections.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{Element, Node};

use crate::flat::spacing;
use crate::printer::{Gap, Indent, Printer};
use crate::trivia::{Parts, Trivia, kind_of, line_breaks};

impl Printer<'_> {
    /// Writes one piece of the top level and the gap before it. `None` is the end of the file.
    pub(crate) fn top_level(
        &mut self,
        follows_banner: bool,
        trivia: &mut Trivia,
        element: Option<Element<'_>>,
    ) {
        let (kind, margin) = (element.map_or(EOF, kind_of), Indent::default());
        // Only a blank line is sure to end a banner.
        if follows_banner && !self.is_fenced {
            let first_comment = trivia.comments.first_mut().map(|first| &mut first.space_before);
            let space = first_comment.unwrap_or(&mut trivia.last_space);
            if line_breaks(space) < 2 && kind != TRAILING_NUL {
                *space = "\n\n";
            }
        }
        if let Some(Element::Node(section)) = element
            && kind == SECTION
            && let mut lines = Parts::of(section)
            && let Some(first) = lines.next().filter(|&line| kind_of(line) == SECTION_DATA)
        {
            // It goes on from the part of the section that came before.
            self.statement_gap(trivia, SECTION_DATA, margin.deeper(), margin.deeper());
            self.statement(first, margin.deeper());
            return self.statements(lines, margin);
        }
        if kind != BOM {
            self.statement_gap(trivia, kind, margin, margin);
        }
        if let Some(element) = element {
            self.statement(element, margin);
        }
    }

    #[inline]
    fn statement(&mut self, statement: Element<'_>, indent: Indent) {
        match statement {
            Element::Node(node) if has_braces(node) => self.braced(node, indent),
            Element::Node(node) if is_read_by_the_line(node.kind()) && !self.is_fenced => {
                if !self.try_flat(statement, usize::MAX) {
                    self.broken(node, indent.deeper(), 0);
                }
            }
            _ => self.wrapped(statement, indent.deeper(), 0),
        }
    }

    /// A header, if there is one, and then statements between braces on lines of their own.
    fn braced(&mut self, node: Node<'_>, indent: Indent) {
        let mut parts = Parts::of(node);
        let (mut left, mut is_past_name) = (None, false);
        while let Some(part) = parts.next() {
            let kind = kind_of(part);
            is_past_name |= kind == NAME;
            let starts_line =
                matches!(kind, L_BRACE | BLOCK | FUNCTION_DIRECTIVE | PRAGMA_DIRECTIVE)
                    || (kind == ANNOTATION && is_past_name);
            match left {
                None => {}
                Some(_) if starts_line => self.gap(&parts.trivia, Gap::Line(indent), kind, indent),
                Some(left) => self.gap(&parts.trivia, spacing(node, left, kind), kind, indent),
            }
            match part {
                Element::Node(params) if kind == PARAM_LIST => self.broken(params, indent, 0),
                _ => self.statement(part, indent),
            }
            if kind == L_BRACE {
                return self.statements(parts, indent);
            }
            left = Some(kind);
        }
    }

    /// What follows a `{` that stands at `outer`, up to and including its `}`.
    fn statements(&mut self, mut parts: Parts<'_>, outer: Indent) {
        let inner = outer.deeper();
        while let Some(part) = parts.next() {
            let kind = kind_of(part);
            let indent = if matches!(kind, LABEL | R_BRACE) { outer } else { inner };
            match kind {
                // The value of a field in a `.code_block`.
                LITERAL => self.gap(&parts.trivia, Gap::Space, kind, inner.deeper()),
                _ => self.statement_gap(&parts.trivia, kind, indent, inner),
            }
            self.statement(part, indent);
        }
    }
}

/// Scripts and old assemblers expect each of these on one line, however wide.
#[inline]
fn is_read_by_the_line(kind: SyntaxKind) -> bool {
    matches!(kind, TARGET_DIRECTIVE | FILE_DIRECTIVE | LOC_DIRECTIVE | DWARF_DIRECTIVE)
}

#[inline]
fn has_braces(node: Node<'_>) -> bool {
    match node.kind() {
        BLOCK | SECTION | METADATA_SECTION | SOURCE_SECTION | CODE_BLOCK => true,
        FUNCTION => node.child(BLOCK).is_some(),
        _ => false,
    }
}
