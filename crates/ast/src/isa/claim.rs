//! A condition of the spec as it bears on one form, made ready to be put into words.
//!
//! One rule serves many forms, so much of it may be settled for any one of them. A claim drops
//! those parts, has its negations at the leaves, and says all about one slot in one place.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use ptxkit_spec::{Cond, Facts, Fit, Form, Number, Slot};

use super::Requirements;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Claim {
    /// The slot holds one of these words, where `None` is no word.
    Slot(&'static Slot, Vec<Option<&'static str>>),
    /// The first number compares to the second in one of these ways.
    Order(&'static Number, Vec<Ordering>, &'static Number),
    /// Any other atom of a condition, and whether it holds.
    Atom(Cond, bool),
    /// With no parts, it is true.
    All(Vec<Claim>),
    /// With no parts, it is false.
    Any(Vec<Claim>),
}

impl Claim {
    /// That `cond` holds in `form`, on one of the versions and targets that are `given`.
    pub(super) fn new(cond: &Cond, form: &'static Form, given: &Requirements) -> Claim {
        Context { form, given }.claim(cond, true)
    }

    fn constant(value: bool) -> Claim {
        if value { Claim::All(Vec::new()) } else { Claim::Any(Vec::new()) }
    }

    /// Its value, if it has but one.
    pub(super) fn settled(&self) -> Option<bool> {
        match self {
            Claim::All(parts) if parts.is_empty() => Some(true),
            Claim::Any(parts) if parts.is_empty() => Some(false),
            _ => None,
        }
    }

    /// The claims that all hold when it does.
    pub(super) fn conjuncts(&self) -> &[Claim] {
        if let Claim::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// The claims of which one holds when it does.
    pub(super) fn alternatives(&self) -> &[Claim] {
        if let Claim::Any(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    fn of_slot(slot: &'static Slot, holds: impl Fn(Option<&'static str>) -> bool) -> Claim {
        let words: Vec<_> = slot.options().filter(|&word| holds(word)).collect();
        match words.is_empty() || words.len() == slot.options().count() {
            true => Claim::constant(!words.is_empty()),
            false => Claim::Slot(slot, words),
        }
    }

    /// Both claims, or else either, as a single leaf, if they are about the same thing.
    fn merged(&self, other: &Claim, is_both: bool) -> Option<Claim> {
        let join = |one, other| if is_both { one && other } else { one || other };
        match (self, other) {
            (Claim::Slot(slot, one), Claim::Slot(same, other)) if slot == same => {
                Some(Claim::of_slot(slot, |it| join(one.contains(&it), other.contains(&it))))
            }
            (Claim::Order(left, one, right), Claim::Order(same_left, other, same_right))
                if (left, right) == (same_left, same_right) =>
            {
                let mut orders = vec![Less, Equal, Greater];
                orders.retain(|it| join(one.contains(it), other.contains(it)));
                Some(Claim::Order(left, orders, right))
            }
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// All of `parts`, or else any of them.
    fn joined(parts: Vec<Claim>, is_all: bool) -> Claim {
        let mut joined: Vec<Claim> = Vec::new();
        for part in
            parts.iter().flat_map(if is_all { Claim::conjuncts } else { Claim::alternatives })
        {
            match joined.iter_mut().find_map(|it| Some((it.merged(part, is_all)?, it))) {
                Some((merged, earlier)) => *earlier = merged,
                None => joined.push(part.clone()),
            }
        }
        // "a, or a and b" is just "a".
        let leaves = joined.clone();
        let repeats_a_leaf = |it: &Claim| match it {
            Claim::All(parts) | Claim::Any(parts) => parts.iter().any(|it| leaves.contains(it)),
            _ => false,
        };
        joined.retain(|it| it.settled() != Some(is_all) && !repeats_a_leaf(it));
        match &joined[..] {
            parts if parts.iter().any(|it| it.settled().is_some()) => Claim::constant(!is_all),
            [only] => only.clone(),
            _ if is_all => Claim::All(joined),
            _ => Claim::Any(joined),
        }
    }
}

struct Context<'a> {
    form: &'static Form,
    given: &'a Requirements,
}

impl Context<'_> {
    /// That `cond` has the value `wanted`.
    fn claim(&self, cond: &Cond, wanted: bool) -> Claim {
        let may_be = |value| self.given.lets_be(value, cond);
        if !may_be(true) || !may_be(false) {
            return Claim::constant(may_be(wanted));
        }
        let each = |parts: &[Cond]| parts.iter().map(|it| self.claim(it, wanted)).collect();
        match *cond {
            Cond::Not(inner) => self.claim(inner, !wanted),
            Cond::All(parts) => Claim::joined(each(parts), wanted),
            Cond::Any(parts) => Claim::joined(each(parts), !wanted),
            Cond::Operand(..) | Cond::Since(_) | Cond::On(_) => Claim::Atom(*cond, wanted),
            _ => self.about_modifiers(cond, wanted),
        }
    }

    fn about_modifiers(&self, atom: &Cond, wanted: bool) -> Claim {
        let is_open = |slot: &&Slot| atom.depends_on(slot) && slot.options().count() > 1;
        let open: Vec<_> = self.form.slots.iter().copied().filter(is_open).collect();
        let mut fits = Fit::each_way(self.form, &[*atom]);
        let count = fits.len();
        fits.retain(|fit| atom.holds(&Facts::of(fit)) == Some(wanted));
        // There are too many shapes to list those with one `k`.
        let is_by_letter = |it: &Number| matches!(it, Number::Digits(_, it) if !it.is_empty());
        match (*atom, &open[..]) {
            _ if fits.is_empty() || fits.len() == count => Claim::constant(!fits.is_empty()),
            (Cond::AtMost(left, right), _)
                if open.len() > 1 || is_by_letter(left) || is_by_letter(right) =>
            {
                let orders = if wanted { vec![Less, Equal] } else { vec![Greater] };
                match left {
                    Number::Int(_) => Claim::Order(
                        right,
                        orders.into_iter().map(Ordering::reverse).collect(),
                        left,
                    ),
                    _ => Claim::Order(left, orders, right),
                }
            }
            (_, &[slot]) => {
                Claim::of_slot(slot, |word| fits.iter().any(|fit| fit.value(slot.name) == word))
            }
            _ => Claim::Atom(*atom, wanted),
        }
    }
}
