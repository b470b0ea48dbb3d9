//! Decides what becomes of each top-level name of a merge: it stays, is left out, or is renamed.

use std::borrow::Cow;
use std::ops::Range;

use ptxkit_ast::view::{Declarator, Function, Statement, VariableDecl};
use ptxkit_sema::{Symbol, SymbolKind};
use ptxkit_syntax::SyntaxKind::{ABI_PRESERVE_CONTROL_KW, ABI_PRESERVE_KW, NORETURN_KW};
use ptxkit_syntax::{TextEdit, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::public::{Owners, require_agreement};
use super::twins::Twins;
use super::{Placed, Unit};
use crate::jobs::module::Module;
use crate::jobs::variables::{alignment, is_dynamic_shared};
use crate::symbols::{extra_words, is_callable};
use crate::{Editor, Refusal};

pub(super) struct Linked<'a> {
    /// One for each unit.
    pub(super) plans: Vec<Plan<'a>>,
    /// What must follow the header, because an earlier module uses what a later one defines.
    pub(super) declarations: Vec<String>,
    /// State that two modules have come to share.
    pub(super) joined_state: Vec<Symbol<'a>>,
    /// Arrays that were dynamic shared memory, until another module gave them a size.
    pub(super) no_longer_dynamic: Vec<Symbol<'a>>,
}

/// What happens to the names of one module.
#[derive(Default)]
pub(super) struct Plan<'a> {
    /// Those that another module provides.
    pub(super) dropped: Vec<Symbol<'a>>,
    pub(super) renamed: FxHashMap<Symbol<'a>, String>,
    /// Dropped ones whose replacement has a new name.
    redirected: FxHashMap<Symbol<'a>, String>,
    /// Prototypes that stand after the header instead.
    spare_prototypes: Vec<TextRange>,
    /// Variables for which another module asks a larger alignment.
    realigned: FxHashMap<Symbol<'a>, u32>,
}

impl<'a> Plan<'a> {
    pub(super) fn apply(&self, module: &Module<'a>, editor: &mut Editor) {
        editor.delete_symbols(&self.dropped);
        self.spare_prototypes.iter().for_each(|prototype| editor.delete_item(*prototype));
        self.rename(editor);
        // One statement may declare several of them.
        let mut statements: FxHashMap<TextRange, u32> = FxHashMap::default();
        for (variable, &bytes) in &self.realigned {
            for declaration in variable.declarations() {
                let largest = statements.entry(declaration.statement).or_default();
                *largest = bytes.max(*largest);
            }
        }
        for (statement, bytes) in statements {
            let edit = module.statement(statement).and_then(|node| realign(node, bytes));
            edit.into_iter().for_each(|edit| editor.splice(edit.range, edit.text));
        }
    }

    pub(super) fn rename(&self, editor: &mut Editor) {
        let mut replace = |symbol: Symbol<'a>, name: TextRange, new: &str| {
            if editor.text()[name].starts_with(symbol.name()) {
                let stem = TextRange::at(name.start(), TextSize::of(symbol.name()));
                editor.splice(stem, new);
            }
        };
        for (&symbol, new) in &self.renamed {
            symbol.declarations().iter().for_each(|place| replace(symbol, place.name, new));
        }
        for (&symbol, new) in self.renamed.iter().chain(&self.redirected) {
            symbol.references().for_each(|reference| replace(symbol, reference.range, new));
        }
    }
}

/// The edit that gives a variable's statement this alignment.
fn realign(statement: VariableDecl<'_>, bytes: u32) -> Option<TextEdit> {
    Some(match statement.alignments().last() {
        Some(written) => TextEdit::replace(written.bytes()?.range(), bytes.to_string()),
        None => TextEdit::insert(statement.ty()?.range().start(), format!(".align {bytes} ")),
    })
}

