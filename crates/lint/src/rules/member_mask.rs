//! A member mask without a lane that executes the instruction.

use ptxkit_ast::effects::ThreadGroup;
use ptxkit_sema::codes::MEMBER_MASK;
use ptxkit_syntax::Diagnostic;

use crate::function::Function;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let masked =
        function.instructions().filter(|it| it.effects().together == Some(ThreadGroup::Mask));
    let findings = masked.filter_map(|instruction| {
        let operand = instruction.view().operand("membermask")?;
        let mask = Some(instruction.value_of(operand).constant()? as u32)
            .filter(|&mask| mask != u32::MAX)?;
        let threads = instruction.threads();
        let lanes = (0..32).fold(0, |all, warp| all | threads.lanes(warp));
        // Without `.reqntid`, a narrow mask may go with a block that is as narrow.
        let sure = match function.flow.required_threads() {
            _ if !threads.is_exact() || !function.view.is_kernel() => 0,
            Some(_) => lanes,
            None => lanes & lanes.wrapping_neg(),
        };
        let is_whole_warp_known =
            function.flow.known_threads() >= 32.min(function.flow.most_threads());
        let message = match sure & !mask {
            _ if mask == 0 => {
                "the mask is empty, but must have every lane that executes this".to_owned()
            }
            _ if lanes != 0 && lanes & mask == 0 && is_whole_warp_known => {
                format!("the mask {mask:#x} has none of the lanes that execute this")
            }
            0 => return None,
            missing => format!(
                "lane {} executes this, but the mask {mask:#x} lacks it",
                missing.trailing_zeros()
            ),
        };
        function
            .can_run(instruction)
            .then(|| Diagnostic::warning(MEMBER_MASK, operand.range(), message))
    });
    findings.collect()
}
