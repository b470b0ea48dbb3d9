//! The life of a session: bad messages, cancellation, changes, positions and settings.

use std::fs;

use expect_test::expect;
use serde_json::{Value, json};

use super::editor::{Editor, frame, range, text};
use super::kernel;

#[test]
fn the_exit_code_says_whether_shutdown_came_first() {
    let mut editor = Editor::spawn();
    assert_eq!(editor.request("shutdown", Value::Null)["error"]["code"], -32002);
    assert_eq!(editor.request("initialize", json!([]))["error"]["code"], -32602);
    let greeting = editor.request("initialize", json!({ "capabilities": {} }));
    assert_eq!(greeting["result"]["serverInfo"]["name"], "ptxkit");
    assert_eq!(editor.request("initialize", json!({}))["error"]["code"], -32600);
    assert_eq!(editor.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(editor.ask("foldingRange", json!({}))["error"]["code"], -32600);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.exit_code(), Some(0));

    let mut editor = Editor::on("");
    editor.notify("exit", Value::Null);
    assert_eq!(editor.exit_code(), Some(1));
    assert_eq!(Editor::on("").exit_code(), Some(1));
}

#[test]
fn a_malformed_message_gets_an_error_and_the_server_lives_on() {
    let mut editor = Editor::on(&kernel("ret;"));
    let hover = |params: Value| {
        frame(json!({ "id": 70, "method": "textDocument/hover", "params": params }))
    };
    let position = json!({ "line": 0, "character": 0 });
    let cases: [(Vec<u8>, Value, i32); 12] = [
        (frame("{\"id\": 70,").into(), Value::Null, -32700),
        (frame("[".repeat(100_000)).into(), Value::Null, -32700),
        (b"Content-Length: 2\r\n\r\n\xFF\xFE".into(), Value::Null, -32700),
        (b"Content-Length: many\r\n\r\n{}".into(), Value::Null, -32700),
        (b"Content-Length: 99999999999999\r\n\r\n".into(), Value::Null, -32700),
        (frame("[1, 2]").into(), Value::Null, -32600),
        (frame(json!({ "id": "x", "method": 5 })).into(), json!("x"), -32600),
        (frame(json!({ "id": 1.5, "method": "shutdown" })).into(), json!(1.5), -32600),
        (frame(json!({ "id": 70, "method": "dance" })).into(), json!(70), -32601),
        (hover(Value::Null).into(), json!(70), -32602),
        (
            hover(json!({ "textDocument": { "uri": editor.uri }, "position": -1 })).into(),
            json!(70),
            -32602,
        ),
        (
            hover(json!({ "textDocument": { "uri": "a:b" }, "position": position })).into(),
            json!(70),
            -32602,
        ),
    ];
    for (bytes, id, code) in cases {
        editor.write(bytes);
        let answer = editor.wait_for(|message| message.get("error").is_some());
        assert_eq!((&answer["id"], &answer["error"]["code"]), (&id, &json!(code)), "{answer}");
        assert!(editor.get("hover", editor.at("r|et")).is_object());
    }
    editor.notify("textDocument/didChange", json!({ "textDocument": 5 }));
    assert!(text(&editor.notification("window/logMessage")["message"]).contains("didChange"));
    editor.notify("$/unheardOf", Value::Null);
    assert!(editor.get("hover", editor.at("r|et")).is_object());
}

#[test]
fn a_cancelled_request_gets_an_error_and_no_other_does() {
    let mut editor = Editor::on(&kernel("ret;"));
    let params = json!({ "textDocument": { "uri": editor.uri } });
    let request =
        |id| frame(json!({ "id": id, "method": "textDocument/foldingRange", "params": params }));
    let cancel = |id| frame(json!({ "method": "$/cancelRequest", "params": { "id": id } }));
    editor.diagnostics();
    editor.write([cancel("b"), request("a"), request("b"), cancel("a"), cancel("c")].concat());
    assert_eq!(editor.wait_for(|it| it["id"] == "a")["error"]["code"], -32800);
    assert!(editor.wait_for(|it| it["id"] == "b")["result"].is_array());
}

#[test]
fn diagnostics_follow_changes_and_go_when_the_document_closes() {
    let mut editor = Editor::on(&kernel("add.s32 %r1, %r2, 1;"));
    assert_eq!(editor.diagnostics(), "");
    let changes = json!([
        { "range": range((7, 0), (7, 0)), "text": "ret\n" },
        { "range": range((8, 15), (8, 16)), "text": "9" },
    ]);
    editor.change(2, changes);
    expect![[r#"
        7:3-7:3 syntax: expected `;` after this instruction
        8:13-8:16 undeclared-name: `%r9` is not declared: `%r<4>` ends at `%r3`
    "#]]
    .assert_eq(&editor.diagnostics());
    editor.change(3, json!([{ "text": kernel("ret;") }]));
    let published = editor.notification("textDocument/publishDiagnostics");
    assert_eq!(published, json!({ "uri": editor.uri, "version": 3, "diagnostics": [] }));
    editor.change(4, json!([{ "range": range((900, 7), (800, 0)), "text": "}" }]));
    expect![[r#"
        9:0-9:1 syntax: this `}` closes nothing
    "#]]
    .assert_eq(&editor.diagnostics());
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri } }));
    assert_eq!(editor.diagnostics(), "");
}

