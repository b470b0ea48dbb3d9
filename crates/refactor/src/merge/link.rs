//! Decides what becomes of each top-level name of a merge: it stays, is left out, or is renamed.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::cmp::Reverse;

use ptxkit_ast::ast::Linkage;
use ptxkit_sema::{StorageSpace, Symbol, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Quoted, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Unit;
use super::signature::signature;
use crate::Refusal;
use crate::debug_data::DebugData;
use crate::module::{is_callable, is_defined};
use crate::reach::closure;

/// What happens to the names of one module.
#[derive(Default)]
pub(super) struct Plan<'a> {
    /// Those that another module provides.
    pub(super) dropped: Vec<Symbol<'a>>,
    /// Prototypes that stand after the header instead.
    pub(super) spare_prototypes: Vec<TextRange>,
    pub(super) renamed: FxHashMap<Symbol<'a>, String>,
}

/// A symbol, with the index of its unit.
type Placed<'a> = (usize, Symbol<'a>);

/// Gives a plan for each unit, and the declarations that must follow the header because an earlier
/// module uses what a later one defines.
pub(super) fn link<'a>(
    units: &[Unit<'a>],
    debug: &[DebugData<'_, 'a>],
) -> Result<(Vec<Plan<'a>>, Vec<String>), Refusal> {
    let mut linker = Linker {
        units,
        debug,
        debug_labels: vec![OnceCell::new(); units.len()],
        plans: units.iter().map(|_| Plan::default()).collect(),
        public: public_owners(units),
        private: FxHashMap::default(),
        signatures: FxHashMap::default(),
        section_labels: FxHashSet::default(),
        in_use: units.iter().flat_map(|it| &it.module.symbols).map(|it| it.name().into()).collect(),
        suffixes: FxHashMap::default(),
    };
    let (mut declarations, mut announced) = (Vec::new(), FxHashSet::default());
    for (index, unit) in units.iter().enumerate() {
        linker.rename_labels(index);
        linker.place_private(index)?;
        for symbol in unit.module.globals() {
            let Some(owner) = linker.owner(symbol).filter(|it| it.1 != symbol) else { continue };
            linker.plans[index].dropped.push(symbol);
            if owner.0 > index && announced.insert(owner.1) {
                declarations.push(linker.announce(owner));
            }
        }
    }
    Ok((linker.plans, declarations))
}

/// For each name that modules share, the symbol that a linker would choose.
fn public_owners<'a>(units: &[Unit<'a>]) -> FxHashMap<&'a str, Placed<'a>> {
    let rank = |symbol: Symbol<'a>| {
        let is_common = symbol.linkage() == Some(Linkage::Common);
        let size = symbol.storage().filter(|_| is_common).map(|it| it.size());
        (is_strong(symbol), is_defined(symbol), size)
    };
    let mut all: Vec<Placed<'a>> = Vec::new();
    for (index, unit) in units.iter().enumerate() {
        all.extend(unit.module.globals().filter(|it| !is_private(*it)).map(|it| (index, it)));
    }
    all.sort_by_key(|it| Reverse(rank(it.1)));
    let mut owners = FxHashMap::default();
    for placed in all {
        owners.entry(placed.1.name()).or_insert(placed);
    }
    owners.retain(|_, owner| !is_dynamic_shared(owner.1));
    owners
}

fn is_private(symbol: Symbol<'_>) -> bool {
    symbol.linkage().is_none() && symbol.kind() != SymbolKind::Kernel && is_defined(symbol)
}

fn is_strong(symbol: Symbol<'_>) -> bool {
    is_defined(symbol) && !matches!(symbol.linkage(), Some(Linkage::Weak | Linkage::Common))
}

/// All such arrays are the same memory, under any name and type.
fn is_dynamic_shared(symbol: Symbol<'_>) -> bool {
    let is_open = |it: ptxkit_sema::Storage| {
        it.space() == StorageSpace::Shared && it.array_len().is_none() && it.is_array()
    };
    !is_defined(symbol) && symbol.storage().is_some_and(is_open)
}

