//! Names that are used before any declaration: labels further down, or mistakes.

use std::cell::LazyCell;

use ptxkit_ast::internal::{closest_name, foreign, is_typo, split_number};
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_ast::view::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit, TextRange, TextSize, count};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

use super::Summary;
use super::broken::{for_each_identifier, has_lost_name, is_broken};
use super::context::Context;
use super::findings::{finding, suggest};
use crate::codes;
use crate::resolve::{Binding, Local, SymbolKind, Usage, Use};

/// A guess compares a name with all others, so only this many get one in an item, and in a module.
const GUESSES: usize = 8;
const MODULE_GUESSES: usize = 32;

/// The names of an item that have no declaration before them.
#[derive(Default)]
pub(super) struct MissingNames<'a> {
    names: Vec<(Use, Wanted)>,
    /// Names in broken statements. One of them may have been meant as a declaration.
    suspects: FxHashSet<&'a str>,
    /// Whether a syntax error has swallowed a declared name, which any missing one may then be.
    has_lost_name: bool,
}

/// What would do for a name that is missing where it is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Only a declaration before it.
    Earlier,
    /// A label further down, too.
    Label,
}

/// A name that its item does not declare. The rest of the module may explain or excuse it.
#[derive(Debug, Clone)]
pub(super) struct Undeclared {
    name: SmolStr,
    pub(super) error: Diagnostic,
    is_explained: bool,
    is_callee: bool,
}

/// The uses that one missing declaration explains.
struct Group {
    first: TextRange,
    name: SmolStr,
    usage: Usage,
    /// Whether a label would do for the first.
    takes_label: bool,
    others: Vec<TextRange>,
    lowest: u32,
    highest: u32,
}

impl<'a> MissingNames<'a> {
    /// Whether the parser has complained about `statement`, whose names are then suspects.
    #[inline]
    pub(super) fn note_if_broken(&mut self, errors: &[Diagnostic], statement: Node<'a>) -> bool {
        let is_broken = is_broken(errors, statement);
        if is_broken {
            for_each_identifier(statement, |name| _ = self.suspects.insert(name));
            self.has_lost_name |= has_lost_name(statement);
        }
        is_broken
    }

    /// Keeps those of `uses` that have no declaration before them.
    pub(super) fn note_all(&mut self, uses: &[Use], wanted: Wanted) {
        let missing = uses.iter().filter(|name| name.is_early || name.binding == Binding::Missing);
        self.names.extend(missing.map(|&name| (name, wanted)));
    }

    /// At the end of the item: one finding for each declaration that is late or missing.
    pub(super) fn report(&self, context: &mut Context<'_>) -> Vec<Undeclared> {
        self.names.iter().for_each(|&(name, wanted)| early_use(context, name, wanted));
        let groups = self.groups(context);
        if groups.is_empty() {
            return Vec::new();
        }
        let explainer = Explainer::new(context);
        groups
            .into_iter()
            .enumerate()
            .map(|(index, group)| explainer.explain(group, index < GUESSES))
            .collect()
    }

    /// Numbered registers go by their stem, because one range declares them all.
    fn groups(&self, context: &Context<'_>) -> Vec<Group> {
        if self.names.is_empty() || self.has_lost_name {
            return Vec::new();
        }
        let ranges = context.locals.iter().filter(|local| local.declared.count.is_some());
        let stems: FxHashSet<_> =
            ranges.map(|range| &context.text[range.declared.place.name]).collect();
        let (mut groups, mut by_key) = (Vec::<Group>::new(), FxHashMap::default());
        for &(Use { range, member, usage, .. }, wanted) in
            self.names.iter().filter(|(name, _)| !name.is_early)
        {
            let written = &context.text[range];
            let name = member
                .map_or_else(|| written.into(), |member| format_smolstr!("{written}{member}"));
            let split = split_number(written);
            if self.suspects.contains(name.as_str())
                || split.is_some_and(|(stem, _)| self.suspects.contains(stem))
            {
                continue;
            }
            let numbered = split.filter(|(stem, _)| stem.starts_with('%') || stems.contains(stem));
            let (key, number) =
                numbered.map_or(((written, false), 0), |(stem, number)| ((stem, true), number));
            let index = *by_key.entry(key).or_insert(groups.len());
            if let Some(group) = groups.get_mut(index) {
                group.others.push(range);
                (group.lowest, group.highest) =
                    (group.lowest.min(number), group.highest.max(number));
            } else {
                let (takes_label, others) =
                    (wanted == Wanted::Label && member.is_none(), Vec::new());
                groups.push(Group {
                    first: range,
                    name,
                    usage,
                    takes_label,
                    others,
                    lowest: number,
                    highest: number,
                });
            }
        }
        groups
    }
}

