"""The plain results of the analyses. `docs/analysis.md` explains their fields."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeVar

if TYPE_CHECKING:
    from ptxkit._native import Function, Instruction, Operand, Register, Variable

_T = TypeVar("_T")


class RegisterSet(AbstractSet["Register"]):
    """A frozen set that keeps its order. One of live registers is cheap to get, however large."""

    __slots__ = ("_members",)

    def __init__(self, members: Collection[Register]) -> None:
        self._members = members

    def __contains__(self, member: object) -> bool:
        return member in self._members

    def __iter__(self) -> Iterator[Register]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return f"<RegisterSet {{{', '.join(map(str, self))}}}>"

    @classmethod
    def _from_iterable(cls, members: Iterable[_T]) -> frozenset[_T]:
        return frozenset(members)

    def isdisjoint(self, other: Iterable[object]) -> bool:
        # The inherited one walks `other`, which is usually the large one.
        if isinstance(other, RegisterSet) and isinstance(self._members, dict):
            return not any(member in other for member in self)
        return super().isdisjoint(other)


@dataclass(frozen=True)
class MemoryAccess:
    """One access of an instruction to memory."""

    kind: Literal["read", "write", "read-write", "hint"]
    space: str | None
    """A state space such as ".global", or "tensor" or "remote"; `None` if generic."""
    size: int | None
    """How many bytes one thread touches, if the instruction tells."""
    alignment: int | None
    address: Operand | None
    """`None` if a descriptor or a handle tells the place, or if it may be anywhere."""
    is_partial: bool
    is_mbarrier: bool
    is_async_proxy: bool


@dataclass(frozen=True)
class Effects:
    """What an instruction does besides reading and writing its operands."""

    is_known: bool
    is_pure: bool
    has_side_effects: bool
    reads_carry: bool
    writes_carry: bool
    uses_stack: bool
    control: str
    ordering: str | None
    scope: str | None
    fence: str | None
    together: str | None
    is_aligned: bool
    is_uniform: bool
    starts: str | None
    commits: str | None
    awaits: str | None
    signals: str | None


@dataclass(frozen=True)
class ExpectedOperand:
    """What an operand has to be."""

    name: str
    position: int
    """The index of the operand that it is or is a part of, if none is left out."""
    access: Literal["read", "write", "read-write"]
    types: list[str]
    lengths: list[int]
    is_optional: bool
    is_in_brackets: bool
    takes_register: bool
    takes_constant: bool


@dataclass(frozen=True)
class Value:
    """What surely holds for a register or an operand."""

    constant: int | None
    """Its bits, without a sign."""
    base: Variable | Function | None
    """What it is counted from: the address of this, or with `parameter_offset`, what this holds."""
    parameter_offset: int | None
    offset: int | None
    """What is added to the base, if that is constant."""
    space: str | None
    """The state space that it points into."""
    is_generic: bool
    alignment: int


@dataclass(frozen=True)
class Passed:
    """An argument or a result of a call."""

    operand: Operand
    instructions: list[Instruction]
    """The `st.param` or `ld.param` that carry it."""


@dataclass(frozen=True)
class Call:
    """What a `call` calls, and with what."""

    callee: Function | None
    arguments: list[Passed]
    results: list[Passed]
