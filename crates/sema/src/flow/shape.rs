//! What a function tells about the threads of its block.

use ptxkit_ast::isa::{InstructionKind, SpecialRegister};
use ptxkit_ast::view::{ComponentExpr, Expr, Function, Literal, NameRef, Token};

use super::body::{Body, InstructionData};

pub(super) const WARP_SIZE: u32 = 32;
pub(super) const MAX_THREADS: u32 = 1024;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct BlockShape {
    /// From `.reqntid`.
    pub(super) required: Option<[u32; 3]>,
    /// From `.maxntid`, which limits only the product.
    pub(super) limit: Option<[u32; 3]>,
}

impl BlockShape {
    pub(super) fn of(function: Function<'_>) -> BlockShape {
        let extents = |keyword| {
            let directive = function
                .directives()
                .filter(|it| it.keyword().is_some_and(|it| it.text() == keyword))
                .last()?;
            let mut extents = [1; 3];
            for (extent, value) in extents.iter_mut().zip(directive.children::<Literal>()) {
                *extent = u32::try_from(value.value()?.as_u64()?)
                    .ok()
                    .filter(|it| (1..=MAX_THREADS).contains(it))?;
            }
            Some(extents).filter(|&extents| count(extents) <= MAX_THREADS)
        };
        BlockShape { required: extents(".reqntid"), limit: extents(".maxntid") }
    }

    pub(super) fn most_threads(self) -> u32 {
        self.required.or(self.limit).map_or(MAX_THREADS, count)
    }
}

pub(super) fn count(extents: [u32; 3]) -> u32 {
    extents.iter().product()
}

/// Whether nothing in the function speaks of a second or third dimension.
pub(super) fn looks_one_dimensional(body: &Body) -> bool {
    fn is_other_axis(operand: Expr<'_>) -> bool {
        match operand {
            Expr::NameRef(name) => name.text() == "%tid",
            Expr::Vector(vector) => vector.elements().any(is_other_axis),
            Expr::ComponentExpr(selected) => matches!(
                Special::selected(selected),
                Some(Special::Thread(1..) | Special::Extent(1..))
            ),
            _ => false,
        }
    }
    let reads_other_axis = |it: &InstructionData| it.view().operands().any(is_other_axis);
    // The spec gives a special register as an operand to these two alone.
    let mut readers = body
        .instructions
        .iter()
        .filter(|it| matches!(it.kind, InstructionKind::Mov | InstructionKind::Cvt));
    body.shape.limit.is_none_or(|[_, y, z]| y * z == 1) && !readers.any(reads_other_axis)
}

/// A special register, as far as the analyses tell them apart. Axes count from 0 for `.x`.
#[derive(Debug, Clone, Copy)]
pub(super) enum Special {
    Thread(usize),
    Extent(usize),
    Lane,
    Other(SpecialRegister),
}

impl Special {
    pub(super) fn selected(selected: ComponentExpr<'_>) -> Option<Special> {
        let name = selected.children::<NameRef>().next()?;
        Special::parse(name.text(), selected.component().map(Token::text))
    }

    pub(super) fn parse(name: &str, component: Option<&str>) -> Option<Special> {
        let axis = [[".x", ".r"], [".y", ".g"], [".z", ".b"]]
            .iter()
            .position(|names| component.is_some_and(|it| names.contains(&it)));
        Some(match (name, axis) {
            ("%tid", Some(axis)) => Special::Thread(axis),
            ("%ntid", Some(axis)) => Special::Extent(axis),
            ("%laneid", _) => Special::Lane,
            _ => Special::Other(SpecialRegister::parse(name)?),
        })
    }
}
