//! The pragmas that the manual describes. ptxas knows more, so other names pass.

use ptxkit_ast::internal::{closest_name, features};
use ptxkit_ast::view::PragmaDirective;
use ptxkit_syntax::{Quoted, TextRange};

use super::declarations::Site;
use super::findings::{Findings, finding, suggest};
use crate::codes;

pub(super) fn pragma(directive: PragmaDirective<'_>, site: Site, findings: &mut Findings) {
    findings.first_of(|findings| {
        findings.require_keyword(directive.syntax().first_token());
        for literal in directive.strings() {
            one(literal.as_str().unwrap_or_default(), literal.range(), site, findings);
        }
    });
}

fn one(text: &str, at: TextRange, site: Site, findings: &mut Findings) {
    let (name, argument) = text.split_once(' ').unwrap_or((text, ""));
    let Some(feature) = features::pragmas().iter().find(|known| known.name == name) else {
        if let guess @ Some(_) =
            closest_name(name, features::pragmas().iter().map(|known| known.name))
        {
            let message = format!("ptxas ignores the unknown pragma {}", Quoted(name));
            findings.push(suggest(finding(codes::NO_EFFECT, at, message), guess));
        }
        return;
    };
    findings.require_as(feature, at, format_args!("the pragma `{name}`"));
    let fault = match (name, site) {
        ("nounroll", _) => return,
        ("enable_smem_spilling", Site::FunctionBody) => "is only for kernels",
        (_, Site::Module | Site::KernelParams) => "must be inside a body",
        ("frequency", _) if !is_count(argument.trim()) => "needs a count, as in \"frequency 32\"",
        _ => return,
    };
    findings.report(codes::PRAGMA, at, format!("the pragma `{name}` {fault}"));
}

fn is_count(text: &str) -> bool {
    let number = text.strip_prefix('+').unwrap_or(text);
    let (digits, radix) = number
        .strip_prefix("0x")
        .or(number.strip_prefix("0X"))
        .map_or((number, 10), |hex| (hex, 16));
    !digits.is_empty() && digits.chars().all(|c| c.is_digit(radix))
}
