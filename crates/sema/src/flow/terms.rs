//! Operands in the form that values, uniformity and sets of threads are computed from.

use ptxkit_ast::ast::Constant;
use ptxkit_ast::internal::{Computation, details};
use ptxkit_ast::isa::ScalarType;
use ptxkit_ast::view::{Expr, NameRef};

use super::arithmetic::Operation;
use super::body::Body;
use super::shape::Special;

#[derive(Debug, Clone, Copy)]
pub(super) enum Term {
    /// The mention of a whole register, with a constant added.
    Register(u32, i64),
    /// The mention of a register that is written, for what it holds afterwards.
    Result(u32),
    /// The mention of a predicate after `!`.
    Negated(u32),
    /// The address of a symbol, with a constant added.
    Address(u32, i64),
    Constant(u64),
    Special(Special),
    Other,
}

/// An instruction that the spec gives a computation, with scalar operands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Formula {
    pub(super) operation: Operation,
    /// The mention of the register that takes the result; of `p|q`, the first.
    pub(super) result: u32,
    pub(super) inputs: [Term; 3],
}

impl Formula {
    pub(super) fn of(body: &Body, instruction: u32) -> Option<Formula> {
        let data = body.instruction(instruction);
        let (operation, mut operands) =
            (Operation::of(data.effects, data.view())?, data.view().operands());
        let result = match operands.next()? {
            Expr::Pair(pair) => pair.first()?,
            single => single,
        };
        let Term::Register(result, 0) = term(body, instruction, result, None) else { return None };
        let ty = details(data.effects).ty;
        let takes_predicate =
            matches!(operation.computation, Computation::Select | Computation::Compare);
        let types = [ty, ty, if takes_predicate { Some(ScalarType::Pred) } else { ty }];
        let inputs = types.map(|ty| {
            operands.next().map_or(Term::Constant(0), |it| term(body, instruction, it, ty))
        });
        // A fourth input is a mask of threads, which must be whole for the rest to hold.
        let is_whole = |mask| matches!(term(body, instruction, mask, None), Term::Constant(it) if it as u32 == u32::MAX);
        let is_plain = !inputs.iter().any(|input| matches!(input, Term::Other));
        (is_plain && operands.next().is_none_or(is_whole)).then_some(Formula {
            operation,
            result,
            inputs,
        })
    }
}

/// `ty` decides what bits a constant stands for.
pub(super) fn term(
    body: &Body,
    instruction: u32,
    operand: Expr<'_>,
    ty: Option<ScalarType>,
) -> Term {
    let part =
        |part: Option<Expr<'_>>| part.map_or(Term::Other, |it| term(body, instruction, it, ty));
    let constant = || {
        operand
            .evaluate()
            .ok()
            .and_then(|it| constant_bits(it, ty))
            .map_or(Term::Other, Term::Constant)
    };
    match operand {
        Expr::NameRef(name) => named(body, instruction, name).unwrap_or_else(constant),
        Expr::Address(address) if address.parts().nth(1).is_none() => part(address.parts().next()),
        Expr::ComponentExpr(selected) => {
            let is_declared =
                selected.children().any(|name| body.mention_at(instruction, name).is_some());
            Special::selected(selected).filter(|_| !is_declared).map_or(Term::Other, Term::Special)
        }
        Expr::PrefixExpr(prefix) => {
            match (prefix.operator().map(|it| it.text()), part(prefix.operand())) {
                (Some("!"), Term::Register(mention, 0)) => Term::Negated(mention),
                _ => constant(),
            }
        }
        Expr::BinExpr(sum) => {
            let addend = sum.rhs().filter(|_| sum.operator().is_some_and(|it| it.text() == "+"));
            let addend = addend.and_then(|it| it.evaluate().ok()?.as_u64()).map(u64::cast_signed);
            match (sum.lhs().and_then(|it| named(body, instruction, it.cast()?)), addend) {
                (Some(Term::Register(mention, _)), Some(addend)) => Term::Register(mention, addend),
                (Some(Term::Address(symbol, _)), Some(addend)) => Term::Address(symbol, addend),
                _ => constant(),
            }
        }
        _ => constant(),
    }
}

fn named(body: &Body, instruction: u32, name: NameRef<'_>) -> Option<Term> {
    let Some(number) = body.mention_at(instruction, name) else {
        return Special::parse(name.text(), None).map(Term::Special);
    };
    let mention = body.mentions[number as usize];
    if !mention.is_register() {
        return Some(Term::Address(mention.target, 0));
    }
    let storage = body.symbol_of(mention.target).storage;
    let is_scalar = storage.is_none_or(|it| it.is_single());
    let fits = body.bits(mention.target).is_none_or(|bits| bits <= u64::BITS);
    Some(if is_scalar && fits { Term::Register(number, 0) } else { Term::Other })
}

fn constant_bits(constant: Constant, ty: Option<ScalarType>) -> Option<u64> {
    let is_float = ty.is_some_and(|ty| ty.as_str().contains('f'));
    match (constant, ty.map(ScalarType::bits)) {
        (Constant::F32(value), Some(32)) => Some(value.to_bits().into()),
        (Constant::F64(value), Some(64)) => Some(value.to_bits()),
        (Constant::F64(value), _) if ty == Some(ScalarType::F32) && !value.is_nan() => {
            Some((value as f32).to_bits().into())
        }
        (_, Some(1)) => constant.as_u64().filter(|it| matches!(*it, 0 | 1 | u64::MAX)),
        _ => constant.as_u64().filter(|_| !is_float),
    }
}
