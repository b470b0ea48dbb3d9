//! Tests of the editor and of each job, through the public API.

mod editor;
