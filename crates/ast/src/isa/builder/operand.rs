//! What a builder takes as an operand.

use std::fmt;
use std::ops::Deref;

use crate::ast::AstNode;
use crate::view;

/// An operand for a [`Builder`](super::Builder): text, a node, a register or a number. It derefs to
/// its text.
///
/// A float is written by its bits. A builder rounds an `f64` to an `f32` where the instruction takes
/// that, as ptxas would.
#[derive(Debug, Clone, PartialEq)]
pub struct Operand {
    text: String,
    pub(super) float: Option<f64>,
}

impl Operand {
    fn text(text: impl ToString) -> Operand {
        Operand { text: text.to_string(), float: None }
    }
}

macro_rules! from_text {
    ($($ty:ty),*) => {$(
        impl From<$ty> for Operand {
            fn from(value: $ty) -> Operand {
                Operand::text(value)
            }
        }
    )*};
}

from_text!(&str, String, &String, i32, i64, u32, u64, usize);
from_text!(
    crate::ast::Expr,
    crate::ast::Address,
    crate::ast::Guard,
    view::Expr<'_>,
    view::Guard<'_>
);

impl<N: AstNode> From<&N> for Operand {
    fn from(node: &N) -> Operand {
        Operand::text(node.syntax())
    }
}

impl From<&Operand> for Operand {
    fn from(operand: &Operand) -> Operand {
        operand.clone()
    }
}

impl From<f32> for Operand {
    fn from(value: f32) -> Operand {
        Operand::text(format_args!("0f{:08X}", value.to_bits()))
    }
}

impl From<f64> for Operand {
    fn from(value: f64) -> Operand {
        Operand { float: Some(value), ..Operand::text(format_args!("0d{:016X}", value.to_bits())) }
    }
}

impl Deref for Operand {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
