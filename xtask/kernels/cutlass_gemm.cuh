// A GEMM in halves from CUTLASS's builders, which choose the atoms and layouts.
#pragma once

#include <cute/tensor.hpp>
#include <cutlass/device_kernel.h>
#include <cutlass/epilogue/collective/collective_builder.hpp>
#include <cutlass/gemm/collective/collective_builder.hpp>
#include <cutlass/gemm/kernel/gemm_universal.hpp>

template <class Arch, class Tile, class Cluster, class MainloopSchedule, class EpilogueSchedule>
struct Gemm {
    using Half = cutlass::half_t;
    using Rows = cutlass::layout::RowMajor;
    using Columns = cutlass::layout::ColumnMajor;
    using TensorCores = cutlass::arch::OpClassTensorOp;
    static constexpr int alignment = 8;

    using Epilogue = typename cutlass::epilogue::collective::CollectiveBuilder<
        Arch, TensorCores, Tile, Cluster, cutlass::epilogue::collective::EpilogueTileAuto, float,
        float, Half, Rows, alignment, Half, Rows, alignment, EpilogueSchedule>::CollectiveOp;
    using Mainloop = typename cutlass::gemm::collective::CollectiveBuilder<
        Arch, TensorCores, Half, Rows, alignment, Half, Columns, alignment, float, Tile, Cluster,
        cutlass::gemm::collective::StageCount<4>, MainloopSchedule>::CollectiveOp;
    using Kernel =
        cutlass::gemm::kernel::GemmUniversal<cute::Shape<int, int, int, int>, Mainloop, Epilogue>;
};
