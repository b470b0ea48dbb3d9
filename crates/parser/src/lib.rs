//! Turns PTX text into a stream of events: tokens, nodes and errors.
//!
//! This crate knows no tree and no instruction. It is an implementation detail of
//! [`ptxkit`](https://docs.rs/ptxkit), which is the crate to depend on.

mod error;
mod event;
mod grammar;
mod kind;
mod lexer;
mod parser;
mod wording;

mod generated {
    pub(crate) mod kinds;
}

use text_size::TextSize;

pub use crate::error::{ErrorKind, SyntaxError};
pub use crate::event::{Event, Sink};
pub use crate::generated::kinds::SyntaxKind;
pub use crate::lexer::{Lexer, Token, fuses_with_at};
use crate::parser::Parser;
pub use crate::wording::{Quoted, count};

/// The longest text that can be parsed, in bytes: offsets are 32 bits wide.
pub const MAX_TEXT_LEN: usize = u32::MAX as usize;

/// How deep blocks may nest, and how deep an expression may be.
pub const MAX_DEPTH: u32 = 256;

/// Parses a file one top-level statement at a time.
///
/// Nothing carries over from one statement to the next, so parsing may begin at the end of any
/// top-level statement with the same result. Threads and incremental reparsing rest on this.
pub struct TopLevel<'t> {
    lexer: Lexer<'t>,
}

impl<'t> TopLevel<'t> {
    /// Begins at `offset`, a character boundary. `text` is at most [`MAX_TEXT_LEN`] long.
    pub fn new(text: &'t str, offset: TextSize) -> Self {
        let mut lexer = Lexer::new(text);
        lexer.skip_to(offset);
        TopLevel { lexer }
    }

    /// Where the next statement's leading trivia begins.
    pub fn offset(&self) -> TextSize {
        self.lexer.offset()
    }

    /// Reports the next statement and the trivia before it. Returns false at the end of the text.
    pub fn step(&mut self, sink: &mut dyn Sink) -> bool {
        let mut parser = Parser::new(self.lexer.clone(), sink);
        let more = grammar::top_level_step(&mut parser);
        self.lexer.skip_to(parser.finish());
        more
    }
}

/// Parses `text` as one operand, and reports it with the trivia round it.
pub fn parse_operand(text: &str, sink: &mut dyn Sink) {
    let mut parser = Parser::new(Lexer::new(text), sink);
    grammar::lone_operand(&mut parser);
    parser.finish();
}
