//! What the analyses say of small functions.

use ptxkit::flow::{Across, Base, Dependence, Exit, Flow, Instruction, Register, Uniformity};
use ptxkit::names::Names;

use super::{REGISTERS, analyse};

fn kernel(directives: &str, body: &str) -> (Names, Flow) {
    analyse(&format!(
        ".shared .align 16 .b8 tile[64]; .global .u32 g; .func (.param .b32 r) f(.param .b32 a);
        .entry k(.param .u64 data, .param .align 8 .b8 pair[16]) {directives} {{ {REGISTERS} {body} }}"
    ))
}

fn names<'f>(registers: impl Iterator<Item = Register<'f>>) -> String {
    registers.map(Register::name).collect::<Vec<_>>().join(" ")
}

fn last(flow: &Flow) -> (Instruction<'_>, Register<'_>) {
    flow.instructions().rev().find_map(|it| Some((it, it.defines().next()?))).unwrap()
}

fn indices(instructions: &[Instruction<'_>]) -> Vec<usize> {
    instructions.iter().map(|it| it.index()).collect()
}

#[test]
fn an_instruction_tells_what_it_uses_defines_and_overwrites() {
    for (statement, expected) in [
        ("add.s32 %r1, %r01, %r1;", "%r1 | %r1 | %r1"),
        ("@!%p1 add.s32 %r1, %r2, 1;", "%p1 %r2 | %r1 | "),
        ("addc.cc.u32 %r1, %r2, %r3;", "%r2 %r3 CC.CF | %r1 CC.CF | %r1 CC.CF"),
        ("setp.lt.s32 %p1|%p2, %r1, 0;", "%r1 | %p1 %p2 | %p1 %p2"),
        ("st.v2.u32 [%rd1+8], {%r1, %r2};", "%rd1 %r1 %r2 |  | "),
        (".reg .v2 .b32 v; mov.b32 v.x, %tid.x;", " | v | "),
        (".reg .v2 .b32 v; ld.v2.b32 v, [tile];", " | v | v"),
        ("call (%r1), f, (%r2);", "%r2 | %r1 CC.CF | %r1 CC.CF"),
        ("@%p1 frobnicate %r1, [%rd1];", "%p1 %r1 %rd1 CC.CF | %r1 %rd1 CC.CF | "),
        ("@%q add.s32 %x, %y, %r1;", "%q %y %r1 | %x | "),
    ] {
        let flow = kernel("", statement).1;
        let it = flow.instruction(0).unwrap();
        assert_eq!(
            [names(it.uses()), names(it.defines()), names(it.overwrites())].join(" | "),
            expected
        );
    }
}

#[test]
fn a_register_is_its_declaration_and_not_its_name() {
    let flow = kernel("", "mov.u32 %r1, 1; { .reg .b64 %r1; mov.u64 %r1, 2; } st.u32 [g], %r01;").1;
    let [outer, inner] = [0, 1].map(|at| flow.instruction(at).unwrap().defines().next().unwrap());
    assert_eq!(
        (outer.name(), outer.bits(), inner.name(), inner.bits()),
        ("%r1".into(), Some(32), "%r1".into(), Some(64))
    );
    let live = flow.instruction(1).unwrap().live_after();
    assert!(live.contains(outer) && !live.contains(inner));
}

#[test]
fn results_and_registers_of_the_module_outlive_the_function() {
    let text = ".reg .b32 shared; .func f(); .func (.reg .b32 out) k() { .reg .pred p;
        mov.b32 shared, 1; call f; mov.b32 out, 2; mov.b32 shared, 3; @p ret; }";
    let flow = analyse(text).1;
    let live: Vec<_> = flow.instructions().map(|it| names(it.live_after().iter())).collect();
    assert_eq!(live, ["shared p", "p", "out p", "shared out p", "shared out"]);
}

#[test]
fn blocks_tell_how_they_leave() {
    let text = ".func stop() .noreturn; .entry k() { .reg .pred p;
        @p ret; @p exit; @p trap; @p call stop; @p bra nowhere; later L; ret; L: }";
    let flow = analyse(text).1;
    let exits: Vec<_> = flow.blocks().map(|block| block.exit()).collect();
    let known = [Exit::Return, Exit::Thread, Exit::Abort, Exit::NoReturn, Exit::Unknown].map(Some);
    assert_eq!(exits, [&known[..], &[None, Some(Exit::Return), Some(Exit::End)]].concat());
    assert!(flow.blocks().all(|block| block.is_reachable()));
}

