//! The operands of a statement, from their constraints.

use ptxkit_ast::isa::{Access, ScalarType, Target};
use ptxkit_sema::codes::ASM_CONSTRAINT;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use crate::mapped::{HOLE, Mapped, span};

/// A value that the host passes to a statement, or gets from it.
#[derive(Debug, Clone)]
pub struct Operand {
    pub(crate) name: String,
    pub(crate) range: TextRange,
    pub(crate) access: Access,
    pub(crate) class: Class,
    /// Whether the compiler keeps it apart from all inputs.
    pub(crate) is_early_clobber: bool,
    /// The output whose register this input is.
    pub(crate) tied_to: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Register(ScalarType),
    /// nvcc declares it as a float up to sm_90, and after that as bits, as clang always does.
    Float {
        typed: ScalarType,
        bits: ScalarType,
    },
    Constant(Option<i64>),
    /// Any text, such as a modifier.
    Text,
    Unknown,
}

impl Operand {
    pub(crate) fn new(range: TextRange, access: Access, class: Class) -> Operand {
        Operand {
            name: String::new(),
            range,
            access,
            class,
            is_early_clobber: false,
            tied_to: None,
        }
    }

    /// Its name in the tree: `%0` in C++, and `$0` or `$name` in LLVM's templates and in Rust.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its constraint, in the host file.
    pub fn range(&self) -> TextRange {
        self.range
    }

    /// What its constraint lets the statement do with it.
    pub fn access(&self) -> Access {
        self.access
    }

