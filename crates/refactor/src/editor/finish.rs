//! Turns what the editor has collected into text edits, and proves that they are sound.

use ptxkit_syntax::{Lexer, MAX_TEXT_LEN, Quoted, TextEdit, TextEdits, TextRange};

use super::{Editor, Rank};
use crate::shifts::{self, Shift};
use crate::verify::{new_errors, syntax_errors};
use crate::{Refusal, lines};

impl Editor {
    /// The edits, in order.
    ///
    /// It refuses if a method was given text that does not parse or a node of the wrong sort, if
    /// edits overlap, if tokens would run together, if the file's encoding cannot hold the new
    /// text, or if the result has a new syntax error. [`verify`](crate::verify) looks for other
    /// errors.
    pub fn finish(mut self) -> Result<TextEdits, Refusal> {
        if let Some(mistake) = self.mistake.take() {
            return Err(mistake);
        }
        let (parse, needs_reparse) = (self.parse.clone(), self.needs_reparse);
        let edits = self.into_edits()?;
        for edit in edits.iter().filter(|edit| !edit.text.is_ascii()) {
            parse.source().encoding().encode(&edit.text).map_err(|error| {
                Refusal::new(Refusal::ENCODING, error.to_string())
                    .at(edit.range, "it was meant to go here")
            })?;
        }
        if edits.is_empty() {
            return Ok(edits);
        }
        let result = edits.apply(parse.text());
        if result.len() > MAX_TEXT_LEN {
            return Err(Refusal::new(Refusal::TOO_LARGE, "the result would be 4 GiB or more"));
        }
        require_separate_tokens(&edits, &result)?;
        let errors = if needs_reparse { syntax_errors(&result) } else { Vec::new() };
        match new_errors(parse.errors(), &edits, errors).into_iter().next() {
            Some((origin, error)) => {
                let message = format!("the edited text would not parse: {}", error.message);
                Err(Refusal::new(Refusal::BAD_TEXT, message).at(origin, error.message))
            }
            None => Ok(edits),
        }
    }

    fn into_edits(mut self) -> Result<TextEdits, Refusal> {
        let text = self.parse.text();
        let mut items = Vec::new();
        for ((start, end), list) in self.lists {
            match list.declares_nothing() {
                true => self.deleted.push(TextRange::new(start, end)),
                false => list.into_edits(text, &mut items),
            }
        }
        self.edits.extend(items.into_iter().map(|edit| (edit, Rank::ListItem)));
        self.edits.sort_by_key(|(edit, rank)| (edit.range.start(), edit.range.end(), *rank));
        let mut edits: Vec<TextEdit> = self.edits.into_iter().map(|(edit, _)| edit).collect();

        self.deleted.sort_by_key(|range| range.start());
        let mut deletions = Vec::new();
        for deletion in lines::delete_statements(text, self.deleted.clone()) {
            let range = deletion.range;
            let next = edits.partition_point(|edit| edit.range.end() <= range.start());
            if edits.get(next).is_none_or(|edit| edit.range.start() >= range.end()) {
                deletions.push(deletion);
                continue;
            }
            // Something else happens on this line, so its layout stays.
            let first = self.deleted.partition_point(|it| it.start() < range.start());
            let exact = self.deleted[first..].iter().take_while(|it| it.start() < range.end());
            let mut exact: Vec<TextRange> = exact.copied().collect();
            exact.dedup_by(|inner, outer| outer.contains_range(*inner));
            deletions.extend(exact.into_iter().map(TextEdit::delete));
        }
        edits.append(&mut deletions);
        Ok(TextEdits::new(edits)?)
    }
}

/// Every end of an edit must lie between two tokens of the result.
fn require_separate_tokens(edits: &TextEdits, result: &str) -> Result<(), Refusal> {
    let mut checked = 0;
    for Shift { old, new } in shifts::of(edits) {
        for seam in [new.start(), new.end()].map(usize::from) {
            if let Some(joined) = joined(result, checked, seam) {
                let message = format!("two tokens would run together into {}", Quoted(joined));
                return Err(Refusal::new(Refusal::RUN_TOGETHER, message).at(old, "at this edit"));
            }
            checked = seam;
        }
    }
    Ok(())
}

/// The token that lies across `seam`, if there is one. A token is known to begin at `from`.
fn joined(text: &str, from: usize, seam: usize) -> Option<&str> {
    let stands_alone = |byte: u8| byte <= b' ' || byte > b'~' || b";,()[]{}\"".contains(&byte);
    let (before, &next) = (&text[from..seam], text.as_bytes().get(seam)?);
    if stands_alone(next) || stands_alone(*before.as_bytes().last()?) || before.ends_with("*/") {
        return None;
    }
    let rest = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_$".contains(c));
    let has_prefix = rest.ends_with(['.', '%']) || rest.len() == before.len();
    let start = from + rest.len() - usize::from(has_prefix);
    // Three more bytes decide: the longest look ahead is into `::x` or `e+1`.
    let window = &text[start..text.floor_char_boundary(seam + 3)];
    let seam = lines::offset(seam - start);
    let across = Lexer::new(window).find(|token| token.range.end() > seam)?;
    (across.range.start() < seam).then(|| &window[across.range])
}
