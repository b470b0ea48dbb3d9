//! Evaluates constant expressions by the rules of the ISA manual, section 4.5.

use std::fmt;

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;

use self::Constant::{F32, F64, S64, U64};
use self::ConstantErrorKind::*;
use crate::literal::{short_decimal, token_value};

/// The value of a literal or a constant expression.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Constant {
    /// An integer that fits and has no `U`.
    S64(i64),
    /// Any other integer.
    U64(u64),
    /// A `0f` literal, with its exact bits.
    F32(f32),
    /// Any other float.
    F64(f64),
}

impl Constant {
    /// The 64 bits of an integer, as signed.
    pub fn as_i64(self) -> Option<i64> {
        self.as_u64().map(|bits| bits as i64)
    }

    /// The 64 bits of an integer, as unsigned.
    pub fn as_u64(self) -> Option<u64> {
        match self {
            S64(value) => Some(value as u64),
            U64(value) => Some(value),
            F32(_) | F64(_) => None,
        }
    }

    /// The value of a float.
    pub fn as_f64(self) -> Option<f64> {
        match self {
            F32(value) => Some(value.into()),
            F64(value) => Some(value),
            S64(_) | U64(_) => None,
        }
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            S64(value) => write!(f, "{value}"),
            U64(value) => write!(f, "{value}"),
            F32(value) => write!(f, "{value:?}"),
            F64(value) => write!(f, "{value:?}"),
        }
    }
}

/// Why an expression has no value. It displays as a sentence for a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConstantError {
    /// The cause.
    pub kind: ConstantErrorKind,
    /// The part of the expression that is at fault.
    pub range: TextRange,
}

/// The causes of a [`ConstantError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConstantErrorKind {
    /// It holds a name, or a part is missing.
    NotConstant,
    /// A literal is out of range.
    Overflow,
    /// `1 / 0` or `1 % 0`
    DivisionByZero,
    /// `1 + 1.0`
    MixedTypes,
    /// `1.0 & 2.0`
    IntegerExpected,
    /// A cast to anything but `.s64` and `.u64`.
    UnsupportedCast,
}

impl fmt::Display for ConstantError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            NotConstant => "this is not a constant",
            Overflow => "this number is out of range",
            DivisionByZero => "this divides by zero",
            MixedTypes => "a constant expression cannot mix integers and floats",
            IntegerExpected => "this operator takes only integers",
            UnsupportedCast => "the only casts are `(.s64)` and `(.u64)`",
        })
    }
}

impl std::error::Error for ConstantError {}

/// The value of an expression node. Like ptxas, it evaluates both sides of `&&`, `||` and `?:`.
#[inline]
pub(crate) fn evaluate(node: Node<'_>) -> Result<Constant, ConstantError> {
    let token =
        node.first_token().filter(|token| node.kind() == LITERAL && token.kind() == INT_NUMBER);
    match token.and_then(|token| short_decimal(token.text())) {
        Some(value) => Ok(S64(value)),
        None => evaluate_any(node),
    }
}

fn evaluate_any(node: Node<'_>) -> Result<Constant, ConstantError> {
    let fail = |kind| ConstantError { kind, range: node.range() };
    let mut operands = node.nodes().filter(|child| child.kind() != TYPE);
    let mut operand = || evaluate(operands.next().ok_or(fail(NotConstant))?);
    let token = || node.tokens().next().ok_or(fail(NotConstant));
    match node.kind() {
        LITERAL => token().map(|token| token_value(token.kind(), token.text()))?,
        PAREN_EXPR => Ok(operand()?),
        PREFIX_EXPR => prefix(token()?.kind(), operand()?),
        BIN_EXPR => binary(operand()?, token()?.kind(), operand()?),
        TERNARY_EXPR => ternary(operand()?, operand()?, operand()?),
        CAST_EXPR => {
            cast(node.child(TYPE).and_then(Node::first_token).map(|token| token.text()), operand()?)
        }
        _ => Err(NotConstant),
    }
    .map_err(fail)
}

type Outcome = Result<Constant, ConstantErrorKind>;

fn truth(value: bool) -> Outcome {
    Ok(S64(value.into()))
}

