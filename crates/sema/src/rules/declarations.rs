//! Which spaces, types, shapes and attributes can be declared, and where.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::isa::ScalarType;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit, TextRange};

use super::{annotations, keyword, require_keyword};
use crate::codes;
use crate::declared::linkage;
use crate::findings::{Findings, Gate, closest, suggest};
use crate::green::{children, first_kind, integers, word};
use crate::module::Header;
use crate::storage::{ElementType, Storage, StorageSpace, TYPE_NAMES};

/// Where a declaration stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Site {
    Module,
    KernelBody,
    FunctionBody,
    KernelParams,
    FunctionParams,
}

impl Site {
    fn code(self) -> &'static str {
        if self.is_list() { codes::PARAMETER } else { codes::DECLARATION }
    }

    fn is_list(self) -> bool {
        matches!(self, Site::KernelParams | Site::FunctionParams)
    }
}

struct Rules<'a> {
    statement: Node<'a>,
    site: Site,
    storage: Storage,
    findings: &'a mut Findings,
}

/// Checks a `VARIABLE_DECL` or a `PARAM`, but for its initialisers.
pub(crate) fn declaration(
    statement: Node<'_>,
    site: Site,
    header: &Header,
    findings: &mut Findings,
) {
    if !site.is_list() {
        annotations(statement, false, findings);
    }
    let Some((space, ty)) = statement.child(SPACE).zip(statement.child(TYPE)) else { return };
    let Some(storage) = Storage::read(statement) else {
        return unknown_type(statement, ty, findings);
    };
    let mut rules = Rules { statement, site, storage, findings };
    rules.linkage();
    rules.space(space);
    rules.ty(ty.range(), header);
    for node in statement.nodes() {
        match node.kind() {
            ALIGNMENT => rules.alignment(node),
            ATTRIBUTES => rules.attributes(node),
            DECLARATOR => rules.declarator(node),
            _ => {}
        }
    }
}

fn unknown_type(statement: Node<'_>, ty: Node<'_>, findings: &mut Findings) {
    for token in ty.tokens() {
        let (text, range) = (token.text(), token.range());
        let error = |message: String| Diagnostic::error(codes::DECLARATION, range, message);
        let error = match (token.kind(), ScalarType::parse(text)) {
            (VECTOR_SIZE, _) if matches!(text, ".v2" | ".v4") => continue,
            (VECTOR_SIZE, _) => {
                error(format!("only `.v2` and `.v4` can be declared, not {}", Quoted(text)))
            }
            (_, Some(scalar)) if TYPE_NAMES.contains(&format!(".b{}", scalar.bits()).as_str()) => {
                let bits = format!(".b{}", scalar.bits());
                let error =
                    error(format!("only instructions take `{text}`; declare it as `{bits}`"));
                // An initial value would turn from a number into bits.
                let has_value = |it: Node<'_>| it.tokens().any(|token| token.kind() == EQ);
                match children(statement, DECLARATOR).any(has_value) {
                    true => error,
                    false => error.with_fix(TextEdit::replace(range, bits)),
                }
            }
            _ => suggest(
                error(format!("{} is no type that can be declared", Quoted(text))),
                closest(text, TYPE_NAMES),
            ),
        };
        return findings.unknown(error);
    }
}

/// The value of an `ALIGNMENT`, if it is sound.
pub(super) fn alignment(node: Node<'_>, site: Site, findings: &mut Findings) -> Option<u32> {
    let literal = node.child(LITERAL)?;
    let bytes = findings.small_integer(literal)?;
    if !bytes.is_power_of_two() {
        let message = format!("an alignment must be a power of two, and {bytes} is not");
        findings.error(site.code(), literal.range(), message);
    }
    Some(bytes)
}

pub(super) const UNIFIED: Gate = Gate::since(8, 0).on(90);
pub(super) const WEAK: Gate = Gate::since(3, 1);