pub(super) fn link<'a>(units: &[Unit<'a>]) -> Result<Linked<'a>, Refusal> {
    let owners = Owners::new(units);
    let mut twins = Twins::new(units, &owners);
    let all_symbols = units.iter().flat_map(|unit| &unit.module.symbols);
    let mut linker = Linker {
        units,
        owners: &owners,
        plans: units.iter().map(|_| Plan::default()).collect(),
        private: FxHashMap::default(),
        section_labels: FxHashSet::default(),
        in_use: all_symbols.map(|symbol| symbol.name().into()).collect(),
        suffixes: FxHashMap::default(),
    };
    let (mut needed_early, mut no_longer_dynamic) = (Vec::new(), Vec::new());
    for (unit, Unit { module, .. }) in units.iter().enumerate() {
        linker.rename_labels(unit);
        twins.add(unit)?;
        for symbol in module.globals() {
            let placed = Placed { unit, symbol };
            match owners.of(symbol) {
                None => linker.place_private(placed, twins.replacements.get(&symbol).copied()),
                Some(owner) if owner.unit == unit => {}
                Some(owner) => {
                    linker.give_way(placed, owner)?;
                    needed_early.extend((owner.unit > unit).then_some(owner));
                    no_longer_dynamic.extend(is_dynamic_shared(symbol).then_some(symbol));
                }
            }
        }
    }
    let mut announced = FxHashSet::default();
    needed_early.retain(|owner| announced.insert(owner.symbol));
    let declarations = needed_early.into_iter().map(|owner| linker.announce(owner)).collect();
    let joined_state = twins.joined_state;
    Ok(Linked { plans: linker.plans, declarations, joined_state, no_longer_dynamic })
}

struct Linker<'l, 'a> {
    units: &'l [Unit<'a>],
    owners: &'l Owners<'a>,
    plans: Vec<Plan<'a>>,
    /// The private symbol that keeps each name.
    private: FxHashMap<&'a str, Placed<'a>>,
    section_labels: FxHashSet<&'a str>,
    in_use: FxHashSet<Cow<'a, str>>,
    /// The last number that was put after each name.
    suffixes: FxHashMap<&'a str, u32>,
}

impl<'a> Linker<'_, 'a> {
    /// The symbol that keeps `name` in the result, as far as the modules so far decide.
    fn holder(&self, name: &str) -> Option<Placed<'a>> {
        self.owners.of_name(name).or_else(|| self.private.get(name).copied())
    }

    fn place_private(&mut self, own: Placed<'a>, replacement: Option<Placed<'a>>) {
        if let Some(twin) = replacement {
            let new = self.plans[twin.unit].renamed.get(&twin.symbol).cloned();
            self.plans[own.unit].redirected.extend(new.map(|new| (own.symbol, new)));
            self.plans[own.unit].dropped.push(own.symbol);
        } else if self.holder(own.symbol.name()).is_some() {
            self.rename(own);
        } else {
            self.private.insert(own.symbol.name(), own);
        }
    }

    fn give_way(&mut self, own: Placed<'a>, owner: Placed<'a>) -> Result<(), Refusal> {
        require_agreement(self.units, owner, own)?;
        self.plans[own.unit].dropped.push(own.symbol);
        let [wanted, given] =
            [own, owner].map(|at| alignment(&self.units[at.unit].module, at.symbol));
        if wanted > given && !is_callable(owner.symbol) {
            let largest = self.plans[owner.unit].realigned.entry(owner.symbol).or_default();
            *largest = wanted.max(*largest);
        }
        Ok(())
    }

    /// Sections share a namespace, and an earlier module's name would hide a label from the
    /// branches before it.
    fn rename_labels(&mut self, unit: usize) {
        for &symbol in &self.units[unit].module.symbols {
            let clashes = match symbol.kind() {
                SymbolKind::SectionLabel => !self.section_labels.insert(symbol.name()),
                SymbolKind::Label => self.holder(symbol.name()).is_some_and(|at| at.unit != unit),
                _ => false,
            };
            if clashes {
                self.rename(Placed { unit, symbol });
            }
        }
    }

    fn rename(&mut self, Placed { unit, symbol }: Placed<'a>) {
        let number = self.suffixes.entry(symbol.name()).or_default();
        // The name of a range cannot end in a digit.
        let end = if symbol.range_len().is_some() { "_" } else { "" };
        // Nor must the new name be a member of a range.
        let mut separator = "_".to_owned();
        while self.in_use.contains(&*format!("{}{separator}", symbol.name())) {
            separator.push('_');
        }
        let new = loop {
            *number += 1;
            let new = format!("{}{separator}{number}{end}", symbol.name());
            if self.in_use.insert(new.clone().into()) {
                break new;
            }
        };
        self.plans[unit].renamed.insert(symbol, new);
    }

    /// A declaration of `symbol` that can stand right after the header.
    fn announce(&mut self, Placed { unit, symbol }: Placed<'a>) -> String {
        let (module, plan) = (&self.units[unit].module, &mut self.plans[unit]);
        match is_callable(symbol) {
            true => announce_function(module, symbol, plan),
            false => announce_variable(module, symbol, plan),
        }
    }
}

