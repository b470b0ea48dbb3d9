//! The operand matcher: decides which written operand is which operand of a form.

use ptxkit_spec::{Kinds, Role};

use super::arguments::{ArgumentKind, Arguments, Symbol};
use super::expectation::{Expected, ExpectedList, ExpectedShape, ExpectedValue};
use super::values::{self, Fault};

/// A named operand, and the argument that stands there.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bound {
    pub(crate) name: &'static str,
    pub(crate) role: Role,
    pub(crate) argument: usize,
    /// The brackets, if it stands alone in them.
    pub(crate) brackets: Option<usize>,
}

/// How well the arguments fit.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Outcome<'a> {
    pub(crate) first: Option<Mismatch<'a>>,
    faults: usize,
    /// Undeclared names that would have to be vectors.
    pub(crate) doubts: usize,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Mismatch<'a> {
    pub(crate) fault: Fault,
    /// `None` for the operand list as a whole.
    pub(crate) argument: Option<usize>,
    pub(crate) wanted: Wanted<'a>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Wanted<'a> {
    List(&'a ExpectedList),
    Group(&'a Expected),
    Value(&'a ExpectedValue),
}

impl<'a> Outcome<'a> {
    pub(crate) fn is_perfect(&self) -> bool {
        self.faults == 0 && self.doubts == 0
    }

    /// Lower is better: the right count, then few faults, then fine ones.
    pub(crate) fn distance(&self) -> impl Ord + use<> {
        let is_miscounted = self.first.is_some_and(|first| first.argument.is_none());
        (is_miscounted, self.faults, std::cmp::Reverse(self.first.map(|first| first.fault)))
    }

    fn add(&mut self, fault: Fault, argument: Option<usize>, wanted: Wanted<'a>) {
        self.first.get_or_insert(Mismatch { fault, argument, wanted });
        self.faults += 1;
    }

    fn merge(&mut self, other: Outcome<'a>) {
        self.first = self.first.or(other.first);
        self.faults += other.faults;
        self.doubts += other.doubts;
    }
}

pub(crate) struct Binder<'a> {
    pub(crate) arguments: &'a Arguments,
    pub(crate) bound: &'a mut Vec<Bound>,
}

impl Binder<'_> {
    /// Binds all operands, as well as they go.
    #[inline]
    pub(crate) fn operands<'e>(&mut self, expected: &'e ExpectedList) -> Outcome<'e> {
        self.bound.clear();
        self.list(expected, None, self.arguments.count)
    }

    /// Binds the `count` parts of `parent`, trying each way to leave out optional ones.
    #[inline]
    fn list<'e>(
        &mut self,
        list: &'e ExpectedList,
        parent: Option<usize>,
        count: usize,
    ) -> Outcome<'e> {
        let optional = list.items.len() - list.required;
        let present = count.saturating_sub(list.required).min(optional);
        let mut chosen = (1u32 << present) - 1;
        if present != 0 && present != optional {
            let start = self.bound.len();
            let choices =
                (0..1u32 << optional).filter(|choice| choice.count_ones() as usize == present);
            let best = choices.min_by_key(|&choice| {
                let outcome = self.zip(list, parent, choice);
                self.bound.truncate(start);
                (outcome.distance(), outcome.doubts)
            });
            chosen = best.unwrap_or(chosen);
        }
        let mut outcome = Outcome::default();
        if count != list.required + present {
            outcome.add(Fault::Count, parent, Wanted::List(list));
        }
        outcome.merge(self.zip(list, parent, chosen));
        outcome
    }

    /// `chosen` has a bit for each optional operand that is present.
    #[inline]
    fn zip<'e>(
        &mut self,
        list: &'e ExpectedList,
        parent: Option<usize>,
        mut chosen: u32,
    ) -> Outcome<'e> {
        let all = &self.arguments.all;
        let (mut index, end) =
            parent.map_or((0, all.len()), |group| (group + 1, all[group].end as usize));
        let mut outcome = Outcome::default();
        for item in &list.items {
            if item.optional {
                let is_present = chosen & 1 == 1;
                chosen >>= 1;
                if !is_present {
                    continue;
                }
            }
            if index == end {
                break;
            }
            self.one(item, index, &mut outcome);
            index = all[index].end as usize;
        }
        outcome
    }

    #[inline(always)]
    fn one<'e>(&mut self, item: &'e Expected, index: usize, outcome: &mut Outcome<'e>) {
        let ExpectedShape::Value(value) = &item.shape else {
            return self.group(item, index, outcome);
        };
        self.bound.push(Bound {
            name: value.name,
            role: value.role,
            argument: index,
            brackets: None,
        });
        let register = self.arguments.all[index].plain_register();
        if register.is_none() || register != item.fitting.get() {
            self.check(item, value, index, outcome);
        }
    }

    #[inline(never)]
    fn check<'e>(
        &self,
        item: &Expected,
        value: &'e ExpectedValue,
        index: usize,
        outcome: &mut Outcome<'e>,
    ) {
        if let Err((fault, argument)) = values::check(value, self.arguments, index) {
            outcome.add(fault, Some(argument), Wanted::Value(value));
        } else if let Some(ty) = self.arguments.all[index].plain_register() {
            item.fitting.set(Some(ty));
        } else if let ArgumentKind::Name(Symbol::Unknown) = self.arguments.all[index].what {
            outcome.doubts += usize::from(!value.may_be_scalar);
            if value.kinds == Kinds::LIST {
                outcome.add(Fault::Shape, Some(index), Wanted::Value(value));
            }
        }
    }

    fn group<'e>(&mut self, item: &'e Expected, index: usize, outcome: &mut Outcome<'e>) {
        let arguments = self.arguments;
        match (&item.shape, arguments.all[index].what) {
            (ExpectedShape::Brackets(parts), ArgumentKind::Brackets) => {
                let count = arguments.parts(index).count();
                outcome.merge(self.list(parts, Some(index), count));
                if let (1, 1, Some(only)) = (count, parts.items.len(), self.bound.last_mut()) {
                    only.brackets = Some(index);
                }
            }
            (ExpectedShape::Pair(parts), ArgumentKind::Pair) => {
                outcome.merge(self.list(parts, Some(index), arguments.parts(index).count()));
                if arguments
                    .parts(index)
                    .all(|part| matches!(arguments.all[part].what, ArgumentKind::Sink))
                {
                    outcome.add(Fault::AllSinks, Some(index), Wanted::Group(item));
                }
            }
            (ExpectedShape::Pair(parts), _) if parts.required == 1 => {
                self.one(&parts.items[0], index, outcome);
            }
            // `array[4]` is an address without brackets round it, which few instructions take.
            (ExpectedShape::Brackets(parts), ArgumentKind::Element(_)) if parts.required == 1 => {
                let address = &parts.items[0];
                if !matches!(address.shape, ExpectedShape::Value(it) if it.kinds.has(Kinds::ELEMENT))
                {
                    outcome.add(Fault::Shape, Some(index), Wanted::Group(item));
                }
                self.one(address, index, outcome);
            }
            (_, ArgumentKind::Broken) => {}
            _ => outcome.add(Fault::Shape, Some(index), Wanted::Group(item)),
        }
    }
}
