// Two warps fill a pair of buffers and two others drain it. Blocks have `threads` threads.

constexpr int threads = 128;
constexpr int half = threads / 2;

// The first of two barriers each, one for each buffer. Barrier 0 is that of `__syncthreads`.
constexpr int filled = 1;
constexpr int drained = 3;
constexpr int consumers = 5;

__device__ void arrive(int barrier) {
    asm volatile("bar.arrive %0, %1;" ::"r"(barrier), "n"(threads) : "memory");
}

template <int count = threads>
__device__ void wait(int barrier) {
    asm volatile("bar.sync %0, %1;" ::"r"(barrier), "n"(count) : "memory");
}

extern "C" __global__ void __launch_bounds__(threads)
    sum_of_squares(const float* in, float* out, int tiles) {
    __shared__ float buffers[2][half];
    __shared__ float second_warp;
    if (threadIdx.x < half) {
        for (int tile = 0; tile < tiles; ++tile) {
            if (tile >= 2) wait(drained + tile % 2);
            buffers[tile % 2][threadIdx.x] = in[tile * half + threadIdx.x];
            arrive(filled + tile % 2);
        }
        return;
    }

    float total = 0;
    for (int tile = 0; tile < tiles; ++tile) {
        wait(filled + tile % 2);
        float value = buffers[tile % 2][threadIdx.x - half];
        total += value * value;
        if (tile + 2 < tiles) arrive(drained + tile % 2);
    }
    for (int step = 16; step > 0; step /= 2) total += __shfl_xor_sync(~0u, total, step);
    if (threadIdx.x == half + 32) second_warp = total;
    wait<half>(consumers);
    if (threadIdx.x == half) *out = total + second_warp;
}
