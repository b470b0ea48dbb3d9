//! An integer division by a constant zero.

use ptxkit_ast::isa::InstructionKind::{Div, Rem};
use ptxkit_sema::codes::DIVISION_BY_ZERO;
use ptxkit_syntax::Diagnostic;

use crate::function::Function;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let divisions = function.instructions().filter(|it| matches!(it.kind(), Div | Rem));
    // A float divided by zero is infinite, which may be meant.
    let of_integers =
        divisions.filter(|it| !it.view().has_modifier(".f32") && !it.view().has_modifier(".f64"));
    let findings = of_integers.filter_map(|division| {
        let divisor = division
            .view()
            .operand("b")
            .filter(|&it| division.value_of(it).constant() == Some(0))?;
        let message = "this divides by zero, which gives whatever the machine likes";
        function
            .can_run(division)
            .then(|| Diagnostic::warning(DIVISION_BY_ZERO, divisor.range(), message))
    });
    findings.collect()
}
