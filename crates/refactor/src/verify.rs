//! Tells the errors that a job brought in from those that its input had.

use std::collections::BTreeMap;

use ptxkit_ast::Parse;
use ptxkit_sema::{CheckOptions, check, check_edited, check_text, codes};
use ptxkit_syntax::{
    Diagnostic, LineIndex, Quoted, TextEdits, TextRange, TextSize, Threads, Unit, count,
};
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
    Err(new.iter().fold(new_error_refusal(new.len()), |refusal, (origin, error)| {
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
    let mut refusal = new_error_refusal(new.len());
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

/// The refusal of a result with so many new errors, without their places.
pub fn new_error_refusal(errors: usize) -> Refusal {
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

/// Those of `after` that no error of `before` accounts for, each with the range of the old text that
/// it comes from.
///
/// An old error accounts for all its copies at its place. Failing those, it accounts for one with
/// its message elsewhere, or else for one with its code at its place.
pub fn new_errors(
    before: &[Diagnostic],
    edits: &TextEdits,
    after: Vec<Diagnostic>,
) -> Vec<(TextRange, Diagnostic)> {
    let back = edits.offset_map().inverse();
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
    let mut new: Vec<_> = after.map(|error| (back.range(error.range), error)).collect();

    let mut unclaimed = Places::default();
    for old in before {
        unclaimed
            .entry((old.code, old.message.clone()))
            .or_default()
            .insert(old.range.start(), old.range.end());
    }
    let all = unclaimed.clone();
    new.retain(|(origin, error)| {
        let key = (error.code, error.message.clone());
        let start = all.get(&key).and_then(|places| touching(places, *origin));
        start.inspect(|start| _ = unclaimed.entry(key).or_default().remove(start)).is_none()
    });
    new.retain(|(_, error)| {
        unclaimed
            .get_mut(&(error.code, error.message.clone()))
            .and_then(BTreeMap::pop_first)
            .is_none()
    });
    let mut by_code = FxHashMap::<&str, BTreeMap<_, _>>::default();
    unclaimed
        .into_iter()
        .for_each(|((code, _), places)| by_code.entry(code).or_default().extend(places));
    new.retain(|(origin, error)| {
        let places = by_code.entry(error.code).or_default();
        touching(places, *origin).and_then(|start| places.remove(&start)).is_none()
    });
    new
}

/// By code and message, the start and the end of each error.
type Places = FxHashMap<(&'static str, String), BTreeMap<TextSize, TextSize>>;

/// The start of the last of `places` that touches `range`.
fn touching(places: &BTreeMap<TextSize, TextSize>, range: TextRange) -> Option<TextSize> {
    let (&start, &end) = places.range(..=range.end()).next_back()?;
    (end >= range.start()).then_some(start)
}
