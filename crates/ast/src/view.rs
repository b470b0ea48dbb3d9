//! The typed nodes, borrowed: for passes that walk a whole tree.
//!
//! Every step through an [`ast`](crate::ast) node allocates. A view is a reference and an offset,
//! so it is `Copy`, `Send` and free to walk, but it does not know its parent. It has the name and
//! the accessors of its node, which gives it with `view()`.
//!
//! ```
//! use ptxkit::view::Instruction;
//!
//! let parse = ptxkit::parse(".entry k() { ld.u32 a, [p+4]; { add.u32 b, a, 1; } }");
//! let instructions = parse.view().descendants::<Instruction>();
//! let written: Vec<_> = instructions.flat_map(Instruction::writes).collect();
//! assert_eq!(written[1].to_string(), "b");
//! ```

mod accessors;
pub(crate) mod support;

pub use ptxkit_syntax::green::{Element, Elements, Node, Token};

pub use self::accessors::{Declaration, Prototype};
pub use self::support::{Children, Descendants, View};
pub use crate::generated::views::*;
