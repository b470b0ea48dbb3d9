//! Makes one header that serves every module of a merge.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use super::Unit;
use crate::Refusal;
use crate::header::Header;
use crate::patch::Patch;

/// What changes the meaning of a module's code, so that all modules must agree on it.
fn conventions<'a>(header: &Header<'a>) -> [(&'static str, &'a str); 3] {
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
pub(super) fn unify(units: &[Unit<'_>], patches: &mut [Patch<'_>]) -> Result<TextSize, Refusal> {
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
    let expected = conventions(&units[0].module.header);
    for (index, unit) in units.iter().enumerate() {
        let mut pairs = expected.into_iter().zip(conventions(&unit.module.header));
        if let Some(((what, first), (_, own))) = pairs.find(|(first, own)| first != own) {
            return Err(clash(what, [(0, first), (index, own)]));
        }
    }
    let best = (0..units.len()).rev().max_by_key(|&index| targets[index].1).unwrap_or(0);
    if let Some(other) = targets.iter().position(|it| !targets[best].1.provides(it.1)) {
        let sides = [other, best].map(|index| (index, targets[index].0.text()));
        return Err(clash("targets, and neither provides the other; `retarget` one first", sides));
    }
    let newest = versions.iter().rev().max_by_key(|it| it.1).unwrap_or(&versions[0]);
    for (old, new) in [(versions[0].0, newest.0), (targets[0].0, targets[best].0)] {
        if old.text() != new.text() {
            patches[0].edit(TextEdit::replace(old.range(), new.text()));
        }
    }
    for (unit, patch) in units.iter().zip(patches).skip(1) {
        unit.module.header.directives.iter().for_each(|it| patch.delete(it.range()));
    }
    Ok(range(&units[0]).end())
}
