//! Demangled names that fit on a line.

use std::sync::OnceLock;

use ptxkit::demangle;
use ptxkit::names::{Names, Symbol};
use ptxkit_sema::spellings;
use rustc_hash::FxHashMap;

/// The demangled `name` with its parameters, in at most `width` characters.
pub fn title(name: &str, width: usize) -> String {
    fitted(demangle(name).as_deref().unwrap_or(name), width)
}

/// Leaves out the deepest template arguments first, then the parameters, the namespaces and the middle.
fn fitted(full: &str, width: usize) -> String {
    // nvcc puts static functions into a namespace that is named after a hash of the file.
    let hashed = full
        .find("_INTERNAL_")
        .and_then(|start| Some((start, start + full[start..].find("::")? + 2)));
    let full =
        &hashed.map_or(full.to_owned(), |(start, end)| [&full[..start], &full[end..]].concat());
    let [_, signature, path, untemplated, last] = spellings(full);
    let own = &path[untemplated.len() - last.len()..];
    let tries = [
        (signature, usize::MAX),
        (signature, 2),
        (signature, 1),
        (path, 1),
        (path, 0),
        (own, 1),
        (own, 0),
    ];
    let mut shorter = tries.into_iter().map(|(text, depth)| to_depth(text, depth));
    shorter.find(|text| text.chars().count() <= width).unwrap_or_else(|| {
        let all: Vec<char> = to_depth(own, 0).chars().collect();
        let (head, tail) = (width / 2, width - width / 2 - 1);
        all[..head].iter().chain(&['…']).chain(&all[all.len() - tail..]).collect()
    })
}

fn to_depth(text: &str, most: usize) -> String {
    let (mut out, mut depth) = (String::new(), 0_usize);
    for c in text.chars() {
        depth = depth.saturating_sub(usize::from(c == '>'));
        out.extend((depth <= most).then_some(c));
        out.extend((c == '<' && depth == most).then_some('…'));
        depth += usize::from(c == '<');
    }
    out
}

/// Demangles each top-level name once: a template's can take a millisecond.
pub(crate) struct Demangled<'n>(FxHashMap<&'n str, OnceLock<Option<String>>>);

impl<'n> Demangled<'n> {
    pub(crate) fn new(names: &'n Names) -> Self {
        Demangled(names.top_level_symbols().map(|own| (own.name(), OnceLock::new())).collect())
    }

    fn with<T>(&self, name: &str, read: impl FnOnce(Option<&str>) -> T) -> T {
        match self.0.get(name) {
            Some(known) => read(known.get_or_init(|| demangle(name)).as_deref()),
            None => read(demangle(name).as_deref()),
        }
    }

    pub(crate) fn title(&self, name: &str, width: usize) -> String {
        self.with(name, |full| fitted(full.unwrap_or(name), width))
    }

    /// What stands for `name` in an operand of `function`, if that is not `name` itself.
    pub(crate) fn operand(&self, name: &str, function: Symbol<'_>) -> Option<String> {
        const WIDTH: usize = 60;
        let own = name.strip_prefix(function.name()).and_then(|rest| rest.strip_prefix('_'));
        if let Some(parameter) = own.filter(|rest| rest.starts_with("param_")) {
            return Some(parameter.to_owned());
        }
        name.strip_prefix('_')?;
        self.with(name, |full| {
            let [_, _, path, _, last] = spellings(full?);
            let is_static_local =
                name.starts_with("_ZZ") && !full?.trim_end_matches(" const").ends_with(')');
            let local = full?.rsplit("::").next().filter(|_| is_static_local);
            let text = local.or(Some(path).filter(|path| !path.is_empty())).unwrap_or(last);
            Some(fitted(text, WIDTH))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::fitted;

    #[test]
    fn a_name_loses_what_says_least() {
        let full = "void ns::run<a<b<c>>, 4>(x<y>*, int)";
        let expected = [
            "ns::run<a<b<c>>, 4>(x<y>*, int)",
            "ns::run<a<…>, 4>(x<y>*, int)",
            "ns::run<a<…>, 4>",
            "ns::run<…>",
            "run<…>",
            "ru……>",
        ];
        assert_eq!([40, 30, 20, 12, 7, 5].map(|width| fitted(full, width)), expected);
    }
}
