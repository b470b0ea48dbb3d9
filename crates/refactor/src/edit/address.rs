//! Puts the address of an access into a register.

use ptxkit_ast::ast::{self, AstNode};
use ptxkit_ast::effects::MemorySpace;
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_ast::view::{Expr, NameRef};
use ptxkit_sema::{Names, StorageSpace};

use super::{Editor, Selection, selection};

impl Editor {
    /// Inserts code before an instruction that works out one of its addresses, and returns the fresh
    /// `.b64` register that has it. `address` is that of an [access](ast::Instruction::accesses).
    ///
    /// The result is in the space of the access: an offset for `.shared`, and generic if that is.
    pub fn address_in_register(&mut self, address: impl Selection) -> String {
        let mut register = String::new();
        self.attempt(|editor| {
            let operand: ast::Expr =
                selection::node(address, &editor.parse, "an address", AstNode::from_syntax)?;
            let wrong =
                || selection::wrong(operand.range(), "the address of an access in a function");
            let (instruction, function): (ast::Instruction, ast::Function) =
                operand.ancestor().zip(operand.ancestor()).ok_or_else(wrong)?;
            let mut accesses = instruction.view().accesses().into_iter();
            let access = accesses
                .find(|it| it.address.is_some_and(|it| it.range() == operand.range()))
                .ok_or_else(wrong)?;
            let size = function
                .ancestor::<ast::Module>()
                .and_then(|it| it.address_size_directive()?.bits()?.as_u64());
            let pointer_bits = if size == Some(64) { 64 } else { 32 };
            let sum = Sum::new(operand.view(), &editor.names(), pointer_bits).ok_or_else(wrong)?;

            register = editor.declare_register(&function, ".b64", "address");
            let (bits, mut lines) = (sum.bits, Vec::new());
            let own = if bits == 64 {
                register.clone()
            } else {
                editor.declare_register(&function, &format!(".b{bits}"), "narrow")
            };
            lines.push(format!("mov.u{bits} {own}, {};", sum.base));
            lines.extend(sum.offset.map(|offset| format!("add.u{bits} {own}, {own}, {offset};")));
            if let Some(space) = sum.space.filter(|_| access.space == MemorySpace::Generic) {
                lines.push(format!("cvta{space}.u{bits} {own}, {own};"));
            }
            lines.extend((bits < 64).then(|| format!("cvt.u64.u{bits} {register}, {own};")));
            editor.insert_before(&instruction, &lines.join("\n"));
            Ok(())
        });
        register
    }
}

/// An address as `mov` and `add` can work it out.
struct Sum<'a> {
    base: Expr<'a>,
    offset: Option<Expr<'a>>,
    bits: u32,
    /// That of the variable, if the base is one.
    space: Option<StorageSpace>,
}

impl<'a> Sum<'a> {
    fn new(operand: Expr<'a>, names: &Names, pointer_bits: u32) -> Option<Sum<'a>> {
        let inner = match operand {
            Expr::Address(brackets) => brackets.parts().next()?,
            bare => bare,
        };
        let Some(name) = inner.cast().or_else(|| inner.descendants::<NameRef>().next()) else {
            return Some(Sum { base: inner, offset: None, bits: 64, space: None });
        };
        let (base, offset) = match inner {
            Expr::BinExpr(sum) => (sum.lhs()?, sum.rhs()),
            other => (other, None),
        };
        let storage = names.symbol_at(name.range().start()).and_then(|symbol| symbol.storage());
        let (bits, space) = match storage {
            Some(storage) if storage.space() == StorageSpace::Reg => {
                (storage.ty().scalar()?.bits(), None)
            }
            Some(storage) => (pointer_bits, Some(storage.space())),
            None => (SpecialRegister::parse(name.text())?.ty().bits(), None),
        };
        Some(Sum { base, offset, bits, space })
    }
}
