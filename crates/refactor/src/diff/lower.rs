//! Reduces statements to what matters: a shape, and the local symbols that fill it.

use std::ops::Range;

use ptxkit_ast::internal::{is_debug_option, token_value};
use ptxkit_ast::view::{
    BinExpr, Expr, Function, Instruction, Literal, Name, Node, Space, Statement, Token,
};
use ptxkit_ast::view::{VariableDecl, View};
use ptxkit_sema::{Names, Reference, SymbolId, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{NodeOrToken, TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::items::{Item, OldNames, is_debug_data};
use super::shapes::Shapes;
use super::{DiffLine, DiffOptions, ItemKind, spelling};
use crate::symbols::{is_callable, shared_parts};

#[derive(Default)]
pub(super) struct Code<'a> {
    pub(super) text: &'a str,
    pub(super) lines: Vec<Line>,
    occurrences: Vec<Occurrence>,
    /// Each member of a range of registers is one.
    pub(super) symbols: Vec<Symbol>,
    /// Where each symbol that occurs begins to exist: a label's own line, or else the first mention.
    pub(super) origins: Vec<Option<Origin>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) line: usize,
    /// Among the names of that line.
    pub(super) position: usize,
}

pub(super) struct Symbol {
    pub(super) register: Option<Register>,
    is_used: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Register {
    /// The shape of its type.
    pub(super) ty: u32,
    pub(super) declaration: TextRange,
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
    pub(super) fn new(
        item: &Item<'a>,
        names: &'a Names,
        old_names: &OldNames<'_>,
        options: &DiffOptions,
        shapes: &mut Shapes,
    ) -> Code<'a> {
        let text = names.parse().text();
        let mut lowering = Lowering {
            names,
            shapes,
            old_names,
            options,
            mnemonics: FxHashMap::default(),
            is_single: false,
            home: if item.kind == ItemKind::Variable { TextRange::default() } else { item.range() },
            references: names.references_in(item.range()),
            numbers: FxHashMap::default(),
            register_types: FxHashMap::default(),
            prototype: item.prototype,
            shape: Vec::new(),
            code: Code::default(),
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
            for (position, name) in occurrences[line.occurrences.clone()].iter().enumerate() {
                if line.is_label || origins[name.symbol].is_none() {
                    origins[name.symbol] = Some(Origin { line: index, position });
                }
            }
        }
        Code { text, lines, occurrences, symbols, origins }
    }

    pub(super) fn lines_of(&self, lines: Range<usize>) -> Vec<DiffLine> {
        let ranges = self.lines[lines].iter().map(|line| line.range);
        ranges.map(|range| DiffLine { range, names: Vec::new() }).collect()
    }

    /// Where a line begins, or after the last one where that ends.
    pub(super) fn position(&self, line: usize) -> TextSize {
        let end = || self.lines.last().map(|last| last.range.end());
        self.lines.get(line).map(|own| own.range.start()).or_else(end).unwrap_or_default()
    }

    pub(super) fn names(&self, line: usize) -> &[Occurrence] {
        &self.occurrences[self.lines[line].occurrences.clone()]
    }
}

struct Lowering<'s, 'a> {
    names: &'a Names,
    shapes: &'s mut Shapes,
    old_names: &'s OldNames<'s>,
    options: &'s DiffOptions,
    /// The shape of each, by its text.
    mnemonics: FxHashMap<&'a str, Vec<u8>>,
    /// Whether the floats of the statement that is being read are `.f32`.
    is_single: bool,
    /// What is declared here is local.
    home: TextRange,
    /// Those that have not been passed yet.
    references: &'a [Reference],
    /// Indices into the code's symbols; `None` for a name whose spelling counts.
    numbers: FxHashMap<(SymbolId, Option<u32>), Option<usize>>,
    /// The shape of each `.reg` statement's type.
    register_types: FxHashMap<TextRange, u32>,
    /// Where the function that is about to be read has its linkage from.
    prototype: Option<Function<'a>>,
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
    fn statement(&mut self, statement: Statement<'_>) {
        match statement {
            _ if is_debug_data(statement) => {}
            Statement::Block(block) => block.statements().for_each(|inner| self.statement(inner)),
            Statement::Function(function) => self.function(function),
            Statement::TargetDirective(target) => {
                let words = target.words().filter(|word| !is_debug_option(*word));
                words.filter_map(|word| word.token()).for_each(|word| self.token(word));
                if !self.shape.is_empty() {
                    self.end_line(target.range(), false);
                }
            }
            // How many registers there are, and what they are called, says nothing.
            Statement::VariableDecl(own) if is_register(own) && !self.home.is_empty() => {
                for part in shared_parts(own) {
                    let ty = self.names.parse().text()[part.range()].trim();
                    match spelling::bits_of(ty).filter(|_| self.options.ignore_move_types) {
                        Some(bits) => self.word(bits),
                        None => self.read(part),
                    }
                }
                let shape = self.end_shape();
                self.register_types.insert(own.range(), shape);
            }
            _ => self.line(statement.syntax(), matches!(statement, Statement::Label(_))),
        }
    }

    fn line(&mut self, node: Node<'_>, is_label: bool) {
        let before = self.code.occurrences.len();
        self.read(node);
        self.end_line(node.range(), is_label && self.code.occurrences.len() > before);
    }

