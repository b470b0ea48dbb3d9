//! Fills in the [`Footprint`] of an item, which the rules of code generation read.
//!
//! The opcodes here are those that ptxas's own checks single out, which follows from no behaviour
//! that the spec has.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::effects::Control;
use ptxkit_ast::internal::{Symbol, control};
use ptxkit_ast::isa::{InstructionKind, ScalarType, StateSpace};
use ptxkit_ast::view::{
    Address, ArgList, Expr, Function, FunctionDirective, Instruction, NameRef, PragmaDirective,
    Space, Vector,
};
use ptxkit_syntax::{Diagnostic, Quoted, SyntaxKind, TextRange};
use rustc_hash::FxHashSet;

use super::{Edge, Fact, Footprint, LocalVariable, registers};
use crate::check::calls::Call;
use crate::check::context::Context;
use crate::check::operands::{has_call_params, modifier};
use crate::codes;
use crate::resolve::{Binding, Declared, SymbolKind, Use, operands};
use crate::storage::{Storage, StorageSpace};

/// The registers that ptxas wants beside the vectors of an instruction.
const BESIDE_WGMMA: u64 = 26;
const BESIDE_TCGEN05: u64 = 18;

#[derive(Default)]
pub(crate) struct Tracer {
    footprint: Footprint,
    /// The global whose body or initialiser is being checked.
    owner: Option<u32>,
    /// The local variables that an instruction names.
    used: FxHashSet<u32>,
    /// The locals that a call above has as results.
    results: FxHashSet<(Binding, Option<u32>)>,
    /// Whether an instruction above can keep a thread from coming here.
    may_be_skipped: bool,
    has_faulty_call: bool,
    /// Whether this is a kernel without `.minperctamemory`, and no finding says so yet.
    lacks_cta_memory: bool,
}

impl Tracer {
    fn begin(&mut self, context: &Context<'_>, name: TextRange) {
        self.owner =
            context.module.globals.lookup(&context.text[name], name.end()).map(|found| found.index);
    }

    fn global(&mut self, to: u32) {
        self.footprint.edges.extend(self.owner.map(|from| Edge { from, to }));
    }

    /// A variable of the module. What one of a body names counts only if it is used, so that is left out.
    pub(in crate::check) fn variable(&mut self, context: &Context<'_>, variable: &Declared) {
        self.begin(context, variable.place.name);
        for name in context.uses {
            if let Binding::Global(to) = name.binding {
                self.global(to);
            }
        }
    }

    /// Before the body of a function.
    pub(in crate::check) fn head(&mut self, context: &Context<'_>, function: Function<'_>) {
        function.name().into_iter().for_each(|name| self.begin(context, name.range()));
        let (footprint, is_kernel) = (&mut self.footprint, function.is_kernel());
        (footprint.function, footprint.is_kernel) = (self.owner, is_kernel);
        footprint.has_linkage = function.linkage().is_some();
        for param in function.results().chain(function.params()) {
            if let Some(pointer) = param.pointer()
                && pointer.space().and_then(Space::state_space) == Some(StateSpace::Const)
            {
                footprint.note(Fact::ConstPointer, pointer.range());
            }
            if !is_kernel && Storage::of_param(param).as_ref().is_some_and(is_too_narrow_to_pass) {
                footprint
                    .note(Fact::NarrowParameter, param.ty().map_or(param.range(), |ty| ty.range()));
            }
        }
        registers::note_limits(function, footprint);
        let mut keywords = function.directives().filter_map(FunctionDirective::keyword);
        self.lacks_cta_memory =
            is_kernel && keywords.all(|word| word.kind() != SyntaxKind::MINPERCTAMEMORY_KW);
    }

    pub(in crate::check) fn pragma(&mut self, directive: PragmaDirective<'_>) {
        if let Some(pragma) =
            directive.strings().find(|text| text.as_str() == Some("enable_smem_spilling"))
        {
            self.footprint.note(Fact::Spilling, pragma.range());
        }
    }

