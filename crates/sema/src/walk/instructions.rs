//! Hands an instruction to the verifier, and adds what only the declarations of its names tell.

use ptxkit_ast::internal::{self, Resolver};
use ptxkit_ast::isa::{Access, InstructionKind, Problem, ProblemKind, ScalarType, SpecialRegister};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Quoted, TextRange};

use super::variables::is_sampling;
use super::{Binding, Environment, Use, Walker, Wanted};
use crate::codes;
use crate::findings::Gate;
use crate::names::Usage;

struct Operands<'w, 'a> {
    names: &'w Environment<'a>,
    found: &'w mut Vec<(TextRange, Binding)>,
    has_missing: bool,
    has_variable: bool,
    kernel: Option<TextRange>,
}

impl Resolver for Operands<'_, '_> {
    #[inline]
    fn resolve(&mut self, name: &str, range: TextRange) -> internal::Symbol {
        let binding = self.names.lookup(name, range);
        self.found.push((range, binding));
        let symbol = match binding {
            Binding::Special(register) => internal::Symbol::Special(register),
            _ => self
                .names
                .declared(binding, range)
                .map_or(internal::Symbol::Unknown, |it| it.operand),
        };
        self.has_missing |= binding == Binding::Missing;
        self.has_variable |=
            matches!(symbol, internal::Symbol::Variable { .. } | internal::Symbol::Opaque);
        if matches!(symbol, internal::Symbol::Kernel) {
            self.kernel = Some(range);
        }
        match binding {
            Binding::Predeclared => internal::Symbol::Register { ty: ScalarType::B32, lanes: 1 },
            _ => symbol,
        }
    }
}

/// Knows one label, and nothing else.
struct LaterLabel(TextRange);

impl Resolver for LaterLabel {
    fn resolve(&mut self, _: &str, range: TextRange) -> internal::Symbol {
        if range == self.0 { internal::Symbol::Label } else { internal::Symbol::Unknown }
    }
}

impl<'a> Walker<'a> {
    #[inline]
    pub(super) fn instruction(&mut self, instruction: Node<'a>) {
        self.operands.clear();
        let (names, found) = (&self.names, &mut self.operands);
        let mut operands =
            Operands { names, found, has_missing: false, has_variable: false, kernel: None };
        let problem = self.tools.verifier.verify(
            instruction.data(),
            instruction.range().start(),
            &mut operands,
        );
        let Operands { has_missing, has_variable, kernel, .. } = operands;
        let (kind, is_broken) = (self.tools.verifier.kind(), self.note_if_broken(instruction));
        if has_missing || self.uses.is_some() {
            self.note_operands(instruction, problem.as_ref(), is_broken);
        }
        let earlier_findings = self.out.findings.list.len();
        match problem {
            _ if is_broken => return,
            Some(problem) => self.report(problem, kind),
            None if kind == InstructionKind::Call => self.call(instruction),
            None if is_sampling(kind) => self.sampling(instruction),
            None if has_variable => self.variables_in(instruction, kind),
            None if let Some(name) = kernel => {
                self.out.findings.require(Gate::since(3, 1).on(35), name, "a kernel's address")
            }
            None => {}
        }
        self.trace_instruction(instruction, kind, has_variable, earlier_findings);
        if self.out.findings.needs.is_some()
            && let Some(requirements) = self.tools.verifier.requirements()
        {
            self.out.findings.need(&requirements);
        }
    }

    fn note_operands(&mut self, instruction: Node<'a>, problem: Option<&Problem>, is_broken: bool) {
        let kind = self.tools.verifier.kind();
        let callee = (kind == InstructionKind::Call).then(|| instruction.child(NAME_REF)).flatten();
        let first_use = self.uses.as_ref().map_or(0, Vec::len);
        for index in 0..self.operands.len() {
            let (range, binding) = self.operands[index];
            let wanted = match problem {
                _ if is_broken || kind == InstructionKind::Unknown => Wanted::Nothing,
                Some(problem) if problem.range == range => Wanted::Nothing,
                Some(_) => Wanted::Label,
                None if kind == InstructionKind::Bra && !is_guard(instruction, range) => {
                    Wanted::Label
                }
                // Each late label costs a second pass over the instruction.
                None if self.operands.len() > 16 => Wanted::Earlier,
                None => Wanted::Operand(instruction),
            };
            let is_callee = callee.is_some_and(|it| it.range() == range);
            let usage = if is_callee { Usage::Callee } else { Usage::Operand };
            self.note(Use { range, binding, access: Access::Read, usage }, wanted);
        }
        if let Some(uses) = &mut self.uses {
            let accesses = self.tools.verifier.accesses();
            uses[first_use..]
                .iter_mut()
                .zip(accesses)
                .for_each(|(it, (_, access))| it.access = access);
        }
    }

    /// A name that was missing has turned out to be a label.
    pub(super) fn verify_with_label(&mut self, instruction: Node<'a>, label: TextRange) {
        let (verifier, start) = (&mut self.tools.verifier, instruction.range().start());
        if let Some(problem) = verifier.verify(instruction.data(), start, &mut LaterLabel(label)) {
            self.out.findings.problem(problem);
        }
    }

    #[cold]
    fn report(&mut self, problem: Problem, kind: InstructionKind) {
        use ProblemKind::{NotWritable, OperandKind, OperandType, VectorLength};
        let is_about_name =
            matches!(problem.kind, OperandKind | OperandType | VectorLength | NotWritable);
        let is_jump = matches!(kind, InstructionKind::Bra | InstructionKind::BrxIdx)
            && problem.kind == OperandKind;
        let mut within = self.operands.iter().filter(|it| problem.range.contains_range(it.0));
        let only = within.next().filter(|_| is_about_name && within.next().is_none());
        let declared = only.and_then(|&(range, binding)| self.names.declared(binding, range));
        if self.out.findings.first_of(|findings| findings.problem(problem))
            && let Some(mut error) = self.out.findings.list.pop()
        {
            if is_jump {
                error.code = codes::BRANCH_TARGET;
            }
            let name = declared.and(only).map(|&(range, _)| &self.names.text[range]);
            if let Some(name) = name.filter(|name| SpecialRegister::parse(name).is_some()) {
                error.message += &format!("; this {} hides the special register", Quoted(name));
            }
            self.out.findings.push(match declared {
                Some(declared) => error.with_related(declared.place.name, "declared here"),
                None => error,
            });
        }
    }
}

fn is_guard(instruction: Node<'_>, name: TextRange) -> bool {
    instruction.nodes().next().is_some_and(|first| first.range().contains_range(name))
}
