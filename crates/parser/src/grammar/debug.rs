//! Debug data: source files and positions, DWARF sections, metadata and intermediate sources.

use text_size::TextSize;

use super::recovery::{self, end_without_semicolon};
use super::{
    Step, annotations, at_label, comma_separated, foreign, integer, is_type_name,
    len_of_closed_line, string,
};
use crate::SyntaxKind::{self, *};
use crate::parser::{CompletedMarker, Parser};

// FileDirective = '.file' Literal Literal (',' Literal (',' Literal)?)?
pub(super) fn file(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    integer(p, "the file's number");
    string(p, "the file's path");
    for what in ["the file's timestamp", "the file's size"] {
        if p.eat(COMMA) {
            integer(p, what);
        }
    }
    end_without_semicolon(p);
    m.complete(p, FILE_DIRECTIVE);
}

// LocDirective = ('.loc' | '.loc_intermediate') SourcePosition InlinedAt?
pub(super) fn loc(p: &mut Parser<'_>) {
    p.reusing(LOC_DIRECTIVE, len_of_closed_line(p.rest()), |p| {
        let m = p.start();
        let may_be_inlined = p.at(LOC_KW);
        p.bump();
        source_position(p);
        if may_be_inlined && p.at(COMMA) {
            inlined_at(p);
        }
        end_without_semicolon(p);
        m.complete(p, LOC_DIRECTIVE);
    });
}

// SourcePosition = Literal Literal Literal
fn source_position(p: &mut Parser<'_>) {
    if !matches!(p.current(), INT_NUMBER | WARP_SZ_KW) {
        return p.error_expected("a file number, a line and a column");
    }
    let m = p.leaf(LITERAL).precede(p);
    integer(p, "a line number");
    integer(p, "a column number");
    m.complete(p, SOURCE_POSITION);
}

// InlinedAt = ',' 'function_name' Expr ',' 'inlined_at' SourcePosition
fn inlined_at(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    if p.expect(FUNCTION_NAME_KW) {
        match symbol(p) {
            Some(label) => symbol_offset(p, label),
            None => p.error_expected("the label of the function's name"),
        }
        if p.expect(COMMA) && p.expect(INLINED_AT_KW) {
            source_position(p);
        }
    }
    m.complete(p, INLINED_AT);
}

/// A label or a section, if one is next.
fn symbol(p: &mut Parser<'_>) -> Option<CompletedMarker> {
    match p.current() {
        IDENT if !at_label(p) => Some(p.leaf(NAME_REF)),
        DOT_WORD if !is_type_name(p.current_text()) => Some(p.leaf(SECTION_NAME)),
        _ => None,
    }
}

/// Adds `+ number` or `- label` to a symbol, if that follows.
fn symbol_offset(p: &mut Parser<'_>, symbol: CompletedMarker) {
    let is_difference = p.at(MINUS) && symbol.kind == NAME_REF;
    if p.at(PLUS) || is_difference {
        let m = symbol.precede(p);
        p.bump();
        match p.current() {
            IDENT if is_difference => _ = p.leaf(NAME_REF),
            _ if is_difference => p.error_expected("a label to subtract"),
            _ => integer(p, "the offset"),
        }
        m.complete(p, BIN_EXPR);
    } else if symbol.kind == NAME_REF {
        foreign::rest_of_name(p);
    }
}

fn section_name(p: &mut Parser<'_>) {
    match p.current() {
        DOT_WORD => _ = p.leaf(SECTION_NAME),
        _ => p.error_expected("a section name such as `.debug_info`"),
    }
}

// Section = '.section' SectionName '{' (Label | SectionData)* '}'
pub(super) fn section(p: &mut Parser<'_>, cut: Option<TextSize>) -> Step {
    let m = p.start();
    p.bump();
    section_name(p);
    open_entries(p);
    let step = section_lines(p, cut);
    m.complete(p, SECTION);
    step
}

/// At the line of data before which a section was cut.
pub(super) fn rest_of_section(p: &mut Parser<'_>, cut: Option<TextSize>) -> Step {
    let m = p.start();
    section_line(p, cut);
    let step = section_lines(p, cut);
    m.complete(p, SECTION);
    step
}

fn section_lines(p: &mut Parser<'_>, cut: Option<TextSize>) -> Step {
    while !ends_section(p) {
        let is_due = cut.is_some_and(|cut| p.previous_end() >= cut);
        if is_due && p.at(DOT_WORD) && p.at_line_start() && !p.failed() {
            return Step::Cut;
        }
        entry(p, "a label or data such as `.b8 1`", |p| section_line(p, cut));
    }
    close_entries(p);
    Step::Whole
}

/// Returns false if it took nothing.
#[inline]
fn section_line(p: &mut Parser<'_>, cut: Option<TextSize>) -> bool {
    match p.current() {
        DOT_WORD if p.skip_lines(cut) => {}
        DOT_WORD => p.reusing_lines(SECTION_DATA, len_of_closed_line, cut, section_data),
        IDENT if at_label(p) => {
            let m = p.leaf(NAME).precede(p);
            p.bump();
            m.complete(p, LABEL);
        }
        _ => return false,
    }
    true
}

