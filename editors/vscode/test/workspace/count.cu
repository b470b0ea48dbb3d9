// How many bits are set in this lane's number.
__device__ int count() {
    int x;
    asm volatile("{\n\t"
                 "mov.u32 %0, %%laneid;\n\t"
                 "popc.s32 %0, %0;\n\t"
                 "}"
                 : "=r"(x));
    return x;
}

int twice(int x) {
    asm("add %0, %0" : "+r"(x));
    return x;
}
