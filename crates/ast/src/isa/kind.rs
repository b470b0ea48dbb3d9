//! What the spec says about an instruction as such, apart from any use of it.

use std::fmt;
use std::sync::OnceLock;

use ptxkit_spec::{self as spec, Control, Facts, Fit};
use rustc_hash::FxHashSet;

use super::explain::rules::RuleText;
use super::generated::tables::INSTRUCTIONS;
use super::{InstructionKind, Platform, Requirements, Version};

/// The edition of the PTX ISA manual that section numbers refer to. Others number them differently.
pub const MANUAL_EDITION: Version = Version::new(9, 3);

impl InstructionKind {
    pub(super) fn table(self) -> &'static spec::Instruction {
        static UNKNOWN: spec::Instruction = spec::Instruction {
            name: "",
            sections: "",
            summary: "",
            forms: &[],
            is_bitwise: false,
            implied: &[],
            control: Control::Next,
            effects: &[],
        };
        INSTRUCTIONS.get(self as usize).unwrap_or(&UNKNOWN)
    }

    /// The instruction that a mnemonic such as `cp.async.ca.shared.global` begins with.
    ///
    /// ```
    /// use ptxkit::isa::InstructionKind;
    ///
    /// assert_eq!(InstructionKind::from_mnemonic("cp.async.ca"), InstructionKind::CpAsync);
    /// assert_eq!(InstructionKind::from_mnemonic("cp"), InstructionKind::Unknown);
    /// ```
    pub fn from_mnemonic(mnemonic: &str) -> InstructionKind {
        const LONGEST_NAME: usize = 64;
        let dots = mnemonic.match_indices('.').map(|(at, _)| at);
        let ends = dots.chain([mnemonic.len()]).take_while(|&end| end <= LONGEST_NAME);
        let found = ends.filter_map(|end| {
            INSTRUCTIONS.binary_search_by_key(&&mnemonic[..end], |table| table.name).ok()
        });
        found.last().map_or(InstructionKind::Unknown, |index| InstructionKind::ALL[index])
    }

    /// Such as `ld` or `cp.async.bulk`; empty for `Unknown`.
    pub fn name(self) -> &'static str {
        self.table().name
    }

    /// What it does, in one sentence.
    pub fn summary(self) -> &'static str {
        self.table().summary
    }

    /// The sections that describe it in the [`MANUAL_EDITION`]; of a newer instruction, its chapter.
    pub fn sections(self) -> impl Iterator<Item = &'static str> {
        self.table().sections.split_whitespace()
    }

    /// The ways to write it.
    pub fn forms(self) -> impl Iterator<Item = Form> {
        self.table().forms.iter().map(move |table| Form { kind: self, table })
    }

    /// The versions and targets that allow at least one of its forms.
    pub fn requirements(self) -> Requirements {
        self.forms()
            .map(Form::requirements)
            .fold(Requirements::NOWHERE, |all, form| all.union(&form))
    }

    /// Every modifier that some form takes, with its dot, in the order of the forms.
    pub fn modifiers(self) -> Vec<&'static str> {
        self.modifier_list().to_vec()
    }

    pub(super) fn modifier_list(self) -> &'static [&'static str] {
        const KINDS: usize = InstructionKind::Unknown as usize + 1;
        static LISTS: [OnceLock<Vec<&str>>; KINDS] = [const { OnceLock::new() }; KINDS];
        LISTS[self as usize].get_or_init(|| {
            let slots = self.table().forms.iter().flat_map(|form| form.slots);
            let mut seen = FxHashSet::default();
            slots.flat_map(|slot| slot.values).copied().filter(|word| seen.insert(*word)).collect()
        })
    }

    /// The modifiers that can follow those `written` after the name, in a module for `platform`.
    /// Some need yet another beside them.
    pub fn next_modifiers(self, written: &[&str], platform: Option<Platform>) -> Vec<&'static str> {
        let mut words = self.modifiers();
        words.retain(|word| self.can_insert(word, written.len(), written, platform));
        words
    }

    /// Whether `word`, at the index `at` among those `written`, can lead to a sound mnemonic.
    pub(super) fn can_insert(
        self,
        word: &str,
        at: usize,
        written: &[&str],
        platform: Option<Platform>,
    ) -> bool {
        let longer = [&written[..at], &[word], &written[at..]].concat();
        self.table().forms.iter().any(|form| {
            let fit = Fit::new(form, &longer, longer.len());
            let slot = (0..form.slots.len()).find(|&slot| fit.position(slot) == Some(at));
            // What continues the name cannot be made up for later.
            let is_whole_before = |slot: usize| {
                (0..slot.min(form.attached))
                    .all(|earlier| form.slots[earlier].optional || fit.position(earlier).is_some())
            };
            slot.is_some_and(is_whole_before) && fit.can_finish(platform)
        })
    }

    /// Whether swapping these two modifiers can change the meaning, as with the types of `cvt`.
    pub fn order_matters(self, first: &str, second: &str) -> bool {
        first != second
            && self.table().forms.iter().any(|form| {
                let taking = |word| {
                    let slots = form.slots.iter().enumerate();
                    slots.filter(move |(_, slot)| slot.values.contains(&word))
                };
                taking(first).any(|(one, slot)| {
                    taking(second).any(|(other, other_slot)| {
                        one != other && !slot.class.is_empty() && slot.class == other_slot.class
                    })
                })
            })
    }

    /// Whether ptxas reads this modifier as part of the name, like the `.lo` of `mul.lo`. Such a
    /// modifier must come first.
    pub fn continues_name(self, modifier: &str) -> bool {
        let mut attached = self.table().forms.iter().flat_map(|form| &form.slots[..form.attached]);
        attached.any(|slot| slot.values.contains(&modifier))
    }
}

