//! Tells the errors that a job brought in from those that its input had.

use ptxkit_ast::Parse;
use ptxkit_sema::{CheckOptions, check, check_edited, check_text, codes};
use ptxkit_syntax::{Diagnostic, LineIndex, Quoted, TextEdits, TextRange, Threads, Unit, count};
use rustc_hash::FxHashMap;

use crate::Refusal;
use crate::refusal::require_syntax;

/// Applies `edits` and gives the new text, unless it has an error that `input` does not have.
///
/// Jobs leave this step to their caller, who may want the result all the same. The reason of the
/// refusal is [`Refusal::NEW_ERROR`], and its places are those of `input` that would go wrong.
pub fn verify(input: &Parse, edits: &TextEdits) -> Result<String, Refusal> {
    require_syntax(&[input])?;
    let result = edits.apply(input.text());
    if edits.is_empty() {
        return Ok(result);
    }
    let after = errors(check_edited(input, edits, &result, &options(&result)));
    if after.is_empty() {
        return Ok(result);
    }
    let new = new_errors(&errors_of_input(input), edits, after);
    if new.is_empty() {
        return Ok(result);
    }
    let lines = LineIndex::new(&result);
    Err(new.iter().fold(refusal(new.len()), |refusal, (origin, error)| {
        refusal.at(*origin, describe(error, &result, &lines))
    }))
}

/// As [`verify`], for a text that was made from several inputs and so has no place in any.
pub fn verify_text(inputs: &[&Parse], result: &str) -> Result<(), Refusal> {
    require_syntax(inputs)?;
    let mut new = errors(check_text(result, &options(result)));
    if !new.is_empty() {
        let mut allowed: FxHashMap<&str, usize> = FxHashMap::default();
        for error in inputs.iter().flat_map(|input| errors_of_input(input)) {
            *allowed.entry(error.code).or_default() += 1;
        }
        new.retain(|error| {
            let left = allowed.entry(error.code).or_default();
            left.checked_sub(1).map(|fewer| *left = fewer).is_none()
        });
    }
    let Some(first) = new.first() else { return Ok(()) };
    let mut refusal = refusal(new.len());
    refusal.message += &format!(": {}", describe(first, result, &LineIndex::new(result)));
    Err(refusal)
}

fn errors(findings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    findings.into_iter().filter(Diagnostic::is_error).collect()
}

fn errors_of_input(input: &Parse) -> Vec<Diagnostic> {
    errors(check(input, &options(input.text())))
}

fn options(text: &str) -> CheckOptions {
    let mut options = CheckOptions::default();
    options.parallel = Threads::for_len(text.len()) == Threads::Pool;
    options
}

fn refusal(errors: usize) -> Refusal {
    let message = format!("the result would have {}", count(errors, "new error"));
    Refusal::new(Refusal::NEW_ERROR, message)
}

fn describe(error: &Diagnostic, result: &str, lines: &LineIndex) -> String {
    // A module may be one long line.
    const MAX_LINE: u32 = 200;
    let line = lines.line_range(lines.line_col(error.range.start(), Unit::Byte).line);
    let shown = line.filter(|line| line.len() <= MAX_LINE.into()).unwrap_or(error.range);
    let words: Vec<&str> = result[shown].split_whitespace().take(MAX_LINE as usize).collect();
    format!("in {}: {}", Quoted(&words.join(" ")), error.message)
}

/// Those of `after` for which `before` has no error of the same sort at the same place, each with
/// the range of the old text that it comes from.
pub(crate) fn new_errors(
    before: &[Diagnostic],
    edits: &TextEdits,
    after: Vec<Diagnostic>,
) -> Vec<(TextRange, Diagnostic)> {
    let mut old: FxHashMap<&str, Vec<TextRange>> = FxHashMap::default();
    for error in before {
        old.entry(error.code).or_default().push(error.range);
    }
    old.values_mut().for_each(|ranges| ranges.sort_by_key(|range| range.start()));
    let back = edits.offset_map().inverse();
    let is_old = |origin: TextRange, code: &str| {
        let ranges = old.get(code).map_or(&[][..], Vec::as_slice);
        let reached = ranges.partition_point(|range| range.start() <= origin.end());
        ranges[..reached].last().is_some_and(|range| range.end() >= origin.start())
    };
    // Deleting the first of several causes moves such an error to the next.
    let tally =
        |errors: &[Diagnostic], code| errors.iter().filter(|error| error.code == code).count();
    let can_move = |code: &&str| {
        codes::lookup(code).is_some_and(|code| code.topic == codes::Topic::CodeGeneration)
    };
    let has_not_grown = |&code: &&'static str| tally(&after, code) <= tally(before, code);
    let movable: Vec<_> =
        codes::ALL.iter().copied().filter(can_move).filter(has_not_grown).collect();
    let after = after.into_iter().filter(|error| !movable.contains(&error.code));
    let placed = after.map(|error| (back.range(error.range), error));
    placed.filter(|(origin, error)| !is_old(*origin, error.code)).collect()
}