impl Rules<'_> {
    #[cold]
    fn error(&mut self, range: TextRange, message: impl Into<String>) {
        self.findings.error(self.site.code(), range, message);
    }

    fn linkage(&mut self) {
        let (statement, at) = (self.statement, keyword(self.statement));
        match first_kind(statement) {
            Some(WEAK_KW) => require_keyword(statement, WEAK, self.findings),
            Some(COMMON_KW) if self.storage.space != StorageSpace::Global => {
                self.error(at, "only a `.global` variable can be `.common`");
            }
            Some(COMMON_KW) if self.storage.is_opaque() => {
                self.error(at, format!("a `{}` cannot be `.common`", self.storage.ty));
            }
            Some(COMMON_KW) => require_keyword(statement, Gate::since(5, 0), self.findings),
            _ => {}
        }
    }

    fn space(&mut self, node: Node<'_>) {
        use StorageSpace::{Const, Local, Param, Reg, Tex};
        let (space, at) = (self.storage.space, node.range());
        match (space, self.site) {
            (Param, Site::KernelParams) | (Reg, Site::FunctionParams) => {}
            (_, Site::KernelParams) => {
                let message = format!("a kernel's parameter must be `.param`, not `{space}`");
                self.error(at, message);
            }
            (Param, Site::FunctionParams) => {
                self.findings.require(
                    Gate::since(2, 0).on(20),
                    at,
                    "a function's `.param` parameter",
                );
            }
            (Param, Site::FunctionBody) => {
                self.findings.require(Gate::since(2, 0), at, "`.param` outside a kernel");
            }
            (_, Site::FunctionParams) => {
                self.error(at, format!("a parameter must be `.param` or `.reg`, not `{space}`"));
            }
            (Param, Site::Module) => {
                self.error(at, "a `.param` variable must be inside a function")
            }
            // Before 1.4 this is how a kernel declares its parameters.
            (Param, _) if !self.findings.is_before(1, 4) => {
                self.findings.require(Gate::since(2, 0), at, "`.param` in a kernel's body");
            }
            (Reg | Local, Site::Module) if self.findings.is_before(3, 0) => {
                self.findings.require(Gate::OPEN.removed_in(3, 0), at, space);
            }
            (Reg | Local, Site::Module)
                if self.findings.platform.is_some() || self.findings.is_newer =>
            {
                self.error(
                    at,
                    format!("since PTX 3.0 a `{space}` variable must be inside a function"),
                );
            }
            (Tex, Site::Module) => {
                let subject = "`.tex` in favour of `.global .texref`";
                self.findings.require(Gate::OPEN.removed_in(1, 5), at, subject);
            }
            (Tex, _) => self.error(at, "a texture must be declared outside any function"),
            (Const, _) => self.bank(node),
            _ => {}
        }
    }

    fn bank(&mut self, space: Node<'_>) {
        let Some(bank) = integers(space).next() else { return };
        let gate = if bank == 0 { Gate::OPEN } else { Gate::since(1, 5) };
        self.findings.require(gate.removed_in(2, 2), space.range(), "the bank of `.const[n]`");
        let is_open = |it| self.storage.with_dimensions(it).is_open();
        let is_external_array = linkage(self.statement) == Some(Linkage::Extern)
            && children(self.statement, DECLARATOR).all(is_open);
        if bank > 10 {
            self.error(space.range(), "the constant banks are numbered 0 to 10");
        } else if bank > 0 && !is_external_array {
            self.error(space.range(), "banks 1 to 10 hold only `.extern` arrays without a size");
        }
    }

    fn ty(&mut self, at: TextRange, header: &Header) {
        let Storage { space, ty, lanes, .. } = self.storage;
        match ty.scalar() {
            Some(ScalarType::U32 | ScalarType::U64) if lanes == 1 => {}
            _ if space == StorageSpace::Tex => {
                self.error(at, "a `.tex` variable must be `.u32` or `.u64`")
            }
            Some(ScalarType::Pred) if space != StorageSpace::Reg => {
                self.error(at, format!("a predicate must be `.reg`, not `{space}`"));
            }
            Some(ScalarType::Pred) | None if lanes > 1 => {
                self.error(at, format!("there are no vectors of `{ty}`"))
            }
            Some(scalar) if scalar.bits() * u32::from(lanes) > 128 => {
                let bits = scalar.bits() * u32::from(lanes);
                self.error(at, format!("a vector can have at most 128 bits, and this has {bits}"));
            }
            Some(ScalarType::B128) => {
                self.findings.require(Gate::since(8, 3).on(70), at, "`.b128`")
            }
            Some(ScalarType::F16x2) => {
                self.findings.require(Gate::since(4, 2).on(53), at, "`.f16x2`")
            }
            Some(_) => {}
            None => self.opaque(at, header),
        }
    }

    fn opaque(&mut self, at: TextRange, header: &Header) {
        let Storage { space, ty, .. } = self.storage;
        // ptxas does not look at the elements of an array.
        if children(self.statement, DECLARATOR).any(|it| it.child(DIMENSION).is_none()) {
            self.findings.require(Gate::since(1, 5), at, format_args!("`{ty}`"));
        }
        if !matches!(
            (self.site, space),
            (Site::Module, StorageSpace::Global) | (Site::KernelParams, _)
        ) {
            self.error(
                at,
                format!("a `{ty}` must be a kernel's parameter, or `.global` outside any function"),
            );
        } else if ty == ElementType::Sampler && header.option("texmode_independent").is_none() {
            self.error(at, "a `.samplerref` needs `texmode_independent` in the `.target`");
        }
    }

    fn alignment(&mut self, node: Node<'_>) {
        let is_passed =
            self.storage.space == StorageSpace::Param && self.site != Site::KernelParams;
        if alignment(node, self.site, self.findings).is_some_and(|bytes| bytes > 128) && is_passed {
            self.error(node.range(), "a `.param` of a call can be aligned to at most 128 bytes");
        }
    }

    fn attributes(&mut self, list: Node<'_>) {
        for attribute in children(list, ATTRIBUTE) {
            let is_managed = first_kind(attribute) == Some(MANAGED_KW);
            let gate = if is_managed { Gate::since(4, 0).on(30) } else { UNIFIED };
            require_keyword(attribute, gate, self.findings);
            if self.storage.space != StorageSpace::Global {
                let message = format!("only a `.global` variable can be `{}`", word(attribute));
                self.error(keyword(attribute), message);
            }
        }
    }

    fn declarator(&mut self, declarator: Node<'_>) {
        let (name, at) = (Quoted(word(declarator)), declarator.range());
        if let Some(count) = declarator.child(NAME_RANGE).and_then(|range| range.child(LITERAL)) {
            self.findings.small_integer(count);
        }
        for size in children(declarator, DIMENSION).filter_map(|it| it.child(LITERAL)) {
            self.findings.constant(size);
        }
        let storage = self.storage.with_dimensions(declarator);
        let may_be_open = self.site.is_list() || linkage(self.statement) == Some(Linkage::Extern);
        let head = children(declarator, DIMENSION)
            .last()
            .map_or(at, |it| keyword(declarator).cover(it.range()));
        match storage.space {
            StorageSpace::Param if storage.lanes > 1 && !storage.is_array() => {
                self.error(at, format!("the `.param` {name} cannot be a vector; declare an array"));
            }
            StorageSpace::Reg if storage.is_array() => {
                self.error(
                    head,
                    format!("the register {name} cannot be an array; declare a range with `<N>`"),
                );
            }
            StorageSpace::Tex if storage.is_array() => {
                self.error(head, "a `.tex` variable cannot be an array")
            }
            _ if storage.row_len == 0 => {
                self.error(head, "only the first dimension of an array can be 0")
            }
            _ if storage.is_open() && !may_be_open => {
                let message = match storage.space {
                    StorageSpace::Shared => {
                        format!("{name} needs a size; dynamic shared memory is `.extern`")
                    }
                    _ => format!(
                        "{name} needs a size, as it is neither `.extern` nor filled by an initialiser"
                    ),
                };
                self.error(head, message);
            }
            _ => {}
        }
    }
}
