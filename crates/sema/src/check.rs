//! What ptxas would refuse, with a file for each topic.
//!
//! The [`Summary`] of a module takes its top-level statements in order. Each item is then resolved
//! and checked alone against it, which gives a [`Report`]. At last `whole_module` judges what needs
//! all the reports, and `backend` what ptxas refuses only when it generates code.

mod alias;
mod annotations;
mod backend;
mod broken;
mod calls;
mod characters;
mod context;
mod declarations;
mod directives;
mod findings;
mod header;
mod initializers;
mod instructions;
mod item;
mod lists;
mod locations;
mod operands;
mod parameters;
mod pasted;
mod pragmas;
mod redeclaration;
mod sections;
mod summary;
mod undeclared;
mod verdicts;
mod whole_module;

pub(crate) use self::characters::characters;
pub(crate) use self::findings::finding;
pub(crate) use self::item::{Report, Scratch};
pub(crate) use self::pasted::recognise_pasted;
pub(crate) use self::sections::plain_line_len;
pub(crate) use self::summary::Summary;
pub(crate) use self::whole_module::whole_module;
