// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_syntax::{SyntaxKind, SyntaxNode};

use super::modifiers::*;
use crate::ast::{Address, AstNode, Expr, Instruction};
use crate::isa::wrapper::{OperandNode, instruction_enums, wrapper};
use crate::isa::{Builder, Operand};

instruction_enums! {
    Abs, Activemask, Add, Addc, Alloca, And, Applypriority, ApplypriorityAsyncBulk,
    ApplypriorityAsyncBulkTensor, Atom, Bar, BarWarp, Barrier, BarrierCluster, Bfe, Bfi, Bfind,
    Bmsk, Bra, Brev, Brkpt, BrxIdx, Call, Clmad, ClusterlaunchcontrolQueryCancel,
    ClusterlaunchcontrolTryCancel, Clz, Cnot, Copysign, Cos, CpAsync, CpAsyncBulk,
    CpAsyncBulkCommitGroup, CpAsyncBulkPrefetch, CpAsyncBulkPrefetchTensor, CpAsyncBulkTensor,
    CpAsyncBulkWaitGroup, CpAsyncCommitGroup, CpAsyncMbarrierArrive, CpAsyncWaitAll,
    CpAsyncWaitGroup, CpReduceAsyncBulk, CpReduceAsyncBulkTensor, Createpolicy, Cvt, CvtPack, Cvta,
    Discard, Div, Dp2a, Dp4a, Elect, Ex2, Exit, FabricSubmit, FabricSubmitCommitGroup,
    FabricTryAtomAsync, FabricTryGetAsync, FabricTryGetAsyncTensor, FabricTryPullredAsync,
    FabricTryPutAsync, FabricTryPutAsyncTensor, FabricTryRedAsync, FabricTryRedAsyncTensor,
    FabricWait, Fence, Fma, Fns, Getctarank, Griddepcontrol, Isspacep, Istypep, Ld, Ldmatrix, Ldu,
    Lg2, Lop3, Mad, Mad24, Madc, Mapa, Match, Max, MbarrierArrive, MbarrierArriveDrop,
    MbarrierCheckLayout, MbarrierCompleteTx, MbarrierExpectTx, MbarrierInit, MbarrierInval,
    MbarrierPendingCount, MbarrierTestWait, MbarrierTryWait, Membar, Min, Mma, Mov, Movmatrix, Mul,
    Mul24, MultimemCpAsyncBulk, MultimemCpReduceAsyncBulk, MultimemLdReduce, MultimemRed,
    MultimemRedAsync, MultimemSt, MultimemStAsync, Nanosleep, Neg, Not, Or, Pmevent, Popc, Prefetch,
    Prefetchu, Prmt, Rcp, Red, RedAsync, Redux, Rem, Ret, Rsqrt, Sad, Selp, Set, Setmaxnreg, Setp,
    Shf, Shfl, Shl, Shr, Sin, Slct, Spcompress, Spdecompress, Sqrt, St, StAsync, StBulk,
    Stackrestore, Stacksave, Stmatrix, Sub, Subc, SuldB, Suq, SuredB, SuredP, SustB, SustP, Szext,
    Tanh, Tcgen05Alloc, Tcgen05Commit, Tcgen05Cp, Tcgen05Dealloc, Tcgen05FenceAfterThreadSync,
    Tcgen05FenceBeforeThreadSync, Tcgen05Ld, Tcgen05LdRed, Tcgen05LdRedSpcompress,
    Tcgen05LdSpcompress, Tcgen05Mma, Tcgen05MmaWs, Tcgen05RelinquishAllocPermit, Tcgen05Shift,
    Tcgen05St, Tcgen05WaitLd, Tcgen05WaitSt, TensormapCpFenceproxy, TensormapQueryAllocClassLarge,
    TensormapReplace, Testp, Tex, TexBase, TexGrad, TexLevel, Tld4, TraceMark, Trap, Txq, TxqLevel,
    Vabsdiff, Vabsdiff2, Vabsdiff4, Vadd, Vadd2, Vadd4, Vavrg2, Vavrg4, Vmad, Vmax, Vmax2, Vmax4,
    Vmin, Vmin2, Vmin4, Vote, Vset, Vset2, Vset4, Vshl, Vshr, Vsub, Vsub2, Vsub4, WgmmaCommitGroup,
    WgmmaFence, WgmmaMmaAsync, WgmmaWaitGroup, WmmaLoadA, WmmaLoadB, WmmaLoadC, WmmaMma, WmmaStoreD,
    Xor,
}

wrapper! {
    /// `abs`: Gives the absolute value.
    ///
    /// ```text
    /// abs.type d, a;
    /// abs{.ftz}.f32 d, a;
    /// abs{.ftz}.type d, a;
    /// .type = { .s16, .s32, .s64, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    Abs [ty ".type" ScalarType,] [ftz ".ftz",] [d Expr, a Expr,]
}

wrapper! {
    /// `activemask`: Gives the mask of the threads of the warp that are running.
    ///
    /// ```text
    /// activemask.b32 d;
    /// ```
    Activemask [ty ".type" ScalarType,] [] [d Expr,]
}

