//! A lossless, typed syntax tree for NVIDIA PTX, with a wrapper for every instruction.
//!
//! This is the part of [`ptxkit`](https://docs.rs/ptxkit) that reads PTX, under the same names, for
//! programs that need no formatter, checker or refactorings. It starts no threads, unless the
//! feature `parallel` adds `parse_parallel`.
//!
//! ```
//! use ptxkit_ast::isa::Ld;
//!
//! let parse = ptxkit_ast::parse("ld.global.f32 %f1, [%rd1+4];");
//! let load = parse.tree().descendants::<Ld>().next().unwrap();
//! assert_eq!(load.a().unwrap().offset(), Some(4));
//! ```

mod comments;
mod constant;
mod debug_option;
mod declarations;
mod extensions;
pub mod isa;
mod literal;
mod parse;
mod support;
pub mod view;

mod generated {
    pub(crate) mod nodes;
    pub(crate) mod views;
}

pub use ptxkit_syntax::{
    DecodeError, Diagnostic, EncodeError, Encoding, Fix, LineCol, OffsetMap, Overlap, Related,
    Severity, Shift, Source, SourceLine, TextEdit, TextEdits, TextRange, TextSize,
};

#[cfg(feature = "parallel")]
pub use crate::parse::parse_parallel;
pub use crate::parse::{Parse, parse, parse_bytes, parse_operand};

/// The untyped tree under [`ast`], and parsing one item at a time.
pub mod syntax {
    pub use ptxkit_syntax::{
        Direction, Item, Items, LineIndex, MAX_DEPTH, MAX_TEXT_LEN, NodeOrToken, Ptx,
        SyntaxElement, SyntaxKind, SyntaxNode, SyntaxToken, Unit, WalkEvent, items,
    };
}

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

/// What instructions do to memory, to other threads and to control flow.
///
/// Start at `effects()` and `accesses()` of an [`Instruction`](view::Instruction).
pub mod effects {
    pub use ptxkit_spec::{AccessKind, Control, FenceKind, ThreadGroup, Work};

    pub use crate::isa::accesses::{MemoryAccess, MemorySpace};
    pub use crate::isa::effects::Effects;
}

/// For the other `ptxkit-*` crates, which are released with this one. The facade does not have it.
#[doc(hidden)]
pub mod internal {
    pub use ptxkit_spec::{Computation, Varies};

    pub use crate::debug_option::{has_debug_option, is_debug_option};
    pub use crate::declarations::split_number;
    pub use crate::isa::builder::made;
    pub use crate::isa::effects::{Details, details};
    pub use crate::isa::explain::spelling::{closest_name, foreign, is_typo};
    pub use crate::isa::kind::{control, reads_carry};
    pub use crate::isa::matcher::arguments::{Resolver, Symbol};
    pub use crate::isa::matcher::roles::for_each_name;
    pub use crate::isa::matcher::verifier::Verifier;
    pub use crate::isa::registers::varies;
    pub use crate::literal::token_value;
    pub use crate::parse::{typed, untyped};

    pub mod meanings {
        pub use crate::isa::meanings::*;
    }

    pub mod features {
        pub use crate::isa::features::*;
    }
}
