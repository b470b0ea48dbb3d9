//! Names that are used before any declaration: labels further down, or mistakes.

use ptxkit_ast::internal::{foreign, is_typo};
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit, TextRange, TextSize, count};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::{Binding, Local, Walker};
use crate::codes;
use crate::declared::SymbolKind;
use crate::findings::{closest, suggest};
use crate::green::split_number;
use crate::names::Usage;

/// A guess compares a name with all others, so only this many get one.
const GUESSES: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(super) struct Pending<'a> {
    pub(super) range: TextRange,
    pub(super) usage: Usage,
    pub(super) wanted: Wanted<'a>,
    /// Its index among the recorded uses.
    pub(super) slot: usize,
}

/// What may still come of a name that is missing where it is used.
#[derive(Debug, Clone, Copy)]
pub(super) enum Wanted<'a> {
    /// Its statement has a finding already.
    Nothing,
    /// It had to be declared before.
    Earlier,
    /// A label further down will do.
    Label,
    /// It names an outer label, unless its own block has one of that name further down.
    NearerLabel,
    /// A label further down will do if this instruction takes one.
    Operand(Node<'a>),
    /// The members of `L<n>` in a list.
    Members { next: u32, end: u32, is_for_branch: bool },
}

/// A name that its item does not declare. The rest of the module may explain or excuse it.
#[derive(Debug, Clone)]
pub(crate) struct Undeclared {
    pub(crate) name: SmolStr,
    pub(crate) error: Diagnostic,
    pub(crate) is_explained: bool,
    pub(crate) is_callee: bool,
}

/// The uses that one missing declaration explains.
struct Group {
    first: TextRange,
    name: SmolStr,
    usage: Usage,
    /// Whether a label would do for the first.
    takes_label: bool,
    others: usize,
    lowest: u32,
    highest: u32,
}

impl<'a> Walker<'a> {
    /// Ends the innermost scope. What it declares settles the names that were missing in it.
    pub(super) fn close_scope(&mut self) {
        let first = self.names.scopes.first_pending();
        let mut kept = first;
        for index in first..self.pending.len() {
            let mut pending = self.pending[index];
            if !self.settle(&mut pending) {
                self.pending[kept] = pending;
                kept += 1;
            }
        }
        self.pending.truncate(kept);
        self.names.scopes.close();
    }

    fn settle(&mut self, pending: &mut Pending<'a>) -> bool {
        if let Wanted::Members { next, end, is_for_branch } = &mut pending.wanted {
            self.listed_members(pending.range, next, *end, *is_for_branch);
            return next == end;
        }
        let Some((index, member)) = self.names.scopes.lookup(&self.names.text[pending.range])
        else {
            return false;
        };
        let is_label = self.names.scopes.locals[index as usize].declared.kind == SymbolKind::Label;
        if matches!(pending.wanted, Wanted::NearerLabel) && !is_label {
            return true;
        }
        if let Some(uses) = &mut self.uses {
            uses[pending.slot].binding = Binding::Local(index, member);
        }
        let declared = &mut self.names.scopes.locals[index as usize].declared;
        match (pending.wanted, declared.kind) {
            (Wanted::Nothing | Wanted::NearerLabel, _) | (Wanted::Label, SymbolKind::Label) => {}
            _ if declared.is_broken() => {}
            (Wanted::Label, SymbolKind::BranchTargets) if pending.usage == Usage::TargetList => {}
            (Wanted::Operand(instruction), SymbolKind::Label) => {
                self.verify_with_label(instruction, pending.range)
            }
            (_, kind) => {
                let name = Quoted(&self.names.text[pending.range]);
                let message = match kind {
                    SymbolKind::Label => format!("{name} is a label, which cannot stand here"),
                    _ => format!("{name} is used before its declaration"),
                };
                let error = Diagnostic::error(codes::UNDECLARED_NAME, pending.range, message);
                self.out.findings.push(error.with_related(declared.place.name, "declared here"));
                // The other early uses have the same cause.
                *declared = declared.clone().broken_if(true);
            }
        }
        true
    }

