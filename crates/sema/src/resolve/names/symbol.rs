//! One symbol of the index, and all that can be asked of it.

use std::fmt;

use ptxkit_ast::ast::{AstNode, Function, Linkage};
use ptxkit_syntax::TextRange;
use rustc_hash::FxHashSet;

use super::{ModuleNames, Names, Reference, SymbolData, SymbolId, Usage};
use crate::resolve::{Declaration, Global, SymbolKind};
use crate::storage::Storage;

/// Something that has a name: a register or a range of them, a variable, a label, a function.
#[derive(Clone, Copy)]
pub struct Symbol<'n> {
    pub(super) names: &'n Names,
    pub(super) id: SymbolId,
}

impl<'n> Symbol<'n> {
    fn data(self) -> &'n SymbolData {
        &self.names.symbols[self.id.index()]
    }

    fn module(self) -> &'n ModuleNames {
        &self.names.modules[self.data().module as usize]
    }

    fn global(self) -> Option<&'n Global> {
        let module = self.module();
        module.globals.all.get((self.id.0 - module.first_symbol) as usize)
    }

    pub(crate) fn names(self) -> &'n Names {
        self.names
    }

    /// The node of a function's definition, or else of its first prototype.
    pub(crate) fn function_node(self) -> Option<Function> {
        let element = self.names.parse.syntax().covering_element(self.declaration().statement);
        Function::from_syntax(element.into_node()?)
    }

    pub(crate) fn is_noreturn(self) -> bool {
        // A list or a table has the signature of its first function only.
        let is_exact = matches!(self.kind(), SymbolKind::Function | SymbolKind::CallPrototype);
        is_exact
            && self
                .data()
                .declared
                .signature
                .as_ref()
                .is_some_and(|signature| signature.is_noreturn)
    }

    /// Its id, which is what a [`Reference`] holds.
    pub fn id(self) -> SymbolId {
        self.id
    }

    /// Its name; of `%r<8>`, the `%r`.
    pub fn name(self) -> &'n str {
        &self.names.parse.text()[self.declaration().name]
    }

    /// What sort of thing it is.
    pub fn kind(self) -> SymbolKind {
        self.data().declared.kind
    }

    /// The 8 of `%r<8>`.
    pub fn range_len(self) -> Option<u32> {
        self.data().declared.count
    }

    /// The space, type and size of a register, variable or parameter.
    pub fn storage(self) -> Option<Storage> {
        self.data().declared.storage
    }

    /// `None` if it is private to its module.
    pub fn linkage(self) -> Option<Linkage> {
        let declared = &self.data().declared;
        declared
            .linkage
            .or_else(|| self.global().filter(|_| declared.is_callable())?.first().linkage)
    }

    /// Its definition, or else its first declaration.
    pub fn declaration(self) -> Declaration {
        self.data().declared.place
    }

    /// All its declarations in the order of the text; at least one.
    pub fn declarations(self) -> &'n [Declaration] {
        let std::ops::Range { start, end } = self.data().declarations;
        &self.names.declarations[start as usize..end as usize]
    }

    /// The block, function or module that it belongs to. Only a label can be used before its name.
    pub fn scope(self) -> TextRange {
        self.data().scope
    }

    /// Whether it is one of [`Names::top_level_symbols`].
    pub fn is_top_level(self) -> bool {
        self.global().is_some()
    }

    /// The function that declares it, in its body or among its parameters.
    pub fn owner(self) -> Option<Symbol<'n>> {
        self.data().owner.map(|id| self.names.symbol(id))
    }

    /// What a function declares, in the order of the text: the parameters of its prototypes, its
    /// own, and all in its body.
    pub fn locals(self) -> impl Iterator<Item = Symbol<'n>> + Clone {
        let declarations =
            if self.data().declared.is_callable() { self.declarations() } else { &[] };
        // A prototype inside a body is no item of its own.
        let items = declarations.iter().filter_map(move |place| {
            self.module().item_at(place.name.start()).filter(|item| item.range == place.statement)
        });
        items.flat_map(move |item| self.names.symbols_in(item.locals.clone()))
    }

    /// Its uses, in the order of the text.
    pub fn references(self) -> impl ExactSizeIterator<Item = Reference> + Clone + use<'n> {
        self.names
            .references_to(self.id)
            .iter()
            .map(move |&index| self.names.references[index as usize])
    }

    /// For an alias, the function that it stands for and the `.alias` statement.
    pub fn aliasee(self) -> Option<(Symbol<'n>, TextRange)> {
        let alias = self.global()?.alias?;
        Some((
            self.names.symbol(SymbolId(self.module().first_symbol + alias.function)),
            alias.statement,
        ))
    }

    /// The top-level symbols that it needs, each once: what its body or initialiser names, debug
    /// data aside, and for an alias its function.
    pub fn dependencies(self) -> Vec<Symbol<'n>> {
        let mut all = self.named(|symbol, usage| usage != Usage::Debug && symbol.is_top_level());
        all.extend(self.aliasee().map(|(function, _)| function));
        all
    }

    /// The functions that it calls by name or lists in a `.calltargets`, each once.
    pub fn callees(self) -> Vec<Symbol<'n>> {
        self.named(Symbol::is_called_by)
    }

    /// The functions that have it among their [`callees`](Symbol::callees), each once.
    pub fn callers(self) -> Vec<Symbol<'n>> {
        let calls = self.references().filter(|reference| self.is_called_by(reference.usage));
        let mut all: Vec<_> =
            calls.filter_map(|call| self.names.function_at(call.range.start())).collect();
        all.dedup();
        all
    }

    fn is_called_by(self, usage: Usage) -> bool {
        matches!(usage, Usage::Callee | Usage::TargetList | Usage::TargetRange)
            && self.data().declared.is_callable()
    }

    fn named(self, is_wanted: impl Fn(Symbol<'n>, Usage) -> bool) -> Vec<Symbol<'n>> {
        let mut seen = FxHashSet::default();
        let references = self.names.references_in(self.declaration().extent).iter();
        let wanted =
            references.filter(|name| is_wanted(self.names.symbol(name.symbol), name.usage));
        let ids = wanted.map(|name| name.symbol).filter(|&id| seen.insert(id));
        ids.map(|id| self.names.symbol(id)).collect()
    }
}

impl PartialEq for Symbol<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.names, other.names)
    }
}

impl Eq for Symbol<'_> {}

impl std::hash::Hash for Symbol<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.id, std::ptr::from_ref(self.names)).hash(state);
    }
}

impl fmt::Debug for Symbol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}@{:?}", self.kind(), self.name(), self.declaration().name)
    }
}
