//! Leads from places in a text to those in the result of its edits, and back.

use ptxkit_syntax::{TextEdit, TextRange, TextSize};

/// Where an edit is in the old text and in the new.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub(crate) old: TextRange,
    pub(crate) new: TextRange,
}

/// One for each of `edits`, which are in order.
pub(crate) fn of(edits: &[TextEdit]) -> impl Iterator<Item = Shift> {
    let mut last = Shift { old: TextRange::default(), new: TextRange::default() };
    edits.iter().map(move |edit| {
        let start = last.new.end() + (edit.range.start() - last.old.end());
        last = Shift { old: edit.range, new: TextRange::at(start, TextSize::of(&edit.text)) };
        last
    })
}

pub(crate) struct Shifts(Vec<Shift>);

impl Shifts {
    pub(crate) fn new(edits: &[TextEdit]) -> Shifts {
        Shifts(of(edits).collect())
    }

    /// Where a range of the old text ends in the new.
    pub(crate) fn new_end(&self, old: TextRange) -> TextSize {
        let end = old.end();
        self.last(|it| it.old.end() <= end).map_or(end, |it| it.new.end() + (end - it.old.end()))
    }

    /// What a range of the new text comes from.
    pub(crate) fn origin(&self, new: TextRange) -> TextRange {
        let start = self.source(new.start(), |it| it.new.start() <= new.start()).start();
        let end = self.source(new.end(), |it| it.new.start() < new.end()).end();
        TextRange::new(start, end.max(start))
    }

    /// An offset in an edit's text comes from all that the edit replaced.
    fn source(&self, offset: TextSize, is_reached: impl Fn(&Shift) -> bool) -> TextRange {
        match self.last(is_reached) {
            Some(it) if offset < it.new.end() => it.old,
            Some(it) => TextRange::empty(it.old.end() + (offset - it.new.end())),
            None => TextRange::empty(offset),
        }
    }

    fn last(&self, is_reached: impl Fn(&Shift) -> bool) -> Option<&Shift> {
        self.0[..self.0.partition_point(is_reached)].last()
    }
}
