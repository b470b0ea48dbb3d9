//! Finds the private symbols of a module that an earlier module has too, so that one copy serves
//! both.
//!
//! Equal text is not enough. All the private things that two twins name must be twins too, and a
//! variable that can be written stays apart, since each module has its own state.

use std::cell::OnceCell;

use ptxkit_sema::{StorageSpace, Symbol};
use ptxkit_syntax::Quoted;
use rustc_hash::{FxHashMap, FxHashSet};

use super::public::{Owners, is_strong};
use super::signature::signature;
use super::{Placed, Unit};
use crate::Refusal;
use crate::jobs::module::Module;
use crate::jobs::reach::closure;
use crate::jobs::variables::dynamic_arrays;
use crate::symbols::is_defined;

/// A number for a [`signature`].
type Class = usize;

/// Takes the modules one by one, in order.
pub(super) struct Twins<'t, 'a> {
    units: &'t [Unit<'a>],
    owners: &'t Owners<'a>,
    debug_labels: Vec<OnceCell<FxHashSet<Symbol<'a>>>>,
    /// How many modules have each top-level name.
    occurrences: FxHashMap<&'a str, usize>,
    /// Those of the arrays of dynamic shared memory, which their own text does not give.
    alignments: FxHashMap<Symbol<'a>, u32>,
    signatures: FxHashMap<(String, Option<u32>), Class>,
    classes: FxHashMap<Symbol<'a>, Class>,
    /// The first private symbol of each class.
    firsts: FxHashMap<Class, Placed<'a>>,
    /// For each private symbol that is left out, the one that serves in its place.
    pub(super) replacements: FxHashMap<Symbol<'a>, Placed<'a>>,
    /// The variables, and functions with variables, that two modules have come to share.
    pub(super) joined_state: Vec<Symbol<'a>>,
}

/// The public definitions of one module, by what becomes of them.
#[derive(Default)]
struct Definitions<'a> {
    staying: Vec<Symbol<'a>>,
    /// Visible ones that an earlier module has too.
    strong: Vec<Symbol<'a>>,
    /// Weak ones that give way to an equal one.
    weak: Vec<Symbol<'a>>,
}

/// The symbols of one module that read like earlier ones.
#[derive(Default)]
struct Candidates<'a> {
    twins: FxHashMap<Symbol<'a>, Placed<'a>>,
    /// Those that name something private that their twin does not.
    unequal: Vec<Symbol<'a>>,
    users: FxHashMap<Symbol<'a>, Vec<Symbol<'a>>>,
}

impl<'a> Candidates<'a> {
    /// `symbols`, and the candidates that need them.
    fn with_users(&self, symbols: impl IntoIterator<Item = Symbol<'a>>) -> FxHashSet<Symbol<'a>> {
        closure(symbols, |symbol| self.users.get(&symbol).into_iter().flatten().copied())
    }
}

impl<'t, 'a> Twins<'t, 'a> {
    pub(super) fn new(units: &'t [Unit<'a>], owners: &'t Owners<'a>) -> Self {
        let mut occurrences = FxHashMap::default();
        for symbol in units.iter().flat_map(|unit| unit.module.globals()) {
            *occurrences.entry(symbol.name()).or_default() += 1;
        }
        let arrays = units.iter().flat_map(|unit| dynamic_arrays(&unit.module));
        Twins {
            units,
            owners,
            debug_labels: vec![OnceCell::new(); units.len()],
            occurrences,
            alignments: arrays.map(|array| (array.symbol, array.alignment)).collect(),
            signatures: FxHashMap::default(),
            classes: FxHashMap::default(),
            firsts: FxHashMap::default(),
            replacements: FxHashMap::default(),
            joined_state: Vec::new(),
        }
    }

    /// Finds the replacements for one module. It refuses a visible definition that differs from an
    /// earlier one.
    pub(super) fn add(&mut self, unit: usize) -> Result<(), Refusal> {
        let module = &self.units[unit].module;
        let (mut private, mut repeated) = (Vec::new(), Vec::new());
        let mut definitions = Definitions::default();
        for symbol in module.globals() {
            match self.owners.of(symbol) {
                None if self.occurrences[symbol.name()] > 1 => private.push(symbol),
                Some(owner) if owner.unit == unit => definitions.staying.push(symbol),
                Some(owner) if owner.unit < unit && is_defined(symbol) => {
                    repeated.push((symbol, owner));
                }
                _ => {}
            }
        }

        // A repeated definition has only one possible twin, so it chooses first for what it names.
        let mut candidates = Candidates::default();
        repeated.sort_by_key(|(symbol, _)| !is_strong(*symbol));
        for &(symbol, owner) in &repeated {
            self.pair(Placed { unit, symbol }, owner, &mut candidates);
        }
        for &symbol in &private {
            let class = self.class(Placed { unit, symbol });
            let first = *self.firsts.entry(class).or_insert(Placed { unit, symbol });
            if first.unit != unit && !candidates.twins.contains_key(&symbol) {
                self.pair(Placed { unit, symbol }, first, &mut candidates);
            }
        }
        let unequal = candidates.with_users(candidates.unequal.iter().copied());
        for (symbol, owner) in repeated {
            match (is_strong(symbol), unequal.contains(&symbol)) {
                (true, true) => return Err(self.clash(owner, Placed { unit, symbol })),
                (true, false) => definitions.strong.push(symbol),
                (false, false) => definitions.weak.push(symbol),
                (false, true) => {}
            }
        }
        private.retain(|symbol| candidates.twins.contains_key(symbol) && !unequal.contains(symbol));
        let apart = candidates.with_users(self.own_state(unit, &private, definitions));
        for symbol in private.into_iter().filter(|symbol| !apart.contains(symbol)) {
            self.replacements.insert(symbol, candidates.twins[&symbol]);
        }
        Ok(())
    }

