//! Every symbol of a file and every reference to it, for tools.

mod build;
mod symbol;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use ptxkit_ast::Parse;
use ptxkit_ast::internal::split_number;
use ptxkit_ast::isa::Access;
use ptxkit_syntax::{TextRange, TextSize};

pub use self::build::TopLevel;
pub use self::symbol::Symbol;
use super::scopes::Scopes;
use super::{Declaration, Declared, Globals, SymbolKind};

/// The symbols of a file and the references to them, resolved by ptxas's rules. `Send + Sync`.
///
/// A range such as `%r<9>` is one symbol. A prototype and its definition are one too.
///
/// ```
/// use ptxkit::isa::Access;
/// use ptxkit::names::Names;
///
/// let parse = ptxkit::parse(".entry k() { .reg .b32 %r<9>; add.s32 %r1, %r7, 1; }");
/// let names = Names::new(&parse);
/// let registers = names.top_level("k").unwrap().locals().next().unwrap();
/// let uses: Vec<_> = registers.references().map(|name| (name.member, name.access)).collect();
/// assert_eq!(uses, [(Some(1), Access::Write), (Some(7), Access::Read)]);
/// ```
#[derive(Debug)]
pub struct Names {
    parse: Parse,
    modules: Vec<ModuleNames>,
    symbols: Vec<SymbolData>,
    /// Those of each symbol stand together.
    declarations: Vec<Declaration>,
    /// In the order of the text.
    references: Vec<Reference>,
    unresolved: Vec<TextRange>,
    /// Each declared name and its symbol, in the order of the text.
    declared_names: OnceLock<Vec<(TextRange, SymbolId)>>,
    /// Where each symbol's run starts in the second list, which holds indices of references.
    by_symbol: OnceLock<(Vec<u32>, Vec<u32>)>,
}

#[derive(Debug)]
struct ModuleNames {
    globals: Arc<Globals>,
    range: TextRange,
    /// Its top-level symbols are numbered from here, as among its globals.
    first_symbol: u32,
    /// Its functions and outermost blocks, in order.
    items: Vec<ItemNames>,
}

#[derive(Debug)]
struct ItemNames {
    range: TextRange,
    function: Option<SymbolId>,
    locals: Range<u32>,
}

#[derive(Debug)]
struct SymbolData {
    declared: Declared,
    scope: TextRange,
    owner: Option<SymbolId>,
    module: u32,
    declarations: Range<u32>,
}

/// Stands for a [`Symbol`] of one [`Names`], without borrowing it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SymbolId(u32);

impl SymbolId {
    /// Its place in [`Names::symbols`], for tables with an entry a symbol.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One use of a symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reference {
    /// The name as it is written.
    pub range: TextRange,
    /// What it means.
    pub symbol: SymbolId,
    /// For a range, the 7 of `%r7`.
    pub member: Option<u32>,
    /// Whether an instruction writes it. A store through an address only reads the name.
    pub access: Access,
    /// What it stands in.
    pub usage: Usage,
}

/// What a [`Reference`] stands in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Usage {
    /// An operand or a guard.
    Operand,
    /// What a `call` calls: a function, or the register that points to one.
    Callee,
    /// An initialiser.
    Initializer,
    /// Either side of an `.alias`.
    Alias,
    /// A `.branchtargets` or `.calltargets` list.
    TargetList,
    /// The `L` of `L<2>` in such a list. It has one reference for `L0` and one for `L1`.
    TargetRange,
    /// A `.loc` or a debug section.
    Debug,
}

impl Names {
    /// Resolves all of `parse`, on this thread.
    pub fn new(parse: &Parse) -> Names {
        Names::within(parse, TextRange::up_to(TextSize::of(parse.text())))
    }

    /// Resolves only the top-level items that touch `range`, which is much faster in a large file.
    ///
    /// It has all top-level symbols, but the locals and references of those items alone.
    pub fn within(parse: &Parse, range: TextRange) -> Names {
        TopLevel::new(parse).names_within(range)
    }

    /// What was resolved.
    pub fn parse(&self) -> &Parse {
        &self.parse
    }

