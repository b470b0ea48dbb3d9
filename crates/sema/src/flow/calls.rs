//! Ties the arguments and results of a call to the `st.param` and `ld.param` that carry them.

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
                let mut instructions: Vec<_> =
                    near.take_while(|it| !it.is_call()).filter(|it| it.kind() == kind).collect();
                instructions.sort_unstable();
                Passed { operand, instructions }
            };
            own.flat_map(ArgList::args).map(passed).collect()
        };
        let callee =
            self.symbol_number(callee).and_then(|it| self.flow.body.symbols[it as usize].id);
        Some(Call { callee, arguments: passed(false), results: passed(true) })
    }

    /// The stores that a call takes its arguments from, or the call that a load reads a result of.
    pub(super) fn passed_from(self) -> Vec<Instruction<'f>> {
        match self.call() {
            Some(call) => call.arguments.into_iter().flat_map(|it| it.instructions).collect(),
            None => self.nearest_calls(InstructionKind::Ld, false),
        }
    }

    /// The loads of a call's results, or the call that a store gives an argument to.
    pub(super) fn passed_to(self) -> Vec<Instruction<'f>> {
        match self.call() {
            Some(call) => call.results.into_iter().flat_map(|it| it.instructions).collect(),
            None => self.nearest_calls(InstructionKind::St, true),
        }
    }

    fn nearest_calls(self, kind: InstructionKind, is_later: bool) -> Vec<Instruction<'f>> {
        let mentions = self.flow.body.mentions_of(self.index).iter();
        let symbols = mentions.filter(|mention| self.kind() == kind && !mention.is_register());
        symbols
            .filter_map(|it| self.neighbours(it.target, is_later).find(|it| it.is_call()))
            .collect()
    }

    /// The earlier or the later instructions that name `symbol`, the nearest first.
    fn neighbours(self, symbol: u32, is_later: bool) -> impl Iterator<Item = Instruction<'f>> {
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
