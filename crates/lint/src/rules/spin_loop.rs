//! A loop that only a change to memory can end, and that reads it with a plain load.

use ptxkit_ast::effects::Control;
use ptxkit_ast::isa::{InstructionKind as Kind, SpecialRegister, StateSpace};
use ptxkit_ast::view::NameRef;
use ptxkit_sema::codes::SPIN_LOOP;
use ptxkit_sema::flow::{Block, Instruction, Loop};
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashSet;

use crate::function::{Function, head, writers};
use crate::places::named_space;

/// Loops that wait are short.
const MAX_LEN: usize = 32;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings = function.flow.loops().filter(|it| is_idle(*it)).filter_map(|each| {
        let instructions = each.blocks().flat_map(Block::instructions);
        instructions.clone().find(|it| it.kind() == Kind::Ld)?;
        let mut slice = Slice { each, open: Vec::new(), done: Vec::new() };
        instructions.filter(|it| it.effects().control == Control::Branch).try_for_each(|it| slice.add(it))?;
        if slice.done.iter().any(|&it| reads_changing_special(it)) {
            return None;
        }
        let load = slice.done.into_iter().filter(|&it| is_racy_load(it)).min().filter(|&it| function.can_run(it))?;
        let exit = each.exiting_blocks().next()?.instructions().next_back()?;
        let message = "the loop spins on a plain load, so ptxas may read it once or drop the loop; use `ld.volatile`, `ld.relaxed` or `ld.acquire`";
        Some(Diagnostic::warning(SPIN_LOOP, head(load), message).with_related(head(exit), "only a new value ends the loop"))
    });
    let mut reported = FxHashSet::default();
    findings.filter(|finding| reported.insert(finding.range)).collect()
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

fn is_racy_load(instruction: Instruction<'_>) -> bool {
    let is_open =
        |space| matches!(named_space(space), None | Some(StateSpace::Global | StateSpace::Shared));
    instruction.view().accesses().iter().any(|access| is_open(access.space))
}

fn reads_changing_special(instruction: Instruction<'_>) -> bool {
    let names = instruction.view().descendants::<NameRef>();
    let undeclared = names.filter(|&name| instruction.register(name).is_none());
    undeclared
        .filter_map(|name| SpecialRegister::parse(name.text()))
        .any(SpecialRegister::can_change)
}

/// What the branches of a loop depend on, within it.
struct Slice<'f> {
    each: Loop<'f>,
    open: Vec<Instruction<'f>>,
    done: Vec<Instruction<'f>>,
}

impl<'f> Slice<'f> {
    /// Fails if more than memory can change the outcome, as a counter that depends on itself does.
    fn add(&mut self, instruction: Instruction<'f>) -> Option<()> {
        let effects = instruction.effects();
        let is_plain =
            effects.is_pure || effects.control == Control::Branch || instruction.kind() == Kind::Ld;
        if self.done.contains(&instruction) {
            return Some(());
        } else if self.open.contains(&instruction) || !is_plain {
            return None;
        }
        self.open.push(instruction);
        let (each, sources) =
            (self.each, instruction.uses().flat_map(|it| writers(instruction, it)));
        sources.filter(|it| each.contains(it.block())).try_for_each(|source| self.add(source))?;
        self.done.extend(self.open.pop());
        Some(())
    }
}
