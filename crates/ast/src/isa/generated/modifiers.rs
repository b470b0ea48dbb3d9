// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use crate::isa::wrapper::modifier_enum;

modifier_enum! {
    /// What a thread does at a barrier.
    BarrierAction {
        Arrive ".arrive", Wait ".wait", Red ".red",
    }
}

modifier_enum! {
    /// A level of the cache.
    CacheLevel {
        L1 ".L1", L1_32B ".L1::32B", L2 ".L2",
    }
}

modifier_enum! {
    /// Which caches keep the data.
    CacheOperator {
        Ca ".ca", Cg ".cg", Cs ".cs", Lu ".lu", Cv ".cv", Wb ".wb", Wt ".wt",
    }
}

modifier_enum! {
    /// What is read from the answer to a cancellation.
    CancelQuery {
        IsCanceled ".is_canceled", GetFirstCtaid ".get_first_ctaid",
        GetFirstCtaidX ".get_first_ctaid::x", GetFirstCtaidY ".get_first_ctaid::y",
        GetFirstCtaidZ ".get_first_ctaid::z",
    }
}

modifier_enum! {
    /// What happens to a position or an amount that is out of range.
    Clamping {
        Clamp ".clamp", Wrap ".wrap",
    }
}

modifier_enum! {
    /// A test of two numbers.
    Comparison {
        Eq ".eq", Ne ".ne", Lt ".lt", Le ".le", Gt ".gt", Ge ".ge", Lo ".lo", Ls ".ls", Hi ".hi",
        Hs ".hs", Equ ".equ", Neu ".neu", Ltu ".ltu", Leu ".leu", Gtu ".gtu", Geu ".geu",
        Num ".num", Nan ".nan",
    }
}

modifier_enum! {
    /// How an asynchronous operation tells that it is done.
    Completion {
        MbarrierCompleteTxBytes ".mbarrier::complete_tx::bytes",
        MbarrierCompleteTx16B ".mbarrier::complete_tx::16B",
        MbarrierArriveOne ".mbarrier::arrive::one", BulkGroup ".bulk_group",
    }
}

modifier_enum! {
    /// How soon a line leaves the L2 cache.
    EvictionPriority {
        L2EvictNormal ".L2::evict_normal", L2EvictFirst ".L2::evict_first",
        L2EvictLast ".L2::evict_last", L2EvictUnchanged ".L2::evict_unchanged",
    }
}

modifier_enum! {
    /// The accesses that a fence is limited to.
    FenceRestriction {
        MbarrierInit ".mbarrier_init", SyncRestrictSharedCta ".sync_restrict::shared::cta",
        SyncRestrictSharedCluster ".sync_restrict::shared::cluster",
        SyncRestrictSharedClusterRead ".sync_restrict::shared::cluster::read",
        SyncRestrictRead ".sync_restrict::read",
    }
}

modifier_enum! {
    /// What kind of number `testp` looks for.
    FloatClass {
        Finite ".finite", Infinite ".infinite", Number ".number", Notanumber ".notanumber",
        Normal ".normal", Subnormal ".subnormal",
    }
}

modifier_enum! {
    /// What `griddepcontrol` does.
    GridDependency {
        LaunchDependents ".launch_dependents", Wait ".wait",
    }
}

modifier_enum! {
    /// How soon a line leaves the L1 cache.
    L1Eviction {
        L1EvictNormal ".L1::evict_normal", L1EvictUnchanged ".L1::evict_unchanged",
        L1EvictFirst ".L1::evict_first", L1EvictLast ".L1::evict_last",
        L1NoAllocate ".L1::no_allocate",
    }
}

modifier_enum! {
    /// How the bits of an mbarrier are laid out.
    MbarrierLayout {
        LayoutV0 ".layout::v0", LayoutV1 ".layout::v1",
    }
}

modifier_enum! {
    /// What combines two values.
    Operation {
        And ".and", Or ".or", Xor ".xor", Add ".add", Inc ".inc", Dec ".dec", Min ".min",
        Max ".max", Exch ".exch", Cas ".cas", Popc ".popc",
    }
}

modifier_enum! {
    /// A fixed pattern of `prmt`.
    PermuteMode {
        F4e ".f4e", B4e ".b4e", Rc8 ".rc8", Ecl ".ecl", Ecr ".ecr", Rc16 ".rc16",
    }
}

modifier_enum! {
    /// Which phase of an mbarrier is waited for.
    PhaseType {
        PhaseTypePrimary ".phase_type::primary", PhaseTypeConditional ".phase_type::conditional",
    }
}

