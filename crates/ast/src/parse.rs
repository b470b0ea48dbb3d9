//! The entry points of parsing, and their result with its typed root.

use ptxkit_syntax::{
    DecodeError, Diagnostic, Item, LineCol, LineIndex, MAX_TEXT_LEN, Source, SyntaxNode,
    SyntaxToken, TextEdit, TextSize,
};

use crate::ast::{AstNode, Expr, SourceFile};
use crate::support::AstChildren;
use crate::view;

/// A text, its tree and its syntax errors. `Send + Sync`, and cheap to clone.
#[derive(Debug, Clone)]
pub struct Parse(ptxkit_syntax::Parse);

/// Parses a file or a fragment, on this thread.
///
/// It never fails: text that fits nowhere sits in an `ERROR` node, and [`Parse::errors`] says why.
/// Only a text of 4 GiB or more is not kept; it gives an empty tree and one error.
///
/// ```
/// let parse = ptxkit::parse(".entry k() {\n    ret // done\n}");
/// assert_eq!(parse.tree().to_string(), parse.text());
/// assert!(parse.tree().functions().next().unwrap().is_kernel());
/// let error = &parse.errors()[0];
/// assert_eq!(parse.line_col(error.range.start()).to_string(), "2:8");
/// ```
pub fn parse(text: &str) -> Parse {
    if text.len() > MAX_TEXT_LEN {
        return Parse(ptxkit_syntax::Parse::too_large());
    }
    Parse::new(Source::from(text))
}

/// Parses a file's bytes, in any [`Encoding`](ptxkit_syntax::Encoding). It fails on a binary.
///
/// ```
/// let parse = ptxkit::parse_bytes(b"// caf\xE9\nret;")?;
/// assert_eq!(parse.text(), "// café\nret;");
/// let changed = parse.source().with_text(parse.text().replace("ret", "exit"));
/// assert_eq!(*changed.to_bytes()?, *b"// caf\xE9\nexit;");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse_bytes(bytes: impl Into<Vec<u8>>) -> Result<Parse, DecodeError> {
    Source::decode(bytes).map(Parse::new)
}

/// Gives the same as [`parse`], using all threads of the current rayon pool.
#[cfg(feature = "parallel")]
pub fn parse_parallel(source: impl Into<Source>) -> Parse {
    Parse(ptxkit_syntax::Parse::new_parallel(source.into()))
}

/// Parses one operand, such as `[%rd1+4]`.
pub fn parse_operand(text: &str) -> Result<Expr, Diagnostic> {
    let parse = ptxkit_syntax::Parse::new_operand(text);
    match (parse.errors(), AstChildren::new(&parse.syntax()).next()) {
        ([], Some(operand)) => Ok(operand),
        (errors, _) => Err(errors[0].clone()),
    }
}

impl Parse {
    /// Parses `source` on this thread, without copying its text.
    pub fn new(source: Source) -> Parse {
        Parse(ptxkit_syntax::Parse::new(source))
    }

    /// The parse of the text after `edit`, for the cost of the statements that it touches.
    ///
    /// ```
    /// let parse = ptxkit::parse(".entry a() { ret }");
    /// let parse = parse.reparse(&ptxkit::TextEdit::insert(16.into(), ";"));
    /// assert_eq!(parse.text(), ".entry a() { ret; }");
    /// assert!(parse.errors().is_empty());
    /// ```
    ///
    /// # Panics
    ///
    /// If an end of the edit's range lies outside the text or inside a character.
    #[must_use]
    pub fn reparse(self, edit: &TextEdit) -> Parse {
        Parse(self.0.reparse(edit))
    }

    /// The typed root.
    pub fn tree(&self) -> SourceFile {
        SourceFile(self.syntax())
    }

    /// The typed root, [borrowed](crate::view).
    pub fn view(&self) -> view::SourceFile<'_> {
        view::SourceFile(self.0.green())
    }

    /// The untyped root.
    pub fn syntax(&self) -> SyntaxNode {
        self.0.syntax()
    }

    /// The syntax errors, in order.
    pub fn errors(&self) -> &[Diagnostic] {
        self.0.errors()
    }

    /// The text, to which all offsets refer.
    pub fn text(&self) -> &str {
        self.0.text()
    }

    /// The text with its encoding, which gives back the file's bytes.
    pub fn source(&self) -> &Source {
        self.0.source()
    }

    /// The token that holds the byte at `offset`.
    pub fn token_at(&self, offset: TextSize) -> Option<SyntaxToken> {
        self.0.token_at(offset)
    }

    /// The innermost node of type `N` that holds the byte at `offset`.
    pub fn node_at<N: AstNode>(&self, offset: TextSize) -> Option<N> {
        self.token_at(offset)?.parent_ancestors().find_map(N::from_syntax)
    }

    /// The line and column of `offset`. Both count from 1, and columns count characters.
    pub fn line_col(&self, offset: TextSize) -> LineCol {
        self.0.line_col(offset)
    }

    /// Converts between offsets and lines. Built on first use.
    pub fn line_index(&self) -> &LineIndex {
        self.0.line_index()
    }

    /// Displays the tree, one element a line, with offsets in bytes of the file.
    pub fn dump(&self) -> impl std::fmt::Display + '_ {
        ptxkit_syntax::dump(&self.0)
    }

    /// The top-level items, as [`items`](ptxkit_syntax::items) gives them, without parsing again.
    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        self.0.items()
    }
}

/// The parse without its types.
pub fn untyped(parse: &Parse) -> &ptxkit_syntax::Parse {
    &parse.0
}

/// The reverse of [`untyped`].
pub fn typed(parse: ptxkit_syntax::Parse) -> Parse {
    Parse(parse)
}