fn bits(value: Constant) -> Result<u64, ConstantErrorKind> {
    value.as_u64().ok_or(IntegerExpected)
}

fn integer(bits: u64, is_unsigned: bool) -> Outcome {
    Ok(if is_unsigned { U64(bits) } else { S64(bits as i64) })
}

fn cast(ty: Option<&str>, value: Constant) -> Outcome {
    match ty {
        Some(ty @ (".s64" | ".u64")) => integer(bits(value)?, ty == ".u64"),
        _ => Err(UnsupportedCast),
    }
}

/// Under an operator, ptxas reads a `0f` literal as the double with those bits, which is almost 0.
fn as_operand(literal: f32) -> f64 {
    f64::from_bits(literal.to_bits().into())
}

fn prefix(operator: SyntaxKind, value: Constant) -> Outcome {
    match (operator, value) {
        (MINUS, S64(value)) => Ok(S64(value.wrapping_neg())),
        (MINUS, U64(value)) => Ok(U64(value.wrapping_neg())),
        (MINUS, F32(value)) => Ok(F64(-as_operand(value))),
        (MINUS, F64(value)) => Ok(F64(-value)),
        (BANG, _) => truth(bits(value)? == 0),
        (TILDE, _) => Ok(U64(!bits(value)?)),
        _ => Ok(value),
    }
}

/// Unlike C and the manual, ptxas keeps the type of the arm that it chooses.
fn ternary(condition: Constant, if_true: Constant, if_false: Constant) -> Outcome {
    bits(if_true).and(bits(if_false))?;
    Ok(if bits(condition)? != 0 { if_true } else { if_false })
}

fn binary(lhs: Constant, operator: SyntaxKind, rhs: Constant) -> Outcome {
    let float = |value| match value {
        F32(literal) => Some(as_operand(literal)),
        other => other.as_f64(),
    };
    let (a, b) = match (float(lhs), float(rhs)) {
        (Some(a), Some(b)) => return float_binary(a, operator, b),
        (None, None) => (bits(lhs)?, bits(rhs)?),
        _ => return Err(MixedTypes),
    };
    let lhs_unsigned = matches!(lhs, U64(_));
    let unsigned = lhs_unsigned || matches!(rhs, U64(_));
    match operator {
        SLASH | PERCENT if b == 0 => Err(DivisionByZero),
        PLUS => integer(a.wrapping_add(b), unsigned),
        MINUS => integer(a.wrapping_sub(b), unsigned),
        STAR => integer(a.wrapping_mul(b), unsigned),
        SLASH if unsigned => Ok(U64(a / b)),
        SLASH => Ok(S64((a as i64).wrapping_div(b as i64))),
        PERCENT => Ok(U64(a % b)),
        SHL => integer(a.wrapping_shl(b as u32), lhs_unsigned),
        SHR if lhs_unsigned => Ok(U64(a.wrapping_shr(b as u32))),
        SHR => Ok(S64((a as i64).wrapping_shr(b as u32))),
        AMP => integer(a & b, unsigned),
        PIPE => integer(a | b, unsigned),
        CARET => integer(a ^ b, unsigned),
        AMP_AMP => truth(a != 0 && b != 0),
        PIPE_PIPE => truth(a != 0 || b != 0),
        _ if unsigned => compare(a, operator, b),
        _ => compare(a as i64, operator, b as i64),
    }
}

fn float_binary(a: f64, operator: SyntaxKind, b: f64) -> Outcome {
    match operator {
        SLASH if b == 0.0 => Err(DivisionByZero),
        PLUS => Ok(F64(a + b)),
        MINUS => Ok(F64(a - b)),
        STAR => Ok(F64(a * b)),
        SLASH => Ok(F64(a / b)),
        _ => compare(a, operator, b),
    }
}

fn compare<T: PartialOrd>(a: T, operator: SyntaxKind, b: T) -> Outcome {
    match operator {
        LT => truth(a < b),
        GT => truth(a > b),
        LT_EQ => truth(a <= b),
        GT_EQ => truth(a >= b),
        EQ_EQ => truth(a == b),
        BANG_EQ => truth(a != b),
        _ => Err(IntegerExpected),
    }
}
