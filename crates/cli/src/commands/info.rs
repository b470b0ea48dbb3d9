//! `ptxkit info`

use std::io::{self, Write};

use anyhow::Result;
use ptxkit::Parse;
use ptxkit::ast::Linkage;
use ptxkit::info::{self, FunctionInfo, Memory, ModuleInfo, ParamInfo};
use serde_json::{Value, json};

use super::DataFormat;
use crate::Status;
use crate::input::Input;
use crate::terminal::{self, count};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file, or `-` for standard input
    #[arg(value_name = "FILE")]
    input: Input,
    /// How to print it
    #[arg(long, value_enum, default_value_t)]
    format: DataFormat,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let parse = ptxkit::parse_parallel(args.input.read()?);
    let modules = info::modules(&parse);
    terminal::with_stdout(|out| match args.format {
        DataFormat::Text => modules.iter().enumerate().try_for_each(|(index, module)| {
            if modules.len() > 1 {
                writeln!(out, "{}module {}", if index > 0 { "\n" } else { "" }, index + 1)?;
            }
            print_module(out, module)
        }),
        DataFormat::Json => {
            let modules: Vec<_> = modules.iter().map(|it| module_json(it, &parse)).collect();
            serde_json::to_writer_pretty(&mut *out, &json!({ "modules": modules }))?;
            writeln!(out)
        }
    })?;
    if parse.errors().is_empty() {
        return Ok(Status::Fine);
    }
    let (name, errors) = (args.input.name(), count(parse.errors().len(), "syntax error"));
    terminal::message(format_args!(
        "{name} has {errors}, so this may be incomplete; run `ptxkit check`"
    ));
    Ok(Status::Findings)
}

fn print_module(out: &mut dyn Write, module: &ModuleInfo) -> io::Result<()> {
    let mut line = |label, value: Option<String>| {
        value.map_or(Ok(()), |value| writeln!(out, "{label:14}{value}"))
    };
    let or_missing = |value: Option<String>| value.or_else(|| Some("missing".to_owned()));
    line("version", or_missing(module.version.map(|it| it.to_string())))?;
    line("target", or_missing(module.target.map(|it| it.to_string())))?;
    line("address size", module.address_size.map(|it| it.to_string()))?;
    line("needs", Some(module.requirements.to_string()))?;
    line("memory", Some(memory_text(module.memory)).filter(|it| !it.is_empty()))?;
    module.functions.iter().try_for_each(|function| print_function(out, function))
}

fn print_function(out: &mut dyn Write, function: &FunctionInfo) -> io::Result<()> {
    let kind = if function.is_kernel { "kernel" } else { "function" };
    let notes = [linkage(function.linkage), (!function.is_defined).then_some("no body")];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
    writeln!(
        out,
        "\n{kind} {}{}",
        function.name,
        if notes.is_empty() { notes } else { format!(" ({notes})") }
    )?;

    let mut lines = |label: &str, values: Vec<String>| {
        let mut values = values.iter().filter(|it| !it.is_empty()).enumerate();
        values.try_for_each(|(index, value)| {
            writeln!(
                out,
                "  {:14}{}",
                if index == 0 { label } else { "" },
                terminal::printable(value)
            )
        })
    };
    let joined = |parts: Vec<String>| vec![parts.join(", ")];
    let directive = |(name, values): &(String, Vec<u64>)| {
        let values: Vec<_> = values.iter().map(u64::to_string).collect();
        format!("{name} {}", values.join(", ")).trim_end().to_owned()
    };
    lines("demangled", function.demangled.iter().cloned().collect())?;
    lines("alias of", function.alias_of.iter().cloned().collect())?;
    lines("results", function.results.iter().map(param_text).collect())?;
    lines("parameters", function.params.iter().map(param_text).collect())?;
    lines("directives", function.directives.iter().map(directive).collect())?;
    lines(
        "registers",
        joined(function.registers.iter().map(|(ty, n)| format!("{n} {ty}")).collect()),
    )?;
    lines("memory", vec![memory_text(function.memory)])?;
    lines("calls", function.callees.clone())?;
    let counts =
        function.instructions.iter().map(|&(kind, n)| format!("{n} {}", instruction_name(kind)));
    let (total, counts) = (instruction_count(function), counts.collect::<Vec<_>>().join(", "));
    lines("instructions", (total > 0).then(|| format!("{total}: {counts}")).into_iter().collect())
}

fn param_text(ParamInfo { name, storage, offset, .. }: &ParamInfo) -> String {
    let offset = offset.map(|it| format!("offset {it:<5} ")).unwrap_or_default();
    format!(
        "{offset}size {:<5} align {:<3} {:10} {name}",
        storage.size(),
        storage.alignment(),
        storage.type_text()
    )
}

fn memory_text(memory: Memory) -> String {
    let spaces = [
        ("global", memory.global),
        ("const", memory.constant),
        ("shared", memory.shared),
        ("local", memory.local),
    ];
    let used =
        spaces.into_iter().filter(|it| it.1 > 0).map(|(space, bytes)| format!("{bytes} B {space}"));
    used.chain(memory.has_dynamic_shared.then(|| "dynamic shared".to_owned()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn linkage(linkage: Option<Linkage>) -> Option<&'static str> {
    Some(match linkage? {
        Linkage::Extern => "extern",
        Linkage::Weak => "weak",
        _ => "visible",
    })
}

fn instruction_name(kind: ptxkit::isa::InstructionKind) -> &'static str {
    Some(kind.name()).filter(|name| !name.is_empty()).unwrap_or("unknown")
}

fn instruction_count(function: &FunctionInfo) -> usize {
    function.instructions.iter().map(|it| it.1).sum()
}

fn module_json(module: &ModuleInfo, parse: &Parse) -> Value {
    let least = module.least_platform();
    json!({
        "version": module.version.map(|it| it.to_string()),
        "target": module.target.map(|it| it.to_string()),
        "address_size": module.address_size,
        "least_version": least.map(|it| it.version.to_string()),
        "least_target": least.map(|it| it.target.to_string()),
        "memory": memory_json(module.memory),
        "functions": module.functions.iter().map(|it| function_json(it, parse)).collect::<Value>(),
    })
}

fn function_json(function: &FunctionInfo, parse: &Parse) -> Value {
    let params = |list: &[ParamInfo]| list.iter().map(param_json).collect::<Value>();
    json!({
        "name": function.name,
        "demangled": function.demangled,
        "kind": if function.is_kernel { "kernel" } else { "function" },
        "defined": function.is_defined,
        "linkage": linkage(function.linkage),
        "alias_of": function.alias_of,
        "line": parse.line_col(function.range.start()).line + 1,
        "params": params(&function.params),
        "results": params(&function.results),
        "directives": function.directives.iter().cloned().collect::<Value>(),
        "registers": function.registers.iter().cloned().collect::<Value>(),
        "memory": memory_json(function.memory),
        "callees": function.callees,
        "instruction_count": instruction_count(function),
        "instructions": function.instructions.iter().map(|&(kind, n)| (instruction_name(kind), n)).collect::<Value>(),
    })
}

fn param_json(ParamInfo { name, storage, offset, .. }: &ParamInfo) -> Value {
    json!({
        "name": name,
        "space": storage.space().to_string(),
        "type": storage.type_text(),
        "size": storage.size(),
        "alignment": storage.alignment(),
        "offset": offset,
    })
}

fn memory_json(memory: Memory) -> Value {
    json!({
        "global": memory.global,
        "const": memory.constant,
        "shared": memory.shared,
        "local": memory.local,
        "dynamic_shared": memory.has_dynamic_shared,
    })
}
