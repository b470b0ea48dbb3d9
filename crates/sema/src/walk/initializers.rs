//! Initialisers: their nesting, the types of their values, and the names in them.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::isa::ScalarType;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit, count};

use super::{Binding, Walker, Wanted};
use crate::codes;
use crate::declared::{Declared, SymbolKind};
use crate::findings::{Gate, closest, suggest};
use crate::green::{children, integers, word};
use crate::names::Usage;
use crate::storage::{ElementType, Storage, StorageSpace};

/// A finding has been made, and the rest of the initialiser would only repeat it.
struct Reported;

type Checked = Result<(), Reported>;

const SHAPE_FIELDS: [&str; 6] =
    ["width", "height", "depth", "channel_data_type", "channel_order", "array_size"];
const SAMPLING_FIELDS: [&str; 4] = ["filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2"];
const FIELD_VALUES: [&str; 7] =
    ["nearest", "linear", "wrap", "mirror", "clamp_ogl", "clamp_to_edge", "clamp_to_border"];

impl<'a> Walker<'a> {
    pub(super) fn initializer(&mut self, declarator: Node<'a>, declared: &Declared) {
        let is_value = |node: &Node<'_>| !matches!(node.kind(), NAME | DIMENSION | NAME_RANGE);
        let Some(value) = declarator.nodes().find(is_value) else { return };
        let storage = declared.storage.filter(|_| !declared.is_broken());
        self.names_in(value, if storage.is_some() { Wanted::Earlier } else { Wanted::Nothing });
        let Some(storage) = storage else { return };
        let why = match storage.space {
            _ if declared.linkage == Some(Linkage::Extern) => "an `.extern` variable".to_owned(),
            StorageSpace::Global | StorageSpace::Const => {
                let sizes =
                    children(declarator, DIMENSION).map(|it| integers(it).next().unwrap_or(0));
                let _ = self.nested(value, &sizes.collect::<Vec<_>>(), &storage);
                return;
            }
            space => format!("a `{space}` variable"),
        };
        let equals = declarator.tokens().next().map_or(value.range(), |token| token.range());
        self.out.findings.error(
            codes::INITIALIZER,
            equals,
            format!("{why} cannot have an initialiser"),
        );
    }

    fn names_in(&mut self, node: Node<'a>, wanted: Wanted<'a>) {
        match node.kind() {
            NAME_REF => {
                let binding = self.resolve(node, Usage::Initializer, wanted);
                self.trace_initial_value(binding);
            }
            LITERAL => {}
            _ => node.nodes().for_each(|child| self.names_in(child, wanted)),
        }
    }

    #[cold]
    fn reject(&mut self, node: Node<'_>, message: impl Into<String>) -> Checked {
        // A list may run over many lines.
        let at = if node.kind() == INIT_LIST { crate::rules::keyword(node) } else { node.range() };
        self.out.findings.error(codes::INITIALIZER, at, message);
        Err(Reported)
    }

    fn gate(&mut self, gate: Gate, node: Node<'_>, subject: &str) -> Checked {
        match self.out.findings.first_of(|findings| findings.require(gate, node.range(), subject)) {
            true => Err(Reported),
            false => Ok(()),
        }
    }

    fn nested(&mut self, value: Node<'a>, sizes: &[u64], storage: &Storage) -> Checked {
        let Some((&size, inner)) = sizes.split_first() else { return self.element(value, storage) };
        if value.kind() != INIT_LIST {
            return self.reject(value, "each dimension of an array needs a list in `{ }`");
        }
        for (index, element) in (0..).zip(value.nodes()) {
            if size > 0 && index == size {
                let given = value.nodes().count();
                return self.reject(
                    element,
                    format!("this list has {given} elements, but the array has room for {size}"),
                );
            }
            self.nested(element, inner, storage)?;
        }
        Ok(())
    }

    #[inline]
    fn element(&mut self, value: Node<'a>, storage: &Storage) -> Checked {
        if storage.is_opaque() {
            return self.fields(value, storage.ty);
        }
        if storage.lanes == 1 {
            return self.scalar(value, storage.ty);
        }
        if value.kind() != INIT_LIST || value.nodes().count() != usize::from(storage.lanes) {
            let values = count(storage.lanes, "value");
            return self.reject(
                value,
                format!("a `.v{}` needs exactly {values} in `{{ }}`", storage.lanes),
            );
        }
        value.nodes().try_for_each(|lane| self.scalar(lane, storage.ty))
    }

    #[inline]
    fn scalar(&mut self, value: Node<'a>, ty: ElementType) -> Checked {
        let is_float = match value.kind() {
            INIT_LIST => return self.reject(value, format!("a single `{ty}` takes no `{{ }}`")),
            FIELD_INIT => {
                return self.reject(value, "only a texture, a sampler or a surface has fields");
            }
            _ if ty.is(ScalarType::F16) || ty.is(ScalarType::F16x2) => {
                return self.reject(
                    value,
                    format!("a `{ty}` cannot be initialised; declare it with a `.b` type"),
                );
            }
            MASK_EXPR => return self.mask(value, ty),
            _ if is_address(value) => return self.address(value, ty, false),
            _ => self.out.findings.constant(value).ok_or(Reported)?.as_u64().is_none(),
        };
        match ty.letter() {
            Some(b'u' | b's') if is_float => {
                self.reject(value, format!("a `{ty}` cannot be initialised with a float"))
            }
            Some(b'f') if !is_float => {
                let (message, text) =
                    (format!("a `{ty}` cannot be initialised with an integer"), word(value));
                let error = Diagnostic::error(codes::INITIALIZER, value.range(), message);
                let is_decimal = text == "0"
                    || !text.starts_with('0') && text.bytes().all(|it| it.is_ascii_digit());
                self.out.findings.push(match value.kind() == LITERAL && is_decimal {
                    true => error.with_fix(TextEdit::replace(value.range(), format!("{text}.0"))),
                    false => error,
                });
                Err(Reported)
            }
            _ => Ok(()),
        }
    }

