//! Writes named parts as an instruction, by the form that has places for them.

use ptxkit_spec::{self as spec, Facts, Fit, Shape};
use ptxkit_syntax::{Quoted, TextRange, fuses_with_at};

use super::Operand;
use crate::ast::Instruction;
use crate::isa::problem::list;
use crate::isa::{InstructionKind, Problem, ProblemKind};

#[derive(Debug, Clone, Default)]
pub(super) struct Parts {
    pub(super) name: String,
    /// Without the `@`.
    pub(super) guard: String,
    pub(super) modifiers: Vec<(String, String)>,
    pub(super) operands: Vec<(String, Operand)>,
    /// That of the instruction that was taken apart. It wins over others that fit as well.
    pub(super) form: Option<&'static spec::Form>,
}

/// The parts as one form orders them.
struct Draft {
    mnemonic: String,
    operands: Vec<String>,
    /// How many parts have no place there, or are missing.
    misfits: usize,
}

fn problem(kind: ProblemKind, message: String) -> Problem {
    Problem::new(kind, TextRange::default(), message)
}

impl Parts {
    /// What has no name in its form is kept too, so that a wrong instruction stays wrong.
    pub(super) fn of(instruction: &Instruction) -> Parts {
        let guard = instruction.guard().and_then(|guard| {
            Some(format!("{}{}", if guard.is_negated() { "!" } else { "" }, guard.predicate()?))
        });
        let name = match instruction.kind() {
            InstructionKind::Unknown => {
                instruction.mnemonic().and_then(|it| it.opcode()).map(|it| it.to_string())
            }
            kind => Some(kind.name().to_owned()),
        };
        let mut parts = Parts {
            name: name.unwrap_or_default(),
            guard: guard.unwrap_or_default(),
            form: instruction.form().ok().map(|form| form.table),
            ..Parts::default()
        };
        let (modifiers, operands) = (instruction.named_modifiers(), instruction.named_operands());
        modifiers.iter().for_each(|&(name, word)| parts.set_modifier(name, Some(word)));
        for word in instruction
            .modifiers()
            .filter(|it| modifiers.iter().all(|(_, word)| *word != it.text()))
        {
            parts.set_modifier(word.text(), Some(word.text()));
        }
        parts
            .operands
            .extend(operands.iter().map(|(name, operand)| ((*name).to_owned(), operand.into())));
        let unnamed = instruction
            .operands()
            .filter(|it| operands.iter().all(|(_, part)| !it.range().contains_range(part.range())));
        parts.operands.extend(unnamed.map(|operand| (String::new(), operand.into())));
        parts
    }

    pub(super) fn set_modifier(&mut self, name: &str, word: Option<&str>) {
        let dotted = |text: &str| format!(".{}", text.trim().trim_start_matches('.'));
        self.modifiers.retain(|(own, _)| *own != dotted(name));
        self.modifiers.extend(word.map(|word| (dotted(name), dotted(word))));
    }

    pub(super) fn set_operand(&mut self, name: &str, operand: Option<Operand>) {
        self.operands.retain(|(own, _)| own != name);
        self.operands.extend(operand.map(|operand| (name.to_owned(), operand)));
    }

    pub(super) fn spell(&self) -> Result<Instruction, Problem> {
        let kind = InstructionKind::from_mnemonic(&self.name);
        if kind == InstructionKind::Unknown {
            read(&format!("{};", self.name))?.form()?;
        }
        if kind.name() != self.name {
            let message = format!(
                "{} is no name of an instruction; give its modifiers apart",
                Quoted(&self.name)
            );
            return Err(problem(ProblemKind::UnknownInstruction, message));
        }
        let forms = kind.table().forms;
        self.require_known_names(forms)?;
        let each = self.form.into_iter().chain(forms);
        let mut drafts: Vec<_> = each.map(|form| self.draft(form, forms)).collect();
        drafts.sort_by_key(|draft| draft.misfits);
        let mut tries = drafts
            .iter()
            .take_while(|it| it.misfits == drafts[0].misfits)
            .map(|it| self.try_draft(it));
        let first = tries.next().expect("every instruction has a form");
        let instruction = first.or_else(|problem| tries.find_map(Result::ok).ok_or(problem));
        match self.with_singles(instruction.as_ref().ok()) {
            Some(rounded) if instruction.is_ok() => rounded.spell(),
            // A double is no `.b32`.
            Some(rounded) => rounded.spell().or(instruction),
            None => instruction,
        }
    }

