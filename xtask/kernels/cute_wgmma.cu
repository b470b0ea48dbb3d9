// One warpgroup sums the products of `tiles` pairs of tiles of 64 by 64, with no pipeline.
#include <cute/tensor.hpp>
#include <cutlass/arch/barrier.h>

using namespace cute;

using Rows = Layout<Shape<_64, _64>, Stride<_64, _1>>;
using Swizzled = decltype(tile_to_shape(GMMA::Layout_K_SW128_Atom<half_t>{}, shape(Rows{})));

extern "C" __global__ void __launch_bounds__(128)
    multiply(const half_t* a, const half_t* b, float* c, int tiles) {
    __shared__ alignas(1024) uint16_t buffers[2][cosize_v<Swizzled>];
    Tensor left = make_tensor(make_smem_ptr<half_t>(buffers[0]), Swizzled{});
    Tensor right = make_tensor(make_smem_ptr<half_t>(buffers[1]), Swizzled{});

    auto loader = make_tiled_copy(Copy_Atom<UniversalCopy<uint128_t>, half_t>{},
                                  Layout<Shape<_16, _8>, Stride<_8, _1>>{}, Layout<Shape<_1, _8>>{});
    auto copier = loader.get_slice(threadIdx.x);
    auto mma = make_tiled_mma(SM90_64x64x16_F32F16F16_SS<GMMA::Major::K, GMMA::Major::K>{});
    auto mine = mma.get_slice(threadIdx.x);
    Tensor left_descriptors = mine.make_fragment_A(mine.partition_A(left));
    Tensor right_descriptors = mine.make_fragment_B(mine.partition_B(right));
    Tensor result = mine.partition_C(make_tensor(make_gmem_ptr(c), Rows{}));
    Tensor total = mine.make_fragment_C(result);
    clear(total);

#pragma unroll 1
    for (int tile = 0; tile < tiles; ++tile) {
        Tensor next_left = make_tensor(make_gmem_ptr(a + tile * cosize_v<Rows>), Rows{});
        Tensor next_right = make_tensor(make_gmem_ptr(b + tile * cosize_v<Rows>), Rows{});
        copy(loader, copier.partition_S(next_left), copier.partition_D(left));
        copy(loader, copier.partition_S(next_right), copier.partition_D(right));
        // `wgmma` reads shared memory through the asynchronous proxy.
        cutlass::arch::fence_view_async_shared();
        __syncthreads();

        warpgroup_fence_operand(total);
        warpgroup_arrive();
        gemm(mma, left_descriptors, right_descriptors, total);
        warpgroup_commit_batch();
        warpgroup_wait<0>();
        warpgroup_fence_operand(total);
        __syncthreads();
    }
#pragma unroll
    for (int index = 0; index < size(total); ++index) result(index) = total(index);
}
