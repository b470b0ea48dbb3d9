// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_syntax::{SyntaxKind, SyntaxNode};

use super::modifiers::*;
use crate::ast::{Address, AstNode, Expr, Instruction};
use crate::isa::wrapper::{instruction_enums, wrapper};

instruction_enums! {
    Abs, Activemask, Add, Addc, Alloca, And, Applypriority, Atom, Bar, BarWarp, Barrier,
    BarrierCluster, Bfe, Bfi, Bfind, Bmsk, Bra, Brev, Brkpt, BrxIdx, Call, Clmad,
    ClusterlaunchcontrolQueryCancel, ClusterlaunchcontrolTryCancel, Clz, Cnot, Copysign, Cos,
    CpAsync, CpAsyncCommitGroup, CpAsyncMbarrierArrive, CpAsyncWaitAll, CpAsyncWaitGroup,
    Createpolicy, Cvt, CvtPack, Cvta, Discard, Div, Dp2a, Dp4a, Elect, Ex2, Exit, Fence, Fma, Fns,
    Getctarank, Griddepcontrol, Isspacep, Ld, Ldu, Lg2, Lop3, Mad, Mad24, Madc, Mapa, Match, Max,
    MbarrierArrive, MbarrierArriveDrop, MbarrierCheckLayout, MbarrierCompleteTx, MbarrierExpectTx,
    MbarrierInit, MbarrierInval, MbarrierPendingCount, MbarrierTestWait, MbarrierTryWait, Membar,
    Min, Mov, Mul, Mul24, Nanosleep, Neg, Not, Or, Pmevent, Popc, Prefetch, Prefetchu, Prmt, Rcp,
    Red, RedAsync, Redux, Rem, Ret, Rsqrt, Sad, Selp, Set, Setmaxnreg, Setp, Shf, Shfl, Shl, Shr,
    Sin, Slct, Sqrt, St, StAsync, StBulk, Stackrestore, Stacksave, Sub, Subc, Szext, Tanh, Testp,
    TraceMark, Trap, Vote, Xor,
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
    /// bar.warp.sync membermask;
    /// ```
    BarWarp [] [] [membermask Expr,]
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
    /// cp.async.cache_operator.dst_space.global{.L2::cache_hint}{.prefetch_size} [dst], [src]{,
    ///     cp_size}{, cp_size}{, src_size}{, cache_policy};
    /// cp.async.cache_operator.dst_space.global{.L2::cache_hint}{.prefetch_size} [dst], [src]{,
    ///     cp_size}{, cp_size}, {!}ignore_src{, cache_policy};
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
    /// cvt.rounding{.ftz}{.sat}.dtype.atype {d, }{d, }{a, }{a, };
    /// cvt{.rounding}{.ftz}{.sat}.dtype.atype {d, }{d, }{a, }{a, };
    /// cvt.rounding{.relu}{.satfinite}{.pzo}.dtype.f32 {d, }{d, }{a, }{a, };
    /// cvt.rounding{.relu}{.satfinite}{.pzo}.dtype.f32 {d, }{d, }{a, }{a, }{b, }{b, }{rbits, };
    /// cvt.rna{.satfinite}.tf32.f32 {d, }{d, }{a, }{a, };
    /// cvt.rounding{.satfinite}{.relu}{.pzo}.tf32.f32 {d, }{d, }{a, }{a, };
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
    /// getctarank.type d, a;
    /// getctarank.shared::cluster.type d, a;
    /// .type = { .u32, .u64 }
    /// ```
    Getctarank [ty ".type" ScalarType, state_space ".state_space" StateSpace,] [] [d Expr, a Expr,]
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
    /// `ld`: Loads from memory.
    ///
    /// ```text
    /// ld{.semantics}{.scope}{.state_space}{.cache_operator}{.l1_eviction_priority}
    ///     {.eviction_priority}{.L2::cache_hint}{.prefetch_size}{.vector}.type {d, }{d, }[a]{,
    ///     cache_policy};
    /// ld.global{.cache_operator}.nc{.l1_eviction_priority}{.eviction_priority}
    ///     {.L2::cache_hint}{.prefetch_size}{.vector}.type {d, }{d, }[a]{, cache_policy};
    /// ld.mmio.semantics.sys{.global}.type d, [a];
    /// ld{.global}{.nc}.proxy::readonly.type d, [a];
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
    /// `ldu`: Loads read-only data from an address that the whole warp shares.
    ///
    /// ```text
    /// ldu{.global}{.vector}.type {d, }{d, }[a];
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
    /// mapa.type d, a, b;
    /// mapa.shared::cluster.type d, a, b;
    /// .type = { .u32, .u64 }
    /// ```
    Mapa [ty ".type" ScalarType, state_space ".state_space" StateSpace,] [] [d Expr, a Expr,
        b Expr,]
}