modifier_enum! {
    /// What a cache policy is made from.
    PolicyKind {
        Range ".range", Fractional ".fractional", Cvt ".cvt",
    }
}

modifier_enum! {
    /// How much more is fetched into the L2 cache.
    PrefetchSize {
        L2_64B ".L2::64B", L2_128B ".L2::128B", L2_256B ".L2::256B",
    }
}

modifier_enum! {
    /// Which part of a product is kept.
    ProductPart {
        Lo ".lo", Hi ".hi", Wide ".wide",
    }
}

modifier_enum! {
    /// The proxy that a one-way fence orders to, then the one it orders from.
    ProxyDirection {
        TensormapGeneric ".tensormap::generic", AsyncGeneric ".async::generic",
        GenericFabric ".generic::fabric", FabricGeneric ".fabric::generic",
        FabricFabric ".fabric::fabric",
    }
}

modifier_enum! {
    /// Whether `setmaxnreg` asks for registers or gives them back.
    RegisterChange {
        Inc ".inc", Dec ".dec",
    }
}

modifier_enum! {
    /// How a result is rounded.
    Rounding {
        Rn ".rn", Rna ".rna", Rz ".rz", Rm ".rm", Rp ".rp", Rs ".rs", Rni ".rni", Rzi ".rzi",
        Rmi ".rmi", Rpi ".rpi",
    }
}

modifier_enum! {
    /// The type of a value, a register or a matrix element.
    ScalarType {
        Pred ".pred", B1 ".b1", B2 ".b2", B4 ".b4", B8 ".b8", B16 ".b16", B32 ".b32", B64 ".b64",
        B128 ".b128", B1024 ".b1024", U2 ".u2", U4 ".u4", U8 ".u8", U16 ".u16", U32 ".u32",
        U64 ".u64", S2 ".s2", S4 ".s4", S8 ".s8", S16 ".s16", S32 ".s32", S64 ".s64", U8x4 ".u8x4",
        S8x4 ".s8x4", U16x2 ".u16x2", S16x2 ".s16x2", F16 ".f16", F16x2 ".f16x2", Bf16 ".bf16",
        Bf16x2 ".bf16x2", Tf32 ".tf32", F32 ".f32", F32x2 ".f32x2", F64 ".f64", E4m3 ".e4m3",
        E4m3x2 ".e4m3x2", E4m3x4 ".e4m3x4", E5m2 ".e5m2", E5m2x2 ".e5m2x2", E5m2x4 ".e5m2x4",
        E2m3 ".e2m3", E2m3x2 ".e2m3x2", E2m3x4 ".e2m3x4", E3m2 ".e3m2", E3m2x2 ".e3m2x2",
        E3m2x4 ".e3m2x4", E2m1 ".e2m1", E2m1x2 ".e2m1x2", E2m1x4 ".e2m1x4", E2m1p4x4 ".e2m1p4x4",
        Ue8m0 ".ue8m0", Ue8m0x2 ".ue8m0x2", Ue8m0x4 ".ue8m0x4", Ue4m3 ".ue4m3", Ue5m3 ".ue5m3",
        Ue5m3x2 ".ue5m3x2", S2f6x2 ".s2f6x2",
    }
}

modifier_enum! {
    /// The threads that can observe an ordering.
    Scope {
        Cta ".cta", Cluster ".cluster", Gpu ".gpu", Sys ".sys", Gl ".gl",
    }
}

modifier_enum! {
    /// How an access is ordered against others.
    Semantics {
        Weak ".weak", Volatile ".volatile", Relaxed ".relaxed", Acquire ".acquire",
        Release ".release", AcqRel ".acq_rel", Sc ".sc",
    }
}

modifier_enum! {
    /// Which way a funnel shift goes.
    ShiftDirection {
        L ".l", R ".r",
    }
}

modifier_enum! {
    /// How `shfl` finds the lane to read from.
    ShuffleMode {
        Up ".up", Down ".down", Bfly ".bfly", Idx ".idx",
    }
}

modifier_enum! {
    /// Where an address points. Without one, an address is generic.
    StateSpace {
        Const ".const", Global ".global", Local ".local", Param ".param",
        ParamEntry ".param::entry", ParamFunc ".param::func", Shared ".shared",
        SharedCta ".shared::cta", SharedCluster ".shared::cluster",
    }
}

modifier_enum! {
    /// How many elements an access moves.
    VectorSize {
        V2 ".v2", V4 ".v4", V8 ".v8",
    }
}

modifier_enum! {
    /// How the predicates or values of a warp are combined.
    VoteMode {
        All ".all", Any ".any", Uni ".uni", Ballot ".ballot",
    }
}
