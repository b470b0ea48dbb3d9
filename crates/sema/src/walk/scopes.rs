//! The nested scopes of one function. A range such as `%r<9>` is one entry, however long.

use ptxkit_syntax::TextRange;
use rustc_hash::FxHashMap;

use super::Local;
use crate::declared::{Declared, SymbolKind};
use crate::green::{split_number, split_plain_number};

#[derive(Default)]
pub(super) struct Scopes<'a> {
    /// Every name declared so far, in order. Those of closed scopes stay.
    pub(super) locals: Vec<Local>,
    /// The names in scope, the innermost last.
    entries: Vec<Entry<'a>>,
    open: Vec<Scope<'a>>,
    /// The innermost entry for each name.
    names: FxHashMap<&'a str, u32>,
    ranges: FxHashMap<Stem<'a>, u32>,
}

/// The `%r` of a range. Nearly every operand looks one up, and nearly all fit in a word.
#[derive(PartialEq, Eq, Hash)]
enum Stem<'a> {
    Short(u64),
    Long(&'a str),
}

impl<'a> Stem<'a> {
    #[inline]
    fn new(text: &'a str) -> Stem<'a> {
        match text.len() {
            0..=8 => Stem::Short(text.bytes().fold(0, |word, byte| word << 8 | u64::from(byte))),
            _ => Stem::Long(text),
        }
    }
}

struct Entry<'a> {
    name: &'a str,
    local: u32,
    count: Option<u32>,
    /// The first entry of its scope, which grows with the depth.
    depth: u32,
    shadowed: Option<u32>,
}

struct Scope<'a> {
    range: TextRange,
    first_entry: u32,
    first_pending: usize,
    /// For each stem, the lowest number that a single name has after it, and that name. It is
    /// filled only when a range is declared, up to the entry `indexed`.
    numbered: FxHashMap<&'a str, (u32, u32)>,
    indexed: usize,
}

impl<'a> Scopes<'a> {
    pub(super) fn open(&mut self, range: TextRange, first_pending: usize) {
        let (indexed, numbered) = (self.entries.len(), FxHashMap::default());
        self.open.push(Scope {
            range,
            first_entry: indexed as u32,
            first_pending,
            numbered,
            indexed,
        });
    }

    /// Whether this local is a label of a scope round the innermost.
    pub(super) fn is_outer_label(&self, index: u32) -> bool {
        let local = &self.locals[index as usize];
        local.declared.kind == SymbolKind::Label
            && self.open.last().is_some_and(|scope| scope.range != local.scope)
    }

    /// How many names were pending when the innermost scope was opened.
    pub(super) fn first_pending(&self) -> usize {
        self.open.last().map_or(0, |scope| scope.first_pending)
    }

    pub(super) fn close(&mut self) {
        let Some(scope) = self.open.pop() else { return };
        if self.open.is_empty() {
            (self.entries, self.names, self.ranges) = Default::default();
            return;
        }
        for entry in self.entries.drain(scope.first_entry as usize..).rev() {
            match (entry.count, entry.shadowed) {
                (Some(_), Some(outer)) => self.ranges.insert(Stem::new(entry.name), outer),
                (Some(_), None) => self.ranges.remove(&Stem::new(entry.name)),
                (None, Some(outer)) => self.names.insert(entry.name, outer),
                (None, None) => self.names.remove(entry.name),
            };
        }
    }

    fn depth(&self) -> u32 {
        self.open.last().map_or(0, |scope| scope.first_entry)
    }

    /// The local that `name` means, and which member of it. In one scope, a range comes first.
    #[inline]
    pub(super) fn lookup(&self, name: &str) -> Option<(u32, Option<u32>)> {
        let member = self.member(name);
        let single = match member {
            Some((range, _)) if range.depth == self.depth() => None,
            _ => self
                .single(name)
                .filter(|it| member.is_none_or(|(range, _)| it.depth > range.depth)),
        };
        single
            .map(|it| (it.local, None))
            .or(member.map(|(range, number)| (range.local, Some(number))))
    }

    #[inline]
    fn single(&self, name: &str) -> Option<&Entry<'a>> {
        self.names.get(name).map(|&index| &self.entries[index as usize])
    }

    #[inline]
    fn member(&self, name: &str) -> Option<(&Entry<'a>, u32)> {
        let (stem, number) = split_number(name)?;
        let mut range = &self.entries[*self.ranges.get(&Stem::new(stem))? as usize];
        while range.count <= Some(number) {
            range = &self.entries[range.shadowed? as usize];
        }
        Some((range, number))
    }

    /// The name in the innermost scope that a declaration of `name` would clash with.
    pub(super) fn rival(&mut self, name: &str, declared: &Declared) -> Option<&Declared> {
        let depth = self.depth();
        let own = |entry: &Entry<'_>| (entry.depth == depth).then_some(entry.local);
        let local = match declared.count {
            Some(count) => {
                let same = self
                    .ranges
                    .get(&Stem::new(name))
                    .and_then(|&index| own(&self.entries[index as usize]));
                same.or_else(|| self.lowest_numbered(name).filter(|it| it.0 < count).map(|it| it.1))
            }
            None => {
                let member = || self.member(name).filter(|_| declared.storage.is_some());
                self.single(name).and_then(own).or_else(|| own(member()?.0))
            }
        };
        Some(&self.locals[local? as usize].declared)
    }

    fn lowest_numbered(&mut self, stem: &str) -> Option<(u32, u32)> {
        let scope = self.open.last_mut()?;
        for entry in &self.entries[std::mem::replace(&mut scope.indexed, self.entries.len())..] {
            let is_variable = entry.count.is_none()
                && self.locals[entry.local as usize].declared.storage.is_some();
            if let Some((stem, number)) = split_plain_number(entry.name).filter(|_| is_variable) {
                let lowest = scope.numbered.entry(stem).or_insert((number, entry.local));
                *lowest = (number, entry.local).min(*lowest);
            }
        }
        scope.numbered.get(stem).copied()
    }

    pub(super) fn add(&mut self, name: &'a str, declared: Declared) {
        let Some(scope) = self.open.last() else { return };
        let (local, depth, mut count) =
            (self.locals.len() as u32, scope.first_entry, declared.count);
        self.locals.push(Local { declared, scope: scope.range });
        let entry = self.entries.len() as u32;
        let mut shadowed = match count {
            Some(_) => self.ranges.insert(Stem::new(name), entry),
            None => self.names.insert(name, entry),
        };
        // A duplicate takes the place of the first, so that no chain is longer than the nesting.
        if let Some(first) =
            shadowed.map(|it| &self.entries[it as usize]).filter(|it| it.depth == depth)
        {
            (shadowed, count) = (first.shadowed, count.max(first.count));
        }
        self.entries.push(Entry { name, local, count, depth, shadowed });
    }
}
