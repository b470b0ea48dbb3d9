//! What a module holds and needs, in figures.

mod mix;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Linkage;
use ptxkit_ast::internal::features::{self, PARAMETER_LIST};
use ptxkit_ast::isa::{InstructionKind, Platform, Requirements, Target, Version};
use ptxkit_ast::view::{Function, FunctionDirective, Instruction, Literal};
use ptxkit_syntax::{TextRange, Threads};
use rustc_hash::FxHashMap;

pub use self::mix::{AccessCount, LoopInfo, Mix, mix_and_loops};
use crate::check::Summary;
use crate::driver::summaries;
use crate::storage::{lay_out, parameter_offsets};
use crate::{Names, Storage, StorageSpace, Symbol, SymbolKind, demangle};

/// One module. A cuobjdump listing has several.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModuleInfo {
    /// Its text.
    pub range: TextRange,
    /// From `.version`.
    pub version: Option<Version>,
    /// From the last `.target`, which may stand in a body. It decides which GPUs can run the module.
    pub target: Option<Target>,
    /// From `.address_size`.
    pub address_size: Option<u32>,
    /// The headers under which its instructions, special registers and directives are allowed.
    pub requirements: Requirements,
    /// The variables that it defines outside any function.
    pub memory: Memory,
    /// Its kernels and functions, in the order of their first declarations.
    pub functions: Vec<FunctionInfo>,
}

/// The bytes of variables in each state space, laid out in order with their padding.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Memory {
    /// `.global`
    pub global: u64,
    /// `.const`
    pub constant: u64,
    /// `.shared`, without what the launch adds.
    pub shared: u64,
    /// `.local`, without what ptxas spills.
    pub local: u64,
    /// Whether there is an `.extern .shared` array, whose size the launch sets.
    pub has_dynamic_shared: bool,
}

/// A kernel or a device function.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionInfo {
    /// As it is written.
    pub name: String,
    /// Its C++ or Rust name.
    pub demangled: Option<String>,
    /// Whether it is an `.entry`.
    pub is_kernel: bool,
    /// False if the module has only its prototype.
    pub is_defined: bool,
    /// `None` if it is private.
    pub linkage: Option<Linkage>,
    /// The function that it is an `.alias` of.
    pub alias_of: Option<String>,
    /// The text of its definition, or else of its first prototype.
    pub range: TextRange,
    /// Its inputs.
    pub params: Vec<ParamInfo>,
    /// Its outputs.
    pub results: Vec<ParamInfo>,
    /// Directives such as `.maxntid`, with their numbers.
    pub directives: Vec<(String, Vec<u64>)>,
    /// How many registers its body declares of each type, such as `.b32`.
    pub registers: Vec<(String, u64)>,
    /// The variables that it declares, and those of the module that it names itself.
    pub memory: Memory,
    /// The functions that it calls by name or lists in a `.calltargets`.
    pub callees: Vec<String>,
    /// How often each instruction stands in it, the most frequent first.
    pub instructions: Vec<(InstructionKind, usize)>,
    /// What its own instructions do, without those of its callees.
    pub mix: Mix,
    /// In the order of the text.
    pub loops: Vec<LoopInfo>,
}

/// A parameter or a result.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParamInfo {
    /// Its name.
    pub name: String,
    /// Its type, size and alignment.
    pub storage: Storage,
    /// For a kernel, its offset in the parameter buffer. With an alignment above 16 that depends on
    /// the GPU, which is taken to be the module's `.target`. A texture, sampler or surface has none.
    pub offset: Option<u64>,
}

impl ModuleInfo {
    /// The oldest target that its code allows, with the oldest version that has both.
    pub fn least_platform(&self) -> Option<Platform> {
        self.requirements.least_platform()
    }
}

/// Describes each module of `parse`. What has errors is left out of the figures.
///
/// ```
/// let text = ".version 8.0 .target sm_90 .entry k(.param .u8 flag, .param .u64 data) { ret; }";
/// let modules = ptxkit::info::modules(&ptxkit::parse(text));
/// assert_eq!(modules[0].functions[0].params[1].offset, Some(8));
/// ```
pub fn modules(parse: &Parse) -> Vec<ModuleInfo> {
    let names = Names::new(parse);
    let mut top_level = names.top_level_symbols().peekable();
    let describe = |(range, summary): (TextRange, Summary)| {
        let is_own = |symbol: &Symbol<'_>| symbol.scope() == range;
        let own: Vec<_> = std::iter::from_fn(|| top_level.next_if(is_own)).collect();
        let version = summary.header.version.map(|version| version.value);
        let target = summary.header.last_target();
        let functions = own
            .iter()
            .filter(|symbol| matches!(symbol.kind(), SymbolKind::Function | SymbolKind::Kernel));
        ModuleInfo {
            range,
            version,
            target,
            address_size: summary.header.address_size.map(|bits| bits.value),
            requirements: summary.findings.needs.map(|needs| *needs).unwrap_or_default(),
            memory: memory(&own),
            functions: functions.map(|&symbol| function(symbol, version, target)).collect(),
        }
    };
    summaries(parse, Threads::One).map(describe).collect()
}

