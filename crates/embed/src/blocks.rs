//! Follows blocks and names from one statement to the next.

use std::cell::LazyCell;

use ptxkit_ast::internal::split_number;
use ptxkit_ast::isa::ScalarType;
use ptxkit_ast::view::{self, Declarator, Instruction, Literal, NameRef};
use ptxkit_sema::codes::{ASM_SCOPE, SYNTAX};
use ptxkit_syntax::{Diagnostic, Quoted, Severity, TextRange};
use rustc_hash::FxHashSet;

use crate::hosts::Owner;
use crate::statement::{Expansion, Statement};

/// Beyond so many, the registers of earlier statements are unknown names.
const MAX_INHERITED: usize = 256;

/// A register or a label that a statement declares.
pub(crate) struct Local<'a> {
    pub(crate) name: &'a str,
    pub(crate) range: TextRange,
    /// The `4` of `t<4>`.
    pub(crate) count: Option<u64>,
    ty: Option<ScalarType>,
    /// How many blocks are round it.
    depth: usize,
    /// Whether they are all open at the end of the statement.
    outlives: bool,
}

pub(crate) fn locals(expansion: &Expansion) -> Vec<Local<'_>> {
    let (mut locals, root) = (Vec::new(), expansion.parse().view());
    let mut pending: Vec<_> = root.statements().map(|it| (it, 0, true)).collect();
    while let Some((statement, depth, outlives)) = pending.pop() {
        let local = |name: view::Name<'_>, count, ty| {
            let range = name.range();
            Local { name: &expansion.parse().text()[range], range, count, ty, depth, outlives }
        };
        match statement {
            view::Statement::Block(block) => {
                let is_open =
                    block.r_brace().is_some_and(|it| expansion.host_range(it.range()).is_empty());
                pending.extend(block.statements().map(|it| (it, depth + 1, is_open)));
            }
            view::Statement::Label(label) => {
                locals.extend(label.name().map(|it| local(it, None, None)))
            }
            view::Statement::VariableDecl(all)
                if all.space().is_some_and(|it| it.to_string() == ".reg") =>
            {
                let ty = all.ty().and_then(|ty| ScalarType::parse(&ty.to_string()));
                for one in all.descendants::<Declarator>() {
                    let count = one
                        .name_range()
                        .and_then(|it| it.descendants::<Literal>().next()?.as_u64());
                    locals.extend(one.name().map(|name| local(name, count, ty)));
                }
            }
            _ => {}
        }
    }
    locals.sort_by_key(|local| local.range.start());
    locals
}

/// Gives each statement the registers that earlier ones of its function have left in scope.
pub(crate) fn inherit(statements: &mut [Statement]) {
    for function in
        statements.chunk_by_mut(|one, next| one.site.owner_start == next.site.owner_start)
    {
        // Each has the depth of its block. One that is declared again with another type has none.
        let (mut in_scope, mut depth) = (Vec::<(usize, String, Option<ScalarType>)>::new(), 0usize);
        for statement in function {
            let known = in_scope.iter().filter_map(|(_, name, ty)| Some((name.clone(), (*ty)?)));
            statement.expansions.iter_mut().for_each(|it| it.inherited = known.clone().collect());
            let [expansion] = &statement.expansions[..] else {
                // It may declare anything.
                in_scope.clear();
                continue;
            };
            depth = depth.saturating_sub(expansion.braces.closing.len());
            in_scope.retain(|&(own, ..)| own <= depth);
            for local in locals(expansion).into_iter().filter(|local| local.outlives) {
                let members = local
                    .count
                    .iter()
                    .flat_map(|&count| 0..count)
                    .map(|it| format!("{}{it}", local.name));
                let names = members.chain(local.count.is_none().then(|| local.name.to_owned()));
                for name in names.take(MAX_INHERITED) {
                    match in_scope.iter_mut().find(|known| known.1 == name) {
                        Some((.., ty)) => *ty = ty.filter(|&ty| Some(ty) == local.ty),
                        None => in_scope.push((depth + local.depth, name, local.ty)),
                    }
                }
                in_scope.truncate(MAX_INHERITED);
            }
            depth += expansion.braces.opening.len();
        }
    }
}

