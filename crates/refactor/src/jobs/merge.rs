//! `merge`: joins modules into one, as a linker would.

mod header;
mod line_info;
mod link;
mod notes;
mod public;
mod signature;
mod twins;

use ptxkit_ast::Parse;
use ptxkit_ast::view::MetadataSection;
use ptxkit_sema::{Names, Symbol};
use ptxkit_syntax::SyntaxKind::{RAW_SOURCE, STRING};
use ptxkit_syntax::{Lexer, TextEdit, TextEdits, TextRange, TextSize, Threads, count};
use rustc_hash::FxHashSet;

use self::link::Linked;
use super::debug_data::dropped_note;
use super::module::Module;
use crate::edit::lines;
use crate::refusal::require_syntax;
use crate::{Change, Editor, Refusal, tokens};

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

impl Refusal {
    /// Points to the declaration of a symbol of the merge.
    fn at_symbol(self, units: &[Unit<'_>], at: Placed<'_>, message: impl Into<String>) -> Refusal {
        self.at_input(units[at.unit].input, at.symbol.declaration().name, message)
    }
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
    let names = Threads::for_len(len).map(inputs, |parse| Names::new(parse));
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
    let blank: Vec<Editor> = inputs.iter().map(|parse| Editor::new(parse)).collect();
    let mut editors: Vec<Editor> = units.iter().map(|unit| blank[unit.input].clone()).collect();
    let mut notes = Vec::new();
    let header_end = header::unify(&units, &mut editors, &mut notes)?;
    let linked = link::link(&units)?;
    notes.extend(notes::all(&units, &linked));
    let Linked { plans, declarations, .. } = linked;
    let modules = || units.iter().map(|unit| &unit.module);
    let loses_debug_data = units.len() > 1
        && modules().zip(&plans).any(|(module, plan)| {
            module.debug_data().has_dwarf() || !module.debug_data_outlives(&plan.dropped)
        });
    if loses_debug_data {
        modules().zip(&mut editors).for_each(|(module, own)| _ = module.strip_debug_data(own));
        let was_debug = modules().any(|module| module.debug_option.is_some());
        notes.push(dropped_note("it cannot be merged", was_debug));
    } else if units.len() > 1 {
        line_info::renumber_files(&units, &mut editors);
        line_info::join_string_sections(&units, &plans, &mut editors)?;
    }
    keep_one_metadata_section(&units, &mut editors)?;
    for ((module, plan), editor) in modules().zip(&plans).zip(&mut editors) {
        plan.apply(module, editor);
        editor.withdraw_edits_of_deleted();
    }

    let newline = lines::newline(first.text());
    let mut appended = String::new();
    for (module, editor) in modules().zip(&mut editors).skip(1) {
        let text = edited(editor, module.node.range())?;
        let text = with_newline(&text, newline);
        let text = &text[lines::trimmed(&text, TextRange::up_to(TextSize::of(&text)))];
        if !text.trim().is_empty() {
            appended.extend([newline, text, if text.ends_with('\n') { "" } else { newline }]);
        }
    }
    if !appended.is_empty() && !first.text()[first.node.range()].ends_with('\n') {
        appended.insert_str(0, newline);
    }
    let mut editor = editors.swap_remove(0);
    if !declarations.is_empty() {
        let at = lines::line_end(first.text(), header_end).map_or(header_end, TextRange::start);
        let text = format!("\n\n{}", declarations.join("\n"));
        editor.splice(TextRange::empty(at), with_newline(&text, newline));
    }
    editor.keep_only(first.node.range());
    if !appended.is_empty() {
        editor.splice(TextRange::empty(TextSize::of(first.text())), appended);
    }
    let shared =
        count(plans.iter().map(|plan| plan.dropped.len()).sum::<usize>(), "repeated symbol");
    let summary = format!("merged {}, and left out {shared}", count(units.len(), "module"));
    editor.into_change(summary, notes)
}

/// The text of `range` alone, after the edits.
fn edited(editor: &mut Editor, range: TextRange) -> Result<String, Refusal> {
    let edits = editor.take_edits()?.into_iter().filter_map(|edit| {
        Some(TextEdit { range: edit.range.intersect(range)? - range.start(), ..edit })
    });
    Ok(TextEdits::new(edits.collect())?.apply(&editor.text()[range]))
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

fn keep_one_metadata_section(units: &[Unit<'_>], editors: &mut [Editor]) -> Result<(), Refusal> {
    let mut seen = FxHashSet::default();
    for (unit, editor) in units.iter().zip(editors) {
        let Some(section) = unit.module.node.children::<MetadataSection>().next() else { continue };
        if !seen.insert(Vec::from_iter(tokens::texts(section.syntax()))) {
            editor.delete_item(section.range());
        } else if seen.len() > 1 {
            let message = "a module can have only one `.metadata_section`";
            let (refusal, range) =
                (Refusal::new(Refusal::METADATA_CLASH, message), section.range());
            return Err(refusal.at_input(unit.input, range, "this differs from an earlier one"));
        }
    }
    Ok(())
}
