//! The spec's computations, on numbers of which some bits are known.

use ptxkit_ast::effects::Effects;
use ptxkit_ast::internal::{Computation, details};
use ptxkit_ast::isa::{Comparison, ScalarType, StateSpace};
use ptxkit_ast::view::Instruction;

use super::bits::{Bits, low_bits};

/// The window of a state space in generic addresses starts at a multiple of this, at least.
const WINDOW_ALIGNMENT: u64 = 1 << 10;

#[derive(Debug, Clone, Copy)]
pub(super) struct Operation {
    pub(super) computation: Computation,
    /// Of its inputs.
    pub(super) width: u32,
    pub(super) is_signed: bool,
    pub(super) result_width: u32,
    /// How it fills a register that is wider than its result.
    pub(super) is_result_signed: bool,
    pub(super) comparison: Option<Comparison>,
    /// How a comparison is joined with the third input.
    pub(super) join: Option<Computation>,
    pub(super) space: Option<StateSpace>,
}

impl Operation {
    pub(super) fn of(effects: &Effects, instruction: Instruction<'_>) -> Option<Operation> {
        let details = details(effects);
        let computation = details.computation?;
        let is_signed = |ty: ScalarType| ty.as_str().starts_with(".s");
        let ty = details.ty.unwrap_or(ScalarType::B64);
        let result_width = match computation {
            Computation::MulWide | Computation::MadWide => 2 * ty.bits(),
            Computation::Compare | Computation::SpaceTest => 1,
            _ => details.result_ty.unwrap_or(ty).bits(),
        };
        // `.and`, `.or` and `.xor` are spelt as the computations that they stand for.
        let join = (computation == Computation::Compare).then(|| {
            instruction.modifiers().find_map(|word| Computation::parse(&word.text()[1..]))
        });
        (ty.bits().max(result_width) <= u64::BITS).then_some(Operation {
            computation,
            width: ty.bits(),
            is_signed: is_signed(ty),
            result_width,
            is_result_signed: details.result_ty.is_some_and(is_signed),
            comparison: details.comparison,
            join: join.flatten(),
            space: details.space,
        })
    }

    /// The result, widened to 64 bits as it would be in a wider register.
    pub(super) fn apply(&self, [a, b, c]: [Bits; 3]) -> Bits {
        let Operation { width, is_signed, .. } = *self;
        let count = |input: Bits| input.extend(32, false).constant().map(|it| it as u32);
        let (shift, field) = (count(b), count(b).zip(count(c)));
        // The manual takes the low byte of these, but ptxas does not always.
        let field = field.filter(|&(start, len)| start | len <= 0xff);
        let [a, b] = [a, b].map(|input| input.extend(width, is_signed));
        let result = match self.computation {
            Computation::Copy | Computation::Convert => a,
            Computation::Add => a.plus(b),
            Computation::Sub => a.minus(b),
            Computation::Neg => Bits::exactly(0).minus(a),
            Computation::Mul | Computation::MulWide => a.times(b),
            Computation::Mad | Computation::MadWide => a.times(b).plus(c),
            Computation::MulHigh => {
                self.on_constants(a, b, |a, b| Some(a.wrapping_mul(b) >> width))
            }
            Computation::Div | Computation::Rem => self.divide(a, b),
            Computation::Min | Computation::Max => {
                let is_min = self.computation == Computation::Min;
                select(self.less(a, b).map(|is_less| is_less == is_min), a, b)
            }
            Computation::Extract => field.map_or(Bits::UNKNOWN, |(start, len)| match len {
                0 => Bits::exactly(0),
                _ => a.shift_right(start, is_signed).extend(len, is_signed),
            }),
            Computation::Compare => {
                let holds = Bits::truth(self.compare(a, b));
                self.join.map_or(holds, |join| logic(join, holds, c))
            }
            Computation::Select => select(c.holds(), a, b),
            Computation::And | Computation::Or | Computation::Xor => logic(self.computation, a, b),
            Computation::Not => !a,
            Computation::Shl => shift.map_or(Bits::UNKNOWN, |count| a.shift_left(count)),
            Computation::Shr => {
                shift.map_or(Bits::UNKNOWN, |count| a.shift_right(count, is_signed))
            }
            Computation::ToGeneric | Computation::FromGeneric => a.only(WINDOW_ALIGNMENT - 1),
            _ => Bits::UNKNOWN,
        };
        result.extend(self.result_width, self.is_result_signed)
    }

    fn on_constants(&self, a: Bits, b: Bits, compute: impl Fn(i128, i128) -> Option<i128>) -> Bits {
        let constant = |input: Bits| input.constant().map(|_| input.bounds(self.is_signed).0);
        let result = constant(a).zip(constant(b)).and_then(|(a, b)| compute(a, b));
        result.map_or(Bits::UNKNOWN, |result| Bits::exactly(result as u64))
    }

    /// The manual leaves the result for a negative input or a zero divisor to the machine.
    fn divide(&self, a: Bits, b: Bits) -> Bits {
        let is_quotient = self.computation == Computation::Div;
        let (least, _) = a.bounds(self.is_signed);
        match b.constant().filter(|_| least >= 0 && b.bounds(self.is_signed).0 > 0) {
            Some(by) if by.is_power_of_two() && is_quotient => a.shift_right(by.ilog2(), false),
            Some(by) if by.is_power_of_two() => a & Bits::exactly(low_bits(by.ilog2())),
            Some(_) => {
                self.on_constants(a, b, |a, b| Some(if is_quotient { a / b } else { a % b }))
            }
            None => Bits::UNKNOWN,
        }
    }

    fn less(&self, a: Bits, b: Bits) -> Option<bool> {
        let ((least_a, most_a), (least_b, most_b)) =
            (a.bounds(self.is_signed), b.bounds(self.is_signed));
        (most_a < least_b || least_a >= most_b).then_some(most_a < least_b)
    }

    fn compare(&self, a: Bits, b: Bits) -> Option<bool> {
        let difference = a ^ b;
        let is_equal =
            (difference.ones != 0 || difference.zeros == u64::MAX).then_some(difference.ones == 0);
        let not = |holds: Option<bool>| holds.map(|holds| !holds);
        match self.comparison? {
            Comparison::Eq => is_equal,
            Comparison::Ne => not(is_equal),
            Comparison::Lt | Comparison::Lo => self.less(a, b),
            Comparison::Gt | Comparison::Hi => self.less(b, a),
            Comparison::Ge | Comparison::Hs => not(self.less(a, b)),
            Comparison::Le | Comparison::Ls => not(self.less(b, a)),
            _ => None,
        }
    }
}

fn select(takes_first: Option<bool>, first: Bits, second: Bits) -> Bits {
    takes_first.map_or(first.merge(second), |takes_first| if takes_first { first } else { second })
}

fn logic(computation: Computation, a: Bits, b: Bits) -> Bits {
    match computation {
        Computation::And => a & b,
        Computation::Or => a | b,
        _ => a ^ b,
    }
}
