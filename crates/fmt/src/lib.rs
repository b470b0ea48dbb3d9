//! The PTX formatter. It changes only whitespace, and knows no instruction.
//!
//! Layout goes by the kinds of nodes and tokens, so it walks the untyped tree.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

mod align;
mod compare;
mod error;
mod file;
mod flat;
mod options;
mod printer;
mod statements;
mod trivia;
mod wrap;

use ptxkit_syntax::{TextEdits, TextRange, Threads};

pub use crate::error::Error;
pub use crate::options::{IndentStyle, LineEnding, Options, UnknownValue};

/// Formats a file or a fragment on this thread.
///
/// Before the result is returned, its tokens and comments are compared with those of `text`.
///
/// ```
/// let formatted = ptxkit::fmt::format("add.s32 %r1,%r2,1;ret;", &Default::default())?;
/// assert_eq!(formatted, "add.s32                 %r1, %r2, 1;\nret;\n");
/// # Ok::<(), ptxkit::fmt::Error>(())
/// ```
pub fn format(text: &str, options: &Options) -> Result<String, Error> {
    format_on(Threads::One, text, options)
}

/// Gives the result of [`format()`], using the current rayon pool.
pub fn format_parallel(text: &str, options: &Options) -> Result<String, Error> {
    format_on(Threads::Pool, text, options)
}

/// Whether [`format()`] would leave `text` as it is. This is faster, and holds no copy of the text.
pub fn is_formatted(text: &str, options: &Options) -> Result<bool, Error> {
    is_formatted_on(Threads::One, text, options)
}

/// Gives the result of [`is_formatted`], using the current rayon pool.
pub fn is_formatted_parallel(text: &str, options: &Options) -> Result<bool, Error> {
    is_formatted_on(Threads::Pool, text, options)
}

/// The edits that format the lines that `range` touches. Each replaces only whitespace.
///
/// Lines that are joined with one of those count as touched. The whole of `text` must parse.
///
/// ```
/// let text = "  ret ;\n  exit ;\n";
/// let second_line = ptxkit::TextRange::empty(10.into());
/// let edits = ptxkit::fmt::format_range(text, second_line, &Default::default())?;
/// assert_eq!(edits.apply(text), "  ret ;\nexit;\n");
/// # Ok::<(), ptxkit::fmt::Error>(())
/// ```
pub fn format_range(text: &str, range: TextRange, options: &Options) -> Result<TextEdits, Error> {
    compare::edits(text, &unverified(Threads::One, text, options)?, range)
}

fn format_on(threads: Threads, text: &str, options: &Options) -> Result<String, Error> {
    let formatted = unverified(threads, text, options)?;
    if formatted != text {
        compare::for_each_gap(text, &formatted, |_| {})?;
    }
    Ok(formatted)
}

fn unverified(threads: Threads, text: &str, options: &Options) -> Result<String, Error> {
    // Growing would need the old and the new buffer at once. What stays unused is never touched.
    let mut formatted = String::new();
    _ = formatted.try_reserve(text.len() + text.len() / 2);
    let mut fits = true;
    file::format(threads, text, options, |piece| {
        formatted.push_str(piece);
        fits = formatted.len() <= ptxkit_syntax::MAX_TEXT_LEN;
        fits
    })?;
    if fits && options.align_comments {
        formatted = align::align_comments(&formatted, options);
    }
    if formatted.len() <= ptxkit_syntax::MAX_TEXT_LEN {
        Ok(formatted)
    } else {
        Err(Error::too_large())
    }
}

fn is_formatted_on(threads: Threads, text: &str, options: &Options) -> Result<bool, Error> {
    if options.align_comments {
        return Ok(unverified(threads, text, options)? == text);
    }
    let mut rest = Some(text);
    file::format(threads, text, options, |piece| {
        rest = rest.and_then(|rest| rest.strip_prefix(piece));
        rest.is_some()
    })?;
    Ok(rest == Some(""))
}
