//! Tests of the editor and of each job, through the public API.

mod diff;
mod editor;
mod extract;
mod find;
mod merge;
mod outcome;
mod properties;
mod reasons;
mod rename;
mod renumber;
mod retarget;
mod rewrite;
mod strip;
mod verify;
