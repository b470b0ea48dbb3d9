//! Finds `asm` in LLVM IR.

use ptxkit_syntax::TextEdit;

use super::tokens::{Cursor, Token, cover, joined, line_len, raw_len};
use super::{Asm, Owner, Processor, Purity, Site, Variant};
use crate::mapped::Mapped;
use crate::operands::Operands;
use crate::placeholders::Syntax;
use crate::quoting::{Escapes, Quoting};

pub(super) fn find(source: &Mapped) -> Vec<Asm> {
    let tokens = lex(source.text());
    let (mut site, mut found) = (Site { owner: Owner::Function, ..Site::default() }, Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "triple" if tokens.get(at + 2).is_some_and(|it| it.text.starts_with("\"nvptx")) => {
                site.processor = Processor::Nvidia
            }
            "define" => site.owner_start = token.range.start(),
            "asm" => found.extend(statement(source, &tokens[at..], site)),
            _ => {}
        }
    }
    found
}

fn statement(source: &Mapped, tokens: &[Token<'_>], site: Site) -> Option<Asm> {
    let is_flag = |it: &&Token<'_>| {
        matches!(it.text, "sideeffect" | "alignstack" | "inteldialect" | "unwind")
    };
    let (head, rest) = tokens.split_at(1 + tokens[1..].iter().take_while(is_flag).count());
    let &[template, comma, constraints, ..] = rest else { return None };
    if !template.is_string() || comma.text != "," || !constraints.is_string() {
        return None;
    }
    let fix = Some(TextEdit::insert(head[0].range.end(), " sideeffect"));
    let is_pure = head.iter().all(|word| word.text != "sideeffect");
    let operands = Operands::of_llvm(&joined(source, &[constraints]));
    Some(Asm {
        range: cover(&[head[0], constraints]),
        syntax: Syntax::Llvm,
        site,
        purity: is_pure.then_some(Purity { remedy: "`sideeffect`", fix }),
        variants: vec![Variant::new(joined(source, &[template]), operands)],
    })
}

fn lex(text: &str) -> Vec<Token<'_>> {
    let mut cursor = Cursor::new(text);
    while let Some(rest) = cursor.rest() {
        match rest.as_bytes()[0] {
            b';' => cursor.skip(line_len(rest)),
            b'"' => {
                let [content, close] = raw_len(&rest[1..], "\"");
                cursor.take_string([1, content, close], Quoting::new(Escapes::Llvm));
            }
            _ => cursor.take_plain(rest),
        }
    }
    cursor.tokens
}
