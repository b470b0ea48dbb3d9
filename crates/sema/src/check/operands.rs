//! What an instruction may do with a parameter, an array, a texture or a surface.
//!
//! These are ptxas's own rules for single opcodes, and follow from no behaviour that the spec has.

use ptxkit_ast::internal::features;
use ptxkit_ast::isa::InstructionKind::{self, Cvta, Ld, Mov, St, Txq, TxqLevel};
use ptxkit_ast::view::{Address, IndexExpr, Instruction, Mnemonic, NameRef, Token};
use ptxkit_syntax::Diagnostic;

use super::context::Context;
use super::declarations::Site;
use super::findings::finding;
use crate::codes;
use crate::resolve::{SymbolKind, operands};
use crate::storage::{ElementType, StorageSpace};

/// The first modifier of an instruction that begins with `start`.
pub(super) fn modifier<'a>(instruction: Instruction<'a>, start: &str) -> Option<Token<'a>> {
    instruction.mnemonic().map(Mnemonic::dot_words)?.find(|word| word.text().starts_with(start))
}

/// The verifier has found the instruction right, and it names a variable.
pub(super) fn variables(
    context: &mut Context<'_>,
    instruction: Instruction<'_>,
    kind: InstructionKind,
) {
    for &name in context.uses {
        let Some(declared) = context.declared(name).filter(|declared| !declared.is_broken()) else {
            continue;
        };
        let Some(storage) = declared.storage.filter(|storage| storage.space != StorageSpace::Reg)
        else {
            continue;
        };
        let is_indexed = |element: IndexExpr<'_>| element.range().start() == name.range.start();
        let fault = if !storage.is_array() && operands(instruction).any(is_indexed) {
            Some((codes::OPERAND_KIND, "is no array, so it takes no index"))
        } else if storage.is_opaque() {
            opaque_fault(context, instruction, kind, storage.ty)
                .map(|why| (codes::OPERAND_TYPE, why))
        } else if storage.space == StorageSpace::Param {
            param_fault(context, instruction, kind, declared.kind)
                .map(|why| (codes::PARAMETER_ACCESS, why))
        } else {
            None
        };
        if let Some((code, why)) = fault {
            return context.findings.push(context.about(code, name.range, declared, why));
        }
        if declared.kind == SymbolKind::Result && matches!(kind, Mov | Cvta) {
            context.findings.require(features::RESULT_ADDRESS, name.range);
        }
    }
}

/// If not, the `.param`s in a body are the kernel's own.
pub(super) fn has_call_params(context: &Context<'_>) -> bool {
    context.findings.has(features::CALL_PARAMETER) == Some(true)
}

fn param_fault(
    context: &Context<'_>,
    instruction: Instruction<'_>,
    kind: InstructionKind,
    role: SymbolKind,
) -> Option<&'static str> {
    let has = |start| modifier(instruction, start).is_some();
    let is_for_call = role == SymbolKind::Variable && has_call_params(context);
    Some(match (kind, role) {
        (St, SymbolKind::Parameter) => "is an input, and cannot be written",
        (Ld, SymbolKind::Result) => "is a result, and cannot be read",
        (Ld | St, _) if !has(".param") && !has(".local") => {
            "is a parameter, so this instruction needs `.param`"
        }
        (Ld, SymbolKind::Parameter) if context.site == Site::KernelBody && has(".param::func") => {
            "is a kernel's parameter, which `.param::func` cannot read"
        }
        (Ld | St, _) if is_for_call && instruction.guard().is_some() => {
            "is passed in a call, so its loads and stores cannot have a guard"
        }
        (Mov | Cvta, _) if is_for_call => "is passed in a call, and has no address",
        _ => return None,
    })
}

fn opaque_fault(
    context: &Context<'_>,
    instruction: Instruction<'_>,
    kind: InstructionKind,
    ty: ElementType,
) -> Option<&'static str> {
    let is_query = matches!(kind, Txq | TxqLevel);
    let asks = |start| is_query && modifier(instruction, start).is_some();
    let asks_of_sampling = asks(".filter_mode") || asks(".addr_mode");
    let needs_sampler =
        asks(".force_unnormalized") || asks_of_sampling && has_independent_samplers(context);
    match ty {
        ElementType::Surface if is_query => Some("is a surface; query it with `suq`"),
        ElementType::Sampler if is_query && !needs_sampler => {
            Some("is a sampler, but this asks about a texture")
        }
        ElementType::Texture if needs_sampler => {
            Some("is a texture, but this asks about a sampler")
        }
        ElementType::Texture | ElementType::Sampler if instruction_is_for_surfaces(kind) => {
            Some("must be a `.surfref` here")
        }
        _ => None,
    }
}

fn has_independent_samplers(context: &Context<'_>) -> bool {
    context.module.header.option("texmode_independent").is_some()
}

/// The texture, and the sampler that the texturing mode may call for.
pub(super) fn sampling(context: &Context<'_>, instruction: Instruction<'_>) -> Option<Diagnostic> {
    let address: Address<'_> = operands(instruction).next()?;
    let wanted = [
        (ElementType::Texture, "must be a `.texref` here"),
        (ElementType::Sampler, "must be a `.samplerref` here"),
    ];
    for (name, (ty, why)) in address.children::<NameRef>().zip(wanted) {
        if let Some(declared) =
            context.declaration_of(name).filter(|declared| !declared.is_broken())
            && declared.storage.is_some_and(|storage| storage.is_opaque() && storage.ty != ty)
        {
            return Some(context.about(codes::OPERAND_TYPE, name.range(), declared, why));
        }
    }
    let message = "with `texmode_independent`, a sampler must follow the texture";
    let lacks_sampler = address.parts().count() == 2 && has_independent_samplers(context);
    lacks_sampler.then(|| finding(codes::OPERAND_COUNT, address.range(), message))
}

#[inline]
pub(super) fn is_sampling(kind: InstructionKind) -> bool {
    use InstructionKind::{Tex, TexBase, TexGrad, TexLevel, Tld4};
    matches!(kind, Tex | TexBase | TexLevel | TexGrad | Tld4)
}

fn instruction_is_for_surfaces(kind: InstructionKind) -> bool {
    ["suld", "sust", "sured", "suq"].iter().any(|family| kind.name().starts_with(family))
}
