//! Counts the global stores that a kernel's own body executes.
//!
//! The kernel gets a last parameter, `store_counter`: the address of a 64-bit integer in global
//! memory, to which every thread adds one for each store. Without a name, every kernel does.
//!
//! `cargo run --example count_stores -- kernel.ptx [KERNEL] > counting.ptx`

use std::error::Error;
use std::io::Write;

use ptxkit::ast::{Function, Instruction};
use ptxkit::isa::{Platform, St, StateSpace};
use ptxkit::{Editor, Parse, Refusal, TextEdits};

const PARAMETER: &str = "store_counter";
const COUNT: &str = "red.global.add.u64";

pub(crate) fn count_stores(parse: &Parse, name: Option<&str>) -> Result<TextEdits, Refusal> {
    let mut editor = Editor::new(parse);
    for module in parse.tree().modules().filter(|it| it.platform().is_some_and(can_count)) {
        let bits = module.address_size_directive().and_then(|it| it.bits()?.as_u64());
        let pointer = if bits == Some(32) { ".u32" } else { ".u64" };
        for kernel in module.functions().filter(|it| it.is_kernel() && it.body().is_some()) {
            let is_chosen =
                name.is_none_or(|name| kernel.name().is_some_and(|it| it.text() == name));
            let is_done =
                kernel.params().filter_map(|it| it.name()).any(|it| it.text() == PARAMETER);
            if is_chosen && !is_done {
                instrument(&mut editor, &kernel, pointer);
            }
        }
    }
    editor.finish()
}

fn instrument(editor: &mut Editor, kernel: &Function, pointer: &str) {
    editor.add_parameter(kernel, &format!(".param {pointer} {PARAMETER}"));
    let counter = editor.declare_register(kernel, pointer, "counter");
    editor.insert_at_entry(kernel, &format!("ld.param{pointer} {counter}, [{PARAMETER}];"));
    editor.insert_at_entry(kernel, &format!("cvta.to.global{pointer} {counter}, {counter};"));
    for store in kernel.descendants::<St>() {
        if store.state_space() == Some(StateSpace::Global) {
            let guard = store.guard().map_or_else(String::new, |guard| format!("{guard} "));
            editor.insert_before(&store, &format!("{guard}{COUNT} [{counter}], 1;"));
        }
    }
}

/// Whether the version and the target have the instructions that are added.
fn can_count(platform: Platform) -> bool {
    let added = ptxkit::parse(&format!("cvta.to.global.u64 a, a; {COUNT} [a], 1;"));
    let mut instructions = added.tree().descendants::<Instruction>();
    instructions.all(|it| it.requirements().is_some_and(|needs| needs.allows(platform)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let path = args.next().ok_or("usage: count_stores FILE [KERNEL]")?;
    let parse = ptxkit::parse_bytes(std::fs::read(path)?)?;
    let edits = count_stores(&parse, args.next().as_deref())?;
    if edits.is_empty() {
        eprintln!("nothing to do: no such kernel, one that counts already, or too old a target");
    }
    let text = ptxkit::refactor::verify(&parse, &edits)?;
    std::io::stdout().write_all(&parse.source().with_text(text).to_bytes()?)?;
    Ok(())
}
