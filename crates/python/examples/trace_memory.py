"""Records every access to global memory: trace_memory.py FILE > traced.ptx

`trace_count` counts the accesses, and `trace` holds the address and the size of the last 65,536.
A size that only a register tells is 0. Read both with cuModuleGetGlobal after the launch.
"""

import sys
from pathlib import Path

import ptxkit

SPACES, TYPES = (".global", None), (".pred", ".b64", ".b64")  # `None` is generic.
RECORD = """mov.pred {on}, 0;
{guard}{test};
@{on} atom.global.add.u64 {slot}, [trace_count], 1;
@{on} and.b64 {slot}, {slot}, 65535;
@{on} mad.lo.u64 {slot}, {slot}, 16, {base};
@{on} st.global.v2.u64 [{slot}], {{{address}, {size}}};"""

module = ptxkit.parse(Path(sys.argv[1]).read_bytes())
editor = ptxkit.Editor(module)
is_new = all(variable.name != "trace" for variable in module.variables)
if is_new and module.address_size == 64 and module.allows("isspacep.global p, a;"):
    editor.add_variable(".visible .global .align 16 .u64 trace_count, trace[131072];")
    for function in module.functions:
        every = [(it, a) for it in function.instructions() for a in it.accesses if a.kind != "hint"]
        if traced := [(it, a, a.address) for it, a in every if a.address and a.space in SPACES]:
            on, slot, base = (editor.declare_register(function, ty) for ty in TYPES)
            editor.insert_at_entry(function, f"mov.u64 {base}, trace;")
        for instruction, access, operand in traced:
            address = editor.address_in_register(operand)
            test = f"mov.pred {on}, 1" if access.space else f"isspacep.global {on}, {address}"
            guard = f"{instruction.guard} " if instruction.guard else ""
            names = {"on": on, "slot": slot, "base": base, "address": address}
            record = RECORD.format(guard=guard, test=test, size=access.size or 0, **names)
            editor.insert_before(instruction, record)
else:
    print("nothing to do: it has a `trace`, 32-bit addresses or too old a target", file=sys.stderr)
sys.stdout.buffer.write(editor.apply())
