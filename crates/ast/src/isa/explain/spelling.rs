//! What a word that PTX lacks may stand for.

use std::collections::BTreeSet;

use ptxkit_spec::Foreign;

use crate::declarations::split_number;
use crate::isa::generated::tables::FOREIGN;

/// A word of this many letters is still itself with one more or fewer.
const LONG: usize = 6;

/// The entry for a name from another language, such as `threadIdx` or `jmp`.
pub fn foreign(name: &str) -> Option<&'static Foreign> {
    FOREIGN.iter().find(|entry| entry.name == name)
}

/// The one word of PTX that is nearest to what was `written` in its place, if it is near at all.
pub(crate) fn closest(
    candidates: impl Iterator<Item = &'static str>,
    written: impl Fn(&str) -> String,
) -> Option<&'static str> {
    let limit = |candidate: &str| if candidate.len() < 7 { 1 } else { 2 };
    let rate =
        |candidate| Some((distance(&written(candidate), candidate, limit(candidate))?, candidate));
    let mut near: Vec<_> = candidates.filter_map(rate).collect();
    near.sort_unstable();
    match near[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => near.first().map(|&(_, candidate)| candidate),
    }
}

/// The name that `written` is most likely a misspelling of. Short names differ by little on purpose,
/// and one with another number is another thing.
pub fn closest_name<'a>(
    written: &str,
    among: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST: usize = 200;
    // Of short names, nearly any two are one slip apart, so those must start alike and have no rival.
    let is_short = matches!(written.len(), 2 | 3) && written.starts_with(char::is_alphabetic);
    let limit =
        if written.len() > LONGEST { 0 } else { (written.len() / 4).min(2).max(is_short.into()) };
    let stem = split_number(written).map(|(stem, _)| stem).filter(|_| !written.starts_with('.'));
    let is_other = |name: &&str| {
        *name != written && split_number(name).is_none_or(|(other, _)| Some(other) != stem)
    };
    let rate = |name| Some((distance(written, name, limit)?, name));
    let near = among.into_iter().filter(is_other).filter_map(rate);
    let is_alike =
        |name: &str| name.len() == written.len() && name.bytes().next() == written.bytes().next();
    let near: BTreeSet<_> =
        near.filter(|&(slips, name)| !is_short || slips == 0 || is_alike(name)).collect();
    near.first()
        .filter(|(slips, _)| !is_short || *slips == 0 || near.len() == 1)
        .map(|&(_, name)| name)
}

/// The number of slips that lead from one to the other, unless that is more than `limit`.
fn distance(written: &str, meant: &str, limit: usize) -> Option<usize> {
    if written.eq_ignore_ascii_case(meant) {
        return Some(0);
    }
    let may_be_near = limit > 0 && written.len().abs_diff(meant.len()) <= limit;
    may_be_near.then(|| strsim::osa_distance(written, meant)).filter(|&slips| slips <= limit)
}

/// Whether `written` is `meant` after a slip of the fingers. A word that is merely near may be
/// another operation: `exp` is not `ex2`, nor `tan` `tanh`.
pub fn is_typo(written: &str, meant: &str) -> bool {
    if written.eq_ignore_ascii_case(meant) {
        return true;
    }
    let (written, meant) = (written.as_bytes(), meant.as_bytes());
    let at = written.iter().zip(meant).take_while(|(one, other)| one == other).count();
    let letters_before =
        meant[..at].iter().rev().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let letters_after = meant[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let is_long = letters_before + letters_after >= LONG;
    match (&written[at..], &meant[at..]) {
        ([a, b, rest @ ..], [c, d, other @ ..]) if (a, b) == (d, c) && rest == other => true,
        ([extra, rest @ ..], other) if rest == other => {
            extra.is_ascii_alphabetic() && (is_long || meant[..at].last() == Some(extra))
        }
        (rest, [lost, other @ ..]) if rest == other => lost.is_ascii_alphabetic() && is_long,
        _ => false,
    }
}
