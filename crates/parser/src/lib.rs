//! Turns PTX text into a stream of events: tokens, nodes and errors.
//!
//! This crate knows no tree and no instruction. It is an implementation detail of
//! [`ptxkit`](https://docs.rs/ptxkit), which is the crate to depend on.

mod error;
mod event;
mod grammar;
mod hints;
mod kind;
mod lexer;
mod parser;
mod wording;

mod generated {
    pub(crate) mod kinds;
}

use text_size::TextSize;

pub use crate::error::{ErrorKind, Replacement, SyntaxError};
pub use crate::event::{Event, Shortcuts, Sink};
pub use crate::generated::kinds::SyntaxKind;
use crate::grammar::Step;
pub use crate::lexer::{Lexer, Token, fuses_with_at};
use crate::parser::Parser;
pub use crate::wording::{Quoted, count};

/// The longest text that can be parsed, in bytes: offsets are 32 bits wide.
pub const MAX_TEXT_LEN: usize = u32::MAX as usize;

/// How deep blocks may nest, and how deep an expression may be.
pub const MAX_DEPTH: u32 = 256;

/// A point between two top-level statements, or between two lines of a section.
///
/// Nothing else carries over from the text before it, so parsing may begin at any such point with
/// the same result. Threads and incremental reparsing rest on this.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Boundary {
    /// The end of the last token before it.
    pub offset: TextSize,
    /// Whether the next line goes on with a section.
    pub is_in_section: bool,
}

impl From<TextSize> for Boundary {
    fn from(offset: TextSize) -> Boundary {
        Boundary { offset, is_in_section: false }
    }
}

/// Parses a file one top-level statement at a time.
pub struct TopLevel<'t> {
    lexer: Lexer<'t>,
    boundary: Boundary,
}

impl<'t> TopLevel<'t> {
    /// Begins at the start of `text`, which is at most [`MAX_TEXT_LEN`] long.
    pub fn new(text: &'t str) -> Self {
        TopLevel { lexer: Lexer::new(text), boundary: Boundary::default() }
    }

    /// Where the next step begins.
    pub fn boundary(&self) -> Boundary {
        self.boundary
    }

    /// Goes to `boundary`, whose offset is that of a character.
    pub fn seek(&mut self, boundary: Boundary) {
        self.boundary = boundary;
    }

    /// Reports the next statement and the trivia before it. Returns false at the end of the text.
    ///
    /// A section that reaches `cut` ends there or soon after. The next step reports its further
    /// lines as a `SECTION` of their own, which has no heading.
    pub fn step(&mut self, sink: &mut dyn Sink, cut: Option<TextSize>) -> bool {
        self.lexer.skip_to(self.boundary.offset);
        let mut parser = Parser::new(self.lexer.clone(), sink);
        let step = grammar::top_level_step(&mut parser, self.boundary.is_in_section, cut);
        self.boundary = Boundary { offset: parser.finish(), is_in_section: step == Step::Cut };
        step != Step::EndOfText
    }
}

/// Parses `text` as one operand, and reports it with the trivia round it.
pub fn parse_operand(text: &str, sink: &mut dyn Sink) {
    let mut parser = Parser::new(Lexer::new(text), sink);
    grammar::lone_operand(&mut parser);
    parser.finish();
}
