// The cooperative GEMM for Hopper: multicast TMA loads, two warpgroups of `wgmma`, a TMA store.
#include "cutlass_gemm.cuh"

using namespace cute;

using Kernel = Gemm<cutlass::arch::Sm90, Shape<_128, _64, _64>, Shape<_2, _1, _1>,
                    cutlass::gemm::KernelTmaWarpSpecializedCooperative,
                    cutlass::epilogue::TmaWarpSpecializedCooperative>::Kernel;

template __global__ void cutlass::device_kernel<Kernel>(CUTLASS_GRID_CONSTANT const Kernel::Params);
