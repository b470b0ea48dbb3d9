//! Who calls a function, and whom it calls.

use std::collections::BTreeMap;

use ptxkit::names::{Names, Reference, Symbol, SymbolKind, Usage};
use ptxkit::{TextRange, TextSize};

use crate::outline::shown_name;
use crate::{Analysis, OutlineItem, OutlineKind};

/// A caller or a callee.
#[derive(Debug)]
pub struct Calls {
    /// The other function.
    pub function: OutlineItem,
    /// The callee's name in each call.
    pub places: Vec<TextRange>,
}

/// The function whose name is at `offset`, or else the one round it.
pub fn function_at(analysis: &mut Analysis, offset: TextSize) -> Option<OutlineItem> {
    let names = analysis.names(analysis.whole());
    let named =
        analysis.word_at(offset).and_then(|word| names.symbol_at(word.text_range().start()));
    named.filter(is_function).or_else(|| names.function_at(offset)).map(item)
}

/// `name` is where the name of the function is declared.
pub fn incoming_calls(analysis: &mut Analysis, name: TextSize) -> Option<Vec<Calls>> {
    let names = analysis.names(analysis.whole());
    let calls = names.symbol_at(name)?.references().filter(is_call);
    Some(grouped(
        &names,
        calls.filter_map(|call| Some((names.function_at(call.range.start())?, call.range))),
    ))
}

/// Likewise.
pub fn outgoing_calls(analysis: &mut Analysis, name: TextSize) -> Option<Vec<Calls>> {
    let names = analysis.names(analysis.whole());
    let references = names.references_in(names.symbol_at(name)?.declaration().statement);
    let calls = references
        .iter()
        .filter(|own| is_call(own))
        .map(|call| (names.symbol(call.symbol), call.range));
    Some(grouped(&names, calls.filter(|(callee, _)| is_function(callee))))
}

fn is_call(reference: &Reference) -> bool {
    matches!(reference.usage, Usage::Callee | Usage::TargetList)
}

pub(crate) fn is_function(symbol: &Symbol<'_>) -> bool {
    matches!(symbol.kind(), SymbolKind::Function | SymbolKind::Kernel)
}

fn grouped<'n>(names: &Names, calls: impl Iterator<Item = (Symbol<'n>, TextRange)>) -> Vec<Calls> {
    let mut by_function: BTreeMap<_, Vec<_>> = BTreeMap::new();
    calls.for_each(|(function, place)| by_function.entry(function.id()).or_default().push(place));
    by_function
        .into_iter()
        .map(|(id, places)| Calls { function: item(names.symbol(id)), places })
        .collect()
}

fn item(function: Symbol<'_>) -> OutlineItem {
    OutlineItem {
        name: shown_name(function.name()),
        kind: OutlineKind::Function,
        detail: function.kind().to_string(),
        range: function.declaration().statement,
        name_range: function.declaration().name,
        children: Vec::new(),
    }
}
