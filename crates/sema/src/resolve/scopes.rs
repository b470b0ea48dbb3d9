//! The nested scopes of one function. A range such as `%r<9>` is one entry, however long.

use std::cell::Cell;

use ptxkit_ast::internal::split_number;
use ptxkit_syntax::TextRange;
use rustc_hash::FxHashMap;

use super::Declared;

#[derive(Default)]
pub(super) struct Scopes<'a> {
    /// The names in scope, the innermost last.
    entries: Vec<Entry<'a>>,
    open: Vec<Scope<'a>>,
    /// The innermost entry for each name.
    names: FxHashMap<&'a str, u32>,
    ranges: FxHashMap<&'a str, u32>,
    /// The ranges such as `%r` and `%rd` that the last names were members of, by a hash of the stem.
    recent: [Cell<Recent>; 16],
}

/// Nearly every operand is a member of one of a few ranges with a short stem.
#[derive(Clone, Copy, Default)]
struct Recent {
    /// The bytes of the stem. None has 0.
    stem: u64,
    entry: u32,
}

struct Entry<'a> {
    name: &'a str,
    local: u32,
    count: Option<u32>,
    is_variable: bool,
    /// The first entry of its scope, which grows with the depth.
    depth: u32,
    shadowed: Option<u32>,
}

struct Scope<'a> {
    range: TextRange,
    first_entry: u32,
    /// For each stem, the single name with the lowest number after it. It is filled only when a
    /// range is declared, up to the entry `indexed`.
    numbered: FxHashMap<&'a str, Numbered>,
    indexed: usize,
}

/// A single name such as `%r7`, which a later range `%r<8>` clashes with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Numbered {
    pub(super) number: u32,
    pub(super) index: u32,
}

/// Like [`split_number`], for the names that a later range clashes with. ptxas misses the others.
pub(super) fn split_plain_number(name: &str) -> Option<(&str, u32)> {
    split_number(name).filter(|&(stem, _)| !name[stem.len()..].starts_with('0'))
}

impl<'a> Scopes<'a> {
    pub(super) fn open(&mut self, range: TextRange) {
        let (indexed, numbered) = (self.entries.len(), FxHashMap::default());
        self.open.push(Scope { range, first_entry: indexed as u32, numbered, indexed });
    }

    /// That of the innermost scope.
    pub(super) fn range(&self) -> Option<TextRange> {
        self.open.last().map(|scope| scope.range)
    }

    pub(super) fn close(&mut self) {
        let Some(scope) = self.open.pop() else { return };
        if self.open.is_empty() {
            (self.entries, self.names, self.ranges, self.recent) = Default::default();
            return;
        }
        for entry in self.entries.drain(scope.first_entry as usize..).rev() {
            if entry.count.is_some() {
                self.recent = Default::default();
            }
            match (entry.count, entry.shadowed) {
                (Some(_), Some(outer)) => self.ranges.insert(entry.name, outer),
                (Some(_), None) => self.ranges.remove(entry.name),
                (None, Some(outer)) => self.names.insert(entry.name, outer),
                (None, None) => self.names.remove(entry.name),
            };
        }
    }

    fn depth(&self) -> u32 {
        self.open.last().map_or(0, |scope| scope.first_entry)
    }

    /// The local that `name` means, and which member of it. In one scope, a range comes first.
    #[inline(always)]
    pub(super) fn lookup(&self, name: &str) -> Option<(u32, Option<u32>)> {
        let member = self.member(name);
        let single = match member {
            Some((range, _)) if range.depth == self.depth() => None,
            _ => self
                .single(name)
                .filter(|entry| member.is_none_or(|(range, _)| entry.depth > range.depth)),
        };
        single
            .map(|entry| (entry.local, None))
            .or(member.map(|(range, number)| (range.local, Some(number))))
    }

    #[inline]
    fn single(&self, name: &str) -> Option<&Entry<'a>> {
        self.names.get(name).map(|&index| &self.entries[index as usize])
    }

    #[inline(always)]
    fn innermost_range(&self, stem: &str) -> Option<u32> {
        let bytes = stem.bytes().fold(0, |word, byte| word << 8 | u64::from(byte));
        let slot = &self.recent[(bytes.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 60) as usize];
        if slot.get().stem == bytes && (1..8).contains(&stem.len()) {
            return Some(slot.get().entry);
        }
        let entry = *self.ranges.get(stem)?;
        slot.set(Recent { stem: bytes, entry });
        Some(entry)
    }

    #[inline(always)]
    fn member(&self, name: &str) -> Option<(&Entry<'a>, u32)> {
        let (stem, number) = split_number(name)?;
        let mut range = &self.entries[self.innermost_range(stem)? as usize];
        while range.count <= Some(number) {
            range = &self.entries[range.shadowed? as usize];
        }
        Some((range, number))
    }

    /// The local of the innermost scope that a declaration of `name` clashes with.
    fn rival(&mut self, name: &str, declared: &Declared) -> Option<u32> {
        let depth = self.depth();
        let own = |entry: &Entry<'_>| (entry.depth == depth).then_some(entry.local);
        let Some(count) = declared.count else {
            let member = || self.member(name).filter(|_| declared.storage.is_some());
            return self.single(name).and_then(own).or_else(|| own(member()?.0));
        };
        let same = self.ranges.get(name).and_then(|&index| own(&self.entries[index as usize]));
        same.or_else(|| {
            Some(self.lowest_numbered(name).filter(|lowest| lowest.number < count)?.index)
        })
    }

    fn lowest_numbered(&mut self, stem: &str) -> Option<Numbered> {
        let scope = self.open.last_mut()?;
        let fresh = &self.entries[std::mem::replace(&mut scope.indexed, self.entries.len())..];
        for entry in fresh.iter().filter(|entry| entry.count.is_none() && entry.is_variable) {
            if let Some((stem, number)) = split_plain_number(entry.name) {
                let new = Numbered { number, index: entry.local };
                let lowest = scope.numbered.entry(stem).or_insert(new);
                *lowest = new.min(*lowest);
            }
        }
        scope.numbered.get(stem).copied()
    }

    /// Declares the local with this index in the innermost scope. Gives the one that it clashes with.
    pub(super) fn add(&mut self, name: &'a str, declared: &Declared, local: u32) -> Option<u32> {
        let rival = self.rival(name, declared);
        if declared.count.is_some() {
            self.recent = Default::default();
        }
        let (entry, depth, mut count) = (self.entries.len() as u32, self.depth(), declared.count);
        let mut shadowed = match count {
            Some(_) => self.ranges.insert(name, entry),
            None => self.names.insert(name, entry),
        };
        // A duplicate takes the place of the first, so that no chain is longer than the nesting.
        let earlier = shadowed.map(|index| &self.entries[index as usize]);
        if let Some(first) = earlier.filter(|earlier| earlier.depth == depth) {
            (shadowed, count) = (first.shadowed, count.max(first.count));
        }
        let is_variable = declared.storage.is_some();
        self.entries.push(Entry { name, local, count, is_variable, depth, shadowed });
        rival
    }
}
