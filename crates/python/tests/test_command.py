"""The `ptxkit` command that the wheel installs."""

import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import ptxkit
import pytest

COMMAND = str(Path(sysconfig.get_path("scripts"), "ptxkit"))
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


@pytest.mark.parametrize("command", [[COMMAND], [sys.executable, "-m", "ptxkit"]])
def test_output_and_exit_codes(command: list[str], saxpy: str) -> None:
    def run(*args: str, stdin: str = "") -> tuple[int, str]:
        done = subprocess.run([*command, *args], input=stdin, capture_output=True, text=True)
        return done.returncode, done.stdout

    assert run("--version") == (0, f"ptxkit {ptxkit.__version__}\n")
    assert run("fmt", "-", stdin="  ret ;") == (0, "ret;\n")
    assert [run("check", "-", stdin=text)[0] for text in (saxpy, "ret")] == [0, 1]
    assert run("no-such-command") == (2, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf8(tmp_path: Path) -> None:
    path = tmp_path / os.fsdecode(b"\xff.ptx")
    path.write_bytes(b"  ret ;")
    subprocess.run([COMMAND, "fmt", path], check=True)
    assert path.read_bytes() == b"ret;\n"


@posix_only
def test_a_closed_pipe_ends_it_quietly() -> None:
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [COMMAND, "tree", "-"], input=b"ret;", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@posix_only
def test_ctrl_c_ends_it_at_once() -> None:
    with subprocess.Popen(
        [COMMAND, "fmt", "-"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # More than a pipe holds, so the program is reading when this returns.
        process.stdin.write(b" " * (4 << 20))
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=60), process.stderr.read()) == (-signal.SIGINT, b"")
