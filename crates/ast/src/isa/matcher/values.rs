//! Whether one scalar or vector may stand in an operand. These are ptxas's rules for types.

use ptxkit_spec::{Family, Kinds, Role, Seen, Type};

use super::arguments::{Argument, ArgumentKind, Arguments, Symbol};
use super::expectation::{ExpectedValue, base_space};
use crate::ast::Constant;

/// Why an argument does not fit, from the coarsest reason to the finest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// The operands, or the parts in brackets, are too many or too few.
    Count,
    /// Brackets, a pair or a vector where there should be none, or the reverse.
    Shape,
    Length,
    Kind,
    /// An index after a name that is no variable in memory.
    Index,
    NotWritable,
    Component,
    /// `_` as an element, where none may be.
    Sink,
    AllSinks,
    MixedElements,
    /// A vector of nothing but constants, which ptxas takes for 64 bits each.
    WideConstants,
    Type,
    Space,
    Value,
}

/// A fault, and the index of the argument that has it.
pub(crate) type Verdict = Result<(), (Fault, usize)>;

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

#[inline]
pub(crate) fn check(expected: &ExpectedValue, arguments: &Arguments, index: usize) -> Verdict {
    let argument = &arguments.all[index];
    match argument.what {
        ArgumentKind::Vector => vector(expected, arguments, index),
        _ => single(expected, argument).map_err(|fault| (fault, index)),
    }
}

#[inline]
fn single(expected: &ExpectedValue, argument: &Argument) -> Result<(), Fault> {
    let kinds = expected.kinds;
    if argument.marks != Kinds::default() {
        let is_allowed = kinds.has(argument.marks);
        require(
            is_allowed,
            if expected.role == Role::In { Fault::Kind } else { Fault::NotWritable },
        )?;
    }
    match argument.what {
        ArgumentKind::Broken | ArgumentKind::Name(Symbol::Unknown) => Ok(()),
        ArgumentKind::Brackets | ArgumentKind::Pair | ArgumentKind::Vector => Err(Fault::Shape),
        ArgumentKind::Element(symbol) if !can_index(symbol) => Err(Fault::Index),
        ArgumentKind::List => require(kinds.has(Kinds::LIST), Fault::Shape),
        _ if kinds == Kinds::LIST => Err(Fault::Shape),
        _ if kinds.has(Kinds::ADDRESS) => address(expected, argument),
        ArgumentKind::Name(Symbol::Register { ty, lanes }) => {
            require(kinds.has(Kinds::REGISTER), Fault::Kind)?;
            register(expected, argument, lanes)?;
            require(ty.as_type().is_none_or(|ty| takes_register(expected, ty)), Fault::Type)
        }
        ArgumentKind::Sink => require(
            expected.role != Role::In && expected.table.takes_lone_sink(),
            if expected.may_be_scalar { Fault::Kind } else { Fault::Shape },
        ),
        _ if expected.role != Role::In => Err(Fault::NotWritable),
        ArgumentKind::Name(Symbol::Special(special)) => {
            require(kinds.has(Kinds::SPECIAL), Fault::Kind)?;
            register(expected, argument, if special.is_vector() { 4 } else { 1 })?;
            let mut types = special.table().types.iter().filter_map(|word| Type::of(word));
            require(types.any(|ty| takes_register(expected, ty)), Fault::Type)
        }
        _ if !expected.may_be_scalar => Err(Fault::Shape),
        ArgumentKind::Constant(value) => constant(expected, value),
        ArgumentKind::Name(Symbol::Constant(_)) => constant(expected, some_integer(expected)),
        // ptxas treats `name + 4` as a value without a type.
        ArgumentKind::Offset(Symbol::Register { .. } | Symbol::Special(_) | Symbol::Unknown) => {
            require(kinds.has(Kinds::REGISTER) && kinds.has(Kinds::CONSTANT), Fault::Kind)
        }
        ArgumentKind::Offset(Symbol::Variable { .. }) if !kinds.has(Kinds::VARIABLE) => {
            require(kinds.has(Kinds::REGISTER), Fault::Kind)?;
            constant(expected, Constant::S64(0))
        }
        ArgumentKind::Element(Symbol::Unknown) => Ok(()),
        ArgumentKind::Name(symbol)
        | ArgumentKind::Offset(symbol)
        | ArgumentKind::Element(symbol) => {
            require(!argument.component.is_some(), Fault::Component)?;
            named(expected, symbol)
        }
    }
}

