"""Counts a kernel's global stores through a new parameter: count_stores.py FILE [KERNEL]"""

import sys
from pathlib import Path

import ptxkit

module = ptxkit.parse(Path(sys.argv[1]).read_bytes())
editor = ptxkit.Editor(module)
pointer = ".u32" if module.address_size == 32 else ".u64"
for kernel in (kernel for kernel in module.kernels if sys.argv[2:] in ([], [kernel.name])):
    is_done = any(parameter.name == "store_counter" for parameter in kernel.parameters)
    if is_done or not kernel.allows("cvta.to.global.u64 a, a; red.global.add.u64 [a], 1;"):
        continue
    editor.add_parameter(kernel, f".param {pointer} store_counter")
    counter = editor.declare_register(kernel, pointer, "counter")
    editor.insert_at_entry(kernel, f"ld.param{pointer} {counter}, [store_counter];")
    editor.insert_at_entry(kernel, f"cvta.to.global{pointer} {counter}, {counter};")
    for store in kernel.instructions("st"):
        if ".global" in store.modifiers:
            editor.insert_before(store, f"{store.guard or ''} red.global.add.u64 [{counter}], 1;")
sys.stdout.buffer.write(editor.apply())
