//! Blocks and labels, and the guess at where a block whose `}` is missing should end.

use text_size::TextSize;

use super::{comma_separated, declarations, functions, identifier, recovery, statement};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;
use crate::{ErrorKind, MAX_DEPTH};

/// Where a statement stands.
pub(super) struct Place {
    /// How many blocks are open.
    depth: u32,
    in_function: bool,
    /// How far the open blocks are known to reach. Found out only when there is reason to doubt.
    reach: Reach,
}

#[derive(Clone, Copy)]
enum Reach {
    To(TextSize),
    EndsHere,
}

impl Place {
    pub(super) fn top_level() -> Place {
        Place { depth: 0, in_function: false, reach: Reach::To(TextSize::new(0)) }
    }

    pub(super) fn function_body() -> Place {
        Place { in_function: true, ..Place::top_level() }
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
    if !belongs_to_module {
        return false;
    }
    match place.reach {
        Reach::To(end) if p.offset() < end => {}
        Reach::To(_) if place.in_function => {
            place.reach = closing_brace(p, place.depth).map_or(Reach::EndsHere, Reach::To);
        }
        // Nothing would bound a search from a block outside any function.
        Reach::To(_) => return at_definition(p),
        Reach::EndsHere => {}
    }
    matches!(place.reach, Reach::EndsHere)
}

/// Follows a run of tokens, to tell a function's `{` from a block's.
#[derive(Default)]
struct HeaderTracker {
    in_header: bool,
    in_pragma: bool,
}

impl HeaderTracker {
    fn opens_body(&mut self, kind: SyntaxKind) -> bool {
        match kind {
            ENTRY_KW | FUNC_KW => self.in_header = true,
            PRAGMA_KW => self.in_pragma = true,
            SEMICOLON => self.in_header &= std::mem::take(&mut self.in_pragma),
            L_BRACE | R_BRACE => return std::mem::take(&mut self.in_header) && kind == L_BRACE,
            _ => {}
        }
        false
    }
}

/// Whether a function with a body begins here.
fn at_definition(p: &Parser<'_>) -> bool {
    let mut tracker = HeaderTracker::default();
    let mut kinds = p.tokens().map(|token| token.kind);
    kinds.by_ref().take(2).find(|kind| matches!(kind, ENTRY_KW | FUNC_KW)).is_some_and(|keyword| {
        tracker.opens_body(keyword);
        let mut header = kinds.take_while(|kind| !matches!(kind, ENTRY_KW | FUNC_KW));
        header.any(|kind| tracker.opens_body(kind))
    })
}

/// The `}` that closes `open` blocks. To keep parsing linear, the search passes one function
/// definition, which may have been nested by mistake, and no more.
fn closing_brace(p: &Parser<'_>, mut open: u32) -> Option<TextSize> {
    let (mut tracker, mut definitions) = (HeaderTracker::default(), 0);
    for token in p.tokens() {
        definitions += u32::from(tracker.opens_body(token.kind));
        match token.kind {
            _ if definitions > 1 => break,
            BANNER => break,
            L_BRACE => open += 1,
            R_BRACE if open == 1 => return Some(token.range.start()),
            R_BRACE => open -= 1,
            _ => {}
        }
    }
    None
}

/// Whether a `}` without a `{` comes before the next function.
pub(super) fn has_spare_closing_brace(p: &Parser<'_>) -> bool {
    let kinds = p.tokens().map(|token| token.kind);
    let mut kinds = kinds.take_while(|kind| !matches!(kind, ENTRY_KW | FUNC_KW | BANNER));
    let open = kinds.try_fold(0_u32, |open, kind| match kind {
        L_BRACE => Some(open + 1),
        R_BRACE => open.checked_sub(1),
        _ => Some(open),
    });
    open.is_none()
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
