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
    line("version", or_missing(module.version.map(|version| version.to_string())))?;
    line("target", or_missing(module.target.map(|target| target.to_string())))?;
    line("address size", module.address_size.map(|bits| bits.to_string()))?;
    line("needs", Some(module.requirements.to_string()))?;
    line("memory", Some(memory_text(module.memory)).filter(|text| !text.is_empty()))?;
    module.functions.iter().try_for_each(|function| print_function(out, function))
}

fn print_function(out: &mut dyn Write, function: &FunctionInfo) -> io::Result<()> {
    let kind = kind(function);
    let notes = [linkage(function.linkage), (!function.is_defined).then_some("no body")];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let notes = if notes.is_empty() { notes } else { format!(" ({notes})") };
    writeln!(out, "\n{kind} {}{notes}", function.name)?;

    let mut lines = |label: &str, values: Vec<String>| {
        let mut values = values.iter().filter(|value| !value.is_empty()).enumerate();
        values.try_for_each(|(index, value)| {
            let label = if index == 0 { label } else { "" };
            writeln!(out, "  {label:14}{}", terminal::printable(value))
        })
    };
    let directive = |(name, values): &(String, Vec<u64>)| {
        let values: Vec<_> = values.iter().map(u64::to_string).collect();
        format!("{name} {}", values.join(", ")).trim_end().to_owned()
    };
    lines("demangled", function.demangled.iter().cloned().collect())?;
    lines("alias of", function.alias_of.iter().cloned().collect())?;
    lines("results", function.results.iter().map(param_text).collect())?;
    lines("parameters", function.params.iter().map(param_text).collect())?;
    lines("directives", function.directives.iter().map(directive).collect())?;
    let registers = function.registers.iter().map(|(ty, count)| format!("{count} {ty}"));
    lines("registers", vec![registers.collect::<Vec<_>>().join(", ")])?;
    lines("memory", vec![memory_text(function.memory)])?;
    lines("calls", function.callees.clone())?;
    let counts =
        function.instructions.iter().map(|&(kind, n)| format!("{n} {}", instruction_name(kind)));
    let (total, counts) = (instruction_count(function), counts.collect::<Vec<_>>().join(", "));
    lines("instructions", (total > 0).then(|| format!("{total}: {counts}")).into_iter().collect())
}

fn param_text(ParamInfo { name, storage, offset, .. }: &ParamInfo) -> String {
    let offset = offset.map(|offset| format!("offset {offset:<5} ")).unwrap_or_default();
    let (size, alignment, ty) = (storage.size(), storage.alignment(), storage.type_text());
    format!("{offset}size {size:<5} align {alignment:<3} {ty:10} {name}")
}

fn memory_text(memory: Memory) -> String {
    let spaces = [
        ("global", memory.global),
        ("const", memory.constant),
        ("shared", memory.shared),
        ("local", memory.local),
    ];
    let used = spaces.into_iter().filter(|&(_, bytes)| bytes > 0);
    let used = used.map(|(space, bytes)| format!("{bytes} B {space}"));
    used.chain(memory.has_dynamic_shared.then(|| "dynamic shared".to_owned()))
        .collect::<Vec<_>>()
        .join(", ")
}
