"""Demangled names, the figures of loops, and what a notebook shows."""

import ptxkit
import pytest

LOOP = """.entry _Z4spinIiEvv() {
    .reg .pred p;
    .reg .f32 x;
again:
    ld.shared.f32 x, [0]; // <b>
    setp.lt.f32 p, x, 0f3FC00000;
    @p bra again;
}
.entry _Z4spinIfEvv() {}
"""


def test_a_function_by_its_demangled_name():
    module = ptxkit.parse(LOOP)
    assert module.function("spin<int>") == module.kernels[0]
    with pytest.raises(KeyError, match="fits 2 symbols"):
        module.function("spin")
    with pytest.raises(KeyError, match="twirl"):
        module.function("twirl")


def test_the_figures_of_a_loop():
    [loop] = ptxkit.info(LOOP)[0].functions[0].loops
    assert (loop.label, loop.line, loop.depth) == ("again", 5, 1)
    assert loop.mix.accesses == [ptxkit.AccessCount("read", ".shared", 4, 1)]
    assert (loop.mix.instructions, loop.mix.arithmetic, loop.mix.pressure) == (3, {".f32": 1}, 1)


def test_a_notebook_shows_a_listing_and_a_graph():
    kernel = ptxkit.parse(LOOP).kernels[0]
    html = kernel._repr_html_()
    assert all(part in html for part in ["spin&lt;int&gt;", "// &lt;b&gt;", "1.5f", "┗"])
    bundle = kernel.flow()._repr_mimebundle_(include=None, exclude=None)
    assert "n0 ==>" in bundle["text/vnd.mermaid"]
    assert "loop of 3 instructions" in bundle["text/plain"]


def test_the_options_of_diff_and_format():
    untyped = LOOP.replace("ld.shared.f32", "ld.shared.b32")
    assert ptxkit.diff(LOOP, untyped) != ptxkit.diff(LOOP, untyped, ignore_move_types=True) == []
    assert ptxkit.format("ret; // a\nexit; // b", align_comments=True) == "ret;  // a\nexit; // b\n"
