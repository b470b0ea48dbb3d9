"""Modules, functions, instructions and operands."""

import pickle
from collections.abc import Iterable

import ptxkit
import pytest


def texts(nodes: Iterable[ptxkit.Node]) -> list[str]:
    return [node.text for node in nodes]


def test_module(calls: str) -> None:
    module = ptxkit.parse(calls)
    assert (module.version, module.target, module.address_size) == ("8.0", "sm_80", 64)
    assert module.target_options == ["texmode_independent"]
    assert [kernel.name for kernel in module.kernels] == ["first", "second"]
    assert [it.body is None for it in module.functions] == [True, False, False, False]
    assert module.function("_Z6helperi") == module.functions[2]
    assert module.errors == []
    with pytest.raises(KeyError, match="third"):
        module.function("third")


def test_empty_text() -> None:
    module = ptxkit.parse("")
    assert (str(module), module.children, module.parent, module.version) == ("", [], None, None)
    assert list(module.walk()) == []


def test_variables(calls: str) -> None:
    module = ptxkit.parse(calls)
    table, count = module.variables
    assert (table.name, table.size, table.alignment) == ("table", 12, 16)
    assert (count.space, count.type, count.linkage) == (".global", ".b32", ".visible")
    assert [it.value for it in table.initializer.children] == [1, 2, 3]
    assert [it.line for it in table.references] == [11]
    declared = [(it.name, it.count) for it in module.kernels[0].variables]
    assert declared == [("%r", 9), ("%p", None), ("%q", None), ("argument", None), ("result", None)]


def test_function(calls: str) -> None:
    module = ptxkit.parse(calls)
    kernel, helper = module.function("first"), module.function("_Z6helperi")
    assert (kernel.is_kernel, kernel.linkage) == (True, ".visible")
    assert (helper.is_kernel, helper.linkage, texts(helper.results)) == (False, None, ["out"])
    assert [(it.name, it.size) for it in kernel.parameters] == [("flag", 1), ("data", 8)]
    assert kernel.callees == [helper]
    assert [it.enclosing_function for it in helper.references] == [kernel]
    [done] = kernel.labels
    assert (done.name, texts(it.parent for it in done.references)) == ("done", ["@!%p bra done;"])
    blocks = [(len(it.instructions), it.successors, it.can_exit) for it in kernel.basic_blocks()]
    assert blocks == [(3, [1, 2], False), (1, [2], False), (1, [], True)]


def test_instruction(calls: str) -> None:
    load, compare, branch, *_ = ptxkit.parse(calls).instructions()
    assert (load.name, load.mnemonic, load.line, load.column) == ("ld", "ld.global.v2.u32", 11, 5)
    assert load.modifiers == [".global", ".v2", ".u32"]
    assert (texts(load.writes), texts(load.reads)) == (["{%r4, %r8}"], ["[table+8]"])
    assert load.form.startswith("ld")
    assert load.guard is None
    assert load.source_locations == [ptxkit.SourceLocation("scale.cu", 7, 3, None)]
    assert texts(compare.operands) == ["%p|%q", "%r4", "1 << 4"]
    assert texts(compare.writes) == ["%p", "%q"]
    assert compare.named_operands["b"] == compare.operands[2]
    assert (branch.guard.is_negated, branch.guard.predicate.text) == (True, "%p")


def test_operands(calls: str) -> None:
    module = ptxkit.parse(calls)
    vector, address = next(module.instructions("ld")).operands
    assert (vector.kind, texts(vector.names), vector.offset) == ("vector", ["%r4", "%r8"], None)
    assert (address.base.declaration, address.offset) == (module.variables[0], 8)
    assert address.declaration is None
    assert vector.names[1].declaration.text == "%r<9>"
    operands = next(
        ptxkit.parse("x -1, 0xFFFFFFFFFFFFFFFF, 0f3FC00000, y;").instructions()
    ).operands
    assert [it.value for it in operands] == [-1, 2**64 - 1, 1.5, None]


def test_names_of_several_words_and_unknown_ones() -> None:
    module = ptxkit.parse("cp.async.ca.shared.global [a], [b], 4; frob.x.y a;")
    copy, unknown = module.instructions()
    assert (copy.name, copy.modifiers[0]) == ("cp.async", ".ca")
    assert (unknown.name, unknown.mnemonic, unknown.form) == ("frob", "frob.x.y", None)
    assert list(module.instructions("frob", "ld")) == [unknown]


def test_a_filter_that_could_match_nothing_is_an_error(saxpy: str) -> None:
    with pytest.raises(ValueError, match="with modifiers"):
        ptxkit.parse(saxpy).instructions("ld.global")
    with pytest.raises(ValueError, match="loc_directive"):
        ptxkit.parse(saxpy).walk("loc")


def test_walking_down_and_up_agree(calls: str) -> None:
    module = ptxkit.parse(calls + "??? ;")
    nodes = list(module.walk())
    assert len(set(nodes)) == len(nodes)
    assert all(node in node.parent.children for node in nodes)
    assert list(module.walk(*{node.kind for node in nodes})) == nodes
    assert texts(module.walk("loc_directive")) == [".loc 1 7 3"]
    assert module != ptxkit.parse(module.source)


def test_each_module_of_a_listing_has_its_own_target() -> None:
    part = ".version 8.0\n.target {}\n.entry k() {{ ld.global.u32 a, [b]; }}\n"
    banner = "\nFatbin ptx code:\n================\narch = sm_70\n\n"
    module = ptxkit.parse(banner + part.format("sm_70") + banner + part.format("sm_80"))
    assert [load.can_add(".L2::128B") for load in module.instructions()] == [False, True]
    assert [it.allows("cp.async.commit_group;") for it in module.kernels] == [False, True]
    with pytest.raises(ptxkit.ParseError):
        module.allows("ld a, [b")


def test_operands_go_by_their_declarations() -> None:
    module = ptxkit.parse(
        ".global .u64 table[4];\n"
        ".entry k() { .reg .pred skip;\n"
        "cp.async.ca.shared.global [a], [b], 4, skip; ld.global.u64 c, table[2]; }"
    )
    copy, load = module.instructions()
    assert copy.named_operands["ignore_src"].text == "skip"
    address = load.named_operands["a"]
    assert address.base is not None
    assert (address.base.text, address.offset) == ("table", 16)


def test_reprs(calls: str) -> None:
    module = ptxkit.parse(calls)
    assert repr(module.children[0]) == "<Node version_directive '.version 8.0' at 1:1>"
    assert repr(module.kernels[0]).endswith("...' at 7:1>")
    assert repr(ptxkit.Editor(module)) == f"<Editor of {module!r}>"
    assert "\x1b" not in repr(next(ptxkit.parse("mov /*\x1b*/ a;").instructions()))


def test_a_module_can_be_pickled(saxpy: str) -> None:
    assert pickle.loads(pickle.dumps(ptxkit.parse(saxpy.encode()))).source == saxpy.encode()
