//! Spreads a statement over lines when it is too wide, or when a comment in it ends a line.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{Element, Elements, Node};

use crate::flat::spacing;
use crate::printer::{Gap, Indent, Printer, is_closer};
use crate::trivia::{Parts, kind_of};

/// How the children of one node are spread over lines.
struct Shape {
    /// Where its further lines begin.
    indent: Indent,
    /// Where a child goes that is too wide for `indent`.
    fallback: Indent,
    /// Whether the first operand or element begins a line.
    hangs: bool,
    /// Where the closing bracket goes, if it has a line of its own.
    closer: Option<Indent>,
    /// The most elements on a line.
    row_len: usize,
}

impl Printer<'_> {
    /// Writes `element`, leaving room for `tail` more columns. Further lines begin at `indent`.
    #[inline]
    pub(crate) fn wrapped(&mut self, element: Element<'_>, indent: Indent, tail: usize) {
        match element {
            Element::Token(token) => self.token(token.text()),
            Element::Node(node) => {
                if self.is_fenced || !self.try_flat(element, self.room_at(self.column() + tail)) {
                    self.broken(node, indent, tail);
                }
            }
        }
    }

    #[inline]
    fn room_at(&self, column: usize) -> usize {
        usize::from(self.options.line_width).saturating_sub(column)
    }

    /// Writes `node` in its shape for several lines.
    pub(crate) fn broken(&mut self, node: Node<'_>, indent: Indent, tail: usize) {
        let shape = self.shape(node, indent);
        let mut parts = Parts::of(node);
        let mut left = None;
        let (mut row_len, mut follows_broken) = (0, false);
        while let Some(part) = parts.next() {
            let kind = kind_of(part);
            let tail =
                tail_before(parts.rest.clone(), if shape.closer.is_some() { 0 } else { tail });
            let lines = self.lines;
            if let Some(left) = left {
                let is_first = matches!(left, MNEMONIC | L_PAREN | L_BRACE) && !is_closer(kind);
                let ends_row = left == COMMA && (follows_broken || row_len >= shape.row_len);
                let gap = match shape.closer {
                    Some(closer) if matches!(kind, R_PAREN | R_BRACE) => Gap::Line(closer),
                    _ if ends_row || (is_first && shape.hangs) => Gap::Line(shape.indent),
                    _ if can_break(node, left, kind) => {
                        let comments =
                            parts.trivia.leading().iter().map(|comment| comment.text.len() + 1);
                        let gap = spacing(node, left, kind);
                        self.place(part, gap, comments.sum::<usize>() + tail, &shape)
                    }
                    _ => spacing(node, left, kind),
                };
                self.gap(&parts.trivia, gap, kind, shape.indent);
            }
            if self.lines != lines {
                row_len = 0;
            }
            let lines = self.lines;
            self.wrapped(part, shape.indent, tail);
            if part.as_node().is_some() {
                row_len += 1;
                follows_broken = self.lines != lines;
            }
            left = Some(kind);
        }
    }

    /// The gap before `part`, which needs `extra` columns besides its own.
    fn place(&mut self, part: Element<'_>, same_line: Gap, extra: usize, shape: &Shape) -> Gap {
        let column = match same_line {
            Gap::OperandColumn => usize::from(self.options.operand_column).max(self.column() + 1),
            _ => self.column() + 1,
        };
        let width = self.width(part);
        let fits_at = |column| width.is_some_and(|width| width <= self.room_at(column + extra));
        if fits_at(column) {
            return same_line;
        }
        let indents = [shape.indent, shape.fallback];
        match indents.into_iter().find(|&indent| fits_at(self.column_of(indent))) {
            Some(indent) => Gap::Line(indent),
            None if is_list(part) && column > self.column_of(shape.indent) => {
                Gap::Line(shape.indent)
            }
            // A name that is too long for any line is easier to read where it belongs.
            None => same_line,
        }
    }

    fn shape(&mut self, node: Node<'_>, indent: Indent) -> Shape {
        let plain =
            Shape { indent, fallback: indent, hangs: false, closer: None, row_len: usize::MAX };
        match node.kind() {
            INSTRUCTION => self.instruction_shape(node, plain),
            PARAM_LIST | RETURN_LIST | INIT_LIST => {
                let indent = self.indent.deeper();
                let is_empty = node.children().all(|child| {
                    child.as_token().is_some_and(|token| {
                        token.kind() == WHITESPACE || !token.kind().is_trivia()
                    })
                });
                let has_one_a_line = node.kind() != INIT_LIST
                    || node.nodes().any(|child| matches!(child.kind(), INIT_LIST | FIELD_INIT));
                let row_len = if has_one_a_line { 1 } else { self.row_len(node, indent) };
                let closer = (!is_empty).then_some(self.indent);
                Shape { indent, fallback: indent, hangs: true, closer, row_len }
            }
            VECTOR | ARG_LIST | ADDRESS | METADATA_VALUES => {
                let column = self.column() + 1;
                let is_far_right = column > self.room_at(column);
                let indent = if is_far_right { indent } else { self.aligned_at(column) };
                Shape { indent, fallback: indent, row_len: self.row_len(node, indent), ..plain }
            }
            _ => plain,
        }
    }

    /// Operands stay under the operand column. After a long mnemonic they all move to the next
    /// line, unless one of them fits on no line anyway.
    fn instruction_shape(&mut self, instruction: Node<'_>, plain: Shape) -> Shape {
        let is_head = |node: &Node<'_>| matches!(node.kind(), GUARD | MNEMONIC);
        let head = instruction.nodes().take_while(is_head);
        let widths: Option<usize> =
            head.map(|part| Some(self.width(Element::Node(part))? + 1)).sum();
        let column = usize::from(self.options.operand_column);
        if widths.is_some_and(|width| self.column() + width <= column) {
            return Shape { indent: self.aligned_at(column), ..plain };
        }
        let room = self.room_at(self.column_of(plain.indent) + 1);
        let hangs = instruction.nodes().skip_while(is_head).map(Element::Node).all(|operand| {
            is_list(operand) || self.width(operand).is_some_and(|width| width <= room)
        });
        Shape { hangs, ..plain }
    }

    /// Rows of 4, 8, 16 or more elements let a reader find an index. Wide elements fill the line.
    fn row_len(&mut self, list: Node<'_>, indent: Indent) -> usize {
        const SEPARATOR: usize = ", ".len();
        let room = self.room_at(self.column_of(indent)) + 1;
        let (mut widest, mut total) = (SEPARATOR, 0);
        for element in list.nodes() {
            let width = self.width(Element::Node(element)).unwrap_or(room) + SEPARATOR;
            (widest, total) = (widest.max(width), total + width);
        }
        match room / widest {
            most @ 4.. if total > room => 1 << most.ilog2(),
            _ => usize::MAX,
        }
    }
}

