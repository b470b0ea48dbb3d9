// Arithmetic on numbers of many words, the lowest first.

constexpr int words = 8;

struct Wide {
    unsigned word[words];
};

// The carry lives from one `asm` to the next, as in the usual libraries of big numbers.
extern "C" __global__ void add(const Wide* left, const Wide* right, Wide* out, unsigned* carries) {
    Wide a = left[threadIdx.x], b = right[threadIdx.x];
    unsigned carry;
    asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a.word[0]) : "r"(b.word[0]));
#pragma unroll
    for (int index = 1; index < words; ++index) {
        asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a.word[index]) : "r"(b.word[index]));
    }
    asm volatile("addc.u32 %0, 0, 0;" : "=r"(carry));
    out[threadIdx.x] = a;
    carries[threadIdx.x] = carry;
}

extern "C" __global__ void subtract(ulonglong3* left, const ulonglong3* right) {
    ulonglong3 a = left[threadIdx.x], b = right[threadIdx.x];
    asm("sub.cc.u64 %0, %0, %3;\n\t"
        "subc.cc.u64 %1, %1, %4;\n\t"
        "subc.u64 %2, %2, %5;"
        : "+l"(a.x), "+l"(a.y), "+l"(a.z)
        : "l"(b.x), "l"(b.y), "l"(b.z));
    left[threadIdx.x] = a;
}

// All 128 bits of the product of two numbers of 64 bits.
extern "C" __global__ void multiply(const uint2* left, const uint2* right, uint4* out) {
    uint2 a = left[threadIdx.x], b = right[threadIdx.x];
    uint4 product;
    asm("mul.lo.u32 %0, %4, %6;\n\t"
        "mul.hi.u32 %1, %4, %6;\n\t"
        "mad.lo.cc.u32 %1, %5, %6, %1;\n\t"
        "madc.hi.u32 %2, %5, %6, 0;\n\t"
        "mad.lo.cc.u32 %1, %4, %7, %1;\n\t"
        "madc.hi.cc.u32 %2, %4, %7, %2;\n\t"
        "addc.u32 %3, 0, 0;\n\t"
        "mad.lo.cc.u32 %2, %5, %7, %2;\n\t"
        "madc.hi.u32 %3, %5, %7, %3;"
        : "=r"(product.x), "=r"(product.y), "=r"(product.z), "=r"(product.w)
        : "r"(a.x), "r"(a.y), "r"(b.x), "r"(b.y));
    out[threadIdx.x] = product;
}
