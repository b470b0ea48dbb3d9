//! What can be folded: statements of several lines, and runs of comments.

use lsp_types::{FoldingRange, FoldingRangeKind, FoldingRangeParams};
use ptxkit::TextRange;
use ptxkit::syntax::NodeOrToken;
use ptxkit::syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;

use crate::document::Document;
use crate::failure::Result;

pub(crate) fn folds(
    document: &mut Document,
    _: FoldingRangeParams,
) -> Result<Option<Vec<FoldingRange>>> {
    let mut folder = Folder { document, folds: Vec::new() };
    folder.visit(document.parse.view().syntax());
    folder.folds.sort_by_key(|fold| fold.start_line);
    folder.folds.dedup_by_key(|fold| fold.start_line);
    folder.folds.truncate(document.client.most_folds);
    Ok(Some(folder.folds))
}

struct Folder<'a> {
    document: &'a Document,
    folds: Vec<FoldingRange>,
}

impl Folder<'_> {
    fn visit(&mut self, parent: Node<'_>) {
        let mut comments: Option<TextRange> = None;
        let mut is_line_start = true;
        for child in parent.children() {
            let whitespace = child.as_token().filter(|it| it.kind() == WHITESPACE);
            let line_ends = whitespace.map(|it| it.text().matches('\n').take(2).count());
            match child {
                NodeOrToken::Token(it) if it.kind().is_comment() && is_line_start => {
                    comments = Some(comments.unwrap_or(it.range()).cover(it.range()));
                }
                _ if matches!(line_ends, Some(0 | 1)) => {}
                _ => self.add_comments(comments.take()),
            }
            is_line_start = line_ends.is_some_and(|count| count > 0);
            if let NodeOrToken::Node(node) = child {
                self.statement(node, parent);
            }
        }
        self.add_comments(comments);
    }

    fn statement(&mut self, node: Node<'_>, parent: Node<'_>) {
        match node.kind() {
            MODULE => self.visit(node),
            BLOCK if parent.kind() == FUNCTION => self.visit(node),
            FUNCTION | BLOCK => {
                self.add(node.range(), None);
                self.visit(node);
            }
            SECTION | METADATA_SECTION | SOURCE_SECTION | VARIABLE_DECL | PARAM_LIST => {
                self.add(node.range(), None);
            }
            _ => {}
        }
    }

    fn add_comments(&mut self, run: Option<TextRange>) {
        if let Some(range) = run {
            self.add(range, Some(FoldingRangeKind::Comment));
        }
    }

    fn add(&mut self, range: TextRange, kind: Option<FoldingRangeKind>) {
        let text = &self.document.text()[range];
        if !text.contains(['\n', '\r']) {
            return;
        }
        let lines = self.document.range(range);
        // A closing bracket stays in sight.
        let is_bracketed = kind.is_none() && text.ends_with(['}', ')']);
        let (start_line, end_line) = (lines.start.line, lines.end.line - u32::from(is_bracketed));
        let kind = kind.filter(|_| self.document.client.knows_comment_folds);
        if start_line < end_line {
            self.folds.push(FoldingRange { start_line, end_line, kind, ..Default::default() });
        }
    }
}
