//! Arithmetic in `.f64`, once for each function.

use ptxkit_ast::isa::InstructionKind::{Mov, Selp, Slct};
use ptxkit_sema::codes::DOUBLE_PRECISION;
use ptxkit_syntax::{Diagnostic, count};

use crate::function::{Function, head};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let computing = function
        .instructions()
        .filter(|it| it.effects().is_pure && !matches!(it.kind(), Mov | Selp | Slct));
    let doubles: Vec<_> = computing.filter(|it| it.view().has_modifier(".f64")).collect();
    let all = count(doubles.len(), "such instruction");
    let message = format!(
        "`.f64` arithmetic is many times slower than `.f32` on most GPUs; the function has {all}"
    );
    Vec::from_iter(
        doubles.first().map(|&first| Diagnostic::warning(DOUBLE_PRECISION, head(first), message)),
    )
}
