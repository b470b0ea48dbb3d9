// CUTLASS's GEMM for Ampere: three stages of `cp.async`, `ldmatrix` and `mma.sync`.
#include <cutlass/gemm/device/gemm.h>

using namespace cutlass;

using Gemm = gemm::device::Gemm<
    half_t, layout::RowMajor, half_t, layout::ColumnMajor, half_t, layout::RowMajor, float,
    arch::OpClassTensorOp, arch::Sm80, gemm::GemmShape<64, 64, 32>, gemm::GemmShape<32, 32, 32>,
    gemm::GemmShape<16, 8, 16>, epilogue::thread::LinearCombination<half_t, 8, float, float>,
    gemm::threadblock::GemmIdentityThreadblockSwizzle<>, /*Stages=*/3, /*AlignmentA=*/8,
    /*AlignmentB=*/8, /*SplitKSerial=*/true>;

template __global__ void cutlass::Kernel<Gemm::GemmKernel>(Gemm::GemmKernel::Params);
