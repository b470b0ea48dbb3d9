//! An editor gets only what it announces.

use serde_json::{Value, json};

use super::editor::{Editor, range, text};
use super::kernel;

fn announcing(capabilities: Value, body: &str) -> Editor {
    let mut editor = Editor::with_capabilities(json!({ "textDocument": capabilities }));
    editor.open(&kernel(body));
    editor
}

fn completion_kinds(editor: &mut Editor) -> Vec<Option<u64>> {
    let list = editor.get("completion", editor.at("ld.|"));
    let items = list["items"].as_array().unwrap();
    let mut kinds: Vec<_> = items.iter().map(|item| item["kind"].as_u64()).collect();
    kinds.dedup();
    kinds
}

#[test]
fn a_bare_editor_gets_the_oldest_protocol() {
    let body = ".reg .pred %p;\nret\n.loc 1 1 1\nld.";
    let actions = json!({ "range": range((8, 0), (8, 3)), "context": { "diagnostics": [] } });
    let mut bare = Editor::with_capabilities(json!({}));
    bare.open(&kernel(body));
    let offered = &bare.greeting["capabilities"];
    assert_eq!(offered["renameProvider"], true);
    assert_eq!(offered.get("codeActionProvider").or(offered.get("semanticTokensProvider")), None);
    let published = bare.notification("textDocument/publishDiagnostics");
    assert_eq!(published.get("version"), None);
    assert!(!published.to_string().contains("relatedInformation"));
    assert!(text(&published["diagnostics"][0]["message"]).contains("(line 7: "));
    assert_eq!(bare.get("codeAction", actions.clone()), json!([]));
    assert_eq!(completion_kinds(&mut bare), [Some(10)]);

    let mut capable = Editor::on(&kernel(body));
    assert_eq!(capable.greeting["capabilities"]["renameProvider"]["prepareProvider"], true);
    let published = capable.notification("textDocument/publishDiagnostics");
    assert!(published["diagnostics"][0]["relatedInformation"].is_array());
    assert_eq!(capable.get("codeAction", actions.clone())[0]["isPreferred"], true);
    assert_eq!(completion_kinds(&mut capable), [Some(20)]);

    let mut plain = announcing(json!({ "codeAction": { "codeActionLiteralSupport": {} } }), body);
    let action = plain.get("codeAction", actions)[0].take();
    assert!(action["edit"].is_object() && action.get("isPreferred").is_none());
}

#[test]
fn lists_and_limits_are_respected() {
    let capabilities = json!({
        "hover": { "contentFormat": ["plaintext", "markdown"] },
        "completion": { "completionItemKind": { "valueSet": [1] } },
        "foldingRange": { "rangeLimit": 2, "foldingRangeKind": { "valueSet": ["region"] } },
        "semanticTokens": { "tokenTypes": ["variable"], "tokenModifiers": ["defaultLibrary"] },
    });
    let mut editor = announcing(capabilities, "// a\n// b\n{\nmov.u32 %r1, %laneid;\n}\nld.");
    assert_eq!(editor.get("hover", editor.at("m|ov"))["contents"]["kind"], "plaintext");
    assert_eq!(completion_kinds(&mut editor), [None]);
    let folds = json!([{ "startLine": 3, "endLine": 12 }, { "startLine": 7, "endLine": 8 }]);
    assert_eq!(editor.get("foldingRange", json!({})), folds);
    assert_eq!(
        editor.greeting["capabilities"]["semanticTokensProvider"]["legend"],
        json!({ "tokenTypes": ["variable"], "tokenModifiers": ["defaultLibrary"] })
    );
    let tokens = editor.get("semanticTokens/range", json!({ "range": range((10, 0), (11, 0)) }));
    assert_eq!(tokens["data"], json!([10, 8, 3, 0, 0, 0, 5, 7, 0, 1]));
}

/// Here `//tmp/a` is `/tmp/a`, so the first folder of the sandbox can play the host.
#[cfg(unix)]
#[test]
fn a_file_on_a_share_has_its_settings() {
    let mut editor = Editor::with_capabilities(json!({}));
    editor.uri = editor.uri.replace("file:///", "file://");
    let settings = "[check]\nignore = ['undeclared-name']";
    std::fs::write(editor.sandbox.path("ptxkit.toml"), settings).unwrap();
    editor.open(&kernel("bra nowhere;"));
    assert_eq!(editor.diagnostics(), "");
}
