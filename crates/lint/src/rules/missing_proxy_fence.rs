//! An ordinary write to shared memory that the asynchronous proxy then reads, with no fence between.

use ptxkit_ast::effects::{Effects, FenceKind, Work};
use ptxkit_ast::isa::InstructionKind as Kind;
use ptxkit_sema::codes::MISSING_PROXY_FENCE;
use ptxkit_sema::flow::Instruction;
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashMap;

use crate::function::{Access, Function, head};
use crate::paths::{Next, blocks_from, finds_before, may_come_before};
use crate::places::{is_shared, overlap, region};

type Stores<'f> = FxHashMap<Instruction<'f>, Access<'f>>;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    if !function.instructions().any(|it| it.effects().starts.is_some_and(|work| work != Work::Copy))
    {
        return Vec::new();
    }
    let is_store = |it: &Access<'_>| {
        matches!(it.instruction.kind(), Kind::St | Kind::Stmatrix | Kind::Atom | Kind::Red)
            && is_shared(*it)
    };
    let stores: FxHashMap<_, _> =
        function.accesses().filter(is_store).map(|it| (it.instruction, it)).collect();
    let reads = function
        .accesses()
        .filter(|it| it.memory.is_async_proxy && it.memory.kind.reads() && is_shared(*it));
    let mut copies =
        reads.filter_map(|read| Some((read.instruction, unfenced_store(function, read, &stores)?)));
    let found = copies.next().or_else(|| unfenced_multiplication(function, &stores));
    let findings = found.into_iter().chain(copies).filter(|&(reader, _)| function.can_run(reader));
    let findings = findings.map(|(reader, store)| {
        let message = format!("`{}` may not see an ordinary write to shared memory without `fence.proxy.async` after it", reader.kind());
        Diagnostic::warning(MISSING_PROXY_FENCE, head(reader), message).with_related(head(store), "the write")
    });
    let mut findings: Vec<_> = findings.collect();
    findings.dedup_by_key(|finding| finding.related.clone());
    findings
}

fn fences(_: Kind, effects: &Effects) -> bool {
    effects.fence == Some(FenceKind::AsyncProxy)
}

/// A store to the same variable since the last such copy, if no fence follows any store there.
fn unfenced_store<'f>(
    function: &Function<'_>,
    read: Access<'f>,
    stores: &Stores<'f>,
) -> Option<Instruction<'f>> {
    let own = region(function, read.address);
    let is_store = |instruction: Instruction<'f>| {
        stores.get(&instruction).is_some_and(|&store| {
            overlap(function, store, read)
                .unwrap_or_else(|| own.is_some() && region(function, store.address) == own)
        })
    };
    let is_copy = |it: Instruction<'_>| {
        it.effects().starts == read.instruction.effects().starts
            && it.kind() == read.instruction.kind()
    };
    // The fence after `mbarrier.init` at the top of a kernel has no store to order.
    let follows_store = |fence| {
        may_come_before(fence, |it| {
            stores.get(&it).is_some_and(|&store| overlap(function, store, read) != Some(false))
        })
    };
    let mut found = None;
    let is_fenced = finds_before(read.instruction, |earlier| {
        found = found.or(Some(earlier).filter(|&it| is_store(it)));
        match () {
            // The data may have come by another copy, or from a warp that has fenced.
            () if found.is_none() && earlier.effects().awaits == Some(Work::Signalled) => {
                Next::Found
            }
            () if fences(earlier.kind(), earlier.effects()) => {
                if follows_store(earlier) {
                    Next::Found
                } else {
                    Next::Stop
                }
            }
            () if function.may_do(earlier, fences) => Next::Found,
            () if is_copy(earlier) => Next::Stop,
            () => Next::Continue,
        }
    });
    // Other warps may write and fence in a branch of their own.
    let is_elsewhere = |fence: Instruction<'_>| {
        !blocks_from([fence.block()], None).contains(&read.instruction.block())
    };
    let is_after = |fence: Instruction<'_>| {
        blocks_from([read.instruction.block()], None).contains(&fence.block())
    };
    let mut others = function.instructions().filter(|it| fences(it.kind(), it.effects()));
    found.filter(|_| {
        !is_fenced && !others.any(|it| is_elsewhere(it) && !is_after(it) && follows_store(it))
    })
}

/// Descriptors hide what a multiplication reads, but if only stores and `cp.async` fill shared
/// memory, it is theirs. Both go through the generic proxy.
fn unfenced_multiplication<'f>(
    function: &'f Function<'_>,
    stores: &Stores<'f>,
) -> Option<(Instruction<'f>, Instruction<'f>)> {
    let multiply = function
        .instructions()
        .find(|it| matches!(it.kind(), Kind::WgmmaMmaAsync | Kind::Tcgen05Mma))?;
    // CUTLASS hands `cp.async` over on an mbarrier with no fence, and no harm is known of that.
    let excuses = |kind, it: &Effects| {
        fences(kind, it)
            || kind == Kind::CpAsyncMbarrierArrive
            || it.starts == Some(Work::Signalled)
    };
    if !function.view.is_kernel() || function.may_ever_do(excuses) {
        return None;
    }
    let mut write = None;
    finds_before(multiply, |it| {
        write = Some(it)
            .filter(|it| stores.contains_key(it) || it.effects().starts == Some(Work::Copy));
        if write.is_some() { Next::Found } else { Next::Continue }
    });
    Some((multiply, write?))
}
