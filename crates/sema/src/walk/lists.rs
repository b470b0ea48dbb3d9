//! Labels, and the labelled statements: lists of targets and call prototypes.

use ptxkit_ast::internal;
use ptxkit_ast::isa::Access;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use super::{Binding, Use, Walker, Wanted};
use crate::declared::{Declared, SymbolKind, range_len};
use crate::findings::Gate;
use crate::green::children;
use crate::names::Usage;
use crate::{codes, rules};

impl<'a> Walker<'a> {
    pub(super) fn labelled(&mut self, statement: Node<'a>, mut is_broken: bool) {
        let Some(mut declared) = Declared::labelled(statement) else { return };
        if declared.kind == SymbolKind::Label {
            return self.declare(declared);
        }
        let is_for_branch = declared.kind == SymbolKind::BranchTargets;
        if let Some(keyword) = statement.tokens().nth(1).filter(|_| !is_broken) {
            let gate =
                if is_for_branch { Gate::since(5, 1).on(30) } else { Gate::since(2, 1).on(20) };
            self.out.findings.require(gate, keyword.range(), Quoted(keyword.text()));
        }
        if declared.kind == SymbolKind::CallPrototype {
            is_broken = is_broken
                || rules::head(statement, &self.names.module.header, &mut self.out.findings);
        }
        for target in children(statement, LISTED_TARGET) {
            let Some(name) = target.child(NAME_REF) else { continue };
            if let Some(end) = target.child(NAME_RANGE).map(range_len) {
                let wanted = Wanted::Members { next: 0, end, is_for_branch };
                self.pending.push(super::Pending {
                    range: name.range(),
                    usage: Usage::TargetRange,
                    wanted,
                    slot: 0,
                });
                continue;
            }
            let wanted = if is_for_branch { Wanted::Label } else { Wanted::Earlier };
            let binding = self.resolve(
                name,
                Usage::TargetList,
                if is_broken { Wanted::Nothing } else { wanted },
            );
            self.listed(name.range(), binding, is_for_branch);
            let signature = || self.names.declared(binding, name.range())?.signature.clone();
            declared.signature = declared.signature.or_else(signature);
        }
        self.declare(declared.broken_if(is_broken));
    }

    fn listed(&mut self, at: TextRange, binding: Binding, is_for_branch: bool) {
        let Some(declared) = self.names.declared(binding, at) else { return };
        let wanted = match declared.operand {
            internal::Symbol::Unknown => return,
            internal::Symbol::Function | internal::Symbol::Kernel if !is_for_branch => return,
            _ if !is_for_branch => "a function",
            _ if declared.storage.is_none() && !declared.is_callable() => return,
            _ => "a label",
        };
        let name = Quoted(&self.names.text[declared.place.name]);
        let message =
            format!("this target must be {wanted}, but {name} is {}", declared.describe());
        let error = Diagnostic::error(codes::BRANCH_TARGET, at, message);
        self.out.findings.push(error.with_related(declared.place.name, "declared here"));
    }

    /// Resolves the members of `L<n>` from `next` on, as far as they are declared by now.
    pub(super) fn listed_members(
        &mut self,
        stem: TextRange,
        next: &mut u32,
        end: u32,
        is_for_branch: bool,
    ) {
        while *next < end {
            let name = format!("{}{next}", &self.names.text[stem]);
            let Some(budget) = self.expansion_budget.checked_sub(1 + name.len() as u32 / 64) else {
                *next = end;
                return;
            };
            let binding = self.names.lookup(&name, stem);
            if binding == Binding::Missing {
                return;
            }
            let before = self.out.findings.list.len();
            self.listed(stem, binding, is_for_branch);
            self.note(
                Use { range: stem, binding, access: Access::Read, usage: Usage::TargetRange },
                Wanted::Nothing,
            );
            self.expansion_budget = budget;
            *next = if self.out.findings.list.len() > before { end } else { *next + 1 };
        }
    }
}
