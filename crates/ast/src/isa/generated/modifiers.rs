// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use crate::isa::wrapper::modifier_enum;

modifier_enum! {
    /// The precision in which a sum is formed.
    AccumulatorType {
        AccF16 ".acc::f16", AccF32 ".acc::f32",
    }
}

modifier_enum! {
    /// The size class of the allocation that holds a tensor.
    AllocationClass {
        AllocSmall ".alloc_small", AllocLarge ".alloc_large", AllocSame ".alloc_same",
    }
}

modifier_enum! {
    /// Which sizes in a tensor map an instruction replaces with its own.
    AttributeOverride {
        OverrideGlobalDim ".override::global_dim",
        OverrideGlobalDimStride ".override::global_dim_stride",
    }
}

modifier_enum! {
    /// What a thread does at a barrier.
    BarrierAction {
        Arrive ".arrive", Wait ".wait", Red ".red",
    }
}

modifier_enum! {
    /// What an access outside a surface does.
    BoundsMode {
        Trap ".trap", Clamp ".clamp", Zero ".zero",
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
    /// A colour component of a texel.
    Channel {
        R ".r", G ".g", B ".b", A ".a",
    }
}

modifier_enum! {
    /// What happens to a position or an amount that is out of range.
    Clamping {
        Clamp ".clamp", Wrap ".wrap",
    }
}

modifier_enum! {
    /// How a product uses the buffer that keeps A for the next one.
    CollectorA {
        CollectorAFill ".collector::a::fill", CollectorAUse ".collector::a::use",
        CollectorALastuse ".collector::a::lastuse", CollectorADiscard ".collector::a::discard",
    }
}

modifier_enum! {
    /// How a product uses a buffer that keeps B for the next one.
    CollectorB {
        CollectorBFill ".collector::b::fill", CollectorBUse ".collector::b::use",
        CollectorBLastuse ".collector::b::lastuse", CollectorBDiscard ".collector::b::discard",
        CollectorB0Fill ".collector::b0::fill", CollectorB1Fill ".collector::b1::fill",
        CollectorB2Fill ".collector::b2::fill", CollectorB3Fill ".collector::b3::fill",
        CollectorB0Use ".collector::b0::use", CollectorB1Use ".collector::b1::use",
        CollectorB2Use ".collector::b2::use", CollectorB3Use ".collector::b3::use",
        CollectorB0Lastuse ".collector::b0::lastuse", CollectorB1Lastuse ".collector::b1::lastuse",
        CollectorB2Lastuse ".collector::b2::lastuse", CollectorB3Lastuse ".collector::b3::lastuse",
        CollectorB0Discard ".collector::b0::discard", CollectorB1Discard ".collector::b1::discard",
        CollectorB2Discard ".collector::b2::discard", CollectorB3Discard ".collector::b3::discard",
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
    /// Whether an operation involves one CTA or a pair.
    CtaGroup {
        CtaGroup1 ".cta_group::1", CtaGroup2 ".cta_group::2",
    }
}

modifier_enum! {
    /// How many dimensions a tensor has.
    Dimensions {
        Dimensions1d ".1d", Dimensions2d ".2d", Dimensions3d ".3d", Dimensions4d ".4d",
        Dimensions5d ".5d",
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
    /// The layout of a texture or surface: `a` is an array, and `ms` has several samples.
    Geometry {
        Geometry1d ".1d", Geometry2d ".2d", Geometry3d ".3d", A1d ".a1d", A2d ".a2d", Cube ".cube",
        Acube ".acube", Geometry2dms ".2dms", A2dms ".a2dms", Geometry1dBuffer ".1d_buffer",
    }
}

modifier_enum! {
    /// What `griddepcontrol` does.
    GridDependency {
        LaunchDependents ".launch_dependents", Wait ".wait",
    }
}

modifier_enum! {
    /// A property of a texture, sampler or surface.
    ImageQuery {
        Width ".width", Height ".height", Depth ".depth", ChannelDataType ".channel_data_type",
        ChannelOrder ".channel_order", NormalizedCoords ".normalized_coords",
        ArraySize ".array_size", NumMipmapLevels ".num_mipmap_levels", NumSamples ".num_samples",
        MemoryLayout ".memory_layout", ForceUnnormalizedCoords ".force_unnormalized_coords",
        FilterMode ".filter_mode", AddrMode0 ".addr_mode_0", AddrMode1 ".addr_mode_1",
        AddrMode2 ".addr_mode_2",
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
    /// How a part of a tensor is chosen and laid out in shared memory.
    LoadMode {
        Tile ".tile", TileGather4 ".tile::gather4", TileScatter4 ".tile::scatter4",
        Im2col ".im2col", Im2colW ".im2col::w", Im2colW128 ".im2col::w::128",
        Im2colNoOffs ".im2col_no_offs", Im2colNoOffsW ".im2col_no_offs::w",
    }
}

modifier_enum! {
    /// Whether a matrix is stored by rows or by columns.
    MatrixLayout {
        Row ".row", Col ".col",
    }
}

modifier_enum! {
    /// The size of a warp's matrices: A is m by k, B is k by n, and the result is m by n.
    MatrixShape {
        M8n8 ".m8n8", M8n16 ".m8n16", M16n8 ".m16n8", M16n16 ".m16n16", M8n8k4 ".m8n8k4",
        M8n8k16 ".m8n8k16", M8n8k32 ".m8n8k32", M8n8k128 ".m8n8k128", M8n32k16 ".m8n32k16",
        M32n8k16 ".m32n8k16", M16n16k8 ".m16n16k8", M16n16k16 ".m16n16k16", M16n8k4 ".m16n8k4",
        M16n8k8 ".m16n8k8", M16n8k16 ".m16n8k16", M16n8k32 ".m16n8k32", M16n8k64 ".m16n8k64",
        M16n8k128 ".m16n8k128", M16n8k256 ".m16n8k256",
    }
}

modifier_enum! {
    /// How the bits of an mbarrier are laid out.
    MbarrierLayout {
        LayoutV0 ".layout::v0", LayoutV1 ".layout::v1",
    }
}

modifier_enum! {
    /// The family of element types that a matrix product takes.
    MmaKind {
        KindF16 ".kind::f16", KindTf32 ".kind::tf32", KindF8f6f4 ".kind::f8f6f4",
        KindI8 ".kind::i8", KindTi16 ".kind::ti16", KindMxf8f6f4 ".kind::mxf8f6f4",
        KindMxf4 ".kind::mxf4", KindMxf4nvf4 ".kind::mxf4nvf4",
    }
}

modifier_enum! {
    /// Sends data to several CTAs of a cluster, chosen by a mask of 16 or 32 bits.
    Multicast {
        MulticastCluster ".multicast::cluster", MulticastCluster16b ".multicast::cluster::16b",
        MulticastCluster32b ".multicast::cluster::32b",
    }
}

modifier_enum! {
    /// The type of a texture, sampler or surface variable.
    OpaqueType {
        Texref ".texref", Samplerref ".samplerref", Surfref ".surfref",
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
    /// Sixteen elements of 8, 6 or 4 bits, with the padding that makes them 16 bytes.
    PackedFormat {
        B8x16 ".b8x16", B6x16P32 ".b6x16_p32", B4x16P64 ".b4x16_p64",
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
    /// How many times an instruction repeats its basic shape.
    Repetition {
        X1 ".x1", X2 ".x2", X4 ".x4", X8 ".x8", X16 ".x16", X32 ".x32", X64 ".x64", X128 ".x128",
    }
}

modifier_enum! {
    /// What an asynchronous operation reports to its mbarrier.
    Report {
        MbarrierReportDisabled ".mbarrier::report::disabled",
        MbarrierReportFabric ".mbarrier::report::fabric",
        MbarrierReportValidityPerElementFf ".mbarrier::report::validity::per_element::ff",
        MbarrierReportValidityPer16bytes8 ".mbarrier::report::validity::per_16bytes::8",
        MbarrierReportValidityPer16bytes80 ".mbarrier::report::validity::per_16bytes::80",
        MbarrierReportValidityPer16bytes8000 ".mbarrier::report::validity::per_16bytes::8000",
        MbarrierReportValidityPer16bytes80000000 ".mbarrier::report::validity::per_16bytes::80000000",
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
    /// How many scale factors a row has, or how many elements share one.
    ScaleVector {
        ScaleVec1X ".scale_vec::1X", ScaleVec2X ".scale_vec::2X", ScaleVec4X ".scale_vec::4X",
        Block16 ".block16", Block32 ".block32",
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
    /// How many elements are kept out of how many.
    SparseRatio {
        Sp1_2 ".sp::1:2", Sp1_4 ".sp::1:4", Sp1_8 ".sp::1:8", Sp1_16 ".sp::1:16", Sp2_4 ".sp::2:4",
        Sp2_8 ".sp::2:8", Sp2_16 ".sp::2:16", Sp4_8 ".sp::4:8", Sp4_16 ".sp::4:16",
    }
}

modifier_enum! {
    /// Says that A is sparse, and whether the indices in its metadata are sorted.
    Sparsity {
        Sp ".sp", SpOrderedMetadata ".sp::ordered_metadata",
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
    /// A field of a tensor map.
    TensorMapField {
        GlobalAddress ".global_address", Rank ".rank", BoxDim ".box_dim", GlobalDim ".global_dim",
        GlobalStride ".global_stride", ElementStride ".element_stride", Elemtype ".elemtype",
        InterleaveLayout ".interleave_layout", SwizzleMode ".swizzle_mode",
        SwizzleAtomicity ".swizzle_atomicity", FillMode ".fill_mode",
    }
}

modifier_enum! {
    /// How many lanes of tensor memory are moved, and how many bits of each.
    TensorMemoryShape {
        Shape16x64b ".16x64b", Shape16x128b ".16x128b", Shape16x256b ".16x256b",
        Shape32x32b ".32x32b", Shape16x32bx2 ".16x32bx2", Shape128x256b ".128x256b",
        Shape4x256b ".4x256b", Shape128x128b ".128x128b", Shape64x128b ".64x128b",
        Shape32x128b ".32x128b",
    }
}

modifier_enum! {
    /// How many elements an access moves.
    VectorSize {
        V2 ".v2", V4 ".v4", V8 ".v8",
    }
}

modifier_enum! {
    /// How far `vmad` shifts its sum to the right.
    VideoScale {
        Shr7 ".shr7", Shr15 ".shr15",
    }
}

modifier_enum! {
    /// How the predicates or values of a warp are combined.
    VoteMode {
        All ".all", Any ".any", Uni ".uni", Ballot ".ballot",
    }
}

modifier_enum! {
    /// Which warps receive the same data.
    WarpMulticast {
        Warpx2_02_13 ".warpx2::02_13", Warpx2_01_23 ".warpx2::01_23", Warpx4 ".warpx4",
    }
}

modifier_enum! {
    /// The size of a warpgroup's matrices: A is m by k, B is k by n, and the result is m by n.
    WarpgroupShape {
        M64n8k8 ".m64n8k8", M64n16k8 ".m64n16k8", M64n24k8 ".m64n24k8", M64n32k8 ".m64n32k8",
        M64n40k8 ".m64n40k8", M64n48k8 ".m64n48k8", M64n56k8 ".m64n56k8", M64n64k8 ".m64n64k8",
        M64n72k8 ".m64n72k8", M64n80k8 ".m64n80k8", M64n88k8 ".m64n88k8", M64n96k8 ".m64n96k8",
        M64n104k8 ".m64n104k8", M64n112k8 ".m64n112k8", M64n120k8 ".m64n120k8",
        M64n128k8 ".m64n128k8", M64n136k8 ".m64n136k8", M64n144k8 ".m64n144k8",
        M64n152k8 ".m64n152k8", M64n160k8 ".m64n160k8", M64n168k8 ".m64n168k8",
        M64n176k8 ".m64n176k8", M64n184k8 ".m64n184k8", M64n192k8 ".m64n192k8",
        M64n200k8 ".m64n200k8", M64n208k8 ".m64n208k8", M64n216k8 ".m64n216k8",
        M64n224k8 ".m64n224k8", M64n232k8 ".m64n232k8", M64n240k8 ".m64n240k8",
        M64n248k8 ".m64n248k8", M64n256k8 ".m64n256k8", M64n8k16 ".m64n8k16",
        M64n16k16 ".m64n16k16", M64n24k16 ".m64n24k16", M64n32k16 ".m64n32k16",
        M64n40k16 ".m64n40k16", M64n48k16 ".m64n48k16", M64n56k16 ".m64n56k16",
        M64n64k16 ".m64n64k16", M64n72k16 ".m64n72k16", M64n80k16 ".m64n80k16",
        M64n88k16 ".m64n88k16", M64n96k16 ".m64n96k16", M64n104k16 ".m64n104k16",
        M64n112k16 ".m64n112k16", M64n120k16 ".m64n120k16", M64n128k16 ".m64n128k16",
        M64n136k16 ".m64n136k16", M64n144k16 ".m64n144k16", M64n152k16 ".m64n152k16",
        M64n160k16 ".m64n160k16", M64n168k16 ".m64n168k16", M64n176k16 ".m64n176k16",
        M64n184k16 ".m64n184k16", M64n192k16 ".m64n192k16", M64n200k16 ".m64n200k16",
        M64n208k16 ".m64n208k16", M64n216k16 ".m64n216k16", M64n224k16 ".m64n224k16",
        M64n232k16 ".m64n232k16", M64n240k16 ".m64n240k16", M64n248k16 ".m64n248k16",
        M64n256k16 ".m64n256k16", M64n8k32 ".m64n8k32", M64n16k32 ".m64n16k32",
        M64n24k32 ".m64n24k32", M64n32k32 ".m64n32k32", M64n40k32 ".m64n40k32",
        M64n48k32 ".m64n48k32", M64n56k32 ".m64n56k32", M64n64k32 ".m64n64k32",
        M64n72k32 ".m64n72k32", M64n80k32 ".m64n80k32", M64n88k32 ".m64n88k32",
        M64n96k32 ".m64n96k32", M64n104k32 ".m64n104k32", M64n112k32 ".m64n112k32",
        M64n120k32 ".m64n120k32", M64n128k32 ".m64n128k32", M64n136k32 ".m64n136k32",
        M64n144k32 ".m64n144k32", M64n152k32 ".m64n152k32", M64n160k32 ".m64n160k32",
        M64n168k32 ".m64n168k32", M64n176k32 ".m64n176k32", M64n184k32 ".m64n184k32",
        M64n192k32 ".m64n192k32", M64n200k32 ".m64n200k32", M64n208k32 ".m64n208k32",
        M64n216k32 ".m64n216k32", M64n224k32 ".m64n224k32", M64n232k32 ".m64n232k32",
        M64n240k32 ".m64n240k32", M64n248k32 ".m64n248k32", M64n256k32 ".m64n256k32",
        M64n8k64 ".m64n8k64", M64n16k64 ".m64n16k64", M64n24k64 ".m64n24k64",
        M64n32k64 ".m64n32k64", M64n40k64 ".m64n40k64", M64n48k64 ".m64n48k64",
        M64n56k64 ".m64n56k64", M64n64k64 ".m64n64k64", M64n72k64 ".m64n72k64",
        M64n80k64 ".m64n80k64", M64n88k64 ".m64n88k64", M64n96k64 ".m64n96k64",
        M64n104k64 ".m64n104k64", M64n112k64 ".m64n112k64", M64n120k64 ".m64n120k64",
        M64n128k64 ".m64n128k64", M64n136k64 ".m64n136k64", M64n144k64 ".m64n144k64",
        M64n152k64 ".m64n152k64", M64n160k64 ".m64n160k64", M64n168k64 ".m64n168k64",
        M64n176k64 ".m64n176k64", M64n184k64 ".m64n184k64", M64n192k64 ".m64n192k64",
        M64n200k64 ".m64n200k64", M64n208k64 ".m64n208k64", M64n216k64 ".m64n216k64",
        M64n224k64 ".m64n224k64", M64n232k64 ".m64n232k64", M64n240k64 ".m64n240k64",
        M64n248k64 ".m64n248k64", M64n256k64 ".m64n256k64", M64n8k256 ".m64n8k256",
        M64n16k256 ".m64n16k256", M64n24k256 ".m64n24k256", M64n32k256 ".m64n32k256",
        M64n48k256 ".m64n48k256", M64n64k256 ".m64n64k256", M64n80k256 ".m64n80k256",
        M64n96k256 ".m64n96k256", M64n112k256 ".m64n112k256", M64n128k256 ".m64n128k256",
        M64n144k256 ".m64n144k256", M64n160k256 ".m64n160k256", M64n176k256 ".m64n176k256",
        M64n192k256 ".m64n192k256", M64n208k256 ".m64n208k256", M64n224k256 ".m64n224k256",
        M64n240k256 ".m64n240k256", M64n256k256 ".m64n256k256",
    }
}
