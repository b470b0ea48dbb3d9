//! What a module holds and needs, in figures.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Linkage;
use ptxkit_ast::isa::{InstructionKind, Platform, Requirements, Target, Version};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;
use rustc_hash::FxHashMap;

use crate::analysis::{Analysis, Module};
use crate::green::{children, for_each_statement, instruction_kind, integers, word};
use crate::storage::{lay_out, parameter_offsets};
use crate::{CheckOptions, Names, Storage, StorageSpace, Symbol, SymbolKind, demangle};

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
        let target = self.requirements.targets().min_by_key(|target| target.is_renamed())?;
        Some(Platform::new(self.requirements.least_version_on(target)?, target))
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
    let describe = |Module { summary, range, .. }: Module| {
        let is_own = |symbol: &Symbol<'_>| symbol.scope() == range;
        let own: Vec<_> = std::iter::from_fn(|| top_level.next_if(is_own)).collect();
        let version = summary.header.version.map(|it| it.0);
        let target = summary.header.last_target();
        let functions =
            own.iter().filter(|it| matches!(it.kind(), SymbolKind::Function | SymbolKind::Kernel));
        ModuleInfo {
            range,
            version,
            target,
            address_size: summary.header.address_size.map(|it| it.0),
            requirements: summary.findings.needs.map(|it| *it).unwrap_or_default(),
            memory: memory(&own),
            functions: functions.map(|&it| function(it, version, target)).collect(),
        }
    };
    with_needs(parse).into_iter().map(describe).collect()
}

/// The [`ModuleInfo::requirements`] of each module, without the cost of the other figures.
pub fn requirements(parse: &Parse) -> Vec<Requirements> {
    let needs = with_needs(parse).into_iter().map(|module| module.summary.findings.needs);
    needs.map(|it| it.map(|it| *it).unwrap_or_default()).collect()
}

fn with_needs(parse: &Parse) -> Vec<Module> {
    Analysis::new(&CheckOptions::default(), true).run(parse.text(), parse.raw().items()).modules
}

fn function(symbol: Symbol<'_>, version: Option<Version>, target: Option<Target>) -> FunctionInfo {
    let declaration = symbol.declaration();
    let locals =
        symbol.locals().filter(|it| declaration.statement.contains_range(it.declaration().name));
    let locals: Vec<_> = locals.collect();
    // Before PTX 1.4 a kernel declares its parameters in its body.
    let is_old = version.is_some_and(|it| it < Version::new(1, 4));
    let is_old_param =
        |it: &Symbol<'_>| is_old && it.storage().is_some_and(|it| it.space == StorageSpace::Param);
    let list = |kind| {
        let all = locals
            .iter()
            .filter(|it| it.kind() == kind || kind == SymbolKind::Parameter && is_old_param(it));
        all.filter_map(|it| {
            Some(ParamInfo { name: it.name().to_owned(), storage: it.storage()?, offset: None })
        })
        .collect()
    };
    let (mut params, is_kernel): (Vec<_>, _) =
        (list(SymbolKind::Parameter), symbol.kind() == SymbolKind::Kernel);
    if is_kernel {
        let offsets = parameter_offsets(params.iter().map(|it| &it.storage), target);
        params.iter_mut().zip(offsets).for_each(|(param, offset)| {
            param.offset = (!param.storage.is_opaque()).then_some(offset)
        });
    }
    let node = symbol.function_node();
    let node = node.as_ref().map(Node::of);
    let directives = node.into_iter().flat_map(|node| children(node, FUNCTION_DIRECTIVE));
    FunctionInfo {
        name: symbol.name().to_owned(),
        demangled: demangle(symbol.name()),
        is_kernel,
        is_defined: declaration.is_definition,
        linkage: symbol.linkage(),
        alias_of: symbol.aliasee().map(|it| it.0.name().to_owned()),
        range: declaration.statement,
        params,
        results: list(SymbolKind::Result),
        directives: directives.map(|it| (word(it).to_owned(), integers(it).collect())).collect(),
        registers: registers(&locals),
        memory: memory(&[symbol.dependencies(), locals.clone()].concat()),
        callees: symbol.callees().into_iter().map(|it| it.name().to_owned()).collect(),
        instructions: node
            .map(|node| instructions(symbol.names().parse().text(), node))
            .unwrap_or_default(),
    }
}

fn registers(locals: &[Symbol<'_>]) -> Vec<(String, u64)> {
    let mut counts: Vec<(Storage, u64)> = Vec::new();
    for symbol in locals.iter().filter(|it| it.kind() == SymbolKind::Register) {
        let Some(storage) = symbol.storage().filter(|it| !it.is_array()) else { continue };
        let count = symbol.range_len().map_or(1, u64::from);
        match counts.iter_mut().find(|it| it.0.has_type_of(&storage)) {
            Some((_, sum)) => *sum += count,
            None => counts.push((storage, count)),
        }
    }
    counts.into_iter().map(|(storage, count)| (storage.type_text(), count)).collect()
}

fn memory(symbols: &[Symbol<'_>]) -> Memory {
    let variables = symbols.iter().filter(|it| it.kind() == SymbolKind::Variable);
    let variables =
        variables.filter_map(|&it| Some((it, it.storage().filter(|it| !it.is_opaque())?)));
    let bytes = |space| {
        let defined =
            variables.clone().filter(|it| it.1.space == space && it.0.declaration().is_definition);
        let repeated = |(symbol, storage): (Symbol<'_>, Storage)| Storage {
            rows: storage.rows.saturating_mul(symbol.range_len().map_or(1, u64::from)),
            ..storage
        };
        lay_out(&defined.map(repeated).collect::<Vec<_>>(), 0).1
    };
    Memory {
        global: bytes(StorageSpace::Global),
        constant: bytes(StorageSpace::Const),
        shared: bytes(StorageSpace::Shared),
        local: bytes(StorageSpace::Local),
        has_dynamic_shared: variables
            .clone()
            .any(|it| it.1.space == StorageSpace::Shared && it.1.is_open()),
    }
}

fn instructions(text: &str, function: Node<'_>) -> Vec<(InstructionKind, usize)> {
    let mut by_mnemonic = FxHashMap::default();
    for_each_statement(function, &mut |statement| {
        if let Some(mnemonic) = statement.child(MNEMONIC) {
            by_mnemonic.entry(&text[mnemonic.range()]).or_insert((statement, 0)).1 += 1;
        }
    });
    let mut counts = FxHashMap::default();
    for (instruction, count) in by_mnemonic.into_values() {
        *counts.entry(instruction_kind(text, instruction)).or_default() += count;
    }
    let mut counts: Vec<(InstructionKind, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(kind, count)| (std::cmp::Reverse(count), kind.name()));
    counts
}
