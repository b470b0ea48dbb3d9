//! Names that mean something other than their author thinks.

use ptxkit_ast::internal::{is_typo, split_number};
use ptxkit_ast::isa::{ScalarType, SpecialRegister};
use ptxkit_sema::codes::{ASM_CAPTURED_NAME, ASM_MISSPELT_NAME};
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use crate::blocks::{locals, outside_names};
use crate::operands::{Class, Operand};
use crate::statement::Expansion;

/// How LLVM may begin the name of the operand's register.
fn stems(operand: &Operand) -> &'static [&'static str] {
    match (operand.ty(None), matches!(operand.class, Class::Float { .. })) {
        (Some(ScalarType::Pred), _) => &["%p"],
        (Some(ScalarType::B16), _) => &["%rs"],
        (Some(ScalarType::B32), false) => &["%r"],
        (Some(ScalarType::B32), true) => &["%f", "%r"],
        (Some(ScalarType::B64), false) => &["%rd"],
        (Some(ScalarType::B64), true) => &["%fd", "%rd"],
        (Some(ScalarType::B128), _) => &["%rq"],
        _ => &[],
    }
}

pub(super) fn captures(expansion: &Expansion) -> Vec<Diagnostic> {
    let each = locals(expansion).into_iter().filter_map(|local| {
        let stem = if local.count.is_some() { local.name } else { split_number(local.name)?.0 };
        let operand = expansion.operands().iter().find(|operand| stems(operand).contains(&stem))?;
        let [own, other] = [local.name, &operand.name].map(Quoted);
        let message = format!("the compiler names its registers like {own}, so this may hide that of {other}; choose another name");
        let finding = Diagnostic::warning(ASM_CAPTURED_NAME, expansion.host_range(local.range), message);
        Some(finding.with_related(operand.range, "this operand"))
    });
    each.collect()
}

/// An unknown name may come from outside, but hardly one that is a slip away from a known one and
/// that `file` has nowhere else.
pub(super) fn misspellings(
    file: &str,
    statement: TextRange,
    expansion: &Expansion,
) -> Vec<Diagnostic> {
    /// Each takes a search of the file.
    const MAX_NAMES: usize = 8;
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let is_elsewhere = |word: &str| {
        let mut sides =
            [&file[..statement.start().into()], &file[statement.end().into()..]].into_iter();
        sides.any(|text| {
            text.match_indices(word).any(|(at, _)| {
                !text[..at].ends_with(is_in_word)
                    && !text[at + word.len()..].starts_with(is_in_word)
            })
        })
    };
    let (own, sigil) = (locals(expansion), expansion.syntax.sigil());
    let each = outside_names(expansion).into_iter().take(MAX_NAMES).filter_map(|name| {
        let (written, operand) = (name.text(), format!("{sigil}{}", &name.text()[1..]));
        let meant = if written.starts_with(['%', '$'])
            && expansion.operands().iter().any(|it| it.name == operand)
        {
            operand
        } else {
            let special = SpecialRegister::all().map(SpecialRegister::name);
            let mut known = own.iter().map(|local| local.name.to_owned()).chain(special);
            known
                .find(|it| is_typo(written, it) || it.strip_prefix('%') == Some(written))
                .filter(|_| !is_elsewhere(written))?
        };
        let message = format!(
            "nothing in this file declares {}; did you mean {}?",
            Quoted(written),
            Quoted(&meant)
        );
        Some(Diagnostic::warning(ASM_MISSPELT_NAME, expansion.host_range(name.range()), message))
    });
    each.collect()
}
