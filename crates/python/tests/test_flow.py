"""Effects, control flow and data flow. The library's own tests hold the analyses themselves."""

import json

import ptxkit
import pytest


def names(registers):
    return [register.name for register in registers]


def test_a_register_is_one_however_it_is_spelt():
    text = ".entry k() { .reg .b32 %r<3>; mov.b32 %r01, 1; mov.b32 %r2, 2; st.u32 [0], %r1; }"
    kernel = ptxkit.parse(text).function("k")
    first, second, store = kernel.instructions()
    (register,) = first.defines
    assert (register.name, register.type, register.bits, register.member) == ("%r1", ".b32", 32, 1)
    assert register.declaration.name == "%r"
    assert store.operands[1].register == register
    assert (
        first.defines == store.uses == {register} == first.defines & kernel.flow().live_after(first)
    )
    assert second.defines.isdisjoint(kernel.flow().live_after(second))
    assert not first.defines.isdisjoint(kernel.flow().live_after(second))
    assert kernel.flow().definitions(store, register) == [first]
    assert kernel.flow().definitions(first, register) == [None]
    assert kernel.flow().users(first) == [store]
    assert kernel.flow().value_before(store, register).constant == 1


def test_an_instruction_outside_a_function_has_registers_too():
    add, move = ptxkit.parse("@p addc.u32 a, f, 1; mov.u32 f, %tid.x;").instructions()
    assert (names(add.uses), names(add.defines), names(add.overwrites)) == (
        ["p", "f", "CC.CF"],
        ["a"],
        [],
    )
    assert move.defines < add.uses


def test_blocks_calls_and_branches(calls):
    kernel = ptxkit.parse(calls).function("first")
    flow = kernel.flow()
    entry, middle, end = flow.blocks
    assert entry.successors == [middle, end]
    assert end.predecessors == [entry, middle]
    assert (end.labels, end.exit, middle.controllers) == (["done"], "return", [entry])
    assert end.immediate_dominator == entry
    assert entry.immediate_post_dominator == end
    assert flow.branch_uniformity(entry.instructions[-1], "block") == "unknown"
    call = flow.call(middle.instructions[0])
    assert (call.callee.name, call.arguments[0].operand.text) == ("_Z6helperi", "argument")
    value = flow.value_of(entry.instructions[0].accesses[0].address)
    assert (value.base.name, value.offset, value.space, value.alignment) == (
        "table",
        8,
        ".global",
        8,
    )


def test_what_belongs_elsewhere_is_refused(calls):
    module = ptxkit.parse(calls)
    flow, other = module.function("first").flow(), next(module.function("second").instructions())
    with pytest.raises(ValueError, match="line 26 is not in the function"):
        flow.live_after(other)
    with pytest.raises(ValueError, match="`%f` is a register of another function"):
        flow.definitions(flow.blocks[0].instructions[0], *other.defines)
    with pytest.raises(ValueError, match="across"):
        flow.branch_uniformity(flow.blocks[0].instructions[0], "grid")


def test_instructions_as_data():
    (load,) = ptxkit.parse("@!p ld.global.v2.f32 {a, b}, [c+8];").instructions()
    data = json.loads(json.dumps(load.to_dict()))
    assert (data["mnemonic"], data["guard"], data["is_guard_negated"]) == (
        "ld.global.v2.f32",
        "p",
        True,
    )
    assert [(it["name"], it["text"]) for it in data["operands"]] == [
        ("d", "{a, b}"),
        ("a", "[c+8]"),
    ]
    assert data["effects"] == vars(load.effects)
    assert data["accesses"][0]["address"] == "[c+8]"
    assert load.expected_operands["d"].lengths == [2]
    with pytest.raises(ValueError, match="sm_80 or later"):
        ptxkit.describe("redux.sync", target="sm_75")
