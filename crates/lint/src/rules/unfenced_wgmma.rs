//! A `wgmma.mma_async` that no `wgmma.fence` orders after the writes to its registers.

use ptxkit_ast::effects::{FenceKind, Work};
use ptxkit_ast::isa::InstructionKind;
use ptxkit_sema::codes::UNFENCED_WGMMA;
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashSet;

use crate::function::{Function, head, registers_in};
use crate::paths::{Next, finds_before};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let mut multiplications =
        function.instructions().filter(|it| it.effects().starts == Some(Work::Wgmma));
    // Those after the first mostly lack the same fence.
    let finding = multiplications.find_map(|multiply| {
        let accumulators: FxHashSet<_> =
            registers_in(multiply, multiply.view().operand("d")?.range())
                .map(|(_, it)| it)
                .collect();
        let mut write = None;
        let is_fenced = finds_before(multiply, |earlier| {
            // Compilers leave moves wherever they like, and ptxas removes them.
            let is_write = || {
                earlier.kind() != InstructionKind::Mov
                    && earlier.defines().any(|it| accumulators.contains(&it))
            };
            match () {
                () if function.may_do(earlier, |_, it| it.fence == Some(FenceKind::Wgmma)) => {
                    Next::Found
                }
                () if earlier.effects().starts != Some(Work::Wgmma) && is_write() => {
                    write = write.or(Some(earlier));
                    Next::Stop
                }
                () => Next::Continue,
            }
        });
        // A function's caller may have fenced.
        if is_fenced || write.is_none() && !function.view.is_kernel() || !function.can_run(multiply)
        {
            return None;
        }
        let finding = Diagnostic::warning(
            UNFENCED_WGMMA,
            head(multiply),
            "this needs a `wgmma.fence` before it",
        );
        Some(match write {
            Some(write) => {
                finding.with_related(head(write), "and after this write to its accumulator")
            }
            None => finding,
        })
    });
    Vec::from_iter(finding)
}
