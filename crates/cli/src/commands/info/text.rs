//! What `ptxkit info` prints for people.

use std::io::{self, Write};

use ptxkit::info::{FunctionInfo, Memory, ModuleInfo, ParamInfo};

use super::{instruction_count, instruction_name, kind, linkage};
use crate::terminal;

pub(super) fn print(out: &mut dyn Write, modules: &[ModuleInfo]) -> io::Result<()> {
    modules.iter().enumerate().try_for_each(|(index, module)| {
        if modules.len() > 1 {
            writeln!(out, "{}module {}", if index > 0 { "\n" } else { "" }, index + 1)?;
        }
        print_module(out, module)
    })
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
    let kind = kind(function);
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