fn early_use(context: &mut Context<'_>, name: Use, wanted: Wanted) {
    let Binding::Local(index) = name.binding else { return };
    let declared = &context.locals[index as usize].declared;
    let why = match (wanted, declared.kind) {
        _ if declared.is_broken() => return,
        (Wanted::Label, SymbolKind::Label) => return,
        (Wanted::Label, SymbolKind::BranchTargets) if name.usage == Usage::TargetList => return,
        (_, SymbolKind::Label) => "is a label, which cannot stand here",
        _ => "is used before its declaration",
    };
    context.findings.push(context.about(codes::UNDECLARED_NAME, name.range, declared, why));
    // The other early uses have the same cause.
    context.locals[index as usize].declared.break_if(true);
}

/// Looks among an item's locals for what a missing name may mean.
struct Explainer<'c> {
    context: &'c Context<'c>,
    /// By name, and whether they are ranges.
    by_name: FxHashMap<(&'c str, bool), Vec<&'c Local>>,
    /// How many locals have each stem.
    stems: FxHashMap<&'c str, usize>,
}

impl<'c> Explainer<'c> {
    fn new(context: &'c Context<'c>) -> Self {
        let mut explainer =
            Explainer { context, by_name: FxHashMap::default(), stems: FxHashMap::default() };
        for local in context.locals.iter() {
            let (name, is_range) = (explainer.name(local), local.declared.count.is_some());
            explainer.by_name.entry((name, is_range)).or_default().push(local);
            let stem = split_number(name).filter(|_| !is_range).map_or(name, |(stem, _)| stem);
            *explainer.stems.entry(stem).or_default() += 1;
        }
        explainer
    }

    fn name(&self, local: &Local) -> &'c str {
        &self.context.text[local.declared.place.name]
    }

    /// The last one before `at`, or else the first.
    fn nearest(&self, name: &str, is_range: bool, at: TextSize) -> Option<&'c Local> {
        let all = self.by_name.get(&(name, is_range))?;
        Some(
            all[all
                .partition_point(|local| local.declared.place.name.start() < at)
                .saturating_sub(1)],
        )
    }

    fn explain(&self, group: Group, may_guess: bool) -> Undeclared {
        let (name, at) = (group.name.as_str(), group.first.start());
        let range = || self.nearest(split_number(name)?.0, true, at);
        let plain = finding(
            codes::UNDECLARED_NAME,
            group.first,
            format!("{} is not declared", Quoted(name)),
        );
        let explained = match self.nearest(name, false, at).or_else(range) {
            Some(local) => Some(self.with_longer_range(
                out_of_reach(self.context.text, &group, local, plain.clone()),
                &group,
                local,
            )),
            None => (self.as_special_register(&group, &plain))
                .or_else(|| may_guess.then(|| self.as_misspelling(&group, &plain)).flatten())
                .or_else(|| as_missing_range(&group, &plain)),
        };
        let (is_explained, is_callee) = (explained.is_some(), group.usage == Usage::Callee);
        Undeclared { name: group.name, error: explained.unwrap_or(plain), is_explained, is_callee }
    }

    /// `tid` or `threadIdx`, unless a declaration hides the register that it stands for.
    fn as_special_register(&self, group: &Group, plain: &Diagnostic) -> Option<Diagnostic> {
        let (bare, text) = (group.name.trim_start_matches('%'), self.context.text);
        let name = foreign(bare).map_or_else(|| format!("%{bare}"), |entry| entry.text.to_owned());
        let is_hidden =
            [false, true].iter().any(|&is_range| self.by_name.contains_key(&(&name, is_range)));
        let special = SpecialRegister::parse(&name).filter(|_| !is_hidden)?;
        let mut error = plain.clone();
        error.message += &format!("; the special register is `{special}`");
        // Without a component, it may be a register that was to be declared.
        let has_component = |range: &&TextRange| text[usize::from(range.end())..].starts_with('.');
        if special.is_vector() && has_component(&&group.first) {
            error = error.with_fix(TextEdit::replace(group.first, &name));
            let further = group
                .others
                .iter()
                .filter(has_component)
                .map(|&range| TextEdit::replace(range, &name));
            error.fix.as_mut()?.further_edits.extend(further);
        }
        Some(error)
    }

    fn as_misspelling(&self, group: &Group, plain: &Diagnostic) -> Option<Diagnostic> {
        let singles = self.context.locals.iter().filter(|local| local.declared.count.is_none());
        let names = singles.map(|local| self.name(local));
        let guess = closest_name(&group.name, names.clone())?;
        let error = suggest(plain.clone(), Some(guess));
        let label = self.nearest(guess, false, group.first.start())?;
        let is_only = names.filter(|name| is_typo(&group.name, name)).count() == 1;
        let is_parameter = label.declared.kind == crate::SymbolKind::Parameter;
        Some(match is_parameter || is_only && is_mistyped_label(self.context.text, group, label) {
            true => error.with_unsafe_fix(TextEdit::replace(group.first, guess)),
            false => error,
        })
    }

    /// Adds the fix that lengthens `range`, if that is the only local with its stem.
    fn with_longer_range(&self, error: Diagnostic, group: &Group, range: &Local) -> Diagnostic {
        let (place, stem) = (range.declared.place, self.name(range));
        let is_only = self.stems.get(stem) == Some(&1) && range.scope.contains_range(group.first);
        let Some(len) = range.declared.count.filter(|_| is_only) else { return error };
        let globals = &self.context.module.globals;
        let is_free = |number| {
            globals.bind(&format!("{stem}{number}"), group.first.start()).0 == Binding::Missing
        };
        // A name far past the end is more likely a slip than a new register.
        let is_near = u64::from(group.highest) <= u64::from(len) + group.others.len() as u64 + 1;
        if !is_near || !(len..=group.highest).all(is_free) {
            return error;
        }
        let count = TextRange::new(place.name.end(), place.extent.end());
        error.with_unsafe_fix(TextEdit::replace(
            count,
            format!("<{}>", u64::from(group.highest) + 1),
        ))
    }
}

