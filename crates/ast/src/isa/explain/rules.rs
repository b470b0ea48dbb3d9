//! The rules of a form as sentences, for `ptxkit explain` and for messages.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use ptxkit_spec::{Cond, Facts, Fit, Form, Kinds, Number, Rule, Slot, Span, Test};

use super::clause::Clause;
use super::nouns::Noun;
use crate::isa::Requirements;

const CANNOT_COMBINE: &str = "cannot be combined with";
const CANNOT_HAVE: &str = "cannot have";

/// Words the rules of one form.
pub(crate) struct RuleText {
    form: &'static Form,
    /// The versions and targets that go without saying.
    given: Requirements,
    /// What stands on both sides of a modifier.
    quote: &'static str,
}

impl RuleText {
    /// For a list under the form, where its own requirements are known.
    pub(crate) fn for_reference(form: &'static Form, given: Requirements) -> RuleText {
        RuleText { form, given, quote: "" }
    }

    pub(crate) fn for_messages(form: &'static Form) -> RuleText {
        RuleText { form, given: Requirements::default(), quote: "`" }
    }

    /// What `rule` means for the form: nothing if it cannot be broken there.
    pub(crate) fn sentences(&self, rule: &Rule) -> Vec<String> {
        let fits = Fit::each_way(self.form, &[rule.when, rule.needs]);
        let (when, needs) = (self.clause(&rule.when), self.clause(&rule.needs));
        if needs.settled() == Some(true)
            || fits.iter().all(|fit| rule.holds(&Facts::of(fit)) == Some(true))
        {
            return Vec::new();
        }
        match (&when, needs.settled()) {
            (Clause::All(parts), _) if parts.is_empty() => {
                vec![self.predicate(&needs, CANNOT_HAVE)]
            }
            (_, Some(_)) => vec![format!("{CANNOT_HAVE} {}", self.phrase(&when).affirmed())],
            (Clause::Atom(Cond::Since(version), true), _) => {
                vec![format!("from PTX {version} on, it {}", self.predicate(&needs, CANNOT_HAVE))]
            }
            _ => self.subjects(&when).map(|subject| self.sentence(&subject, &needs)).collect(),
        }
    }

    /// One for each alternative, except that the plain ones share one.
    fn subjects(&self, when: &Clause) -> impl Iterator<Item = Noun> {
        let is_plain = |part: &&Clause| part.conjuncts().len() == 1 && self.phrase(part).is_present;
        let (plain, others): (Vec<_>, Vec<_>) = when.alternatives().iter().partition(is_plain);
        let plain = Noun::any(plain.into_iter().map(|part| self.phrase(part)).collect());
        plain.into_iter().chain(others.into_iter().map(|part| self.phrase(part)))
    }

    fn sentence(&self, subject: &Noun, needs: &Clause) -> String {
        match subject.is_present {
            true => format!("{subject} {}", self.predicate(needs, CANNOT_COMBINE)),
            false => format!("without {subject}, it {}", self.predicate(needs, CANNOT_HAVE)),
        }
    }

    /// The end of a sentence whose subject must meet `needs`, such as "needs `.global`".
    pub(crate) fn demand(&self, needs: &Cond) -> String {
        self.predicate(&self.clause(needs), CANNOT_COMBINE)
    }

    fn clause(&self, cond: &Cond) -> Clause {
        Clause::new(cond, self.form, &self.given)
    }

    fn predicate(&self, needs: &Clause, forbids: &str) -> String {
        if needs.settled() == Some(false) {
            return "is not allowed".to_owned();
        }
        let (present, absent) = self.sorted(needs.conjuncts());
        let present = Noun::all(present).map(|nouns| format!("needs {nouns}"));
        let absent = Noun::any(absent).map(|nouns| format!("{forbids} {nouns}"));
        present.into_iter().chain(absent).collect::<Vec<_>>().join(", and ")
    }

    /// What must be present, and what must be absent.
    fn sorted(&self, clauses: &[Clause]) -> (Vec<Noun>, Vec<Noun>) {
        clauses.iter().map(|part| self.phrase(part)).partition(|part| part.is_present)
    }

    fn phrase(&self, clause: &Clause) -> Noun {
        match clause {
            Clause::Slot(slot, words) => self.slot(slot, words),
            Clause::Order(left, orders, right) => Noun::new(self.order(left, orders, right), true),
            Clause::Atom(atom, holds) => self.atom(atom, *holds),
            Clause::Any(parts) => {
                // An absence comes last, or its "no" would seem to cover the rest.
                let (mut options, absent) = self.sorted(parts);
                options.extend(absent.into_iter().map(Noun::affirmed));
                Noun::any(options).unwrap_or_else(|| Noun::new("nothing".to_owned(), true))
            }
            Clause::All(parts) => {
                let part = |part: &Clause| match part {
                    Clause::Any(_) => Noun::new(format!("({})", self.phrase(part)), true),
                    _ => self.phrase(part),
                };
                Noun::together(parts.iter().map(part).collect())
            }
        }
    }

