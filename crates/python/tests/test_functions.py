"""The arguments, results and exceptions of `format`, `check`, `info` and the refactorings."""

import pickle
from pathlib import Path

import ptxkit
import pytest

HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"


def test_format_options(tmp_path: Path) -> None:
    text = "{ add.u32 a,b,c; }"
    assert ptxkit.format(text, indent_width=2, operand_column=12) == "{\n  add.u32   a, b, c;\n}\n"
    assert ptxkit.format("{ret;}", indent_style="tab", line_ending="crlf") == "{\r\n\tret;\r\n}\r\n"
    assert ptxkit.format(text, line_width=10) != ptxkit.format(text)
    (tmp_path / "ptxkit.toml").write_text("[fmt]\nindent-width = 1\n")
    assert ptxkit.format(ptxkit.parse("{ret;}"), config=tmp_path / "k.ptx") == "{\n ret;\n}\n"
    assert ptxkit.format("{ret;}", config=tmp_path, indent_width=2) == "{\n  ret;\n}\n"


@pytest.mark.parametrize("option", [{"indent_width": 0}, {"line_width": -1}, {"line_ending": "cr"}])
def test_bad_format_options(option: dict[str, object]) -> None:
    with pytest.raises(ValueError, match=f"{next(iter(option))}: expected"):
        ptxkit.format("", **option)


@pytest.mark.parametrize("function", [ptxkit.format, ptxkit.renumber, ptxkit.split])
def test_syntax_errors_raise_with_their_place(function: object) -> None:
    with pytest.raises(ptxkit.ParseError, match="2:10: ") as caught:
        function("ret;\nld a, [bb;")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.reason, copy.line, copy.column) == ("syntax-error", 2, 10)


def test_check(saxpy: str, tmp_path: Path) -> None:
    assert ptxkit.check(saxpy) == []
    text = saxpy.replace("    ret;", "done:")
    [finding] = ptxkit.check(text)
    assert (finding.severity, finding.code) == ("error", "duplicate-name")
    assert (text[finding.start : finding.end], finding.related.line) == ("done", finding.line - 1)
    assert str(finding).startswith(f"{finding.line}:1: error[duplicate-name]: ")
    assert ptxkit.check(text, ignore={"duplicate-name"}) == []
    (tmp_path / "ptxkit.toml").write_text('[check]\nignore = ["duplicate-name"]\n')
    assert ptxkit.check(text, config=tmp_path) == []
    assert [it.code for it in ptxkit.check(saxpy, target="sm_30")] == ["target"]
    with pytest.raises(ValueError, match="is no code"):
        ptxkit.check(saxpy, ignore=["duplicate"])
    with pytest.raises(TypeError, match="list of codes"):
        ptxkit.check(saxpy, ignore="target")


def test_check_of_a_fragment() -> None:
    def codes(**options: object) -> list[str]:
        return [finding.code for finding in ptxkit.check("tanh.approx.f32 %0, %1;", **options)]

    assert set(codes()) == {"header", "outside-function"}
    assert codes(fragment=True) == codes(registers={}) == codes(registers={"%0": ".f32"}) == []
    assert codes(registers={"%0": ".f32", "%1": ".u32"}) == ["operand-type"]
    assert codes(fragment=True, target="sm_70") == ["target"]
    with pytest.raises(ValueError, match=r'registers: "f32" is no type of a register.*\.f32'):
        codes(registers={"%0": "f32"})
    with pytest.raises(ValueError, match="registers: expected the name"):
        codes(registers={"0": ".f32"})


def test_a_fix_has_all_its_edits_and_says_whether_it_is_safe() -> None:
    def finding(body: str) -> tuple[str, ptxkit.Diagnostic[str]]:
        text = f".version 8.0 .target sm_80 .entry k() {{ .reg .b32 %r<2>; {body} }}"
        [only] = ptxkit.check(text)
        return text, only

    text, typo = finding("mov.u32 %r0, tid.x; mov.u32 %r1, tid.y;")
    [further] = typo.further_edits
    assert (further.start, further.text, typo.is_fix_safe) == (text.index("tid.y"), "%tid", True)
    assert typo in {typo}
    _, short = finding("mov.u32 %r2, 0;")
    assert (short.fix.text, short.further_edits, short.is_fix_safe) == ("<3>", [], False)


