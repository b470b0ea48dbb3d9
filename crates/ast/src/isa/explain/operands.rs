//! Says why operands do not fit a form.

use ptxkit_spec::{Kinds, Role, Span};
use ptxkit_syntax::green::{Node, Token};
use ptxkit_syntax::{Quoted, TextRange};

use crate::isa::matcher::arguments::{ArgumentKind, Arguments, Symbol};
use crate::isa::matcher::binding::{Mismatch, Wanted};
use crate::isa::matcher::expectation::{ExpectedList, ExpectedValue};
use crate::isa::matcher::values::Fault;
use crate::isa::problem::list;
use crate::isa::{Problem, ProblemKind, ScalarType};

/// An instruction that is being explained.
pub(crate) struct Site<'a> {
    pub(crate) instruction: Node<'a>,
    pub(crate) mnemonic: Node<'a>,
    pub(crate) arguments: &'a Arguments,
}

impl Site<'_> {
    /// The text at `range`, fit for a message.
    pub(crate) fn quote(&self, range: TextRange) -> String {
        let text =
            self.join(range, |token| if token.kind().is_trivia() { " " } else { token.text() });
        Quoted(&text).to_string()
    }

    /// The text at `range`, as it is written.
    pub(crate) fn text(&self, range: TextRange) -> String {
        self.join(range, |token| token.text())
    }

    fn join(&self, range: TextRange, show: fn(Token<'_>) -> &str) -> String {
        let mut text = String::new();
        self.instruction.for_each_token(&mut |token| {
            if range.contains_range(token.range()) {
                text += show(token);
            }
        });
        text
    }

    pub(crate) fn explain(&self, mismatch: Mismatch<'_>) -> Problem {
        let Mismatch { fault, argument, wanted } = mismatch;
        let argument = argument.map(|index| (index, &self.arguments.all[index]));
        let (kind, range, message) = match (wanted, argument) {
            (Wanted::List(operands), None) => return self.miscounted(operands),
            (Wanted::Value(value), Some((index, argument))) => {
                let (kind, message) = self.wrong_value(fault, value, index);
                (kind, argument.range, message)
            }
            (_, argument) => {
                let range = argument.map_or(self.mnemonic.range(), |(_, argument)| argument.range);
                let outline = match wanted {
                    Wanted::List(parts) => format!("[{}]", parts.outline(", ")),
                    Wanted::Group(item) => item.outline(),
                    Wanted::Value(value) => value.name.to_owned(),
                };
                let message = match fault {
                    Fault::AllSinks => "only one of the two results may be `_`".to_owned(),
                    _ => format!("expected `{outline}` here, found {}", self.quote(range)),
                };
                (ProblemKind::OperandKind, range, message)
            }
        };
        Problem::new(kind, range, message)
    }

    fn miscounted(&self, operands: &ExpectedList) -> Problem {
        let Arguments { all, count, .. } = self.arguments;
        let (least, most) = (operands.required, operands.items.len());
        let takes = match (least, most) {
            (_, 0) => "no operands".to_owned(),
            (1, 1) => format!("1 operand (`{}`)", operands.outline(", ")),
            _ if least == most => format!("{least} operands (`{}`)", operands.outline(", ")),
            _ => format!("{least} to {most} operands (`{}`)", operands.outline(", ")),
        };
        let message =
            format!("{} takes {takes}, but has {count}", self.quote(self.mnemonic.range()));
        let extra = self.arguments.siblings(0, all.len()).skip(most).map(|index| all[index].range);
        let range = extra.reduce(TextRange::cover).unwrap_or(self.mnemonic.range());
        Problem::new(ProblemKind::OperandCount, range, message)
    }

    fn wrong_value(
        &self,
        fault: Fault,
        value: &ExpectedValue,
        index: usize,
    ) -> (ProblemKind, String) {
        let argument = &self.arguments.all[index];
        let (name, text) = (value.name, self.quote(argument.range));
        let found = self.describe(index);
        let must_be =
            |what: String| format!("operand `{name}` must be {what}, but {text} is {found}");
        let lacks_component = || format!("{text} is a vector, and needs a component such as `.x`");
        let special = match argument.what {
            ArgumentKind::Name(Symbol::Special(register)) if value.role == Role::In => {
                Some(register)
            }
            _ => None,
        };
        let is_whole_vector = !argument.component.is_some()
            && match argument.what {
                ArgumentKind::Name(Symbol::Register { lanes, .. }) => lanes > 1,
                _ => special.is_some_and(|register| register.is_vector()),
            };
        match fault {
            Fault::Kind
                if let Some(register) = special.filter(|_| value.kinds.has(Kinds::REGISTER)) =>
            {
                let advice = format!("copy it to a register with `mov{}` first", register.ty());
                (
                    ProblemKind::OperandKind,
                    format!(
                        "operand `{name}` cannot be a special register such as {text}; {advice}"
                    ),
                )
            }
            Fault::Shape if is_whole_vector && value.may_be_scalar => {
                (ProblemKind::OperandKind, lacks_component())
            }
            Fault::Count | Fault::Shape | Fault::Kind => {
                (ProblemKind::OperandKind, must_be(describe_kinds(value, fault)))
            }
            Fault::Index => {
                let message = format!("only an array takes an index, but {text} indexes {found}");
                (ProblemKind::OperandKind, message)
            }
            Fault::Type if special.is_some_and(|register| register.ty() != ScalarType::Pred) => {
                (ProblemKind::OperandType, must_be(describe_types(value)) + "; `cvt` it first")
            }
            Fault::NotWritable => (
                ProblemKind::NotWritable,
                format!("operand `{name}` is written, but {text} is {found}"),
            ),
            Fault::Length => (ProblemKind::VectorLength, must_be(describe_lengths(value))),
            Fault::Component => {
                let message = match (argument.component.is_some(), value.table.selectors) {
                    (false, "") => lacks_component(),
                    (true, "") => format!("{text} is not a component of a vector"),
                    (_, patterns) => {
                        let patterns =
                            patterns.split_whitespace().map(|pattern| format!("`.{pattern}`"));
                        format!("operand `{name}` takes the selector {}", list(patterns, "or"))
                    }
                };
                (ProblemKind::OperandKind, message)
            }
            Fault::Sink => {
                let mnemonic = self.quote(self.mnemonic.range());
                (ProblemKind::OperandKind, format!("{mnemonic} takes no `_` in operand `{name}`"))
            }
            Fault::AllSinks => (ProblemKind::OperandKind, "a vector cannot be all `_`".to_owned()),
            Fault::MixedElements => (
                ProblemKind::OperandType,
                format!("{text} is {found}, which does not match the elements before it"),
            ),
            Fault::WideConstants => (
                ProblemKind::OperandType,
                format!(
                    "ptxas takes the constants in {text} for 64 bits each, which is too wide for operand `{name}`; use a register or `0f` literals"
                ),
            ),
            Fault::Type => (ProblemKind::OperandType, must_be(describe_types(value))),
            Fault::Space => {
                let message = match (argument.what, value.space) {
                    (ArgumentKind::Constant(_), _) => {
                        "only a `.local` address can be a constant".to_owned()
                    }
                    (_, Some(space)) => must_be(format!("an address in `{space}`")),
                    (_, None) => must_be("a generic address".to_owned()),
                };
                (ProblemKind::OperandKind, message)
            }
            Fault::Value => {
                let spans = list(value.table.spans.iter().map(Span::to_string), "or");
                (
                    ProblemKind::ImmediateValue,
                    format!("operand `{name}` must be {spans}, not {text}"),
                )
            }
        }
    }

    fn describe(&self, index: usize) -> String {
        let argument = &self.arguments.all[index];
        if argument.marks.has(Kinds::NOT.with(Kinds::NEGATED)) {
            return "negated".to_owned();
        }
        match argument.what {
            ArgumentKind::Offset(Symbol::Register { .. }) => "a register with an offset".to_owned(),
            ArgumentKind::Name(Symbol::Special(it))
                if it.is_vector() && argument.component.is_some() =>
            {
                format!("a special `{}` register", it.ty())
            }
            ArgumentKind::Name(Symbol::Register { ty, lanes: 2.. })
                if argument.component.is_some() =>
            {
                format!("a `{ty}` component")
            }
            ArgumentKind::Name(symbol)
            | ArgumentKind::Offset(symbol)
            | ArgumentKind::Element(symbol) => describe_symbol(symbol),
            ArgumentKind::Constant(value) if value.as_i64().is_some() => {
                "an integer constant".to_owned()
            }
            ArgumentKind::Constant(_) => "a float constant".to_owned(),
            ArgumentKind::Vector => {
                let mut parts = self.arguments.parts(index);
                let length = parts.clone().count();
                match parts.next().map(|first| self.arguments.all[first].what) {
                    Some(ArgumentKind::Name(Symbol::Register { ty, .. })) => {
                        format!("a vector of {length} `{ty}`")
                    }
                    _ => format!("a vector of {length}"),
                }
            }
            ArgumentKind::Sink => "the sink".to_owned(),
            ArgumentKind::Brackets => "an address".to_owned(),
            ArgumentKind::Pair => "a pair".to_owned(),
            ArgumentKind::List | ArgumentKind::Broken => "a list".to_owned(),
        }
    }
}

