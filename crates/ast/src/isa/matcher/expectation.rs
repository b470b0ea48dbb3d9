//! A form's operands with everything that depends on the modifiers worked out, ready to check.

use std::cell::Cell;

use ptxkit_spec::{Fit, Kinds, MAX_ALTERNATIVES, Operand, Role, Shape, Type, Value};

use crate::isa::ScalarType;

/// What one operand, or one part of an operand, has to be.
#[derive(Debug)]
pub(crate) struct Expected {
    pub(crate) optional: bool,
    pub(crate) shape: ExpectedShape,
    /// The type of the last plain register that has fitted here. Mostly the next has it too.
    pub(crate) fitting: Cell<Option<ScalarType>>,
}

#[derive(Debug)]
pub(crate) enum ExpectedShape {
    Value(ExpectedValue),
    Brackets(ExpectedList),
    Pair(ExpectedList),
}

#[derive(Debug)]
pub(crate) struct ExpectedList {
    pub(crate) items: Box<[Expected]>,
    pub(crate) required: usize,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct ExpectedValue {
    pub(crate) name: &'static str,
    pub(crate) table: &'static Value,
    pub(crate) role: Role,
    pub(crate) kinds: Kinds,
    /// With none, any type will do.
    pub(crate) types: [Option<Type>; MAX_ALTERNATIVES],
    /// The lengths that it may have as a vector; 0 fills the rest.
    pub(crate) lengths: [u16; MAX_ALTERNATIVES],
    pub(crate) may_be_scalar: bool,
    /// Without any `::cta` or `::entry`. `None` is generic.
    pub(crate) space: Option<&'static str>,
}

impl ExpectedList {
    pub(crate) fn new(operands: &[&'static Operand], fit: &Fit) -> ExpectedList {
        let existing = operands.iter().filter(|operand| operand.exists(fit));
        let items: Box<[_]> = existing
            .map(|operand| Expected {
                optional: operand.optional,
                fitting: Cell::default(),
                shape: match &operand.shape {
                    Shape::Value(value) => {
                        ExpectedShape::Value(ExpectedValue::new(operand.name, value, fit))
                    }
                    Shape::Brackets(parts) => {
                        ExpectedShape::Brackets(ExpectedList::new(parts, fit))
                    }
                    Shape::Pair(parts) => ExpectedShape::Pair(ExpectedList::new(parts, fit)),
                },
            })
            .collect();
        ExpectedList { required: items.iter().filter(|item| !item.optional).count(), items }
    }

    /// Whether the count alone may not tell which of the optional operands are there.
    pub(crate) fn has_choice(&self) -> bool {
        self.items.len() - self.required > 1
    }

    /// The operand of this name, which may be a part of another.
    pub(crate) fn value(&self, name: &str) -> Option<&ExpectedValue> {
        self.items.iter().find_map(|item| match &item.shape {
            ExpectedShape::Value(value) => (value.name == name).then_some(value),
            ExpectedShape::Brackets(parts) | ExpectedShape::Pair(parts) => parts.value(name),
        })
    }

    /// The position of the whole operand of this name, unless leaving one out can move it.
    pub(crate) fn position_of(&self, name: &str) -> Option<usize> {
        let is_named = |item: &Expected| match &item.shape {
            ExpectedShape::Value(value) => value.name == name,
            ExpectedShape::Brackets(parts) => parts.items.len() == 1 && parts.value(name).is_some(),
            ExpectedShape::Pair(_) => false,
        };
        let position = self.items.iter().position(is_named)?;
        let mut ahead = self.items[..self.items.len() - 1].iter().take(position + 1);
        ahead.all(|item| !item.optional).then_some(position)
    }

    /// The operands as in the manual, such as `d, [a]{, count}`.
    pub(crate) fn outline(&self, separator: &str) -> String {
        let mut text = String::new();
        for (index, item) in self.items.iter().enumerate() {
            let separator = if index == 0 { "" } else { separator };
            let (open, close) = if item.optional { ("{", "}") } else { ("", "") };
            text += &format!("{open}{separator}{}{close}", item.outline());
        }
        text
    }
}

impl Expected {
    pub(crate) fn outline(&self) -> String {
        match &self.shape {
            ExpectedShape::Value(value) => value.name.to_owned(),
            ExpectedShape::Brackets(parts) => format!("[{}]", parts.outline(", ")),
            ExpectedShape::Pair(parts) => parts.outline("|"),
        }
    }
}

impl ExpectedValue {
    fn new(name: &'static str, table: &'static Value, fit: &Fit) -> ExpectedValue {
        let mut types = table.types.iter().filter_map(|ty| ty.resolve(fit));
        let lengths =
            table.lengths.iter().map(|length| u16::try_from(length.value(fit)).unwrap_or(0));
        let may_be_scalar = table.lengths.is_empty() || lengths.clone().any(|length| length == 0);
        let mut lengths = lengths.filter(|&length| length != 0);
        ExpectedValue {
            name,
            table,
            role: table.role,
            kinds: table.kinds,
            types: std::array::from_fn(|_| types.next()),
            lengths: std::array::from_fn(|_| lengths.next().unwrap_or(0)),
            may_be_scalar,
            space: table.space(fit).map(base_space),
        }
    }

    #[inline]
    pub(crate) fn takes_type(&self, fits: impl Fn(Type) -> bool) -> bool {
        self.types[0].is_none() || self.types.iter().map_while(|ty| *ty).any(fits)
    }

    pub(crate) fn takes_length(&self, length: usize) -> bool {
        length != 0 && self.lengths.iter().any(|&allowed| usize::from(allowed) == length)
    }
}

pub(crate) fn base_space(word: &'static str) -> &'static str {
    word.split_once("::").map_or(word, |(base, _)| base)
}
