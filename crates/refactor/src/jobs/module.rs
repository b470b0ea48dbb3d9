//! One module of a file with its share of the file's names: what the jobs work on.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use ptxkit_ast::ast;
use ptxkit_ast::internal::is_debug_option;
use ptxkit_ast::view::{self, Declarator, Statement, VariableDecl, View, Word};
use ptxkit_sema::{Declaration, Names, Reference, Symbol};
use ptxkit_syntax::TextRange;

use super::debug_data::DebugData;
use super::platform::{header, words};
use crate::symbols::{extra_words, place};

pub(super) struct Module<'a> {
    pub(super) names: &'a Names,
    pub(super) node: view::Module<'a>,
    /// Its top-level symbols, then the others, each in the order of the text.
    pub(super) symbols: Vec<Symbol<'a>>,
    /// The option of its `.target` that has it compiled for a debugger, and so not optimised.
    pub(super) debug_option: Option<Word<'a>>,
    debug_data: OnceCell<DebugData<'a>>,
    statements: Vec<Statement<'a>>,
    /// Those of its top-level variables. One statement may have any number.
    declarators: Vec<Declarator<'a>>,
}

impl<'a> Module<'a> {
    /// A `cuobjdump` listing has several, and so have files joined end to end.
    pub(super) fn all(names: &'a Names) -> Vec<Module<'a>> {
        let mut symbols = names.symbols().peekable();
        let module = |node: view::Module<'a>| {
            let next = || symbols.next_if(|symbol| place(*symbol).start() < node.range().end());
            Module {
                names,
                node,
                symbols: std::iter::from_fn(next).collect(),
                debug_option: words(header(node)).find(|word| is_debug_option(*word)),
                debug_data: OnceCell::new(),
                statements: node.statements().collect(),
                declarators: node.variables().flat_map(VariableDecl::declarators).collect(),
            }
        };
        names.parse().view().modules().map(module).collect()
    }

    pub(super) fn text(&self) -> &'a str {
        self.names.parse().text()
    }

    pub(super) fn debug_data(&self) -> &DebugData<'a> {
        self.debug_data.get_or_init(|| DebugData::new(self.node))
    }

    /// Its top-level kernels, functions and variables.
    pub(super) fn globals(&self) -> impl Iterator<Item = Symbol<'a>> {
        self.symbols.iter().copied().take_while(|symbol| symbol.is_top_level())
    }

    /// The top-level statement with this range, if it is a `V`.
    pub(super) fn statement<V: View<'a>>(&self, range: TextRange) -> Option<V> {
        find(&self.statements, range)?.cast()
    }

    /// That of a top-level variable.
    pub(super) fn declarator(&self, declaration: Declaration) -> Option<Declarator<'a>> {
        find(&self.declarators, declaration.extent)
    }

    /// Also of a variable in a function.
    pub(super) fn has_initializer(&self, variable: Symbol<'_>) -> bool {
        let own =
            self.names.parse().node_at::<ast::Declarator>(variable.declaration().name.start());
        own.is_some_and(|own| own.initializer().is_some())
    }

    /// The [`extra_words`] of all the declarations of a top-level symbol.
    pub(super) fn extra_words(&self, symbol: Symbol<'_>) -> BTreeSet<String> {
        let places = symbol.declarations().iter();
        places.filter_map(|place| self.statement(place.statement)).flat_map(extra_words).collect()
    }

    /// All its uses of names, in order, each with what it names.
    pub(super) fn uses(&self) -> impl Iterator<Item = (&'a Reference, Symbol<'a>)> + use<'a> {
        let names = self.names;
        let references = names.references_in(self.node.range()).iter();
        references.map(|reference| (reference, names.symbol(reference.symbol)))
    }

    /// The symbols that are named in `range`, perhaps repeatedly.
    pub(super) fn named_in(&self, range: TextRange) -> impl Iterator<Item = Symbol<'a>> {
        self.names.references_in(range).iter().map(|name| self.names.symbol(name.symbol))
    }
}

fn find<'a, V: View<'a>>(sorted: &[V], range: TextRange) -> Option<V> {
    let index = sorted.binary_search_by_key(&range.start(), |node| node.syntax().range().start());
    Some(sorted[index.ok()?])
}
