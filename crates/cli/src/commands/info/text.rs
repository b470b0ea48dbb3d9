//! What `ptxkit info` prints for people.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use ptxkit::Parse;
use ptxkit::info::{FunctionInfo, Memory, Mix, ModuleInfo, ParamInfo};
use ptxkit_inspect::figures::{event_phrases, memory_phrases, noun, space_name};
use ptxkit_syntax::count;

use super::{instruction_count, instruction_name, kind, linkage};
use crate::terminal;

pub(super) fn describe(modules: &[ModuleInfo], parse: &Parse) -> Result<String, fmt::Error> {
    let mut out = String::new();
    for (index, module) in modules.iter().enumerate() {
        if modules.len() > 1 {
            writeln!(out, "{}module {}", if index > 0 { "\n" } else { "" }, index + 1)?;
        }
        print_module(&mut out, module, parse)?;
    }
    Ok(out)
}

fn print_module(out: &mut String, module: &ModuleInfo, parse: &Parse) -> fmt::Result {
    let mut line = |label, value: Option<String>| {
        value.map_or(Ok(()), |value| writeln!(out, "{label:14}{value}"))
    };
    let or_missing = |value: Option<String>| value.or_else(|| Some("missing".to_owned()));
    line("version", or_missing(module.version.map(|version| version.to_string())))?;
    line("target", or_missing(module.target.map(|target| target.to_string())))?;
    line("address size", module.address_size.map(|bits| bits.to_string()))?;
    line("needs", Some(module.requirements.to_string()))?;
    line("memory", Some(memory_text(module.memory)).filter(|text| !text.is_empty()))?;
    module.functions.iter().try_for_each(|function| print_function(out, function, parse))
}

fn print_function(out: &mut String, function: &FunctionInfo, parse: &Parse) -> fmt::Result {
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
    lines("instructions", (total > 0).then(|| format!("{total}: {counts}")).into_iter().collect())?;
    print_mix(out, &function.mix, 2)?;
    for own in &function.loops {
        // Deeper loops would only make the lines long.
        let indent = 2 * own.depth.min(8) as usize;
        let (label, line) =
            (own.label.as_deref().unwrap_or(""), parse.line_col(own.start.start()).line);
        let size = count(own.mix.instructions, "instruction");
        writeln!(out, "{:indent$}loop {label} at line {line}: {size}", "")?;
        print_mix(out, &own.mix, indent + 2)?;
    }
    Ok(())
}

fn print_mix(out: &mut String, mix: &Mix, indent: usize) -> fmt::Result {
    let mut line = |label: &str, parts: Vec<String>| match parts.is_empty() {
        true => Ok(()),
        false => writeln!(out, "{:indent$}{label:13} {}", "", parts.join(", ")),
    };
    let mut by_space: BTreeMap<_, Vec<_>> = BTreeMap::new();
    mix.accesses
        .iter()
        .for_each(|own| by_space.entry(space_name(own.space)).or_default().push(own));
    for (space, mut accesses) in by_space {
        accesses.sort_by_key(|own| (noun(own.kind), own.size));
        let phrases = accesses.iter().map(|own| match own.size {
            Some(size) => format!("{} of {size} B", count(own.count, noun(own.kind))),
            None => count(own.count, noun(own.kind)).to_string(),
        });
        line(space, phrases.collect())?;
    }
    let mut arithmetic = mix.arithmetic.clone();
    arithmetic.sort_by_key(|&(ty, count)| (std::cmp::Reverse(count), ty.as_str()));
    line("arithmetic", arithmetic.iter().map(|(ty, count)| format!("{count} {ty}")).collect())?;
    let conversions =
        (mix.conversions > 0).then(|| count(mix.conversions, "conversion").to_string());
    line("others", conversions.into_iter().chain(event_phrases(mix)).collect())?;
    let peak = format!("at most {}", count(mix.pressure as usize, "register"));
    line("live", Vec::from_iter((mix.instructions > 0).then_some(peak)))
}

fn param_text(ParamInfo { name, storage, offset, .. }: &ParamInfo) -> String {
    let offset = offset.map(|offset| format!("offset {offset:<5} ")).unwrap_or_default();
    let (size, alignment, ty) = (storage.size(), storage.alignment(), storage.type_text());
    format!("{offset}size {size:<5} align {alignment:<3} {ty:10} {name}")
}

pub(super) fn memory_text(memory: Memory) -> String {
    memory_phrases(memory).collect::<Vec<_>>().join(", ")
}
