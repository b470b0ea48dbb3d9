//! The editor's moves on signatures, edges and addresses.

use expect_test::expect;
use ptxkit_ast::ast::Instruction;
use ptxkit_refactor::{Editor, Refusal, verify};
use ptxkit_sema::Names;

use crate::editor::{Text, check, reason};
use crate::outcome::{HEADER, module};

/// The verified result, without the header.
fn edited(body: &str, edit: impl FnOnce(&mut Editor, &Text)) -> String {
    let text = Text { parse: module(body) };
    let mut editor = Editor::new(&text.parse);
    edit(&mut editor, &text);
    verify(&text.parse, &editor.finish().unwrap()).unwrap()[HEADER.len()..].to_owned()
}

#[test]
fn a_directive_is_set_or_removed() {
    let set = |e: &mut Editor, t: &Text| e.set_directive(&t.function(), ".maxntid 64, 2");
    check(".entry k()\n{\n}", set, ".entry k()\n.maxntid 64, 2\n{\n}");
    check(".entry k() .maxntid 1 .maxnreg 8 {}", set, ".entry k() .maxntid 64, 2 .maxnreg 8 {}");
    let remove = |e: &mut Editor, t: &Text| e.remove_directive(&t.function(), ".maxnreg");
    check(".entry k()\n.maxnreg 8\n.maxntid 1\n{}", remove, ".entry k()\n.maxntid 1\n{}");
    check(".entry k() {}", remove, ".entry k() {}");
    check(
        ".func f(); .func f() {}",
        |e, t| e.set_directive(&t.function(), ".noreturn"),
        ".func f() .noreturn; .func f() .noreturn {}",
    );

    let source = ".entry k() {}";
    assert_eq!(reason(source, |e, t| e.set_directive(&t.function(), "ret;")), Refusal::BAD_TEXT);
    assert_eq!(reason(source, |e, t| e.remove_directive(&t.function(), ".x")), Refusal::BAD_TEXT);
    let twice = |e: &mut Editor, t: &Text| (0..2).for_each(|_| set(e, t));
    assert_eq!(reason(source, twice), Refusal::OVERLAP);
}

const CALLS: &str = "
.func f(.param .b32 a, .reg .b32 b);
.entry k() {
    {
    .param .b32 first;
    st.param.b32 [first], 1;
    call f, (first, 2);
    }
}
.func f(.param .b32 a, .reg .b32 b) {
    ret;
}
";