#[test]
fn slices_go_through_calls_and_branches() {
    let body = "mov.u32 %r1, 1; mov.u32 %r2, %tid.x; setp.eq.u32 %p1, %r2, 0; @%p1 bra done;
        { .param .b32 a; .param .b32 r; st.param.b32 [a], %r1; call (r), f, (a); ld.param.b32 %r3, [r];
        st.param.b32 [a], 5; call (r), f, (a); } st.u32 [g], %r3; done: ret;";
    let (names, flow) = kernel("", body);
    let at = |index| flow.instruction(index).unwrap();
    let call = at(5).call().unwrap();
    assert_eq!(names.symbol(call.callee.unwrap()).name(), "f");
    assert_eq!([&call.arguments, &call.results].map(|it| indices(&it[0].instructions)), [[4], [6]]);
    assert_eq!(indices(&at(9).backward_slice(Dependence::Data)), [0, 4, 5, 6, 9]);
    assert_eq!(
        indices(&at(9).backward_slice(Dependence::DataAndControl)),
        [0, 1, 2, 3, 4, 5, 6, 9]
    );
    assert_eq!(indices(&at(0).forward_slice(Dependence::Data)), [0, 4, 5, 6, 7, 8, 9]);
    assert_eq!(indices(&at(2).forward_slice(Dependence::DataAndControl)), [2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn values_are_constants_or_counted_from_a_variable_or_a_parameter() {
    for (body, expected) in [
        ("mov.u32 %r1, -1; cvt.s64.s32 %rd1, %r1;", "= 0xffffffffffffffff"),
        ("mov.u32 %r1, 0x180; cvt.s8.u32 %r2, %r1;", "= 0xffffff80"),
        ("mov.f32 %f1, 1.5; mov.b32 %r1, %f1;", "= 0x3fc00000"),
        ("mov.u32 %r1, 1; mov.b64 %rd1, {%r1, %r1}; mov.b64 {_, %r2}, %rd1;", "= 0x1"),
        ("mov.u32 %r1, WARP_SZ; mul.wide.s32 %rd1, %r1, -1;", "= 0xffffffffffffffe0"),
        ("mov.u32 %r1, 0xf0; bfe.s32 %r2, %r1, 4, 4;", "= 0xffffffff"),
        ("mov.u32 %r1, %tid.x; shr.u32 %r2, %r1, 31;", "align 9223372036854775808"),
        ("selp.b32 %r1, 11, 22, 2;", "align 1"),
        ("selp.f32 %f1, 1.0, 2.0, 0;", "= 0x40000000"),
        ("ld.param.u32 %r1, [pair]; cvt.u32.u8 %r2, %r1;", "align 1"),
        ("mov.u32 %r1, tile; or.b32 %r2, %r1, %r3;", "align 1"),
        ("mov.u32 %r1, 1; add.sat.s32 %r2, %r1, 1;", "align 1"),
        ("mov.u32 %r1, 4; @%p1 mov.u32 %r1, 12;", "align 4"),
        ("mov.u32 %r1, 4; @%p1 bra L; mov.u32 %r1, 5; L: @%p2 mov.u32 %r1, 4;", "align 1"),
        ("mov.u32 %r1, 0; L: add.u32 %r1, %r1, 8; @%p1 bra L;", "align 8"),
        ("mov.u32 %r1, tile; add.s32 %r2, %r1, 4;", "&tile Some(4) .shared align 4"),
        (
            "mov.u32 %r1, tile+32; cvt.u64.u32 %rd1, %r1; cvta.shared.u64 %rd2, %rd1;",
            "&tile Some(32) generic .shared align 16",
        ),
        ("mov.u32 %r1, tile; mad.lo.s32 %r2, %r3, 8, %r1;", "&tile None .shared align 8"),
        ("mov.u32 %r1, tile; sub.s32 %r2, %r1, %r1;", "align 16"),
        (
            "ld.param.u64 %rd1, [data]; cvta.to.global.u64 %rd2, %rd1; add.s64 %rd3, %rd2, -8;",
            "data[0] Some(-8) .global align 1",
        ),
        ("mov.u64 %rd1, pair; ld.param.v2.u32 {_, %r1}, [%rd1+8];", "pair[12] Some(0) align 1"),
        ("ld.param.u32 %r1, [pair]; add.u32 %r2, %r1, 1; cvt.u64.u32 %rd1, %r2;", "align 1"),
    ] {
        let (names, flow) = kernel("", body);
        let (instruction, register) = last(&flow);
        let value = instruction.value_after(register);
        let base = value.base().map(|base| match base {
            Base::Address(id) => format!("&{} {:?} ", names.symbol(id).name(), value.offset()),
            Base::Parameter(id, at) => {
                format!("{}[{at}] {:?} ", names.symbol(id).name(), value.offset())
            }
            _ => unreachable!(),
        });
        let space = value
            .space()
            .map(|it| format!("{}{it} ", if value.is_generic() { "generic " } else { "" }));
        let described = format!(
            "{}{}align {}",
            base.unwrap_or_default(),
            space.unwrap_or_default(),
            value.alignment()
        );
        assert_eq!(
            value.constant().map_or(described, |it| format!("= {it:#x}")),
            expected,
            "{body}"
        );
    }
}

#[test]
fn uniformity_across_the_warp_and_the_block() {
    use Uniformity::{Differs, Same, Unknown};
    let (row, tid) = (".reqntid 128", "mov.u32 %r1, %tid.x;");
    for (directives, body, expected) in [
        ("", "div.u32 %r2, %r1, 32;", [Same, Unknown]),
        (row, "shr.s32 %r2, %r1, 5;", [Same, Differs]),
        (".reqntid 48, 2", "shr.u32 %r2, %r1, 5;", [Differs, Differs]),
        ("", "mov.u32 %r3, %tid.y; shr.u32 %r2, %r1, 5;", [Unknown, Unknown]),
        (".reqntid 32 .reqntid 48, 2", "shr.u32 %r2, %r1, 5;", [Differs, Differs]),
        ("", "mov.b64 %rd1, {%tid.x, %tid.g}; shr.u32 %r2, %r1, 5;", [Unknown, Unknown]),
        (row, "elect.sync _|%p1, -1; @!%p1 ret; mov.u32 %r2, %r1;", [Unknown, Unknown]),
        (row, "setp.gt.s32 %p1, %r1, 63;", [Same, Differs]),
        (row, "setp.lt.u32 %p1, %r1, 200;", [Same, Same]),
        (
            "",
            "mov.u32 %r2, %ctaid.x; mov.u32 %r3, %ntid.x; mad.lo.s32 %r4, %r2, %r3, %r1;",
            [Differs, Differs],
        ),
        (
            row,
            "mov.u32 %r2, %ctaid.x; mad.lo.s32 %r3, %r2, 128, %r1; shr.u32 %r4, %r3, 5;",
            [Same, Differs],
        ),
        ("", "ld.param.u32 %r2, [pair]; setp.lt.u32 %p1, %r1, %r2;", [Unknown, Unknown]),
        ("", "ld.param.f32 %f1, [pair]; sqrt.rn.f32 %f2, %f1;", [Same, Same]),
        ("", "ld.global.u32 %r2, [g];", [Unknown, Unknown]),
        ("", "mov.u32 %r2, %clock;", [Unknown, Unknown]),
        (row, "shfl.sync.idx.b32 %r2, %r1, 0, 31, -1;", [Same, Differs]),
        (row, "shfl.sync.idx.b32 %r2, %r1, 0, 0x101f, -1;", [Unknown, Unknown]),
        ("", "vote.sync.ballot.b32 %r2, %p1, -1;", [Same, Unknown]),
        (
            "",
            "setp.eq.u32 %p1, %r1, 0; mov.u32 %r2, 1; @%p1 bra L; mov.u32 %r2, 2; L: mov.u32 %r3, %r2;",
            [Unknown, Unknown],
        ),
        (
            "",
            "setp.eq.u32 %p1, %r1, 0; @%p1 bra E; mov.u32 %r2, 0; L: add.u32 %r2, %r2, 1; setp.lt.u32 %p2, %r2, 9; @%p2 bra L; E: ret;",
            [Same, Same],
        ),
        (
            "",
            "mov.u32 %r2, 0; L: add.u32 %r2, %r2, 1; setp.lt.u32 %p2, %r2, %r1; @%p2 bra L; mov.u32 %r3, %r2;",
            [Unknown, Unknown],
        ),
    ] {
        let flow = kernel(directives, &format!("{tid} {body}")).1;
        let (instruction, register) = last(&flow);
        assert_eq!(
            [Across::Warp, Across::Block].map(|it| instruction.uniformity(register, it)),
            expected,
            "{body}"
        );
    }
}

#[test]
fn a_branch_on_the_index_tells_which_threads_go_where() {
    let body = "mov.u32 %r1, %tid.x; setp.lt.u32 %p1, %r1, 40; @!%p1 bra L; @%p2 bra L; bar.sync 0; L: ret;";
    let flow = kernel(".reqntid 64", body).1;
    let threads: Vec<_> =
        flow.blocks().map(|it| (it.threads().len(), it.threads().is_exact())).collect();
    assert_eq!(threads, [(64, true), (40, true), (40, false), (64, true)]);
    let branches =
        [2, 3, 5].map(|at| flow.instruction(at).unwrap().branch_uniformity(Across::Warp));
    assert_eq!(branches, [Uniformity::Differs, Uniformity::Unknown, Uniformity::Same]);
}

#[test]
fn a_slice_has_the_store_of_an_argument_that_is_passed_twice() {
    let flow = kernel("", ".param .b32 a, r; st.param.b32 [a], 1; call (r), f, (a); call (r), f, (a); ld.param.b32 %r1, [r];").1;
    assert_eq!(indices(&last(&flow).0.backward_slice(Dependence::Data)), [0, 1, 2, 3]);
    assert_eq!(
        indices(&flow.instruction(2).unwrap().call().unwrap().arguments[0].instructions),
        [0]
    );
}

#[test]
fn a_wgmma_holds_its_registers_until_the_wait() {
    let multiply = "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r1, %r2}, {%r3, %r4, %r5, %r6}, %rd1, 0, 1, 1, 0;";
    let flow = kernel("", &format!("{multiply} wgmma.wait_group.sync.aligned 0;")).1;
    let live: Vec<_> = flow.instructions().map(|it| names(it.live_after().iter())).collect();
    assert_eq!(live, ["%r1 %r2 %r3 %r4 %r5 %r6", ""]);
}
