//! What a declaration says about the memory of a register, variable or parameter.

use std::fmt;

use ptxkit_ast::internal;
use ptxkit_ast::isa::{ScalarType, StateSpace, Target};
use ptxkit_ast::view::{Declaration, Declarator, InitList, Literal, Param};
use ptxkit_syntax::SyntaxKind::{CONST_KW, GLOBAL_KW, LOCAL_KW, PARAM_KW, REG_KW, SHARED_KW};

/// The state space that something is declared in. It displays as its keyword.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StorageSpace {
    /// `.reg`
    Reg,
    /// `.global`
    Global,
    /// `.const`
    Const,
    /// `.local`
    Local,
    /// `.shared`
    Shared,
    /// `.param`
    Param,
    /// `.tex`, before PTX 1.5
    Tex,
}

/// The type of a scalar, or of the elements of a vector or an array. It displays as in PTX.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ElementType {
    /// Such as `.f32`.
    Scalar(ScalarType),
    /// `.texref`
    Texture,
    /// `.samplerref`
    Sampler,
    /// `.surfref`
    Surface,
}

/// The space, type, size and alignment of a register, variable or parameter.
///
/// It displays like a declaration without the name: `.param .align 8 .b8[16]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Storage {
    pub(crate) space: StorageSpace,
    pub(crate) ty: ElementType,
    pub(crate) lanes: u8,
    pub(crate) written_alignment: Option<u32>,
    /// The number of dimensions.
    pub(crate) rank: u32,
    /// The first dimension; 0 if it is left open.
    pub(crate) rows: u64,
    /// The product of the other dimensions.
    pub(crate) row_len: u64,
}

/// The commonest first.
#[rustfmt::skip]
pub(crate) const TYPE_NAMES: [&str; 21] = [
    ".b32", ".b64", ".pred", ".f32", ".b8", ".b16", ".u32", ".u64", ".f64", ".b128", ".u8", ".u16",
    ".s8", ".s16", ".s32", ".s64", ".f16", ".f16x2", ".texref", ".samplerref", ".surfref",
];

impl ElementType {
    /// `None` for a word that no declaration can have.
    pub(crate) fn parse(word: &str) -> Option<ElementType> {
        match word {
            ".texref" => Some(ElementType::Texture),
            ".samplerref" => Some(ElementType::Sampler),
            ".surfref" => Some(ElementType::Surface),
            _ if TYPE_NAMES.contains(&word) => ScalarType::parse(word).map(ElementType::Scalar),
            _ => None,
        }
    }

    /// `None` for a texture, sampler or surface.
    pub fn scalar(self) -> Option<ScalarType> {
        match self {
            ElementType::Scalar(ty) => Some(ty),
            _ => None,
        }
    }

    /// The `b`, `u`, `s` or `f` of its name; `p` for a predicate.
    pub(crate) fn letter(self) -> Option<u8> {
        self.scalar().map(|ty| ty.as_str().as_bytes()[1])
    }

    pub(crate) fn is(self, ty: ScalarType) -> bool {
        self == ElementType::Scalar(ty)
    }
}

impl StorageSpace {
    pub(crate) fn of(declaration: Declaration<'_>) -> Option<StorageSpace> {
        Some(match declaration.space()?.keyword()?.kind() {
            REG_KW => StorageSpace::Reg,
            GLOBAL_KW => StorageSpace::Global,
            CONST_KW => StorageSpace::Const,
            LOCAL_KW => StorageSpace::Local,
            SHARED_KW => StorageSpace::Shared,
            PARAM_KW => StorageSpace::Param,
            _ => StorageSpace::Tex,
        })
    }

    /// `None` for `.reg` and `.tex`, which have no addresses.
    pub(crate) fn state_space(self) -> Option<StateSpace> {
        Some(match self {
            StorageSpace::Reg | StorageSpace::Tex => return None,
            StorageSpace::Global => StateSpace::Global,
            StorageSpace::Const => StateSpace::Const,
            StorageSpace::Local => StateSpace::Local,
            StorageSpace::Shared => StateSpace::Shared,
            StorageSpace::Param => StateSpace::Param,
        })
    }
}

impl Storage {
    /// What the names of a declaration share; `None` if that makes no sense.
    pub(crate) fn read(declaration: Declaration<'_>) -> Option<Storage> {
        let (space, ty) = (StorageSpace::of(declaration)?, declaration.ty()?);
        let lanes = match ty.vector_token().map(|token| token.text()) {
            None => 1,
            Some(".v2") => 2,
            Some(".v4") => 4,
            Some(_) => return None,
        };
        let alignments =
            declaration.alignments().filter_map(|each| each.bytes()?.as_u64()?.try_into().ok());
        let written_alignment = alignments.filter(|bytes: &u32| bytes.is_power_of_two()).max();
        let ty = ElementType::parse(ty.name_token()?.text())?;
        Some(Storage { space, ty, lanes, written_alignment, rank: 0, rows: 1, row_len: 1 })
    }

    pub(crate) fn of_param(param: Param<'_>) -> Option<Storage> {
        Some(Storage::read(param.into())?.with_dimensions(param.declarator()?))
    }