/// Whether a variable is an array is for the checker to say.
fn can_index(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Variable { .. } | Symbol::Opaque | Symbol::Unknown)
}

/// A name that is no register.
fn named(expected: &ExpectedValue, symbol: Symbol) -> Result<(), Fault> {
    let kinds = expected.kinds;
    let takes_values = kinds.has(Kinds::REGISTER) && kinds.has(Kinds::CONSTANT);
    let is_allowed = match symbol {
        // A jump table is an array of functions.
        Symbol::Variable { .. } if kinds.has(Kinds::CALL_TARGETS) => true,
        Symbol::Variable { space, .. } if kinds.has(Kinds::VARIABLE) => {
            let fits = expected.space.is_none_or(|wanted| wanted == base_space(space.as_str()));
            return require(fits, Fault::Space);
        }
        Symbol::Function | Symbol::Kernel => kinds.has(Kinds::FUNCTION) || takes_values,
        Symbol::Opaque => kinds.has(Kinds::OPAQUE),
        Symbol::Label => kinds.has(Kinds::LABEL),
        Symbol::BranchTargets => kinds.has(Kinds::BRANCH_TARGETS),
        Symbol::CallTargets => kinds.has(Kinds::CALL_TARGETS),
        _ => false,
    };
    require(is_allowed, Fault::Kind)
}

fn address(expected: &ExpectedValue, argument: &Argument) -> Result<(), Fault> {
    let symbol = match argument.what {
        ArgumentKind::Name(symbol)
        | ArgumentKind::Offset(symbol)
        | ArgumentKind::Element(symbol) => symbol,
        ArgumentKind::Constant(value) => {
            require(value.as_i64().is_some(), Fault::Type)?;
            Symbol::Constant(None)
        }
        _ => return Err(Fault::Kind),
    };
    match symbol {
        Symbol::Constant(_) => {
            let is_memory = expected.types[0].is_none();
            require(!is_memory || expected.space == Some(".local"), Fault::Space)
        }
        Symbol::Variable { space, .. } => {
            let space = base_space(space.as_str());
            require(
                expected.space.map_or(space != ".const", |wanted| wanted == space),
                Fault::Space,
            )
        }
        Symbol::Register { ty, .. } => {
            let fits = ty.as_type().is_none_or(|ty| takes_register(expected, ty));
            require(fits && can_address(symbol), Fault::Type)
        }
        Symbol::Special(_) | Symbol::Unknown => Ok(()),
        _ => named(expected, symbol),
    }
}

/// Whether a name may be the base or the index of an address.
pub(crate) fn can_address(symbol: Symbol) -> bool {
    match symbol {
        Symbol::Register { ty, lanes } => ty.as_type().is_none_or(|ty| {
            lanes == 1 && ty.bits <= 64 && matches!(ty.family, Family::Bits | Family::Integer)
        }),
        _ => matches!(symbol, Symbol::Special(_) | Symbol::Constant(_) | Symbol::Unknown),
    }
}

/// The length of a register, and what follows its name.
#[inline]
fn register(expected: &ExpectedValue, argument: &Argument, lanes: u8) -> Result<(), Fault> {
    if argument.component.is_some() {
        require(expected.may_be_scalar, Fault::Shape)?;
        let word = argument.component.text();
        let fits = if lanes > 1 { is_lane(word) } else { expected.table.takes_selector(word) };
        require(fits, Fault::Component)
    } else if lanes > 1 {
        let fault = if expected.lengths[0] == 0 { Fault::Shape } else { Fault::Length };
        require(expected.takes_length(lanes.into()), fault)?;
        require(!expected.kinds.has(Kinds::LISTED), Fault::Shape)
    } else {
        require(expected.may_be_scalar, Fault::Shape)?;
        require(!expected.kinds.has(Kinds::SELECTOR), Fault::Component)
    }
}

fn is_lane(word: &str) -> bool {
    matches!(word, "x" | "y" | "z" | "w" | "r" | "g" | "b" | "a")
}

#[inline]
fn takes_register(expected: &ExpectedValue, register: Type) -> bool {
    use Family::*;
    expected.takes_type(|ty| {
        let is_wider = register.bits > ty.bits && expected.kinds.has(Kinds::WIDE);
        let pairs = match (ty.family, register.family) {
            (Predicate, other) | (other, Predicate) => other == Predicate,
            (Bits, _) | (_, Bits) | (Integer, Integer) | (Integer | PackedIntegers, HalfPair) => {
                true
            }
            (one, other) => one == other && !is_wider,
        };
        let is_narrower = register.bits < ty.bits && expected.kinds.has(Kinds::NARROW);
        pairs && (register.bits == ty.bits || is_wider || is_narrower)
    })
}

