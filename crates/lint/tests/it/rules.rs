//! For each lint, bugs in forms that its example does not show, and sound code that resembles them.

use crate::{REGISTERS, codes};

/// In a body, `%r0` is the thread's index, `%rd0` a global address and `%p0` an unknown predicate.
/// `WORK`, `MMA` and their like stand for instructions.
fn kernel(body: &str) -> String {
    let body = body
        .replace("WORK", "st.global.u32 [%rd0], 1")
        .replace("MMA", "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f0, %f1, %f2, %f3}, %rd0, %rd0, %p0, 1, 1, 0, 0")
        .replace("FENCE", "wgmma.fence.sync.aligned")
        .replace("COMMIT", "wgmma.commit_group.sync.aligned")
        .replace("WAIT", "wgmma.wait_group.sync.aligned")
        .replace("COPY", "cp.async.ca.shared.global")
        .replace("TILE", "mov.u32 %r1, s; mad.lo.u32 %r2, %r0, 16, %r1; xor.b32 %r3, %r2, 16")
        .replace("STORE", "cp.async.bulk.global.shared::cta.bulk_group [%rd0], [s], 64; cp.async.bulk.commit_group; cp.async.bulk.wait_group 0");
    format!(
        ".version 9.0 .target sm_90a .extern .func outside(); .func nothing() {{ ret; }}
        .extern .shared .align 16 .b8 dynamic[], alias[];
        .entry k(.param .u64 data) .reqntid 256 {{ {REGISTERS} .shared .align 16 .b8 s[1024]; .shared .b32 t[64];
        mov.u32 %r0, %tid.x; ld.param.u64 %rd0, [data]; setp.eq.u64 %p0, %rd0, 0; {body} }}"
    )
}

