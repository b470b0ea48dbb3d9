//! What `ptxkit info` prints for a file with inline PTX: a line or an object for each statement.

use anyhow::Result;
use ptxkit::Source;
use ptxkit::inline::{Host, HostFile, Statement};
use ptxkit::isa::Requirements;
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::view::Instruction;
use ptxkit_syntax::count;
use serde::Serialize;

use super::Description;
use crate::commands::DataFormat;
use crate::input::Input;
use crate::report::Place;
use crate::{Status, terminal};

/// These fields are stable: see `docs/cli.md`.
#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    place: Place,
    instructions: Vec<String>,
    least_version: Option<String>,
    least_target: Option<String>,
    targets: Vec<String>,
    unjudged: Option<&'static str>,
    #[serde(skip)]
    needs: String,
}

pub(super) fn describe(
    input: &Input,
    host: Host,
    format: DataFormat,
) -> Result<(Description, Status)> {
    let source = input.read_for_check()?;
    let (file, lines) = (HostFile::new(source.text(), host), LineIndex::new(source.text()));
    let errors: Vec<_> =
        file.check(&Default::default()).into_iter().filter(|it| it.is_error()).collect();
    let entries = file.statements().iter().map(|statement| {
        let first = errors.partition_point(|it| it.range.start() < statement.range().start());
        let is_faulty =
            errors.get(first).is_some_and(|it| statement.range().contains_range(it.range));
        entry(statement, is_faulty, &source, &lines)
    });
    let entries: Vec<_> = entries.collect();
    let line = |(statement, Entry { instructions, needs, .. }): (&Statement, &Entry)| {
        let place = lines.line_col(statement.range().start(), Unit::Char).to_string();
        let more = if instructions.len() > 3 { ", ..." } else { "" };
        let first = instructions[..instructions.len().min(3)].join(", ") + more;
        let separator = if first.is_empty() { "" } else { ": " };
        format!("{place:9} {}{separator}{needs}\n", terminal::printable(&first))
    };
    let description = match format {
        DataFormat::Json => Description::Json(format!(
            "{:#}\n",
            serde_json::json!({ "path": input.name(), "statements": entries })
        )),
        DataFormat::Text => {
            let all: String = file.statements().iter().zip(&entries).map(line).collect();
            Description::Text(format!("{all}{}\n", count(entries.len(), "inline statement")))
        }
    };
    if errors.is_empty() {
        return Ok((description, Status::Fine));
    }
    terminal::message(format_args!(
        "{} has {}; run `ptxkit check`",
        input.name(),
        count(errors.len(), "error")
    ));
    Ok((description, Status::Findings))
}

/// With `#if`s inside it, a statement needs what its least demanding expansion does.
fn entry(statement: &Statement, is_faulty: bool, source: &Source, lines: &LineIndex) -> Entry {
    let each = statement.expansions().iter().map(|it| (it, it.requirements()));
    let easiest = each.max_by_key(|(_, needs)| needs.targets().count());
    let (expansion, needs) = easiest.unzip();
    let needs = needs.filter(|_| !is_faulty);
    let instructions =
        expansion.iter().flat_map(|it| it.parse().view().descendants::<Instruction>());
    let unjudged = statement.obstacle().map(|obstacle| obstacle.cause);
    Entry {
        place: Place::new(source, lines, statement.range()),
        instructions: instructions.filter_map(|it| Some(it.mnemonic()?.to_string())).collect(),
        least_version: needs
            .as_ref()
            .and_then(Requirements::least_version)
            .map(|it| it.to_string()),
        least_target: needs
            .as_ref()
            .and_then(Requirements::least_platform)
            .map(|it| it.target.to_string()),
        targets: needs.iter().flat_map(Requirements::targets).map(|it| it.to_string()).collect(),
        unjudged,
        needs: match (needs, unjudged) {
            (Some(needs), _) => format!("needs {needs}"),
            (_, Some(cause)) => format!("not judged: {cause}"),
            _ => "has an error".to_owned(),
        },
    }
}
