//! Holds the editor, `rewrite` and the examples against ptxas.

use anyhow::{Result, ensure};
use ptxkit::ast::{Instruction, Statement};
use ptxkit::refactor::{self, Pattern};
use ptxkit::{Editor, Parse, Refusal, TextEdits};

use super::jobs::{self, verified};
use super::{Oracle, cubin};

#[expect(dead_code, reason = "its `main` is not run here")]
#[path = "../../../crates/ptxkit/examples/cache_hint.rs"]
mod cache_hint;
#[expect(dead_code, reason = "its `main` is not run here")]
#[path = "../../../crates/ptxkit/examples/count_stores.rs"]
mod count_stores;
#[expect(dead_code, reason = "its `main` is not run here")]
#[path = "../../../crates/ptxkit/examples/trace_memory.rs"]
mod trace_memory;

pub(super) fn editor(oracle: &Oracle) -> Result<()> {
    jobs::hold(oracle, "probes fit everywhere", &[], |parse| {
        let mut editor = Editor::new(parse);
        let [variable, helper] = ["probe_total", "probe"].map(|hint| editor.fresh_name(hint));
        editor.add_variable(&format!(".global .u32 {variable};"));
        editor.add_function(&format!(".func {helper}\n{{\n\tret;\n}}"));
        for function in parse.tree().functions().filter(|it| it.body().is_some()) {
            let register = editor.declare_register(&function, ".u32", "probe");
            let probe = format!("add.u32 {register}, {register}, 1;");
            editor.insert_at_entry(&function, &format!("mov.u32 {register}, 0; // start"));
            editor.insert_at_exits(&function, &format!("st.global.u32 [{variable}], {register};"));
            editor.insert_at_exits(&function, &format!("done:\n{probe}"));
            for statement in function.descendants::<Statement>() {
                if matches!(statement, Statement::Label(_)) {
                    editor.insert_after(&statement, &probe);
                }
            }
            // ptxas allows nothing between a call and the moves of its arguments and results.
            let is_plain = |it: &Instruction| !it.to_string().contains(".param");
            for instruction in function.descendants::<Instruction>().filter(is_plain).step_by(3) {
                editor.insert_before(&instruction, &format!("{probe} // before"));
                editor.insert_after(&instruction, &format!("{probe}\n{probe}"));
            }
        }
        verified(parse, &editor.finish()?)
    })
}

fn apply(parse: &Parse, pattern: &str, replacement: &str) -> Result<TextEdits, Refusal> {
    Ok(refactor::rewrite(parse, &Pattern::new(pattern)?, replacement)?.edits)
}

pub(super) fn rewrite(oracle: &Oracle) -> Result<()> {
    for (pattern, replacement) in [
        ("mov.* ?d, ?a;", "mov.* ?d, ?a; mov.* ?d, ?a;"),
        ("mul.*.s32 ...", "mul.*.u32 ..."),
        ("add.s32 ?d, ?a, ?b;", "{ .reg .s32 sum_; add.s32 sum_, ?a, ?b; mov.s32 ?d, sum_; }"),
        ("@?p bra.* ?l;", "@!?p bra.* ?l; @?p bra.* ?l;"),
    ] {
        let claim = format!("`{pattern}` becomes `{replacement}`");
        let job = |parse: &Parse| verified(parse, &apply(parse, pattern, replacement)?);
        jobs::hold(oracle, &claim, &[Refusal::GUARD_WRITTEN], job)?;
    }
    let claim = "`find` sees every instruction, and a rewrite there and back gives the same bytes";
    cubin::sample(oracle)?.hold(
        claim,
        |_| true,
        |file| {
            let parse = ptxkit::parse_bytes(&file.bytes[..])?;
            let found =
                refactor::find(&parse, &Pattern::new("?op.*")?).into_iter().map(|it| it.range);
            let all = parse.tree().descendants::<Instruction>().map(|it| it.range());
            ensure!(found.eq(all), "`?op.*` does not find exactly the instructions");
            ensure!(apply(&parse, "?op.*", "?op.*")?.is_empty(), "the identity changes something");
            let swap = |parse: &Parse| -> Result<String> {
                Ok(apply(parse, "add.* ?d, ?a, ?b;", "add.* ?d, ?b, ?a;")?.apply(parse.text()))
            };
            ensure!(
                swap(&ptxkit::parse(&swap(&parse)?))? == parse.text(),
                "two swaps leave a trace"
            );
            Ok(())
        },
    )
}

pub(super) fn examples(oracle: &Oracle) -> Result<()> {
    type Example = fn(&Parse) -> Result<TextEdits, Refusal>;
    let examples: [(&str, Example); 3] = [
        ("trace_memory", trace_memory::trace_memory),
        ("cache_hint", cache_hint::add_hints),
        ("count_stores", |parse| count_stores::count_stores(parse, None)),
    ];
    for (name, example) in examples {
        let job = |parse: &Parse| verified(parse, &example(parse)?);
        jobs::hold(oracle, &format!("{name} gives sound PTX"), &[], job)?;
        cubin::sample(oracle)?.hold(
            &format!("{name} skips its own work"),
            |_| true,
            |file| {
                let parse = ptxkit::parse_bytes(&file.bytes[..])?;
                let once = ptxkit::parse(&example(&parse)?.apply(parse.text()));
                ensure!(example(&once)?.is_empty(), "a second run changes more");
                Ok(())
            },
        )?;
    }
    Ok(())
}
