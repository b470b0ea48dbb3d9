"""The plain results of functions. The native code passes the fields by position.

`start` and `end` index the `str` or `bytes` that was passed in. Lines and columns count from 1, and
columns count characters.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, AnyStr, Generic, Literal

if TYPE_CHECKING:
    from ptxkit._native import Expansion, Instruction


@dataclass(frozen=True)
class Span:
    """A piece of an input."""

    text: str
    line: int
    column: int
    start: int
    end: int


@dataclass(frozen=True)
class Place:
    """A place that a `Refusal` or a `Diagnostic` points to."""

    message: str
    line: int
    column: int
    start: int
    end: int
    input: int
    """Which argument of `merge` or `diff` it is in, from 0."""

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.message}"


@dataclass(frozen=True)
class TextEdit(Generic[AnyStr]):
    """Puts `text` in place of `source[start:end]`."""

    start: int
    end: int
    text: AnyStr


@dataclass(frozen=True)
class Diagnostic(Generic[AnyStr]):
    """An error or a warning."""

    severity: Literal["error", "warning"]
    code: str
    """A stable name for this sort of finding, such as "undeclared-name"."""
    message: str
    line: int
    column: int
    start: int
    end: int
    related: Place | None
    """Another place that explains it, such as an earlier declaration."""
    fix: TextEdit[AnyStr] | None
    """The edit that puts it right, where the author's meaning is evident."""
    further_edits: list[TextEdit[AnyStr]] = field(hash=False)
    """The same fix at later places with the same mistake, in order."""
    is_fix_safe: bool
    """Whether there is a fix that surely keeps the meaning, and is not just the likeliest one."""
    source: SourceLocation | None
    """What it was compiled from, by the line information. Only `lint` looks that up."""

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"


@dataclass(frozen=True)
class Match:
    """An instruction that a pattern matches."""

    instruction: Instruction
    bindings: dict[str, str] = field(hash=False)
    """Each named wildcard without its `?`, and the text that it stands for."""
    earlier: list[Instruction] = field(default_factory=list, hash=False)
    """Of a pattern of several instructions, those before the last, which is `instruction`."""


@dataclass(frozen=True)
class Hunk:
    """Neighbouring statements that differ."""

    removed: list[Span] = field(hash=False)
    added: list[Span] = field(hash=False)

    def __str__(self) -> str:
        sides = (("-", self.removed), ("+", self.added))
        places = " ".join(f"{sign}{spans[0].line}" for sign, spans in sides if spans)
        lines = (sign + " ".join(span.text.split()) for sign, spans in sides for span in spans)
        return "\n".join([f"@@ {places} @@", *lines])


@dataclass(frozen=True)
class Difference:
    """A function, a variable or another part of a module that differs."""

    kind: str
    """Such as "header", "kernel", "function" or "variable"."""
    name: str
    before: Span | None = field(repr=False)
    """`None` if it was added."""
    after: Span | None = field(repr=False)
    """`None` if it was removed."""
    hunks: list[Hunk] = field(hash=False)
    """What differs inside it, if both texts have it."""

    def __str__(self) -> str:
        """As a patch, for a person."""
        title = f"{self.kind} {self.name}".strip()
        if self.before and self.after:
            return "\n".join([f"{title} differs", *map(str, self.hunks)])
        sign, verb, whole = (
            ("-", "removed", self.before) if self.before else ("+", "added", self.after)
        )
        lines = whole.text.splitlines() if whole else []
        return "\n".join([f"{title} is {verb}", *(sign + line for line in lines)])


@dataclass(frozen=True)
class SourceLocation:
    """A place in the source that the PTX was compiled from, as its `.loc` gives it.

    `line` and `column` count from 1, and are 0 if the compiler knew none.
    """

    path: str | None
    line: int
    column: int
    function: str | None
    """If the place is in an inlined function, that function's mangled name."""


