//! `merge`: joins modules into one, as a linker would.

mod header;
mod line_info;
mod link;
mod notes;
mod public;
mod signature;
mod twins;

use ptxkit_ast::Parse;
use ptxkit_sema::{Names, Symbol};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Lexer, TextEdit, TextEdits, TextRange, TextSize, count};
use rustc_hash::FxHashSet;

use self::link::Linked;
use crate::debug_data::{DebugData, dropped_note};
use crate::module::Module;
use crate::patch::Patch;
use crate::refusal::require_syntax;
use crate::{Change, Refusal, lines, threads, walk};

/// A module, and the number of the input that holds it.
struct Unit<'a> {
    input: usize,
    module: Module<'a>,
}

/// A symbol, with the index of its unit.
#[derive(Clone, Copy)]
struct Placed<'a> {
    unit: usize,
    symbol: Symbol<'a>,
}

/// Joins the modules of `inputs`. The edits are for the first input, and append the others.
///
/// The header gets the newest version and the target that provides all the others. Prototypes,
/// identical definitions and `.weak` ones are kept once, and `.file` numbers are redone. Private
/// names that clash are renamed, also when they are equal variables: each module keeps its state.
/// Line information stays, but DWARF cannot: if there is any, all debug data goes.
///
/// It refuses declarations of one name that a linker would not join. A note tells of each way in
/// which one module comes to change another's code, such as a pragma or the new header.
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
    let mut notes = Vec::new();
    let header_end = header::unify(&units, &mut patches, &mut notes)?;
    let debug: Vec<_> = units.iter().map(|it| DebugData::new(&it.module)).collect();
    let linked = link::link(&units, &debug)?;
    notes.extend(notes::all(&units, &linked));
    let Linked { plans, declarations, .. } = linked;
    let loses_debug_data = units.len() > 1
        && debug.iter().zip(&plans).any(|(it, plan)| it.has_dwarf() || !it.outlives(&plan.dropped));
    if loses_debug_data {
        debug.iter().zip(&mut patches).for_each(|(debug, patch)| _ = debug.strip(patch));
        let was_debug = units.iter().any(|it| it.module.header.is_debug());
        notes.push(dropped_note("it cannot be merged", was_debug));
    } else if units.len() > 1 {
        line_info::renumber_files(&units, &debug, &mut patches);
        line_info::join_string_sections(&units, &debug, &plans, &mut patches)?;
    }
    keep_one_metadata_section(&units, &mut patches)?;
    for ((unit, plan), patch) in units.iter().zip(&plans).zip(&mut patches) {
        plan.apply(&unit.module, patch);
    }

    let newline = lines::newline(first.text());
    let mut appended = String::new();
    for (unit, patch) in units[1..].iter().zip(patches.split_off(1)) {
        let text = edited(&unit.module, unit.module.node.range(), patch)?;
        let text = with_newline(&text, newline);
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
        let text = format!("\n\n{}", declarations.join("\n"));
        patch.edit(TextEdit::insert(at, with_newline(&text, newline)));
    }
    patch.keep_only(first.node.range());
    if !appended.is_empty() {
        patch.edit(TextEdit::insert(TextSize::of(first.text()), appended));
    }
    let shared = count(plans.iter().map(|it| it.dropped.len()).sum::<usize>(), "repeated symbol");
    let summary = format!("merged {}, and left out {shared}", count(units.len(), "module"));
    Ok(Change { notes, ..Change::new(patch.finish(), summary)? })
}

/// The text of `range` alone, after `patch`.
fn edited(module: &Module<'_>, range: TextRange, patch: Patch<'_>) -> Result<String, Refusal> {
    let edits = patch.finish().into_iter().filter_map(|edit| {
        Some(TextEdit { range: edit.range.intersect(range)? - range.start(), ..edit })
    });
    Ok(TextEdits::new(edits.collect())?.apply(&module.text()[range]))
}

/// `text` with `newline` for its line ends, except those that are part of a string or of raw source.
fn with_newline(text: &str, newline: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let has_other_ends = match newline {
        "\n" => text.contains("\r\n"),
        _ => text.match_indices('\n').any(|(at, _)| !text[..at].ends_with('\r')),
    };
    if !has_other_ends {
        return result + text;
    }
    let convert = |code: &str| code.replace("\r\n", "\n").replace('\n', newline);
    let mut done = 0;
    for token in Lexer::new(text).filter(|token| matches!(token.kind, STRING | RAW_SOURCE)) {
        result.extend([&convert(&text[done..token.range.start().into()]), &text[token.range]]);
        done = token.range.end().into();
    }
    result + &convert(&text[done..])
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
