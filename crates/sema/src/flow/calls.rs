//! Ties the arguments and results of a call to the `st.param` and `ld.param` that carry them.
//!
//! Only those two can touch such a `.param`, so this file goes by their opcodes.

use ptxkit_ast::effects::Control;
use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view::{ArgList, Expr, NameRef};

use super::Instruction;
use super::body::Body;
use super::lists::Lists;
use crate::{StorageSpace, SymbolId, SymbolKind};

/// What a `call` calls, and with what.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Call<'f> {
    /// The function, unless a register holds it.
    pub callee: Option<SymbolId>,
    /// In order.
    pub arguments: Vec<Passed<'f>>,
    /// In order.
    pub results: Vec<Passed<'f>>,
}

/// An argument or a result of a [`Call`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Passed<'f> {
    /// As the call has it.
    pub operand: Expr<'f>,
    /// Of a `.param` variable: the stores since the last call that named it, or the loads until the
    /// next. Of a register or a constant, none.
    pub instructions: Vec<Instruction<'f>>,
}

/// For each `.param` variable, the instructions that name it.
pub(super) fn passings(body: &Body) -> Lists {
    let mut pairs = Vec::new();
    for instruction in 0..body.instructions.len() as u32 {
        let named = body.mentions_of(instruction).iter().filter(|mention| !mention.is_register());
        let passed = named.filter(|mention| {
            let symbol = &body.symbols[mention.target as usize];
            symbol.kind == SymbolKind::Variable
                && symbol.storage.is_some_and(|it| it.space() == StorageSpace::Param)
        });
        pairs.extend(passed.map(|mention| (mention.target, instruction)));
    }
    Lists::new(body.symbols.len(), &pairs)
}

impl<'f> Instruction<'f> {
    /// If it is a `call`, its callee, arguments and results.
    pub fn call(self) -> Option<Call<'f>> {
        let operands = Some(self.view().operands()).filter(|_| self.is_call())?;
        let callee = operands.clone().find_map(Expr::cast::<NameRef>)?;
        let passed = |is_result: bool| {
            let lists = operands.clone().filter_map(Expr::cast::<ArgList>);
            let own =
                lists.filter(|list| (list.range().start() < callee.range().start()) == is_result);
            let passed = |operand: Expr<'f>| {
                let symbol = operand.cast().and_then(|name| self.symbol_number(name));
                let kind = if is_result { InstructionKind::Ld } else { InstructionKind::St };
                let near = symbol.into_iter().flat_map(|symbol| self.neighbours(symbol, is_result));
                let mut instructions: Vec<_> = near
                    .skip_while(|it| !is_result && it.is_call())
                    .take_while(|it| !it.is_call())
                    .filter(|it| it.kind() == kind)
                    .collect();
                instructions.sort_unstable();
                Passed { operand, instructions }
            };
            own.flat_map(ArgList::args).map(passed).collect()
        };
        let callee =
            self.symbol_number(callee).and_then(|it| self.flow.body.symbols[it as usize].id);
        Some(Call { callee, arguments: passed(false), results: passed(true) })
    }

    /// What may have last written the `.param` variables that it names. Each link of that chain
    /// leads on to the one before, since a store or a guarded call may leave bytes as they were.
    pub(super) fn passed_from(self) -> impl Iterator<Item = Instruction<'f>> {
        self.passed_symbols().flat_map(move |symbol| {
            let writes = |it: &Instruction<'_>| it.kind() != InstructionKind::Ld;
            let round_a_loop = || {
                self.neighbours(symbol, true)
                    .rev()
                    .find(writes)
                    .filter(|_| self.block().innermost_loop().is_some())
            };
            self.neighbours(symbol, false).find(writes).or_else(round_a_loop)
        })
    }

    /// The other way round.
    pub(super) fn passed_to(self) -> impl Iterator<Item = Instruction<'f>> {
        let symbols = self.passed_symbols().filter(move |_| self.kind() != InstructionKind::Ld);
        symbols.flat_map(move |symbol| {
            let round_a_loop = self
                .neighbours(symbol, false)
                .rev()
                .filter(move |it| it.block().innermost_loop().is_some());
            let mut is_past_write = false;
            self.neighbours(symbol, true).chain(round_a_loop).take_while(move |it| {
                !std::mem::replace(&mut is_past_write, it.kind() != InstructionKind::Ld)
            })
        })
    }

    fn passed_symbols(self) -> impl Iterator<Item = u32> + use<'f> {
        let mentions = self.flow.body.mentions_of(self.index).iter();
        mentions.filter(|mention| !mention.is_register()).map(|mention| mention.target)
    }

    /// The earlier or the later instructions that name `symbol`, the nearest first.
    fn neighbours(
        self,
        symbol: u32,
        is_later: bool,
    ) -> impl DoubleEndedIterator<Item = Instruction<'f>> {
        let all = &self.flow.passings()[symbol];
        let earlier =
            if is_later { &[] } else { &all[..all.partition_point(|&it| it < self.index)] };
        let later =
            if is_later { &all[all.partition_point(|&it| it <= self.index)..] } else { &[] };
        earlier.iter().rev().chain(later).map(move |&index| Instruction::new(self.flow, index))
    }

    fn symbol_number(self, name: NameRef<'_>) -> Option<u32> {
        let mention =
            self.flow.body.mentions[self.flow.body.mention_at(self.index, name)? as usize];
        (!mention.is_register()).then_some(mention.target)
    }

    fn is_call(self) -> bool {
        self.effects().control == Control::Call
    }
}
