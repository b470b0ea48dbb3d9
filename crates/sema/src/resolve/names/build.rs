//! Builds the index from the resolution of each item.

use std::sync::Arc;

use ptxkit_ast::Parse;
use ptxkit_ast::view::{Label, Statement};
use ptxkit_syntax::{Item, TextRange};
use rustc_hash::FxHashMap;

use super::{ItemNames, ModuleNames, Names, Reference, SymbolData, SymbolId, Usage};
use crate::resolve::{
    Binding, Declaration, Declared, Globals, Modules, Purpose, Resolution, Resolver, SymbolKind,
    Use, module_statements_in,
};

/// Stands in a reference until the whole module is known.
const UNRESOLVED: SymbolId = SymbolId(u32::MAX);

/// The top-level names of a file, which serve for the [`Names`] of one part after another.
#[derive(Debug)]
pub struct TopLevel {
    parse: Parse,
    modules: Vec<Module>,
}

#[derive(Debug)]
struct Module {
    range: TextRange,
    items: Vec<Item>,
    globals: Arc<Globals>,
}

impl TopLevel {
    /// Reads the declarations, and resolves nothing.
    pub fn new(parse: &Parse) -> TopLevel {
        let (text, mut modules, mut items) = (parse.text(), Modules::new(), vec![Vec::new()]);
        for item in parse.items() {
            if modules.take(text, &item) {
                items.push(Vec::new());
            }
            items.last_mut().into_iter().for_each(|own| own.push(item.clone()));
        }
        modules.finish();
        let module = |(range, items): (TextRange, Vec<Item>)| {
            let globals = Arc::new(globals(text, items.iter().filter_map(Statement::from_item)));
            Module { range, items, globals }
        };
        let modules = modules.ranges.into_iter().zip(items).map(module).collect();
        TopLevel { parse: parse.clone(), modules }
    }

    /// What [`Names::within`] gives.
    pub fn names_within(&self, wanted: TextRange) -> Names {
        let text = self.parse.text();
        // A long text may be one comment, and under `ulimit -v` room that is never used counts too.
        let expected =
            |bytes_each: usize| usize::from(wanted.len()).min(text.len()).min(8 << 20) / bytes_each;
        let mut names = Names {
            parse: self.parse.clone(),
            modules: Vec::new(),
            // Growing would touch twice the memory, which takes longer than the look-ups.
            symbols: Vec::with_capacity(expected(128)),
            declarations: Vec::with_capacity(expected(128)),
            references: Vec::with_capacity(expected(12)),
            unresolved: Vec::new(),
            declared_names: Default::default(),
            by_symbol: Default::default(),
        };
        self.modules.iter().for_each(|module| names.add_module(text, module, wanted));
        names
    }
}

fn globals<'a>(text: &str, statements: impl Iterator<Item = Statement<'a>>) -> Globals {
    let mut globals = Globals::default();
    for statement in statements {
        let nested =
            statement.cast().into_iter().flat_map(|function| module_statements_in(text, function));
        for statement in std::iter::once(statement).chain(nested) {
            match statement {
                Statement::Function(function) => globals.extend(text, Declared::function(function)),
                Statement::VariableDecl(variables) => {
                    globals
                        .extend(text, Declared::variables(variables.into()).map(|(_, each)| each));
                }
                Statement::AliasDirective(alias) => globals.add_alias(alias),
                _ => globals.extend(text, Declared::labelled(statement)),
            }
        }
    }
    globals
}

impl Names {
    fn add_module(&mut self, text: &str, module: &Module, wanted: TextRange) {
        let (range, globals) = (module.range, Arc::clone(&module.globals));
        let items = module.items.iter().filter(|item| item.range().intersect(wanted).is_some());
        let (first_symbol, first_reference) = (self.symbols.len() as u32, self.references.len());
        for global in &globals.all {
            let places = global.declarations.iter().map(|declared| declared.place);
            self.add(global.main().clone(), places, range, None);
        }
        let mut module = ModuleNames { globals, range, first_symbol, items: Vec::new() };
        let mut found = Resolution::default();
        for statement in items.filter_map(Statement::from_item) {
            Resolver::new(text, &module.globals, Purpose::Index, &mut found).item(statement);
            self.add_item(&mut module, statement, &mut found);
        }
        self.resolve_last(&module, first_reference);
        self.modules.push(module);
    }

