//! Tests of the editor and of each job, through the public API.

mod editor;
mod verify;
mod rewrite;
mod properties;
mod find;
mod diff;
mod extract;
mod merge;
mod outcome;
mod rename;
mod renumber;
mod strip;
