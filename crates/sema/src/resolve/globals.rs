//! The table of a module's top-level names.

use std::sync::Arc;

use ptxkit_ast::internal::split_number;
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_ast::view::{AliasDirective, Declarator, InitList, NameRef};
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::scopes::{Numbered, split_plain_number};
use super::{Binding, Declared, Signature};

/// ptxas declares this `.extern .sreg .b32` in every module, beside the special registers.
pub(crate) const PREDECLARED: &str = "A7";

#[derive(Debug, Clone)]
pub(crate) struct Global {
    pub(crate) name: SmolStr,
    /// In order, and never empty.
    pub(crate) declarations: Vec<Declared>,
    /// The index of the declaration that defines it.
    pub(crate) definition: Option<usize>,
    pub(crate) alias: Option<Alias>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Alias {
    /// The index of the function that it stands for.
    pub(crate) function: u32,
    pub(crate) statement: TextRange,
}

impl Global {
    pub(crate) fn first(&self) -> &Declared {
        &self.declarations[0]
    }

    /// Its last declaration before `offset`.
    pub(crate) fn at(&self, offset: TextSize) -> Option<&Declared> {
        let before =
            self.declarations.partition_point(|declared| declared.place.name.start() < offset);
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
    /// For each stem, the single name with the lowest number after it.
    numbered: FxHashMap<SmolStr, Numbered>,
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
                .filter(|found| found.declared.count > Some(number))
        };
        in_range().or_else(|| visible(*self.names.get(name)?, None))
    }

    /// What `name` means at `offset` if no local hides it, and which member of that.
    pub(crate) fn bind(&self, name: &str, offset: TextSize) -> (Binding, Option<u32>) {
        if let Some(found) = self.lookup(name, offset) {
            return (Binding::Global(found.index), found.member);
        }
        let binding = match name.starts_with('%').then(|| SpecialRegister::parse(name)).flatten() {
            Some(register) => Binding::Special(register),
            None if name == PREDECLARED => Binding::Predeclared,
            None => Binding::Missing,
        };
        (binding, None)
    }

    /// An array of functions can stand for the targets of a call, by its first element.
    pub(crate) fn table_signature(&self, declarator: Declarator<'_>) -> Option<Arc<Signature>> {
        let first: NameRef<'_> =
            declarator.initializer()?.cast::<InitList>()?.elements().next()?.cast()?;
        self.lookup(first.text(), first.range().start())?.declared.signature.clone()
    }

    /// What `name` means after the last statement.
    pub(crate) fn lookup_anywhere(&self, name: &str) -> Option<Found<'_>> {
        self.lookup(name, u32::MAX.into())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(SmolStr::as_str)
    }

    /// The symbol that a declaration of `name` declares again.
    pub(crate) fn same(&self, name: &str, declared: &Declared) -> Option<u32> {
        if declared.count.is_some() { &self.ranges } else { &self.names }.get(name).copied()
    }

    /// A range that has this name as a member, or a name that is a member of this range.
    pub(crate) fn overlapping(&self, name: &str, declared: &Declared) -> Option<&Declared> {
        let index = match declared.count {
            Some(count) => self.numbered.get(name).filter(|lowest| lowest.number < count)?.index,
            None => self.lookup_anywhere(name).filter(|found| found.member.is_some())?.index,
        };
        Some(self.all[index as usize].first())
    }

    pub(crate) fn extend(&mut self, text: &str, all: impl IntoIterator<Item = Declared>) {
        all.into_iter().for_each(|declared| self.add(&text[declared.place.name], declared));
    }

    pub(crate) fn add_alias(&mut self, directive: AliasDirective<'_>) {
        let index = |name: Option<NameRef<'_>>| Some(self.lookup_anywhere(name?.text())?.index);
        if let Some((alias, function)) = index(directive.alias()).zip(index(directive.aliasee())) {
            self.all[alias as usize]
                .alias
                .get_or_insert(Alias { function, statement: directive.range() });
        }
    }

    pub(crate) fn add(&mut self, name: &str, declared: Declared) {
        let same = self.same(name, &declared);
        let index = same.unwrap_or(self.all.len() as u32);
        if same.is_none() {
            let (shared, declarations) = (SmolStr::new(name), Vec::with_capacity(1));
            let table = if declared.count.is_some() { &mut self.ranges } else { &mut self.names };
            table.insert(shared.clone(), index);
            self.all.push(Global { name: shared, declarations, definition: None, alias: None });
            let is_single_variable = declared.count.is_none() && declared.storage.is_some();
            if let Some((stem, number)) = split_plain_number(name).filter(|_| is_single_variable) {
                let lowest = self.numbered.entry(stem.into()).or_insert(Numbered { number, index });
                *lowest = Numbered { number, index }.min(*lowest);
            }
        }
        let global = &mut self.all[index as usize];
        if declared.place.is_definition {
            global.definition.get_or_insert(global.declarations.len());
        }
        global.declarations.push(declared);
    }

    pub(crate) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange) {
        for global in &mut self.all {
            let places = global.declarations.iter_mut().map(|declared| &mut declared.place);
            let ranges =
                places.flat_map(|place| [&mut place.name, &mut place.extent, &mut place.statement]);
            let alias = global.alias.as_mut().map(|alias| &mut alias.statement);
            ranges.chain(alias).for_each(|range| *range = map(*range));
        }
    }
}
