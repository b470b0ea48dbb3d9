//! Writes each operand of each form in the other shapes that PTX has, and holds the checker's
//! verdicts against those of ptxas. Random edits seldom hit a shape with just the right type.

use std::collections::HashSet;

use anyhow::Result;

use super::Oracle;
use super::edits::judged;
use super::spec::{Drawn, draw_all};
use crate::isa::Spec;
use crate::statements::{self, Statement};

pub(super) fn operand_shapes(oracle: &Oracle) -> Result<()> {
    let spec = Spec::load()?;
    let (mut statements, mut seen) = (Vec::new(), HashSet::new());
    for Drawn { entry, place, sample } in draw_all(oracle, &spec, 4) {
        for (index, operand) in sample.operands.iter().enumerate() {
            for shape in other_shapes(operand) {
                // One statement is enough for a form, an operand and a shape.
                let start = shape.split_once("{_").map_or(&*shape, |(before, _)| before);
                let outline = start.replace(|c: char| c.is_ascii_digit(), "");
                if seen.insert((entry.table.name, place.to_string(), index, outline)) {
                    let mut edited = sample.clone();
                    edited.operands[index] = shape;
                    statements.push(Statement::own(sample.platform, edited.text(entry.table.name)));
                }
            }
        }
    }
    let differences = statements::compare("operand shapes", &judged(oracle, statements)?);
    differences.hold(oracle.exceptions("operand-shapes").as_deref(), oracle.options.verbose)
}

/// A vector as a vector register, with a sink in it, and as a sink; an address as an element.
fn other_shapes(operand: &str) -> Vec<String> {
    let Some((before, (elements, after))) =
        operand.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    else {
        let is_address = operand.starts_with('[') && !operand.contains(',');
        let elements = ["global_data[1]", "shared_data[1]"].into_iter().filter(|_| is_address);
        return elements.map(str::to_owned).collect();
    };
    let elements: Vec<_> = elements.split(", ").collect();
    let mut shapes = Vec::new();
    if let [first, _, ..] = elements[..] {
        shapes.push(format!("{{_, {}}}", elements[1..].join(", ")));
        let stem = first.trim_end_matches(|c: char| c.is_ascii_digit());
        if matches!((stem, elements.len()), ("%rs" | "%r" | "%f", 2 | 4) | ("%rd" | "%fd", 2)) {
            shapes.push(format!("{stem}_v{}_", elements.len()));
        }
    }
    shapes.push("_".to_owned());
    shapes.into_iter().map(|shape| format!("{before}{shape}{after}")).collect()
}
