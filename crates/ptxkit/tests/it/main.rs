//! Tests of the library through its public API.

mod annotations;
mod effects;
mod files;
mod flow;
mod instruction_problems;
mod instructions;
mod limits;
mod parser_goldens;
mod parser_properties;
mod readme;
mod recovery;
mod reparse;
mod typed_tree;
mod wrappers;
