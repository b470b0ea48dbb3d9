//! The special registers.

use std::fmt;

use ptxkit_spec::{Register, Varies};

use super::generated::tables::REGISTERS;
use super::{Requirements, ScalarType};

/// A register that the hardware or the driver sets. It displays as its name.
///
/// ```
/// use ptxkit::isa::{ScalarType, SpecialRegister};
///
/// let tid = SpecialRegister::parse("%tid").unwrap();
/// assert!(tid.is_vector() && tid.ty() == ScalarType::U32);
/// assert!(SpecialRegister::parse("%envreg32").is_none());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpecialRegister {
    row: u8,
    /// Its place in a run such as `%envreg0` to `%envreg31`.
    number: u8,
}

impl SpecialRegister {
    /// Finds a register by its name, with the `%` and without a component.
    pub fn parse(name: &str) -> Option<SpecialRegister> {
        // Most names are those of ordinary registers, and differ from all in their first letters.
        let start = name.as_bytes().get(..3)?;
        let mut rows =
            REGISTERS.iter().zip(0..).filter(|(it, _)| it.name.as_bytes().starts_with(start));
        rows.find_map(|(register, row)| {
            if register.count == 0 {
                return (register.name == name).then_some(SpecialRegister { row, number: 0 });
            }
            let (prefix, suffix) = register.name.split_once('#')?;
            let digits = name.strip_prefix(prefix)?.strip_suffix(suffix)?;
            let number: u8 = digits.parse().ok()?;
            let is_exact = number < register.count && number.to_string() == digits;
            is_exact.then_some(SpecialRegister { row, number })
        })
    }

    /// All of them, in the order of the manual.
    pub fn all() -> impl Iterator<Item = SpecialRegister> {
        REGISTERS.iter().zip(0..).flat_map(|(register, row)| {
            (0..register.count.max(1)).map(move |number| SpecialRegister { row, number })
        })
    }

    pub(super) fn table(self) -> &'static Register {
        &REGISTERS[usize::from(self.row)]
    }

    /// Such as `%tid` or `%envreg3`.
    pub fn name(self) -> String {
        self.table().name.replace('#', &self.number.to_string())
    }

    /// What it holds, in one sentence.
    pub fn summary(self) -> &'static str {
        self.table().summary
    }

    /// The section that describes it in the [`MANUAL_EDITION`](super::MANUAL_EDITION).
    pub fn section(self) -> &'static str {
        self.table().section
    }

    /// Its type, or that of its components.
    pub fn ty(self) -> ScalarType {
        ScalarType::parse(self.table().types[0]).unwrap_or(ScalarType::B32)
    }

    /// Whether it has the components `.x`, `.y` and `.z`.
    pub fn is_vector(self) -> bool {
        self.table().vector
    }

    /// Whether two reads by one thread can differ, as those of `%clock` do.
    pub fn can_change(self) -> bool {
        varies(self) == Varies::PerRead
    }

    /// The versions and targets that have it.
    pub fn requirements(self) -> Requirements {
        Requirements::of_condition(&self.table().needs)
    }
}

/// Between which reads its value may differ.
pub fn varies(register: SpecialRegister) -> Varies {
    register.table().varies
}

impl fmt::Display for SpecialRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl fmt::Debug for SpecialRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SpecialRegister({self})")
    }
}
