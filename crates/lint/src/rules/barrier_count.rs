//! A barrier that waits for more threads than can come.

use ptxkit_ast::effects::{Control, Effects, ThreadGroup};
use ptxkit_sema::codes::BARRIER_COUNT;
use ptxkit_sema::flow::{Instruction, ThreadSet};
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashMap;

use crate::function::{Function, constant};

const WARP_SIZE: u64 = 32;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let is_barrier = |_, effects: &Effects| effects.together == Some(ThreadGroup::Block);
    let barriers = function.instructions().filter(|it| is_barrier(it.kind(), it.effects()));
    let mut arriving = FxHashMap::default();
    let findings = barriers.clone().filter_map(|barrier| {
        let (operand, wanted) = (barrier.view().operand("b")?, constant(barrier, "b")?);
        let most = u64::from(function.flow.most_threads()).next_multiple_of(WARP_SIZE);
        let mut reaching = || {
            let mut others = function
                .instructions()
                .filter(|it| it.effects().control == Control::Call || !it.effects().is_known);
            let id =
                constant(barrier, "a").filter(|_| function.flow.required_threads().is_some())?;
            *arriving.entry(id).or_insert_with(|| {
                let alike =
                    barriers.clone().filter(|&it| constant(it, "a").is_none_or(|own| own == id));
                let all = alike.map(Instruction::threads).reduce(|all, next| all.union(&next));
                all.filter(|_| !others.any(|it| function.may_do(it, is_barrier)))
                    .map(|all| in_whole_warps(&all))
            })
        };
        let cause = match () {
            () if wanted % WARP_SIZE != 0 => "threads arrive in whole warps of 32".to_owned(),
            () if wanted > most => format!("the block has at most {most}"),
            () => format!(
                "only {} can come to it",
                reaching().filter(|&count| 0 < count && count < wanted)?
            ),
        };
        let finding = Diagnostic::warning(
            BARRIER_COUNT,
            operand.range(),
            format!("the barrier waits for {wanted} threads, but {cause}"),
        );
        let limit = function
            .view
            .directives()
            .find(|it| it.keyword().is_some_and(|word| word.text().ends_with("ntid")));
        function.can_run(barrier).then(|| match limit {
            Some(limit) => finding.with_related(limit.range(), "the size of the block"),
            None => finding,
        })
    });
    findings.collect()
}

fn in_whole_warps(threads: &ThreadSet) -> u64 {
    (0..32).filter(|&warp| threads.lanes(warp) != 0).count() as u64 * WARP_SIZE
}