    pub(in crate::check) fn finish(mut self, context: &Context<'_>) -> Option<Box<Footprint>> {
        for (index, local) in (0..).zip(context.locals.iter()) {
            if let Declared { storage: Some(storage), count: None, place, .. } = local.declared
                && matches!(storage.space, StorageSpace::Shared | StorageSpace::Const)
            {
                let is_used = self.used.contains(&index);
                self.footprint.variables.push(LocalVariable { storage, name: place.name, is_used });
            }
        }
        self.footprint.finish()
    }

    /// The findings from `earlier_findings` on are about this instruction.
    #[inline]
    pub(in crate::check) fn instruction(
        &mut self,
        context: &mut Context<'_>,
        instruction: Instruction<'_>,
        kind: InstructionKind,
        has_variable: bool,
        earlier_findings: usize,
    ) {
        use InstructionKind as Kind;
        let is_faulty = context.findings.list[earlier_findings..].iter().any(leaves_meaning_open);
        // The call that a later load needs may be the one that has gone wrong.
        self.has_faulty_call |= is_faulty && kind == Kind::Call;
        for &name in context.uses {
            match name.binding {
                Binding::Global(to) => self.global(to),
                _ if is_faulty => {}
                Binding::Local(index) if has_variable => self.local(context, index, name, kind),
                Binding::Special(_) => self.special_register(context, name.range),
                _ => {}
            }
        }
        self.may_be_skipped |= kind == Kind::Unknown || control(kind) != Control::Next;
        match kind {
            _ if is_faulty => {}
            Kind::Ld | Kind::Ldu | Kind::St | Kind::Atom | Kind::Red => {
                self.address(context, instruction)
            }
            Kind::Prefetch | Kind::Prefetchu | Kind::Discard => self.address(context, instruction),
            Kind::Applypriority | Kind::ApplypriorityAsyncBulk => {
                self.address(context, instruction)
            }
            Kind::MultimemLdReduce | Kind::MultimemSt | Kind::MultimemRed => {
                self.address(context, instruction)
            }
            Kind::Mov if has_variable => self.moved_address(context, instruction),
            Kind::Cvta => {
                self.modifier(instruction, ".u32", Fact::NarrowAddress);
                self.modifier(instruction, ".const", Fact::ConstConversion);
            }
            Kind::Call => self.call(context, instruction),
            Kind::WgmmaMmaAsync => self.vectors(instruction, BESIDE_WGMMA),
            Kind::Tcgen05Ld | Kind::Tcgen05LdRed | Kind::Tcgen05St => {
                self.vectors(instruction, BESIDE_TCGEN05)
            }
            Kind::Setmaxnreg => self.register_change(instruction),
            _ if kind.name().starts_with("mbarrier.") => self.address(context, instruction),
            _ if kind.name().starts_with("tcgen05.") => {
                self.modifier(instruction, ".cta_group::1", Fact::SingleCta);
                self.modifier(instruction, ".cta_group::2", Fact::CtaPair);
            }
            _ => {}
        }
    }

    /// Only a kernel is held to this, and only once.
    fn special_register(&mut self, context: &mut Context<'_>, at: TextRange) {
        let name = &context.text[at];
        if name.starts_with("%perctamemory") && std::mem::take(&mut self.lacks_cta_memory) {
            let message = format!("a kernel that reads {} needs `.minperctamemory`", Quoted(name));
            context.findings.report(codes::DIRECTIVE, at, message);
        }
    }

    fn local(&mut self, context: &Context<'_>, index: u32, name: Use, kind: InstructionKind) {
        let variable =
            context.declared(name).filter(|declared| declared.kind == SymbolKind::Variable);
        match variable.and_then(Declared::space) {
            Some(StorageSpace::Shared | StorageSpace::Const) => _ = self.used.insert(index),
            Some(StorageSpace::Param)
                if kind == InstructionKind::Ld && has_call_params(context) =>
            {
                let is_result = self.results.contains(&(name.binding, name.member));
                if !is_result && !self.has_faulty_call {
                    self.footprint.note(Fact::LoadWithoutCall, name.range);
                }
            }
            _ => {}
        }
    }

