//! Times one library call in a fresh process, so that it meets cold memory as a user's call does.

mod keystroke;

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use ptxkit::ast::Instruction;
use ptxkit::flow::{Across, Flow};
use ptxkit::names::{Names, Symbol};
use ptxkit::{refactor, view};

/// `probe WORK FILE` prints on standard error the seconds that the work alone took.
pub fn main() -> Result<()> {
    let [_, work, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: probe WORK FILE")
    };
    let text = std::fs::read_to_string(path)?;
    if work == "keystroke" {
        eprintln!("{}", keystroke::in_largest_function(&text)?.as_secs_f64());
        return Ok(());
    }
    let mut start = Instant::now();
    let parse = match work.as_str() {
        "lex" => {
            black_box(
                ptxkit_syntax::Lexer::new(&text).map(|token| token.kind as usize).sum::<usize>(),
            );
            None
        }
        "parse" => Some(ptxkit::parse(&text)),
        "parse-parallel" => Some(ptxkit::parse_parallel(text.as_str())),
        "accesses" => {
            let parse = ptxkit::parse(&text);
            start = Instant::now();
            for instruction in parse.tree().descendants::<Instruction>() {
                black_box((instruction.reads(), instruction.writes()));
            }
            Some(parse)
        }
        "accesses-of-views" => {
            let parse = ptxkit::parse(&text);
            start = Instant::now();
            for instruction in parse.view().descendants::<view::Instruction>() {
                black_box((instruction.reads(), instruction.writes()));
            }
            Some(parse)
        }
        "names" => {
            let parse = ptxkit::parse(&text);
            start = Instant::now();
            std::mem::forget(black_box(Names::new(&parse)));
            Some(parse)
        }
        "flow" | "all-analyses" => {
            let parse = ptxkit::parse(&text);
            start = Instant::now();
            let names = Names::new(&parse);
            for flow in names.top_level_symbols().map(Symbol::flow) {
                analyse(&flow, work == "all-analyses");
            }
            std::mem::forget(names);
            Some(parse)
        }
        "edit" => {
            let parse = ptxkit::parse(&text);
            let instructions: Vec<Instruction> = parse.tree().descendants().collect();
            start = Instant::now();
            let mut editor = ptxkit::Editor::new(&parse);
            for instruction in instructions.iter().cycle().take(50_000) {
                editor.insert_before(instruction, "add.u32 %count, %count, 1;");
                editor.add_modifier(instruction, ".x");
            }
            black_box(editor.finish()?.apply(&text));
            Some(parse)
        }
        // Nearly every function differs, and reading both texts counts.
        "diff" => {
            let (old, pattern) = (ptxkit::parse(&text), "add.* ?d, ?a, ?b;".parse()?);
            let change = refactor::rewrite(&old, &pattern, "add.* ?d, ?a, ?b; add.* ?d, ?d, 1;")?;
            let changed = change.edits.apply(&text);
            start = Instant::now();
            let [old, new] = [&text, &changed].map(|text| ptxkit::parse_parallel(text.as_str()));
            ensure!(!refactor::diff(&old, &new)?.is_empty(), "{path} has no `add`");
            Some(new)
        }
        // The command refuses a debug build, so this strips it first, as a user would.
        "renumber" => {
            let mut options = refactor::StripOptions::default();
            options.debug = true;
            let text = refactor::strip(&ptxkit::parse(&text), &options)?.edits.apply(&text);
            start = Instant::now();
            let parse = ptxkit::parse_parallel(text);
            black_box(refactor::verify(&parse, &refactor::renumber(&parse)?.edits)?);
            Some(parse)
        }
        _ => bail!("unknown work `{work}`"),
    };
    eprintln!("{}", start.elapsed().as_secs_f64());
    ensure!(parse.is_none_or(|parse| parse.errors().is_empty()), "{path} has syntax errors");
    Ok(())
}

/// Each analysis runs over the whole function when it is first asked.
fn analyse(flow: &Flow, runs_all: bool) {
    for block in flow.blocks() {
        let dominators = (block.immediate_dominator(), block.immediate_post_dominator());
        black_box((dominators, block.innermost_loop(), block.live_in()));
    }
    if let Some(last) = flow.instructions().next_back().filter(|_| runs_all) {
        black_box((last.pressure(), last.block().threads()));
        let carry = flow.registers().next();
        black_box(
            carry.map(|it| [Across::Warp, Across::Block].map(|all| last.uniformity(it, all))),
        );
    }
}