/// Adds to the faults of each expansion what only the other statements show.
pub(crate) fn judge(statements: &mut [Statement]) {
    let found = {
        let shared = LazyCell::new(|| shared_names(statements));
        // Branches and macros of the host make the pairs uncertain, so any partner will do.
        let has =
            |brace: char| {
                move |statement: &Statement| match &statement.unjudged {
                    Some((_, text)) => {
                        text.matches(brace).count() * 2 > text.matches(['{', '}']).count()
                            || !text.contains(';')
                    }
                    None => statement.expansions.iter().map(|it| &it.braces).any(|it| {
                        !(if brace == '{' { &it.opening } else { &it.closing }).is_empty()
                    }),
                }
            };
        let (first_opening, last_closing) =
            (statements.iter().position(has('{')), statements.iter().rposition(has('}')));
        let (mut found, mut depth) = (Vec::new(), 0usize);
        for (index, statement) in statements.iter().enumerate() {
            let is_macro = statement.site.owner == Owner::Macro;
            for expansion in &statement.expansions {
                let mut faults = Vec::new();
                if !is_macro && expansion.faults.is_empty() && expansion.parse().errors().is_empty()
                {
                    let (closing, opening) =
                        (expansion.braces.closing.first(), expansion.braces.opening.first());
                    let unopened = closing.filter(|_| first_opening.is_none_or(|at| at >= index));
                    let unclosed = opening.filter(|_| last_closing.is_none_or(|at| at <= index));
                    faults.extend(unopened.map(|&it| {
                        Diagnostic::error(
                            SYNTAX,
                            it,
                            "no statement before this one opens the block",
                        )
                    }));
                    faults.extend(unclosed.map(|&it| {
                        Diagnostic::error(
                            SYNTAX,
                            it,
                            "no statement after this one closes the block",
                        )
                    }));
                }
                if depth == 0 && expansion.braces.are_paired() {
                    faults.extend(unscoped(expansion, statement.site.owner, || &*shared));
                }
                found.push(faults);
            }
            if let Some(Expansion { braces, .. }) = statement.expansions.first() {
                depth = depth.saturating_sub(braces.closing.len()) + braces.opening.len();
            }
        }
        found
    };
    let expansions = statements.iter_mut().flat_map(|statement| &mut statement.expansions);
    expansions.zip(found).for_each(|(expansion, faults)| expansion.faults.extend(faults));
}

/// The name of a register without its number, which `t<4>` and `t3` have in common.
fn stem(name: &str) -> &str {
    split_number(name).map_or(name, |(stem, _)| stem)
}

/// The stems of the names that some statement uses and does not declare.
fn shared_names(statements: &[Statement]) -> FxHashSet<&str> {
    let mut shared = FxHashSet::default();
    for statement in statements {
        if let Some((_, text)) = &statement.unjudged {
            shared.extend(text.split(|it: char| !it.is_alphanumeric() && it != '_').map(stem));
        }
        for expansion in &statement.expansions {
            let own: FxHashSet<_> =
                locals(expansion).iter().map(|local| stem(local.name)).collect();
            let used =
                expansion.parse().view().descendants::<NameRef>().map(|name| stem(name.text()));
            shared.extend(used.filter(|name| !own.contains(name)));
        }
    }
    shared
}

/// A name outside braces is declared twice once the statement is copied. It is meant so if the
/// statement does nothing else, or if another uses one of its names.
fn unscoped<'s>(
    expansion: &Expansion,
    owner: Owner,
    shared: impl Fn() -> &'s FxHashSet<&'s str>,
) -> Option<Diagnostic> {
    let mut outside = locals(expansion);
    outside.retain(|local| local.depth == 0 && expansion.splices_in(local.range).next().is_none());
    let first = outside.first().filter(|_| owner != Owner::File)?;
    expansion.parse().view().descendants::<Instruction>().next()?;
    if outside.iter().any(|local| shared().contains(stem(local.name))) {
        return None;
    }
    let cause = if owner == Owner::Kernel { "unrolled" } else { "inlined twice" };
    let message = format!(
        "{} is outside braces, and so is declared again once the statement is {cause}; put `{{` and `}}` round the template",
        Quoted(first.name)
    );
    let mut finding = Diagnostic::error(ASM_SCOPE, expansion.host_range(first.range), message);
    if owner == Owner::Kernel {
        finding.severity = Severity::Warning;
    }
    Some(finding)
}
