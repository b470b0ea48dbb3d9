"""Threads, and input that is broken or deep."""

import contextlib
import functools
import inspect
import os
import random
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import ptxkit
import pytest

FUNCTIONS = [ptxkit.parse, ptxkit.format, ptxkit.check, ptxkit.info, ptxkit.renumber, ptxkit.split]


def use_everything(text: str) -> None:
    """Reads every attribute of every node. A panic is no `ptxkit.Error`, so it gets through."""
    module = ptxkit.parse(text)
    assert str(module) == text
    for node in [module, *module.walk()]:
        assert text[node.start : node.end] == node.text
        assert repr(node).startswith("<")
        for name, _ in inspect.getmembers(type(node), inspect.isgetsetdescriptor):
            getattr(node, name)
    for function in module.functions:
        function.basic_blocks()
    ptxkit.find(module, "?op.* ...;")
    for function in FUNCTIONS:
        with contextlib.suppress(ptxkit.Error):
            function(text)


def test_damaged_text(calls: str) -> None:
    chance = random.Random(1)
    for _ in range(150):
        start = chance.randrange(len(calls))
        junk = chance.choice(
            ["", "{", "}", "@", ",", "(", "é", "\udc80", "\0", '"', ".entry ", "<"]
        )
        use_everything(calls[:start] + junk + calls[start + chance.randrange(12) :])


@pytest.mark.parametrize("depth", [250, 100_000])
@pytest.mark.parametrize(("before", "after"), [("(", ")"), ("{", "}"), ("-", ""), ("1+", "")])
def test_deep_text_on_a_small_stack(before: str, after: str, depth: int) -> None:
    text = f".entry k() {{ mov.b32 a, {before * depth}1{after * depth}; }}"
    usual = threading.stack_size(512 << 10)
    try:
        with ThreadPoolExecutor(1) as pool:
            pool.submit(use_everything, text).result()
    finally:
        threading.stack_size(usual)


def test_objects_pass_between_threads(saxpy: str) -> None:
    with ThreadPoolExecutor(4) as pool:
        module = pool.submit(ptxkit.parse, saxpy).result()
        editor = ptxkit.Editor(module)
        loads = pool.submit(list, module.instructions("ld")).result()
        list(pool.map(lambda load: editor.insert_after(load, "pmevent 1;"), loads))
        assert pool.submit(editor.apply).result().count("pmevent") == len(loads) == 6


@pytest.mark.parametrize("function", FUNCTIONS[:5])
def test_long_work_releases_the_gil(saxpy: str, function: Callable[[object], object]) -> None:
    text = saxpy.replace("    ret;", "add.u32 %r1, %r1, 1;\n" * 50_000)
    ptx = text if function is ptxkit.parse else ptxkit.parse(text)
    has_begun, has_run = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: has_begun.wait() and has_run.set())
    usual = sys.getswitchinterval()
    # With so long an interval, the other thread runs only if this one lets go.
    sys.setswitchinterval(1000)
    try:
        other.start()
        has_begun.set()
        assert any(function(ptx) is not None and has_run.is_set() for _ in range(50))
    finally:
        sys.setswitchinterval(usual)
        other.join()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_can_work_on_a_large_text(saxpy: str) -> None:
    script = """
import os, signal, sys, ptxkit
text = sys.stdin.read()
def work():
    module = ptxkit.parse(text)
    editor = ptxkit.Editor(module)
    editor.add_variable(".global .b8 big;" + " " * 2_000_000 + ".global .b8 other;")
    editor.replace(ptxkit.find(module, "fma.* ...;")[0].instruction.operands[0], "%f1")
    editor.edits()
    return ptxkit.diff(text, ptxkit.retarget(text, target="sm_90"))
work()
if os.fork() == 0:
    signal.alarm(120)
    os._exit(len(work()))
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    large = saxpy + "// padding\n" * 200_000
    assert subprocess.check_output([sys.executable, "-c", script], input=large, text=True) == "1\n"


def test_each_of_many_functions_is_found_at_once() -> None:
    """A search for each would take many minutes."""
    names = [f"k{number}" for number in range(50_000)]
    module = ptxkit.parse("".join(f".func {name}();\n.func {name}() {{}}\n" for name in names))
    assert [module.function(name) for name in names] == module.functions[1::2]


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer")
@pytest.mark.parametrize("search", [ptxkit.find, functools.partial(ptxkit.rewrite, replacement="")])
def test_ctrl_c_ends_a_hopeless_search(search: Callable[[object, str], object]) -> None:
    module = ptxkit.parse(f"call f, ({', '.join(f'r{number}' for number in range(5000))});")
    pattern = "call f, (..., ?a, ..., ?b, ..., ?c, ..., ?a, ?b, ?c)"
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.3)
        with pytest.raises(KeyboardInterrupt):
            search(module, pattern)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
