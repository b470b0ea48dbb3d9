//! Kernels, device functions and prototypes.

use super::blocks::{self, Place};
use super::{
    annotations, declarations, directives, foreign, integer, is_linkage, linkage, recovery,
    unknown_directive,
};
use crate::Quoted;
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

// Function = linkage? ('.entry' | '.func') Attributes* ReturnList? Name ParamList?
//            (FunctionDirective | PragmaDirective)* (Block | ';')?
pub(super) fn function(p: &mut Parser<'_>, place: &mut Place) {
    let m = p.start();
    annotations::annotations(p);
    if p.at(COMMON_KW) {
        p.error("only a variable can be `.common`");
    }
    linkage(p);
    while is_linkage(p.current()) {
        p.error("a function has only one linkage");
        linkage(p);
    }
    let is_kernel = p.at(ENTRY_KW);
    if !p.eat(ENTRY_KW) {
        p.expect(FUNC_KW);
    }
    annotations::annotations(p);
    if is_kernel && matches!(p.current(), ATTRIBUTE_KW | L_PAREN) {
        p.error_expected("the kernel's name");
    }
    while p.at(ATTRIBUTE_KW) {
        declarations::attributes(p);
        annotations::annotations(p);
    }
    if p.at(L_PAREN) {
        param_list(p, RETURN_LIST);
        annotations::annotations(p);
    }
    match p.current() {
        IDENT if !(place.in_block() && recovery::at_next_statement(p)) => name(p),
        _ => p.error_expected("the function's name"),
    }
    annotations::annotations_before(p, &[L_PAREN]);
    if p.at(L_PAREN) || at_params_without_paren(p) {
        param_list(p, PARAM_LIST);
    }
    let needs_body = function_directives(p, is_kernel);
    body(p, place, needs_body);
    m.complete(p, FUNCTION);
}

/// Whether this is a function but for its keyword, as in `.visible .entyr k(`.
pub(super) fn at_misspelt(p: &Parser<'_>) -> bool {
    let mut tokens = p.tokens().skip(usize::from(is_linkage(p.current())));
    let is_word = tokens.next().is_some_and(|word| {
        word.kind == DOT_WORD && !declarations::looks_like_type(p.text_of(word))
    });
    let mut next = || tokens.next().map_or(EOF, |token| token.kind);
    is_word && matches!((next(), next()), (IDENT, L_PAREN | L_BRACE) | (L_PAREN, PARAM_KW | REG_KW))
}

/// Reports the keyword, and skips the head and the body.
#[cold]
pub(super) fn misspelt(p: &mut Parser<'_>) {
    let m = p.start();
    if is_linkage(p.current()) {
        p.bump();
    }
    unknown_directive(p);
    let is_in_head = |kind| match kind {
        PARAM_KW | REG_KW | ALIGN_KW | GLOBAL_KW | CONST_KW | SHARED_KW | LOCAL_KW => true,
        L_BRACE | R_BRACE | SEMICOLON => false,
        _ => !recovery::begins_directive(kind),
    };
    while !p.at_end() && is_in_head(p.current()) {
        p.bump();
    }
    if p.at(L_BRACE) {
        recovery::bump_braced(p);
    } else {
        p.eat(SEMICOLON);
    }
    m.complete(p, ERROR);
}

fn name(p: &mut Parser<'_>) {
    p.leaf(NAME);
    foreign::rest_of_declared_name(p);
    let may_be_signature = match p.current() {
        L_PAREN => {
            let mut ahead = p.lookahead();
            matches!(
                (ahead.next(), ahead.next()),
                (Some(IDENT), _) | (Some(R_PAREN), Some(L_PAREN))
            )
        }
        kind => matches!(kind, IDENT | COLON | LT),
    };
    if may_be_signature {
        p.error_if_demangled(true);
    }
}

