from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from types import GenericAlias
from typing import Any, AnyStr, Generic, Literal, TypeAlias, final

from typing_extensions import Self, disjoint_base

from ptxkit._meaning import Call, Effects, ExpectedOperand, MemoryAccess, RegisterSet, Value
from ptxkit._records import (
    BasicBlock,
    Diagnostic,
    Difference,
    InlineOperand,
    InlineStatement,
    Match,
    ModuleInfo,
    SourceLocation,
    Span,
    TextEdit,
)

__all__ = [
    "Block",
    "Editor",
    "Expansion",
    "Flow",
    "Function",
    "Guard",
    "Instruction",
    "Label",
    "Loop",
    "Module",
    "Node",
    "Operand",
    "Register",
    "Variable",
    "__version__",
    "check",
    "demangle",
    "describe",
    "diff",
    "extract",
    "find",
    "format",
    "info",
    "inline_statements",
    "lint",
    "make",
    "make_address",
    "make_float",
    "make_function",
    "make_module",
    "make_variable",
    "make_vector",
    "merge",
    "parse",
    "rename",
    "renumber",
    "retarget",
    "rewrite",
    "run",
    "split",
    "strip",
]
__version__: str
_Ptx: TypeAlias = str | bytes | Module[Any]
_Operand: TypeAlias = str | Node | Register | int | float
_Host: TypeAlias = Literal["cpp", "python", "rust", "llvm"]
_Across: TypeAlias = Literal["warp", "block"]
_Uniformity: TypeAlias = Literal["same", "differs", "unknown"]

@disjoint_base
class Node:
    """A part of a parsed text. It never changes, and any thread may use it.

    Two nodes are equal when they are the same part of the same `Module`.
    """

    @property
    def kind(self) -> str:
        """What it is, as `ptxkit tree` calls it but in lower case: "instruction", "address"."""

    @property
    def text(self) -> str:
        """Its source text, always a `str`."""

    @property
    def start(self) -> int:
        """Its first index in the `str` or `bytes` that was parsed."""

    @property
    def end(self) -> int:
        """The index after it in the `str` or `bytes` that was parsed."""

    @property
    def line(self) -> int:
        """The line that it starts on, from 1."""

    @property
    def column(self) -> int:
        """The column that it starts at, in characters from 1."""

    @property
    def parent(self) -> Node | None:
        """The node that holds it; `None` for a `Module`."""

    @property
    def children(self) -> list[Node]:
        """The nodes directly inside it."""

    @property
    def enclosing_function(self) -> Function | None:
        """The function or kernel that it is inside, if any."""

    def walk(self, *kinds: str) -> Iterator[Node]:
        """Iterates over the nodes inside it at any depth, in order; with `kinds`, only over those."""

    def instructions(self, *names: str) -> Iterator[Instruction]:
        """Iterates over the instructions inside it, in order; with `names` such as "ld" or
        "cp.async", only over those.
        """

    def allows(self, code: str) -> bool:
        """Whether the `.version` and `.target` that it is under allow all the instructions in `code`,
        whose names need no declarations. Without a header it is false.
        """

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Module(Node, Generic[AnyStr]):
    """A parsed text, from `ptxkit.parse`. `str(module)` and `bytes(module)` give the text back."""

    @property
    def source(self) -> AnyStr:
        """The `str` or `bytes` that was parsed."""

    @property
    def errors(self) -> list[Diagnostic[AnyStr]]:
        """Its syntax errors. `ptxkit.check` finds all the others."""

    @property
    def version(self) -> str | None:
        """Its `.version`, such as "8.7"."""

    @property
    def target(self) -> str | None:
        """The architecture in its `.target`, such as "sm_90a"."""

    @property
    def target_options(self) -> list[str]:
        """The other words of its `.target`, such as "debug"."""

    @property
    def address_size(self) -> int | None:
        """Its `.address_size`."""

    @property
    def kernels(self) -> list[Function]:
        """Its `.entry` functions that have a body."""

    @property
    def functions(self) -> list[Function]:
        """All its functions: kernels, device functions and prototypes."""

    @property
    def variables(self) -> list[Variable]:
        """The variables that are declared outside any function."""

    def function(self, name: str) -> Function:
        """The kernel or function with this name: its definition, or else its prototype.

        The name may be demangled, with as much as tells it from the others: "ns::scale<float>" or
        "scale". Raises `KeyError` if none fits, or several.
        """

    def __bytes__(self) -> bytes: ...
    def __class_getitem__(cls, key: object) -> GenericAlias: ...

