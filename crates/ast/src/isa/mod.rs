//! What each instruction means: a typed wrapper for every one, and the tables behind them.
//!
//! ```
//! use ptxkit::isa::{Ld, ScalarType, StateSpace};
//!
//! let parse = ptxkit::parse("ld.f32.global %f1, [%rd1+4];");
//! let load = parse.tree().descendants::<Ld>().next().unwrap();
//! assert_eq!(load.state_space(), Some(StateSpace::Global));
//! assert_eq!(load.ty(), Some(ScalarType::F32));
//! assert_eq!(load.a().and_then(|address| address.offset()), Some(4));
//! ```
//!
//! A wrapper derefs to [`Instruction`](crate::ast::Instruction), which has what all instructions
//! share: the kind, the guard, the operands that are read and written, and the requirements.
//! Accessors also work on an instruction that is only half right, by the form that is nearest.
//! Where only a register's type tells which operand it is, they go by its declaration.
//!
//! | to | start at |
//! |---|---|
//! | find one instruction | its wrapper, named after it: [`Ld`], [`CpAsync`], [`Tcgen05St`] |
//! | make one | `make()` of its wrapper, which gives a [`Builder`] |
//! | tell instructions apart | [`InstructionKind`], or [`TypedInstruction`] to `match` on |
//! | read a modifier | its enum, such as [`ScalarType`], [`StateSpace`] or [`Rounding`] |
//! | learn how an instruction may be written | [`InstructionKind::forms`] |
//! | have that as data, for a target | [`describe`] |
//! | learn what a header allows | [`Requirements`], [`Platform`], [`versions`] and [`targets`] |
//! | look up `%tid` and its like | [`SpecialRegister`] |

pub(crate) mod accesses;
pub(crate) mod builder;
mod description;
pub(crate) mod effects;
pub(crate) mod explain;
pub(crate) mod features;
mod instruction;
pub(crate) mod kind;
pub(crate) mod matcher;
pub(crate) mod meanings;
mod modifiers;
mod problem;
pub(crate) mod registers;
mod requirements;
#[cfg(feature = "serde")]
mod serialize;
mod wrapper;

mod generated {
    pub(super) mod meanings;
    pub(super) mod modifiers;
    pub(super) mod tables;
    pub(super) mod wrappers;
}

pub use ptxkit_spec::{ParsePlatformError, Platform, Target, Version};

pub use self::builder::{Builder, Made, Operand};
pub use self::description::{Description, ExpectedOperand, FormDescription, describe};
pub use self::generated::modifiers::*;
pub use self::generated::wrappers::*;
pub use self::kind::{Form, MANUAL_EDITION};
pub use self::matcher::verifier::Access;
pub use self::problem::{Problem, ProblemKind};
pub use self::registers::SpecialRegister;
pub use self::requirements::{Requirements, TargetInfo, targets, versions};
