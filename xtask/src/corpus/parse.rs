//! Every file comes back byte for byte, and every sound one parses.

use anyhow::{Result, bail, ensure};
use ptxkit::syntax::SyntaxKind;

use super::Corpus;

pub(super) fn round_trip(corpus: &Corpus) -> Result<()> {
    corpus.hold(
        "the tree holds every byte, on one thread and on all",
        |_| true,
        |file| {
            let parse = ptxkit::parse_bytes(&file.bytes[..])?;
            let written = parse.source().with_text(parse.tree().to_string());
            ensure!(written.to_bytes()? == &file.bytes[..], "the bytes differ");
            let parallel = ptxkit::parse_parallel(parse.text());
            ensure!(
                parallel.syntax().green() == parse.syntax().green(),
                "the parallel tree differs"
            );
            ensure!(parallel.errors() == parse.errors(), "the parallel errors differ");
            Ok(())
        },
    )
}

pub(super) fn no_syntax_errors(corpus: &Corpus) -> Result<()> {
    corpus.hold(
        "sound PTX has no syntax error",
        |file| file.verdict.is_sound(),
        |file| {
            let parse = ptxkit::parse_bytes(&file.bytes[..])?;
            if let Some(error) = parse.errors().first() {
                bail!("{}: {error}", parse.line_col(error.range.start()));
            }
            let has_error_node =
                parse.syntax().descendants().any(|it| it.kind() == SyntaxKind::ERROR);
            ensure!(!has_error_node, "there is an ERROR node");
            Ok(())
        },
    )
}
