//! Initialisers: their nesting, the types of their values, and the names in them.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::internal::closest_name;
use ptxkit_ast::internal::features::{self, Feature};
use ptxkit_ast::isa::ScalarType;
use ptxkit_ast::view::{Declarator, Expr, FieldInit, Literal, MaskExpr, NameRef};
use ptxkit_syntax::{Quoted, TextEdit, count};

use super::context::Context;
use super::findings::{finding, keyword, suggest};
use super::undeclared::{MissingNames, Wanted};
use crate::codes;
use crate::resolve::{Binding, Declared, SymbolKind};
use crate::storage::{ElementType, Storage, StorageSpace};

/// A finding has been made, and the rest of the initialiser would only repeat it.
struct Reported;

type Checked = Result<(), Reported>;

const SHAPE_FIELDS: [&str; 6] =
    ["width", "height", "depth", "channel_data_type", "channel_order", "array_size"];
const SAMPLING_FIELDS: [&str; 4] = ["filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2"];
const FIELD_VALUES: [&str; 7] =
    ["nearest", "linear", "wrap", "mirror", "clamp_ogl", "clamp_to_edge", "clamp_to_border"];

pub(super) fn check(
    context: &mut Context<'_>,
    missing: &mut MissingNames<'_>,
    declarator: Declarator<'_>,
    declared: &Declared,
) {
    let sound = declared.storage.filter(|_| !declared.is_broken());
    let Some((value, storage)) = declarator.initializer().zip(sound) else { return };
    missing.note_all(context.uses, Wanted::Earlier);
    let why = match storage.space {
        _ if declared.linkage == Some(Linkage::Extern) => "an `.extern` variable".to_owned(),
        StorageSpace::Global | StorageSpace::Const => {
            let sizes = declarator
                .dimensions()
                .map(|each| each.size().and_then(Literal::as_u64).unwrap_or(0));
            _ = Values(context).nested(value, &sizes.collect::<Vec<_>>(), &storage);
            return;
        }
        space => format!("a `{space}` variable"),
    };
    let equals = declarator.syntax().tokens().next().map_or(value.range(), |token| token.range());
    context.findings.report(
        codes::INITIALIZER,
        equals,
        format!("{why} cannot have an initialiser"),
    );
}

/// Checks the values of one initialiser, up to the first that is wrong.
struct Values<'c, 'a>(&'c mut Context<'a>);

impl Values<'_, '_> {
    #[cold]
    fn reject(&mut self, value: Expr<'_>, message: impl Into<String>) -> Checked {
        // A list may run over many lines.
        let at = if let Expr::InitList(_) = value { keyword(value) } else { value.range() };
        self.0.findings.report(codes::INITIALIZER, at, message);
        Err(Reported)
    }

    fn require(&mut self, feature: &Feature, value: Expr<'_>) -> Checked {
        let is_refused =
            self.0.findings.first_of(|findings| findings.require(feature, value.range()));
        if is_refused { Err(Reported) } else { Ok(()) }
    }

    fn nested(&mut self, value: Expr<'_>, sizes: &[u64], storage: &Storage) -> Checked {
        let Some((&size, inner)) = sizes.split_first() else { return self.element(value, storage) };
        let Expr::InitList(list) = value else {
            return self.reject(value, "each dimension of an array needs a list in `{ }`");
        };
        for (index, element) in (0..).zip(list.elements()) {
            if size > 0 && index == size {
                let given = list.elements().count();
                let message =
                    format!("this list has {given} elements, but the array has room for {size}");
                return self.reject(element, message);
            }
            self.nested(element, inner, storage)?;
        }
        Ok(())
    }

