//! Debug data: `.file`, `.loc` and sections.

use ptxkit_ast::isa::Access;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Quoted, TextRange};
use rustc_hash::FxHashSet;

use super::{Binding, Use, Walker};
use crate::codes;
use crate::findings::Gate;
use crate::green::{children, first_kind, has_error, is_broken, word};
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
    fn debug_names(&mut self, node: Node<'a>) {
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

    /// A `SECTION` or a `DWARF_DIRECTIVE`.
    pub(super) fn section(&mut self, section: Node<'a>) {
        // Equal lines share their node, so a line that was found right is known by its address.
        let mut sound = [0_usize; 1024];
        for entry in section.nodes() {
            let address = std::ptr::from_ref(entry.data()).addr();
            let slot = &mut sound[(address >> 4) % 1021];
            if *slot == address {
                continue;
            }
            match entry.kind() {
                LABEL => {
                    self.out.findings.require(
                        Gate::since(7, 0),
                        entry.range(),
                        "a label in a section",
                    );
                    self.out.section_labels.push(keyword(entry));
                }
                SECTION_DATA => {
                    let before = (self.out.findings.list.len(), self.uses.as_ref().map(Vec::len));
                    self.debug_names(entry);
                    if !has_error(self.errors, entry.range()) {
                        self.data(entry);
                    }
                    if before == (self.out.findings.list.len(), self.uses.as_ref().map(Vec::len)) {
                        *slot = address;
                    }
                }
                _ => {}
            }
        }
    }

    fn data(&mut self, line: Node<'a>) {
        let (findings, ty) = (&mut self.out.findings, word(line));
        let bits = match ty {
            ".b8" | ".byte" => 8,
            ".b16" => 16,
            ".b32" | ".4byte" => 32,
            ".b64" | ".quad" => 64,
            _ => {
                let message =
                    format!("section data is `.b8`, `.b16`, `.b32` or `.b64`, not {}", Quoted(ty));
                return findings.error(codes::DEBUG_DATA, keyword(line), message);
            }
        };
        findings.first_of(|findings| {
            for value in line.nodes() {
                let at = value.range();
                match value.kind() {
                    LITERAL | PREFIX_EXPR => {
                        let is_negative = value.kind() == PREFIX_EXPR;
                        if is_negative {
                            findings.require(
                                Gate::since(7, 5),
                                at,
                                "a negative number in a section",
                            );
                        }
                        let number =
                            findings.constant(value).and_then(|it| it.as_i64()).unwrap_or(0);
                        let number = if is_negative {
                            i128::from(number)
                        } else {
                            i128::from(number as u64)
                        };
                        // ptxas does not look at the upper end of `.b32`.
                        let (least, most) = (
                            -1_i128 << (bits - 1),
                            if bits < 32 { (1 << bits) - 1 } else { i128::MAX },
                        );
                        if bits < 64 && !(least..=most).contains(&number) {
                            findings.error(
                                codes::DEBUG_DATA,
                                at,
                                format!("{number} does not fit in `{ty}`"),
                            );
                        }
                    }
                    _ if bits < 32 => findings.error(
                        codes::DEBUG_DATA,
                        at,
                        format!("an address needs `.b32` or `.b64`, not `{ty}`"),
                    ),
                    BIN_EXPR if is_difference(value) => {
                        findings.require(Gate::since(7, 5), at, "a difference of labels")
                    }
                    BIN_EXPR => findings.require(Gate::since(3, 2), at, "an offset in a section"),
                    _ => {}
                }
            }
        });
    }
}

fn is_difference(sum: Node<'_>) -> bool {
    sum.tokens().any(|token| token.kind() == MINUS)
}
