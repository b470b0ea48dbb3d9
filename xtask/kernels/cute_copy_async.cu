// Transposes a tile of 32 by 32 through shared memory, with 128 threads and `cp.async`.
#include <cute/tensor.hpp>

using namespace cute;

extern "C" __global__ void __launch_bounds__(128) transpose(const float* in, float* out) {
    using Columns = Layout<Shape<_32, _32>>;
    using Rows = Layout<Shape<_32, _32>, Stride<_32, _1>>;
    __shared__ alignas(16) float buffer[cosize_v<Columns>];
    int offset = blockIdx.x * cosize_v<Columns>;
    Tensor source = make_tensor(make_gmem_ptr(in + offset), Columns{});
    Tensor tile = make_tensor(make_smem_ptr(buffer), Columns{});
    Tensor result = make_tensor(make_gmem_ptr(out + offset), Rows{});

    auto loader = make_tiled_copy(Copy_Atom<SM80_CP_ASYNC_CACHEALWAYS<uint128_t>, float>{},
                                  Layout<Shape<_8, _16>>{}, Layout<Shape<_4, _1>>{});
    auto mine = loader.get_slice(threadIdx.x);
    copy(loader, mine.partition_S(source), mine.partition_D(tile));
    cp_async_fence();
    cp_async_wait<0>();
    __syncthreads();

    Layout<Shape<_4, _32>, Stride<_32, _1>> writers;
    Tensor from = local_partition(tile, writers, threadIdx.x);
    Tensor to = local_partition(result, writers, threadIdx.x);
    for (int index = 0; index < size(to); ++index) to(index) = from(index);
}