    /// Adds the dimensions of one name. An open first one takes the length of the initialiser.
    pub(crate) fn with_dimensions(mut self, declarator: Declarator<'_>) -> Storage {
        for dimension in declarator.dimensions() {
            let size = dimension.size().and_then(Literal::as_u64).unwrap_or(0);
            match self.rank {
                0 => self.rows = size,
                _ => self.row_len = self.row_len.saturating_mul(size),
            }
            self.rank += 1;
        }
        if self.is_open() {
            let list = declarator.initializer().and_then(|value| value.cast::<InitList>());
            self.rows = list.map_or(0, |list| list.elements().count() as u64);
        }
        self
    }

    /// Its state space.
    pub fn space(&self) -> StorageSpace {
        self.space
    }

    /// Its type, or that of its elements.
    pub fn ty(&self) -> ElementType {
        self.ty
    }

    /// The 4 of `.v4`; 1 for a scalar.
    pub fn lanes(&self) -> u32 {
        self.lanes.into()
    }

    /// Whether it has dimensions.
    pub fn is_array(&self) -> bool {
        self.rank > 0
    }

    /// Whether it is neither a vector nor an array.
    pub(crate) fn is_single(&self) -> bool {
        self.lanes == 1 && !self.is_array()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.rows == 0
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.ty.scalar().is_none()
    }

    /// The product of an array's dimensions; `None` if it is no array, or its size is left open.
    pub fn array_len(&self) -> Option<u64> {
        (self.is_array() && !self.is_open()).then(|| self.rows.saturating_mul(self.row_len))
    }

    /// The bytes of one element, with all its lanes. A texture, sampler or surface takes none.
    fn element_size(&self) -> u32 {
        self.ty.scalar().map_or(0, |ty| ty.bits().div_ceil(8)) * self.lanes()
    }

    /// Its size in bytes; 0 for an array whose size is left open, and for a texture, sampler
    /// or surface.
    pub fn size(&self) -> u64 {
        self.rows.saturating_mul(self.row_len).saturating_mul(self.element_size().into())
    }

    /// Its alignment in bytes: that of its type, unless `.align` asks for more.
    pub fn alignment(&self) -> u32 {
        let natural = if self.is_opaque() { 4 } else { self.element_size() };
        natural.max(self.written_alignment.unwrap_or(1))
    }

    /// Whether the two have the same type and dimensions.
    pub(crate) fn has_type_of(&self, other: &Storage) -> bool {
        let key = |of: &Storage| (of.ty, of.lanes, of.rank, of.rows, of.row_len);
        key(self) == key(other)
    }

    pub(crate) fn operand(&self) -> internal::Symbol {
        let lanes = self.lanes;
        match (self.ty.scalar(), self.space.state_space()) {
            (Some(ty), Some(space)) => internal::Symbol::Variable { space, ty, lanes },
            (Some(ty), _) if self.space == StorageSpace::Reg => {
                internal::Symbol::Register { ty, lanes }
            }
            _ => internal::Symbol::Opaque,
        }
    }

    /// Its type without space and alignment: `.v2 .f32[8]`.
    pub fn type_text(&self) -> String {
        let lanes = if self.lanes > 1 { format!(".v{} ", self.lanes) } else { String::new() };
        let dimensions = match (self.rank, self.rows) {
            (0, _) => String::new(),
            (1, 0) => "[]".to_owned(),
            (1, rows) => format!("[{rows}]"),
            (_, 0) => format!("[][{}]", self.row_len),
            (_, rows) => format!("[{rows}][{}]", self.row_len),
        };
        format!("{lanes}{}{dimensions}", self.ty)
    }
}

impl fmt::Display for StorageSpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            StorageSpace::Reg => ".reg",
            StorageSpace::Global => ".global",
            StorageSpace::Const => ".const",
            StorageSpace::Local => ".local",
            StorageSpace::Shared => ".shared",
            StorageSpace::Param => ".param",
            StorageSpace::Tex => ".tex",
        })
    }
}

impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ElementType::Scalar(ty) => ty.as_str(),
            ElementType::Texture => ".texref",
            ElementType::Sampler => ".samplerref",
            ElementType::Surface => ".surfref",
        })
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.space)?;
        if let Some(bytes) = self.written_alignment {
            write!(f, ".align {bytes} ")?;
        }
        f.write_str(&self.type_text())
    }
}

pub(crate) struct Layout {
    pub(crate) offsets: Vec<u64>,
    /// Up to where the last one ends.
    pub(crate) size: u64,
}

/// Lays things out from the address `base` on, each at its alignment. The result counts from `base`.
pub(crate) fn lay_out<'a>(all: impl IntoIterator<Item = &'a Storage>, base: u64) -> Layout {
    let mut end = base;
    let place = |storage: &Storage| {
        let start = end.checked_next_multiple_of(storage.alignment().into()).unwrap_or(u64::MAX);
        end = start.saturating_add(storage.size());
        start - base
    };
    Layout { offsets: all.into_iter().map(place).collect(), size: end - base }
}

/// The most bytes of a kernel's parameters that every GPU keeps in the constant bank.
pub(crate) const SMALL_PARAMETER_LIST: u64 = 4352;

/// The offsets of a kernel's parameters. ptxas aligns them within the constant bank, where they
/// begin at an address that depends on the GPU.
pub(crate) fn parameter_offsets<'a>(
    params: impl Iterator<Item = &'a Storage> + Clone,
    target: Option<Target>,
) -> Vec<u64> {
    let is_small = lay_out(params.clone(), 0).size <= SMALL_PARAMETER_LIST;
    let base = match target.map_or(0, Target::number) {
        0..90 if is_small => 0x160,
        90..100 => 0x210,
        _ => 0,
    };
    lay_out(params, base).offsets
}
