//! Asks for 128 bytes to be prefetched into L2 at every global load.
//!
//! `cargo run --example cache_hint -- kernel.ptx > hinted.ptx`

use std::error::Error;
use std::io::Write;

use ptxkit::isa::{Ld, StateSpace};
use ptxkit::{Editor, Parse, Refusal, TextEdits};

const HINT: &str = ".L2::128B";

pub(crate) fn add_hints(parse: &Parse) -> Result<TextEdits, Refusal> {
    let mut editor = Editor::new(parse);
    for module in parse.tree().modules() {
        let platform = module.platform();
        for load in module.descendants::<Ld>() {
            // The spec rules out a second prefetch size, `.mmio`, and targets before sm_75.
            if load.state_space() == Some(StateSpace::Global) && load.can_add(HINT, platform) {
                editor.add_modifier(&load, HINT);
            }
        }
    }
    editor.finish()
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: cache_hint FILE")?;
    let parse = ptxkit::parse_bytes(std::fs::read(path)?)?;
    let edits = add_hints(&parse)?;
    let text = ptxkit::refactor::verify(&parse, &edits)?;
    std::io::stdout().write_all(&parse.source().with_text(text).to_bytes()?)?;
    eprintln!("loads hinted: {}", edits.len());
    Ok(())
}
