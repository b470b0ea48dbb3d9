//! Typed views of the syntax tree.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

mod comments;
mod constant;
mod declarations;
mod extensions;
pub mod isa;
mod literal;
mod parse;
mod support;

mod generated {
    pub(crate) mod nodes;
}

pub use crate::parse::{Parse, parse, parse_bytes, parse_operand, parse_parallel};

/// A typed node for every construct of PTX.
///
/// A typed node is a thin wrapper round a [`SyntaxNode`](ptxkit_syntax::SyntaxNode). Accessors
/// return `Option`, because a tree is built for broken text too. Every node has `range()`,
/// `cast()`, `descendants()` and `ancestor()`, and displays as its source text.
///
/// A [`SourceFile`](ast::SourceFile) holds [`Module`](ast::Module)s. Those and the bodies of
/// [`Function`](ast::Function)s hold [`Statement`](ast::Statement)s, and the operands of an
/// [`Instruction`](ast::Instruction) are [`Expr`](ast::Expr)s.
///
/// ```
/// use ptxkit::ast::{Function, Instruction};
///
/// let parse = ptxkit::parse(".entry copy(.param .u64 from) { ld.param.u64 %rd1, [from]; }");
/// let load = parse.tree().descendants::<Instruction>().next().unwrap();
/// assert_eq!(load.operands().last().unwrap().to_string(), "[from]");
/// let kernel = load.ancestor::<Function>().unwrap();
/// assert_eq!(kernel.name().unwrap().text(), "copy");
/// ```
pub mod ast {
    pub use crate::comments::{Comments, LineMarker};
    pub use crate::constant::{Constant, ConstantError, ConstantErrorKind};
    pub use crate::extensions::Linkage;
    pub use crate::generated::nodes::*;
    pub use crate::support::{AstChildren, AstNode, Descendants};
}

/// What the other ptxkit crates use in hot passes.
#[doc(hidden)]
pub mod internal {
    pub use crate::constant::evaluate;
    pub use crate::declarations::split_number;
    pub use crate::isa::arguments::{Resolver, Symbol};
    pub use crate::isa::spelling::{foreign, is_typo};
    pub use crate::isa::verifier::Verifier;
    pub use crate::literal::token_value;
}