    /// Those of `private` that hold state which their module must keep to itself.
    ///
    /// A visible definition that is kept once has its state once. A weak one that gives way leaves
    /// its state to the code that stays, as with a linker.
    fn own_state(
        &mut self,
        unit: usize,
        private: &[Symbol<'a>],
        Definitions { staying, strong, weak }: Definitions<'a>,
    ) -> Vec<Symbol<'a>> {
        let module = &self.units[unit].module;
        let with_state = |all: &[Symbol<'a>]| -> Vec<Symbol<'a>> {
            all.iter().copied().filter(|symbol| has_state(module, *symbol)).collect()
        };
        let (mut own, mut joined) = (with_state(private), with_state(&strong));
        if joined.is_empty() && (own.is_empty() || strong.is_empty() && weak.is_empty()) {
            return own;
        }
        let [strong, weak, needed] = [&strong, &weak, &staying]
            .map(|roots| closure(roots.iter().copied(), |s| self.needs(s).into_iter()));
        joined.extend(own.extract_if(.., |symbol| {
            strong.contains(symbol) || weak.contains(symbol) && !needed.contains(symbol)
        }));
        // Only the code that this module brings along can tell.
        let noticed = closure(staying, |symbol| symbol.dependencies().into_iter());
        self.joined_state.extend(joined.into_iter().filter(|symbol| noticed.contains(symbol)));
        own
    }

    /// Takes `own` for a twin of `earlier`, and what it names for twins of what that names.
    fn pair(&mut self, own: Placed<'a>, earlier: Placed<'a>, candidates: &mut Candidates<'a>) {
        candidates.twins.insert(own.symbol, earlier);
        let mut pending = vec![(own.symbol, earlier)];
        while let Some((symbol, twin)) = pending.pop() {
            if self.class(Placed { symbol, ..own }) != self.class(twin) {
                candidates.unequal.push(symbol);
                continue;
            }
            // Equal texts name things in the same order.
            for (needed, theirs) in self.needs(symbol).into_iter().zip(self.needs(twin.symbol)) {
                let replaced = self.replacements.get(&theirs).copied();
                let theirs = replaced.unwrap_or(Placed { symbol: theirs, ..twin });
                candidates.users.entry(needed).or_default().push(symbol);
                let chosen = candidates.twins.entry(needed).or_insert_with(|| {
                    pending.push((needed, theirs));
                    theirs
                });
                if chosen.symbol != theirs.symbol {
                    candidates.unequal.push(symbol);
                }
            }
        }
    }

    /// The private symbols that `symbol` names.
    fn needs(&self, symbol: Symbol<'a>) -> Vec<Symbol<'a>> {
        let mut needs = symbol.dependencies();
        needs.retain(|needed| self.owners.of(*needed).is_none());
        needs
    }

    fn class(&mut self, Placed { unit, symbol }: Placed<'a>) -> Class {
        *self.classes.entry(symbol).or_insert_with(|| {
            let module = &self.units[unit].module;
            let labels = self.debug_labels[unit].get_or_init(|| module.debug_labels().collect());
            let next = self.signatures.len();
            let text = signature(module, symbol, labels);
            *self.signatures.entry((text, self.alignments.get(&symbol).copied())).or_insert(next)
        })
    }

    fn clash(&self, owner: Placed<'a>, other: Placed<'a>) -> Refusal {
        let name = Quoted(other.symbol.name());
        let message = format!("{name} has two definitions that differ; `rename` one first");
        Refusal::new(Refusal::DEFINITION_CLASH, message)
            .at_symbol(self.units, owner, "one is here")
            .at_symbol(self.units, other, "the other is here")
    }
}

/// Whether two modules would notice if they had one copy between them. A function's body can
/// declare a variable that outlives the call.
fn has_state(module: &Module<'_>, symbol: Symbol<'_>) -> bool {
    let can_change = |variable: Symbol<'_>| match variable.storage().map(|s| s.space()) {
        Some(StorageSpace::Const) => !module.has_initializer(variable),
        Some(StorageSpace::Reg | StorageSpace::Local | StorageSpace::Param) => {
            variable.is_top_level()
        }
        space => space.is_some(),
    };
    is_defined(symbol) && (can_change(symbol) || symbol.locals().any(can_change))
}
