//! The labels and the data of debug sections.

use ptxkit_ast::internal::features;
use ptxkit_ast::view::{BinExpr, Expr, Section, SectionData, SectionEntry};
use ptxkit_syntax::{Quoted, SyntaxKind, TextRange};

use super::broken::has_error;
use super::context::Context;
use super::findings::{Findings, keyword};
use crate::codes;

/// Checks a section or a part of one, and gives its labels.
pub(super) fn section(context: &mut Context<'_>, section: Section<'_>) -> Vec<TextRange> {
    let mut labels = Vec::new();
    for entry in section.entries() {
        if let SectionEntry::SectionData(data) = entry {
            line(context, data);
        } else {
            if context.findings.has(features::SECTION_LABEL) != Some(true) || labels.is_empty() {
                context.findings.require(features::SECTION_LABEL, entry.range());
            }
            labels.push(keyword(entry));
        }
    }
    labels
}

#[inline]
pub(super) fn line(context: &mut Context<'_>, line: SectionData<'_>) {
    let text = context.text[line.range()].as_bytes();
    if plain_line_len(text) != Some(text.len()) && !has_error(context.errors, line.range()) {
        context.findings.first_of(|findings| data(line, findings));
    }
}

pub(super) fn is_difference(sum: BinExpr<'_>) -> bool {
    sum.operator().is_some_and(|operator| operator.kind() == SyntaxKind::MINUS)
}

/// The length of the first line of `text`, if it is one of the few kinds that compilers fill
/// sections with, and is sound under any header. That is quicker to tell from its text than to parse it.
pub(crate) fn plain_line_len(text: &[u8]) -> Option<usize> {
    let is_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let rest = match text {
        [b'.', b'b', b'8', b' ', list @ ..] => {
            let mut rest = after_number(list, u8::MAX.into())?;
            while let [b',', next @ ..] = rest {
                rest = after_number(next, u8::MAX.into())?;
            }
            rest
        }
        _ => match text.strip_prefix(b".b32 ").or_else(|| text.strip_prefix(b".b64 "))? {
            [b'$' | b'_', name @ ..] => {
                let len = name.iter().take_while(is_word).count();
                Some(&name[len..]).filter(|_| len > 0)?
            }
            number => after_number(number, u32::MAX.into())?,
        },
    };
    matches!(rest, [] | [b'\n', ..] | [b'\r', b'\n', ..]).then_some(text.len() - rest.len())
}

/// What follows a decimal number of at most `most`. A leading zero would make it octal, so it ends there.
#[inline]
fn after_number(mut text: &[u8], most: u64) -> Option<&[u8]> {
    let mut value = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        (value, text) = (10 * value + u64::from(digit - b'0'), rest);
        if value == 0 || value > most {
            return (value == 0).then_some(text);
        }
    }
    (value > 0).then_some(text)
}

fn data(line: SectionData<'_>, findings: &mut Findings) {
    let ty = line.syntax().first_word();
    let bits = match ty {
        ".b8" | ".byte" => 8,
        ".b16" => 16,
        ".b32" | ".4byte" => 32,
        ".b64" | ".quad" => 64,
        _ => {
            let message =
                format!("section data is `.b8`, `.b16`, `.b32` or `.b64`, not {}", Quoted(ty));
            return findings.report(codes::DEBUG_DATA, keyword(line), message);
        }
    };
    for value in line.values() {
        let at = value.range();
        match value {
            Expr::Literal(_) | Expr::PrefixExpr(_) => number(value, (ty, bits), findings),
            _ if bits < 32 => {
                let message = format!("an address needs `.b32` or `.b64`, not `{ty}`");
                findings.report(codes::DEBUG_DATA, at, message);
            }
            Expr::BinExpr(sum) if is_difference(sum) => {
                findings.require(features::LABEL_DIFFERENCE, at)
            }
            Expr::BinExpr(_) => findings.require(features::SECTION_OFFSET, at),
            _ => {}
        }
    }
}

fn number(value: Expr<'_>, (ty, bits): (&str, u32), findings: &mut Findings) {
    let is_negative = matches!(value, Expr::PrefixExpr(_));
    if is_negative {
        findings.require(features::NEGATIVE_DATA, value.range());
    }
    let number = findings.constant(value).and_then(|number| number.as_i64()).unwrap_or(0);
    let number = if is_negative { i128::from(number) } else { i128::from(number as u64) };
    // ptxas does not look at the upper end of `.b32`.
    let most = if bits < 32 { (1 << bits) - 1 } else { i128::MAX };
    if bits < 64 && !(-1 << (bits - 1)..=most).contains(&number) {
        findings.report(
            codes::DEBUG_DATA,
            value.range(),
            format!("{number} does not fit in `{ty}`"),
        );
    }
}
