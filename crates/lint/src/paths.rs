//! Searches along the paths from an instruction.

use ptxkit_sema::flow::{Block, Instruction};
use rustc_hash::FxHashSet;

/// No rule follows more instructions than this from one place, so that none takes quadratic time
/// on a huge function.
const MAX_STEPS: usize = 20_000;

/// What a search does at an instruction.
pub(crate) enum Next {
    Continue,
    /// End this path, and go on with the others.
    Stop,
    Found,
}

/// Whether `visit` finds something on a path back from `start`. If the search is too long, it counts
/// as found, so look for what would make the code right.
pub(crate) fn finds_before<'f>(
    start: Instruction<'f>,
    mut visit: impl FnMut(Instruction<'f>) -> Next,
) -> bool {
    let (mut seen, mut steps) = (FxHashSet::default(), 0);
    let mut pending = vec![(start.block(), start.index() - first_index(start.block()))];
    'paths: while let Some((block, count)) = pending.pop() {
        for instruction in (0..count).rev().filter_map(|at| block.instruction(at)) {
            steps += 1;
            match visit(instruction) {
                Next::Continue if steps < MAX_STEPS => {}
                Next::Stop => continue 'paths,
                _ => return true,
            }
        }
        let before = block.predecessors().filter(|&it| it.is_reachable() && seen.insert(it));
        pending.extend(before.map(|block| (block, block.instructions().len())));
    }
    false
}

/// Whether an instruction that `is_wanted` may come before `start`.
pub(crate) fn may_come_before<'f>(
    start: Instruction<'f>,
    is_wanted: impl Fn(Instruction<'f>) -> bool,
) -> bool {
    finds_before(start, |it| if is_wanted(it) { Next::Found } else { Next::Continue })
}

fn first_index(block: Block<'_>) -> usize {
    block.instructions().next().map_or(0, Instruction::index)
}

/// The instructions after `instruction` in its block.
pub(crate) fn rest_of_block(instruction: Instruction<'_>) -> impl Iterator<Item = Instruction<'_>> {
    let block = instruction.block();
    (instruction.index() + 1 - first_index(block)..).map_while(move |at| block.instruction(at))
}

/// The blocks that can be reached from `starts` without entering `stop`.
pub(crate) fn blocks_from<'f>(
    starts: impl IntoIterator<Item = Block<'f>>,
    stop: Option<Block<'f>>,
) -> FxHashSet<Block<'f>> {
    let (mut pending, mut seen) = (Vec::from_iter(starts), FxHashSet::default());
    while let Some(block) = pending.pop() {
        if Some(block) != stop && seen.insert(block) {
            pending.extend(block.successors());
        }
    }
    seen
}

/// The branches that surely come before `instruction` and may lead past it, the nearest first; and
/// itself, if it has a guard.
pub(crate) fn conditions(instruction: Instruction<'_>) -> impl Iterator<Item = Instruction<'_>> {
    let chain = std::iter::successors(Some(instruction.block()), |it| it.immediate_dominator());
    let forks = chain
        .take(MAX_STEPS)
        .filter_map(|block| block.immediate_dominator().filter(|&it| !block.post_dominates(it)));
    let branches = forks.flat_map(|fork| fork.instructions().next_back());
    instruction.guard().map(|_| instruction).into_iter().chain(branches)
}
