//! Joins the line information of the modules of a merge.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{TextEdit, TextRange};
use rustc_hash::FxHashMap;

use super::link::Plan;
use super::{Unit, edited, with_newline};
use crate::debug_data::DebugData;
use crate::patch::Patch;
use crate::{Refusal, lines};

/// Gives each source file one number, counting from 1.
pub(super) fn renumber_files<'a>(
    units: &[Unit<'a>],
    debug: &[DebugData<'_, 'a>],
    patches: &mut [Patch<'_>],
) {
    let value = |literal| {
        <ptxkit_ast::view::Expr as ptxkit_ast::view::View>::from_syntax(literal)?
            .evaluate()
            .ok()
            .and_then(|it| it.as_u64())
    };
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
pub(super) fn join_string_sections<'a>(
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
            plans[index].rename(module, &mut renames);
            strings.extend([newline, &with_newline(&edited(module, entries, renames)?, newline)]);
        }
        patches[index].delete_item(section.range());
    }
    if let Some((index, end, _)) = first.filter(|_| !strings.is_empty()) {
        patches[index].edit(TextEdit::insert(end, strings));
    }
    Ok(())
}
