//! `merge`: joins modules into one, as a linker would.

mod header;
mod link;
mod signature;

use ptxkit_ast::Parse;
use ptxkit_sema::{Names, Symbol, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Quoted, TextEdit, TextEdits, TextRange, TextSize, count};
use rustc_hash::{FxHashMap, FxHashSet};

use self::link::Plan;
use crate::debug_data::{DebugData, dropped_note};
use crate::module::{Module, is_defined};
use crate::patch::Patch;
use crate::refusal::require_syntax;
use crate::{Change, Refusal, lines, threads, walk};

/// A module, and the number of the input that holds it.
struct Unit<'a> {
    input: usize,
    module: Module<'a>,
}

/// Joins the modules of `inputs`. The edits are for the first input, and append the others.
///
/// The header gets the newest version and the target that provides all the others. Prototypes,
/// identical definitions and `.weak` ones are kept once, and `.file` numbers are redone. Private
/// names that clash are renamed, also when they are equal variables: each module keeps its state.
/// Line information stays, but DWARF cannot: if there is any, all debug data goes.
///
/// Check the result with [`verify_text`](crate::verify_text).
pub fn merge(inputs: &[&Parse]) -> Result<Change, Refusal> {
    require_syntax(inputs)?;
    let len = inputs.iter().map(|parse| parse.text().len()).sum();
    let names = threads::map(len, inputs, |parse| Names::new(parse));
    let mut units = Vec::new();
    for (input, names) in names.iter().enumerate() {
        let modules = Module::all(names);
        if modules.is_empty() {
            let start = TextRange::default();
            return Err(Refusal::no_module().at_input(input, start, "expected `.version`"));
        }
        units.extend(modules.into_iter().map(|module| Unit { input, module }));
    }
    let first =
        &units.first().ok_or_else(|| Refusal::new(Refusal::NOTHING_ASKED, "name a file"))?.module;
    let mut patches: Vec<Patch<'_>> = units.iter().map(|it| Patch::new(it.module.parse)).collect();
    let header_end = header::unify(&units, &mut patches)?;
    let debug: Vec<_> = units.iter().map(|it| DebugData::new(&it.module)).collect();
    let (plans, declarations) = link::link(&units, &debug)?;
    let mut notes = renamed_notes(&plans);
    let loses_debug_data = units.len() > 1
        && debug.iter().zip(&plans).any(|(it, plan)| it.has_dwarf() || !it.outlives(&plan.dropped));
    if loses_debug_data {
        debug.iter().zip(&mut patches).for_each(|(debug, patch)| _ = debug.strip(patch));
        let was_debug = units.iter().any(|it| it.module.header.is_debug());
        notes.push(dropped_note("it cannot be merged", was_debug));
    } else if units.len() > 1 {
        renumber_files(&units, &debug, &mut patches);
        join_string_sections(&units, &debug, &plans, &mut patches)?;
    }
    keep_one_metadata_section(&units, &mut patches)?;
    for ((unit, plan), patch) in units.iter().zip(&plans).zip(&mut patches) {
        patch.delete_symbols(&plan.dropped);
        plan.spare_prototypes.iter().for_each(|it| patch.delete_item(*it));
        rename(&unit.module, plan, patch);
    }

    let newline = lines::newline(first.text());
    let mut appended = String::new();
    for (unit, patch) in units[1..].iter().zip(patches.split_off(1)) {
        let text = edited(&unit.module, unit.module.node.range(), patch)?;
        let text = &text[lines::trimmed(&text, TextRange::up_to(TextSize::of(&text)))];
        if !text.trim().is_empty() {
            appended.extend([newline, text, if text.ends_with('\n') { "" } else { newline }]);
        }
    }
    if !appended.is_empty() && !first.text()[first.node.range()].ends_with('\n') {
        appended.insert_str(0, newline);
    }
    let mut patch = patches.remove(0);
    if !declarations.is_empty() {
        let at = lines::line_end(first.text(), header_end).map_or(header_end, TextRange::start);
        let lines = declarations.iter().flat_map(|it| [newline, it]);
        patch.edit(TextEdit::insert(at, std::iter::once(newline).chain(lines).collect::<String>()));
    }
    patch.keep_only(first.node.range());
    if !appended.is_empty() {
        patch.edit(TextEdit::insert(TextSize::of(first.text()), appended));
    }
    let shared = count(plans.iter().map(|it| it.dropped.len()).sum::<usize>(), "repeated symbol");
    let summary = format!("merged {}, and left out {shared}", count(units.len(), "module"));
    Ok(Change { notes, ..Change::new(patch.finish(), summary)? })
}

fn rename<'a>(module: &Module<'a>, plan: &Plan<'a>, patch: &mut Patch<'_>) {
    for (symbol, new) in &plan.renamed {
        let declared = symbol.declarations().iter().map(|it| it.name);
        for name in declared.chain(symbol.references().map(|it| it.range)) {
            if module.text()[name].starts_with(symbol.name()) {
                patch.edit(TextEdit::replace(
                    TextRange::at(name.start(), TextSize::of(symbol.name())),
                    new,
                ));
            }
        }
    }
}

