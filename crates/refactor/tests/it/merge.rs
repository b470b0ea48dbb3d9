//! `merge`

use expect_test::expect;
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::merge;

use crate::outcome::{HEADER, module, notes, show};
use crate::strip::DEBUG_BUILD;

fn run<const N: usize>(inputs: [Parse; N]) -> String {
    show(&inputs.each_ref(), merge(&inputs.each_ref()))
}

#[test]
fn the_header_serves_all() {
    let newer = parse("// b\n.version 8.3 .target sm_90a .address_size 64 .entry b() {}");
    expect![[r#"
        .version 8.3
        .target sm_90a
        .address_size 64
        .entry a() {} // a

        // b
        .entry b() {}
        --- merged 2 modules, and left out 0 repeated symbols
    "#]]
    .assert_eq(&run([module(".entry a() {} // a"), newer]));
}

#[test]
fn what_is_equal_or_weak_is_kept_once() {
    let common = |number: u32| {
        format!(
            ".extern .func outside();
.const .u32 limit = 7;
.func helper() {{ .reg .b32 r; $L__BB{number}_1: ld.const.u32 r, [limit]; bra $L__BB{number}_1; }}
.weak .func soft() {{ .reg .b32 r; mov.b32 r, {number}; }}
.global .u32 calls;
.visible .func count() {{ red.add.u32 [calls], 1; }}
.entry k{number}() {{ call helper; call outside; call soft; }}
"
        )
    };
    expect![[r#"
        .extern .func outside();
        .const .u32 limit = 7;
        .func helper() { .reg .b32 r; $L__BB0_1: ld.const.u32 r, [limit]; bra $L__BB0_1; }
        .weak .func soft() { .reg .b32 r; mov.b32 r, 0; }
        .global .u32 calls;
        .visible .func count() { red.add.u32 [calls], 1; }
        .entry k0() { call helper; call outside; call soft; }

        .entry k1() { call helper; call outside; call soft; }
        --- merged 2 modules, and left out 6 repeated symbols
    "#]]
    .assert_eq(&run([0, 1].map(|number| module(&common(number)))));
}

#[test]
fn private_state_stays_apart() {
    let text = |kernel: &str, ty: &str| {
        format!(
            ".global .u32 n;
.extern .shared .{ty} pool[];
.func bump() {{ red.add.u32 [n], 1; st.shared.u32 [pool], 0; }}
.entry {kernel}() {{ call bump; }}
"
        )
    };
    let last = module(".entry n_1() { bra bump; bump: ret; }");
    expect![[r#"
        .global .u32 n;
        .extern .shared .b8 pool[];
        .func bump() { red.add.u32 [n], 1; st.shared.u32 [pool], 0; }
        .entry a() { call bump; }

        .global .u32 n_2;
        .extern .shared .b32 pool_1[];
        .func bump_1() { red.add.u32 [n_2], 1; st.shared.u32 [pool_1], 0; }
        .entry b() { call bump_1; }

        .entry n_1() { bra bump_2; bump_2: ret; }
        --- renamed the private variable `n` to `n_2`
        --- renamed the private function `bump` to `bump_1`
        --- merged 3 modules, and left out 0 repeated symbols
    "#]]
    .assert_eq(&run([module(&text("a", "b8")), module(&text("b", "b32")), last]));
}

#[test]
fn a_later_definition_is_declared_before_its_use() {
    let user = "
.extern .func f(.param .b32 x);
.extern .global .u32 plain;
.extern .global .u64 pointer;
.weak .func g() { trap; }
.func h() {}
.entry k() { call g; call h; st.u32 [plain], 0; st.u64 [pointer], 0; }
";
    let library = "
.visible .func f(.param .b32 y);
.visible .global .u32 spare, plain = 3;
.visible .global .u64 pointer = f;
.visible .func f(.param .b32 y) {}
.visible .func g() {}
.visible .func h() {}
";
    expect![[r#"

        .visible .func f(.param .b32 y);
        .visible .global .u32 plain = 3;
        .extern .global .u64 pointer;
        .visible .func g();
        .func h_1() {}
        .entry k() { call g; call h_1; st.u32 [plain], 0; st.u64 [pointer], 0; }

        .visible .global .u32 spare;
        .visible .global .u64 pointer = f;
        .visible .func f(.param .b32 y) {}
        .visible .func g() {}
        .visible .func h() {}
        --- renamed the private function `h` to `h_1`
        --- merged 2 modules, and left out 5 repeated symbols
    "#]]
    .assert_eq(&run([module(user), module(library)]));
}

#[test]
fn line_information_is_renumbered() {
    let text = |kernel: &str| {
        format!(
            r#".entry {kernel}() {{
.loc 1 5 1
.loc 2 9 1, function_name $L__info_string0, inlined_at 1 5 1
}}
.file 1 "{kernel}.cu"
.file 2 "common.h"
.section .debug_str {{ $L__info_string0: .b8 102, 0 }}
"#
        )
    };
    expect![[r#"
        .entry a() {
        .loc 1 5 1
        .loc 2 9 1, function_name $L__info_string0, inlined_at 1 5 1
        }
        .file 1 "a.cu"
        .file 2 "common.h"
        .section .debug_str { $L__info_string0: .b8 102, 0
        $L__info_string0_1: .b8 102, 0 }

        .entry b() {
        .loc 3 5 1
        .loc 2 9 1, function_name $L__info_string0_1, inlined_at 3 5 1
        }
        .file 3 "b.cu"
        --- merged 2 modules, and left out 0 repeated symbols
    "#]]
    .assert_eq(&run(["a", "b"].map(|kernel| module(&text(kernel)))));
}

#[test]
fn dwarf_goes() {
    let other = parse(".version 8.0 .target sm_80, texmode_independent .address_size 64");
    let shown = run([parse(DEBUG_BUILD), other]);
    assert!(!shown.contains(".loc") && !shown.contains(".section") && !shown.contains(", debug,"));
    assert!(shown.contains("ptxas will now optimise"));
}

#[test]
fn refusals() {
    let reads = |value: u32| {
        format!(".const .u32 c = {value};\n.entry k() {{ .reg .b32 r; ld.const.u32 r, [c]; }}")
    };
    let with_target = |target| parse(&HEADER.replace("8.0", "8.6").replace("sm_80", target));
    let shown = [
        run([module(".visible .global .u32 g = 1;"), module(".visible .global .u32 g = 2;")]),
        run([module(&reads(1)), module(&reads(2))]),
        run([module(""), parse(&HEADER.replace("64", "32"))]),
        run([with_target("sm_90a"), with_target("sm_100")]),
        run([module(""), parse(".entry k() {}")]),
        run([module(""), parse("")]),
    ];
    expect![[r#"
        definition-clash: `g` has two definitions that differ; `rename` one first
          0:4 `g`: one is here
          1:4 `g`: the other is here
        definition-clash: `k` has two definitions that differ; `rename` one first
          0:5 `k`: one is here
          1:5 `k`: the other is here
        header-clash: the modules differ in their address size
          0:1 `.version 8.0
        .target sm_80
        .address_size 64`: this has 64
          1:1 `.version 8.0
        .target sm_80
        .address_size 32`: this has 32
        header-clash: the modules differ in their targets, and neither provides the other; `retarget` one first
          0:1 `.version 8.6
        .target sm_90a
        .address_size 64`: this has sm_90a
          1:1 `.version 8.6
        .target sm_100
        .address_size 64`: this has sm_100
        no-header: a module must begin with `.version` and `.target`
          1:1 ``: this one does not
        no-module: the input holds no PTX module
          1:1 ``: expected `.version`
    "#]].assert_eq(&shown.concat());
}

#[test]
fn a_variable_is_compared_by_its_own_part_of_a_declaration() {
    let first = || module(".visible .global .u32 a = 1, b = 2;");
    let same = run([first(), module(".visible .global .u32 b = 2, c = 3;")]);
    assert!(same.contains("a = 1, b = 2;\n\n.visible .global .u32 c = 3;"), "{same}");
    let retyped = run([first(), module(".visible .global .s32 c = 3, b = 2;")]);
    assert!(retyped.starts_with("definition-clash: `b`"), "{retyped}");
}

fn both(first: &str, second: &str) -> String {
    run([module(first), module(second)])
}

#[test]
fn a_variable_in_a_body_is_state_too() {
    let text = |kernel: &str| {
        format!(
            ".func tick() {{ .global .u64 ticks; red.add.u64 [ticks], 1; }}
.func via() {{ call tick; }}
.func pure() {{ .local .u32 slot; .const .u32 five = 5; st.u32 [slot], 0; }}
.entry {kernel}() {{ call via; call pure; }}"
        )
    };
    let shown = both(&text("a"), &text("b"));
    assert!(shown.contains(".func via_1() { call tick_1; }"), "{shown}");
    assert!(shown.contains(".entry b() { call via_1; call pure; }"), "{shown}");
}

#[test]
fn state_that_comes_to_be_shared_is_noted() {
    let text = |kernel: &str| {
        format!(
            ".global .u32 hidden;
.visible .global .u32 open;
.visible .const .u32 fixed = 1;
.visible .func count() {{ red.add.u32 [hidden], 1; }}
.entry {kernel}() {{ .reg .b32 r; call count; ld.const.u32 r, [fixed]; st.u32 [open], r; }}"
        )
    };
    expect![[r#"
        --- the modules share the state of the variable `open`, which each defines
        --- the modules share the state of the private variable `hidden`, since a definition that they repeat uses it
    "#]].assert_eq(&notes(&both(&text("a"), &text("b"))));
    assert_eq!(notes(&both(&text("a"), &text("a"))), "");
}

#[test]
fn equal_kernels_are_one_although_what_they_use_is_renamed() {
    let kernel = ".func helper() { trap; }\n.entry k() { call helper; }";
    let other = ".func helper() { exit; }\n.entry first() { call helper; }";
    expect![[r#"
        .func helper() { exit; }
        .entry first() { call helper; }

        .func helper_1() { trap; }
        .entry k() { call helper_1; }
        --- renamed the private function `helper` to `helper_1`
        --- merged 3 modules, and left out 2 repeated symbols
    "#]]
    .assert_eq(&run([module(other), module(kernel), module(kernel)]));
    let shown = run([module(kernel), module(kernel), module(".visible .func helper() {}")]);
    assert_eq!(shown.matches(".entry k() { call helper_1; }").count(), 1, "{shown}");
}

#[test]
fn equal_kernels_differ_by_what_they_use() {
    let uses = |body| format!(".func helper() {{ {body} }}\n.entry k() {{ call helper; }}");
    let shown = run([module(".func helper() {}"), module(&uses("trap;")), module(&uses(""))]);
    assert!(shown.starts_with("definition-clash: `k`"), "{shown}");
    let outside = ".extern .func helper();\n.entry k() { call helper; }";
    assert!(both(outside, &uses("")).starts_with("definition-clash: `k`"));
}

#[test]
fn an_index_keeps_its_byte() {
    let user = |place| {
        format!(".extern .global .u16 v[];\n.entry k() {{ .reg .b16 h; ld.u16 h, {place}; }}")
    };
    let owner = ".visible .global .u64 v[2];";
    expect![[r#"
        definition-clash: the modules differ in the element type of `v`, so an index would reach another byte; write it as an offset in bytes
          1:4 `v`: this has elements of 8 bytes
          0:5 `v[3]`: this counts elements of 2 bytes
    "#]].assert_eq(&both(&user("v[3]"), owner));
    assert!(both(&user("[v+6]"), owner).contains("--- merged"));
    assert!(both(&user("v[3]"), ".visible .global .s16 v[8];").contains("--- merged"));
}

#[test]
fn what_a_linker_would_not_join_is_refused() {
    let call = ".extern .func f(.param .b32 x);\n.entry k() { .param .b32 a; call f, (a); }";
    let pairs = [
        (".extern .const .u32 v;", ".visible .global .u32 v;"),
        (".weak .global .u32 v[2];", ".visible .global .u32 v[3];"),
        (".common .global .u32 v;", ".weak .global .u64 v;"),
        (".extern .global .u32 v;", ".visible .global .attribute(.managed) .u32 v;"),
        (".extern .global .u32 f;", ".visible .func f() {}"),
        (".weak .global .u32 v<2>;", ".weak .global .u32 v<3>;"),
        (call, ".visible .func f(.param .f32 x) {}"),
    ];
    expect![[r#"
        definition-clash: the modules differ in the state space of `v`
          1:4 `v`: this is `.global`
          0:4 `v`: this is `.const`
        definition-clash: the modules differ in the size of `v`
          1:4 `v`: this has 12 bytes
          0:4 `v`: this has 8 bytes
        definition-clash: the modules differ in the size of `v`
          1:4 `v`: this has 8 bytes
          0:4 `v`: this has 4 bytes
        definition-clash: the modules differ in the attributes of `v`
          1:4 `v`: this has `.managed`
          0:4 `v`: this lacks `.managed`
        definition-clash: the modules differ in the kind of `f`
          1:4 `f`: this is a function
          0:4 `f`: this is a variable
        definition-clash: the modules differ in the kind of `v`
          0:4 `v`: this is a range of 2 variables
          1:4 `v`: this is a range of 3 variables
        definition-clash: the modules differ in the prototype of `f`
          1:4 `f`: this takes (.f32) and gives ()
          0:4 `f`: this takes (.b32) and gives ()
    "#]]
    .assert_eq(&pairs.map(|(first, second)| both(first, second)).concat());
}

#[test]
fn a_common_variable_gives_way_to_a_larger_one_with_an_initialiser() {
    for linkage in [".visible", ".weak"] {
        let definition = format!("{linkage} .global .u32 v[3] = {{2}};");
        let (smaller, larger) = (".common .global .u32 v[2];", ".common .global .u32 v[4];");
        for shown in [both(&definition, smaller), both(smaller, &definition)] {
            assert!(shown.trim_start().starts_with(&format!("{definition}\n--- ")), "{shown}");
        }
        assert!(both(&definition, larger).starts_with("definition-clash"));
    }
}

#[test]
fn a_variable_gets_the_largest_size_and_alignment() {
    let (aligned, large) = (".common .global .align 32 .b8 v[4];", ".common .global .b8 v[9];");
    for shown in [both(aligned, large), both(large, aligned)] {
        assert!(
            shown.trim_start().starts_with(".common .global .align 32 .b8 v[9];\n--- "),
            "{shown}"
        );
    }
    let shown = both(".visible .global .align 2 .b8 v[8];", ".extern .global .u64 v;");
    assert!(shown.starts_with(".visible .global .align 8 .b8 v[8];"), "{shown}");
    let shown = both(".extern .shared .b8 v[8];", ".extern .shared .align 8 .b8 v[8];");
    assert!(shown.starts_with(".extern .shared .align 8 .b8 v[8];\n---"), "{shown}");
}

#[test]
fn what_reaches_into_another_module_is_noted() {
    let (pragma, kernel) = (".pragma \"nounroll\";", ".entry k() {}");
    let pool = ".extern .shared .align 128 .b8 pool[];";
    let user = ".extern .shared .b8 own[];\n.entry k() { st.u8 [own], 0; }";
    let old = ".version 2.3 .target sm_12 .address_size 64\n\
               .entry old() { .reg .f32 x; mul.f32 x, x, x; mul.ftz.f32 x, x, x; neg.f32 x, x; }";
    let shown = [
        both(kernel, pragma),
        both(user, pool),
        both(user, ".visible .shared .b8 own[4];"),
        run([module(kernel), parse(old)]),
    ];
    expect![[r#"
        --- the pragma `nounroll` of input 2 will hold for the functions of every module
        --- `pool` of input 2 aligns dynamic shared memory to 128 bytes for every module, so some kernels may take more shared memory, and find theirs at another address
        --- `own` is not dynamic shared memory any more: another module gives it a size
        --- `mul.f32` on line 2 of input 2, like 1 more instruction, will stop flushing subnormal numbers to zero; add `.ftz` to keep that
    "#]].assert_eq(&shown.map(|one| notes(&one)).concat());
    assert_eq!(notes(&both(&format!("{pragma}{kernel}"), ".global .u32 v;")), "");
}

#[test]
fn a_target_in_a_body_does_not_reach_the_next_module() {
    let shown = both(".entry a() { .target sm_75 }", ".entry b() { .target sm_86 }");
    assert_eq!(shown.matches(".target sm_86").count(), 3, "{shown}");
}

#[test]
fn line_ends_are_those_of_the_first_input() {
    let [first, second] = [
        format!("{HEADER}.extern .func f(.reg .b32 x);\n.entry a() {{ call f, (1); }}\n"),
        format!("{HEADER}/* two\nlines */\n.visible .func f(\n.reg .b32 x)\n{{\n}}\n"),
    ];
    let merged = |first: &str, second: &str| {
        merge(&[&parse(first), &parse(second)]).unwrap().edits.apply(first)
    };
    let crlf = |text: &str| text.replace('\n', "\r\n");
    let plain = merged(&first, &second);
    assert_eq!(merged(&first, &crlf(&second)), plain);
    assert_eq!(merged(&crlf(&first), &second), crlf(&plain));
}

#[test]
fn a_prototype_takes_only_the_directives_that_it_may_have() {
    let header = HEADER.replace("8.0", "9.2");
    let user = parse(&format!("{header}.extern .func f() .noreturn;\n.entry k() {{ call f; }}"));
    let library = parse(&format!("{header}.visible .func f() .noreturn .language 3 {{ trap; }}"));
    let shown = run([user, library]);
    assert!(shown.contains(".visible .func f() .noreturn;\n.entry k"), "{shown}");
}

#[test]
fn words_that_ptxkit_does_not_know_are_compared_and_kept() {
    let merged = |first: &str, second: &str| {
        let (first, second) = (module(first), module(second));
        merge(&[&first, &second]).map(|change| change.edits.apply(first.text()))
    };
    for (first, second) in [
        (".entry k(.param .u32 p) {}", ".entry k(.hidden .param .u32 p) {}"),
        (".visible .func f() .novel 1 {}", ".visible .func f() .novel 2 {}"),
        (".visible .func f() {}", ".visible .func .novel f(); .visible .func f() {}"),
        (".extern .global .novel .u32 v;", ".visible .global .u32 v;"),
    ] {
        assert_eq!(merged(first, second).unwrap_err().reason, "definition-clash", "{second}");
    }
    let private = merged(".func f() {}", ".func f() .novel {}").unwrap();
    assert!(private.contains(".func f_1() .novel {}"), "{private}");
    let library = ".func g() {}\n.novel .visible .global .u64 v = g;";
    let early = merged(".extern .global .align 16 .u64 v;", library).unwrap();
    assert!(early.contains(".novel .extern .global .align 16 .u64 v;\n"), "{early}");
    assert!(early.contains(".novel .visible .global .align 16 .u64 v = g;\n"), "{early}");
}

#[test]
fn files_joined_end_to_end_become_one_module() {
    let (first, second) = (".global .u32 n;\n.entry a() {}\n", ".global .u32 n;\n.entry b() {}\n");
    assert_eq!(run([module(&format!("{first}{HEADER}{second}"))]), both(first, second));
}

#[test]
fn an_array_keeps_the_alignment_that_an_earlier_one_gave_it() {
    let [narrow, wide] =
        [".extern .shared .b8 low[];\n", ".extern .shared .align 64 .b8 high[];\n"];
    let kernel = |name| format!(".entry {name}() {{ st.u8 [low], 0; }}");
    let first = format!("{narrow}{wide}{}", kernel("a"));
    let shown = both(&first, &format!("{wide}{narrow}{}", kernel("b")));
    assert!(shown.contains(".b8 low_1[];\n.entry b() { st.u8 [low_1], 0; }"), "{shown}");
    assert_eq!(notes(&shown), "");
    assert_eq!(notes(&both(&first, &format!("{narrow}{wide}{}", kernel("b")))), "");
}

#[test]
fn a_comment_is_no_initialiser() {
    let set_by_host = ".const .u32 table /* size = */ [2];";
    assert!(both(set_by_host, set_by_host).contains("table_1"));
}
