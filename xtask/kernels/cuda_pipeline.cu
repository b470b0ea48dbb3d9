// `cuda::memcpy_async` under each of its three ways to wait. Blocks have `threads` threads.
#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>

#pragma nv_diag_suppress static_var_with_dynamic_init

constexpr int threads = 128;
constexpr int stages = 3;
constexpr size_t tile_size = threads * sizeof(float4);

__device__ float sum(float4 value) { return value.x + value.y + value.z + value.w; }

// Each thread reads only what it copied, so it needs no barrier.
extern "C" __global__ void thread_pipeline(const float4* in, float* out, int tiles) {
    __shared__ float4 ring[stages][threads];
    auto pipeline = cuda::make_pipeline();
    float total = 0;
    for (int tile = 0, fetched = 0; tile < tiles; ++tile) {
        for (; fetched < tile + stages; ++fetched) {
            pipeline.producer_acquire();
            if (fetched < tiles) {
                cuda::memcpy_async(&ring[fetched % stages][threadIdx.x],
                                   &in[fetched * threads + threadIdx.x], cuda::aligned_size_t<16>(16), pipeline);
            }
            pipeline.producer_commit();
        }
        cuda::pipeline_consumer_wait_prior<stages - 1>(pipeline);
        total += sum(ring[tile % stages][threadIdx.x]);
        pipeline.consumer_release();
    }
    out[threadIdx.x] = total;
}

extern "C" __global__ void block_pipeline(const float4* in, float* out, int tiles) {
    __shared__ float4 ring[stages][threads];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
    auto block = cooperative_groups::this_thread_block();
    auto pipeline = cuda::make_pipeline(block, &state);
    float total = 0;
    for (int tile = 0, fetched = 0; tile < tiles; ++tile) {
        for (; fetched < tiles && fetched < tile + stages; ++fetched) {
            pipeline.producer_acquire();
            cuda::memcpy_async(block, ring[fetched % stages], in + fetched * threads,
                               cuda::aligned_size_t<16>(tile_size), pipeline);
            pipeline.producer_commit();
        }
        pipeline.consumer_wait();
        total += sum(ring[tile % stages][threads - 1 - threadIdx.x]);
        pipeline.consumer_release();
    }
    out[threadIdx.x] = total;
}

extern "C" __global__ void barrier_copy(const float4* in, float* out) {
    __shared__ float4 tile[threads];
    __shared__ cuda::barrier<cuda::thread_scope_block> filled;
    if (threadIdx.x == 0) init(&filled, threads);
    __syncthreads();
    cuda::memcpy_async(&tile[threadIdx.x], &in[threadIdx.x], cuda::aligned_size_t<16>(16), filled);
    filled.arrive_and_wait();
    out[threadIdx.x] = sum(tile[threads - 1 - threadIdx.x]);
}
