//! A file for each lint. Its page for users is `codes/NAME.md` in `sema`.

mod address_space;
mod barrier_count;
mod constant_too_wide;
mod divergent_barrier;
mod divergent_uniform;
mod division_by_zero;
mod double_precision;
mod float_bits_in_expression;
mod generic_access;
mod ignored_setmaxnreg;
mod local_memory;
mod maybe_uninitialized;
mod member_mask;
mod misaligned_access;
mod missing_proxy_fence;
mod non_ascii_comment;
mod out_of_bounds;
mod shift_too_far;
mod spin_loop;
mod tensor_memory_leak;
mod unawaited_work;
mod unfenced_wgmma;
mod unfinished_wgmma;
mod uninitialized_mbarrier;
mod uninitialized_register;
mod unreachable_code;
mod unset_carry;
mod unused_register;
mod unused_result;

use ptxkit_ast::Parse;
use ptxkit_sema::codes;
use ptxkit_syntax::Diagnostic;

use crate::function::Function;

pub(crate) type FunctionRule = fn(&Function<'_>) -> Vec<Diagnostic>;
type TextRule = fn(&Parse) -> Vec<Diagnostic>;

pub(crate) const ON_FUNCTIONS: &[(&str, FunctionRule)] = &[
    (codes::ADDRESS_SPACE, address_space::check),
    (codes::BARRIER_COUNT, barrier_count::check),
    (codes::CONSTANT_TOO_WIDE, constant_too_wide::check),
    (codes::DIVERGENT_BARRIER, divergent_barrier::check),
    (codes::DIVERGENT_UNIFORM, divergent_uniform::check),
    (codes::DIVISION_BY_ZERO, division_by_zero::check),
    (codes::DOUBLE_PRECISION, double_precision::check),
    (codes::GENERIC_ACCESS, generic_access::check),
    (codes::IGNORED_SETMAXNREG, ignored_setmaxnreg::check),
    (codes::LOCAL_MEMORY, local_memory::check),
    (codes::MAYBE_UNINITIALIZED, maybe_uninitialized::check),
    (codes::MEMBER_MASK, member_mask::check),
    (codes::MISALIGNED_ACCESS, misaligned_access::check),
    (codes::MISSING_PROXY_FENCE, missing_proxy_fence::check),
    (codes::OUT_OF_BOUNDS, out_of_bounds::check),
    (codes::SHIFT_TOO_FAR, shift_too_far::check),
    (codes::SPIN_LOOP, spin_loop::check),
    (codes::TENSOR_MEMORY_LEAK, tensor_memory_leak::check),
    (codes::UNAWAITED_WORK, unawaited_work::check),
    (codes::UNFENCED_WGMMA, unfenced_wgmma::check),
    (codes::UNFINISHED_WGMMA, unfinished_wgmma::check),
    (codes::UNINITIALIZED_MBARRIER, uninitialized_mbarrier::check),
    (codes::UNINITIALIZED_REGISTER, uninitialized_register::check),
    (codes::UNREACHABLE_CODE, unreachable_code::check),
    (codes::UNSET_CARRY, unset_carry::check),
    (codes::UNUSED_REGISTER, unused_register::check),
    (codes::UNUSED_RESULT, unused_result::check),
];

pub(crate) const ON_TEXT: &[(&str, TextRule)] = &[
    (codes::FLOAT_BITS_IN_EXPRESSION, float_bits_in_expression::check),
    (codes::NON_ASCII_COMMENT, non_ascii_comment::check),
];

/// The lints that hold of some statements, whatever comes before and after them.
pub(crate) const LOCAL: &[&str] = &[
    codes::ADDRESS_SPACE,
    codes::CONSTANT_TOO_WIDE,
    codes::DIVISION_BY_ZERO,
    codes::DOUBLE_PRECISION,
    codes::FLOAT_BITS_IN_EXPRESSION,
    codes::MISALIGNED_ACCESS,
    codes::NON_ASCII_COMMENT,
    codes::OUT_OF_BOUNDS,
    codes::SHIFT_TOO_FAR,
    codes::SPIN_LOOP,
    codes::UNINITIALIZED_REGISTER,
    codes::UNUSED_REGISTER,
];