    /// The parts with an `f32` for each `f64` where `instruction` takes 32 bits, if there is any.
    fn with_singles(&self, instruction: Option<&Instruction>) -> Option<Parts> {
        self.operands.iter().find(|(_, operand)| operand.float.is_some())?;
        let expected = instruction.map(Instruction::expected_operands);
        let (mut rounded, mut has_changed) = (self.clone(), false);
        for (name, operand) in &mut rounded.operands {
            let is_single = |it: &crate::isa::ExpectedOperand| {
                it.name == name && it.types.iter().all(|ty| ty.ends_with("32"))
            };
            if let Some(value) = operand
                .float
                .filter(|_| expected.as_ref().is_none_or(|all| all.iter().any(is_single)))
            {
                (*operand, has_changed) = ((value as f32).into(), true);
            }
        }
        has_changed.then_some(rounded)
    }

    fn require_known_names(&self, forms: &[spec::Form]) -> Result<(), Problem> {
        let refuse = |kind, what: &str, name: &str, all: &mut dyn Iterator<Item = &str>| {
            let mut known = Vec::new();
            all.for_each(|name| known.extend((!known.contains(&name)).then_some(name)));
            if known.contains(&name) {
                return Ok(());
            }
            let known = if known.is_empty() {
                "none".to_owned()
            } else {
                list(known.iter().map(|it| format!("`{it}`")), "and")
            };
            Err(problem(
                kind,
                format!("`{}` has no {what} called {}; it has {known}", self.name, Quoted(name)),
            ))
        };
        // A word that is named after itself is for the checker to judge.
        for (name, _) in self.modifiers.iter().filter(|(name, word)| name != word) {
            let mut all = forms.iter().flat_map(|form| form.slots).map(|slot| slot.name);
            refuse(ProblemKind::UnknownModifier, "modifier", name, &mut all)?;
        }
        for (name, _) in self.operands.iter().filter(|(name, _)| !name.is_empty()) {
            let mut all = forms.iter().flat_map(spec::Form::leaves).map(|leaf| leaf.name);
            refuse(ProblemKind::OperandCount, "operand", name, &mut all)?;
        }
        Ok(())
    }

    fn draft(&self, form: &'static spec::Form, all: &[spec::Form]) -> Draft {
        let (mut words, mut operands, mut misfits) = (Vec::new(), Vec::new(), 0);
        for slot in form.slots {
            // Words such as `.sync.aligned` that every form needs say nothing.
            let is_implied = || {
                slot.class.is_empty()
                    && all.iter().all(|form| form.slot(slot.name).is_some_and(|it| !it.1.optional))
            };
            let given =
                self.modifiers.iter().find(|(name, _)| name == slot.name).map(|it| it.1.as_str());
            let word = given.or_else(|| is_implied().then_some(slot.name));
            misfits +=
                usize::from(word.map_or(!slot.optional, |word| !slot.values.contains(&word)));
            words.extend(word);
        }
        for (_, word) in self.modifiers.iter().filter(|(name, _)| form.slot(name).is_none()) {
            misfits += 1;
            words.push(word);
        }
        let fit = Fit::new(form, &words, words.len());
        let (facts, mut unplaced) = (Facts::of(&fit), Vec::from_iter(&self.operands));
        for place in form.operands {
            let text = fill(place, &facts, &mut unplaced);
            let is_needed = !place.optional && place.when.holds(&facts) == Some(true);
            misfits += usize::from(text.is_none() && is_needed);
            operands.extend(text);
        }
        misfits += unplaced.len();
        operands.extend(unplaced.iter().map(|(_, operand)| operand.to_string()));
        Draft { mnemonic: self.name.clone() + &words.concat(), operands, misfits }
    }

