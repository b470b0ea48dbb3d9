//! The rules of the spec, in a logic of three values: what is not known yet gives `None`.
//!
//! That lets one evaluator judge modifiers before the operands are seen, and an instruction apart
//! from any module.

use crate::{Fit, Kinds, Platform, Slot, Span, Target, Version};

/// `if when needs needs`.
#[derive(Debug)]
pub struct Rule {
    /// When the rule applies.
    pub when: Cond,
    /// What must hold then.
    pub needs: Cond,
}

/// A statement about an instruction and its module.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cond {
    /// Some slot holds this word.
    Word(&'static str),
    /// This slot holds one of these words, or any word if none is listed.
    Slot(&'static str, &'static [&'static str]),
    /// These two slots hold the same word.
    Same(&'static str, &'static str),
    /// The first number is at most the second.
    AtMost(&'static Number, &'static Number),
    /// This operand is present and passes the test.
    Operand(&'static str, Test),
    /// The module's version is this or later.
    Since(Version),
    /// The module's target provides this one.
    On(Target),
    /// The opposite.
    Not(&'static Cond),
    /// All hold. With none, it is true.
    All(&'static [Cond]),
    /// One holds. With none, it is false.
    Any(&'static [Cond]),
}

/// A question about an operand.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Test {
    /// None beyond being there.
    Present,
    /// It is one of these kinds.
    Is(Kinds),
    /// It is a register of this width.
    Bits(u16),
    /// It is a constant in one of these spans.
    In(&'static [Span]),
}

/// An integer that depends on the modifiers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Number {
    /// Itself.
    Int(i64),
    /// The first number after this text in a slot's word: `n` finds the 8 of `.m16n8k4`.
    /// An empty slot gives 0.
    Digits(&'static str, &'static str),
    /// One of `+ - * /` between two numbers.
    Binary(&'static Number, char, &'static Number),
    /// The first number if the condition holds, or else the second.
    If(&'static Cond, &'static Number, &'static Number),
}

/// What was found in an operand.
#[derive(Debug, Clone, Copy, Default)]
pub struct Seen {
    /// What its syntax and its declaration show it to be.
    pub kinds: Kinds,
    /// Whether it holds a name whose declaration is not known.
    pub unresolved: bool,
    /// The width of a register, or 0.
    pub bits: u16,
    /// The value of an integer constant.
    pub value: Option<i64>,
}

/// What is known when a condition is judged.
#[derive(Clone, Copy, Default)]
pub struct Facts<'a> {
    /// The modifiers.
    pub fit: Option<&'a Fit>,
    /// Whether more modifiers may follow, so that an empty slot decides nothing.
    pub unfinished: bool,
    /// The module's header.
    pub platform: Option<Platform>,
    /// The operands that are present, by name.
    pub operands: Option<&'a [(&'static str, Seen)]>,
}

impl<'a> Facts<'a> {
    /// The modifiers alone.
    pub fn of(fit: &'a Fit) -> Facts<'a> {
        Facts { fit: Some(fit), ..Facts::default() }
    }

    /// The same in a module with this header.
    pub fn on(self, platform: Platform) -> Facts<'a> {
        Facts { platform: Some(platform), ..self }
    }
}

impl Rule {
    /// Whether the rule is kept.
    pub fn holds(&self, facts: &Facts<'_>) -> Option<bool> {
        match self.when.holds(facts) {
            Some(false) => Some(true),
            Some(true) => self.needs.holds(facts),
            None => self.needs.holds(facts).filter(|&holds| holds),
        }
    }

    /// Whether it speaks of versions or targets.
    pub fn is_gate(&self) -> bool {
        self.mentions(|atom| matches!(atom, Cond::Since(_) | Cond::On(_)))
    }

    /// Whether it speaks of operands.
    pub fn asks_about_operands(&self) -> bool {
        self.mentions(|atom| matches!(atom, Cond::Operand(..)))
    }

    fn mentions(&self, is_wanted: fn(&Cond) -> bool) -> bool {
        fn within(cond: &Cond, is_wanted: fn(&Cond) -> bool) -> bool {
            match cond {
                Cond::Not(inner) => within(inner, is_wanted),
                Cond::All(parts) | Cond::Any(parts) => {
                    parts.iter().any(|part| within(part, is_wanted))
                }
                atom => is_wanted(atom),
            }
        }
        within(&self.when, is_wanted) || within(&self.needs, is_wanted)
    }
}

impl Cond {
    /// True.
    pub const ALWAYS: Cond = Cond::All(&[]);

    /// Whether it is true, if the facts decide that.
    pub fn holds(&self, facts: &Facts<'_>) -> Option<bool> {
        if facts.unfinished && self.awaits_modifiers(facts.fit?) {
            return None;
        }
        Some(match *self {
            Cond::Word(word) => facts.fit?.slots().any(|(_, value)| value == Some(word)),
            Cond::Slot(name, words) => {
                facts.fit?.value(name).is_some_and(|word| words.is_empty() || words.contains(&word))
            }
            Cond::Same(first, second) => facts.fit?.value(first) == facts.fit?.value(second),
            Cond::AtMost(first, second) => first.value(facts.fit?) <= second.value(facts.fit?),
            Cond::Operand(name, test) => match facts.operands?.iter().find(|seen| seen.0 == name) {
                Some(&(_, seen)) => test.passes(seen)?,
                None => false,
            },
            Cond::Since(version) => facts.platform?.version >= version,
            Cond::On(target) => facts.platform?.target.provides(target),
            Cond::Not(inner) => !inner.holds(facts)?,
            Cond::All(parts) => !some_part_is(false, parts, facts)?,
            Cond::Any(parts) => some_part_is(true, parts, facts)?,
        })
    }

    fn awaits_modifiers(&self, fit: &Fit) -> bool {
        let mut empty = fit.slots().filter(|(_, value)| value.is_none()).map(|(slot, _)| slot);
        match *self {
            Cond::Word(word) => {
                fit.slots().all(|(_, value)| value != Some(word))
                    && empty.any(|slot| slot.values.contains(&word))
            }
            Cond::Slot(name, _) => empty.any(|slot| slot.name == name),
            Cond::Same(..) | Cond::AtMost(..) => empty.next().is_some(),
            _ => false,
        }
    }

    /// Whether what `slot` holds can decide it.
    pub fn depends_on(&self, slot: &Slot) -> bool {
        match *self {
            Cond::Word(word) => slot.values.contains(&word),
            Cond::Slot(name, _) => slot.name == name,
            Cond::Same(first, second) => slot.name == first || slot.name == second,
            Cond::AtMost(first, second) => first.depends_on(slot) || second.depends_on(slot),
            Cond::Operand(..) | Cond::Since(_) | Cond::On(_) => false,
            Cond::Not(inner) => inner.depends_on(slot),
            Cond::All(parts) | Cond::Any(parts) => parts.iter().any(|part| part.depends_on(slot)),
        }
    }

    /// Its smallest statements, without the logic that joins them.
    pub fn atoms(&self) -> Vec<Cond> {
        match self {
            Cond::Not(inner) => inner.atoms(),
            Cond::All(parts) | Cond::Any(parts) => parts.iter().flat_map(Cond::atoms).collect(),
            atom => vec![*atom],
        }
    }
}

fn some_part_is(wanted: bool, parts: &[Cond], facts: &Facts<'_>) -> Option<bool> {
    let mut answer = Some(false);
    for part in parts {
        match part.holds(facts) {
            Some(value) if value == wanted => return Some(true),
            Some(_) => {}
            None => answer = None,
        }
    }
    answer
}

impl Test {
    fn passes(self, seen: Seen) -> Option<bool> {
        let passes = match self {
            Test::Present => true,
            Test::Is(kinds) => seen.kinds.has(kinds),
            Test::Bits(bits) => seen.bits == bits,
            Test::In(spans) => {
                seen.value.is_some_and(|value| spans.iter().any(|span| span.contains(value)))
            }
        };
        (passes || !seen.unresolved).then_some(passes)
    }
}

impl Number {
    fn depends_on(&self, slot: &Slot) -> bool {
        match *self {
            Number::Int(_) => false,
            Number::Digits(name, _) => slot.name == name,
            Number::Binary(left, _, right) => left.depends_on(slot) || right.depends_on(slot),
            Number::If(cond, then, otherwise) => {
                cond.depends_on(slot) || then.depends_on(slot) || otherwise.depends_on(slot)
            }
        }
    }

    /// Its value under these modifiers.
    pub fn value(&self, fit: &Fit) -> i64 {
        match *self {
            Number::Int(value) => value,
            Number::Digits(slot, after) => {
                fit.value(slot).and_then(|word| digits_after(word, after)).unwrap_or(0)
            }
            Number::Binary(left, operator, right) => {
                let (left, right) = (left.value(fit), right.value(fit));
                match operator {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    _ => left.checked_div(right).unwrap_or(0),
                }
            }
            Number::If(cond, then, otherwise) => match cond.holds(&Facts::of(fit)) {
                Some(true) => then.value(fit),
                _ => otherwise.value(fit),
            },
        }
    }
}

fn digits_after(word: &str, after: &str) -> Option<i64> {
    let (_, rest) = word.split_once(after)?;
    rest.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