    /// At the end of the item: one finding for each declaration that is missing.
    pub(super) fn report_unresolved(&mut self) {
        let groups = self.groups();
        if groups.is_empty() {
            return;
        }
        let text = self.names.text;
        let key = |it: &'_ Local| (&text[it.declared.place.name], it.declared.count.is_some());
        let locals = &self.names.scopes.locals;
        let mut by_name: FxHashMap<_, Vec<&Local>> = FxHashMap::default();
        locals.iter().for_each(|local| by_name.entry(key(local)).or_default().push(local));
        // The last one before the use, or else the first.
        let nearest = |name: &str, is_range, at: TextSize| {
            let all = by_name.get(&(name, is_range))?;
            Some(
                all[all
                    .partition_point(|it| it.declared.place.name.start() < at)
                    .saturating_sub(1)],
            )
        };
        let mut stems: FxHashMap<_, usize> = FxHashMap::default();
        for (name, is_range) in locals.iter().map(key) {
            let stem = split_number(name).filter(|_| !is_range).map_or(name, |it| it.0);
            *stems.entry(stem).or_default() += 1;
        }
        for (index, group) in groups.into_iter().enumerate() {
            let (name, at) = (group.name.as_str(), group.first.start());
            let range = split_number(name).and_then(|(stem, _)| nearest(stem, true, at));
            let mut error = Diagnostic::error(
                codes::UNDECLARED_NAME,
                group.first,
                format!("{} is not declared", Quoted(name)),
            );
            let mut is_explained = true;
            match nearest(name, false, at).or(range) {
                Some(local) => {
                    error = explain(text, &group, local, error);
                    if stems.get(key(local).0) == Some(&1) {
                        error = self.with_longer_range(error, &group, local);
                    }
                }
                None if let Some(special) = self.special_register_for(&group) => {
                    error.message += &format!("; the special register is `{special}`");
                    // Without a component, it may be a register that was to be declared.
                    if special.is_vector()
                        && text[usize::from(group.first.end())..].starts_with('.')
                    {
                        error = error.with_fix(TextEdit::replace(group.first, special.name()));
                    }
                }
                None => {
                    let names = locals.iter().map(key).filter(|it| !it.1).map(|it| it.0);
                    let guess = (index < GUESSES).then(|| closest(name, names.clone())).flatten();
                    if let Some(label) = guess.and_then(|it| nearest(it, false, at))
                        && names.filter(|it| is_typo(name, it)).count() == 1
                        && is_mistyped_label(text, &group, label)
                    {
                        let label = &text[label.declared.place.name];
                        error = error.with_fix(TextEdit::replace(group.first, label));
                    }
                    is_explained = guess.is_some();
                    error = suggest(error, guess);
                    if let Some((stem, _)) =
                        split_number(name).filter(|_| group.lowest < group.highest && !is_explained)
                    {
                        let range = format!("{stem}<{}>", u64::from(group.highest) + 1);
                        error.message +=
                            &format!("; a `.reg` range {} would cover its uses", Quoted(&range));
                        is_explained = true;
                    }
                }
            }
            let is_callee = group.usage == Usage::Callee;
            self.out.undeclared.push(Undeclared {
                name: group.name,
                error,
                is_explained,
                is_callee,
            });
        }
    }

    /// The register that `tid` or `threadIdx` stands for, unless a declaration hides it.
    fn special_register_for(&self, group: &Group) -> Option<SpecialRegister> {
        let bare = group.name.trim_start_matches('%');
        let name = foreign(bare).map_or_else(|| format!("%{bare}"), |it| it.text.to_owned());
        let (text, locals) = (self.names.text, &self.names.scopes.locals);
        let register = SpecialRegister::parse(&name)?;
        let is_hidden = locals.iter().any(|it| text[it.declared.place.name] == name);
        (!is_hidden).then_some(register)
    }

    /// Adds the fix that lengthens `range`, which is the only local with its stem.
    fn with_longer_range(&self, error: Diagnostic, group: &Group, range: &Local) -> Diagnostic {
        let place = range.declared.place;
        let Some(len) = range.declared.count.filter(|_| range.scope.contains_range(group.first))
        else {
            return error;
        };
        let is_free = |number| {
            let name = format!("{}{number}", &self.names.text[place.name]);
            self.names.lookup_outside(&name, group.first) == Binding::Missing
        };
        // A name far past the end is more likely a slip than a new register.
        let is_near = u64::from(group.highest) <= u64::from(len) + group.others as u64 + 1;
        if !is_near || !(len..=group.highest).all(is_free) {
            return error;
        }
        let count = TextRange::new(place.name.end(), place.extent.end());
        error.with_fix(TextEdit::replace(count, format!("<{}>", u64::from(group.highest) + 1)))
    }

    /// Numbered registers go by their stem, because one range declares them all.
    fn groups(&self) -> Vec<Group> {
        let text = self.names.text;
        if self.pending.is_empty() || self.has_lost_name {
            return Vec::new();
        }
        let ranges = self.names.scopes.locals.iter().filter(|it| it.declared.count.is_some());
        let stems: rustc_hash::FxHashSet<_> =
            ranges.map(|it| &text[it.declared.place.name]).collect();
        let (mut groups, mut by_key) = (Vec::<Group>::new(), FxHashMap::default());
        for pending in &self.pending {
            let written = &text[pending.range];
            let name = match pending.wanted {
                Wanted::Nothing => continue,
                Wanted::Members { next, .. } => smol_str::format_smolstr!("{written}{next}"),
                _ => SmolStr::new(written),
            };
            let split = split_number(written);
            if self.suspects.contains(name.as_str())
                || split.is_some_and(|it| self.suspects.contains(it.0))
            {
                continue;
            }
            let member = split.filter(|it| it.0.starts_with('%') || stems.contains(it.0));
            let (key, number) =
                member.map_or(((written, false), 0), |(stem, number)| ((stem, true), number));
            let index = *by_key.entry(key).or_insert(groups.len());
            match groups.get_mut(index) {
                Some(group) => {
                    group.others += 1;
                    (group.lowest, group.highest) =
                        (group.lowest.min(number), group.highest.max(number));
                }
                None => groups.push(Group {
                    first: pending.range,
                    name,
                    usage: pending.usage,
                    takes_label: matches!(pending.wanted, Wanted::Label),
                    others: 0,
                    lowest: number,
                    highest: number,
                }),
            }
        }
        groups
    }
}

/// `local` has the missing name or its stem, but does not cover the use.
fn explain(text: &str, group: &Group, local: &Local, mut error: Diagnostic) -> Diagnostic {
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
    if group.others > 0 {
        error.message += &format!(" ({} past its end)", count(group.others + 1, "use"));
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
        && group.others == 0
        && is_typo(&group.name, meant)
        && digits(&group.name) == digits(meant)
}
