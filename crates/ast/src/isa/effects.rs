//! What an instruction does besides reading and writing its operands, as far as its mnemonic tells.

use std::sync::{LazyLock, Mutex, PoisonError};

use ptxkit_spec::{AccessKind, Action, Computation, Control, Facts, FenceKind, ThreadGroup, Work};
use rustc_hash::FxHashSet;

use super::accesses::AccessRule;
use super::instruction::with_mnemonic;
use super::matcher::mnemonic::MnemonicMatch;
use super::{Comparison, InstructionKind, ScalarType, Scope, Semantics, StateSpace};
use crate::{ast, view};

/// What an instruction does besides reading and writing its operands.
///
/// ```
/// use ptxkit::effects::{ThreadGroup, Work};
/// use ptxkit::view::Instruction;
///
/// let parse = ptxkit::parse("wgmma.wait_group.sync.aligned 0;");
/// let effects = parse.view().descendants::<Instruction>().next().unwrap().effects();
/// assert_eq!(effects.together, Some(ThreadGroup::Warpgroup));
/// assert_eq!(effects.awaits, Some(Work::Wgmma));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Effects {
    /// Whether the spec has the mnemonic. If not, it may read and write anything.
    pub is_known: bool,
    /// Whether its results follow from its operands and the carry flag alone.
    pub is_pure: bool,
    /// Whether it matters even if nothing uses its results. A plain load does not.
    pub has_side_effects: bool,
    /// Whether it reads the carry flag.
    pub reads_carry: bool,
    /// Whether it writes the carry flag.
    pub writes_carry: bool,
    /// Whether it reads or moves the stack pointer.
    pub uses_stack: bool,
    /// Where it sends the thread.
    pub control: Control,
    /// How it orders accesses to memory: as written, or else by default.
    pub ordering: Option<Semantics>,
    /// Among which threads it orders them.
    pub scope: Option<Scope>,
    /// What it is a fence for.
    pub fence: Option<FenceKind>,
    /// The threads that execute it together.
    pub together: Option<ThreadGroup>,
    /// Whether all threads of a warp must execute this very instruction, and not just its like.
    pub is_aligned: bool,
    /// Whether it promises, with `.uni`, that the threads of a warp all go one way.
    pub is_uniform: bool,
    /// The work that goes on after it. See [`Effects::completed_by`].
    pub starts: Option<Work>,
    /// The work that it closes a group of.
    pub commits: Option<Work>,
    /// The work that it waits for.
    pub awaits: Option<Work>,
    /// The work whose end it has reported to an mbarrier.
    pub signals: Option<Work>,
    #[cfg_attr(feature = "serde", serde(skip))]
    details: Details,
}

/// What the analyses need beyond [`Effects`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Details {
    pub(super) accesses: Vec<AccessRule>,
    pub kind: Option<InstructionKind>,
    pub computation: Option<Computation>,
    /// The type that it works in; of a conversion, that of the source.
    pub ty: Option<ScalarType>,
    /// Of a conversion.
    pub result_ty: Option<ScalarType>,
    pub space: Option<StateSpace>,
    pub comparison: Option<Comparison>,
    /// Whether nothing changes the memory that it reads while the kernel runs.
    pub is_stable: bool,
    /// Whether the threads that execute it together all get the same result.
    pub agrees: bool,
    /// The operand that tells which threads execute it together, or how many.
    pub threads_operand: &'static str,
    /// The first operand is not read if the second is 0.
    pub ignores: Option<(&'static str, &'static str)>,
}

/// What the analyses need beyond the fields of `effects`.
pub fn details(effects: &Effects) -> &Details {
    &effects.details
}

impl Effects {
    /// The instructions that close, signal or wait for the work that it [starts](Self::starts).
    pub fn completed_by(&self) -> Vec<InstructionKind> {
        let Some(work) = self.starts else { return Vec::new() };
        let completes = |action: Action| match action {
            Action::Commits(own) | Action::Awaits(own, _) | Action::Signals(own) => own == work,
            _ => false,
        };
        let kinds = InstructionKind::ALL.iter().copied();
        kinds.filter(|kind| kind.table().effects.iter().any(|it| completes(it.action))).collect()
    }

