//! What is offered on half-typed lines.

use expect_test::expect;
use serde_json::Value;

use super::editor::{Editor, span, text};
use super::{HEADER, kernel};

/// At the `|` in `module`.
fn items(module: &str) -> Vec<Value> {
    let mut editor = Editor::on(&module.replace('|', ""));
    let list = editor.get("completion", editor.at(module));
    list["items"].as_array().cloned().unwrap_or_default()
}

fn labels(module: &str) -> Vec<String> {
    items(module).iter().map(|item| text(&item["label"]).to_owned()).collect()
}

/// `wanted` and `unwanted` are lists of words.
#[track_caller]
fn check(module: &str, wanted: &str, unwanted: &str) {
    let labels = labels(module);
    let is_offered = |word: &str| labels.iter().any(|label| label == word);
    assert!(wanted.split_whitespace().all(is_offered), "{labels:?}");
    assert!(!unwanted.split_whitespace().any(is_offered), "{labels:?}");
}

#[test]
fn instructions_are_those_of_the_target() {
    for body in ["|", "a|\nret;", "ret; |", "@!%p |", "here:|", "{ |}", "mov.b32 %r1, 1\n|"] {
        check(&kernel(body), "add ld cp.async", "wgmma.mma_async %r1 .global");
    }
    check(&kernel("w|").replace("sm_80", "sm_90a"), "wgmma.mma_async", "tcgen05.ld");
}

#[test]
fn modifiers_are_those_that_can_still_follow() {
    check(&kernel("ld.|\nret;"), ".global .shared .u32 .v4", ".sat .shared::cluster");
    check(&kernel("ld.|").replace("sm_80", "sm_90"), ".shared::cluster", "");
    check(&kernel("@%p ld.global.v|.u32 %r1, [0];"), ".v2 .nc", ".global .shared");
    check(&kernel("ld.shared::cta.|"), ".u32", ".global");
    check(&kernel("cp.|"), ".async .async.commit_group", ".async.bulk");
    check(&kernel("nonsense.|"), "", ".u32");
}

#[test]
fn an_item_replaces_the_last_dotted_word() {
    let items = items(&kernel("ld.global.L2::|"));
    let item = items.iter().find(|item| item["label"] == ".L2::128B").unwrap();
    assert_eq!(span(&item["textEdit"]["range"]), "7:9-7:14");
}

#[test]
fn names_are_those_in_scope() {
    let others = ".global .u32 total;\n.func f(.param .b32 theirs) { ret; }\n.entry";
    let module = |body: &str| kernel(body).replace(".entry", others);
    let body = "{ .reg .b32 hidden; }\nadd.s32 %r1, |\nlater: ret;";
    check(&module(body), "%r0 %r3", "%r4 hidden theirs add %clusterid");
    expect!["later"].assert_eq(&labels(&module("bra |\nlater: ret;")).join(" "));
    expect!["%p"].assert_eq(&labels(&module("@|\nret;")).join(" "));
    expect!["f"].assert_eq(&labels(&module("call |\nret;")).join(" "));
    expect![".x .y .z"].assert_eq(&labels(&module("mov.u32 %r1, %tid.|")).join(" "));
}

#[test]
fn a_huge_range_offers_the_members_that_begin_as_typed() {
    let labels = labels(&kernel(".reg .b32 %big<4000000000>;\nmov.b32 %big12|"));
    let members: Vec<_> = labels.iter().filter(|it| it.starts_with("%big")).collect();
    assert_eq!(members[..3], ["%big12", "%big120", "%big121"]);
    assert!(members.len() <= 100);
}

#[test]
fn directives_depend_on_the_place() {
    check(&kernel(".|"), ".reg .loc", ".entry .u32");
    check(&format!("{HEADER}.|"), ".entry .visible .global", ".reg");
    check(&format!("{HEADER}.entry k()\n.|\n{{ ret; }}"), ".maxntid", ".reg");
    check(&kernel(".reg .|"), ".b32 .pred .v4", ".reg");
    check(".version 8.0\n.target |", "sm_80 sm_90a", "add");
}

#[test]
fn nothing_is_offered_in_comments_strings_numbers_or_new_names() {
    for body in ["// ld.|", "/* ld.| */", ".pragma \"no|\";", "mov.f32 %r1, 1.|", ".reg .b32 %|"] {
        assert_eq!(labels(&kernel(body)), [""; 0], "{body}");
    }
}

#[test]
fn only_names_that_fit_the_operand_are_offered() {
    let module = |line: &str| {
        kernel(&format!(".reg .f32 %f<2>; .reg .u64 %rd; .reg .s32 %s; .shared .b32 tile;\n{line}"))
    };
    expect!["%r0 %r1 %r2 %r3 %f0 %f1"].assert_eq(&labels(&module("add.f32 %f1, %|")).join(" "));
    check(&module("mov.u32 %r1, |"), "%r0 %s %tid %laneid tile", "%rd %p %f0 %clock64");
    check(&module("mov.u32 |"), "%r0", "%laneid tile");
    check(&module("setp.lt.f32 |"), "%p", "%f0");
    check(&module("selp.f32 %f0, %f0, %f1, |"), "%p", "%f0 %r0");
    check(&module("ld.shared.v2.f32 {%f0, |"), "%f1", "%p tile");
    check(&module("ld.shared.f32 %f0, [|"), "tile %r0 %rd", "%p %f0");
    check(&module("ld.global.f32 %f0, [|"), "%rd", "tile");
    check(&module("tex.2d.v4.f32.f32 {%f0, %f0, %f0, %f0}, [%rd, {|"), "%f0", "%rd");
    check(&module("mov.b64 %rd, {%r0, |"), "%r1", "%rd");
    check(&module(".reg .v2 .f32 %v; ld.v2.f32 |, [%rd];"), "%v", "%f0");
    check(&module(".reg .v2 .f32 %v; add.f32 %f0, |"), "%v", "");
    check(&module(".reg .v2 .f32 %v; setp.lt.f32 |"), "%p", "%v");
    check(&module("ld.shared.f32 %f0, [%|"), "%rd", "%laneid");
    check(&module("ld.f32 %f0, [%rd+|"), "", "%rd %r0");
    check(&module("ld.global.L2:|"), "", "add");
    // Without a type, nothing can be ruled out.
    check(&module("add %f0, |"), "%f0 %rd", "");
}

#[test]
fn a_modifier_comes_with_its_meaning() {
    let items = items(&kernel("ld.global.|"));
    assert!(items.iter().all(|item| text(&item["detail"]).ends_with('.')), "{items:?}");
}