    /// By the words that the slot may hold or by those that it may not, whichever are fewer.
    fn slot(&self, slot: &Slot, words: &[Option<&'static str>]) -> Noun {
        let may_be_empty = words.contains(&None);
        let (allowed, barred): (Vec<&str>, Vec<&str>) =
            slot.values.iter().partition(|&&word| words.contains(&Some(word)));
        let name = self.code(if let [only] = slot.values { only } else { slot.name });
        if allowed.is_empty() || barred.is_empty() {
            return Noun::new(name, !may_be_empty);
        }
        let is_present = match slot.optional {
            true => !may_be_empty || barred.len() > allowed.len() + 1,
            false => allowed.len() <= 3 || barred.len() * 2 > allowed.len(),
        };
        let listed = if is_present { allowed } else { barred };
        let takers =
            |word| self.form.slots.iter().filter(|other| other.values.contains(word)).count();
        let mut options: Vec<_> = listed.iter().map(|word| self.code(word)).collect();
        if listed.iter().any(|word| takers(word) > 1) {
            let words = Noun::one_of(options, is_present);
            options = vec![format!("{words} as {name}")];
            if listed.len() > 1 && !(is_present && may_be_empty) {
                return Noun::compound(options.concat(), is_present);
            }
        }
        options.extend((is_present && may_be_empty).then(|| format!("no {name}")));
        Noun::one_of(options, is_present)
    }

    fn atom(&self, atom: &Cond, holds: bool) -> Noun {
        let text = match (*atom, holds) {
            (Cond::Since(version), true) => format!("PTX {version}"),
            (Cond::Since(version), false) => format!("PTX before {version}"),
            (Cond::On(target), true) => target.to_string(),
            (Cond::On(target), false) if target.is_portable() => {
                format!("a target before {target}")
            }
            (Cond::On(target), false) => format!("a target other than {target}"),
            (Cond::Same(one, other), _) => {
                let relation = if holds { "equal to" } else { "different from" };
                format!("{} {relation} {}", self.code(one), self.code(other))
            }
            (Cond::Operand(name, test), _) => return operand(name, test, holds),
            (Cond::Word(word), _) => return Noun::new(self.code(word), holds),
            _ => unreachable!("a clause has a case of its own for {atom:?}"),
        };
        Noun::new(text, true)
    }

    fn order(&self, left: &Number, orders: &[Ordering], right: &Number) -> String {
        let (bound, width) = match orders {
            [Less] => ("less than ", "narrower than"),
            [Less, Equal] | [Equal, Less] => ("at most ", "no wider than"),
            [Equal] => ("", "as wide as"),
            [Greater] => ("more than ", "wider than"),
            [Less, Greater] => ("other than ", "not as wide as"),
            _ => ("at least ", "no narrower than"),
        };
        match (left, right) {
            (Number::Digits(slot, letter), Number::Int(limit)) if !letter.is_empty() => {
                format!("a {} whose {letter} is {bound}{limit}", self.code(slot))
            }
            // The spec multiplies only to count bits, and compares two slots only if they are types.
            (_, Number::Int(limit)) => format!("{bound}{limit} bits in {}", self.number(left)),
            _ => format!("{} {width} {}", self.number(left), self.number(right)),
        }
    }

    fn number(&self, number: &Number) -> String {
        match *number {
            Number::Int(value) => value.to_string(),
            Number::Digits(slot, "") => self.code(slot),
            Number::Digits(slot, letter) => format!("the {letter} of {}", self.code(slot)),
            Number::Binary(left, '*', right) => {
                format!("{} * {}", self.number(left), self.number(right))
            }
            Number::Binary(left, operator, right) => {
                format!("({} {operator} {})", self.number(left), self.number(right))
            }
            Number::If(..) => {
                let (mut cases, mut rest) = (String::new(), number);
                while let Number::If(cond, then, otherwise) = rest {
                    let cond = self.phrase(&self.clause(cond)).affirmed();
                    cases += &format!("{} with {cond}; ", self.number(then));
                    rest = otherwise;
                }
                format!("({cases}else {})", self.number(rest))
            }
        }
    }

    fn code(&self, word: &str) -> String {
        format!("{0}{word}{0}", self.quote)
    }
}

fn operand(name: &str, test: Test, is_present: bool) -> Noun {
    const KINDS: [(Kinds, &str); 8] = [
        (Kinds::REGISTER, "a register as"),
        (Kinds::CONSTANT, "a constant as"),
        (Kinds::VARIABLE, "a variable as"),
        (Kinds::VECTOR, "a vector as"),
        (Kinds::SINK, "`_` as"),
        (Kinds::NEGATED, "a negated"),
        (Kinds::SELECTOR, "a selector on"),
        (Kinds::UNIFIED, "a unified address as"),
    ];
    let text = match test {
        Test::Present => format!("operand `{name}`"),
        Test::Bits(bits) => format!("a {bits}-bit `{name}`"),
        Test::Is(kinds) => {
            let known = KINDS.iter().find(|(kind, _)| *kind == kinds);
            format!("{} `{name}`", known.map_or("this sort of", |(_, text)| text))
        }
        Test::In(spans) => {
            let values = Noun::one_of(spans.iter().map(Span::to_string).collect(), is_present);
            let new = if spans.len() > 1 { Noun::compound } else { Noun::new };
            return new(format!("`{name}` = {values}"), is_present);
        }
    };
    Noun::new(text, is_present)
}
