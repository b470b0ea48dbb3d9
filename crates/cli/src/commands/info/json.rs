//! What `ptxkit info` prints for programs. These fields are stable: see `docs/cli.md`.

use std::collections::BTreeMap;

use ptxkit::Parse;
use ptxkit::effects::{AccessKind, MemorySpace};
use ptxkit::info::{self, FunctionInfo, LoopInfo, ModuleInfo, ParamInfo};
use serde::Serialize;

use super::{instruction_count, instruction_name, kind, linkage};
use crate::input::Input;

pub(super) fn describe(
    input: &Input,
    modules: &[ModuleInfo],
    parse: &Parse,
) -> serde_json::Result<String> {
    let modules = modules.iter().map(|module| Module::new(module, parse)).collect();
    Ok(serde_json::to_string_pretty(&File { path: input.name(), modules })? + "\n")
}

#[derive(Serialize)]
struct File<'a> {
    path: String,
    modules: Vec<Module<'a>>,
}

#[derive(Serialize)]
struct Module<'a> {
    version: Option<String>,
    target: Option<String>,
    address_size: Option<u32>,
    least_version: Option<String>,
    least_target: Option<String>,
    #[serde(with = "Memory")]
    memory: info::Memory,
    functions: Vec<Function<'a>>,
}

impl<'a> Module<'a> {
    fn new(module: &'a ModuleInfo, parse: &Parse) -> Self {
        let least = module.least_platform();
        Module {
            version: module.version.map(|version| version.to_string()),
            target: module.target.map(|target| target.to_string()),
            address_size: module.address_size,
            least_version: least.map(|least| least.version.to_string()),
            least_target: least.map(|least| least.target.to_string()),
            memory: module.memory,
            functions: module
                .functions
                .iter()
                .map(|function| Function::new(function, parse))
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    demangled: Option<&'a str>,
    kind: &'a str,
    linkage: Option<&'a str>,
    defined: bool,
    alias_of: Option<&'a str>,
    line: u32,
    params: Vec<Param<'a>>,
    results: Vec<Param<'a>>,
    directives: BTreeMap<&'a str, &'a [u64]>,
    registers: BTreeMap<&'a str, u64>,
    #[serde(with = "Memory")]
    memory: info::Memory,
    callees: &'a [String],
    instruction_count: usize,
    instructions: BTreeMap<&'a str, usize>,
    mix: Mix,
    loops: Vec<Loop<'a>>,
}

impl<'a> Function<'a> {
    fn new(function: &'a FunctionInfo, parse: &Parse) -> Self {
        let FunctionInfo { directives, registers, instructions, .. } = function;
        Function {
            name: &function.name,
            demangled: function.demangled.as_deref(),
            kind: kind(function),
            linkage: linkage(function.linkage),
            defined: function.is_defined,
            alias_of: function.alias_of.as_deref(),
            line: parse.line_col(function.range.start()).line,
            params: function.params.iter().map(Param::new).collect(),
            results: function.results.iter().map(Param::new).collect(),
            directives: directives.iter().map(|(name, values)| (&name[..], &values[..])).collect(),
            registers: registers.iter().map(|(ty, count)| (&ty[..], *count)).collect(),
            memory: function.memory,
            callees: &function.callees,
            mix: Mix::new(&function.mix),
            loops: function.loops.iter().map(|own| Loop::new(own, parse)).collect(),
            instruction_count: instruction_count(function),
            instructions: instructions
                .iter()
                .map(|&(kind, n)| (instruction_name(kind), n))
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct Loop<'a> {
    label: Option<&'a str>,
    line: u32,
    depth: u32,
    mix: Mix,
}

impl<'a> Loop<'a> {
    fn new(LoopInfo { start, label, depth, mix, .. }: &'a LoopInfo, parse: &Parse) -> Self {
        Loop {
            label: label.as_deref(),
            line: parse.line_col(start.start()).line,
            depth: *depth,
            mix: Mix::new(mix),
        }
    }
}

#[derive(Serialize)]
struct Mix {
    instructions: usize,
    accesses: Vec<Accesses>,
    arithmetic: BTreeMap<&'static str, usize>,
    conversions: usize,
    matrix_multiplies: usize,
    barriers: usize,
    calls: usize,
    pressure: u32,
}

impl Mix {
    fn new(mix: &info::Mix) -> Mix {
        let accesses = |&info::AccessCount { kind, space, size, count, .. }| Accesses {
            kind,
            space,
            size,
            count,
        };
        Mix {
            instructions: mix.instructions,
            accesses: mix.accesses.iter().map(accesses).collect(),
            arithmetic: mix.arithmetic.iter().map(|&(ty, count)| (ty.as_str(), count)).collect(),
            conversions: mix.conversions,
            matrix_multiplies: mix.matrix_multiplies,
            barriers: mix.barriers,
            calls: mix.calls,
            pressure: mix.pressure,
        }
    }
}

#[derive(Serialize)]
struct Accesses {
    kind: AccessKind,
    space: MemorySpace,
    size: Option<u64>,
    count: usize,
}

#[derive(Serialize)]
struct Param<'a> {
    name: &'a str,
    space: String,
    r#type: String,
    size: u64,
    alignment: u32,
    offset: Option<u64>,
}

impl<'a> Param<'a> {
    fn new(ParamInfo { name, storage, offset, .. }: &'a ParamInfo) -> Self {
        Param {
            name,
            space: storage.space().to_string(),
            r#type: storage.type_text(),
            size: storage.size(),
            alignment: storage.alignment(),
            offset: *offset,
        }
    }
}

#[derive(Serialize)]
#[serde(remote = "info::Memory")]
struct Memory {
    global: u64,
    #[serde(rename = "const")]
    constant: u64,
    shared: u64,
    local: u64,
    #[serde(rename = "dynamic_shared")]
    has_dynamic_shared: bool,
}
