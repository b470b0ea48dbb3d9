"""A kernel in the CuTe DSL. Run by `build.py`: `cutedsl_kernels.py NAME ARCH FILE`."""

import sys
from pathlib import Path

import cutlass
from cutlass import cute
from cutlass.cute.nvgpu import cpasync
from cutlass.cute.runtime import make_ptr

SIDE = 32
THREADS = 128


@cute.kernel
def scale_tile(
    load: cute.CopyAtom, source: cute.Tensor, store: cute.CopyAtom, result: cute.Tensor
) -> None:
    """Doubles a tile: a TMA load, an mbarrier, a proxy fence and a TMA store."""
    thread, _, _ = cute.arch.thread_idx()
    row, column, _ = cute.arch.block_idx()
    warp = cute.arch.make_warp_uniform(cute.arch.warp_idx())
    shared = cutlass.memory.SmemAllocator()
    tile = shared.allocate_tensor(cutlass.Float32, cute.make_layout((SIDE, SIDE)), 128)
    filled = shared.allocate_array(cutlass.Int64, 1)

    whole = cute.group_modes(tile, 0, 2)
    alone = cute.make_layout(1)
    source_tile = cute.group_modes(cute.local_tile(source, (SIDE, SIDE), (row, column)), 0, 2)
    result_tile = cute.group_modes(cute.local_tile(result, (SIDE, SIDE), (row, column)), 0, 2)
    load_to, load_from = cpasync.tma_partition(load, 0, alone, whole, source_tile)
    store_from, store_to = cpasync.tma_partition(store, 0, alone, whole, result_tile)

    if thread == 0:
        cute.arch.mbarrier_init(filled, 1)
        cute.arch.mbarrier_arrive_and_expect_tx(filled, SIDE * SIDE * 4)
    cute.arch.mbarrier_init_fence()
    cute.arch.sync_threads()
    # A TMA load elects one thread of the warp by itself.
    if warp == 0:
        cute.copy(load, load_from, load_to, tma_bar_ptr=filled)
    cute.arch.mbarrier_wait(filled, 0)

    for index in range(thread, SIDE * SIDE, THREADS):
        tile[index] = tile[index] * 2
    cute.arch.fence_view_async_shared()
    cute.arch.sync_threads()

    if thread == 0:
        cute.copy(store, store_from, store_to)
        cute.arch.cp_async_bulk_commit_group()
        cute.arch.cp_async_bulk_wait_group(0, read=True)


@cute.jit
def tma(data: cute.Pointer) -> None:
    tiles = 8
    matrix = cute.make_tensor(data, cute.make_layout((tiles * SIDE, tiles * SIDE)))
    box = cute.make_layout((SIDE, SIDE))
    load, source = cpasync.make_tiled_tma_atom(
        cpasync.CopyBulkTensorTileG2SOp(), matrix, box, box.shape
    )
    store, result = cpasync.make_tiled_tma_atom(
        cpasync.CopyBulkTensorTileS2GOp(), matrix, box, box.shape
    )
    scale_tile(load, source, store, result).launch(grid=(tiles, tiles, 1), block=(THREADS, 1, 1))


KERNELS = {"tma": tma}


def main() -> None:
    name, arch, output = sys.argv[1:]
    data = make_ptr(cutlass.Float32, 0, cutlass.AddressSpace.gmem, assumed_align=16)
    compiled = cute.compile(KERNELS[name], data, options=f"--gpu-arch {arch} --keep-ptx")
    Path(output).write_text(compiled.__ptx__, encoding="utf-8")


if __name__ == "__main__":
    main()
