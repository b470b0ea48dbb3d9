//! An integer constant that its operand's type cannot hold, with a sign or without.

use ptxkit_ast::ast;
use ptxkit_ast::isa::{InstructionKind, ScalarType};
use ptxkit_ast::view::{Expr, Token};
use ptxkit_sema::codes::CONSTANT_TOO_WIDE;
use ptxkit_sema::flow::Instruction;
use ptxkit_syntax::Diagnostic;

use crate::function::Function;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for instruction in function.instructions() {
        let constants = instruction.view().operands().filter_map(|operand| {
            let may_be_wide = match operand {
                Expr::Literal(_) => u32::from(operand.range().len()) > 2,
                other => {
                    matches!(other, Expr::PrefixExpr(_) | Expr::BinExpr(_) | Expr::ParenExpr(_))
                }
            };
            Some((operand, may_be_wide.then(|| operand.evaluate().ok()?.as_u64())??))
        });
        findings.extend(
            constants.filter_map(|(operand, value)| judge(function, instruction, operand, value)),
        );
    }
    findings
}

fn judge(
    function: &Function<'_>,
    instruction: Instruction<'_>,
    operand: Expr<'_>,
    value: u64,
) -> Option<Diagnostic> {
    let is_narrow = |word: Token<'_>| word.text().ends_with('8') || word.text().ends_with("16");
    if fits(value, 8)
        || fits(value, 32) && !instruction.view().mnemonic()?.dot_words().any(is_narrow)
    {
        return None;
    }
    // Few constants pass this, and only those pay for finding their operand's own type.
    let types = instruction.view().modifiers().map(Token::text).filter_map(ScalarType::parse);
    let count =
        matches!(instruction.kind(), InstructionKind::Shl | InstructionKind::Shr).then_some(32);
    let narrowest = types.map(ScalarType::bits).chain(count).min().unwrap_or(32);
    if fits(value, narrowest.max(8)) {
        return None;
    }
    let node = function.names.parse().node_at::<ast::Instruction>(instruction.range().start())?;
    let (name, _) =
        node.named_operands().into_iter().find(|(_, it)| it.range() == operand.range())?;
    let expected = node.expected_operands().into_iter().find(|it| it.name == name)?;
    let ty = expected
        .types
        .iter()
        .filter_map(|word| ScalarType::parse(word))
        .max_by_key(|ty| ty.bits())?;
    (ty != ScalarType::Pred && !fits(value, ty.bits())).then(|| {
        let kept = value & !(u64::MAX << ty.bits());
        Diagnostic::warning(
            CONSTANT_TOO_WIDE,
            operand.range(),
            format!("this constant does not fit `{ty}`, and ptxas cuts it to {kept:#x}"),
        )
    })
}

/// `~0x80000000` counts too: all that is cut off is zeros, or all ones.
fn fits(value: u64, bits: u32) -> bool {
    matches!(value.cast_signed().unbounded_shr(bits), 0 | -1)
}
