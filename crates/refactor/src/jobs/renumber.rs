//! `renumber`: numbers registers and compiler labels densely, in order of first use.

use std::cmp::Reverse;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Declarator;
use ptxkit_sema::{Names, Symbol, SymbolKind, Usage};
use ptxkit_syntax::{TextRange, TextSize, count};
use rustc_hash::{FxHashMap, FxHashSet};

use super::module::Module;
use crate::refusal::require_syntax;
use crate::symbols::{place, split_digits};
use crate::{Change, Editor, Refusal};

/// Numbers the members of each register range from 0 in order of first use, and shrinks the range
/// to fit. So too for the labels and the singly declared registers that compilers number.
///
/// It refuses under `.target debug`, whose debug data holds the names of registers.
pub fn renumber(parse: &Parse) -> Result<Change, Refusal> {
    require_syntax(&[parse])?;
    let names = Names::new(parse);
    let mut job = Job { editor: Editor::new(parse), registers: 0, labels: 0, shrunk: 0 };
    for module in Module::all(&names) {
        module.require_free_registers()?;
        let stems = Stems::new(&module);
        job.ranges(&module, &stems);
        job.singles(&module, &stems);
    }
    let (registers, labels) = (count(job.registers, "register"), count(job.labels, "label"));
    let summary =
        format!("renumbered {registers} and {labels}, and shrank {}", count(job.shrunk, "range"));
    job.editor.into_change(summary, Vec::new())
}

struct Job {
    editor: Editor,
    registers: usize,
    labels: usize,
    shrunk: usize,
}

/// The names that differ only in their number, in one function or at the top level.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Family<'a> {
    function: Option<Symbol<'a>>,
    stem: &'a str,
}

impl Family<'_> {
    fn at_top_level(self) -> Self {
        Family { function: None, ..self }
    }
}