#[test]
fn each_of_many_changes_sees_the_text_that_the_last_one_left() {
    let mut editor = Editor::on(&kernel("ret;"));
    editor.diagnostics();
    let insert = |line| json!({ "range": range((line, 0), (line, 0)), "text": "/* 😀 */ ret;\n" });
    let mut changes: Vec<Value> = (7..57).map(insert).collect();
    changes.push(json!({ "range": range((56, 12), (56, 12)), "text": ";" }));
    editor.change(2, changes.into());
    assert_eq!(
        editor
            .diagnostics()
            .lines()
            .filter(|it| !it.contains("non-ascii-comment"))
            .collect::<Vec<_>>(),
        ["56:13-56:14 syntax: PTX has no empty statement; remove this `;`"]
    );
}

#[test]
fn columns_count_what_was_agreed() {
    for (offer, agreed, column) in [
        (json!(["utf-16", "utf-8"]), "utf-8", 17),
        (json!(["utf-16"]), "utf-16", 14),
        (Value::Null, "utf-16", 14),
    ] {
        let mut editor =
            Editor::with_capabilities(json!({ "general": { "positionEncodings": offer } }));
        assert_eq!(editor.greeting["capabilities"]["positionEncoding"], agreed);
        editor.open(&kernel("/* é😀 */ bra nowhere;").replace('\n', "\r\n"));
        let name = format!("7:{column}-7:{}", column + 7);
        assert!(editor.diagnostics().contains(&name));
        let name = range((7, column), (7, column + 7));
        editor.change(2, json!([{ "range": name, "text": "here; here: ret" }]));
        let lints = editor.diagnostics();
        assert!(lints.lines().count() == 1 && lints.contains("non-ascii-comment"), "{lints}");
    }
}

#[test]
fn every_request_works_at_every_position_of_broken_text() {
    let text = "\u{FEFF}.entry é(.param\n{ @ ld. %r1,[😀\r.loc 1\n/* \n*/ \"x .reg %r<;\n a: .func }}.section";
    let mut editor = Editor::on(text);
    for (line, character) in
        (0..8).flat_map(|line| (0..20).chain([u32::MAX]).map(move |it| (line, it)))
    {
        let params = json!({
            "position": { "line": line, "character": character },
            "range": range((line, character), (u32::MAX - line, character)),
            "context": { "includeDeclaration": true, "diagnostics": [], "triggerKind": 1 },
            "options": { "tabSize": 4, "insertSpaces": true },
            "newName": "b",
        });
        let features = "hover completion definition references documentHighlight prepareRename \
                        rename codeAction rangeFormatting semanticTokens/range documentSymbol foldingRange";
        for feature in features.split(' ') {
            let answer = editor.ask(feature, params.clone());
            let is_refusal = answer["error"]["code"] == -32803;
            assert!(answer.get("result").is_some() || is_refusal, "{feature} {params}: {answer}");
        }
    }
}

#[test]
fn a_flood_of_findings_is_cut_short() {
    let diagnostics = Editor::on(&kernel(&"ret\n.loc\n".repeat(800))).diagnostics();
    assert_eq!(diagnostics.lines().count(), 1001);
    expect!["1007:3-1007:3 limit: not shown from here on: 600 more; `ptxkit lint` lists them"]
        .assert_eq(diagnostics.lines().last().unwrap());
}

#[test]
fn settings_come_from_the_nearest_file_and_are_read_again() {
    let watches =
        json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
    let mut editor = Editor::with_capabilities(watches);
    let watcher = editor.notification("client/registerCapability");
    assert!(watcher.to_string().contains("**/ptxkit.toml"));
    fs::create_dir(editor.sandbox.path("my kernels")).unwrap();
    let settings = editor.sandbox.path("my kernels/ptxkit.toml");
    let options = json!({ "options": { "tabSize": 8, "insertSpaces": false } });
    editor.open(&kernel("bra nowhere;"));
    assert!(editor.diagnostics().contains("undeclared-name"));

    let toml =
        "[check]\nignore = ['undeclared-name']\n[fmt]\nindent-style = 'space'\nindent-width = 3";
    fs::write(&settings, toml).unwrap();
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    assert_eq!(editor.diagnostics(), "");
    let edits = editor.get("formatting", options.clone());
    assert!(editor.apply(&edits).contains("\n   bra"));

    fs::write(&settings, "[fmt]\nwidth = 3").unwrap();
    editor.notify("textDocument/didSave", json!({ "textDocument": { "uri": editor.uri } }));
    assert!(text(&editor.notification("window/showMessage")["message"]).contains("ptxkit.toml:2"));
    assert!(editor.diagnostics().contains("undeclared-name"));
    assert!(text(&editor.ask("formatting", options)["error"]["message"]).contains("ptxkit.toml:2"));
}
