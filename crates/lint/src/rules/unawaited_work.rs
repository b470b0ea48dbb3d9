//! An asynchronous copy whose data is read too early, and work that a kernel never waits for.

use ptxkit_ast::effects::{Control, Effects, Work};
use ptxkit_sema::codes::UNAWAITED_WORK;
use ptxkit_sema::flow::Instruction;
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashSet;

use crate::function::{Access, Function, head, registers_in, writers};
use crate::paths::{may_come_before, rest_of_block};
use crate::places::{is_shared, may_be_shared, overlap, region};
use crate::progress::Stages;

/// How far after a copy a read of its data is looked for.
const MAX_DISTANCE: usize = 256;
/// Each array that is read at an unknown offset costs a pass over the function.
const MAX_ARRAYS: usize = 16;

/// For each sort of work, what closes it if anything must, and what waits for it.
const COMPLETIONS: [(Work, Option<&str>, &str); 4] = [
    (Work::Copy, Some("cp.async.commit_group"), "cp.async.wait_group"),
    (Work::Bulk, Some("cp.async.bulk.commit_group"), "cp.async.bulk.wait_group"),
    (Work::Signalled, None, "mbarrier.try_wait"),
    (Work::TensorCore, Some("tcgen05.commit"), "mbarrier.try_wait"),
];

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    if !function.instructions().any(|it| it.effects().starts.is_some()) {
        return Vec::new();
    }
    let mut findings = early_reads(function);
    // An early read has said all about copies, which are the first row.
    let reported = usize::from(!findings.is_empty());
    // The wait for a function's work may be in its caller.
    let completions = COMPLETIONS.iter().skip(reported).filter(|_| function.view.is_kernel());
    findings.extend(
        completions
            .filter_map(|&(work, commit, wait)| never_completed(function, work, commit, wait)),
    );
    findings
}

fn early_reads(function: &Function<'_>) -> Vec<Diagnostic> {
    let is_read =
        |it: &Access<'_>| it.memory.kind.reads() && !it.memory.is_mbarrier && is_shared(*it);
    let reads: Vec<_> = function.accesses().filter(is_read).collect();
    let copies = function.accesses().filter(|it| {
        it.instruction.effects().starts == Some(Work::Copy) && it.memory.kind.writes()
    });
    let mut arrays = FxHashSet::default();
    let mut is_first_of_array = |copy: Access<'_>, read: Access<'_>| {
        let array = region(function, copy.address).filter(|_| arrays.len() < MAX_ARRAYS);
        array.is_some_and(|it| array == region(function, read.address) && arrays.insert(it))
    };
    let findings = copies.filter(|copy| copy.instruction.guard().is_none()).filter_map(|copy| {
        let mut stages = Stages::STARTED;
        let read = straight_line(copy.instruction)
            .take(MAX_DISTANCE)
            .map_while(|later| {
                stages = stages.after(function, later, Work::Copy);
                stages
                    .is_pending()
                    .then(|| reads.binary_search_by_key(&later, |it| it.instruction).ok())
            })
            .flatten()
            .map(|at| reads[at])
            .find(|&read| {
                overlap(function, copy, read).unwrap_or_else(|| {
                    is_first_of_array(copy, read) && is_unfilled(function, copy.instruction, read)
                })
            })?;
        let cause = match stages.may_be_committed() {
            true => "no `cp.async.wait_group` has waited for its group",
            false => "it needs `cp.async.commit_group`, and then `cp.async.wait_group`",
        };
        let finding = Diagnostic::warning(
            UNAWAITED_WORK,
            read.range,
            format!("this reads what a copy may not have written yet: {cause}"),
        );
        function
            .can_run(read.instruction)
            .then(|| finding.with_related(head(copy.instruction), "the copy starts here"))
    });
    let mut findings: Vec<_> = findings.collect();
    findings.dedup_by_key(|finding| finding.range);
    findings
}

/// Whether only the copy at `start` and those after it can have written what `read` finds. Then it
/// does not matter which thread's element that is.
fn is_unfilled(function: &Function<'_>, start: Instruction<'_>, read: Access<'_>) -> bool {
    let end = read.instruction;
    let runs_once = |it: Instruction<'_>| it.block().innermost_loop().is_none();
    let is_later = |it| end.dominates(it) && (runs_once(end) || runs_once(it));
    // A copy whose address changes may have filled another buffer in the round before.
    let is_running = |Access { instruction: it, range, .. }| {
        it.effects().starts == Some(Work::Copy)
            && (it == start || start.dominates(it) && it.dominates(end))
            && registers_in(it, range).all(|(_, register)| writers(it, register).all(runs_once))
    };
    let mut writes = function.accesses().filter(|&it| {
        it.memory.kind.writes() && may_be_shared(it) && overlap(function, it, read) != Some(false)
    });
    let mut calls = function.instructions().filter(|it| it.effects().control == Control::Call);
    (function.view.is_kernel() && end.guard().is_none())
        && end.block().post_dominates(start.block())
        && writes.all(|it| is_later(it.instruction) || is_running(it))
        && calls.all(is_later)
}

/// What follows `start` and can only be reached through it, until the paths part.
fn straight_line(start: Instruction<'_>) -> impl Iterator<Item = Instruction<'_>> {
    let blocks = std::iter::successors(Some(start.block()), move |block| {
        let next = block
            .successors()
            .find(|next| block.successors().len() == 1 || next.index() == block.index() + 1)?;
        (next.predecessors().len() == 1 && next != start.block()).then_some(next)
    });
    rest_of_block(start).chain(blocks.skip(1).flat_map(|block| block.instructions()))
}

fn never_completed(
    function: &Function<'_>,
    work: Work,
    commit: Option<&str>,
    wait: &str,
) -> Option<Diagnostic> {
    let starts = |_, it: &Effects| it.starts == Some(work);
    let start = function
        .instructions()
        .find(|&it| starts(it.kind(), it.effects()) && function.can_run(it))?;
    let commits = |_, it: &Effects| it.commits == Some(work);
    let signals = |_, it: &Effects| it.signals == Some(work);
    let awaits = |_, it: &Effects| it.awaits == Some(work);
    let is_signalled = work == Work::Signalled || function.may_ever_do(signals);
    let closes = |it: Instruction<'_>| function.may_do(it, commits);
    let mut waits = function.instructions().filter(|&it| function.may_do(it, awaits));
    let cause = match commit {
        _ if is_signalled && function.may_ever_do(|_, it| it.awaits == Some(Work::Signalled)) => {
            return None;
        }
        _ if is_signalled => "has no `mbarrier.try_wait`".to_owned(),
        Some(commit) if !function.may_ever_do(commits) => format!("has no `{commit}`"),
        _ if !function.may_ever_do(awaits) => format!("has no `{wait}`"),
        Some(commit) if !waits.any(|it| closes(it) || may_come_before(it, closes)) => {
            format!("has no `{wait}` after a `{commit}`")
        }
        _ => return None,
    };
    let message = format!("nothing waits for this `{}`: the kernel {cause}", start.kind());
    Some(Diagnostic::warning(UNAWAITED_WORK, head(start), message))
}
