// CUB's collectives for a block of `threads` threads.
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cuda/atomic>

constexpr int threads = 128;
constexpr int items = 2;

extern "C" __global__ void __launch_bounds__(threads) reduce(const float* in, float* out) {
    using Reduce = cub::BlockReduce<float, threads>;
    __shared__ Reduce::TempStorage storage;
    float total = Reduce(storage).Sum(in[blockIdx.x * threads + threadIdx.x]);
    if (threadIdx.x == 0) atomicAdd(out, total);
}

extern "C" __global__ void __launch_bounds__(threads) sort(unsigned* data) {
    using Sort = cub::BlockRadixSort<unsigned, threads, items>;
    __shared__ Sort::TempStorage storage;
    unsigned* mine = data + (blockIdx.x * threads + threadIdx.x) * items;
    unsigned keys[items];
    for (int item = 0; item < items; ++item) keys[item] = mine[item];
    Sort(storage).Sort(keys);
    for (int item = 0; item < items; ++item) mine[item] = keys[item];
}

struct Chain {
    int tickets;
    int turn;
    int total;
};

// Each block waits for the total of those that started before it. `chain` starts as zeros.
extern "C" __global__ void __launch_bounds__(threads) chained_scan(int* data, Chain* chain) {
    using Scan = cub::BlockScan<int, threads>;
    __shared__ Scan::TempStorage storage;
    __shared__ int ticket, before;
    if (threadIdx.x == 0) ticket = atomicAdd(&chain->tickets, 1);
    __syncthreads();

    int* mine = &data[ticket * threads + threadIdx.x];
    int running, total;
    Scan(storage).InclusiveSum(*mine, running, total);
    if (threadIdx.x == 0) {
        cuda::atomic_ref<int, cuda::thread_scope_device> turn(chain->turn);
        while (turn.load(cuda::memory_order_acquire) != ticket) {
        }
        before = chain->total;
        chain->total = before + total;
        turn.store(ticket + 1, cuda::memory_order_release);
    }
    __syncthreads();
    *mine = before + running;
}