    #[inline]
    fn element(&mut self, value: Expr<'_>, storage: &Storage) -> Checked {
        match (value, storage.lanes) {
            _ if storage.is_opaque() => self.fields(value, storage.ty),
            (_, 1) => self.scalar(value, storage.ty),
            (Expr::InitList(list), lanes) if list.elements().count() == usize::from(lanes) => {
                list.elements().try_for_each(|lane| self.scalar(lane, storage.ty))
            }
            (_, lanes) => self.reject(
                value,
                format!("a `.v{lanes}` needs exactly {} in `{{ }}`", count(lanes, "value")),
            ),
        }
    }

    #[inline]
    fn scalar(&mut self, value: Expr<'_>, ty: ElementType) -> Checked {
        let is_float = match value {
            Expr::InitList(_) => {
                return self.reject(value, format!("a single `{ty}` takes no `{{ }}`"));
            }
            Expr::FieldInit(_) => {
                return self.reject(value, "only a texture, a sampler or a surface has fields");
            }
            _ if ty.is(ScalarType::F16) || ty.is(ScalarType::F16x2) => {
                let message =
                    format!("a `{ty}` cannot be initialised; declare it with a `.b` type");
                return self.reject(value, message);
            }
            Expr::MaskExpr(masked) => return self.mask(masked, ty),
            _ if let Some(address) = Address::of(value) => return self.address(address, ty, false),
            _ => self.0.findings.constant(value).ok_or(Reported)?.as_u64().is_none(),
        };
        match ty.letter() {
            Some(b'u' | b's') if is_float => {
                self.reject(value, format!("a `{ty}` cannot be initialised with a float"))
            }
            Some(b'f') if !is_float => {
                let (message, text) = (
                    format!("a `{ty}` cannot be initialised with an integer"),
                    value.syntax().first_word(),
                );
                let error = finding(codes::INITIALIZER, value.range(), message);
                let is_decimal = text == "0"
                    || !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit());
                self.0.findings.push(match matches!(value, Expr::Literal(_)) && is_decimal {
                    true => error.with_fix(TextEdit::replace(value.range(), format!("{text}.0"))),
                    false => error,
                });
                Err(Reported)
            }
            _ => Ok(()),
        }
    }

    fn integer(&mut self, node: Expr<'_>) -> Result<u64, Reported> {
        match self.0.findings.constant(node).ok_or(Reported)?.as_u64() {
            Some(value) => Ok(value),
            None => self.reject(node, "this must be an integer").map(|()| 0),
        }
    }

    fn mask(&mut self, value: MaskExpr<'_>, ty: ElementType) -> Checked {
        let Some((mask, operand)) = value.mask().zip(value.operand()) else { return Ok(()) };
        self.require(features::MASK, mask)?;
        let bits = self.integer(mask)?;
        if !(0..8).any(|byte| bits == 0xFF << (8 * byte)) {
            return self.reject(mask, "a mask must pick one whole byte, as `0xFF` or `0xFF00` do");
        }
        if let Some(address) = Address::of(operand) {
            return self.address(address, ty, true);
        }
        self.require(features::MASKED_CONSTANT, operand)?;
        self.integer(operand)?;
        self.scalar(operand, ty)
    }

    fn address(&mut self, address: Address<'_>, ty: ElementType, is_masked: bool) -> Checked {
        let Address { value, base, name, offset } = address;
        let (quoted, is_generic) = (Quoted(name.text()), matches!(base, Expr::GenericExpr(_)));
        let is_builtin = self.0.use_of(name).is_some_and(|found| {
            matches!(found.binding, Binding::Special(_) | Binding::Predeclared)
        });
        let (declared, name) = (self.0.declaration_of(name), Expr::from(name));
        if !is_builtin && declared.is_none_or(Declared::is_broken) {
            return Ok(());
        }
        let what = declared.map_or_else(|| "a special register".to_owned(), Declared::describe);
        match declared.map(|declared| (declared.kind, declared.space())) {
            Some((SymbolKind::Function | SymbolKind::Kernel, _))
                if is_generic || offset.is_some() =>
            {
                let message =
                    format!("{quoted} is {what}, so it takes neither `generic()` nor an offset");
                return self.reject(value, message);
            }
            Some((SymbolKind::Function, _)) => self.require(features::INITIAL_FUNCTION, name)?,
            Some((SymbolKind::Kernel, _)) => self.require(features::INITIAL_KERNEL, name)?,
            Some((_, Some(StorageSpace::Global | StorageSpace::Const))) => {
                self.require(
                    if is_generic { features::GENERIC_ADDRESS } else { features::INITIAL_ADDRESS },
                    base,
                )?;
            }
            _ => {
                let allowed =
                    "an initialiser can name only functions and `.global` or `.const` variables";
                return self.reject(name, format!("{allowed}, but {quoted} is {what}"));
            }
        }
        offset.map(|offset| self.integer(offset)).transpose()?;
        match ty.scalar() {
            Some(ScalarType::U32 | ScalarType::U64) => Ok(()),
            Some(ScalarType::U8) if is_masked => Ok(()),
            _ if is_masked => {
                self.reject(value, format!("a byte of an address needs `.u8`, not `{ty}`"))
            }
            _ => self.reject(value, format!("an address needs `.u64` or `.u32`, not `{ty}`")),
        }
    }

    fn fields(&mut self, value: Expr<'_>, ty: ElementType) -> Checked {
        let known = match ty {
            ElementType::Sampler => [&SAMPLING_FIELDS[..], &["force_unnormalized_coords"]].concat(),
            ElementType::Surface => [&SHAPE_FIELDS[..], &["memory_layout"]].concat(),
            _ => [
                &SHAPE_FIELDS[..],
                &SAMPLING_FIELDS,
                &["normalized_coords", "num_mipmap_levels", "num_samples"],
            ]
            .concat(),
        };
        let stray = match value {
            Expr::InitList(list) => {
                list.elements().find(|element| !matches!(element, Expr::FieldInit(_)))
            }
            _ => Some(value),
        };
        if let Some(stray) = stray {
            let message =
                format!("a `{ty}` is initialised by its fields: `{{ {} = ... }}`", known[0]);
            return self.reject(stray, message);
        }
        value.children().try_for_each(|field: FieldInit<'_>| {
            field.field().map_or(Ok(()), |name| self.field_part(name, &known, ty, "field"))?;
            field
                .value()
                .map_or(Ok(()), |setting| self.field_part(setting, &FIELD_VALUES, ty, "setting"))
        })
    }

    fn field_part(
        &mut self,
        part: Expr<'_>,
        known: &[&str],
        ty: ElementType,
        noun: &str,
    ) -> Checked {
        let findings = &mut self.0.findings;
        let Expr::Word(word) = part else {
            return findings.constant(part).map(drop).ok_or(Reported);
        };
        if known.contains(&word.text()) {
            let is_refused = findings.first_of(|findings| findings.require_keyword(word.token()));
            return if is_refused { Err(Reported) } else { Ok(()) };
        }
        let error = finding(
            codes::INITIALIZER,
            word.range(),
            format!("a `{ty}` has no {noun} {}", Quoted(word.text())),
        );
        findings.unknown(suggest(error, closest_name(word.text(), known.iter().copied())));
        Err(Reported)
    }
}

/// `name`, `generic(name)`, or either with an offset.
struct Address<'a> {
    value: Expr<'a>,
    base: Expr<'a>,
    name: NameRef<'a>,
    offset: Option<Expr<'a>>,
}

impl<'a> Address<'a> {
    #[inline]
    fn of(value: Expr<'a>) -> Option<Address<'a>> {
        let (base, offset) = match value {
            Expr::BinExpr(sum) => (sum.lhs()?, sum.rhs()),
            _ => (value, None),
        };
        let name =
            if let Expr::GenericExpr(generic) = base { generic.name_ref() } else { base.cast() };
        Some(Address { value, base, name: name?, offset })
    }
}