fn at_params_without_paren(p: &Parser<'_>) -> bool {
    let ends = |kind: &SyntaxKind| {
        matches!(kind, L_PAREN | R_PAREN | L_BRACE | SEMICOLON | ENTRY_KW | FUNC_KW)
    };
    matches!(p.current(), PARAM_KW | REG_KW) && p.lookahead().find(ends) == Some(R_PAREN)
}

fn body(p: &mut Parser<'_>, place: &mut Place, needs_body: bool) {
    let ends_header = |p: &Parser<'_>| {
        let begins_statement =
            matches!(p.current(), IDENT | AT | R_BRACE) || recovery::begins_directive(p.current());
        p.at_end() || matches!(p.current(), L_BRACE | SEMICOLON) || begins_statement
    };
    if !ends_header(p) || p.failed() {
        p.error_expected("`{` or `;`");
        recovery::skip_while(p, |p| match p.current() {
            L_BRACE | R_BRACE | SEMICOLON => false,
            PARAM_KW => true,
            _ => !(p.at_end() || (ends_header(p) && p.at_line_start())),
        });
    }
    match p.current() {
        L_BRACE if place.in_block() => {
            p.error("a function cannot be defined inside a block");
            blocks::block(p, place);
        }
        L_BRACE => function_body(p),
        IDENT | AT | REG_KW | LOCAL_KW | SHARED_KW | LOC_KW
            if !place.in_block() && blocks::has_spare_closing_brace(p) =>
        {
            p.error_missing("expected `{` to open the function's body".to_owned(), None);
            function_body(p);
        }
        _ => {
            if needs_body {
                p.error_expected("`{`: only a function with a body takes these directives");
            }
            p.eat(SEMICOLON);
        }
    }
}

fn function_body(p: &mut Parser<'_>) {
    p.is_in_body = true;
    blocks::block(p, &mut Place::function_body());
}

// After the label: '.callprototype' ReturnList? '_' ParamList? FunctionDirective* ';'
pub(super) fn call_prototype(p: &mut Parser<'_>) {
    p.bump();
    if p.at(L_PAREN) {
        param_list(p, RETURN_LIST);
    }
    if !p.eat(UNDERSCORE) {
        p.error_expected("`_` in place of the function's name");
    }
    annotations::annotations_before(p, &[L_PAREN]);
    if p.at(L_PAREN) {
        param_list(p, PARAM_LIST);
    }
    function_directives(p, false);
    recovery::end_with_semicolon(p, "prototype");
}

// ParamList = '(' (Param (',' Param)*)? ')'
fn param_list(p: &mut Parser<'_>, kind: SyntaxKind) {
    let m = p.start();
    p.expect(L_PAREN);
    let mut wants_param = !p.at(R_PAREN);
    while wants_param {
        let is_next_variable = matches!(p.current(), GLOBAL_KW | CONST_KW) && p.at_line_start();
        if at_param(p) && !is_next_variable {
            declarations::param(p);
        } else {
            p.error_expected("a parameter");
        }
        if p.at(SEMICOLON) && matches!(p.peek(), PARAM_KW | R_PAREN) {
            let replacement = if p.peek() == R_PAREN { "" } else { "," };
            p.error_with_fix("parameters are separated by `,`, not `;`", replacement);
            p.leaf(ERROR);
        } else if !matches!(p.current(), COMMA | R_PAREN) {
            p.error_expected("`,` or `)`");
            recovery::skip_while(p, |p| !ends_broken_param(p));
        }
        wants_param = p.eat(COMMA) || matches!(p.current(), PARAM_KW | REG_KW);
    }
    p.expect(R_PAREN);
    m.complete(p, kind);
}

fn at_param(p: &Parser<'_>) -> bool {
    declarations::can_begin(if p.at(DOT_WORD) {
        annotations::declaring_keyword(p)
    } else {
        p.current()
    })
}

fn ends_broken_param(p: &Parser<'_>) -> bool {
    let kind = p.current();
    recovery::at_boundary(p)
        || is_linkage(kind)
        || shape_of(kind).is_some()
        || matches!(kind, COMMA | R_PAREN | L_BRACE | R_BRACE | SEMICOLON)
        || matches!(kind, PARAM_KW | REG_KW | ENTRY_KW | FUNC_KW)
}

