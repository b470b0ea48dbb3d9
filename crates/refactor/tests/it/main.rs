//! Tests of the editor and of each job, through the public API.

mod builders;
mod chains;
mod dead_code;
mod diff;
mod editor;
mod editor_model;
mod editor_moves;
mod editor_pairs;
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
mod rewrite_meaning;
mod strip;
mod verify;
