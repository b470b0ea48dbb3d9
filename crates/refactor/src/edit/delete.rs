//! Deletes whole things, and the layout that would be left over without them.

use ptxkit_ast::ast::{Statement, VariableDecl};
use ptxkit_sema::{Symbol, SymbolKind};
use ptxkit_syntax::{TextRange, TextSize};

use super::list::{List, ListItem};
use super::{Editor, lines};

#[derive(Debug, Clone, Copy)]
pub(super) struct Deletion {
    pub(super) range: TextRange,
    pub(super) takes: Takes,
}

/// What goes along with deleted text, from the most to the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Takes {
    /// Its line, and the blank lines after it if there is one before it.
    BlankLines,
    /// The comments that end its line, and the whole line if nothing else is left.
    Line,
    Nothing,
}

impl Editor {
    /// Deletes a statement or a comment.
    pub(crate) fn delete_statement(&mut self, range: TextRange) {
        self.deleted.push(Deletion { range, takes: Takes::Line });
    }

    /// Deletes a top-level statement and the comments above it.
    pub(crate) fn delete_item(&mut self, statement: TextRange) {
        let node = self.parse.node_at::<Statement>(statement.start());
        let comments = node.map(|node| node.comments().leading).unwrap_or_default();
        let ranges = comments.iter().map(|comment| comment.text_range()).chain([statement]);
        self.deleted.extend(ranges.map(|range| Deletion { range, takes: Takes::BlankLines }));
    }

    fn delete_exactly(&mut self, range: TextRange) {
        self.deleted.push(Deletion { range, takes: Takes::Nothing });
    }

    /// Deletes the items of a list that do not stay, or its statement if none does.
    pub(crate) fn filter_list(&mut self, statement: TextRange, items: Vec<ListItem>) {
        if !items.iter().any(|item| item.stays) {
            return self.delete_statement(statement);
        }
        let edits = List::new(items).into_edits(self.text());
        edits.iter().for_each(|edit| self.delete_exactly(edit.range));
    }

