//! What a rule gets: one function, with its flow.

use std::cell::{Cell, OnceCell};

use ptxkit_ast::effects::{Control, Effects, MemoryAccess};
use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view::{self, Expr};
use ptxkit_sema::flow::{Block, Definition, Flow, Instruction, Register, Value};
use ptxkit_sema::{Names, Symbol};
use ptxkit_syntax::TextRange;

use crate::callees::Callees;

type Memory = MemoryAccess<(TextRange, Value)>;

pub(crate) struct Function<'a> {
    pub(crate) names: &'a Names,
    pub(crate) symbol: Symbol<'a>,
    pub(crate) view: view::Function<'a>,
    pub(crate) flow: Flow,
    callees: &'a Callees<'a>,
    has_asked_callees: Cell<bool>,
    accesses: OnceCell<Vec<(usize, Memory)>>,
    is_feasible: OnceCell<Vec<bool>>,
}

/// An access with its address, as a place in the text and as a value.
#[derive(Clone, Copy)]
pub(crate) struct Access<'f> {
    pub(crate) instruction: Instruction<'f>,
    pub(crate) memory: &'f Memory,
    pub(crate) range: TextRange,
    pub(crate) address: Value,
}

impl<'a> Function<'a> {
    pub(crate) fn new(
        names: &'a Names,
        view: view::Function<'a>,
        callees: &'a Callees<'a>,
    ) -> Option<Self> {
        let symbol = names.function_at(view.body()?.range().start())?;
        let (has_asked_callees, accesses, is_feasible) = Default::default();
        Some(Function {
            names,
            symbol,
            view,
            flow: symbol.flow(),
            callees,
            has_asked_callees,
            accesses,
            is_feasible,
        })
    }

    /// Those that a path leads to.
    pub(crate) fn instructions(&self) -> impl Iterator<Item = Instruction<'_>> + Clone {
        self.flow.blocks().filter(|block| block.is_reachable()).flat_map(Block::instructions)
    }

    pub(crate) fn of_kind(
        &self,
        kind: InstructionKind,
    ) -> impl Iterator<Item = Instruction<'_>> + Clone {
        self.instructions().filter(move |instruction| instruction.kind() == kind)
    }

    /// The accesses that have an address operand, in the order of the text.
    pub(crate) fn accesses(&self) -> impl Iterator<Item = Access<'_>> + Clone {
        let all = self.accesses.get_or_init(|| {
            let touching = self
                .instructions()
                .filter(|it| !it.effects().is_pure && it.effects().control == Control::Next);
            let each = touching.flat_map(|instruction| {
                let address =
                    move |operand: Expr<'_>| Some((operand.range(), instruction.value_of(operand)));
                instruction
                    .view()
                    .accesses()
                    .into_iter()
                    .map(move |it| (instruction.index(), it.map(address)))
            });
            each.collect()
        });
        all.iter().filter_map(|(index, memory)| {
            let (range, address) = memory.address?;
            Some(Access { instruction: self.flow.instruction(*index)?, memory, range, address })
        })
    }

    /// Whether `instruction` is wanted, or may come to one that is: as a call, or being unknown.
    pub(crate) fn may_do(
        &self,
        instruction: Instruction<'_>,
        is_wanted: impl Fn(InstructionKind, &Effects) -> bool,
    ) -> bool {
        let effects = instruction.effects();
        if effects.control == Control::Call {
            self.has_asked_callees.set(true);
            return self.callees.may_do(instruction.view(), is_wanted);
        }
        !effects.is_known || is_wanted(instruction.kind(), effects)
    }

    /// Whether it or a callee may have such an instruction anywhere.
    pub(crate) fn may_ever_do(
        &self,
        is_wanted: impl Fn(InstructionKind, &Effects) -> bool,
    ) -> bool {
        self.instructions().any(|instruction| self.may_do(instruction, &is_wanted))
    }

    pub(crate) fn has_asked_callees(&self) -> bool {
        self.has_asked_callees.get()
    }

    /// Whether no constant condition keeps all threads from `instruction`. Unoptimised code is full
    /// of such conditions, with nonsense behind them.
    pub(crate) fn can_run(&self, instruction: Instruction<'_>) -> bool {
        let is_feasible = self.is_feasible.get_or_init(|| {
            let mut is_feasible = vec![false; self.flow.blocks().len()];
            let mut pending = Vec::from_iter(self.flow.block(0));
            while let Some(block) = pending.pop() {
                if !std::mem::replace(&mut is_feasible[block.index()], true) {
                    pending.extend(block.successors().filter(|&next| may_follow(block, next)));
                }
            }
            is_feasible
        });
        is_feasible[instruction.block().index()] && passes_guard(instruction) != Some(false)
    }
}

fn passes_guard(instruction: Instruction<'_>) -> Option<bool> {
    let is_true = instruction.value_before(instruction.guard()?).constant()? != 0;
    Some(is_true != instruction.view().guard()?.is_negated())
}

fn may_follow(block: Block<'_>, next: Block<'_>) -> bool {
    let last =
        block.instructions().next_back().filter(|last| last.effects().control == Control::Branch);
    let is_taken = last.filter(|_| block.successors().len() == 2).and_then(passes_guard);
    is_taken.is_none_or(|is_taken| is_taken != (next.index() == block.index() + 1))
}

/// The instructions whose writes to `register` may reach `instruction`.
pub(crate) fn writers<'f>(
    instruction: Instruction<'f>,
    register: Register<'_>,
) -> impl Iterator<Item = Instruction<'f>> + use<'f> {
    instruction.definitions(register).into_iter().filter_map(|definition| match definition {
        Definition::Instruction(writer) => Some(writer),
        Definition::Entry => None,
    })
}

/// The registers in an operand of `instruction`.
pub(crate) fn registers_in<'f>(
    instruction: Instruction<'f>,
    range: TextRange,
) -> impl Iterator<Item = (TextRange, Register<'f>)> {
    let names = instruction
        .view()
        .descendants::<view::NameRef>()
        .filter(move |name| range.contains_range(name.range()));
    names.filter_map(move |name| Some((name.range(), instruction.register(name)?)))
}

/// The value of the operand with this name, if it is constant.
pub(crate) fn constant(instruction: Instruction<'_>, name: &str) -> Option<u64> {
    instruction.value_of(instruction.view().operand(name)?).constant()
}

/// The mnemonic, which stands for the instruction in a finding.
pub(crate) fn head(instruction: Instruction<'_>) -> TextRange {
    instruction.view().mnemonic().map_or(instruction.range(), view::Mnemonic::range)
}
