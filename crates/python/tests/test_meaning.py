"""Edits and rewrites keep a kernel's meaning, say what they change, or refuse."""

import ptxkit
import pytest


def kernel(body: str) -> str:
    return (
        ".version 8.3\n.target sm_90\n.address_size 64\n.entry k() {\n"
        f".reg .b32 a, b;\n.reg .b64 x, y;\n.reg .pred p;\n{body}\n}}\n"
    )


@pytest.mark.parametrize("text", ["", "brkpt; brkpt;"])
def test_a_new_guard_clashes_with_a_replacement(text: str) -> None:
    module = ptxkit.parse(kernel("membar.gl;\ntrap;"))
    editor, fence = ptxkit.Editor(module), next(module.instructions("membar"))
    editor.set_guard(fence, "@p")
    editor.replace(fence, text)
    with pytest.raises(ptxkit.Refusal) as caught:
        editor.apply()
    assert caught.value.reason == "overlap"


def test_probes_follow_a_new_guard() -> None:
    module = ptxkit.parse(kernel("ret;"))
    editor = ptxkit.Editor(module)
    editor.insert_at_exits(module.kernels[0], "brkpt;")
    editor.set_guard(next(module.instructions("ret")), "@p")
    assert editor.apply() == kernel("@!p bra $L__skip_0;\nbrkpt;\n$L__skip_0:\n@p ret;\nbrkpt;")


def test_prototypes_go_with_their_definition() -> None:
    module = ptxkit.parse(kernel("ret;") + ".func f();\n.func f() { ret; }\n")
    editor = ptxkit.Editor(module)
    editor.delete(module.function("f"))
    assert editor.apply() == kernel("ret;")


def test_a_mask_stays_with_its_load() -> None:
    masked = '.pragma "used_bytes_mask 3";\nld.u32 a, [x];'
    module = ptxkit.parse(kernel(masked))
    editor = ptxkit.Editor(module)
    editor.insert_before(next(module.instructions("ld")), "ld.u32 b, [y];")
    assert editor.apply() == kernel(f"ld.u32 b, [y];\n{masked}")
    assert ptxkit.rewrite(kernel(f"{masked}\nret;"), "ld.*", "") == kernel("ret;")


@pytest.mark.parametrize(
    ("pattern", "replacement", "before", "after"),
    [
        ("mov.s32 ?d, ?n", "neg.s32 ?d, -?n", "mov.s32 a, 5-1;", "neg.s32 a, -(5-1);"),
        ("@?p ret", "@!?p ret", "@!/**/p ret;", "/**/\n@p ret;"),
    ],
)
def test_rewrites(pattern: str, replacement: str, before: str, after: str) -> None:
    assert ptxkit.rewrite(kernel(before), pattern, replacement) == kernel(after)


@pytest.mark.parametrize(
    ("pattern", "replacement", "body", "reason"),
    [
        ("@?g not.* ...", "@?g not.* ...; @?g trap;", "@p not.pred p, p;", "guard-written"),
        ("brkpt", ".reg .b32 a; brkpt;", "{ brkpt; mov.b32 b, a; }", "name-capture"),
    ],
)
def test_refusals(pattern: str, replacement: str, body: str, reason: str) -> None:
    with pytest.raises(ptxkit.Refusal) as caught:
        ptxkit.rewrite(kernel(body), pattern, replacement)
    assert caught.value.reason == reason


def test_an_overwritten_address_is_noted() -> None:
    rule = "ld.v2.u64 {?x, ?y}, [?a]", "ld.u64 ?x, [?a]; ld.u64 ?y, [?a+8]"
    with pytest.warns(ptxkit.RefactoringWarning, match="writes `x` before it reads it"):
        ptxkit.rewrite(kernel("ld.v2.u64 {x, y}, [x+16];"), *rule)


def test_a_qualifier_that_the_pattern_lacks_is_noted() -> None:
    text = kernel("st.shared.b32 [a], b;\nst.shared::cta.b32 [a], b;")
    with pytest.warns(ptxkit.RefactoringWarning, match="passed over 1 instruction"):
        ptxkit.rewrite(text, "st.shared.*", "")
    assert len(ptxkit.find(text, "st.shared::*.*")) == 2
