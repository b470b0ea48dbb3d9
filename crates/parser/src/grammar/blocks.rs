//! Blocks and labels, and the guess at where a block whose `}` is missing should end.

use super::{comma_separated, declarations, functions, identifier, recovery, statement};
use crate::SyntaxKind::*;
use crate::parser::Parser;
use crate::{ErrorKind, MAX_DEPTH};

/// Where a statement stands.
pub(super) struct Place {
    /// How many blocks are open.
    depth: u32,
    /// Whether the outermost block has its `}`. Found out only when there is reason to doubt it.
    closed: Option<bool>,
}

impl Place {
    /// A block outside any function is taken to be closed, so that each search is bounded by the
    /// next function and parsing stays linear.
    pub(super) fn top_level() -> Place {
        Place { depth: 0, closed: Some(true) }
    }

    pub(super) fn function_body() -> Place {
        Place { depth: 0, closed: None }
    }

    pub(super) fn in_block(&self) -> bool {
        self.depth > 0
    }
}

// Block = '{' Statement* '}'
pub(super) fn block(p: &mut Parser<'_>, place: &mut Place) {
    let m = p.start();
    if place.depth >= MAX_DEPTH {
        let message = format!("ptxkit reads blocks nested at most {MAX_DEPTH} deep");
        p.error_of_kind(ErrorKind::TooDeep, message);
        recovery::bump_braced(p);
        m.complete(p, ERROR);
        place.closed = Some(true);
        return;
    }
    // A body whose `{` is missing has been reported by its function.
    p.eat(L_BRACE);
    place.depth += 1;
    while !p.at(R_BRACE) && !p.at_end() && !at_end_of_unclosed_body(p, place) {
        statement(p, place);
    }
    place.depth -= 1;
    if !p.eat(R_BRACE) && !p.just_failed() {
        let what = if place.in_block() { "block" } else { "body" };
        p.error_missing(format!("expected `}}` to close this {what}"), None);
    }
    m.complete(p, BLOCK);
}

#[inline]
fn at_end_of_unclosed_body(p: &Parser<'_>, place: &mut Place) -> bool {
    let belongs_to_module = match p.current() {
        IDENT | AT | LOC_KW => false,
        ENTRY_KW | FUNC_KW | ALIAS_KW => true,
        GLOBAL_KW | CONST_KW => p.gap().ends_with(b"\n"),
        kind => super::is_linkage(kind) || super::is_module_directive(kind),
    };
    belongs_to_module && !*place.closed.get_or_insert_with(|| closes_ahead(p, place.depth, true))
}

/// Whether `open` blocks are closed before the next function (or, if `past_prototypes`, the next
/// function that has a body).
pub(super) fn closes_ahead(p: &Parser<'_>, mut open: u32, past_prototypes: bool) -> bool {
    let mut in_header = false;
    for kind in std::iter::once(p.current()).chain(p.lookahead()) {
        match kind {
            FUNC_KW if past_prototypes => in_header = true,
            ENTRY_KW | FUNC_KW | BANNER => return false,
            SEMICOLON => in_header = false,
            L_BRACE if in_header => return false,
            L_BRACE => open += 1,
            R_BRACE if open == 1 => return true,
            R_BRACE => (open, in_header) = (open - 1, false),
            _ => {}
        }
    }
    false
}

// Label = Name ':', which also begins CallPrototype, BranchTargets and CallTargets
pub(super) fn labelled(p: &mut Parser<'_>) {
    let m = p.start();
    p.leaf(NAME);
    p.bump();
    let kind = match p.current() {
        CALLPROTOTYPE_KW => {
            functions::call_prototype(p);
            CALL_PROTOTYPE
        }
        keyword @ (BRANCHTARGETS_KW | CALLTARGETS_KW) => {
            p.bump();
            comma_separated(p, listed_target);
            recovery::end_with_semicolon(p, "list of targets");
            if keyword == BRANCHTARGETS_KW { BRANCH_TARGETS } else { CALL_TARGETS }
        }
        _ => LABEL,
    };
    m.complete(p, kind);
}

// ListedTarget = NameRef NameRange?
fn listed_target(p: &mut Parser<'_>) {
    if let Some(name) = identifier(p, NAME_REF, "a target") {
        let m = name.precede(p);
        if p.at(LT) {
            declarations::name_range(p);
        }
        m.complete(p, LISTED_TARGET);
    }
}
