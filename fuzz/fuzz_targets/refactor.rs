//! A job refuses or gives a result that parses, and from a sound module it makes a sound one.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ptxkit::ast::{Function, Instruction};
use ptxkit::names::Names;
use ptxkit::refactor::{self, Change, Pattern, RetargetOptions, StripOptions};
use ptxkit::{Diagnostic, Editor, Parse, Refusal};

fuzz_target!(|text: &str| {
    let parse = ptxkit::parse(text);
    if !parse.errors().is_empty() {
        return assert_eq!(refactor::renumber(&parse).unwrap_err().reason, Refusal::SYNTAX_ERROR);
    }
    let is_sound = first_error(&parse).is_none();
    let result = |job: &str, change: Result<Change, Refusal>| {
        let after = ptxkit::parse(&change.ok()?.edits.apply(text));
        assert_eq!(after.errors(), [], "{job}");
        assert!(!is_sound || first_error(&after).is_none(), "{job}: {:?}", first_error(&after));
        Some(after)
    };
    let assert_same_code = |after: Option<Parse>| {
        if let Some(after) = after.filter(|_| is_sound) {
            assert_eq!(refactor::diff(&parse, &after).unwrap(), []);
        }
    };
    assert_eq!(refactor::diff(&parse, &parse).unwrap(), []);
    assert_same_code(result("renumber", refactor::renumber(&parse)));
    for (debug, comments, unused) in [(true, true, false), (false, false, true)] {
        let mut options = StripOptions::default();
        (options.debug, options.comments, options.unused) = (debug, comments, unused);
        assert_same_code(result("strip", refactor::strip(&parse, &options)).filter(|_| !unused));
    }
    let mut options = RetargetOptions::default();
    options.minimum = true;
    result("retarget", refactor::retarget(&parse, &options));
    if let Some(name) = parse.tree().functions().last().and_then(|function| function.name()) {
        result("extract", refactor::extract(&parse, &[name.text()]));
    }
    result("merge", refactor::merge(&[&parse, &parse]));
    _ = refactor::split(&parse);
    let names = Names::new(&parse);
    if let Some(symbol) = names.symbols().nth(text.len() % names.symbols().len().max(1)) {
        result("rename", refactor::rename_at(&parse, symbol.declaration().name.start(), "zq_x"));
    }
    rewrite(&parse);
    edit(&parse);
});

fn first_error(parse: &Parse) -> Option<Diagnostic> {
    // Under a newer version anything passes, so such a module is not known to be sound.
    let counts = |it: &Diagnostic| it.is_error() || it.code == ptxkit::codes::NEWER_THAN_SPEC;
    ptxkit::check(parse, &Default::default()).into_iter().find(counts)
}

fn rewrite(parse: &Parse) {
    let pattern = Pattern::new("add.s32 ?d, ?a, ?b;").unwrap();
    for replacement in ["add.s32 ?d, ?b, ?a;", "mov.b32 ?d, ?a; sub.s32 ?d, ?d, ?b;"] {
        if let Ok(change) = refactor::rewrite(parse, &pattern, replacement) {
            assert_eq!(ptxkit::parse(&change.edits.apply(parse.text())).errors(), []);
        }
    }
}

fn edit(parse: &Parse) {
    let mut editor = Editor::new(parse);
    for function in parse.tree().descendants::<Function>().filter(|it| it.body().is_some()) {
        let register = editor.declare_register(&function, ".b32", "probe");
        editor.insert_at_entry(&function, &format!("mov.b32 {register}, 0;"));
        editor.insert_at_exits(&function, "membar.gl;");
    }
    for (index, instruction) in parse.tree().descendants::<Instruction>().enumerate() {
        match (index + parse.text().len()) % 5 {
            0 => editor.delete(&instruction),
            1 => editor.insert_before(&instruction, "membar.cta; // before"),
            2 => editor.insert_after(&instruction, "membar.sys; // after"),
            3 => editor.add_modifier(&instruction, ".uni"),
            _ => editor.set_guard(&instruction, "@%p0"),
        }
    }
    if let Ok(edits) = editor.finish() {
        assert_eq!(ptxkit::parse(&edits.apply(parse.text())).errors(), []);
    }
}
