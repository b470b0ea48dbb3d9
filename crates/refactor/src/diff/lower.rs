//! Reduces statements to what matters: a shape, and the local symbols that fill it.

use std::ops::Range;

use ptxkit_ast::internal::token_value;
use ptxkit_sema::{Names, Reference, SymbolId, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::{Node, Token};
use ptxkit_syntax::{NodeOrToken, TextRange};
use rustc_hash::FxHashMap;

use super::items::Item;
use super::shapes::Shapes;
use super::{DiffLine, ItemKind};
use crate::walk;

pub(super) struct Code<'a> {
    pub(super) text: &'a str,
    pub(super) lines: Vec<Line>,
    occurrences: Vec<Occurrence>,
    /// Each member of a range of registers is one.
    pub(super) symbols: Vec<Symbol>,
    /// For each symbol that occurs, the line and the position in it where it begins to exist: a
    /// label's own line, and otherwise the first mention.
    pub(super) origins: Vec<Option<(usize, usize)>>,
}

pub(super) struct Symbol {
    /// The shape of a register's type, and its declaration.
    pub(super) register: Option<(u32, TextRange)>,
    is_used: bool,
}

pub(super) struct Line {
    /// Its tokens, with one mark for any local name.
    pub(super) shape: u32,
    pub(super) range: TextRange,
    occurrences: Range<usize>,
    is_label: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Occurrence {
    pub(super) symbol: usize,
    pub(super) range: TextRange,
}

impl<'a> Code<'a> {
    pub(super) fn new(item: &Item<'a>, names: &'a Names, shapes: &mut Shapes) -> Code<'a> {
        let text = names.parse().text();
        let mut lowering = Lowering {
            names,
            shapes,
            home: if item.kind == ItemKind::Variable { TextRange::default() } else { item.range() },
            references: names.references_in(item.range()),
            numbers: FxHashMap::default(),
            register_types: FxHashMap::default(),
            prototype: item.prototype,
            shape: Vec::new(),
            code: Code {
                text,
                lines: vec![],
                occurrences: vec![],
                symbols: vec![],
                origins: vec![],
            },
        };
        item.nodes.iter().for_each(|&statement| lowering.statement(statement));
        let Code { mut lines, occurrences, symbols, .. } = lowering.code;
        // Only debug data mentions the other labels. But any label ends the head of a loop, and
        // so cuts it off from a `nounroll` that follows.
        let mut precedes_pragma = false;
        lines.reverse();
        lines.retain(|line| {
            if !line.is_label {
                let source = &text[line.range];
                precedes_pragma |= source.starts_with(".pragma") && source.contains("nounroll");
                return true;
            }
            let is_used = symbols[occurrences[line.occurrences.start].symbol].is_used;
            precedes_pragma &= !is_used;
            is_used || precedes_pragma
        });
        lines.reverse();

        let mut origins = vec![None; symbols.len()];
        for (index, line) in lines.iter().enumerate() {
            for (position, it) in occurrences[line.occurrences.clone()].iter().enumerate() {
                if line.is_label || origins[it.symbol].is_none() {
                    origins[it.symbol] = Some((index, position));
                }
            }
        }
        Code { text, lines, occurrences, symbols, origins }
    }

    pub(super) fn lines_of(&self, lines: Range<usize>) -> Vec<DiffLine> {
        let ranges = self.lines[lines].iter().map(|line| line.range);
        ranges.map(|range| DiffLine { range, names: Vec::new() }).collect()
    }

    pub(super) fn names(&self, line: usize) -> &[Occurrence] {
        &self.occurrences[self.lines[line].occurrences.clone()]
    }
}

struct Lowering<'s, 'a> {
    names: &'a Names,
    shapes: &'s mut Shapes,
    /// What is declared here is local.
    home: TextRange,
    /// Those that have not been passed yet.
    references: &'a [Reference],
    /// Indices into the code's symbols; `None` for a name whose spelling counts.
    numbers: FxHashMap<(SymbolId, Option<u32>), Option<usize>>,
    /// The shape of each `.reg` statement's type.
    register_types: FxHashMap<TextRange, u32>,
    /// Where the function that is about to be read has its linkage from.
    prototype: Option<Node<'a>>,
    /// Of the line that is being read.
    shape: Vec<u8>,
    code: Code<'a>,
}

// None of these bytes occurs in UTF-8.
const END_OF_TOKEN: u8 = 0xFF;
const LOCAL_NAME: u8 = 0xFE;
const IN_HEAD: u8 = 0xFD;
const HAS_BODY: u8 = 0xFC;

impl Lowering<'_, '_> {
    fn statement(&mut self, node: Node<'_>) {
        match node.kind() {
            LOC_DIRECTIVE | FILE_DIRECTIVE | DWARF_DIRECTIVE | SECTION => {}
            BLOCK | PARAM_LIST => node.nodes().for_each(|inner| self.statement(inner)),
            FUNCTION => self.function(node),
            TARGET_DIRECTIVE => {
                let words = node.nodes().filter_map(Node::first_token);
                words.filter(|word| word.text() != "debug").for_each(|word| self.token(word));
                if !self.shape.is_empty() {
                    self.end_line(node.range(), false);
                }
            }
            // How many registers there are, and what they are called, says nothing.
            VARIABLE_DECL if is_register(node) && !self.home.is_empty() => {
                node.nodes().filter(|it| it.kind() != DECLARATOR).for_each(|word| self.read(word));
                let shape = self.end_shape();
                self.register_types.insert(node.range(), shape);
            }
            kind => {
                let before = self.code.occurrences.len();
                self.read(node);
                self.end_line(node.range(), kind == LABEL && self.code.occurrences.len() > before);
            }
        }
    }

