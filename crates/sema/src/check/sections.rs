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
    if !is_plainly_right(context.text[line.range()].as_bytes())
        && !has_error(context.errors, line.range())
    {
        context.findings.first_of(|findings| data(line, findings));
    }
}

pub(super) fn is_difference(sum: BinExpr<'_>) -> bool {
    sum.operator().is_some_and(|operator| operator.kind() == SyntaxKind::MINUS)
}

/// Whether `line` is one of the few kinds that compilers fill sections with, and is sound under any
/// header. That is quicker to tell from its text than to parse it.
pub(crate) fn is_plainly_right(line: &[u8]) -> bool {
    // A leading zero would make it octal.
    let is_byte = |number: &[u8]| {
        matches!(
            number,
            [b'0'..=b'9']
                | [b'1'..=b'9', b'0'..=b'9']
                | [b'1', b'0'..=b'9', b'0'..=b'9']
                | [b'2', b'0'..=b'4', b'0'..=b'9']
                | [b'2', b'5', b'0'..=b'5']
        )
    };
    let is_word = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_';
    if let Some(list) = line.strip_prefix(b".b8 ") {
        return list.split(|&byte| byte == b',').all(is_byte);
    }
    match line.strip_prefix(b".b32 ").or_else(|| line.strip_prefix(b".b64 ")) {
        Some([b'$' | b'_', name @ ..]) => !name.is_empty() && name.iter().all(is_word),
        Some(number @ [b'1'..=b'9', ..]) => {
            number.len() < 10 && number.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    }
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
