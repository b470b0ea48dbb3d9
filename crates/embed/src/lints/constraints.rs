//! A statement that does not treat its operands as their constraints promise.

use ptxkit_ast::internal::details;
use ptxkit_ast::isa::Access;
use ptxkit_sema::codes::{
    ASM_EARLY_CLOBBER, ASM_INPUT_WRITTEN, ASM_OUTPUT_READ, ASM_OUTPUT_UNWRITTEN, ASM_UNUSED_OPERAND,
};
use ptxkit_sema::flow::{Definition, Instruction, Register};
use ptxkit_syntax::{Diagnostic, Quoted};
use rustc_hash::FxHashMap;

use super::Body;
use crate::operands::Operand;
use crate::statement::Expansion;

/// An operand that is both read and written may be there only to hold its value in place.
pub(super) fn unused(expansion: &Expansion) -> impl Iterator<Item = Diagnostic> {
    let operands = expansion.operands().iter().zip(&expansion.is_named);
    let unused = operands
        .filter(|&(it, is_named)| !is_named && it.access == Access::Read && it.tied_to.is_none());
    unused.filter(|_| !expansion.operands.may_have_spares).map(|(operand, _)| {
        let message = format!("the template never uses {}", Quoted(&operand.name));
        Diagnostic::warning(ASM_UNUSED_OPERAND, operand.range, message)
    })
}

/// The instructions that can run, and that read or write each register.
#[derive(Default)]
struct Uses<'b> {
    readers: FxHashMap<Register<'b>, Vec<Instruction<'b>>>,
    writers: FxHashMap<Register<'b>, Vec<Instruction<'b>>>,
}

impl<'b> Uses<'b> {
    fn readers(&self, register: Register<'b>) -> &[Instruction<'b>] {
        self.readers.get(&register).map_or(&[], Vec::as_slice)
    }

    fn writers(&self, register: Register<'b>) -> &[Instruction<'b>] {
        self.writers.get(&register).map_or(&[], Vec::as_slice)
    }
}

pub(super) fn check(body: &Body<'_>) -> Vec<Diagnostic> {
    let mut uses = Uses::default();
    for instruction in body.flow.instructions().filter(|it| it.block().is_reachable()) {
        instruction.uses().for_each(|it| uses.readers.entry(it).or_default().push(instruction));
        instruction.defines().for_each(|it| uses.writers.entry(it).or_default().push(instruction));
    }
    let outputs = body.operands.iter().filter(|(operand, _)| operand.access == Access::Write);
    let has_dummy = body.expansion.operands.may_have_dummy && outputs.clone().count() == 1;
    let mut findings = Vec::new();
    for &(operand, register) in outputs {
        findings.extend(match register {
            Some(register) => output_read(body, &uses, operand, register)
                .or_else(|| output_unwritten(body, &uses, operand, register)),
            None => (!has_dummy).then(|| never_written(operand)),
        });
    }
    for (operand, register) in body.registers(Access::Read) {
        findings.extend(uses.writers(register).first().and_then(|&writer| {
            let message = format!("{} is an input, so the compiler goes on to use its old value; make it an output too, or use a register of your own", Quoted(&operand.name));
            let finding = Diagnostic::warning(ASM_INPUT_WRITTEN, body.mentions(writer, register).next()?, message);
            Some(finding.with_related(operand.range, "its constraint"))
        }));
    }
    let shareable = body
        .registers(Access::Write)
        .chain(body.registers(Access::ReadWrite))
        .filter(|(it, _)| !it.is_early_clobber);
    findings.extend(
        shareable.filter_map(|(operand, register)| early_write(body, &uses, operand, register)),
    );
    findings
}

fn output_read<'b>(
    body: &Body<'b>,
    uses: &Uses<'b>,
    operand: &Operand,
    register: Register<'b>,
) -> Option<Diagnostic> {
    // A flag tells `wgmma` whether to read its accumulator.
    let mut readers =
        uses.readers(register).iter().filter(|it| details(it.effects()).ignores.is_none());
    let &reader = readers.find(|it| it.definitions(register) == [Definition::Entry])?;
    let message = format!(
        "{} is only an output, so it does not hold its value here; make it an input too",
        Quoted(&operand.name)
    );
    let finding =
        Diagnostic::warning(ASM_OUTPUT_READ, body.mentions(reader, register).last()?, message);
    Some(finding.with_related(operand.range, "its constraint"))
}

fn never_written(operand: &Operand) -> Diagnostic {
    let message = format!("{} is an output, but nothing writes it", Quoted(&operand.name));
    Diagnostic::warning(ASM_OUTPUT_UNWRITTEN, operand.range, message)
}

fn output_unwritten<'b>(
    body: &Body<'b>,
    uses: &Uses<'b>,
    operand: &Operand,
    register: Register<'b>,
) -> Option<Diagnostic> {
    let Some((&first, others)) = uses.writers(register).split_first() else {
        return Some(never_written(operand));
    };
    // Different guards may cover all cases between them.
    let guard = |it: Instruction<'b>| {
        (it.guard(), it.view().guard().is_some_and(|guard| guard.is_negated()))
    };
    let end = body.flow.instructions().next_back()?;
    if others.iter().any(|&other| guard(other) != guard(first))
        || !end.definitions(register).contains(&Definition::Entry)
    {
        return None;
    }
    let message = format!(
        "{} is not always written, and then loses its old value; make it an input too",
        Quoted(&operand.name)
    );
    let finding =
        Diagnostic::warning(ASM_OUTPUT_UNWRITTEN, body.mentions(first, register).next()?, message);
    Some(finding.with_related(operand.range, "its constraint"))
}

fn early_write<'b>(
    body: &Body<'b>,
    uses: &Uses<'b>,
    output: &Operand,
    register: Register<'b>,
) -> Option<Diagnostic> {
    let &writer = uses.writers(register).first()?;
    let live = writer.live_after();
    let (input, other) = body
        .registers(Access::Read)
        .find(|&(input, it)| input.class == output.class && live.contains(it))?;
    let [output, input] = [output, input].map(|it| Quoted(&it.name));
    let message = format!(
        "{output} is written before the last read of {input}, and the compiler may give both one register"
    );
    let finding =
        Diagnostic::warning(ASM_EARLY_CLOBBER, body.mentions(writer, register).next()?, message);
    Some(
        finding
            .with_related(body.mentions(*uses.readers(other).last()?, other).last()?, "read here"),
    )
}
