//! A shift by a constant that is greater than the width.

use ptxkit_ast::isa::InstructionKind::{Shl, Shr};
use ptxkit_ast::isa::ScalarType;
use ptxkit_sema::codes::SHIFT_TOO_FAR;
use ptxkit_syntax::Diagnostic;

use crate::function::Function;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings =
        function.instructions().filter(|it| matches!(it.kind(), Shl | Shr)).filter_map(|shift| {
            // Compilers compute both arms of a wide shift, so a count in a register may be meant.
            let operand = shift.view().operand("b")?;
            let count = operand
                .evaluate()
                .ok()?
                .as_u64()
                .map(|it| it as u32)
                .filter(|&count| count > 16)?;
            let ty = shift.view().modifiers().find_map(|word| ScalarType::parse(word.text()))?;
            let width = ty.bits();
            (count > width && function.can_run(shift)).then(|| {
                let left = if ty.as_str().starts_with(".s") {
                    "only its sign"
                } else {
                    "none of its bits"
                };
                let message =
                    format!("this shifts a {width}-bit value by {count}, which leaves {left}");
                Diagnostic::warning(SHIFT_TOO_FAR, operand.range(), message)
            })
        });
    findings.collect()
}
