//! Turns the text of a function into a [`Body`].

use std::collections::BTreeSet;

use ptxkit_ast::effects::{Control, Effects, Work};
use ptxkit_ast::internal::{details, for_each_name};
use ptxkit_ast::isa::{Access, InstructionKind};
use ptxkit_ast::view::{self, ComponentExpr, Instruction, NameRef, Statement};
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::blocks::Cutter;
use super::body::{Body, CARRY, InstructionData, Mention, RegisterData, SymbolData};
use super::shape::BlockShape;
use crate::{Names, Reference, StorageSpace, Symbol, SymbolId, SymbolKind};

pub(super) fn lower(function: Symbol<'_>) -> Body {
    let body = Lowering::new(function.names(), Vec::new()).run(function);
    // Old PTX may declare registers outside functions. Calls and returns then touch those too.
    let declared = body
        .registers
        .iter()
        .filter_map(|register| Some((body.symbols[register.symbol as usize].id?, register.member)));
    let shared: Vec<_> =
        declared.filter(|&(id, _)| function.names().symbol(id).is_top_level()).collect();
    if shared.is_empty() { body } else { Lowering::new(function.names(), shared).run(function) }
}

pub(super) struct Lowering<'n> {
    pub(super) names: &'n Names,
    pub(super) instructions: Vec<InstructionData>,
    mentions: Vec<Mention>,
    registers: Vec<RegisterData>,
    symbols: Vec<SymbolData>,
    symbol_numbers: FxHashMap<SymbolId, u32>,
    /// The number of a register, or else that of a symbol.
    targets: FxHashMap<(SymbolId, Option<u32>), Result<u32, u32>>,
    undeclared: FxHashMap<&'n str, u32>,
    /// The registers that callees see, and those that the caller does.
    shared: Vec<u32>,
    returned: Vec<u32>,
    /// The registers of each `wgmma` since the last wait for all of them.
    in_flight: BTreeSet<u32>,
}

impl<'n> Lowering<'n> {
    fn new(names: &'n Names, shared: Vec<(SymbolId, Option<u32>)>) -> Lowering<'n> {
        let mut lowering = Lowering {
            names,
            instructions: Vec::new(),
            mentions: Vec::new(),
            registers: Vec::new(),
            symbols: Vec::new(),
            symbol_numbers: FxHashMap::default(),
            targets: FxHashMap::default(),
            undeclared: FxHashMap::default(),
            shared: Vec::new(),
            returned: Vec::new(),
            in_flight: BTreeSet::new(),
        };
        lowering.undeclared("CC.CF");
        lowering.shared =
            shared.iter().flat_map(|&(id, member)| lowering.target(id, member)).collect();
        lowering
    }

    fn run(mut self, function: Symbol<'n>) -> Body {
        let node = function.function_node();
        let view = node.as_ref().map(|node| node.view());
        let results = function.locals().filter(|local| local.kind() == SymbolKind::Result);
        self.returned = results.flat_map(|result| self.target(result.id(), None)).collect();
        self.returned.extend(&self.shared);
        let text = view.and_then(view::Function::body);
        let range = text.map(view::Block::range).unwrap_or_default();
        let mut references = self.names.references_in(range);
        let mut unresolved = within(self.names.unresolved(), range);
        let mut cutter = Cutter::new(self.names, references);
        // Compilers name a register about three times, in instructions of about three names.
        self.mentions.reserve(references.len());
        self.instructions.reserve(references.len() / 2);
        self.targets.reserve(references.len() / 2);
        text.into_iter().for_each(|text| {
            for_each_statement(text, &mut |statement| {
                let Statement::Instruction(instruction) = statement else {
                    return cutter.pass(statement, self.instructions.len());
                };
                let range = instruction.range();
                let own = take(&mut references, range, |reference| reference.range);
                let has_undeclared = !take(&mut unresolved, range, |&name| name).is_empty();
                self.add(instruction, own, has_undeclared, cutter.open(self.instructions.len()));
                cutter.close(instruction, &self.instructions);
            });
        });
        let (blocks, labels, graph) = cutter.finish(&mut self);
        let Lowering { instructions, mentions, registers, symbols, returned, .. } = self;
        let is_kernel = function.kind() == SymbolKind::Kernel;
        let shape = view.map(BlockShape::of).unwrap_or_default();
        let parameters = symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Parameter);
        let mut fixed_parameters: Vec<_> = parameters.filter_map(|symbol| symbol.id).collect();
        fixed_parameters.sort_unstable();
        Body {
            is_kernel,
            fixed_parameters,
            shape,
            instructions,
            mentions,
            registers,
            symbols,
            returned,
            blocks,
            labels,
            graph,
        }
    }

