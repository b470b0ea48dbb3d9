//! The lossless syntax tree, and what goes with it: decoding, positions, diagnostics and edits.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

#[cfg(feature = "parallel")]
mod batches;
mod builder;
mod cache;
mod diagnostic;
mod dump;
mod edit;
pub mod green;
mod items;
mod line_index;
mod lookalikes;
mod modules;
mod offset_map;
mod parse;
mod printable;
mod reparse;
mod source;
mod stack;
#[cfg(feature = "parallel")]
mod threads;
mod tree;

pub use ptxkit_parser::{
    Lexer, MAX_DEPTH, MAX_TEXT_LEN, Quoted, Shortcuts, SyntaxKind, Token, count, fuses_with_at,
};
pub use rowan::{Direction, NodeOrToken, WalkEvent};
pub use text_size::{TextRange, TextSize};

#[cfg(feature = "parallel")]
pub use crate::batches::{Batches, PerThread, Piece, Span};
pub use crate::diagnostic::{Diagnostic, Fix, Related, Severity, SourceLine, codes};
pub use crate::dump::dump;
pub use crate::edit::{Overlap, TextEdit, TextEdits};
pub use crate::items::{Item, Items, items};
pub use crate::line_index::{LineCol, LineIndex, Unit};
pub use crate::modules::Headers;
pub use crate::offset_map::{OffsetMap, Shift};
pub use crate::parse::Parse;
pub use crate::printable::{is_unprintable, printable};
pub use crate::source::{DecodeError, EncodeError, Encoding, Source, check_len};
#[cfg(feature = "parallel")]
pub use crate::threads::Threads;
pub use crate::tree::{Ptx, SyntaxElement, SyntaxNode, SyntaxToken};
