//! A loop that only a change to memory can end, and that reads it with a plain load.

use ptxkit_ast::effects::Control;
use ptxkit_ast::isa::{InstructionKind as Kind, SpecialRegister, StateSpace};
use ptxkit_ast::view::NameRef;
use ptxkit_sema::codes::SPIN_LOOP;
use ptxkit_sema::flow::{Block, Instruction, Loop};
use ptxkit_syntax::Diagnostic;

use crate::function::{Function, head, writers};
use crate::places::named_space;

/// Loops that wait are short.
const MAX_LEN: usize = 32;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings = function.flow.loops().filter(|it| is_idle(*it)).filter_map(|each| {
        let exits: Vec<_> = each.exiting_blocks().flat_map(|block| block.instructions().next_back()).collect();
        let (mut loads, mut fuel) = (Vec::new(), MAX_LEN * MAX_LEN);
        let branches = each.blocks().flat_map(Block::instructions).filter(|it| it.effects().control != Control::Next);
        branches.into_iter().try_for_each(|branch| collect_loads(each, branch, &mut loads, &mut fuel))?;
        let load = loads.into_iter().min().filter(|&load| function.can_run(load))?;
        let message = "the loop spins on a plain load, so ptxas may read it once or drop the loop; use `ld.volatile`, `ld.relaxed` or `ld.acquire`";
        Some(Diagnostic::warning(SPIN_LOOP, head(load), message).with_related(head(*exits.first()?), "only a new value ends the loop"))
    });
    findings.collect()
}

fn is_idle(each: Loop<'_>) -> bool {
    let is_idle = |it: Instruction<'_>| {
        let effects = it.effects();
        effects.is_known
            && (!effects.has_side_effects
                || effects.control == Control::Branch
                || it.kind() == Kind::Nanosleep)
    };
    each.blocks()
        .flat_map(Block::instructions)
        .enumerate()
        .all(|(count, it)| count < MAX_LEN && is_idle(it))
}

/// The loads in the loop that `instruction` depends on. `None` if anything else can change it: a
/// counter goes round in circles until the fuel is spent.
fn collect_loads<'f>(
    each: Loop<'f>,
    instruction: Instruction<'f>,
    loads: &mut Vec<Instruction<'f>>,
    fuel: &mut usize,
) -> Option<()> {
    *fuel = fuel.checked_sub(1)?;
    let can_change = |name: NameRef<'_>| {
        SpecialRegister::parse(name.text()).is_some_and(SpecialRegister::can_change)
    };
    if instruction.kind() == Kind::Ld {
        let space = named_space(instruction.view().accesses().first()?.space);
        let is_shared = matches!(space, None | Some(StateSpace::Global | StateSpace::Shared));
        loads.extend(is_shared.then_some(instruction));
    } else if !(instruction.effects().is_pure || instruction.effects().control == Control::Branch)
        || instruction.view().descendants().any(can_change)
    {
        return None;
    }
    let mut sources = instruction
        .uses()
        .flat_map(|it| writers(instruction, it))
        .filter(|it| each.contains(it.block()));
    sources.try_for_each(|source| collect_loads(each, source, loads, fuel))
}