    fn add(
        &mut self,
        view: Instruction<'_>,
        names: &[Reference],
        has_undeclared: bool,
        block: u32,
    ) {
        let (effects, guard, first) = (view.effects(), view.guard(), self.mentions.len());
        for name in names {
            let mention = match self.target(name.symbol, name.member) {
                Ok(register) => self.mention(view, register, name.range, name.access),
                Err(symbol) => mention(name.range.start(), symbol, false, false),
            };
            self.mentions.push(mention);
        }
        if has_undeclared {
            self.add_undeclared(view, first);
        }
        self.add_implied(effects);
        self.add_in_flight(view, effects, first);
        let own = &mut self.mentions[first..];
        let predicate = guard.and_then(view::Guard::predicate).map(|name| name.range().start());
        for mention in own.iter_mut().filter(|mention| mention.is_register()) {
            mention.overwrites &= guard.is_none() && effects.is_known;
            if !effects.is_known && Some(mention.start) != predicate {
                (mention.uses, mention.defines) = (true, true);
            }
        }
        if let Some(ignored) = ignored_operand(view, effects) {
            own.iter_mut()
                .filter(|it| it.defines && ignored.contains(it.start))
                .for_each(|it| it.uses = false);
        }
        self.instructions.push(InstructionData {
            node: view.syntax().data().to_owned(),
            start: view.range().start(),
            effects,
            kind: details(effects).kind.unwrap_or(InstructionKind::Unknown),
            is_guarded: own.first().is_some_and(|it| it.uses && Some(it.start) == predicate),
            is_guard_negated: guard.is_some_and(view::Guard::is_negated),
            mentions: first as u32..self.mentions.len() as u32,
            block,
        });
    }

    fn mention(
        &self,
        view: Instruction<'_>,
        register: u32,
        name: TextRange,
        access: Access,
    ) -> Mention {
        let mut mention =
            mention(name.start(), register, access != Access::Write, access != Access::Read);
        if mention.defines {
            let storage = self.symbols[self.registers[register as usize].symbol as usize].storage;
            let is_selected = |part: ComponentExpr<'_>| part.range().start() == name.start();
            mention.overwrites = storage.is_some_and(|it| it.is_single())
                || !storage.is_some_and(|it| it.is_array()) && !view.descendants().any(is_selected);
        }
        mention
    }