// SectionData = type_name (symbol | number (',' number)*)
fn section_data(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump_as(TYPE_NAME);
    match symbol(p) {
        Some(symbol) => symbol_offset(p, symbol),
        None => comma_separated(p, |p| {
            if p.at(MINUS) {
                let m = p.start();
                p.bump();
                integer(p, "a number");
                m.complete(p, PREFIX_EXPR);
            } else {
                integer(p, "a value");
            }
        }),
    }
    end_without_semicolon(p);
    m.complete(p, SECTION_DATA);
}

// DwarfDirective = '@@DWARF' ('.section' SectionName ',' Literal ',' '@progbits' | SectionData)
pub(super) fn dwarf(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    if p.eat(SECTION_KW) {
        section_name(p);
        p.expect(COMMA);
        string(p, "the section's flags");
        p.expect(COMMA);
        p.expect(PROGBITS_KW);
    } else if p.at(DOT_WORD) {
        section_data(p);
    } else {
        p.error_expected("`.section` or data such as `.byte 1`");
    }
    end_without_semicolon(p);
    m.complete(p, DWARF_DIRECTIVE);
}

// MetadataSection = '.metadata_section' '{' Annotation* Metadata* '}'
pub(super) fn metadata_section(p: &mut Parser<'_>) {
    section_of(p, METADATA_SECTION, METADATA_KW, |p| {
        let m = p.start();
        p.bump();
        integer(p, "the entry's number");
        if p.at(L_BRACE) {
            let values = p.start();
            p.bump();
            string(p, "a string");
            p.expect(COMMA);
            comma_separated(p, |p| string(p, "a string"));
            p.expect(R_BRACE);
            values.complete(p, METADATA_VALUES);
        } else {
            p.expect(L_BRACE);
        }
        m.complete(p, METADATA);
    });
}

// SourceSection = '.nv_intermediate_source_section' '{' CodeBlock* '}'
pub(super) fn source_section(p: &mut Parser<'_>) {
    section_of(p, SOURCE_SECTION, CODE_BLOCK_KW, |p| {
        let m = p.start();
        p.bump();
        p.expect(L_BRACE);
        p.expect(IR_NAME_KW);
        string(p, "the name of the intermediate language");
        p.expect(SOURCE_FILE_NAME_KW);
        integer(p, "a file number");
        if !p.eat(RAW_SOURCE) {
            p.error_expected("`.source_begin`");
        }
        if !p.at(R_BRACE) {
            p.expect(R_BRACE);
            recovery::skip_while(p, |p| !ends_section(p) && !p.at(CODE_BLOCK_KW));
        }
        p.eat(R_BRACE);
        m.complete(p, CODE_BLOCK);
    });
}

/// A keyword and braces round entries that each begin with `entry_keyword`.
fn section_of(
    p: &mut Parser<'_>,
    kind: SyntaxKind,
    entry_keyword: SyntaxKind,
    parse_entry: fn(&mut Parser<'_>),
) {
    let m = p.start();
    p.bump();
    let what = format!("`{}`", entry_keyword.fixed_text().unwrap_or_default());
    open_entries(p);
    if kind == METADATA_SECTION {
        annotations::annotations(p);
    }
    while !ends_section(p) {
        entry(p, &what, |p| p.at(entry_keyword).then(|| parse_entry(p)).is_some());
    }
    close_entries(p);
    m.complete(p, kind);
}

fn open_entries(p: &mut Parser<'_>) {
    if !p.expect(L_BRACE) || p.failed() {
        recovery::skip_while(p, |p| !p.at(L_BRACE) && !p.at_line_start() && !ends_section(p));
        p.eat(L_BRACE);
    }
}

/// Takes at least one token. `parse` returns false if it took nothing.
#[inline]
fn entry(p: &mut Parser<'_>, what: &str, parse: impl FnOnce(&mut Parser<'_>) -> bool) {
    let continues_a_mistake = p.failed() && !p.at_line_start();
    if !continues_a_mistake {
        p.begin_statement();
    }
    if !parse(p) {
        p.error_expected(what);
        let mut is_first = true;
        recovery::skip_while(p, |p| {
            std::mem::take(&mut is_first) || !(p.at_line_start() || ends_section(p))
        });
    }
}

fn close_entries(p: &mut Parser<'_>) {
    if !p.eat(R_BRACE) && !p.just_failed() {
        p.begin_statement();
        p.error_missing("expected `}` to close this section".to_owned(), None);
    }
}

#[inline]
fn ends_section(p: &Parser<'_>) -> bool {
    !p.at(DOT_WORD) && (p.at(R_BRACE) || p.at_end() || recovery::begins_directive(p.current()))
}
