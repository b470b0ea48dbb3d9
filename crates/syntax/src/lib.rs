//! The lossless syntax tree, and what goes with it: decoding, positions, diagnostics and edits.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

mod builder;
mod cache;
mod diagnostic;
mod dump;
mod edit;
pub mod green;
mod items;
mod line_index;
mod modules;
mod parallel;
mod parse;
mod reparse;
mod source;
mod stack;
mod tree;

pub use ptxkit_parser::{
    Lexer, MAX_DEPTH, MAX_TEXT_LEN, Quoted, SyntaxKind, Token, count, fuses_with_at,
};
pub use rowan::{Direction, NodeOrToken, WalkEvent};
pub use text_size::{TextRange, TextSize};

pub use crate::diagnostic::{Diagnostic, Fix, Related, Severity, codes};
pub use crate::dump::dump;
pub use crate::edit::{Overlap, TextEdit, TextEdits};
pub use crate::items::{Item, Items, in_runs, items};
pub use crate::line_index::{LineCol, LineIndex, Unit};
pub use crate::modules::Headers;
pub use crate::parallel::{Batches, PerThread, Piece, Span, syntax_errors};
pub use crate::parse::Parse;
pub use crate::source::{DecodeError, EncodeError, Encoding, Source};
pub use crate::tree::{Ptx, SyntaxElement, SyntaxNode, SyntaxToken, token_at};
