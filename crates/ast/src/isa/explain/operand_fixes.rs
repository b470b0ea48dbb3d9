//! Proposes edits for operands that are written as in another assembly language, or in C.

use ptxkit_spec::{Family, Kinds};
use ptxkit_syntax::TextRange;

use super::fixes::{LONGEST, Proposal};
use super::operands::Site;
use crate::isa::matcher::arguments::{Argument, ArgumentKind, Symbol};
use crate::isa::matcher::binding::{Mismatch, Wanted};
use crate::isa::matcher::expectation::{Expected, ExpectedList, ExpectedShape, ExpectedValue};
use crate::isa::matcher::values::{Fault, can_address};

/// A larger integer in the place of a float may be meant as its bits.
const LARGEST_PLAIN_FLOAT: u64 = 1 << 24;
/// No vector that somebody writes without braces is longer.
const MOST_OPERANDS: usize = 16;

impl Site<'_> {
    pub(crate) fn proposals(&self, mismatch: Mismatch<'_>) -> Vec<Proposal> {
        if self.arguments.count > MOST_OPERANDS || self.instruction.range().len() > LONGEST {
            return Vec::new();
        }
        let all = &self.arguments.all;
        let operands: Vec<_> =
            self.arguments.siblings(0, all.len()).map(|index| all[index]).collect();
        match (mismatch.fault, mismatch.wanted, mismatch.argument.map(|index| &all[index])) {
            (Fault::Count, Wanted::List(list), None) if operands.len() > list.items.len() => {
                self.braces(list, &operands)
            }
            (Fault::Count, Wanted::List(list), None) => {
                sink(list, &operands).into_iter().chain(self.usual_last(list, &operands)).collect()
            }
            (
                Fault::Shape | Fault::Component,
                Wanted::Value(_),
                Some(&Argument { what: ArgumentKind::Name(Symbol::Special(_)), range, .. }),
            ) => {
                vec![Proposal::guess(TextRange::empty(range.end()), ".x")]
            }
            (Fault::Shape, Wanted::Group(item), Some(argument)) => {
                Vec::from_iter(self.address(item, argument, &operands))
            }
            (Fault::Type, Wanted::Value(value), Some(argument)) => match argument.what {
                ArgumentKind::Constant(_) => self.floats(value, argument),
                ArgumentKind::Name(Symbol::Special(_)) => Vec::from_iter(self.widening(value)),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// The one operand that is missing: a mask of all lanes, or the first barrier.
    fn usual_last(&self, list: &ExpectedList, operands: &[Argument]) -> Option<Proposal> {
        let ExpectedShape::Value(missing) = &list.items.get(operands.len())?.shape else {
            return None;
        };
        let is_barrier = self.text(self.mnemonic.range()).starts_with("bar");
        let text = match missing.name {
            "membermask" => "0xffffffff",
            _ => Some("0").filter(|_| is_barrier && operands.is_empty())?,
        };
        let (end, separator) =
            operands.last().map_or((self.mnemonic.range().end(), " "), |it| (it.range.end(), ", "));
        Some(Proposal::guess(TextRange::empty(end), [separator, text].concat()))
    }

    /// `ld.v2.f32 a, b, [p]`: each run of operands that could be the vector.
    fn braces(&self, list: &ExpectedList, operands: &[Argument]) -> Vec<Proposal> {
        let runs = operands.windows(operands.len() - list.items.len() + 1);
        let runs =
            runs.filter_map(|run| run.iter().map(|part| part.range).reduce(TextRange::cover));
        runs.map(|run| Proposal::replace(run, format!("{{{}}}", self.text(run)))).collect()
    }

    /// An address without its brackets, or after the value that is stored at it.
    fn address(&self, item: &Expected, at: &Argument, operands: &[Argument]) -> Option<Proposal> {
        let ExpectedShape::Brackets(_) = item.shape else { return None };
        if let [value, address @ Argument { what: ArgumentKind::Brackets, .. }] = operands {
            let between = TextRange::new(value.range.end(), address.range.start());
            let text = [address.range, between, value.range].map(|range| self.text(range)).concat();
            return Some(Proposal::replace(value.range.cover(address.range), text));
        }
        let (ArgumentKind::Name(symbol) | ArgumentKind::Offset(symbol)) = at.what else {
            return None;
        };
        // In `st.u64 a, b`, either may be the address.
        let has_rival = operands.iter().any(|other| {
            other.range.start() > at.range.start()
                && matches!(other.what, ArgumentKind::Name(other) | ArgumentKind::Offset(other) if can_address(other))
        });
        (matches!(symbol, Symbol::Variable { .. }) || !has_rival)
            .then(|| Proposal::replace(at.range, format!("[{}]", self.text(at.range))))
    }

    /// `2` for `2.0`: in `first` alone, or in all that follow too.
    fn floats(&self, value: &ExpectedValue, first: &Argument) -> Vec<Proposal> {
        let is_plain = |constant: &Argument| {
            let text = self.text(constant.range);
            let digits = text.strip_prefix('-').unwrap_or(&text);
            let number = digits.parse::<u64>().ok().filter(|number| number.to_string() == digits);
            number.is_some_and(|number| number <= LARGEST_PLAIN_FLOAT)
        };
        if !value.takes_type(|ty| ty.family == Family::Float) || !is_plain(first) {
            return Vec::new();
        }
        let later =
            self.arguments.all.iter().filter(|later| later.range.start() >= first.range.start());
        let (mut text, mut end, mut proposals) = (String::new(), first.range.start(), Vec::new());
        for number in later
            .filter(|later| matches!(later.what, ArgumentKind::Constant(_)) && is_plain(later))
            .take(MOST_OPERANDS)
        {
            text += &(self.text(TextRange::new(end, number.range.end())) + ".0");
            end = number.range.end();
            proposals.push(Proposal::replace(TextRange::new(first.range.start(), end), &text));
        }
        proposals
    }

    /// `mov.u64` of a special register that has 32 bits.
    fn widening(&self, value: &ExpectedValue) -> Option<Proposal> {
        let range = self.mnemonic.range();
        let is_move = matches!(&*self.text(range), "mov.u64" | "mov.s64" | "mov.b64");
        (is_move && value.kinds.has(Kinds::SPECIAL))
            .then(|| Proposal::replace(range, "cvt.u64.u32"))
    }
}

/// `atom.add.f32 [p], a`, which wants no result.
fn sink(list: &ExpectedList, operands: &[Argument]) -> Option<Proposal> {
    let first = operands.first().filter(|first| matches!(first.what, ArgumentKind::Brackets))?;
    let ExpectedShape::Value(result) = &list.items.first()?.shape else { return None };
    let at = TextRange::empty(first.range.start());
    result.table.takes_lone_sink().then(|| Proposal::replace(at, "_, "))
}
