//! Finds the calls that take inline assembly in Python, and CUDA C++ in its strings.

mod lexer;

use ptxkit_syntax::TextEdit;

pub(crate) use self::lexer::field_len;
use super::tokens::{Kind, Token, arguments, cover, group, integer, join, joined, split};
use super::{Asm, Owner, Processor, Purity, Site, Variant, cpp};
use crate::mapped::{Mapped, span};
use crate::operands::Operands;
use crate::placeholders::Syntax;

/// A function that takes inline assembly. Its constraints follow the template.
struct Signature {
    name: &'static str,
    /// The place of the template among the arguments.
    template: usize,
    /// The name and the place of the argument that makes it volatile, and the value that does.
    volatility: (&'static str, usize, &'static str),
    remedy: &'static str,
    processor: Processor,
}

const TRITON: Signature = Signature {
    name: "inline_asm_elementwise",
    template: 0,
    volatility: ("is_pure", 4, "False"),
    remedy: "`is_pure=False`",
    processor: Processor::Gpu,
};
const MLIR: Signature = Signature {
    name: "inline_asm",
    template: 2,
    volatility: ("has_side_effects", usize::MAX, "True"),
    remedy: "`has_side_effects=True`",
    processor: Processor::Gpu,
};
const LLVMLITE: Signature = Signature {
    name: "InlineAsm",
    template: 1,
    volatility: ("side_effect", 3, "True"),
    remedy: "`side_effect=True`",
    processor: Processor::Any,
};
const SIGNATURES: [Signature; 5] = [
    TRITON,
    MLIR,
    Signature { name: "InlineAsmOp", ..MLIR },
    LLVMLITE,
    Signature { name: "asm", volatility: ("side_effect", 4, "True"), ..LLVMLITE },
];

pub(super) fn find(source: &Mapped) -> Vec<Asm> {
    let tokens = lexer::lex(source.text());
    let (mut site, mut found) = (Site { owner: Owner::Function, ..Site::default() }, Vec::new());
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let (previous, later) = (tokens[..at].last(), &tokens[at + 1..]);
        let call = || {
            group(later)
                .filter(|it| it[0].text == "(" && previous.is_none_or(|it| it.text != "def"))
        };
        let signature = SIGNATURES.iter().find(|it| it.name == token.text);
        at += 1;
        if token.text == "def" {
            site.owner_start = token.range.start();
        } else if token.is_string() {
            let run =
                &tokens[at - 1..=at - 1 + later.iter().take_while(|it| it.is_string()).count()];
            at += run.len() - 1;
            let is_docstring = [previous, tokens.get(at)]
                .iter()
                .all(|it| it.is_none_or(|it| it.kind == Kind::LineEnd));
            if !is_docstring && run.iter().any(|it| it.text.contains("asm")) {
                found.extend(in_cuda(
                    &joined(source, run),
                    tokens.get(at).map_or("", |next| next.text),
                ));
            }
        } else if (signature.is_some() || token.text.contains("inline_ptx"))
            && let Some(call) = call()
        {
            let call = Call { source, name: token, tokens: call };
            let statement = match signature {
                Some(signature) => call.with_constraints(signature, site),
                None => call.without_constraints(site),
            };
            at += statement.as_ref().map_or(0, |_| call.tokens.len());
            found.extend(statement);
        }
    }
    found
}

struct Call<'c> {
    source: &'c Mapped,
    name: &'c Token<'c>,
    tokens: &'c [Token<'c>],
}

