//! The result of parsing a whole text.

use std::fmt;
use std::sync::{Arc, OnceLock};

use ptxkit_parser::MAX_TEXT_LEN;
use rowan::{GreenNode, NodeOrToken};
use text_size::{TextRange, TextSize};

use crate::SyntaxKind::*;
use crate::builder::Builder;
use crate::green::{self, Owned};
#[cfg(feature = "parallel")]
use crate::{Batches, Threads};
use crate::{
    Diagnostic, Headers, Item, LineCol, LineIndex, Source, SyntaxNode, SyntaxToken, TextEdit, Unit,
};
use crate::{Shift, reparse};

/// A text, its tree and its syntax errors. `Send + Sync`, and cheap to clone.
#[derive(Clone)]
pub struct Parse(Arc<Inner>);

#[derive(Clone)]
struct Inner {
    source: Source,
    green: GreenNode,
    errors: Vec<Diagnostic>,
    line_index: OnceLock<LineIndex>,
}

impl Parse {
    /// Parses on this thread.
    pub fn new(source: Source) -> Parse {
        let parts = assemble(source.text(), crate::items(source.text()));
        Parse::from_parts(source, parts)
    }

    /// Parses on the current rayon pool.
    #[cfg(feature = "parallel")]
    pub fn new_parallel(source: Source) -> Parse {
        let parts = assemble(source.text(), Batches::new(source.text(), Threads::Pool).all_items());
        Parse::from_parts(source, parts)
    }

    /// Parses all of `batches`.
    #[cfg(feature = "parallel")]
    pub fn from_batches(batches: Batches<'_>) -> Parse {
        let text = batches.text();
        Parse::from_parts(Source::from(text), assemble(text, batches.all_items()))
    }

    /// What a fresh parse of the edited text gives. Unchanged items keep their green nodes.
    pub fn reparse(self, edit: &TextEdit) -> Parse {
        if self.text().len() - usize::from(edit.range.len()) + edit.text.len() > MAX_TEXT_LEN {
            return Parse::too_large();
        }
        let old: Vec<Item> = self.items().collect();
        let Inner { mut source, mut line_index, .. } = Arc::unwrap_or_clone(self.0);
        source.edit(edit);
        if let Some(lines) = line_index.get_mut() {
            lines.update(source.text(), edit);
        }
        let items = reparse::items(&old, source.text(), Shift::of(edit));
        let (green, errors) = assemble(source.text(), items.into_iter());
        Parse(Arc::new(Inner { source, green, errors, line_index }))
    }

    /// Parses one operand, which becomes the only node under the root.
    pub fn new_operand(text: &str) -> Parse {
        if text.len() > MAX_TEXT_LEN {
            return Parse::too_large();
        }
        let mut builder = Builder::new(text, text.len());
        ptxkit_parser::parse_operand(text, &mut builder);
        let green = green::new_node(SOURCE_FILE, builder.stack.drain());
        Parse::from_parts(Source::from(text), (green, builder.errors))
    }

    /// What stands for a text that is too long to parse, without a copy of it.
    pub fn too_large() -> Parse {
        let green = green::new_node(SOURCE_FILE, std::iter::empty());
        Parse::from_parts(Source::from(""), (green, vec![Diagnostic::too_large()]))
    }

    fn from_parts(source: Source, (green, errors): (GreenNode, Vec<Diagnostic>)) -> Parse {
        if source.text().len() > MAX_TEXT_LEN {
            return Parse::too_large();
        }
        Parse(Arc::new(Inner { source, green, errors, line_index: OnceLock::new() }))
    }

    /// The text and its encoding.
    pub fn source(&self) -> &Source {
        &self.0.source
    }

    /// The text, to which all offsets refer.
    pub fn text(&self) -> &str {
        self.0.source.text()
    }

    /// The untyped root, a `SOURCE_FILE`.
    pub fn syntax(&self) -> SyntaxNode {
        SyntaxNode::new_root(self.0.green.clone())
    }

    /// The root, for hot passes.
    pub fn green(&self) -> green::Node<'_> {
        green::Node::new(&self.0.green, 0.into())
    }

    /// The syntax errors, in order.
    pub fn errors(&self) -> &[Diagnostic] {
        &self.0.errors
    }

    /// What [`crate::items`] gives for the same text, without parsing again.
    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        let mut errors = self.errors();
        let flattened = self.0.green.children().flat_map(|child| {
            let module = child.into_node().filter(|node| node.kind().0 == MODULE as u16);
            let inner = module.into_iter().flat_map(|module| module.children());
            inner.chain(module.is_none().then_some(child))
        });
        let mut end = TextSize::new(0);
        flattened.map(move |element| {
            let element: Owned = element.to_owned();
            let start = end;
            end += element.text_len();
            let is_own = |error: &&Diagnostic| error.range.end() <= end;
            let count = element.as_node().map_or(0, |_| errors.iter().take_while(is_own).count());
            let own = errors.split_off(..count).unwrap_or_default();
            Item { element, start, errors: own.to_vec() }
        })
    }

    /// The token that holds the byte at `offset`.
    pub fn token_at(&self, offset: TextSize) -> Option<SyntaxToken> {
        crate::tree::token_at(&self.syntax(), offset)
    }

    /// Converts between offsets and lines. Built on first use.
    pub fn line_index(&self) -> &LineIndex {
        self.0.line_index.get_or_init(|| LineIndex::new(self.text()))
    }

    /// The line and column of `offset`, in characters.
    pub fn line_col(&self, offset: TextSize) -> LineCol {
        self.line_index().line_col(offset, Unit::Char)
    }
}

impl fmt::Debug for Parse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = TextRange::up_to(self.0.green.text_len());
        f.debug_struct("Parse").field("range", &range).field("errors", &self.errors()).finish()
    }
}

/// Groups items into modules, which a second header or the wrapping of a file separates.
fn assemble(text: &str, items: impl Iterator<Item = Item>) -> (GreenNode, Vec<Diagnostic>) {
    fn close_module(run: &mut Vec<Owned>, file: &mut Vec<Owned>) {
        if run.iter().any(|element| element.as_node().is_some()) {
            file.push(NodeOrToken::Node(green::new_node(MODULE, run.drain(..))));
        }
        file.append(run);
    }

    let (mut file, mut run, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let mut headers = Headers::default();
    for item in items {
        if headers.begins_module(text, &item) {
            let comments = run.split_off(end_of_last_line(&run));
            close_module(&mut run, &mut file);
            run = comments;
        }
        let is_wrapping = item.kind().is_wrapping();
        errors.extend(item.errors);
        if is_wrapping {
            close_module(&mut run, &mut file);
            file.push(item.element);
        } else {
            run.push(item.element);
        }
    }
    close_module(&mut run, &mut file);
    (green::new_node(SOURCE_FILE, file.into_iter()), errors)
}

/// How many of a module's elements reach to the end of its last statement's line.
fn end_of_last_line(elements: &[Owned]) -> usize {
    let last = elements.iter().rposition(|element| element.as_node().is_some()).unwrap_or(0);
    let ends_line = |element: &Owned| {
        green::kind_of(element) == WHITESPACE
            && element.as_token().is_some_and(|space| space.text().contains('\n'))
    };
    elements[last..].iter().position(ends_line).map_or(elements.len(), |index| last + index + 1)
}
