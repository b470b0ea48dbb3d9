//! What an instruction may do with a parameter, an array, a texture or a surface.

use ptxkit_ast::isa::InstructionKind::{self, Cvta, Ld, Mov, St, Txq, TxqLevel};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use super::Walker;
use crate::codes;
use crate::declared::{Declared, SymbolKind};
use crate::findings::Gate;
use crate::green::{children, modifier};
use crate::rules::Site;
use crate::storage::{ElementType, StorageSpace};

impl Walker<'_> {
    /// The verifier has found the instruction right, and it names a variable.
    pub(super) fn variables_in(&mut self, instruction: Node<'_>, kind: InstructionKind) {
        for &(at, binding) in &self.operands {
            let Some(declared) = self.names.declared(binding, at).filter(|it| !it.is_broken())
            else {
                continue;
            };
            let Some(storage) = declared.storage.filter(|it| it.space != StorageSpace::Reg) else {
                continue;
            };
            let is_indexed =
                children(instruction, INDEX_EXPR).any(|it| it.range().start() == at.start());
            let fault = if is_indexed && !storage.is_array() {
                Some((codes::OPERAND_KIND, "is no array, so it takes no index"))
            } else if storage.is_opaque() {
                self.opaque_fault(instruction, kind, storage.ty)
                    .map(|why| (codes::OPERAND_TYPE, why))
            } else if storage.space == StorageSpace::Param {
                self.param_fault(instruction, kind, declared.kind)
                    .map(|why| (codes::PARAMETER_ACCESS, why))
            } else {
                None
            };
            if let Some((code, why)) = fault {
                return self.out.findings.push(self.about(code, at, declared, why));
            }
            if declared.kind == SymbolKind::Result && matches!(kind, Mov | Cvta) {
                self.out.findings.require(Gate::since(5, 1).on(30), at, "the address of a result");
            }
        }
    }

    fn about(
        &self,
        code: &'static str,
        at: TextRange,
        declared: &Declared,
        why: &str,
    ) -> Diagnostic {
        let error = Diagnostic::error(code, at, format!("{} {why}", Quoted(&self.names.text[at])));
        error.with_related(declared.place.name, "declared here")
    }

    /// Before PTX 2.0, the `.param`s in a body are the kernel's own.
    pub(super) fn has_call_params(&self) -> bool {
        self.out.findings.platform.is_some() && !self.out.findings.is_before(2, 0)
    }

    fn param_fault(
        &self,
        instruction: Node<'_>,
        kind: InstructionKind,
        role: SymbolKind,
    ) -> Option<&'static str> {
        let has = |start| modifier(instruction, start).is_some();
        let is_for_call = role == SymbolKind::Variable && self.has_call_params();
        Some(match (kind, role) {
            (St, SymbolKind::Parameter) => "is an input, and cannot be written",
            (Ld, SymbolKind::Result) => "is a result, and cannot be read",
            (Ld | St, _) if !has(".param") && !has(".local") => {
                "is a parameter, so this instruction needs `.param`"
            }
            (Ld, SymbolKind::Parameter) if self.site == Site::KernelBody && has(".param::func") => {
                "is a kernel's parameter, which `.param::func` cannot read"
            }
            (Ld | St, _) if is_for_call && instruction.nodes().next()?.kind() == GUARD => {
                "is passed in a call, so its loads and stores cannot have a guard"
            }
            (Mov | Cvta, _) if is_for_call => "is passed in a call, and has no address",
            _ => return None,
        })
    }

    fn opaque_fault(
        &self,
        instruction: Node<'_>,
        kind: InstructionKind,
        ty: ElementType,
    ) -> Option<&'static str> {
        let is_query = matches!(kind, Txq | TxqLevel);
        let asks = |start| is_query && modifier(instruction, start).is_some();
        let asks_of_sampling = asks(".filter_mode") || asks(".addr_mode");
        let needs_sampler =
            asks(".force_unnormalized") || asks_of_sampling && self.has_independent_samplers();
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

    fn has_independent_samplers(&self) -> bool {
        self.names.module.header.option("texmode_independent").is_some()
    }

    /// The texture, and the sampler that the texturing mode may call for.
    pub(super) fn sampling(&mut self, instruction: Node<'_>) {
        let Some(address) = instruction.child(ADDRESS) else { return };
        let wanted = [
            (ElementType::Texture, "must be a `.texref` here"),
            (ElementType::Sampler, "must be a `.samplerref` here"),
        ];
        for (name, (ty, why)) in children(address, NAME_REF).zip(wanted) {
            let declared =
                self.names.declared(self.binding(name), name.range()).filter(|it| !it.is_broken());
            if let Some(declared) =
                declared.filter(|it| it.storage.is_some_and(|it| it.is_opaque() && it.ty != ty))
            {
                return self.out.findings.push(self.about(
                    codes::OPERAND_TYPE,
                    name.range(),
                    declared,
                    why,
                ));
            }
        }
        if address.nodes().count() == 2 && self.has_independent_samplers() {
            let message = "with `texmode_independent`, a sampler must follow the texture";
            self.out.findings.error(codes::OPERAND_COUNT, address.range(), message);
        }
    }
}

#[inline]
pub(super) fn is_sampling(kind: InstructionKind) -> bool {
    use InstructionKind::{Tex, TexBase, TexGrad, TexLevel, Tld4};
    matches!(kind, Tex | TexBase | TexLevel | TexGrad | Tld4)
}

fn instruction_is_for_surfaces(kind: InstructionKind) -> bool {
    ["suld", "sust", "sured", "suq"].iter().any(|family| kind.name().starts_with(family))
}
