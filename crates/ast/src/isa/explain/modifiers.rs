//! Says why a mnemonic fits no form, by looking for the smallest edit that would make it fit.

use ptxkit_spec::{Cond, Facts, Fit, MAX_SLOTS, Rule, Slot};
use ptxkit_syntax::{Quoted, TextRange};

use super::rules::RuleText;
use super::spelling::{closest, foreign, is_typo};
use crate::isa::ProblemKind::*;
use crate::isa::matcher::mnemonic::Words;
use crate::isa::problem::{list, one_of};
use crate::isa::{InstructionKind, Platform, Problem, ScalarType};

/// Whether the mnemonic is short enough to search for an edit. Real ones have up to 250 bytes.
fn is_short(words: &Words<'_>) -> bool {
    words.modifiers.len() <= MAX_SLOTS + 2 && usize::from(words.range.len()) <= 400
}

pub(crate) fn explain(
    words: &Words<'_>,
    nearest: Option<&Fit>,
    platform: Option<Platform>,
) -> Problem {
    let Some(nearest) = nearest else { return unknown_instruction(words) };
    let search = Search { words, platform };
    let edit = || {
        let order = search.misplaced().or_else(|| search.repeated());
        order.or_else(|| search.missing().filter(|_| nearest.first_stray.is_none()))
    };
    let is_short = is_short(words);
    let slip = is_short.then(|| search.type_slip()).flatten();
    (slip.or_else(|| search.unknown(is_short)).or_else(|| is_short.then(edit)?))
        .unwrap_or_else(|| search.by_nearest_form(nearest, is_short))
}

/// For an old form that lives on with one more modifier, such as `div.f32` or `shfl.up`.
pub(crate) fn missing_on(words: &Words<'_>, platform: Platform) -> Option<Problem> {
    let search = is_short(words).then_some(Search { words, platform: Some(platform) })?;
    let problem = search
        .missing_among(search.additions(|edited| search.is_allowed(edited, Some(platform))))?;
    let message = format!("{} with this `.version` and `.target`", problem.message);
    Some(Problem { message, ..problem })
}

fn unknown_instruction(words: &Words<'_>) -> Problem {
    // The others stand for special registers.
    if let Some(entry) = foreign(words.name).filter(|entry| !entry.text.starts_with('%')) {
        let hint = if entry.is_same {
            format!("PTX calls it `{}`", entry.text)
        } else {
            entry.text.into()
        };
        let message = format!("unknown instruction `{}`; {hint}", words.name);
        let problem = Problem::new(UnknownInstruction, words.name_range, message);
        return problem.proposing(words.name_range, entry.is_same.then_some(entry.text));
    }
    let names = || InstructionKind::ALL.iter().map(|kind| kind.name());
    let written = |count: usize| {
        words.name.to_owned() + &words.modifiers[..count.min(words.modifiers.len())].concat()
    };
    let family: Vec<_> =
        names().filter(|name| name.split('.').next() == Some(words.name)).collect();
    let candidates =
        names().filter(|name| is_short(words) && (family.is_empty() || family.contains(name)));
    let guess = closest(candidates, |name| written(name.matches('.').count()));
    let replaced = guess.map_or(0, |name| name.matches('.').count()).min(words.joined);
    let range =
        words.ranges[..replaced].iter().fold(words.name_range, |all, next| all.cover(*next));
    // In `mbarrier.shared.init`, the rest of the name is there, but out of place.
    let is_written = |name: &&str| {
        name.split('.')
            .skip(1)
            .all(|part| words.modifiers.iter().any(|word| word.get(1..) == Some(part)))
    };
    if let Some(meant) = family.iter().copied().filter(is_written).max_by_key(|name| name.len()) {
        let message = format!("`{meant}` is one name: nothing may stand between its words");
        return Problem::new(UnknownInstruction, words.range, message);
    }
    let hint = match guess {
        Some(name) => format!("; did you mean `{name}`?"),
        _ if family.is_empty() => String::new(),
        _ => format!("; there is {}", one_of(&family)),
    };
    let message = format!("unknown instruction {}{hint}", Quoted(&written(replaced)));
    let fix = guess.filter(|guess| is_typo(&written(replaced), guess));
    Problem::new(UnknownInstruction, range, message).proposing(range, fix)
}