@final
class Function(Node):
    """A kernel, a device function, or a prototype of either."""

    @property
    def name(self) -> str:
        """Its name as it is written."""

    @property
    def is_kernel(self) -> bool:
        """Whether it is an `.entry`."""

    @property
    def linkage(self) -> str | None:
        """ ".visible", ".extern" or ".weak"; `None` if it is private."""

    @property
    def parameters(self) -> list[Variable]:
        """Its parameters."""

    @property
    def results(self) -> list[Variable]:
        """The parameters that hold its results."""

    @property
    def body(self) -> Node | None:
        """Its block, whose `children` are its statements; `None` for a prototype."""

    @property
    def variables(self) -> list[Variable]:
        """The registers and variables that its body declares, in nested blocks too."""

    @property
    def labels(self) -> list[Label]:
        """The labels in its body."""

    @property
    def references(self) -> list[Operand]:
        """Every use of its name, in order."""

    @property
    def callees(self) -> list[Function]:
        """The functions that it calls by name or lists in a `.calltargets`, each once."""

    def flow(self) -> Flow:
        """Its control flow and data flow."""

    def basic_blocks(self) -> list[BasicBlock]:
        """Returns the basic blocks of its body. The first is the entry."""

@final
class Variable(Node):
    """One declared name: a variable, a parameter, a register or a range such as `%r<8>`.

    Its text runs from the name to the end of the initialiser; its `parent` is the declaration.
    """

    @property
    def name(self) -> str:
        """Its name; of `%r<8>`, the "%r"."""

    @property
    def count(self) -> int | None:
        """The 8 of `%r<8>`; `None` for a single name."""

    @property
    def space(self) -> str | None:
        """Its state space, such as ".global", ".param" or ".reg"."""

    @property
    def type(self) -> str | None:
        """Its type or that of its elements, such as ".f32"."""

    @property
    def linkage(self) -> str | None:
        """ ".visible", ".extern", ".weak" or ".common"; `None` if it is private."""

    @property
    def initializer(self) -> Operand | None:
        """What follows its `=`."""

    @property
    def size(self) -> int | None:
        """Its size in bytes, or that of one member of a range; 0 for an array of open size."""

    @property
    def alignment(self) -> int | None:
        """Its alignment in bytes."""

    @property
    def references(self) -> list[Operand]:
        """Every use of its name, in order."""

@final
class Label(Node):
    """A label with its colon."""

    @property
    def name(self) -> str:
        """Its name, without the colon."""

    @property
    def references(self) -> list[Operand]:
        """Every use of its name, in order."""

