//! Formatting changes only whitespace, and a second run changes nothing.

use anyhow::{Result, ensure};
use ptxkit::fmt::{self, IndentStyle, LineEnding, Options};
use ptxkit::syntax::SyntaxKind;
use ptxkit::{Parse, TextRange, TextSize};

use super::{Corpus, File};

pub(super) fn promises(corpus: &Corpus) -> Result<()> {
    let is_sound = |file: &File| file.verdict.is_sound();
    let claim = "formatting keeps tokens, comments, encoding and wrapping, and is stable";
    corpus.hold(claim, is_sound, |file| check(file, &Options::default()))?;
    let mut narrow = Options::default();
    (narrow.line_width, narrow.operand_column) = (40, 16);
    (narrow.indent_style, narrow.line_ending) = (IndentStyle::Tab, LineEnding::Crlf);
    narrow.align_comments = true;
    let is_small = |file: &File| is_sound(file) && file.bytes.len() < 200_000;
    corpus.hold(
        "the same under 200 kB with 40 columns, tabs, CRLF and aligned comments",
        is_small,
        |file| check(file, &narrow),
    )
}

fn check(file: &File, options: &Options) -> Result<()> {
    let before = ptxkit::parse_bytes(&file.bytes[..])?;
    let text = before.text();
    let formatted = fmt::format(text, options)?;
    let after = ptxkit::parse_bytes(before.source().encoding().encode(&formatted)?)?;
    ensure!(after.source().encoding() == before.source().encoding(), "the encoding differs");
    ensure!(tokens(&after).eq(tokens(&before)), "the tokens differ");
    ensure!(fmt::is_formatted(after.text(), options)?, "a second run changes it");
    ensure!(fmt::format_parallel(text, options)? == formatted, "the parallel result differs");
    let edits = fmt::format_range(text, TextRange::up_to(TextSize::of(text)), options)?;
    ensure!(edits.apply(text) == formatted, "the edits give another result");
    Ok(())
}

/// Every token but whitespace, wrapping included, with the kind of node that holds it.
fn tokens(parse: &Parse) -> impl Iterator<Item = (SyntaxKind, Option<SyntaxKind>, &str)> {
    let tokens = parse.syntax().descendants_with_tokens().filter_map(|it| it.into_token());
    tokens.filter(|token| token.kind() != SyntaxKind::WHITESPACE).map(|token| {
        let parent = token.parent().map(|node| node.kind());
        (token.kind(), parent, &parse.text()[token.text_range()])
    })
}