/// Some types, such as `.f16`, have no constants.
pub(crate) fn takes_constant(expected: &ExpectedValue) -> bool {
    let values = [some_integer(expected), Constant::F32(0.0)];
    values.into_iter().any(|value| constant(expected, value).is_ok())
}

/// One that fits, if any does.
fn some_integer(expected: &ExpectedValue) -> Constant {
    Constant::S64(expected.table.spans.first().map_or(0, |span| span.0))
}

fn constant(expected: &ExpectedValue, value: Constant) -> Result<(), Fault> {
    require(expected.kinds.has(Kinds::CONSTANT), Fault::Kind)?;
    constant_of_type(expected, value)
}

fn constant_of_type(expected: &ExpectedValue, value: Constant) -> Result<(), Fault> {
    let Some(integer) = value.as_i64() else {
        let bits = if matches!(value, Constant::F32(_)) { 32 } else { 64 };
        let fits = |ty: Type| match ty.family {
            Family::Float => ty.bits >= 32,
            family => family == Family::Bits && ty.bits == bits,
        };
        let is_typed = expected.types[0].is_some() && expected.table.spans.is_empty();
        return require(is_typed && expected.takes_type(fits), Fault::Type);
    };
    let is_integral =
        |ty: Type| matches!(ty.family, Family::Bits | Family::Integer | Family::Predicate);
    require(expected.takes_type(is_integral), Fault::Type)?;
    let spans = expected.table.spans;
    require(spans.is_empty() || spans.iter().any(|span| span.contains(integer)), Fault::Value)
}

/// ptxas first gives the vector one type, and then holds that against the operand's.
fn vector(expected: &ExpectedValue, arguments: &Arguments, index: usize) -> Verdict {
    let whole = |fault| (fault, index);
    let length = arguments.parts(index).count();
    let is_braced = length == 1 && expected.may_be_scalar && expected.kinds.has(Kinds::BRACED);
    let fault = if expected.lengths[0] == 0 { Fault::Shape } else { Fault::Length };
    require(is_braced || expected.takes_length(length), fault).map_err(whole)?;

    let mut elements = Elements::default();
    for part in arguments.parts(index) {
        elements.add(expected, &arguments.all[part]).map_err(|fault| (fault, part))?;
    }
    require(elements.sinks < length, Fault::AllSinks).map_err(whole)?;
    match elements.register {
        Some(_) if elements.predicates == length => {
            require(expected.takes_type(|ty| ty == PREDICATE_IN_VECTOR), Fault::Type).map_err(whole)
        }
        Some(ty) => require(takes_register(expected, ty), Fault::Type).map_err(whole),
        None if elements.has_unknown => Ok(()),
        None => constants(expected, arguments, index),
    }
}

/// A vector without a register.
fn constants(expected: &ExpectedValue, arguments: &Arguments, index: usize) -> Verdict {
    let mut values = arguments.parts(index).filter_map(|part| match arguments.all[part].what {
        ArgumentKind::Constant(value) => Some((part, value)),
        _ => None,
    });
    let takes_bits = |bits| takes_register(expected, Type { family: Family::Bits, bits });
    if values.clone().any(|(_, value)| matches!(value, Constant::F32(_))) {
        // ptxas takes most vectors in which a `0f` literal follows a double for `.b32`.
        if takes_bits(32) && matches!(values.clone().next(), Some((_, Constant::F64(_)))) {
            return Ok(());
        }
    } else if expected.kinds.has(Kinds::SIZED) {
        return require(takes_bits(64), Fault::WideConstants).map_err(|fault| (fault, index));
    }
    values.try_for_each(|(part, value)| {
        constant_of_type(expected, value).map_err(|fault| (fault, part))
    })
}

/// What ptxas takes it for. The verifier warns about it.
const PREDICATE_IN_VECTOR: Type = Type { family: Family::Bits, bits: 32 };

#[derive(Default)]
struct Elements {
    /// The type of the vector so far.
    register: Option<Type>,
    has_integer: bool,
    has_float: bool,
    has_unknown: bool,
    sinks: usize,
    predicates: usize,
}