pub(crate) struct Search<'a> {
    pub(crate) words: &'a Words<'a>,
    pub(crate) platform: Option<Platform>,
}

impl<'a> Search<'a> {
    fn is_allowed(&self, modifiers: &[&str], platform: Option<Platform>) -> bool {
        self.words.kind.table().forms.iter().any(|form| {
            let fit = Fit::new(form, modifiers, modifiers.len());
            let facts = Facts { platform, ..Facts::of(&fit) };
            fit.faults() == 0 && fit.broken_rules(&facts).next().is_none()
        })
    }

    fn is_sound(&self, modifiers: &[&str]) -> bool {
        self.is_allowed(modifiers, None)
    }

    fn edited(&self, edit: impl FnOnce(&mut Vec<&'a str>)) -> Vec<&'a str> {
        let mut modifiers = self.words.modifiers.clone();
        edit(&mut modifiers);
        modifiers
    }

    pub(crate) fn is_sound_without(&self, index: usize) -> bool {
        self.is_sound(&self.edited(|edited| _ = edited.remove(index)))
    }

    pub(crate) fn is_sound_with(&self, index: usize, word: &'a str) -> bool {
        self.is_sound(&self.edited(|edited| edited[index] = word))
    }

    /// The modifiers that might complete `others`. Trying only these keeps a search cheap.
    fn completions(&self, others: &[&str]) -> Vec<&'static str> {
        let mut words = Vec::new();
        for form in self.words.kind.table().forms {
            let fit = Fit::new(form, others, others.len());
            if fit.first_stray.is_some() || fit.faults() > 1 {
                continue;
            }
            let is_wanted = |slot: &Slot| !slot.optional || fit.faults() == 0;
            for (empty, _) in fit.slots().filter(|(slot, word)| word.is_none() && is_wanted(slot)) {
                // The new word may push others of its class along.
                let is_alike = |slot: &&&Slot| {
                    slot.name == empty.name || !slot.class.is_empty() && slot.class == empty.class
                };
                for word in form.slots.iter().filter(is_alike).flat_map(|slot| slot.values) {
                    if !words.contains(word) {
                        words.push(*word);
                    }
                }
            }
        }
        words
    }

    /// The modifiers that would fix it in the place of the one at `index`.
    pub(crate) fn replacements(&self, index: usize) -> Vec<&'static str> {
        let mut words = self.completions(&self.edited(|edited| _ = edited.remove(index)));
        words.retain(|word| self.is_sound_with(index, word));
        words
    }

    fn unknown(&self, may_search: bool) -> Option<Problem> {
        let Words { kind, name, modifiers, ranges, .. } = self.words;
        let takes = |kind: InstructionKind, word| kind.modifier_list().contains(&word);
        let index = modifiers.iter().position(|word| !takes(*kind, word))?;
        let (word, range) = (modifiers[index], ranges[index]);
        let mends = if may_search { self.replacements(index) } else { Vec::new() };
        // A real modifier is rarely a typo for another: `.u8` is not meant to be `.u16`.
        let may_be_typo = may_search && !InstructionKind::ALL.iter().any(|&kind| takes(kind, word));
        let nearest = |among: &[&'static str]| {
            closest(among.iter().copied().filter(|_| may_be_typo), |_| word.to_owned())
        };
        let guess = nearest(&mends);
        let hint = match guess.or_else(|| nearest(kind.modifier_list())) {
            Some(guess) => format!("; did you mean `{guess}`?"),
            None if mends.is_empty() || self.is_sound_without(index) => String::new(),
            None => format!("; here it takes {}", one_of(&mends)),
        };
        let message = format!("`{name}` has no modifier {}{hint}", Quoted(word));
        let fix = guess.filter(|guess| is_typo(word, guess));
        Some(Problem::new(UnknownModifier, range, message).proposing(range, fix))
    }

    fn repeated(&self) -> Option<Problem> {
        let Words { kind, modifiers, ranges, .. } = self.words;
        let index = (0..modifiers.len()).rev().find(|&index| {
            modifiers[..index].contains(&modifiers[index]) && self.is_sound_without(index)
        })?;
        let (word, range) = (modifiers[index], ranges[index]);
        // In `cvt.u32.u16.u32`, it matters which of the two goes.
        let mut between = modifiers[..index].iter().skip_while(|other| **other != word);
        let fix = between.all(|other| !kind.order_matters(word, other)).then_some("");
        let message = format!("`{word}` is repeated");
        Some(Problem::new(RepeatedModifier, range, message).proposing(range, fix))
    }

