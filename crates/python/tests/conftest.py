"""The inputs that the tests share."""

from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root() -> Path:
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def saxpy(root: Path) -> str:
    return (root / "samples/saxpy.ptx").read_bytes().decode()


@pytest.fixture(scope="session")
def calls() -> str:
    """Two kernels, a prototype with its definition, variables and line information."""
    return """\
.version 8.0
.target sm_80, texmode_independent
.address_size 64
.file 1 "scale.cu"
.visible .global .align 16 .b32 table[3] = {1, 2, 3}, count;
.func (.param .b32 out) _Z6helperi(.param .b32 x);
.visible .entry first(.param .u8 flag, .param .u64 data) {
    .reg .b32 %r<9>;
    .reg .pred %p, %q;
    .loc 1 7 3
    ld.global.v2.u32 {%r4, %r8}, [table+8]; // both
    setp.lt.u32 %p|%q, %r4, 1 << 4;
    @!%p bra done;
    {
        .param .b32 argument, result;
        call (result), _Z6helperi, (argument);
    }
done:
    ret;
}
.func (.param .b32 out) _Z6helperi(.param .b32 x) {
    ret;
}
.visible .entry second() {
    .reg .f32 %f;
    mov.f32 %f, 0f3FC00000;
}
"""
