//! A condition of the spec as it bears on one form, made ready to be put into words.
//!
//! One rule serves many forms, so much of it may be settled for any one of them. A clause drops
//! those parts, has its negations at the leaves, and says all about one slot in one place.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use ptxkit_spec::{Cond, Facts, Fit, Form, Number, Slot};

use crate::isa::Requirements;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Clause {
    /// The slot holds one of these words, where `None` is no word.
    Slot(&'static Slot, Vec<Option<&'static str>>),
    /// The first number compares to the second in one of these ways.
    Order(&'static Number, Vec<Ordering>, &'static Number),
    /// Any other atom of a condition, and whether it holds.
    Atom(Cond, bool),
    /// With no parts, it is true.
    All(Vec<Clause>),
    /// With no parts, it is false.
    Any(Vec<Clause>),
}

impl Clause {
    /// That `cond` holds in `form`, on one of the versions and targets that are `given`.
    pub(crate) fn new(cond: &Cond, form: &'static Form, given: &Requirements) -> Clause {
        Context { form, given }.clause(cond, true)
    }

    fn constant(value: bool) -> Clause {
        if value { Clause::All(Vec::new()) } else { Clause::Any(Vec::new()) }
    }

    /// Its value, if it has but one.
    pub(crate) fn settled(&self) -> Option<bool> {
        match self {
            Clause::All(parts) if parts.is_empty() => Some(true),
            Clause::Any(parts) if parts.is_empty() => Some(false),
            _ => None,
        }
    }

    /// The clauses that all hold when it does.
    pub(crate) fn conjuncts(&self) -> &[Clause] {
        if let Clause::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// The clauses of which one holds when it does.
    pub(crate) fn alternatives(&self) -> &[Clause] {
        if let Clause::Any(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    fn of_slot(slot: &'static Slot, holds: impl Fn(Option<&'static str>) -> bool) -> Clause {
        let words: Vec<_> = slot.options().filter(|&word| holds(word)).collect();
        match words.is_empty() || words.len() == slot.options().count() {
            true => Clause::constant(!words.is_empty()),
            false => Clause::Slot(slot, words),
        }
    }

    /// Both clauses, or else either, as a single leaf, if they are about the same thing.
    fn merged(&self, other: &Clause, is_both: bool) -> Option<Clause> {
        let join = |one, other| if is_both { one && other } else { one || other };
        match (self, other) {
            (Clause::Slot(slot, one), Clause::Slot(same, other)) if slot == same => {
                Some(Clause::of_slot(slot, |word| join(one.contains(&word), other.contains(&word))))
            }
            (Clause::Order(left, one, right), Clause::Order(same_left, other, same_right))
                if (left, right) == (same_left, same_right) =>
            {
                let mut orders = vec![Less, Equal, Greater];
                orders.retain(|order| join(one.contains(order), other.contains(order)));
                Some(Clause::Order(left, orders, right))
            }
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// All of `parts`, or else any of them.
    fn joined(parts: Vec<Clause>, is_all: bool) -> Clause {
        let mut joined: Vec<Clause> = Vec::new();
        for part in
            parts.iter().flat_map(if is_all { Clause::conjuncts } else { Clause::alternatives })
        {
            match joined
                .iter_mut()
                .find_map(|earlier| Some((earlier.merged(part, is_all)?, earlier)))
            {
                Some((merged, earlier)) => *earlier = merged,
                None => joined.push(part.clone()),
            }
        }
        // "a, or a and b" is just "a".
        let leaves = joined.clone();
        let repeats_a_leaf = |inner: &Clause| match inner {
            Clause::All(parts) | Clause::Any(parts) => {
                parts.iter().any(|inner| leaves.contains(inner))
            }
            _ => false,
        };
        joined.retain(|inner| inner.settled() != Some(is_all) && !repeats_a_leaf(inner));
        match &joined[..] {
            parts if parts.iter().any(|inner| inner.settled().is_some()) => {
                Clause::constant(!is_all)
            }
            [only] => only.clone(),
            _ if is_all => Clause::All(joined),
            _ => Clause::Any(joined),
        }
    }
}

struct Context<'a> {
    form: &'static Form,
    given: &'a Requirements,
}

impl Context<'_> {
    /// That `cond` has the value `wanted`.
    fn clause(&self, cond: &Cond, wanted: bool) -> Clause {
        let may_be = |value| self.given.lets_be(value, cond);
        if !may_be(true) || !may_be(false) {
            return Clause::constant(may_be(wanted));
        }
        let each = |parts: &[Cond]| parts.iter().map(|inner| self.clause(inner, wanted)).collect();
        match *cond {
            Cond::Not(inner) => self.clause(inner, !wanted),
            Cond::All(parts) => Clause::joined(each(parts), wanted),
            Cond::Any(parts) => Clause::joined(each(parts), !wanted),
            Cond::Operand(..) | Cond::Since(_) | Cond::On(_) => Clause::Atom(*cond, wanted),
            _ => self.about_modifiers(cond, wanted),
        }
    }

    fn about_modifiers(&self, atom: &Cond, wanted: bool) -> Clause {
        let is_open = |slot: &&Slot| atom.depends_on(slot) && slot.options().count() > 1;
        let open: Vec<_> = self.form.slots.iter().copied().filter(is_open).collect();
        let mut fits = Fit::each_way(self.form, &[*atom]);
        let count = fits.len();
        fits.retain(|fit| atom.holds(&Facts::of(fit)) == Some(wanted));
        // There are too many shapes to list those with one `k`.
        let is_by_letter =
            |number: &Number| matches!(number, Number::Digits(_, number) if !number.is_empty());
        match (*atom, &open[..]) {
            _ if fits.is_empty() || fits.len() == count => Clause::constant(!fits.is_empty()),
            (Cond::AtMost(left, right), _)
                if open.len() > 1 || is_by_letter(left) || is_by_letter(right) =>
            {
                let orders = if wanted { vec![Less, Equal] } else { vec![Greater] };
                match left {
                    Number::Int(_) => Clause::Order(
                        right,
                        orders.into_iter().map(Ordering::reverse).collect(),
                        left,
                    ),
                    _ => Clause::Order(left, orders, right),
                }
            }
            (_, &[slot]) => {
                Clause::of_slot(slot, |word| fits.iter().any(|fit| fit.value(slot.name) == word))
            }
            _ => Clause::Atom(*atom, wanted),
        }
    }
}
