//! `ptxkit._native`, the compiled part of the Python package.
//!
//! It converts arguments and results; all logic is in the `ptxkit` library. Doc comments on what
//! Python sees are its docstrings, and `python/ptxkit/_native.pyi` has its types.

mod check;
mod describe;
mod document;
mod editor;
mod flow;
mod format;
mod info;
mod inline;
mod jobs;
mod make;
mod notebook;
mod pool;
mod records;
mod search;
mod text;
mod tree;

use std::ffi::OsString;

use pyo3::prelude::*;

// It serves this library alone, and leaves the interpreter's `malloc` as it is.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the `ptxkit` program with these arguments, the first being its name.
#[pyfunction]
fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| ptxkit_cli::run(args))
}

/// The compiled part of ptxkit. Import `ptxkit` itself.
#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        check::{check, lint},
        describe::describe,
        editor::Editor,
        flow::{Block, Flow, Loop, Register},
        format::format,
        info::{demangle, info},
        inline::{Expansion, inline_statements},
        jobs::{extract, merge, rename, renumber, retarget, rewrite, split, strip},
        make::{
            make, make_address, make_float, make_function, make_module, make_variable, make_vector,
        },
        run,
        search::{diff, find},
        tree::{Function, Guard, Instruction, Label, Module, Node, Operand, Variable, parse},
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
