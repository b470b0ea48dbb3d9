//! Reads the registers that a user binds for a fragment.

use ptxkit::ast::Expr;
use ptxkit::isa::{ScalarType, SpecialRegister};
use ptxkit::{CheckOptions, Fragment};

/// One of [`Fragment::registers`], or what is wrong with it. The Python package shares this.
pub fn read_register(name: &str, ty: &str) -> Result<(String, ScalarType), String> {
    if !matches!(ptxkit::parse_operand(name), Ok(Expr::NameRef(read)) if read.text() == name) {
        return Err(format!("expected the name of a register, such as %r1, not {name:?}"));
    }
    if SpecialRegister::parse(name).is_some() {
        return Err(format!("{name} is a special register, which has its own type"));
    }
    let ty = ScalarType::parse(ty).filter(is_declarable).ok_or_else(|| {
        let all = ScalarType::ALL.iter().copied().filter(is_declarable).map(ScalarType::as_str);
        format!("{ty:?} is no type of a register; they are {}", all.collect::<Vec<_>>().join(", "))
    })?;
    Ok((name.to_owned(), ty))
}

/// Most types, such as `.e4m3`, exist only as modifiers.
fn is_declarable(ty: &ScalarType) -> bool {
    let mut options = CheckOptions::default();
    options.fragment = Some(Fragment::default());
    ptxkit::check_text(&format!(".reg {ty} r;"), &options).is_empty()
}