/// The [`ModuleInfo::requirements`] of each module, without the cost of the other figures.
pub fn requirements(parse: &Parse) -> Vec<Requirements> {
    let all = summaries(parse, Threads::for_len(parse.text().len()));
    all.map(|(_, summary)| summary.findings.needs.map(|needs| *needs).unwrap_or_default()).collect()
}

fn function(symbol: Symbol<'_>, version: Option<Version>, target: Option<Target>) -> FunctionInfo {
    let declaration = symbol.declaration();
    let is_own =
        |local: &Symbol<'_>| declaration.statement.contains_range(local.declaration().name);
    let locals: Vec<_> = symbol.locals().filter(is_own).collect();
    let lacks_lists =
        |version| !features::is_allowed(PARAMETER_LIST, Platform::new(version, Target::sm(10)));
    let is_old_param = |local: &Symbol<'_>| {
        version.is_some_and(lacks_lists)
            && local.storage().is_some_and(|storage| storage.space == StorageSpace::Param)
    };
    let list = |kind| {
        let is_listed = |local: &&Symbol<'_>| {
            local.kind() == kind || kind == SymbolKind::Parameter && is_old_param(local)
        };
        let describe = |local: &Symbol<'_>| {
            Some(ParamInfo {
                name: local.name().to_owned(),
                storage: local.storage()?,
                offset: None,
            })
        };
        locals.iter().filter(is_listed).filter_map(describe).collect::<Vec<_>>()
    };
    let (mut params, is_kernel) =
        (list(SymbolKind::Parameter), symbol.kind() == SymbolKind::Kernel);
    if is_kernel {
        let offsets = parameter_offsets(params.iter().map(|param| &param.storage), target);
        for (param, offset) in params.iter_mut().zip(offsets) {
            param.offset = (!param.storage.is_opaque()).then_some(offset);
        }
    }
    let node = symbol.function_node();
    let view = node.as_ref().map(|node| node.view());
    let directive = |directive: FunctionDirective<'_>| {
        (
            directive.syntax().first_word().to_owned(),
            directive.values().filter_map(Literal::as_u64).collect(),
        )
    };
    let (mix, loops) = mix_and_loops(symbol.names(), &symbol.flow());
    FunctionInfo {
        mix,
        loops,
        name: symbol.name().to_owned(),
        demangled: demangle(symbol.name()),
        is_kernel,
        is_defined: declaration.is_definition,
        linkage: symbol.linkage(),
        alias_of: symbol.aliasee().map(|(function, _)| function.name().to_owned()),
        range: declaration.statement,
        params,
        results: list(SymbolKind::Result),
        directives: view.into_iter().flat_map(Function::directives).map(directive).collect(),
        registers: registers(&locals),
        memory: function_memory(symbol),
        callees: symbol.callees().into_iter().map(|callee| callee.name().to_owned()).collect(),
        instructions: view.map(instructions).unwrap_or_default(),
    }
}

fn registers(locals: &[Symbol<'_>]) -> Vec<(String, u64)> {
    let mut counts: Vec<(Storage, u64)> = Vec::new();
    for symbol in locals.iter().filter(|local| local.kind() == SymbolKind::Register) {
        let Some(storage) = symbol.storage().filter(|storage| !storage.is_array()) else {
            continue;
        };
        let count = symbol.range_len().map_or(1, u64::from);
        match counts.iter_mut().find(|(known, _)| known.has_type_of(&storage)) {
            Some((_, sum)) => *sum += count,
            None => counts.push((storage, count)),
        }
    }
    counts.into_iter().map(|(storage, count)| (storage.type_text(), count)).collect()
}

/// Its [`FunctionInfo::memory`].
pub fn function_memory(function: Symbol<'_>) -> Memory {
    let statement = function.declaration().statement;
    let locals =
        function.locals().filter(|local| statement.contains_range(local.declaration().name));
    memory(&Vec::from_iter(function.dependencies().into_iter().chain(locals)))
}

fn memory(symbols: &[Symbol<'_>]) -> Memory {
    let variables = symbols.iter().filter(|symbol| symbol.kind() == SymbolKind::Variable);
    let (mut defined, mut has_dynamic_shared) = (Vec::new(), false);
    for variable in variables {
        let Some(storage) = variable.storage().filter(|storage| !storage.is_opaque()) else {
            continue;
        };
        has_dynamic_shared |= storage.space == StorageSpace::Shared && storage.is_open();
        let rows = storage.rows.saturating_mul(variable.range_len().map_or(1, u64::from));
        defined.extend(variable.declaration().is_definition.then_some(Storage { rows, ..storage }));
    }
    let bytes = |space| lay_out(defined.iter().filter(|storage| storage.space == space), 0).size;
    Memory {
        global: bytes(StorageSpace::Global),
        constant: bytes(StorageSpace::Const),
        shared: bytes(StorageSpace::Shared),
        local: bytes(StorageSpace::Local),
        has_dynamic_shared,
    }
}

fn instructions(function: Function<'_>) -> Vec<(InstructionKind, usize)> {
    let mut counts = FxHashMap::default();
    function.for_each(&mut |instruction: Instruction<'_>| {
        if instruction.mnemonic().is_some() {
            *counts.entry(instruction.kind()).or_default() += 1;
        }
    });
    let mut counts: Vec<(InstructionKind, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(kind, count)| (std::cmp::Reverse(count), kind.name()));
    counts
}
