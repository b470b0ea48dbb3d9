//! Reduces statements to what matters: a shape, and the local symbols that fill it.

use std::ops::Range;

use ptxkit_ast::internal::{evaluate, token_value};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::{Node, Token};
use ptxkit_syntax::{NodeOrToken, TextRange};
use rustc_hash::FxHashMap;

use super::scopes::{Scopes, Symbol};

/// Numbers the distinct shapes of both texts.
#[derive(Default)]
pub(super) struct Shapes(FxHashMap<Box<[u8]>, u32>);

pub(super) struct Code {
    pub(super) lines: Vec<Line>,
    occurrences: Vec<Occurrence>,
    pub(super) symbols: Vec<Symbol>,
    /// For each symbol that occurs, the line and the position in it where it begins to exist: a
    /// label's own line, and otherwise the first mention.
    pub(super) origins: Vec<Option<(usize, usize)>>,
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

impl Code {
    pub(super) fn new(statements: &[Node<'_>], shapes: &mut Shapes) -> Code {
        let mut lowering = Lowering {
            shapes,
            scopes: Scopes::default(),
            shape: Vec::new(),
            lines: Vec::new(),
            occurrences: Vec::new(),
        };
        lowering.scopes.open();
        match statements {
            [only] if only.kind() == VARIABLE_DECL => lowering.plain(*only),
            _ => lowering.statements(statements.iter().copied()),
        }
        let Lowering { mut lines, occurrences, scopes, .. } = lowering;
        let symbols = scopes.symbols;
        // Only debug data mentions the others.
        lines
            .retain(|it| !it.is_label || symbols[occurrences[it.occurrences.start].symbol].is_used);

        let mut origins = vec![None; symbols.len()];
        for (index, line) in lines.iter().enumerate() {
            for (position, it) in occurrences[line.occurrences.clone()].iter().enumerate() {
                if line.is_label || origins[it.symbol].is_none() {
                    origins[it.symbol] = Some((index, position));
                }
            }
        }
        Code { lines, occurrences, symbols, origins }
    }

    pub(super) fn names(&self, line: usize) -> &[Occurrence] {
        &self.occurrences[self.lines[line].occurrences.clone()]
    }
}

struct Lowering<'s, 'a> {
    shapes: &'s mut Shapes,
    scopes: Scopes<'a>,
    /// Of the line that is being read.
    shape: Vec<u8>,
    lines: Vec<Line>,
    occurrences: Vec<Occurrence>,
}

// Neither byte occurs in UTF-8.
const END_OF_TOKEN: u8 = 0xFF;
const LOCAL_NAME: u8 = 0xFE;

impl<'a> Lowering<'_, 'a> {
    fn statements(&mut self, statements: impl Iterator<Item = Node<'a>> + Clone) {
        for label in
            statements.clone().filter(|it| it.kind() == LABEL).filter_map(Node::first_token)
        {
            self.scopes.label(label.text());
        }
        statements.for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, node: Node<'a>) {
        match node.kind() {
            LOC_DIRECTIVE | FILE_DIRECTIVE | DWARF_DIRECTIVE | SECTION => {}
            BLOCK => {
                self.scopes.open();
                self.statements(node.nodes());
                self.scopes.close();
            }
            FUNCTION => self.function(node),
            LABEL => {
                let Some(name) = node.first_token() else { return };
                let symbol = self.scopes.reach_label(name.text());
                self.local(symbol, name.range());
                self.end_line(node.range(), true);
            }
            TARGET_DIRECTIVE => {
                let words = node.nodes().filter_map(Node::first_token);
                words.filter(|word| word.text() != "debug").for_each(|word| self.token(word));
                if !self.shape.is_empty() {
                    self.end_line(node.range(), false);
                }
            }
            VARIABLE_DECL if node.tokens().any(|token| token.kind() == EXTERN_KW) => {
                self.plain(node)
            }
            VARIABLE_DECL if is_register(node) => self.registers(node),
            CALL_PROTOTYPE => {
                self.read(node.child(NAME).unwrap_or(node), true);
                self.scopes.open();
                node.nodes().skip(1).for_each(|part| self.read(part, true));
                self.scopes.close();
                self.end_line(node.range(), false);
            }
            _ => {
                self.read(node, true);
                self.end_line(node.range(), false);
            }
        }
    }

    /// A declaration whose names are the module's, so that their spelling counts.
    fn plain(&mut self, node: Node<'a>) {
        self.read(node, false);
        self.end_line(node.range(), false);
    }

