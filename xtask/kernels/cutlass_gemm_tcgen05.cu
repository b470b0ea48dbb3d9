// The GEMM for Blackwell in which a pair of blocks shares each `tcgen05.mma`.
#include "cutlass_gemm.cuh"

using namespace cute;

using Kernel = Gemm<cutlass::arch::Sm100, Shape<_256, _64, _64>, Shape<_2, _1, _1>,
                    cutlass::gemm::KernelTmaWarpSpecialized2SmSm100,
                    cutlass::epilogue::TmaWarpSpecialized2Sm>::Kernel;

template __global__ void cutlass::device_kernel<Kernel>(CUTLASS_GRID_CONSTANT const Kernel::Params);
