//! Records every access to global memory, in kernels and in the functions that they call.
//!
//! `trace_count` counts the accesses, and `trace` holds the address and the size of the last 65,536.
//! A size that only a register tells is 0. Read both with `cuModuleGetGlobal` after the launch.
//!
//! `cargo run --example trace_memory -- kernel.ptx > traced.ptx`

use std::error::Error;
use std::io::Write;

use ptxkit::ast::{Declarator, Function, Instruction, Module};
use ptxkit::effects::{AccessKind, MemorySpace};
use ptxkit::isa::{InstructionKind, StateSpace};
use ptxkit::{Editor, Parse, Refusal, TextEdits};

pub(crate) fn trace_memory(parse: &Parse) -> Result<TextEdits, Refusal> {
    let mut editor = Editor::new(parse);
    if parse.tree().modules().all(|module| can_trace(&module)) {
        editor.add_variable(".visible .global .align 16 .u64 trace_count, trace[131072];");
        parse.tree().functions().for_each(|function| instrument(&mut editor, &function));
    }
    editor.finish()
}

fn can_trace(module: &Module) -> bool {
    let mut variables = module.variables().flat_map(|it| it.descendants::<Declarator>());
    variables.all(|it| it.name().is_none_or(|name| name.text() != "trace"))
        && module.address_size_directive().and_then(|it| it.bits()?.as_u64()) == Some(64)
        && module.platform().is_some_and(|it| InstructionKind::Isspacep.requirements().allows(it))
}

fn instrument(editor: &mut Editor, function: &Function) {
    let mut registers = None;
    for instruction in function.descendants::<Instruction>() {
        for access in instruction.accesses().into_iter().filter(|it| it.kind != AccessKind::Hint) {
            let is_generic = access.space == MemorySpace::Generic;
            let may_be_global =
                is_generic || access.space == MemorySpace::State(StateSpace::Global);
            let Some(operand) = access.address.filter(|_| may_be_global) else { continue };
            let [on, slot, base] = registers.get_or_insert_with(|| {
                let all = [".pred", ".b64", ".b64"]
                    .map(|ty| editor.declare_register(function, ty, "tmp"));
                editor.insert_at_entry(function, &format!("mov.u64 {}, trace;", all[2]));
                all
            });
            let (address, size) = (editor.address_in_register(&operand), access.size.unwrap_or(0));
            let test = if is_generic {
                format!("isspacep.global {on}, {address}")
            } else {
                format!("mov.pred {on}, 1")
            };
            let guard = instruction.guard().map(|guard| format!("{guard} ")).unwrap_or_default();
            let record = format!(
                "mov.pred {on}, 0;
                {guard}{test};
                @{on} atom.global.add.u64 {slot}, [trace_count], 1;
                @{on} and.b64 {slot}, {slot}, 65535;
                @{on} mad.lo.u64 {slot}, {slot}, 16, {base};
                @{on} st.global.v2.u64 [{slot}], {{{address}, {size}}};"
            );
            editor.insert_before(&instruction, &record);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: trace_memory FILE")?;
    let parse = ptxkit::parse_bytes(std::fs::read(path)?)?;
    let edits = trace_memory(&parse)?;
    if edits.is_empty() {
        eprintln!("nothing to do: it has a `trace` already, 32-bit addresses, or too old a target");
    }
    let text = ptxkit::refactor::verify(&parse, &edits)?;
    std::io::stdout().write_all(&parse.source().with_text(text).to_bytes()?)?;
    Ok(())
}
