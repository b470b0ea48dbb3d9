//! What a form says about its operands.

use std::slice;

use crate::{Cond, Facts, Family, Fit, Number, Type};

/// The most types, or lengths, that one operand may choose from.
pub const MAX_ALTERNATIVES: usize = 4;

/// One operand of a form, or one part of an operand.
#[derive(Debug)]
pub struct Operand {
    /// Empty for brackets and pairs, whose parts have the names.
    pub name: &'static str,
    /// Whether it may be left out.
    pub optional: bool,
    /// It exists only when the modifiers satisfy this.
    pub when: Cond,
    /// What stands there.
    pub shape: Shape,
}

/// The outline of an operand.
#[derive(Debug)]
pub enum Shape {
    /// A scalar or a vector.
    Value(Value),
    /// `[a]` or `[a, b, c]`.
    Brackets(&'static [&'static Operand]),
    /// `a|p`.
    Pair(&'static [&'static Operand]),
}

/// A scalar or vector operand.
#[derive(Debug)]
pub struct Value {
    /// Read, written or both.
    pub role: Role,
    /// What may stand there.
    pub kinds: Kinds,
    /// Its type, or that of its elements, is one of these. Empty means any.
    pub types: &'static [TypeRef],
    /// Its length is one of these, where 0 is a scalar. Empty means a scalar.
    pub lengths: &'static [Number],
    /// A constant lies in one of these. Empty means any.
    pub spans: &'static [Span],
    /// The video selectors that may follow a register: patterns such as `b[0-3] h[01]`.
    pub selectors: &'static str,
    /// For an address, a state space or the slot that holds one.
    pub space: &'static str,
}

/// What an instruction does with an operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Reads it.
    In,
    /// Writes it.
    Out,
    /// Reads, then writes it.
    InOut,
}

