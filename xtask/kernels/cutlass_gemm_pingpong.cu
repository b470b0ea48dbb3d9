// The GEMM for Hopper in which two warpgroups take turns at `wgmma` and at the TMA store.
#include "cutlass_gemm.cuh"

using namespace cute;

using Kernel = Gemm<cutlass::arch::Sm90, Shape<_64, _64, _64>, Shape<_1, _1, _1>,
                    cutlass::gemm::KernelTmaWarpSpecializedPingpong,
                    cutlass::epilogue::TmaWarpSpecialized>::Kernel;

template __global__ void cutlass::device_kernel<Kernel>(CUTLASS_GRID_CONSTANT const Kernel::Params);