/// Whether two modules would notice if they had one copy between them.
fn holds_state(symbol: Symbol<'_>, text: &str) -> bool {
    let is_constant =
        |space| space == StorageSpace::Const && text[symbol.declaration().extent].contains('=');
    is_defined(symbol) && symbol.storage().is_some_and(|it| !is_constant(it.space()))
}

struct Linker<'l, 'a> {
    units: &'l [Unit<'a>],
    debug: &'l [DebugData<'l, 'a>],
    debug_labels: Vec<OnceCell<FxHashSet<Symbol<'a>>>>,
    plans: Vec<Plan<'a>>,
    public: FxHashMap<&'a str, Placed<'a>>,
    /// The private symbol that keeps each name.
    private: FxHashMap<&'a str, Placed<'a>>,
    /// Those of the symbols that keep their names, once they are needed.
    signatures: FxHashMap<Symbol<'a>, String>,
    section_labels: FxHashSet<&'a str>,
    in_use: FxHashSet<Cow<'a, str>>,
    /// The last number that was put after each name.
    suffixes: FxHashMap<&'a str, u32>,
}

impl<'a> Linker<'_, 'a> {
    /// What stands for `symbol` in the result, unless it is private.
    fn owner(&self, symbol: Symbol<'a>) -> Option<Placed<'a>> {
        self.public.get(symbol.name()).copied().filter(|_| !is_private(symbol))
    }

    fn place_private(&mut self, index: usize) -> Result<(), Refusal> {
        let module = &self.units[index].module;
        let (public, private): (Vec<_>, Vec<_>) =
            module.globals().partition(|it| self.owner(*it).is_some());
        let (mut clashing, mut different) = (Vec::new(), Vec::new());
        for symbol in private {
            match self.private.get(symbol.name()).copied() {
                _ if self.public.contains_key(symbol.name()) => different.push(symbol),
                Some(holder) if self.is_same(holder, (index, symbol)) => clashing.push(symbol),
                Some(_) => different.push(symbol),
                None => _ = self.private.insert(symbol.name(), (index, symbol)),
            }
        }
        let mut repeated = Vec::new();
        for symbol in public.into_iter().filter(|it| is_defined(*it)) {
            let Some(owner) = self.owner(symbol).filter(|it| it.0 < index) else { continue };
            match self.is_same(owner, (index, symbol)) {
                true => repeated.push(symbol),
                false => self.require_weak(owner, (index, symbol))?,
            }
        }

        // Equal text is not enough: all the private things that it names must be equal too.
        let mut needs: FxHashMap<Symbol<'a>, Vec<Symbol<'a>>> = FxHashMap::default();
        let mut users = needs.clone();
        for &user in clashing.iter().chain(&repeated) {
            for needed in user.dependencies().into_iter().filter(|it| self.owner(*it).is_none()) {
                needs.entry(user).or_default().push(needed);
                users.entry(needed).or_default().push(user);
            }
        }
        let users_of = |symbol| users.get(&symbol).into_iter().flatten().copied();
        let unequal = closure(different.iter().copied(), users_of);
        for symbol in repeated.extract_if(.., |it| unequal.contains(it)) {
            self.require_weak(self.public[symbol.name()], (index, symbol))?;
        }
        // A visible definition that is kept once has its state once.
        let shared = closure(repeated, |it| needs.get(&it).into_iter().flatten().copied());
        let stateful =
            clashing.iter().filter(|it| holds_state(**it, module.text()) && !shared.contains(it));
        let apart = closure(stateful.copied(), users_of);
        for symbol in clashing {
            match unequal.contains(&symbol) || apart.contains(&symbol) {
                true => different.push(symbol),
                false => self.plans[index].dropped.push(symbol),
            }
        }
        different.into_iter().for_each(|symbol| self.rename((index, symbol)));
        Ok(())
    }

    /// Sections share a namespace, and an earlier module's name would hide a label from the
    /// branches before it.
    fn rename_labels(&mut self, index: usize) {
        for &symbol in &self.units[index].module.symbols {
            let clashes = match symbol.kind() {
                SymbolKind::SectionLabel => !self.section_labels.insert(symbol.name()),
                SymbolKind::Label => [&self.private, &self.public]
                    .iter()
                    .any(|names| names.get(symbol.name()).is_some_and(|it| it.0 != index)),
                _ => false,
            };
            if clashes {
                self.rename((index, symbol));
            }
        }
    }

    fn rename(&mut self, (index, symbol): Placed<'a>) {
        let number = self.suffixes.entry(symbol.name()).or_default();
        // The name of a range cannot end in a digit.
        let end = if symbol.range_len().is_some() { "_" } else { "" };
        // Nor must the new name be a member of a range.
        let mut separator = "_".to_owned();
        while self.in_use.contains(&*format!("{}{separator}", symbol.name())) {
            separator.push('_');
        }
        let new = loop {
            *number += 1;
            let new = format!("{}{separator}{number}{end}", symbol.name());
            if self.in_use.insert(new.clone().into()) {
                break new;
            }
        };
        self.plans[index].renamed.insert(symbol, new);
    }

    fn signature(&self, (index, symbol): Placed<'a>) -> String {
        let labels = self.debug_labels[index]
            .get_or_init(|| self.debug[index].labels().into_iter().collect());
        signature(&self.units[index].module, symbol, labels, &self.plans[index].renamed)
    }

    fn is_same(&mut self, holder: Placed<'a>, other: Placed<'a>) -> bool {
        if !self.signatures.contains_key(&holder.1) {
            self.signatures.insert(holder.1, self.signature(holder));
        }
        self.signatures[&holder.1] == self.signature(other)
    }

    fn require_weak(&self, owner: Placed<'a>, other: Placed<'a>) -> Result<(), Refusal> {
        if !is_strong(other.1) {
            return Ok(());
        }
        let message = format!(
            "{} has two definitions that differ; `rename` one first",
            Quoted(other.1.name())
        );
        Err(Refusal::new(Refusal::DEFINITION_CLASH, message)
            .at_input(self.units[owner.0].input, owner.1.declaration().name, "one is here")
            .at_input(self.units[other.0].input, other.1.declaration().name, "the other is here"))
    }

    /// A declaration of `symbol` that can stand right after the header.
    fn announce(&mut self, (index, symbol): Placed<'a>) -> String {
        let (module, own) = (&self.units[index].module, symbol.declaration());
        let parts = module.statement(own.statement).into_iter().flat_map(|it| it.nodes());
        let text = |start: TextSize, end| &module.text()[TextRange::new(start, end)];
        if is_callable(symbol) {
            if symbol.aliasee().is_none() {
                let prototypes = symbol.declarations().iter().filter(|it| !it.is_definition);
                self.plans[index].spare_prototypes.extend(prototypes.map(|it| it.statement));
            }
            let is_in_prototype = |kind| match kind {
                FUNCTION_DIRECTIVE => symbol.kind() == SymbolKind::Function,
                _ => !matches!(kind, BLOCK | PRAGMA_DIRECTIVE),
            };
            // The definition may leave the linkage to its first prototype.
            let first = symbol.declarations()[0].statement;
            let parts = module.statement(first).into_iter().flat_map(|it| it.nodes());
            let last = parts.take_while(|it| is_in_prototype(it.kind())).last();
            return format!(
                "{};",
                text(first.start(), last.map_or(first.end(), |it| it.range().end()))
            );
        }
        let mut parts = parts.map(|it| (it.kind(), it.range()));
        let words = parts.next().zip(parts.find(|it| it.0 == DECLARATOR));
        let (start, end) = words.map_or((own.extent.start(), own.extent.start()), |it| {
            (it.0.1.start(), it.1.1.start())
        });
        let declarator = &module.text()[own.extent];
        if symbol.dependencies().is_empty() {
            self.plans[index].dropped.push(symbol);
            return format!("{}{declarator};", text(own.statement.start(), end));
        }
        format!(
            ".extern {}{};",
            text(start, end),
            declarator.split('=').next().unwrap_or_default().trim_end()
        )
    }
}
