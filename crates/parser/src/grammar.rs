//! The grammar of PTX as ptxas reads it: free functions over a [`Parser`], one file a topic.
//!
//! A statement reports at most one error. After it, the rules go on taking what fits, and the
//! statement's end puts the rest into an `ERROR` node (see [`recovery`]).

mod annotations;
mod blocks;
mod debug;
mod declarations;
mod directives;
mod expressions;
mod foreign;
mod functions;
mod instructions;
mod recovery;

use text_size::TextSize;

use self::blocks::Place;
use crate::SyntaxKind::{self, *};
use crate::parser::{CompletedMarker, Parser};
use crate::{ErrorKind, Quoted};

/// How a step at the top level has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Whole,
    /// Between two lines of a section.
    Cut,
    EndOfText,
}

pub(crate) fn top_level_step(
    p: &mut Parser<'_>,
    is_in_section: bool,
    cut: Option<TextSize>,
) -> Step {
    match p.current() {
        EOF => {
            p.flush_trivia();
            return Step::EndOfText;
        }
        DOT_WORD if is_in_section => return debug::rest_of_section(p, cut),
        SECTION_KW => return debug::section(p, cut),
        BOM | BANNER | TRAILING_NUL => p.bump(),
        _ => statement(p, &mut Place::top_level()),
    }
    Step::Whole
}

pub(crate) fn lone_operand(p: &mut Parser<'_>) {
    let is_list_only = |kind| matches!(kind, IDENT | UNDERSCORE | COMMA);
    let may_be_list = p.peek() == R_PAREN || p.lookahead().any(is_list_only);
    instructions::operand(p, may_be_list);
    if !p.at(EOF) {
        p.error_expected("nothing after the operand");
        recovery::skip_while(p, |p| !p.at(EOF));
    }
    p.flush_trivia();
}

/// Takes at least one token.
fn statement(p: &mut Parser<'_>, place: &mut Place) {
    p.begin_statement();
    match p.current() {
        IDENT if at_label(p) => p.reusing(LABEL, lookalike_label_len(p), blocks::labelled),
        IDENT if foreign::at_control_flow(p) => foreign::control_flow(p),
        IDENT | AT if p.shares_lookalikes() => {
            p.reusing_lines(INSTRUCTION, instruction_len, None, instructions::instruction);
        }
        IDENT | AT => instructions::instruction(p),
        LOC_KW | LOC_INTERMEDIATE_KW => debug::loc(p),
        L_BRACE => blocks::block(p, place),
        PRAGMA_KW => directives::pragma(p),
        ALIAS_KW => directives::alias(p),
        TARGET_KW => directives::target(p),
        kind if (kind == DOT_WORD || is_linkage(kind))
            && !place.in_block()
            && functions::at_misspelt(p) =>
        {
            functions::misspelt(p);
        }
        kind if is_linkage(kind) || matches!(kind, ENTRY_KW | FUNC_KW) => declaration(p, place),
        DOT_WORD if annotations::begin_declaration(p) => declaration(p, place),
        kind if declarations::can_begin(kind) => declarations::variable(p),
        kind if is_module_directive(kind) => {
            if place.in_block() {
                misplaced(p);
            }
            module_directive(p);
        }
        _ => stray(p),
    }
}

fn declaration(p: &mut Parser<'_>, place: &mut Place) {
    let keyword = annotations::declaring_keyword(p);
    if place.in_block() && keyword != FUNC_KW && (keyword == ENTRY_KW || !p.at(DOT_WORD)) {
        misplaced(p);
    }
    match keyword {
        ENTRY_KW | FUNC_KW => functions::function(p, place),
        _ => declarations::variable(p),
    }
}

/// Takes the linkage of a declaration, if it has one, and the annotations round it.
fn linkage(p: &mut Parser<'_>) {
    annotations::annotations(p);
    if is_linkage(p.current()) {
        p.bump();
        if p.at(DOT_WORD) && annotations::precede_keyword(p) {
            annotations::annotations(p);
        }
    }
}

fn is_module_directive(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        VERSION_KW
            | ADDRESS_SIZE_KW
            | FILE_KW
            | SECTION_KW
            | DWARF_KW
            | METADATA_SECTION_KW
            | NV_INTERMEDIATE_SOURCE_SECTION_KW
    )
}

fn module_directive(p: &mut Parser<'_>) {
    match p.current() {
        VERSION_KW => directives::version(p),
        ADDRESS_SIZE_KW => directives::address_size(p),
        FILE_KW => debug::file(p),
        SECTION_KW => _ = debug::section(p, None),
        DWARF_KW => debug::dwarf(p),
        METADATA_SECTION_KW => debug::metadata_section(p),
        _ => debug::source_section(p),
    }
}

fn misplaced(p: &mut Parser<'_>) {
    p.error(format!("{} is not allowed inside a function", Quoted(p.current_text())));
}

/// What can begin no statement.
fn stray(p: &mut Parser<'_>) {
    match p.current() {
        _ if foreign::at_log_line(p) => return foreign::log_lines(p),
        SEMICOLON => p.error_with_fix("PTX has no empty statement; remove this `;`", ""),
        R_BRACE => p.error("this `}` closes nothing"),
        DOT_WORD => {
            p.error_if_cut_off();
            unknown_directive(p);
        }
        UNKNOWN => p.error_expected("a statement"),
        CALLPROTOTYPE_KW | BRANCHTARGETS_KW | CALLTARGETS_KW => {
            p.error(format!("{} needs a label before it", Quoted(p.current_text())));
        }
        _ => p.error(format!("expected a statement, found {}", Quoted(p.current_text()))),
    }
    recovery::skip_stray_statement(p);
}

