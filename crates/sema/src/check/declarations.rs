//! Which spaces, types, shapes and attributes can be declared, and where.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::internal::{closest_name, features};
use ptxkit_ast::isa::ScalarType;
use ptxkit_ast::view::{
    Alignment, Attributes, Declaration, Declarator, Dimension, Literal, Space, Type, VariableDecl,
};
use ptxkit_syntax::{Quoted, TextEdit, TextRange};

use super::annotations::annotations;
use super::findings::{Findings, finding, keyword, suggest};
use super::header::Header;
use crate::codes;
use crate::storage::{ElementType, Storage, StorageSpace, TYPE_NAMES};

/// Where a declaration stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Site {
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
    statement: Declaration<'a>,
    site: Site,
    storage: Storage,
    findings: &'a mut Findings,
}

/// Checks a variable or a parameter, but for its initialisers.
pub(super) fn declaration(
    statement: Declaration<'_>,
    site: Site,
    header: &Header,
    findings: &mut Findings,
) {
    if !site.is_list() {
        annotations(statement.syntax(), false, findings);
    }
    let Some((space, ty)) = statement.space().zip(statement.ty()) else { return };
    let Some(storage) = Storage::read(statement) else {
        return unknown_type(statement, ty, findings);
    };
    let mut rules = Rules { statement, site, storage, findings };
    rules.linkage();
    rules.space(space);
    rules.ty(ty, header);
    statement.children().for_each(|alignment| rules.alignment(alignment));
    statement.children().for_each(|list| rules.attributes(list));
    statement.declarators().for_each(|declarator| rules.declarator(declarator));
}

fn unknown_type(statement: Declaration<'_>, ty: Type<'_>, findings: &mut Findings) {
    let size = ty.vector_token().filter(|size| !matches!(size.text(), ".v2" | ".v4"));
    let Some(token) = size.or(ty.name_token()) else { return };
    let (text, range) = (token.text(), token.range());
    let error = |message: String| finding(codes::DECLARATION, range, message);
    let error = match ScalarType::parse(text) {
        _ if size.is_some() => {
            error(format!("only `.v2` and `.v4` can be declared, not {}", Quoted(text)))
        }
        Some(scalar) if TYPE_NAMES.contains(&format!(".b{}", scalar.bits()).as_str()) => {
            let bits = format!(".b{}", scalar.bits());
            let error = error(format!("only instructions take `{text}`; declare it as `{bits}`"));
            // An initial value would turn from a number into bits.
            match statement.declarators().any(|declarator| declarator.initializer().is_some()) {
                true => error,
                false => error.with_fix(TextEdit::replace(range, bits)),
            }
        }
        _ => suggest(
            error(format!("{} is no type that can be declared", Quoted(text))),
            closest_name(text, TYPE_NAMES),
        ),
    };
    findings.unknown(error);
}

/// The value of an alignment, if it is sound.
pub(super) fn alignment(node: Alignment<'_>, site: Site, findings: &mut Findings) -> Option<u32> {
    let literal = node.bytes()?;
    let bytes = findings.small_integer(literal)?;
    if !bytes.is_power_of_two() {
        let message = format!("an alignment must be a power of two, and {bytes} is not");
        findings.report(site.code(), literal.range(), message);
    }
    Some(bytes)
}

