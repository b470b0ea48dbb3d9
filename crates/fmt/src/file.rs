//! Formats a whole text as a stream of chunks, which can be printed at the same time.
//!
//! A chunk is a run of top-level items that ends with a statement, or with a part of a section. A
//! line is ended only when the next begins, so all that a chunk needs from the text before it is a
//! [`Context`]. Threads guess that context, and a chunk for which the guess was wrong is printed again.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Batches, Diagnostic, Item, Lexer, TextRange, Threads};

use crate::printer::Printer;
use crate::trivia::Trivia;
use crate::{Error, LineEnding, Options};

const BATCH_LEN_A_THREAD: usize = 1 << 20;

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
    // Returns the context of the next chunk, or `None` once there is no more to print.
    let mut accept = |chunk: Chunk| {
        errors.extend(chunk.errors);
        let (text, context) = chunk.printed?;
        take(&text).then_some(context)
    };
    let mut context = Some(Context::FILE_START);
    let mut batches = Batches::new(text, threads);
    // The first chunk goes alone: it mostly shows whether a file is formatted.
    let (mut len, mut guess) = (1, context);
    while let Some(batch) = batches.next(len, |piece| (piece.span, file.chunk(&piece.items, guess)))
    {
        for (span, mut chunk) in batch {
            if context.is_none() {
                chunk.printed = None;
            } else if context != guess {
                chunk = file.chunk(&batches.parse(span).items, context);
            }
            context = accept(chunk);
        }
        len = BATCH_LEN_A_THREAD * threads.count();
        guess = context.map(|last| Context { is_fenced: last.is_fenced, ..Context::default() });
    }
    if errors.is_empty() { Ok(()) } else { Err(Error(errors)) }
}

/// What the text before a chunk means for it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Context {
    is_at_file_start: bool,
    follows_banner: bool,
    is_fenced: bool,
}

impl Context {
    const FILE_START: Context =
        Context { is_at_file_start: true, follows_banner: false, is_fenced: false };
}

struct Chunk {
    errors: Vec<Diagnostic>,
    /// The formatted text, and the context after it.
    printed: Option<(String, Context)>,
}

struct File<'a> {
    text: &'a str,
    options: &'a Options,
    line_end: &'static str,
}

impl File<'_> {
    /// Without a context, it only collects the errors.
    fn chunk(&self, items: &[Item], context: Option<Context>) -> Chunk {
        let range = items.iter().map(Item::range).reduce(TextRange::cover).unwrap_or_default();
        let errors: Vec<_> = items.iter().flat_map(Item::errors).cloned().collect();
        let printed =
            context.filter(|_| errors.is_empty()).map(|context| self.print(items, range, context));
        Chunk { errors, printed }
    }

    fn print(&self, items: &[Item], range: TextRange, context: Context) -> (String, Context) {
        let mut printer = Printer::new(self.options, self.line_end, range.len().into());
        printer.is_fenced = context.is_fenced;
        printer.is_at_file_start = context.is_at_file_start;
        let mut follows_banner = context.follows_banner;
        let mut trivia = Trivia::default();
        for item in items {
            if item.kind().is_trivia() {
                trivia.push(item.kind(), &self.text[item.range()]);
                continue;
            }
            printer.top_level(follows_banner, &mut trivia, Some(item.element()));
            follows_banner = item.kind() == BANNER;
            trivia.clear();
        }
        let is_padded = items.last().is_some_and(|item| item.kind() == TRAILING_NUL);
        if usize::from(range.end()) == self.text.len() && !is_padded {
            printer.top_level(follows_banner, &mut trivia, None);
        }
        let Printer { out, is_at_file_start, is_fenced, .. } = printer;
        (out, Context { is_at_file_start, follows_banner, is_fenced })
    }
}

/// The file's own line end is the first that the printer would have written, so that a second run
/// finds the same one.
fn line_end(text: &str, choice: LineEnding) -> &'static str {
    let first_is_crlf = || {
        let mut gaps = Lexer::new(text).filter(|token| token.kind == WHITESPACE);
        gaps.find_map(|gap| {
            let (line, _) = text[gap.range].split_once('\n')?;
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
