//! Instructions, their forms and their operands as plain data.

use std::collections::BTreeMap;

use ptxkit_spec::{Facts, Fit, Kinds, Operand, Shape};

use super::accesses::MemoryAccess;
use super::effects::{Effects, details};
use super::matcher::expectation::ExpectedList;
use super::matcher::mnemonic::{MnemonicMatch, Words};
use super::matcher::values::takes_constant;
use super::{Access, Form, InstructionKind, Platform, Problem, ProblemKind, Requirements};
use crate::{ast, view};

/// All that the spec says about a mnemonic, which may be unfinished. See [`describe`].
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Description {
    /// The instruction. It serialises as its name.
    #[cfg_attr(feature = "serde", serde(rename = "name"))]
    pub kind: InstructionKind,
    /// What it does, in one sentence.
    pub summary: &'static str,
    /// The forms that the modifiers can still become.
    pub forms: Vec<FormDescription>,
    /// The modifiers that can come next.
    pub next_modifiers: Vec<&'static str>,
    /// What it does, once the mnemonic is complete.
    pub effects: Option<&'static Effects>,
    /// The memory that it touches, with operands by name, once the mnemonic is complete.
    pub accesses: Vec<MemoryAccess<&'static str>>,
    /// See [`Effects::completed_by`].
    pub completed_by: Vec<InstructionKind>,
}

impl Description {
    /// The versions and targets that allow at least one of its forms.
    pub fn requirements(&self) -> Requirements {
        let each = self.forms.iter().map(FormDescription::requirements);
        each.reduce(|any, next| any.union(&next)).unwrap_or_default()
    }
}

/// One form in a [`Description`].
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct FormDescription {
    /// The form. It serialises as its text.
    #[cfg_attr(feature = "serde", serde(rename = "syntax"))]
    pub form: Form,
    /// The modifiers that each placeholder can still stand for.
    pub choices: BTreeMap<&'static str, Vec<&'static str>>,
    /// Its operands, as far as the modifiers tell.
    pub operands: Vec<ExpectedOperand>,
    #[cfg_attr(feature = "serde", serde(skip))]
    fit: Fit,
}

impl FormDescription {
    /// As [`Form::requirements`], with what the given modifiers need.
    pub fn requirements(&self) -> Requirements {
        let given = Requirements::default().with_rules(self.fit.form.rules, &self.facts());
        self.form.requirements().intersection(&given)
    }

    /// As [`Form::rules`], without those that the given modifiers keep whatever follows.
    pub fn rules(&self) -> impl Iterator<Item = String> + use<> {
        self.form.rules_under(&self.facts(), self.requirements())
    }

    fn facts(&self) -> Facts<'_> {
        Facts { unfinished: true, ..Facts::of(&self.fit) }
    }
}

/// What an operand has to be. Each half of `a|p` and each part of `[a, b]` is one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ExpectedOperand {
    /// Its name in the spec, such as `d`.
    pub name: &'static str,
    /// The index of the operand that it is or is a part of, if none is left out.
    pub position: usize,
    /// What the instruction does with it.
    pub access: Access,
    /// Its type, or that of its elements, is one of these, such as `.u32`. With none, any will do
    /// or a missing modifier decides.
    pub types: Vec<String>,
    /// The lengths that it may have as a vector.
    pub lengths: Vec<u16>,
    /// Whether it may be left out.
    pub is_optional: bool,
    /// Whether it stands in square brackets.
    pub is_in_brackets: bool,
    /// Whether a register may stand there.
    pub takes_register: bool,
    /// Whether a constant may stand there.
    pub takes_constant: bool,
}

