//! Lists of targets, and call prototypes.

use ptxkit_ast::internal::Symbol;
use ptxkit_ast::view::Statement;
use ptxkit_syntax::{Diagnostic, Quoted};

use super::context::Context;
use super::findings::finding;
use super::parameters;
use super::undeclared::{MissingNames, Wanted};
use crate::codes;
use crate::resolve::Use;

/// Returns whether its uses cannot be held against it.
pub(super) fn check(
    context: &mut Context<'_>,
    missing: &mut MissingNames<'_>,
    list: Statement<'_>,
    is_broken: bool,
) -> bool {
    let is_for_branch = matches!(list, Statement::BranchTargets(_));
    if !is_broken {
        // The keyword follows the colon.
        context.findings.require_keyword(list.syntax().tokens().nth(1));
        missing.note_all(context.uses, if is_for_branch { Wanted::Label } else { Wanted::Earlier });
    }
    // The members of `L<n>` share one place, and one finding.
    for target in context.uses.chunk_by(|one, next| one.range == next.range) {
        let error = target.iter().find_map(|&member| fault(context, member, is_for_branch));
        context.findings.list.extend(error);
    }
    let header = &context.module.header;
    is_broken
        || list.cast().is_some_and(|head| parameters::head(head, header, &mut context.findings))
}

fn fault(context: &Context<'_>, target: Use, is_for_branch: bool) -> Option<Diagnostic> {
    let declared = context.declared(target)?;
    let wanted = match declared.operand {
        Symbol::Unknown => return None,
        Symbol::Function | Symbol::Kernel if !is_for_branch => return None,
        _ if !is_for_branch => "a function",
        _ if declared.storage.is_none() && !declared.is_callable() => return None,
        _ => "a label",
    };
    let name = Quoted(&context.text[declared.place.name]);
    let message = format!("this target must be {wanted}, but {name} is {}", declared.describe());
    Some(
        finding(codes::BRANCH_TARGET, target.range, message)
            .with_related(declared.place.name, "declared here"),
    )
}
