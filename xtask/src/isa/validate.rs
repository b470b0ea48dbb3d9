//! Finds the mistakes in a spec that show only when all of it is read.

use std::collections::HashSet;

use anyhow::{Result, bail};
use fastrand::Rng;
use ptxkit_spec::{Facts, Fit, Form, Operand, Shape, Version};

use super::sample::draw;
use super::{Entry, Spec};

/// How many statements of each form are tried on the other forms.
const SAMPLES_PER_FORM: usize = 12;

pub(super) fn validate(spec: &Spec) -> Result<()> {
    if spec.versions.last() != Some(&Version::LATEST) {
        bail!("the last of `versions` must be `Version::LATEST`, {}", Version::LATEST);
    }
    let mut names = HashSet::new();
    for it in &spec.enums {
        if !names.insert(it.name) || !names.insert(it.slot) {
            bail!(
                "{}: another enum has the name `{}` or the slot `{}`",
                it.place,
                it.name,
                it.slot
            );
        }
        let forms = || spec.instructions.iter().flat_map(|entry| entry.table.forms);
        if !forms().flat_map(|form| form.slots).any(|slot| slot.class == it.name) {
            bail!("{}: no form uses the enum `{}`", it.place, it.name);
        }
    }
    for entry in &spec.instructions {
        if !names.insert(entry.table.name) {
            bail!("{}: `{}` is defined twice", entry.place, entry.table.name);
        }
        check_slots(entry)?;
        check_overlap(spec, entry)?;
    }
    Ok(())
}

fn check_slots(entry: &Entry) -> Result<()> {
    let forms = entry.table.forms;
    for (form, place) in forms.iter().zip(&entry.form_places) {
        for (index, slot) in form.slots.iter().enumerate() {
            // A slot's name becomes an accessor, which has one type.
            let mut namesakes = forms.iter().filter_map(|other| other.slot(slot.name));
            if namesakes.any(|(_, other)| other.class != slot.class) {
                bail!("{place}: `{}` has another enum in another form", slot.name);
            }
            // The matcher gives a word to the first slot that takes it, and never backs up.
            let starved = form.slots[index + 1..].iter().find(|later| {
                let shares_a_word = later.values.iter().any(|word| slot.values.contains(word));
                slot.optional && index >= form.attached && !later.optional && shares_a_word
            });
            if let Some(later) = starved {
                bail!("{place}: `{}` would take the word of `{}`", slot.name, later.name);
            }
        }
    }
    Ok(())
}

fn check_overlap(spec: &Spec, entry: &Entry) -> Result<()> {
    let forms: &'static [Form] = entry.table.forms;
    let mut rng = Rng::with_seed(0);
    for (index, (form, place)) in forms.iter().zip(&entry.form_places).enumerate() {
        for attempt in 0..SAMPLES_PER_FORM {
            let Some(sample) = draw(spec, form, None, &mut rng) else {
                if attempt == 0 {
                    bail!("{place}: the rules allow no statement of this form");
                }
                break;
            };
            for (other, other_place) in forms.iter().zip(&entry.form_places).take(index) {
                let fit = Fit::new(other, &sample.words, sample.words.len());
                if fit.faults() == 0
                    && fit.broken_rules(&Facts::of(&fit).on(sample.platform)).next().is_none()
                    && outline(other.operands, &fit) == outline(form.operands, &sample.fit)
                {
                    let text = sample.text(entry.table.name);
                    bail!("{place}: cannot be told from the form at {other_place}: `{text}`");
                }
            }
        }
    }
    Ok(())
}

/// All that tells the required operands apart, without their names.
fn outline(operands: &[&Operand], fit: &Fit) -> Vec<String> {
    let required = operands.iter().filter(|operand| !operand.optional && operand.exists(fit));
    required
        .map(|operand| match &operand.shape {
            Shape::Brackets(parts) => format!("[{:?}]", outline(parts, fit)),
            Shape::Pair(parts) => outline(parts, fit).join("|"),
            Shape::Value(value) => {
                let types: Vec<_> = value.types.iter().map(|ty| ty.resolve(fit)).collect();
                let lengths: Vec<_> = value.lengths.iter().map(|it| it.value(fit)).collect();
                format!("{:?}{types:?}{lengths:?}{:?}", value.kinds, value.spans)
            }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Spec;

    const COMMON: &str = "versions 9.5; targets sm_80 since 7.0;
        enum ScalarType .type \"A type.\" = { .u32, .f32 };
        instruction keep \"1\" \"Uses the enum.\" { keep .type; pure; }";

    fn error_in(text: &'static str) -> String {
        let result = Spec::parse(&[("common.isa", COMMON), ("test.isa", text)]);
        result.err().expect("the spec is wrong").to_string()
    }

    #[test]
    fn mistakes_name_their_file_and_line() {
        for (text, message) in [
            ("instruction a \"\" \"\" {\n a .typo; }", "2: unknown slot or modifier `.typo`"),
            ("\n\nlet $ints = .u32;", "3: `$ints` is never used"),
            ("instruction a \"\" \"\" { .b: ScalarType; a; }", "1: no form uses `.b`"),
            ("instruction a \"\" \"\" { a .type(.s32); }", "1: `.s32` is not in the enum"),
            (
                "instruction a \"\" \"\" { a .u32;\n if .f32 needs 9.0; }",
                "2: this rule applies to no",
            ),
            ("instruction a \"\" \"\" { a d: .u32;\n needs e; }", "2: unknown operand `e`"),
            (
                "instruction a \"\" \"\" { a where needs sm_90; pure; }",
                "1: the rules allow no statement",
            ),
            (
                "instruction a \"\" \"\" { a .type d: .u32;\n a .u32 e: .u32; pure; }",
                "2: cannot be told from the form at spec/isa/test.isa:1",
            ),
            ("instruction a \"\" \"\" { a .type; }", "1: `a` does not say what it does"),
            ("instruction a \"\" \"\" { a .type;\n reads [p]; }", "2: unknown operand `p`"),
            (
                "instruction a \"\" \"\" { a .u32;\n stays if .f32; }",
                "2: this effect applies to no",
            ),
            (
                "instruction a \"\" \"\" { a [p: addr]; stays; }",
                "1: `a` does not say what it does with `[p]`",
            ),
        ] {
            let error = error_in(text);
            assert!(error.starts_with(&format!("spec/isa/test.isa:{message}")), "{error}");
        }
    }
}
