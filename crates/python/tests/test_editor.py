"""Each method of the editor, and its refusals."""

import ptxkit
import pytest

SOURCE = """\
.version 8.0
.target sm_80
.entry k(.param .u32 n) {
    .reg .b32 a;
    .reg .pred p;
    @p ld.global.cg.u32 a, [a];
    add.u32 a, a, 1;
    bar.sync 0;
    bar.sync 32;
    nanosleep.u32 1; // goes
    ret;
}
"""


def test_every_method() -> None:
    module = ptxkit.parse(SOURCE)
    [kernel] = module.kernels
    load, add, first_barrier, second_barrier, sleep, _ = module.instructions()
    editor = ptxkit.Editor(module)
    editor.remove_guard(load)
    editor.remove_modifier(load, ".cg")
    editor.add_modifier(load, ".nc")
    editor.set_guard(add, "@!p")
    editor.replace_modifier(add, ".u32", ".s32")
    editor.replace(add.operands[2], editor.declare_register(kernel, ".b32"))
    editor.add_operand(first_barrier, "64")
    editor.insert_operand(second_barrier, 0, "1")
    editor.delete(sleep)
    editor.insert_before(add, f"{editor.fresh_label()}:")
    editor.insert_after(add, "membar.gl;")
    editor.insert_at_entry(kernel, "pmevent 1;")
    editor.insert_at_exits(kernel, "pmevent 2;")
    editor.add_parameter(kernel, ".param .u32 m")
    editor.add_variable(f".global .u32 {editor.fresh_name('total')};")
    editor.add_function(".func f() { ret; }")
    assert [line for line in editor.apply().splitlines()[2:] if line] == [
        ".global .u32 total_0;",
        ".func f() { ret; }",
        ".entry k(.param .u32 n, .param .u32 m) {",
        "    .reg .b32 %tmp_0;",
        "    .reg .b32 a;",
        "    .reg .pred p;",
        "    pmevent 1;",
        "    ld.global.nc.u32 a, [a];",
        "    $L__label_0:",
        "    @!p add.s32 a, a, %tmp_0;",
        "    membar.gl;",
        "    bar.sync 0, 64;",
        "    bar.sync 1, 32;",
        "    pmevent 2;",
        "    ret;",
        "}",
    ]
    patched = SOURCE
    for edit in reversed(editor.edits()):
        patched = patched[: edit.start] + edit.text + patched[edit.end :]
    assert patched == editor.apply()


def test_a_variable_takes_its_comma_or_its_declaration() -> None:
    module = ptxkit.parse(
        ".global .b8 a, b;\n.global .b8 c;\n.entry k(.param .b8 p, .param .b8 q);"
    )
    editor = ptxkit.Editor(module)
    for variable in [*module.variables[::2], module.functions[0].parameters[1]]:
        editor.delete(variable)
    assert editor.apply(force=True) == ".global .b8 b;\n.entry k(.param .b8 p);"


def test_a_mistake_raises_at_once_and_for_good() -> None:
    module = ptxkit.parse(SOURCE)
    editor = ptxkit.Editor(module)
    with pytest.raises(ptxkit.Refusal) as caught:
        editor.insert_before(next(module.instructions("add")), "ld a, [b")
    assert (caught.value.line, caught.value.column) == (7, 5)
    with pytest.raises(ptxkit.Refusal):
        editor.apply(force=True)


def test_overlap() -> None:
    module = ptxkit.parse(SOURCE)
    editor, add = ptxkit.Editor(module), next(module.instructions("add"))
    editor.replace(add, "exit;")
    editor.replace(add.operands[2], "2")
    with pytest.raises(ptxkit.Refusal) as caught:
        editor.apply()
    assert caught.value.reason == "overlap"


def test_force_accepts_a_new_error() -> None:
    module = ptxkit.parse(SOURCE)
    editor = ptxkit.Editor(module)
    editor.replace(next(module.instructions("add")).operands[2], "nowhere")
    with pytest.raises(ptxkit.Refusal, match="nowhere"):
        editor.apply()
    assert editor.apply(force=True) == SOURCE.replace("a, 1;", "a, nowhere;")


def test_nodes_must_come_from_the_editors_module() -> None:
    with pytest.raises(ValueError, match="another Module"):
        ptxkit.Editor(ptxkit.parse(SOURCE)).delete(ptxkit.parse(SOURCE).kernels[0])
    with pytest.raises(TypeError, match=r"ptxkit\.parse"):
        ptxkit.Editor(SOURCE)
