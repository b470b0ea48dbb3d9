//! Fills in the [`Footprint`] of an item, which the rules of code generation read.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::internal::{Symbol, evaluate};
use ptxkit_ast::isa::{InstructionKind, ScalarType};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};
use rustc_hash::FxHashSet;

use super::{Binding, Walker};
use crate::backend::{Edge, Fact, Footprint, LocalVariable, registers_at_entry};
use crate::codes;
use crate::declared::{Declared, SymbolKind, linkage, param_storage, params};
use crate::green::{children, first_kind, modifier, string};
use crate::rules::Site;
use crate::storage::{Storage, StorageSpace};

/// The registers that ptxas wants beside the vectors of an instruction.
const BESIDE_WGMMA: u64 = 26;
const BESIDE_TCGEN05: u64 = 18;

#[derive(Default)]
pub(super) struct Trace {
    footprint: Footprint,
    /// The global whose body or initialiser is being walked.
    owner: Option<u32>,
    /// The local variables that an instruction names.
    used: FxHashSet<u32>,
    /// The locals that a call above has as results.
    results: FxHashSet<Binding>,
    /// Whether an instruction above can keep a thread from coming here.
    may_be_skipped: bool,
    has_faulty_call: bool,
    /// Whether this is a kernel without `.minperctamemory`, and no finding says so yet.
    lacks_cta_memory: bool,
}

