//! A `0f` literal inside an expression, where ptxas takes its bits for those of a double.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{AstNode, Constant, Expr, Literal};
use ptxkit_sema::codes::FLOAT_BITS_IN_EXPRESSION;
use ptxkit_syntax::{Diagnostic, TextEdit, TextSize};

pub(super) fn check(parse: &Parse) -> Vec<Diagnostic> {
    let text = parse.text();
    // It can only join an expression in parentheses, and those are rare.
    let starts = memchr::memchr_iter(b'(', text.as_bytes())
        .map(|at| text.len() - text[at + 1..].trim_start().len());
    let findings = starts
        .filter(|&at| text[at..].starts_with("0f") || text[at..].starts_with("0F"))
        .filter_map(|at| {
            let literal = parse.node_at::<Literal>(TextSize::new(at as u32))?;
            let Constant::F32(value) =
                literal.value().filter(|_| literal.range().start() == TextSize::new(at as u32))?
            else {
                return None;
            };
            let mut round = literal.syntax().ancestors().skip(1).map_while(Expr::from_syntax);
            round.find(|it| !matches!(it, Expr::ParenExpr(_))).filter(|it| {
                matches!(it, Expr::PrefixExpr(_) | Expr::BinExpr(_) | Expr::TernaryExpr(_))
            })?;
            let message = format!(
                "in an expression, ptxas reads these bits as a double's, and not as {value:?}"
            );
            let meant = TextEdit::replace(
                literal.range(),
                format!("0d{:016X}", f64::from(value).to_bits()),
            );
            let finding = Diagnostic::warning(FLOAT_BITS_IN_EXPRESSION, literal.range(), message)
                .with_unsafe_fix(meant);
            (value.to_bits() != 0).then_some(finding)
        });
    findings.collect()
}
