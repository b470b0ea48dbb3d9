//! The `ptxkit` program.

use std::process::ExitCode;

// A tree is many small allocations, and mimalloc serves them much faster than the system does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    ExitCode::from(ptxkit_cli::run(std::env::args_os()))
}