    fn add(
        &mut self,
        declared: Declared,
        places: impl IntoIterator<Item = Declaration>,
        scope: TextRange,
        owner: Option<SymbolId>,
    ) {
        let (start, module) = (self.declarations.len() as u32, self.modules.len() as u32);
        self.declarations.extend(places);
        let declarations = start..self.declarations.len() as u32;
        self.symbols.push(SymbolData { declared, scope, owner, module, declarations });
    }

    fn add_item(
        &mut self,
        module: &mut ModuleNames,
        statement: Statement<'_>,
        found: &mut Resolution,
    ) {
        let function = match statement {
            Statement::Function(function) => {
                function.name().and_then(|name| module.top_level_id(name.text()))
            }
            _ => None,
        };
        let first_local = self.symbols.len() as u32;
        for local in found.locals.drain(..) {
            let place = local.declared.place;
            self.add(local.declared, [place], local.scope, function);
        }
        match statement {
            Statement::Function(_) | Statement::Block(_) => {
                let locals = first_local..self.symbols.len() as u32;
                module.items.push(ItemNames { range: statement.range(), function, locals });
            }
            Statement::Section(section) => {
                for name in section.entries().filter_map(|entry| entry.cast().and_then(Label::name))
                {
                    let label = Declared::section_label(name.range());
                    self.add(label.clone(), [label.place], module.range, None);
                }
            }
            _ => {}
        }
        let reference = |&Use { range, binding, member, access, usage, .. }: &Use| {
            let symbol = match binding {
                Binding::Local(index) => SymbolId(first_local + index),
                Binding::Global(index) => SymbolId(module.first_symbol + index),
                Binding::Missing if usage != Usage::TargetRange => UNRESOLVED,
                _ => return None,
            };
            Some(Reference { range, symbol, member, access, usage })
        };
        self.references.extend(found.uses.iter().filter_map(reference));
    }

    /// Debug data can name anything in the module, and a fragment its own later labels.
    fn resolve_last(&mut self, module: &ModuleNames, first_reference: usize) {
        let Names { parse, symbols, references, unresolved, .. } = self;
        let inner_names = std::cell::LazyCell::new(|| inner_names(parse.text(), symbols, module));
        let is_lost = |reference: &mut Reference| {
            if reference.symbol != UNRESOLVED {
                return false;
            }
            let (name, is_debug) =
                (&parse.text()[reference.range], reference.usage == Usage::Debug);
            let inner = is_debug.then(|| inner_names.get(name).copied()).flatten();
            let global = module.globals.lookup_anywhere(name);
            let global =
                global.filter(|found| is_debug || found.declared.kind == SymbolKind::Label);
            let is_section_label =
                |id: SymbolId| symbols[id.index()].declared.kind == SymbolKind::SectionLabel;
            (reference.symbol, reference.member) = match (inner, global) {
                (Some(id), _) if global.is_none() || is_section_label(id) => (id, None),
                (_, Some(found)) => (SymbolId(module.first_symbol + found.index), found.member),
                _ => return true,
            };
            false
        };
        unresolved.extend(references.extract_if(first_reference.., is_lost).map(|lost| lost.range));
    }
}

/// Section labels, and else the first of each name inside a body.
fn inner_names<'t>(
    text: &'t str,
    symbols: &[SymbolData],
    module: &ModuleNames,
) -> FxHashMap<&'t str, SymbolId> {
    let inner = symbols.iter().zip(0..).skip(module.top_level().end as usize);
    let mut names = FxHashMap::with_capacity_and_hasher(inner.size_hint().0, Default::default());
    for (data, id) in inner {
        let Declared { kind, place, count, .. } = data.declared;
        if kind == SymbolKind::SectionLabel {
            names.insert(&text[place.name], SymbolId(id));
        } else if place.is_definition && count.is_none() {
            names.entry(&text[place.name]).or_insert(SymbolId(id));
        }
    }
    names
}
