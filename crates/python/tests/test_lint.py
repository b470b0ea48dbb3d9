"""`ptxkit.lint`, and the program's SARIF against its schema."""

import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import ptxkit
import pytest

KERNEL = """.version 8.0 .target sm_80 .file 1 "/src/a b.cu"
.entry k() { .reg .b32 a, spare; .loc 1 7 3
bar.sync a; }"""


def test_lint():
    (finding,) = ptxkit.lint(KERNEL)
    assert (finding.code, finding.severity) == ("uninitialized-register", "warning")
    assert (finding.related.line, finding.source.path, finding.source.line) == (2, "/src/a b.cu", 7)
    assert ptxkit.lint(KERNEL, ignore=[finding.code]) == ptxkit.check(KERNEL) == []
    (unused,) = ptxkit.lint(KERNEL, select=["unused-register"], deny_warnings=True)
    assert (unused.code, unused.severity) == ("unused-register", "error")
    with pytest.raises(ValueError, match='select: "syntax" is no code'):
        ptxkit.lint(KERNEL, select=["syntax"])


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="`.ci/python` fetches the schema")
@pytest.mark.parametrize(
    ("text", "count"),
    [(KERNEL, 1), (KERNEL.replace(";", "", 1), 1), ("", 1), (".version 8.0 .target sm_80", 0)],
)
def test_sarif_is_valid(text, count, tmp_path):
    (tmp_path / "k é.ptx").write_text(text)
    command = [sys.executable, "-m", "ptxkit", "lint", "--output-format=sarif", tmp_path]
    log = json.loads(subprocess.run(command, capture_output=True).stdout)
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    jsonschema.validate(log, schema)
    assert len(log["runs"][0]["results"]) == count
    log["runs"][0]["columnKind"] = "bytes"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(log, schema)