    /// Equal effects are kept once, for good. The spec allows only so many, whatever the input.
    pub(super) fn interned(matched: Option<&MnemonicMatch>) -> &'static Effects {
        static ALL: LazyLock<Mutex<FxHashSet<&'static Effects>>> = LazyLock::new(Mutex::default);
        let effects = match matched {
            Some(matched) if matched.problem.is_none() => Effects::of_known(matched),
            _ => Effects::of_unknown(matched.map_or(InstructionKind::Unknown, |it| it.kind)),
        };
        let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
        all.get(&effects).copied().unwrap_or_else(|| {
            let kept = Box::leak(Box::new(effects));
            all.insert(kept);
            kept
        })
    }

    fn of_unknown(kind: InstructionKind) -> Effects {
        Effects {
            has_side_effects: true,
            reads_carry: true,
            writes_carry: true,
            uses_stack: true,
            control: kind.table().control,
            details: Details {
                kind: Some(kind),
                accesses: vec![AccessRule::ANYTHING],
                ..Details::default()
            },
            ..Effects::default()
        }
    }

    fn of_known(matched: &MnemonicMatch) -> Effects {
        let Some(fit) = matched.candidates.first().map(|candidate| &candidate.fit) else {
            return Effects::of_unknown(matched.kind);
        };
        let (table, facts) = (matched.kind.table(), Facts::of(fit));
        let ty = |slot| fit.value(slot).and_then(ScalarType::parse);
        let details = Details {
            kind: Some(matched.kind),
            ty: ty(".type").or(ty(".atype")),
            result_ty: ty(".dtype"),
            space: fit.value(".state_space").and_then(StateSpace::parse),
            comparison: fit.value(".comparison").and_then(Comparison::parse),
            ..Details::default()
        };
        let mut effects =
            Effects { is_known: true, control: table.control, details, ..Effects::default() };
        let holding = table.effects.iter().filter(|it| it.when.holds(&facts) == Some(true));
        let actions: Vec<_> = holding.map(|effect| effect.action).collect();
        for &action in &actions {
            match action {
                Action::Memory(memory) => {
                    let is_partial = actions.contains(&Action::Partly);
                    effects.details.accesses.extend(AccessRule::new(memory, is_partial, matched));
                }
                Action::Orders(semantics, scope) => {
                    effects.ordering =
                        Semantics::parse(fit.value(".semantics").unwrap_or(semantics));
                    effects.scope = Scope::parse(fit.value(".scope").unwrap_or(scope));
                }
                _ => effects.add(action),
            }
        }
        effects.has_side_effects |= effects.control != Control::Next
            || effects.details.accesses.iter().any(|rule| rule.kind() != AccessKind::Read)
            || actions.iter().any(is_side_effect);
        effects.is_pure = !effects.has_side_effects
            && !effects.uses_stack
            && effects.together.is_none()
            && effects.details.accesses.is_empty();
        effects
    }

    fn add(&mut self, action: Action) {
        let details = &mut self.details;
        match action {
            Action::Computes(computation) => details.computation = Some(computation),
            Action::Carry(kind) => {
                self.reads_carry |= kind.reads();
                self.writes_carry |= kind.writes();
            }
            Action::Stack(_) => self.uses_stack = true,
            Action::Stable => details.is_stable = true,
            Action::Fences(kind) => self.fence = Some(kind),
            Action::Together(group, operand) => {
                (self.together, details.threads_operand) = (Some(group), operand);
            }
            Action::Aligned => self.is_aligned = true,
            Action::Uniform => self.is_uniform = true,
            Action::Agrees => details.agrees = true,
            Action::Starts(work) => self.starts = Some(work),
            Action::Commits(work) => self.commits = Some(work),
            Action::Awaits(work, _) => self.awaits = Some(work),
            Action::Signals(work) => self.signals = Some(work),
            Action::Ignores(value, unless) => details.ignores = Some((value, unless)),
            Action::Pure | Action::Partly | Action::Stays | Action::Reserves | Action::Frees => {}
            Action::Memory(_) | Action::Orders(..) => {}
        }
    }
}

/// Whether other threads or later instructions can tell that it was there, memory aside.
fn is_side_effect(action: &Action) -> bool {
    match action {
        Action::Stack(kind) => kind.writes(),
        // Threads may wait for these at another instruction.
        Action::Together(group, _) => {
            matches!(group, ThreadGroup::Mask | ThreadGroup::Block | ThreadGroup::Cluster)
        }
        Action::Stays | Action::Orders(..) | Action::Fences(_) => true,
        Action::Starts(_) | Action::Commits(_) | Action::Awaits(..) | Action::Signals(_) => true,
        Action::Reserves | Action::Frees => true,
        _ => false,
    }
}

impl view::Instruction<'_> {
    /// What it does besides reading and writing its operands.
    #[inline]
    pub fn effects(self) -> &'static Effects {
        with_mnemonic(self, MnemonicMatch::effects).unwrap_or_else(|| Effects::interned(None))
    }
}

impl ast::Instruction {
    /// What it does besides reading and writing its operands.
    pub fn effects(&self) -> &'static Effects {
        self.view().effects()
    }
}
