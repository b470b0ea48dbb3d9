//! What the matcher says about wrong instructions, given their declarations and a header.

use expect_test::{Expect, expect};
use ptxkit::TextEdit;
use ptxkit::ast::Instruction;
use ptxkit::isa::*;
use ptxkit_ast::internal::{Resolver, Symbol, Verifier};

/// Declares each name by its first letters.
struct ByPrefix;

impl Resolver for ByPrefix {
    fn resolve(&mut self, written: ptxkit::view::NameRef<'_>) -> Symbol {
        let name = written.text();

        let register = |ty, lanes| Symbol::Register { ty, lanes };
        match name.trim_end_matches(char::is_numeric) {
            "p" => register(ScalarType::Pred, 1),
            "h" => register(ScalarType::B16, 1),
            "r" => register(ScalarType::B32, 1),
            "u" => register(ScalarType::U32, 1),
            "rd" => register(ScalarType::B64, 1),
            "f" => register(ScalarType::F32, 1),
            "fd" => register(ScalarType::F64, 1),
            "v" => register(ScalarType::F32, 4),
            "global" => {
                Symbol::Variable { space: StateSpace::Global, ty: ScalarType::U32, lanes: 1 }
            }
            "label" => Symbol::Label,
            "function" => Symbol::Function,
            _ => SpecialRegister::parse(name).map_or(Symbol::Unknown, Symbol::Special),
        }
    }
}

/// Each problem under its statement, with the text that it points to and the mended statement.
fn problems(version: &str, target: &str, statements: &str) -> String {
    let platform = Platform::new(Version::parse(version).unwrap(), Target::parse(target).unwrap());
    let parse = ptxkit::parse(statements);
    assert_eq!(parse.errors(), []);
    let mut verifier = Verifier::new(platform);
    let mut text = String::new();
    for it in parse.tree().descendants::<Instruction>() {
        let Some(problem) = verifier.verify(it.view(), &mut ByPrefix) else {
            continue;
        };
        text += &format!(
            "{it}\n    {:?} at `{}`: {problem}\n",
            problem.kind, &statements[problem.range]
        );
        if let Some(TextEdit { range, text: replacement }) = problem.fix {
            let mut mended = it.to_string();
            mended.replace_range(
                std::ops::Range::<usize>::from(range - it.range().start()),
                &replacement,
            );
            assert_eq!(problems(version, target, &mended), "", "{mended}");
            text += &format!("    fix: {mended}\n");
        }
    }
    text
}

fn check(statements: &str, expected: Expect) {
    expected.assert_eq(&problems("9.5", "sm_90", statements));
}

