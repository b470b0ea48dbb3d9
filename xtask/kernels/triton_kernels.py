"""Triton kernels, compiled ahead of time. Run by `build.py`: `triton_kernels.py NAME ARCH FILE`."""

# Triton takes the types of arguments from the signatures at the end.
# ruff: noqa: ANN001, ANN201

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def matmul(a, b, c, m, n, k, BLOCK: tl.constexpr, DEPTH: tl.constexpr):
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    columns = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    total = tl.zeros((BLOCK, BLOCK), tl.float32)
    for start in range(0, k, DEPTH):
        inner = start + tl.arange(0, DEPTH)
        left = tl.load(
            a + rows[:, None] * k + inner[None, :],
            mask=(rows[:, None] < m) & (inner[None, :] < k),
            other=0.0,
        )
        right = tl.load(
            b + inner[:, None] * n + columns[None, :],
            mask=(inner[:, None] < k) & (columns[None, :] < n),
            other=0.0,
        )
        total = tl.dot(left, right, total)
    inside = (rows[:, None] < m) & (columns[None, :] < n)
    tl.store(c + rows[:, None] * n + columns[None, :], total.to(tl.float16), mask=inside)


@triton.jit
def matmul_tma(a, b, c, k, BLOCK: tl.constexpr, DEPTH: tl.constexpr, SPECIALIZE: tl.constexpr):
    """`a` times `b` transposed, through descriptors that the host made."""
    row = tl.program_id(0) * BLOCK
    column = tl.program_id(1) * BLOCK
    total = tl.zeros((BLOCK, BLOCK), tl.float32)
    for step in tl.range(tl.cdiv(k, DEPTH), warp_specialize=SPECIALIZE):
        total = tl.dot(a.load([row, step * DEPTH]), b.load([column, step * DEPTH]).T, total)
    c.store([row, column], total.to(tl.float16))


@triton.jit
def matmul_persistent(
    a, b, c, m, n, k, BLOCK: tl.constexpr, DEPTH: tl.constexpr, SPECIALIZE: tl.constexpr
):
    """`a` times `b` transposed. Each block makes its own descriptors and takes many tiles."""
    left = tl.make_tensor_descriptor(a, [m, k], [k, 1], [BLOCK, DEPTH])
    right = tl.make_tensor_descriptor(b, [n, k], [k, 1], [BLOCK, DEPTH])
    result = tl.make_tensor_descriptor(c, [m, n], [n, 1], [BLOCK, BLOCK])
    across = tl.cdiv(n, BLOCK)
    tiles = tl.cdiv(m, BLOCK) * across
    for tile in tl.range(
        tl.program_id(0),
        tiles,
        tl.num_programs(0),
        flatten=not SPECIALIZE,
        warp_specialize=SPECIALIZE,
    ):
        row = tile // across * BLOCK
        column = tile % across * BLOCK
        total = tl.zeros((BLOCK, BLOCK), tl.float32)
        for step in range(tl.cdiv(k, DEPTH)):
            start = step * DEPTH
            total = tl.dot(left.load([row, start]), right.load([column, start]).T, total)
        result.store([row, column], total.to(tl.float16))


