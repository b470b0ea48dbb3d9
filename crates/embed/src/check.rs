//! Checks the expansions of a statement, and keeps what holds whichever `#if` is taken.

use ptxkit_sema::codes::ASM_SCOPE;
use ptxkit_sema::{CheckOptions, check};
use ptxkit_syntax::Diagnostic;

use crate::hosts::cpp::conditions::Targets;
use crate::statement::{Expansion, Statement};

/// With ranges in the host file. Nothing is ignored yet.
pub(crate) fn findings(expansion: &Expansion, given: &CheckOptions) -> Vec<Diagnostic> {
    let mut findings = expansion.faults.clone();
    // What ptxas would get from a broken template is no more than an echo.
    if findings.iter().any(|fault| fault.is_error() && fault.code != ASM_SCOPE) {
        return findings;
    }
    let mut options = CheckOptions::default();
    // Under an `#if` that we cannot work out, the statement may be meant for another platform.
    if given.target.map_or(expansion.targets != Targets::NONE, |it| expansion.targets.contains(it))
    {
        (options.version, options.target) = (given.version, given.target);
    }
    options.fragment = Some(expansion.fragment(options.target));
    let is_sure = |finding: &Diagnostic| !expansion.splices_in(finding.range).any(|it| it.is_guess);
    for finding in check(expansion.parse(), &options).into_iter().filter(is_sure) {
        let name = &expansion.parse().text()[finding.range];
        let operand = expansion.operands().iter().find(|operand| operand.name == name);
        let finding = expansion.in_host(finding);
        findings.push(match operand {
            Some(operand) => finding.with_related(operand.range, "its constraint"),
            None => finding,
        });
    }
    findings
}

/// Joins the findings of all expansions. Two conditions may depend on each other, so an error must
/// hold wherever one branch is taken. A warning must hold in every expansion.
pub(crate) fn agreed(statement: &Statement, mut each: Vec<Vec<Diagnostic>>) -> Vec<Diagnostic> {
    if each.len() < 2 {
        return each.pop().unwrap_or_default();
    }
    let is_same =
        |one: &Diagnostic, other: &Diagnostic| (one.code, one.range) == (other.code, other.range);
    let all = || statement.expansions.iter().zip(&each);
    let mut kept = Vec::<Diagnostic>::new();
    for (expansion, findings) in all() {
        for finding in findings {
            let lacking =
                || all().filter(|(_, other)| !other.iter().any(|it| is_same(it, finding)));
            let is_everywhere = lacking().next().is_none();
            let is_in_branch = expansion
                .branches
                .iter()
                .any(|branch| lacking().all(|(other, _)| !other.branches.contains(branch)));
            if (is_everywhere || finding.is_error() && is_in_branch)
                && !kept.iter().any(|it| is_same(it, finding))
            {
                let mut finding = finding.clone();
                // It may change text that the other expansions share.
                finding.fix.iter_mut().for_each(|fix| fix.is_safe &= is_everywhere);
                kept.push(finding);
            }
        }
    }
    kept
}
