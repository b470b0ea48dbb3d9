//! Shows what a job made of an input, for the goldens of every job.

use ptxkit_ast::Parse;
use ptxkit_refactor::{Change, Refusal, verify};

pub(crate) const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";

/// A module that needs nothing special of its header.
pub(crate) fn module(body: &str) -> Parse {
    ptxkit_ast::parse(&format!("{HEADER}{}", body.strip_prefix('\n').unwrap_or(body)))
}

/// The verified result without the usual header, then the notes and the summary; or the refusal.
pub(crate) fn show(inputs: &[&Parse], result: Result<Change, Refusal>) -> String {
    match result.and_then(|change| Ok((verify(inputs[0], &change.edits)?, change))) {
        Ok((text, change)) => {
            let remarks = change.notes.iter().chain([&change.summary]);
            let remarks: String = remarks.map(|it| format!("--- {it}\n")).collect();
            format!("{}\n{remarks}", text.strip_prefix(HEADER).unwrap_or(&text).trim_end())
        }
        Err(refusal) => {
            let places = refusal.places.iter().map(|place| {
                let input = inputs[place.input];
                let line = input.line_col(place.range.start()).line;
                format!(
                    "  {}:{line} `{}`: {}\n",
                    place.input,
                    &input.text()[place.range],
                    place.message
                )
            });
            format!("{}: {refusal}\n{}", refusal.reason, places.collect::<String>())
        }
    }
}

/// The notes in what [`show`] gave for a job that did not refuse.
pub(crate) fn notes(shown: &str) -> String {
    let remarks: Vec<&str> =
        shown.split_inclusive('\n').filter(|l| l.starts_with("--- ")).collect();
    let (_summary, notes) = remarks.split_last().unwrap_or_else(|| panic!("{shown}"));
    notes.concat()
}