    /// A word of the name, such as the `.lo` of `mul.lo`, that does not follow it at once.
    fn misplaced(&self) -> Option<Problem> {
        let Words { kind, name, modifiers, ranges, range, .. } = self.words;
        let attached = (0..modifiers.len()).filter(|&index| kind.continues_name(modifiers[index]));
        let (index, to, mended) = attached
            .flat_map(|from| (0..=from).map(move |to| (from, to)))
            .filter(|&(from, to)| from != to || from >= self.words.joined)
            .map(|(from, to)| (from, to, self.edited(|edited| edited[to..=from].rotate_right(1))))
            .find(|(_, _, mended)| self.is_sound(mended))?;
        let (word, before) = (modifiers[index], mended[..to].concat());
        let message =
            format!("`{word}` is part of the name, and must follow `{name}{before}` at once");
        // Rewriting the mnemonic must not drop a comment in it.
        let text = format!("{name}{}", mended.concat());
        let gaps = usize::from(range.len()) - text.len();
        let fix = (gaps < "/**/".len()).then_some(text.as_str());
        Some(Problem::new(ClashingModifiers, ranges[index], message).proposing(*range, fix))
    }

    /// Each modifier that would fix it, with the first place where it can go.
    fn additions(&self, mends: impl Fn(&[&str]) -> bool) -> Vec<(&'static str, usize)> {
        let modifiers = &self.words.modifiers;
        let place = |word| {
            (0..=modifiers.len()).find(|&at| mends(&self.edited(|edited| edited.insert(at, word))))
        };
        self.completions(modifiers)
            .into_iter()
            .filter_map(|addition| Some((addition, place(addition)?)))
            .collect()
    }

    fn missing(&self) -> Option<Problem> {
        let mut additions = self.additions(|edited| self.is_sound(edited));
        let is_allowed = |&(word, at): &(&'static str, usize)| {
            self.is_allowed(&self.edited(|edited| edited.insert(at, word)), self.platform)
        };
        if additions.iter().any(is_allowed) {
            additions.retain(is_allowed);
        }
        self.missing_among(additions)
    }

