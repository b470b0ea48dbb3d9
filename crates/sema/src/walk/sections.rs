//! The labels and the data of debug sections.

use ptxkit_syntax::Quoted;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;

use super::Walker;
use super::debug::is_difference;
use crate::codes;
use crate::findings::{Findings, Gate};
use crate::green::{has_error, word};
use crate::rules::keyword;

impl<'a> Walker<'a> {
    /// A `SECTION`, a part of one, or a `DWARF_DIRECTIVE`.
    pub(super) fn section(&mut self, section: Node<'a>) {
        for entry in section.nodes() {
            match entry.kind() {
                LABEL => {
                    self.out.findings.require(
                        Gate::since(7, 0),
                        entry.range(),
                        "a label in a section",
                    );
                    self.out.section_labels.push(keyword(entry));
                }
                SECTION_DATA if is_plainly_right(&self.names.text[entry.range()]) => {}
                SECTION_DATA => {
                    self.debug_names(entry);
                    if !has_error(self.errors, entry.range()) {
                        self.out.findings.first_of(|findings| data(entry, findings));
                    }
                }
                _ => {}
            }
        }
    }
}

/// Whether `line` is a list of decimal bytes, as most are. That is quicker to tell from its text.
#[inline]
fn is_plainly_right(line: &str) -> bool {
    let next_value = |value: u8, &byte: &u8| match byte {
        b',' | b' ' => Some(0),
        b'0'..=b'9' => value.checked_mul(10)?.checked_add(byte - b'0'),
        _ => None,
    };
    line.as_bytes()
        .strip_prefix(b".b8 ")
        .is_some_and(|list| list.iter().try_fold(0, next_value).is_some())
}

fn data(line: Node<'_>, findings: &mut Findings) {
    let ty = word(line);
    let bits = match ty {
        ".b8" | ".byte" => 8,
        ".b16" => 16,
        ".b32" | ".4byte" => 32,
        ".b64" | ".quad" => 64,
        _ => {
            let message =
                format!("section data is `.b8`, `.b16`, `.b32` or `.b64`, not {}", Quoted(ty));
            return findings.error(codes::DEBUG_DATA, keyword(line), message);
        }
    };
    for value in line.nodes() {
        let at = value.range();
        match value.kind() {
            LITERAL | PREFIX_EXPR => number(value, (ty, bits), findings),
            _ if bits < 32 => {
                let message = format!("an address needs `.b32` or `.b64`, not `{ty}`");
                findings.error(codes::DEBUG_DATA, at, message);
            }
            BIN_EXPR if is_difference(value) => {
                findings.require(Gate::since(7, 5), at, "a difference of labels");
            }
            BIN_EXPR => findings.require(Gate::since(3, 2), at, "an offset in a section"),
            _ => {}
        }
    }
}

fn number(value: Node<'_>, (ty, bits): (&str, u32), findings: &mut Findings) {
    let is_negative = value.kind() == PREFIX_EXPR;
    if is_negative {
        findings.require(Gate::since(7, 5), value.range(), "a negative number in a section");
    }
    let number = findings.constant(value).and_then(|it| it.as_i64()).unwrap_or(0);
    let number = if is_negative { i128::from(number) } else { i128::from(number as u64) };
    // ptxas does not look at the upper end of `.b32`.
    let most = if bits < 32 { (1 << bits) - 1 } else { i128::MAX };
    if bits < 64 && !(-1 << (bits - 1)..=most).contains(&number) {
        findings.error(
            codes::DEBUG_DATA,
            value.range(),
            format!("{number} does not fit in `{ty}`"),
        );
    }
}