    fn function(&mut self, function: Node<'a>) {
        self.scopes.open();
        for child in function.children() {
            match child {
                NodeOrToken::Token(token) if token.kind() == SEMICOLON => {}
                NodeOrToken::Token(token) => self.token(token),
                NodeOrToken::Node(node) => match node.kind() {
                    NAME => {
                        self.read(node, false);
                        let head = TextRange::new(function.range().start(), node.range().end());
                        self.end_line(head, false);
                    }
                    ATTRIBUTES | RETURN_LIST => self.read(node, true),
                    // Parameters share the body's scope.
                    PARAM_LIST | BLOCK => self.statements(node.nodes()),
                    _ => self.statement(node),
                },
            }
        }
        self.scopes.close();
    }

    /// They make no line: how many there are and what they are called says nothing.
    fn registers(&mut self, declaration: Node<'a>) {
        let (declarators, words): (Vec<_>, Vec<_>) =
            declaration.nodes().partition(|it| it.kind() == DECLARATOR);
        words.into_iter().for_each(|word| self.read(word, false));
        let register =
            Symbol { register: Some((self.end_shape(), declaration.range())), ..Symbol::default() };
        for declarator in declarators {
            let Some(name) = declarator.first_token() else { continue };
            match range_len(declarator) {
                Some(count) => self.scopes.declare_range(name.text(), count, register),
                None => _ = self.scopes.declare(name.text(), register),
            }
        }
    }

    fn read(&mut self, node: Node<'a>, declares: bool) {
        let name = || node.first_token().map(|it| (it.text(), it.range()));
        match node.kind() {
            NAME if declares && let Some((name, range)) = name() => {
                let symbol = self.scopes.declare(name, Symbol::default());
                return self.local(symbol, range);
            }
            NAME_REF if let Some((name, range)) = name() => return self.name(name, range),
            DECLARATOR
                if declares && let Some(((stem, _), count)) = name().zip(range_len(node)) =>
            {
                self.scopes.declare_range(stem, count, Symbol::default());
                return self.shape.extend(count.to_le_bytes());
            }
            LISTED_TARGET if let Some(((stem, range), count)) = name().zip(range_len(node)) => {
                // A list that is longer than this names something that does not exist.
                let most = self.scopes.symbols.len() as u64 + 1;
                (0..count.min(most)).for_each(|index| self.name(&format!("{stem}{index}"), range));
                return self
                    .shape
                    .extend((count > most).then(|| count.to_le_bytes()).iter().flatten());
            }
            _ => {}
        }
        for child in node.children() {
            match child {
                NodeOrToken::Node(child) => self.read(child, declares),
                NodeOrToken::Token(token)
                    if token.kind() == COMMA && node.kind() == BRANCH_TARGETS => {}
                NodeOrToken::Token(token) => self.token(token),
            }
        }
    }

    fn name(&mut self, name: &str, range: TextRange) {
        match self.scopes.resolve(name) {
            Some(symbol) => self.local(symbol, range),
            None => self.shape.extend(name.bytes().chain([END_OF_TOKEN])),
        }
    }

    fn local(&mut self, symbol: u32, range: TextRange) {
        self.shape.push(LOCAL_NAME);
        self.occurrences.push(Occurrence { symbol: symbol as usize, range });
    }

    fn token(&mut self, token: Token<'_>) {
        let text = token.text();
        let is_not_decimal = token.kind() == INT_NUMBER && text.len() > 1 && text.starts_with('0');
        match is_not_decimal.then(|| token_value(INT_NUMBER, text).ok()?.as_u64()).flatten() {
            _ if token.kind().is_trivia() => return,
            Some(value) => {
                self.shape.extend(value.to_string().bytes());
                self.shape.extend(text.ends_with('U').then_some(b'U'));
            }
            None if matches!(token.kind(), F32_BITS | F64_BITS) => {
                self.shape.extend(text.bytes().map(|byte| byte.to_ascii_lowercase()));
            }
            None => self.shape.extend_from_slice(text.as_bytes()),
        }
        self.shape.push(END_OF_TOKEN);
    }

    fn end_shape(&mut self) -> u32 {
        let next = self.shapes.0.len() as u32;
        let shape = self.shapes.0.get(&self.shape[..]).copied().unwrap_or_else(|| {
            self.shapes.0.insert(self.shape[..].into(), next);
            next
        });
        self.shape.clear();
        shape
    }

    fn end_line(&mut self, range: TextRange, is_label: bool) {
        let start = self.lines.last().map_or(0, |line| line.occurrences.end);
        let (shape, occurrences) = (self.end_shape(), start..self.occurrences.len());
        self.lines.push(Line { shape, range, occurrences, is_label });
    }
}

fn is_register(declaration: Node<'_>) -> bool {
    declaration.child(SPACE).and_then(Node::first_token).is_some_and(|it| it.kind() == REG_KW)
}

/// The 8 of `%r<8>`.
fn range_len(node: Node<'_>) -> Option<u64> {
    evaluate(node.child(NAME_RANGE)?.child(LITERAL)?).ok()?.as_u64()
}
