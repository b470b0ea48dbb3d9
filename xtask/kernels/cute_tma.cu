// Scales a matrix, a tile for each block: a TMA load, an mbarrier, a proxy fence and a TMA store.
#include <cute/tensor.hpp>
#include <cutlass/arch/barrier.h>

using namespace cute;

using Box = Layout<Shape<_32, _32>>;
using Matrix = decltype(make_tensor(make_gmem_ptr<float>(nullptr), make_shape(0, 0)));
using Load = decltype(make_tma_copy(SM90_TMA_LOAD{}, Matrix{}, Box{}));
using Store = decltype(make_tma_copy(SM90_TMA_STORE{}, Matrix{}, Box{}));

extern "C" __global__ void __launch_bounds__(128)
    scale(__grid_constant__ const Load load, __grid_constant__ const Store store, int rows,
          int columns, float factor) {
    __shared__ alignas(128) float buffer[cosize_v<Box>];
    __shared__ uint64_t filled;
    Tensor tile = make_tensor(make_smem_ptr(buffer), Box{});
    auto extent = make_shape(rows, columns);
    auto place = make_coord(blockIdx.x, blockIdx.y);

    if (threadIdx.x == 0) {
        initialize_barrier(filled, 1);
        cutlass::arch::fence_view_async_shared();
        set_barrier_transaction_bytes(filled, sizeof(buffer));
        Tensor source = local_tile(load.get_tma_tensor(extent), shape(Box{}), place);
        auto whole = load.get_slice(0);
        copy(load.with(filled), whole.partition_S(source), whole.partition_D(tile));
    }
    __syncthreads();
    wait_barrier(filled, 0);

    for (int index = threadIdx.x; index < size(tile); index += blockDim.x) tile(index) *= factor;
    tma_store_fence();
    __syncthreads();

    if (threadIdx.x == 0) {
        Tensor result = local_tile(store.get_tma_tensor(extent), shape(Box{}), place);
        auto whole = store.get_slice(0);
        copy(store, whole.partition_S(tile), whole.partition_D(result));
        tma_store_arrive();
        tma_store_wait<0>();
    }
}