    fn integer(&mut self, node: Node<'a>) -> Result<u64, Reported> {
        match self.out.findings.constant(node).ok_or(Reported)?.as_u64() {
            Some(value) => Ok(value),
            None => self.reject(node, "this must be an integer").map(|()| 0),
        }
    }

    fn mask(&mut self, value: Node<'a>, ty: ElementType) -> Checked {
        let mut parts = value.nodes();
        let Some((mask, operand)) = parts.next().zip(parts.next()) else { return Ok(()) };
        self.gate(Gate::since(7, 1), mask, "a mask in an initialiser")?;
        let bits = self.integer(mask)?;
        if !(0..8).any(|byte| bits == 0xFF << (8 * byte)) {
            return self.reject(mask, "a mask must pick one whole byte, as `0xFF` or `0xFF00` do");
        }
        if is_address(operand) {
            return self.address(operand, ty, true);
        }
        self.gate(Gate::since(7, 2), operand, "a mask on a constant")?;
        self.integer(operand)?;
        self.scalar(operand, ty)
    }

    /// `name`, `generic(name)`, or either with an offset.
    fn address(&mut self, value: Node<'a>, ty: ElementType, is_masked: bool) -> Checked {
        let mut parts = value.nodes().filter(|_| value.kind() == BIN_EXPR);
        let (base, offset) = (parts.next().unwrap_or(value), parts.next());
        let name = base.child(NAME_REF).unwrap_or(base);
        let (quoted, is_generic) = (Quoted(word(name)), base.kind() == GENERIC_EXPR);
        let binding = self.names.lookup(word(name), name.range());
        let declared = self.names.declared(binding, name.range());
        if binding == Binding::Missing || declared.is_some_and(Declared::is_broken) {
            return Ok(());
        }
        let what = declared.map_or_else(|| "a special register".to_owned(), Declared::describe);
        match declared.map(|it| (it.kind, it.space())) {
            Some((SymbolKind::Function | SymbolKind::Kernel, _))
                if is_generic || offset.is_some() =>
            {
                return self.reject(
                    value,
                    format!("{quoted} is {what}, so it takes neither `generic()` nor an offset"),
                );
            }
            Some((SymbolKind::Function, _)) => {
                self.gate(Gate::since(2, 1).on(20), name, "a function in an initialiser")?
            }
            Some((SymbolKind::Kernel, _)) => {
                self.gate(Gate::since(3, 1).on(35), name, "a kernel in an initialiser")?
            }
            Some((_, Some(StorageSpace::Global | StorageSpace::Const))) if is_generic => {
                self.gate(Gate::since(3, 1), base, "`generic()`")?;
            }
            Some((_, Some(StorageSpace::Global | StorageSpace::Const))) => {
                self.gate(Gate::since(2, 1), name, "an address in an initialiser")?;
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

    fn fields(&mut self, list: Node<'a>, ty: ElementType) -> Checked {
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
        let stray = if list.kind() == INIT_LIST {
            list.nodes().find(|it| it.kind() != FIELD_INIT)
        } else {
            Some(list)
        };
        if let Some(stray) = stray {
            return self.reject(
                stray,
                format!("a `{ty}` is initialised by its fields: `{{ {} = ... }}`", known[0]),
            );
        }
        for field in list.nodes() {
            for (part, (words, noun)) in
                field.nodes().zip([(&known[..], "field"), (&FIELD_VALUES[..], "setting")])
            {
                if part.kind() != WORD {
                    self.out.findings.constant(part).ok_or(Reported)?;
                } else if !words.contains(&word(part)) {
                    let message = format!("a `{ty}` has no {noun} {}", Quoted(word(part)));
                    let error = Diagnostic::error(codes::INITIALIZER, part.range(), message);
                    self.out
                        .findings
                        .unknown(suggest(error, closest(word(part), words.iter().copied())));
                    return Err(Reported);
                } else if let Some(gate) = gate_of_field(word(part)) {
                    self.gate(gate, part, &Quoted(word(part)).to_string())?;
                }
            }
        }
        Ok(())
    }
}

fn gate_of_field(name: &str) -> Option<Gate> {
    match name {
        "channel_data_type" | "channel_order" => Some(Gate::since(2, 1)),
        "force_unnormalized_coords" => Some(Gate::since(2, 2)),
        _ => None,
    }
}

#[inline]
fn is_address(value: Node<'_>) -> bool {
    let base = if value.kind() == BIN_EXPR { value.nodes().next().unwrap_or(value) } else { value };
    matches!(base.kind(), NAME_REF | GENERIC_EXPR)
}
