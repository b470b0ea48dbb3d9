//! Puts statements beside others.

use ptxkit_ast::ast::{AstNode, Statement};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{SyntaxNode, TextRange, TextSize};

use super::declare::may_declare;
use super::{Author, Editor, Layout, Rank, Selection, Snippet, is_in_block, selection, snippet};
use crate::{Refusal, lines};

impl Editor {
    /// Inserts statements right before one. That is after its labels, so a branch reaches them.
    pub fn insert_before(&mut self, statement: impl Selection, text: &str) {
        self.attempt(|editor| {
            let node = editor.statement(statement)?;
            let snippet = editor.statements_beside(&node, text)?;
            let indent = editor.indent_beside(&node);
            editor.put_before(node.text_range().start(), indent, snippet, Rank::Before);
            Ok(())
        });
    }

    /// Inserts statements after one, and after the comment that ends its line.
    pub fn insert_after(&mut self, statement: impl Selection, text: &str) {
        self.attempt(|editor| {
            let node = editor.statement(statement)?;
            let snippet = editor.statements_beside(&node, text)?;
            let indent = editor.indent_beside(&node);
            editor.put_after(node.text_range().end(), indent, snippet, Rank::After);
            Ok(())
        });
    }

    fn statement(&self, selection: impl Selection) -> Result<SyntaxNode, Refusal> {
        let is_statement = |kind| Statement::can_cast(kind) || kind == SECTION_DATA;
        selection::node(selection, &self.parse, "a statement", is_statement)
    }

    pub(super) fn function(&self, selection: impl Selection) -> Result<SyntaxNode, Refusal> {
        selection::node(selection, &self.parse, "a function", |kind| kind == FUNCTION)
    }

    pub(super) fn body(&self, function: impl Selection) -> Result<SyntaxNode, Refusal> {
        let function = self.function(function)?;
        let is_closed = |body: &SyntaxNode| self.text()[body.text_range()].ends_with('}');
        let body = function.last_child().filter(|last| last.kind() == BLOCK).filter(is_closed);
        body.ok_or_else(|| selection::wrong(function.text_range(), "a function with a body"))
    }

