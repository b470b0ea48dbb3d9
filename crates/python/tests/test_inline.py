"""Inline PTX."""

import ptxkit
import pytest

CUDA = """// größer
asm("neg.s32 %0, %1;\\n\\t" "popc.s32 %0, %0;" : "=r"(y) : "r"(x));
asm("st" SPACE ".s32 [%0], 0;" :: "l"(p));
"""


def test_statements_have_trees_and_places():
    first, second = ptxkit.inline_statements(CUDA, "cpp")
    (expansion,) = first.expansions
    instructions = list(expansion.tree.instructions())
    span = expansion.span_of(instructions[1])
    assert (span.text, span.line, span.column) == ("popc.s32 %0, %0;", 2, 28)
    assert CUDA[span.start : span.end] == span.text
    operands = [(it.name, it.access, it.type, it.constraint.text) for it in expansion.operands]
    assert operands == [("%0", "write", ".b32", '"=r"'), ("%1", "read", ".b32", '"r"')]
    assert (first.unjudged, second.expansions) == (None, [])
    assert second.unjudged == "a part of its template is no literal"
    with pytest.raises(ValueError, match="not from this"):
        expansion.span_of(ptxkit.parse("ret;"))


def test_needs():
    source = 'asm!("redux.sync.or.b32 {0}, {0}, -1;", inout(reg32) x)'
    (expansion,) = ptxkit.inline_statements(source, "rust")[0].expansions
    assert (expansion.least_version, expansion.targets[0]) == ("7.0", "sm_80")
    assert ptxkit.check(source, host="rust", target="sm_75")[0].code == "target"


@pytest.mark.parametrize("source", [CUDA, CUDA.encode(), CUDA.encode("utf-16")])
def test_findings_index_what_was_passed(source):
    (finding,) = ptxkit.lint(source, host="cpp")
    fix = finding.fix
    assert ptxkit.check(source[: fix.start] + fix.text + source[fix.end :], host="cpp") == []


def test_rewrite():
    with pytest.warns(ptxkit.RefactoringWarning, match="1 statement cannot be read"):
        result = ptxkit.rewrite(CUDA, "neg.s32 ?d, ?a;", "sub.s32 ?d, 0, ?a;", host="cpp")
    assert result == CUDA.replace("neg.s32 %0,", "sub.s32 %0, 0,")
    with pytest.raises(ValueError, match="host: expected"):
        ptxkit.check(CUDA, host="fortran")