impl Rules<'_> {
    #[cold]
    fn error(&mut self, range: TextRange, message: impl Into<String>) {
        self.findings.report(self.site.code(), range, message);
    }

    fn linkage(&mut self) {
        let Some(token) = self.statement.cast().and_then(VariableDecl::linkage_token) else {
            return;
        };
        let is_common = self.statement.linkage() == Some(Linkage::Common);
        if is_common && self.storage.space != StorageSpace::Global {
            self.error(token.range(), "only a `.global` variable can be `.common`");
        } else if is_common && self.storage.is_opaque() {
            self.error(token.range(), format!("a `{}` cannot be `.common`", self.storage.ty));
        } else {
            self.findings.require_keyword(Some(token));
        }
    }

    fn space(&mut self, node: Space<'_>) {
        use StorageSpace::{Const, Local, Param, Reg, Tex};
        let (space, at) = (self.storage.space, node.range());
        match (space, self.site) {
            (Param, Site::KernelParams) | (Reg, Site::FunctionParams) => {}
            (_, Site::KernelParams) => {
                let message = format!("a kernel's parameter must be `.param`, not `{space}`");
                self.error(at, message);
            }
            (Param, Site::FunctionParams) => {
                self.findings.require(features::FUNCTION_PARAMETER, at)
            }
            (Param, Site::FunctionBody) => self.findings.require(features::CALL_PARAMETER, at),
            (_, Site::FunctionParams) => {
                self.error(at, format!("a parameter must be `.param` or `.reg`, not `{space}`"));
            }
            (Param, Site::Module) => {
                self.error(at, "a `.param` variable must be inside a function")
            }
            // Before 1.4 this is how a kernel declares its parameters.
            (Param, _) if self.findings.has(features::PARAMETER_LIST) != Some(false) => {
                self.findings.require(features::CALL_PARAMETER, at);
            }
            (Reg | Local, Site::Module)
                if self.findings.has(features::MODULE_REGISTER) == Some(true) =>
            {
                self.findings.require(features::MODULE_REGISTER, at);
            }
            (Reg | Local, Site::Module)
                if self.findings.platform.is_some() || self.findings.is_newer =>
            {
                self.error(
                    at,
                    format!("since PTX 3.0 a `{space}` variable must be inside a function"),
                );
            }
            (Tex, Site::Module) => self.findings.require(features::TEX_SPACE, at),
            (Tex, _) => self.error(at, "a texture must be declared outside any function"),
            (Const, _) => self.bank(node),
            _ => {}
        }
    }

    fn bank(&mut self, space: Space<'_>) {
        let Some(bank) = space.bank().and_then(Literal::as_u64) else { return };
        let feature =
            if bank == 0 { features::CONSTANT_BANK } else { features::EXTRA_CONSTANT_BANK };
        self.findings.require(feature, space.range());
        let is_open = |declarator| self.storage.with_dimensions(declarator).is_open();
        let is_external_array = self.statement.linkage() == Some(Linkage::Extern)
            && self.statement.declarators().all(is_open);
        if bank > 10 {
            self.error(space.range(), "the constant banks are numbered 0 to 10");
        } else if bank > 0 && !is_external_array {
            self.error(space.range(), "banks 1 to 10 hold only `.extern` arrays without a size");
        }
    }

    fn ty(&mut self, node: Type<'_>, header: &Header) {
        let (Storage { space, ty, lanes, .. }, at) = (self.storage, node.range());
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
            Some(ScalarType::B128 | ScalarType::F16x2) => self.require_type(at),
            Some(_) => {}
            None => self.opaque(at, header),
        }
    }

    fn require_type(&mut self, at: TextRange) {
        let name = self.storage.ty.to_string();
        features::keyword(&name)
            .into_iter()
            .for_each(|ty| self.findings.require_as(ty, at, Quoted(&name)));
    }

    fn opaque(&mut self, at: TextRange, header: &Header) {
        let Storage { space, ty, .. } = self.storage;
        // ptxas does not look at the elements of an array.
        if self.statement.declarators().any(|declarator| declarator.dimensions().next().is_none()) {
            self.require_type(at);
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

    fn alignment(&mut self, node: Alignment<'_>) {
        let is_passed =
            self.storage.space == StorageSpace::Param && self.site != Site::KernelParams;
        if alignment(node, self.site, self.findings).is_some_and(|bytes| bytes > 128) && is_passed {
            self.error(node.range(), "a `.param` of a call can be aligned to at most 128 bytes");
        }
    }

    fn attributes(&mut self, list: Attributes<'_>) {
        for attribute in list.attributes() {
            self.findings.require_keyword(attribute.keyword());
            if self.storage.space != StorageSpace::Global {
                let message = format!(
                    "only a `.global` variable can be `{}`",
                    attribute.syntax().first_word()
                );
                self.error(keyword(attribute), message);
            }
        }
    }

    fn declarator(&mut self, declarator: Declarator<'_>) {
        let (name, at) = (Quoted(declarator.syntax().first_word()), declarator.range());
        if let Some(count) = declarator.name_range().and_then(|range| range.count()) {
            self.findings.small_integer(count);
        }
        for size in declarator.dimensions().filter_map(Dimension::size) {
            self.findings.constant(size.into());
        }
        let storage = self.storage.with_dimensions(declarator);
        let may_be_open = self.site.is_list() || self.statement.linkage() == Some(Linkage::Extern);
        let head = declarator
            .dimensions()
            .last()
            .map_or(at, |last| keyword(declarator).cover(last.range()));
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