/// Where an operand's type comes from.
#[derive(Debug, Clone, Copy)]
pub enum TypeRef {
    /// This type.
    Fixed(&'static str),
    /// The type in this slot.
    Slot(&'static str),
    /// The type in this slot, with so many quarters of its width.
    Scaled(&'static str, u16),
}

/// The integers `first`, `first + step` and so on up to `last`, in that order of fields.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span(pub i64, pub i64, pub i64);

/// A set of the things that can stand in an operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Kinds(pub u32);

macro_rules! kinds {
    ($($name:ident $bit:literal $keyword:literal $doc:literal,)*) => {
        impl Kinds {
            $(#[doc = $doc] pub const $name: Kinds = Kinds(1 << $bit);)*
            /// Each kind with its word in the spec.
            pub const KEYWORDS: &[(&str, Kinds)] = &[$(($keyword, Kinds::$name)),*];
        }
    };
}

kinds! {
    REGISTER 0 "reg" "A register.",
    CONSTANT 1 "imm" "A constant expression.",
    ADDRESS 2 "addr" "A register or variable with an offset, or an absolute address.",
    LABEL 3 "label" "A label.",
    BRANCH_TARGETS 4 "branch_targets" "A `.branchtargets` list.",
    CALL_TARGETS 5 "call_targets" "A `.calltargets` list, a `.callprototype` or a jump table.",
    LIST 6 "list" "The parenthesised list of a call.",
    FUNCTION 7 "function" "A function's name.",
    OPAQUE 8 "opaque" "A texture, sampler or surface variable.",
    VARIABLE 9 "var" "A variable's name, for its address.",
    SPECIAL 10 "special" "A special register.",
    SINK 11 "sink" "`_`.",
    NOT 12 "not" "`!p`.",
    NEGATED 13 "neg" "`-a`.",
    WIDE 14 "wide" "A register that is wider than the type.",
    BRACED 15 "braced" "A scalar in braces.",
    UNIFIED 16 "unified" "An address with `.unified` after it.",
    SELECTOR 17 "selected" "A register with a video selector. In a form: the selector is required.",
    VECTOR 18 "vector" "A vector. Only conditions ask for it.",
    MIXED 19 "mixed" "A vector that holds both integers and floats.",
    EXACT 20 "exact" "In a form: a vector of integers does not pass for one of floats.",
    LISTED 21 "listed" "In a form: a vector must be a list in braces, and not a vector register.",
    ELEMENT 22 "element" "In a form: `array[1]` may stand for the address and its brackets.",
    DISCARD 23 "discard" "In a form: one `_` may stand for a whole vector.",
    NARROW 24 "narrow" "A register that is narrower than the type.",
    SIZED 25 "sized" "In a form: a vector of constants has 64-bit elements, unless one is a `0f` literal.",
}

impl Kinds {
    /// Whether the two sets share a member.
    pub const fn has(self, other: Kinds) -> bool {
        self.0 & other.0 != 0
    }

    /// The union.
    pub const fn with(self, other: Kinds) -> Kinds {
        Kinds(self.0 | other.0)
    }
}

impl Span {
    /// Whether `value` is one of its integers.
    pub fn contains(self, value: i64) -> bool {
        let Span(first, last, step) = self;
        (first..=last).contains(&value) && (value - first) % step == 0
    }
}

impl TypeRef {
    /// The type under these modifiers, unless its slot is empty.
    pub fn resolve(self, fit: &Fit) -> Option<Type> {
        match self {
            TypeRef::Fixed(word) => Type::of(word),
            TypeRef::Slot(name) => Type::of(fit.value(name)?),
            TypeRef::Scaled(name, quarters) => {
                Type::of(fit.value(name)?).map(|ty| Type { bits: ty.bits * quarters / 4, ..ty })
            }
        }
    }

    /// Like [`TypeRef::resolve`], but as PTX writes the type.
    pub fn word(self, fit: &Fit) -> Option<String> {
        match self {
            TypeRef::Fixed(word) => Some(word.to_owned()),
            TypeRef::Slot(name) => fit.value(name).map(str::to_owned),
            TypeRef::Scaled(name, _) => {
                let ty = self.resolve(fit)?;
                let is_plain = matches!(ty.family, Family::Integer | Family::Float);
                let letter = if is_plain { fit.value(name)?.get(..2)? } else { ".b" };
                Some(format!("{letter}{}", ty.bits))
            }
        }
    }
}

impl Operand {
    /// Whether it exists under these modifiers.
    pub fn exists(&self, fit: &Fit) -> bool {
        self.when.holds(&Facts::of(fit)) != Some(false)
    }

    /// The types that it may have; none for brackets and pairs.
    pub fn types(&self) -> &'static [TypeRef] {
        match &self.shape {
            Shape::Value(value) => value.types,
            Shape::Brackets(_) | Shape::Pair(_) => &[],
        }
    }

    /// Its parts if it has any, or else itself.
    pub fn leaves(self: &'static &'static Operand) -> impl Iterator<Item = &'static Operand> {
        match self.shape {
            Shape::Value(_) => slice::from_ref(self),
            Shape::Brackets(parts) | Shape::Pair(parts) => parts,
        }
        .iter()
        .copied()
    }
}

impl Value {
    /// The state space of an address under these modifiers. `None` is generic addressing.
    pub fn space(&self, fit: &Fit) -> Option<&'static str> {
        match fit.form.slot(self.space) {
            Some(_) => fit.value(self.space),
            None => Some(self.space).filter(|space| !space.is_empty()),
        }
    }

    /// Whether `_` may stand for all of it, and not only for an element.
    pub fn takes_lone_sink(&self) -> bool {
        self.kinds.has(Kinds::SINK) && (self.lengths.is_empty() || self.kinds.has(Kinds::DISCARD))
    }

    /// Whether `word`, without its dot, is one of the video selectors.
    pub fn takes_selector(&self, word: &str) -> bool {
        self.selector_patterns().any(|pattern| {
            pattern.len() == word.len()
                && pattern.iter().zip(word.bytes()).all(|(set, byte)| set.contains(&byte))
        })
    }

    /// For each selector pattern, the bytes that may stand at each of its positions.
    pub fn selector_patterns(&self) -> impl Iterator<Item = Vec<Vec<u8>>> {
        self.selectors.split_whitespace().map(|pattern| {
            let mut sets = Vec::new();
            for (index, piece) in pattern.split(['[', ']']).enumerate() {
                match piece.as_bytes() {
                    plain if index % 2 == 0 => sets.extend(plain.iter().map(|&byte| vec![byte])),
                    &[first, b'-', last] => sets.push((first..=last).collect()),
                    listed => sets.push(listed.to_vec()),
                }
            }
            sets
        })
    }
}
