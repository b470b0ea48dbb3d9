//! What each request answers.

use std::fs;

use expect_test::expect;
use serde_json::{Value, json};

use super::editor::{Editor, lines, range, span, text};
use super::kernel;

const MODULE: &str = r#".version 8.0
.target sm_80
.address_size 64
// Two lines
// of comment.
.global .align 4 .u32 total, table[2] = {1, 2};
.func _ZN4math5twiceEi(.param .b32 x);
.visible .entry main(
    .param .u64 out
)
{
    .reg .b32 %r<4>;
    .reg .pred %p;
    .loc 1 2 5
again:
    mov.b32 %r1, 0f3FC00000;
    add.s32 %r1, %r1, %tid.x;
    {
        .param .b32 a;
        call _ZN4math5twiceEi, (a);
    }
    ld.global.nc.u32 %r2, [total];
    @%p bra again;
}
.func _ZN4math5twiceEi(.param .b32 x) { .reg .b32 %r1; ld.global.u32 %r1, [total]; }
.file 1 "main.cu"
"#;

#[test]
fn hover_explains_instructions_names_literals_and_source_lines() {
    let mut editor = Editor::on(MODULE);
    fs::create_dir(editor.sandbox.path("my kernels")).unwrap();
    fs::write(editor.sandbox.path("my kernels/main.cu"), "first();\n    second(\"```\");\n")
        .unwrap();
    let places =
        ["ld.global.n|c", "%r|2", "call _Z|N", "u64 o|ut", "0f3F|C", "%t|id", ".lo|c", "// Tw|o"];
    let shown = places.map(|place| {
        let hover = editor.get("hover", editor.at(place));
        format!("=== {place}\n{}\n", text(&hover["contents"]["value"]))
    });
    expect![[r#"
        === ld.global.n|c
        `.nc`: Reads through the non-coherent cache, which is right only if nothing writes the data while the kernel runs.

        `ld`: Loads from memory.

        ```ptx
        ld.global{.cache_operator}.nc{.l1_eviction_priority}{.eviction_priority}{.L2::cache_hint}{.prefetch_size}{.vector}.type d, [a]{, cache_policy};
        .cache_operator = { .ca, .cg, .cs }
        .l1_eviction_priority = { .L1::evict_normal, .L1::evict_unchanged, .L1::evict_first, .L1::evict_last, .L1::no_allocate }
        .eviction_priority = { .L2::evict_normal, .L2::evict_first, .L2::evict_last }
        .prefetch_size = { .L2::64B, .L2::128B, .L2::256B }
        .vector = { .v2, .v4, .v8 }
        .type = { .b8, .u8, .s8, .b16, .b32, .b64, .u16, .u32, .u64, .s16, .s32, .s64, .f32, .f64, .b128 }
        ```

        Needs PTX 3.1, sm_32 or later.
        === %r|2
        ```ptx
        %r2: .reg .b32
        ```

        Register, declared on line 12.

        Operand `d`: Receives the value read, or as a list in braces the elements of a vector.
        === call _Z|N
        ```cpp
        math::twice(int)
        ```

        ```ptx
        .func _ZN4math5twiceEi(.param .b32 x)
        ```

        Function, declared on line 25.

        Operand `callee`: The name of the function, or a register that holds its address.
        === u64 o|ut
        ```ptx
        out: .param .u64
        ```

        Parameter of 8 bytes, declared on line 9.
        === 0f3F|C
        1.5 (`.f32`)

        Operand `a`: The value to copy, a name whose address is wanted, or a list in braces to pack, lowest part first.
        === %t|id
        ```ptx
        %tid: .sreg .v4 .u32
        ```

        The thread's index in its CTA.

        Needs PTX 1.0, any target.

        Operand `b`: The second number to add.
        === .lo|c
        ```text
        main.cu:2:5
        ```

        ````cpp
        second("```");
        ````
        === // Tw|o

    "#]].assert_eq(&shown.concat());
}

#[test]
fn a_loc_leads_to_its_source_and_to_where_that_was_inlined() {
    let body = ".loc 1 1 1\n.loc 2 7 3, function_name f, inlined_at 1 1 1\nret;";
    let mut editor = Editor::on(&(kernel(body) + ".file 1 \"a b.cu\"\n.file 2 \"gone.h\""));
    fs::create_dir(editor.sandbox.path("my kernels")).unwrap();
    fs::write(editor.sandbox.path("my kernels/a b.cu"), "f();\x1B").unwrap();
    let hover = editor.get("hover", editor.at(".loc |2"));
    expect![[r#"
        ```text
        gone.h:7:3
        ```

        ```text
        inlined at a b.cu:1:1
        ```

        ```cpp
        f();�
        ```"#]]
    .assert_eq(text(&hover["contents"]["value"]));
    assert_eq!(editor.get("definition", editor.at(".loc |2")), Value::Null);
    let caller = editor.get("definition", editor.at("inlined_at |1"));
    assert_eq!(text(&caller["uri"]), editor.uri.replace("a.ptx", "a%20b.cu"));
}

#[test]
fn a_hover_reads_a_source_however_it_was_saved() {
    let mut editor = Editor::on(&(kernel(".loc 1 2 1\nret;") + ".file 1 \"a.cu\""));
    fs::create_dir(editor.sandbox.path("my kernels")).unwrap();
    let utf16 = "\u{FEFF}f();\r\ng(); // é".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, b"f();\ng(); // \xE9".to_vec()] {
        fs::write(editor.sandbox.path("my kernels/a.cu"), bytes).unwrap();
        let hover = editor.get("hover", editor.at(".loc |1"));
        assert!(text(&hover["contents"]["value"]).contains("\ng(); // é\n"), "{hover}");
    }
}

#[test]
fn hover_lists_the_forms_of_a_half_typed_instruction_in_plain_text_if_need_be() {
    let mut editor = Editor::with_capabilities(json!({}));
    editor.open(&kernel("bfind"));
    let hover = editor.get("hover", editor.at("bfind|"));
    assert_eq!(hover["contents"]["kind"], "plaintext");
    expect![[r#"
        `bfind`: Finds the highest bit that differs from the sign.

        bfind{.shiftamt}.type d, a;

        Needs PTX 2.0, sm_20 or later."#]]
    .assert_eq(text(&hover["contents"]["value"]));
}

#[test]
fn hover_takes_the_form_that_the_declarations_give() {
    let mut editor =
        Editor::on(&kernel(".reg .pred skip; cp.async.ca.shared.global [a], [b], 4, skip;"));
    let hover = editor.get("hover", editor.at("cp.as|ync"));
    let shown = text(&hover["contents"]["value"]);
    assert!(shown.contains("ignore_src") && shown.contains("PTX 7.5"), "{shown}");
}

#[test]
fn definition_prefers_the_body_to_the_prototype() {
    let mut editor = Editor::on(MODULE);
    let found = ["%r2|,", "bra |again", "call _Z|N", "[to|tal]", "%t|id"].map(|place| {
        let found = editor.get("definition", editor.at(place));
        format!("{place} {}\n", if found.is_null() { "none".into() } else { span(&found["range"]) })
    });
    expect![[r#"
        %r2|, 11:14-11:16
        bra |again 14:0-14:5
        call _Z|N 24:6-24:22
        [to|tal] 5:22-5:27
        %t|id none
    "#]]
    .assert_eq(&found.concat());
}

#[test]
fn references_cross_functions_and_highlights_tell_reads_from_writes() {
    let mut editor = Editor::on(MODULE);
    let mut references = |place, with_declaration| {
        let mut params = editor.at(place);
        params["context"] = json!({ "includeDeclaration": with_declaration });
        lines(&editor.get("references", params), |it| span(&it["range"])).replace('\n', " ")
    };
    expect!["5:22-5:27 21:27-21:32 24:75-24:80 "].assert_eq(&references("[to|tal]", true));
    expect!["21:27-21:32 24:75-24:80 "].assert_eq(&references("[to|tal]", false));
    expect!["15:12-15:15 16:12-16:15 16:17-16:20 21:21-21:24 "]
        .assert_eq(&references("%r|<4>", false));
    let highlights = editor.get("documentHighlight", editor.at("b32 %r|1, 0f"));
    let kinds = ["", "text", "read", "write"];
    let kind = |it: &Value| kinds[it["kind"].as_u64().unwrap() as usize];
    expect![[r#"
        11:14-11:16 text
        15:12-15:15 write
        16:12-16:15 write
        16:17-16:20 read
    "#]]
    .assert_eq(&lines(&highlights, |it| format!("{} {}", span(&it["range"]), kind(it))));
}

#[test]
fn rename_changes_every_use_or_says_why_not() {
    let mut editor = Editor::on(MODULE);
    assert_eq!(span(&editor.get("prepareRename", editor.at("[to|tal]"))), "21:27-21:32");
    assert_eq!(editor.get("prepareRename", editor.at("m|ov")), Value::Null);
    let rename = |editor: &mut Editor, place, name: &str| {
        let mut params = editor.at(place);
        params["newName"] = name.into();
        let answer = editor.ask("rename", params);
        match &answer["result"]["changes"][&editor.uri] {
            Value::Null => text(&answer["error"]["message"]).to_owned(),
            edits => editor.apply(edits),
        }
    };
    assert_eq!(rename(&mut editor, "[to|tal]", "sum"), MODULE.replace("total", "sum"));
    assert_eq!(rename(&mut editor, "@%|p", "%more"), MODULE.replace("%p", "%more"));
    expect!["the name `table` is taken (line 6: by this variable)"].assert_eq(&rename(
        &mut editor,
        "[to|tal]",
        "table",
    ));
    expect!["cannot rename to `no name`: a name is an unreserved word of letters, digits, `_` and `$`, which may begin with `%` but not with a digit"].assert_eq(&rename(&mut editor, "[to|tal]", "no name"));
}

#[test]
fn the_outline_has_demangled_names() {
    fn render(symbols: &Value, indent: &str) -> String {
        let line = |it: &Value| {
            let (name, detail, range) =
                (text(&it["name"]), text(&it["detail"]), span(&it["range"]));
            format!("{indent}{name} ({detail}) {range}\n{}", render(&it["children"], "  "))
        };
        symbols.as_array().into_iter().flatten().map(line).collect()
    }
    let symbols = Editor::on(MODULE).get("documentSymbol", json!({}));
    expect![[r#"
        total (.global .u32) 5:22-5:27
        table (.global .u32) 5:29-5:46
        math::twice(int) (prototype) 6:0-6:38
        main (kernel) 7:0-23:1
          again (label) 14:0-14:6
        math::twice(int) (function) 24:0-24:84
    "#]]
    .assert_eq(&render(&symbols, ""));

    let mut editor = Editor::with_capabilities(json!({}));
    editor.open(MODULE);
    let flat = editor.get("documentSymbol", json!({}));
    assert_eq!((text(&flat[4]["name"]), text(&flat[4]["containerName"])), ("again", "main"));
}

#[test]
fn folds_keep_closing_brackets_in_sight() {
    let folds = Editor::on(MODULE).get("foldingRange", json!({}));
    let fold = |it: &Value| format!("{}-{}{}", it["startLine"], it["endLine"], text(&it["kind"]));
    expect![[r#"
        3-4comment
        7-22
        17-19
    "#]]
    .assert_eq(&lines(&folds, fold));
}

#[test]
fn a_quick_fix_is_offered_anywhere_on_its_line() {
    let mut editor = Editor::on(&kernel("add.s32 %r1, %r2, 1\nret;"));
    let at =
        |line| json!({ "range": range((line, 0), (line, 0)), "context": { "diagnostics": [] } });
    let actions = editor.get("codeAction", at(7));
    assert_eq!(actions[0]["title"], "Insert `;`");
    let fixed = editor.apply(&actions[0]["edit"]["changes"][&editor.uri]);
    assert_eq!(fixed, kernel("add.s32 %r1, %r2, 1;\nret;"));
    assert_eq!(editor.get("codeAction", at(8)), json!([]));
}

#[test]
fn a_quick_fix_has_all_its_edits_and_is_preferred_only_if_safe() {
    let body = "mov.u32 %r1, tid.x; mov.u32 %r4, 0;\nmov.u32 %r2, tid.y;";
    let mut editor = Editor::on(&kernel(body));
    let at = json!({ "range": range((7, 0), (7, 0)), "context": { "diagnostics": [] } });
    let actions = editor.get("codeAction", at);
    let fixed = editor.apply(&actions[0]["edit"]["changes"][&editor.uri]);
    assert_eq!(fixed, kernel(&body.replace("tid", "%tid")));
    assert_eq!([&actions[0]["isPreferred"], &actions[1]["isPreferred"]], [true, false]);
}

#[test]
fn formatting_agrees_with_the_library() {
    let options = json!({ "options": { "tabSize": 8, "insertSpaces": true } });
    for module in [MODULE.to_owned(), kernel(&"add.s32 %r1,%r2,1 ;\r\n".repeat(2000))] {
        let mut editor = Editor::on(&module);
        let edits = editor.get("formatting", options.clone());
        assert!(edits.as_array().unwrap().len() <= 5000);
        assert_eq!(
            editor.apply(&edits),
            ptxkit::fmt::format(&module, &Default::default()).unwrap()
        );
    }
    let mut editor = Editor::on("  ret ;\n  ret ;\n  ret ;\n");
    let params = json!({ "options": options["options"], "range": range((1, 0), (2, 0)) });
    let edits = editor.get("rangeFormatting", params);
    assert_eq!(editor.apply(&edits), "  ret ;\nret;\n  ret ;\n");
    let refusal = Editor::on("\nret").ask("formatting", options);
    expect!["cannot format: line 2: expected `;` after this instruction"]
        .assert_eq(text(&refusal["error"]["message"]));
}

#[test]
fn semantic_tokens_colour_a_file_without_a_grammar() {
    let module =
        kernel("/* 😀\n*/ here: @%p mov.u32 %r1, %tid.x + 1;\n.pragma \"x\"; mov.u64 %r1, k;");
    let mut editor = Editor::on(&module);
    let legend = editor.greeting["capabilities"]["semanticTokensProvider"]["legend"].clone();
    let decode = |tokens: Value| {
        let data: Vec<usize> = serde_json::from_value(tokens["data"].clone()).unwrap();
        let (mut line, mut column, mut shown) = (0, 0, String::new());
        for &[down, right, len, kind, _] in data.as_chunks().0 {
            (line, column) = (line + down, if down == 0 { column + right } else { right });
            let units: Vec<u16> = module.lines().nth(line).unwrap().encode_utf16().collect();
            let token = String::from_utf16(&units[column..column + len]).unwrap();
            let gap = if down == 0 { " " } else { "\n" };
            shown += &format!("{gap}{token}={}", text(&legend["tokenTypes"][kind]));
        }
        shown
    };
    expect![[r#"
         .version=macro 8.0=number
        .target=macro sm_80=enumMember
        .address_size=macro 64=number
        .entry=macro k=function
        .reg=macro .b32=type %r=variable 4=number
        .reg=macro .pred=type %p=variable
        /* 😀=comment
        */=comment here=enumMember %p=variable mov=keyword .u32=type %r1=variable %tid=variable .x=decorator 1=number
        .pragma=macro "x"=string mov=keyword .u64=type %r1=variable k=function"#]].assert_eq(&decode(editor.get("semanticTokens/full", json!({}))));
    let line = json!({ "range": range((6, 0), (7, 0)) });
    expect![[r#"

        .reg=macro .pred=type %p=variable"#]]
    .assert_eq(&decode(editor.get("semanticTokens/range", line)));
}
