//! Makes one header that serves every module of a merge.

use ptxkit_ast::isa::Platform;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Token;
use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use super::Unit;
use crate::Refusal;
use crate::conventions::Reliance;
use crate::header::{Header, body_targets};
use crate::patch::Patch;

/// What changes the meaning of a module's code, so that all modules must agree on it.
fn settings<'a>(header: &Header<'a>) -> [(&'static str, &'a str); 3] {
    let size = header.directives.iter().find(|it| it.kind() == ADDRESS_SIZE_DIRECTIVE);
    let bits = size.and_then(|it| it.child(LITERAL)?.first_token()).map_or("32", |it| it.text());
    let option = |name, default| if header.has_option(name) { name } else { default };
    [
        ("address size", bits),
        ("texture mode", option("texmode_independent", "texmode_unified")),
        ("treatment of `.f64`", option("map_f64_to_f32", "no map_f64_to_f32")),
    ]
}

/// Raises the first header to what all need, and deletes the others. Gives the end of the first.
pub(super) fn unify(
    units: &[Unit<'_>],
    patches: &mut [Patch<'_>],
    notes: &mut Vec<String>,
) -> Result<TextSize, Refusal> {
    let (mut versions, mut targets) = (Vec::new(), Vec::new());
    for Unit { input, module } in units {
        let (version, target) = module.header.platform().map_err(|mut refusal| {
            refusal.places.iter_mut().for_each(|place| place.input = *input);
            refusal
        })?;
        versions.push(version);
        targets.push(target);
    }
    let range = |unit: &Unit<'_>| {
        let directives = unit.module.header.directives.iter().map(|it| it.range());
        directives.reduce(TextRange::cover).unwrap_or_default()
    };
    let clash = |what: &str, sides: [(usize, &str); 2]| {
        let message = format!("the modules differ in their {what}");
        sides.iter().fold(
            Refusal::new(Refusal::HEADER_CLASH, message),
            |refusal, &(index, value)| {
                refusal.at_input(
                    units[index].input,
                    range(&units[index]),
                    format!("this has {value}"),
                )
            },
        )
    };
    let expected = settings(&units[0].module.header);
    for (index, unit) in units.iter().enumerate() {
        let mut pairs = expected.into_iter().zip(settings(&unit.module.header));
        if let Some(((what, first), (_, own))) = pairs.find(|(first, own)| first != own) {
            return Err(clash(what, [(0, first), (index, own)]));
        }
    }
    // A `.target` in a body holds until the next one, so it would reach into later modules.
    let in_bodies: Vec<_> = units.iter().map(|unit| body_targets(unit.module.node)).collect();
    let each_unit = targets.iter().zip(&in_bodies).enumerate();
    let needed = each_unit.flat_map(|(index, (own, later))| {
        std::iter::once(own).chain(later).map(move |&(word, target)| (index, word, target))
    });
    let Some((best, best_word, target)) = needed.clone().rev().max_by_key(|needed| needed.2) else {
        return Err(Refusal::no_module());
    };
    if let Some((other, word, _)) = needed.clone().find(|needed| !target.provides(needed.2)) {
        let sides = [(other, word.text()), (best, best_word.text())];
        return Err(clash("targets, and neither provides the other; `retarget` one first", sides));
    }
    let (newest_word, version) = *versions.iter().rev().max_by_key(|v| v.1).unwrap_or(&versions[0]);
    let mut respell = |index: usize, old: Token<'_>, new: Token<'_>| {
        if old.text() != new.text() {
            patches[index].edit(TextEdit::replace(old.range(), new.text()));
        }
    };
    respell(0, versions[0].0, newest_word);
    respell(0, targets[0].0, best_word);
    let new = Platform::new(version, target);
    for (index, Unit { input, module }) in units.iter().enumerate() {
        in_bodies[index].iter().for_each(|&(word, _)| respell(index, word, best_word));
        let old = Platform::new(versions[index].1, targets[index].1);
        if old != new || !in_bodies[index].is_empty() {
            notes
                .extend(Reliance::new(module.parse, module.node, old).notes(Some(*input), |_| new));
        }
    }
    for (unit, patch) in units.iter().zip(patches).skip(1) {
        unit.module.header.directives.iter().for_each(|it| patch.delete(it.range()));
    }
    Ok(range(&units[0]).end())
}
