//! Hands an instruction to the verifier, and adds what only the declarations of its names tell.

use std::iter::{Zip, zip};
use std::slice::Iter;

use ptxkit_ast::effects::Control;
use ptxkit_ast::internal::{Resolver, Symbol, Verifier, control, features};
use ptxkit_ast::isa::{
    InstructionKind, Platform, Problem, ProblemKind, ScalarType, SpecialRegister,
};
use ptxkit_ast::view::{Instruction, NameRef};
use ptxkit_syntax::{Quoted, TextRange};
use rustc_hash::FxHashSet;

use super::backend::Tracer;
use super::context::Context;
use super::undeclared::{MissingNames, Wanted};
use super::verdicts::Verdicts;
use super::{Summary, calls, operands};
use crate::codes;
use crate::resolve::{self, Binding, Usage, Use};

#[derive(Debug, Default)]
pub(super) struct Instructions {
    platform: Option<Platform>,
    verifier: Verifier,
    verdicts: Verdicts,
    /// What each name of the current instruction stands for.
    symbols: Vec<Symbol>,
    /// The addresses of the mnemonics whose requirements some item of this module has by now.
    counted: FxHashSet<usize>,
    module: usize,
}

/// Tells the verifier what the names of one instruction are.
struct Operands<'c>(Zip<Iter<'c, Use>, Iter<'c, Symbol>>);

impl Resolver for Operands<'_> {
    #[inline(always)]
    fn resolve(&mut self, name: NameRef<'_>) -> Symbol {
        let found = self.0.find(|(each, _)| each.range.start() == name.range().start());
        found.map_or(Symbol::Unknown, |(_, &symbol)| symbol)
    }
}

/// What sorts of names an instruction has.
#[derive(Default)]
struct Sorts {
    has_missing: bool,
    has_variable: bool,
    kernel: Option<TextRange>,
}

impl Sorts {
    #[inline(always)]
    fn symbol(&mut self, context: &Context<'_>, name: Use) -> Symbol {
        let symbol = match (context.declared(name), name.binding) {
            (Some(declared), _) => declared.operand,
            (_, Binding::Special(special)) => Symbol::Special(special),
            (_, Binding::Predeclared) => Symbol::Register { ty: ScalarType::B32, lanes: 1 },
            _ if context.is_label(name) => Symbol::Label,
            _ => {
                self.has_missing = true;
                let bound = context.module.bound.get(&context.text[name.range]);
                bound.copied().unwrap_or(Symbol::Unknown)
            }
        };
        match symbol {
            Symbol::Variable { .. } | Symbol::Opaque => self.has_variable = true,
            Symbol::Kernel => self.kernel = Some(name.range),
            _ => {}
        }
        symbol
    }
}

impl Instructions {
    /// At the start of an item, and after a `.target` in it.
    pub(super) fn begin(&mut self, module: &Summary, platform: Option<Platform>) {
        let address = std::ptr::from_ref(module).addr();
        if std::mem::replace(&mut self.module, address) != address {
            self.counted.clear();
        }
        if std::mem::replace(&mut self.platform, platform) != platform {
            self.verifier = platform.map_or_else(Verifier::default, Verifier::new);
            self.verdicts = Verdicts::default();
        }
    }

