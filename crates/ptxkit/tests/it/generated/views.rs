// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

views! {
    Abs [ty] [ftz] [d a]
        "abs.ftz.f32 %f1, %f2;"
    Activemask [ty] [] [d]
        "activemask.b32 %r1;"
    Add [ty rounding atype btype] [sat cc ftz satfinite] [d a b]
        "add.rz.ftz.f16x2.f32x2.f32x2 %r1, %rd2, %rd3;"
        "add.cc.u32 %r1, 1, %r2;"
        "add.sat.u32 %r1, 1, %r2;"
        "add.satfinite.e4m3x4.e3m2x4 %r1, %r2, %r3;"
    Addc [ty] [cc] [d a b]
        "addc.cc.u32 %r1, 1, %r2;"
    Alloca [ty] [] [pointer size alignment]
        "alloca.u32 %r1, 1, 32;"
    And [ty] [] [d a b]
        "and.b32 %r1, 1, %r2;"
    Applypriority [state_space eviction_priority] [] [a size]
        "applypriority.global.L2::evict_normal [%rd1], 128;"
    ApplypriorityAsyncBulk [state_space completion eviction_priority] [] [a size]
        "applypriority.async.bulk.global.bulk_group.L2::evict_normal [%rd1], %r2;"
    ApplypriorityAsyncBulkTensor [dimensions state_space completion load_mode eviction_priority
        attribute_override] [override_global_address] [tensor_map global_address global_dimensions
        lower_strides upper_strides coordinates im2col_info]
        "applypriority.async.bulk.tensor.2d.global.bulk_group.tile.L2::evict_normal.override::global_address.override::global_dim_stride [%rd1, %rd2, {%rs3, %rs4}, {%r5}, %rs6, {%r7, %r8}];"
        "applypriority.async.bulk.tensor.3d.bulk_group.im2col::w.L2::evict_normal [%rd1, {%r2, %r3, %r4}], {%rs5, %rs6};"
    Atom [semantics scope state_space operation ty vector] [l2_cache_hint noftz] [d a b cache_policy
        c]
        "atom.relaxed.cta.global.add.noftz.L2::cache_hint.v2.f32 {%f1, %f2}, [%rd3], {%f4, %f5}, 1;"
        "atom.cas.b16 %rs1, [%rd2], 1, %rs3;"
    Bar [action operation ty] [cta sync] [a b d c]
        "bar.cta.red.popc.u32 %r1, 1, %r2, %p3;"
        "bar.sync 1;"
    BarWarp [] [no_membermask_overlap] [membermask]
        "bar.warp.sync.no_membermask_overlap 1;"
    Barrier [action operation ty] [cta sync aligned] [a b d c]
        "barrier.cta.red.and.aligned.pred %p1, %r2, %r3, %p4;"
        "barrier.sync 4;"
    BarrierCluster [action semantics] [aligned] []
        "barrier.cluster.wait.acquire.aligned;"
    Bfe [ty] [] [d a b c]
        "bfe.u32 %r1, 1, 0, %r2;"
    Bfi [ty] [] [f a b c d]
        "bfi.b32 %r1, 1, %r2, 79, 31;"
    Bfind [ty] [shiftamt] [d a]
        "bfind.shiftamt.s64 %r1, 1;"
    Bmsk [mode ty] [] [d a b]
        "bmsk.wrap.b32 %r1, %r2, 1;"
    Bra [] [uni] [target]
        "bra.uni label;"
    Brev [ty] [] [d a]
        "brev.b32 %r1, 1;"
    Brkpt [] [] []
        "brkpt;"
    BrxIdx [] [uni] [index targets]
        "brx.idx.uni 1, branch_targets;"
    Call [] [uni] [results callee arguments targets]
        "call.uni (), %r1, (), prototype;"
    Clmad [part ty] [] [d a b c]
        "clmad.lo.u64 %rd1, %rd2, %rd3, 1;"
    ClusterlaunchcontrolQueryCancel [query dtype atype vector] [] [d response]
        "clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {%r1, %r2, %r3, %r4}, %rq5;"
    ClusterlaunchcontrolTryCancel [state_space completion ty] [multicast_cluster_all] [addr mbar]
        "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [%rd1], [%rd2];"
    Clz [ty] [] [d a]
        "clz.b32 %r1, 1;"
    Cnot [ty] [] [d a]
        "cnot.b32 %r1, 1;"
    Copysign [ty] [] [d a b]
        "copysign.f32 %f1, %f2, %f3;"
    Cos [ty] [approx is_2pi ftz] [d a]
        "cos.approx.2pi.ftz.f32 %f1, %f2;"
    CpAsync [cache_operator dst_space src_space prefetch_size] [l2_cache_hint] [dst src cp_size
        src_size cache_policy ignore_src]
        "cp.async.cg.shared.global.L2::cache_hint.L2::128B [%rd1], [%rd2], 16, 14, 1;"
        "cp.async.cg.shared.global [%rd1], [%rd2], 16, %p3;"
    CpAsyncBulk [semantics scope dst src completion report multicast ty] [l2_cache_hint ignore_oob
        cp_mask] [destination source size ignore_left ignore_right mbarrier cta_mask cache_policy
        byte_mask]
        "cp.async.bulk.relaxed.cta.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.L2::cache_hint.ignore_oob.b128 [%rd1], [%rd2], %r3, 11, 13, [%rd4], %rd5;"
        "cp.async.bulk.global.shared::cta.bulk_group.cp_mask [%rd1], [%rd2], %r3, %rs4;"
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%rd1], [%rd2], %r3, [%rd4], %rs5;"
    CpAsyncBulkCommitGroup [] [] []
        "cp.async.bulk.commit_group;"
    CpAsyncBulkPrefetch [cache_level state_space eviction_priority] [l2_cache_hint] [source size
        cache_policy]
        "cp.async.bulk.prefetch.L2.global.L2::cache_hint [%rd1], %r2, 1;"
        "cp.async.bulk.prefetch.L2.global.L2::evict_last [%rd1], %r2;"
    CpAsyncBulkPrefetchTensor [dimensions cache_level state_space load_mode eviction_priority
        attribute_override] [l2_cache_hint override_global_address] [tensor_map global_address
        global_dimensions lower_strides upper_strides coordinates im2col_info cache_policy]
        "cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride [%rd1, %rd2, {%rs3, %rs4}, {%r5}, %rs6, {%r7, %r8}], %rd9;"
        "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w::128.L2::evict_last [%rd1, {%r2, %r3, %r4, %r5}], {%rs6, %rs7};"
    CpAsyncBulkTensor [dimensions dst src load_mode completion multicast cta_group report
        attribute_override] [l2_cache_hint override_global_address] [destination tensor_map
        global_address global_dimensions lower_strides upper_strides coordinates mbarrier
        im2col_info cta_mask cache_policy source]
        "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.mbarrier::report::validity::per_16bytes::80.L2::cache_hint.override::global_address [%rd1], [%rd2, %rd3, {%r4, %r5, %r6, %r7, %r8}], [%rd9], %rs10, 1;"
        "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [%rd1, %rd2, {%rs3, %rs4, %rs5, %rs6}, {%r7, %r8, %r9}, %rs10, {%r11, %r12, %r13, %r14}], [%rd15];"
        "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [%rd1], [%rd2, {%r3, %r4, %r5}], [%rd6], {%rs7};"
    CpAsyncBulkWaitGroup [] [read sync_restrict_proxy_async] [pending]
        "cp.async.bulk.wait_group.read 1;"
        "cp.async.bulk.wait_group.sync_restrict::proxy::async 1;"
    CpAsyncCommitGroup [] [] []
        "cp.async.commit_group;"
    CpAsyncMbarrierArrive [state_space ty] [noinc] [addr]
        "cp.async.mbarrier.arrive.noinc.shared.b64 [%rd1];"
    CpAsyncWaitAll [] [] []
        "cp.async.wait_all;"
    CpAsyncWaitGroup [] [] [n]
        "cp.async.wait_group 1;"
    CpReduceAsyncBulk [semantics scope dst src completion operation ty] [l2_cache_hint noftz]
        [destination source size mbarrier cache_policy]
        "cp.reduce.async.bulk.relaxed.sys.global.shared::cta.bulk_group.L2::cache_hint.add.noftz.f16 [%rd1], [%rd2], %r3, %rd4;"
        "cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.s32 [%rd1], [%rd2], %r3, [%rd4];"
    CpReduceAsyncBulkTensor [dimensions dst src completion operation load_mode attribute_override]
        [l2_cache_hint override_global_address] [tensor_map global_address global_dimensions
        lower_strides upper_strides coordinates source cache_policy]
        "cp.reduce.async.bulk.tensor.2d.global.shared::cta.bulk_group.add.tile.L2::cache_hint.override::global_address.override::global_dim_stride [%rd1, %rd2, {%rs3, %rs4}, {%r5}, %rs6, {%r7, %r8}], [%rd9], %rd10;"
    Createpolicy [policy_kind state_space primary_priority secondary_priority ty cache_level]
        [fabric] [cache_policy a primary_size total_size endpoint offset fraction access_property]
        "createpolicy.range.fabric.global.L2::evict_last.L2::evict_first.b64 %rd1, [%r2, %rd3], %r4, 1;"
        "createpolicy.cvt.L2.b64 %rd1, 1;"
        "createpolicy.fractional.L2::evict_last.b64 %rd1, %f2;"
        "createpolicy.range.L2::evict_last.b64 %rd1, [%rd2], 1, %r3;"
    Cvt [dtype atype rounding] [sat ftz relu satfinite pzo scaled_n1_ue8m0 scaled_n2_ue8m0] [d a b
        rbits scale_factor]
        "cvt.rn.satfinite.relu.pzo.scaled::n1::ue8m0.e2m1x2.f32 %rb1, %f2, %f3, %rb4;"
        "cvt.rz.ftz.sat.f32.u8 %f1, 1;"
        "cvt.rs.bf16x2.f32 %r1, %f2, %f3, %r4;"
        "cvt.rn.scaled::n2::ue8m0.bf16x2.e5m2x2 %r1, %rs2, %rs3;"
    CvtPack [dtype atype ctype] [] [d a b c]
        "cvt.pack.sat.u2.s32.b32 %r1, %r2, 1, %r3;"
    Cvta [state_space ty] [to] [d a]
        "cvta.to.param.u32 %r1, 1;"
    Discard [state_space cache_level] [] [a size]
        "discard.global.L2 [%rd1], 128;"
    Div [ty rounding] [approx ftz full] [d a b]
        "div.rp.ftz.f32 %f1, %f2, %f3;"
        "div.full.f32 %f1, %f2, %f3;"
        "div.approx.f32 %f1, %f2, %f3;"
    Dp2a [part atype btype] [] [d a b c]
        "dp2a.hi.u32.u32 %r1, %r2, 1, %r3;"
    Dp4a [atype btype] [] [d a b c]
        "dp4a.u32.s32 %r1, %r2, 1, %r3;"
    Elect [] [] [d p membermask]
        "elect.sync _|%p1, 1;"
    Ex2 [ty] [approx ftz] [d a]
        "ex2.approx.ftz.f32 %f1, %f2;"
    Exit [] [] []
        "exit;"
    FabricSubmit [] [op_restrict_fetching] []
        "fabric.submit.op_restrict::fetching;"
    FabricSubmitCommitGroup [] [] []
        "fabric.submit.commit_group;"
    FabricTryAtomAsync [state_space completion report semantics scope operation ty] [l2_cache_hint]
        [endpoint offset destination source mbarrier cache_policy]
        "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.s64 [%r1, %rd2], [%rd3], [%rd4], [%rd5], 1;"
    FabricTryGetAsync [state_space completion report semantics scope ty] [l2_cache_hint]
        [destination endpoint offset size mbarrier cache_policy]
        "fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128 [%rd1], [%r2, %rd3], %r4, [%rd5], 1;"
    FabricTryGetAsyncTensor [state_space completion report dimensions load_mode attribute_override
        semantics scope ty] [l2_cache_hint] [destination tensor_map endpoint offset
        global_dimensions lower_strides upper_strides coordinates mbarrier cache_policy]
        "fabric.try_get.async.tensor.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.2d.tile.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%rd1], [%rd2, %r3, %rd4, {%rs5, %rs6}, {%r7}, %rs8, {%r9, %r10}], [%rd11], 1;"
    FabricTryPullredAsync [state_space completion report semantics scope operation accumulator ty]
        [] [destination endpoint offset size mbarrier member_mask]
        "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f32.bf16.sync [%rd1], [%r2, %rd3], %r4, [%rd5], 4294967295;"
    FabricTryPutAsync [state_space completion report semantics scope ty] [multimem counted_bytes
        l2_cache_hint cp_mask] [endpoint offset counter_offset source size mbarrier byte_mask
        cache_policy]
        "fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.cp_mask.relaxed.sys.b128 [%r1, %rd2], [%rd3], 1, [%rd4], %rs5, %rd6;"
        "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.b128 [%r1, %rd2, %rd3], [%rd4], 1, [%rd5];"
    FabricTryPutAsyncTensor [state_space completion report dimensions load_mode attribute_override
        semantics scope ty] [multimem counted_bytes l2_cache_hint] [tensor_map endpoint offset
        counter_offset global_dimensions lower_strides upper_strides coordinates source size
        mbarrier cache_policy]
        "fabric.try_put.async.tensor.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.2d.tile.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%rd1, %r2, %rd3, %rd4, {%rs5, %rs6}, {%r7}, %rs8, {%r9, %r10}], [%rd11], %r12, [%rd13], 1;"
    FabricTryRedAsync [state_space completion report semantics scope operation ty] [multimem
        counted_bytes l2_cache_hint] [endpoint offset counter_offset source size mbarrier
        cache_policy]
        "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.relaxed.sys.add.f16 [%r1, %rd2, %rd3], [%rd4], %r5, [%rd6], 1;"
    FabricTryRedAsyncTensor [state_space completion report dimensions load_mode attribute_override
        semantics scope operation] [multimem counted_bytes l2_cache_hint] [tensor_map endpoint
        offset counter_offset global_dimensions lower_strides upper_strides coordinates source size
        mbarrier cache_policy]
        "fabric.try_red.async.tensor.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.2d.tile.override::global_address.override::global_dim_stride.relaxed.sys.and [%rd1, %r2, %rd3, %rd4, {%rs5, %rs6}, {%r7}, %rs8, {%r9, %r10}], [%rd11], %r12, [%rd13], 1;"
    FabricWait [] [sync_restrict_reads sync_restrict_read] [pending]
        "fabric.wait.sync_restrict::read 1;"
        "fabric.wait.sync_restrict::reads;"
    Fence [semantics scope restriction state_space direction] [alias proxy is_async] [addr size]
        "fence.proxy.tensormap::generic.acquire.cta [%rd1], 128;"
        "fence.proxy.async.global;"
        "fence.alias.sync_restrict::read.release.sys;"
    Fma [rounding ty atype btype ctype] [ftz sat oob relu satfinite] [d a b c]
        "fma.rz.f32x2.f16x2.f32x2.f32x2 %rd1, %r2, %rd3, %rd4;"
        "fma.rp.ftz.sat.f32 %f1, %f2, %f3, %f4;"
        "fma.rn.oob.relu.bf16x2 %r1, %r2, %r3, %r4;"
        "fma.satfinite.e5m2x4.e4m3x4.e2m3x4 %r1, %r2, %r3, %r4;"
    Fns [ty] [] [d mask base offset]
        "fns.b32 %r1, %r2, %r3, 1;"
    Getctarank [state_space ty] [] [d a]
        "getctarank.shared::cluster.u32 %r1, 1;"
    Griddepcontrol [action] [] []
        "griddepcontrol.wait;"
    Isspacep [state_space] [] [p a]
        "isspacep.const %p1, 1;"
    Istypep [opaque_type] [] [p a]
        "istypep.texref %p1, 1;"
    Ld [semantics scope state_space cache_operator l1_eviction_priority eviction_priority
        prefetch_size vector ty] [l2_cache_hint nc mmio proxy_readonly] [d a cache_policy]
        "ld.global.cs.nc.L2::evict_last.L2::cache_hint.L2::64B.v4.u64 {%rd1, %rd2, %rd3, %rd4}, [%rd5], %rd6;"
        "ld.mmio.relaxed.sys.b32 %r1, [%rd2];"
        "ld.L1::evict_last.s32 %r1, [%rd2];"
        "ld.proxy::readonly.u32 %r1, [%rd2];"
    Ldmatrix [shape num state_space ty format source_format source_type] [trans] [r p]
        "ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8x16.b4x16_p64 {%r1, %r2}, [%rd3];"
        "ldmatrix.sync.aligned.m8n16.x1.s8.s4 {%r1}, [%rd2];"
    Ldu [state_space vector ty] [] [d a]
        "ldu.global.v2.b32 {%r1, %r2}, [%rd3];"
    Lg2 [ty] [approx ftz] [d a]
        "lg2.approx.ftz.f32 %f1, %f2;"
    Lop3 [ty operation] [] [d a b c lut p q]
        "lop3.or.b32 _|%p1, %r2, %r3, %r4, 1, !%p5;"
    Mad [part ty rounding] [sat cc ftz] [d a b c]
        "mad.rz.ftz.sat.f32 %f1, %f2, %f3, %f4;"
        "mad.hi.cc.s32 %r1, %r2, %r3, 1;"
    Mad24 [part ty] [sat] [d a b c]
        "mad24.hi.sat.s32 %r1, %r2, 1, %r3;"
    Madc [part ty] [cc] [d a b c]
        "madc.hi.cc.u32 %r1, %r2, 1, %r3;"
    Mapa [state_space ty] [] [d a b]
        "mapa.shared::cluster.u32 %r1, 1, %r2;"
    Match [mode ty] [no_membermask_overlap] [d a membermask p]
        "match.all.sync.no_membermask_overlap.b32 _|%p1, 1, %r2;"
    Max [ty] [relu ftz nan xorsign abs] [d a b c]
        "max.ftz.NaN.xorsign.abs.f16 %rs1, %rs2, %rs3;"
        "max.relu.s32 %r1, 1, %r2;"
        "max.f32 %f1, %f2, 0f3F800000, %f3;"
    MbarrierArrive [semantics scope state_space ty] [multicast_cluster_32b expect_tx no_complete]
        [state addr count cta_mask tx_count]
        "mbarrier.arrive.expect_tx.release.cta.shared::cluster.multicast::cluster::32b.b64 _, [%rd1], 1, %r2;"
        "mbarrier.arrive.noComplete.b64 _, [%rd1], %r2;"
    MbarrierArriveDrop [semantics scope state_space ty] [multicast_cluster_32b expect_tx
        no_complete] [state addr count cta_mask tx_count]
        "mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [%rd1], %r2, 1;"
        "mbarrier.arrive_drop.noComplete.b64 _, [%rd1], %r2;"
    MbarrierCheckLayout [layout state_space ty] [] [p addr]
        "mbarrier.check_layout.layout::v0.shared::cta.b64 %p1, [%rd2];"
    MbarrierCompleteTx [semantics scope state_space ty] [multicast_cluster_32b] [addr tx_count
        cta_mask]
        "mbarrier.complete_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 [%rd1], 1, %r2;"
    MbarrierExpectTx [semantics scope state_space ty] [multicast_cluster_32b] [addr tx_count
        cta_mask]
        "mbarrier.expect_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 [%rd1], 1, %r2;"
    MbarrierInit [layout state_space ty] [] [addr count]
        "mbarrier.init.layout::v0.shared.b64 [%rd1], %r2;"
    MbarrierInval [state_space ty] [] [addr]
        "mbarrier.inval.shared.b64 [%rd1];"
    MbarrierPendingCount [layout ty] [] [count state]
        "mbarrier.pending_count.layout::v0.b64 %r1, 1;"
    MbarrierTestWait [phase_type semantics scope state_space ty] [parity] [complete report
        report_value addr state phase_parity]
        "mbarrier.test_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 %p1|%p2, %rb3, [%rd4], 0;"
        "mbarrier.test_wait.b64 %p1, [%rd2], 1;"
    MbarrierTryWait [phase_type semantics scope state_space ty] [parity] [complete report
        report_value addr state phase_parity time_hint]
        "mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 %p1|%p2, %rb3, [%rd4], %r5, %r6;"
        "mbarrier.try_wait.b64 %p1, [%rd2], %rd3;"
    Membar [scope] [proxy alias is_async] []
        "membar.proxy.alias;"
        "membar.gl;"
        "membar.proxy.async;"
    Min [ty] [relu ftz nan xorsign abs] [d a b c]
        "min.ftz.NaN.xorsign.abs.f32 %f1, %f2, %f3;"
        "min.relu.s32 %r1, 1, %r2;"
        "min.f32 %f1, %f2, %f3, %f4;"
    Mma [shape alayout blayout dtype atype btype ctype sparsity rounding kind scale_vector
        scale_type bit_operation operation] [block_scale satfinite] [d a b c metadata selector
        scale_a scale_a_ids scale_b scale_b_ids]
        "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e4m3.f32.ue8m0 {%f1, %f2, %f3, %f4}, {%r5, %r6, %r7, %r8}, {%r9, %r10, %r11, %r12}, {%f13, %f14, %f15, %f16}, %r17, 0, %r18, {%rs19, %rs20}, %r21, {%rs22, %rs23};"
        "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {%r1, %r2}, {%r3}, {%r4}, {%r5, %r6};"
        "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rm {%fd1, %fd2}, {%fd3}, {%fd4}, {%fd5, %fd6};"
        "mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32.satfinite {%r1, %r2}, {%r3}, {%r4}, {%r5, %r6};"
    Mov [ty vector] [] [d a]
        "mov.v2.u16 {%rs1, %rs2}, 1;"
    Movmatrix [shape ty] [] [d a]
        "movmatrix.sync.aligned.m8n8.trans.b16 %r1, %r2;"
    Mul [part ty rounding atype btype] [ftz sat satfinite] [d a b]
        "mul.rz.ftz.f16x2.f32x2.f32x2 %r1, %rd2, %rd3;"
        "mul.lo.s32 %r1, 1, %r2;"
        "mul.sat.f16 %rs1, %rs2, %rs3;"
        "mul.satfinite.e5m2x4.e3m2x4.e5m2x4 %r1, %r2, %r3;"
    Mul24 [part ty] [] [d a b]
        "mul24.hi.s32 %r1, %r2, 1;"
    MultimemCpAsyncBulk [semantics scope dst src completion ty] [cp_mask] [destination source size
        byte_mask]
        "multimem.cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.cp_mask.b128 [%rd1], [%rd2], %r3, 1;"
    MultimemCpReduceAsyncBulk [semantics scope dst src completion operation ty] [noftz] [destination
        source size]
        "multimem.cp.reduce.async.bulk.relaxed.sys.global.shared::cta.bulk_group.add.noftz.f16 [%rd1], [%rd2], %r3;"
    MultimemLdReduce [semantics scope state_space operation accumulator vector ty] [] [d a]
        "multimem.ld_reduce.relaxed.sys.global.add.v2.f32 {%f1, %f2}, [%rd3];"
        "multimem.ld_reduce.acquire.gpu.add.acc::f16.v2.e5m2x4 {%r1, %r2}, [%rd3];"
    MultimemRed [semantics scope state_space operation vector ty] [] [a b]
        "multimem.red.release.cta.global.add.v2.f32 [%rd1], {%f2, %f3};"
    MultimemRedAsync [semantics scope state_space operation ty] [] [a b]
        "multimem.red.async.release.sys.global.add.s32 [%rd1], 1;"
    MultimemSt [semantics scope state_space vector ty] [] [a b]
        "multimem.st.relaxed.sys.global.v2.e4m3x2 [%rd1], {%rs2, %rs3};"
    MultimemStAsync [semantics scope state_space ty] [] [a b]
        "multimem.st.async.release.sys.global.u8 [%rd1], 1;"
    Nanosleep [ty] [] [t]
        "nanosleep.u32 1;"
    Neg [ty] [ftz] [d a]
        "neg.ftz.f32 %f1, %f2;"
    Not [ty] [] [d a]
        "not.b32 %r1, 1;"
    Or [ty] [] [d a b]
        "or.b32 %r1, %r2, 1;"
    Pmevent [] [mask] [a]
        "pmevent.mask 5571;"
    Popc [ty] [] [d a]
        "popc.b32 %r1, 1;"
    Prefetch [state_space cache_level eviction_priority] [valid_addr tensormap] [a]
        "prefetch.global.L1::32B.valid_addr [%rd1];"
        "prefetch.tensormap [%rd1];"
        "prefetch.L2::evict_last [%rd1];"
    Prefetchu [cache_level] [] [a]
        "prefetchu.L1 [%rd1];"
    Prmt [ty mode] [] [d a b c]
        "prmt.b32.ecl %r1, %r2, 1, %r3;"
    Rcp [ty rounding] [approx ftz] [d a]
        "rcp.rz.ftz.f32 %f1, %f2;"
        "rcp.approx.f32 %f1, %f2;"
    Red [semantics scope state_space operation ty vector] [l2_cache_hint noftz] [a b cache_policy]
        "red.release.sys.global.add.noftz.L2::cache_hint.v2.f32 [%rd1], {%f2, %f3}, %rd4;"
    RedAsync [semantics scope state_space completion operation ty] [mmio] [a b mbar]
        "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.or.b32 [%rd1], 1, [%rd2];"
        "red.async.mmio.release.sys.add.u64 [%rd1], 1;"
    Redux [operation ty] [no_membermask_overlap abs nan] [d a membermask]
        "redux.sync.no_membermask_overlap.min.abs.NaN.f32 %f1, %f2, 1;"
    Rem [ty] [] [d a b]
        "rem.u32 %r1, 1, %r2;"
    Ret [] [uni] []
        "ret.uni;"
    Rsqrt [ty] [approx ftz] [d a]
        "rsqrt.approx.ftz.f32 %f1, %f2;"
    Sad [ty] [] [d a b c]
        "sad.u32 %r1, 1, %r2, %r3;"
    Selp [ty] [] [d a b c]
        "selp.s32 %r1, 1, %r2, %p3;"
    Set [comparison operation dtype stype] [ftz] [d a b c]
        "set.geu.or.ftz.f32.f32 %f1, %f2, %f3, %p4;"
    Setmaxnreg [action ty] [] [count]
        "setmaxnreg.inc.sync.aligned.u32 32;"
    Setp [comparison operation ty] [ftz] [p q a b c]
        "setp.ltu.or.ftz.f16x2 _|%p1, %r2, %r3, %p4;"
    Shf [direction mode ty] [] [d a b c]
        "shf.r.wrap.b32 %r1, 1, %r2, %r3;"
    Shfl [mode ty] [sync no_membermask_overlap] [d p a b c membermask]
        "shfl.sync.no_membermask_overlap.up.b32 %r1|_, %r2, %r3, 1, %r4;"
    Shl [ty] [] [d a b]
        "shl.b32 %r1, %r2, 1;"
    Shr [ty] [] [d a b]
        "shr.u32 %r1, %r2, 1;"
    Sin [ty] [approx is_2pi ftz] [d a]
        "sin.approx.2pi.ftz.f32 %f1, %f2;"
    Slct [dtype ctype] [ftz] [d a b c]
        "slct.ftz.s16.f32 %rs1, %rs2, 1, %f3;"
    Spcompress [element_type index_type ratio num] [] [metadata compressed data descriptor]
        "spcompress.b8.b2.sp::2:4.x1 {%r1}, {%r2}, {%r3, %r4}, %r5;"
    Spdecompress [element_type index_type ratio num] [] [data metadata compressed]
        "spdecompress.b8.b4.sp::1:4.x1 {%r1}, {%r2}, {%r3};"
    Sqrt [ty rounding] [approx ftz] [d a]
        "sqrt.rz.ftz.f32 %f1, %f2;"
        "sqrt.approx.f32 %f1, %f2;"
    St [semantics scope state_space cache_operator l1_eviction_priority eviction_priority vector ty]
        [l2_cache_hint mmio] [a b cache_policy]
        "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v4.s32 [%rd1], {%r2, %r3, %r4, %r5}, 1;"
        "st.wt.b16 [%rd1], 1;"
        "st.mmio.release.sys.s8 [%rd1], 1;"
        "st.L1::no_allocate.L2::evict_last.v8.f32 [%rd1], {%f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9};"
    StAsync [semantics scope state_space completion vector ty] [mmio] [a b mbar]
        "st.async.mmio.release.sys.global.s16 [%rd1], 1;"
        "st.async.mbarrier::complete_tx::bytes.v2.s32 [%rd1], {%r2, %r3}, [%rd4];"
    StBulk [semantics state_space] [] [a size initial_value]
        "st.bulk.weak.shared::cta [%rd1], %r2, 0;"
    Stackrestore [ty] [] [a]
        "stackrestore.u32 %r1;"
    Stacksave [ty] [] [d]
        "stacksave.u32 %r1;"
    Stmatrix [shape num state_space ty] [trans] [p r]
        "stmatrix.sync.aligned.m16n8.x1.trans.shared.b8 [%rd1], {%r2};"
    Sub [ty rounding atype btype] [sat cc ftz satfinite] [d a b]
        "sub.rz.ftz.f16x2.f32x2.f32x2 %r1, %rd2, %rd3;"
        "sub.cc.s32 %r1, 1, %r2;"
        "sub.sat.s32 %r1, 1, %r2;"
        "sub.satfinite.e5m2x4.e2m3x4 %r1, %r2, %r3;"
    Subc [ty] [cc] [d a b]
        "subc.cc.u32 %r1, %r2, 1;"
    SuldB [geometry cache_operator vector ty bounds_mode] [] [d surface coordinates]
        "suld.b.1d.cv.v2.b16.trap {%rs1, %rs2}, [surface, {%r3}];"
    Suq [query ty] [] [d surface]
        "suq.width.b32 %r1, [%surface];"
    SuredB [operation geometry ty bounds_mode] [] [surface coordinates c]
        "sured.b.add.1d.u32.zero [surface, {%r1}], 1;"
    SuredP [operation geometry ty bounds_mode] [] [surface coordinates c]
        "sured.p.add.1d.b32.clamp [surface, %r1], %r2;"
    SustB [geometry cache_operator vector ty bounds_mode] [] [surface coordinates c]
        "sust.b.1d.cg.v2.b64.trap [%surface, {%r1}], {%rd2, %rd3};"
    SustP [geometry cache_operator vector ty bounds_mode] [] [surface coordinates c]
        "sust.p.2d.cg.v2.b32.zero [surface, {%r1, %r2, %r3, %r4}], {%r5, %r6};"
    Szext [mode ty] [] [d a b]
        "szext.wrap.u32 %r1, 1, %r2;"
    Tanh [ty] [] [d a]
        "tanh.approx.f32 %f1, %f2;"
    Tcgen05Alloc [cta_group state_space ty] [exclusive] [dst columns]
        "tcgen05.alloc.exclusive.cta_group::2.sync.aligned.shared::cta.b32 [%rd1], %r2;"
    Tcgen05Commit [cta_group completion state_space multicast ty] [sync_restrict_shared_read_mma_a]
        [mbarrier cta_mask]
        "tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster.b64 [%rd1], %rs2;"
    Tcgen05Cp [cta_group shape multicast format source_format] [] [taddr descriptor]
        "tcgen05.cp.cta_group::2.32x128b.warpx4.b8x16.b4x16_p64 [%r1], %rd2;"
    Tcgen05Dealloc [cta_group ty] [exclusive] [taddr columns]
        "tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32 1, %r1;"
    Tcgen05FenceAfterThreadSync [] [] []
        "tcgen05.fence::after_thread_sync;"
    Tcgen05FenceBeforeThreadSync [] [] []
        "tcgen05.fence::before_thread_sync;"
    Tcgen05Ld [shape num ty] [pack_16b] [r taddr half_split_offset]
        "tcgen05.ld.sync.aligned.16x32bx2.x4.pack::16b.b32 {%r1, %r2, %r3, %r4}, [%r5], 1;"
    Tcgen05LdRed [shape num operation ty] [abs nan] [r reduced taddr half_split_offset]
        "tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.abs.NaN.f32 {%r1, %r2, %r3, %r4}, %r5, [%r6], 1;"
    Tcgen05LdRedSpcompress [shape num operation ratio ty index_type] [abs nan] [metadata compressed
        reduced taddr]
        "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.abs.NaN.f32.b2 {%r1}, {%r2, %r3}, %r4, [%r5];"
    Tcgen05LdSpcompress [shape num operation ratio ty index_type] [abs] [metadata compressed taddr]
        "tcgen05.ld.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.abs.f32.b2 {%r1}, {%r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9}, [%r10];"
    Tcgen05Mma [cta_group kind collector_a collector_b scale_vector] [sp decompress_lut_b ashift
        block_scale] [d a_descriptor b_descriptor metadata lookup_table instruction_descriptor
        disable_output_lane enable_input_d scale_input_d a scale_a scale_b]
        "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use.collector::b::use [%r1], [%r2], %rd3, [%r4], %r5, [%r6], [%r7], !%p8;"
        "tcgen05.mma.cta_group::2.kind::f8f6f4.decompress::lut::b.collector::a::lastuse [%r1], 1, %rd2, [%r3], %r4, {%r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12}, %p13;"
        "tcgen05.mma.cta_group::1.kind::f16 [%r1], [%r2], %rd3, 1, %p4, 0;"
        "tcgen05.mma.cta_group::1.kind::i8.ashift [%r1], [%r2], 1, %r3, {%r4, %r5, %r6, %r7}, %p8;"
    Tcgen05MmaWs [cta_group kind collector_b] [sp] [d a_descriptor b_descriptor metadata
        instruction_descriptor enable_input_d zero_column_mask a]
        "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::fill [%r1], %rd2, 1, [%r3], %r4, %p5, %rd6;"
        "tcgen05.mma.ws.cta_group::1.kind::i8 [%r1], [%r2], %rd3, 1, %p4;"
    Tcgen05RelinquishAllocPermit [cta_group] [] []
        "tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;"
    Tcgen05Shift [cta_group] [] [taddr]
        "tcgen05.shift.cta_group::1.down [%r1];"
    Tcgen05St [shape num ty] [unpack_16b] [taddr half_split_offset r]
        "tcgen05.st.sync.aligned.16x32bx2.x2.unpack::16b.b32 [%r1], 1, {%r2, %r3};"
    Tcgen05WaitLd [] [] []
        "tcgen05.wait::ld.sync.aligned;"
    Tcgen05WaitSt [] [] []
        "tcgen05.wait::st.sync.aligned;"
    TensormapCpFenceproxy [dst src proxy_direction semantics scope] [] [destination source size]
        "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cta.sync.aligned [%rd1], [%rd2], 128;"
    TensormapQueryAllocClassLarge [state_space ty] [] [p tensor_map]
        "tensormap.query.alloc_class_large.const.b1024 %p1, [%rd2];"
    TensormapReplace [mode field allocation_class state_space ty] [] [tensor_map ordinal value]
        "tensormap.replace.tile.box_dim.global.b1024.b32 [%rd1], 2, %r2;"
        "tensormap.replace.tile.alloc_small.b1024 [%rd1];"
    Testp [class ty] [] [p a]
        "testp.number.f32 %p1, %f2;"
    Tex [geometry vector dtype ctype] [uni] [d p texture sampler coordinates offset depth_compare]
        "tex.acube.v4.s32.f32.uni {%r1, %r2, %r3, %r4}|%p5, [texture, %sampler, {%r6, %r7, %r8, %r9}], %f10;"
        "tex.a1d.v2.f16x2.f32 {%r1, %r2}, [%texture, {%r3, %r4}], {%r5};"
    TexBase [geometry vector dtype ctype] [uni] [d p texture sampler coordinates offset
        depth_compare]
        "tex.base.2d.v4.u32.f32.uni {%r1, %r2, %r3, %r4}|%p5, [texture, {%f6, %f7}], {%r8, %r9, %r10, %r11}, %f12;"
        "tex.base.a1d.v2.f16x2.f32 {%r1, %r2}, [%texture, %sampler, {%r3, %r4}];"
    TexGrad [geometry vector dtype ctype] [uni] [d p texture sampler coordinates dpdx dpdy offset
        depth_compare]
        "tex.grad.a1d.v2.f16x2.f32.uni {%r1, %r2}|%p3, [texture, sampler, {%r4, %r5}], {%f6}, {%f7}, {%r8, %r9}, %f10;"
    TexLevel [geometry vector dtype ctype] [uni] [d p texture sampler coordinates lod offset
        depth_compare]
        "tex.level.a2d.v4.u32.f32.uni {%r1, %r2, %r3, %r4}|%p5, [texture, %sampler, {%r6, %r7, %r8, %r9}], 0f3F800000, {%r10, %r11};"
        "tex.level.1d.v4.f16.f32.uni {%rs1, %rs2, %rs3, %rs4}, [texture, %f5], %f6, %f7;"
    Tld4 [channel geometry vector dtype ctype] [uni] [d p texture sampler coordinates offset
        depth_compare]
        "tld4.r.a2d.v4.s32.f32.uni {%r1, %r2, %r3, %r4}|%p5, [%texture, %sampler, {%r6, %r7, %r8, %r9}], {%r10, %r11}, 0f3F800000;"
    TraceMark [ty] [] [id payload]
        "trace.mark.b64 60, 1;"
    Trap [] [] []
        "trap;"
    Txq [query ty] [] [d texture sampler]
        "txq.depth.b32 %r1, [texture];"
        "txq.force_unnormalized_coords.b32 %r1, [%sampler];"
    TxqLevel [query ty] [] [d texture lod]
        "txq.level.width.b32 %r1, [texture], 1;"
    Vabsdiff [dtype atype btype operation] [sat] [d a b c]
        "vabsdiff.u32.u32.u32.sat.add %r1, %r2, 1, %r3;"
    Vabsdiff2 [dtype atype btype operation] [sat] [d a b c]
        "vabsdiff2.u32.u32.u32.sat %r1.h0, %r2, %r3, %r4;"
        "vabsdiff2.u32.u32.s32.add %r1, %r2, %r3.h00, %r4;"
    Vabsdiff4 [dtype atype btype operation] [sat] [d a b c]
        "vabsdiff4.u32.s32.u32.sat %r1.b20, %r2, %r3, %r4;"
        "vabsdiff4.s32.u32.s32.add %r1.b310, %r2, %r3, %r4;"
    Vadd [dtype atype btype operation] [sat] [d a b c]
        "vadd.u32.s32.u32.sat.max %r1, %r2, 1, %r3;"
    Vadd2 [dtype atype btype operation] [sat] [d a b c]
        "vadd2.s32.u32.s32.sat %r1.h1, %r2, %r3, %r4;"
        "vadd2.s32.u32.u32.add %r1, %r2, %r3.h12, %r4;"
    Vadd4 [dtype atype btype operation] [sat] [d a b c]
        "vadd4.u32.u32.u32.sat %r1.b31, %r2, %r3, %r4;"
        "vadd4.u32.u32.s32.add %r1, %r2, %r3.b2066, %r4;"
    Vavrg2 [dtype atype btype operation] [sat] [d a b c]
        "vavrg2.s32.s32.u32.sat %r1, %r2, %r3, %r4;"
        "vavrg2.u32.u32.s32.add %r1.h1, %r2, %r3.h23, %r4;"
    Vavrg4 [dtype atype btype operation] [sat] [d a b c]
        "vavrg4.s32.u32.s32.sat %r1, %r2, %r3, %r4;"
        "vavrg4.u32.s32.s32.add %r1, %r2, %r3.b7165, %r4;"
    Vmad [dtype atype btype scale] [po sat] [d a b c]
        "vmad.u32.u32.s32.po.sat.shr7 %r1, %r2, 1, %r3;"
    Vmax [dtype atype btype operation] [sat] [d a b c]
        "vmax.s32.s32.s32.sat.max %r1, %r2, 1, %r3;"
    Vmax2 [dtype atype btype operation] [sat] [d a b c]
        "vmax2.s32.s32.s32.sat %r1, %r2, %r3, %r4;"
        "vmax2.s32.s32.s32.add %r1, %r2.h13, %r3, %r4;"
    Vmax4 [dtype atype btype operation] [sat] [d a b c]
        "vmax4.s32.s32.s32.add %r1, %r2, %r3, %r4;"
        "vmax4.u32.s32.u32.sat %r1, %r2, %r3, %r4;"
    Vmin [dtype atype btype operation] [sat] [d a b c]
        "vmin.u32.s32.s32.sat.add %r1, %r2.h1, %r3.h0, 1;"
    Vmin2 [dtype atype btype operation] [sat] [d a b c]
        "vmin2.s32.u32.u32.sat %r1, %r2, %r3, %r4;"
        "vmin2.s32.u32.u32.add %r1.h0, %r2, %r3.h02, %r4;"
    Vmin4 [dtype atype btype operation] [sat] [d a b c]
        "vmin4.u32.s32.s32.add %r1.b310, %r2, %r3, %r4;"
        "vmin4.s32.u32.u32.sat %r1, %r2.b2046, %r3, %r4;"
    Vote [mode ty] [sync no_membermask_overlap] [d a membermask]
        "vote.sync.no_membermask_overlap.any.pred %p1, %p2, 1;"
    Vset [atype btype comparison operation] [] [d a b c]
        "vset.s32.s32.eq.max %r1, %r2, 1, %r3;"
    Vset2 [atype btype comparison operation] [] [d a b c]
        "vset2.u32.s32.eq.add %r1, %r2, %r3, %r4;"
    Vset4 [atype btype comparison operation] [] [d a b c]
        "vset4.s32.s32.ne.add %r1, %r2, %r3, %r4;"
    Vshl [dtype atype btype mode operation] [sat] [d a b c]
        "vshl.s32.u32.u32.sat.clamp.max %r1, %r2.h0, %r3.h0, 1;"
    Vshr [dtype atype btype mode operation] [sat] [d a b c]
        "vshr.s32.s32.u32.sat.wrap.min %r1, 1, %r2, %r3;"
    Vsub [dtype atype btype operation] [sat] [d a b c]
        "vsub.s32.s32.s32.sat.min %r1, 1, %r2.h0, %r3;"
    Vsub2 [dtype atype btype operation] [sat] [d a b c]
        "vsub2.s32.s32.s32.add %r1, %r2, %r3, %r4;"
        "vsub2.u32.s32.u32.sat %r1.h0, %r2, %r3, %r4;"
    Vsub4 [dtype atype btype operation] [sat] [d a b c]
        "vsub4.u32.s32.u32.sat %r1, %r2, %r3, %r4;"
        "vsub4.s32.s32.s32.add %r1, %r2, %r3, %r4;"
    WgmmaCommitGroup [] [aligned] []
        "wgmma.commit_group.sync.aligned;"
    WgmmaFence [] [aligned] []
        "wgmma.fence.sync.aligned;"
    WgmmaMmaAsync [shape dtype atype btype bit_operation operation] [sp aligned satfinite] [d
        a_descriptor b_descriptor metadata selector scale_d scale_a scale_b transpose_a transpose_b
        a]
        "wgmma.mma_async.sp.sync.aligned.m64n8k32.f32.f16.f16 {%f1, %f2, %f3, %f4}, %rd5, %rd6, %r7, 1, !%p8, 1, -1, 1, 0;"
        "wgmma.mma_async.sync.m64n8k256.s32.b1.b1.and.popc {%r1, %r2, %r3, %r4}, {%r5, %r6, %r7, %r8}, %rd9, !%p10;"
        "wgmma.mma_async.sync.m64n16k32.satfinite.s32.u8.s8 {%r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8}, 1, %rd9, %p10;"
    WgmmaWaitGroup [] [aligned] [pending]
        "wgmma.wait_group.sync.aligned 169510124;"
    WmmaLoadA [layout shape state_space ty] [aligned] [r p stride]
        "wmma.load.a.sync.aligned.col.m8n32k16.shared.u8 {%r1}, [%rd2], %r3;"
    WmmaLoadB [layout shape state_space ty] [aligned] [r p stride]
        "wmma.load.b.sync.aligned.col.m8n8k4.shared.f64 {%fd1}, [%rd2], 1;"
    WmmaLoadC [layout shape state_space ty] [aligned] [r p stride]
        "wmma.load.c.sync.aligned.col.m8n8k128.shared::cta.s32 {%r1, %r2}, [%rd3], 1;"
    WmmaMma [alayout blayout shape dtype ctype atype btype rounding bit_operation operation]
        [aligned satfinite] [d a b c]
        "wmma.mma.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32.xor.popc {%r1, %r2}, {%r3}, {%r4}, {%r5, %r6};"
        "wmma.mma.sync.aligned.col.row.m8n8k4.f64.f64.f64.f64.rm {%fd1, %fd2}, {%fd3}, {%fd4}, {%fd5, %fd6};"
        "wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32.satfinite {%r1, %r2}, {%r3}, {%r4}, {%r5, %r6};"
    WmmaStoreD [layout shape state_space ty] [aligned] [p r stride]
        "wmma.store.d.sync.aligned.col.m8n8k32.shared.s32 [%rd1], {%r2, %r3}, %r4;"
    Xor [ty] [] [d a b]
        "xor.b32 %r1, %r2, 1;"
}
