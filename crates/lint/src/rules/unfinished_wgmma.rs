//! The result of a `wgmma.mma_async`, used before it has been committed and waited for.

use ptxkit_ast::effects::Work;
use ptxkit_ast::internal::has_debug_option;
use ptxkit_ast::isa::{InstructionKind, StateSpace};
use ptxkit_sema::codes::UNFINISHED_WGMMA;
use ptxkit_sema::flow::Instruction;
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashSet;

use crate::function::{Function, head};
use crate::places::named_space;
use crate::progress::Events;

/// Each multiplication with a result in use costs a pass over the blocks.
const MAX_FOLLOWED: usize = 500;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let multiplications =
        function.instructions().filter(|it| it.effects().starts == Some(Work::Wgmma));
    let mut used = multiplications
        .map(|it| (it, readers(it)))
        .filter(|(_, readers)| !readers.is_empty())
        .peekable();
    // A debug build stores each result to its variable at once, and ptxas then adds the wait.
    if used.peek().is_none() || has_debug_option(function.names.parse()) {
        return Vec::new();
    }
    let (events, mut reported) = (Events::new(function, Work::Wgmma), FxHashSet::default());
    let findings = used.take(MAX_FOLLOWED).filter_map(|(multiply, readers)| {
        // A copy may hold the result of an earlier run.
        let stages_at = events.follow(multiply, readers.iter().all(|&(_, is_direct)| is_direct));
        let (reader, _) =
            *readers.iter().find(|&&(it, _)| stages_at(it).is_pending() && function.can_run(it))?;
        let cause = match stages_at(reader).may_be_committed() {
            true => "no `wgmma.wait_group` has waited for its group",
            false => "it needs `wgmma.commit_group`, and then `wgmma.wait_group`",
        };
        let message = format!("this reads the result of a `wgmma` that may still run: {cause}");
        let finding = Diagnostic::warning(UNFINISHED_WGMMA, head(reader), message);
        reported.insert(reader).then(|| finding.with_related(head(multiply), "it starts here"))
    });
    findings.collect()
}

/// What reads the result other than to go on accumulating, and whether it does so without a move
/// between. ptxas removes the moves.
fn readers(multiply: Instruction<'_>) -> Vec<(Instruction<'_>, bool)> {
    let (mut pending, mut seen, mut found) = (
        Vec::from_iter(multiply.defines().map(|it| (multiply, it))),
        FxHashSet::default(),
        Vec::new(),
    );
    while let Some((writer, register)) = pending.pop() {
        for user in writer.users(register).into_iter().filter(|&user| seen.insert(user)) {
            match user.kind() {
                InstructionKind::Mov => pending.extend(user.defines().map(|it| (user, it))),
                _ if user.effects().starts.or(user.effects().awaits) == Some(Work::Wgmma) => {}
                InstructionKind::St if is_spill(user) => {}
                _ => found.push((user, writer == multiply)),
            }
        }
    }
    found.sort_unstable();
    found
}

/// The compiler has put the accumulator on the stack, which the source cannot order.
fn is_spill(store: Instruction<'_>) -> bool {
    store.view().accesses().into_iter().any(|access| {
        let space = access.address.and_then(|address| store.value_of(address).space());
        named_space(access.space).or(space) == Some(StateSpace::Local)
    })
}