    pub(super) fn statements_beside<'t>(
        &mut self,
        neighbour: &SyntaxNode,
        text: &'t str,
    ) -> Result<Snippet<'t>, Refusal> {
        let place = neighbour.text_range();
        self.needs_reparse |= !is_in_block(neighbour);
        if neighbour.parent().is_some_and(|parent| parent.kind() == SECTION) {
            snippet::require_parse([".section .debug_info {\n", text, "\n}"], "data", place)?;
            return Ok(Snippet(text));
        }
        self.statements(text, place)
    }

    pub(super) fn statements<'t>(
        &mut self,
        text: &'t str,
        place: TextRange,
    ) -> Result<Snippet<'t>, Refusal> {
        if !self.can_skip_parsing(text) {
            for item in ptxkit_syntax::items(text) {
                if let Some(error) = item.errors().first() {
                    return Err(snippet::bad_text(text, "whole statements", &error.message, place));
                }
                let kind = item.kind();
                let fits_any_block = matches!(kind, INSTRUCTION | LABEL | VARIABLE_DECL);
                self.needs_reparse |= !(fits_any_block || kind == WHITESPACE || kind.is_comment());
                self.declares |=
                    may_declare(kind) && !self.has_only_fresh_names(&text[item.range()]);
            }
            self.sound.insert(text.to_owned());
        }
        Ok(Snippet(text))
    }

    /// A rewrite may make a different text for every instruction. Soon it is cheaper to parse the
    /// result once than each of them alone.
    fn can_skip_parsing(&mut self, text: &str) -> bool {
        const MAX_PARSED_ALONE: usize = 64;
        let is_put_off = self.author == Author::Rewrite && self.sound.len() >= MAX_PARSED_ALONE;
        self.needs_reparse |= is_put_off;
        is_put_off || self.sound.contains(text)
    }

    /// A label stands out to the left, so what goes beside it follows the code after it.
    fn indent_beside(&self, node: &SyntaxNode) -> Option<TextRange> {
        const MAX_LABELS: usize = 16;
        let own = |node: &SyntaxNode| lines::indentation(self.text(), node.text_range().start());
        if node.kind() != LABEL
            && let Some(indent) = own(node)
        {
            return Some(indent);
        }
        let range = node.text_range();
        if own(node).is_none() && lines::line_end(self.text(), range.end()).is_none() {
            return None;
        }
        let code = |direction| {
            let near = node.siblings(direction).take(MAX_LABELS);
            near.filter(|it| it.kind() != LABEL).find_map(|it| own(&it))
        };
        let (next, previous) = (ptxkit_syntax::Direction::Next, ptxkit_syntax::Direction::Prev);
        code(next).or_else(|| code(previous)).or_else(|| own(node))
    }

    /// The indentation of the statements of a block.
    pub(super) fn indent_in(&self, block: Node<'_>) -> Option<TextRange> {
        const MAX_LOOKED_AT: usize = 16;
        let mut code = block.nodes().take(MAX_LOOKED_AT).filter(|it| it.kind() != LABEL);
        code.find_map(|it| lines::indentation(self.text(), it.range().start()))
    }

    /// The layout for lines that go next to the one that begins or ends at `line_start`.
    fn layout(&self, line_start: Option<TextSize>, indent: Option<TextRange>) -> Layout<'_> {
        let near = line_start.and_then(|at| lines::newline_before(self.text(), at));
        Layout {
            indent: indent.map_or("\t", |indent| &self.text()[indent]),
            newline: near.unwrap_or(self.newline),
            is_inline: line_start.is_none(),
        }
    }

    pub(super) fn put_before(
        &mut self,
        at: TextSize,
        indent: Option<TextRange>,
        new: Snippet<'_>,
        rank: Rank,
    ) {
        let line_start = lines::indentation(self.text(), at).map(TextRange::start);
        let layout = self.layout(line_start, indent);
        let mut text = String::from(if layout.is_inline { "" } else { layout.indent });
        let is_open = new.write(&mut text, layout);
        text += if is_open || !layout.is_inline { layout.newline } else { " " };
        if !new.0.trim().is_empty() {
            self.push(TextRange::empty(line_start.unwrap_or(at)), text, rank);
        }
    }

    pub(super) fn put_after(
        &mut self,
        at: TextSize,
        indent: Option<TextRange>,
        new: Snippet<'_>,
        rank: Rank,
    ) {
        let line_end = lines::line_end(self.text(), at);
        let layout = self.layout(line_end.map(TextRange::end), indent);
        let is_last_line = line_end.is_some_and(TextRange::is_empty);
        let mut text = match line_end {
            None => " ".to_owned(),
            Some(_) if is_last_line => [layout.newline, layout.indent].concat(),
            Some(_) => layout.indent.to_owned(),
        };
        let is_open = new.write(&mut text, layout);
        if if layout.is_inline { is_open } else { !is_last_line } {
            text += layout.newline;
        }
        if !new.0.trim().is_empty() {
            self.push(TextRange::empty(line_end.map_or(at, TextRange::end)), text, rank);
        }
    }

    /// The text for statements that take the place of the one at `range`.
    pub(super) fn in_place_of(&self, range: TextRange, new: Snippet<'_>) -> String {
        let indent = lines::indentation(self.text(), range.start());
        let ends_line = lines::line_end(self.text(), range.end()).is_some();
        let line_start = indent.filter(|_| ends_line).map(TextRange::start);
        let layout = self.layout(line_start, indent);
        let mut text = String::new();
        if new.write(&mut text, layout) && !ends_line {
            text += layout.newline;
        }
        text
    }
}

pub(super) fn after_brace(block: Node<'_>) -> TextSize {
    block.range().start() + TextSize::of('{')
}