    /// Deletes every declaration of these functions, variables and registers.
    pub(crate) fn delete_symbols(&mut self, symbols: &[Symbol<'_>]) {
        let mut variables = Vec::new();
        for &symbol in symbols {
            let declarations = symbol.declarations().iter();
            if matches!(symbol.kind(), SymbolKind::Variable | SymbolKind::Register) {
                variables.extend(declarations.map(|declaration| (symbol, declaration)));
                continue;
            }
            declarations.for_each(|declaration| self.delete_item(declaration.statement));
            if let Some((_, alias)) = symbol.aliasee() {
                self.delete_item(alias);
            }
        }
        variables.sort_by_key(|(_, declaration)| declaration.extent.start());
        for group in variables.chunk_by(|(_, one), (_, next)| one.statement == next.statement) {
            let (symbol, first) = group[0];
            let Some(node) = self.parse.node_at::<VariableDecl>(first.statement.start()) else {
                continue;
            };
            let mut doomed = group.iter().map(|(_, declaration)| declaration.extent).peekable();
            let item = |range| ListItem { range, stays: doomed.next_if_eq(&range).is_none() };
            let ranges = node.view().declarators().map(|declarator| declarator.range());
            let items: Vec<ListItem> = ranges.map(item).collect();
            match symbol.is_top_level() && items.len() == group.len() {
                true => self.delete_item(first.statement),
                false => self.filter_list(first.statement, items),
            }
        }
    }

    /// Deletes the rest of a listing and all else round a module that ptxas refuses. A byte order
    /// mark stays, since it tells how the file is encoded.
    pub(crate) fn keep_only(&mut self, module: TextRange) {
        let (text, end) = (self.text(), TextSize::of(self.text()));
        let start = end - TextSize::of(text.strip_prefix('\u{FEFF}').unwrap_or(text));
        if start < module.start() {
            let content = module.end() - TextSize::of(text[module].trim_ascii_start());
            self.delete_exactly(TextRange::new(start, content));
        }
        if module.end() < end {
            self.delete_exactly(TextRange::new(module.end(), end));
        }
    }

    /// Takes back the edits inside what is deleted, for a job that edits each use of something
    /// without asking whether it stays.
    pub(crate) fn withdraw_edits_of_deleted(&mut self) {
        self.sort();
        let mut edits = std::mem::take(&mut self.edits);
        edits.retain(|edit| {
            let is_inside = |deleted: TextRange| {
                deleted.start() < edit.range.end() && edit.range.start() < deleted.end()
            };
            !self.deletion_of(edit.range).is_some_and(is_inside)
        });
        self.edits = edits;
    }

    /// The deletion that holds `range`, once they are in order.
    pub(super) fn deletion_of(&self, range: TextRange) -> Option<TextRange> {
        let after = self.deleted.partition_point(|deleted| deleted.range.start() <= range.start());
        Some(self.deleted[..after].last()?.range).filter(|deleted| deleted.contains_range(range))
    }

    /// All that goes, without overlaps. The edits and the deletions must be in order.
    pub(super) fn deleted_text(&self) -> Vec<TextRange> {
        let taking = |takes| {
            let deletions = self.deleted.iter().filter(|deletion| deletion.takes == takes);
            deletions.map(|deletion| deletion.range).collect()
        };
        let (text, mut ranges): (_, Vec<_>) = (self.text(), taking(Takes::Nothing));
        let items = with_blank_lines(text, with_lines(text, taking(Takes::BlankLines)));
        for range in with_lines(text, taking(Takes::Line)).into_iter().chain(items) {
            if self.edit_of(range).is_none() {
                ranges.push(range);
                continue;
            }
            // Something else happens on this line, so its layout stays.
            let first = self.deleted.partition_point(|exact| exact.range.start() < range.start());
            let exact = self.deleted[first..].iter().map(|deletion| deletion.range);
            ranges.extend(exact.take_while(|exact| exact.start() < range.end()));
        }
        ranges.sort_by_key(|range| range.start());
        joined(ranges, |end, start| start < end)
    }
}

/// Joins each of `sorted` to the one before, if `meet` holds of that one's end and its own start.
fn joined(mut sorted: Vec<TextRange>, meet: impl Fn(TextSize, TextSize) -> bool) -> Vec<TextRange> {
    sorted.dedup_by(|next, run| {
        let is_joined = meet(run.end(), next.start());
        if is_joined {
            *run = run.cover(*next);
        }
        is_joined
    });
    sorted
}

fn with_lines(text: &str, statements: Vec<TextRange>) -> Vec<TextRange> {
    let runs = joined(statements, |end, start| start <= lines::blanks_after(text, end).end());
    let widen = |run: TextRange| match lines::line_end(text, run.end()) {
        Some(end) if let Some(indent) = lines::indentation(text, run.start()) => indent.cover(end),
        Some(end) => lines::blanks_before(text, run.start()).cover_offset(end.start()),
        None => run.cover(lines::blanks_after(text, run.end())),
    };
    runs.into_iter().map(widen).collect()
}

fn with_blank_lines(text: &str, items: Vec<TextRange>) -> Vec<TextRange> {
    let (mut items, mut gap_end) = (joined(items, |end, start| start <= end), None);
    for item in &mut items {
        let follows_blank_line = lines::newline_before(text, item.start())
            .and_then(|newline| lines::indentation(text, item.start() - TextSize::of(newline)))
            .is_some();
        if gap_end == Some(item.start()) || follows_blank_line {
            *item = item.cover_offset(after_blank_lines(text, item.end()));
            gap_end = Some(item.end());
        }
    }
    items
}

fn after_blank_lines(text: &str, at: TextSize) -> TextSize {
    if lines::newline_before(text, at).is_none() {
        return at;
    }
    let rest = &text[at.into()..];
    let blank = &rest[..rest.len() - rest.trim_ascii_start().len()];
    at + lines::offset(blank.rfind('\n').map_or(0, |end| end + 1))
}