fn unknown_directive(p: &mut Parser<'_>) {
    let name = Quoted(p.current_text());
    if is_type_name(p.current_text()) {
        p.error(format!("expected a state space such as `.reg` before the type {name}"));
    } else {
        p.error_of_kind(ErrorKind::UnknownDirective, format!("unknown directive {name}"));
    }
}

fn is_linkage(kind: SyntaxKind) -> bool {
    matches!(kind, EXTERN_KW | VISIBLE_KW | WEAK_KW | COMMON_KW)
}

/// Whether a dotted word is shaped like `.b32`.
fn is_type_name(text: &str) -> bool {
    match text.as_bytes() {
        [b'.', b'b' | b's' | b'u' | b'f', digits @ ..] => {
            !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    }
}

/// At an `IDENT`: whether a `:` follows.
#[inline]
fn at_label(p: &Parser<'_>) -> bool {
    match p.next_byte() {
        Some(b'.' | b';') => false,
        Some(b':') => true,
        _ => p.peek() == COLON,
    }
}

/// Takes an identifier as a node of this kind.
fn identifier(p: &mut Parser<'_>, kind: SyntaxKind, what: &str) -> Option<CompletedMarker> {
    match p.current() {
        IDENT if p.failed() && recovery::cannot_continue(p) => {}
        IDENT if !recovery::at_next_statement(p) => return Some(p.leaf(kind)),
        WARP_SZ_KW | FUNCTION_NAME_KW | INLINED_AT_KW => {
            p.error(format!("{} is reserved and cannot be a name", Quoted(p.current_text())));
        }
        _ => p.error_expected(what),
    }
    None
}

/// An integer where ptxas takes no expression.
fn integer(p: &mut Parser<'_>, what: &str) {
    if matches!(p.current(), INT_NUMBER | WARP_SZ_KW) {
        p.leaf(LITERAL);
        if expressions::is_operator(p.current()) && !matches!(p.current(), LT | GT) {
            p.error(format!("{what} must be a single number, not an expression"));
        }
    } else {
        p.error_expected(what);
    }
}

fn string(p: &mut Parser<'_>, what: &str) {
    if p.at(STRING) {
        p.leaf(LITERAL);
    } else {
        p.error_expected(what);
    }
}

/// `element (',' element)*`
#[inline]
fn comma_separated(p: &mut Parser<'_>, mut element: impl FnMut(&mut Parser<'_>)) {
    element(p);
    while p.eat(COMMA) {
        element(p);
    }
}

/// The longest statement that is worth looking up for reuse.
const REUSE_WINDOW: usize = 400;

/// The length up to and including a `;` on this line.
#[inline]
fn len_through_semicolon(p: &Parser<'_>) -> Option<usize> {
    let window = &p.rest()[..p.rest().len().min(REUSE_WINDOW)];
    memchr::memchr2(b';', b'\n', window).filter(|&end| window[end] == b';').map(|end| end + 1)
}

/// The length of the instruction that `text` may begin with.
#[inline]
fn instruction_len(text: &[u8]) -> Option<usize> {
    let window = &text[..text.len().min(REUSE_WINDOW)];
    matches!(window, [b'a'..=b'z' | b'@', ..]).then(|| Some(memchr::memchr(b';', window)? + 1))?
}

/// The length of a label that may share a node, unless a list or a prototype could follow it.
#[inline]
fn lookalike_label_len(p: &Parser<'_>) -> Option<usize> {
    let len = p.shares_lookalikes().then(|| p.current_text().len())?;
    let after = p.rest()[len..].strip_prefix(b":")?;
    let next = after[..after.len().min(REUSE_WINDOW)].trim_ascii_start();
    matches!(next, [b'a'..=b'z' | b'$' | b'@' | b'{' | b'}', ..] | [b'.', b'l', ..])
        .then_some(len + 1)
}

/// The length of the first line of `text`, if the next line clearly does not continue it.
#[inline(always)]
fn len_of_closed_line(text: &[u8]) -> Option<usize> {
    let window = &text[..text.len().min(REUSE_WINDOW)];
    let end = near_line_end(window).or_else(|| memchr::memchr(b'\n', window))?;
    let next = window[end + 1..].iter().find(|byte| !byte.is_ascii_whitespace())?;
    let closed = matches!(next, b'.' | b'$' | b'@' | b'{' | b'}') || next.is_ascii_alphabetic();
    closed.then_some(end - usize::from(window[..end].last() == Some(&b'\r')))
}

/// The first LF in sixteen bytes. Most lines of section data are too short to pay for a call.
#[inline(always)]
fn near_line_end(text: &[u8]) -> Option<usize> {
    let each = |byte: u8| u128::from_le_bytes([byte; 16]);
    let zero_at_lf = u128::from_le_bytes(*text.first_chunk()?) ^ each(b'\n');
    let marks = zero_at_lf.wrapping_sub(each(1)) & !zero_at_lf & each(0x80);
    (marks != 0).then_some(marks.trailing_zeros() as usize / 8)
}
