//! Typed views of the syntax tree.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

mod comments;
mod constant;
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
/// return `Option`, because a tree is built for broken text too.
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
    pub use crate::isa::arguments::{Resolver, Symbol};
    pub use crate::isa::verifier::Verifier;
    pub use crate::literal::token_value;
}
