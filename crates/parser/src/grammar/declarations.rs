//! Variables and parameters.

use super::{
    comma_separated, expressions, identifier, integer, is_linkage, len_through_semicolon, recovery,
};
use crate::Quoted;
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

pub(super) fn is_space(kind: SyntaxKind) -> bool {
    matches!(kind, REG_KW | GLOBAL_KW | CONST_KW | LOCAL_KW | SHARED_KW | PARAM_KW | TEX_KW)
}

/// Whether a declaration without linkage can begin with this token.
pub(super) fn can_begin(kind: SyntaxKind) -> bool {
    is_space(kind) || matches!(kind, ALIGN_KW | ATTRIBUTE_KW)
}

// VariableDecl = linkage? storage Declarator (',' Declarator)* ';'
pub(super) fn variable(p: &mut Parser<'_>) {
    p.reusing(VARIABLE_DECL, len_through_semicolon(p), |p| {
        let m = p.start();
        if is_linkage(p.current()) {
            p.bump();
        }
        if storage(p) {
            if p.at(ALIGN_KW) {
                p.error("`.align` goes before the type of a variable");
                alignment(p);
            }
            comma_separated(p, declarator);
        }
        recovery::end_with_semicolon(p, "declaration");
        m.complete(p, VARIABLE_DECL);
    });
}

// Param = storage (Pointer | Alignment*) Declarator
pub(super) fn param(p: &mut Parser<'_>) {
    let m = p.start();
    storage(p);
    if p.at(PTR_KW) {
        pointer(p);
    }
    while p.at(ALIGN_KW) {
        alignment(p);
    }
    if matches!(p.current(), IDENT | UNDERSCORE) {
        let declarator = p.leaf(NAME).precede(p);
        if p.at(L_BRACKET) {
            dimension(p, true);
        }
        declarator.complete(p, DECLARATOR);
    } else {
        p.error_expected("the parameter's name");
    }
    m.complete(p, PARAM);
}

/// `(Alignment | Attributes)* Space (Alignment | Attributes)* Type`; false if the space is missing.
fn storage(p: &mut Parser<'_>) -> bool {
    qualifiers(p);
    if !is_space(p.current()) {
        p.error_expected("a state space such as `.global`");
        return false;
    }
    space(p);
    qualifiers(p);
    if is_linkage(p.current()) && !p.at_line_start() {
        p.error(format!("{} goes first in a declaration", Quoted(p.current_text())));
    }
    ty(p);
    true
}

fn qualifiers(p: &mut Parser<'_>) {
    loop {
        match p.current() {
            ALIGN_KW => alignment(p),
            ATTRIBUTE_KW => attributes(p),
            _ => break,
        }
    }
}

// Space = keyword ('[' Literal ']')?
fn space(p: &mut Parser<'_>) {
    let m = p.start();
    let has_banks = p.at(CONST_KW);
    p.bump();
    if has_banks && p.eat(L_BRACKET) {
        integer(p, "the constant bank");
        p.expect(R_BRACKET);
    }
    m.complete(p, SPACE);
}

// Type = vector_size? type_name. Which names are types is for the checker to say.
pub(super) fn ty(p: &mut Parser<'_>) {
    let at_vector_size = |p: &Parser<'_>| matches!(p.current_text().as_bytes(), [b'.', b'v', b'0'..=b'9', ..] if p.at(DOT_WORD));
    if !p.at(DOT_WORD) {
        return p.error_expected("a type such as `.b32`");
    }
    let m = p.start();
    if at_vector_size(p) {
        p.bump_as(VECTOR_SIZE);
    }
    match p.current() {
        DOT_WORD => p.bump_as(TYPE_NAME),
        _ => p.error_expected("a type such as `.b32`"),
    }
    if at_vector_size(p) {
        p.error("the vector size goes before the type");
    }
    m.complete(p, TYPE);
}

// Alignment = '.align' Literal
fn alignment(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    integer(p, "the alignment");
    m.complete(p, ALIGNMENT);
}

// Attributes = '.attribute' '(' Attribute (',' Attribute)* ')'
pub(super) fn attributes(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    if p.expect(L_PAREN) {
        comma_separated(p, attribute);
        p.expect(R_PAREN);
    }
    m.complete(p, ATTRIBUTES);
}

// Attribute = '.managed' | '.unified' '(' Literal ',' Literal ')'
fn attribute(p: &mut Parser<'_>) {
    if !matches!(p.current(), MANAGED_KW | UNIFIED_KW) {
        return p.error_expected("`.managed` or `.unified`");
    }
    let m = p.start();
    let has_uuid = p.at(UNIFIED_KW);
    p.bump();
    if has_uuid && p.expect(L_PAREN) {
        integer(p, "the upper half of the UUID");
        p.expect(COMMA);
        integer(p, "the lower half of the UUID");
        p.expect(R_PAREN);
    }
    m.complete(p, ATTRIBUTE);
}

// Pointer = '.ptr' (Space | Type)? Alignment?
fn pointer(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    match p.current() {
        GLOBAL_KW | CONST_KW | LOCAL_KW | SHARED_KW => space(p),
        DOT_WORD if matches!(p.current_text(), ".texref" | ".samplerref" | ".surfref") => ty(p),
        _ => {}
    }
    if p.at(ALIGN_KW) {
        alignment(p);
    }
    m.complete(p, POINTER);
}

// Declarator = Name (NameRange | Dimension* ('=' Expr)?)
fn declarator(p: &mut Parser<'_>) {
    let Some(name) = identifier(p, NAME, "a name") else { return };
    let m = name.precede(p);
    if p.at(LT) {
        name_range(p);
        if matches!(p.current(), L_BRACKET | EQ) {
            p.error("a range of names can have neither dimensions nor an initialiser");
        }
    }
    let mut is_first = true;
    while p.at(L_BRACKET) {
        dimension(p, std::mem::take(&mut is_first));
    }
    if p.eat(EQ) {
        expressions::initializer(p);
    }
    m.complete(p, DECLARATOR);
}

// NameRange = '<' Literal '>'
pub(super) fn name_range(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    integer(p, "the number of names");
    p.expect(GT);
    m.complete(p, NAME_RANGE);
}

// Dimension = '[' Literal? ']'
fn dimension(p: &mut Parser<'_>, may_be_empty: bool) {
    let m = p.start();
    p.bump();
    if !(may_be_empty && p.at(R_BRACKET)) {
        integer(p, "the size of the array");
    }
    p.expect(R_BRACKET);
    m.complete(p, DIMENSION);
}