    #[inline]
    pub(super) fn check<'a>(
        &mut self,
        context: &mut Context<'a>,
        missing: &mut MissingNames<'a>,
        tracer: &mut Tracer,
        instruction: Instruction<'a>,
    ) {
        let mut sorts = Sorts::default();
        self.symbols.clear();
        self.symbols.extend(context.uses.iter().map(|&name| sorts.symbol(context, name)));
        let Sorts { has_missing, has_variable, kernel } = sorts;
        let (kind, problem) = self.verify(context, instruction);
        if missing.note_if_broken(context.errors, instruction.syntax()) {
            return;
        }
        if has_missing && kind != InstructionKind::Unknown {
            note_missing(context, missing, instruction, problem.as_ref());
        }
        let earlier_findings = context.findings.list.len();
        match problem {
            Some(problem) => report(context, problem, kind),
            None if kind == InstructionKind::Call => {
                context.findings.list.extend(calls::fault(context, instruction))
            }
            None if operands::is_sampling(kind) => {
                context.findings.list.extend(operands::sampling(context, instruction))
            }
            None if has_variable => operands::variables(context, instruction, kind),
            None if let Some(name) = kernel => {
                context.findings.require(features::KERNEL_ADDRESS, name)
            }
            None => {}
        }
        tracer.instruction(context, instruction, kind, has_variable, earlier_findings);
        if context.findings.wants_requirements() {
            self.require(context, instruction);
        }
    }

    #[inline]
    fn verify(
        &mut self,
        context: &Context<'_>,
        instruction: Instruction<'_>,
    ) -> (InstructionKind, Option<Problem>) {
        // Requirements come from the state that the verifier is left in.
        let known = self.verdicts.get(instruction, &self.symbols);
        if let Some(kind) = known.filter(|_| !context.findings.wants_requirements()) {
            return (kind, None);
        }
        let problem =
            self.verifier.verify(instruction, &mut Operands(zip(context.uses, &self.symbols)));
        if problem.is_none() {
            self.verdicts.insert(instruction, &self.symbols, self.verifier.kind());
        }
        (self.verifier.kind(), problem)
    }

    fn require(&mut self, context: &mut Context<'_>, instruction: Instruction<'_>) {
        let Some(mnemonic) = instruction.mnemonic() else { return };
        let address = std::ptr::from_ref(mnemonic.syntax().data()).addr();
        let is_usual = context.findings.needs.is_some() && self.verifier.has_usual_requirements();
        if !(is_usual && self.counted.contains(&address))
            && let Some(needs) = self.verifier.requirements()
        {
            self.counted.extend(is_usual.then_some(address));
            context.findings.need(&needs);
            let nearest = context.findings.refusing_choice(&needs).map(Verifier::new);
            if let Some(problem) = nearest.and_then(|mut nearest| {
                nearest.verify(instruction, &mut Operands(zip(context.uses, &self.symbols)))
            }) {
                report(context, problem, self.verifier.kind());
            }
        }
    }
}

#[cold]
fn note_missing(
    context: &Context<'_>,
    missing: &mut MissingNames<'_>,
    instruction: Instruction<'_>,
    problem: Option<&Problem>,
) {
    let first = resolve::operands(instruction).next().map(NameRef::range);
    let kind = instruction.kind();
    for &name in context.uses {
        if problem.is_some_and(|problem| problem.range == name.range) || context.is_label(name) {
            continue;
        }
        let is_first = Some(name.range) == first;
        let takes_label = problem.is_some() || kind == InstructionKind::Bra && is_first;
        let usage =
            if kind == InstructionKind::Call && is_first { Usage::Callee } else { name.usage };
        missing.note_all(
            &[Use { usage, ..name }],
            if takes_label { Wanted::Label } else { Wanted::Earlier },
        );
    }
}

#[cold]
fn report(context: &mut Context<'_>, problem: Problem, kind: InstructionKind) {
    use ProblemKind::{NotWritable, OperandKind, OperandType, VectorLength};
    let is_about_name =
        matches!(problem.kind, OperandKind | OperandType | VectorLength | NotWritable);
    let is_jump = control(kind) == Control::Branch && problem.kind == OperandKind;
    let mut within = context.uses.iter().filter(|name| problem.range.contains_range(name.range));
    let only = within.next().filter(|_| is_about_name && within.next().is_none());
    let Some(mut error) = context.findings.diagnostic_of(problem) else { return };
    if is_jump {
        error.code = codes::BRANCH_TARGET;
    }
    if let Some((name, declared)) =
        only.and_then(|&name| Some((&context.text[name.range], context.declared(name)?)))
    {
        if SpecialRegister::parse(name).is_some() {
            error.message += &format!("; this {} hides the special register", Quoted(name));
        }
        error = error.with_related(declared.place.name, "declared here");
    }
    context.findings.push(error);
}