    /// The type of its register, if it has one. That of `"f"` depends on the target.
    pub fn ty(&self, target: Option<Target>) -> Option<ScalarType> {
        match self.class {
            Class::Float { typed, .. } if target.is_some_and(|it| it.number() < 100) => Some(typed),
            Class::Register(ty) | Class::Float { bits: ty, .. } => Some(ty),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Operands {
    /// By their numbers.
    pub(crate) list: Vec<Operand>,
    /// Whether a macro or an expression may give further ones.
    pub(crate) has_more: bool,
    pub(crate) clobbers_memory: bool,
    /// Whether the host insists on a result, so that a statement without one has a dummy.
    pub(crate) may_have_dummy: bool,
    /// Whether the host repeats each input, needed or not, as Triton's `pack` does.
    pub(crate) may_have_spares: bool,
    pub(crate) errors: Vec<Diagnostic>,
}

/// The letters that mean the same to nvcc and to LLVM.
fn common_class(letter: &str) -> Option<Class> {
    Some(Class::Register(match letter {
        "b" => ScalarType::Pred,
        "h" => ScalarType::B16,
        "r" => ScalarType::B32,
        "l" => ScalarType::B64,
        "q" => ScalarType::B128,
        _ => return None,
    }))
}

/// What `=`, `+` and `&` say, and the rest.
fn modifiers(constraint: &str) -> (Access, bool, &str) {
    let (access, rest) = match constraint.as_bytes() {
        [b'=', ..] => (Access::Write, &constraint[1..]),
        [b'+', ..] => (Access::ReadWrite, &constraint[1..]),
        _ => (Access::Read, constraint),
    };
    (access, rest.starts_with('&'), rest.strip_prefix('&').unwrap_or(rest))
}

impl Operands {
    pub(crate) fn is_complete(&self) -> bool {
        !self.has_more
    }

    fn refuse(&mut self, range: TextRange, message: String) {
        self.errors.push(Diagnostic::error(ASM_CONSTRAINT, range, message));
    }

    /// `value` is the operand's expression, if that is a plain integer.
    pub(crate) fn add_cuda(
        &mut self,
        constraint: &str,
        range: TextRange,
        is_output: bool,
        value: Option<i64>,
    ) {
        let (access, is_early_clobber, letter) = modifiers(constraint);
        let class = common_class(letter).or(match letter {
            "f" => Some(Class::Float { typed: ScalarType::F32, bits: ScalarType::B32 }),
            "d" => Some(Class::Float { typed: ScalarType::F64, bits: ScalarType::B64 }),
            "n" => Some(Class::Constant(value)),
            "C" => Some(Class::Text),
            // Only clang has a use for these.
            "c" | "N" => Some(Class::Unknown),
            _ => None,
        });
        let fault = match class {
            None => {
                Some("is no constraint for a GPU; nvcc takes one of h, r, l, q, f, d, b, n and C")
            }
            Some(Class::Constant(_) | Class::Text) if is_output => {
                Some("is a constant, and so no output")
            }
            _ if is_output && access == Access::Read => {
                Some("is an output, and so needs `=` or `+`")
            }
            _ if !is_output && access != Access::Read => {
                Some("is an input, and so takes no `=` or `+`")
            }
            _ => None,
        };
        if let Some(fault) = fault {
            self.refuse(range, format!("{} {fault}", Quoted(&format!("\"{constraint}\""))));
        }
        let (name, class) = (format!("%{}", self.list.len()), class.unwrap_or(Class::Unknown));
        self.list.push(Operand { name, is_early_clobber, ..Operand::new(range, access, class) });
    }

    pub(crate) fn add_cuda_clobber(&mut self, name: &str, range: TextRange) {
        match name {
            "memory" => self.clobbers_memory = true,
            _ => self.refuse(
                range,
                format!("the one clobber on a GPU is `memory`, not {}", Quoted(name)),
            ),
        }
    }

    /// From LLVM's one string of constraints.
    pub(crate) fn of_llvm(constraints: &Mapped) -> Operands {
        let (mut operands, mut at) = (Operands::default(), 0);
        if constraints.text().contains(HOLE) {
            return Operands { has_more: true, ..operands };
        }
        for part in constraints.text().split(',') {
            let range = constraints.locate(span(at..at + part.len()));
            at += part.len() + 1;
            match part.trim() {
                "" => {}
                "~{memory}" => operands.clobbers_memory = true,
                clobber if clobber.starts_with('~') => {}
                constraint => operands.add_llvm(constraint, range),
            }
        }
        operands
    }

    fn add_llvm(&mut self, constraint: &str, range: TextRange) {
        let (access, is_early_clobber, letter) = modifiers(constraint);
        let class = common_class(letter).unwrap_or(match letter {
            "c" => Class::Register(ScalarType::B16),
            "f" => Class::Register(ScalarType::B32),
            "d" | "N" => Class::Register(ScalarType::B64),
            "n" | "i" => Class::Constant(None),
            _ => Class::Unknown,
        });
        let name = format!("${}", self.list.len());
        let mut operand = Operand { name, is_early_clobber, ..Operand::new(range, access, class) };
        let quoted = Quoted(constraint);
        // LLVM has these for every processor, and takes the first that fits of several letters.
        let is_general =
            letter.len() > 1 || letter.contains(['m', 'o', 'V', 'X', 's', 'E', 'F', 'p']);
        if let Ok(number) = letter.parse::<usize>() {
            match self.list.get_mut(number).filter(|output| output.access != Access::Read) {
                Some(output) => {
                    output.access = Access::ReadWrite;
                    (operand.tied_to, operand.class) = (Some(number), output.class);
                }
                None => self.refuse(
                    range,
                    format!("{quoted} ties an input to an output, but there is no such output"),
                ),
            }
        } else if class == Class::Unknown && !is_general {
            let letters = "LLVM takes one of b, c, h, r, l, q, f, d, N, n and i";
            self.refuse(range, format!("{quoted} is no constraint for a GPU; {letters}"));
        } else if access == Access::Write
            && self.list.last().is_some_and(|it| it.access == Access::Read)
        {
            self.refuse(
                range,
                format!("{quoted} is an output, and so must come before the inputs"),
            );
        }
        self.list.push(operand);
    }
}
