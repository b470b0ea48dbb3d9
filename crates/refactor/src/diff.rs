//! What differs between two compilations, once layout, debug data and local names are set aside.
//!
//! Each function becomes lines, whose local names are numbered symbols (`lower`). Lines that look
//! alike are paired (`align`), which suggests a renaming (`renaming`). The report is the exact
//! difference under that renaming, so a poor guess can lengthen a report but never hide a change.

mod align;
mod hashes;
mod items;
mod lower;
mod renaming;
mod shapes;
mod spelling;

use std::fmt;

use ptxkit_ast::Parse;
use ptxkit_sema::Names;
use ptxkit_syntax::{TextRange, TextSize, Threads};

use self::items::{Item, OldNames, Pair};
use self::lower::Code;
use self::shapes::Shapes;
use crate::Refusal;
use crate::refusal::require_syntax;

/// A function, a variable or another part of a module that differs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// What sort of thing it is.
    pub kind: ItemKind,
    /// Its name, in the second text if it is there. Empty for a header.
    pub name: String,
    /// Its place in the first text, unless it was added.
    pub before: Option<TextRange>,
    /// Its place in the second text, unless it was removed.
    pub after: Option<TextRange>,
    /// What differs inside it, if both texts have it.
    pub hunks: Vec<Hunk>,
}

/// What a [`Difference`] is about. It displays as one word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ItemKind {
    /// `.version`, `.target`, `.address_size` and other directives for the whole module.
    Header,
    /// An `.entry`.
    Kernel,
    /// A `.func`.
    Function,
    /// A variable at the top level.
    Variable,
    /// An `.alias`.
    Alias,
    /// The statements of a fragment, which are in no function.
    Code,
}

/// Neighbouring statements that differ.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hunk {
    /// Those of the first text.
    pub removed: Vec<DiffLine>,
    /// Those of the second.
    pub added: Vec<DiffLine>,
    /// Where in the second text those begin, or would if there were any.
    pub position: TextSize,
}

/// What else [`diff_with`] ignores. Start from `default()`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiffOptions {
    /// Of the types of registers, moves, loads and stores, only the width counts, and the sign of a load.
    pub ignore_move_types: bool,
}

/// A statement, a parameter or the head of a function, in a [`Hunk`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiffLine {
    /// Its place.
    pub range: TextRange,
    /// Where it differs from its counterpart only in registers or labels: those that do not
    /// correspond. The rest were merely renamed.
    pub names: Vec<TextRange>,
}

/// Compares two texts function by function. The result is empty if they mean the same.
///
/// Layout, comments, debug data, the order of functions and a consistent renaming of what is local
/// to a function do not count. Nor do the order of modifiers, the spelling of a constant, and the
/// hash of a source file in a name.
///
/// ```
/// use ptxkit::parse;
/// use ptxkit::refactor::diff;
///
/// let kernel = |body| parse(&format!(".entry k() {{ .reg .b32 %r<9>; {body} }}"));
/// let old = kernel("mov.b32 %r1, 1; mov.b32 %r2, 2; sub.s32 %r3, %r1, %r2;");
/// let renamed = kernel("mov.b32 %r7, 1; mov.b32 %r4, 2; sub.s32 %r1, %r7, %r4;");
/// let swapped = kernel("mov.b32 %r1, 1; mov.b32 %r2, 2; sub.s32 %r3, %r2, %r1;");
/// assert!(diff(&old, &renamed)?.is_empty());
/// let added = &diff(&old, &swapped)?[0].hunks[0].added;
/// assert_eq!(&swapped.text()[added[0].range], "sub.s32 %r3, %r2, %r1;");
/// # Ok::<(), ptxkit::Refusal>(())
/// ```
pub fn diff(before: &Parse, after: &Parse) -> Result<Vec<Difference>, Refusal> {
    diff_with(before, after, &DiffOptions::default())
}

/// As [`diff`], with options.
pub fn diff_with(
    before: &Parse,
    after: &Parse,
    options: &DiffOptions,
) -> Result<Vec<Difference>, Refusal> {
    require_syntax(&[before, after])?;
    let (mut pairs, old_names) = items::pairs(before, after);
    pairs.retain(|pair| {
        pair.sides().is_none_or(|[old, new]| {
            before.text()[old.range()] != after.text()[new.range()]
                || old.inherited_linkage() != new.inherited_linkage()
                || new.is_moved
        })
    });
    let threads = Threads::for_len(before.text().len() + after.text().len());
    let needs_names = pairs.iter().any(|pair| pair.sides().is_some());
    let names = threads.map([before, after].into_iter().filter(|_| needs_names), Names::new);
    Ok(threads
        .map(&pairs, |pair| difference(pair, &names, &old_names, options))
        .into_iter()
        .flatten()
        .collect())
}

/// `names` are those of the two texts, unless no pair has both its sides.
fn difference(
    pair: &Pair<'_>,
    names: &[Names],
    old_names: &OldNames<'_>,
    options: &DiffOptions,
) -> Option<Difference> {
    let hunks = pair.sides().map(|items| {
        let mut shapes = Shapes::default();
        let old = Code::new(items[0], &names[0], &OldNames::default(), options, &mut shapes);
        let new = Code::new(items[1], &names[1], old_names, options, &mut shapes);
        let mut hunks = renaming::hunks(&old, &new);
        if hunks.is_empty() && items[1].is_moved {
            let [removed, added] = [old, new].map(|code| code.lines_of(0..code.lines.len()));
            hunks.push(Hunk { removed, added, position: items[1].range().start() });
        }
        hunks
    });
    if hunks.as_ref().is_some_and(Vec::is_empty) {
        return None;
    }
    let (old, new) = (pair.old.as_ref(), pair.new.as_ref());
    let item = new.or(old)?;
    Some(Difference {
        kind: item.kind,
        name: item.name.to_owned(),
        before: old.map(Item::range),
        after: new.map(Item::range),
        hunks: hunks.unwrap_or_default(),
    })
}

impl fmt::Display for ItemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ItemKind::Header => "header",
            ItemKind::Kernel => "kernel",
            ItemKind::Function => "function",
            ItemKind::Variable => "variable",
            ItemKind::Alias => "alias",
            ItemKind::Code => "code",
        })
    }
}
