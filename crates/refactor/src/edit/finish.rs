//! Turns what the editor has collected into text edits, and proves that they are sound.

use std::cmp::Reverse;
use std::ops::Range;

use ptxkit_ast::Parse;
use ptxkit_ast::internal::untyped;
use ptxkit_syntax::{Batches, Diagnostic, Lexer, MAX_TEXT_LEN, Quoted, Shift, Threads};
use ptxkit_syntax::{TextEdit, TextEdits, TextRange};

use super::{Editor, capture, lines};
use crate::verify::new_errors;
use crate::{Change, Refusal};

impl Editor {
    /// The edits, in order.
    ///
    /// It refuses if a method was given text that does not parse or a node of the wrong sort, if
    /// edits overlap, if tokens would run together, if the file's encoding cannot hold the new
    /// text, if the result has a new syntax error, or if a name that no edit touches would come to
    /// mean another declaration, or if an older declaration hides an added one from new text.
    /// [`verify`](crate::verify) looks for other errors.
    pub fn finish(mut self) -> Result<TextEdits, Refusal> {
        if let Some(mistake) = self.mistake.take() {
            return Err(mistake);
        }
        self.settle_detours()?;
        self.settle_lists();
        self.sort();
        self.require_undisputed_guards()?;
        self.require_straight_entries()?;
        self.keep_pragmas_in_place()?;
        self.delete_orphaned_prototypes();
        let (parse, edits) = (self.parse.clone(), self.take_edits()?);
        for edit in edits.iter().filter(|edit| !edit.text.is_ascii()) {
            parse.source().encoding().encode(&edit.text).map_err(|error| {
                Refusal::new(Refusal::ENCODING, error.to_string())
                    .at(edit.range, "it was meant to go here")
            })?;
        }
        if edits.is_empty() {
            return if self.probes.is_empty() {
                Ok(edits)
            } else {
                self.add_probes(&edits, &parse)
            };
        }
        let result = edits.apply(parse.text());
        if result.len() > MAX_TEXT_LEN {
            return Err(Refusal::new(Refusal::TOO_LARGE, "the result would be 4 GiB or more"));
        }
        require_separate_tokens(&edits, &result)?;
        if !self.declares && self.probes.is_empty() {
            if self.needs_reparse {
                let batches = Batches::new(&result, Threads::for_len(result.len()));
                let errors = batches.reusing(untyped(&parse), &edits).syntax_errors();
                require_no_new_errors(&parse, &edits, errors)?;
            }
            return Ok(edits);
        }
        let edited = reparse(&parse, result);
        require_no_new_errors(&parse, &edits, edited.errors().to_vec())?;
        if self.declares {
            capture::require_same_meanings(&parse, &edits, &edited, self.author)?;
        }
        if self.probes.is_empty() {
            return Ok(edits);
        }
        let (declares, author) = (self.declares, self.author);
        let edits = self.add_probes(&edits, &edited)?;
        if declares {
            let probed = reparse(&parse, edits.apply(parse.text()));
            capture::require_same_meanings(&parse, &edits, &probed, author)?;
        }
        Ok(edits)
    }

    /// Ends a job that edits only whole names, numbers and declarations. Such edits need none of
    /// the proofs of [`Editor::finish`], and part no pragma from its code.
    pub(crate) fn into_change(
        mut self,
        summary: String,
        notes: Vec<String>,
    ) -> Result<Change, Refusal> {
        Ok(Change { edits: self.take_edits()?, summary, notes })
    }

    /// The edits and the deletions, unless some overlap.
    pub(crate) fn take_edits(&mut self) -> Result<TextEdits, Refusal> {
        self.sort();
        let deletions = self.deleted_text().into_iter().map(TextEdit::delete);
        let edits = self.edits.drain(..).map(|edit| TextEdit::replace(edit.range, edit.text));
        Ok(TextEdits::new(edits.chain(deletions).collect())?)
    }

    /// Puts the edits in order, and of the deletions keeps the outermost.
    pub(super) fn sort(&mut self) {
        self.edits.sort_by_key(|edit| (edit.range.start(), edit.range.end(), edit.rank));
        self.deleted.sort_by_key(|one| (one.range.start(), Reverse(one.range.end()), one.takes));
        self.deleted.dedup_by(|inner, outer| outer.range.contains_range(inner.range));
    }

    /// The index of the first edit that changes a part of `range`, once they are in order.
    pub(super) fn edit_of(&self, range: TextRange) -> Option<usize> {
        let next = self.edits.partition_point(|edit| edit.range.end() <= range.start());
        self.edits.get(next).filter(|edit| edit.range.start() < range.end()).map(|_| next)
    }

    pub(super) fn is_deleted(&self, range: TextRange) -> bool {
        self.deletion_of(range).is_some()
    }

    /// The index of the edit that replaces all of `range`, once they are in order.
    pub(super) fn replacement_of(&self, range: TextRange) -> Option<usize> {
        self.edit_of(range).filter(|&index| self.edits[index].range.contains_range(range))
    }

    /// The indices of the edits that lie in `range` or at its ends, once they are in order.
    pub(super) fn edits_in(&self, range: TextRange) -> Range<usize> {
        let start = self.edits.partition_point(|edit| edit.range.start() < range.start());
        start..start + self.edits[start..].partition_point(|edit| edit.range.end() <= range.end())
    }
}

/// The tree of `result`, which edits have made of `input`.
pub(crate) fn reparse(input: &Parse, result: String) -> Parse {
    match Threads::for_len(result.len()) {
        Threads::Pool => ptxkit_ast::parse_parallel(input.source().with_text(result)),
        Threads::One => Parse::new(input.source().with_text(result)),
    }
}

fn require_no_new_errors(
    input: &Parse,
    edits: &TextEdits,
    errors: Vec<Diagnostic>,
) -> Result<(), Refusal> {
    match new_errors(input.errors(), edits, errors).into_iter().next() {
        Some((origin, error)) => {
            let message = format!("the edited text would not parse: {}", error.message);
            Err(Refusal::new(Refusal::BAD_TEXT, message).at(origin, error.message))
        }
        None => Ok(()),
    }
}

/// Every end of an edit must lie between two tokens of the result.
fn require_separate_tokens(edits: &TextEdits, result: &str) -> Result<(), Refusal> {
    let mut checked = 0;
    for &Shift { old, new, .. } in edits.offset_map().shifts() {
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
