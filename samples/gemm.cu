// A tiled matrix product. gemm.ptx is `nvcc -ptx -arch=sm_80 -lineinfo` of it, and gemm-slow.ptx the same with a stray double.
constexpr int T = 16;
template <typename F> __device__ F clampz(F x) { return x > F(0) ? x : F(0); }

template <int TILE>
__global__ void sgemm(const float* a, const float* b, float* c, int n, float alpha) {
    __shared__ float As[TILE][TILE], Bs[TILE][TILE];
    int row = blockIdx.y * TILE + threadIdx.y, col = blockIdx.x * TILE + threadIdx.x;
    float sum = 0.f;
    for (int t = 0; t < n; t += TILE) {
        As[threadIdx.y][threadIdx.x] = row < n ? a[row * n + t + threadIdx.x] : 0.f;
        Bs[threadIdx.y][threadIdx.x] = col < n ? b[(t + threadIdx.y) * n + col] : 0.f;
        __syncthreads();
#pragma unroll 2
        for (int k = 0; k < TILE; k++)
            sum += As[threadIdx.y][k] * Bs[k][threadIdx.x];
        __syncthreads();
    }
    if (row < n && col < n) c[row * n + col] = clampz(alpha * sum + 0.1f);
}
template __global__ void sgemm<T>(const float*, const float*, float*, int, float);