@dataclass(frozen=True)
class BasicBlock:
    """Instructions that run one after another."""

    instructions: list[Instruction] = field(hash=False)
    successors: list[int] = field(hash=False)
    """The indices of the blocks that can run next."""
    can_exit: bool
    """Whether control can leave the function at its end."""


@dataclass(frozen=True)
class Memory:
    """The bytes of variables in each state space, with their padding."""

    global_bytes: int
    constant_bytes: int
    shared_bytes: int
    local_bytes: int
    has_dynamic_shared: bool
    """Whether there is an `.extern .shared` array, whose size the launch sets."""


@dataclass(frozen=True)
class ParameterInfo:
    """The layout of a parameter or a result, in bytes."""

    name: str
    type: str
    """With any length, such as ".u64" or ".b8[16]"."""
    size: int
    alignment: int
    offset: int | None
    """For a kernel, its offset in the parameter buffer."""


@dataclass(frozen=True)
class AccessCount:
    """The accesses of one kind, space and width."""

    kind: Literal["read", "write", "read-write", "hint"]
    space: str | None
    """`None` if they are generic."""
    size: int | None
    """The bytes of each, if the instruction tells."""
    count: int


@dataclass(frozen=True)
class Mix:
    """The instructions of a function or a loop, counted as they stand in the text."""

    instructions: int
    accesses: list[AccessCount] = field(hash=False)
    arithmetic: dict[str, int] = field(hash=False)
    """Arithmetic, logic, comparisons and selections, by their type."""
    conversions: int
    matrix_multiplies: int
    barriers: int
    """With the waits on an mbarrier."""
    calls: int
    pressure: int
    """The most 32-bit words that are live at once."""


@dataclass(frozen=True)
class LoopInfo:
    """The figures of a loop, with the loops inside it."""

    label: str | None
    line: int
    """That of the first instruction of its header."""
    depth: int
    mix: Mix


@dataclass(frozen=True)
class FunctionInfo:
    """The figures of a kernel or a device function."""

    name: str
    is_kernel: bool
    is_defined: bool
    """False if the module has only its prototype."""
    linkage: str | None
    """One of ".visible", ".extern" and ".weak"; `None` if it is private."""
    alias_of: str | None
    """The function that it is an `.alias` of."""
    parameters: list[ParameterInfo] = field(hash=False)
    results: list[ParameterInfo] = field(hash=False)
    directives: dict[str, list[int]] = field(hash=False)
    """Directives such as ".maxntid", with their numbers."""
    registers: dict[str, int] = field(hash=False)
    """How many registers it declares of each type."""
    memory: Memory
    """The variables that it declares, and those of the module that it names itself."""
    callees: list[str] = field(hash=False)
    instructions: dict[str, int] = field(hash=False)
    """How often each instruction stands in it, the most frequent first."""
    mix: Mix
    loops: list[LoopInfo] = field(hash=False)


@dataclass(frozen=True)
class ModuleInfo:
    """The figures of a module."""

    version: str | None
    target: str | None
    address_size: int | None
    least_version: str | None
    """The oldest version that allows its code with `least_target`."""
    least_target: str | None
    """The oldest target that allows its code."""
    memory: Memory
    """The variables that it defines outside any function."""
    functions: list[FunctionInfo] = field(hash=False)


@dataclass(frozen=True)
class InlineStatement:
    """One `asm` statement, call or macro that holds PTX."""

    span: Span
    expansions: list[Expansion] = field(hash=False)
    """Its PTX: one for each way through the `#if`s inside it, and none if it is `unjudged`."""
    unjudged: str | None
    """Why it cannot be read, such as a macro in its template."""


@dataclass(frozen=True)
class InlineOperand:
    """A value that the host passes to a statement, or gets from it."""

    name: str
    """In the tree: "%0" in C++, and "$0" or "$name" in LLVM's templates and in Rust."""
    access: Literal["read", "write", "read-write"]
    type: str | None
    """That of its register, such as ".b32". A constant has none."""
    constraint: Span