/// Whether a line may end between two children of `parent`.
fn can_break(parent: Node<'_>, left: SyntaxKind, right: SyntaxKind) -> bool {
    match parent.kind() {
        _ if is_closer(right) => false,
        BIN_EXPR | TERNARY_EXPR => {
            right.fixed_text().is_none() && matches!(spacing(parent, left, right), Gap::Space)
        }
        // A line end after it would part it from its declaration.
        ANNOTATION => false,
        DECLARATOR => left == EQ && right != INIT_LIST,
        _ => {
            matches!(left, COMMA | MNEMONIC | BRANCHTARGETS_KW | CALLTARGETS_KW)
                || right == FUNCTION_DIRECTIVE
        }
    }
}

/// Whether `element` holds a list that can be spread over lines.
fn is_list(element: Element<'_>) -> bool {
    element.into_node().is_some_and(|node| match node.kind() {
        PAIR | DECLARATOR => node.nodes().any(|child| is_list(Element::Node(child))),
        _ => node.tokens().any(|token| token.kind() == COMMA),
    })
}

/// The columns that must share a line with the child before `rest`, given its parent's `tail`.
fn tail_before(rest: Elements<'_>, tail: usize) -> usize {
    let mut closers = 0;
    for kind in rest.map(kind_of).filter(|kind| !kind.is_trivia()) {
        match kind {
            COMMA => return closers + 1,
            _ if is_closer(kind) => closers += 1,
            _ => return closers,
        }
    }
    closers + tail
}
