//! The state that all features share.

use std::sync::Arc;

use ptxkit::ast::{AstNode, Module};
use ptxkit::config::Config;
use ptxkit::isa::{Platform, Requirements};
use ptxkit::names::Names;
use ptxkit::syntax::{SyntaxNode, SyntaxToken};
use ptxkit::{Diagnostic, Linter, Parse, TextEdit, TextRange, TextSize};

/// A text, its tree, and what has been worked out about it.
pub struct Analysis {
    pub(crate) parse: Parse,
    linter: Linter,
    /// The last that were asked for, and the part of the text that they cover.
    names: Option<(TextRange, Arc<Names>)>,
}

impl Analysis {
    /// Parses `text`.
    pub fn new(text: String) -> Analysis {
        let parse = ptxkit::parse_parallel(text);
        // Built here, the index does not delay the first keystroke.
        parse.line_index();
        Analysis { parse, linter: Linter::default(), names: None }
    }

    /// Follows an edit, for the cost of the statements that it touches.
    pub fn edited(mut self, edit: &TextEdit) -> Analysis {
        // The names hold on to the parse, which is edited in place only if nothing else does.
        self.names = None;
        Analysis { parse: self.parse.reparse(edit), ..self }
    }

    /// Parses another text. What the linter knows of unchanged functions is kept.
    pub fn with_text(self, text: String) -> Analysis {
        Analysis { linter: self.linter, ..Analysis::new(text) }
    }

    /// The text and its tree.
    pub fn parse(&self) -> &Parse {
        &self.parse
    }

    /// The range of all the text.
    pub fn whole(&self) -> TextRange {
        TextRange::up_to(TextSize::of(self.parse.text()))
    }

    /// `line 3: message`
    pub(crate) fn at_line(&self, range: TextRange, message: &str) -> String {
        crate::file::at_line(self.parse.line_index(), range, message)
    }

    pub(crate) fn findings(&mut self, config: &Config) -> Vec<Diagnostic> {
        let mut options = config.lint_options();
        options.check.parallel = true;
        self.linter.lint(&self.parse, &options)
    }

    /// Names that cover at least the top-level statements that `range` touches.
    pub(crate) fn names(&mut self, range: TextRange) -> Arc<Names> {
        self.names.take_if(|(covered, _)| !covered.contains_range(range));
        let (_, names) = self.names.get_or_insert_with(|| {
            let is_item = |node: &SyntaxNode| node.parent().and_then(Module::from_syntax).is_some();
            let item = self.parse.syntax().covering_element(range).ancestors().find(is_item);
            let covered = item.map_or(range, |item| item.text_range());
            (covered, Arc::new(Names::within(&self.parse, covered)))
        });
        Arc::clone(names)
    }

    /// The word or number that the cursor is in or right after.
    pub(crate) fn word_at(&self, offset: TextSize) -> Option<SyntaxToken> {
        let is_word = |token: &SyntaxToken| {
            !token.kind().is_trivia()
                && token.text().contains(|c: char| c.is_ascii_alphanumeric() || c == '$')
        };
        let sides = [Some(offset), offset.checked_sub(1.into())].into_iter().flatten();
        sides.filter_map(|offset| self.parse.token_at(offset)).find(is_word)
    }
}

/// The header of the module at `offset`. Of one that is newer than the tables, nothing is known to be missing.
pub(crate) fn platform_at(parse: &Parse, offset: TextSize) -> Option<Platform> {
    let module = parse.view().modules().take_while(|own| own.range().start() <= offset).last()?;
    module.platform().filter(|&platform| Requirements::default().allows(platform))
}

/// The nearest node of type `N` that holds `token`.
pub(crate) fn enclosing<N: AstNode>(token: &SyntaxToken) -> Option<N> {
    token.parent_ancestors().find_map(N::from_syntax)
}

pub(crate) fn is_in<N: AstNode>(token: &SyntaxToken) -> bool {
    enclosing::<N>(token).is_some()
}
