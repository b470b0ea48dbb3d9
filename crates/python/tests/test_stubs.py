"""Editors read docstrings from the stubs. `UPDATE_EXPECT=1` copies them there."""

import ast
import inspect
import os
import subprocess

from ptxkit import _native


def definitions(statements, owner):
    for node in statements:
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_"):
            native = getattr(owner, node.name)
            yield node, inspect.cleandoc(native.__doc__)
            yield from definitions(node.body, native)


def test_the_stubs_have_the_docstrings(root):
    path = root / "crates/python/python/ptxkit/_native.pyi"
    tree = ast.parse(path.read_text(encoding="utf-8"))
    every = list(definitions(tree.body, _native))
    if os.environ.get("UPDATE_EXPECT"):
        for node, docstring in every:
            members = [own for own in node.body if not isinstance(own, ast.Expr)]
            node.body = [ast.Expr(ast.Constant(docstring + "\n" * ("\n" in docstring))), *members]
        path.write_text(ast.unparse(tree), encoding="utf-8")
        for command in (["check", "--select=I", "--fix"], ["format"]):
            subprocess.run(["ruff", *command, "--quiet", path], check=True)
    assert len(every) > 100
    assert [node.name for node, own in every if ast.get_docstring(node).strip() != own] == []
