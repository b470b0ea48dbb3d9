//! Variables and parameters.

use super::{
    annotations, comma_separated, expressions, foreign, identifier, integer, is_linkage,
    len_through_semicolon, linkage, recovery,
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
        linkage(p);
        if storage(p) {
            if p.at(ALIGN_KW) {
                p.error("`.align` goes before the type of a variable");
                alignment(p);
            }
            annotations::annotations(p);
            comma_separated(p, |p| {
                declarator(p);
                if p.at(DOT_WORD) && !p.at_line_start() {
                    annotations::annotations_before(p, &[COMMA, SEMICOLON]);
                }
            });
        }
        recovery::end_with_semicolon(p, "declaration");
        m.complete(p, VARIABLE_DECL);
    });
}

// Param = storage (Pointer | Alignment*) Declarator
pub(super) fn param(p: &mut Parser<'_>) {
    let m = p.start();
    storage(p);
    annotations::annotations(p);
    if p.at(PTR_KW) {
        pointer(p);
    }
    annotations::annotations(p);
    while p.at(ALIGN_KW) {
        alignment(p);
        annotations::annotations(p);
    }
    if matches!(p.current(), IDENT | UNDERSCORE) {
        let declarator = p.leaf(NAME).precede(p);
        foreign::rest_of_declared_name(p);
        if p.at(L_BRACKET) {
            dimension(p, true);
        }
        declarator.complete(p, DECLARATOR);
        // On a new line, a word is more likely the next parameter's.
        while annotations::at_word(p) && !p.at_line_start() {
            annotations::annotation(p);
        }
    } else {
        p.error_expected("the parameter's name");
    }
    m.complete(p, PARAM);
}

/// `(Alignment | Attributes)* Space (Alignment | Attributes)* Type`; false if the space is missing.
fn storage(p: &mut Parser<'_>) -> bool {
    qualifiers(p, annotations::precede_keyword);
    if !is_space(p.current()) {
        p.error_expected("a state space such as `.global`");
        return false;
    }
    space(p);
    // The last word before the name is the type, even if it is misspelt.
    qualifiers(p, |p| matches!(annotations::follower(p), DOT_WORD | ALIGN_KW | ATTRIBUTE_KW));
    if is_linkage(p.current()) && !p.at_line_start() {
        p.error(format!("{} goes first in a declaration", Quoted(p.current_text())));
    }
    ty(p);
    true
}

fn qualifiers(p: &mut Parser<'_>, is_annotation: fn(&Parser<'_>) -> bool) {
    loop {
        match p.current() {
            ALIGN_KW => alignment(p),
            ATTRIBUTE_KW => attributes(p),
            _ if annotations::at_word(p) && is_annotation(p) => annotations::annotation(p),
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

/// Whether a dotted word is a type or a vector size, or a near miss such as `.b33`.
#[inline]
pub(super) fn looks_like_type(word: &str) -> bool {
    match word.as_bytes() {
        [b'.', b'b' | b's' | b'u' | b'f' | b'v' | b'e', b'0'..=b'9', ..] => true,
        [b'.', b'b' | b't', b'f', b'0'..=b'9', ..] => true,
        _ => word == ".pred" || is_opaque_type(word),
    }
}

fn is_opaque_type(word: &str) -> bool {
    matches!(word, ".texref" | ".samplerref" | ".surfref")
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
    if p.at(DOT_WORD) {
        return annotations::annotation(p);
    }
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
        DOT_WORD if is_opaque_type(p.current_text()) => ty(p),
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
    foreign::rest_of_declared_name(p);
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