#[test]
fn a_rule_names_all_the_modifiers_that_bring_it_in() {
    check(
        "cvt.sat.s32.s16 r1, h1; vset.u32.u32.lo r1, r2, r3;",
        expect![[r#"
        cvt.sat.s32.s16 r1, h1;
            ClashingModifiers at `.sat`: `.sat` with `.s32` and `.s16` needs `.atype` wider than `.dtype`
        vset.u32.u32.lo r1, r2, r3;
            UnknownModifier at `.lo`: `vset` has no modifier `.lo`; here it takes `.eq`, `.ne`, `.lt`, `.le`, `.gt` or `.ge`
    "#]],
    );
}

#[test]
fn what_ptxas_accepts_has_no_problem() {
    let statements = "
        ld.u8.global.relaxed.gpu rd1, [global+4]; ld.f32 rd1, global[r1+1]; ld.v4.f32 v1, [rd1];
        ld.global.v2.u32 {r1, _}, [rd1].unified; st.v2.f32 [rd1], {u1, u2}; st.b32 [rd1], {r1};
        mov.b64 rd1, {f1, 1.0}; mov.u16 h1, %tid.x; mov.v4.u32 {r1, r2, r3, r4}, %ctaid;
        mov.u64 rd1, function; add.f32 f1, v1.x, -(1.0 + 2.0); add.s32 r1, r2+4, WARP_SZ;
        setp.eq.u32 _|p1, r1, 1; bar.sync.sync 0; bra.uni label; cvt.u64.u32 rd1, %laneid;
        vadd.s32.s32.s32.sat r0.h1, r1.b0, r2.h0, r3; add.s32 undeclared, undeclared, undeclared;";
    assert_eq!(problems("9.5", "sm_90", statements), "");
}

#[test]
fn names_and_modifiers() {
    check(
        "lld.global.f32 f1, [rd1]; mbarrier.shared.inval.b64 [r1]; mbarrier.inti.b64 [r1], 1; cp r1;
         ld.gloabl.f32 f1, [rd1]; popc.u32 r1, r2; add.s32.relu r1, r2, r3; add r1, r2, r3;
         sin.f32 f1, f2; ld.global.global.f32 f1, [rd1]; mul.s32.lo r1, r2, r3; mul .lo.s32 r1, r2, r3;
         ld.global.shared.f32 f1, [rd1]; add.ftz.s32 r1, r2, r3; ld.relaxed.f32 f1, [rd1];
         ld.shared.L2::128B.f32 f1, [rd1]; fma.rn.sat.relu.f16 h1, h1, h1, h1; cvt.f32.s32 f1, r1; bmsk r1;
         shl.rank.b32 r1, r2, 1; shl.rank.b32 r1, r2;",
        expect![[r#"
            lld.global.f32 f1, [rd1];
                UnknownInstruction at `lld`: unknown instruction `lld`; did you mean `ld`?
                fix: ld.global.f32 f1, [rd1];
            mbarrier.shared.inval.b64 [r1];
                UnknownInstruction at `mbarrier.shared.inval.b64`: `mbarrier.inval` is one name: nothing may stand between its words
            mbarrier.inti.b64 [r1], 1;
                UnknownInstruction at `mbarrier.inti`: unknown instruction `mbarrier.inti`; did you mean `mbarrier.init`?
                fix: mbarrier.init.b64 [r1], 1;
            cp r1;
                UnknownInstruction at `cp`: unknown instruction `cp`; there is `cp.async`, `cp.async.bulk`, `cp.async.bulk.commit_group`, `cp.async.bulk.prefetch`, `cp.async.bulk.prefetch.tensor`, `cp.async.bulk.tensor`, `cp.async.bulk.wait_group`, `cp.async.commit_group`, `cp.async.mbarrier.arrive`, `cp.async.wait_all` or 3 more
            ld.gloabl.f32 f1, [rd1];
                UnknownModifier at `.gloabl`: `ld` has no modifier `.gloabl`; did you mean `.global`?
                fix: ld.global.f32 f1, [rd1];
            popc.u32 r1, r2;
                UnknownModifier at `.u32`: `popc` has no modifier `.u32`; it takes `.b32` for any integer of that width
                fix: popc.b32 r1, r2;
            add.s32.relu r1, r2, r3;
                UnknownModifier at `.relu`: `add` has no modifier `.relu`
            add r1, r2, r3;
                MissingModifier at `add`: `add` needs `.u16`, `.u64`, `.s16`, `.s64`, `.u32`, `.s32`, `.u16x2`, `.s16x2`, `.f32`, `.f64` or 4 more
            sin.f32 f1, f2;
                MissingModifier at `sin.f32`: `sin.f32` needs `.approx` with this `.version` and `.target`
            ld.global.global.f32 f1, [rd1];
                RepeatedModifier at `.global`: `.global` is repeated
                fix: ld.global.f32 f1, [rd1];
            mul.s32.lo r1, r2, r3;
                ClashingModifiers at `.lo`: `.lo` is part of the name, and must follow `mul` at once
                fix: mul.lo.s32 r1, r2, r3;
            mul .lo.s32 r1, r2, r3;
                ClashingModifiers at `.lo`: `.lo` is part of the name, and must follow `mul` at once
                fix: mul.lo.s32 r1, r2, r3;
            ld.global.shared.f32 f1, [rd1];
                ClashingModifiers at `.shared`: `.shared` cannot be combined with `.global`
            add.ftz.s32 r1, r2, r3;
                ClashingModifiers at `.ftz`: `add.s32` does not take `.ftz`
            ld.relaxed.f32 f1, [rd1];
                MissingModifier at `ld.relaxed.f32`: `ld.relaxed.f32` needs `.cta`, `.cluster`, `.gpu` or `.sys`
            ld.shared.L2::128B.f32 f1, [rd1];
                ClashingModifiers at `.L2::128B`: `.L2::128B` needs `.global` or no `.state_space`
            fma.rn.sat.relu.f16 h1, h1, h1, h1;
                ClashingModifiers at `.sat`: `.sat` cannot be combined with `.relu`
            cvt.f32.s32 f1, r1;
                MissingModifier at `cvt.f32.s32`: `cvt.f32.s32` needs `.rn`, `.rz`, `.rm` or `.rp`
                fix: cvt.rn.f32.s32 f1, r1;
            bmsk r1;
                MissingModifier at `bmsk`: `bmsk` needs a `.mode` modifier and `.b32`
            shl.rank.b32 r1, r2, 1;
                IgnoredModifier at `.rank`: `.rank` means nothing to `shl`; ptxas ignores it
                fix: shl.b32 r1, r2, 1;
            shl.rank.b32 r1, r2;
                OperandCount at `shl.rank.b32`: `shl.rank.b32` takes 3 operands (`d, a, b`), but has 2
        "#]],
    );
}

#[test]
fn operands() {
    check(
        "add.s32 r1, r2; ret r1; ld.f32 f1, rd1; add.s32 r1, f1, 1; add.f32 f1, f2, 1; add.s32 1, r1, r2;
         mov.u32 %tid.x, 1; add.u32 r1, %laneid, 1; ld.v2.f32 {f1, f2, f3}, [rd1]; ld.v2.f32 f1, [rd1];
         st.v2.b32 [rd1], {u1, f1}; ld.f32 fd1, [rd1]; ld.shared.f32 f1, [global]; ld.f32 f1, [f2];
         ld.f32 f1, [16]; ld.f32 f1, [rd1+1.0]; bar.sync 16; mov.u32 r1, 1/0; @r1 ret; bra r1;
         mov.f32 f1, f2.x; setp.eq.u32 _|_, r1, r2; ld.shared.f32 f1, [r1].unified; ld.f32 f1, [rd1, rd2];
         mov.b64 rd1, {r1, p1}; mov.b32 r1, _; mov.b64 {1, r1}, rd1;",
        expect![[r#"
            add.s32 r1, r2;
                OperandCount at `add.s32`: `add.s32` takes 3 operands (`d, a, b`), but has 2
            ret r1;
                OperandCount at `r1`: `ret` takes no operands, but has 1
            ld.f32 f1, rd1;
                OperandKind at `rd1`: expected `[a]` here, found `rd1`
                fix: ld.f32 f1, [rd1];
            add.s32 r1, f1, 1;
                OperandType at `f1`: operand `a` must be a 32-bit integer, but `f1` is a `.f32` register
            add.f32 f1, f2, 1;
                OperandType at `1`: operand `b` must be a 32-bit float, but `1` is an integer constant
                fix: add.f32 f1, f2, 1.0;
            add.s32 1, r1, r2;
                NotWritable at `1`: operand `d` is written, but `1` is an integer constant
            mov.u32 %tid.x, 1;
                NotWritable at `%tid.x`: operand `d` is written, but `%tid.x` is a special `.u32` register
            add.u32 r1, %laneid, 1;
                OperandKind at `%laneid`: operand `a` cannot be a special register such as `%laneid`; copy it to a register with `mov.u32` first
            ld.v2.f32 {f1, f2, f3}, [rd1];
                VectorLength at `{f1, f2, f3}`: operand `d` must be a vector of 2, but `{f1, f2, f3}` is a vector of 3 `.f32`
            ld.v2.f32 f1, [rd1];
                OperandKind at `f1`: operand `d` must be a vector of 2, but `f1` is a `.f32` register
            st.v2.b32 [rd1], {u1, f1};
                OperandType at `f1`: `f1` is a `.f32` register, which does not match the elements before it
            ld.f32 fd1, [rd1];
                OperandType at `fd1`: operand `d` must be a 32-bit float, but `fd1` is a `.f64` register
            ld.shared.f32 f1, [global];
                OperandKind at `global`: operand `a` must be an address in `.shared`, but `global` is a `.global` variable
            ld.f32 f1, [f2];
                OperandType at `f2`: operand `a` must be an integer of at most 64 bits, but `f2` is a `.f32` register
            ld.f32 f1, [16];
                OperandKind at `16`: only a `.local` address can be a constant
            ld.f32 f1, [rd1+1.0];
                OperandType at `1.0`: an offset must be an integer, but `1.0` is not
            bar.sync 16;
                ImmediateValue at `16`: operand `a` must be 0 to 15, not `16`
            mov.u32 r1, 1/0;
                ImmediateValue at `1/0`: this divides by zero
            @r1 ret;
                OperandType at `r1`: a guard must be a predicate, but `r1` is a `.b32` register
            bra r1;
                OperandKind at `r1`: operand `target` must be a label, but `r1` is a `.b32` register
            mov.f32 f1, f2.x;
                OperandKind at `f2.x`: `f2.x` is not a component of a vector
            setp.eq.u32 _|_, r1, r2;
                OperandKind at `_|_`: only one of the two results may be `_`
            ld.shared.f32 f1, [r1].unified;
                OperandKind at `r1`: `ld.shared.f32` breaks a rule: a unified address as `a` needs `.global` or no `.state_space`, and `.weak` or no `.semantics`
            ld.f32 f1, [rd1, rd2];
                OperandKind at `[rd1, rd2]`: expected `[a]` here, found `[rd1, rd2]`
            mov.b64 rd1, {r1, p1};
                PredicateInVector at `p1`: a predicate is no data, though ptxas lets it stand in a vector
            mov.b32 r1, _;
                OperandKind at `_`: operand `a` must be a register, a constant, a variable or a function, but `_` is the sink
            mov.b64 {1, r1}, rd1;
                NotWritable at `1`: operand `d` is written, but `1` is an integer constant
        "#]],
    );
}

#[test]
fn versions_and_targets() {
    let statements = "
        ld.global.L2::cache_hint.f32 f1, [rd1], rd2; elect.sync r1|p1, 1; mov.u32 r1, %clusterid.x;
        mbarrier.arrive.b64 _, [rd1]; setmaxnreg.inc.sync.aligned.u32 32; vote.all.pred p1, p2;";
    expect![[r#"
        ld.global.L2::cache_hint.f32 f1, [rd1], rd2;
            Version at `.L2::cache_hint`: `ld` with `.L2::cache_hint` needs `.version` 7.4 or later, but this is 7.0
        elect.sync r1|p1, 1;
            Target at `elect.sync`: `elect.sync` needs sm_90 or later (and `.version` 8.0), but the target is sm_80
        mov.u32 r1, %clusterid.x;
            Target at `%clusterid`: `%clusterid` needs sm_90 or later (and `.version` 7.8), but the target is sm_80
        mbarrier.arrive.b64 _, [rd1];
            Version at `_`: `mbarrier.arrive.b64` with this `state` needs `.version` 7.1 or later, but this is 7.0
        setmaxnreg.inc.sync.aligned.u32 32;
            Target at `setmaxnreg.inc.sync.aligned.u32`: `setmaxnreg.inc.sync.aligned.u32` needs sm_90a, the sm_100f family, the sm_110f family or the sm_120f family (and `.version` 8.0), but the target is sm_80
        vote.all.pred p1, p2;
            MissingModifier at `vote.all.pred`: `vote.all.pred` needs `.sync` with this `.version` and `.target`
    "#]].assert_eq(&problems("7.0", "sm_80", statements));
}

#[test]
fn a_huge_mnemonic_gets_a_short_answer() {
    let many = problems("9.5", "sm_90", &format!("add{} r1, r2, r3;", ".s32".repeat(20_000)));
    assert!(many.lines().last().unwrap().starts_with("    ClashingModifiers at `.s32`"));
    assert_eq!(problems("9.5", "sm_90", &format!("bar{} 0;", ".sync".repeat(20_000))), "");
}

#[test]
fn vectors_of_textures_and_matrices() {
    let statements = "
        tex.a1d.v4.f32.f32 {f0, f1, f2, f3}, [rd0, {u0, f4}];
        tex.2d.v4.f32.f32 {f0, f1, f2, f3}, [rd0, {u0, f4}];
        mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {f0, f1, f2, f3}, {r0, r1}, {r2}, {f0, f1, f2, f3};
        mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {f0, f1, f2, f3}, {u0, u1}, {r2}, {f0, f1, f2, f3};
        mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {f0, f1, f2, f3}, {r0, r1}, {r2}, {f0, f1, f2, f3};
    ";
    expect![[r#"
        tex.2d.v4.f32.f32 {f0, f1, f2, f3}, [rd0, {u0, f4}];
            OperandType at `f4`: `f4` is a `.f32` register, which does not match the elements before it
        mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {f0, f1, f2, f3}, {u0, u1}, {r2}, {f0, f1, f2, f3};
            OperandType at `{u0, u1}`: operand `a` must be a vector in which each element is a `.f16x2` or `.b32` value, but `{u0, u1}` is a vector of 2 `.u32`
        mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {f0, f1, f2, f3}, {r0, r1}, {r2}, {f0, f1, f2, f3};
            VectorLength at `{r0, r1}`: operand `a` must be a vector of 4, but `{r0, r1}` is a vector of 2 `.b32`
    "#]].assert_eq(&problems("8.0", "sm_80", statements));
}

#[test]
fn slips_with_types_and_roundings() {
    check(
        "cvt.rz.f32.f16 f1, h1; cvt.rn.u64.u32 rd1, r1; cvt.rz.s32.f32 r1, f1; cvt.rmi.f32.s32 f1, r1;
         mad.wide.s64 rd1, r1, r2, rd2; mul.wide.u32 r1, h1, h2; xor.s64 rd1, rd1, 1;
         st.v2.bf16 [rd1], {h1, h2}; atom.exch.u32 r1, [rd1], 1; mul.u32 rd1, r1, r2; sqrt.f64 fd1, fd2;
         sub f1, f2, f3; movmatrix.sync.m8n8.trans.b16 r1, r2; mov.u64 rd1, %ntid.y;",
        expect![[r#"
            cvt.rz.f32.f16 f1, h1;
                ClashingModifiers at `.rz`: widening is exact: remove `.rz`
                fix: cvt.f32.f16 f1, h1;
            cvt.rn.u64.u32 rd1, r1;
                ClashingModifiers at `.rn`: integers need no rounding: remove `.rn`
                fix: cvt.u64.u32 rd1, r1;
            cvt.rz.s32.f32 r1, f1;
                ClashingModifiers at `.rz`: rounding to an integer is `.rzi`, not `.rz`
                fix: cvt.rzi.s32.f32 r1, f1;
            cvt.rmi.f32.s32 f1, r1;
                ClashingModifiers at `.rmi`: rounding to a float is `.rm`, not `.rmi`
                fix: cvt.rm.f32.s32 f1, r1;
            mad.wide.s64 rd1, r1, r2, rd2;
                ClashingModifiers at `.s64`: the type names the sources, and the result is twice as wide, so `.s64` is too wide
                fix: mad.wide.s32 rd1, r1, r2, rd2;
            mul.wide.u32 r1, h1, h2;
                OperandType at `r1`: operand `d` must be a 64-bit integer, but `r1` is a `.b32` register
                fix: mul.wide.u16 r1, h1, h2;
            xor.s64 rd1, rd1, 1;
                UnknownModifier at `.s64`: `xor` has no modifier `.s64`; it takes `.b64` for any integer of that width
                fix: xor.b64 rd1, rd1, 1;
            st.v2.bf16 [rd1], {h1, h2};
                UnknownModifier at `.bf16`: `st` has no modifier `.bf16`; it takes `.b16`, which converts nothing
                fix: st.v2.b16 [rd1], {h1, h2};
            atom.exch.u32 r1, [rd1], 1;
                ClashingModifiers at `.u32`: `.u32` does not go with the other modifiers; it takes `.b32` for any integer of that width
                fix: atom.exch.b32 r1, [rd1], 1;
            mul.u32 rd1, r1, r2;
                MissingModifier at `mul.u32`: `mul.u32` needs `.lo`, `.hi` or `.wide`
                fix: mul.wide.u32 rd1, r1, r2;
            sqrt.f64 fd1, fd2;
                MissingModifier at `sqrt.f64`: `sqrt.f64` needs `.rn`, `.rz`, `.rm` or `.rp` with this `.version` and `.target`
                fix: sqrt.rn.f64 fd1, fd2;
            sub f1, f2, f3;
                MissingModifier at `sub`: `sub` needs `.u16`, `.u32`, `.u64`, `.s16`, `.s64`, `.s32`, `.f32`, `.f64`, `.f16`, `.f16x2`, `.bf16` or `.bf16x2`
                fix: sub.f32 f1, f2, f3;
            movmatrix.sync.m8n8.trans.b16 r1, r2;
                MissingModifier at `movmatrix.sync.m8n8.trans.b16`: `movmatrix.sync.m8n8.trans.b16` needs `.aligned`
                fix: movmatrix.sync.aligned.m8n8.trans.b16 r1, r2;
            mov.u64 rd1, %ntid.y;
                OperandType at `%ntid.y`: operand `a` must be a 64-bit integer, but `%ntid.y` is a special `.u32` register; `cvt` it first
                fix: cvt.u64.u32 rd1, %ntid.y;
        "#]],
    );
}

#[test]
fn habits_from_other_languages() {
    check(
        "goto label; __syncthreads; ld.u32 r1, global+4; st.f32 f1, /* to */ [rd1]; st.f32 rd1, f1;
         st.v2.f32 [rd1], f1, f2; atom.max.u32 [rd1], 1; fma.rn.f32 f1, f2, 3, -1; log10.f32 f1, f2;
         sar.s32 r1, r1, 1; and.b32 r1, %tid.x, 31; mov.u32 r1, %ctaid;",
        expect![[r#"
            goto label;
                UnknownInstruction at `goto`: unknown instruction `goto`; PTX calls it `bra`
                fix: bra label;
            __syncthreads;
                UnknownInstruction at `__syncthreads`: unknown instruction `__syncthreads`; PTX calls it `bar.sync 0`
                fix: bar.sync 0;
            ld.u32 r1, global+4;
                OperandKind at `global+4`: expected `[a]` here, found `global+4`
                fix: ld.u32 r1, [global+4];
            st.f32 f1, /* to */ [rd1];
                OperandKind at `f1`: expected `[a]` here, found `f1`
                fix: st.f32 [rd1], /* to */ f1;
            st.f32 rd1, f1;
                OperandKind at `rd1`: expected `[a]` here, found `rd1`
                fix: st.f32 [rd1], f1;
            st.v2.f32 [rd1], f1, f2;
                OperandCount at `f2`: `st.v2.f32` takes 2 operands (`[a], b`), but has 3
                fix: st.v2.f32 [rd1], {f1, f2};
            atom.max.u32 [rd1], 1;
                OperandCount at `atom.max.u32`: `atom.max.u32` takes 3 operands (`d, [a], b`), but has 2
                fix: atom.max.u32 _, [rd1], 1;
            fma.rn.f32 f1, f2, 3, -1;
                OperandType at `3`: operand `b` must be a 32-bit float, but `3` is an integer constant
                fix: fma.rn.f32 f1, f2, 3.0, -1.0;
            log10.f32 f1, f2;
                UnknownInstruction at `log10`: unknown instruction `log10`
            sar.s32 r1, r1, 1;
                UnknownInstruction at `sar`: unknown instruction `sar`; `shr` with a signed type keeps the sign
            and.b32 r1, %tid.x, 31;
                OperandKind at `%tid.x`: operand `a` cannot be a special register such as `%tid.x`; copy it to a register with `mov.u32` first
            mov.u32 r1, %ctaid;
                OperandKind at `%ctaid`: `%ctaid` is a vector, and needs a component such as `.x`
        "#]],
    );
}

#[test]
fn no_fix_changes_the_mathematics_or_guesses() {
    let statements = "
        exp.approx.f32 f1, f2; tan.approx.f32 f1, f2; cosh.approx.f32 f1, f2; acos.approx.f32 f1, f2;
        nop.b32 r1, r2; rev.u32 r1, r2, r3; fms.rn.f32 f1, f2, f3, f4; clo.b32 r1, r2; sqr.rn.f32 f1, f2;
        multimem.ld.u32 [rd1], r1; add.rd.f16 h1, h2, h3; sin.approx.i32 r1, r2; tanh.f32 f1, f2;
        mad.sat.s32 r1, r2, r3, r4; cvt.s32.f32 r1, f1; cvt.rni.f64.f32 fd1, f1; cvt.rn.f32.f32 f1, f2;
        cvt.u32.u16.u32 r1, r2; cvt.rn.e4m3x2.f32 h1, f1, f2; ld.f16 f1, [rd1]; mov.f16 h1, 1;
        mul.wide.u64 rd1, rd2, rd3; mul.s32 undeclared, r1, r2; add r1, r2, r3; mov.f32 f1, 0x3F800000;
        mov.f32 f1, 1065353216; st.u32 r1, rd1; ld.u32 [rd1], r1; lop3.b32 r1, r2, r3, 128; return r1;";
    let found = problems("9.5", "sm_90", statements);
    assert_eq!(found.matches(" at `").count(), statements.matches(';').count(), "{found}");
    assert!(!found.contains("fix:"), "{found}");
}

#[test]
fn sinks_indices_and_vector_registers() {
    let statements = "
        mov.b32 r1, {h1, _}; mov.v2.b32 {r1, r2}, {_, r3}; atom.global.add.v2.f32 _, [rd1], {f1, f2};
        st.u32 global[2], r1; ld.u32 r1, global[global];
        mov.b64 rd1, {_, r1}; mov.v2.u32 {r1, r2}, {r3, _}; ld.v2.u32 _, [rd1];
        st.u32 rd1[2], r1; mov.u32 r1, %tid[0]; red.add.u32 global[1], 1;
        multimem.st.v4.f32 [rd1], v1; tcgen05.mma.cta_group::1.kind::f16 [r0], rd0, rd1, r1, v1, p1;";
    expect![[r#"
        mov.b64 rd1, {_, r1};
            OperandKind at `_`: `mov.b64` takes no `_` in operand `a`
        mov.v2.u32 {r1, r2}, {r3, _};
            OperandKind at `_`: `mov.v2.u32` takes no `_` in operand `a`
        ld.v2.u32 _, [rd1];
            OperandKind at `_`: operand `d` must be a vector of 2, but `_` is the sink
        st.u32 rd1[2], r1;
            OperandKind at `rd1[2]`: only an array takes an index, but `rd1[2]` indexes a `.b64` register
        mov.u32 r1, %tid[0];
            OperandKind at `%tid[0]`: only an array takes an index, but `%tid[0]` indexes a special `.v4 .u32` register
        red.add.u32 global[1], 1;
            OperandKind at `global[1]`: expected `[a]` here, found `global[1]`
        multimem.st.v4.f32 [rd1], v1;
            OperandKind at `v1`: operand `b` must be a vector of 4 in braces, but `v1` is a `.v4 .f32` register
        tcgen05.mma.cta_group::1.kind::f16 [r0], rd0, rd1, r1, v1, p1;
            OperandKind at `v1`: operand `disable_output_lane` must be a vector of 4 in braces, but `v1` is a `.v4 .f32` register
    "#]].assert_eq(&problems("9.0", "sm_100a", statements));
}

#[test]
fn no_membermask_overlap_has_its_limits() {
    let statements = "
        bar.warp.sync.no_membermask_overlap r1; shfl.no_membermask_overlap.sync.up.b32 r1, r2, 1, 0, r3;
        vote.sync.no_membermask_overlap.any.pred p1, p2, r1;";
    for (version, target, refused) in
        [("8.4", "sm_50", 0), ("8.3", "sm_50", 3), ("8.4", "sm_37", 3)]
    {
        assert_eq!(problems(version, target, statements).matches(" at `").count(), refused);
    }
    let newer = "match.any.sync.no_membermask_overlap.b32 r1, r2, r3;
        redux.sync.no_membermask_overlap.add.u32 r1, r2, r3;";
    assert_eq!(problems("8.4", "sm_80", newer), "");
    assert_ne!(problems("8.4", "sm_60", "vote.no_membermask_overlap.any.pred p1, p2;"), "");
}

#[test]
fn no_fix_cuts_a_constant() {
    for (statement, fitting, too_large) in [
        ("mul.wide.s64 rd1, r1, #;", "-2147483648", "3000000000"),
        ("mad.wide.u64 rd1, r1, #, 0x100000000;", "3000000000", "-1"),
        ("mul.wide.u32 r1, h1, #;", "65535", "100000"),
        ("mul.u32 rd1, r1, #;", "0xFFFFFFFF", "0x100000000"),
        ("mul.u32 r1, r1, #;", "-1", "0x100000000"),
        ("and.u16 h1, h1, #;", "~1", "0x10000"),
        ("sub f1, f2, #;", "1e30", "1e300"),
    ] {
        let found = |constant| problems("9.5", "sm_90", &statement.replace('#', constant));
        assert!(found(fitting).contains("fix:"), "{}", found(fitting));
        assert!(found(too_large).contains(" at `") && !found(too_large).contains("fix:"));
    }
    assert!(!problems("9.5", "sm_90", "mul.u32 undeclared, r1, -1;").contains("fix:"));
}

#[test]
fn the_type_is_blamed_before_the_operation() {
    check(
        "atom.exch.f32 f1, [rd1], f1; atom.add.s64 rd1, [rd1], 1; red.min.b32 [rd1], 1;
         mov.f16 h1, 1; mul.wide.u64 rd1, rd1, rd1;",
        expect![[r#"
            atom.exch.f32 f1, [rd1], f1;
                ClashingModifiers at `.f32`: `.f32` does not go with `.exch`; `.b32` would
            atom.add.s64 rd1, [rd1], 1;
                ClashingModifiers at `.s64`: `.s64` does not go with `.add`; `.u64` would
            red.min.b32 [rd1], 1;
                ClashingModifiers at `.b32`: `.b32` does not go with `.min`; `.u32` or `.s32` would
            mov.f16 h1, 1;
                UnknownModifier at `.f16`: `mov` has no modifier `.f16`; it takes `.b16`, which converts nothing
            mul.wide.u64 rd1, rd1, rd1;
                ClashingModifiers at `.u64`: the type names the sources, and the result is twice as wide, so `.u64` is too wide
        "#]],
    );
}

#[test]
fn a_tensor_map_in_a_narrow_register() {
    for register in ["h1", "r1", "rd1", "fd1"] {
        let statement = format!("cp.async.bulk.prefetch.tensor.1d.L2.global [{register}, {{r2}}];");
        assert_eq!(problems("9.0", "sm_90", &statement), "");
    }
    let copy = "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [r0], [r1, {r2}], [r3];";
    assert_eq!(problems("9.0", "sm_100a", copy), "");
    assert_eq!(problems("9.0", "sm_120a", &copy.replace("r1", "rd1")), "");
    expect![[r#"
        cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [r0], [r1, {r2}], [r3];
            Target at `r1`: `cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes` with this `tensor_map` needs sm_90 to sm_110a, but the target is sm_120a
    "#]].assert_eq(&problems("9.0", "sm_120a", copy));
}

#[test]
fn vectors_of_constants() {
    let half = "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {f0, f1, f2, f3}, {r0, r1}, {r2}";
    let byte =
        "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32 {f0, f1, f2, f3}, {r0, r1}, {r2}";
    let store = "tcgen05.st.sync.aligned.32x32b.x2.b32 [r0]";
    for (start, vector, is_right) in [
        (store, "0, 0", false),
        (store, "0, r1", true),
        (store, "0f00000000, 0f00000000", true),
        ("stmatrix.sync.aligned.m8n8.x2.b16 [rd0]", "0, 0", false),
        ("st.v2.b32 [rd0]", "0, 0", true),
        (half, "0.0, 0.0, 0.0, 0.0", false),
        (half, "f0, 0.0, 0.0, 0.0", true),
        (byte, "0.0, 0.0, 0.0, 0.0", true),
    ] {
        let found = problems("9.0", "sm_100a", &format!("{start}, {{{vector}}};"));
        assert!(
            if is_right { found.is_empty() } else { found.contains("64 bits each") },
            "{found}"
        );
    }
}
