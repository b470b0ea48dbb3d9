//! A register of the statement's own that has the name of one of the compiler's.

use ptxkit_ast::internal::split_number;
use ptxkit_ast::isa::ScalarType;
use ptxkit_sema::codes::ASM_CAPTURED_NAME;
use ptxkit_syntax::{Diagnostic, Quoted};

use crate::blocks::locals;
use crate::operands::{Class, Operand};
use crate::statement::Expansion;

/// How LLVM may begin the name of the operand's register.
fn stems(operand: &Operand) -> &'static [&'static str] {
    match (operand.ty(None), matches!(operand.class, Class::Float { .. })) {
        (Some(ScalarType::Pred), _) => &["%p"],
        (Some(ScalarType::B16), _) => &["%rs"],
        (Some(ScalarType::B32), false) => &["%r"],
        (Some(ScalarType::B32), true) => &["%f", "%r"],
        (Some(ScalarType::B64), false) => &["%rd"],
        (Some(ScalarType::B64), true) => &["%fd", "%rd"],
        (Some(ScalarType::B128), _) => &["%rq"],
        _ => &[],
    }
}

pub(super) fn captures(expansion: &Expansion) -> Vec<Diagnostic> {
    let each = locals(expansion).into_iter().filter_map(|local| {
        let stem = if local.count.is_some() { local.name } else { split_number(local.name)?.0 };
        let operand = expansion.operands().iter().find(|operand| stems(operand).contains(&stem))?;
        let [own, other] = [local.name, &operand.name].map(Quoted);
        let message = format!("the compiler names its registers like {own}, so this may hide that of {other}; choose another name");
        let finding = Diagnostic::warning(ASM_CAPTURED_NAME, expansion.host_range(local.range), message);
        Some(finding.with_related(operand.range, "this operand"))
    });
    each.collect()
}