impl<'c> Call<'c> {
    /// The argument with one of these names, or else in this place.
    fn argument(&self, names: &[&str], place: usize) -> Option<&'c [Token<'c>]> {
        let keyword = |argument: &'c [Token<'c>]| match argument {
            [name, equals, value @ ..] if equals.text == "=" && value.first()?.text != "=" => {
                Some((name.text, value))
            }
            _ => None,
        };
        let named = arguments(self.tokens).filter_map(keyword).find(|it| names.contains(&it.0));
        let mut positional = arguments(self.tokens).take_while(|&it| keyword(it).is_none());
        named.map(|(_, value)| value).or_else(|| positional.nth(place))
    }

    /// The text of literals that are joined by standing side by side, or by `+`.
    fn text(&self, mut value: &[Token<'_>]) -> Mapped {
        if group(value).is_some_and(|it| it.len() == value.len() && it[0].text == "(") {
            value = &value[1..value.len() - 1];
        }
        let mut text = Mapped::default();
        split(value, "+").for_each(|term| join(self.source, term, &mut text));
        text
    }

    fn with_constraints(&self, signature: &Signature, site: Site) -> Option<Asm> {
        let template = self.argument(&["asm", "asm_str", "asm_string"], signature.template)?;
        let constraints = self.argument(&["constraint", "constraints"], signature.template + 1)?;
        let (name, place, wanted) = signature.volatility;
        let remedy = signature.remedy;
        let purity = match self.argument(&[name], place) {
            Some([value]) if matches!(value.text, "True" | "False") && value.text != wanted => {
                Some(Purity { remedy, fix: Some(TextEdit::replace(value.range, wanted)) })
            }
            None if self.tokens.iter().all(|it| it.text != "*") => {
                Some(Purity { remedy, fix: None })
            }
            _ => None,
        };
        let mut operands = Operands::of_llvm(&self.text(constraints));
        operands.may_have_dummy = true;
        let pack = self.argument(&["pack"], 5).filter(|_| signature.name == TRITON.name);
        operands.may_have_spares = pack.is_some_and(|pack| integer(pack) != Some(1));
        Some(Asm {
            range: self.name.range.cover(cover(self.tokens)),
            syntax: Syntax::Llvm,
            // Triton makes a copy for each element.
            site: Site {
                processor: signature.processor,
                is_copied: signature.name == TRITON.name,
                ..site
            },
            purity,
            variants: vec![Variant::new(self.text(template), operands)],
        })
    }

    /// MLIR's `inline_ptx`.
    fn without_constraints(&self, site: Site) -> Option<Asm> {
        let template = self.text(self.argument(&["ptx_code"], 0)?);
        let operands = Operands { has_more: true, ..Operands::default() };
        Some(Asm {
            range: self.name.range.cover(cover(self.tokens)),
            syntax: Syntax::Mlir,
            site: Site { processor: Processor::Gpu, ..site },
            purity: None,
            variants: vec![Variant::new(template, operands)],
        })
    }
}

/// The statements of C++ in a string. Python may yet fill in that string, so whatever looks like a
/// field of `format`, `%`, `string.Template` or Jinja makes a hole.
/// `next` is the token after the string.
fn in_cuda(code: &Mapped, next: &str) -> Vec<Asm> {
    let doubles_braces = code.text().contains("{{") && code.text().contains("}}");
    let mut found = cpp::find(code);
    for asm in &mut found {
        for Variant { template, reserved, .. } in &mut asm.variants {
            let text = template.text();
            reserved.extend(
                (doubles_braces || next == ".").then_some(['{', '}']).into_iter().flatten(),
            );
            reserved.extend(
                ['%', '$']
                    .into_iter()
                    .filter(|&mark| code.text().contains(mark) && !text.contains(mark)),
            );
            let is_field = |&(at, mark): &(usize, &str)| {
                let rest = &text[at + 1..];
                let after_word =
                    rest.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
                match mark {
                    "{" | "}" if rest.starts_with(mark) => doubles_braces,
                    "{" => after_word.starts_with('}'),
                    "%" => {
                        rest.starts_with('(')
                            || rest.starts_with(['s', 'd']) && rest.len() - after_word.len() == 1
                    }
                    _ => mark == "$",
                }
            };
            if let Some((at, _)) = text.match_indices(['{', '}', '%', '$']).find(is_field) {
                let mut filled = Mapped::default();
                filled.copy(template, span(0..at));
                filled.push_hole(template, span(at..at + 1));
                filled.copy(template, span(at + 1..text.len()));
                *template = filled;
            }
        }
    }
    found
}
