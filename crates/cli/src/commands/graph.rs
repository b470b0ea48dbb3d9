//! `ptxkit graph`

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use ptxkit::flow::{Block, Exit, Loop};
use ptxkit::names::{Names, Symbol};
use ptxkit_inspect::{Inspector, has_indirect_calls};
use serde_json::{Value, json};

use crate::input::Input;
use crate::reading::{self, FunctionChoice};
use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    #[command(flatten)]
    choice: FunctionChoice,
    /// Draw which function calls which; with `--function`, all that it reaches
    #[arg(long)]
    calls: bool,
    /// The language of the graph
    #[arg(long, alias = "output-format", value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For Graphviz: pipe it into `dot -Tsvg`
    #[default]
    Dot,
    /// For Markdown and notebooks
    Mermaid,
    /// For programs
    Json,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let parse = args.file.parse()?;
    let names = Names::new(parse);
    let functions = match args.calls {
        true => with_callees(
            args.choice.find(&names).map_err(|why| reading::explain(&args.file, &why))?,
        ),
        false => args.choice.with_bodies(&args.file, &names)?,
    };
    let graph = || {
        let inspector = Inspector::new(&names, Vec::new());
        if args.calls {
            inspector.call_graph(&functions)
        } else {
            inspector.control_graph(&functions)
        }
    };
    terminal::print(match args.format {
        Format::Dot => graph().to_dot(),
        Format::Mermaid => noting_size(graph().to_mermaid()),
        Format::Json => {
            let describe = if args.calls { calls } else { control_flow };
            let all: Vec<_> =
                functions.iter().map(|&function| describe(&names, function)).collect();
            format!("{}\n", json!({ "functions": all }))
        }
    })?;
    Ok(reading::status(&args.file, parse))
}

fn noting_size(mermaid: String) -> String {
    // Mermaid's own defaults.
    const MAX_LEN: usize = 50_000;
    const MAX_EDGES: usize = 500;
    if mermaid.len() > MAX_LEN
        || mermaid.matches("->").count() + mermaid.matches("=>").count() > MAX_EDGES
    {
        terminal::message(
            "note: this is more than Mermaid draws by default; try `--function` or `--format dot`",
        );
    }
    mermaid
}

fn with_callees(mut functions: Vec<Symbol<'_>>) -> Vec<Symbol<'_>> {
    let (mut seen, mut next) = (HashSet::<_>::from_iter(functions.iter().map(|own| own.id())), 0);
    while let Some(function) = functions.get(next) {
        let reached = function.callees().into_iter().chain(function.aliasee().map(|(own, _)| own));
        functions.extend(reached.filter(|own| seen.insert(own.id())));
        next += 1;
    }
    functions
}

// The fields below are stable: see `docs/cli.md`.

fn calls(names: &Names, function: Symbol<'_>) -> Value {
    json!({
        "name": function.name(),
        "demangled": ptxkit::demangle(function.name()),
        "kind": function.kind().to_string(),
        "defined": function.declaration().is_definition,
        "alias_of": function.aliasee().map(|(own, _)| own.name()),
        "callees": Vec::from_iter(function.callees().into_iter().map(Symbol::name)),
        "calls_through_pointer": has_indirect_calls(names, function),
    })
}

fn control_flow(names: &Names, function: Symbol<'_>) -> Value {
    let flow = function.flow();
    let numbers: HashMap<_, usize> = flow.loops().zip(0..).collect();
    let line = |offset| names.parse().line_col(offset).line;
    let block = |block: Block<'_>| {
        json!({
            "labels": Vec::from_iter(block.labels().map(|id| names.symbol(id).name())),
            "line": block.instructions().next().map(|first| line(first.range().start())),
            "end_line": block.instructions().next_back().map(|last| line(last.range().end())),
            "instruction_count": block.instructions().len(),
            "successors": Vec::from_iter(block.successors().map(Block::index)),
            "exit": block.exit().map(Exit::name),
            "reachable": block.is_reachable(),
            "loop": block.innermost_loop().map(|own| numbers[&own]),
        })
    };
    let describe_loop = |own: Loop<'_>| {
        json!({
            "header": own.header().index(),
            "parent": own.parent().map(|outer| numbers[&outer]),
            "depth": own.depth(),
            "irreducible": own.is_irreducible(),
        })
    };
    json!({
        "name": function.name(),
        "demangled": ptxkit::demangle(function.name()),
        "blocks": Vec::from_iter(flow.blocks().map(block)),
        "loops": Vec::from_iter(flow.loops().map(describe_loop)),
    })
}
