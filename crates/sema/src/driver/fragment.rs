//! Statements without a header or a function round them, as in inline assembly.

use ptxkit_ast::isa::ScalarType;
use ptxkit_ast::view::Statement;
use ptxkit_syntax::Item;

use crate::codes;
use crate::storage::{Storage, StorageSpace};

/// What is known of the code round a fragment. See [`CheckOptions::fragment`](super::CheckOptions::fragment).
///
/// The statements outside any function are checked as one body. A name that is neither declared nor
/// listed here may be anything. Without a header, so may the version and the target, unless the
/// options give them: a statement is then wrong only if it is wrong for every choice.
///
/// ```
/// use ptxkit::isa::ScalarType;
///
/// let mut fragment = ptxkit::Fragment::default();
/// fragment.registers.push(("%0".to_owned(), ScalarType::F32));
/// let mut options = ptxkit::CheckOptions::default();
/// options.fragment = Some(fragment);
/// assert!(ptxkit::check_text("ld.global.f32 %0, [%1];", &options).is_empty());
/// assert_eq!(ptxkit::check_text("add.s32 %0, %1, 1;", &options)[0].code, "operand-type");
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fragment {
    /// The registers that the code round it declares, with their types.
    pub registers: Vec<(String, ScalarType)>,
    /// The names that integers will replace, with those that are known. Each is a whole operand.
    pub constants: Vec<(String, Option<i64>)>,
}

/// What the code round a fragment may put right.
pub(super) const EXCUSED: [&str; 2] = [codes::UNDECLARED_NAME, codes::UNDECLARED_FILE];

/// Whether an item of a fragment is a part of its body, and not of the module. A variable that can
/// be either is the module's until the body has begun.
pub(super) fn is_of_body(item: &Item, has_begun: bool) -> bool {
    match Statement::from_item(item) {
        Some(Statement::VariableDecl(variables)) => {
            let is_of_module = |storage: Storage| match storage.space {
                StorageSpace::Reg | StorageSpace::Local | StorageSpace::Param => false,
                space => !has_begun || storage.is_opaque() || space == StorageSpace::Tex,
            };
            variables.linkage().is_none()
                && !Storage::read(variables.into()).is_some_and(is_of_module)
        }
        Some(Statement::Instruction(_) | Statement::Block(_) | Statement::Label(_)) => true,
        Some(
            Statement::BranchTargets(_) | Statement::CallTargets(_) | Statement::CallPrototype(_),
        ) => true,
        Some(Statement::LocDirective(_) | Statement::PragmaDirective(_)) => true,
        _ => false,
    }
}