    /// Refuses a draft that is wrong, or whose parts come to mean others.
    fn try_draft(&self, Draft { mnemonic, operands, .. }: &Draft) -> Result<Instruction, Problem> {
        let guard = match &self.guard {
            guard if guard.is_empty() => String::new(),
            guard => format!("@{}{guard} ", if fuses_with_at(guard) { " " } else { "" }),
        };
        let gap = if operands.is_empty() { "" } else { " " };
        let instruction = read(&format!("{guard}{mnemonic}{gap}{};", operands.join(", ")))?;
        instruction.form()?;
        let (named, whole) = (instruction.named_modifiers(), Quoted(mnemonic));
        let is_kept =
            |(name, word): &&(String, String)| name == word || named.contains(&(name, word));
        let moved = self.modifiers.iter().find(|it| !is_kept(it));
        if instruction.kind().name() != self.name || moved.is_some() {
            let (name, word) = moved.map_or(("name", self.name.as_str()), |it| (&it.0, &it.1));
            let message = format!(
                "in {whole}, {} would not be the {}; is a modifier missing?",
                Quoted(word),
                Quoted(name)
            );
            return Err(problem(ProblemKind::MissingModifier, message));
        }
        let named = instruction.named_operands();
        let has = |wanted: &str| self.operands.iter().any(|(name, _)| name == wanted);
        let missing = instruction.expected_operands().into_iter().find(|it| {
            !it.is_optional && !has(it.name) && named.iter().any(|own| own.0 == it.name)
        });
        match missing {
            Some(missing) => Err(problem(
                ProblemKind::OperandCount,
                format!("{whole} needs the operand `{}`", missing.name),
            )),
            None if instruction.operands().count() != operands.len()
                || named.len() > self.operands.len() =>
            {
                Err(problem(
                    ProblemKind::OperandCount,
                    format!("a part of {whole} is not one operand"),
                ))
            }
            None => Ok(instruction),
        }
    }
}

/// The text for `place`, from the operands that it takes out of `unplaced`.
fn fill(
    place: &spec::Operand,
    facts: &Facts<'_>,
    unplaced: &mut Vec<&(String, Operand)>,
) -> Option<String> {
    let mut join = |parts: &[&spec::Operand], separator| {
        let texts: Vec<_> = parts.iter().filter_map(|part| fill(part, facts, unplaced)).collect();
        (!texts.is_empty()).then(|| texts.join(separator))
    };
    match place.shape {
        _ if place.when.holds(facts) == Some(false) => None,
        Shape::Value(_) => {
            let index = unplaced.iter().position(|(name, _)| name == place.name)?;
            Some(unplaced.remove(index).1.trim().to_owned())
        }
        Shape::Pair(parts) => join(parts, "|"),
        Shape::Brackets(parts) => {
            let inner = join(parts, ", ")?;
            let is_whole = inner.starts_with('[') || parts.len() == 1 && inner.ends_with(']');
            Some(if is_whole { inner } else { format!("[{inner}]") })
        }
    }
}

/// `text`, if it is just one instruction.
fn read(text: &str) -> Result<Instruction, Problem> {
    let parse = crate::parse(text);
    let only = parse
        .tree()
        .descendants::<Instruction>()
        .next()
        .filter(|it| usize::from(it.range().len()) == text.len());
    let cause = match (parse.errors().first(), only) {
        (None, Some(instruction)) => return Ok(instruction),
        (error, _) => error.map_or("it is not one instruction", |error| &error.message),
    };
    Err(problem(ProblemKind::OperandKind, format!("cannot read {}: {cause}", Quoted(text))))
}
