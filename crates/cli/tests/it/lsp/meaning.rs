//! The features that explain code, or follow its calls and its data.

use expect_test::expect;
use serde_json::{Value, json};

use super::editor::{Editor, lines, range, span, text};
use super::{HEADER, kernel};

#[test]
fn hover_says_what_a_word_means() {
    let body = "ld.global.nc.u32 %r1, [%r2];\nlop3.b32 %r1, %r1, %r2, %r3, 0xEA;\nprmt.b32 %r1, %r1, %r2, 0x5C10;";
    let mut editor = Editor::on(&kernel(body).replace("k()", "k() .maxntid 32"));
    let shown =
        [".n|c", "[%r|2", "0xE|A", "0x5|C", ".maxn|tid", "sm_|80", ".reg .pr|ed"].map(|place| {
            let hover = editor.get("hover", editor.at(place));
            let prose = text(&hover["contents"]["value"])
                .split("```ptx\nld")
                .next()
                .unwrap()
                .replace("\n\n", "\n");
            format!("=== {place}\n{}\n", prose.trim_end())
        });
    expect![[r#"
        === .n|c
        `.nc`: Reads through the non-coherent cache, which is right only if nothing writes the data while the kernel runs.
        `ld`: Loads from memory.
        === [%r|2
        ```ptx
        %r2: .reg .b32
        ```
        Register, declared on line 6.
        Operand `a`: The address to read.
        === 0xE|A
        234
        Operand `lut`: The truth table: what the function gives when applied to 0xF0, 0xCC and 0xAA.
        ```text
        d = (a & b) | c
        ```
        === 0x5|C
        23568
        Operand `c`: The selector: a hex digit for each byte of the result, or just 2 bits when a mode is given.
        ```text
        d.b3, d.b2, d.b1, d.b0 = b.b1, sign(b.b0), a.b1, a.b0
        ```
        === .maxn|tid
        `.maxntid`: Sets the most threads that a CTA may be launched with, like the first argument of `__launch_bounds__`.
        === sm_|80
        `sm_80`: Ampere, as in the A100 and A30.
        === .reg .pr|ed
        `.pred`: A predicate, which is true or false.
    "#]]
    .assert_eq(&shown.concat());
}

#[test]
fn a_selector_is_not_taken_for_a_type() {
    let mut editor = Editor::on(&kernel("vadd.u32.u32.u32 %r1, %r2.b1, %r3;"));
    let hover = editor.get("hover", editor.at("%r2.b|1"));
    assert!(text(&hover["contents"]["value"]).starts_with("Operand `a`"), "{hover}");
}

/// The first form at the `|`, with its active operand in stars.
fn signature(line: &str) -> String {
    let mut editor = Editor::on(&kernel(&line.replace('|', "")));
    let help = editor.get("signatureHelp", editor.at(line));
    let (first, active) = (&help["signatures"][0], help["activeParameter"].as_u64().unwrap_or(0));
    let mut label = text(&first["label"]).to_owned();
    let ends =
        first["parameters"][active as usize]["label"].as_array().cloned().unwrap_or_default();
    ends.iter().rev().for_each(|end| label.insert(end.as_u64().unwrap() as usize, '*'));
    label + "\n"
}

#[test]
fn signature_help_follows_the_cursor() {
    let typed = [
        "add.s32 |",
        "shfl.sync.idx.b32 %r1, %r2, 0, 31, |",
        "ld.v2.u32 {%r1, |}, [%r3];",
        "tex.1d.v4.s32.s32 {a, b, c, d}, [t, |",
        "tex.1d.v4.s32.s32 {a, b, c, d}, [t, {|",
        "mbarrier.try_wait.parity.b64 %p, [%r1], |",
        "call f, (|",
        "ld.u32 {%r1}, [|",
        "ret; |",
        "nonsense |",
    ];
    expect![[r#"
        add.s32 *d*, a, b
        shfl.sync.idx.b32 d|p?, a, b, c, *membermask*
        ld.v2.u32 *d*, [a]
        tex.1d.v4.s32.s32 d|p?, [texture, *sampler*?, coordinates], offset?
        tex.1d.v4.s32.s32 d|p?, [texture, sampler?, *coordinates*], offset?
        mbarrier.try_wait.parity.b64 complete|report?, report_value?, [addr], *phase_parity*, time_hint?
        call results?, callee, *arguments*?
        ld.u32 d, [*a*]


    "#]]
    .assert_eq(&typed.map(signature).concat());
}

#[test]
fn inlay_hints_give_floats_and_telling_names() {
    let mut editor = Editor::on(&kernel(
        "mov.b32 %r1, 0f3FC00000;\nvote.sync.all.pred %p, %p, -1;\nmov.f64 d, -0d3FF0000000000000;\nmov.b32 %r1, 0f00000000;",
    ));
    let hints = editor.get("inlayHint", json!({ "range": range((0, 0), (10, 0)) }));
    let hint = |own: &Value| {
        format!(
            "{}:{} {}",
            own["position"]["line"],
            own["position"]["character"],
            text(&own["label"])
        )
    };
    assert_eq!(lines(&hints, hint), "7:23 = 1.5\n8:27 membermask:\n");
}

#[test]
fn a_use_leads_to_the_instructions_that_wrote_it() {
    let mut editor = Editor::on(&kernel(
        "mov.b32 %r1, 0;\nmov.b32 %r1, 1;\n@%p mov.b32 %r1, 2;\nadd.s32 %r2, %r1, %r3;",
    ));
    let mut writers =
        |place| lines(&editor.get("implementation", editor.at(place)), |own| span(&own["range"]));
    assert_eq!(writers("%r|1, %r3"), "8:8-8:11\n9:12-9:15\n");
    assert_eq!(writers("%r|1, 1;"), "8:8-8:11\n");
    assert_eq!(writers("%r|3;"), "5:10-5:12\n");
}

#[test]
fn the_call_hierarchy_goes_both_ways() {
    let mut editor = Editor::on(&format!(
        "{HEADER}.func _Z1fv() {{}}\n.func g() {{ call _Z1fv; }}\n.entry k() {{ call g; call _Z1fv; call g; }}"
    ));
    let mut calls = |place, direction: &str, other: &str| {
        let item = editor.get("prepareCallHierarchy", editor.at(place))[0].take();
        let found =
            editor.request(&format!("callHierarchy/{direction}Calls"), json!({ "item": item }));
        lines(&found["result"], |own| {
            format!("{} {}", text(&own[other]["name"]), own["fromRanges"].as_array().unwrap().len())
        })
    };
    assert_eq!(calls("call _Z|1fv", "incoming", "from"), "g 1\nk 1\n");
    assert_eq!(calls("k() { ca|ll", "outgoing", "to"), "f() 1\ng 2\n");
}

#[test]
fn workspace_symbols_come_from_open_and_closed_files() {
    let mut editor = Editor::spawn();
    let root = editor.uri.trim_end_matches("/my%20kernels/a.ptx").to_owned();
    editor.request("initialize", json!({ "capabilities": {}, "rootUri": root }));
    editor.open(".entry scale_open() {}");
    let closed = editor.sandbox.path("b.ptx");
    let mut names = |query| {
        lines(&editor.request("workspace/symbol", json!({ "query": query }))["result"], |own| {
            text(&own["name"]).to_owned()
        })
    };
    std::fs::write(&closed, ".entry _Z5scalePf() {} .global .u32 total;").unwrap();
    assert_eq!(names("SCL"), "scale_open\nscale(float*)\n");
    std::fs::remove_file(closed).unwrap();
    assert_eq!(names(""), "scale_open\n");
}

#[test]
fn a_selection_grows_from_the_word_to_the_file() {
    let mut editor = Editor::on(&kernel("ld.u32 %r1, [%r2+4];"));
    let position = editor.at("[%r|2")["position"].take();
    let answer = editor.get("selectionRange", json!({ "positions": [position] }));
    let spans: Vec<_> = std::iter::successors(answer.get(0), |own| own.get("parent"))
        .map(|own| span(&own["range"]))
        .collect();
    expect!["7:13-7:16 7:13-7:18 7:12-7:19 7:0-7:20 4:0-8:1 3:0-8:1 0:0-9:0"]
        .assert_eq(&spans.join(" "));
}

#[test]
fn all_safe_fixes_are_one_action() {
    let mut editor = Editor::on(
        &kernel("mov.b32 %r1, 1\nld.gloabl.u32 %r1, [total]\nret;")
            .replace(".entry", ".global .u32 total; .entry"),
    );
    let context = json!({ "diagnostics": [], "only": ["source.fixAll"] });
    let actions =
        editor.get("codeAction", json!({ "range": range((0, 0), (0, 0)), "context": context }));
    let fixed = editor.apply(&actions[0]["edit"]["changes"][&editor.uri]);
    assert!(fixed.contains("mov.b32 %r1, 1;\nld.global.u32 %r1, [total];\nret;"), "{fixed}");
}
