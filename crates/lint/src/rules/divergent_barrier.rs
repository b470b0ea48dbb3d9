//! A barrier or an `.aligned` instruction that surely only some of its threads come to.
//!
//! Threads that leave the kernel count as having arrived, and whole warps may meet at different
//! barrier instructions, as they do in specialised kernels.

use std::collections::BTreeSet;

use ptxkit_ast::effects::{Control, Effects, ThreadGroup};
use ptxkit_ast::isa::InstructionKind;
use ptxkit_sema::codes::DIVERGENT_BARRIER;
use ptxkit_sema::flow::{Block, Definition, Dependence, Instruction, ThreadSet};
use ptxkit_syntax::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::function::{Function, head, writers};
use crate::paths::{blocks_from, conditions, rest_of_block};

const MAX_JUDGED: usize = 2000;
/// Each doubtful instruction costs a search of the function.
const MAX_SEARCHES: usize = 200;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let (mut findings, mut judged, mut searches) =
        (Vec::new(), FxHashSet::default(), 0..MAX_SEARCHES);
    let mut on_index = FxHashMap::default();
    // The caller of a function may have let the other threads go.
    let collective =
        function.instructions().filter(|it| function.view.is_kernel() && !groups(*it).is_empty());
    for instruction in collective
        .filter(|it| judged.insert((it.block(), it.guard(), it.effects())))
        .take(MAX_JUDGED)
    {
        if !conditions(instruction)
            .any(|it| *on_index.entry(it).or_insert_with(|| may_test_index(it)))
        {
            continue;
        }
        let present = instruction.threads();
        findings.extend(forks(instruction, present).find_map(|fork| {
            let &(name, warps) =
                groups(instruction).iter().find(|(_, warps)| is_split(&present, &fork, *warps))?;
            searches.next()?;
            misses(function, instruction, &fork, warps == 1).then(|| {
                let message = format!(
                    "only part of a {name} comes to this `{}`, which needs all of it",
                    instruction.kind()
                );
                let thread =
                    fork.arriving.iter().find(|&it| !fork.staying.contains(it)).unwrap_or_default();
                let place = fork.at.view().guard().map_or(head(fork.at), |guard| guard.range());
                Diagnostic::warning(DIVERGENT_BARRIER, head(instruction), message)
                    .with_related(place, format!("thread {thread} goes the other way here"))
            })
        }));
    }
    findings
}

/// Whether a guard may follow from the thread's index. Only then is it worth finding out which
/// threads go where.
fn may_test_index(condition: Instruction<'_>) -> bool {
    let (mut pending, mut seen) =
        (Vec::from_iter(condition.guard().map(|it| (condition, it))), FxHashSet::default());
    while let Some((reader, register)) = pending.pop() {
        for writer in writers(reader, register).filter(|&it| seen.insert(it)) {
            if writer.kind() == InstructionKind::Setp && is_from_index(writer) {
                return true;
            }
            pending.extend(writer.uses().filter(|it| it.bits() == Some(1)).map(|it| (writer, it)));
        }
    }
    false
}

/// Whether special registers and constants alone decide an instruction.
fn is_from_index(instruction: Instruction<'_>) -> bool {
    const MAX_STEPS: usize = 48;
    let (mut all, mut next) = (vec![instruction], 0);
    while let Some(&reader) = all.get(next).filter(|_| all.len() < MAX_STEPS) {
        if !reader.effects().is_pure && reader.kind() != InstructionKind::Shfl {
            return false;
        }
        for register in reader.uses() {
            let [Definition::Instruction(writer)] = reader.definitions(register)[..] else {
                return false;
            };
            all.extend((!all.contains(&writer)).then_some(writer));
        }
        next += 1;
    }
    true
}