wrapper! {
    /// `match`: Finds the threads of the warp that hold the same value.
    ///
    /// ```text
    /// match.any.sync.type d, a, membermask;
    /// match.all.sync.type d{|p}, a, membermask;
    /// .type = { .b32, .b64 }
    /// ```
    Match [mode ".mode" VoteMode, ty ".type" ScalarType,] [] [d Expr, a Expr, membermask Expr,
        p Expr,]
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
    /// mbarrier.arrive{.semantics}{.scope}{.state_space}{.multicast::cluster::32b}.b64 {state, }{_,
    ///     }[addr]{, count}{, cta_mask};
    /// mbarrier.arrive.expect_tx{.semantics}{.scope}{.state_space}{.multicast::cluster::32b} .b64
    ///     {state, }{_, }[addr], tx_count{, cta_mask};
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
    /// mbarrier.arrive_drop{.semantics}{.scope}{.state_space}{.multicast::cluster::32b}.b64 {state,
    ///     }{_, }[addr]{, count}{, cta_mask};
    /// mbarrier.arrive_drop.expect_tx{.semantics}{.scope}{.state_space}
    ///     {.multicast::cluster::32b}.b64 {state, }{_, }[addr], tx_count{, cta_mask};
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
    /// redux.sync.operation.type d, a, membermask;
    /// redux.sync.operation.b32 d, a, membermask;
    /// redux.sync.operation{.abs}{.NaN}.f32 d, a, membermask;
    /// .operation = { .add, .min, .max, .and, .or, .xor }
    /// .type = { .u32, .s32 }
    /// ```
    Redux [operation ".operation" Operation, ty ".type" ScalarType,] [abs ".abs", nan ".NaN",]
        [d Expr, a Expr, membermask Expr,]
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
    /// .stype = { .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64, .f16 }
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
    /// shfl.sync.mode.b32 d{|p}, a, b, c, membermask;
    /// shfl.mode.b32 d{|p}, a, b, c;
    /// .mode = { .up, .down, .bfly, .idx }
    /// ```
    Shfl [mode ".mode" ShuffleMode, ty ".type" ScalarType,] [sync ".sync",] [d Expr, p Expr, a Expr,
        b Expr, c Expr, membermask Expr,]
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
    ///     {.eviction_priority}{.L2::cache_hint}{.vector}.type [a]{, b}{, b}{, b}{, cache_policy};
    /// st.mmio.semantics.sys{.global}.type [a], b{, b};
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
    /// st.async{.weak}{.shared::cluster}.mbarrier::complete_tx::bytes{.vector}.type [a], b, [mbar];
    /// st.async{.mmio}.release.scope{.global}.type [a], b;
    /// .vector = { .v2, .v4 }
    /// .type = { .b32, .b64, .b128, .u32, .u64, .s32, .s64, .f32, .f64, .b8, .u8, .s8, .b16, .u16,
    ///     .s16 }
    /// .scope = { .gpu, .sys }
    /// ```
    StAsync [semantics ".semantics" Semantics, state_space ".state_space" StateSpace,
        completion ".completion" Completion, vector ".vector" VectorSize, ty ".type" ScalarType,
        scope ".scope" Scope,] [mmio ".mmio",] [a Address, b Expr, mbar Address,]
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
    /// `vote`: Combines a predicate across the warp.
    ///
    /// ```text
    /// vote{.sync}.mode.pred d, {!}a{, membermask};
    /// vote{.sync}.ballot.b32 d, {!}a{, membermask};
    /// .mode = { .all, .any, .uni }
    /// ```
    Vote [mode ".mode" VoteMode, ty ".type" ScalarType,] [sync ".sync",] [d Expr, a Expr,
        membermask Expr,]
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
