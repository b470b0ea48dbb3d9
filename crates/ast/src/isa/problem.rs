//! Why an instruction is wrong, and the wording that the explanations share.

use std::fmt;

use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use super::explain::fixes::Proposal;
use super::{Form, Platform, Requirements};

/// Why an instruction fits no form. It displays as its message.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// What sort of mistake it is.
    pub kind: ProblemKind,
    /// The text at fault.
    pub range: TextRange,
    /// One line for a person.
    pub message: String,
    /// An edit that makes the instruction right, where it keeps what the author evidently means.
    pub fix: Option<TextEdit>,
    /// Without such a fix, an edit that makes it right in the likeliest of several ways.
    pub guess: Option<Box<TextEdit>>,
    /// The form that the instruction comes nearest to.
    pub nearest: Option<Form>,
    /// The edits that the fix is chosen from.
    pub(super) proposals: Vec<Proposal>,
}

/// The sorts of [`Problem`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// No instruction has this name.
    UnknownInstruction,
    /// The instruction never takes this modifier.
    UnknownModifier,
    /// The modifier means nothing here, but ptxas lets it pass.
    IgnoredModifier,
    /// A predicate stands in a vector of data, which ptxas lets pass.
    PredicateInVector,
    /// A modifier must be added.
    MissingModifier,
    /// A modifier stands twice.
    RepeatedModifier,
    /// The modifiers do not go together, or not in this order.
    ClashingModifiers,
    /// There are too many or too few operands.
    OperandCount,
    /// An operand is the wrong sort of thing, such as a constant for an address.
    OperandKind,
    /// An operand has the wrong type.
    OperandType,
    /// A vector has the wrong number of elements.
    VectorLength,
    /// A constant has no value, or one that is not allowed.
    ImmediateValue,
    /// A result goes to something that cannot be written.
    NotWritable,
    /// The module's `.version` does not allow it.
    Version,
    /// The module's `.target` does not allow it.
    Target,
}

impl Problem {
    /// Whether ptxas refuses it. The few other problems deserve a warning.
    pub fn is_error(&self) -> bool {
        !matches!(self.kind, ProblemKind::IgnoredModifier | ProblemKind::PredicateInVector)
    }

    pub(super) fn new(kind: ProblemKind, range: TextRange, message: String) -> Problem {
        Problem {
            kind,
            range,
            message,
            fix: None,
            guess: None,
            nearest: None,
            proposals: Vec::new(),
        }
    }

    pub(super) fn proposing<'a>(
        mut self,
        range: TextRange,
        text: impl Into<Option<&'a str>>,
    ) -> Problem {
        self.proposals.extend(text.into().map(|text| Proposal::replace(range, text)));
        self
    }

    pub(super) fn guessing(mut self, range: TextRange, text: &str) -> Problem {
        self.proposals.push(Proposal::guess(range, text));
        self
    }

    pub(super) fn moved_by(mut self, offset: TextSize) -> Problem {
        self.range += offset;
        self.proposals.iter_mut().for_each(|proposal| proposal.edit.range += offset);
        self
    }

    /// `subject` is allowed only by `needs`, and `platform` is not among them.
    pub(super) fn gate(
        subject: &str,
        range: TextRange,
        needs: &Requirements,
        Platform { version, target }: Platform,
    ) -> Problem {
        let (kind, message) =
            match needs.least_version_on(target).zip(needs.last_version_on(target)) {
                Some((first, _)) if version < first => (
                    ProblemKind::Version,
                    format!("{subject} needs `.version` {first} or later, but this is {version}"),
                ),
                Some((_, last)) => (
                    ProblemKind::Version,
                    format!("{subject} is not allowed on {target} after `.version` {last}"),
                ),
                None => {
                    let newer = needs.least_version().filter(|&least| least > version);
                    let newer =
                        newer.map(|newer| format!(" (and `.version` {newer})")).unwrap_or_default();
                    let targets = needs.describe_targets();
                    let message = match targets.is_empty() {
                        true => format!("{subject} is not allowed on {target} with these operands"),
                        false => {
                            format!("{subject} needs {targets}{newer}, but the target is {target}")
                        }
                    };
                    (ProblemKind::Target, message)
                }
            };
        Problem::new(kind, range, message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// `a, b or c`, cut short when it grows long.
pub(super) fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    const LONGEST: usize = 12;
    let mut items: Vec<_> = items.into_iter().collect();
    if items.len() > LONGEST {
        let rest = items.drain(LONGEST - 2..).count();
        items.push(format!("{rest} more"));
    }
    full_list(&items, conjunction)
}

/// `a, b or c`.
pub(super) fn full_list(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => String::new(),
    }
}

/// `` `.a`, `.b` or `.c` ``, for words from the spec.
pub(super) fn one_of(words: &[&str]) -> String {
    list(words.iter().map(|word| format!("`{word}`")), "or")
}
