"""Asks for 128 bytes to be prefetched into L2 at every global load: cache_hint.py FILE"""

import sys
from pathlib import Path

import ptxkit

HINT = ".L2::128B"

module = ptxkit.parse(Path(sys.argv[1]).read_bytes())
editor = ptxkit.Editor(module)
for load in module.instructions("ld"):
    # The spec rules out a second prefetch size, `.mmio`, and targets before sm_75.
    if ".global" in load.modifiers and load.can_add(HINT):
        editor.add_modifier(load, HINT)
sys.stdout.buffer.write(editor.apply())