/// Where an instruction sends the thread that runs it.
pub fn control(kind: InstructionKind) -> Control {
    kind.table().control
}

/// Whether an instruction can read the carry flag, even if its modifiers are wrong.
pub fn reads_carry(kind: InstructionKind) -> bool {
    kind.table()
        .effects
        .iter()
        .any(|it| matches!(it.action, spec::Action::Carry(own) if own.reads()))
}

/// Its [name](InstructionKind::name).
impl fmt::Display for InstructionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One way to write an instruction. It displays as in the manual: `bmsk.mode.b32 d, a, b;`.
#[derive(Clone, Copy)]
pub struct Form {
    pub(super) kind: InstructionKind,
    pub(super) table: &'static spec::Form,
}

impl Form {
    /// The instruction that it is a form of.
    pub fn kind(self) -> InstructionKind {
        self.kind
    }

    /// Each placeholder in its text, such as `.mode`, with the modifiers that it stands for.
    pub fn choices(self) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        self.table.choices().map(|slot| (slot.name, slot.values))
    }

    /// The versions and targets that allow it, with the least demanding modifiers.
    pub fn requirements(self) -> Requirements {
        let gates = self.table.rules.iter().filter(|rule| rule.is_gate());
        gates.fold(Requirements::default(), |all, rule| {
            let fits = Fit::each_way(self.table, &[rule.when, rule.needs]);
            if fits.iter().any(|fit| rule.holds(&Facts::of(fit)) == Some(true)) {
                return all;
            }
            let each =
                fits.iter().map(|fit| Requirements::default().with_rules(&[rule], &Facts::of(fit)));
            all.intersection(&each.fold(Requirements::NOWHERE, |any, next| any.union(&next)))
        })
    }

    /// What else must hold, beyond [`Form::requirements`]: one line for a person each.
    pub fn rules(self) -> impl Iterator<Item = String> {
        self.rules_under(&Facts::default(), self.requirements())
    }

    /// Those that `facts` leave open, in words that take `needs` for granted.
    pub(super) fn rules_under(
        self,
        facts: &Facts<'_>,
        needs: Requirements,
    ) -> impl Iterator<Item = String> + use<> {
        let wording = RuleText::for_reference(self.table, needs);
        let mut rules = self.table.rules.to_vec();
        rules.retain(|rule| rule.holds(facts) != Some(true));
        rules.sort_by_key(|rule| rule.is_gate());
        let mut seen = FxHashSet::default();
        let sentences = rules.into_iter().flat_map(move |rule| wording.sentences(rule));
        sentences.filter(move |sentence| seen.insert(sentence.clone()))
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Form) -> bool {
        self.kind == other.kind && std::ptr::eq(self.table, other.table)
    }
}

impl Eq for Form {}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.table.syntax(self.kind.name()))
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Form({self})")
    }
}