/// Describes `mnemonic`, with only what its modifiers leave open and what `platform` allows.
///
/// ```
/// let add = ptxkit::isa::describe("add.s32", None).unwrap();
/// let last = add.forms[0].operands.last().unwrap();
/// assert!(last.takes_constant && last.types == [".s32"]);
/// assert!(ptxkit::isa::describe("add.s33", None).is_err());
/// ```
pub fn describe(mnemonic: &str, platform: Option<Platform>) -> Result<Description, Problem> {
    let parse = crate::parse(&format!("{mnemonic};"));
    let written = parse.view().descendants::<view::Mnemonic>().next();
    let Some(written) = written.filter(|written| written.to_string() == mnemonic) else {
        let message = "expected a mnemonic such as `ld.global.f32`".to_owned();
        return Err(Problem::new(ProblemKind::UnknownInstruction, parse.view().range(), message));
    };
    let words = Words::new(written.syntax());
    let matched = MnemonicMatch::new(&words, platform);
    let fits: Vec<_> = words.fits().filter(|fit| fit.can_finish(platform)).collect();
    if fits.is_empty() {
        let elsewhere = words.fits().filter(|fit| fit.can_finish(None));
        let needs = elsewhere
            .map(|fit| Requirements::default().with_rules(fit.form.rules, &Facts::of(&fit)));
        let needs = needs.reduce(|all, needs| all.union(&needs));
        return Err(match (needs, matched.problem) {
            (None, Some(problem)) => problem,
            (needs, _) => {
                let message = format!("`{mnemonic}` needs {}", needs.unwrap_or_default());
                Problem::new(ProblemKind::Target, words.range, message)
            }
        });
    }
    let effects = Some(matched.effects()).filter(|effects| effects.is_known);
    let rules = effects.into_iter().flat_map(|effects| &details(effects).accesses);
    Ok(Description {
        kind: words.kind,
        summary: words.kind.summary(),
        forms: fits.iter().map(|fit| describe_form(words.kind, fit, platform)).collect(),
        next_modifiers: words.kind.next_modifiers(&words.modifiers, platform),
        effects,
        accesses: rules.map(|rule| rule.outline()).collect(),
        completed_by: effects.map(Effects::completed_by).unwrap_or_default(),
    })
}

fn describe_form(kind: InstructionKind, fit: &Fit, platform: Option<Platform>) -> FormDescription {
    let form = Form { kind, table: fit.form };
    let open = |(name, _)| (name, fit.open_values(name, platform));
    let choices = form.choices().map(open).filter(|(_, words)| !words.is_empty()).collect();
    FormDescription { form, choices, operands: expected_operands(fit), fit: *fit }
}

fn expected_operands(fit: &Fit) -> Vec<ExpectedOperand> {
    let expected = &ExpectedList::new(fit.form.operands, fit);
    let exists = |operand: &&'static Operand| operand.exists(fit);
    let wholes = fit.form.operands.iter().filter(|operand| exists(operand));
    let each = wholes.enumerate().flat_map(|(position, whole)| {
        whole.leaves().filter(exists).filter_map(move |part| {
            let Shape::Value(value) = &part.shape else { return None };
            let lengths = value.lengths.iter().filter_map(|it| u16::try_from(it.value(fit)).ok());
            Some(ExpectedOperand {
                name: part.name,
                position,
                access: Access::of(value.role),
                types: value.types.iter().filter_map(|ty| ty.word(fit)).collect(),
                lengths: lengths.filter(|&length| length != 0).collect(),
                is_optional: whole.optional || part.optional,
                is_in_brackets: matches!(whole.shape, Shape::Brackets(_)),
                takes_register: value.kinds.has(Kinds::REGISTER.with(Kinds::ADDRESS)),
                takes_constant: expected.value(part.name).is_some_and(takes_constant),
            })
        })
    });
    each.collect()
}

impl ast::Instruction {
    /// What its operands have to be, by its form or the nearest one. Their names are those of
    /// [`operand`](Self::operand).
    pub fn expected_operands(&self) -> Vec<ExpectedOperand> {
        let of_form =
            self.with_match(|verifier| Some(expected_operands(&verifier.candidate()?.fit)));
        of_form.unwrap_or_default()
    }
}
