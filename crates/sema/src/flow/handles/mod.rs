//! What users hold of a [`Flow`](super::Flow): each is the flow and a number, and is cheap to copy.

mod block;
mod instruction;
mod register;

pub use self::block::{Block, Exit, Loop};
pub use self::instruction::{Across, Instruction, Uniformity};
pub use self::register::{Register, RegisterSet};

/// Handles of one flow are equal, and ordered, by their numbers.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'f> {
            pub(in crate::flow) flow: &'f Flow,
            pub(in crate::flow) index: u32,
        }

        impl<'f> $name<'f> {
            pub(in crate::flow) fn new(flow: &'f Flow, index: u32) -> Self {
                $name { flow, index }
            }

            fn key(&self) -> (*const Flow, u32) {
                (self.flow, self.index)
            }
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.key() == other.key()
            }
        }

        impl Eq for $name<'_> {}

        impl PartialOrd for $name<'_> {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $name<'_> {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.key().cmp(&other.key())
            }
        }

        impl std::hash::Hash for $name<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.index.hash(state);
            }
        }

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({})", stringify!($name), self.index)
            }
        }
    };
}

use handle;
