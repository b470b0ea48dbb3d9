"""The examples: those in the manual, and the programs against their Rust originals."""

import doctest
import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import ptxkit
import pytest

# Each is one change to the sample, with the examples that then have nothing to do.
VARIANTS = [
    ("", "", []),
    ("\n", "\r\n", []),
    ("    ", "\t", []),
    ("// i", "// \xff", []),
    ("st.global", "@!%p st.global", []),
    (".address_size 64", ".address_size 32", ["trace_memory"]),
    ("ld.global.f32", "ld.global.L2::64B.f32", []),
    (".global.", ".", ["cache_hint"]),
    ("sm_80", "sm_70", ["cache_hint"]),
    (".version 8.0", "", ["count_stores", "trace_memory"]),
    ("sm_80", "sm_13", ["cache_hint", "count_stores", "trace_memory"]),
    (".u32 n,", ".u32 n, .param .u64 store_counter,", ["count_stores"]),
]


@pytest.fixture(scope="session")
def rust_examples(root: Path) -> dict[str, str]:
    build = ["cargo", "build", "--quiet", "--locked", "--examples", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(build, cwd=root).splitlines())
    return {it["target"]["name"]: it["executable"] for it in messages if it.get("executable")}


@pytest.mark.parametrize("name", ["cache_hint", "count_stores", "trace_memory"])
def test_same_bytes_as_rust(
    name: str, rust_examples: dict[str, str], root: Path, saxpy: str, tmp_path: Path
) -> None:
    script, path = root / f"crates/python/examples/{name}.py", tmp_path / "input.ptx"
    assert len(script.read_text().splitlines()) < (40 if name == "trace_memory" else 25)
    two_kernels = saxpy + saxpy[saxpy.index(".visible") :].replace("saxpy", "again")
    for old, new, idle in VARIANTS:
        source = two_kernels.replace(old, new).encode("latin-1")
        path.write_bytes(source)
        for args in ([path], [path, "again"]):
            rust = subprocess.check_output([rust_examples[name], *args])
            assert subprocess.check_output([sys.executable, script, *args]) == rust, new
            assert (rust == source) == (name in idle), new


@pytest.mark.parametrize("page", ["python.md", "analysis.md"])
def test_the_manual(root: Path, page: str) -> None:
    manual = (root / "docs" / page).read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, None, 0)
    for results in (doctest.DocTestRunner().run(test), doctest.testmod(ptxkit)):
        assert results.failed == 0 < results.attempted


def test_everything_public_has_a_docstring() -> None:
    public = [getattr(ptxkit, name) for name in ptxkit.__all__ if not name.startswith("_")]
    native = [it for it in public if inspect.isclass(it) and it.__module__ == "ptxkit"]
    native = [it for it in native if not issubclass(it, Exception)]
    members = [member for it in native for name, member in vars(it).items() if name[0] != "_"]
    assert [it for it in public + members if not it.__doc__] == []
