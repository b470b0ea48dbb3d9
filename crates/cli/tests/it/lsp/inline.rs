//! A CUDA file, beside another server.

use expect_test::expect;
use serde_json::{Value, json};

use super::editor::{Editor, range, span, text};

const CUDA: &str = r#"__device__ int f(int x) {
  asm("{ .reg .b32 t;\n\t"
      "popc.s32 t, %1;\n\tmov.u32 %0, %%lane; ld.global. }" : "=r"(x) : "r"(x.y));
  return x;
}
"#;

fn editor(source: &str) -> Editor {
    let mut editor = Editor::with_capabilities(json!({ "textDocument": {
        "codeAction": { "codeActionLiteralSupport": {} },
    } }));
    editor.uri = editor.uri.replace("a.ptx", "a.cu");
    editor.open(source);
    editor
}

#[test]
fn diagnostics_follow_the_text_and_have_fixes() {
    let source = CUDA.replace("ld.global. ", "");
    let mut editor = editor(&source);
    expect![[r#"
        2:11-2:15 unknown-modifier: `popc` has no modifier `.s32`; it takes `.b32` for any integer of that width
    "#]].assert_eq(&editor.diagnostics());
    let actions = editor.get(
        "codeAction",
        json!({ "range": range((2, 0), (2, 0)), "context": { "diagnostics": [] } }),
    );
    assert_eq!(
        editor.apply(&actions[0]["edit"]["changes"][&editor.uri]),
        source.replace("s32", "b32")
    );
    editor.change(2, json!([{ "range": range((2, 12), (2, 13)), "text": "b" }]));
    assert_eq!(editor.diagnostics(), "");
}

#[test]
fn hover_and_completion_work_inside_the_strings() {
    let mut editor = editor(CUDA);
    let mut hover = |place| {
        let hover = editor.get("hover", editor.at(place));
        format!(
            "{} {}",
            span(&hover["range"]),
            text(&hover["contents"]["value"]).replace('\n', " ")
        )
    };
    assert!(hover("m|ov.u32").starts_with("2:26-2:33 "), "{}", hover("m|ov.u32"));
    expect![[r#"2:19-2:21 "r"  An input in a `.b32` register, with its constraint on line 3."#]]
        .assert_eq(&hover("%|1;"));
    expect!["2:16-2:17 t: .reg .b32  Register, declared on line 2.  Operand `d`: Receives the count, always in 32 bits."].assert_eq(&hover("s32 |t, "));

    let mut offer = |place, label: &str| {
        let list = editor.get("completion", editor.at(place));
        let item = list["items"].as_array().unwrap().iter().find(|item| item["label"] == label);
        editor.apply(&json!([item.expect(label)["textEdit"]]))
    };
    assert_eq!(offer("global.| ", ".nc"), CUDA.replace("global. ", "global.nc "));
    assert_eq!(offer("%%lane|", "%%laneid"), CUDA.replace("%%lane", "%%laneid"));
    assert_eq!(offer("%%lane|", "%1"), CUDA.replace("%%lane", "%1"));
}

#[test]
fn all_else_is_left_to_the_other_server() {
    let mut editor = editor(CUDA);
    for place in ["x.|y", "ret|urn", "\"=|r\"", "a|sm"] {
        for feature in ["hover", "completion", "definition", "documentHighlight", "prepareRename"] {
            assert_eq!(editor.get(feature, editor.at(place)), Value::Null, "{feature} at {place}");
        }
    }
    let options = json!({ "options": { "tabSize": 2, "insertSpaces": true } });
    for feature in ["formatting", "documentSymbol", "foldingRange", "semanticTokens/full"] {
        assert_eq!(editor.get(feature, options.clone()), Value::Null, "{feature}");
    }
}
