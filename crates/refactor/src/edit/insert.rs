//! Puts statements beside others.

use ptxkit_ast::ast::{self, AstNode};
use ptxkit_ast::view::{Block, Statement};
use ptxkit_syntax::{Direction, SyntaxKind, SyntaxNode, TextRange, TextSize};

use super::declare::may_declare;
use super::{Author, Editor, Layout, Rank, Selection, Snippet};
use super::{is_child_of, is_statement, lines, selection, snippet};
use crate::Refusal;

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

    /// Inserts statements after one, and after the comment that ends its line. At the top level
    /// they may be variables and functions.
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
        // A variable stands for its declaration.
        let cast = |node: SyntaxNode| match node
            .parent()
            .filter(|it| ast::VariableDecl::can_cast(it.kind()))
        {
            Some(declaration) if ast::Declarator::can_cast(node.kind()) => Some(declaration),
            _ => Some(node).filter(is_statement),
        };
        let element = selection.element(&self.parse)?;
        let range = element.text_range();
        let mut same = element.ancestors().take_while(|node| node.text_range() == range);
        same.find_map(cast).ok_or_else(|| selection::wrong(range, "a statement"))
    }

    pub(super) fn function(&self, selection: impl Selection) -> Result<ast::Function, Refusal> {
        selection::node(selection, &self.parse, "a function", AstNode::from_syntax)
    }

    pub(super) fn body(&self, function: impl Selection) -> Result<ast::Block, Refusal> {
        let function = self.function(function)?;
        let body = function.body().filter(|body| self.text()[body.range()].ends_with('}'));
        body.ok_or_else(|| selection::wrong(function.range(), "a function with a body"))
    }

    pub(super) fn statements_beside<'t>(
        &mut self,
        neighbour: &SyntaxNode,
        text: &'t str,
    ) -> Result<Snippet<'t>, Refusal> {
        let place = neighbour.text_range();
        self.needs_reparse |= !is_child_of::<ast::Block>(neighbour);
        if is_child_of::<ast::Section>(neighbour) {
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
                let (statement, kind) = (Statement::from_item(&item), item.kind());
                let fits_any_block = match statement {
                    Some(Statement::Instruction(_) | Statement::Label(_)) => true,
                    Some(other) => matches!(other, Statement::VariableDecl(_)),
                    None => kind == SyntaxKind::WHITESPACE || kind.is_comment(),
                };
                self.needs_reparse |= !fits_any_block;
                self.declares |= statement.is_some_and(may_declare)
                    && !self.has_only_fresh_names(&text[item.range()]);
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
        let is_code = |node: &SyntaxNode| !ast::Label::can_cast(node.kind());
        if let Some(indent) = own(node).filter(|_| is_code(node)) {
            return Some(indent);
        }
        let range = node.text_range();
        if own(node).is_none() && lines::line_end(self.text(), range.end()).is_none() {
            return None;
        }
        let code = |direction| {
            node.siblings(direction).take(MAX_LABELS).filter(is_code).find_map(|near| own(&near))
        };
        code(Direction::Next).or_else(|| code(Direction::Prev)).or_else(|| own(node))
    }

    /// The indentation of the statements of a block.
    pub(super) fn indent_in(&self, block: Block<'_>) -> Option<TextRange> {
        const MAX_LOOKED_AT: usize = 16;
        let first = block.statements().take(MAX_LOOKED_AT);
        let mut code = first.filter(|statement| !matches!(statement, Statement::Label(_)));
        code.find_map(|statement| lines::indentation(self.text(), statement.range().start()))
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
        if !new.is_blank() {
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
        if !new.is_blank() {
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

pub(super) fn after_brace(block: Block<'_>) -> TextSize {
    block.range().start() + TextSize::of('{')
}
