//! Leads from places in a text to those in the result of its edits, and back.

use text_size::{TextRange, TextSize};

use crate::TextEdit;

/// Where the places of a text are after some edits. Its [`inverse`](OffsetMap::inverse) leads back.
///
/// ```
/// use ptxkit::{TextEdit, TextEdits, TextRange};
///
/// let range = |start: u32, end: u32| TextRange::new(start.into(), end.into());
/// // `ld.u32 a, [b];` becomes `ld.global.u32 a, [b];`.
/// let map = TextEdits::new(vec![TextEdit::insert(2.into(), ".global")])?.offset_map();
/// assert_eq!(map.kept(range(7, 8)), Some(range(14, 15)));
/// assert_eq!(map.kept(range(0, 6)), None);
/// assert_eq!(map.inverse().range(range(2, 9)), range(2, 2));
/// # Ok::<(), ptxkit::Overlap>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct OffsetMap(Vec<Shift>);

/// Where one edit is in the text before all edits, and in that after them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shift {
    /// What it takes away.
    pub old: TextRange,
    /// What it puts there.
    pub new: TextRange,
}

impl Shift {
    /// Of an edit that is the only one.
    pub(crate) fn of(edit: &TextEdit) -> Shift {
        Shift { old: edit.range, new: TextRange::at(edit.range.start(), TextSize::of(&edit.text)) }
    }

    /// Moves an offset that lies between this edit and the next.
    pub(crate) fn carry(self, old: TextSize) -> TextSize {
        self.new.end() + (old - self.old.end())
    }

    /// The old place of an offset, unless it lies inside the new text of this, the only edit.
    pub(crate) fn old_offset(self, new: TextSize) -> Option<TextSize> {
        if new <= self.new.start() {
            return Some(new);
        }
        Some(new.checked_sub(self.new.end())? + self.old.end())
    }
}

impl OffsetMap {
    /// `edits` are in order, and do not overlap.
    pub(crate) fn new(edits: &[TextEdit]) -> OffsetMap {
        let mut last = Shift::default();
        let shifts = edits.iter().map(|edit| {
            let new = TextRange::at(last.carry(edit.range.start()), TextSize::of(&edit.text));
            last = Shift { old: edit.range, new };
            last
        });
        OffsetMap(shifts.collect())
    }

    /// The map from the text after the edits to that before.
    #[must_use]
    pub fn inverse(&self) -> OffsetMap {
        OffsetMap(self.0.iter().map(|&Shift { old, new }| Shift { old: new, new: old }).collect())
    }

    /// One for each edit, in order.
    pub fn shifts(&self) -> &[Shift] {
        &self.0
    }

    /// The first edit that changes a part of `range`, or inserts between its ends.
    pub fn shift_in(&self, range: TextRange) -> Option<Shift> {
        let next = self.0.partition_point(|shift| shift.old.end() <= range.start());
        self.0.get(next).copied().filter(|shift| shift.old.start() < range.end())
    }

    /// Where `offset` comes to be, which is after anything that is inserted there. One inside
    /// replaced text goes to the start of the replacement.
    pub fn offset(&self, offset: TextSize) -> TextSize {
        self.image(offset, |shift| shift.old.start() <= offset).start()
    }

    /// Where the text of `range` comes to be, unless an edit changes it.
    pub fn kept(&self, range: TextRange) -> Option<TextRange> {
        self.shift_in(range)
            .is_none()
            .then(|| TextRange::at(self.offset(range.start()), range.len()))
    }

    /// What `range` becomes. It grows to take in each edit that it cuts through.
    pub fn range(&self, range: TextRange) -> TextRange {
        let start = self.offset(range.start());
        let end = self.image(range.end(), |shift| shift.old.start() < range.end()).end();
        TextRange::new(start, end.max(start))
    }

    fn image(&self, offset: TextSize, is_reached: impl Fn(&Shift) -> bool) -> TextRange {
        match self.0[..self.0.partition_point(is_reached)].last() {
            Some(shift) if offset < shift.old.end() => shift.new,
            Some(shift) => TextRange::empty(shift.carry(offset)),
            None => TextRange::empty(offset),
        }
    }
}
