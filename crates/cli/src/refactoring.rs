//! What the refactoring commands share: where a result goes, and how they refuse.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ptxkit::inline::{Host, HostFile};
use ptxkit::refactor::{self, Change};
use ptxkit::{Diagnostic, Parse, Refusal, Source};
use ptxkit_syntax::{Lexer, SyntaxKind};

use crate::input::Input;
use crate::report::{self, Format};
use crate::{Status, terminal, unified_diff, write};

/// Where a command's result goes. Without a flag it is printed.
#[derive(clap::Args)]
#[command(next_help_heading = "Output options")]
pub(crate) struct Output {
    /// Write the result to this file
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["in_place", "diff"])]
    output: Option<PathBuf>,
    /// Write the result over the input
    #[arg(short, long, conflicts_with = "diff")]
    in_place: bool,
    /// Print what would change, and write nothing
    #[arg(long)]
    diff: bool,
    /// Give the result even if it has an error that the input does not have
    #[arg(long)]
    pub(crate) force: bool,
}

impl Output {
    /// Runs `job` on a file, verifies the result, and delivers it.
    pub(crate) fn run(
        &self,
        input: &Input,
        job: impl FnOnce(&Parse) -> Result<Change, Refusal>,
    ) -> Result<Status> {
        self.run_on_several(std::slice::from_ref(input), |parses| job(parses[0]))
    }

    /// As [`Output::run`], for a job that edits the first of one or more files.
    pub(crate) fn run_on_several(
        &self,
        inputs: &[Input],
        job: impl FnOnce(&[&Parse]) -> Result<Change, Refusal>,
    ) -> Result<Status> {
        let input = inputs.first().context("name a file")?;
        if self.in_place && input.path().is_none() {
            bail!("`--in-place` needs a file, not standard input");
        }
        let parses = inputs.iter().map(Input::parse).collect::<Result<Vec<&Parse>>>()?;
        let parse = parses[0];
        let verified = job(&parses).and_then(|change| {
            let text = match self.force {
                true => change.edits.apply(parse.text()),
                false if parses.len() == 1 => refactor::verify(parse, &change.edits)?,
                false => {
                    let text = change.edits.apply(parse.text());
                    refactor::verify_text(&parses, &text).map(|()| text)?
                }
            };
            Ok((change, text))
        });
        match verified {
            Ok((mut change, text)) => {
                change.notes.extend(several_modules_note(parse, &text));
                self.finish(input, parse.source(), &change, text)
            }
            Err(refusal) => Ok(refuse(&refusal, inputs, parses.iter().map(|it| it.source()))),
        }
    }

    /// As [`Output::run`], for the inline PTX of a file.
    pub(crate) fn run_on_host(
        &self,
        input: &Input,
        host: Host,
        job: impl FnOnce(&HostFile) -> Result<Change, Refusal>,
    ) -> Result<Status> {
        let source = input.read_for_check()?;
        let file = HostFile::new(source.text(), host);
        let verified = job(&file).and_then(|change| match self.force {
            true => Ok((change.edits.apply(source.text()), change)),
            false => Ok((file.verify(&change.edits)?, change)),
        });
        match verified {
            Ok((text, change)) => self.finish(input, &source, &change, text),
            Err(refusal) => Ok(refuse(&refusal, std::slice::from_ref(input), [&source])),
        }
    }

    /// `text` is what `change` makes of `source`.
    fn finish(
        &self,
        input: &Input,
        source: &Source,
        change: &Change,
        text: String,
    ) -> Result<Status> {
        if self.diff {
            unified_diff::print_edits(input, source, &change.edits, &text)?;
        } else {
            let path = if self.in_place { input.path() } else { self.output.as_deref() };
            deliver(&source.with_text(text), path)?;
        }
        for note in &change.notes {
            terminal::message(format_args!("note: {note}"));
        }
        terminal::message(format_args!("{}: {}", input.name(), change.summary));
        Ok(Status::Fine)
    }
}

/// A job treats each module of a listing, but ptxas refuses the listing as a whole.
fn several_modules_note(input: &Parse, result: &str) -> Option<String> {
    input.tree().modules().nth(1)?;
    // Counting tokens spares a parse of the result.
    let modules = Lexer::new(result).filter(|token| token.kind == SyntaxKind::VERSION_KW).count();
    (modules > 1).then(|| {
        format!(
            "the result holds {modules} modules, and ptxas takes one at a time; \
             `ptxkit split` parts them, and `ptxkit merge` joins them"
        )
    })
}

/// Writes `result` to a file, or prints it if there is no path or the path is `-`.
pub(crate) fn deliver(result: &Source, path: Option<&Path>) -> Result<()> {
    let bytes = result.to_bytes().context("cannot write the result")?;
    match path.filter(|path| path.as_os_str() != "-") {
        Some(path) => write::file(path, &bytes),
        None => terminal::print(bytes),
    }
}

/// Shows the places that a refusal points to in the job's inputs, then its cause.
pub(crate) fn refuse<'a>(
    refusal: &Refusal,
    inputs: &[Input],
    sources: impl IntoIterator<Item = &'a Source> + Clone,
) -> Status {
    const MAX_IN_FULL: usize = 3;
    const MAX_LISTED: usize = 50;
    let format = if refusal.places.len() > MAX_IN_FULL { Format::Concise } else { Format::Full };
    let listed = &refusal.places[..refusal.places.len().min(MAX_LISTED)];
    for group in listed.chunk_by(|a, b| a.input == b.input) {
        let Some((input, source)) = inputs.iter().zip(sources.clone()).nth(group[0].input) else {
            continue;
        };
        let places = group
            .iter()
            .map(|place| Diagnostic::error(refusal.reason, place.range, &place.message));
        let places: Vec<Diagnostic> = places.collect();
        terminal::message(report::render(input, source, &places, format, true).trim_end());
    }
    if refusal.places.len() > listed.len() {
        terminal::message(format_args!("and {} more", refusal.places.len() - listed.len()));
    }
    let advice = match refusal.reason {
        Refusal::NEW_ERROR => "; `--force` gives it all the same",
        _ => "",
    };
    terminal::error(&anyhow::anyhow!("{refusal}{advice}"));
    Status::Failed
}
