//! The jobs, a file each. All collect their edits in an [`Editor`](crate::Editor).

mod dead_code;
mod extract;
mod merge;
mod rename;
mod renumber;
mod retarget;
mod rewrite;
mod split;
mod strip;

// What several jobs need.
mod conventions;
mod debug_data;
mod lookup;
mod module;
mod platform;
mod reach;
mod variables;

pub use self::extract::extract;
pub use self::lookup::find_function;
pub use self::merge::merge;
pub use self::rename::{RenameOptions, rename, rename_at};
pub use self::renumber::renumber;
pub use self::retarget::{RetargetOptions, retarget};
pub use self::rewrite::rewrite;
pub use self::split::{Part, split};
pub use self::strip::{StripOptions, strip};
