//! The pragmas that the manual describes. ptxas knows more, so other names pass.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use super::{Site, require_keyword};
use crate::codes;
use crate::findings::{Findings, Gate, closest, suggest};
use crate::green::{children, string};

const PRAGMAS: [(&str, Gate); 5] = [
    ("nounroll", Gate::OPEN),
    ("used_bytes_mask", Gate::since(8, 3).on(50)),
    ("enable_smem_spilling", Gate::since(8, 7).on(75)),
    ("frequency", Gate::since(9, 0)),
    ("mma_throughput", Gate::since(9, 3)),
];

pub(crate) fn pragma(directive: Node<'_>, site: Site, findings: &mut Findings) {
    findings.first_of(|findings| {
        require_keyword(directive, Gate::since(2, 0), findings);
        for literal in children(directive, LITERAL) {
            one(string(literal).unwrap_or_default(), literal.range(), site, findings);
        }
    });
}

fn one(text: &str, at: TextRange, site: Site, findings: &mut Findings) {
    let (name, argument) = text.split_once(' ').unwrap_or((text, ""));
    let Some(&(_, gate)) = PRAGMAS.iter().find(|it| it.0 == name) else {
        if let guess @ Some(_) = closest(name, PRAGMAS.map(|it| it.0)) {
            let message = format!("ptxas ignores the unknown pragma {}", Quoted(name));
            findings.push(suggest(Diagnostic::warning(codes::NO_EFFECT, at, message), guess));
        }
        return;
    };
    findings.require(gate, at, format_args!("the pragma `{name}`"));
    let fault = match (name, site) {
        ("nounroll", _) => return,
        ("enable_smem_spilling", Site::FunctionBody) => "is only for kernels",
        (_, Site::Module | Site::KernelParams) => "must be inside a body",
        ("frequency", _) if !is_count(argument.trim()) => "needs a count, as in \"frequency 32\"",
        _ => return,
    };
    findings.error(codes::PRAGMA, at, format!("the pragma `{name}` {fault}"));
}

fn is_count(text: &str) -> bool {
    let number = text.strip_prefix('+').unwrap_or(text);
    let (digits, radix) =
        number.strip_prefix("0x").or(number.strip_prefix("0X")).map_or((number, 10), |it| (it, 16));
    !digits.is_empty() && digits.chars().all(|c| c.is_digit(radix))
}
