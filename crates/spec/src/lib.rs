//! The shape of ptxkit's instruction tables, and the rules that hold on them.
//!
//! This crate has no data and knows no syntax tree. `ptxkit-ast` fills its types with generated
//! statics, and `xtask` fills them straight from `spec/isa/`, so the product and the tests against
//! ptxas share one modifier matcher. Use it through the `ptxkit` crate: only what that
//! re-exports is stable.

mod condition;
mod effect;
mod fit;
mod meaning;
mod operand;
mod platform;
mod render;
mod table;
mod types;

pub use condition::{Cond, Facts, Number, Rule, Seen, Test};
pub use effect::{
    AccessKind, Action, Bytes, Computation, Control, Effect, FenceKind, Memory, ThreadGroup, Work,
};
pub use fit::{Fit, MAX_SLOTS};
pub use meaning::Meaning;
pub use operand::{Kinds, MAX_ALTERNATIVES, Operand, Role, Shape, Span, TypeRef, Value};
pub use platform::{ParsePlatformError, Platform, Target, Version};
pub use table::{Feature, Foreign, Form, Instruction, Register, Slot, Varies};
pub use types::{Family, Type};