fn as_missing_range(group: &Group, plain: &Diagnostic) -> Option<Diagnostic> {
    let (stem, _) = split_number(&group.name).filter(|_| group.lowest < group.highest)?;
    let (range, mut error) = (format!("{stem}<{}>", u64::from(group.highest) + 1), plain.clone());
    error.message += &format!("; a `.reg` range {} would cover its uses", Quoted(&range));
    Some(error)
}

/// `local` has the missing name or its stem, but does not cover the use.
fn out_of_reach(text: &str, group: &Group, local: &Local, mut error: Diagnostic) -> Diagnostic {
    let (name, place) = (Quoted(&group.name), local.declared.place);
    let Some(len) = local.declared.count.filter(|_| local.scope.contains_range(group.first)) else {
        error.message = format!("{name} is not in scope here");
        return error.with_related(place.name, "declared here, and visible only inside its `{ }`");
    };
    let (stem, whole) = (&text[place.name], Quoted(&text[place.extent]));
    error.message = match len.checked_sub(1) {
        Some(last) => {
            format!("{name} is not declared: {whole} ends at {}", Quoted(&format!("{stem}{last}")))
        }
        None => format!("{name} is not declared: {whole} is empty"),
    };
    if !group.others.is_empty() {
        error.message += &format!(" ({} past its end)", count(group.others.len() + 1, "use"));
    }
    error.with_related(place.extent, "declared here")
}

/// A name that is used twice, or differs in a number, more likely lacks a label of its own.
fn is_mistyped_label(text: &str, group: &Group, label: &Local) -> bool {
    let meant = &text[label.declared.place.name];
    let digits = |name: &str| name.bytes().filter(u8::is_ascii_digit).collect::<Vec<_>>();
    label.declared.kind == SymbolKind::Label
        && label.scope.contains_range(group.first)
        && group.takes_label
        && group.others.is_empty()
        && is_typo(&group.name, meant)
        && digits(&group.name) == digits(meant)
}

/// Settles the names that the items of a module have left open.
pub(super) fn judge<'a>(
    summary: &Summary,
    names: impl Iterator<Item = &'a Undeclared>,
    all: &mut Vec<Diagnostic>,
) {
    let (mut reported, mut guesses) = (FxHashSet::default(), 0);
    let specials =
        LazyCell::new(|| Vec::from_iter(SpecialRegister::all().map(SpecialRegister::name)));
    for Undeclared { name, error, is_explained, is_callee } in names {
        let (quoted, stem) = (Quoted(name), split_number(name).map(|(stem, _)| stem));
        if summary.suspects.contains(name)
            || stem.is_some_and(|stem| summary.suspects.contains(stem))
        {
            continue;
        }
        let later = summary
            .globals
            .lookup_anywhere(name)
            .map(|found| summary.globals.all[found.index as usize].first());
        // One declaration at the top would fix it in every function.
        if (later.is_some() || *is_callee) && !reported.insert(name) {
            continue;
        }
        let mut error = error.clone();
        let may_be_special = name.starts_with('%') && (stem.is_none() || name.contains('_'));
        match later {
            Some(declared) => {
                let advice = if declared.is_callable() { "; put a prototype first" } else { "" };
                error.message = format!("{quoted} is used before its declaration{advice}");
                error.fix = None;
                error = error.with_related(declared.place.name, "declared here");
            }
            None if *is_explained => {}
            None if may_be_special && summary.findings.is_newer => continue,
            None => {
                guesses += 1;
                let names = || summary.globals.names().chain(specials.iter().map(String::as_str));
                let guess =
                    (guesses <= MODULE_GUESSES).then(|| closest_name(name, names())).flatten();
                if guess.is_none() && *is_callee {
                    error.message +=
                        "; a function of another module needs an `.extern .func` prototype";
                }
                error = suggest(error, guess);
            }
        }
        all.push(error);
    }
}