impl Walker<'_> {
    fn global_named(&self, name: TextRange) -> Option<u32> {
        Some(self.names.module.globals.lookup(&self.names.text[name], name.end())?.index)
    }

    /// Before the initialiser of a module's variable.
    pub(super) fn trace_variable(&mut self, variable: &Declared) {
        self.trace.owner = self.global_named(variable.place.name);
    }

    /// What the variable of a body names counts only if that variable is used, so it is left out.
    pub(super) fn trace_initial_value(&mut self, binding: Binding) {
        if let (Binding::Global(to, _), Site::Module) = (binding, self.site) {
            self.trace_global(to);
        }
    }

    fn trace_global(&mut self, to: u32) {
        self.trace.footprint.edges.extend(self.trace.owner.map(|from| Edge { from, to }));
    }

    /// Before the body of a function.
    pub(super) fn trace_head(&mut self, function: Node<'_>, is_kernel: bool) {
        self.trace.owner = function.child(NAME).and_then(|name| self.global_named(name.range()));
        let footprint = &mut self.trace.footprint;
        (footprint.function, footprint.is_kernel) = (self.trace.owner, is_kernel);
        footprint.has_linkage = linkage(function).is_some();
        for param in params(function, RETURN_LIST).chain(params(function, PARAM_LIST)) {
            if let Some(pointer) = param.child(POINTER)
                && pointer.child(SPACE).and_then(StorageSpace::read) == Some(StorageSpace::Const)
            {
                footprint.note(Fact::ConstPointer, pointer.range());
            }
            if !is_kernel && param_storage(param).as_ref().is_some_and(is_too_narrow_to_pass) {
                footprint.note(Fact::NarrowParameter, param.child(TYPE).unwrap_or(param).range());
            }
        }
        if let Some((count, directive)) = registers_at_entry(function) {
            footprint.note(Fact::RegistersAtEntry(count), directive);
        }
        let mut directives = children(function, FUNCTION_DIRECTIVE).map(first_kind);
        self.trace.lacks_cta_memory =
            is_kernel && !directives.any(|kind| kind == Some(MINPERCTAMEMORY_KW));
    }

    pub(super) fn trace_pragma(&mut self, directive: Node<'_>) {
        let mut literals = children(directive, LITERAL);
        if let Some(pragma) = literals.find(|&text| string(text) == Some("enable_smem_spilling")) {
            self.trace.footprint.note(Fact::Spilling, pragma.range());
        }
    }

    /// After the item.
    pub(super) fn take_footprint(&mut self) -> Option<Box<Footprint>> {
        let Trace { mut footprint, used, .. } = std::mem::take(&mut self.trace);
        for (index, local) in (0..).zip(&self.names.scopes.locals) {
            if let Declared { storage: Some(storage), count: None, place, .. } = local.declared
                && matches!(storage.space, StorageSpace::Shared | StorageSpace::Const)
            {
                let is_used = used.contains(&index);
                footprint.variables.push(LocalVariable { storage, name: place.name, is_used });
            }
        }
        footprint.finish()
    }

    /// The findings from `earlier_findings` on are about this instruction.
    #[inline]
    pub(super) fn trace_instruction(
        &mut self,
        instruction: Node<'_>,
        kind: InstructionKind,
        has_variable: bool,
        earlier_findings: usize,
    ) {
        use InstructionKind::*;
        let is_faulty = self.out.findings.list[earlier_findings..].iter().any(leaves_meaning_open);
        // The call that a later load needs may be the one that has gone wrong.
        self.trace.has_faulty_call |= is_faulty && kind == Call;
        for index in 0..self.operands.len() {
            match self.operands[index] {
                (_, Binding::Global(to, _)) => self.trace_global(to),
                _ if is_faulty => {}
                (at, Binding::Local(local, member)) if has_variable => {
                    self.trace_local(local, member, at, kind)
                }
                (at, Binding::Special(_)) => self.special_register(at),
                _ => {}
            }
        }
        match kind {
            Bra | BrxIdx | Ret | Exit | Trap | Unknown => self.trace.may_be_skipped = true,
            _ if is_faulty => {}
            Ld
            | Ldu
            | St
            | Atom
            | Red
            | Prefetch
            | Prefetchu
            | Discard
            | Applypriority
            | ApplypriorityAsyncBulk
            | MultimemLdReduce
            | MultimemSt
            | MultimemRed => self.trace_address(instruction),
            Mov if has_variable => self.trace_move(instruction),
            Cvta => self.trace_conversion(instruction),
            Call => self.trace_call(instruction),
            WgmmaMmaAsync => self.trace_vectors(instruction, BESIDE_WGMMA),
            Tcgen05Ld | Tcgen05LdRed | Tcgen05St => self.trace_vectors(instruction, BESIDE_TCGEN05),
            Setmaxnreg => self.trace_register_change(instruction),
            _ if kind.name().starts_with("mbarrier.") => self.trace_address(instruction),
            _ if kind.name().starts_with("tcgen05.") => self.trace_cta_group(instruction),
            _ => {}
        }
    }

    /// Only a kernel is held to this, and only once.
    fn special_register(&mut self, at: TextRange) {
        let name = &self.names.text[at];
        if name.starts_with("%perctamemory") && std::mem::take(&mut self.trace.lacks_cta_memory) {
            let message = format!("a kernel that reads {} needs `.minperctamemory`", Quoted(name));
            self.out.findings.error(codes::DIRECTIVE, at, message);
        }
    }

    fn trace_local(
        &mut self,
        index: u32,
        member: Option<u32>,
        at: TextRange,
        kind: InstructionKind,
    ) {
        let declared = &self.names.scopes.locals[index as usize].declared;
        match declared.space().filter(|_| declared.kind == SymbolKind::Variable) {
            Some(StorageSpace::Shared | StorageSpace::Const) => _ = self.trace.used.insert(index),
            Some(StorageSpace::Param) if kind == InstructionKind::Ld && self.has_call_params() => {
                let is_result = self.trace.results.contains(&Binding::Local(index, member));
                if !is_result && !self.trace.has_faulty_call {
                    self.trace.footprint.note(Fact::LoadWithoutCall, at);
                }
            }
            _ => {}
        }
    }

    fn symbol(&self, name: Node<'_>) -> Option<Symbol> {
        Some(self.names.declared(self.binding(name), name.range())?.operand)
    }

    fn is_narrow_register(&self, name: Node<'_>) -> bool {
        matches!(self.symbol(name), Some(Symbol::Register { ty, .. }) if ty.bits() == 32)
    }

    /// Other instructions take a 32-bit register as a global address without a word from ptxas.
    fn trace_address(&mut self, instruction: Node<'_>) {
        const SMALL_SPACES: [&str; 5] = [".shared", ".local", ".const", ".param", ".tensormap"];
        let Some(sum) = instruction.child(ADDRESS).and_then(|address| address.nodes().next())
        else {
            return;
        };
        let base = if sum.kind() == BIN_EXPR { sum.nodes().next().unwrap_or(sum) } else { sum };
        if base.kind() == NAME_REF
            && self.is_narrow_register(base)
            && SMALL_SPACES.iter().all(|space| modifier(instruction, space).is_none())
        {
            self.trace.footprint.note(Fact::NarrowAddress, base.range());
        }
    }

    fn trace_move(&mut self, instruction: Node<'_>) {
        let Some((result, source)) = instruction.child(NAME_REF).zip(instruction.nodes().last())
        else {
            return;
        };
        // ptxas overlooks a variable with an offset.
        let name = if source.kind() == INDEX_EXPR { source.nodes().next() } else { Some(source) };
        let Some(name) = name.filter(|name| name.kind() == NAME_REF) else { return };
        let declared = self.names.declared(self.binding(name), name.range());
        if declared.and_then(Declared::space) == Some(StorageSpace::Global)
            && self.is_narrow_register(result)
        {
            self.trace.footprint.note(Fact::NarrowAddress, result.range());
        }
    }

    fn trace_conversion(&mut self, instruction: Node<'_>) {
        self.trace_modifier(instruction, ".u32", Fact::NarrowAddress);
        self.trace_modifier(instruction, ".const", Fact::ConstConversion);
    }

    fn trace_cta_group(&mut self, instruction: Node<'_>) {
        self.trace_modifier(instruction, ".cta_group::1", Fact::SingleCta);
        self.trace_modifier(instruction, ".cta_group::2", Fact::CtaPair);
    }

    fn trace_modifier(&mut self, instruction: Node<'_>, word: &str, fact: Fact) {
        if let Some(at) = modifier(instruction, word) {
            self.trace.footprint.note(fact, at);
        }
    }

    fn trace_call(&mut self, call: Node<'_>) {
        self.trace.may_be_skipped = true;
        let before_callee = call.nodes().take_while(|node| node.kind() != NAME_REF);
        let results = before_callee.filter(|node| node.kind() == ARG_LIST).flat_map(Node::nodes);
        for result in results {
            self.trace.results.insert(self.binding(result));
        }
        // The parameters of a function with a body are judged there.
        let Some(name) = children(call, NAME_REF).last() else { return };
        let has_no_body = |declared: &&Declared| {
            declared.kind == SymbolKind::CallPrototype || declared.linkage == Some(Linkage::Extern)
        };
        let prototype = self.names.declared(self.binding(name), name.range()).filter(has_no_body);
        if let Some(signature) = prototype.and_then(|declared| declared.signature.as_ref())
            && signature.results.iter().chain(&signature.params).any(is_too_narrow_to_pass)
        {
            self.trace.footprint.note(Fact::NarrowParameter, name.range());
        }
    }

    fn trace_vectors(&mut self, instruction: Node<'_>, beside: u64) {
        let elements = children(instruction, VECTOR).flat_map(|vector| children(vector, NAME_REF));
        let count = beside + elements.count() as u64;
        let at = instruction.child(MNEMONIC).unwrap_or(instruction).range();
        self.trace.footprint.note(Fact::RegistersAtOnce(count), at);
    }

    fn trace_register_change(&mut self, instruction: Node<'_>) {
        let Some(operand) = instruction.nodes().last() else { return };
        let Some(count) = evaluate(operand).ok().and_then(|value| value.as_u64()) else { return };
        let always_runs = !self.trace.may_be_skipped && instruction.child(GUARD).is_none();
        let fact = match modifier(instruction, ".inc") {
            Some(_) => Fact::RegisterIncrease(count),
            None => Fact::RegisterDecrease { count, always_runs },
        };
        self.trace.footprint.note(fact, operand.range());
    }
}

/// An instruction that only the header forbids still means what it says.
fn leaves_meaning_open(finding: &Diagnostic) -> bool {
    finding.is_error() && ![codes::VERSION, codes::TARGET].contains(&finding.code)
}

fn is_too_narrow_to_pass(storage: &Storage) -> bool {
    use ScalarType::{Pred, S8, S16, U8, U16};
    matches!(storage.ty.scalar(), Some(Pred | U8 | S8 | U16 | S16))
        && storage.lanes == 1
        && !storage.is_array()
}
