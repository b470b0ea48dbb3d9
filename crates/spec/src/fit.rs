//! The modifier matcher: puts the words after an instruction's name into the slots of one form.

use crate::{Cond, Facts, Form, Platform, Rule, Slot};

/// The most slots that a form may have.
pub const MAX_SLOTS: usize = 20;

/// How some words fill a form, as well as they can.
#[derive(Debug, Clone, Copy)]
pub struct Fit {
    /// The form.
    pub form: &'static Form,
    /// For each slot, the index of its value and that of the word that gave it.
    filled: [Option<(u8, u32)>; MAX_SLOTS],
    /// The index of the first word that found no slot.
    pub first_stray: Option<usize>,
    strays: usize,
}

impl Fit {
    /// Fits `words`, of which the first `joined` follow the name with nothing between them.
    pub fn new(form: &'static Form, words: &[&str], joined: usize) -> Fit {
        let mut fit = Fit { form, filled: [None; MAX_SLOTS], first_stray: None, strays: 0 };
        let mut next = 0;
        for slot in 0..form.attached {
            if next < joined && fit.try_fill(slot, words[next], next) {
                next += 1;
            }
        }
        for (position, word) in words.iter().enumerate().skip(next) {
            let placed = (form.attached..form.slots.len())
                .any(|slot| fit.is_open(slot) && fit.try_fill(slot, word, position));
            if !placed && !fit.slots().any(|(slot, value)| slot.repeatable && value == Some(word)) {
                fit.first_stray.get_or_insert(position);
                fit.strays += 1;
            }
        }
        fit
    }

    /// `form` with the slots that `conditions` depend on filled in every way, the others in one.
    pub fn each_way(form: &'static Form, conditions: &[Cond]) -> Vec<Fit> {
        let mut fits = vec![Fit::new(form, &[], 0)];
        for (index, slot) in form.slots.iter().enumerate() {
            let is_varied = conditions.iter().any(|cond| cond.depends_on(slot));
            let options = || slot.options().take(if is_varied { usize::MAX } else { 1 });
            let fill = |fit: Fit, word: Option<&str>| fit.with(index, word.unwrap_or_default());
            fits =
                fits.iter().flat_map(|&fit| options().map(move |word| fill(fit, word))).collect();
        }
        fits
    }

    /// A slot closes once it, or a later slot of its class, is filled.
    fn is_open(&self, slot: usize) -> bool {
        let class = self.form.slots[slot].class;
        self.filled[slot].is_none()
            && (class.is_empty()
                || (slot + 1..self.form.slots.len()).all(|later| {
                    self.filled[later].is_none() || self.form.slots[later].class != class
                }))
    }

    fn try_fill(&mut self, slot: usize, word: &str, position: usize) -> bool {
        let value = self.form.slots[slot].values.iter().position(|value| *value == word);
        self.filled[slot] = value.map(|value| (value as u8, position as u32));
        value.is_some()
    }

    /// The same with `word` in `slot`, at no real place in the text.
    fn with(mut self, slot: usize, word: &str) -> Fit {
        self.try_fill(slot, word, slot);
        self
    }

    /// Each slot with its word.
    pub fn slots(&self) -> impl Iterator<Item = (&'static Slot, Option<&'static str>)> {
        self.form
            .slots
            .iter()
            .zip(&self.filled)
            .map(|(&slot, filled)| (slot, filled.map(|(value, _)| slot.values[usize::from(value)])))
    }

    /// The word in the slot called `name`.
    pub fn value(&self, name: &str) -> Option<&'static str> {
        self.slots().find(|(slot, _)| slot.name == name)?.1
    }

    /// The index of the word in the slot with this index.
    pub fn position(&self, slot: usize) -> Option<usize> {
        self.filled[slot].map(|(_, position)| position as usize)
    }

    /// The required slots that stayed empty.
    pub fn missing(&self) -> impl Iterator<Item = &'static Slot> {
        self.slots().filter(|(slot, value)| !slot.optional && value.is_none()).map(|(slot, _)| slot)
    }

    /// How many words must go or come. With none, the words fill the form.
    pub fn faults(&self) -> usize {
        self.strays + self.missing().count()
    }

    /// The rules that `facts` are known to break.
    pub fn broken_rules(&self, facts: &Facts<'_>) -> impl Iterator<Item = &'static Rule> {
        self.form.rules.iter().copied().filter(|rule| rule.holds(facts) == Some(false))
    }

    /// The words that the slot of this name has, or can still take on `platform`.
    pub fn open_values(&self, name: &str, platform: Option<Platform>) -> Vec<&'static str> {
        let slots = self.form.slots;
        let Some(slot) = slots.iter().position(|slot| slot.name == name) else { return Vec::new() };
        let can_take = |word: &&str| self.with(slot, word).can_finish(platform);
        match self.value(name) {
            Some(word) => vec![word],
            None => slots[slot].values.iter().copied().filter(can_take).collect(),
        }
    }

    /// Whether more words can make it fill its form and keep every rule, on `platform` too.
    pub fn can_finish(&self, platform: Option<Platform>) -> bool {
        let facts = Facts { platform, ..Facts::of(self) };
        let so_far = Facts { unfinished: true, ..facts };
        if self.strays > 0 || self.broken_rules(&so_far).next().is_some() {
            return false;
        }
        let slots = self.form.slots;
        let can_finish_with = |slot: usize| {
            slots[slot].values.iter().any(|word| self.with(slot, word).can_finish(platform))
        };
        let mut empty = (0..slots.len()).filter(|&slot| self.filled[slot].is_none());
        if let Some(required) = empty.clone().find(|&slot| !slots[slot].optional) {
            return can_finish_with(required);
        }
        // Only a slot that a broken rule speaks of can fix it.
        self.broken_rules(&facts).next().is_none_or(|Rule { when, needs }| {
            empty.any(|slot| {
                (when.depends_on(slots[slot]) || needs.depends_on(slots[slot]))
                    && can_finish_with(slot)
            })
        })
    }

    /// Whether the words fill the form and break no rule between modifiers.
    pub fn is_sound(&self) -> bool {
        self.faults() == 0 && self.broken_rules(&Facts::of(self)).next().is_none()
    }
}
