//! Makes one header that serves every module of a merge.

use std::cmp::Reverse;

use ptxkit_ast::isa::Platform;
use ptxkit_ast::view::{AddressSizeDirective, Literal, Module, Statement, Token};
use ptxkit_syntax::{TextRange, TextSize};

use super::Unit;
use crate::jobs::conventions::Reliance;
use crate::jobs::platform::{architectures, body_targets, header, require_platform, words};
use crate::{Editor, Refusal};

/// What changes the meaning of a module's code, so that all modules must agree on it.
fn settings(module: Module<'_>) -> [(&'static str, &str); 3] {
    let bits = header(module).find_map(Statement::cast).and_then(AddressSizeDirective::bits);
    let has = |option| words(header(module)).any(|word| word.text() == option);
    let option = |name, default| if has(name) { name } else { default };
    [
        ("address size", bits.map_or("32", Literal::text)),
        ("texture mode", option("texmode_independent", "texmode_unified")),
        ("treatment of `.f64`", option("map_f64_to_f32", "no map_f64_to_f32")),
    ]
}

/// Raises the first header to what all need, and deletes the others. Gives the end of the first.
pub(super) fn unify(
    units: &[Unit<'_>],
    editors: &mut [Editor],
    notes: &mut Vec<String>,
) -> Result<TextSize, Refusal> {
    let platforms = units.iter().map(|unit| require_platform(unit.module.node, unit.input));
    let platforms: Vec<Platform> = platforms.collect::<Result<_, _>>()?;
    let first = &units[0];
    let expected = settings(first.module.node);
    for unit in units {
        let mut pairs = expected.into_iter().zip(settings(unit.module.node));
        if let Some(((what, value), (_, own))) = pairs.find(|(value, own)| value != own) {
            return Err(clash(what, [(first, value), (unit, own)]));
        }
    }
    // A `.target` in a body holds until the next one, so it would reach into later modules.
    let in_bodies = units.iter().map(|unit| body_targets(unit.module.text(), unit.module.node));
    let (in_bodies, mut needed): (Vec<_>, Vec<_>) = (in_bodies.collect(), Vec::new());
    for (unit, later) in units.iter().zip(&in_bodies) {
        let own = architectures(header(unit.module.node)).last();
        needed.extend(own.iter().chain(later).map(|architecture| (unit, *architecture)));
    }
    let best = needed.iter().min_by_key(|(_, architecture)| Reverse(architecture.target));
    let &(source, best) = best.ok_or_else(Refusal::no_module)?;
    if let Some((other, own)) = needed.iter().find(|(_, own)| !best.target.provides(own.target)) {
        let sides = [(*other, own.word.text()), (source, best.word.text())];
        return Err(clash("targets, and neither provides the other; `retarget` one first", sides));
    }
    let newest = (0..units.len()).min_by_key(|&unit| Reverse(platforms[unit].version)).unwrap_or(0);
    let number = |unit: usize| units[unit].module.node.version_directive()?.number();
    let (_, first_target) = needed[0];
    respell(&mut editors[0], number(0), number(newest));
    respell(&mut editors[0], first_target.word.token(), best.word.token());
    let new = Platform::new(platforms[newest].version, best.target);
    for (index, Unit { input, module }) in units.iter().enumerate() {
        let (editor, later) = (&mut editors[index], &in_bodies[index]);
        later.iter().for_each(|own| respell(editor, own.word.token(), best.word.token()));
        let reliance = Reliance::new(module.names.parse(), module.node, platforms[index], later);
        notes.extend(reliance.notes(Some(*input), |_| new));
        if index > 0 {
            header(module.node).for_each(|directive| editor.delete_statement(directive.range()));
        }
    }
    Ok(header_range(first).end())
}

fn respell(editor: &mut Editor, old: Option<Token<'_>>, new: Option<Token<'_>>) {
    if let Some((old, new)) = old.zip(new).filter(|(old, new)| old.text() != new.text()) {
        editor.splice(old.range(), new.text());
    }
}

fn header_range(unit: &Unit<'_>) -> TextRange {
    header(unit.module.node).map(Statement::range).reduce(TextRange::cover).unwrap_or_default()
}

fn clash(what: &str, sides: [(&Unit<'_>, &str); 2]) -> Refusal {
    let refusal =
        Refusal::new(Refusal::HEADER_CLASH, format!("the modules differ in their {what}"));
    sides.into_iter().fold(refusal, |refusal, (unit, value)| {
        refusal.at_input(unit.input, header_range(unit), format!("this has {value}"))
    })
}