/// Each line of `cases` is a body after `bad` or `fine`.
#[track_caller]
fn check(code: &str, cases: &str) {
    let wrong = cases.lines().filter_map(|line| {
        let (verdict, body) = line.trim().split_once(' ')?;
        let mut found = codes(&kernel(body));
        found.dedup();
        (found != if verdict == "bad" { vec![code] } else { vec![] })
            .then(|| format!("{line}\n    gives {found:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn uninitialized_register() {
    check("uninitialized-register", "
        bad mov.u32 %r2, %r1; st.global.u32 [%rd0], %r2;
        bad ld.global.u32 %r1, [%rd1];
        bad L: add.u32 %r1, %r1, 1; setp.lt.u32 %p1, %r1, 9; WORK; @%p1 bra L;
        bad L: st.global.u32 [%rd0], %r1; mov.u32 %r1, 1; @%p0 bra L;
        bad add.u32 %r2, %r1, 1; selp.u32 %r3, %r2, 0, %p0; st.global.u32 [%rd0], %r3;
        bad st.shared.v2.u32 [s], {%r1, %r0};
        fine st.global.v4.u32 [%rd0], {%r0, %r1, %r2, %r0};
        fine xor.b32 %r1, %r1, %r1; and.b32 %r2, %r2, 0; add.u32 %r3, %r1, %r2; st.global.u32 [%rd0], %r3;
        fine st.global.v2.u32 [%rd0], {%r0, %r1};
        fine add.u32 %r2, %r1, 1;
        fine @%p0 mov.u32 %r1, 1; @%p0 st.global.u32 [%rd0], %r1;
        fine mov.b64 %rd1, {%r0, %r1}; cvt.u32.u64 %r2, %rd1; st.global.u32 [%rd0], %r2;
        fine L: sub.u32 %r2, %r0, %r1; selp.u32 %r3, %r2, 0, %p0; st.global.u32 [%rd0], %r3; mov.u32 %r1, %r0; @%p0 bra L;
        fine .local .u32 spill; cvta.local.u64 %rd1, spill; st.u32 [%rd1], %r1;
        fine mov.pred %p1, 0; @%p1 st.global.u32 [%rd0], %r1;");
}

#[test]
fn unset_carry() {
    check(
        "unset-carry",
        "
        bad add.cc.u32 %r1, %r0, 1; call nothing; addc.u32 %r2, 0, 0;
        bad add.u32 %r1, %r0, 1; L: addc.cc.u32 %r2, 0, 0; @%p0 bra L;
        fine add.cc.u32 %r1, %r0, 1; L: addc.cc.u32 %r2, 0, 0; @%p0 bra L;
        fine @%p0 add.cc.u32 %r1, %r0, 1; @%p0 addc.u32 %r2, 0, 0;",
    );
}

#[test]
fn address_space() {
    check("address-space", "
        bad mov.u32 %r1, s; mad.lo.u32 %r2, %r0, 4, %r1; cvt.u64.u32 %rd1, %r2; st.u32 [%rd1], 0;
        bad cvta.shared.u64 %rd1, s; cvta.shared.u64 %rd2, %rd1;
        bad cvta.shared.u64 %rd1, s; L: st.shared.u32 [%rd1], 0; add.u64 %rd1, %rd1, 4; @%p0 bra L;
        bad cvta.to.global.u64 %rd1, %rd0; st.shared.u32 [%rd1], 0;
        bad mov.u64 %rd1, s; cvta.to.shared.u64 %rd2, %rd1;
        fine cvta.shared.u64 %rd1, s; cvta.to.shared.u64 %rd2, %rd1; st.shared.u32 [%rd2], 0;
        fine cvta.to.global.u64 %rd1, %rd0; cvta.to.global.u64 %rd2, %rd1; st.u32 [%rd2], 0;
        fine st.u32 [s], 0;
        fine mov.u64 %rd1, s; sub.u64 %rd2, %rd0, %rd1; add.u64 %rd3, %rd1, %rd2; st.global.u32 [%rd3], 0;
        fine cvta.shared.u64 %rd1, s; isspacep.global %p1, %rd1; @%p1 st.global.u32 [%rd1], 0;
        fine mov.u64 %rd1, s; mov.u64 %rd2, s+8; sub.u64 %rd3, %rd2, %rd1; add.u64 %rd3, %rd0, %rd3; st.global.u32 [%rd3], 0;");
}

#[test]
fn misaligned_and_out_of_bounds() {
    check("misaligned-access", "
        bad mov.u32 %r1, s; mad.lo.u32 %r2, %r0, 16, %r1; st.shared.v2.u32 [%r2+4], {0, 0};
        bad st.shared.v4.u32 [t+4], {0, 0, 0, 0};
        fine st.shared.v4.u32 [t+16], {0, 0, 0, 0};
        fine st.global.u32 [%rd0+2], 0;
        fine mov.u32 %r1, t+4; and.b32 %r2, %r1, 7; setp.ne.u32 %p1, %r2, 0; @%p1 bra L; st.shared.u64 [%r1], 0; L:");
    check(
        "out-of-bounds",
        "
        bad mov.u32 %r1, s; st.shared.u32 [%r1+-4], 0;
        bad ld.param.u32 %r1, [data+8];
        bad ld.param.u32 %r1, [data]; setp.ge.u32 %p1, %r0, %r1; @%p1 ret; L: st.shared.u32 [s+1024], 0; @%p0 bra L;
        fine @%p0 bra L; st.shared.u32 [s+1024], 0; L:
        fine st.shared.u32 [s+1020], 0; st.shared.u32 [dynamic+4096], 0;
        fine mov.u32 %r1, 0; setp.eq.u32 %p1, %r1, 0; @%p1 bra L; st.shared.u32 [s+1024], 0; L:",
    );
}

#[test]
fn divergent_barrier() {
    check("divergent-barrier", "
        bad setp.lt.u32 %p1, %r0, 64; @%p1 bra L; bar.sync 0; L: WORK; bar.sync 0;
        bad and.b32 %r1, %r0, 1; setp.eq.u32 %p1, %r1, 0; @%p1 bra L; bar.sync 0; ret; L: bar.sync 0;
        bad setp.ge.u32 %p1, %r0, 32; @%p1 bra L; FENCE; L: WORK;
        bad setp.ne.u32 %p1, %r0, 0; @%p1 bra L; @%p0 bra L; ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r1}, [s]; L: WORK;
        fine setp.ge.u32 %p1, %r0, 40; @%p1 bra L; bar.sync 0; WORK; L: ret;
        fine setp.ge.u32 %p1, %r0, 40; @%p1 bra L; bar.sync 0; ret; L: WORK; ret;
        fine shr.u32 %r1, %r0, 7; setp.eq.u32 %p1, %r1, 0; @%p1 bra L; bar.sync 1, 128; FENCE; L: WORK;
        fine setp.lt.u32 %p1, %r0, 128; @%p1 bra L; bar.sync 0; bra M; L: bar.sync 0; M: WORK;
        fine setp.lt.u32 %p1, %r0, 5; @%p1 bra L; barrier.sync 0; bra M; L: barrier.sync 0; M: WORK;
        fine setp.lt.u32 %p1, %r0, 128; @%p1 bra L; bar.sync 0; bra M; L: call outside; M: WORK;
        fine setp.ne.u32 %p1, %r0, 0; @%p1 bra L; WORK; L: bar.sync 0; WORK;
        fine setp.ge.u32 %p1, %r0, 20; mov.u32 %r1, 0; @%p1 bra L; bar.sync 0; ld.shared.u32 %r1, [s]; L: st.global.u32 [%rd0], %r1;
        fine setp.lt.u32 %p1, %r0, 20; @%p1 bar.sync 0; @!%p1 exit; WORK;
        fine setp.ge.u32 %p1, %r0, 20; M: @%p1 bra L; bar.sync 0; WORK; L: @%p0 bra M;
        fine @%p0 bra L; bar.sync 0; L: WORK;");
}

#[test]
fn promises_about_threads() {
    check("divergent-uniform", "
        bad mov.u32 %r1, %ctaid.x; mad.lo.u32 %r2, %r1, 256, %r0; and.b32 %r3, %r2, 1; setp.eq.u32 %p1, %r3, 0; @%p1 bra.uni L; L:
        fine setp.lt.u32 %p1, %r0, 64; @%p1 bra.uni L; L:
        fine setp.ne.u32 %p1, %r0, 0; @%p1 bra L; @%p1 bra.uni L; WORK; L:");
    check(
        "barrier-count",
        "
        bad mov.u32 %r1, 40; bar.sync 1, %r1;
        bad setp.lt.u32 %p1, %r0, 64; @!%p1 bra L; bar.sync 1, 128; L:
        fine setp.lt.u32 %p1, %r0, 64; @!%p1 bra L; bar.sync 1, 256; ret; L: bar.arrive 1, 256;
        fine setp.lt.u32 %p1, %r0, 64; @!%p1 bra L; bar.sync 1, 256; ret; L: call outside;",
    );
    check(
        "member-mask",
        "
        bad bar.warp.sync 0xffff;
        bad setp.eq.u32 %p1, %r0, 0; @%p1 bar.warp.sync 2;
        fine setp.lt.u32 %p1, %r0, 16; @%p1 bar.warp.sync 0xffff;
        fine ld.global.u32 %r1, [%rd0]; setp.lt.u32 %p1, %r0, %r1; @%p1 bar.warp.sync 0xffff;",
    );
}

#[test]
fn unawaited_work() {
    check("unawaited-work", "
        bad COPY [s], [%rd0], 16; cp.async.wait_group 0; cp.async.commit_group; ld.shared.u32 %r1, [s+12];
        bad COPY [s], [%rd0], 16; cp.async.commit_group; cp.async.wait_group 1; ld.shared.u32 %r1, [s];
        bad COPY [%r0], [%rd0], 16; cp.async.wait_group 0; cp.async.commit_group;
        bad cp.async.bulk.global.shared::cta.bulk_group [%rd0], [s], 64; cp.async.bulk.wait_group 0;
        fine COPY [s], [%rd0], 16; cp.async.commit_group; cp.async.commit_group; cp.async.wait_group 1; ld.shared.u32 %r1, [s];
        fine COPY [s], [%rd0], 16; ld.shared.u32 %r1, [s+16]; cp.async.wait_all; ld.shared.u32 %r1, [s];
        bad TILE; COPY [%r2], [%rd0], 16; cp.async.commit_group; bar.sync 0; ld.shared.u32 %r1, [%r3]; cp.async.wait_group 0;
        bad TILE; L: COPY [%r2], [%rd0], 16; cp.async.wait_group 0; cp.async.commit_group; bar.sync 0; ld.shared.u32 %r1, [%r3]; @%p0 bra L;
        fine TILE; L: COPY [%r2], [%rd0], 16; cp.async.commit_group; cp.async.wait_group 1; ld.shared.u32 %r1, [%r3]; xor.b32 %r2, %r2, 512; @%p0 bra L;
        fine TILE; L: COPY [%r2], [%rd0], 16; cp.async.commit_group; cp.async.wait_group 1; ld.shared.u32 %r1, [%r3+512]; COPY [%r2+512], [%rd0], 16; cp.async.commit_group; @%p0 bra L;
        fine TILE; COPY [%r2], [%rd0], 16; cp.async.commit_group; COPY [%r2+512], [%rd0], 16; cp.async.commit_group; cp.async.wait_group 1; ld.shared.u32 %r1, [%r3];
        fine TILE; st.shared.u32 [%r2+512], 0; COPY [%r2], [%rd0], 16; bar.sync 0; ld.shared.u32 %r1, [%r3+512]; cp.async.wait_all;
        fine TILE; st.u32 [%rd0], 0; COPY [%r2], [%rd0], 16; bar.sync 0; ld.shared.u32 %r1, [%r3+512]; cp.async.wait_all;
        fine TILE; call outside; COPY [%r2], [%rd0], 16; ld.shared.u32 %r1, [%r3+512]; cp.async.wait_all;
        fine TILE; COPY [%r2], [%rd0], 16; @%p0 bra L; ld.shared.u32 %r1, [%r3]; L: cp.async.wait_all;
        fine COPY [s], [%rd0], 16; call outside; ld.shared.u32 %r1, [s];
        fine L: cp.async.wait_group 0; COPY [%r0], [%rd0], 16; cp.async.commit_group; @%p0 bra L;");
}

#[test]
fn wgmma() {
    check(
        "unfenced-wgmma",
        "
        bad FENCE; ld.global.f32 %f0, [%rd0]; MMA; COMMIT; WAIT 0;
        bad call nothing; MMA; COMMIT; WAIT 0;
        fine FENCE; mov.f32 %f0, 0.0; L: MMA; MMA; @%p0 bra L; COMMIT; WAIT 0;
        fine call outside; MMA; COMMIT; WAIT 0;",
    );
    check(
        "unfinished-wgmma",
        "
        bad FENCE; MMA; WAIT 0; COMMIT; st.global.f32 [%rd0], %f0;
        bad FENCE; MMA; COMMIT; st.global.f32 [%rd0], %f3; WAIT 0;
        bad L: FENCE; MMA; COMMIT; WAIT 1; @%p0 bra L; st.global.f32 [%rd0], %f0;
        fine L: FENCE; MMA; COMMIT; WAIT 1; @%p0 bra L; WAIT 0; st.global.f32 [%rd0], %f0;
        fine .local .f32 stack; FENCE; MMA; st.local.f32 [stack], %f0; COMMIT; WAIT 0;
        fine FENCE; MMA; COMMIT; mov.b32 %r1, %f0; COMMIT; WAIT 1; st.global.u32 [%rd0], %r1;",
    );
    let stores_at_once = kernel("FENCE; MMA; st.f32 [%rd0], %f0; COMMIT; WAIT 0;");
    assert_eq!(codes(&stores_at_once), ["unfinished-wgmma"]);
    let debug = stores_at_once.replace("sm_90a", "sm_90a, debug") + " .section .debug_info {}";
    assert_eq!(codes(&debug), [""; 0]);
}

#[test]
fn shared_memory_and_the_asynchronous_proxy() {
    check("missing-proxy-fence", "
        bad mov.u32 %r1, s; mad.lo.u32 %r2, %r0, 4, %r1; @%p0 bra L; st.shared.u32 [%r2], 0; L: bar.sync 0; STORE;
        bad fence.proxy.async; st.shared.u32 [s], 0; bar.sync 0; STORE;
        bad st.shared.u32 [s], 0; bar.sync 0; FENCE; MMA; COMMIT; WAIT 0;
        bad COPY [s], [%rd0], 16; cp.async.wait_all; bar.sync 0; FENCE; MMA; COMMIT; WAIT 0; st.shared.u32 [t], 0;
        bad COPY [s], [%rd0], 16; cp.async.wait_all; bar.sync 0; STORE;
        bad st.shared.u32 [s], 0; fence.proxy.async.global; bar.sync 0; STORE;
        bad st.shared.u32 [s], 0; fence.proxy.async.global; bar.sync 0; FENCE; MMA; COMMIT; WAIT 0;
        bad fence.proxy.async; st.shared.u32 [s], 0; bar.sync 0; FENCE; MMA; COMMIT; WAIT 0;
        bad st.shared.u32 [s], 0; bar.sync 0; FENCE; MMA; COMMIT; WAIT 0; st.shared.u32 [s], 1; fence.proxy.async; STORE;
        bad st.shared.u32 [s], 0; mov.u64 %rd0, s; shr.u64 %rd0, %rd0, 4; FENCE; MMA; COMMIT; WAIT 0;
        fine st.shared.u32 [t], 0; mov.u64 %rd0, s; shr.u64 %rd0, %rd0, 4; FENCE; MMA; COMMIT; WAIT 0;
        fine L: FENCE; MMA; COMMIT; WAIT 0; st.shared.u32 [s], 0; fence.proxy.async; bar.sync 0; @%p0 bra L;
        fine @%p0 bra L; bar.sync 1, 256; fence.proxy.async; st.shared.u32 [t], 0; FENCE; MMA; COMMIT; WAIT 0; ret; L: st.shared.u32 [s], 0; bar.arrive 1, 256;
        fine st.shared.u32 [s], 0; call outside; FENCE; MMA; COMMIT; WAIT 0;
        fine COPY [s], [%rd0], 16; cp.async.wait_all; fence.proxy.async; bar.sync 0; FENCE; MMA; COMMIT; WAIT 0;
        fine mbarrier.init.shared.b64 [t], 1; COPY [s], [%rd0], 16; cp.async.mbarrier.arrive.shared.b64 [t]; L: mbarrier.try_wait.parity.shared.b64 %p1, [t], 0; @!%p1 bra L; FENCE; MMA; COMMIT; WAIT 0;
        fine st.shared.u32 [s], 0; fence.proxy.async.shared::cta; bar.sync 0; STORE;
        fine st.shared.u32 [s], 0; fence.proxy.async; mov.u32 %r1, s; add.u32 %r2, %r1, %r0; st.shared.u8 [%r2], 0; STORE;
        fine st.shared.u32 [t], 0; st.shared.u32 [s+64], 0; STORE;
        fine st.shared.u32 [s], 0; @%p0 bra L; st.shared.u32 [s], 1; fence.proxy.async; bar.arrive 1, 64; ret; L: bar.sync 1, 64; STORE;
        fine st.shared.u32 [s], 0; call outside; STORE;");
    check(
        "uninitialized-mbarrier",
        "
        bad mbarrier.init.shared.b64 [s], 1; mbarrier.arrive.shared.b64 _, [s+8];
        bad call nothing; mbarrier.arrive.shared.b64 _, [%r0];
        fine @%p0 bra L; mbarrier.init.shared.b64 [s], 1; ret; L: mbarrier.arrive.shared.b64 _, [s];
        fine mbarrier.init.shared.b64 [dynamic], 1; mbarrier.arrive.shared.b64 _, [alias];
        fine call outside; mbarrier.arrive.shared.b64 _, [s];",
    );
}

#[test]
fn spin_loop() {
    check(
        "spin-loop",
        "
        bad L: nanosleep.u32 9; ld.u32 %r1, [%rd0]; setp.ne.u32 %p1, %r1, 1; @%p1 bra L;
        fine L: ld.volatile.u32 %r1, [%rd0]; setp.ne.u32 %p1, %r1, 1; @%p1 bra L;
        fine L: ld.u64 %rd0, [%rd0]; setp.ne.u64 %p1, %rd0, 0; @%p1 bra L;
        fine L: ld.u32 %r1, [%rd0]; add.u32 %r0, %r0, 1; setp.lt.u32 %p1, %r0, %r1; @%p1 bra L;
        fine L: ld.u32 %r1, [%rd0]; mov.u32 %r2, %clock; setp.lt.u32 %p1, %r2, %r1; @%p1 bra L;
        fine L: membar.gl; ld.u32 %r1, [%rd0]; setp.ne.u32 %p1, %r1, 1; @%p1 bra L;",
    );
}

#[test]
fn constants() {
    check(
        "division-by-zero",
        "
        bad mov.u32 %r1, 0; rem.s32 %r2, %r0, %r1;
        fine div.rn.f32 %f0, 1.0, 0.0;
        fine div.f32.rn %f0, 1.0, 0.0;
        fine mov.u32 %r1, 0; setp.ne.u32 %p1, %r1, 0; @%p1 div.u32 %r2, %r0, %r1;",
    );
    check(
        "shift-too-far",
        "
        bad shr.s32 %r1, %r0, -1;
        fine shl.b64 %rd1, %rd0, 40; shr.u32 %r1, %r0, 32;",
    );
    check("constant-too-wide", "
        bad st.global.u8 [%rd0], 256;
        bad mul.wide.u32 %rd1, %r0, 1 << 32;
        bad shl.b64 %rd1, %rd0, 0x100000001;
        fine and.b32 %r1, %r0, ~0x80000000; add.u32 %r1, %r0, -1; mad.wide.u32 %rd1, %r0, 2, 1 << 32;");
    check(
        "float-bits-in-expression",
        "
        bad mov.f32 %f0, 2.0 * ( 0F3F800000 );
        fine mov.f32 %f0, 0f3F800000; /* -(0f3F800000) */",
    );
}

#[test]
fn setmaxnreg_needs_a_known_count() {
    let codes = |directives| {
        codes(&format!(
            ".version 9.0 .target sm_90a .entry k() {directives} {{ setmaxnreg.dec.sync.aligned.u32 40; }}"
        ))
    };
    assert_eq!(codes(".reqntid 256"), ["ignored-setmaxnreg"]);
    assert_eq!([codes(".maxnreg 128"), codes(".maxntid 256 .minnctapersm 1")], [[""; 0]; 2]);
}