@triton.jit
def attention(q, k, v, out, scale, length, BLOCK: tl.constexpr, HEAD: tl.constexpr):
    """Causal attention with a running softmax. `length` is a multiple of `BLOCK`."""
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    head = tl.program_id(1) * length * HEAD + tl.arange(0, HEAD)[None, :]
    queries = tl.load(q + head + rows[:, None] * HEAD)
    peak = tl.full((BLOCK,), float("-inf"), tl.float32)
    weight = tl.zeros((BLOCK,), tl.float32)
    total = tl.zeros((BLOCK, HEAD), tl.float32)
    for start in range(0, (tl.program_id(0) + 1) * BLOCK, BLOCK):
        columns = start + tl.arange(0, BLOCK)
        offsets = head + columns[:, None] * HEAD
        scores = tl.dot(queries, tl.load(k + offsets).T) * scale
        scores = tl.where(rows[:, None] >= columns[None, :], scores, float("-inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        shares = tl.exp(scores - new_peak[:, None])
        decay = tl.exp(peak - new_peak)
        weight = weight * decay + tl.sum(shares, 1)
        total = tl.dot(shares.to(tl.float16), tl.load(v + offsets), total * decay[:, None])
        peak = new_peak
    tl.store(out + head + rows[:, None] * HEAD, (total / weight[:, None]).to(tl.float16))


@triton.jit
def layer_norm(x, y, sums, lock, count, width, BLOCK: tl.constexpr):
    """Normalises a row, and adds it to the sums of the columns under a lock."""
    columns = tl.arange(0, BLOCK)
    inside = columns < width
    offsets = tl.program_id(0) * width + columns
    row = tl.load(x + offsets, mask=inside, other=0.0)
    centred = tl.where(inside, row - tl.sum(row) / width, 0.0)
    normal = centred * tl.rsqrt(tl.sum(centred * centred) / width + 1e-5)
    tl.store(y + offsets, normal, mask=inside)
    while tl.atomic_cas(lock, 0, 1) == 1:
        pass
    tl.store(sums + columns, tl.load(sums + columns, mask=inside) + normal, mask=inside)
    # One thread frees the lock, so the stores of all the others must come first.
    tl.debug_barrier()
    tl.atomic_xchg(lock, 0)
    tl.atomic_add(count, 1)


@triton.jit
def scan(x, y, width, BLOCK: tl.constexpr):
    """The running sums of a row."""
    carry = 0.0
    for start in range(0, width, BLOCK):
        columns = start + tl.arange(0, BLOCK)
        offsets = tl.program_id(0) * width + columns
        values = tl.load(x + offsets, mask=columns < width, other=0.0)
        tl.store(y + offsets, carry + tl.cumsum(values, 0), mask=columns < width)
        carry += tl.sum(values)


@dataclass
class Kernel:
    function: Any
    types: list[str]
    constants: dict[str, int] = field(default_factory=dict)


TILE = {"BLOCK": 128, "DEPTH": 64}
POINTERS = ["*fp16"] * 3 + ["i32"] * 3
DESCRIPTORS = ["tensordesc<fp16[128, 64]>"] * 2 + ["tensordesc<fp16[128, 128]>", "i32"]
KERNELS = {
    "matmul": Kernel(matmul, POINTERS, {"BLOCK": 64, "DEPTH": 32}),
    "matmul_tma": Kernel(matmul_tma, DESCRIPTORS, TILE | {"SPECIALIZE": False}),
    "matmul_specialized": Kernel(matmul_tma, DESCRIPTORS, TILE | {"SPECIALIZE": True}),
    "matmul_persistent": Kernel(matmul_persistent, POINTERS, TILE | {"SPECIALIZE": False}),
    "matmul_persistent_specialized": Kernel(
        matmul_persistent, POINTERS, TILE | {"SPECIALIZE": True}
    ),
    "attention": Kernel(attention, ["*fp16"] * 4 + ["fp32", "i32"], {"BLOCK": 64, "HEAD": 64}),
    "layer_norm": Kernel(layer_norm, ["*fp32"] * 3 + ["*i32"] * 2 + ["i32"], {"BLOCK": 1024}),
    "scan": Kernel(scan, ["*fp32", "*fp32", "i32"], {"BLOCK": 1024}),
}


def skip_assembly(
    _backend: object = None, stages: dict[str, Any] | None = None, *_rest: object
) -> tuple[str, str]:
    """Triton also calls this without arguments, for a key and a hash for its cache."""
    if stages is not None:
        stages["cubin"] = lambda _ptx, _metadata: b""
    return "no-cubin", "no-cubin"


def main() -> None:
    name, arch, output = sys.argv[1:]
    kernel = KERNELS[name]
    types = kernel.types + ["constexpr"] * len(kernel.constants)
    signature = dict(zip(kernel.function.arg_names, types, strict=True))
    # Triton pipelines a load with `cp.async` only when it knows the alignment.
    aligned = {
        (index,): [["tt.divisibility", 16]]
        for index, kind in enumerate(types)
        if kind.startswith("*") or kind == "i32"
    }
    triton.knobs.runtime.add_stages_inspection_hook = skip_assembly
    compiled = triton.compile(
        ASTSource(kernel.function, signature, kernel.constants, aligned),
        target=GPUTarget("cuda", int(arch.removeprefix("sm_").removesuffix("a")), 32),
        options={"num_warps": 4, "num_stages": 3},
    )
    Path(output).write_text(compiled.asm["ptx"], encoding="utf-8")


if __name__ == "__main__":
    main()
