//! What a header decides about instructions that do not spell it out, and so what another header
//! changes although ptxas accepts both. Each shows in the cubin or in a warning of ptxas.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use ptxkit_ast::effects::Control;
use ptxkit_ast::internal::control;
use ptxkit_ast::isa::{InstructionKind, Platform, Version};
use ptxkit_ast::view::{Instruction, Module, Statement, Word};
use ptxkit_ast::{Parse, ast};
use ptxkit_syntax::{Quoted, TextRange, count};
use rustc_hash::FxHashMap;

use super::platform::Architecture;
use crate::flow;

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
    const ALL: [Convention; 5] = {
        use Convention::*;
        [Flush, WideFlush, OldRsqrt, Lockstep, Convergence]
    };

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

/// A `.target` in a body gives a module several platforms.
type Groups = BTreeMap<(Convention, Platform), Dependents>;

/// The instructions of a module whose meaning depends on its header.
pub(super) struct Reliance<'a> {
    parse: &'a Parse,
    module: Module<'a>,
    /// That of the header comes first.
    platforms: Vec<Platform>,
    /// Most changes of a header touch no convention, and then the code is not read.
    groups: OnceCell<Groups>,
}

impl<'a> Reliance<'a> {
    pub(super) fn new(
        parse: &'a Parse,
        module: Module<'a>,
        header: Platform,
        in_bodies: &[Architecture<'_>],
    ) -> Self {
        let later = in_bodies.iter().map(|own| Platform::new(header.version, own.target));
        let platforms = std::iter::once(header).chain(later).collect();
        Reliance { parse, module, platforms, groups: OnceCell::new() }
    }

    fn read_code(&self) -> Groups {
        let (mut groups, mut roles) = (Groups::new(), FxHashMap::default());
        let mut add = |convention, platform, first_mnemonic| {
            let group = groups.entry((convention, platform));
            group.or_insert(Dependents { first_mnemonic, count: 0 }).count += 1;
        };
        let mut platform = self.platforms[0];
        for body in self.module.functions().filter_map(|function| function.body()) {
            let (mut labels, mut last_poll) = (FxHashMap::default(), None::<TextRange>);
            body.for_each(&mut |statement| match statement {
                Statement::TargetDirective(directive) => {
                    let last = directive.words().filter_map(Word::target).last();
                    platform.target = last.unwrap_or(platform.target);
                }
                Statement::Label(label) => {
                    labels.extend(label.name().map(|name| (name.text(), name.range().start())));
                }
                Statement::Instruction(instruction) if let Some(own) = instruction.mnemonic() => {
                    let entry = roles.entry(&self.parse.text()[own.range()]);
                    match *entry.or_insert_with(|| role(instruction)) {
                        Some(Role::DependsOn(convention)) => add(convention, platform, own.range()),
                        Some(Role::Polls) => last_poll = Some(own.range()),
                        Some(Role::Branches) => {
                            let head = || labels.get(flow::target(instruction)?);
                            let is_in_loop =
                                |poll: &mut TextRange| head().is_some_and(|at| *at < poll.start());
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
        groups
    }

    /// The groups whose convention comes or goes when each platform gives way to another.
    fn changed(
        &self,
        new: impl Fn(Platform) -> Platform,
    ) -> impl Iterator<Item = (&(Convention, Platform), &Dependents)> {
        let differs = move |own: Convention, old| own.holds_on(old) != own.holds_on(new(old));
        let has_change = |&old| Convention::ALL.into_iter().any(|own| differs(own, old));
        let is_needed = self.platforms.iter().any(has_change);
        let groups = is_needed.then(|| self.groups.get_or_init(|| self.read_code()));
        groups.into_iter().flatten().filter(move |((own, old), _)| differs(*own, *old))
    }

    /// Whether each instruction would compute the same on `new`.
    pub(super) fn keeps_results(&self, new: Platform) -> bool {
        self.changed(|_| new).all(|((convention, _), _)| {
            matches!(convention, Convention::Lockstep | Convention::Convergence)
        })
    }

    /// What changes when each platform of the module gives way to another. `input` names the file,
    /// if there are several.
    pub(super) fn notes(
        &self,
        input: Option<usize>,
        new: impl Fn(Platform) -> Platform,
    ) -> Vec<String> {
        let mut notes = Vec::new();
        for (&(convention, old), dependents) in self.changed(new) {
            let mnemonic = Quoted(&self.parse.text()[dependents.first_mnemonic]);
            let line = self.parse.line_col(dependents.first_mnemonic.start()).line;
            let file = input.map(|index| format!(" of input {}", index + 1)).unwrap_or_default();
            let others = match dependents.count - 1 {
                0 => String::new(),
                more => format!(", like {},", count(more, "more instruction")),
            };
            let consequence = convention.consequence(convention.holds_on(old));
            notes.push(format!("{mnemonic} on line {line}{file}{others} {consequence}"));
        }
        notes
    }
}

/// It names instructions, since the spec does not say how a header changes them.
fn role(instruction: Instruction<'_>) -> Option<Role> {
    let has = |modifier| instruction.has_modifier(modifier);
    // A view does not know the forms of an instruction.
    let node = || <ast::Instruction as ast::AstNode>::from_syntax(instruction.syntax().to_root());
    match instruction.kind() {
        kind if control(kind) == Control::Branch => Some(Role::Branches),
        InstructionKind::Atom => Some(Role::Polls),
        InstructionKind::Ld if has(".volatile") => Some(Role::Polls),
        InstructionKind::Shfl | InstructionKind::Vote if !has(".sync") => {
            Some(Role::DependsOn(Convention::Convergence))
        }
        _ if has(".ftz") => None,
        InstructionKind::Rsqrt if has(".f64") => Some(Role::DependsOn(Convention::OldRsqrt)),
        _ if !has(".f32") || !node()?.can_add(".ftz", None) => None,
        InstructionKind::Cvt => conversion(&node()?).map(Role::DependsOn),
        _ => Some(Role::DependsOn(Convention::Flush)),
    }
}

fn conversion(cvt: &ast::Instruction) -> Option<Convention> {
    let modifiers = cvt.named_modifiers();
    let slot = |name| modifiers.iter().find(|(slot, _)| *slot == name).map(|(_, word)| *word);
    match (slot(".dtype")?, slot(".atype")?) {
        (".f32", ".f64") | (".f64" | ".s64" | ".u64", ".f32") => Some(Convention::WideFlush),
        (_, ".f32") => Some(Convention::Flush),
        // No integer or `.f16` is subnormal as an `.f32`.
        _ => None,
    }
}