/// The text of `range` alone, after `patch`.
fn edited(module: &Module<'_>, range: TextRange, patch: Patch<'_>) -> Result<String, Refusal> {
    let edits = patch.finish().into_iter().filter_map(|edit| {
        Some(TextEdit { range: edit.range.intersect(range)? - range.start(), ..edit })
    });
    Ok(TextEdits::new(edits.collect())?.apply(&module.text()[range]))
}

/// The host finds variables by name, so a user must hear of these.
fn renamed_notes(plans: &[Plan<'_>]) -> Vec<String> {
    const MAX_LISTED: usize = 10;
    let renamed = plans.iter().flat_map(|plan| &plan.renamed);
    let mut renamed: Vec<(&Symbol<'_>, &String)> =
        renamed.filter(|it| it.0.is_top_level() && is_defined(*it.0)).collect();
    renamed.sort_by_key(|it| (it.0.kind() != SymbolKind::Variable, it.1));
    let note = |(old, new): &(&Symbol<'_>, &String)| {
        format!("renamed the private {} {} to {}", old.kind(), Quoted(old.name()), Quoted(new))
    };
    let mut notes: Vec<String> = renamed.iter().take(MAX_LISTED).map(note).collect();
    if renamed.len() > MAX_LISTED {
        notes.push(format!("renamed {}", count(renamed.len() - MAX_LISTED, "more private symbol")));
    }
    notes
}

/// Gives each source file one number, counting from 1.
fn renumber_files<'a>(units: &[Unit<'a>], debug: &[DebugData<'_, 'a>], patches: &mut [Patch<'_>]) {
    let value = |literal| ptxkit_ast::internal::evaluate(literal).ok().and_then(|it| it.as_u64());
    let mut known: FxHashMap<Vec<&str>, u64> = FxHashMap::default();
    let mut last = 0;
    let mut next = || {
        last += 1;
        last
    };
    for ((unit, debug), patch) in units.iter().zip(debug).zip(patches) {
        let (text, mut numbers) = (unit.module.text(), FxHashMap::default());
        let mut literals = Vec::new();
        for file in &debug.files {
            let Some(number) = file.child(LITERAL) else { continue };
            let identity: Vec<&str> = file.nodes().skip(1).map(|it| &text[it.range()]).collect();
            match known.contains_key(&identity) {
                true => patch.delete(file.range()),
                false => literals.push(number),
            }
            numbers.insert(value(number), *known.entry(identity).or_insert_with(&mut next));
        }
        let owners =
            debug.locs.iter().flat_map(|&loc| [Some(loc), loc.child(INLINED_AT)]).flatten();
        literals.extend(owners.filter_map(|it| it.child(SOURCE_POSITION)?.child(LITERAL)));
        for literal in literals {
            let old = value(literal);
            let new = *numbers.entry(old).or_insert_with(&mut next);
            if old != Some(new) {
                patch.edit(TextEdit::replace(literal.range(), new.to_string()));
            }
        }
    }
}

/// ptxas accepts a second `.debug_str`, but ignores it. So the first takes all the strings.
fn join_string_sections<'a>(
    units: &[Unit<'a>],
    debug: &[DebugData<'_, 'a>],
    plans: &[Plan<'a>],
    patches: &mut [Patch<'_>],
) -> Result<(), Refusal> {
    let (mut first, mut strings) = (None, String::new());
    for (index, Unit { module, .. }) in units.iter().enumerate() {
        let Some(section) = debug[index].sections.first() else { continue };
        let entries = section.nodes().skip(1).map(|it| it.range()).reduce(TextRange::cover);
        let Some((_, _, newline)) = first else {
            let opening = section.tokens().find(|it| it.kind() == L_BRACE).map(|it| it.range());
            let end = entries.or(opening).unwrap_or_default().end();
            let end = lines::line_end(module.text(), end).map_or(end, TextRange::start);
            first = Some((index, end, lines::newline(module.text())));
            continue;
        };
        if let Some(entries) = entries {
            let mut renames = Patch::new(module.parse);
            rename(module, &plans[index], &mut renames);
            strings.extend([newline, &edited(module, entries, renames)?]);
        }
        patches[index].delete_item(section.range());
    }
    if let Some((index, end, _)) = first.filter(|_| !strings.is_empty()) {
        patches[index].edit(TextEdit::insert(end, strings));
    }
    Ok(())
}

fn keep_one_metadata_section(units: &[Unit<'_>], patches: &mut [Patch<'_>]) -> Result<(), Refusal> {
    let mut seen = FxHashSet::default();
    for (unit, patch) in units.iter().zip(patches) {
        let Some(section) = unit.module.node.child(METADATA_SECTION) else { continue };
        let words: Vec<&str> = walk::tokens(section).into_iter().map(|it| it.text()).collect();
        if !seen.insert(words) {
            patch.delete_item(section.range());
        } else if seen.len() > 1 {
            let refusal = Refusal::new(
                Refusal::METADATA_CLASH,
                "a module can have only one `.metadata_section`",
            );
            return Err(refusal.at_input(
                unit.input,
                section.range(),
                "this differs from an earlier one",
            ));
        }
    }
    Ok(())
}