#[test]
fn prototypes_and_calls_follow_a_parameter() {
    let insert =
        |e: &mut Editor, t: &Text| e.insert_parameter(&t.function(), 1, ".reg .b32 c", Some("7"));
    expect![[r#"
        .func f(.param .b32 a, .reg .b32 c, .reg .b32 b);
        .entry k() {
            {
            .param .b32 first;
            st.param.b32 [first], 1;
            call f, (first, 7, 2);
            }
        }
        .func f(.param .b32 a, .reg .b32 c, .reg .b32 b) {
            ret;
        }
    "#]]
    .assert_eq(&edited(CALLS, insert));
    expect![[r#"
        .func f(.reg .b32 b);
        .entry k() {
            {
            call f, (2);
            }
        }
        .func f(.reg .b32 b) {
            ret;
        }
    "#]]
    .assert_eq(&edited(CALLS, |e, t| e.remove_parameter(&t.function(), 0)));
    check("call f;", |e, t| e.insert_argument(&t.statement("call"), 0, "x"), "call f, (x);");
}

#[test]
fn a_function_with_unknown_calls_keeps_its_parameters() {
    let source = ".func f(.reg .b32 a); .global .u64 table = f; .func f(.reg .b32 a) {}";
    assert_eq!(reason(source, |e, t| e.remove_parameter(&t.function(), 0)), Refusal::ADDRESS_TAKEN);
    assert_eq!(reason(source, |e, t| e.remove_parameter(&t.function(), 1)), Refusal::BAD_SELECTION);
}

#[test]
fn a_kernel_goes_after_its_variable() {
    let kernel = ".entry k() {\n    st.global.u32 [total], 1;\n}";
    let text =
        edited(".global .u32 total;\n", |e, t| e.insert_after(&t.statement(".global"), kernel));
    assert!(
        text.starts_with(".global .u32 total;\n") && text.trim_end().ends_with(kernel),
        "{text}"
    );
}

#[test]
fn each_edge_gets_its_own_code() {
    let body = "
.entry k() {
    .reg .pred p;
    .reg .b32 i;
head:
    @p bra head;
    list: .branchtargets left, right;
    brx.idx i, list;
left:
    bra right;
right:
    ret;
}
";
    expect![[r#"
        .entry k() {
            .reg .pred p;
            .reg .b32 i;
        head:
            @!p bra $L__skip_0;
            // 0 to 0
            pmevent 1;
            bra head;
            $L__skip_0:
            // 0 to 1
            pmevent 1;
            list: .branchtargets $L__edge_0, $L__edge_1;
            brx.idx i, list;
            $L__edge_0:
            // 1 to 2
            pmevent 1;
            bra left;
            $L__edge_1:
            // 1 to 3
            pmevent 1;
            bra right;
        left:
            // 2 to 3
            pmevent 1;
            bra right;
        right:
            ret;
        }
    "#]]
    .assert_eq(&edited(body, |editor, text| {
        let flow = Names::new(&text.parse).top_level_symbols().next().unwrap().flow();
        for from in flow.blocks() {
            for to in from.successors() {
                editor.insert_on_edge(
                    from,
                    to,
                    &format!("// {} to {}\npmevent 1;", from.index(), to.index()),
                );
            }
        }
    }));
}

#[test]
fn any_address_goes_into_a_register() {
    let body = "
.shared .b32 tile[8];
.entry k() {
    .reg .b32 a;
    .reg .b64 p;
    ld.global.u32 a, [p+-4];
    ld.shared.u32 a, [a];
    ld.u32 a, [tile+8];
    st.shared.u32 tile[2], a;
    st.local.u32 [16], a;
}
";
    expect![[r#"
        .shared .b32 tile[8];
        .entry k() {
            .reg .b64 %address_0;
            .reg .b64 %address_1;
            .reg .b32 %narrow_0;
            .reg .b64 %address_2;
            .reg .b64 %address_3;
            .reg .b64 %address_4;
            .reg .b32 a;
            .reg .b64 p;
            mov.u64 %address_0, p;
            add.u64 %address_0, %address_0, -4;
            ld.global.u32 a, [p+-4];
            mov.u32 %narrow_0, a;
            cvt.u64.u32 %address_1, %narrow_0;
            ld.shared.u32 a, [a];
            mov.u64 %address_2, tile;
            add.u64 %address_2, %address_2, 8;
            cvta.shared.u64 %address_2, %address_2;
            ld.u32 a, [tile+8];
            mov.u64 %address_3, tile[2];
            st.shared.u32 tile[2], a;
            mov.u64 %address_4, 16;
            st.local.u32 [16], a;
        }
    "#]]
    .assert_eq(&edited(body, |editor, text| {
        for access in text.function().descendants::<Instruction>().flat_map(|it| it.accesses()) {
            editor.address_in_register(&access.address.unwrap());
        }
    }));
    let of_result = |e: &mut Editor, t: &Text| _ = e.address_in_register(&t.operand("a,"));
    assert_eq!(reason(".entry k() { ld.u32 a, [p]; }", of_result), Refusal::BAD_SELECTION);
}

#[test]
fn a_replacement_keeps_the_guard() {
    let replace =
        |new| move |e: &mut Editor, t: &Text| e.replace_keeping_guard(&t.statement("brkpt"), new);
    check("{ brkpt; }", replace("pmevent 1;"), "{ pmevent 1; }");
    check("{ @!%p brkpt; }", replace("pmevent 1;"), "{ @!%p pmevent 1; }");
    let body = ".entry k() {\n    .reg .pred p;\n    @p brkpt;\n}\n";
    expect![[r#"
        .entry k() {
            .reg .pred p;
            @!p bra $L__skip_0;
            mov.pred p, 0;
            pmevent 1;
            $L__skip_0:
        }
    "#]]
    .assert_eq(&edited(body, replace("mov.pred p, 0;\npmevent 1;")));
}
