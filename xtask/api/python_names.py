"""The Python API, read from the stubs, which `stubtest` holds against the extension."""

import ast
from collections.abc import Iterator
from pathlib import Path


def lines(package: Path) -> Iterator[str]:
    def statements(name: str) -> list[ast.stmt]:
        return ast.parse((package / name).read_text(encoding="utf-8")).body

    exports = next(it for it in statements("__init__.py") if name_of(it) == "__all__")
    assert isinstance(exports, ast.Assign)
    exported = set(ast.literal_eval(exports.value))
    yield from (f"python {name}" for name in exported)
    for file in ("_native.pyi", "_records.py", "_errors.py"):
        for statement in statements(file):
            if name_of(statement) in exported:
                yield from (f"python {fact}" for fact in facts(statement, ""))


def name_of(statement: ast.stmt) -> str | None:
    match statement:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None


def facts(statement: ast.stmt, owner: str) -> Iterator[str]:
    name = name_of(statement) or "_"
    if name.startswith("_") and not name.endswith("__"):
        return
    match statement:
        case ast.ClassDef():
            yield f"class {name}({', '.join(map(ast.unparse, statement.bases))})"
            for member in statement.body:
                yield from facts(member, f"{name}.")
        # The constructors of exceptions are not promised, but the attributes that they set are.
        case ast.FunctionDef(name="__init__"):
            stored = [it for it in ast.walk(statement) if isinstance(it, ast.Attribute)]
            yield from (f"{owner}{it.attr}" for it in stored if isinstance(it.ctx, ast.Store))
        case ast.FunctionDef(decorator_list=[ast.Name(id="property")]):
            yield from typed(f"{owner}{name}", statement.returns)
        case ast.FunctionDef():
            yield from function(f"{owner}{name}", statement)
        case ast.AnnAssign():
            yield from typed(f"{owner}{name}", statement.annotation)


def function(path: str, definition: ast.FunctionDef) -> Iterator[str]:
    """A line with what every call must pass, and one for each argument: a new optional one adds."""
    args = definition.args
    positional = [*args.posonlyargs, *args.args]
    defaults = [None] * (len(positional) - len(args.defaults)) + args.defaults
    places = [f"at {index}" for index in range(len(positional))] + ["by name"] * len(
        args.kwonlyargs
    )
    every = zip(
        [*positional, *args.kwonlyargs], [*defaults, *args.kw_defaults], places, strict=True
    )
    required = []
    for argument, default, place in every:
        if default is None:
            required.append(argument.arg)
        value = f"={ast.unparse(default)}" if default else ""
        only = " only" if argument in args.posonlyargs else ""
        if argument.annotation:
            subject = f"{path}({argument.arg}{value} {place}{only})"
            for accepted in narrowings(argument.annotation):
                yield from typed(subject, accepted)
    if args.vararg:
        yield from typed(f"{path}(*)", args.vararg.annotation)
    yield from typed(f"{path}({', '.join(required)}) returns", definition.returns)


def narrowings(annotation: ast.expr) -> Iterator[ast.expr]:
    """`A | B | C`, `A | B` and `A`, so that an argument may come to accept a further type."""
    yield annotation
    if isinstance(annotation, ast.BinOp) and "Literal" not in ast.unparse(annotation):
        yield from narrowings(annotation.left)


def typed(subject: str, annotation: ast.expr | None) -> Iterator[str]:
    """A line for each alternative of the type, so that a new value of a `Literal` only adds."""
    match annotation:
        case ast.Subscript(value=ast.Name(id="Literal"), slice=ast.Tuple(elts=values)):
            yield from (f"{subject}: {ast.unparse(value)}" for value in values)
        case ast.BinOp() if "Literal" in ast.unparse(annotation):
            yield from typed(subject, annotation.left)
            yield from typed(subject, annotation.right)
        case ast.expr():
            yield f"{subject}: {ast.unparse(annotation)}"
