// Inline PTX with a mistake that nvcc reports only once the function is used.
__device__ int popcount(int x) {
    asm("popc.s32 %0, %0;" : "+r"(x));
    return x;
}