impl Elements {
    fn add(&mut self, expected: &ExpectedValue, element: &Argument) -> Result<(), Fault> {
        match element.what {
            ArgumentKind::Name(Symbol::Register { ty, lanes }) => {
                let word = element.component.text();
                require(if lanes > 1 { is_lane(word) } else { word.is_empty() }, Fault::Component)?;
                require(expected.kinds.has(Kinds::REGISTER), Fault::Kind)?;
                ty.as_type().map_or(Ok(()), |ty| self.add_register(expected, ty))?;
            }
            ArgumentKind::Broken | ArgumentKind::Name(Symbol::Unknown) => self.has_unknown = true,
            ArgumentKind::Sink => {
                require(expected.kinds.has(Kinds::SINK), Fault::Sink)?;
                self.sinks += 1;
            }
            _ if expected.role != Role::In => return Err(Fault::NotWritable),
            ArgumentKind::Name(Symbol::Constant(_)) => {
                require(expected.kinds.has(Kinds::CONSTANT), Fault::Kind)?;
                (self.has_integer, self.has_unknown) = (true, true);
            }
            ArgumentKind::Name(Symbol::Special(_) | Symbol::Function | Symbol::Kernel) => {
                self.has_unknown = true;
            }
            ArgumentKind::Constant(value) => {
                require(expected.kinds.has(Kinds::CONSTANT), Fault::Kind)?;
                *if value.as_i64().is_some() {
                    &mut self.has_integer
                } else {
                    &mut self.has_float
                } = true;
            }
            _ => return Err(Fault::Kind),
        }
        let is_mixed = self.has_integer && self.has_float;
        require(!is_mixed || expected.kinds.has(Kinds::MIXED), Fault::MixedElements)
    }

    fn add_register(&mut self, expected: &ExpectedValue, ty: Type) -> Result<(), Fault> {
        self.predicates += usize::from(ty.family == Family::Predicate);
        let ty = if ty.family == Family::Predicate { PREDICATE_IN_VECTOR } else { ty };
        self.has_integer |= ty.family == Family::Integer;
        self.has_float |= ty.family == Family::Float;
        let so_far = self.register.unwrap_or(ty);
        require(so_far.bits == ty.bits, Fault::MixedElements)?;
        // For most instructions, only a vector that is all floats keeps its family.
        let is_kept =
            so_far == ty && (ty.family != Family::Integer || expected.kinds.has(Kinds::EXACT));
        self.register = Some(if is_kept { ty } else { Type { family: Family::Bits, ..ty } });
        Ok(())
    }
}

/// What the rules of the spec can ask about an argument.
pub(crate) fn seen(argument: &Argument) -> Seen {
    let mut seen = Seen::default();
    let kind = match argument.what {
        ArgumentKind::Name(symbol)
        | ArgumentKind::Offset(symbol)
        | ArgumentKind::Element(symbol) => match symbol {
            Symbol::Register { ty, lanes } => {
                seen.bits = ty.as_type().map_or(0, |ty| ty.bits);
                if lanes > 1 && !argument.component.is_some() {
                    Kinds::VECTOR
                } else {
                    Kinds::REGISTER
                }
            }
            Symbol::Variable { .. } => Kinds::VARIABLE,
            Symbol::Opaque => Kinds::OPAQUE,
            Symbol::Function | Symbol::Kernel => Kinds::FUNCTION,
            Symbol::Special(_) => Kinds::SPECIAL,
            Symbol::Label | Symbol::BranchTargets | Symbol::CallTargets => Kinds::LABEL,
            Symbol::Constant(_) => {
                seen.unresolved = true;
                Kinds::CONSTANT
            }
            Symbol::Unknown => {
                seen.unresolved = true;
                Kinds::default()
            }
        },
        ArgumentKind::Constant(value) => {
            seen.value = value.as_i64();
            Kinds::CONSTANT
        }
        ArgumentKind::Sink => Kinds::SINK,
        ArgumentKind::Vector => Kinds::VECTOR,
        ArgumentKind::List => Kinds::LIST,
        ArgumentKind::Brackets | ArgumentKind::Pair | ArgumentKind::Broken => Kinds::default(),
    };
    let selector = if argument.component.is_some() { Kinds::SELECTOR } else { Kinds::default() };
    Seen { kinds: kind.with(argument.marks).with(selector), ..seen }
}