def test_info(calls: str) -> None:
    [info] = ptxkit.info(calls)
    assert (info.version, info.target, info.memory.global_bytes) == ("8.0", "sm_80", 20)
    assert ptxkit.check(calls, version=info.least_version, target=info.least_target) == []
    helper, first, _ = info.functions
    assert (ptxkit.demangle(helper.name), ptxkit.demangle("first")) == ("helper(int)", "first")
    assert (helper.is_kernel, helper.is_defined, helper.results[0].name) == (False, True, "out")
    assert (info.address_size, helper.linkage, helper.alias_of) == (64, None, None)
    assert first.linkage == ".visible"
    assert first.parameters[1] == ptxkit.ParameterInfo("data", ".u64", 8, 8, 8)
    assert (first.registers, first.callees) == ({".b32": 9, ".pred": 2}, [helper.name])
    assert first.instructions == dict.fromkeys(["bra", "call", "ld", "ret", "setp"], 1)


def test_retarget(saxpy: str) -> None:
    expected = saxpy.replace("8.0", "8.7").replace("sm_80", "sm_90a")
    assert ptxkit.retarget(saxpy.encode(), version="8.7", target="sm_90a") == expected.encode()
    assert ptxkit.parse(ptxkit.retarget(saxpy, minimum=True)).target == "sm_32"
    with pytest.raises(ptxkit.Refusal) as caught:
        ptxkit.retarget(saxpy, target="sm_30")
    assert "ld.global.nc" in saxpy.splitlines()[caught.value.line - 1]
    assert ptxkit.retarget(saxpy, target="sm_30", force=True) == saxpy.replace("sm_80", "sm_30")
    with pytest.raises(ValueError, match="such as"):
        ptxkit.retarget(saxpy, target="90")


@pytest.mark.parametrize("option", ["debug", "comments", "unused"])
def test_strip(calls: str, option: str) -> None:
    marks = {"debug": ".loc", "comments": "// both", "unused": "idle"}
    stripped = ptxkit.strip(calls + ".global .b8 idle;\n", **{option: True})
    assert [name for name, mark in marks.items() if mark not in stripped] == [option]


def test_rename_and_renumber(calls: str) -> None:
    assert ptxkit.rename(calls, "done", "end", function="first") == calls.replace("done", "end")
    with pytest.raises(ptxkit.Refusal):
        ptxkit.rename(calls, "done", "end", function="second")
    assert "%r<2>" in ptxkit.renumber(calls)


def test_extract_merge_and_split(calls: str) -> None:
    first, second = (ptxkit.extract(calls, name) for name in ("first", "second"))
    assert "_Z6helperi" in first
    assert [it.name for it in ptxkit.parse(second).functions] == ["second"]
    merged = ptxkit.merge(first, ptxkit.parse(second))
    assert [it.name for it in ptxkit.parse(merged).kernels] == ["first", "second"]
    assert ptxkit.split(first + second + "\0") == [first, second]
    assert ptxkit.split((first + second).encode()) == [first.encode(), second.encode()]
    for inputs in [(), (first, second.encode())]:
        with pytest.raises(TypeError, match="all str or all bytes"):
            ptxkit.merge(*inputs)


def test_a_refusal_says_which_input() -> None:
    with pytest.raises(ptxkit.ParseError, match="input 1, 4:") as caught:
        ptxkit.merge(HEADER, HEADER + "???")
    assert caught.value.places[0].input == 1


def test_a_side_effect_is_a_warning() -> None:
    kernels = ".entry a() {\nstart: ret;\n}\n.entry b() { ret; }\n"
    text = HEADER.replace("80", "80, debug") + kernels + ".section .debug_info { .b64 start }\n"
    with pytest.warns(ptxkit.RefactoringWarning, match="debug") as caught:
        assert "debug" not in ptxkit.extract(text, "b")
    assert caught[0].filename == __file__


def test_find_feeds_the_editor_as_rewrite_does(saxpy: str) -> None:
    module = ptxkit.parse(saxpy)
    [match] = ptxkit.find(module, "ld.global.f32 ?d, ?a;")
    assert match.bindings == {"d": "%f2", "a": "[%rd4]"}
    editor = ptxkit.Editor(module)
    editor.add_modifier(match.instruction, ".nc")
    rewritten = ptxkit.rewrite(saxpy, "ld.global.f32 ?d, ?a;", "ld.global.nc.f32 ?d, ?a;")
    assert editor.apply() == rewritten != saxpy
    with pytest.raises(ptxkit.Refusal, match="pattern"):
        ptxkit.find(saxpy, "ld [")


def test_diff(calls: str) -> None:
    assert ptxkit.diff(calls, ptxkit.format(calls).encode()) == []
    after = "\n" + calls.replace("setp.lt", "setp.gt") + ".global .b8 more;"
    changed, added = ptxkit.diff(calls, after)
    [removed_line], [added_line] = changed.hunks[0].removed, changed.hunks[0].added
    assert (changed.kind, changed.name, removed_line.line) == ("kernel", "first", 12)
    assert after[added_line.start : added_line.end] == "setp.gt.u32 %p|%q, %r4, 1 << 4;"
    assert (added.name, added.before) == ("more", None)
