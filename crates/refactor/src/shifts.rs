//! Leads from places in a text to those in the result of its edits, and back.

use ptxkit_syntax::{TextEdit, TextRange, TextSize};

/// Where an edit is in the old text and in the new.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shift {
    pub(crate) old: TextRange,
    pub(crate) new: TextRange,
}

impl Shift {
    /// Where an offset of the new text, after this edit and before the next, was in the old.
    fn old_offset(self, new: TextSize) -> TextSize {
        self.old.end() + (new - self.new.end())
    }
}

/// One for each of `edits`, which are in order.
pub(crate) fn of(edits: &[TextEdit]) -> impl Iterator<Item = Shift> {
    let mut last = Shift::default();
    edits.iter().map(move |edit| {
        let start = last.new.end() + (edit.range.start() - last.old.end());
        last = Shift { old: edit.range, new: TextRange::at(start, TextSize::of(&edit.text)) };
        last
    })
}

/// The edits that do both `first`, which make the text `middle`, and then `second`.
pub(crate) fn compose(first: &[TextEdit], middle: &str, second: &[TextEdit]) -> Vec<TextEdit> {
    let (mut first, mut second) = (of(first).peekable(), second.iter().peekable());
    let (mut composed, mut last) = (Vec::new(), Shift::default());
    loop {
        let starts = first.peek().map(|shift| shift.new.start()).into_iter();
        let Some(start) = starts.chain(second.peek().map(|edit| edit.range.start())).min() else {
            return composed;
        };
        // Edits that touch one another in `middle` become one.
        let old_start = last.old_offset(start);
        let (mut text, mut copied, mut end) = (String::new(), start, start);
        loop {
            if let Some(shift) = first.next_if(|shift| shift.new.start() <= end) {
                (last, end) = (shift, end.max(shift.new.end()));
            } else if let Some(edit) = second.next_if(|edit| edit.range.start() <= end) {
                text.extend([&middle[TextRange::new(copied, edit.range.start())], &edit.text]);
                (copied, end) = (edit.range.end(), end.max(edit.range.end()));
            } else {
                break;
            }
        }
        text += &middle[TextRange::new(copied, end)];
        composed.push(TextEdit::replace(TextRange::new(old_start, last.old_offset(end)), text));
    }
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

    /// Where a range of the old text that no edit touches starts in the new.
    pub(crate) fn new_start(&self, old: TextRange) -> TextSize {
        self.new_end(TextRange::empty(old.start()))
    }

    /// The range of the first edit that changes a part of `old`.
    pub(crate) fn edit_of(&self, old: TextRange) -> Option<TextRange> {
        let next = self.0.partition_point(|shift| shift.old.end() <= old.start());
        self.0.get(next).map(|shift| shift.old).filter(|edit| edit.start() < old.end())
    }

    /// Where a range of the new text was in the old, unless an edit made a part of it.
    pub(crate) fn kept(&self, new: TextRange) -> Option<TextRange> {
        let next = self.0.partition_point(|shift| shift.new.end() <= new.start());
        if self.0.get(next).is_some_and(|shift| shift.new.start() < new.end()) {
            return None;
        }
        let last = self.0[..next].last().copied().unwrap_or_default();
        Some(TextRange::at(last.old_offset(new.start()), new.len()))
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
            Some(it) => TextRange::empty(it.old_offset(offset)),
            None => TextRange::empty(offset),
        }
    }

    fn last(&self, is_reached: impl Fn(&Shift) -> bool) -> Option<&Shift> {
        self.0[..self.0.partition_point(is_reached)].last()
    }
}
