//! `merge`

use expect_test::expect;
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::merge;

use crate::outcome::{HEADER, module, show};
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