    fn function(&mut self, function: Node<'_>) {
        let prototype = self.prototype.take();
        prototype.and_then(walk::linkage).into_iter().for_each(|linkage| self.token(linkage));
        for child in function.children() {
            match child {
                NodeOrToken::Token(token) if token.kind() == SEMICOLON => {}
                NodeOrToken::Token(token) => self.token(token),
                NodeOrToken::Node(node) => match node.kind() {
                    NAME => {
                        node.for_each_token(&mut |name| self.token(name));
                        self.shape.extend(function.child(BLOCK).map(|_| HAS_BODY));
                        let shown = prototype.unwrap_or(function);
                        let name = shown.child(NAME).unwrap_or(node).range();
                        self.end_line(name.cover_offset(shown.range().start()), false);
                    }
                    // There it holds for the whole kernel, and in the body for one loop.
                    PRAGMA_DIRECTIVE => {
                        self.shape.push(IN_HEAD);
                        self.statement(node);
                    }
                    ATTRIBUTES | RETURN_LIST => self.read(node),
                    _ => self.statement(node),
                },
            }
        }
    }

    fn read(&mut self, node: Node<'_>) {
        match node.kind() {
            NAME => {
                let symbol = self.names.symbol_at(node.range().start());
                if symbol.and_then(|it| self.local(it.id(), None, node.range())).is_some() {
                    return;
                }
            }
            NAME_REF | LISTED_TARGET if self.local_references(node.range()) => return,
            // Compilers differ in whether they write `[a+0]`.
            BIN_EXPR if is_plus_zero(node) => {
                return node.nodes().take(1).for_each(|it| self.read(it));
            }
            _ => {}
        }
        for child in node.children() {
            match child {
                NodeOrToken::Node(child) => self.read(child),
                // `L<2>` is `L0, L1`.
                NodeOrToken::Token(it) if it.kind() == COMMA && node.kind() == BRANCH_TARGETS => {}
                NodeOrToken::Token(token) => self.token(token),
            }
        }
    }

    /// Returns whether `range` refers to something local.
    fn local_references(&mut self, range: TextRange) -> bool {
        let mut is_local = false;
        while let Some(next) = self.references.first().filter(|it| it.range.start() < range.end()) {
            self.references = &self.references[1..];
            if range.contains_range(next.range)
                && let Some(symbol) = self.local(next.symbol, next.member, next.range)
            {
                self.code.symbols[symbol].is_used = true;
                is_local = true;
            }
        }
        is_local
    }

    /// Records a mention of a symbol, if it is local.
    fn local(&mut self, id: SymbolId, member: Option<u32>, range: TextRange) -> Option<usize> {
        let symbol = self.names.symbol(id);
        // Any register will do for another, but a variable has its place in its declaration.
        let place = member.filter(|_| symbol.kind() != SymbolKind::Register);
        let key = (id, member.filter(|_| place.is_none()));
        let symbol = (*self.numbers.entry(key).or_insert_with(|| {
            let statement = symbol.declaration().statement;
            let is_local = self.home.contains(symbol.declaration().name.start())
                && symbol.linkage().is_none()
                && !matches!(symbol.kind(), SymbolKind::Function | SymbolKind::Kernel);
            is_local.then(|| {
                let register = self.register_types.get(&statement).map(|&ty| (ty, statement));
                self.code.symbols.push(Symbol { register, is_used: false });
                self.code.symbols.len() - 1
            })
        }))?;
        self.shape.push(LOCAL_NAME);
        if let Some(place) = place {
            self.shape.extend(place.to_string().bytes().chain([END_OF_TOKEN]));
        }
        self.code.occurrences.push(Occurrence { symbol, range });
        Some(symbol)
    }

    fn token(&mut self, token: Token<'_>) {
        let (kind, text) = (token.kind(), token.text());
        let is_not_decimal = kind == INT_NUMBER && text.len() > 1 && text.starts_with('0');
        match is_not_decimal.then(|| token_value(kind, text).ok()?.as_u64()).flatten() {
            _ if kind.is_trivia() => return,
            Some(value) => {
                self.shape.extend(value.to_string().bytes());
                self.shape.extend(text.ends_with('U').then_some(b'U'));
            }
            None if matches!(kind, F32_BITS | F64_BITS) => {
                self.shape.extend(text.bytes().map(|byte| byte.to_ascii_lowercase()));
            }
            None => self.shape.extend_from_slice(text.as_bytes()),
        }
        self.shape.push(END_OF_TOKEN);
    }

    fn end_shape(&mut self) -> u32 {
        let shape = self.shapes.number(&self.shape);
        self.shape.clear();
        shape
    }

    fn end_line(&mut self, range: TextRange, is_label: bool) {
        let start = self.code.lines.last().map_or(0, |line| line.occurrences.end);
        let (shape, occurrences) = (self.end_shape(), start..self.code.occurrences.len());
        self.code.lines.push(Line { shape, range, occurrences, is_label });
    }
}

fn is_register(declaration: Node<'_>) -> bool {
    declaration.child(SPACE).and_then(Node::first_token).is_some_and(|it| it.kind() == REG_KW)
}

fn is_plus_zero(sum: Node<'_>) -> bool {
    let is_zero =
        |it: Node<'_>| it.kind() == LITERAL && it.first_token().is_some_and(|it| it.text() == "0");
    sum.nodes().nth(1).is_some_and(is_zero) && sum.tokens().all(|token| token.kind() == PLUS)
}
