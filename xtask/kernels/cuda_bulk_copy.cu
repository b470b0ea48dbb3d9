// `cp.async.bulk` in both directions. `data` and `sums` are aligned to 16 bytes.
#include <cuda/barrier>
#include <cuda/ptx>

#pragma nv_diag_suppress static_var_with_dynamic_init

namespace ptx = cuda::ptx;

constexpr int length = 1024;

extern "C" __global__ void double_in_place(int* data) {
    __shared__ alignas(16) int tile[length];
    __shared__ cuda::barrier<cuda::thread_scope_block> filled;
    int* mine = data + blockIdx.x * length;
    if (threadIdx.x == 0) {
        init(&filled, blockDim.x);
        ptx::fence_proxy_async(ptx::space_shared);
    }
    __syncthreads();

    if (threadIdx.x == 0) {
        cuda::memcpy_async(tile, mine, cuda::aligned_size_t<16>(sizeof(tile)), filled);
    }
    filled.arrive_and_wait();
    for (int index = threadIdx.x; index < length; index += blockDim.x) tile[index] *= 2;
    ptx::fence_proxy_async(ptx::space_shared);
    __syncthreads();

    if (threadIdx.x == 0) {
        ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, mine, tile, sizeof(tile));
        ptx::cp_async_bulk_commit_group();
        ptx::cp_async_bulk_wait_group_read(ptx::n32_t<0>());
    }
}

extern "C" __global__ void histogram(const unsigned char* in, int count, unsigned* sums) {
    __shared__ alignas(16) unsigned bins[256];
    for (int bin = threadIdx.x; bin < 256; bin += blockDim.x) bins[bin] = 0;
    __syncthreads();
    int first = blockIdx.x * blockDim.x + threadIdx.x;
    for (int index = first; index < count; index += gridDim.x * blockDim.x) {
        atomicAdd(&bins[in[index]], 1);
    }
    ptx::fence_proxy_async(ptx::space_shared);
    __syncthreads();

    if (threadIdx.x == 0) {
        ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, sums, bins,
                                  sizeof(bins));
        ptx::cp_async_bulk_commit_group();
        ptx::cp_async_bulk_wait_group_read(ptx::n32_t<0>());
    }
}
