//! Finds the top-level symbol that a user means by a mangled or a demangled name.

use ptxkit_sema::{Names, Symbol, SymbolKind, demangle, spellings};
use ptxkit_syntax::{Quoted, count};
use rustc_hash::FxHashMap;

use super::module::Module;
use crate::Refusal;
use crate::symbols::{is_callable, is_defined, place};

/// The kernel or function that a user means by `name`, in each module that has one.
pub fn find_function<'a>(names: &'a Names, name: &str) -> Result<Vec<Symbol<'a>>, Refusal> {
    let modules = Module::all(names);
    let mut found = find_globals(&modules, &[name])?;
    found.retain(|symbol| is_callable(*symbol));
    let is_variable =
        || Refusal::new(Refusal::UNKNOWN_NAME, format!("{} is no function", Quoted(name)));
    if found.is_empty() { Err(is_variable()) } else { Ok(found) }
}

/// For each of `wanted`, the symbol that it names in each module that has one.
///
/// An exact name wins over a demangled one such as `ns::scale<float>(float*)`, which may leave out
/// its result type, its parameters, its template arguments and its namespaces.
pub(super) fn find_globals<'a>(
    modules: &[Module<'a>],
    wanted: &[&str],
) -> Result<Vec<Symbol<'a>>, Refusal> {
    let mut exact: FxHashMap<&str, Vec<Symbol<'a>>> = FxHashMap::default();
    for symbol in modules.iter().flat_map(Module::globals) {
        exact.entry(symbol.name()).or_default().push(symbol);
    }
    let mut spellings = None;
    let mut found = Vec::new();
    for &name in wanted {
        if let Some(symbols) = exact.get(name) {
            found.extend(symbols);
            continue;
        }
        let tables = spellings.get_or_insert_with(|| by_spelling(modules));
        let symbols = tables.iter().find_map(|table| table.get(&without_spaces(name)));
        let symbols = symbols.ok_or_else(|| unknown(modules, name))?;
        if symbols.iter().any(|other| other.name() != symbols[0].name()) {
            let fits = count(symbols.len(), "symbol");
            let message = format!("{} fits {fits}; give more of the name", Quoted(name));
            return Err(ambiguous(message, symbols.iter().copied()));
        }
        found.extend(symbols);
    }
    Ok(found)
}

/// Symbols by the ways to write their demangled names, the fullest way first.
type Spellings<'a> = [FxHashMap<String, Vec<Symbol<'a>>>; 7];

fn by_spelling<'a>(modules: &[Module<'a>]) -> Spellings<'a> {
    let mut tables = Spellings::default();
    for symbol in modules.iter().flat_map(Module::globals) {
        let Some(full) = demangle(symbol.name()) else { continue };
        let all @ [_, signature, templated, path, last] = spellings(&full);
        let without_namespaces = [signature, templated].map(|own| &own[path.len() - last.len()..]);
        for (table, spelling) in tables.iter_mut().zip(all.into_iter().chain(without_namespaces)) {
            table.entry(without_spaces(spelling)).or_default().push(symbol);
        }
    }
    tables
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

fn unknown(modules: &[Module<'_>], name: &str) -> Refusal {
    const MAX_SHOWN: usize = 5;
    let globals = modules.iter().flat_map(Module::globals);
    let defined = globals.filter(|symbol| is_callable(*symbol) && is_defined(*symbol));
    let (mut shown, others): (Vec<_>, Vec<_>) =
        defined.partition(|found| found.name().contains(name));
    let mut lead = "these have it in their names";
    if shown.is_empty() {
        shown =
            others.into_iter().filter(|function| function.kind() == SymbolKind::Kernel).collect();
        lead = "its kernels are";
    }
    let mut message = format!("the file declares no {}", Quoted(name));
    let names = shown.iter().take(MAX_SHOWN).map(|found| Quoted(&readable(*found)).to_string());
    let names: Vec<String> = names.collect();
    if !names.is_empty() {
        message += &format!("; {lead}: {}", names.join(", "));
    }
    if shown.len() > MAX_SHOWN {
        message += &format!(" and {} more", shown.len() - MAX_SHOWN);
    }
    Refusal::new(Refusal::UNKNOWN_NAME, message)
}

/// Points to each of `symbols`.
pub(super) fn ambiguous<'a>(message: String, symbols: impl Iterator<Item = Symbol<'a>>) -> Refusal {
    let symbols: Vec<_> = symbols.collect();
    let mut namesakes: FxHashMap<String, usize> = FxHashMap::default();
    symbols.iter().for_each(|&symbol| *namesakes.entry(readable(symbol)).or_default() += 1);
    symbols.into_iter().fold(Refusal::new(Refusal::AMBIGUOUS_NAME, message), |refusal, symbol| {
        // Two destructors of one class demangle alike.
        let name = Some(readable(symbol)).filter(|own| namesakes[own] == 1);
        let mut message =
            format!("{} {}", symbol.kind(), Quoted(name.as_deref().unwrap_or(symbol.name())));
        if let Some(function) = symbol.owner() {
            message += &format!(" of {}", Quoted(&readable(function)));
        }
        refusal.at(place(symbol), message)
    })
}

fn readable(symbol: Symbol<'_>) -> String {
    demangle(symbol.name()).unwrap_or_else(|| symbol.name().to_owned())
}
