//! Holds `view` and `graph` on every function, and has Graphviz draw a sample.

use std::io::Write;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ptxkit::names::{Names, Symbol};
use ptxkit_inspect::{Inspector, Medium};

use super::{Corpus, File};

fn defined(names: &Names) -> Vec<Symbol<'_>> {
    let all = ptxkit_inspect::functions(names).into_iter();
    all.filter(|function| function.declaration().is_definition).collect()
}

pub(super) fn every_function(corpus: &Corpus) -> Result<()> {
    let claim = "a listing has every instruction but jumps and moves, and a graph every loop";
    let is_sound = |file: &File| file.verdict.is_sound();
    corpus.hold(claim, is_sound, |file| {
        let parse = ptxkit::parse_bytes(&file.bytes[..])?;
        let names = Names::new(&parse);
        let inspector = Inspector::new(&names, Vec::new());
        for function in defined(&names) {
            let (flow, name) = (function.flow(), function.name());
            let listing = inspector.listing(function, Medium::Plain);
            let first_words = listing.lines().filter_map(|line| line.split_whitespace().next());
            let mut shown = first_words.filter_map(|word| word.parse::<u32>().ok());
            for own in flow.instructions().filter(|own| !matches!(own.kind().name(), "bra" | "mov"))
            {
                let line = parse.line_col(own.range().start()).line;
                ensure!(shown.any(|own| own == line), "the listing of {name} lacks line {line}");
            }
            let graph = inspector.control_graph(&[function]);
            for text in [graph.to_dot(), graph.to_mermaid()] {
                let groups = text.lines().filter(|line| line.starts_with("subgraph ")).count();
                ensure!(groups == 1 + flow.loops().count(), "the graph of {name} lacks a loop");
            }
        }
        Ok(())
    })
}

pub(super) fn graphviz(corpus: &Corpus) -> Result<()> {
    let is_in_sample = |file: &File| {
        file.verdict.is_sound() && file.bytes.len() < 300_000 && file.bytes.len().is_multiple_of(8)
    };
    corpus.hold("Graphviz draws the control flow and the calls", is_in_sample, |file| {
        let names = Names::new(&ptxkit::parse_bytes(&file.bytes[..])?);
        let (inspector, functions) = (Inspector::new(&names, Vec::new()), defined(&names));
        let mut input = tempfile::NamedTempFile::new()?;
        for graph in [inspector.control_graph(&functions), inspector.call_graph(&functions)] {
            input.write_all(graph.to_dot().as_bytes())?;
        }
        let run = Command::new("dot").arg("-Tsvg").arg(input.path()).output();
        let run = run.context("cannot run Graphviz's `dot`")?;
        ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        ensure!(
            String::from_utf8(run.stdout)?.matches("</svg>").count() == 2,
            "a drawing is missing"
        );
        Ok(())
    })
}
