//! Source positions: `.file`, `.loc` and intermediate sources.

use ptxkit_ast::internal::features;
use ptxkit_ast::view::{
    Expr, FileDirective, InlinedAt, Literal, LocDirective, SourcePosition, SourceSection,
};
use ptxkit_syntax::{Diagnostic, SyntaxKind, TextRange};
use rustc_hash::FxHashSet;

use super::Summary;
use super::broken::{has_error, is_broken};
use super::context::Context;
use super::findings::{finding, keyword};
use super::sections::is_difference;
use crate::codes;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    file: u32,
    line: u32,
    column: u32,
}

/// What an item's `.loc`s give to the module, and need from it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Locations {
    positions: Vec<Position>,
    /// Each `inlined_at` that no earlier `.loc` of the item has.
    borrowed: Vec<(Position, TextRange)>,
    /// The first use of each number.
    pub(super) files: Vec<FileUse>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct FileUse {
    number: u32,
    range: TextRange,
    /// Whether ptxas insists on its `.file`.
    is_required: bool,
}

impl Locations {
    pub(super) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange) {
        let borrowed = self.borrowed.iter_mut().map(|(_, range)| range);
        borrowed
            .chain(self.files.iter_mut().map(|file| &mut file.range))
            .for_each(|range| *range = map(*range));
    }
}

/// Collects the [`Locations`] of an item.
#[derive(Debug, Default)]
pub(super) struct Locator {
    pub(super) found: Locations,
    /// Filled only when an `inlined_at` asks, up to `indexed`.
    positions: FxHashSet<Position>,
    indexed: usize,
    files: FxHashSet<u32>,
}

pub(super) fn file(context: &mut Context<'_>, directive: FileDirective<'_>) {
    if !is_broken(context.errors, directive.syntax()) {
        directive.index().map(|number| context.findings.small_integer(number));
        if let Some(timestamp) = directive.timestamp() {
            context.findings.require(features::FILE_TIMESTAMP, timestamp.range());
        }
    }
}

impl Locator {
    pub(super) fn loc(&mut self, context: &mut Context<'_>, directive: LocDirective<'_>) {
        let position = directive.position().and_then(|own| self.position(context, own));
        if let Some(inlined) =
            directive.inlined_at().filter(|_| !is_broken(context.errors, directive.syntax()))
        {
            self.inlined_at(context, inlined);
        }
        match directive.keyword() {
            Some(keyword) if keyword.kind() != SyntaxKind::LOC_KW => {
                context.findings.require_keyword(Some(keyword))
            }
            _ if self.found.positions.last() == position.as_ref() => {}
            _ => self.found.positions.extend(position),
        }
    }

    #[inline]
    fn position(
        &mut self,
        context: &mut Context<'_>,
        node: SourcePosition<'_>,
    ) -> Option<Position> {
        let mut literals = node.children::<Literal>();
        let mut next = || context.findings.small_integer(literals.next()?);
        let position = Position { file: next()?, line: next()?, column: next()? };
        let is_as_before =
            self.found.positions.last().is_some_and(|last| last.file == position.file);
        if !is_as_before && self.files.insert(position.file) {
            self.found.files.push(FileUse {
                number: position.file,
                range: keyword(node),
                is_required: false,
            });
        }
        Some(position)
    }

    fn inlined_at(&mut self, context: &mut Context<'_>, inlined: InlinedAt<'_>) {
        if let Some(Expr::BinExpr(sum)) = inlined.function_name()
            && is_difference(sum)
        {
            context.findings.report(
                codes::DEBUG_DATA,
                sum.range(),
                "`function_name` takes a label plus a number",
            );
        }
        let Some(node) = inlined.position() else { return };
        let Some(position) = self.position(context, node) else { return };
        if self.found.positions.last() == Some(&position) {
            return;
        }
        let fresh = std::mem::replace(&mut self.indexed, self.found.positions.len());
        self.positions.extend(&self.found.positions[fresh..]);
        if self.positions.insert(position) {
            self.found.borrowed.push((position, node.range()));
        }
    }

    pub(super) fn source_section(&mut self, context: &mut Context<'_>, section: SourceSection<'_>) {
        context.findings.require_keyword(section.syntax().first_token());
        let sound = section.code_blocks().filter(|block| !has_error(context.errors, block.range()));
        for literal in sound.filter_map(|block| block.file()) {
            let number = context.findings.small_integer(literal);
            self.found.files.extend(number.map(|number| FileUse {
                number,
                range: literal.range(),
                is_required: true,
            }));
        }
    }
}

/// Holds the locations of all items, in order, against the module and each other.
pub(super) fn judge<'a>(
    summary: &Summary,
    items: impl Iterator<Item = &'a Locations> + Clone,
    all: &mut Vec<Diagnostic>,
) {
    let mut reported = FxHashSet::default();
    for &FileUse { number, range, is_required } in items.clone().flat_map(|item| &item.files) {
        // Compilers write file 0 for code that has no source.
        let is_fine = summary.files.contains_key(&number.into()) || number == 0 && !is_required;
        if !is_fine && reported.insert((number, is_required)) {
            let code = if is_required { codes::DEBUG_DATA } else { codes::UNDECLARED_FILE };
            all.push(finding(code, range, format!("there is no `.file {number}`")));
        }
    }
    // An `inlined_at` may name the `.loc` of any earlier function.
    let borrowed = items.clone().flat_map(|item| &item.borrowed);
    let mut unseen: FxHashSet<Position> = borrowed.map(|&(position, _)| position).collect();
    for item in items {
        if unseen.is_empty() {
            return;
        }
        for (Position { file, line, column }, at) in
            item.borrowed.iter().filter(|(site, _)| unseen.remove(site))
        {
            let message = format!("`inlined_at` needs an earlier `.loc {file} {line} {column}`");
            all.push(finding(codes::DEBUG_DATA, *at, message));
        }
        item.positions.iter().for_each(|position| _ = unseen.remove(position));
    }
}