    /// A name that nothing declares counts as a register, so that half-written code has a flow.
    fn add_undeclared(&mut self, view: Instruction<'_>, first: usize) {
        let (text, unresolved) =
            (self.names.parse().text(), within(self.names.unresolved(), view.range()));
        let is_jump = matches!(view.effects().control, Control::Branch | Control::Call);
        for_each_name(view, |name: NameRef<'_>, access| {
            let is_target = || is_jump && view.operands().any(|it| it.range() == name.range());
            if !within(unresolved, name.range()).is_empty()
                && (name.text().starts_with('%') || !is_target())
            {
                let register = self.undeclared(&text[name.range()]);
                self.mentions.push(self.mention(view, register, name.range(), access));
            }
        });
        self.mentions[first..].sort_by_key(|mention| mention.start);
    }

    fn add_implied(&mut self, effects: &Effects) {
        let implied = |register, uses, defines| mention(Mention::IMPLIED, register, uses, defines);
        if effects.reads_carry || effects.writes_carry {
            let carry = implied(CARRY, effects.reads_carry, effects.writes_carry);
            self.mentions.push(Mention { overwrites: carry.defines, ..carry });
        }
        match effects.control {
            Control::Call => {
                self.mentions.extend(self.shared.iter().map(|&it| implied(it, true, true)))
            }
            Control::Return => {
                self.mentions.extend(self.returned.iter().map(|&it| implied(it, true, false)))
            }
            _ => {}
        }
    }

    /// A `wgmma` goes on using its vectors of registers, so the wait for it does.
    fn add_in_flight(&mut self, view: Instruction<'_>, effects: &Effects, first: usize) {
        if effects.starts == Some(Work::Wgmma) {
            for vector in view.children::<view::Vector>() {
                let own = self.mentions[first..]
                    .iter()
                    .filter(|it| it.is_register() && vector.range().contains(it.start));
                self.in_flight.extend(own.map(|mention| mention.target));
            }
        } else if effects.awaits == Some(Work::Wgmma) {
            self.mentions.extend(
                self.in_flight.iter().map(|&it| mention(Mention::IMPLIED, it, true, false)),
            );
            let pending = view.operands().next().and_then(|it| it.evaluate().ok()?.as_u64());
            if pending == Some(0) && view.guard().is_none() {
                self.in_flight.clear();
            }
        }
    }

    #[inline]
    fn target(&mut self, id: SymbolId, member: Option<u32>) -> Result<u32, u32> {
        if let Some(&known) = self.targets.get(&(id, member)) {
            return known;
        }
        let symbol = self.symbol(id);
        let target = match self.symbols[symbol as usize].storage {
            Some(storage) if storage.space() == StorageSpace::Reg => {
                self.registers.push(RegisterData { symbol, member });
                Ok(self.registers.len() as u32 - 1)
            }
            _ => Err(symbol),
        };
        self.targets.insert((id, member), target);
        target
    }

    pub(super) fn symbol(&mut self, id: SymbolId) -> u32 {
        *self.symbol_numbers.entry(id).or_insert_with(|| {
            let symbol = self.names.symbol(id);
            let (name, kind, storage) = (symbol.name().into(), symbol.kind(), symbol.storage());
            self.symbols.push(SymbolData { id: Some(id), name, kind, storage });
            self.symbols.len() as u32 - 1
        })
    }

    fn undeclared(&mut self, name: &'n str) -> u32 {
        *self.undeclared.entry(name).or_insert_with(|| {
            let kind = SymbolKind::Register;
            self.registers.push(RegisterData { symbol: self.symbols.len() as u32, member: None });
            self.symbols.push(SymbolData { id: None, name: name.into(), kind, storage: None });
            self.registers.len() as u32 - 1
        })
    }
}

fn mention(start: TextSize, target: u32, uses: bool, defines: bool) -> Mention {
    Mention { start, target, uses, defines, overwrites: false }
}

/// An accumulator that a constant operand says to start afresh.
fn ignored_operand(view: Instruction<'_>, effects: &Effects) -> Option<TextRange> {
    let (ignored, unless) = details(effects).ignores?;
    let is_off = view.operand(unless)?.evaluate().ok()?.as_u64()? == 0;
    Some(view.operand(ignored).filter(|_| is_off)?.range())
}

/// The parser limits how deep blocks nest.
fn for_each_statement<'a>(block: view::Block<'a>, visit: &mut impl FnMut(Statement<'a>)) {
    for statement in block.children::<Statement>() {
        match statement {
            Statement::Block(inner) => for_each_statement(inner, visit),
            _ => visit(statement),
        }
    }
}

fn within(names: &[TextRange], range: TextRange) -> &[TextRange] {
    let before = |offset| names.partition_point(|name| name.start() < offset);
    &names[before(range.start())..before(range.end())]
}

/// Takes those in `range` from the front of `rest`, and drops those before it.
#[inline]
fn take<'a, T>(
    rest: &mut &'a [T],
    range: TextRange,
    range_of: impl Fn(&T) -> TextRange,
) -> &'a [T] {
    let before =
        |items: &[T], end| items.iter().take_while(|it| range_of(it).start() < end).count();
    let from_start = &rest[before(rest, range.start())..];
    let (own, later) = from_start.split_at(before(from_start, range.end()));
    *rest = later;
    own
}