@final
class Instruction(Node):
    """An instruction, with its guard and its semicolon."""

    @property
    def name(self) -> str:
        """Its name in the ISA manual, such as "ld" or "cp.async"; of an unknown one, the first word."""

    @property
    def mnemonic(self) -> str:
        """Its name and modifiers together, such as "ld.global.f32"."""

    @property
    def modifiers(self) -> list[str]:
        """The words after its name, each with its dot: `[".global", ".f32"]`."""

    @property
    def named_modifiers(self) -> dict[str, str]:
        """Its modifiers by their names in the spec: `{"state_space": ".global", "type": ".f32"}`."""

    @property
    def guard(self) -> Guard | None:
        """Its guard, if it has one."""

    @property
    def operands(self) -> list[Operand]:
        """Its operands by position."""

    @property
    def named_operands(self) -> dict[str, Operand]:
        """Its operands by their names in the spec, such as "d" and "a". Each half of `d|p` is one."""

    @property
    def reads(self) -> list[Operand]:
        """The operands that it reads, with addresses and without the guard."""

    @property
    def writes(self) -> list[Operand]:
        """The operands that it writes. A store writes memory, not its address."""

    @property
    def form(self) -> str | None:
        """The form in the spec that it matches, in the manual's notation; `None` if it has none."""

    @property
    def source_locations(self) -> list[SourceLocation]:
        """Where it comes from by the `.loc` before it, then each place that it was inlined at."""

    @property
    def expected_operands(self) -> dict[str, ExpectedOperand]:
        """What its operands have to be, by the names of `named_operands`."""

    @property
    def uses(self) -> RegisterSet:
        """The registers that it may read: the guard, the carry flag, and at a `ret` the results, too."""

    @property
    def defines(self) -> RegisterSet:
        """The registers that it may write."""

    @property
    def overwrites(self) -> RegisterSet:
        """The registers that it surely writes as a whole. Under a guard, there are none."""

    @property
    def accesses(self) -> list[MemoryAccess]:
        """The memory that it touches. A call or an unknown instruction may touch any."""

    @property
    def effects(self) -> Effects:
        """What it does besides reading and writing its operands."""

    @property
    def has_side_effects(self) -> bool:
        """Whether it matters even if nothing uses its results. A plain load does not."""

    @property
    def completed_by(self) -> list[str]:
        """The names of the instructions that close, signal or wait for the work that it starts."""

    def to_dict(self) -> dict[str, Any]:
        """Its name, guard, modifiers, operands and effects, as data that `json` can write."""

    def can_add(self, modifier: str) -> bool:
        """Whether `modifier` can join those that it has, under its `.version` and `.target`.
        It may need another beside it, as `.relaxed` needs a scope, or one more operand.
        """

@final
class Guard(Node):
    """The `@%p` or `@!%p` of an instruction."""

    @property
    def predicate(self) -> Operand | None:
        """The predicate register."""

    @property
    def is_negated(self) -> bool:
        """Whether the instruction runs when the predicate is false."""

@final
class Operand(Node):
    """An operand, a part of one, or a value in a declaration.

    Its `kind` is "name_ref", "literal", "address", "vector" or another sort of expression.
    """

    @property
    def register(self) -> Register | None:
        """The register that a name in an instruction stands for; `None` for other operands."""

    @property
    def value(self) -> int | float | None:
        """The `int` or `float` of a constant such as `0f3F800000` or `1 << 4`; otherwise `None`."""

    @property
    def names(self) -> list[Operand]:
        """The names in it: itself if it is one, the registers of a vector, the base of an address."""

    @property
    def declaration(self) -> Node | None:
        """The `Variable`, `Function` or `Label` that a name means here. `None` for other operands,
        special registers and undeclared names. A target list or call prototype is a plain `Node`.
        """

    @property
    def base(self) -> Operand | None:
        """The `%rd1` of the address `[%rd1+4]`, or the `g` of `g[1]`; `None` for other operands."""

    @property
    def offset(self) -> int | None:
        """The 4 of the address `[%rd1+4]`, 0 for `[%rd1]`, and the bytes before the element `g[1]`;
        `None` for other operands.
        """

