//! What a word that PTX lacks may stand for.

use ptxkit_spec::Foreign;

use super::generated::tables::FOREIGN;

/// A word of this many letters is still itself with one more or fewer.
const LONG: usize = 6;

/// The entry for a name from another language, such as `threadIdx` or `jmp`.
pub fn foreign(name: &str) -> Option<&'static Foreign> {
    FOREIGN.iter().find(|it| it.name == name)
}

/// The one candidate that is nearest to what was `written` in its place, if it is near at all.
pub(super) fn closest(
    candidates: impl Iterator<Item = &'static str>,
    written: impl Fn(&str) -> String,
) -> Option<&'static str> {
    let mut near: Vec<_> = candidates
        .filter_map(|candidate| {
            let written = written(candidate);
            let limit = if candidate.len() < 7 { 1 } else { 2 };
            let distance = match written.len().abs_diff(candidate.len()) {
                _ if written.eq_ignore_ascii_case(candidate) => 0,
                gap if gap <= limit => strsim::osa_distance(&written, candidate),
                _ => return None,
            };
            (distance <= limit).then_some((distance, candidate))
        })
        .collect();
    near.sort_unstable();
    match near[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => near.first().map(|&(_, candidate)| candidate),
    }
}

/// Whether `written` is `meant` after a slip of the fingers. A word that is merely near may be
/// another operation: `exp` is not `ex2`, nor `tan` `tanh`.
pub fn is_typo(written: &str, meant: &str) -> bool {
    if written.eq_ignore_ascii_case(meant) {
        return true;
    }
    let (written, meant) = (written.as_bytes(), meant.as_bytes());
    let at = written.iter().zip(meant).take_while(|(one, other)| one == other).count();
    let letters_before = meant[..at].iter().rev().take_while(|it| it.is_ascii_alphabetic()).count();
    let letters_after = meant[at..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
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
