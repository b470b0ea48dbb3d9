//! What the spec says that an instruction does.

use anyhow::{Result, bail};
use ptxkit_spec::{
    AccessKind, Action, Bytes, Computation, Cond, Control, Effect, FenceKind, Form, Kinds, Memory,
    Shape, ThreadGroup, Work,
};

use super::Place;
use super::conditions::{condition, narrow};
use super::forms::Scope;
use super::tokens::{Cursor, Token};

pub(super) struct WrittenEffect {
    when: Cond,
    /// `None` for `computes @`, which each instruction of the body reads as its own name.
    action: Option<Action>,
    place: Place,
    /// Written for many instructions, so it need not apply to this one.
    shared: bool,
}

/// `effect;` or `effect if condition;`, if that is what comes next.
pub(super) fn effect(input: &mut Cursor, scope: &Scope<'_>) -> Result<Option<WrittenEffect>> {
    let Token { text, place, shared, .. } = input.bump()?;
    let work = |input: &mut Cursor| input.take("a kind of work", Work::parse);
    let action = match text {
        "pure" => Some(Action::Pure),
        "computes" if input.eat("@") => None,
        "computes" => Some(Action::Computes(input.take("a computation", Computation::parse)?)),
        "reads" => Some(access(input, AccessKind::Read)?),
        "writes" => Some(access(input, AccessKind::Write)?),
        "updates" => Some(access(input, AccessKind::ReadWrite)?),
        "hints" => Some(access(input, AccessKind::Hint)?),
        "partly" => Some(Action::Partly),
        "stable" => Some(Action::Stable),
        "stays" => Some(Action::Stays),
        "orders" => Some(Action::Orders(optional_word(input)?, optional_word(input)?)),
        "fences" => Some(Action::Fences(input.take("a kind of fence", FenceKind::parse)?)),
        "together" => {
            let group = input.take("a group of threads", ThreadGroup::parse)?;
            let has_operand = matches!(group, ThreadGroup::Mask | ThreadGroup::Block);
            Some(Action::Together(group, if has_operand { input.name()? } else { "" }))
        }
        "aligned" => Some(Action::Aligned),
        "uniform" => Some(Action::Uniform),
        "agrees" => Some(Action::Agrees),
        "starts" => Some(Action::Starts(work(input)?)),
        "commits" => Some(Action::Commits(work(input)?)),
        "awaits" => {
            Some(Action::Awaits(work(input)?, if input.eat("but") { input.name()? } else { "" }))
        }
        "signals" => Some(Action::Signals(work(input)?)),
        "reserves" => Some(Action::Reserves),
        "frees" => Some(Action::Frees),
        "ignores" => {
            let ignored = input.name()?;
            input.expect("unless")?;
            Some(Action::Ignores(ignored, input.name()?))
        }
        _ => {
            input.position -= 1;
            return Ok(None);
        }
    };
    let when = if input.eat("if") { condition(input, scope)? } else { Cond::ALWAYS };
    input.expect(";")?;
    Ok(Some(WrittenEffect { when, action, place, shared }))
}

fn optional_word(input: &mut Cursor) -> Result<&'static str> {
    if input.at_dot_word() { input.dot_word() } else { Ok("") }
}

/// `carry`, `stack`, or a place in memory and what is known about it.
fn access(input: &mut Cursor, kind: AccessKind) -> Result<Action> {
    if input.eat("carry") {
        return Ok(Action::Carry(kind));
    }
    if input.eat("stack") {
        return Ok(Action::Stack(kind));
    }
    let is_indirect = !input.eat("[");
    let operand = if !is_indirect {
        let name = input.name()?;
        input.expect("]").map(|()| name)?
    } else if input.eat("anything") {
        ""
    } else {
        input.expect("through").and_then(|()| input.name())?
    };
    let spaces = ["generic", "global", "shared", "tensor", "remote"];
    let space = match input.eat("of") {
        true => input.take("a space", |word| spaces.contains(&word).then_some(word))?,
        false => "",
    };
    let size = if input.eat("size") { bytes(input)? } else { Bytes::Unknown };
    let alignment = match size {
        _ if input.eat("align") => bytes(input)?,
        Bytes::Operands(_) => Bytes::Unknown,
        natural => natural,
    };
    let is_mbarrier = input.eat("as") && input.expect("mbarrier").map(|()| true)?;
    let is_async_proxy = input.eat("async");
    Ok(Action::Memory(Memory {
        kind,
        operand,
        is_indirect,
        space,
        size,
        alignment,
        is_mbarrier,
        is_async_proxy,
    }))
}

