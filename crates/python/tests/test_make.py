"""`make` and its kin, the editor's moves that use them, and the recipe for golden files."""

import os
import re
from pathlib import Path

import ptxkit
import pytest


def test_every_instruction_is_made_again(calls, saxpy):
    for old in (it for text in (calls, saxpy) for it in ptxkit.parse(text).instructions()):
        new = ptxkit.make(old.name, old.named_modifiers, old.named_operands, guard=old.guard)
        assert new.text.split() == old.text.split()


def test_flags_numbers_and_lists():
    modifiers = {
        "type": "f32",
        "nc": True,
        "vector": ".v2",
        "state_space": ".global",
        "scope": None,
    }
    operands = {"a": ptxkit.make_address("p", 8), "d": ptxkit.make_vector(["x", "y"])}
    assert ptxkit.make("ld", modifiers, operands).text == "ld.global.nc.v2.f32 {x, y}, [p+8];"
    assert ptxkit.make("mov", {"type": ".u64"}, {"d": "x", "a": 2**63}).operands[1].value == 2**63
    assert [ptxkit.make_float(1), ptxkit.make_float(1, 64)] == ["0f3F800000", "0d3FF0000000000000"]


def test_a_wrong_instruction_is_refused():
    with pytest.raises(ptxkit.Refusal, match=r"`mov` has no modifier `\.u8`"):
        ptxkit.make("mov", {"type": ".u8"}, {"d": "x", "a": 1})
    with pytest.raises(TypeError, match="not list"):
        ptxkit.make("mov", {"type": ".u32"}, {"d": "x", "a": [1]})


def test_a_module_from_parts():
    total = ptxkit.make_variable(".global", ".u32", "total", linkage=".visible", initializer=1)
    store = ptxkit.make("st", {"state_space": ".global", "type": ".u32"}, {"a": "total", "b": 2})
    parameter = ptxkit.make_variable(".param", ".b8", "blob", length=16, align=8)
    kernel = ptxkit.make_function("k", [store], kernel=True, parameters=[parameter])
    module = ptxkit.parse(ptxkit.make_module([total, kernel], version="8.0", target="sm_80"))
    assert ptxkit.check(module) == []
    assert [(it.name, it.size, it.alignment) for it in module.kernels[0].parameters] == [
        ("blob", 16, 8)
    ]
    with pytest.raises(ptxkit.Refusal, match="`total` is not declared"):
        ptxkit.make_module([kernel], version="8.0", target="sm_80")


def test_the_moves(calls):
    module = ptxkit.parse(calls)
    editor, first = ptxkit.Editor(module), module.function("first")
    load, _, branch, *_ = first.instructions()
    editor.set_directive(first, ".maxntid 64")
    editor.remove_directive(first, ".maxnreg")
    editor.remove_parameter(first, 0)
    editor.insert_parameter(module.function("_Z6helperi"), 0, ".reg .b32 extra", 7)
    address = editor.address_in_register(load.accesses[0].address)
    editor.insert_after(load, ptxkit.make("prefetch", {"cache_level": ".L2"}, {"a": address}))
    entry = first.flow().blocks[0]
    editor.insert_on_edge(entry, max(entry.successors, key=lambda it: it.index), "pmevent 1;")
    text = " ".join(editor.apply().split())
    for part in [
        "first(.param .u64 data) .maxntid 64 {",
        "_Z6helperi, (7, argument);",
        f"add.u64 {address}, {address}, 8;",
        f"prefetch.L2 [{address}];",
        "pmevent 1; bra done;",
    ]:
        assert part in text
    assert branch.text not in text
    with pytest.raises(TypeError, match="make_float"):
        editor.insert_argument(next(first.instructions("call")), 0, 1.5)


def test_several_instructions_match():
    text = "mul.f32 t, a, b; neg.f32 c, c; add.f32 d, t, c;"
    [found] = ptxkit.find(text, "mul.f32 ?t, ...; add.f32 ?_, ?t, ?_;")
    assert [it.name for it in (*found.earlier, found.instruction)] == ["mul", "add"]


def test_dead_code_goes(calls):
    assert "mov.f32" in calls
    assert "mov.f32" not in ptxkit.strip(calls, dead_code=True)


def test_the_recipe_for_golden_files(root, saxpy, tmp_path, monkeypatch):
    manual = (root / "docs/passes.md").read_text(encoding="utf-8")
    [recipe] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    scope = {"os": os, "Path": Path, "pytest": pytest, "ptxkit": ptxkit, "my_pass": ptxkit.renumber}
    exec(recipe, scope)
    path = tmp_path / "saxpy.ptx"
    path.write_text(saxpy)
    monkeypatch.setenv("UPDATE_EXPECT", "1")
    scope["test_golden"](path)
    monkeypatch.delenv("UPDATE_EXPECT")
    scope["my_pass"] = lambda ptx: ptx.replace(b".nc", b"")
    with pytest.raises(AssertionError, match=r"\n-ld\.global\.nc\.f32 .*\n\+ld\.global\.f32"):
        scope["test_golden"](path)
