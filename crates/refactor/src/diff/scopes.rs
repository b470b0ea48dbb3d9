//! Numbers the names that are local to a function, each member of a range on its own.

use ptxkit_syntax::TextRange;
use rustc_hash::FxHashMap;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Symbol {
    /// The shape of a register's type, and its declaration.
    pub(super) register: Option<(u32, TextRange)>,
    pub(super) is_label: bool,
    pub(super) is_used: bool,
}

#[derive(Default)]
pub(super) struct Scopes<'a> {
    pub(super) symbols: Vec<Symbol>,
    /// The innermost is last.
    open: Vec<Scope<'a>>,
}

#[derive(Default)]
struct Scope<'a> {
    names: FxHashMap<&'a str, u32>,
    ranges: FxHashMap<&'a str, Members>,
    /// Labels that can be used before they are reached.
    labels: FxHashMap<&'a str, u32>,
}

/// A range may have billions of members, so each gets its number when it is first used.
struct Members {
    count: u64,
    each: Symbol,
    used: FxHashMap<u32, u32>,
}

impl<'a> Scopes<'a> {
    pub(super) fn open(&mut self) {
        self.open.push(Scope::default());
    }

    pub(super) fn close(&mut self) {
        self.open.pop();
    }

    fn innermost(&mut self) -> &mut Scope<'a> {
        self.open.last_mut().expect("a scope is opened before anything is declared")
    }

    fn add(symbols: &mut Vec<Symbol>, symbol: Symbol) -> u32 {
        symbols.push(symbol);
        symbols.len() as u32 - 1
    }

    pub(super) fn declare(&mut self, name: &'a str, symbol: Symbol) -> u32 {
        let id = Scopes::add(&mut self.symbols, symbol);
        self.innermost().names.insert(name, id);
        id
    }

    pub(super) fn declare_range(&mut self, stem: &'a str, count: u64, each: Symbol) {
        self.innermost().ranges.insert(stem, Members { count, each, used: FxHashMap::default() });
    }

    pub(super) fn label(&mut self, name: &'a str) -> u32 {
        let next = self.symbols.len() as u32;
        let id = *self.innermost().labels.entry(name).or_insert(next);
        if id == next {
            self.symbols.push(Symbol { is_label: true, ..Symbol::default() });
        }
        id
    }

    /// Makes a label hide outer registers too, as it does once it is reached.
    pub(super) fn reach_label(&mut self, name: &'a str) -> u32 {
        let id = self.label(name);
        self.innermost().names.insert(name, id);
        id
    }

    /// `None` for a name of the module, or a special register.
    pub(super) fn resolve(&mut self, name: &str) -> Option<u32> {
        let (stem, digits) =
            name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let add_digit =
            |sum: u32, digit: u8| sum.wrapping_mul(10).wrapping_add((digit - b'0').into());
        let index = (!digits.is_empty()).then(|| digits.bytes().fold(0, add_digit));
        let (mut declared, mut label) = (None, None);
        for scope in self.open.iter_mut().rev() {
            declared = scope.names.get(name).copied().or_else(|| {
                let (index, members) = (index?, scope.ranges.get_mut(stem)?);
                let member = || Scopes::add(&mut self.symbols, members.each);
                (u64::from(index) < members.count)
                    .then(|| *members.used.entry(index).or_insert_with(member))
            });
            if declared.is_some() {
                break;
            }
            label = label.or_else(|| scope.labels.get(name).copied());
        }
        let id =
            declared.filter(|&id| !self.symbols[id as usize].is_label).or(label).or(declared)?;
        self.symbols[id as usize].is_used = true;
        Some(id)
    }
}
