//! Every symbol of a file and every reference to it, for tools.

mod build;
mod symbol;

use std::ops::Range;
use std::sync::OnceLock;

use ptxkit_ast::Parse;
use ptxkit_ast::isa::Access;
use ptxkit_syntax::{TextRange, TextSize};

pub use self::symbol::Symbol;
use crate::declared::{Declaration, Declared, SymbolKind};
use crate::green::split_number;
use crate::module::Summary;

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
/// let uses: Vec<_> = registers.references().map(|it| (it.member, it.access)).collect();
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
    summary: Summary,
    range: TextRange,
    /// Its top-level symbols are numbered from here, as in the summary.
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
        build::build(parse, range)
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
        self.modules.iter().find_map(|module| {
            let found = module.summary.globals.lookup_anywhere(name)?;
            Some(self.symbol(SymbolId(module.first_symbol + found.index)))
        })
    }

    /// Every reference, in the order of the text.
    pub fn references(&self) -> &[Reference] {
        &self.references
    }

    /// The references that start in `range`.
    pub fn references_in(&self, range: TextRange) -> &[Reference] {
        let before = |offset| self.references.partition_point(|it| it.range.start() < offset);
        &self.references[before(range.start())..before(range.end())]
    }

    /// The names that nothing declares, in the order of the text. Special registers are not among them.
    pub fn unresolved(&self) -> &[TextRange] {
        &self.unresolved
    }

    /// The reference that holds or ends at `offset`.
    pub fn reference_at(&self, offset: TextSize) -> Option<Reference> {
        let before = self.references.partition_point(|it| it.range.start() <= offset);
        self.references[..before].last().copied().filter(|it| offset <= it.range.end())
    }

    /// The symbol whose name, in a declaration or a reference, holds or ends at `offset`.
    pub fn symbol_at(&self, offset: TextSize) -> Option<Symbol<'_>> {
        let declared = || {
            let names = self.declared_names.get_or_init(|| {
                let names = self.symbols().flat_map(|symbol| {
                    symbol.declarations().iter().map(move |it| (it.name, symbol.id))
                });
                let mut names: Vec<_> = names.collect();
                names.sort_by_key(|it| it.0.start());
                names
            });
            let before = names.partition_point(|it| it.0.start() <= offset);
            names[..before].last().filter(|it| offset <= it.0.end()).map(|it| it.1)
        };
        self.reference_at(offset).map(|it| it.symbol).or_else(declared).map(|id| self.symbol(id))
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
            .filter(|it| it.declarations()[0].name.end() <= offset);
        let mut seen = rustc_hash::FxHashSet::default();
        let (earlier, later) = self.locals_at(module, offset);
        let all = earlier.into_iter().chain(globals).chain(later);
        all.filter(|it| it.range_len().is_some() || seen.insert(it.name())).collect()
    }

    /// What `name` would mean in an instruction at `offset`. It takes time linear in the number
    /// of that function's declarations.
    pub fn lookup(&self, name: &str, offset: TextSize) -> Option<Symbol<'_>> {
        let (module, member) = (self.module_at(offset)?, split_number(name));
        let is_it = |symbol: &Symbol<'_>| match symbol.range_len() {
            Some(len) => member.is_some_and(|(stem, number)| stem == symbol.name() && number < len),
            None => symbol.name() == name,
        };
        let global = || {
            let found = module.summary.globals.lookup(name, offset)?;
            Some(self.symbol(SymbolId(module.first_symbol + found.index)))
        };
        let (earlier, later) = self.locals_at(module, offset);
        earlier.into_iter().find(is_it).or_else(global).or_else(|| later.into_iter().find(is_it))
    }

    fn module_at(&self, offset: TextSize) -> Option<&ModuleNames> {
        self.modules[..self.modules.partition_point(|it| it.range.start() <= offset)].last()
    }

    /// The locals declared before `offset` and the labels after it, each in the order of look-up.
    fn locals_at(
        &self,
        module: &ModuleNames,
        offset: TextSize,
    ) -> (Vec<Symbol<'_>>, Vec<Symbol<'_>>) {
        let locals = self
            .symbols_in(module.locals_at(offset))
            .filter(|it| it.scope().contains_inclusive(offset));
        let mut locals: Vec<_> = locals.collect();
        locals.sort_by_key(|it| (it.scope().len(), it.range_len().is_none()));
        let (earlier, mut later): (Vec<_>, Vec<_>) =
            locals.into_iter().partition(|it| it.declaration().name.end() <= offset);
        later.retain(|it| it.kind() == SymbolKind::Label);
        (earlier, later)
    }

    fn references_to(&self, id: SymbolId) -> &[u32] {
        let (starts, indices) = self.by_symbol.get_or_init(|| {
            let mut starts = vec![0_u32; self.symbols.len() + 1];
            self.references.iter().for_each(|it| starts[it.symbol.index()] += 1);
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
        self.first_symbol..self.first_symbol + self.summary.globals.all.len() as u32
    }

    fn item_at(&self, offset: TextSize) -> Option<&ItemNames> {
        let before = self.items.partition_point(|it| it.range.start() <= offset);
        self.items[..before].last().filter(|it| offset <= it.range.end())
    }

    fn locals_at(&self, offset: TextSize) -> Range<u32> {
        self.item_at(offset).map_or(0..0, |it| it.locals.clone())
    }
}