fn announce_function<'a>(module: &Module<'a>, function: Symbol<'a>, plan: &mut Plan<'a>) -> String {
    // The definition may leave the linkage to its first prototype.
    let first = function.declarations()[0].statement;
    let words = |statement| module.statement(statement).map(extra_words).unwrap_or_default();
    if function.aliasee().is_none() {
        let prototypes = function.declarations().iter().filter(|place| !place.is_definition);
        let announced = words(first);
        let is_spare = |statement: &TextRange| words(*statement).is_subset(&announced);
        plan.spare_prototypes.extend(prototypes.map(|place| place.statement).filter(is_spare));
    }
    // A prototype takes the head up to the first part that only a definition may have.
    let end = module.statement(first).map_or(first.end(), |function: Function<'_>| {
        let directives = function.directives().filter(|directive| {
            let keyword = directive.keyword().map(|keyword| keyword.kind());
            !matches!(keyword, Some(NORETURN_KW | ABI_PRESERVE_KW | ABI_PRESERVE_CONTROL_KW))
        });
        let others = function.children().map(Statement::range);
        let stop = directives.map(|own| own.range()).chain(others).map(TextRange::start).min();
        let ends = function.syntax().nodes().map(|part| part.range().end());
        ends.take_while(|end| *end <= stop.unwrap_or(first.end())).last().unwrap_or(first.end())
    });
    format!("{};", module.text()[TextRange::new(first.start(), end)].trim_end_matches(';'))
}

/// The definition itself moves, unless its initialiser names something.
fn announce_variable<'a>(module: &Module<'a>, variable: Symbol<'a>, plan: &mut Plan<'a>) -> String {
    let own = variable.declaration();
    let Some(statement) = module.statement::<VariableDecl>(own.statement) else {
        return String::new();
    };
    let mut declarator = &module.text()[own.extent];
    let alignment = plan.realigned.get(&variable).and_then(|&bytes| realign(statement, bytes));
    let mut edits = Vec::from_iter(alignment);
    if variable.dependencies().is_empty() {
        plan.dropped.push(variable);
        plan.realigned.remove(&variable);
    } else {
        declarator = declarator.split('=').next().unwrap_or_default().trim_end();
        edits
            .extend(statement.linkage_token().map(|old| TextEdit::replace(old.range(), ".extern")));
    }
    let names = statement.declarators().next().map_or(own.extent, Declarator::range);
    let start = own.statement.start();
    let mut words = module.text()[TextRange::new(start, names.start())].to_owned();
    // The later edit comes first.
    for edit in edits {
        words.replace_range(Range::<usize>::from(edit.range - start), &edit.text);
    }
    format!("{words}{declarator};")
}