struct DirectiveShape {
    max_values: usize,
    on_kernel: bool,
    /// If a `.func` takes it, its place in the order that ptxas insists on.
    func_rank: Option<u8>,
    on_prototype: bool,
}

fn shape_of(kind: SyntaxKind) -> Option<DirectiveShape> {
    let (max_values, on_kernel, func_rank, on_prototype) = match kind {
        MAXNTID_KW | REQNTID_KW | REQNCTAPERCLUSTER_KW => (3, true, None, false),
        MAXNREG_KW | MINNCTAPERSM_KW | MAXNCTAPERSM_KW | MINPERCTAMEMORY_KW | MAXCLUSTERRANK_KW => {
            (1, true, None, false)
        }
        EXPLICITCLUSTER_KW | BLOCKSARECLUSTERS_KW => (0, true, None, false),
        NORETURN_KW => (0, false, Some(0), true),
        ABI_PRESERVE_KW | ABI_PRESERVE_CONTROL_KW => (1, false, Some(1), true),
        LOCAL_MAXNREG_KW => (1, true, Some(2), false),
        LANGUAGE_KW => (usize::MAX, true, Some(3), false),
        _ => return None,
    };
    Some(DirectiveShape { max_values, on_kernel, func_rank, on_prototype })
}

/// Returns whether any of them needs the function to have a body.
fn function_directives(p: &mut Parser<'_>, is_kernel: bool) -> bool {
    let mut needs_body = false;
    let mut last: Option<(u8, &str)> = None;
    loop {
        let Some(shape) = shape_of(p.current()) else {
            match p.current() {
                PRAGMA_KW if is_kernel => directives::pragma(p),
                DOT_WORD if annotations::at_word(p) => {
                    annotations::annotation_or_named(p, |next| {
                        matches!(next, L_BRACE | SEMICOLON | PRAGMA_KW) || shape_of(next).is_some()
                    })
                }
                DOT_WORD => {
                    unknown_directive(p);
                    let is_value = |kind| matches!(kind, DOT_WORD | INT_NUMBER | STRING | COMMA);
                    recovery::skip_while(p, |p| is_value(p.current()));
                }
                _ => return needs_body,
            }
            continue;
        };
        let name = Quoted(p.current_text());
        match (is_kernel, shape.func_rank, last) {
            (true, ..) if shape.on_kernel => {}
            (true, ..) => p.error(format!("{name} applies to a `.func`, not to a kernel")),
            (false, None, _) => p.error(format!("{name} applies to a kernel, not to a `.func`")),
            (false, Some(rank), Some((last_rank, last_name))) if rank < last_rank => {
                p.error(format!("{name} must come before {}", Quoted(last_name)));
            }
            (false, Some(rank), _) => last = Some((rank, name.0)),
        }
        needs_body |= !shape.on_prototype;
        function_directive(p, &shape);
    }
}

// FunctionDirective = keyword (Literal (',' Literal)*)?
fn function_directive(p: &mut Parser<'_>, shape: &DirectiveShape) {
    let m = p.start();
    let (name, takes_strings) = (Quoted(p.current_text()), p.at(LANGUAGE_KW));
    p.bump();
    let mut count = 0;
    while (count == 0 && shape.max_values > 0) || (count > 0 && p.eat(COMMA)) {
        match p.current() {
            STRING if takes_strings => _ = p.leaf(LITERAL),
            _ => integer(p, "the directive's value"),
        }
        count += 1;
        if p.at(COMMA) && count == shape.max_values {
            let values = if count == 1 { "one value" } else { "three values" };
            p.error(format!("{name} takes at most {values}"));
        }
    }
    if p.at(SEMICOLON) && !shape.on_prototype {
        recovery::end_without_semicolon(p);
    }
    m.complete(p, FUNCTION_DIRECTIVE);
}