fn family(symbol: Symbol<'_>) -> Family<'_> {
    let (stem, _) = split_digits(symbol.name());
    let stem = if symbol.range_len().is_some() { symbol.name() } else { stem };
    Family { function: symbol.owner(), stem }
}

/// What a new number could run into.
#[derive(Default)]
struct Stems<'a> {
    /// The ranges of each family, in order.
    ranges: FxHashMap<Family<'a>, Vec<Symbol<'a>>>,
    /// The numbers of single names that do not change, each with the next one that is not among
    /// them, so that no range has to count its way through a long run.
    taken: FxHashMap<(Family<'a>, u32), u32>,
    /// The single names that do.
    singles: FxHashSet<Symbol<'a>>,
}

impl<'a> Stems<'a> {
    fn new(module: &Module<'a>) -> Stems<'a> {
        let mut stems = Stems::default();
        for &range in module.symbols.iter().filter(|symbol| symbol.range_len().is_some()) {
            stems.ranges.entry(family(range)).or_default().push(range);
        }
        // `L<2>` in a list of targets names `L0` and `L1` without spelling them.
        let unspelled =
            module.uses().filter(|(reference, _)| reference.usage == Usage::TargetRange);
        let fixed: FxHashSet<&str> = unspelled.map(|(_, label)| family(label).stem).collect();
        let mut taken: Vec<(Family<'a>, u32)> = Vec::new();
        for &symbol in module.symbols.iter().filter(|symbol| symbol.range_len().is_none()) {
            let (stem, digits) = split_digits(symbol.name());
            let Ok(number) = digits.parse() else { continue };
            let has_range = |family| stems.ranges.contains_key(&family);
            let own = family(symbol);
            let is_free =
                !fixed.contains(stem) && !has_range(own) && !has_range(own.at_top_level());
            match is_free && is_numbered_by_compilers(symbol, stem) {
                true => _ = stems.singles.insert(symbol),
                false => taken.push((own, number)),
            }
        }
        taken.sort_unstable_by_key(|&(_, number)| Reverse(number));
        for (family, number) in taken {
            let next = number.saturating_add(1);
            stems.taken.insert((family, number), stems.skip(family, next).unwrap_or(next));
        }
        stems
    }

    /// Where to go on if `number` is taken.
    fn skip(&self, family: Family<'a>, number: u32) -> Option<u32> {
        self.taken.get(&(family, number)).copied()
    }

    /// The members that are used where an inner range of the same name, were they to get a lower
    /// number, would hide them.
    fn pinned(&self, module: &Module<'a>) -> FxHashSet<(Symbol<'a>, u32)> {
        let mut pinned = FxHashSet::default();
        // For each family, the ranges that are still to come, and those that are in scope.
        let nested = self.ranges.iter().filter(|(_, ranges)| ranges.len() > 1);
        let mut nested: FxHashMap<_, _> =
            nested.map(|(family, all)| (*family, (all.iter().peekable(), Vec::new()))).collect();
        if nested.is_empty() {
            return pinned;
        }
        for (reference, range) in module.uses() {
            let Some((member, (later, open))) =
                reference.member.zip(nested.get_mut(&family(range)))
            else {
                continue;
            };
            let at = reference.range.start();
            open.extend(std::iter::from_fn(|| {
                later.next_if(|next| place(**next).start() < at).copied()
            }));
            while open.pop_if(|inner| inner.scope().end() <= at).is_some() {}
            if open.last() != Some(&range) {
                pinned.insert((range, member));
            }
        }
        pinned
    }
}

fn is_numbered_by_compilers(symbol: Symbol<'_>, stem: &str) -> bool {
    match symbol.kind() {
        SymbolKind::Register => stem == "%r" && symbol.owner().is_some(),
        SymbolKind::Label => {
            let purpose = stem.trim_end_matches(|c: char| c == '_' || c.is_ascii_digit());
            matches!(purpose, "$L__BB" | "$L__tmp" | "LBB" | "BB" | "$Lt" | "$L")
        }
        _ => false,
    }
}

/// The new numbers of one range.
#[derive(Default)]
struct Numbering {
    numbers: FxHashMap<u32, u32>,
    next: u32,
    count: u32,
}

impl Job {
    fn ranges<'a>(&mut self, module: &Module<'a>, stems: &Stems<'a>) {
        let pinned = stems.pinned(module);
        let is_local_register =
            |range: &&Symbol<'a>| range.kind() == SymbolKind::Register && range.owner().is_some();
        let ranges = stems.ranges.values().flatten().filter(is_local_register);
        let mut plans: FxHashMap<_, _> =
            ranges.map(|range| (*range, Numbering::default())).collect();
        let mut uses = Vec::new();
        for (reference, range) in module.uses() {
            let Some((member, plan)) = reference.member.zip(plans.get_mut(&range)) else {
                continue;
            };
            let number = *plan.numbers.entry(member).or_insert_with(|| {
                let skip = |number| match pinned.contains(&(range, number)) {
                    true => Some(number + 1),
                    false => stems.skip(family(range), number),
                };
                if pinned.contains(&(range, member)) { member } else { take(&mut plan.next, skip) }
            });
            plan.count = plan.count.max(number.saturating_add(1));
            uses.push((reference.range, range, number));
        }
        // A range that grew could hide a name outside it.
        plans.retain(|range, plan| Some(plan.count) <= range.range_len());
        for (name, range, number) in uses.into_iter().filter(|(_, of, _)| plans.contains_key(of)) {
            self.set_number(name, range.name(), number);
        }
        for (range, plan) in plans {
            self.registers += plan.numbers.iter().filter(|(old, new)| old != new).count();
            let is_smaller = Some(plan.count) < range.range_len();
            if let Some(literal) = count_literal(module, range).filter(|_| is_smaller) {
                self.editor.splice(literal, plan.count.to_string());
                self.shrunk += 1;
            }
        }
    }

    fn singles<'a>(&mut self, module: &Module<'a>, stems: &Stems<'a>) {
        // A section names a label of any function, so its name must stay unique in the module.
        let shared: FxHashSet<&str> = module.described().map(|label| family(label).stem).collect();
        let uses =
            module.uses().filter(|(own, of)| own.member.is_none() && stems.singles.contains(of));
        let mut places: Vec<_> =
            uses.map(|(reference, symbol)| (reference.range, symbol)).collect();
        places.extend(stems.singles.iter().map(|single| (place(*single), *single)));
        let is_register_declaration = |name, symbol: Symbol<'a>| {
            symbol.kind() == SymbolKind::Register && name == place(symbol)
        };
        places.sort_by_key(|&(name, symbol)| (is_register_declaration(name, symbol), name.start()));

        let mut counters: FxHashMap<Family<'a>, u32> = FxHashMap::default();
        let mut numbers: FxHashMap<Symbol<'a>, u32> = FxHashMap::default();
        for (name, symbol) in places {
            let own = family(symbol);
            let number = *numbers.entry(symbol).or_insert_with(|| {
                let counter = if shared.contains(own.stem) { own.at_top_level() } else { own };
                let skip = |next| stems.skip(own, next).or(stems.skip(own.at_top_level(), next));
                take(counters.entry(counter).or_default(), skip)
            });
            if self.set_number(name, own.stem, number) && name == place(symbol) {
                let is_label = symbol.kind() == SymbolKind::Label;
                *(if is_label { &mut self.labels } else { &mut self.registers }) += 1;
            }
        }
    }

    /// Returns whether that changes the name.
    fn set_number(&mut self, name: TextRange, stem: &str, number: u32) -> bool {
        let digits = TextRange::new(name.start() + TextSize::of(stem), name.end());
        let number = number.to_string();
        let differs = self.editor.text()[digits] != number;
        if differs {
            self.editor.splice(digits, number);
        }
        differs
    }
}

/// The first number from `next` on that is not to be skipped.
fn take(next: &mut u32, skip: impl Fn(u32) -> Option<u32>) -> u32 {
    while let Some(later) = skip(*next) {
        *next = later;
    }
    *next += 1;
    *next - 1
}

/// The 8 of `%r<8>`.
fn count_literal(module: &Module<'_>, range: Symbol<'_>) -> Option<TextRange> {
    let declarator = module.names.parse().node_at::<Declarator>(place(range).start())?;
    Some(declarator.name_range()?.count()?.range())
}
