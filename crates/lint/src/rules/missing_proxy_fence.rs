//! An ordinary write to shared memory that the asynchronous proxy then reads, with no fence between.

use ptxkit_ast::effects::{Effects, FenceKind, Work};
use ptxkit_ast::isa::InstructionKind as Kind;
use ptxkit_sema::codes::MISSING_PROXY_FENCE;
use ptxkit_sema::flow::{Dependence, Instruction};
use ptxkit_syntax::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::function::{Access, Function, head};
use crate::paths::{Next, blocks_from, finds_before, may_come_before};
use crate::places::{is_shared, overlap, region, shared_region};

type Stores<'f> = FxHashMap<Instruction<'f>, Access<'f>>;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    if !function.instructions().any(|it| it.effects().starts.is_some_and(|work| work != Work::Copy))
    {
        return Vec::new();
    }
    let is_store = |it: &Access<'_>| {
        writes(it.instruction.kind(), it.instruction.effects())
            && it.memory.kind.writes()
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
        let (write, end) = match store.effects().starts {
            Some(_) => ("what `cp.async` writes", "the wait"),
            None => ("an ordinary write", "it"),
        };
        let message = format!(
            "`{}` may not see {write} to shared memory without `fence.proxy.async` after {end}",
            reader.kind()
        );
        Diagnostic::warning(MISSING_PROXY_FENCE, head(reader), message)
            .with_related(head(store), "the write")
    });
    let mut findings: Vec<_> = findings.collect();
    findings.dedup_by_key(|finding| finding.related.clone());
    findings
}

/// These go through the generic proxy.
fn writes(kind: Kind, effects: &Effects) -> bool {
    matches!(kind, Kind::St | Kind::Stmatrix | Kind::Atom | Kind::Red)
        || effects.starts == Some(Work::Copy)
}

fn fences(_: Kind, effects: &Effects) -> bool {
    effects.fence == Some(FenceKind::AsyncProxy)
}

/// One with `.global` does nothing for shared memory.
fn is_fence(it: Instruction<'_>) -> bool {
    fences(it.kind(), it.effects()) && !it.view().has_modifier(".global")
}

fn may_call_fence(function: &Function<'_>, it: Instruction<'_>) -> bool {
    it.effects().fence.is_none() && function.may_do(it, fences)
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
            () if is_fence(earlier) => {
                if follows_store(earlier) {
                    Next::Found
                } else {
                    Next::Stop
                }
            }
            () if may_call_fence(function, earlier) => Next::Found,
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
    let mut others = function.instructions().filter(|&it| is_fence(it));
    found.filter(|_| {
        !is_fenced && !others.any(|it| is_elsewhere(it) && !is_after(it) && follows_store(it))
    })
}

/// Descriptors hide what a multiplication reads, but if only stores and `cp.async` fill shared
/// memory, it is theirs.
fn unfenced_multiplication<'f>(
    function: &'f Function<'_>,
    stores: &Stores<'f>,
) -> Option<(Instruction<'f>, Instruction<'f>)> {
    let multiply = function
        .instructions()
        .find(|it| matches!(it.kind(), Kind::WgmmaMmaAsync | Kind::Tcgen05Mma))?;
    // CUTLASS hands `cp.async` over on an mbarrier with no fence, and no harm is known of that.
    let excuses = |kind, it: &Effects| {
        kind == Kind::CpAsyncMbarrierArrive || it.starts == Some(Work::Signalled)
    };
    if !function.view.is_kernel()
        || function.may_ever_do(excuses)
        || may_be_fenced(function, multiply)
    {
        return None;
    }
    let named = multiply.backward_slice(Dependence::Data).into_iter().flat_map(|it| it.symbols());
    let tiles: FxHashSet<_> =
        named.filter_map(|id| shared_region(function.names.symbol(id))).collect();
    let fills_tile = |store: &Access<'_>| {
        tiles.is_empty() || region(function, store.address).is_none_or(|it| tiles.contains(&it))
    };
    let mut write = None;
    finds_before(multiply, |it| match stores.get(&it) {
        Some(store) if fills_tile(store) => {
            write = Some(it);
            Next::Found
        }
        _ if is_fence(it) || may_call_fence(function, it) => Next::Stop,
        _ => Next::Continue,
    });
    Some((multiply, write?))
}

/// Any fence may serve, in whatever warp, unless it comes after `multiply` or before all writes.
fn may_be_fenced(function: &Function<'_>, multiply: Instruction<'_>) -> bool {
    let is_late = |fence| multiply.guard().is_none() && multiply.dominates(fence);
    let is_early = |fence: Instruction<'_>| {
        let mut writers = function.instructions().filter(|&it| function.may_do(it, writes));
        fence.block().innermost_loop().is_none() && writers.all(|it| fence.dominates(it))
    };
    let mut in_time = function
        .instructions()
        .filter(|&it| (is_fence(it) || may_call_fence(function, it)) && !is_late(it));
    in_time.next().is_some_and(|first| !is_early(first)) || in_time.next().is_some()
}