    /// This and [`Lowering::read`] go by kind, as they take whatever a node has, in its order.
    fn function(&mut self, function: Function<'_>) {
        let prototype = self.prototype.take();
        prototype.and_then(Function::linkage_token).into_iter().for_each(|word| self.token(word));
        for child in function.syntax().children() {
            match child {
                NodeOrToken::Token(token) if token.kind() == SEMICOLON => {}
                NodeOrToken::Token(token) => self.token(token),
                NodeOrToken::Node(node) => match node.kind() {
                    NAME => {
                        node.for_each_token(&mut |name| self.token(name));
                        self.shape.extend(function.body().map(|_| HAS_BODY));
                        let shown = prototype.unwrap_or(function);
                        let name = shown.name().map_or(node.range(), Name::range);
                        self.end_line(name.cover_offset(shown.range().start()), false);
                    }
                    ATTRIBUTES | RETURN_LIST => self.read(node),
                    PARAM_LIST => node.nodes().for_each(|param| self.line(param, false)),
                    BLOCK => {}
                    kind => {
                        // There it holds for the whole kernel, and in the body for one loop.
                        self.shape.extend((kind == PRAGMA_DIRECTIVE).then_some(IN_HEAD));
                        self.line(node, false);
                    }
                },
            }
        }
        function.body().into_iter().for_each(|body| self.statement(body.into()));
    }

    fn read(&mut self, node: Node<'_>) {
        match node.kind() {
            NAME => {
                let symbol = self.names.symbol_at(node.range().start());
                if symbol.and_then(|found| self.local(found.id(), None, node.range())).is_some() {
                    return;
                }
            }
            NAME_REF | LISTED_TARGET if self.local_references(node.range()) => return,
            // Compilers differ in whether they write `[a+0]`.
            BIN_EXPR if let Some(base) = without_plus_zero(node) => return self.read(base),
            INSTRUCTION if let Some(instruction) = Instruction::from_syntax(node) => {
                return self.instruction(instruction);
            }
            VARIABLE_DECL => {
                let ty = VariableDecl::from_syntax(node).and_then(VariableDecl::ty);
                self.is_single = ty.is_some_and(|ty| ty.syntax().first_word() == ".f32");
            }
            LITERAL
                if node
                    .first_token()
                    .is_some_and(|own| matches!(own.kind(), INT_NUMBER | F32_BITS)) => {}
            LITERAL | PREFIX_EXPR | BIN_EXPR | PAREN_EXPR
                if node.first_token().is_some_and(|first| first.kind() != IDENT)
                    && let Some(expression) = Expr::from_syntax(node)
                    && let Some(value) = spelling::constant(expression, self.is_single) =>
            {
                return self.word(&value);
            }
            _ => {}
        }
        for child in node.children() {
            match child {
                NodeOrToken::Node(child) => self.read(child),
                // `L<2>` is `L0, L1`.
                NodeOrToken::Token(own) if own.kind() == COMMA && node.kind() == BRANCH_TARGETS => {
                }
                NodeOrToken::Token(token) => self.token(token),
            }
        }
    }

    fn instruction(&mut self, instruction: Instruction<'_>) {
        instruction.guard().into_iter().for_each(|guard| self.read(guard.syntax()));
        let text = instruction.mnemonic().map_or("", |own| &self.names.parse().text()[own.range()]);
        self.shape.extend_from_slice(self.mnemonics.entry(text).or_insert_with(|| {
            let words = spelling::mnemonic(instruction, self.options.ignore_move_types);
            words.into_iter().flat_map(|word| word.bytes().chain([END_OF_TOKEN])).collect()
        }));
        // By its text, so that it also holds for an instruction that the spec lacks.
        self.is_single = text.contains(".f32") && !text.contains("f64") && !text.contains("x2");
        for operand in instruction.operands() {
            self.read(operand.syntax());
            self.word(",");
        }
    }

    fn word(&mut self, text: &str) {
        self.shape.extend(text.bytes().chain([END_OF_TOKEN]));
    }

    /// Returns whether `range` refers to something local.
    fn local_references(&mut self, range: TextRange) -> bool {
        let mut is_local = false;
        while let Some(next) =
            self.references.first().filter(|next| next.range.start() < range.end())
        {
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
            let declaration = symbol.declaration().statement;
            let is_local = self.home.contains(symbol.declaration().name.start())
                && symbol.linkage().is_none()
                && !is_callable(symbol);
            is_local.then(|| {
                let register =
                    self.register_types.get(&declaration).map(|&ty| Register { ty, declaration });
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
            None => {
                let text = self.old_names.get(text).filter(|_| kind == IDENT).unwrap_or(&text);
                self.shape.extend_from_slice(text.as_bytes());
            }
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

fn is_register(declaration: VariableDecl<'_>) -> bool {
    declaration.space().and_then(Space::keyword).is_some_and(|keyword| keyword.kind() == REG_KW)
}

fn without_plus_zero(node: Node<'_>) -> Option<Node<'_>> {
    let sum = BinExpr::from_syntax(node)?;
    let adds_zero = sum.operator()?.kind() == PLUS && sum.rhs()?.cast::<Literal>()?.text() == "0";
    Some(sum.lhs().filter(|_| adds_zero)?.syntax())
}
