//! Reduces a definition to a text that is equal for two that mean the same.

use std::fmt::Write;

use ptxkit_ast::view::{Node, Statement, Token};
use ptxkit_sema::{Reference, Symbol, SymbolId};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{NodeOrToken, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};

use super::public::is_private;
use crate::jobs::module::Module;
use crate::symbols::shared_parts;

/// The tokens of a definition without its linkage and debug data, with local names numbered in
/// order, and with private names marked.
pub(super) fn signature<'a>(
    module: &Module<'a>,
    symbol: Symbol<'a>,
    debug_labels: &FxHashSet<Symbol<'a>>,
) -> String {
    let own = symbol.declaration();
    let mut writer = Writer {
        module,
        debug_labels,
        references: module.names.references_in(own.extent),
        locals: FxHashMap::default(),
        // Growing round one huge token would take three times its size.
        text: String::with_capacity(usize::from(own.extent.len()) + 1024),
    };
    match module.statement(own.statement) {
        Some(Statement::VariableDecl(variable)) => {
            let declarator = module.declarator(own).map(|declarator| declarator.syntax());
            shared_parts(variable).chain(declarator).for_each(|part| writer.node(part));
        }
        Some(function) => writer.node(function.syntax()),
        None => {}
    }
    // A prototype may have some that the definition lacks.
    writer.text.extend(module.extra_words(symbol));
    if let Some((function, _)) = symbol.aliasee() {
        writer.name(function, None);
    }
    // It is kept, and numbering the locals may have made it much shorter.
    writer.text.shrink_to_fit();
    writer.text
}

struct Writer<'w, 'a> {
    module: &'w Module<'a>,
    debug_labels: &'w FxHashSet<Symbol<'a>>,
    /// Those that are not passed yet.
    references: &'a [Reference],
    locals: FxHashMap<SymbolId, usize>,
    text: String,
}

impl<'a> Writer<'_, 'a> {
    /// It goes by kind, as it spells out whatever tokens a node has.
    fn node(&mut self, node: Node<'a>) {
        let (names, start) = (self.module.names, node.range().start());
        match node.kind() {
            LOC_DIRECTIVE => {}
            LABEL
                if names
                    .symbol_at(start)
                    .is_some_and(|label| self.debug_labels.contains(&label)) => {}
            NAME if let Some(symbol) = names.symbol_at(start) => self.name(symbol, None),
            NAME_REF if let Some(reference) = self.reference(node.range()) => {
                self.name(names.symbol(reference.symbol), reference.member);
            }
            _ => node.children().for_each(|child| match child {
                NodeOrToken::Node(child) => self.node(child),
                NodeOrToken::Token(token) => self.token(token),
            }),
        }
    }

    fn reference(&mut self, name: TextRange) -> Option<Reference> {
        let passed =
            self.references.iter().take_while(|next| next.range.start() < name.start()).count();
        self.references = &self.references[passed..];
        self.references.first().copied().filter(|next| next.range == name)
    }

    fn token(&mut self, token: Token<'_>) {
        let is_linkage = matches!(token.kind(), EXTERN_KW | VISIBLE_KW | WEAK_KW | COMMON_KW);
        if !token.kind().is_trivia() && !is_linkage {
            self.text.extend([token.text(), " "]);
        }
    }

    fn name(&mut self, symbol: Symbol<'a>, member: Option<u32>) {
        if symbol.is_top_level() {
            self.text.extend([if is_private(symbol) { "#" } else { "" }, symbol.name()]);
        } else {
            let next = self.locals.len();
            _ = write!(self.text, "#{}", self.locals.entry(symbol.id()).or_insert(next));
        }
        _ = match member {
            Some(member) => write!(self.text, "#{member} "),
            None => write!(self.text, " "),
        };
    }
}