pub(crate) fn describe_symbol(symbol: Symbol) -> String {
    match symbol {
        Symbol::Register { ty, lanes: 1 } => return format!("a `{ty}` register"),
        Symbol::Register { ty, lanes } => return format!("a `.v{lanes} {ty}` register"),
        Symbol::Variable { space, .. } => return format!("a `{space}` variable"),
        Symbol::Special(it) if it.is_vector() => {
            return format!("a special `.v4 {}` register", it.ty());
        }
        Symbol::Special(it) => return format!("a special `{}` register", it.ty()),
        Symbol::Opaque => "a texture, sampler or surface",
        Symbol::Label => "a label",
        Symbol::BranchTargets => "a list of branch targets",
        Symbol::CallTargets => "a list of call targets or a prototype",
        Symbol::Function => "a function",
        Symbol::Kernel => "a kernel",
        Symbol::Constant(_) => "an integer constant",
        Symbol::Unknown => "a name",
    }
    .to_owned()
}

fn describe_kinds(value: &ExpectedValue, fault: Fault) -> String {
    if fault == Fault::Shape && !value.may_be_scalar {
        let braces = if value.kinds.has(Kinds::LISTED) { " in braces" } else { "" };
        return describe_lengths(value) + braces;
    }
    let nouns = [
        (Kinds::REGISTER, "a register"),
        (Kinds::CONSTANT, "a constant"),
        (Kinds::ADDRESS, "a register or a variable"),
        (Kinds::VARIABLE, "a variable"),
        (Kinds::LABEL, "a label"),
        (Kinds::BRANCH_TARGETS, "a `.branchtargets` list"),
        (Kinds::CALL_TARGETS, "a `.calltargets` list or a `.callprototype`"),
        (Kinds::LIST, "a list in parentheses"),
        (Kinds::FUNCTION, "a function"),
        (Kinds::SINK, "`_`"),
    ];
    let allowed = nouns.iter().filter(|(kind, _)| match *kind {
        Kinds::SINK => value.table.takes_lone_sink(),
        kind => value.kinds.has(kind),
    });
    list(allowed.map(|(_, noun)| (*noun).to_owned()), "or")
}

fn describe_lengths(value: &ExpectedValue) -> String {
    let lengths = value.lengths.iter().filter(|&&length| length != 0).map(u16::to_string);
    format!("a vector of {}", list(lengths, "or"))
}

fn describe_types(value: &ExpectedValue) -> String {
    let types = list(value.types.iter().flatten().map(ToString::to_string), "or");
    match (types.is_empty(), value.may_be_scalar) {
        (true, _) if value.kinds.has(Kinds::ADDRESS) => "an integer of at most 64 bits".to_owned(),
        (true, _) => "an integer".to_owned(),
        (false, true) => types,
        (false, false) => format!("a vector in which each element is {types}"),
    }
}
