// Distributed shared memory in clusters of two blocks of `threads` threads.
#include <cooperative_groups.h>
#include <cuda/ptx>

namespace ptx = cuda::ptx;

constexpr int threads = 128;

// Each block holds half of the bins.
extern "C" __global__ void __cluster_dims__(2)
    histogram(const unsigned char* in, int count, int* sums) {
    __shared__ int bins[threads];
    auto cluster = cooperative_groups::this_cluster();
    bins[threadIdx.x] = 0;
    cluster.sync();
    int first = blockIdx.x * threads + threadIdx.x;
    for (int index = first; index < count; index += gridDim.x * threads) {
        int bin = in[index];
        atomicAdd(cluster.map_shared_rank(bins, bin / threads) + bin % threads, 1);
    }
    cluster.sync();
    atomicAdd(&sums[cluster.block_rank() * threads + threadIdx.x], bins[threadIdx.x]);
}

// The two blocks swap their values with `st.async`.
extern "C" __global__ void __cluster_dims__(2) exchange(int* data) {
    __shared__ int inbox[threads];
    __shared__ uint64_t filled;
    auto cluster = cooperative_groups::this_cluster();
    if (threadIdx.x == 0) {
        ptx::mbarrier_init(&filled, 1);
        ptx::mbarrier_arrive_expect_tx(ptx::sem_release, ptx::scope_cluster, ptx::space_shared,
                                       &filled, uint32_t(sizeof(inbox)));
        ptx::fence_mbarrier_init(ptx::sem_release, ptx::scope_cluster);
    }
    cluster.sync();

    int* mine = &data[blockIdx.x * threads + threadIdx.x];
    int other = cluster.block_rank() ^ 1;
    ptx::st_async(cluster.map_shared_rank(&inbox[threadIdx.x], other), *mine,
                  cluster.map_shared_rank(&filled, other));
    while (!ptx::mbarrier_try_wait_parity(ptx::sem_acquire, ptx::scope_cluster, &filled, 0)) {
    }
    *mine = inbox[threadIdx.x];
    cluster.sync();
}
