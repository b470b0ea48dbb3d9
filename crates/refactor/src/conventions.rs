//! What a header decides about instructions that do not spell it out, and so what another header
//! changes although ptxas accepts both. Each shows in the cubin or in a warning of ptxas.

use std::collections::BTreeMap;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{AstNode, Instruction};
use ptxkit_ast::isa::{InstructionKind, Platform, Version};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Quoted, TextRange, TextSize, count};
use rustc_hash::FxHashMap;

use crate::header::architectures;
use crate::walk::{self, word};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Convention {
    /// An `.f32` instruction acts as if it had `.ftz`.
    Flush,
    /// So does a conversion between `.f32` and a 64-bit type.
    WideFlush,
    /// `rsqrt.approx.f64` is computed in an older way.
    OldRsqrt,
    /// A thread that spins on an `atom` or a volatile load never yields to the others of its warp.
    Lockstep,
    /// A `shfl` or `vote` without `.sync` finds the threads of its warp together.
    Convergence,
}

impl Convention {
    fn holds_on(self, Platform { version, target }: Platform) -> bool {
        match self {
            Convention::Flush => target.number() < 20,
            Convention::WideFlush => target.number() < 20 && version >= Version::new(1, 5),
            Convention::OldRsqrt => version < Version::new(4, 0),
            Convention::Lockstep | Convention::Convergence => target.number() < 70,
        }
    }

    fn consequence(self, held: bool) -> &'static str {
        match (self, held) {
            (Convention::Flush | Convention::WideFlush, true) => {
                "will stop flushing subnormal numbers to zero; add `.ftz` to keep that"
            }
            (Convention::Flush | Convention::WideFlush, false) => {
                "will flush subnormal numbers to zero, which is the default before sm_20"
            }
            (Convention::OldRsqrt, _) => {
                "may give other results: ptxas computes it in another way before PTX 4.0"
            }
            (Convention::Convergence, _) => {
                "may exchange with another set of threads: only before sm_70 does a warp run together; \
                 write it with `.sync`"
            }
            (Convention::Lockstep, true) => {
                "is in a loop that the threads of a warp may come to leave apart: \
                 from sm_70 on they are scheduled independently"
            }
            (Convention::Lockstep, false) => {
                "may hang if its loop waits for another thread of the warp: \
                 before sm_70 they are not scheduled independently"
            }
        }
    }
}

/// The instructions that depend on one convention under one platform.
struct Dependents {
    first_mnemonic: TextRange,
    count: usize,
}

/// What an instruction's mnemonic alone says about it.
#[derive(Clone, Copy)]
enum Role {
    DependsOn(Convention),
    /// In a loop, it may wait for another thread.
    Polls,
    Branches,
}

/// The instructions of a module whose meaning depends on its header.
pub(crate) struct Reliance<'a> {
    parse: &'a Parse,
    /// A `.target` in a body gives a module several platforms.
    groups: BTreeMap<(Convention, Platform), Dependents>,
}

impl<'a> Reliance<'a> {
    pub(crate) fn new(parse: &'a Parse, module: Node<'a>, mut platform: Platform) -> Self {
        let (mut groups, mut roles) = (BTreeMap::new(), FxHashMap::default());
        let mut add = |convention, platform, first_mnemonic| {
            let group = groups.entry((convention, platform));
            group.or_insert(Dependents { first_mnemonic, count: 0 }).count += 1;
        };
        for body in module.nodes().filter_map(|function| function.child(BLOCK)) {
            let mut labels: FxHashMap<&str, TextSize> = FxHashMap::default();
            let mut last_poll: Option<TextRange> = None;
            walk::statements(body, &mut |statement| match statement.kind() {
                TARGET_DIRECTIVE => {
                    architectures(statement).for_each(|(_, target)| platform.target = target);
                }
                LABEL => _ = labels.insert(word(statement), statement.range().start()),
                INSTRUCTION if let Some(mnemonic) = statement.child(MNEMONIC).map(Node::range) => {
                    match *roles.entry(&parse.text()[mnemonic]).or_insert_with(|| role(statement)) {
                        Some(Role::DependsOn(convention)) => add(convention, platform, mnemonic),
                        Some(Role::Polls) => last_poll = Some(mnemonic),
                        Some(Role::Branches) => {
                            let head = statement.child(NAME_REF).and_then(|l| labels.get(word(l)));
                            let is_in_loop =
                                |poll: &mut TextRange| head.is_some_and(|at| *at < poll.start());
                            if let Some(poll) = last_poll.take_if(is_in_loop) {
                                add(Convention::Lockstep, platform, poll);
                            }
                        }
                        None => {}
                    }
                }
                _ => {}
            });
        }
        Reliance { parse, groups }
    }

    /// Whether each instruction would compute the same on `new`.
    pub(crate) fn keeps_results(&self, new: Platform) -> bool {
        self.groups.keys().all(|&(convention, old)| {
            matches!(convention, Convention::Lockstep | Convention::Convergence)
                || convention.holds_on(old) == convention.holds_on(new)
        })
    }

    /// What changes when each platform of the module gives way to another. `input` names the file,
    /// if there are several.
    pub(crate) fn notes(
        &self,
        input: Option<usize>,
        new: impl Fn(Platform) -> Platform,
    ) -> Vec<String> {
        let mut notes = Vec::new();
        for (&(convention, old), dependents) in &self.groups {
            let held = convention.holds_on(old);
            if held == convention.holds_on(new(old)) {
                continue;
            }
            let mnemonic = Quoted(&self.parse.text()[dependents.first_mnemonic]);
            let line = self.parse.line_col(dependents.first_mnemonic.start()).line;
            let file = input.map(|index| format!(" of input {}", index + 1)).unwrap_or_default();
            let others = match dependents.count - 1 {
                0 => String::new(),
                more => format!(", like {},", count(more, "more instruction")),
            };
            let consequence = convention.consequence(held);
            notes.push(format!("{mnemonic} on line {line}{file}{others} {consequence}"));
        }
        notes
    }
}

fn role(statement: Node<'_>) -> Option<Role> {
    let instruction = Instruction::from_syntax(statement.to_root())?;
    let has = |modifier| instruction.has_modifier(modifier);
    match instruction.kind() {
        InstructionKind::Bra => Some(Role::Branches),
        InstructionKind::Atom => Some(Role::Polls),
        InstructionKind::Ld if has(".volatile") => Some(Role::Polls),
        InstructionKind::Shfl | InstructionKind::Vote if !has(".sync") => {
            Some(Role::DependsOn(Convention::Convergence))
        }
        _ if has(".ftz") => None,
        InstructionKind::Rsqrt if has(".f64") => Some(Role::DependsOn(Convention::OldRsqrt)),
        _ if !has(".f32") || !instruction.can_add(".ftz", None) => None,
        InstructionKind::Cvt => conversion(&instruction).map(Role::DependsOn),
        _ => Some(Role::DependsOn(Convention::Flush)),
    }
}

fn conversion(cvt: &Instruction) -> Option<Convention> {
    let modifiers = cvt.named_modifiers();
    let slot = |name| modifiers.iter().find(|(slot, _)| *slot == name).map(|(_, word)| *word);
    match (slot(".dtype")?, slot(".atype")?) {
        (".f32", ".f64") | (".f64" | ".s64" | ".u64", ".f32") => Some(Convention::WideFlush),
        (_, ".f32") => Some(Convention::Flush),
        // No integer or `.f16` is subnormal as an `.f32`.
        _ => None,
    }
}