/// The groups that must come to an instruction whole, with their numbers of warps.
fn groups(instruction: Instruction<'_>) -> &'static [(&'static str, u32)] {
    const ALL: &[(&str, u32)] = &[("warp", 1), ("block", 32)];
    let effects = instruction.effects();
    let is_counted = || {
        effects.together == Some(ThreadGroup::Block) && instruction.view().operand("b").is_some()
    };
    match effects.together {
        Some(ThreadGroup::Warpgroup) => &[("warp", 1), ("warpgroup", 4)],
        Some(ThreadGroup::Block | ThreadGroup::Cluster) => {
            &ALL[usize::from(!effects.is_aligned)..ALL.len() - usize::from(is_counted())]
        }
        Some(ThreadGroup::Warp) => &ALL[..1],
        _ => &[],
    }
}

/// A guard or a branch on the way to an instruction, which some threads do not pass.
struct Fork<'f> {
    at: Instruction<'f>,
    /// Where the passing threads go; `None` for the instruction's own guard.
    towards: Option<Block<'f>>,
    arriving: ThreadSet,
    staying: ThreadSet,
}

/// The nearest comes first.
fn forks(instruction: Instruction<'_>, present: ThreadSet) -> impl Iterator<Item = Fork<'_>> {
    const MAX_DOMINATORS: usize = 1000;
    let own = Fork {
        at: instruction,
        towards: None,
        arriving: instruction.block().threads(),
        staying: present,
    };
    let chain = std::iter::successors(Some(instruction.block()), |it| it.immediate_dominator());
    let above = chain.take(MAX_DOMINATORS).filter_map(|block| {
        let dominator =
            block.immediate_dominator().filter(|it| it.successors().any(|next| next == block))?;
        let at = dominator.instructions().next_back()?;
        Some(Fork {
            at,
            towards: Some(block),
            arriving: dominator.threads(),
            staying: block.threads(),
        })
    });
    std::iter::once(own).chain(above).filter(|fork| fork.staying.len() < fork.arriving.len())
}

/// Whether the fork takes threads from a group of so many warps that the instruction then sees.
fn is_split(present: &ThreadSet, fork: &Fork<'_>, warps: u32) -> bool {
    let group = |first: u32| first..first + warps;
    let mut seen = (0..32)
        .step_by(warps as usize)
        .filter(|&it| group(it).any(|warp| present.lanes(warp) != 0))
        .peekable();
    let loses =
        |first| group(first).any(|warp| fork.arriving.lanes(warp) & !fork.staying.lanes(warp) != 0);
    // An unknown condition may keep any one group away.
    seen.peek().is_some()
        && if present.is_exact() && warps == 1 { seen.any(loses) } else { seen.all(loses) }
}

/// Whether the other threads go on working, and do not come to a barrier of their own instead.
fn misses(
    function: &Function<'_>,
    instruction: Instruction<'_>,
    fork: &Fork<'_>,
    is_within_warp: bool,
) -> bool {
    let is_work = |it: Instruction<'_>| is_left_to_do(it, fork);
    let is_alike = |_, other: &Effects| other.together == instruction.effects().together;
    let block = fork.at.block();
    let Some(towards) = fork.towards else {
        let has_twin = block
            .instructions()
            .any(|it| it != instruction && it.guard().is_some() && function.may_do(it, is_alike));
        let later = blocks_from(block.successors(), None).into_iter().flat_map(Block::instructions);
        return (is_within_warp || !has_twin)
            && has_work(rest_of_block(instruction).chain(later), is_work);
    };
    let others = || block.successors().filter(|&next| next != towards);
    let apart = blocks_from(others(), block.immediate_post_dominator());
    let mut own_way =
        apart.iter().filter(|it| !towards.dominates(**it)).flat_map(|it| it.instructions());
    if own_way.any(|it| function.may_do(it, is_alike)) {
        return is_within_warp
            && apart.iter().flat_map(|it| it.instructions()).any(|it| it.effects().is_aligned);
    }
    let (theirs, ours) =
        (blocks_from(others(), None), blocks_from(instruction.block().successors(), None));
    has_work(theirs.intersection(&ours).flat_map(|it| it.instructions()), is_work)
}

/// Only the first few instructions with side effects are put to the test, which is slow.
fn has_work<'f>(
    later: impl Iterator<Item = Instruction<'f>>,
    is_work: impl Fn(Instruction<'f>) -> bool,
) -> bool {
    const MAX_TESTED: usize = 16;
    let acts = |it: &Instruction<'_>| {
        it.effects().has_side_effects
            && matches!(it.effects().control, Control::Next | Control::Call)
    };
    let ordered: BTreeSet<_> = later.filter(acts).collect();
    ordered.into_iter().take(MAX_TESTED).any(is_work)
}

/// Whether the threads that the fork sends away surely come to `work`, other than on their way out.
fn is_left_to_do(work: Instruction<'_>, fork: &Fork<'_>) -> bool {
    let threads = work.threads();
    let is_sure = threads.is_exact()
        || work.guard().is_none() && work.block().post_dominates(fork.at.block());
    // Compilers merge the last store of an early return with that of the main path.
    let is_merged_tail = || {
        let is_on_main_path = |it: &Instruction<'_>| {
            fork.towards.is_some_and(|towards| towards.dominates(it.block()))
        };
        work.effects().together.is_none()
            && work.backward_slice(Dependence::Data).iter().any(is_on_main_path)
    };
    is_sure
        && threads.iter().any(|it| fork.arriving.contains(it) && !fork.staying.contains(it))
        && !is_merged_tail()
}
