//! One module of a file with its share of the file's names: what the jobs work on.

use ptxkit_ast::Parse;
use ptxkit_sema::{Names, Reference, Symbol, SymbolKind};
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;

use crate::header::{Header, module_nodes};

pub(crate) struct Module<'a> {
    pub(crate) parse: &'a Parse,
    pub(crate) names: &'a Names,
    pub(crate) node: Node<'a>,
    pub(crate) header: Header<'a>,
    /// Its top-level symbols, then the others, each in the order of the text.
    pub(crate) symbols: Vec<Symbol<'a>>,
    statements: Vec<Node<'a>>,
}

impl<'a> Module<'a> {
    pub(crate) fn all(names: &'a Names) -> Vec<Module<'a>> {
        let (parse, mut symbols) = (names.parse(), names.symbols().peekable());
        let module = |node: Node<'a>| {
            let next = || symbols.next_if(|symbol| place(*symbol).start() < node.range().end());
            let symbols = std::iter::from_fn(next).collect();
            let (header, statements) = (Header::new(node.nodes()), node.nodes().collect());
            Module { parse, names, node, header, symbols, statements }
        };
        module_nodes(parse).map(module).collect()
    }

    pub(crate) fn text(&self) -> &'a str {
        self.parse.text()
    }

    /// Its top-level kernels, functions and variables.
    pub(crate) fn globals(&self) -> impl Iterator<Item = Symbol<'a>> {
        self.symbols.iter().copied().take_while(|symbol| symbol.is_top_level())
    }

    /// The top-level statement with this range.
    pub(crate) fn statement(&self, range: TextRange) -> Option<Node<'a>> {
        let index = self.statements.binary_search_by_key(&range.start(), |it| it.range().start());
        Some(self.statements[index.ok()?])
    }

    /// All its uses of names, in order, each with what it names.
    pub(crate) fn uses(&self) -> impl Iterator<Item = (&'a Reference, Symbol<'a>)> + use<'a> {
        self.uses_in(self.node.range())
    }

    pub(crate) fn uses_in(
        &self,
        range: TextRange,
    ) -> impl Iterator<Item = (&'a Reference, Symbol<'a>)> + use<'a> {
        let names = self.names;
        names.references_in(range).iter().map(|it| (it, names.symbol(it.symbol)))
    }
}

pub(crate) fn is_callable(symbol: Symbol<'_>) -> bool {
    matches!(symbol.kind(), SymbolKind::Kernel | SymbolKind::Function)
}

pub(crate) fn is_defined(symbol: Symbol<'_>) -> bool {
    symbol.declaration().is_definition || symbol.aliasee().is_some()
}

/// The name in the first declaration of `symbol`.
pub(crate) fn place(symbol: Symbol<'_>) -> TextRange {
    symbol.declarations()[0].name
}

/// Splits `%r12` into `%r` and `12`.
pub(crate) fn split_digits(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}
