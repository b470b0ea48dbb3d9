//! Finds `asm!`, and cuda-oxide's `ptx_asm!`, in Rust.

use ptxkit_ast::isa::{Access, ScalarType};

use super::tokens::{
    Cursor, Kind, Token, arguments, cover, group, integer, join, joined, line_len, quoted_len,
    raw_len,
};
use super::{Asm, Owner, Processor, Purity, Site, Variant};
use crate::mapped::Mapped;
use crate::operands::{Class, Operand, Operands};
use crate::placeholders::Syntax;
use crate::quoting::{Escapes, Quoting};

pub(super) fn find(source: &Mapped) -> Vec<Asm> {
    let tokens = lex(source.text());
    let (mut site, mut found) = (Site { owner: Owner::Function, ..Site::default() }, Vec::new());
    let mut rest = &tokens[..];
    while let [token, later @ ..] = rest {
        rest = later;
        match token.text {
            "fn" | "macro_rules" => site.owner_start = token.range.start(),
            "asm" | "ptx_asm" if later.first().is_some_and(|next| next.text == "!") => {
                let Some(call) = group(&later[1..]) else { continue };
                found.push(statement(source, token, call, site));
                rest = &later[call.len()..];
            }
            _ => {}
        }
    }
    found
}

fn statement(source: &Mapped, name: &Token<'_>, call: &[Token<'_>], mut site: Site) -> Asm {
    let is_oxide = name.text == "ptx_asm";
    let (mut template, mut operands) = (Mapped::default(), Operands::default());
    let mut options = Vec::new();
    for argument in arguments(call) {
        let (label, words) = match argument {
            [label, equals, rest @ ..] if equals.text == "=" && !rest.is_empty() => {
                (Some(label), rest)
            }
            _ => (None, argument),
        };
        let inner = group(&words[1..]).unwrap_or_default();
        match words[0].text {
            "options" | "clobber" | "clobber_abi" => options.extend(inner.iter().map(|it| it.text)),
            "in" | "out" | "inout" if is_oxide && inner.len() == 3 && inner[1].is_string() => {
                let (constraint, value) = (joined(source, &inner[1..2]), integer(&words[4..]));
                operands.add_cuda(constraint.text(), inner[1].range, words[0].text != "in", value);
            }
            _ if let Some(mut operand) = operand(words, inner) => {
                let name = label.map_or(operands.list.len().to_string(), |it| it.text.to_owned());
                operand.name = format!("${name}");
                operands.list.push(operand);
            }
            _ if operands.list.is_empty() && label.is_none() => {
                // Each argument is a line.
                if !template.text().is_empty() {
                    template.imply("\n");
                }
                join(source, argument, &mut template);
            }
            _ => {
                operands.has_more = true;
                break;
            }
        }
    }
    let has = |option| options.contains(&option);
    let syntax = if is_oxide {
        Syntax::Oxide
    } else if has("raw") {
        Syntax::Plain
    } else {
        Syntax::Rust
    };
    if is_oxide || operands.list.iter().any(|it| matches!(it.class, Class::Register(_))) {
        site.processor = Processor::Nvidia;
    }
    operands.clobbers_memory = if is_oxide { has("\"memory\"") } else { !has("nomem") };
    let is_pure = has("pure") || has("register_only");
    let remedy = if is_oxide { "to lose `register_only`" } else { "to lose `pure`" };
    Asm {
        range: name.range.cover(cover(call)),
        syntax,
        site,
        purity: is_pure.then_some(Purity { remedy, fix: None }),
        variants: vec![Variant::new(template, operands)],
    }
}

/// `inner` is the parentheses after the first word.
fn operand(words: &[Token<'_>], inner: &[Token<'_>]) -> Option<Operand> {
    let access = match words[0].text {
        "in" | "const" | "sym" => Access::Read,
        "out" | "lateout" => Access::Write,
        "inout" | "inlateout" => Access::ReadWrite,
        _ => return None,
    };
    let class = match (words[0].text, inner.get(1).map(|it| it.text)) {
        ("const", _) => Class::Constant(integer(&words[1..])),
        (_, Some("reg16")) => Class::Register(ScalarType::B16),
        (_, Some("reg32")) => Class::Register(ScalarType::B32),
        (_, Some("reg64")) => Class::Register(ScalarType::B64),
        _ => Class::Unknown,
    };
    let mut operand = Operand::new(cover(&words[..=inner.len()]), access, class);
    operand.is_early_clobber = !words[0].text.contains("late");
    Some(operand)
}

fn lex(text: &str) -> Vec<Token<'_>> {
    let mut cursor = Cursor::new(text);
    while let Some(rest) = cursor.rest() {
        match rest.as_bytes() {
            [b'/', b'/', ..] => cursor.skip(line_len(rest)),
            [b'/', b'*', ..] => cursor.skip(block_comment_len(rest)),
            [b'"', ..] => {
                let [content, close] = quoted_len(&rest[1..], "\"", true);
                cursor.take_string([1, content, close], Quoting::new(Escapes::Rust));
            }
            [b'\'', ..] => cursor.take(Kind::Plain, character_len(rest)),
            [b'r', ..] | [b'b' | b'c', b'r', ..] if let Some(parts) = raw_string(rest) => {
                cursor.take_string(parts, Quoting::RAW)
            }
            _ => cursor.take_plain(rest),
        }
    }
    cursor.tokens
}

/// They nest.
fn block_comment_len(text: &str) -> usize {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 2, 1);
    while depth > 0 && at < bytes.len() {
        match bytes[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    at
}

/// Or 1, for the mark of a lifetime.
fn character_len(text: &str) -> usize {
    let is_character = text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'');
    1 + if is_character { quoted_len(&text[1..], "'", false).iter().sum() } else { 0 }
}

fn raw_string(text: &str) -> Option<[usize; 3]> {
    let marked = text.split_once('r')?.1;
    let quoted = marked.trim_start_matches('#');
    let content = quoted.strip_prefix('"')?;
    let [len, close] = raw_len(content, &format!("\"{}", &marked[..marked.len() - quoted.len()]));
    Some([text.len() - content.len(), len, close])
}