    fn missing_among(&self, additions: Vec<(&'static str, usize)>) -> Option<Problem> {
        let words: Vec<_> = additions.iter().map(|&(word, _)| word).collect();
        additions.first()?;
        let Words { kind, modifiers, ranges, range, name_range, .. } = self.words;
        let message = format!("{} needs {}", Quoted(&self.words.text()), one_of(&words));
        /// How C turns a float into an integer.
        const AS_IN_C: &str = ".rzi";
        // The registers may tell the type. Beside another type, they would not tell its place.
        let is_type = |word: &str| ScalarType::parse(word).is_some();
        let has_type = modifiers.iter().any(|other| is_type(other));
        let is_meant = |word| kind.table().implied.contains(&word) || is_type(word) && !has_type;
        let meant = additions.into_iter().filter(|&(word, _)| is_meant(word) || word == AS_IN_C);
        Some(meant.fold(
            Problem::new(MissingModifier, *range, message),
            |problem, (word, first)| {
                let at = self.usual_place(word, first);
                let before = at.checked_sub(1).map_or(*name_range, |previous| ranges[previous]);
                let place = TextRange::empty(before.end());
                if is_meant(word) {
                    problem.proposing(place, word)
                } else {
                    problem.guessing(place, word)
                }
            },
        ))
    }

    /// Where the manual puts `word`, which can go at `first`: after those of the earlier slots.
    fn usual_place(&self, word: &'a str, first: usize) -> usize {
        let mended = self.edited(|edited| edited.insert(first, word));
        let mut fits =
            self.words.kind.table().forms.iter().map(|form| Fit::new(form, &mended, mended.len()));
        let last_earlier = fits.find(Fit::is_sound).and_then(|fit| {
            let positions = (0..fit.form.slots.len()).filter_map(|slot| fit.position(slot));
            positions.take_while(|&position| position != first).max()
        });
        last_earlier.map_or(first, |last| last.max(first))
    }

    fn by_nearest_form(&self, fit: &Fit, may_search: bool) -> Problem {
        let Words { name, modifiers, ranges, range, .. } = self.words;
        if let Some(stray) = fit.first_stray {
            let word = modifiers[stray];
            let rivals = (0..modifiers.len()).filter(|&other| may_search && other != stray);
            let rivals =
                rivals.filter(|&other| self.is_sound_without(other)).map(|other| modifiers[other]);
            let rivals: Vec<_> = rivals.collect();
            let others = if may_search { self.replacements(stray) } else { Vec::new() };
            let message = if !rivals.is_empty() {
                format!("`{word}` cannot be combined with {}", one_of(&rivals))
            } else if may_search && self.is_sound_without(stray) {
                let rest = self.edited(|edited| _ = edited.remove(stray)).concat();
                let message = format!("`{name}{rest}` does not take `{word}`");
                return Problem::new(ClashingModifiers, ranges[stray], message)
                    .guessing(ranges[stray], "");
            } else if let Some(problem) = may_search.then(|| self.type_for(stray)).flatten() {
                return problem;
            } else if !others.is_empty() {
                format!("`{word}` does not go with the other modifiers; {} would", one_of(&others))
            } else {
                format!("`{word}` does not fit the nearest form, `{}`", fit.form.syntax(name))
            };
            return Problem::new(ClashingModifiers, ranges[stray], message);
        }
        let facts = Facts::of(fit);
        if let Some(rule) = fit.broken_rules(&facts).next().filter(|_| fit.faults() == 0) {
            return broken_rule(self.words, rule, fit);
        }
        let missing = fit.missing().map(|slot| match slot.values {
            [only] => format!("`{only}`"),
            _ => format!("a `{}` modifier", slot.name),
        });
        let message = format!("{} needs {}", Quoted(&self.words.text()), list(missing, "and"));
        Problem::new(MissingModifier, *range, message)
    }
}

/// The modifiers that make `cond` true, with their ranges.
pub(crate) fn culprits<'a>(
    words: &Words<'a>,
    cond: &Cond,
    facts: &Facts<'_>,
) -> Vec<(&'a str, TextRange)> {
    let Some(fit) = facts.fit else { return Vec::new() };
    let atoms: Vec<_> =
        cond.atoms().into_iter().filter(|atom| atom.holds(facts) == Some(true)).collect();
    let blamed = fit.slots().enumerate().filter(|(_, (slot, value))| {
        atoms.iter().any(|atom| match *atom {
            Cond::Word(word) => *value == Some(word),
            Cond::Slot(name, _) => slot.name == name,
            _ => false,
        })
    });
    let positions = blamed.filter_map(|(slot, _)| fit.position(slot));
    positions.map(|index| (words.modifiers[index], words.ranges[index])).collect()
}

fn broken_rule(words: &Words<'_>, rule: &Rule, fit: &Fit) -> Problem {
    let facts = &Facts::of(fit);
    let causes = culprits(words, &rule.when, facts);
    let range = causes.first().map_or(words.range, |&(_, range)| range);
    let subject = match &causes[..] {
        [] => Quoted(&words.text()).to_string(),
        [(word, _)] => format!("`{word}`"),
        [(first, _), others @ ..] => {
            let others = list(others.iter().map(|(word, _)| format!("`{word}`")), "and");
            format!("`{first}` with {others}")
        }
    };
    let rivals: Vec<_> =
        culprits(words, &rule.needs, facts).iter().map(|&(word, _)| word).collect();
    let forbids = |cond: &Cond| matches!(cond, Cond::Not(_));
    let only_forbids = match rule.needs {
        Cond::All(parts) => parts.iter().all(forbids),
        needs => forbids(&needs),
    };
    let message = match rule.needs {
        Cond::Any([]) => format!("{} does not take {subject}", Quoted(&words.text())),
        _ if only_forbids && !rivals.is_empty() => {
            format!("{subject} cannot be combined with {}", one_of(&rivals))
        }
        needs => format!("{subject} {}", RuleText::for_messages(fit.form).demand(&needs)),
    };
    Problem::new(ClashingModifiers, range, message)
}
