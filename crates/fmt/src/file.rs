//! Formats a whole text as a stream of chunks, which can be printed at the same time.
//!
//! A chunk is a run of top-level items that ends with a statement. A line is ended only when the
//! next begins, so all that a chunk needs from the text before it is a [`Context`].

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Item, Lexer, NodeOrToken, TextRange, batches, items};
use rayon::prelude::*;

use crate::printer::Printer;
use crate::trivia::{Trivia, fence};
use crate::{Error, LineEnding, Options};

const CHUNK_LEN: u32 = 32 << 10;

#[derive(Clone, Copy)]
pub(crate) enum Threads {
    One,
    All,
}

/// Gives `take` the formatted text piece by piece, until it returns false.
///
/// The text is parsed to its end in any case, and after an error the pieces mean nothing.
pub(crate) fn format(
    threads: Threads,
    text: &str,
    options: &Options,
    mut take: impl FnMut(&str) -> bool,
) -> Result<(), Error> {
    let file = File { text, options, line_end: line_end(text, options.line_ending) };
    let mut errors = Vec::new();
    let mut context = Context::default();
    let mut is_wanted = true;
    let mut format_batch = |batch: Vec<Vec<Item>>| {
        errors.extend(batch.iter().flatten().flat_map(Item::errors).cloned());
        is_wanted &= errors.is_empty();
        let chunks = batch.into_iter().map(|chunk| (context.advance(text, &chunk), chunk));
        // Even an unwanted chunk goes to a thread, because freeing its tree takes time.
        let print = |(context, chunk): (_, Vec<_>)| is_wanted.then(|| file.print(context, &chunk));
        let pieces: Vec<_> = match threads {
            Threads::One => chunks.map(print).collect(),
            Threads::All => {
                Vec::from_iter(chunks).into_par_iter().with_max_len(1).map(print).collect()
            }
        };
        is_wanted = is_wanted && pieces.iter().flatten().all(|piece| take(piece));
    };
    match threads {
        Threads::One => chunks(items(text)).for_each(|chunk| format_batch(vec![chunk])),
        Threads::All => batches(text).for_each(|batch| format_batch(chunks(batch).collect())),
    }
    if errors.is_empty() { Ok(()) } else { Err(Error(errors)) }
}

fn chunks(items: impl IntoIterator<Item = Item>) -> impl Iterator<Item = Vec<Item>> {
    let mut items = items.into_iter();
    std::iter::from_fn(move || {
        let (mut chunk, mut len) = (Vec::new(), 0);
        for item in items.by_ref() {
            len += u32::from(item.range().len());
            let is_last = len >= CHUNK_LEN && !item.kind().is_trivia();
            chunk.push(item);
            if is_last {
                break;
            }
        }
        Some(chunk).filter(|chunk| !chunk.is_empty())
    })
}

/// What the text before a chunk means for it.
#[derive(Clone, Copy, Default)]
struct Context {
    previous: Option<SyntaxKind>,
    is_fenced: bool,
}

impl Context {
    /// Moves past `chunk`, and returns the context before it.
    fn advance(&mut self, text: &str, chunk: &[Item]) -> Context {
        let before = *self;
        let (Some(first), Some(last)) = (chunk.first(), chunk.last()) else { return before };
        self.previous = Some(last.kind());
        if text[first.range().cover(last.range())].contains("fmt:") {
            let mut visit = |token: ptxkit_syntax::green::Token<'_>| {
                self.is_fenced = fence(token.kind(), token.text()).unwrap_or(self.is_fenced);
            };
            for item in chunk {
                match item.green() {
                    NodeOrToken::Node(node) => node.for_each_token(&mut visit),
                    NodeOrToken::Token(token) => visit(token),
                }
            }
        }
        before
    }
}

struct File<'a> {
    text: &'a str,
    options: &'a Options,
    line_end: &'static str,
}

impl File<'_> {
    fn print(&self, context: Context, chunk: &[Item]) -> String {
        let range = chunk.iter().map(Item::range).reduce(TextRange::cover).unwrap_or_default();
        let mut printer = Printer::new(self.options, self.line_end, range.len().into());
        printer.is_fenced = context.is_fenced;
        printer.is_at_file_start = matches!(context.previous, None | Some(BOM));
        let mut previous = context.previous;
        let mut trivia = Trivia::default();
        for item in chunk {
            if item.kind().is_trivia() {
                trivia.push(item.kind(), &self.text[item.range()]);
                continue;
            }
            printer.top_level(previous, &mut trivia, Some(item.green()));
            previous = Some(item.kind());
            trivia.clear();
        }
        if usize::from(range.end()) == self.text.len() && previous != Some(TRAILING_NUL) {
            printer.top_level(previous, &mut trivia, None);
        }
        printer.out
    }
}

/// The file's own line end is the first that the printer would have written, so that a second run
/// finds the same one.
fn line_end(text: &str, choice: LineEnding) -> &'static str {
    let first_is_crlf = || {
        let mut gaps = Lexer::new(text).filter(|token| token.kind == WHITESPACE);
        gaps.find_map(|gap| {
            let line = text[gap.range].split_once('\n')?.0;
            let is_forced = text[..gap.range.start().into()].ends_with('\r');
            (!is_forced).then(|| line.ends_with('\r'))
        })
    };
    let is_crlf = match choice {
        LineEnding::Auto => {
            let can_be_lexed = text.len() <= ptxkit_syntax::MAX_TEXT_LEN;
            can_be_lexed && text.contains('\n') && first_is_crlf() == Some(true)
        }
        choice => choice == LineEnding::Crlf,
    };
    if is_crlf { "\r\n" } else { "\n" }
}
