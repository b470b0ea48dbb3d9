//! Why an edit or a job was not done.

use std::fmt;

use ptxkit_ast::Parse;
use ptxkit_syntax::{Overlap, TextRange, count};

/// Why an edit or a job was not done. Nothing has been changed.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// A stable name for this sort of refusal, such as [`Refusal::OVERLAP`].
    pub reason: &'static str,
    /// The cause, for a person. It holds no control characters.
    pub message: String,
    /// What stands in the way.
    pub places: Vec<Place>,
}

/// A part of a job's input that a [`Refusal`] points to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Which input it is in, counted from 0, for a job that takes several.
    pub input: usize,
    /// Where it is in that input.
    pub range: TextRange,
    /// What is wrong there.
    pub message: String,
}

impl Refusal {
    /// Without places.
    pub fn new(reason: &'static str, message: impl Into<String>) -> Refusal {
        Refusal { reason, message: message.into(), places: Vec::new() }
    }

    pub(crate) fn no_module() -> Refusal {
        Refusal::new(Refusal::NO_MODULE, "the input holds no PTX module")
    }

    /// For two edits that clash, though their ranges may not.
    pub(crate) fn overlap(first: TextRange, second: TextRange) -> Refusal {
        Refusal::new(Refusal::OVERLAP, format!("two edits disagree about bytes {first:?}"))
            .at(first, "one edit changes this")
            .at(second, "another edit changes this")
    }

    /// Adds a place in the first input.
    #[must_use]
    pub fn at(self, range: TextRange, message: impl Into<String>) -> Refusal {
        self.at_input(0, range, message)
    }

    /// With its places in another text.
    pub(crate) fn moved(mut self, to: impl Fn(TextRange) -> TextRange) -> Refusal {
        self.places.iter_mut().for_each(|place| place.range = to(place.range));
        self
    }

    pub(crate) fn at_input(
        mut self,
        input: usize,
        range: TextRange,
        message: impl Into<String>,
    ) -> Refusal {
        self.places.push(Place { input, range, message: message.into() });
        self
    }
}

/// Every job begins with this: a tree with errors may hide a use that the job must see.
pub(crate) fn require_syntax(inputs: &[&Parse]) -> Result<(), Refusal> {
    let mut refusal = Refusal::new(Refusal::SYNTAX_ERROR, "");
    for (input, parse) in inputs.iter().enumerate() {
        for error in parse.errors() {
            refusal = refusal.at_input(input, error.range, &error.message);
        }
    }
    refusal.message = format!("the input has {}", count(refusal.places.len(), "syntax error"));
    if refusal.places.is_empty() { Ok(()) } else { Err(refusal) }
}

impl From<Overlap> for Refusal {
    fn from(overlap: Overlap) -> Refusal {
        Refusal { message: overlap.to_string(), ..Refusal::overlap(overlap.first, overlap.second) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
