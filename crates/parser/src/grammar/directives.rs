//! The module's header, pragmas and aliases.

use super::recovery::{end_with_semicolon, end_without_semicolon};
use super::{comma_separated, identifier, integer, string};
use crate::SyntaxKind::*;
use crate::parser::Parser;

// VersionDirective = '.version' float_number
pub(super) fn version(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let parts = p.current_text().split_once('.').filter(|_| p.at(FLOAT_NUMBER));
    if parts.is_some_and(|(major, minor)| is_digits(major) && is_digits(minor)) {
        if !p.gap().iter().all(|byte| matches!(byte, b' ' | b'\t')) {
            p.error("only spaces may stand between `.version` and its number");
        }
        p.bump();
    } else {
        p.error_expected("a version such as `9.0`");
    }
    end_without_semicolon(p);
    m.complete(p, VERSION_DIRECTIVE);
}

// TargetDirective = '.target' Word (',' Word)*
pub(super) fn target(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    comma_separated(p, |p| match p.current() {
        IDENT => _ = p.leaf(WORD),
        _ => p.error_expected("a target such as `sm_90`"),
    });
    end_without_semicolon(p);
    m.complete(p, TARGET_DIRECTIVE);
}

// AddressSizeDirective = '.address_size' Literal
pub(super) fn address_size(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    integer(p, "the address size");
    end_without_semicolon(p);
    m.complete(p, ADDRESS_SIZE_DIRECTIVE);
}

// PragmaDirective = '.pragma' Literal (',' Literal)* ';'
pub(super) fn pragma(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    comma_separated(p, |p| string(p, "a string"));
    end_with_semicolon(p, "pragma");
    m.complete(p, PRAGMA_DIRECTIVE);
}

// AliasDirective = '.alias' NameRef ',' NameRef ';'
pub(super) fn alias(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    identifier(p, NAME_REF, "the name of the alias");
    if p.expect(COMMA) {
        identifier(p, NAME_REF, "the function that the alias stands for");
    }
    end_with_semicolon(p, "alias");
    m.complete(p, ALIAS_DIRECTIVE);
}
