//! `ptxkit lsp`, spoken to as an editor does.

mod capabilities;
mod completion;
mod editor;
mod features;
mod inline;
mod meaning;
mod neovim;
mod protocol;

const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";

/// A module with one kernel, whose `body` begins on line 7, counted from 0.
fn kernel(body: &str) -> String {
    format!("{HEADER}.entry k()\n{{\n.reg .b32 %r<4>;\n.reg .pred %p;\n{body}\n}}\n")
}
