//! `rename`

use expect_test::expect;
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::{RenameOptions, rename, rename_at};
use ptxkit_syntax::TextSize;

use crate::outcome::{module, show};
use crate::strip::DEBUG_BUILD;

fn run(input: &Parse, old: &str, new: &str, function: Option<&str>) -> String {
    let mut options = RenameOptions::default();
    options.function = function.map(str::to_owned);
    show(&[input], rename(input, old, new, &options))
}

#[test]
fn parameters_follow_their_function() {
    let input = module(
        "
.func f(.param .b32 f_param_0);
.global .u64 table[1] = {f};
.func f(.param .b32 f_param_0) { .reg .b32 f_param; ld.param.b32 f_param, [f_param_0]; } // f
.entry k() { .reg .b32 f; mov.b32 f, 0; }",
    );
    expect![[r#"
        .func g(.param .b32 g_param_0);
        .global .u64 table[1] = {g};
        .func g(.param .b32 g_param_0) { .reg .b32 f_param; ld.param.b32 f_param, [g_param_0]; } // f
        .entry k() { .reg .b32 f; mov.b32 f, 0; }
        --- renamed `f` to `g` in 6 places
    "#]].assert_eq(&run(&input, "f", "g", None));
}

fn registers() -> Parse {
    module(
        "
.global .u32 g;
.entry a() { .reg .b32 %r<4>; }
.entry k()
{
    .reg .b32 %r<4>, x; // all
    add.s32%r1, %r02, %r1;
    { .reg .b32 %r<2>, y; add.s32 %r1, %r2, x; }
    ld.u32 x, [g];
    mov.u32 x, %laneid;
}",
    )
}

#[test]
fn a_range_is_renamed_by_scope() {
    expect![[r#"
        .global .u32 g;
        .entry a() { .reg .b32 %r<4>; }
        .entry k()
        {
            .reg .b32 v<4>, x; // all
            add.s32 v1, v02, v1;
            { .reg .b32 %r<2>, y; add.s32 %r1, v2, x; }
            ld.u32 x, [g];
            mov.u32 x, %laneid;
        }
        --- renamed `%r` to `v` in 5 places
    "#]]
    .assert_eq(&run(&registers(), "%r<4>", "v", Some("k")));
}

#[test]
fn a_member_gets_a_declaration_unless_it_stays_in_its_range() {
    let input = registers();
    expect![[r#"
        .global .u32 g;
        .entry a() { .reg .b32 %r<4>; }
        .entry k()
        {
            .reg .b32 %r<4>, x; // all
            .reg .b32 %sum;
            add.s32%r1, %sum, %r1;
            { .reg .b32 %r<2>, y; add.s32 %r1, %sum, x; }
            ld.u32 x, [g];
            mov.u32 x, %laneid;
        }
        --- renamed `%r2` to `%sum` in 2 places
        .global .u32 g;
        .entry a() { .reg .b32 %r<4>; }
        .entry k()
        {
            .reg .b32 %r<4>, x; // all
            add.s32%r3, %r02, %r3;
            { .reg .b32 %r<2>, y; add.s32 %r1, %r2, x; }
            ld.u32 x, [g];
            mov.u32 x, %laneid;
        }
        --- renamed `%r1` to `%r3` in 2 places
    "#]]
    .assert_eq(&(run(&input, "%r2", "%sum", None) + &run(&input, "%r1", "%r3", None)));
}

#[test]
fn a_place_selects_one_symbol() {
    let input = registers();
    let at = |needle| TextSize::new(input.text().find(needle).unwrap() as u32);
    expect![[r#"
        .global .u32 g;
        .entry a() { .reg .b32 %r<4>; }
        .entry k()
        {
            .reg .b32 %r<4>, x; // all
            add.s32%r1, %r02, %r1;
            { .reg .b32 %r<2>, y; .reg .b32 %t; add.s32 %t, %r2, x; }
            ld.u32 x, [g];
            mov.u32 x, %laneid;
        }
        --- renamed `%r1` to `%t` in 1 place
    "#]]
    .assert_eq(&show(&[&input], rename_at(&input, at("%r1, %r2, x"), "%t")));
    assert_eq!(rename_at(&input, at("laneid"), "%t").unwrap_err().reason, "unknown-name");
}

#[test]
fn only_a_later_label_of_the_same_block_hides_an_earlier_outer_one() {
    let input = module(".entry k() { L: { bra L; { bra L; } L: } }");
    let shown = run(&input, "L", "M", None);
    assert!(shown.starts_with(".entry k() { M: { bra L; { bra M; } L: } }"), "{shown}");
}

#[test]
fn refusals() {
    let input = registers();
    let attempts = [
        ("%r", "%v", None),
        ("z", "w", None),
        ("g", "h", Some("k")),
        ("x", "1x", None),
        ("x", "WARP_SZ", None),
        ("%r", "%v1", Some("k")),
        ("g", "k", None),
        ("x", "%r3", None),
        ("%r1", "%r2", None),
        ("x", "y", None),
        ("x", "g", None),
        ("x", "%laneid", None),
    ];
    expect![[r#"
        ambiguous-name: several functions have their own `%r`; choose one with `--in`
          0:5 `%r`: register `%r` of `a`
          0:8 `%r`: register `%r` of `k`
        unknown-name: the file declares no `z`; its kernels are: `a`, `k`
        unknown-name: `k` declares no `g`; the module does, so leave out `--in`
        bad-name: cannot rename to `1x`: a name is an unreserved word of letters, digits, `_` and `$`, which may begin with `%` but not with a digit
        bad-name: cannot rename to `WARP_SZ`: a name is an unreserved word of letters, digits, `_` and `$`, which may begin with `%` but not with a digit
        bad-name: cannot rename to `%v1`: the name of a range cannot end in a digit
        name-collision: the name `k` is taken
          0:6 `k`: by this kernel
        name-collision: the name `%r3` is taken
          0:8 `%r`: by this register
        name-collision: the name `%r2` is taken
          0:8 `%r`: by this register
        name-capture: the new name would change what `x` means
          0:10 `x`: this would name something else
        name-capture: the new name would change what `g` means
          0:11 `g`: this would name something else
        name-capture: the new name would change what `%laneid` means
          0:12 `%laneid`: this would name something else
    "#]].assert_eq(&attempts.map(|(old, new, function)| run(&input, old, new, function)).concat());
}

#[test]
fn debug_data_follows_labels_and_forbids_registers() {
    let input = parse(DEBUG_BUILD);
    assert_eq!(run(&input, "both", "spin", None).matches("spin").count(), 4);
    expect![[r#"
        debug-data: debug data holds the names of registers as numbers, and would go wrong; run `ptxkit strip --debug` first
          0:2 `debug`: this module is built for debugging
    "#]].assert_eq(&run(&input, "%rd3", "%x", None));
}

#[test]
fn a_new_name_for_an_import_is_noted() {
    let input = module(".extern .func sink();\n.entry k() { call sink; }");
    assert!(run(&input, "sink", "drain", None).contains("the code will link to `drain`"));
    assert!(!run(&input, "k", "kernel", None).contains("link"));
}

#[test]
fn a_variable_cannot_become_another_member_of_its_range() {
    let input = module(".visible .global .u32 g<3>;\n.entry k() { st.u32 [g0], 0; }");
    assert!(run(&input, "g0", "g2", None).starts_with("name-collision"));
    assert!(run(&input, "g0", "first", None).contains("`first` will not lie where the member"));
}

#[test]
fn the_number_of_a_member_wraps_as_in_ptxas() {
    let input = module(".entry k() { .reg .b32 %r<4>, x, v4294967297; }");
    assert!(run(&input, "x", "%r4294967297", None).starts_with("name-collision"));
    assert!(run(&input, "%r", "v", None).starts_with("name-collision"));
}
