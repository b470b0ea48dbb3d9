//! What can be folded: statements of several lines, and runs of comments.

use ptxkit::syntax::SyntaxKind::WHITESPACE;
use ptxkit::view::{Children, Element, Node, Statement};
use ptxkit::{Parse, TextRange, TextSize};

use crate::Analysis;

/// Two or more lines that can be hidden behind the first.
#[derive(Debug, PartialEq, Eq)]
pub struct Fold {
    /// It ends before the line of a closing bracket, which stays in sight.
    pub range: TextRange,
    /// Whether it is a run of comments.
    pub is_comment: bool,
}

/// All folds, in the order in which they start.
pub fn folds(analysis: &Analysis) -> Vec<Fold> {
    let mut folder = Folder { parse: &analysis.parse, folds: Vec::new() };
    let file = analysis.parse.view();
    folder.comments(file.syntax());
    file.modules().for_each(|module| folder.contents(module.syntax(), module.statements()));
    folder.folds.sort_by_key(|fold| fold.range.start());
    folder.folds
}

struct Folder<'a> {
    parse: &'a Parse,
    folds: Vec<Fold>,
}

impl<'a> Folder<'a> {
    fn contents(&mut self, parent: Node<'a>, statements: Children<'a, Statement<'a>>) {
        self.comments(parent);
        for statement in statements {
            let range = statement.range();
            match statement {
                Statement::Function(function) => {
                    self.comments(function.syntax());
                    if let Some(params) = function.param_list() {
                        self.add(Fold { range: params.range(), is_comment: false });
                    }
                    if let Some(body) = function.body() {
                        self.contents(body.syntax(), body.statements());
                    }
                }
                Statement::Block(block) => self.contents(block.syntax(), block.statements()),
                Statement::VariableDecl(_) | Statement::Section(_) => {}
                Statement::MetadataSection(_) | Statement::SourceSection(_) => {}
                _ => continue,
            }
            self.add(Fold { range, is_comment: false });
        }
    }

    /// The runs of comments right inside `parent`. Trivia has no typed form.
    fn comments(&mut self, parent: Node<'_>) {
        let (mut runs, mut run) = (Vec::new(), None::<TextRange>);
        let mut is_line_start = true;
        for child in parent.children() {
            let whitespace = child.as_token().filter(|token| token.kind() == WHITESPACE);
            let line_ends = whitespace.map(|token| token.text().matches('\n').take(2).count());
            match child {
                Element::Token(token) if token.kind().is_comment() && is_line_start => {
                    run = Some(run.unwrap_or(token.range()).cover(token.range()));
                }
                _ if matches!(line_ends, Some(0 | 1)) => {}
                _ => runs.extend(run.take()),
            }
            is_line_start = line_ends.is_some_and(|count| count > 0);
        }
        runs.into_iter().chain(run).for_each(|range| self.add(Fold { range, is_comment: true }));
    }

    fn add(&mut self, mut fold: Fold) {
        let mut text = &self.parse.text()[fold.range];
        if !fold.is_comment && text.ends_with(['}', ')']) {
            text = text.trim_end_matches(|c| c != '\n' && c != '\r');
            text = text.strip_suffix("\r\n").unwrap_or(&text[..text.len().saturating_sub(1)]);
        }
        if text.contains(['\n', '\r']) {
            fold.range = TextRange::at(fold.range.start(), TextSize::of(text));
            self.folds.push(fold);
        }
    }
}
