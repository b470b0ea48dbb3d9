//! Joins the line information of the modules of a merge.

use ptxkit_ast::view::{InlinedAt, Literal, Section, SectionEntry, SourcePosition};
use ptxkit_syntax::{SyntaxKind, TextRange};
use rustc_hash::FxHashMap;

use super::link::Plan;
use super::{Unit, edited, with_newline};
use crate::edit::lines;
use crate::{Editor, Refusal};

/// Gives each source file one number, counting from 1.
pub(super) fn renumber_files(units: &[Unit<'_>], editors: &mut [Editor]) {
    let mut known: FxHashMap<Vec<&str>, u64> = FxHashMap::default();
    let mut last = 0;
    let mut next = || {
        last += 1;
        last
    };
    for (unit, editor) in units.iter().zip(editors) {
        let debug = unit.module.debug_data();
        let (mut numbers, mut literals) = (FxHashMap::default(), Vec::new());
        for file in &debug.files {
            let Some(number) = file.index() else { continue };
            let identity: Vec<&str> = file.children().skip(1).map(Literal::text).collect();
            match known.contains_key(&identity) {
                true => editor.delete_statement(file.range()),
                false => literals.push(number),
            }
            numbers.insert(number.as_u64(), *known.entry(identity).or_insert_with(&mut next));
        }
        for loc in &debug.locs {
            let positions = [loc.position(), loc.inlined_at().and_then(InlinedAt::position)];
            literals.extend(positions.into_iter().flatten().filter_map(SourcePosition::file));
        }
        for literal in literals {
            let new = *numbers.entry(literal.as_u64()).or_insert_with(&mut next);
            if literal.as_u64() != Some(new) {
                editor.splice(literal.range(), new.to_string());
            }
        }
    }
}

/// ptxas accepts a second `.debug_str`, but ignores it. So the first takes all the strings.
pub(super) fn join_string_sections<'a>(
    units: &[Unit<'a>],
    plans: &[Plan<'a>],
    editors: &mut [Editor],
) -> Result<(), Refusal> {
    let mut sections = units.iter().enumerate().filter_map(|(index, unit)| {
        Some((index, unit.module.debug_data().sections.first()?.cast::<Section>()?))
    });
    let entries = |of: Section<'_>| of.entries().map(SectionEntry::range).reduce(TextRange::cover);
    let Some((home, first)) = sections.next() else { return Ok(()) };
    let text = units[home].module.text();
    let (newline, mut strings) = (lines::newline(text), String::new());
    for (index, section) in sections {
        if let Some(entries) = entries(section) {
            let mut renames = Editor::new(units[index].module.names.parse());
            plans[index].rename(&mut renames);
            strings.extend([newline, &with_newline(&edited(&mut renames, entries)?, newline)]);
        }
        editors[index].delete_item(section.range());
    }
    if !strings.is_empty() {
        let opening = first.syntax().tokens().find(|token| token.kind() == SyntaxKind::L_BRACE);
        let end = entries(first).or(opening.map(|brace| brace.range())).unwrap_or_default().end();
        let end = lines::line_end(text, end).map_or(end, TextRange::start);
        editors[home].splice(TextRange::empty(end), strings);
    }
    Ok(())
}