    /// Other instructions take a 32-bit register as a global address without a word from ptxas.
    fn address(&mut self, context: &Context<'_>, instruction: Instruction<'_>) {
        const SMALL_SPACES: [&str; 5] = [".shared", ".local", ".const", ".param", ".tensormap"];
        if let Some(base) = operands(instruction).next().and_then(Address::base)
            && is_narrow_register(context, base)
            && SMALL_SPACES.iter().all(|space| modifier(instruction, space).is_none())
        {
            self.footprint.note(Fact::NarrowAddress, base.range());
        }
    }

    fn moved_address(&mut self, context: &Context<'_>, instruction: Instruction<'_>) {
        // ptxas overlooks a variable with an offset.
        let source = match instruction.operands().last() {
            Some(Expr::IndexExpr(element)) => element.base(),
            other => other,
        };
        let variable = source.and_then(|source| context.declaration_of(source.cast()?));
        if variable.and_then(Declared::space) == Some(StorageSpace::Global)
            && let Some(result) = operands(instruction).next()
            && is_narrow_register(context, result)
        {
            self.footprint.note(Fact::NarrowAddress, result.range());
        }
    }

    fn modifier(&mut self, instruction: Instruction<'_>, word: &str, fact: Fact) {
        if let Some(token) = modifier(instruction, word) {
            self.footprint.note(fact, token.range());
        }
    }

    fn call(&mut self, context: &Context<'_>, call: Instruction<'_>) {
        let Some(Call { results, prototype, .. }) = Call::new(call) else { return };
        let results = results
            .into_iter()
            .flat_map(ArgList::args)
            .filter_map(|result| context.use_of(result.cast()?));
        self.results.extend(results.map(|result| (result.binding, result.member)));
        // The parameters of a function with a body are judged there.
        if let Some(declared) = context.declaration_of(prototype)
            && (declared.kind == SymbolKind::CallPrototype
                || declared.linkage == Some(Linkage::Extern))
            && let Some(signature) = &declared.signature
            && signature.results.iter().chain(&signature.params).any(is_too_narrow_to_pass)
        {
            self.footprint.note(Fact::NarrowParameter, prototype.range());
        }
    }

    fn vectors(&mut self, instruction: Instruction<'_>, beside: u64) {
        let elements = operands::<Vector>(instruction).flat_map(Vector::children::<NameRef>);
        let at = instruction.mnemonic().map_or(instruction.range(), |mnemonic| mnemonic.range());
        self.footprint.note(Fact::RegistersAtOnce(beside + elements.count() as u64), at);
    }

    fn register_change(&mut self, instruction: Instruction<'_>) {
        let Some(operand) = instruction.operands().last() else { return };
        let Some(count) = operand.evaluate().ok().and_then(|value| value.as_u64()) else { return };
        let always_runs = !self.may_be_skipped && instruction.guard().is_none();
        let fact = match modifier(instruction, ".inc") {
            Some(_) => Fact::RegisterIncrease(count),
            None => Fact::RegisterDecrease { count, always_runs },
        };
        self.footprint.note(fact, operand.range());
    }
}

fn is_narrow_register(context: &Context<'_>, name: NameRef<'_>) -> bool {
    let operand = context.declaration_of(name).map(|declared| declared.operand);
    let operand = operand.or_else(|| context.module.bound.get(name.text()).copied());
    matches!(operand, Some(Symbol::Register { ty, .. }) if ty.bits() == 32)
}

/// An instruction that only the header forbids still means what it says.
fn leaves_meaning_open(finding: &Diagnostic) -> bool {
    finding.is_error() && ![codes::VERSION, codes::TARGET].contains(&finding.code)
}

fn is_too_narrow_to_pass(storage: &Storage) -> bool {
    use ScalarType::{Pred, S8, S16, U8, U16};
    matches!(storage.ty.scalar(), Some(Pred | U8 | S8 | U16 | S16)) && storage.is_single()
}
