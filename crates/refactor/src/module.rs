//! One module of a file with its share of the file's names: what the jobs work on.

use std::collections::BTreeSet;

use ptxkit_ast::Parse;
use ptxkit_sema::{Declaration, Names, Reference, Symbol, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextRange, TextSize};

use crate::header::{Header, module_nodes};
use crate::walk;

pub(crate) struct Module<'a> {
    pub(crate) parse: &'a Parse,
    pub(crate) names: &'a Names,
    pub(crate) node: Node<'a>,
    pub(crate) header: Header<'a>,
    /// Its top-level symbols, then the others, each in the order of the text.
    pub(crate) symbols: Vec<Symbol<'a>>,
    statements: Vec<Node<'a>>,
    /// Those of its top-level variables. One statement may have any number.
    declarators: Vec<Node<'a>>,
}

impl<'a> Module<'a> {
    pub(crate) fn all(names: &'a Names) -> Vec<Module<'a>> {
        let (parse, mut symbols) = (names.parse(), names.symbols().peekable());
        let module = |node: Node<'a>| {
            let next = || symbols.next_if(|symbol| place(*symbol).start() < node.range().end());
            let symbols = std::iter::from_fn(next).collect();
            let (header, statements) = (Header::new(node.nodes()), node.nodes().collect());
            let variables = node.nodes().filter(|it| it.kind() == VARIABLE_DECL);
            let parts = variables.flat_map(Node::nodes);
            let declarators = parts.filter(|it| it.kind() == DECLARATOR).collect();
            Module { parse, names, node, header, symbols, statements, declarators }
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
        starting_at(&self.statements, range.start())
    }

    /// The parts of a top-level variable's statement that concern it: the words that all its names
    /// share, then its own declarator. `None` for a function.
    pub(crate) fn variable_parts(
        &self,
        declaration: Declaration,
    ) -> Option<impl Iterator<Item = Node<'a>> + use<'a>> {
        let own = starting_at(&self.declarators, declaration.extent.start())?;
        let parts = self.statement(declaration.statement)?.nodes();
        Some(parts.take_while(|it| it.kind() != DECLARATOR).chain([own]))
    }

    pub(crate) fn has_initializer(&self, variable: Symbol<'_>) -> bool {
        self.text()[variable.declaration().extent].contains('=')
    }

    /// The [`walk::extra_words`] of all the declarations of a top-level symbol.
    pub(crate) fn extra_words(&self, symbol: Symbol<'_>) -> BTreeSet<String> {
        let places = symbol.declarations().iter();
        places.filter_map(|it| self.statement(it.statement)).flat_map(walk::extra_words).collect()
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

fn starting_at<'a>(sorted: &[Node<'a>], start: TextSize) -> Option<Node<'a>> {
    Some(sorted[sorted.binary_search_by_key(&start, |it| it.range().start()).ok()?])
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

/// Whether `name` is that of `symbol`, or of a member of its range.
pub(crate) fn has_name(symbol: Symbol<'_>, name: &str) -> bool {
    match (symbol.range_len(), split_digits(name)) {
        (Some(len), (stem, digits)) => {
            stem == symbol.name() && digits.parse().is_ok_and(|number: u32| number < len)
        }
        (None, _) => name == symbol.name(),
    }
}

/// Where code can name `symbol`, unless another hides it.
pub(crate) fn visible_range(symbol: Symbol<'_>) -> TextRange {
    let scope = symbol.scope();
    match symbol.kind() {
        SymbolKind::Label => scope,
        _ => TextRange::new(place(symbol).end().min(scope.end()), scope.end()),
    }
}

/// Splits `%r12` into `%r` and `12`.
pub(crate) fn split_digits(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}