wrapper! {
    /// `add`: Adds two numbers.
    ///
    /// ```text
    /// add.type d, a, b;
    /// add{.sat}.type d, a, b;
    /// add.cc.type d, a, b;
    /// add{.rounding}{.ftz}{.sat}.f32 d, a, b;
    /// add{.rounding}{.ftz}.f32x2 d, a, b;
    /// add{.rounding}.f64 d, a, b;
    /// add{.rn}{.ftz}{.sat}.type d, a, b;
    /// add{.rn}.type d, a, b;
    /// add{.rounding}{.sat}.f32.atype d, a, b;
    /// add{.rounding}.f32x2.atype.f32x2 d, a, b;
    /// add{.rz}.ftz.f16x2.f32x2.f32x2 d, a, b;
    /// add{.rz}.bf16x2.f32x2.f32x2 d, a, b;
    /// add{.rn}{.satfinite}.type.atype d, a, b;
    /// .type = { .u16, .u64, .s16, .s64, .u32, .s32, .u16x2, .s16x2, .u8x4, .s8x4, .f16, .f16x2,
    ///     .bf16, .bf16x2, .e4m3x4, .e5m2x4 }
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// .atype = { .f16, .bf16, .f16x2, .bf16x2, .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4,
    ///     .e2m1p4x4, .ue8m0x4 }
    /// ```
    Add [ty ".type" ScalarType, rounding ".rounding" Rounding, atype ".atype" ScalarType,
        btype ".btype" ScalarType,] [sat ".sat", cc ".cc", ftz ".ftz", satfinite ".satfinite",]
        [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `addc`: Adds two integers and the carry flag.
    ///
    /// ```text
    /// addc{.cc}.type d, a, b;
    /// .type = { .u32, .s32, .u64, .s64 }
    /// ```
    Addc [ty ".type" ScalarType,] [cc ".cc",] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `alloca`: Takes memory from the stack, and gives its local address.
    ///
    /// ```text
    /// alloca.type pointer, size{, alignment};
    /// .type = { .u32, .u64 }
    /// ```
    Alloca [ty ".type" ScalarType,] [] [pointer Expr, size Expr, alignment Expr,]
}

wrapper! {
    /// `and`: Gives the bits that are set in both operands.
    ///
    /// ```text
    /// and.type d, a, b;
    /// and.pred d, {!}a, {!}b;
    /// .type = { .b16, .b32, .b64 }
    /// ```
    And [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `applypriority`: Sets the eviction priority of a range in the cache.
    ///
    /// ```text
    /// applypriority{.global}.L2::evict_normal [a], size;
    /// ```
    Applypriority [state_space ".state_space" StateSpace,
        eviction_priority ".eviction_priority" EvictionPriority,] [] [a Address, size Expr,]
}

wrapper! {
    /// `applypriority.async.bulk`: Starts giving a block of global memory the normal eviction
    /// priority in the L2 cache.
    ///
    /// ```text
    /// applypriority.async.bulk{.global}.bulk_group.L2::evict_normal [a], size;
    /// ```
    ApplypriorityAsyncBulk [state_space ".state_space" StateSpace,
        completion ".completion" Completion,
        eviction_priority ".eviction_priority" EvictionPriority,] [] [a Address, size Expr,]
}

wrapper! {
    /// `applypriority.async.bulk.tensor`: Starts giving a tile of a tensor the normal eviction
    /// priority in the L2 cache.
    ///
    /// ```text
    /// applypriority.async.bulk.tensor.dimensions{.global}.bulk_group{.load_mode}
    ///     .L2::evict_normal{.override::global_address}{.attribute_override} [tensor_map{,
    ///     global_address}{, global_dimensions}{, lower_strides}{, upper_strides}, coordinates]{,
    ///     im2col_info};
    /// .dimensions = { .1d, .2d, .3d, .4d, .5d }
    /// .load_mode = { .tile, .tile::gather4, .tile::scatter4, .im2col, .im2col::w, .im2col::w::128,
    ///     .im2col_no_offs, .im2col_no_offs::w }
    /// .attribute_override = { .override::global_dim, .override::global_dim_stride }
    /// ```
    ApplypriorityAsyncBulkTensor [dimensions ".dimensions" Dimensions,
        state_space ".state_space" StateSpace, completion ".completion" Completion,
        load_mode ".load_mode" LoadMode, eviction_priority ".eviction_priority" EvictionPriority,
        attribute_override ".attribute_override" AttributeOverride,]
        [override_global_address ".override::global_address",] [tensor_map Expr,
        global_address Expr, global_dimensions Expr, lower_strides Expr, upper_strides Expr,
        coordinates Expr, im2col_info Expr,]
}

wrapper! {
    /// `atom`: Changes a value in memory atomically, and gives its old value.
    ///
    /// ```text
    /// atom{.semantics}{.scope}{.state_space}.operation{.L2::cache_hint}.type d, [a], b{,
    ///     cache_policy};
    /// atom{.semantics}{.scope}{.state_space}.operation{.L2::cache_hint}.u32 d, [a], b{,
    ///     cache_policy};
    /// atom{.semantics}{.scope}{.state_space}.add{.L2::cache_hint}.type d, [a], b{, cache_policy};
    /// atom{.semantics}{.scope}{.state_space}.add.noftz{.L2::cache_hint}.type d, [a], b{,
    ///     cache_policy};
    /// atom{.semantics}{.scope}{.state_space}.exch{.L2::cache_hint}.type d, [a], b{, cache_policy};
    /// atom{.semantics}{.scope}{.state_space}.cas.type d, [a], b, c;
    /// atom{.semantics}{.scope}{.global}.add{.noftz}{.L2::cache_hint}.vector.f32 d, [a], b{,
    ///     cache_policy};
    /// atom{.semantics}{.scope}{.global}.operation.noftz{.L2::cache_hint}.vector.type d, [a], b{,
    ///     cache_policy};
    /// .semantics = { .relaxed, .acquire, .release, .acq_rel }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .state_space = { .global, .shared, .shared::cta, .shared::cluster }
    /// .operation = { .and, .or, .xor, .inc, .dec, .min, .max, .add }
    /// .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f32, .f64, .f16, .f16x2, .bf16, .bf16x2,
    ///     .b128, .b16 }
    /// .vector = { .v2, .v4, .v8 }
    /// ```
    Atom [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, operation ".operation" Operation,
        ty ".type" ScalarType, vector ".vector" VectorSize,] [l2_cache_hint ".L2::cache_hint",
        noftz ".noftz",] [d Expr, a Address, b Expr, cache_policy Expr, c Expr,]
}

wrapper! {
    /// `bar`: Waits at, or passes, a barrier that whole warps of the CTA reach together.
    ///
    /// ```text
    /// bar{.cta}.sync a{, b};
    /// bar{.cta}.arrive a, b;
    /// bar{.cta}.red.popc.u32 d, a{, b}, {!}c;
    /// bar{.cta}.red.operation.pred d, a{, b}, {!}c;
    /// .operation = { .and, .or }
    /// ```
    Bar [action ".action" BarrierAction, operation ".operation" Operation, ty ".type" ScalarType,]
        [cta ".cta", sync ".sync",] [a Expr, b Expr, d Expr, c Expr,]
}

wrapper! {
    /// `bar.warp`: Waits for the named threads of the warp.
    ///
    /// ```text
    /// bar.warp.sync{.no_membermask_overlap} membermask;
    /// ```
    BarWarp [] [no_membermask_overlap ".no_membermask_overlap",] [membermask Expr,]
}

wrapper! {
    /// `barrier`: Waits at, or passes, a barrier of the CTA.
    ///
    /// ```text
    /// barrier{.cta}.sync{.aligned} a{, b};
    /// barrier{.cta}.arrive{.aligned} a, b;
    /// barrier{.cta}.red.popc{.aligned}.u32 d, a{, b}, {!}c;
    /// barrier{.cta}.red.operation{.aligned}.pred d, a{, b}, {!}c;
    /// .operation = { .and, .or }
    /// ```
    Barrier [action ".action" BarrierAction, operation ".operation" Operation,
        ty ".type" ScalarType,] [cta ".cta", sync ".sync", aligned ".aligned",] [a Expr, b Expr,
        d Expr, c Expr,]
}

wrapper! {
    /// `barrier.cluster`: Arrives at, or waits at, the barrier of the cluster.
    ///
    /// ```text
    /// barrier.cluster.arrive{.semantics}{.aligned};
    /// barrier.cluster.wait{.acquire}{.aligned};
    /// .semantics = { .release, .relaxed }
    /// ```
    BarrierCluster [action ".action" BarrierAction, semantics ".semantics" Semantics,]
        [aligned ".aligned",] []
}

wrapper! {
    /// `bfe`: Extracts the `c` bits that start at bit `b`.
    ///
    /// ```text
    /// bfe.type d, a, b, c;
    /// .type = { .u32, .s32, .u64, .s64 }
    /// ```
    Bfe [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `bfi`: Puts `d` bits of `a` into `b`, starting at bit `c`.
    ///
    /// ```text
    /// bfi.type f, a, b, c, d;
    /// .type = { .b32, .b64 }
    /// ```
    Bfi [ty ".type" ScalarType,] [] [f Expr, a Expr, b Expr, c Expr, d Expr,]
}

wrapper! {
    /// `bfind`: Finds the highest bit that differs from the sign.
    ///
    /// ```text
    /// bfind{.shiftamt}.type d, a;
    /// .type = { .u32, .s32, .u64, .s64 }
    /// ```
    Bfind [ty ".type" ScalarType,] [shiftamt ".shiftamt",] [d Expr, a Expr,]
}

wrapper! {
    /// `bmsk`: Makes a mask of `b` bits that starts at bit `a`.
    ///
    /// ```text
    /// bmsk.mode.b32 d, a, b;
    /// .mode = { .clamp, .wrap }
    /// ```
    Bmsk [mode ".mode" Clamping, ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `bra`: Jumps to a label.
    ///
    /// ```text
    /// bra{.uni} target;
    /// ```
    Bra [] [uni ".uni",] [target Expr,]
}

wrapper! {
    /// `brev`: Reverses the order of the bits.
    ///
    /// ```text
    /// brev.type d, a;
    /// .type = { .b32, .b64 }
    /// ```
    Brev [ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `brkpt`: Stops at a breakpoint.
    ///
    /// ```text
    /// brkpt;
    /// ```
    Brkpt [] [] []
}

wrapper! {
    /// `brx.idx`: Jumps to the label at an index in a list.
    ///
    /// ```text
    /// brx.idx{.uni} index, targets;
    /// ```
    BrxIdx [] [uni ".uni",] [index Expr, targets Expr,]
}

wrapper! {
    /// `call`: Calls a function, by name or through a pointer.
    ///
    /// ```text
    /// call{.uni} {results, }callee{, arguments};
    /// call{.uni} {results, }callee{, arguments}, targets;
    /// ```
    Call [] [uni ".uni",] [results Expr, callee Expr, arguments Expr, targets Expr,]
}

wrapper! {
    /// `clmad`: Multiplies `a` by `b` without carries, and adds `c` likewise.
    ///
    /// ```text
    /// clmad.part.u64 d, a, b, c;
    /// .part = { .lo, .hi }
    /// ```
    Clmad [part ".part" ProductPart, ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `clusterlaunchcontrol.query_cancel`: Reads the answer to a request to cancel a cluster.
    ///
    /// ```text
    /// clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 d, response;
    /// clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 d, response;
    /// clusterlaunchcontrol.query_cancel.query.b32.b128 d, response;
    /// .query = { .get_first_ctaid::x, .get_first_ctaid::y, .get_first_ctaid::z }
    /// ```
    ClusterlaunchcontrolQueryCancel [query ".query" CancelQuery, dtype ".dtype" ScalarType,
        atype ".atype" ScalarType, vector ".vector" VectorSize,] [] [d Expr, response Expr,]
}

wrapper! {
    /// `clusterlaunchcontrol.try_cancel`: Asks to cancel a cluster that has not started yet.
    ///
    /// ```text
    /// clusterlaunchcontrol.try_cancel.async{.shared::cta}.mbarrier::complete_tx::bytes
    ///     {.multicast::cluster::all}.b128 [addr], [mbar];
    /// ```
    ClusterlaunchcontrolTryCancel [state_space ".state_space" StateSpace,
        completion ".completion" Completion, ty ".type" ScalarType,]
        [multicast_cluster_all ".multicast::cluster::all",] [addr Address, mbar Address,]
}

wrapper! {
    /// `clz`: Counts the leading zero bits.
    ///
    /// ```text
    /// clz.type d, a;
    /// .type = { .b32, .b64 }
    /// ```
    Clz [ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `cnot`: Gives 1 for zero, and 0 for anything else.
    ///
    /// ```text
    /// cnot.type d, a;
    /// .type = { .b16, .b32, .b64 }
    /// ```
    Cnot [ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `copysign`: Gives `b` with the sign of `a`.
    ///
    /// ```text
    /// copysign.type d, a, b;
    /// .type = { .f32, .f64 }
    /// ```
    Copysign [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `cos`: Gives the cosine.
    ///
    /// ```text
    /// cos.approx{.2pi}{.ftz}.f32 d, a;
    /// cos.f32 d, a;
    /// ```
    Cos [ty ".type" ScalarType,] [approx ".approx", is_2pi ".2pi", ftz ".ftz",] [d Expr, a Expr,]
}

wrapper! {
    /// `cp.async`: Starts a copy of up to 16 bytes from global to shared memory.
    ///
    /// ```text
    /// cp.async.cache_operator.dst_space.global{.L2::cache_hint}{.prefetch_size} [dst], [src],
    ///     cp_size{, src_size}{, cache_policy};
    /// cp.async.cache_operator.dst_space.global{.L2::cache_hint}{.prefetch_size} [dst], [src],
    ///     cp_size, {!}ignore_src{, cache_policy};
    /// .cache_operator = { .ca, .cg }
    /// .dst_space = { .shared, .shared::cta }
    /// .prefetch_size = { .L2::64B, .L2::128B, .L2::256B }
    /// ```
    CpAsync [cache_operator ".cache_operator" CacheOperator, dst_space ".dst_space" StateSpace,
        src_space ".src_space" StateSpace, prefetch_size ".prefetch_size" PrefetchSize,]
        [l2_cache_hint ".L2::cache_hint",] [dst Address, src Address, cp_size Expr, src_size Expr,
        cache_policy Expr, ignore_src Expr,]
}

wrapper! {
    /// `cp.async.bulk`: Starts a copy of a block of bytes between global and shared memory, or to
    /// another CTA.
    ///
    /// ```text
    /// cp.async.bulk{.semantics}{.scope}.dst.global.mbarrier::complete_tx::bytes{.report}
    ///     {.multicast}{.L2::cache_hint}{.ignore_oob}{.b128} [destination], [source], size{,
    ///     ignore_left}{, ignore_right}, [mbarrier]{, cta_mask}{, cache_policy};
    /// cp.async.bulk{.semantics}{.scope}.shared::cluster.shared::cta
    ///     .mbarrier::complete_tx::bytes{.b128} [destination], [source], size, [mbarrier];
    /// cp.async.bulk{.semantics}{.scope}.global.shared::cta.bulk_group{.L2::cache_hint}
    ///     {.cp_mask}{.b128} [destination], [source], size{, cache_policy}{, byte_mask};
    /// .semantics = { .weak, .relaxed }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .dst = { .shared::cta, .shared::cluster }
    /// .report = { .mbarrier::report::disabled, .mbarrier::report::validity::per_element::ff,
    ///     .mbarrier::report::validity::per_16bytes::8,
    ///     .mbarrier::report::validity::per_16bytes::80,
    ///     .mbarrier::report::validity::per_16bytes::8000,
    ///     .mbarrier::report::validity::per_16bytes::80000000 }
    /// .multicast = { .multicast::cluster, .multicast::cluster::16b, .multicast::cluster::32b }
    /// ```
    CpAsyncBulk [semantics ".semantics" Semantics, scope ".scope" Scope, dst ".dst" StateSpace,
        src ".src" StateSpace, completion ".completion" Completion, report ".report" Report,
        multicast ".multicast" Multicast, ty ".type" ScalarType,] [l2_cache_hint ".L2::cache_hint",
        ignore_oob ".ignore_oob", cp_mask ".cp_mask",] [destination Address, source Address,
        size Expr, ignore_left Expr, ignore_right Expr, mbarrier Address, cta_mask Expr,
        cache_policy Expr, byte_mask Expr,]
}

wrapper! {
    /// `cp.async.bulk.commit_group`: Closes a group of the bulk operations that the thread has
    /// started.
    ///
    /// ```text
    /// cp.async.bulk.commit_group;
    /// ```
    CpAsyncBulkCommitGroup [] [] []
}

wrapper! {
    /// `cp.async.bulk.prefetch`: Starts fetching a block of global memory into the L2 cache.
    ///
    /// ```text
    /// cp.async.bulk.prefetch.L2.global{.L2::cache_hint}{.L2::evict_last} [source], size{,
    ///     cache_policy};
    /// ```
    CpAsyncBulkPrefetch [cache_level ".cache_level" CacheLevel,
        state_space ".state_space" StateSpace,
        eviction_priority ".eviction_priority" EvictionPriority,] [l2_cache_hint ".L2::cache_hint",]
        [source Address, size Expr, cache_policy Expr,]
}

wrapper! {
    /// `cp.async.bulk.prefetch.tensor`: Starts fetching a tile of a tensor into the L2 cache.
    ///
    /// ```text
    /// cp.async.bulk.prefetch.tensor.dimensions.L2.global{.load_mode}{.L2::cache_hint}
    ///     {.L2::evict_last}{.override::global_address}{.attribute_override} [tensor_map{,
    ///     global_address}{, global_dimensions}{, lower_strides}{, upper_strides}, coordinates]{,
    ///     im2col_info}{, cache_policy};
    /// .dimensions = { .1d, .2d, .3d, .4d, .5d }
    /// .load_mode = { .tile, .tile::gather4, .im2col, .im2col::w, .im2col::w::128 }
    /// .attribute_override = { .override::global_dim, .override::global_dim_stride }
    /// ```
    CpAsyncBulkPrefetchTensor [dimensions ".dimensions" Dimensions,
        cache_level ".cache_level" CacheLevel, state_space ".state_space" StateSpace,
        load_mode ".load_mode" LoadMode, eviction_priority ".eviction_priority" EvictionPriority,
        attribute_override ".attribute_override" AttributeOverride,]
        [l2_cache_hint ".L2::cache_hint", override_global_address ".override::global_address",]
        [tensor_map Expr, global_address Expr, global_dimensions Expr, lower_strides Expr,
        upper_strides Expr, coordinates Expr, im2col_info Expr, cache_policy Expr,]
}

wrapper! {
    /// `cp.async.bulk.tensor`: Starts a copy of a tile of a tensor between global and shared
    /// memory.
    ///
    /// ```text
    /// cp.async.bulk.tensor.dimensions.dst.global{.load_mode}.mbarrier::complete_tx::bytes
    ///     {.multicast}{.cta_group}{.report}{.L2::cache_hint}{.override::global_address}
    ///     {.attribute_override} [destination], [tensor_map{, global_address}{,
    ///     global_dimensions}{, lower_strides}{, upper_strides}, coordinates], [mbarrier]{,
    ///     im2col_info}{, cta_mask}{, cache_policy};
    /// cp.async.bulk.tensor.dimensions.global.shared::cta.bulk_group{.load_mode}
    ///     {.L2::cache_hint}{.override::global_address}{.attribute_override} [tensor_map{,
    ///     global_address}{, global_dimensions}{, lower_strides}{, upper_strides}, coordinates],
    ///     [source]{, cache_policy};
    /// .dimensions = { .1d, .2d, .3d, .4d, .5d }
    /// .dst = { .shared::cta, .shared::cluster }
    /// .load_mode = { .tile, .tile::gather4, .im2col, .im2col::w, .im2col::w::128, .tile::scatter4,
    ///     .im2col_no_offs, .im2col_no_offs::w }
    /// .multicast = { .multicast::cluster, .multicast::cluster::16b, .multicast::cluster::32b }
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// .report = { .mbarrier::report::disabled, .mbarrier::report::validity::per_element::ff,
    ///     .mbarrier::report::validity::per_16bytes::8,
    ///     .mbarrier::report::validity::per_16bytes::80,
    ///     .mbarrier::report::validity::per_16bytes::8000,
    ///     .mbarrier::report::validity::per_16bytes::80000000 }
    /// .attribute_override = { .override::global_dim, .override::global_dim_stride }
    /// ```
    CpAsyncBulkTensor [dimensions ".dimensions" Dimensions, dst ".dst" StateSpace,
        src ".src" StateSpace, load_mode ".load_mode" LoadMode, completion ".completion" Completion,
        multicast ".multicast" Multicast, cta_group ".cta_group" CtaGroup, report ".report" Report,
        attribute_override ".attribute_override" AttributeOverride,]
        [l2_cache_hint ".L2::cache_hint", override_global_address ".override::global_address",]
        [destination Address, tensor_map Expr, global_address Expr, global_dimensions Expr,
        lower_strides Expr, upper_strides Expr, coordinates Expr, mbarrier Address,
        im2col_info Expr, cta_mask Expr, cache_policy Expr, source Address,]
}

wrapper! {
    /// `cp.async.bulk.wait_group`: Waits until at most `pending` groups of bulk operations are
    /// unfinished.
    ///
    /// ```text
    /// cp.async.bulk.wait_group{.read}{.sync_restrict::proxy::async} pending;
    /// ```
    CpAsyncBulkWaitGroup [] [read ".read",
        sync_restrict_proxy_async ".sync_restrict::proxy::async",] [pending Expr,]
}

wrapper! {
    /// `cp.async.commit_group`: Puts the thread's pending `cp.async` copies into a group.
    ///
    /// ```text
    /// cp.async.commit_group;
    /// ```
    CpAsyncCommitGroup [] [] []
}

wrapper! {
    /// `cp.async.mbarrier.arrive`: Arrives at an mbarrier once the thread's `cp.async` copies are
    /// done.
    ///
    /// ```text
    /// cp.async.mbarrier.arrive{.noinc}{.state_space}.b64 [addr];
    /// .state_space = { .shared, .shared::cta }
    /// ```
    CpAsyncMbarrierArrive [state_space ".state_space" StateSpace, ty ".type" ScalarType,]
        [noinc ".noinc",] [addr Address,]
}

wrapper! {
    /// `cp.async.wait_all`: Waits for all of the thread's `cp.async` copies.
    ///
    /// ```text
    /// cp.async.wait_all;
    /// ```
    CpAsyncWaitAll [] [] []
}

wrapper! {
    /// `cp.async.wait_group`: Waits until at most `n` groups of copies are pending.
    ///
    /// ```text
    /// cp.async.wait_group n;
    /// ```
    CpAsyncWaitGroup [] [] [n Expr,]
}

wrapper! {
    /// `cp.reduce.async.bulk`: Starts combining a block of shared memory into one in global memory
    /// or in another CTA.
    ///
    /// ```text
    /// cp.reduce.async.bulk{.relaxed}{.scope}.shared::cluster.shared::cta
    ///     .mbarrier::complete_tx::bytes.operation.type [destination], [source], size, [mbarrier];
    /// cp.reduce.async.bulk{.relaxed}{.scope}.global.shared::cta.bulk_group{.L2::cache_hint}
    ///     .operation{.noftz}.type [destination], [source], size{, cache_policy};
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .operation = { .and, .or, .xor, .add, .inc, .dec, .min, .max }
    /// .type = { .b32, .u32, .s32, .u64, .b64, .s64, .f16, .bf16, .f32, .f64 }
    /// ```
    CpReduceAsyncBulk [semantics ".semantics" Semantics, scope ".scope" Scope,
        dst ".dst" StateSpace, src ".src" StateSpace, completion ".completion" Completion,
        operation ".operation" Operation, ty ".type" ScalarType,] [l2_cache_hint ".L2::cache_hint",
        noftz ".noftz",] [destination Address, source Address, size Expr, mbarrier Address,
        cache_policy Expr,]
}

wrapper! {
    /// `cp.reduce.async.bulk.tensor`: Starts combining a tile in shared memory into a tensor in
    /// global memory.
    ///
    /// ```text
    /// cp.reduce.async.bulk.tensor.dimensions.global.shared::cta.bulk_group.operation
    ///     {.load_mode}{.L2::cache_hint}{.override::global_address}{.attribute_override}
    ///     [tensor_map{, global_address}{, global_dimensions}{, lower_strides}{, upper_strides},
    ///     coordinates], [source]{, cache_policy};
    /// .dimensions = { .1d, .2d, .3d, .4d, .5d }
    /// .operation = { .and, .or, .xor, .add, .inc, .dec, .min, .max }
    /// .load_mode = { .tile, .tile::scatter4, .im2col_no_offs, .im2col_no_offs::w }
    /// .attribute_override = { .override::global_dim, .override::global_dim_stride }
    /// ```
    CpReduceAsyncBulkTensor [dimensions ".dimensions" Dimensions, dst ".dst" StateSpace,
        src ".src" StateSpace, completion ".completion" Completion,
        operation ".operation" Operation, load_mode ".load_mode" LoadMode,
        attribute_override ".attribute_override" AttributeOverride,]
        [l2_cache_hint ".L2::cache_hint", override_global_address ".override::global_address",]
        [tensor_map Expr, global_address Expr, global_dimensions Expr, lower_strides Expr,
        upper_strides Expr, coordinates Expr, source Address, cache_policy Expr,]
}

wrapper! {
    /// `createpolicy`: Makes the cache policy that `.L2::cache_hint` takes.
    ///
    /// ```text
    /// createpolicy.range{.global}.primary_priority{.secondary_priority}.b64 cache_policy, [a],
    ///     primary_size, total_size;
    /// createpolicy.range.fabric{.global}.primary_priority{.secondary_priority}.b64 cache_policy,
    ///     [endpoint, offset], primary_size, total_size;
    /// createpolicy.fractional.primary_priority{.secondary_priority}.b64 cache_policy{, fraction};
    /// createpolicy.cvt.L2.b64 cache_policy, access_property;
    /// .primary_priority = { .L2::evict_normal, .L2::evict_first, .L2::evict_last,
    ///     .L2::evict_unchanged }
    /// .secondary_priority = { .L2::evict_first, .L2::evict_unchanged }
    /// ```
    Createpolicy [policy_kind ".policy_kind" PolicyKind, state_space ".state_space" StateSpace,
        primary_priority ".primary_priority" EvictionPriority,
        secondary_priority ".secondary_priority" EvictionPriority, ty ".type" ScalarType,
        cache_level ".cache_level" CacheLevel,] [fabric ".fabric",] [cache_policy Expr, a Address,
        primary_size Expr, total_size Expr, endpoint Expr, offset Expr, fraction Expr,
        access_property Expr,]
}

wrapper! {
    /// `cvt`: Converts a value from one type to another.
    ///
    /// ```text
    /// cvt{.sat}.dtype.atype d, a;
    /// cvt.rounding{.ftz}{.sat}.dtype.atype d, a;
    /// cvt{.rounding}{.ftz}{.sat}.dtype.atype d, a;
    /// cvt.rounding{.relu}{.satfinite}{.pzo}.dtype.f32 d, a;
    /// cvt.rounding{.relu}{.satfinite}{.pzo}.dtype.f32 d, a, b{, rbits};
    /// cvt.rna{.satfinite}.tf32.f32 d, a;
    /// cvt.rounding{.satfinite}{.relu}{.pzo}.tf32.f32 d, a;
    /// cvt.rounding.satfinite{.relu}{.pzo}{.scaled::n1::ue8m0}.dtype.atype d, a{, b}{,
    ///     scale_factor};
    /// cvt.rn{.relu}.f16x2.atype d, a;
    /// cvt.rn{.relu}{.satfinite}{.scaled::n2::ue8m0}.bf16x2.atype d, a{, scale_factor};
    /// cvt.rs{.relu}.satfinite.dtype.f32 d, a, rbits;
    /// cvt.rounding{.satfinite}.ue8m0x2.atype d, a{, b};
    /// cvt.rn.bf16x2.ue8m0x2 d, a;
    /// cvt.rn.satfinite{.relu}{.scaled::n2::ue8m0}.s2f6x2.atype d, a{, b}{, scale_factor};
    /// cvt.rounding{.satfinite}{.scaled::n1::ue8m0}.ue5m3x2.atype d, a{, b}{, scale_factor};
    /// cvt.rn.f16x2.ue5m3x2 d, a;
    /// cvt.rn{.satfinite}{.scaled::n2::ue8m0}.bf16x2.ue5m3x2 d, a{, scale_factor};
    /// .dtype = { .u8, .u16, .u32, .u64, .s8, .s16, .s32, .s64, .f16, .bf16, .f32, .f64, .f16x2,
    ///     .bf16x2, .e4m3x2, .e5m2x2, .e2m3x2, .e3m2x2, .e2m1x2, .e4m3x4, .e5m2x4, .e2m3x4,
    ///     .e3m2x4, .e2m1x4 }
    /// .atype = { .u8, .u16, .u32, .u64, .s8, .s16, .s32, .s64, .f16, .bf16, .f32, .f64, .f16x2,
    ///     .bf16x2, .e4m3x2, .e5m2x2, .e2m3x2, .e3m2x2, .e2m1x2, .s2f6x2 }
    /// .rounding = { .rni, .rzi, .rmi, .rpi, .rn, .rz, .rm, .rp, .rs }
    /// ```
    Cvt [dtype ".dtype" ScalarType, atype ".atype" ScalarType, rounding ".rounding" Rounding,]
        [sat ".sat", ftz ".ftz", relu ".relu", satfinite ".satfinite", pzo ".pzo",
        scaled_n1_ue8m0 ".scaled::n1::ue8m0", scaled_n2_ue8m0 ".scaled::n2::ue8m0",] [d Expr,
        a Expr, b Expr, rbits Expr, scale_factor Expr,]
}

wrapper! {
    /// `cvt.pack`: Narrows two integers with saturation, and packs them into one register.
    ///
    /// ```text
    /// cvt.pack.sat.dtype.s32 d, a, b;
    /// cvt.pack.sat.dtype.s32.b32 d, a, b, c;
    /// .dtype = { .u16, .s16, .u2, .s2, .u4, .s4, .u8, .s8 }
    /// ```
    CvtPack [dtype ".dtype" ScalarType, atype ".atype" ScalarType, ctype ".ctype" ScalarType,] []
        [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `cvta`: Converts between an address in a state space and a generic address.
    ///
    /// ```text
    /// cvta.state_space.type d, a;
    /// cvta.to.state_space.type d, a;
    /// .state_space = { .const, .global, .local, .shared, .shared::cta, .shared::cluster, .param,
    ///     .param::entry }
    /// .type = { .u32, .u64 }
    /// ```
    Cvta [state_space ".state_space" StateSpace, ty ".type" ScalarType,] [to ".to",] [d Expr,
        a Expr,]
}

wrapper! {
    /// `discard`: Drops a range from the cache without writing it back.
    ///
    /// ```text
    /// discard{.global}.L2 [a], size;
    /// ```
    Discard [state_space ".state_space" StateSpace, cache_level ".cache_level" CacheLevel,] []
        [a Address, size Expr,]
}

wrapper! {
    /// `div`: Divides `a` by `b`.
    ///
    /// ```text
    /// div.type d, a, b;
    /// div.approx{.ftz}.f32 d, a, b;
    /// div.full{.ftz}.f32 d, a, b;
    /// div.rounding{.ftz}.f32 d, a, b;
    /// div.rounding.f64 d, a, b;
    /// .type = { .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64 }
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// ```
    Div [ty ".type" ScalarType, rounding ".rounding" Rounding,] [approx ".approx", ftz ".ftz",
        full ".full",] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `dp2a`: Adds the dot product of two 16-bit values and two bytes to `c`.
    ///
    /// ```text
    /// dp2a.part.atype.btype d, a, b, c;
    /// .part = { .lo, .hi }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Dp2a [part ".part" ProductPart, atype ".atype" ScalarType, btype ".btype" ScalarType,] []
        [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `dp4a`: Adds the dot product of four pairs of bytes to `c`.
    ///
    /// ```text
    /// dp4a.atype.btype d, a, b, c;
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Dp4a [atype ".atype" ScalarType, btype ".btype" ScalarType,] [] [d Expr, a Expr, b Expr,
        c Expr,]
}

wrapper! {
    /// `elect`: Chooses one thread out of a set in the warp.
    ///
    /// ```text
    /// elect.sync d|p, membermask;
    /// ```
    Elect [] [] [d Expr, p Expr, membermask Expr,]
}

wrapper! {
    /// `ex2`: Gives 2 to the power of `a`.
    ///
    /// ```text
    /// ex2.approx{.ftz}.f32 d, a;
    /// ex2.approx.type d, a;
    /// ex2.approx.ftz.type d, a;
    /// ex2.f32 d, a;
    /// .type = { .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    Ex2 [ty ".type" ScalarType,] [approx ".approx", ftz ".ftz",] [d Expr, a Expr,]
}

wrapper! {
    /// `exit`: Ends the thread.
    ///
    /// ```text
    /// exit;
    /// ```
    Exit [] [] []
}

wrapper! {
    /// `fabric.submit`: Sends off the fabric operations that the thread has started.
    ///
    /// ```text
    /// fabric.submit{.op_restrict::fetching};
    /// ```
    FabricSubmit [] [op_restrict_fetching ".op_restrict::fetching",] []
}

wrapper! {
    /// `fabric.submit.commit_group`: Sends off the fabric operations that the thread has started,
    /// as a group to wait for.
    ///
    /// ```text
    /// fabric.submit.commit_group;
    /// ```
    FabricSubmitCommitGroup [] [] []
}

wrapper! {
    /// `fabric.try_atom.async`: Starts an atomic operation on another device, with its operand and
    /// result in shared memory.
    ///
    /// ```text
    /// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric
    ///     {.L2::cache_hint}.relaxed.sys.operation.type [endpoint, offset], [destination],
    ///     [source], [mbarrier]{, cache_policy};
    /// .operation = { .and, .or, .xor, .add, .min, .max, .exch, .cas }
    /// .type = { .b32, .b64, .u32, .u64, .s32, .s64, .f32, .f64, .b128, .f16x2, .bf16x2 }
    /// ```
    FabricTryAtomAsync [state_space ".state_space" StateSpace, completion ".completion" Completion,
        report ".report" Report, semantics ".semantics" Semantics, scope ".scope" Scope,
        operation ".operation" Operation, ty ".type" ScalarType,] [l2_cache_hint ".L2::cache_hint",]
        [endpoint Expr, offset Expr, destination Address, source Address, mbarrier Address,
        cache_policy Expr,]
}

wrapper! {
    /// `fabric.try_get.async`: Starts a copy from another device into shared memory.
    ///
    /// ```text
    /// fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric
    ///     {.L2::cache_hint}{.relaxed}{.sys}.b128 [destination], [endpoint, offset], size,
    ///     [mbarrier]{, cache_policy};
    /// ```
    FabricTryGetAsync [state_space ".state_space" StateSpace, completion ".completion" Completion,
        report ".report" Report, semantics ".semantics" Semantics, scope ".scope" Scope,
        ty ".type" ScalarType,] [l2_cache_hint ".L2::cache_hint",] [destination Address,
        endpoint Expr, offset Expr, size Expr, mbarrier Address, cache_policy Expr,]
}

wrapper! {
    /// `fabric.try_get.async.tensor`: Starts a copy of a tile of a tensor from another device into
    /// shared memory.
    ///
    /// ```text
    /// fabric.try_get.async.tensor.shared::cta.mbarrier::complete_tx::bytes
    ///     .mbarrier::report::fabric{.L2::cache_hint}.dimensions{.tile}.override::global_address
    ///     {.attribute_override}{.relaxed}{.sys}.b128 [destination], [tensor_map, endpoint,
    ///     offset{, global_dimensions}{, lower_strides}{, upper_strides}, coordinates],
    ///     [mbarrier]{, cache_policy};
    /// .dimensions = { .1d, .2d, .3d, .4d, .5d }
    /// .attribute_override = { .override::global_dim, .override::global_dim_stride }
    /// ```
    FabricTryGetAsyncTensor [state_space ".state_space" StateSpace,
        completion ".completion" Completion, report ".report" Report,
        dimensions ".dimensions" Dimensions, load_mode ".load_mode" LoadMode,
        attribute_override ".attribute_override" AttributeOverride,
        semantics ".semantics" Semantics, scope ".scope" Scope, ty ".type" ScalarType,]
        [l2_cache_hint ".L2::cache_hint",] [destination Address, tensor_map Expr, endpoint Expr,
        offset Expr, global_dimensions Expr, lower_strides Expr, upper_strides Expr,
        coordinates Expr, mbarrier Address, cache_policy Expr,]
}

wrapper! {
    /// `fabric.try_pullred.async`: Starts fetching a block from several devices, combined into one
    /// in shared memory.
    ///
    /// ```text
    /// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes
    ///     .mbarrier::report::fabric{.relaxed}{.sys}.operation{.accumulator}.type.sync
    ///     [destination], [endpoint, offset], size, [mbarrier], member_mask;
    /// .operation = { .and, .or, .xor, .add, .min, .max }
    /// .accumulator = { .acc::f16, .acc::f32 }
    /// .type = { .b32, .b64, .u32, .u64, .s32, .s64, .f32, .f16, .bf16, .e4m3, .e5m2 }
    /// ```
    FabricTryPullredAsync [state_space ".state_space" StateSpace,
        completion ".completion" Completion, report ".report" Report,
        semantics ".semantics" Semantics, scope ".scope" Scope, operation ".operation" Operation,
        accumulator ".accumulator" AccumulatorType, ty ".type" ScalarType,] [] [destination Address,
        endpoint Expr, offset Expr, size Expr, mbarrier Address, member_mask Expr,]
}

wrapper! {
    /// `fabric.try_put.async`: Starts a copy from shared memory to another device, or to several.
    ///
    /// ```text
    /// fabric.try_put.async{.multimem}.shared::cta.mbarrier::complete_tx::16B
    ///     .mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}{.cp_mask}{.relaxed}{.sys}
    ///     .b128 [endpoint, offset{, counter_offset}], [source], size, [mbarrier]{, byte_mask}{,
    ///     cache_policy};
    /// ```
    FabricTryPutAsync [state_space ".state_space" StateSpace, completion ".completion" Completion,
        report ".report" Report, semantics ".semantics" Semantics, scope ".scope" Scope,
        ty ".type" ScalarType,] [multimem ".multimem", counted_bytes ".counted::bytes",
        l2_cache_hint ".L2::cache_hint", cp_mask ".cp_mask",] [endpoint Expr, offset Expr,
        counter_offset Expr, source Address, size Expr, mbarrier Address, byte_mask Expr,
        cache_policy Expr,]
}

wrapper! {
    /// `fabric.try_put.async.tensor`: Starts a copy of a tile from shared memory to a tensor on
    /// another device, or on several.
    ///
    /// ```text
    /// fabric.try_put.async.tensor{.multimem}.shared::cta.mbarrier::complete_tx::16B
    ///     .mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}.dimensions{.tile}
    ///     .override::global_address{.attribute_override}{.relaxed}{.sys}.b128 [tensor_map,
    ///     endpoint, offset{, counter_offset}{, global_dimensions}{, lower_strides}{,
    ///     upper_strides}, coordinates], [source], size, [mbarrier]{, cache_policy};
    /// .dimensions = { .1d, .2d, .3d, .4d, .5d }
    /// .attribute_override = { .override::global_dim, .override::global_dim_stride }
    /// ```
    FabricTryPutAsyncTensor [state_space ".state_space" StateSpace,
        completion ".completion" Completion, report ".report" Report,
        dimensions ".dimensions" Dimensions, load_mode ".load_mode" LoadMode,
        attribute_override ".attribute_override" AttributeOverride,
        semantics ".semantics" Semantics, scope ".scope" Scope, ty ".type" ScalarType,]
        [multimem ".multimem", counted_bytes ".counted::bytes", l2_cache_hint ".L2::cache_hint",]
        [tensor_map Expr, endpoint Expr, offset Expr, counter_offset Expr, global_dimensions Expr,
        lower_strides Expr, upper_strides Expr, coordinates Expr, source Address, size Expr,
        mbarrier Address, cache_policy Expr,]
}

wrapper! {
    /// `fabric.try_red.async`: Starts combining a block of shared memory into one on another
    /// device, or on several.
    ///
    /// ```text
    /// fabric.try_red.async{.multimem}.shared::cta.mbarrier::complete_tx::16B
    ///     .mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}{.relaxed}{.sys}.operation
    ///     .type [endpoint, offset{, counter_offset}], [source], size, [mbarrier]{, cache_policy};
    /// .operation = { .and, .or, .xor, .add, .min, .max }
    /// .type = { .b32, .b64, .u32, .u64, .s32, .s64, .f32, .f16, .bf16, .f64 }
    /// ```
    FabricTryRedAsync [state_space ".state_space" StateSpace, completion ".completion" Completion,
        report ".report" Report, semantics ".semantics" Semantics, scope ".scope" Scope,
        operation ".operation" Operation, ty ".type" ScalarType,] [multimem ".multimem",
        counted_bytes ".counted::bytes", l2_cache_hint ".L2::cache_hint",] [endpoint Expr,
        offset Expr, counter_offset Expr, source Address, size Expr, mbarrier Address,
        cache_policy Expr,]
}

wrapper! {
    /// `fabric.try_red.async.tensor`: Starts combining a tile in shared memory into a tensor on
    /// another device, or on several.
    ///
    /// ```text
    /// fabric.try_red.async.tensor{.multimem}.shared::cta.mbarrier::complete_tx::16B
    ///     .mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}.dimensions{.tile}
    ///     .override::global_address{.attribute_override}{.relaxed}{.sys}.operation [tensor_map,
    ///     endpoint, offset{, counter_offset}{, global_dimensions}{, lower_strides}{,
    ///     upper_strides}, coordinates], [source], size, [mbarrier]{, cache_policy};
    /// .dimensions = { .1d, .2d, .3d, .4d, .5d }
    /// .attribute_override = { .override::global_dim, .override::global_dim_stride }
    /// .operation = { .and, .or, .xor, .add, .min, .max }
    /// ```
    FabricTryRedAsyncTensor [state_space ".state_space" StateSpace,
        completion ".completion" Completion, report ".report" Report,
        dimensions ".dimensions" Dimensions, load_mode ".load_mode" LoadMode,
        attribute_override ".attribute_override" AttributeOverride,
        semantics ".semantics" Semantics, scope ".scope" Scope, operation ".operation" Operation,]
        [multimem ".multimem", counted_bytes ".counted::bytes", l2_cache_hint ".L2::cache_hint",]
        [tensor_map Expr, endpoint Expr, offset Expr, counter_offset Expr, global_dimensions Expr,
        lower_strides Expr, upper_strides Expr, coordinates Expr, source Address, size Expr,
        mbarrier Address, cache_policy Expr,]
}

wrapper! {
    /// `fabric.wait`: Waits until submitted fabric operations have read their shared memory, but
    /// for `pending` groups.
    ///
    /// ```text
    /// fabric.wait.sync_restrict::reads {pending};
    /// fabric.wait.sync_restrict::read pending;
    /// ```
    FabricWait [] [sync_restrict_reads ".sync_restrict::reads",
        sync_restrict_read ".sync_restrict::read",] [pending Expr,]
}

wrapper! {
    /// `fence`: Orders memory accesses between threads or between proxies.
    ///
    /// ```text
    /// fence{.semantics}.scope;
    /// fence.acquire.sync_restrict::shared::cluster.cluster;
    /// fence.release.restriction.cluster;
    /// fence.alias.sync_restrict::read.release.sys;
    /// fence.proxy.alias;
    /// fence.proxy.alias.semantics.sys;
    /// fence.proxy.async{.state_space};
    /// fence.proxy.tensormap::generic.release.scope;
    /// fence.proxy.tensormap::generic.acquire.scope [addr], size;
    /// fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster;
    /// fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster;
    /// fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.scope;
    /// fence.proxy.direction.alias.semantics.sys;
    /// .semantics = { .sc, .acq_rel, .acquire, .release }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .restriction = { .sync_restrict::shared::cta, .mbarrier_init }
    /// .state_space = { .global, .shared::cta, .shared::cluster }
    /// .direction = { .generic::fabric, .fabric::generic, .fabric::fabric }
    /// ```
    Fence [semantics ".semantics" Semantics, scope ".scope" Scope,
        restriction ".restriction" FenceRestriction, state_space ".state_space" StateSpace,
        direction ".direction" ProxyDirection,] [alias ".alias", proxy ".proxy", is_async ".async",]
        [addr Address, size Expr,]
}

wrapper! {
    /// `fma`: Multiplies `a` by `b` and adds `c`, rounding once.
    ///
    /// ```text
    /// fma.rounding{.ftz}{.sat}.f32 d, a, b, c;
    /// fma.rounding{.ftz}.f32x2 d, a, b, c;
    /// fma.rounding.f64 d, a, b, c;
    /// fma.rn{.oob}{.ftz}{.sat}{.relu}.type d, a, b, c;
    /// fma.rounding{.oob}{.relu}.type d, a, b, c;
    /// fma.rounding{.sat}.f32.atype d, a, b, c;
    /// fma.rounding.f32x2.atype.f32x2.f32x2 d, a, b, c;
    /// fma{.rn}{.satfinite}.type.atype.btype d, a, b, c;
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// .type = { .f16, .f16x2, .bf16, .bf16x2, .e4m3x4, .e5m2x4 }
    /// .atype = { .f16, .bf16, .f16x2, .bf16x2, .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4,
    ///     .e2m1p4x4, .ue8m0x4 }
    /// .btype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    /// ```
    Fma [rounding ".rounding" Rounding, ty ".type" ScalarType, atype ".atype" ScalarType,
        btype ".btype" ScalarType, ctype ".ctype" ScalarType,] [ftz ".ftz", sat ".sat", oob ".oob",
        relu ".relu", satfinite ".satfinite",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `fns`: Finds the n-th set bit, counting from bit `base`.
    ///
    /// ```text
    /// fns.b32 d, mask, base, offset;
    /// ```
    Fns [ty ".type" ScalarType,] [] [d Expr, mask Expr, base Expr, offset Expr,]
}

wrapper! {
    /// `getctarank`: Gives the rank of the CTA whose shared memory holds an address.
    ///
    /// ```text
    /// getctarank{.shared::cluster}.type d, a;
    /// .type = { .u32, .u64 }
    /// ```
    Getctarank [state_space ".state_space" StateSpace, ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `griddepcontrol`: Lets dependent grids start, or waits for those that this one needs.
    ///
    /// ```text
    /// griddepcontrol.action;
    /// .action = { .launch_dependents, .wait }
    /// ```
    Griddepcontrol [action ".action" GridDependency,] [] []
}

wrapper! {
    /// `isspacep`: Tests whether a generic address points into a state space.
    ///
    /// ```text
    /// isspacep.state_space p, a;
    /// .state_space = { .const, .global, .local, .shared, .shared::cta, .shared::cluster, .param,
    ///     .param::entry }
    /// ```
    Isspacep [state_space ".state_space" StateSpace,] [] [p Expr, a Expr,]
}

wrapper! {
    /// `istypep`: Tests whether a handle refers to a texture, a sampler or a surface.
    ///
    /// ```text
    /// istypep.opaque_type p, a;
    /// .opaque_type = { .texref, .samplerref, .surfref }
    /// ```
    Istypep [opaque_type ".opaque_type" OpaqueType,] [] [p Expr, a Expr,]
}

wrapper! {
    /// `ld`: Loads from memory.
    ///
    /// ```text
    /// ld{.semantics}{.scope}{.state_space}{.cache_operator}{.l1_eviction_priority}
    ///     {.eviction_priority}{.L2::cache_hint}{.prefetch_size}{.vector}.type d, [a]{,
    ///     cache_policy};
    /// ld.global{.cache_operator}.nc{.l1_eviction_priority}{.eviction_priority}
    ///     {.L2::cache_hint}{.prefetch_size}{.vector}.type d, [a]{, cache_policy};
    /// ld.mmio.semantics.sys{.global}.type d, [a];
    /// ld{.global}{.nc}.proxy::readonly{.vector}.type d, [a];
    /// .semantics = { .weak, .volatile, .relaxed, .acquire }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .state_space = { .const, .global, .local, .param, .param::entry, .param::func, .shared,
    ///     .shared::cta, .shared::cluster }
    /// .cache_operator = { .ca, .cg, .cs, .lu, .cv }
    /// .l1_eviction_priority = { .L1::evict_normal, .L1::evict_unchanged, .L1::evict_first,
    ///     .L1::evict_last, .L1::no_allocate }
    /// .eviction_priority = { .L2::evict_normal, .L2::evict_first, .L2::evict_last }
    /// .prefetch_size = { .L2::64B, .L2::128B, .L2::256B }
    /// .vector = { .v2, .v4, .v8 }
    /// .type = { .b8, .u8, .s8, .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64,
    ///     .b128 }
    /// ```
    Ld [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, cache_operator ".cache_operator" CacheOperator,
        l1_eviction_priority ".l1_eviction_priority" L1Eviction,
        eviction_priority ".eviction_priority" EvictionPriority,
        prefetch_size ".prefetch_size" PrefetchSize, vector ".vector" VectorSize,
        ty ".type" ScalarType,] [l2_cache_hint ".L2::cache_hint", nc ".nc", mmio ".mmio",
        proxy_readonly ".proxy::readonly",] [d Expr, a Address, cache_policy Expr,]
}

wrapper! {
    /// `ldmatrix`: Loads matrices from shared memory into a warp's registers, a row from each
    /// address.
    ///
    /// ```text
    /// ldmatrix.sync.aligned.m8n8.num{.trans}{.state_space}.b16 r, [p];
    /// ldmatrix.sync.aligned.m16n16.num.trans{.state_space}.b8 r, [p];
    /// ldmatrix.sync.aligned.shape.num{.trans}{.state_space}.b8x16.source_format r, [p];
    /// ldmatrix.sync.aligned.m8n16.num{.state_space}.s8.s4 r, [p];
    /// .num = { .x1, .x2, .x4 }
    /// .state_space = { .shared, .shared::cta }
    /// .shape = { .m8n16, .m16n16 }
    /// .source_format = { .b6x16_p32, .b4x16_p64 }
    /// ```
    Ldmatrix [shape ".shape" MatrixShape, num ".num" Repetition,
        state_space ".state_space" StateSpace, ty ".type" ScalarType, format ".format" PackedFormat,
        source_format ".source_format" PackedFormat, source_type ".source_type" ScalarType,]
        [trans ".trans",] [r Expr, p Address,]
}

wrapper! {
    /// `ldu`: Loads read-only data from an address that the whole warp shares.
    ///
    /// ```text
    /// ldu{.global}{.vector}.type d, [a];
    /// .vector = { .v2, .v4 }
    /// .type = { .b8, .u8, .s8, .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64,
    ///     .b128 }
    /// ```
    Ldu [state_space ".state_space" StateSpace, vector ".vector" VectorSize, ty ".type" ScalarType,]
        [] [d Expr, a Address,]
}

wrapper! {
    /// `lg2`: Gives the logarithm to base 2.
    ///
    /// ```text
    /// lg2.approx{.ftz}.f32 d, a;
    /// lg2.f32 d, a;
    /// ```
    Lg2 [ty ".type" ScalarType,] [approx ".approx", ftz ".ftz",] [d Expr, a Expr,]
}

wrapper! {
    /// `lop3`: Applies any logical function of three inputs, given by its truth table.
    ///
    /// ```text
    /// lop3.b32 d, a, b, c, lut;
    /// lop3.operation.b32 d|p, a, b, c, lut, {!}q;
    /// .operation = { .and, .or }
    /// ```
    Lop3 [ty ".type" ScalarType, operation ".operation" Operation,] [] [d Expr, a Expr, b Expr,
        c Expr, lut Expr, p Expr, q Expr,]
}

wrapper! {
    /// `mad`: Multiplies `a` by `b` and adds `c`.
    ///
    /// ```text
    /// mad.part.type d, a, b, c;
    /// mad.hi.sat.s32 d, a, b, c;
    /// mad.wide.type d, a, b, c;
    /// mad.part.cc.type d, a, b, c;
    /// mad{.rounding}{.ftz}{.sat}.f32 d, a, b, c;
    /// mad{.rounding}.f64 d, a, b, c;
    /// .part = { .lo, .hi }
    /// .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// ```
    Mad [part ".part" ProductPart, ty ".type" ScalarType, rounding ".rounding" Rounding,]
        [sat ".sat", cc ".cc", ftz ".ftz",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `mad24`: Multiplies two 24-bit integers and adds `c`.
    ///
    /// ```text
    /// mad24.part{.sat}.type d, a, b, c;
    /// .part = { .lo, .hi }
    /// .type = { .u32, .s32 }
    /// ```
    Mad24 [part ".part" ProductPart, ty ".type" ScalarType,] [sat ".sat",] [d Expr, a Expr, b Expr,
        c Expr,]
}

wrapper! {
    /// `madc`: Multiplies `a` by `b`, and adds `c` and the carry flag.
    ///
    /// ```text
    /// madc.part{.cc}.type d, a, b, c;
    /// .part = { .lo, .hi }
    /// .type = { .u32, .s32, .u64, .s64 }
    /// ```
    Madc [part ".part" ProductPart, ty ".type" ScalarType,] [cc ".cc",] [d Expr, a Expr, b Expr,
        c Expr,]
}

wrapper! {
    /// `mapa`: Gives the address of the same shared variable in another CTA.
    ///
    /// ```text
    /// mapa{.shared::cluster}.type d, a, b;
    /// .type = { .u32, .u64 }
    /// ```
    Mapa [state_space ".state_space" StateSpace, ty ".type" ScalarType,] [] [d Expr, a Expr,
        b Expr,]
}

wrapper! {
    /// `match`: Finds the threads of the warp that hold the same value.
    ///
    /// ```text
    /// match.any.sync{.no_membermask_overlap}.type d, a, membermask;
    /// match.all.sync{.no_membermask_overlap}.type d{|p}, a, membermask;
    /// .type = { .b32, .b64 }
    /// ```
    Match [mode ".mode" VoteMode, ty ".type" ScalarType,]
        [no_membermask_overlap ".no_membermask_overlap",] [d Expr, a Expr, membermask Expr, p Expr,]
}

wrapper! {
    /// `max`: Gives the largest operand.
    ///
    /// ```text
    /// max.type d, a, b;
    /// max{.relu}.type d, a, b;
    /// max{.ftz}{.NaN}{.xorsign}{.abs}.type d, a, b;
    /// max{.NaN}{.xorsign}{.abs}.type d, a, b;
    /// max{.ftz}{.NaN}{.abs}.f32 d, a, b, c;
    /// .type = { .u16, .u32, .u64, .u16x2, .u8x4, .s16, .s64, .f64, .s16x2, .s32, .s8x4, .f32,
    ///     .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    Max [ty ".type" ScalarType,] [relu ".relu", ftz ".ftz", nan ".NaN", xorsign ".xorsign",
        abs ".abs",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `mbarrier.arrive`: Arrives at an mbarrier.
    ///
    /// ```text
    /// mbarrier.arrive{.semantics}{.scope}{.state_space}{.multicast::cluster::32b}.b64 state,
    ///     [addr]{, count}{, cta_mask};
    /// mbarrier.arrive.expect_tx{.semantics}{.scope}{.state_space}{.multicast::cluster::32b} .b64
    ///     state, [addr], tx_count{, cta_mask};
    /// mbarrier.arrive.noComplete{.release}{.cta}{.state_space}.b64 state, [addr], count;
    /// .semantics = { .release, .relaxed }
    /// .scope = { .cta, .cluster }
    /// .state_space = { .shared, .shared::cta, .shared::cluster }
    /// ```
    MbarrierArrive [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,]
        [multicast_cluster_32b ".multicast::cluster::32b", expect_tx ".expect_tx",
        no_complete ".noComplete",] [state Expr, addr Address, count Expr, cta_mask Expr,
        tx_count Expr,]
}

wrapper! {
    /// `mbarrier.arrive_drop`: Arrives at an mbarrier, and leaves it for all later phases.
    ///
    /// ```text
    /// mbarrier.arrive_drop{.semantics}{.scope}{.state_space}{.multicast::cluster::32b}.b64 state,
    ///     [addr]{, count}{, cta_mask};
    /// mbarrier.arrive_drop.expect_tx{.semantics}{.scope}{.state_space}
    ///     {.multicast::cluster::32b}.b64 state, [addr], tx_count{, cta_mask};
    /// mbarrier.arrive_drop.noComplete{.release}{.cta}{.state_space}.b64 state, [addr], count;
    /// .semantics = { .release, .relaxed }
    /// .scope = { .cta, .cluster }
    /// .state_space = { .shared, .shared::cta, .shared::cluster }
    /// ```
    MbarrierArriveDrop [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,]
        [multicast_cluster_32b ".multicast::cluster::32b", expect_tx ".expect_tx",
        no_complete ".noComplete",] [state Expr, addr Address, count Expr, cta_mask Expr,
        tx_count Expr,]
}

wrapper! {
    /// `mbarrier.check_layout`: Tests whether an mbarrier has the given layout.
    ///
    /// ```text
    /// mbarrier.check_layout.layout{.shared::cta}.b64 p, [addr];
    /// .layout = { .layout::v0, .layout::v1 }
    /// ```
    MbarrierCheckLayout [layout ".layout" MbarrierLayout, state_space ".state_space" StateSpace,
        ty ".type" ScalarType,] [] [p Expr, addr Address,]
}

wrapper! {
    /// `mbarrier.complete_tx`: Tells an mbarrier that transactions are done.
    ///
    /// ```text
    /// mbarrier.complete_tx{.relaxed}{.scope}{.state_space}{.multicast::cluster::32b}.b64 [addr],
    ///     tx_count{, cta_mask};
    /// .scope = { .cta, .cluster }
    /// .state_space = { .shared, .shared::cta, .shared::cluster }
    /// ```
    MbarrierCompleteTx [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,]
        [multicast_cluster_32b ".multicast::cluster::32b",] [addr Address, tx_count Expr,
        cta_mask Expr,]
}

wrapper! {
    /// `mbarrier.expect_tx`: Raises the number of transactions that an mbarrier waits for.
    ///
    /// ```text
    /// mbarrier.expect_tx{.relaxed}{.scope}{.state_space}{.multicast::cluster::32b}.b64 [addr],
    ///     tx_count{, cta_mask};
    /// .scope = { .cta, .cluster }
    /// .state_space = { .shared, .shared::cta, .shared::cluster }
    /// ```
    MbarrierExpectTx [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,]
        [multicast_cluster_32b ".multicast::cluster::32b",] [addr Address, tx_count Expr,
        cta_mask Expr,]
}

wrapper! {
    /// `mbarrier.init`: Sets up an mbarrier that expects `count` arrivals.
    ///
    /// ```text
    /// mbarrier.init{.layout}{.state_space}.b64 [addr], count;
    /// .layout = { .layout::v0, .layout::v1 }
    /// .state_space = { .shared, .shared::cta }
    /// ```
    MbarrierInit [layout ".layout" MbarrierLayout, state_space ".state_space" StateSpace,
        ty ".type" ScalarType,] [] [addr Address, count Expr,]
}

wrapper! {
    /// `mbarrier.inval`: Ends the life of an mbarrier.
    ///
    /// ```text
    /// mbarrier.inval{.state_space}.b64 [addr];
    /// .state_space = { .shared, .shared::cta }
    /// ```
    MbarrierInval [state_space ".state_space" StateSpace, ty ".type" ScalarType,] [] [addr Address,]
}

wrapper! {
    /// `mbarrier.pending_count`: Reads the number of pending arrivals out of an mbarrier's state.
    ///
    /// ```text
    /// mbarrier.pending_count{.layout::v0}.b64 count, state;
    /// ```
    MbarrierPendingCount [layout ".layout" MbarrierLayout, ty ".type" ScalarType,] [] [count Expr,
        state Expr,]
}

wrapper! {
    /// `mbarrier.test_wait`: Tests whether a phase of an mbarrier is over.
    ///
    /// ```text
    /// mbarrier.test_wait{.parity}{.phase_type}{.semantics}{.scope}{.state_space}.b64
    ///     complete{|report}{, report_value}, [addr]{, state}{, phase_parity};
    /// .phase_type = { .phase_type::primary, .phase_type::conditional }
    /// .semantics = { .acquire, .relaxed }
    /// .scope = { .cta, .cluster }
    /// .state_space = { .shared, .shared::cta }
    /// ```
    MbarrierTestWait [phase_type ".phase_type" PhaseType, semantics ".semantics" Semantics,
        scope ".scope" Scope, state_space ".state_space" StateSpace, ty ".type" ScalarType,]
        [parity ".parity",] [complete Expr, report Expr, report_value Expr, addr Address,
        state Expr, phase_parity Expr,]
}

wrapper! {
    /// `mbarrier.try_wait`: Waits for a limited time for a phase of an mbarrier to end.
    ///
    /// ```text
    /// mbarrier.try_wait{.parity}{.phase_type}{.semantics}{.scope}{.state_space}.b64
    ///     complete{|report}{, report_value}, [addr]{, state}{, phase_parity}{, time_hint};
    /// .phase_type = { .phase_type::primary, .phase_type::conditional }
    /// .semantics = { .acquire, .relaxed }
    /// .scope = { .cta, .cluster }
    /// .state_space = { .shared, .shared::cta }
    /// ```
    MbarrierTryWait [phase_type ".phase_type" PhaseType, semantics ".semantics" Semantics,
        scope ".scope" Scope, state_space ".state_space" StateSpace, ty ".type" ScalarType,]
        [parity ".parity",] [complete Expr, report Expr, report_value Expr, addr Address,
        state Expr, phase_parity Expr, time_hint Expr,]
}

wrapper! {
    /// `membar`: Orders memory accesses, in the style from before `fence`.
    ///
    /// ```text
    /// membar.scope;
    /// membar.proxy.alias;
    /// membar.proxy.async;
    /// .scope = { .cta, .gl, .sys }
    /// ```
    Membar [scope ".scope" Scope,] [proxy ".proxy", alias ".alias", is_async ".async",] []
}

wrapper! {
    /// `min`: Gives the smallest operand.
    ///
    /// ```text
    /// min.type d, a, b;
    /// min{.relu}.type d, a, b;
    /// min{.ftz}{.NaN}{.xorsign}{.abs}.type d, a, b;
    /// min{.NaN}{.xorsign}{.abs}.type d, a, b;
    /// min{.ftz}{.NaN}{.abs}.f32 d, a, b, c;
    /// .type = { .u16, .u32, .u64, .u16x2, .u8x4, .s16, .s64, .f64, .s16x2, .s32, .s8x4, .f32,
    ///     .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    Min [ty ".type" ScalarType,] [relu ".relu", ftz ".ftz", nan ".NaN", xorsign ".xorsign",
        abs ".abs",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `mma`: Computes `a * b + c` on matrices that are spread over a warp, where `a` may be
    /// sparse.
    ///
    /// ```text
    /// mma.sync.aligned.m8n8k4.alayout.blayout.dtype.f16.f16.ctype d, a, b, c;
    /// mma{.sparsity}.sync.aligned.shape.row.col.dtype.f16.f16.ctype d, a, b, c{, metadata}{,
    ///     selector};
    /// mma{.sparsity}.sync.aligned.shape.row.col.f32.bf16.bf16.f32 d, a, b, c{, metadata}{,
    ///     selector};
    /// mma{.sparsity}.sync.aligned.shape.row.col.f32.tf32.tf32.f32 d, a, b, c{, metadata}{,
    ///     selector};
    /// mma.sync.aligned.shape.row.col.f64.f64.f64.f64{.rounding} d, a, b, c;
    /// mma{.sparsity}.sync.aligned.shape.row.col{.kind::f8f6f4}.dtype.atype.btype.ctype d, a, b,
    ///     c{, metadata}{, selector};
    /// mma{.sp::ordered_metadata}.sync.aligned.shape.row.col.kind::mxf8f6f4.block_scale
    ///     {.scale_vec::1X}.f32.atype.btype.f32.ue8m0 d, a, b, c{, metadata}{, selector}, scale_a,
    ///     scale_a_ids, scale_b, scale_b_ids;
    /// mma{.sp::ordered_metadata}.sync.aligned.shape.row.col.kind.block_scale{.scale_vector}
    ///     .f32.e2m1.e2m1.f32.scale_type d, a, b, c{, metadata}{, selector}, scale_a, scale_a_ids,
    ///     scale_b, scale_b_ids;
    /// mma{.sparsity}.sync.aligned.shape.row.col.s32.atype.btype.s32{.satfinite} d, a, b, c{,
    ///     metadata}{, selector};
    /// mma.sync.aligned.shape.row.col.s32.b1.b1.s32.bit_operation.popc d, a, b, c;
    /// .alayout = { .row, .col }
    /// .blayout = { .row, .col }
    /// .dtype = { .f16, .f32 }
    /// .ctype = { .f16, .f32 }
    /// .sparsity = { .sp, .sp::ordered_metadata }
    /// .shape = { .m16n8k8, .m16n8k16, .m16n8k32, .m16n8k4, .m8n8k4, .m16n8k64, .m16n8k128,
    ///     .m8n8k16, .m8n8k32, .m8n8k128, .m16n8k256 }
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// .atype = { .e4m3, .e5m2, .e3m2, .e2m3, .e2m1, .s8, .u8, .s4, .u4 }
    /// .btype = { .e4m3, .e5m2, .e3m2, .e2m3, .e2m1, .s8, .u8, .s4, .u4 }
    /// .kind = { .kind::mxf4, .kind::mxf4nvf4 }
    /// .scale_vector = { .scale_vec::2X, .scale_vec::4X }
    /// .scale_type = { .ue8m0, .ue4m3 }
    /// .bit_operation = { .xor, .and }
    /// ```
    Mma [shape ".shape" MatrixShape, alayout ".alayout" MatrixLayout,
        blayout ".blayout" MatrixLayout, dtype ".dtype" ScalarType, atype ".atype" ScalarType,
        btype ".btype" ScalarType, ctype ".ctype" ScalarType, sparsity ".sparsity" Sparsity,
        rounding ".rounding" Rounding, kind ".kind" MmaKind,
        scale_vector ".scale_vector" ScaleVector, scale_type ".scale_type" ScalarType,
        bit_operation ".bit_operation" Operation, operation ".operation" Operation,]
        [block_scale ".block_scale", satfinite ".satfinite",] [d Expr, a Expr, b Expr, c Expr,
        metadata Expr, selector Expr, scale_a Expr, scale_a_ids Expr, scale_b Expr,
        scale_b_ids Expr,]
}

wrapper! {
    /// `mov`: Copies a value or an address, or packs or unpacks a vector.
    ///
    /// ```text
    /// mov.pred d, {!}a;
    /// mov.type d, a;
    /// mov.vector.type d, a;
    /// .type = { .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64, .b16, .b32, .b64, .b128 }
    /// .vector = { .v2, .v4 }
    /// ```
    Mov [ty ".type" ScalarType, vector ".vector" VectorSize,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `movmatrix`: Transposes a matrix that is spread over a warp's registers.
    ///
    /// ```text
    /// movmatrix.sync.aligned.m8n8.trans.b16 d, a;
    /// ```
    Movmatrix [shape ".shape" MatrixShape, ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `mul`: Multiplies two numbers.
    ///
    /// ```text
    /// mul.part.type d, a, b;
    /// mul.wide.type d, a, b;
    /// mul{.rounding}{.ftz}{.sat}.f32 d, a, b;
    /// mul{.rounding}{.ftz}.f32x2 d, a, b;
    /// mul{.rounding}.f64 d, a, b;
    /// mul{.rn}{.ftz}{.sat}.type d, a, b;
    /// mul{.rn}.type d, a, b;
    /// mul.rz.ftz.f16x2.f32x2.f32x2 d, a, b;
    /// mul.rz.bf16x2.f32x2.f32x2 d, a, b;
    /// mul.f16x2.f16x2.bf16x2 d, a, b;
    /// mul.bf16x2.bf16x2.f16x2 d, a, b;
    /// mul{.rn}{.satfinite}.type.atype.btype d, a, b;
    /// .part = { .lo, .hi }
    /// .type = { .u16, .u32, .u64, .s16, .s32, .s64, .f16, .f16x2, .bf16, .bf16x2, .e4m3x4, .e5m2x4
    ///     }
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// .atype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    /// .btype = { .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4, .e2m1p4x4, .ue8m0x4 }
    /// ```
    Mul [part ".part" ProductPart, ty ".type" ScalarType, rounding ".rounding" Rounding,
        atype ".atype" ScalarType, btype ".btype" ScalarType,] [ftz ".ftz", sat ".sat",
        satfinite ".satfinite",] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `mul24`: Multiplies two 24-bit integers.
    ///
    /// ```text
    /// mul24.part.type d, a, b;
    /// .part = { .lo, .hi }
    /// .type = { .u32, .s32 }
    /// ```
    Mul24 [part ".part" ProductPart, ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `multimem.cp.async.bulk`: Starts a copy of a block of shared memory to all the places of a
    /// multimem address.
    ///
    /// ```text
    /// multimem.cp.async.bulk{.semantics}{.scope}.global.shared::cta.bulk_group{.cp_mask} {.b128}
    ///     [destination], [source], size{, byte_mask};
    /// .semantics = { .weak, .relaxed }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// ```
    MultimemCpAsyncBulk [semantics ".semantics" Semantics, scope ".scope" Scope,
        dst ".dst" StateSpace, src ".src" StateSpace, completion ".completion" Completion,
        ty ".type" ScalarType,] [cp_mask ".cp_mask",] [destination Address, source Address,
        size Expr, byte_mask Expr,]
}

wrapper! {
    /// `multimem.cp.reduce.async.bulk`: Starts combining a block of shared memory into all the
    /// places of a multimem address.
    ///
    /// ```text
    /// multimem.cp.reduce.async.bulk{.relaxed}{.scope}.global.shared::cta.bulk_group
    ///     .operation{.noftz}.type [destination], [source], size;
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .operation = { .and, .or, .xor, .add, .inc, .dec, .min, .max }
    /// .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f16, .bf16, .f32, .f64 }
    /// ```
    MultimemCpReduceAsyncBulk [semantics ".semantics" Semantics, scope ".scope" Scope,
        dst ".dst" StateSpace, src ".src" StateSpace, completion ".completion" Completion,
        operation ".operation" Operation, ty ".type" ScalarType,] [noftz ".noftz",]
        [destination Address, source Address, size Expr,]
}

wrapper! {
    /// `multimem.ld_reduce`: Loads from all the places of a multimem address, and combines the
    /// values.
    ///
    /// ```text
    /// multimem.ld_reduce{.semantics}{.scope}{.global}.operation{.accumulator}{.vector}.type d,
    ///     [a];
    /// .semantics = { .weak, .relaxed, .acquire }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .operation = { .and, .or, .xor, .add, .min, .max }
    /// .accumulator = { .acc::f16, .acc::f32 }
    /// .vector = { .v2, .v4, .v8 }
    /// .type = { .b32, .b64, .u32, .u64, .s32, .s64, .f16, .f16x2, .bf16, .bf16x2, .f32, .f64,
    ///     .e4m3, .e4m3x2, .e4m3x4, .e5m2, .e5m2x2, .e5m2x4 }
    /// ```
    MultimemLdReduce [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, operation ".operation" Operation,
        accumulator ".accumulator" AccumulatorType, vector ".vector" VectorSize,
        ty ".type" ScalarType,] [] [d Expr, a Address,]
}

wrapper! {
    /// `multimem.red`: Combines a value into all the places of a multimem address.
    ///
    /// ```text
    /// multimem.red{.semantics}{.scope}{.global}.operation{.vector}.type [a], b;
    /// .semantics = { .relaxed, .release }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .operation = { .and, .or, .xor, .add, .min, .max }
    /// .vector = { .v2, .v4, .v8 }
    /// .type = { .b32, .b64, .u32, .u64, .s32, .s64, .f16, .f16x2, .bf16, .bf16x2, .f32, .f64 }
    /// ```
    MultimemRed [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, operation ".operation" Operation,
        vector ".vector" VectorSize, ty ".type" ScalarType,] [] [a Address, b Expr,]
}

wrapper! {
    /// `multimem.red.async`: Starts a releasing addition to all the places of a multimem address.
    ///
    /// ```text
    /// multimem.red.async.release.scope{.global}.add.type [a], b;
    /// .scope = { .gpu, .sys }
    /// .type = { .u32, .s32, .u64 }
    /// ```
    MultimemRedAsync [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, operation ".operation" Operation,
        ty ".type" ScalarType,] [] [a Address, b Expr,]
}

wrapper! {
    /// `multimem.st`: Stores to all the places of a multimem address.
    ///
    /// ```text
    /// multimem.st{.semantics}{.scope}{.global}{.vector}.type [a], b;
    /// .semantics = { .weak, .relaxed, .release }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .vector = { .v2, .v4, .v8 }
    /// .type = { .b32, .b64, .u32, .u64, .s32, .s64, .f16, .f16x2, .bf16, .bf16x2, .f32, .f64,
    ///     .e4m3, .e4m3x2, .e4m3x4, .e5m2, .e5m2x2, .e5m2x4 }
    /// ```
    MultimemSt [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, vector ".vector" VectorSize, ty ".type" ScalarType,]
        [] [a Address, b Expr,]
}

wrapper! {
    /// `multimem.st.async`: Starts a releasing store to all the places of a multimem address.
    ///
    /// ```text
    /// multimem.st.async.release.scope{.global}.type [a], b;
    /// .scope = { .gpu, .sys }
    /// .type = { .b8, .b16, .b32, .b64, .u8, .u16, .u32, .u64, .s8, .s16, .s32, .s64, .f32, .f64 }
    /// ```
    MultimemStAsync [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,] [] [a Address, b Expr,]
}

wrapper! {
    /// `nanosleep`: Suspends the thread for about `t` nanoseconds.
    ///
    /// ```text
    /// nanosleep.u32 t;
    /// ```
    Nanosleep [ty ".type" ScalarType,] [] [t Expr,]
}

wrapper! {
    /// `neg`: Changes the sign.
    ///
    /// ```text
    /// neg.type d, a;
    /// neg{.ftz}.f32 d, a;
    /// neg{.ftz}.type d, a;
    /// .type = { .s8x4, .s16, .s32, .s64, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    Neg [ty ".type" ScalarType,] [ftz ".ftz",] [d Expr, a Expr,]
}

wrapper! {
    /// `not`: Inverts every bit.
    ///
    /// ```text
    /// not.type d, a;
    /// not.pred d, {!}a;
    /// .type = { .b16, .b32, .b64 }
    /// ```
    Not [ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `or`: Gives the bits that are set in either operand.
    ///
    /// ```text
    /// or.type d, a, b;
    /// or.pred d, {!}a, {!}b;
    /// .type = { .b16, .b32, .b64 }
    /// ```
    Or [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `pmevent`: Triggers performance-monitor events.
    ///
    /// ```text
    /// pmevent a;
    /// pmevent.mask a;
    /// ```
    Pmevent [] [mask ".mask",] [a Expr,]
}

wrapper! {
    /// `popc`: Counts the bits that are set.
    ///
    /// ```text
    /// popc.type d, a;
    /// .type = { .b32, .b64 }
    /// ```
    Popc [ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `prefetch`: Brings the line at an address into a cache.
    ///
    /// ```text
    /// prefetch{.state_space}.cache_level [a];
    /// prefetch{.global}.L1::32B.valid_addr [a];
    /// prefetch{.global}.eviction_priority [a];
    /// prefetch{.state_space}.tensormap [a];
    /// .state_space = { .global, .local, .const, .param }
    /// .cache_level = { .L1, .L2 }
    /// .eviction_priority = { .L2::evict_last, .L2::evict_normal }
    /// ```
    Prefetch [state_space ".state_space" StateSpace, cache_level ".cache_level" CacheLevel,
        eviction_priority ".eviction_priority" EvictionPriority,] [valid_addr ".valid_addr",
        tensormap ".tensormap",] [a Address,]
}

wrapper! {
    /// `prefetchu`: Brings the line at an address into the uniform cache.
    ///
    /// ```text
    /// prefetchu.L1 [a];
    /// ```
    Prefetchu [cache_level ".cache_level" CacheLevel,] [] [a Address,]
}

wrapper! {
    /// `prmt`: Picks four bytes out of the eight in `a` and `b`.
    ///
    /// ```text
    /// prmt.b32{.mode} d, a, b, c;
    /// .mode = { .f4e, .b4e, .rc8, .ecl, .ecr, .rc16 }
    /// ```
    Prmt [ty ".type" ScalarType, mode ".mode" PermuteMode,] [] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `rcp`: Gives 1 divided by `a`.
    ///
    /// ```text
    /// rcp.approx{.ftz}.f32 d, a;
    /// rcp.rounding{.ftz}.f32 d, a;
    /// rcp.rounding{.ftz}.f64 d, a;
    /// rcp.approx.ftz.f64 d, a;
    /// rcp.f32 d, a;
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// ```
    Rcp [ty ".type" ScalarType, rounding ".rounding" Rounding,] [approx ".approx", ftz ".ftz",]
        [d Expr, a Expr,]
}

wrapper! {
    /// `red`: Changes a value in memory atomically.
    ///
    /// ```text
    /// red{.semantics}{.scope}{.state_space}.operation{.L2::cache_hint}.type [a], b{,
    ///     cache_policy};
    /// red{.semantics}{.scope}{.state_space}.operation{.L2::cache_hint}.u32 [a], b{, cache_policy};
    /// red{.semantics}{.scope}{.state_space}.add{.L2::cache_hint}.type [a], b{, cache_policy};
    /// red{.semantics}{.scope}{.state_space}.add.noftz{.L2::cache_hint}.type [a], b{,
    ///     cache_policy};
    /// red{.semantics}{.scope}{.global}.add{.noftz}{.L2::cache_hint}.vector.f32 [a], b{,
    ///     cache_policy};
    /// red{.semantics}{.scope}{.global}.operation.noftz{.L2::cache_hint}.vector.type [a], b{,
    ///     cache_policy};
    /// .semantics = { .relaxed, .release }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .state_space = { .global, .shared, .shared::cta, .shared::cluster }
    /// .operation = { .and, .or, .xor, .inc, .dec, .min, .max, .add }
    /// .type = { .b32, .b64, .u32, .s32, .u64, .s64, .f32, .f64, .f16, .f16x2, .bf16, .bf16x2 }
    /// .vector = { .v2, .v4, .v8 }
    /// ```
    Red [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, operation ".operation" Operation,
        ty ".type" ScalarType, vector ".vector" VectorSize,] [l2_cache_hint ".L2::cache_hint",
        noftz ".noftz",] [a Address, b Expr, cache_policy Expr,]
}

wrapper! {
    /// `red.async`: Starts an atomic change of a value in memory, and does not wait for it.
    ///
    /// ```text
    /// red.async.relaxed.cluster{.shared::cluster}.mbarrier::complete_tx::bytes.operation.u32 [a],
    ///     b, [mbar];
    /// red.async.relaxed.cluster{.shared::cluster}.mbarrier::complete_tx::bytes.operation.type [a],
    ///     b, [mbar];
    /// red.async.relaxed.cluster{.shared::cluster}.mbarrier::complete_tx::bytes.operation.b32 [a],
    ///     b, [mbar];
    /// red.async.relaxed.cluster{.shared::cluster}.mbarrier::complete_tx::bytes.add.type [a], b,
    ///     [mbar];
    /// red.async{.mmio}.release.scope{.global}.add.type [a], b;
    /// .operation = { .inc, .dec, .min, .max, .and, .or, .xor }
    /// .type = { .u32, .s32, .u64, .s64 }
    /// .scope = { .gpu, .sys }
    /// ```
    RedAsync [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, completion ".completion" Completion,
        operation ".operation" Operation, ty ".type" ScalarType,] [mmio ".mmio",] [a Address,
        b Expr, mbar Address,]
}

wrapper! {
    /// `redux`: Reduces a value across the warp.
    ///
    /// ```text
    /// redux.sync{.no_membermask_overlap}.operation.type d, a, membermask;
    /// redux.sync{.no_membermask_overlap}.operation.b32 d, a, membermask;
    /// redux.sync{.no_membermask_overlap}.operation{.abs}{.NaN}.f32 d, a, membermask;
    /// .operation = { .add, .min, .max, .and, .or, .xor }
    /// .type = { .u32, .s32 }
    /// ```
    Redux [operation ".operation" Operation, ty ".type" ScalarType,]
        [no_membermask_overlap ".no_membermask_overlap", abs ".abs", nan ".NaN",] [d Expr, a Expr,
        membermask Expr,]
}

wrapper! {
    /// `rem`: Gives the remainder of `a` divided by `b`.
    ///
    /// ```text
    /// rem.type d, a, b;
    /// .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    /// ```
    Rem [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `ret`: Returns from a function, or ends the thread in a kernel.
    ///
    /// ```text
    /// ret{.uni};
    /// ```
    Ret [] [uni ".uni",] []
}

wrapper! {
    /// `rsqrt`: Gives 1 divided by the square root.
    ///
    /// ```text
    /// rsqrt.approx{.ftz}.type d, a;
    /// rsqrt.type d, a;
    /// .type = { .f32, .f64 }
    /// ```
    Rsqrt [ty ".type" ScalarType,] [approx ".approx", ftz ".ftz",] [d Expr, a Expr,]
}

wrapper! {
    /// `sad`: Adds the distance between `a` and `b` to `c`.
    ///
    /// ```text
    /// sad.type d, a, b, c;
    /// .type = { .u16, .u32, .u64, .s16, .s32, .s64 }
    /// ```
    Sad [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `selp`: Gives `a` if `c` is true, or else `b`.
    ///
    /// ```text
    /// selp.type d, a, b, {!}c;
    /// .type = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64 }
    /// ```
    Selp [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `set`: Compares two numbers, and gives the result as a number.
    ///
    /// ```text
    /// set.comparison{.operation}{.ftz}.dtype.stype d, a, b{, {!}c};
    /// set.comparison{.operation}{.ftz}.f16.stype d, a, b{, {!}c};
    /// set.comparison{.operation}.bf16.stype d, a, b{, {!}c};
    /// set.comparison{.operation}{.ftz}.dtype.f16 d, a, b{, {!}c};
    /// set.comparison{.operation}.dtype.bf16 d, a, b{, {!}c};
    /// set.comparison{.operation}{.ftz}.dtype.f16x2 d, a, b{, {!}c};
    /// set.comparison{.operation}.dtype.bf16x2 d, a, b{, {!}c};
    /// set.comparison.dtype d, a, b;
    /// .comparison = { .eq, .ne, .lt, .le, .gt, .ge, .lo, .ls, .hi, .hs, .equ, .neu, .ltu, .leu,
    ///     .gtu, .geu, .num, .nan }
    /// .operation = { .and, .or, .xor }
    /// .dtype = { .u32, .s32, .f32, .u16, .s16, .f16x2, .bf16x2, .u8x4, .s8x4, .u16x2, .s16x2 }
    /// .stype = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64, .f16, .bf16 }
    /// ```
    Set [comparison ".comparison" Comparison, operation ".operation" Operation,
        dtype ".dtype" ScalarType, stype ".stype" ScalarType,] [ftz ".ftz",] [d Expr, a Expr,
        b Expr, c Expr,]
}

wrapper! {
    /// `setmaxnreg`: Changes how many registers each thread of the warp owns.
    ///
    /// ```text
    /// setmaxnreg.action.sync.aligned.u32 count;
    /// .action = { .inc, .dec }
    /// ```
    Setmaxnreg [action ".action" RegisterChange, ty ".type" ScalarType,] [] [count Expr,]
}

wrapper! {
    /// `setp`: Compares two numbers, and gives the result as a predicate.
    ///
    /// ```text
    /// setp.comparison{.operation}{.ftz}.type p{|q}, a, b{, {!}c};
    /// setp.comparison{.operation}{.ftz}.type p, a, b{, {!}c};
    /// .comparison = { .eq, .ne, .lt, .le, .gt, .ge, .lo, .ls, .hi, .hs, .equ, .neu, .ltu, .leu,
    ///     .gtu, .geu, .num, .nan }
    /// .operation = { .and, .or, .xor }
    /// .type = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64, .f16x2, .bf16x2,
    ///     .f16, .bf16 }
    /// ```
    Setp [comparison ".comparison" Comparison, operation ".operation" Operation,
        ty ".type" ScalarType,] [ftz ".ftz",] [p Expr, q Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `shf`: Shifts the 64 bits of `b` and `a` together, and keeps 32 of them.
    ///
    /// ```text
    /// shf.direction.mode.b32 d, a, b, c;
    /// .direction = { .l, .r }
    /// .mode = { .clamp, .wrap }
    /// ```
    Shf [direction ".direction" ShiftDirection, mode ".mode" Clamping, ty ".type" ScalarType,] []
        [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `shfl`: Reads a register of another thread in the warp.
    ///
    /// ```text
    /// shfl.sync{.no_membermask_overlap}.mode.b32 d{|p}, a, b, c, membermask;
    /// shfl.mode.b32 d{|p}, a, b, c;
    /// .mode = { .up, .down, .bfly, .idx }
    /// ```
    Shfl [mode ".mode" ShuffleMode, ty ".type" ScalarType,] [sync ".sync",
        no_membermask_overlap ".no_membermask_overlap",] [d Expr, p Expr, a Expr, b Expr, c Expr,
        membermask Expr,]
}

wrapper! {
    /// `shl`: Shifts left.
    ///
    /// ```text
    /// shl.type d, a, b;
    /// .type = { .b16, .b32, .b64 }
    /// ```
    Shl [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `shr`: Shifts right, filling with the sign if the type has one.
    ///
    /// ```text
    /// shr.type d, a, b;
    /// .type = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64 }
    /// ```
    Shr [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `sin`: Gives the sine.
    ///
    /// ```text
    /// sin.approx{.2pi}{.ftz}.f32 d, a;
    /// sin.f32 d, a;
    /// ```
    Sin [ty ".type" ScalarType,] [approx ".approx", is_2pi ".2pi", ftz ".ftz",] [d Expr, a Expr,]
}

wrapper! {
    /// `slct`: Gives `a` if `c` is not negative, or else `b`.
    ///
    /// ```text
    /// slct{.ftz}.dtype.ctype d, a, b, c;
    /// .dtype = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64 }
    /// .ctype = { .s32, .f32 }
    /// ```
    Slct [dtype ".dtype" ScalarType, ctype ".ctype" ScalarType,] [ftz ".ftz",] [d Expr, a Expr,
        b Expr, c Expr,]
}

wrapper! {
    /// `spcompress`: Keeps two of every four elements of a vector, and notes which.
    ///
    /// ```text
    /// spcompress.element_type.index_type.sp::2:4.num metadata, compressed, data, descriptor;
    /// .element_type = { .b8, .b16 }
    /// .index_type = { .b2, .b4 }
    /// .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64 }
    /// ```
    Spcompress [element_type ".element_type" ScalarType, index_type ".index_type" ScalarType,
        ratio ".ratio" SparseRatio, num ".num" Repetition,] [] [metadata Expr, compressed Expr,
        data Expr, descriptor Expr,]
}

wrapper! {
    /// `spdecompress`: Puts the elements of a compressed vector back in their places, with zeros
    /// between them.
    ///
    /// ```text
    /// spdecompress.element_type.index_type.ratio.num data, metadata, compressed;
    /// .element_type = { .b8, .b16 }
    /// .index_type = { .b2, .b4 }
    /// .ratio = { .sp::1:2, .sp::1:4, .sp::1:8, .sp::1:16, .sp::2:4, .sp::2:8, .sp::2:16, .sp::4:8,
    ///     .sp::4:16 }
    /// .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64 }
    /// ```
    Spdecompress [element_type ".element_type" ScalarType, index_type ".index_type" ScalarType,
        ratio ".ratio" SparseRatio, num ".num" Repetition,] [] [data Expr, metadata Expr,
        compressed Expr,]
}

wrapper! {
    /// `sqrt`: Gives the square root.
    ///
    /// ```text
    /// sqrt.approx{.ftz}.f32 d, a;
    /// sqrt.rounding{.ftz}.f32 d, a;
    /// sqrt.rounding.f64 d, a;
    /// sqrt.type d, a;
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// .type = { .f32, .f64 }
    /// ```
    Sqrt [ty ".type" ScalarType, rounding ".rounding" Rounding,] [approx ".approx", ftz ".ftz",]
        [d Expr, a Expr,]
}

wrapper! {
    /// `st`: Stores to memory.
    ///
    /// ```text
    /// st{.semantics}{.scope}{.state_space}{.cache_operator}{.l1_eviction_priority}
    ///     {.eviction_priority}{.L2::cache_hint}{.vector}.type [a], b{, cache_policy};
    /// st.mmio.semantics.sys{.global}.type [a], b;
    /// .semantics = { .weak, .volatile, .relaxed, .release }
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// .state_space = { .global, .local, .param, .param::func, .shared, .shared::cta,
    ///     .shared::cluster }
    /// .cache_operator = { .wb, .cg, .cs, .wt }
    /// .l1_eviction_priority = { .L1::evict_normal, .L1::evict_unchanged, .L1::evict_first,
    ///     .L1::evict_last, .L1::no_allocate }
    /// .eviction_priority = { .L2::evict_normal, .L2::evict_first, .L2::evict_last }
    /// .vector = { .v2, .v4, .v8 }
    /// .type = { .b8, .u8, .s8, .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64,
    ///     .b128 }
    /// ```
    St [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, cache_operator ".cache_operator" CacheOperator,
        l1_eviction_priority ".l1_eviction_priority" L1Eviction,
        eviction_priority ".eviction_priority" EvictionPriority, vector ".vector" VectorSize,
        ty ".type" ScalarType,] [l2_cache_hint ".L2::cache_hint", mmio ".mmio",] [a Address, b Expr,
        cache_policy Expr,]
}

wrapper! {
    /// `st.async`: Starts a store, and does not wait for it.
    ///
    /// ```text
    /// st.async{.weak}{.cluster}{.state_space}.mbarrier::complete_tx::bytes{.vector}.type [a], b,
    ///     [mbar];
    /// st.async{.mmio}.release.scope{.global}.type [a], b;
    /// .state_space = { .shared, .shared::cluster }
    /// .vector = { .v2, .v4 }
    /// .type = { .b32, .b64, .b128, .u32, .u64, .s32, .s64, .f32, .f64, .b8, .u8, .s8, .b16, .u16,
    ///     .s16 }
    /// .scope = { .gpu, .sys }
    /// ```
    StAsync [semantics ".semantics" Semantics, scope ".scope" Scope,
        state_space ".state_space" StateSpace, completion ".completion" Completion,
        vector ".vector" VectorSize, ty ".type" ScalarType,] [mmio ".mmio",] [a Address, b Expr,
        mbar Address,]
}

wrapper! {
    /// `st.bulk`: Fills a range of shared memory with zeros.
    ///
    /// ```text
    /// st.bulk{.weak}{.shared::cta} [a], size, initial_value;
    /// ```
    StBulk [semantics ".semantics" Semantics, state_space ".state_space" StateSpace,] [] [a Address,
        size Expr, initial_value Expr,]
}

wrapper! {
    /// `stackrestore`: Sets the stack pointer to a saved value.
    ///
    /// ```text
    /// stackrestore.type a;
    /// .type = { .u32, .u64 }
    /// ```
    Stackrestore [ty ".type" ScalarType,] [] [a Expr,]
}

wrapper! {
    /// `stacksave`: Reads the stack pointer.
    ///
    /// ```text
    /// stacksave.type d;
    /// .type = { .u32, .u64 }
    /// ```
    Stacksave [ty ".type" ScalarType,] [] [d Expr,]
}

wrapper! {
    /// `stmatrix`: Stores matrices from a warp's registers to shared memory, a row to each address.
    ///
    /// ```text
    /// stmatrix.sync.aligned.m8n8.num{.trans}{.state_space}.b16 [p], r;
    /// stmatrix.sync.aligned.m16n8.num.trans{.state_space}.b8 [p], r;
    /// .num = { .x1, .x2, .x4 }
    /// .state_space = { .shared, .shared::cta }
    /// ```
    Stmatrix [shape ".shape" MatrixShape, num ".num" Repetition,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,] [trans ".trans",] [p Address,
        r Expr,]
}

wrapper! {
    /// `sub`: Subtracts `b` from `a`.
    ///
    /// ```text
    /// sub.type d, a, b;
    /// sub{.sat}.type d, a, b;
    /// sub.cc.type d, a, b;
    /// sub{.rounding}{.ftz}{.sat}.f32 d, a, b;
    /// sub{.rounding}{.ftz}.f32x2 d, a, b;
    /// sub{.rounding}.f64 d, a, b;
    /// sub{.rn}{.ftz}{.sat}.type d, a, b;
    /// sub{.rn}.type d, a, b;
    /// sub{.rounding}{.sat}.f32.atype d, a, b;
    /// sub{.rounding}.f32x2.atype.f32x2 d, a, b;
    /// sub{.rz}.ftz.f16x2.f32x2.f32x2 d, a, b;
    /// sub{.rz}.bf16x2.f32x2.f32x2 d, a, b;
    /// sub{.rn}{.satfinite}.type.atype d, a, b;
    /// .type = { .u16, .u32, .u64, .s16, .s64, .s32, .u8x4, .s8x4, .f16, .f16x2, .bf16, .bf16x2,
    ///     .e4m3x4, .e5m2x4 }
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// .atype = { .f16, .bf16, .f16x2, .bf16x2, .e4m3x4, .e5m2x4, .e3m2x4, .e2m3x4, .e2m1x4,
    ///     .e2m1p4x4, .ue8m0x4 }
    /// ```
    Sub [ty ".type" ScalarType, rounding ".rounding" Rounding, atype ".atype" ScalarType,
        btype ".btype" ScalarType,] [sat ".sat", cc ".cc", ftz ".ftz", satfinite ".satfinite",]
        [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `subc`: Subtracts `b` and the borrow flag from `a`.
    ///
    /// ```text
    /// subc{.cc}.type d, a, b;
    /// .type = { .u32, .s32, .u64, .s64 }
    /// ```
    Subc [ty ".type" ScalarType,] [cc ".cc",] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `suld.b`: Loads unformatted data from a surface.
    ///
    /// ```text
    /// suld.b.geometry{.cache_operator}{.vector}.type.bounds_mode d, [surface, coordinates];
    /// .geometry = { .1d, .2d, .3d, .a1d, .a2d, .1d_buffer }
    /// .cache_operator = { .ca, .cg, .cs, .cv }
    /// .vector = { .v2, .v4 }
    /// .type = { .b8, .b16, .b32, .b64 }
    /// .bounds_mode = { .trap, .clamp, .zero }
    /// ```
    SuldB [geometry ".geometry" Geometry, cache_operator ".cache_operator" CacheOperator,
        vector ".vector" VectorSize, ty ".type" ScalarType, bounds_mode ".bounds_mode" BoundsMode,]
        [] [d Expr, surface Expr, coordinates Expr,]
}

wrapper! {
    /// `suq`: Reads a property of a surface.
    ///
    /// ```text
    /// suq.query.b32 d, [surface];
    /// .query = { .width, .height, .depth, .channel_data_type, .channel_order, .array_size,
    ///     .memory_layout }
    /// ```
    Suq [query ".query" ImageQuery, ty ".type" ScalarType,] [] [d Expr, surface Address,]
}

wrapper! {
    /// `sured.b`: Combines a value with the one at a byte address in a surface.
    ///
    /// ```text
    /// sured.b.operation.geometry.type.bounds_mode [surface, coordinates], c;
    /// .operation = { .add, .min, .max, .and, .or }
    /// .geometry = { .1d, .2d, .3d, .1d_buffer }
    /// .type = { .b32, .u32, .s32, .u64, .s64 }
    /// .bounds_mode = { .trap, .clamp, .zero }
    /// ```
    SuredB [operation ".operation" Operation, geometry ".geometry" Geometry, ty ".type" ScalarType,
        bounds_mode ".bounds_mode" BoundsMode,] [] [surface Expr, coordinates Expr, c Expr,]
}

wrapper! {
    /// `sured.p`: Combines a value with a sample of a surface, as the type that the surface's
    /// format gives.
    ///
    /// ```text
    /// sured.p.operation.geometry.type.bounds_mode [surface, coordinates], c;
    /// .operation = { .add, .min, .max, .and, .or }
    /// .geometry = { .1d, .2d, .3d, .1d_buffer }
    /// .type = { .b32, .b64 }
    /// .bounds_mode = { .trap, .clamp, .zero }
    /// ```
    SuredP [operation ".operation" Operation, geometry ".geometry" Geometry, ty ".type" ScalarType,
        bounds_mode ".bounds_mode" BoundsMode,] [] [surface Expr, coordinates Expr, c Expr,]
}

wrapper! {
    /// `sust.b`: Stores unformatted data to a surface.
    ///
    /// ```text
    /// sust.b.geometry{.cache_operator}{.vector}.type.bounds_mode [surface, coordinates], c;
    /// .geometry = { .1d, .2d, .3d, .a1d, .a2d, .1d_buffer }
    /// .cache_operator = { .wb, .cg, .cs, .wt }
    /// .vector = { .v2, .v4 }
    /// .type = { .b8, .b16, .b32, .b64 }
    /// .bounds_mode = { .trap, .clamp, .zero }
    /// ```
    SustB [geometry ".geometry" Geometry, cache_operator ".cache_operator" CacheOperator,
        vector ".vector" VectorSize, ty ".type" ScalarType, bounds_mode ".bounds_mode" BoundsMode,]
        [] [surface Expr, coordinates Expr, c Expr,]
}

wrapper! {
    /// `sust.p`: Stores a sample to a surface, converted to the surface's format.
    ///
    /// ```text
    /// sust.p.geometry{.cache_operator}{.vector}.b32.bounds_mode [surface, coordinates], c;
    /// .geometry = { .1d, .2d, .3d, .a1d, .a2d, .1d_buffer }
    /// .cache_operator = { .wb, .cg, .cs, .wt }
    /// .vector = { .v2, .v4 }
    /// .bounds_mode = { .trap, .clamp, .zero }
    /// ```
    SustP [geometry ".geometry" Geometry, cache_operator ".cache_operator" CacheOperator,
        vector ".vector" VectorSize, ty ".type" ScalarType, bounds_mode ".bounds_mode" BoundsMode,]
        [] [surface Expr, coordinates Expr, c Expr,]
}

wrapper! {
    /// `szext`: Extends the low `b` bits with zeros or with their sign.
    ///
    /// ```text
    /// szext.mode.type d, a, b;
    /// .mode = { .clamp, .wrap }
    /// .type = { .u32, .s32 }
    /// ```
    Szext [mode ".mode" Clamping, ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}

wrapper! {
    /// `tanh`: Gives the hyperbolic tangent.
    ///
    /// ```text
    /// tanh.approx.type d, a;
    /// .type = { .f32, .f16, .f16x2, .bf16, .bf16x2 }
    /// ```
    Tanh [ty ".type" ScalarType,] [] [d Expr, a Expr,]
}

wrapper! {
    /// `tcgen05.alloc`: Reserves columns of tensor memory, and writes their address to `dst`.
    ///
    /// ```text
    /// tcgen05.alloc{.exclusive}.cta_group.sync.aligned{.shared::cta}.b32 [dst], columns;
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// ```
    Tcgen05Alloc [cta_group ".cta_group" CtaGroup, state_space ".state_space" StateSpace,
        ty ".type" ScalarType,] [exclusive ".exclusive",] [dst Address, columns Expr,]
}

wrapper! {
    /// `tcgen05.commit`: Makes an mbarrier count an arrival when the thread's `tcgen05` operations
    /// are done.
    ///
    /// ```text
    /// tcgen05.commit.cta_group.mbarrier::arrive::one{.sync_restrict::shared::read::mma::a}
    ///     {.shared::cluster}{.multicast}.b64 [mbarrier]{, cta_mask};
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// .multicast = { .multicast::cluster, .multicast::cluster::16b, .multicast::cluster::32b }
    /// ```
    Tcgen05Commit [cta_group ".cta_group" CtaGroup, completion ".completion" Completion,
        state_space ".state_space" StateSpace, multicast ".multicast" Multicast,
        ty ".type" ScalarType,]
        [sync_restrict_shared_read_mma_a ".sync_restrict::shared::read::mma::a",] [mbarrier Address,
        cta_mask Expr,]
}

wrapper! {
    /// `tcgen05.cp`: Starts a copy of a matrix from shared memory to tensor memory.
    ///
    /// ```text
    /// tcgen05.cp.cta_group.shape{.multicast}{.b8x16}{.source_format} [taddr], descriptor;
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// .shape = { .128x256b, .4x256b, .128x128b, .64x128b, .32x128b }
    /// .multicast = { .warpx2::02_13, .warpx2::01_23, .warpx4 }
    /// .source_format = { .b6x16_p32, .b4x16_p64 }
    /// ```
    Tcgen05Cp [cta_group ".cta_group" CtaGroup, shape ".shape" TensorMemoryShape,
        multicast ".multicast" WarpMulticast, format ".format" PackedFormat,
        source_format ".source_format" PackedFormat,] [] [taddr Address, descriptor Expr,]
}

wrapper! {
    /// `tcgen05.dealloc`: Frees columns of tensor memory.
    ///
    /// ```text
    /// tcgen05.dealloc{.exclusive}.cta_group.sync.aligned.b32 taddr, columns;
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// ```
    Tcgen05Dealloc [cta_group ".cta_group" CtaGroup, ty ".type" ScalarType,]
        [exclusive ".exclusive",] [taddr Expr, columns Expr,]
}

wrapper! {
    /// `tcgen05.fence::after_thread_sync`: Orders later `tcgen05` operations after a
    /// synchronisation of threads.
    ///
    /// ```text
    /// tcgen05.fence::after_thread_sync;
    /// ```
    Tcgen05FenceAfterThreadSync [] [] []
}

wrapper! {
    /// `tcgen05.fence::before_thread_sync`: Orders earlier `tcgen05` operations before a
    /// synchronisation of threads.
    ///
    /// ```text
    /// tcgen05.fence::before_thread_sync;
    /// ```
    Tcgen05FenceBeforeThreadSync [] [] []
}

wrapper! {
    /// `tcgen05.ld`: Starts a warp's load from tensor memory into registers.
    ///
    /// ```text
    /// tcgen05.ld.sync.aligned.shape.num{.pack::16b}.b32 r, [taddr]{, half_split_offset};
    /// .shape = { .16x64b, .16x128b, .16x256b, .32x32b, .16x32bx2 }
    /// .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64, .x128 }
    /// ```
    Tcgen05Ld [shape ".shape" TensorMemoryShape, num ".num" Repetition, ty ".type" ScalarType,]
        [pack_16b ".pack::16b",] [r Expr, taddr Address, half_split_offset Expr,]
}

wrapper! {
    /// `tcgen05.ld.red`: Starts a warp's load from tensor memory, and finds each thread's least or
    /// greatest value.
    ///
    /// ```text
    /// tcgen05.ld.red.sync.aligned.shape.num.operation{.abs}{.NaN}.type r, reduced, [taddr]{,
    ///     half_split_offset};
    /// .shape = { .32x32b, .16x32bx2 }
    /// .num = { .x2, .x4, .x8, .x16, .x32, .x64, .x128 }
    /// .operation = { .min, .max }
    /// .type = { .f32, .u32, .s32 }
    /// ```
    Tcgen05LdRed [shape ".shape" TensorMemoryShape, num ".num" Repetition,
        operation ".operation" Operation, ty ".type" ScalarType,] [abs ".abs", nan ".NaN",] [r Expr,
        reduced Expr, taddr Address, half_split_offset Expr,]
}

wrapper! {
    /// `tcgen05.ld.red.spcompress`: Starts a warp's load that keeps two of every four values, and
    /// finds the least or greatest of all.
    ///
    /// ```text
    /// tcgen05.ld.red.spcompress.sync.aligned.32x32b.num.operation.sp::2:4{.abs}{.NaN}.f32.b2
    ///     metadata, compressed, reduced, [taddr];
    /// .num = { .x4, .x8, .x16, .x32, .x64, .x128 }
    /// .operation = { .min, .max }
    /// ```
    Tcgen05LdRedSpcompress [shape ".shape" TensorMemoryShape, num ".num" Repetition,
        operation ".operation" Operation, ratio ".ratio" SparseRatio, ty ".type" ScalarType,
        index_type ".index_type" ScalarType,] [abs ".abs", nan ".NaN",] [metadata Expr,
        compressed Expr, reduced Expr, taddr Address,]
}

wrapper! {
    /// `tcgen05.ld.spcompress`: Starts a warp's load from tensor memory that keeps two of every
    /// four values.
    ///
    /// ```text
    /// tcgen05.ld.spcompress.sync.aligned.32x32b.num.operation.sp::2:4{.abs}.f32.b2 metadata,
    ///     compressed, [taddr];
    /// .num = { .x4, .x8, .x16, .x32, .x64, .x128 }
    /// .operation = { .min, .max }
    /// ```
    Tcgen05LdSpcompress [shape ".shape" TensorMemoryShape, num ".num" Repetition,
        operation ".operation" Operation, ratio ".ratio" SparseRatio, ty ".type" ScalarType,
        index_type ".index_type" ScalarType,] [abs ".abs",] [metadata Expr, compressed Expr,
        taddr Address,]
}

wrapper! {
    /// `tcgen05.mma`: Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse.
    ///
    /// ```text
    /// tcgen05.mma{.sp}.cta_group.kind{.decompress::lut::b}{.collector_a}{.collector_b} [d],
    ///     a_descriptor, b_descriptor{, [metadata]}{, [lookup_table]}, instruction_descriptor{,
    ///     disable_output_lane}, {!}enable_input_d{, scale_input_d};
    /// tcgen05.mma{.sp}.cta_group.kind{.ashift}{.decompress::lut::b}{.collector_a} {.collector_b}
    ///     [d], [a], b_descriptor{, [metadata]}{, [lookup_table]}, instruction_descriptor{,
    ///     disable_output_lane}, {!}enable_input_d{, scale_input_d};
    /// tcgen05.mma{.sp}.cta_group.kind.block_scale{.scale_vector}{.decompress::lut::b}
    ///     {.collector_a}{.collector_b} [d], a_descriptor, b_descriptor{, [metadata]}{,
    ///     [lookup_table]}, instruction_descriptor, [scale_a], [scale_b], {!}enable_input_d;
    /// tcgen05.mma{.sp}.cta_group.kind.block_scale{.scale_vector}{.decompress::lut::b}
    ///     {.collector_a}{.collector_b} [d], [a], b_descriptor{, [metadata]}{, [lookup_table]},
    ///     instruction_descriptor, [scale_a], [scale_b], {!}enable_input_d;
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16, .kind::mxf8f6f4,
    ///     .kind::mxf4, .kind::mxf4nvf4 }
    /// .collector_a = { .collector::a::fill, .collector::a::use, .collector::a::lastuse,
    ///     .collector::a::discard }
    /// .collector_b = { .collector::b::fill, .collector::b::use, .collector::b::lastuse,
    ///     .collector::b::discard }
    /// .scale_vector = { .scale_vec::1X, .scale_vec::2X, .scale_vec::4X, .block16, .block32 }
    /// ```
    Tcgen05Mma [cta_group ".cta_group" CtaGroup, kind ".kind" MmaKind,
        collector_a ".collector_a" CollectorA, collector_b ".collector_b" CollectorB,
        scale_vector ".scale_vector" ScaleVector,] [sp ".sp",
        decompress_lut_b ".decompress::lut::b", ashift ".ashift", block_scale ".block_scale",]
        [d Address, a_descriptor Expr, b_descriptor Expr, metadata Address, lookup_table Address,
        instruction_descriptor Expr, disable_output_lane Expr, enable_input_d Expr,
        scale_input_d Expr, a Address, scale_a Address, scale_b Address,]
}

wrapper! {
    /// `tcgen05.mma.ws`: Starts `d = a * b + d` for a convolution, with the weights in `a`, and
    /// buffers that can keep the other factor.
    ///
    /// ```text
    /// tcgen05.mma.ws{.sp}.cta_group::1.kind{.collector_b} [d], a_descriptor, b_descriptor{,
    ///     [metadata]}, instruction_descriptor, {!}enable_input_d{, zero_column_mask};
    /// tcgen05.mma.ws{.sp}.cta_group::1.kind{.collector_b} [d], [a], b_descriptor{, [metadata]},
    ///     instruction_descriptor, {!}enable_input_d{, zero_column_mask};
    /// .kind = { .kind::f16, .kind::tf32, .kind::f8f6f4, .kind::i8, .kind::ti16 }
    /// .collector_b = { .collector::b0::fill, .collector::b1::fill, .collector::b2::fill,
    ///     .collector::b3::fill, .collector::b0::use, .collector::b1::use, .collector::b2::use,
    ///     .collector::b3::use, .collector::b0::lastuse, .collector::b1::lastuse,
    ///     .collector::b2::lastuse, .collector::b3::lastuse, .collector::b0::discard,
    ///     .collector::b1::discard, .collector::b2::discard, .collector::b3::discard }
    /// ```
    Tcgen05MmaWs [cta_group ".cta_group" CtaGroup, kind ".kind" MmaKind,
        collector_b ".collector_b" CollectorB,] [sp ".sp",] [d Address, a_descriptor Expr,
        b_descriptor Expr, metadata Address, instruction_descriptor Expr, enable_input_d Expr,
        zero_column_mask Expr, a Address,]
}

wrapper! {
    /// `tcgen05.relinquish_alloc_permit`: Promises that the CTA will reserve no more tensor memory.
    ///
    /// ```text
    /// tcgen05.relinquish_alloc_permit.cta_group.sync.aligned;
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// ```
    Tcgen05RelinquishAllocPermit [cta_group ".cta_group" CtaGroup,] [] []
}

wrapper! {
    /// `tcgen05.shift`: Starts moving a matrix in tensor memory down by one row.
    ///
    /// ```text
    /// tcgen05.shift.cta_group.down [taddr];
    /// .cta_group = { .cta_group::1, .cta_group::2 }
    /// ```
    Tcgen05Shift [cta_group ".cta_group" CtaGroup,] [] [taddr Address,]
}

wrapper! {
    /// `tcgen05.st`: Starts a warp's store from registers to tensor memory.
    ///
    /// ```text
    /// tcgen05.st.sync.aligned.shape.num{.unpack::16b}.b32 [taddr]{, half_split_offset}, r;
    /// .shape = { .16x64b, .16x128b, .16x256b, .32x32b, .16x32bx2 }
    /// .num = { .x1, .x2, .x4, .x8, .x16, .x32, .x64, .x128 }
    /// ```
    Tcgen05St [shape ".shape" TensorMemoryShape, num ".num" Repetition, ty ".type" ScalarType,]
        [unpack_16b ".unpack::16b",] [taddr Address, half_split_offset Expr, r Expr,]
}

wrapper! {
    /// `tcgen05.wait::ld`: Waits for all of the thread's `tcgen05.ld`.
    ///
    /// ```text
    /// tcgen05.wait::ld.sync.aligned;
    /// ```
    Tcgen05WaitLd [] [] []
}

wrapper! {
    /// `tcgen05.wait::st`: Waits for all of the thread's `tcgen05.st`.
    ///
    /// ```text
    /// tcgen05.wait::st.sync.aligned;
    /// ```
    Tcgen05WaitSt [] [] []
}

wrapper! {
    /// `tensormap.cp_fenceproxy`: Copies a tensor map from shared to global memory, and releases it
    /// to later tensor copies.
    ///
    /// ```text
    /// tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.scope.sync.aligned
    ///     [destination], [source], size;
    /// .scope = { .cta, .cluster, .gpu, .sys }
    /// ```
    TensormapCpFenceproxy [dst ".dst" StateSpace, src ".src" StateSpace,
        proxy_direction ".proxy_direction" ProxyDirection, semantics ".semantics" Semantics,
        scope ".scope" Scope,] [] [destination Address, source Address, size Expr,]
}

wrapper! {
    /// `tensormap.query.alloc_class_large`: Tests whether a tensor map says that its tensor lies in
    /// a large allocation.
    ///
    /// ```text
    /// tensormap.query.alloc_class_large{.state_space}.b1024 p, [tensor_map];
    /// .state_space = { .global, .shared::cta, .const, .param, .param::entry }
    /// ```
    TensormapQueryAllocClassLarge [state_space ".state_space" StateSpace, ty ".type" ScalarType,] []
        [p Expr, tensor_map Address,]
}

wrapper! {
    /// `tensormap.replace`: Changes one field of a tensor map.
    ///
    /// ```text
    /// tensormap.replace.tile.field{.allocation_class}{.state_space}.b1024.type [tensor_map]{,
    ///     ordinal}, value;
    /// tensormap.replace.tile.allocation_class{.state_space}.b1024 [tensor_map];
    /// .field = { .global_address, .rank, .box_dim, .global_dim, .global_stride, .element_stride,
    ///     .elemtype, .interleave_layout, .swizzle_mode, .swizzle_atomicity, .fill_mode }
    /// .allocation_class = { .alloc_small, .alloc_large, .alloc_same }
    /// .state_space = { .global, .shared::cta }
    /// .type = { .b32, .b64 }
    /// ```
    TensormapReplace [mode ".mode" LoadMode, field ".field" TensorMapField,
        allocation_class ".allocation_class" AllocationClass, state_space ".state_space" StateSpace,
        ty ".type" ScalarType,] [] [tensor_map Address, ordinal Expr, value Expr,]
}

wrapper! {
    /// `testp`: Tests what kind of number a float is.
    ///
    /// ```text
    /// testp.class.type p, a;
    /// .class = { .finite, .infinite, .number, .notanumber, .normal, .subnormal }
    /// .type = { .f32, .f64 }
    /// ```
    Testp [class ".class" FloatClass, ty ".type" ScalarType,] [] [p Expr, a Expr,]
}

wrapper! {
    /// `tex`: Reads a texel from a texture.
    ///
    /// ```text
    /// tex.geometry.vector.dtype.ctype{.uni} d{|p}, [texture{, sampler}, coordinates]{, offset}{,
    ///     depth_compare};
    /// tex.geometry.v4.dtype.ctype d, texture, coordinates;
    /// .geometry = { .1d, .2d, .3d, .a1d, .a2d, .cube, .acube, .2dms, .a2dms }
    /// .vector = { .v2, .v4 }
    /// .dtype = { .u32, .s32, .f16, .f16x2, .f32 }
    /// .ctype = { .s32, .f32 }
    /// ```
    Tex [geometry ".geometry" Geometry, vector ".vector" VectorSize, dtype ".dtype" ScalarType,
        ctype ".ctype" ScalarType,] [uni ".uni",] [d Expr, p Expr, texture Expr, sampler Expr,
        coordinates Expr, offset Expr, depth_compare Expr,]
}

wrapper! {
    /// `tex.base`: Reads a texel from the first level of a mipmapped texture.
    ///
    /// ```text
    /// tex.base.geometry.vector.dtype.ctype{.uni} d{|p}, [texture{, sampler}, coordinates]{,
    ///     offset}{, depth_compare};
    /// .geometry = { .1d, .2d, .3d, .a1d, .a2d, .cube, .acube, .2dms, .a2dms }
    /// .vector = { .v2, .v4 }
    /// .dtype = { .u32, .s32, .f16, .f16x2, .f32 }
    /// .ctype = { .s32, .f32 }
    /// ```
    TexBase [geometry ".geometry" Geometry, vector ".vector" VectorSize, dtype ".dtype" ScalarType,
        ctype ".ctype" ScalarType,] [uni ".uni",] [d Expr, p Expr, texture Expr, sampler Expr,
        coordinates Expr, offset Expr, depth_compare Expr,]
}

wrapper! {
    /// `tex.grad`: Reads a texel from a mipmapped texture, at the level of detail that two
    /// gradients give.
    ///
    /// ```text
    /// tex.grad.geometry.vector.dtype.ctype{.uni} d{|p}, [texture{, sampler}, coordinates], dpdx,
    ///     dpdy{, offset}{, depth_compare};
    /// .geometry = { .1d, .2d, .3d, .a1d, .a2d, .cube, .acube }
    /// .vector = { .v2, .v4 }
    /// .dtype = { .u32, .s32, .f16, .f16x2, .f32 }
    /// .ctype = { .s32, .f32 }
    /// ```
    TexGrad [geometry ".geometry" Geometry, vector ".vector" VectorSize, dtype ".dtype" ScalarType,
        ctype ".ctype" ScalarType,] [uni ".uni",] [d Expr, p Expr, texture Expr, sampler Expr,
        coordinates Expr, dpdx Expr, dpdy Expr, offset Expr, depth_compare Expr,]
}

wrapper! {
    /// `tex.level`: Reads a texel from a mipmapped texture, at the level of detail `lod`.
    ///
    /// ```text
    /// tex.level.geometry.vector.dtype.ctype{.uni} d{|p}, [texture{, sampler}, coordinates], lod{,
    ///     offset}{, depth_compare};
    /// .geometry = { .1d, .2d, .3d, .a1d, .a2d, .cube, .acube }
    /// .vector = { .v2, .v4 }
    /// .dtype = { .u32, .s32, .f16, .f16x2, .f32 }
    /// .ctype = { .s32, .f32 }
    /// ```
    TexLevel [geometry ".geometry" Geometry, vector ".vector" VectorSize, dtype ".dtype" ScalarType,
        ctype ".ctype" ScalarType,] [uni ".uni",] [d Expr, p Expr, texture Expr, sampler Expr,
        coordinates Expr, lod Expr, offset Expr, depth_compare Expr,]
}

wrapper! {
    /// `tld4`: Reads one component from each of the four texels that bilinear filtering would
    /// blend.
    ///
    /// ```text
    /// tld4.channel.geometry.v4.dtype.f32{.uni} d{|p}, [texture{, sampler}, coordinates]{,
    ///     offset}{, depth_compare};
    /// .channel = { .r, .g, .b, .a }
    /// .geometry = { .2d, .a2d, .cube, .acube }
    /// .dtype = { .u32, .s32, .f32 }
    /// ```
    Tld4 [channel ".channel" Channel, geometry ".geometry" Geometry, vector ".vector" VectorSize,
        dtype ".dtype" ScalarType, ctype ".ctype" ScalarType,] [uni ".uni",] [d Expr, p Expr,
        texture Expr, sampler Expr, coordinates Expr, offset Expr, depth_compare Expr,]
}

wrapper! {
    /// `trace.mark`: Emits a marker, described in the metadata section, for a tracing tool.
    ///
    /// ```text
    /// trace.mark id;
    /// trace.mark.type id, payload;
    /// .type = { .b32, .b64 }
    /// ```
    TraceMark [ty ".type" ScalarType,] [] [id Expr, payload Expr,]
}

wrapper! {
    /// `trap`: Aborts the kernel with an error.
    ///
    /// ```text
    /// trap;
    /// ```
    Trap [] [] []
}

wrapper! {
    /// `txq`: Reads a property of a texture or sampler.
    ///
    /// ```text
    /// txq.query.b32 d{, [texture]}{, [sampler]};
    /// .query = { .width, .height, .depth, .channel_data_type, .channel_order, .normalized_coords,
    ///     .array_size, .num_mipmap_levels, .num_samples, .memory_layout,
    ///     .force_unnormalized_coords, .filter_mode, .addr_mode_0, .addr_mode_1, .addr_mode_2 }
    /// ```
    Txq [query ".query" ImageQuery, ty ".type" ScalarType,] [] [d Expr, texture Address,
        sampler Address,]
}

wrapper! {
    /// `txq.level`: Reads the size of one level of a mipmapped texture.
    ///
    /// ```text
    /// txq.level.query.b32 d, [texture], lod;
    /// .query = { .width, .height, .depth }
    /// ```
    TxqLevel [query ".query" ImageQuery, ty ".type" ScalarType,] [] [d Expr, texture Address,
        lod Expr,]
}

wrapper! {
    /// `vabsdiff`: Gives the distance between a byte, half-word or word of `a` and one of `b`.
    ///
    /// ```text
    /// vabsdiff.dtype.atype.btype{.sat}{.operation} d, a, b{, c};
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .operation = { .add, .min, .max }
    /// ```
    Vabsdiff [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vabsdiff2`: Gives the distances between two pairs of half-words.
    ///
    /// ```text
    /// vabsdiff2.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vabsdiff2 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vabsdiff4`: Gives the distances between four pairs of bytes.
    ///
    /// ```text
    /// vabsdiff4.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vabsdiff4 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vadd`: Adds a byte, half-word or word of `a` to one of `b`.
    ///
    /// ```text
    /// vadd.dtype.atype.btype{.sat}{.operation} d, a, b{, c};
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .operation = { .add, .min, .max }
    /// ```
    Vadd [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vadd2`: Adds two pairs of half-words.
    ///
    /// ```text
    /// vadd2.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vadd2 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vadd4`: Adds four pairs of bytes.
    ///
    /// ```text
    /// vadd4.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vadd4 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vavrg2`: Averages two pairs of half-words.
    ///
    /// ```text
    /// vavrg2.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vavrg2 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vavrg4`: Averages four pairs of bytes.
    ///
    /// ```text
    /// vavrg4.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vavrg4 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vmad`: Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`.
    ///
    /// ```text
    /// vmad.dtype.atype.btype{.po}{.sat}{.scale} d, {-}a, {-}b, {-}c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .scale = { .shr7, .shr15 }
    /// ```
    Vmad [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        scale ".scale" VideoScale,] [po ".po", sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vmax`: Gives the greater of a byte, half-word or word of `a` and one of `b`.
    ///
    /// ```text
    /// vmax.dtype.atype.btype{.sat}{.operation} d, a, b{, c};
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .operation = { .add, .min, .max }
    /// ```
    Vmax [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vmax2`: Gives the greater in each of two pairs of half-words.
    ///
    /// ```text
    /// vmax2.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vmax2 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vmax4`: Gives the greater in each of four pairs of bytes.
    ///
    /// ```text
    /// vmax4.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vmax4 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vmin`: Gives the lesser of a byte, half-word or word of `a` and one of `b`.
    ///
    /// ```text
    /// vmin.dtype.atype.btype{.sat}{.operation} d, a, b{, c};
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .operation = { .add, .min, .max }
    /// ```
    Vmin [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vmin2`: Gives the lesser in each of two pairs of half-words.
    ///
    /// ```text
    /// vmin2.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vmin2 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vmin4`: Gives the lesser in each of four pairs of bytes.
    ///
    /// ```text
    /// vmin4.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vmin4 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vote`: Combines a predicate across the warp.
    ///
    /// ```text
    /// vote{.sync}{.no_membermask_overlap}.mode.pred d, {!}a{, membermask};
    /// vote{.sync}{.no_membermask_overlap}.ballot.b32 d, {!}a{, membermask};
    /// .mode = { .all, .any, .uni }
    /// ```
    Vote [mode ".mode" VoteMode, ty ".type" ScalarType,] [sync ".sync",
        no_membermask_overlap ".no_membermask_overlap",] [d Expr, a Expr, membermask Expr,]
}

wrapper! {
    /// `vset`: Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0.
    ///
    /// ```text
    /// vset.atype.btype.comparison{.operation} d, a, b{, c};
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .comparison = { .eq, .ne, .lt, .le, .gt, .ge }
    /// .operation = { .add, .min, .max }
    /// ```
    Vset [atype ".atype" ScalarType, btype ".btype" ScalarType, comparison ".comparison" Comparison,
        operation ".operation" Operation,] [] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vset2`: Compares two pairs of half-words, giving 1 or 0 for each.
    ///
    /// ```text
    /// vset2.atype.btype.comparison{.add} d, a, b, c;
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .comparison = { .eq, .ne, .lt, .le, .gt, .ge }
    /// ```
    Vset2 [atype ".atype" ScalarType, btype ".btype" ScalarType,
        comparison ".comparison" Comparison, operation ".operation" Operation,] [] [d Expr, a Expr,
        b Expr, c Expr,]
}

wrapper! {
    /// `vset4`: Compares four pairs of bytes, giving 1 or 0 for each.
    ///
    /// ```text
    /// vset4.atype.btype.comparison{.add} d, a, b, c;
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .comparison = { .eq, .ne, .lt, .le, .gt, .ge }
    /// ```
    Vset4 [atype ".atype" ScalarType, btype ".btype" ScalarType,
        comparison ".comparison" Comparison, operation ".operation" Operation,] [] [d Expr, a Expr,
        b Expr, c Expr,]
}

wrapper! {
    /// `vshl`: Shifts a byte, half-word or word of `a` to the left.
    ///
    /// ```text
    /// vshl.dtype.atype.u32{.sat}.mode{.operation} d, a, b{, c};
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .mode = { .clamp, .wrap }
    /// .operation = { .add, .min, .max }
    /// ```
    Vshl [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        mode ".mode" Clamping, operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr,
        b Expr, c Expr,]
}

wrapper! {
    /// `vshr`: Shifts a byte, half-word or word of `a` to the right.
    ///
    /// ```text
    /// vshr.dtype.atype.u32{.sat}.mode{.operation} d, a, b{, c};
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .mode = { .clamp, .wrap }
    /// .operation = { .add, .min, .max }
    /// ```
    Vshr [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        mode ".mode" Clamping, operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr,
        b Expr, c Expr,]
}

wrapper! {
    /// `vsub`: Subtracts a byte, half-word or word of `b` from one of `a`.
    ///
    /// ```text
    /// vsub.dtype.atype.btype{.sat}{.operation} d, a, b{, c};
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// .operation = { .add, .min, .max }
    /// ```
    Vsub [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vsub2`: Subtracts two pairs of half-words.
    ///
    /// ```text
    /// vsub2.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vsub2 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `vsub4`: Subtracts four pairs of bytes.
    ///
    /// ```text
    /// vsub4.dtype.atype.btype{.sat}{.add} d, a, b, c;
    /// .dtype = { .u32, .s32 }
    /// .atype = { .u32, .s32 }
    /// .btype = { .u32, .s32 }
    /// ```
    Vsub4 [dtype ".dtype" ScalarType, atype ".atype" ScalarType, btype ".btype" ScalarType,
        operation ".operation" Operation,] [sat ".sat",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `wgmma.commit_group`: Closes a group of the `wgmma.mma_async` that the warpgroup has
    /// started.
    ///
    /// ```text
    /// wgmma.commit_group.sync{.aligned};
    /// ```
    WgmmaCommitGroup [] [aligned ".aligned",] []
}

wrapper! {
    /// `wgmma.fence`: Orders a warpgroup's register accesses before those of the `wgmma.mma_async`
    /// that follow.
    ///
    /// ```text
    /// wgmma.fence.sync{.aligned};
    /// ```
    WgmmaFence [] [aligned ".aligned",] []
}

wrapper! {
    /// `wgmma.mma_async`: Starts `d = a * b + d` on the matrices of four warps, where `a` may be
    /// sparse.
    ///
    /// ```text
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape.dtype.atype.btype d, a_descriptor, b_descriptor{,
    ///     metadata}{, selector}, {!}scale_d, scale_a, scale_b, transpose_a, transpose_b;
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape.dtype.atype.btype d, a, b_descriptor{, metadata}{,
    ///     selector}, {!}scale_d, scale_a, scale_b, transpose_b;
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape.f32.tf32.tf32 d, a_descriptor, b_descriptor{,
    ///     metadata}{, selector}, {!}scale_d, scale_a, scale_b;
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape.f32.tf32.tf32 d, a, b_descriptor{, metadata}{,
    ///     selector}, {!}scale_d, scale_a, scale_b;
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape.dtype.atype.btype d, a_descriptor, b_descriptor{,
    ///     metadata}{, selector}, {!}scale_d, scale_a, scale_b;
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape.dtype.atype.btype d, a, b_descriptor{, metadata}{,
    ///     selector}, {!}scale_d, scale_a, scale_b;
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape{.satfinite}.s32.atype.btype d, a_descriptor,
    ///     b_descriptor{, metadata}{, selector}, {!}scale_d;
    /// wgmma.mma_async{.sp}.sync{.aligned}.shape{.satfinite}.s32.atype.btype d, a, b_descriptor{,
    ///     metadata}{, selector}, {!}scale_d;
    /// wgmma.mma_async.sync{.aligned}.shape.s32.b1.b1.and.popc d, a_descriptor, b_descriptor,
    ///     {!}scale_d;
    /// wgmma.mma_async.sync{.aligned}.shape.s32.b1.b1.and.popc d, a, b_descriptor, {!}scale_d;
    /// .shape = { .m64n8k16, .m64n16k16, .m64n24k16, .m64n32k16, .m64n40k16, .m64n48k16,
    ///     .m64n56k16, .m64n64k16, .m64n72k16, .m64n80k16, .m64n88k16, .m64n96k16, .m64n104k16,
    ///     .m64n112k16, .m64n120k16, .m64n128k16, .m64n136k16, .m64n144k16, .m64n152k16,
    ///     .m64n160k16, .m64n168k16, .m64n176k16, .m64n184k16, .m64n192k16, .m64n200k16,
    ///     .m64n208k16, .m64n216k16, .m64n224k16, .m64n232k16, .m64n240k16, .m64n248k16,
    ///     .m64n256k16, .m64n8k32, .m64n16k32, .m64n24k32, .m64n32k32, .m64n40k32, .m64n48k32,
    ///     .m64n56k32, .m64n64k32, .m64n72k32, .m64n80k32, .m64n88k32, .m64n96k32, .m64n104k32,
    ///     .m64n112k32, .m64n120k32, .m64n128k32, .m64n136k32, .m64n144k32, .m64n152k32,
    ///     .m64n160k32, .m64n168k32, .m64n176k32, .m64n184k32, .m64n192k32, .m64n200k32,
    ///     .m64n208k32, .m64n216k32, .m64n224k32, .m64n232k32, .m64n240k32, .m64n248k32,
    ///     .m64n256k32, .m64n8k8, .m64n16k8, .m64n24k8, .m64n32k8, .m64n40k8, .m64n48k8, .m64n56k8,
    ///     .m64n64k8, .m64n72k8, .m64n80k8, .m64n88k8, .m64n96k8, .m64n104k8, .m64n112k8,
    ///     .m64n120k8, .m64n128k8, .m64n136k8, .m64n144k8, .m64n152k8, .m64n160k8, .m64n168k8,
    ///     .m64n176k8, .m64n184k8, .m64n192k8, .m64n200k8, .m64n208k8, .m64n216k8, .m64n224k8,
    ///     .m64n232k8, .m64n240k8, .m64n248k8, .m64n256k8, .m64n8k64, .m64n16k64, .m64n24k64,
    ///     .m64n32k64, .m64n40k64, .m64n48k64, .m64n56k64, .m64n64k64, .m64n72k64, .m64n80k64,
    ///     .m64n88k64, .m64n96k64, .m64n104k64, .m64n112k64, .m64n120k64, .m64n128k64, .m64n136k64,
    ///     .m64n144k64, .m64n152k64, .m64n160k64, .m64n168k64, .m64n176k64, .m64n184k64,
    ///     .m64n192k64, .m64n200k64, .m64n208k64, .m64n216k64, .m64n224k64, .m64n232k64,
    ///     .m64n240k64, .m64n248k64, .m64n256k64, .m64n8k256, .m64n16k256, .m64n24k256,
    ///     .m64n32k256, .m64n48k256, .m64n64k256, .m64n80k256, .m64n96k256, .m64n112k256,
    ///     .m64n128k256, .m64n144k256, .m64n160k256, .m64n176k256, .m64n192k256, .m64n208k256,
    ///     .m64n224k256, .m64n240k256, .m64n256k256 }
    /// .dtype = { .f16, .f32 }
    /// .atype = { .f16, .bf16, .e4m3, .e5m2, .s8, .u8 }
    /// .btype = { .f16, .bf16, .e4m3, .e5m2, .s8, .u8 }
    /// ```
    WgmmaMmaAsync [shape ".shape" WarpgroupShape, dtype ".dtype" ScalarType,
        atype ".atype" ScalarType, btype ".btype" ScalarType,
        bit_operation ".bit_operation" Operation, operation ".operation" Operation,] [sp ".sp",
        aligned ".aligned", satfinite ".satfinite",] [d Expr, a_descriptor Expr, b_descriptor Expr,
        metadata Expr, selector Expr, scale_d Expr, scale_a Expr, scale_b Expr, transpose_a Expr,
        transpose_b Expr, a Expr,]
}

wrapper! {
    /// `wgmma.wait_group`: Waits until at most `pending` groups of `wgmma.mma_async` are
    /// unfinished.
    ///
    /// ```text
    /// wgmma.wait_group.sync{.aligned} pending;
    /// ```
    WgmmaWaitGroup [] [aligned ".aligned",] [pending Expr,]
}

wrapper! {
    /// `wmma.load.a`: Loads the left factor of a warp's matrix product.
    ///
    /// ```text
    /// wmma.load.a.sync{.aligned}.layout.shape{.state_space}.type r, [p]{, stride};
    /// .layout = { .row, .col }
    /// .shape = { .m16n16k16, .m8n32k16, .m32n8k16, .m16n16k8, .m8n8k4, .m8n8k32, .m8n8k128 }
    /// .state_space = { .global, .shared, .shared::cta }
    /// .type = { .f16, .bf16, .tf32, .f64, .s8, .u8, .s4, .u4, .b1 }
    /// ```
    WmmaLoadA [layout ".layout" MatrixLayout, shape ".shape" MatrixShape,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,] [aligned ".aligned",]
        [r Expr, p Address, stride Expr,]
}

wrapper! {
    /// `wmma.load.b`: Loads the right factor of a warp's matrix product.
    ///
    /// ```text
    /// wmma.load.b.sync{.aligned}.layout.shape{.state_space}.type r, [p]{, stride};
    /// .layout = { .row, .col }
    /// .shape = { .m16n16k16, .m8n32k16, .m32n8k16, .m16n16k8, .m8n8k4, .m8n8k32, .m8n8k128 }
    /// .state_space = { .global, .shared, .shared::cta }
    /// .type = { .f16, .bf16, .tf32, .f64, .s8, .u8, .s4, .u4, .b1 }
    /// ```
    WmmaLoadB [layout ".layout" MatrixLayout, shape ".shape" MatrixShape,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,] [aligned ".aligned",]
        [r Expr, p Address, stride Expr,]
}

wrapper! {
    /// `wmma.load.c`: Loads the addend of a warp's matrix product.
    ///
    /// ```text
    /// wmma.load.c.sync{.aligned}.layout.shape{.state_space}.type r, [p]{, stride};
    /// .layout = { .row, .col }
    /// .shape = { .m16n16k16, .m8n32k16, .m32n8k16, .m16n16k8, .m8n8k4, .m8n8k32, .m8n8k128 }
    /// .state_space = { .global, .shared, .shared::cta }
    /// .type = { .f16, .f32, .s32, .f64 }
    /// ```
    WmmaLoadC [layout ".layout" MatrixLayout, shape ".shape" MatrixShape,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,] [aligned ".aligned",]
        [r Expr, p Address, stride Expr,]
}

wrapper! {
    /// `wmma.mma`: Computes `a * b + c` on matrices that `wmma.load` has spread over a warp.
    ///
    /// ```text
    /// wmma.mma.sync{.aligned}.alayout.blayout.shape.dtype.ctype{.satfinite} d, a, b, c;
    /// wmma.mma.sync{.aligned}.alayout.blayout.shape.s32.atype.btype.s32{.satfinite} d, a, b, c;
    /// wmma.mma.sync{.aligned}.alayout.blayout.shape.f32.bf16.bf16.f32 d, a, b, c;
    /// wmma.mma.sync{.aligned}.alayout.blayout.m16n16k8.f32.tf32.tf32.f32 d, a, b, c;
    /// wmma.mma.sync{.aligned}.alayout.blayout.m8n8k4.f64.f64.f64.f64{.rounding} d, a, b, c;
    /// wmma.mma.sync{.aligned}.row.col.m8n8k32.s32.atype.btype.s32{.satfinite} d, a, b, c;
    /// wmma.mma.sync{.aligned}.row.col.m8n8k128.s32.b1.b1.s32.bit_operation.popc d, a, b, c;
    /// .alayout = { .row, .col }
    /// .blayout = { .row, .col }
    /// .shape = { .m16n16k16, .m8n32k16, .m32n8k16 }
    /// .dtype = { .f16, .f32 }
    /// .ctype = { .f16, .f32 }
    /// .atype = { .s8, .u8, .s4, .u4 }
    /// .btype = { .s8, .u8, .s4, .u4 }
    /// .rounding = { .rn, .rz, .rm, .rp }
    /// .bit_operation = { .xor, .and }
    /// ```
    WmmaMma [alayout ".alayout" MatrixLayout, blayout ".blayout" MatrixLayout,
        shape ".shape" MatrixShape, dtype ".dtype" ScalarType, ctype ".ctype" ScalarType,
        atype ".atype" ScalarType, btype ".btype" ScalarType, rounding ".rounding" Rounding,
        bit_operation ".bit_operation" Operation, operation ".operation" Operation,]
        [aligned ".aligned", satfinite ".satfinite",] [d Expr, a Expr, b Expr, c Expr,]
}

wrapper! {
    /// `wmma.store.d`: Stores the result of a warp's matrix product.
    ///
    /// ```text
    /// wmma.store.d.sync{.aligned}.layout.shape{.state_space}.type [p], r{, stride};
    /// .layout = { .row, .col }
    /// .shape = { .m16n16k16, .m8n32k16, .m32n8k16, .m16n16k8, .m8n8k4, .m8n8k32, .m8n8k128 }
    /// .state_space = { .global, .shared, .shared::cta }
    /// .type = { .f16, .f32, .s32, .f64 }
    /// ```
    WmmaStoreD [layout ".layout" MatrixLayout, shape ".shape" MatrixShape,
        state_space ".state_space" StateSpace, ty ".type" ScalarType,] [aligned ".aligned",]
        [p Address, r Expr, stride Expr,]
}

wrapper! {
    /// `xor`: Gives the bits in which the operands differ.
    ///
    /// ```text
    /// xor.type d, a, b;
    /// xor.pred d, {!}a, {!}b;
    /// .type = { .b16, .b32, .b64 }
    /// ```
    Xor [ty ".type" ScalarType,] [] [d Expr, a Expr, b Expr,]
}
