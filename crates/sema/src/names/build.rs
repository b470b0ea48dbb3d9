//! Builds the index from the same walks that the checker makes.

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Item, TextRange};
use rustc_hash::FxHashMap;

use super::{ItemNames, ModuleNames, Names, Reference, SymbolData, SymbolId, Usage};
use crate::CheckOptions;
use crate::analysis::{Analysis, Module};
use crate::declared::{Declared, SymbolKind};
use crate::module::Summary;
use crate::walk::{Binding, Record, Tools, Use, walk};

/// Stands in a reference until the whole module is known.
const UNRESOLVED: SymbolId = SymbolId(u32::MAX);

pub(super) fn build(parse: &Parse, range: TextRange) -> Names {
    let items: Vec<Item> = parse.raw().items().collect();
    let mut analysis = Analysis::new(&CheckOptions::default(), false);
    let jobs = analysis.declare(parse.text(), &items);
    analysis.close();
    let mut names = Names {
        parse: parse.clone(),
        modules: Vec::new(),
        symbols: Vec::new(),
        declarations: Vec::new(),
        references: Vec::new(),
        unresolved: Vec::new(),
        declared_names: Default::default(),
        by_symbol: Default::default(),
    };
    let (mut jobs, mut tools) = (jobs.into_iter().peekable(), Tools::default());
    for (index, Module { summary, range: scope, .. }) in analysis.modules.into_iter().enumerate() {
        let (first_symbol, first_reference) = (names.symbols.len() as u32, names.references.len());
        let mut module = ModuleNames { summary, range: scope, first_symbol, items: Vec::new() };
        for global in &module.summary.globals.all {
            names.add(global.main().clone(), global.declarations.iter(), scope, None);
        }
        while let Some(job) = jobs.next_if(|job| job.module == index) {
            let item = &items[job.item];
            if item.range().intersect(range).is_some() {
                names.add_item(&mut module, item, &mut tools);
            }
        }
        names.resolve_last(&module, first_reference);
        names.modules.push(module);
    }
    names
}

impl Names {
    fn add<'a>(
        &mut self,
        declared: Declared,
        all: impl Iterator<Item = &'a Declared>,
        scope: TextRange,
        owner: Option<SymbolId>,
    ) {
        let start = self.declarations.len();
        self.declarations.extend(all.map(|it| it.place));
        if self.declarations.len() == start {
            self.declarations.push(declared.place);
        }
        let (declarations, module) =
            (start as u32..self.declarations.len() as u32, self.modules.len() as u32);
        self.symbols.push(SymbolData { declared, scope, owner, module, declarations });
    }

    fn add_item(&mut self, module: &mut ModuleNames, item: &Item, tools: &mut Tools) {
        let (mut record, parse) = (Record::default(), self.parse.clone());
        let outcome = walk(parse.text(), &module.summary, (item, true), tools, Some(&mut record));
        let function = function_of(parse.text(), &module.summary, item)
            .map(|it| SymbolId(module.first_symbol + it));
        let first_local = self.symbols.len() as u32;
        for local in record.locals {
            self.add(local.declared, [].into_iter(), local.scope, function);
        }
        if matches!(item.kind(), FUNCTION | BLOCK) {
            let locals = first_local..self.symbols.len() as u32;
            module.items.push(ItemNames { range: item.range(), function, locals });
        }
        for label in outcome.section_labels {
            self.add(Declared::section_label(label), [].into_iter(), module.range, None);
        }
        if !record.uses.is_sorted_by_key(|it| it.range.start()) {
            record.uses.sort_by_key(|it| it.range.start());
        }
        self.references.extend(record.uses.into_iter().filter_map(
            |Use { range, binding, access, usage }| {
                let (symbol, member) = match binding {
                    Binding::Local(index, member) => (SymbolId(first_local + index), member),
                    Binding::Global(index, member) => {
                        (SymbolId(module.first_symbol + index), member)
                    }
                    Binding::Missing => (UNRESOLVED, None),
                    Binding::Special(_) | Binding::Predeclared => return None,
                };
                Some(Reference { range, symbol, member, access, usage })
            },
        ));
    }

    /// Debug data can name anything in the module, and a fragment its own later labels.
    fn resolve_last(&mut self, module: &ModuleNames, first_reference: usize) {
        let text = self.parse.text();
        let mut inner: Option<FxHashMap<&str, SymbolId>> = None;
        let mut kept = first_reference;
        for index in first_reference..self.references.len() {
            let mut reference = self.references[index];
            if reference.symbol == UNRESOLVED {
                let (name, is_debug) = (&text[reference.range], reference.usage == Usage::Debug);
                let inner = is_debug
                    .then(|| inner.get_or_insert_with(|| inner_names(text, &self.symbols, module)));
                let inner = inner.and_then(|it| it.get(name).copied());
                let global = module.summary.globals.lookup_anywhere(name);
                let global = global.filter(|it| is_debug || it.declared.kind == SymbolKind::Label);
                let is_section_label = |id: &SymbolId| {
                    self.symbols[id.index()].declared.kind == SymbolKind::SectionLabel
                };
                (reference.symbol, reference.member) =
                    match (inner.filter(is_section_label), global, inner) {
                        (Some(label), ..) | (None, None, Some(label)) => (label, None),
                        (None, Some(found), _) => {
                            (SymbolId(module.first_symbol + found.index), found.member)
                        }
                        (None, None, None) => {
                            self.unresolved.push(reference.range);
                            continue;
                        }
                    };
            }
            self.references[kept] = reference;
            kept += 1;
        }
        self.references.truncate(kept);
    }
}

/// Section labels, and else the first of each name inside a body.
fn inner_names<'t>(
    text: &'t str,
    symbols: &[SymbolData],
    module: &ModuleNames,
) -> FxHashMap<&'t str, SymbolId> {
    let mut names = FxHashMap::default();
    for (data, id) in symbols.iter().zip(0..).skip(module.top_level().end as usize) {
        let Declared { kind, place, count, .. } = data.declared;
        if kind == SymbolKind::SectionLabel {
            names.insert(&text[place.name], SymbolId(id));
        } else if place.is_definition && count.is_none() {
            names.entry(&text[place.name]).or_insert(SymbolId(id));
        }
    }
    names
}

fn function_of(text: &str, summary: &Summary, item: &Item) -> Option<u32> {
    let name = item.green().into_node().filter(|it| it.kind() == FUNCTION)?.child(NAME)?;
    Some(summary.globals.lookup_anywhere(&text[name.range()])?.index)
}
