//! Collects the edits of a job that deletes in bulk, where one deletion may swallow other edits.

use std::cmp::Reverse;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{Statement, VariableDecl};
use ptxkit_sema::{Symbol, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use crate::editor::delete_items;
use crate::lines;

pub(crate) struct Patch<'a> {
    parse: &'a Parse,
    /// Top-level statements, which leave no run of blank lines behind.
    items: Vec<TextRange>,
    statements: Vec<TextRange>,
    edits: Vec<TextEdit>,
}

impl<'a> Patch<'a> {
    pub(crate) fn new(parse: &'a Parse) -> Patch<'a> {
        Patch { parse, items: Vec::new(), statements: Vec::new(), edits: Vec::new() }
    }

    pub(crate) fn edit(&mut self, edit: TextEdit) {
        self.edits.push(edit);
    }

    /// Deletes a statement or a comment, and its line if nothing else is on it.
    pub(crate) fn delete(&mut self, statement: TextRange) {
        self.statements.push(statement);
    }

    /// Deletes a top-level statement and the comments above it.
    pub(crate) fn delete_item(&mut self, statement: TextRange) {
        let node = self.parse.node_at::<Statement>(statement.start());
        let comments = node.map(|it| it.comments().leading).unwrap_or_default();
        self.items.extend(comments.iter().map(|comment| comment.text_range()));
        self.items.push(statement);
    }

    /// Deletes the items of a list that do not stay, or its statement if none does.
    pub(crate) fn filter_list(&mut self, statement: TextRange, items: Vec<(TextRange, bool)>) {
        match items.iter().any(|(_, stays)| *stays) {
            true => delete_items(self.parse.text(), items, &mut self.edits),
            false => self.delete(statement),
        }
    }

    /// Deletes every declaration of these functions, variables and registers.
    pub(crate) fn delete_symbols(&mut self, symbols: &[Symbol<'_>]) {
        let mut declarators = Vec::new();
        for &symbol in symbols {
            if matches!(symbol.kind(), SymbolKind::Variable | SymbolKind::Register) {
                declarators
                    .extend(symbol.declarations().iter().map(|it| (it, symbol.is_top_level())));
                continue;
            }
            let statements = symbol.declarations().iter().map(|it| it.statement);
            statements.chain(symbol.aliasee().map(|it| it.1)).for_each(|it| self.delete_item(it));
        }
        declarators.sort_by_key(|(declaration, _)| declaration.extent.start());
        for group in declarators.chunk_by(|a, b| a.0.statement == b.0.statement) {
            let (statement, is_item) = (group[0].0.statement, group[0].1);
            let Some(node) = self.parse.node_at::<VariableDecl>(statement.start()) else {
                continue;
            };
            let mut doomed = group.iter().peekable();
            let all = Node::of(node.syntax()).nodes().filter(|it| it.kind() == DECLARATOR);
            let items: Vec<(TextRange, bool)> = all
                .map(|it| (it.range(), doomed.next_if(|(d, _)| d.extent == it.range()).is_none()))
                .collect();
            match is_item && items.len() == group.len() {
                true => self.delete_item(statement),
                false => self.filter_list(statement, items),
            }
        }
    }

    /// Deletes the rest of a listing and all else round a module that ptxas refuses. A byte order
    /// mark stays, since it tells how the file is encoded.
    pub(crate) fn keep_only(&mut self, module: TextRange) {
        let text = self.parse.text();
        let end = TextSize::of(text);
        let start = end - TextSize::of(text.strip_prefix('\u{FEFF}').unwrap_or(text));
        if start < module.start() {
            let content = module.end() - TextSize::of(text[module].trim_ascii_start());
            self.edit(TextEdit::delete(TextRange::new(start, content)));
        }
        if module.end() < end {
            self.edit(TextEdit::delete(TextRange::new(module.end(), end)));
        }
    }

    /// The edits, in order and without overlaps.
    pub(crate) fn finish(self) -> Vec<TextEdit> {
        let text = self.parse.text();
        let mut edits = self.edits;
        edits.extend(lines::delete_statements(text, self.statements));
        let mut items = joined(lines::delete_statements(text, self.items));
        let mut gap_end = None;
        for item in &mut items {
            if gap_end == Some(item.range.start()) || follows_blank_line(text, item.range.start()) {
                item.range = item.range.cover_offset(after_blank_lines(text, item.range.end()));
                gap_end = Some(item.range.end());
            }
        }
        edits.extend(items);
        joined(edits)
    }
}

/// Makes one edit of those that overlap, and of deletions that touch.
fn joined(mut edits: Vec<TextEdit>) -> Vec<TextEdit> {
    edits.sort_by_key(|it| (it.range.start(), !it.range.is_empty(), Reverse(it.range.end())));
    edits.dedup_by(|next, run| {
        let continues = run.text.is_empty() && next.text.is_empty();
        let is_joined = next.range.start() < run.range.end()
            || continues && next.range.start() == run.range.end();
        if is_joined {
            run.range = run.range.cover(next.range);
        }
        is_joined
    });
    edits
}

fn follows_blank_line(text: &str, at: TextSize) -> bool {
    let Some(newline) = lines::newline_before(text, at) else { return false };
    lines::indentation(text, at - TextSize::of(newline)).is_some()
}

fn after_blank_lines(text: &str, at: TextSize) -> TextSize {
    if lines::newline_before(text, at).is_none() {
        return at;
    }
    let rest = &text[at.into()..];
    let blank = &rest[..rest.len() - rest.trim_ascii_start().len()];
    at + lines::offset(blank.rfind('\n').map_or(0, |end| end + 1))
}