/// `8`, `.type x .vector` or `operand/operand`.
fn bytes(input: &mut Cursor) -> Result<Bytes> {
    if input.at_dot_word() {
        let ty = input.dot_word()?;
        input.expect("x")?;
        return Ok(Bytes::Typed(ty, input.dot_word()?));
    }
    match input.take("a number", |text| text.parse().ok()) {
        Ok(number) => Ok(Bytes::Fixed(number)),
        Err(_) => input.separated("/", Cursor::name).map(Bytes::Operands),
    }
}

/// An instruction whose body has been read.
pub(super) struct Described<'a> {
    pub(super) name: &'static str,
    pub(super) place: Place,
    pub(super) forms: &'a [Form],
    pub(super) control: Control,
}

impl Described<'_> {
    /// The effects that apply to it. They must say something, and all about its addresses.
    pub(super) fn effects(&self, written: &[WrittenEffect]) -> Result<&'static [Effect]> {
        let (name, mut effects) = (self.name, Vec::new());
        for &WrittenEffect { when, action, place, shared } in written {
            let Some(action) = action.or(Computation::parse(name).map(Action::Computes)) else {
                bail!("{place}: `{name}` is no computation");
            };
            let missing = operands(action).into_iter().find(|operand| !self.has_operand(operand));
            let applies = |form| !matches!(narrow(when, form), Cond::Any([]));
            match (missing, self.forms.iter().any(applies)) {
                (None, true) => effects.push(Effect { when, action }),
                _ if shared => {}
                (Some(operand), _) => bail!("{place}: unknown operand `{operand}`"),
                (None, false) => bail!("{place}: this effect applies to no form"),
            }
        }
        if effects.is_empty() && self.control == Control::Next {
            bail!("{}: `{name}` does not say what it does", self.place);
        }
        if let Some(address) = self.untouched_address(&effects) {
            bail!("{}: `{name}` does not say what it does with `[{address}]`", self.place);
        }
        Ok(effects.leak())
    }

    fn has_operand(&self, name: &str) -> bool {
        name.is_empty() || self.forms.iter().flat_map(Form::leaves).any(|it| it.name == name)
    }

    fn untouched_address(&self, effects: &[Effect]) -> Option<&'static str> {
        let covers = |effect: &Effect, name| match effect.action {
            Action::Memory(memory) => memory.operand == name,
            action => action == Action::Pure,
        };
        let mut operands = self.forms.iter().flat_map(Form::leaves);
        let found = operands.find(|operand| {
            matches!(&operand.shape, Shape::Value(value) if value.kinds.has(Kinds::ADDRESS))
                && !effects.iter().any(|effect| covers(effect, operand.name))
        });
        found.map(|operand| operand.name)
    }
}

/// The operands that `action` names.
fn operands(action: Action) -> Vec<&'static str> {
    match action {
        Action::Memory(Memory { operand, size, alignment, .. }) => {
            let names = |bytes| if let Bytes::Operands(names) = bytes { names } else { &[][..] };
            [&[operand], names(size), names(alignment)].concat()
        }
        Action::Together(_, operand) | Action::Awaits(_, operand) => vec![operand],
        Action::Ignores(first, second) => vec![first, second],
        _ => Vec::new(),
    }
}
