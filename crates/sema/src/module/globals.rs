//! The table of a module's top-level names.

use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::declared::Declared;
use crate::green::{split_number, split_plain_number};

#[derive(Debug, Clone)]
pub(crate) struct Global {
    pub(crate) name: SmolStr,
    /// In order, and never empty.
    pub(crate) declarations: Vec<Declared>,
    /// The index of the declaration that defines it.
    pub(crate) definition: Option<usize>,
    /// The function that it is an alias of, and the statement that says so.
    pub(crate) alias: Option<(u32, TextRange)>,
}

impl Global {
    pub(crate) fn first(&self) -> &Declared {
        &self.declarations[0]
    }

    /// Its last declaration before `offset`.
    pub(crate) fn at(&self, offset: TextSize) -> Option<&Declared> {
        let before = self.declarations.partition_point(|it| it.place.name.start() < offset);
        self.declarations[..before].last()
    }

    /// Its definition, or else its first declaration.
    pub(crate) fn main(&self) -> &Declared {
        &self.declarations[self.definition.unwrap_or(0)]
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Found<'a> {
    pub(crate) index: u32,
    pub(crate) member: Option<u32>,
    pub(crate) declared: &'a Declared,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Globals {
    pub(crate) all: Vec<Global>,
    names: FxHashMap<SmolStr, u32>,
    ranges: FxHashMap<SmolStr, u32>,
    /// For each stem, the lowest number that a single name has after it, and that name.
    numbered: FxHashMap<SmolStr, (u32, u32)>,
}

impl Globals {
    /// What `name` means at `offset`.
    pub(crate) fn lookup(&self, name: &str, offset: TextSize) -> Option<Found<'_>> {
        let visible = |index: u32, member| {
            Some(Found { index, member, declared: self.all[index as usize].at(offset)? })
        };
        let in_range = || {
            let (stem, number) = split_number(name).filter(|_| !self.ranges.is_empty())?;
            visible(*self.ranges.get(stem)?, Some(number))
                .filter(|it| it.declared.count > Some(number))
        };
        in_range().or_else(|| visible(*self.names.get(name)?, None))
    }

    /// What `name` means after the last statement.
    pub(crate) fn lookup_anywhere(&self, name: &str) -> Option<Found<'_>> {
        self.lookup(name, u32::MAX.into())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(SmolStr::as_str)
    }

    /// The symbol that a declaration of `name` declares again.
    pub(super) fn same(&self, name: &str, declared: &Declared) -> Option<u32> {
        if declared.count.is_some() { &self.ranges } else { &self.names }.get(name).copied()
    }

    /// A range that has this name as a member, or a name that is a member of this range.
    pub(super) fn overlapping(&self, name: &str, declared: &Declared) -> Option<&Declared> {
        let index = match declared.count {
            Some(count) => self.numbered.get(name).filter(|it| it.0 < count)?.1,
            None => self.lookup_anywhere(name).filter(|it| it.member.is_some())?.index,
        };
        Some(self.all[index as usize].first())
    }

    pub(super) fn add(&mut self, name: &str, same: Option<u32>, declared: Declared) {
        let index = same.unwrap_or(self.all.len() as u32);
        if same.is_none() {
            let (shared, declarations) = (SmolStr::new(name), Vec::with_capacity(1));
            let table = if declared.count.is_some() { &mut self.ranges } else { &mut self.names };
            table.insert(shared.clone(), index);
            self.all.push(Global { name: shared, declarations, definition: None, alias: None });
            let is_single_variable = declared.count.is_none() && declared.storage.is_some();
            if let Some((stem, number)) = split_plain_number(name).filter(|_| is_single_variable) {
                let lowest = self.numbered.entry(stem.into()).or_insert((number, index));
                *lowest = (number, index).min(*lowest);
            }
        }
        let global = &mut self.all[index as usize];
        if declared.place.is_definition {
            global.definition.get_or_insert(global.declarations.len());
        }
        global.declarations.push(declared);
    }

    pub(super) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange) {
        for global in &mut self.all {
            let places = global.declarations.iter_mut().map(|it| &mut it.place);
            let ranges = places.flat_map(|it| [&mut it.name, &mut it.extent, &mut it.statement]);
            ranges.chain(global.alias.as_mut().map(|it| &mut it.1)).for_each(|it| *it = map(*it));
        }
    }
}
