//! Source positions: `.file`, `.loc` and intermediate sources.

use ptxkit_ast::isa::Access;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;
use rustc_hash::FxHashSet;

use super::{Binding, Use, Walker};
use crate::codes;
use crate::findings::Gate;
use crate::green::{children, first_kind, has_error, is_broken};
use crate::names::Usage;
use crate::rules::{keyword, require_keyword};

/// A file's number, a line and a column.
pub(crate) type Position = [u32; 3];

/// What an item's `.loc`s give to the module, and need from it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Lines {
    pub(crate) positions: Vec<Position>,
    /// Each `inlined_at` that no earlier `.loc` of the item has.
    pub(crate) borrowed: Vec<(Position, TextRange)>,
    /// The first use of each file number, and whether ptxas insists on its `.file`.
    pub(crate) files: Vec<(u32, TextRange, bool)>,
}

/// Look-ups into [`Lines`], for the length of the walk.
#[derive(Debug, Default)]
pub(super) struct LinesIndex {
    /// Filled only when an `inlined_at` asks, up to `indexed`.
    positions: FxHashSet<Position>,
    indexed: usize,
    files: FxHashSet<u32>,
}

impl<'a> Walker<'a> {
    pub(super) fn file(&mut self, directive: Node<'a>) {
        let mut literals =
            children(directive, LITERAL).filter(|_| !is_broken(self.errors, directive));
        if let Some(number) = literals.next() {
            self.out.findings.small_integer(number);
        }
        if let Some(timestamp) = literals.nth(1) {
            self.out.findings.require(
                Gate::since(3, 2),
                timestamp.range(),
                "a timestamp in `.file`",
            );
        }
    }

    pub(super) fn loc(&mut self, directive: Node<'a>) {
        let mut parts = directive.nodes();
        let (Some(own), inlined) = (parts.next(), parts.next()) else { return };
        let position = self.position(own);
        if let Some(inlined) = inlined {
            self.debug_names(inlined);
            if !is_broken(self.errors, directive) {
                self.inlined_at(inlined);
            }
        }
        if first_kind(directive) == Some(LOC_INTERMEDIATE_KW) {
            require_keyword(directive, Gate::since(9, 4), &mut self.out.findings);
        } else if self.out.lines.positions.last() != position.as_ref() {
            self.out.lines.positions.extend(position);
        }
    }

    #[inline]
    fn position(&mut self, node: Node<'a>) -> Option<Position> {
        let mut literals = node.nodes().filter(|_| node.kind() == SOURCE_POSITION);
        let mut next = || self.out.findings.small_integer(literals.next()?);
        let position = [next()?, next()?, next()?];
        let is_as_before = self.out.lines.positions.last().is_some_and(|it| it[0] == position[0]);
        if !is_as_before && self.lines_index.files.insert(position[0]) {
            self.out.lines.files.push((position[0], keyword(node), false));
        }
        Some(position)
    }

    fn inlined_at(&mut self, inlined: Node<'a>) {
        if let Some(sum) = inlined.child(BIN_EXPR).filter(|sum| is_difference(*sum)) {
            self.out.findings.error(
                codes::DEBUG_DATA,
                sum.range(),
                "`function_name` takes a label plus a number",
            );
        }
        let Some(node) = inlined.child(SOURCE_POSITION) else { return };
        let Some(position) = self.position(node) else { return };
        let (lines, index) = (&mut self.out.lines, &mut self.lines_index);
        if lines.positions.last() == Some(&position) {
            return;
        }
        let fresh = std::mem::replace(&mut index.indexed, lines.positions.len());
        index.positions.extend(&lines.positions[fresh..]);
        if index.positions.insert(position) {
            lines.borrowed.push((position, node.range()));
        }
    }

    /// ptxas takes any name here, so only the index cares. It resolves them last.
    #[inline]
    pub(super) fn debug_names(&mut self, node: Node<'a>) {
        let Some(uses) = &mut self.uses else { return };
        let nested = children(node, BIN_EXPR).flat_map(|sum| children(sum, NAME_REF));
        uses.extend(children(node, NAME_REF).chain(nested).map(|name| Use {
            range: name.range(),
            binding: Binding::Missing,
            access: Access::Read,
            usage: Usage::Debug,
        }));
    }

    pub(super) fn source_section(&mut self, section: Node<'a>) {
        require_keyword(section, Gate::since(9, 4), &mut self.out.findings);
        for block in children(section, CODE_BLOCK).filter(|it| !has_error(self.errors, it.range()))
        {
            let Some(literal) = children(block, LITERAL).nth(1) else { continue };
            let number = self.out.findings.small_integer(literal);
            self.out.lines.files.extend(number.map(|number| (number, literal.range(), true)));
        }
    }
}

pub(super) fn is_difference(sum: Node<'_>) -> bool {
    sum.tokens().any(|token| token.kind() == MINUS)
}
