//! Follows blocks and names from one statement to the next.

use std::cell::LazyCell;

use ptxkit_ast::internal::split_number;
use ptxkit_ast::isa::{ScalarType, SpecialRegister};
use ptxkit_ast::view::{self, Instruction, NameRef};
use ptxkit_sema::codes::{ASM_SCOPE, SYNTAX};
use ptxkit_syntax::{Diagnostic, Quoted, Severity, TextRange};
use rustc_hash::FxHashSet;

use crate::hosts::{Owner, Site};
use crate::statement::{Braces, Expansion, Statement};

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
                for one in all.declarators() {
                    let count = one.name_range().and_then(|it| it.count()?.as_u64());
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
        let is_shared = |name: &str| shared.contains(stem(name));
        // Branches, macros and calls of the host make the pairs uncertain, so any partner will do.
        let may_have = |side: fn(&Braces) -> &[TextRange]| {
            statements.iter().any(|it| {
                it.unjudged.is_some() || it.expansions.iter().any(|it| !side(&it.braces).is_empty())
            })
        };
        let partners = Partners {
            can_open: may_have(|it| &it.opening),
            can_close: may_have(|it| &it.closing),
        };
        let (mut found, mut depth) = (Vec::new(), 0usize);
        for Statement { site, expansions, .. } in statements.iter() {
            found.extend(expansions.iter().map(|expansion| match expansion.braces.are_paired() {
                true if depth == 0 => unscoped(expansion, *site, is_shared),
                false if site.owner != Owner::Macro => unpaired(expansion, partners, is_shared),
                _ => None,
            }));
            if let Some(Expansion { braces, .. }) = expansions.first() {
                depth = depth.saturating_sub(braces.closing.len()) + braces.opening.len();
            }
        }
        found
    };
    let expansions = statements.iter_mut().flat_map(|statement| &mut statement.expansions);
    expansions.zip(found).for_each(|(expansion, fault)| expansion.faults.extend(fault));
}

/// Whether some statement of the file may leave a block open, and some may close another's.
#[derive(Clone, Copy)]
struct Partners {
    can_open: bool,
    can_close: bool,
}

/// A brace without a partner. Another file may have that, if the statement is plainly a part: it has
/// no instruction, or shares a name.
fn unpaired(
    expansion: &Expansion,
    partners: Partners,
    is_shared: impl Fn(&str) -> bool,
) -> Option<Diagnostic> {
    let Braces { closing, opening } = &expansion.braces;
    let unopened = closing
        .first()
        .filter(|_| !partners.can_open)
        .map(|it| (it, "no statement opens this block"));
    let (&brace, message) = unopened.or(opening
        .first()
        .filter(|_| !partners.can_close)
        .map(|it| (it, "no statement closes this block")))?;
    let root = expansion.parse().view();
    root.descendants::<Instruction>().next()?;
    let is_part = root
        .descendants::<NameRef>()
        .any(|it| !expansion.is_operand(it.text()) && is_shared(it.text()))
        || locals(expansion).iter().any(|local| is_shared(local.name));
    let is_echo = !expansion.faults.is_empty() || !expansion.parse().errors().is_empty();
    (!is_part && !is_echo).then(|| Diagnostic::error(SYNTAX, brace, message))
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
            let used = expansion.parse().view().descendants::<NameRef>().map(NameRef::text);
            shared.extend(
                used.filter(|name| SpecialRegister::parse(name).is_none())
                    .map(stem)
                    .filter(|name| !own.contains(name)),
            );
        }
    }
    shared
}

/// A name outside braces is declared twice once the statement is copied. It is meant so if the
/// statement does nothing else, or if another uses one of its names.
fn unscoped(
    expansion: &Expansion,
    site: Site,
    is_shared: impl Fn(&str) -> bool,
) -> Option<Diagnostic> {
    let mut outside = locals(expansion);
    outside.retain(|local| local.depth == 0 && expansion.splices_in(local.range).next().is_none());
    let first = outside.first().filter(|_| site.owner != Owner::File)?;
    expansion.parse().view().descendants::<Instruction>().next()?;
    if outside.iter().any(|local| is_shared(local.name)) {
        return None;
    }
    let message = format!(
        "{} is outside braces, so a second copy of the statement declares it again; put `{{` and `}}` round the template",
        Quoted(first.name)
    );
    let mut finding = Diagnostic::error(ASM_SCOPE, expansion.host_range(first.range), message);
    if !site.is_copied {
        finding.severity = Severity::Warning;
    }
    Some(finding)
}

/// The names that it uses and that neither it, an operand nor an earlier statement gives.
pub(crate) fn outside_names(expansion: &Expansion) -> Vec<NameRef<'_>> {
    let root = expansion.parse().view();
    let inherited = expansion.inherited.iter().map(|(name, _)| name.as_str());
    let known: FxHashSet<_> =
        root.descendants::<view::Name>().map(view::Name::text).chain(inherited).map(stem).collect();
    let is_known = |name: &str| {
        expansion.is_operand(name)
            || known.contains(stem(name))
            || SpecialRegister::parse(name).is_some()
    };
    root.descendants::<NameRef>().filter(|name| !is_known(name.text())).collect()
}