@final
class Register:
    """A register, however it is spelt: `%r01` and `%r1` are one, and a name that an inner scope
    declares again is another. The carry flag is one too, and so is a name that nothing declares.
    """

    @property
    def name(self) -> str:
        """Such as "%r1". That of the carry flag is "CC.CF"."""

    @property
    def type(self) -> str | None:
        """Its declared type or that of its lanes, such as ".b32"."""

    @property
    def bits(self) -> int | None:
        """Its width, with all lanes. A predicate has 1."""

    @property
    def declaration(self) -> Variable | None:
        """The `Variable` that declares it."""

    @property
    def member(self) -> int | None:
        """Its number in a declaration such as `%r<10>`."""

    @property
    def is_carry(self) -> bool:
        """Whether it is the carry flag."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Block:
    """A run of instructions that is entered only at its start and left only at its end."""

    @property
    def index(self) -> int:
        """Its place in `Flow.blocks`."""

    @property
    def instructions(self) -> list[Instruction]:
        """Only labels at the very end of a function make a block without any."""

    @property
    def labels(self) -> list[str]:
        """The names of the labels at its start that branches go to."""

    @property
    def successors(self) -> list[Block]:
        """The blocks that can run next."""

    @property
    def predecessors(self) -> list[Block]:
        """The blocks that can run just before."""

    @property
    def exit(self) -> str | None:
        """How control can leave the function at its end: "return", "end" by the closing brace,
        "thread" by `exit`, "abort" by `trap`, "no_return" by such a call, or "unknown".
        """

    @property
    def is_reachable(self) -> bool:
        """Whether a path leads to it from the entry."""

    @property
    def immediate_dominator(self) -> Block | None:
        """The nearest other block that every path from the entry to it goes through."""

    @property
    def immediate_post_dominator(self) -> Block | None:
        """The nearest other block that every way out of the function goes through."""

    @property
    def controllers(self) -> list[Block]:
        """The blocks whose last instructions decide whether it runs."""

    @property
    def innermost_loop(self) -> Loop | None:
        """The innermost loop that it is in."""

    @property
    def live_in(self) -> RegisterSet:
        """The registers that may be read, from its start on, before they are overwritten."""

    @property
    def live_out(self) -> RegisterSet:
        """Likewise from its end on."""

    def dominates(self, other: Block) -> bool:
        """Whether `other` is reachable, but only through this block, which may be `other` itself."""

    def post_dominates(self, other: Block) -> bool:
        """Whether every way out from `other` goes through this block, which may be `other` itself."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Loop:
    """Blocks that can all reach each other."""

    @property
    def header(self) -> Block:
        """Where it is entered; of an irreducible loop, one such block."""

    @property
    def blocks(self) -> list[Block]:
        """With those of the loops inside it. The header comes first."""

    @property
    def parent(self) -> Loop | None:
        """The loop round it."""

    @property
    def depth(self) -> int:
        """1 for a loop that is in no other."""

    @property
    def is_irreducible(self) -> bool:
        """Whether it can be entered at more than one block."""

    @property
    def latches(self) -> list[Block]:
        """Its blocks that go back to the header."""

    @property
    def exiting_blocks(self) -> list[Block]:
        """Its blocks from which control can leave it."""

    def __contains__(self, block: Block, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Flow:
    """The control flow and data flow of one function. Each analysis runs on first use."""

    @property
    def blocks(self) -> list[Block]:
        """Its basic blocks, in the order of the text. The first is the entry."""

    @property
    def loops(self) -> list[Loop]:
        """Its loops, each before those inside it."""

    @property
    def registers(self) -> list[Register]:
        """The carry flag, and then all registers that the function touches."""

    def block_of(self, instruction: Instruction) -> Block:
        """The block that `instruction` is in."""

    def live_before(self, instruction: Instruction) -> RegisterSet:
        """The registers that `instruction` or a later one may read before they are overwritten."""

    def live_after(self, instruction: Instruction) -> RegisterSet:
        """The registers that a later instruction may read before they are overwritten."""

    def pressure(self, instruction: Instruction) -> int:
        """The 32-bit words that are live before or after `instruction`, whichever are more."""

    def definitions(self, instruction: Instruction, register: Register) -> list[Instruction | None]:
        """The instructions whose writes to `register` may reach `instruction`. A `None` comes first if
        it may still hold what it did when the function began.
        """

    def users(
        self, instruction: Instruction, register: Register | None = None
    ) -> list[Instruction]:
        """The instructions that may read what `instruction` writes to `register`, or to any."""

    def backward_slice(
        self, instruction: Instruction, *, control: bool = False
    ) -> list[Instruction]:
        """`instruction` and all that it depends on; with `control`, through branches too."""

    def forward_slice(
        self, instruction: Instruction, *, control: bool = False
    ) -> list[Instruction]:
        """`instruction` and all that depends on it; with `control`, through branches too."""

    def value_of(self, operand: Operand) -> Value:
        """What `operand` gives its instruction, or gets from it. Of `[a+4]`, that is the address."""

    def value_before(self, instruction: Instruction, register: Register) -> Value:
        """What `register` holds just before `instruction`."""

    def value_after(self, instruction: Instruction, register: Register) -> Value:
        """What `register` holds just after `instruction`."""

    def uniformity_of(self, operand: Operand, across: _Across = "warp") -> _Uniformity:
        """Whether the threads agree on `operand`: "same", "differs" or "unknown"."""

    def uniformity(
        self, instruction: Instruction, register: Register, across: _Across = "warp"
    ) -> _Uniformity:
        """Likewise for `register`, as `instruction` writes it, or else as it reads it."""

    def branch_uniformity(self, instruction: Instruction, across: _Across = "warp") -> _Uniformity:
        """Likewise for the way that the threads go at a branch, or at any guard."""

    def call(self, instruction: Instruction) -> Call | None:
        """The callee, arguments and results of a `call`; `None` for any other instruction."""

@final
class Expansion:
    """The PTX of an inline statement, with a name such as `%0` in the place of each operand."""

    @property
    def tree(self) -> Module[str]:
        """Its tree. The places there are in its own text; `span_of` gives those in the source."""

    @property
    def operands(self) -> list[InlineOperand]:
        """By their numbers, up to the first that a macro gives."""

    @property
    def least_version(self) -> str | None:
        """The oldest version that allows it on some target."""

    @property
    def targets(self) -> list[str]:
        """The targets that allow it, oldest first."""

    def span_of(self, node: Node) -> Span:
        """Where a node of its tree is in the source, through escapes and joined literals."""

@final
class Editor(Generic[AnyStr]):
    """Collects edits to one `Module`, and applies them in one pass. No other byte changes.

    Nodes always mean the text as it was parsed, so edits do not disturb one another. A method that
    is given text that does not parse raises `Refusal`, and so does every later call: no edit is
    applied without the others. Wherever it takes text, it takes a node, such as one from `make`.
    """

    def __new__(cls, module: Module[AnyStr]) -> Self: ...
    def replace(self, node: Node, text: str | Node | Register) -> None:
        """Puts `text` in place of a node. A statement may become several."""

    def delete(self, node: Node) -> None:
        """Deletes a node. A statement takes its line if it stood alone; an operand, a parameter or a
        variable takes its comma.
        """

    def insert_before(self, statement: Node, text: str | Node) -> None:
        """Inserts statements right before one. That is after its labels, so a branch reaches them."""

    def insert_after(self, statement: Node, text: str | Node) -> None:
        """Inserts statements after one, and after the comment that ends its line. After a variable or a
        function of the module, they may be variables and functions.
        """

    def insert_at_entry(self, function: Function, text: str | Node) -> None:
        """Inserts statements that run once when a function begins."""

    def insert_at_exits(self, function: Function, text: str | Node) -> None:
        """Inserts statements before each `ret` and `exit` of a function, under that exit's guard, and
        at the end of its body if control can get there.
        """

    def add_modifier(self, instruction: Instruction, modifier: str) -> None:
        """Adds a modifier such as ".nc", where compilers put it."""

    def remove_modifier(self, instruction: Instruction, modifier: str) -> None:
        """Removes a modifier that the instruction has."""

    def replace_modifier(self, instruction: Instruction, old: str, new: str) -> None:
        """Puts `new` in place of a modifier that the instruction has."""

    def add_operand(self, instruction: Instruction, operand: str | Node | Register) -> None:
        """Adds an operand after the last."""

    def insert_operand(
        self, instruction: Instruction, index: int, operand: str | Node | Register
    ) -> None:
        """Adds an operand before the one at `index`, counted from 0."""

    def set_guard(self, instruction: Instruction, guard: str | Node | Register) -> None:
        """Gives an instruction a guard such as "@%p1" or "@!%p1", in place of any that it has."""

    def remove_guard(self, instruction: Instruction) -> None:
        """Removes an instruction's guard, if it has one."""

    def add_parameter(self, function: Function, declaration: str | Node) -> None:
        """Adds a parameter such as ".param .u64 counter" to a function and to its prototypes."""

    def insert_parameter(
        self,
        function: Function,
        index: int,
        declaration: str | Node,
        argument: str | Node | Register | int | None = None,
    ) -> None:
        """Adds a parameter before the one at `index`, to a function and its prototypes. Each call gets
        `argument`, a register or a constant; without one, use `insert_argument`.
        """

    def insert_argument(
        self, call: Instruction, index: int, argument: str | Node | Register | int
    ) -> None:
        """Adds an argument to a `call`, before the one at `index`."""

    def remove_parameter(self, function: Function, index: int) -> None:
        """Removes the parameter at `index` from a function and its prototypes, and its argument from
        each call.
        """

    def set_directive(self, function: Function, directive: str | Node) -> None:
        """Gives a function a directive such as ".maxntid 256", in place of any with that keyword."""

    def remove_directive(self, function: Function, keyword: str) -> None:
        """Removes the directives with a keyword such as ".maxnreg", if the function has any."""

    def replace_keeping_guard(self, instruction: Instruction, text: str | Node) -> None:
        """As `replace`, but the new statements run only under the instruction's guard."""

    def insert_on_edge(self, block: Block, successor: Block, text: str | Node) -> None:
        """Inserts statements that run just when control goes from one block of a flow to its `successor`."""

    def address_in_register(self, address: Operand) -> str:
        """Inserts code before an instruction that works out the `address` of one of its accesses, and
        returns the fresh ".b64" register that has it. That is in the space of the access.
        """

    def add_variable(self, declaration: str | Node) -> None:
        """Declares variables right after the header, where all code sees them."""

    def add_function(self, definition: str | Node) -> None:
        """Adds functions before the first one that has a body, so that all code can call them."""

    def declare_register(self, function: Function, type: str, hint: str = "tmp") -> str:
        """Declares a register of a type such as ".b32" for the whole function, and returns its name,
        which collides with nothing.
        """

    def fresh_label(self, hint: str = "label") -> str:
        """Returns an unused name for a label. Insert the label itself as any statement."""

    def fresh_name(self, hint: str) -> str:
        """Returns an unused name that begins with `hint`."""

    def edits(self) -> list[TextEdit[AnyStr]]:
        """Returns the edits so far, in order. Raises `Refusal` if they overlap or break the syntax."""

    def apply(self, *, force: bool = False) -> AnyStr:
        """Returns the edited text, as the type that was parsed.

        Raises `Refusal` where `edits` does and, unless `force` is true, if the input has a syntax
        error or `check` finds an error in the result that the input does not have.
        """

    def __class_getitem__(cls, key: object) -> GenericAlias: ...

def parse(ptx: AnyStr | Module[AnyStr]) -> Module[AnyStr]:
    """Parses a file, or a fragment such as inline assembly, from a `str` or `bytes`.

    Syntax errors raise nothing: the tree holds every byte all the same, and `errors` lists them.
    Raises `DecodeError` for a binary, such as a cubin.
    """

def format(
    ptx: AnyStr | Module[AnyStr],
    *,
    indent_width: int | None = None,
    indent_style: Literal["space", "tab"] | None = None,
    line_width: int | None = None,
    operand_column: int | None = None,
    line_ending: Literal["auto", "lf", "crlf"] | None = None,
    align_comments: bool | None = None,
    config: str | PathLike[str] | None = None,
) -> AnyStr:
    """Returns the PTX formatted, as the type that it came in. Only whitespace changes.

    With `config`, the path of a file or folder, the `ptxkit.toml` nearest to it gives the defaults.
    Without it they are 4, "space", 100, 24, "auto" and False. Raises `ParseError` on a syntax error.
    """

def check(
    ptx: AnyStr | Module[AnyStr],
    *,
    ignore: Iterable[str] | None = None,
    version: str | None = None,
    target: str | None = None,
    config: str | PathLike[str] | None = None,
    fragment: bool = False,
    registers: dict[str, str] | None = None,
    host: _Host | None = None,
) -> list[Diagnostic[AnyStr]]:
    """Returns what ptxas would reject, syntax errors included, and a few warnings, in order.

    `ignore` has the codes of findings to leave out. `version` and `target` check as if the header
    said so. With `config`, the path of a file or folder, the `ptxkit.toml` nearest to it holds too.

    A `fragment`, such as inline assembly, needs no header, function or declarations. `registers`
    gives its registers types, as in `{"%r1": ".u32"}`, and implies `fragment`.

    With a `host` ("cpp", "python", "rust" or "llvm"), the text is a source whose inline PTX is checked.
    """

def lint(
    ptx: AnyStr | Module[AnyStr],
    *,
    select: Iterable[str] | None = None,
    ignore: Iterable[str] | None = None,
    deny_warnings: bool = False,
    version: str | None = None,
    target: str | None = None,
    config: str | PathLike[str] | None = None,
    host: _Host | None = None,
) -> list[Diagnostic[AnyStr]]:
    """Returns what `check` does, and the bugs that ptxas assembles without a word, in order.

    `select` has the codes of the lints to run in place of the default ones; "default" and "all"
    stand for those groups. `deny_warnings` makes every warning an error. The rest is as for `check`.
    """

def inline_statements(source: str | bytes, host: _Host) -> list[InlineStatement]:
    """Returns the statements of inline PTX in a C++, Python, Rust or LLVM source, in order.

    `host` is "cpp", "python", "rust" or "llvm". `check`, `lint` and `rewrite` take it too.
    """

def info(ptx: _Ptx) -> list[ModuleInfo]:
    """Returns the figures of `ptxkit info` for each module; only a cuobjdump listing has several.

    What has errors is left out of the figures.
    """

def demangle(name: str) -> str:
    """Returns the C++ or Rust name that `name` stands for, or `name` itself if it is not mangled."""

def retarget(
    ptx: AnyStr | Module[AnyStr],
    *,
    version: str | None = None,
    target: str | None = None,
    minimum: bool = False,
    force: bool = False,
) -> AnyStr:
    """Returns the PTX with a new `.version` or `.target`; the target keeps its options.

    `minimum` takes the oldest that the code allows, for whichever of the two is not given. Raises
    `Refusal` with the places that the new header does not allow, unless `force` is true.
    """

def strip(
    ptx: AnyStr | Module[AnyStr],
    *,
    debug: bool = False,
    comments: bool = False,
    unused: bool = False,
    dead_code: bool = False,
    force: bool = False,
) -> AnyStr:
    """Returns the PTX without its debug data, its comments, its dead code, or what is private and unused."""

def rename(
    ptx: AnyStr | Module[AnyStr],
    old: str,
    new: str,
    *,
    function: str | None = None,
    force: bool = False,
) -> AnyStr:
    """Returns the PTX with a symbol, a range of registers such as "%r", or one member renamed.

    `function` says whose `old` is meant. Raises `Refusal` if `new` collides with another name.
    """

def renumber(ptx: AnyStr | Module[AnyStr], *, force: bool = False) -> AnyStr:
    """Returns the PTX with registers and compiler labels numbered densely, in order of first use."""

def extract(ptx: AnyStr | Module[AnyStr], *names: str, force: bool = False) -> AnyStr:
    """Returns a module with these kernels and all that they reach. A name may be demangled."""

def merge(*inputs: AnyStr | Module[AnyStr], force: bool = False) -> AnyStr:
    """Returns one module with all that the inputs have. They are all `str` or all `bytes`.

    Private names that clash are renamed. Raises `Refusal` for differing visible definitions.
    """

def split(ptx: AnyStr | Module[AnyStr]) -> list[AnyStr]:
    """Returns the modules of a `cuobjdump -ptx` listing, each as ptxas accepts it."""

def rewrite(
    ptx: AnyStr | Module[AnyStr],
    pattern: str,
    replacement: str,
    *,
    force: bool = False,
    host: _Host | None = None,
) -> AnyStr:
    """Returns the PTX with every instruction that matches `pattern` replaced.

    For example `rewrite(ptx, "ld.global.f32 ?d, ?a;", "ld.global.nc.f32 ?d, ?a;")`. Guards, labels
    and comments stay. `find` describes patterns. With a `host`, as for `check`, it rewrites inline PTX.
    """

def find(ptx: _Ptx, pattern: str) -> list[Match]:
    """Returns the instructions that match a pattern such as "ld.global.* ?d, [?base+?_];".

    `?name` stands for an operand, `.?name` for one modifier, `.*` for any other modifiers and `...`
    for any other operands; `.shared::*` takes any qualifier or none. Spacing does not matter, nor
    does the order of modifiers unless it matters to ptxas. To edit what is found, pass the `Module`
    that the `Editor` has. Several instructions match within a block, joined by their wildcards.
    """

def diff(before: _Ptx, after: _Ptx, *, ignore_move_types: bool = False) -> list[Difference]:
    """Returns what differs between two texts, function by function; nothing if they mean the same.

    Layout, comments, debug data and a consistent renaming of registers and labels do not count.
    With `ignore_move_types`, nor does ".f32" against ".b32" on registers, moves, loads and stores.
    """

def run(args: list[str]) -> int:
    """Runs the `ptxkit` program with these arguments, the first being its name."""

def describe(
    mnemonic: str, *, target: str | None = None, version: str | None = None
) -> dict[str, Any]:
    """Returns what the spec says of a mnemonic, which may be unfinished: its forms with their
    operands, the modifiers that can come next, and its effects. With `target`, and perhaps
    `version`, it leaves out what those lack.
    """

def make(
    name: str,
    modifiers: Mapping[str, str | bool | None] | None = None,
    operands: Mapping[str, _Operand | None] | None = None,
    *,
    guard: str | Node | Register | None = None,
) -> Instruction:
    """Returns a new instruction, such as `make("neg", {"type": ".s32"}, {"d": "%r1", "a": 5})`.

    The keys are those of `named_modifiers` and `named_operands`. A flag is `True` or its word, and
    an operand is text, a node, a register or a number; `None` leaves either out. Raises `Refusal`,
    in the checker's words, if the instruction is wrong.
    """

def make_address(base: _Operand, offset: int = 0) -> str:
    """Returns `[base+offset]`."""

def make_vector(elements: Iterable[_Operand]) -> str:
    """Returns `{a, b}`. A `float` among the elements is a double; use `make_float` for others."""

def make_float(value: float, bits: Literal[32, 64] = 32) -> str:
    """Returns the exact literal of the nearest float with 32 or 64 `bits`, such as "0f3F800000"."""

def make_variable(
    space: str,
    type: str,
    name: str,
    *,
    count: int | None = None,
    length: int | None = None,
    lanes: int | None = None,
    align: int | None = None,
    linkage: str | None = None,
    initializer: _Operand | None = None,
) -> str:
    """Returns the declaration of a register, a variable or a parameter, in a `space` such as ".reg".

    `count` makes a range as in `%r<8>`, `length` an array, and `lanes` a vector.
    """

def make_function(
    name: str,
    body: Iterable[str | Node],
    *,
    kernel: bool = False,
    parameters: Iterable[str | Node] | None = None,
    results: Iterable[str | Node] | None = None,
    directives: Iterable[str | Node] | None = None,
    linkage: str | None = None,
) -> str:
    """Returns a private function, or a visible `kernel`, with these statements as its body."""

def make_module(items: Iterable[str | Node], *, version: str, target: str) -> str:
    """Returns a module with 64-bit addresses and these declarations and functions."""