    /// The symbol with this id, which must come from this index.
    pub fn symbol(&self, id: SymbolId) -> Symbol<'_> {
        Symbol { names: self, id }
    }

    /// Every symbol: for each module its top-level ones, then the others in the order of the text.
    pub fn symbols(&self) -> impl ExactSizeIterator<Item = Symbol<'_>> + Clone {
        self.symbols_in(0..self.symbols.len() as u32)
    }

    fn symbols_in(
        &self,
        ids: Range<u32>,
    ) -> impl ExactSizeIterator<Item = Symbol<'_>> + DoubleEndedIterator + Clone {
        ids.map(|id| self.symbol(SymbolId(id)))
    }

    /// The functions, kernels and variables outside any function, by their first declaration.
    pub fn top_level_symbols(&self) -> impl Iterator<Item = Symbol<'_>> + Clone {
        self.modules.iter().flat_map(|module| self.symbols_in(module.top_level()))
    }

    /// The top-level symbol with this name, in the first module that has one.
    pub fn top_level(&self, name: &str) -> Option<Symbol<'_>> {
        self.modules.iter().find_map(|module| module.top_level_id(name)).map(|id| self.symbol(id))
    }

    /// Every reference, in the order of the text.
    pub fn references(&self) -> &[Reference] {
        &self.references
    }

    /// The references that start in `range`.
    pub fn references_in(&self, range: TextRange) -> &[Reference] {
        let before =
            |offset| self.references.partition_point(|reference| reference.range.start() < offset);
        &self.references[before(range.start())..before(range.end())]
    }

    /// The names that nothing declares, in the order of the text. Special registers are not among them.
    pub fn unresolved(&self) -> &[TextRange] {
        &self.unresolved
    }

    /// The reference that holds or ends at `offset`.
    pub fn reference_at(&self, offset: TextSize) -> Option<Reference> {
        let before = self.references.partition_point(|reference| reference.range.start() <= offset);
        self.references[..before]
            .last()
            .copied()
            .filter(|reference| offset <= reference.range.end())
    }

    /// The symbol whose name, in a declaration or a reference, holds or ends at `offset`.
    pub fn symbol_at(&self, offset: TextSize) -> Option<Symbol<'_>> {
        let declared = || {
            let names = self.declared_names.get_or_init(|| {
                let names = self.symbols().flat_map(|symbol| {
                    symbol.declarations().iter().map(move |place| (place.name, symbol.id))
                });
                let mut names: Vec<_> = names.collect();
                names.sort_by_key(|(name, _)| name.start());
                names
            });
            let before = names.partition_point(|(name, _)| name.start() <= offset);
            names[..before].last().filter(|(name, _)| offset <= name.end()).map(|&(_, id)| id)
        };
        self.reference_at(offset)
            .map(|reference| reference.symbol)
            .or_else(declared)
            .map(|id| self.symbol(id))
    }

    /// The function or kernel whose text holds `offset`.
    pub fn function_at(&self, offset: TextSize) -> Option<Symbol<'_>> {
        Some(self.symbol(self.module_at(offset)?.item_at(offset)?.function?))
    }

    /// The symbols that an instruction at `offset` could name, innermost first.
    pub fn in_scope_at(&self, offset: TextSize) -> Vec<Symbol<'_>> {
        let Some(module) = self.module_at(offset) else { return Vec::new() };
        let globals = self
            .symbols_in(module.top_level())
            .filter(|global| global.declarations()[0].name.end() <= offset);
        let mut seen = rustc_hash::FxHashSet::default();
        let (earlier, later) = self.locals_at(module, offset);
        let all = earlier.into_iter().chain(globals).chain(later);
        all.filter(|symbol| symbol.range_len().is_some() || seen.insert(symbol.name())).collect()
    }

    /// What `name` would mean in an instruction at `offset`. It takes time linear in the number
    /// of that function's declarations.
    pub fn lookup(&self, name: &str, offset: TextSize) -> Option<Symbol<'_>> {
        let (module, stem) = (self.module_at(offset)?, split_number(name).map(|(stem, _)| stem));
        let among = |locals: Vec<Symbol<'_>>| {
            let mut scopes = Scopes::default();
            let related = locals
                .iter()
                .rev()
                .filter(|local| local.name() == name || Some(local.name()) == stem);
            for local in related {
                if scopes.range() != Some(local.scope()) {
                    scopes.open(local.scope());
                }
                scopes.add(local.name(), &self.symbols[local.id.index()].declared, local.id.0);
            }
            scopes.lookup(name).map(|(id, _)| SymbolId(id))
        };
        let global =
            || Some(SymbolId(module.first_symbol + module.globals.lookup(name, offset)?.index));
        let (earlier, later) = self.locals_at(module, offset);
        Some(self.symbol(among(earlier).or_else(global).or_else(|| among(later))?))
    }

    fn module_at(&self, offset: TextSize) -> Option<&ModuleNames> {
        self.modules[..self.modules.partition_point(|module| module.range.start() <= offset)].last()
    }

    /// The locals declared before `offset` and the labels after it, each with the innermost first.
    fn locals_at(
        &self,
        module: &ModuleNames,
        offset: TextSize,
    ) -> (Vec<Symbol<'_>>, Vec<Symbol<'_>>) {
        let locals = self
            .symbols_in(module.locals_at(offset))
            .filter(|local| local.scope().contains_inclusive(offset));
        let mut locals: Vec<_> = locals.collect();
        locals.sort_by_key(|local| (local.scope().len(), local.range_len().is_none()));
        let (earlier, mut later): (Vec<_>, Vec<_>) =
            locals.into_iter().partition(|local| local.declaration().name.end() <= offset);
        later.retain(|local| local.kind() == SymbolKind::Label);
        (earlier, later)
    }

    fn references_to(&self, id: SymbolId) -> &[u32] {
        let (starts, indices) = self.by_symbol.get_or_init(|| {
            let mut starts = vec![0_u32; self.symbols.len() + 1];
            self.references.iter().for_each(|reference| starts[reference.symbol.index()] += 1);
            (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
            let mut indices = vec![0; self.references.len()];
            for (index, reference) in self.references.iter().enumerate().rev() {
                let next = &mut starts[reference.symbol.index()];
                *next -= 1;
                indices[*next as usize] = index as u32;
            }
            (starts, indices)
        });
        &indices[starts[id.index()] as usize..starts[id.index() + 1] as usize]
    }
}

impl ModuleNames {
    fn top_level(&self) -> Range<u32> {
        self.first_symbol..self.first_symbol + self.globals.all.len() as u32
    }

    fn top_level_id(&self, name: &str) -> Option<SymbolId> {
        Some(SymbolId(self.first_symbol + self.globals.lookup_anywhere(name)?.index))
    }

    fn item_at(&self, offset: TextSize) -> Option<&ItemNames> {
        let before = self.items.partition_point(|item| item.range.start() <= offset);
        self.items[..before].last().filter(|item| offset <= item.range.end())
    }

    fn locals_at(&self, offset: TextSize) -> Range<u32> {
        self.item_at(offset).map_or(0..0, |item| item.locals.clone())
    }
}
