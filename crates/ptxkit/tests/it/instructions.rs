//! The typed view of instructions, and what the spec says about them.

use expect_test::{Expect, expect};
use ptxkit::ast::{AstNode, Expr, Instruction};
use ptxkit::isa::*;

fn first<N: AstNode>(text: &str) -> N {
    ptxkit::parse(text).tree().descendants().next().unwrap()
}

/// One line for each statement, with what each accessor returns. Operands come after the `;`.
macro_rules! view {
    ($wrapper:ident: $($modifier:ident)*; $($operand:ident)*; $($text:literal)*) => {
        [$($text),*].map(|text| {
            let it: $wrapper = first(text);
            let mut line = format!("{text}\n   ");
            $(line += &format!(" {}={:?}", stringify!($modifier), it.$modifier());)*
            $(line += &format!(" {}={}", stringify!($operand), it.$operand().map_or("-".to_owned(), |it| it.to_string()));)*
            line + "\n"
        }).concat()
    };
}

#[test]
fn bmsk() {
    expect![[r#"
        bmsk.clamp.b32 %r1, %r2, 4;
            mode=Some(Clamp) ty=Some(B32) d=%r1 a=%r2 b=4
        @%p bmsk.b32.wrap %r1, 1, %r3;
            mode=Some(Wrap) ty=Some(B32) d=%r1 a=1 b=%r3
        bmsk.b32 %r1;
            mode=None ty=Some(B32) d=%r1 a=- b=-
    "#]]
    .assert_eq(&view!(Bmsk: mode ty; d a b;
        "bmsk.clamp.b32 %r1, %r2, 4;" "@%p bmsk.b32.wrap %r1, 1, %r3;" "bmsk.b32 %r1;"));
}

#[test]
fn applypriority() {
    expect![[r#"
        applypriority.global.L2::evict_normal [%rd1+128], 128;
            state_space=Some(Global) eviction_priority=Some(L2EvictNormal) a=[%rd1+128] size=128
        applypriority.L2::evict_normal [p], 128;
            state_space=None eviction_priority=Some(L2EvictNormal) a=[p] size=128
    "#]]
    .assert_eq(&view!(Applypriority: state_space eviction_priority; a size;
        "applypriority.global.L2::evict_normal [%rd1+128], 128;"
        "applypriority.L2::evict_normal [p], 128;"));
}

#[test]
fn cp_async_mbarrier_arrive() {
    expect![[r#"
        cp.async.mbarrier.arrive.b64 [%rd1];
            noinc=false state_space=None ty=Some(B64) addr=[%rd1]
        cp.async.mbarrier.arrive.noinc.shared.b64 [bar];
            noinc=true state_space=Some(Shared) ty=Some(B64) addr=[bar]
        cp.async.mbarrier.arrive.shared::cta.b64 [bar+8];
            noinc=false state_space=Some(SharedCta) ty=Some(B64) addr=[bar+8]
    "#]]
    .assert_eq(&view!(CpAsyncMbarrierArrive: noinc state_space ty; addr;
        "cp.async.mbarrier.arrive.b64 [%rd1];"
        "cp.async.mbarrier.arrive.noinc.shared.b64 [bar];"
        "cp.async.mbarrier.arrive.shared::cta.b64 [bar+8];"));
}

#[test]
fn tcgen05_st() {
    expect![[r#"
        tcgen05.st.sync.aligned.32x32b.x1.b32 [%r1], {%r2};
            shape=Some(Shape32x32b) num=Some(X1) unpack_16b=false taddr=[%r1] half_split_offset=- r={%r2}
        tcgen05.st.sync.aligned.16x64b.x2.unpack::16b.b32 [%r1], {%r2, %r3};
            shape=Some(Shape16x64b) num=Some(X2) unpack_16b=true taddr=[%r1] half_split_offset=- r={%r2, %r3}
        tcgen05.st.sync.aligned.16x128b.x1.b32 [%r1], {%r2, %r3};
            shape=Some(Shape16x128b) num=Some(X1) unpack_16b=false taddr=[%r1] half_split_offset=- r={%r2, %r3}
        tcgen05.st.sync.aligned.16x256b.x1.b32 [%r1], {%r2, %r3, %r4, %r5};
            shape=Some(Shape16x256b) num=Some(X1) unpack_16b=false taddr=[%r1] half_split_offset=- r={%r2, %r3, %r4, %r5}
        tcgen05.st.sync.aligned.16x32bx2.x4.b32 [%r1], 16, {%r2, %r3, %r4, %r5};
            shape=Some(Shape16x32bx2) num=Some(X4) unpack_16b=false taddr=[%r1] half_split_offset=16 r={%r2, %r3, %r4, %r5}
    "#]].assert_eq(&view!(Tcgen05St: shape num unpack_16b; taddr half_split_offset r;
        "tcgen05.st.sync.aligned.32x32b.x1.b32 [%r1], {%r2};"
        "tcgen05.st.sync.aligned.16x64b.x2.unpack::16b.b32 [%r1], {%r2, %r3};"
        "tcgen05.st.sync.aligned.16x128b.x1.b32 [%r1], {%r2, %r3};"
        "tcgen05.st.sync.aligned.16x256b.x1.b32 [%r1], {%r2, %r3, %r4, %r5};"
        "tcgen05.st.sync.aligned.16x32bx2.x4.b32 [%r1], 16, {%r2, %r3, %r4, %r5};"));
    let nums = [1, 2, 4, 8, 16, 32, 64, 128].map(|num| {
        let values = vec!["%r2"; num].join(", ");
        let store: Tcgen05St =
            first(&format!("tcgen05.st.sync.aligned.32x32b.x{num}.b32 [%r1], {{{values}}};"));
        assert!(store.form().is_ok());
        store.num().unwrap()
    });
    expect!["[X1, X2, X4, X8, X16, X32, X64, X128]"].assert_eq(&format!("{nums:?}"));
}

#[test]
fn optional_operands_go_to_the_right_accessor() {
    expect![[r#"
        cp.async.ca.shared.global [a], [b], 4, last;
            l2_cache_hint=false cp_size=4 src_size=last cache_policy=-
        cp.async.ca.shared.global.L2::cache_hint [a], [b], 4, last;
            l2_cache_hint=true cp_size=4 src_size=- cache_policy=last
        cp.async.cg.shared.global.L2::cache_hint [a], [b], 16, size, last;
            l2_cache_hint=true cp_size=16 src_size=size cache_policy=last
    "#]]
    .assert_eq(&view!(CpAsync: l2_cache_hint; cp_size src_size cache_policy;
        "cp.async.ca.shared.global [a], [b], 4, last;"
        "cp.async.ca.shared.global.L2::cache_hint [a], [b], 4, last;"
        "cp.async.cg.shared.global.L2::cache_hint [a], [b], 16, size, last;"));
    expect![[r#"
        call f;
            uni=false results=- callee=f arguments=- targets=-
        call.uni (r), f;
            uni=true results=(r) callee=f arguments=- targets=-
        call f, (a, b);
            uni=false results=- callee=f arguments=(a, b) targets=-
        call pointer, prototype;
            uni=false results=- callee=pointer arguments=- targets=prototype
        call (r), pointer, (a), prototype;
            uni=false results=(r) callee=pointer arguments=(a) targets=prototype
    "#]]
    .assert_eq(&view!(Call: uni; results callee arguments targets;
        "call f;" "call.uni (r), f;" "call f, (a, b);" "call pointer, prototype;"
        "call (r), pointer, (a), prototype;"));
}

#[test]
fn modifiers_of_one_class_keep_their_order() {
    expect![[r#"
        cvt.rn.f16.f32 a, b;
            rounding=Some(Rn) dtype=Some(F16) atype=Some(F32)
        cvt.f32.f16 a, b;
            rounding=None dtype=Some(F32) atype=Some(F16)
        cvt.f32 /* */ .rn.s32 a, b;
            rounding=Some(Rn) dtype=Some(F32) atype=Some(S32)
        cvt.f32.s32 a, b;
            rounding=None dtype=Some(F32) atype=Some(S32)
    "#]].assert_eq(&view!(Cvt: rounding dtype atype;;
        "cvt.rn.f16.f32 a, b;" "cvt.f32.f16 a, b;" "cvt.f32 /* */ .rn.s32 a, b;" "cvt.f32.s32 a, b;"));
    assert!(InstructionKind::Cvt.order_matters(".f32", ".s32"));
    assert!(!InstructionKind::Cvt.order_matters(".f32", ".rn"));
    assert!(!InstructionKind::Ld.order_matters(".f32", ".s32"));
    assert!(
        InstructionKind::Mul.continues_name(".lo") && !InstructionKind::Mul.continues_name(".rn")
    );
}

#[test]
fn a_wrapper_takes_only_its_own_instruction() {
    let instruction: Instruction = first("st.async.b32 [a], b, [c];");
    assert!(instruction.cast::<St>().is_none());
    assert!(matches!(instruction.typed(), TypedInstruction::StAsync(_)));
    assert_eq!(instruction.modifiers().map(|it| it.to_string()).collect::<Vec<_>>(), [".b32"]);
    assert!(matches!(first::<Instruction>("future.op a;").typed(), TypedInstruction::Unknown(_)));
    for &kind in InstructionKind::ALL {
        assert_eq!(first::<Instruction>(&format!("{};", kind.name())).kind(), kind);
    }
}

fn check_each(statements: &[&str], show: impl Fn(Instruction) -> String, expected: Expect) {
    let lines = statements.iter().map(|text| format!("{text}  {}\n", show(first(text))));
    expected.assert_eq(&lines.collect::<String>());
}

#[test]
fn forms_print_as_in_the_manual() {
    check_each(
        &[
            "ldu.u32 a, [b];",
            "cvt.rn.f32.s32 a, b;",
            "setp.eq.f32 a, b, c;",
            "call f;",
            "cvt.rn.f32 a;",
        ],
        |it| match it.form() {
            Ok(form) => form.to_string(),
            Err(problem) => format!("{problem}; nearest: {}", problem.nearest.unwrap()),
        },
        expect![[r#"
            ldu.u32 a, [b];  ldu{.global}{.vector}.type d, [a];
            cvt.rn.f32.s32 a, b;  cvt.rounding{.ftz}{.sat}.dtype.atype d, a;
            setp.eq.f32 a, b, c;  setp.comparison{.operation}{.ftz}.type p{|q}, a, b{, {!}c};
            call f;  call{.uni} {results, }callee{, arguments};
            cvt.rn.f32 a;  `cvt.rn.f32` needs `.f16`, `.bf16`, `.f64`, `.u8`, `.u16`, `.u32`, `.u64`, `.s8`, `.s16`, `.s32` or 5 more; nearest: cvt.rounding{.ftz}{.sat}.dtype.atype d, a;
        "#]],
    );
}

#[test]
fn reads_and_writes() {
    let join = |all: Vec<Expr>| all.iter().map(Expr::to_string).collect::<Vec<_>>().join(" ");
    check_each(
        &[
            "@g setp.lt.and.s32 p|q, a, 1, !c;",
            "st.global.v2.f32 [a+4], {b, c};",
            "mov.b64 {lo, _}, a;",
            "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {d0, d1}, a, b, p, 1, 1, 0, 0;",
            "future a, b;",
        ],
        |it| format!("reads {}; writes {}", join(it.reads()), join(it.writes())),
        expect![[r#"
            @g setp.lt.and.s32 p|q, a, 1, !c;  reads a 1 !c; writes p q
            st.global.v2.f32 [a+4], {b, c};  reads [a+4] {b, c}; writes 
            mov.b64 {lo, _}, a;  reads a; writes {lo, _}
            wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {d0, d1}, a, b, p, 1, 1, 0, 0;  reads {d0, d1} a b p 1 1 0 0; writes {d0, d1}
            future a, b;  reads a b; writes 
        "#]],
    );
}

#[test]
fn requirements() {
    check_each(
        &[
            "add.s32 a, b, c;",
            "add.bf16 a, b, c;",
            "mov.u32 a, %clusterid.x;",
            "cvt.rn.f16x2.e4m3x2 a, b;",
            "mbarrier.arrive.b64 a, [b], 2;",
            "setmaxnreg.inc.sync.aligned.u32 32;",
            "div.f32 a, b, c;",
            "add a;",
        ],
        |it| format!("{:?}", it.requirements()),
        expect![[r#"
            add.s32 a, b, c;  Some(Requirements(PTX 1.0, any target))
            add.bf16 a, b, c;  Some(Requirements(PTX 7.8, sm_90 or later))
            mov.u32 a, %clusterid.x;  Some(Requirements(PTX 7.8, sm_90 or later))
            cvt.rn.f16x2.e4m3x2 a, b;  Some(Requirements(PTX 7.8, sm_89 or later))
            mbarrier.arrive.b64 a, [b], 2;  Some(Requirements(PTX 7.8, sm_90 or later))
            setmaxnreg.inc.sync.aligned.u32 32;  Some(Requirements(PTX 8.0, sm_90a, the sm_100f family, the sm_110f family or the sm_120f family))
            div.f32 a, b, c;  Some(Requirements(PTX 1.0 to 1.3, sm_10 to sm_13))
            add a;  None
        "#]],
    );
    let fp8 = first::<Instruction>("cvt.rn.f16x2.e4m3x2 a, b;").requirements().unwrap();
    assert_eq!(fp8.least_version_on(Target::sm(89)), Some(Version::new(8, 1)));
    assert!(fp8.allows(Platform::new(Version::new(7, 8), Target::sm(90))));
    assert!(!fp8.allows(Platform::new(Version::new(7, 8), Target::sm(89))));
}

#[test]
fn modifiers_that_can_follow() {
    let on = |sm| Some(Platform::new(Version::LATEST, Target::sm(sm)));
    let next = |kind: InstructionKind, written: &[&str], sm| {
        kind.next_modifiers(written, on(sm)).join(" ") + "\n"
    };
    expect![[r#"
        .sat .f32
        .sat .f32 .f32x2 .f16 .f16x2
        .l .r
        .cta .gpu .sys .v2 .v4

    "#]]
    .assert_eq(
        &[
            next(InstructionKind::Add, &[".rn", ".ftz"], 50),
            next(InstructionKind::Add, &[".rn", ".ftz"], 100),
            next(InstructionKind::Shf, &[], 90),
            next(InstructionKind::Ld, &[".shared", ".relaxed", ".u32"], 80),
            next(InstructionKind::Bmsk, &[".wrap", ".b32"], 90),
        ]
        .concat(),
    );
}

#[test]
fn every_form_exists_somewhere_and_words_its_rules() {
    for form in InstructionKind::ALL.iter().flat_map(|kind| kind.forms()) {
        assert!(form.requirements().least_version().is_some(), "{form}");
        for rule in form.rules() {
            let is_vacuous = rule.contains("anything") || rule.contains("nothing");
            assert!(!is_vacuous && !rule.contains("this sort of"), "{form} {rule}");
        }
    }
}

#[test]
fn a_form_needs_what_each_of_its_choices_needs() {
    let has_vector = |form: &Form| form.to_string().contains(".vector");
    for form in InstructionKind::Atom.forms().filter(has_vector) {
        assert_eq!(form.requirements().to_string(), "PTX 8.1, sm_90 or later");
    }
}

#[test]
fn vector_sizes_have_their_lanes() {
    for size in VectorSize::ALL {
        assert_eq!(format!(".v{}", size.lanes()), size.as_str());
    }
}

#[test]
fn targets_and_versions_read_and_print() {
    assert_eq!("sm_90a".parse(), Ok(Target::architecture(90)));
    assert_eq!("8.7".parse(), Ok(Version::new(8, 7)));
    assert_eq!(
        "9".parse::<Version>().unwrap_err().to_string(),
        "expected a PTX version such as 8.6"
    );
    for info in targets() {
        assert_eq!(Target::parse(&info.target().to_string()), Some(info.target()));
        assert_eq!(TargetInfo::of(info.target()), Some(info));
    }
    for bad in ["sm_", "sm_90b", "sm_+9", "90", "sm_99999999"] {
        assert_eq!(Target::parse(bad), None, "{bad}");
    }
    assert!(Target::architecture(101).provides(Target::family(110)));
    assert!(!Target::family(120).provides(Target::family(100)));
    assert!(!Target::sm(103).provides(Target::family(100)));
    assert!(Version::parse("8.10") > Version::parse("8.9"));
    assert!(SpecialRegister::all().all(|it| SpecialRegister::parse(&it.name()) == Some(it)));
    assert_eq!(SpecialRegister::parse("%pm01"), None);
}

#[test]
fn optional_operands_of_tensor_cores_and_textures() {
    let product = view!(Tcgen05Mma: sp; a a_descriptor disable_output_lane enable_input_d scale_input_d;
        "tcgen05.mma.cta_group::1.kind::f16 [%r0], %rd0, %rd1, %r1, %p0, 2;"
        "tcgen05.mma.cta_group::1.kind::f16.sp [%r0], [%r2], %rd1, [%r3], %r1, {%r4, %r4, %r4, %r4}, %p0;"
    );
    let fetch = view!(Tex: geometry; sampler coordinates offset depth_compare;
        "tex.2d.v4.f32.f32 {a, b, c, d}, [t, {x, y}], z;"
        "tex.2d.v4.f32.f32 {a, b, c, d}, [t, s, {x, y}], {i, j};"
    );
    expect![[r#"
        tcgen05.mma.cta_group::1.kind::f16 [%r0], %rd0, %rd1, %r1, %p0, 2;
            sp=false a=- a_descriptor=%rd0 disable_output_lane=- enable_input_d=%p0 scale_input_d=2
        tcgen05.mma.cta_group::1.kind::f16.sp [%r0], [%r2], %rd1, [%r3], %r1, {%r4, %r4, %r4, %r4}, %p0;
            sp=true a=[%r2] a_descriptor=- disable_output_lane={%r4, %r4, %r4, %r4} enable_input_d=%p0 scale_input_d=-
        tex.2d.v4.f32.f32 {a, b, c, d}, [t, {x, y}], z;
            geometry=Some(Geometry2d) sampler=- coordinates={x, y} offset=- depth_compare=z
        tex.2d.v4.f32.f32 {a, b, c, d}, [t, s, {x, y}], {i, j};
            geometry=Some(Geometry2d) sampler=s coordinates={x, y} offset={i, j} depth_compare=-
    "#]].assert_eq(&(product + &fetch));
}

#[test]
fn operands_bind_by_their_declarations() {
    let parse = ptxkit::parse(
        ".func f(.reg .pred given) {
            .reg .b32 x, %r<4>; .reg .v2 .s32 step; .reg .v4 .b32 quad; .reg .f32 z; .reg .b64 d;
            cp.async.ca.shared.global [d], [d], 4, given;
            cp.async.ca.shared.global [d], [d], 4, x;
            {
                cp.async.ca.shared.global [d], [d], 4, x;
                .reg .pred x, %r<2>;
                cp.async.ca.shared.global [d], [d], 4, x;
                cp.async.ca.shared.global [z], [d], 4, %r1;
                cp.async.ca.shared.global [d], [d], 4, %r2;
            }
            cp.async.ca.shared.global [d], [d], 4, x;
            tex.2d.v4.f32.f32 {z, z, z, z}, [d, {z, z}], step;
            tex.2d.v4.f32.f32 {z, z, z, z}, [d, {z, z}], z;
            wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 {x, x, x, x}, quad, d, given;
            wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 {x, x, x, x}, d, d, given;
        }
        .func g() { .reg .b32 given; cp.async.ca.shared.global [d], [d], 4, given; }
        .reg .pred loose; cp.async.ca.shared.global [d], [d], 4, loose;",
    );
    let lines = parse.tree().descendants::<Instruction>().map(|it| {
        let names: Vec<_> = it.named_operands().into_iter().map(|(name, _)| name).collect();
        let form = it.form().unwrap().to_string();
        assert!(names.iter().all(|name| form.contains(name)), "{form}");
        format!("{}: {}\n", names.join(" "), it.requirements().unwrap())
    });
    expect![[r#"
        dst src cp_size ignore_src: PTX 7.5, sm_80 or later
        dst src cp_size src_size: PTX 7.0, sm_80 or later
        dst src cp_size src_size: PTX 7.0, sm_80 or later
        dst src cp_size ignore_src: PTX 7.5, sm_80 or later
        dst src cp_size ignore_src: PTX 7.0, sm_80 or later
        dst src cp_size src_size: PTX 7.0, sm_80 or later
        dst src cp_size src_size: PTX 7.0, sm_80 or later
        d texture coordinates offset: PTX 4.3, sm_30 or later
        d texture coordinates depth_compare: PTX 4.3, sm_30 or later
        d a b_descriptor scale_d: PTX 8.0, sm_90a
        d a_descriptor b_descriptor scale_d: PTX 8.0, sm_90a
        dst src cp_size src_size: PTX 7.0, sm_80 or later
        dst src cp_size ignore_src: PTX 7.5, sm_80 or later
    "#]]
    .assert_eq(&lines.collect::<String>());
}

#[test]
fn requirements_go_by_the_width_of_a_register() {
    let least = |ty| {
        let fill: StBulk = first(&format!(".entry k {{ .reg {ty} n; st.bulk [a], n, 0; }}"));
        fill.requirements().unwrap().least_version()
    };
    assert_eq!([".b64", ".b32"].map(least), ["8.6", "9.0"].map(Version::parse));
}

#[test]
fn an_element_of_an_array_is_an_address() {
    let parse = ptxkit::parse(
        ".global .u16 table[8]; .global .v4 .f32 quads[2];
        .entry k {
            ld.u16 a, table[3]; ld.u16 a, table[i+1]; ld.f32 a, quads[1]; ld.u8 a, unknown[1];
            .local .f64 table[4]; ld.f64 a, table[1+2];
        }",
    );
    let places = parse.tree().descendants::<Ld>().map(|load| {
        let address = load.a().unwrap();
        format!("{} {:?}", address.base().unwrap(), address.offset())
    });
    assert_eq!(
        places.collect::<Vec<_>>(),
        ["table Some(6)", "table None", "quads Some(4)", "unknown None", "table Some(24)"]
    );
}

#[test]
fn a_modifier_can_be_added_only_if_the_mnemonic_can_be_finished() {
    let can_add = |text, modifier, sm| {
        let platform = Platform::new(Version::LATEST, Target::sm(sm));
        first::<Instruction>(text).can_add(modifier, Some(platform))
    };
    assert!(!can_add("ld.global.u32 a, [b];", ".nc", 30));
    assert!(can_add("ld.global.u32 a, [b];", ".nc", 35));
    assert!(!can_add("ld.shared.u32 a, [b];", ".nc", 90));
    // A scope needs `.relaxed` or `.acquire` beside it, and those need sm_70.
    assert!(can_add("ld.global.u32 a, [b];", ".gpu", 70));
    assert!(!can_add("ld.global.u32 a, [b];", ".gpu", 60));
    assert!(can_add("mul.s32 a, b, c;", ".lo", 90) && !can_add("mul.hi.s32 a, b, c;", ".lo", 90));
}

#[test]
fn a_summary_names_only_operands_that_exist() {
    let is_name = |it: &str| it.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    for kind in InstructionKind::ALL {
        let forms: String = kind.forms().map(|form| form.to_string()).collect();
        let words: Vec<_> = forms.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        for quoted in kind.summary().split('`').skip(1).step_by(2).filter(|it| is_name(it)) {
            let is_instruction = InstructionKind::from_mnemonic(quoted) != InstructionKind::Unknown;
            assert!(words.contains(&quoted) || is_instruction, "{kind}: {quoted}");
        }
    }
}
