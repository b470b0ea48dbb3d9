//! The macros that turn the generated lists into enums and wrappers.

use crate::ast::{Address, Expr};

/// What the accessor of an operand returns.
pub(super) trait OperandNode: Sized {
    fn of(operand: Expr) -> Option<Self>;
}

impl OperandNode for Expr {
    fn of(operand: Expr) -> Option<Expr> {
        Some(operand)
    }
}

impl OperandNode for Address {
    fn of(operand: Expr) -> Option<Address> {
        operand.address()
    }
}

macro_rules! modifier_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $variant,)*
        }

        impl $name {
            /// Every value.
            pub const ALL: &[$name] = &[$($name::$variant),*];
            const WORDS: &[&str] = &[$($word),*];

            /// The value that a modifier stands for. `word` starts with its dot.
            pub fn parse(word: &str) -> Option<$name> {
                Self::WORDS.iter().position(|known| *known == word).map(|index| Self::ALL[index])
            }

            /// The modifier, with its dot.
            pub fn as_str(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }
    };
}

macro_rules! wrapper {
    (
        $(#[$doc:meta])* $name:ident
        [$($slot:ident $slot_name:literal $class:ident,)*]
        [$($flag:ident $word:literal,)*]
        [$($operand:ident $node:ident,)*]
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub struct $name(Instruction);

        impl Builder<$name> {
            $(
                #[doc = concat!("Sets the modifier for `", $slot_name, "`, or with `None` takes it out.")]
                #[inline]
                pub fn $slot(self, value: impl Into<Option<$class>>) -> Self {
                    self.modifier($slot_name, value.into().map($class::as_str))
                }
            )*
            $(
                #[doc = concat!("Sets whether it has `", $word, "`.")]
                #[inline]
                pub fn $flag(self, is_present: bool) -> Self {
                    self.modifier($word, is_present.then_some($word))
                }
            )*
            $(
                #[doc = concat!("Sets the operand `", stringify!($operand), "`.")]
                #[inline]
                pub fn $operand(self, operand: impl Into<Operand>) -> Self {
                    self.operand(stringify!($operand), operand)
                }
            )*
        }

        impl $name {
            /// Begins a new one.
            #[inline]
            pub fn make() -> Builder<$name> {
                Builder::of_kind(InstructionKind::$name)
            }

            /// A builder that holds its guard, its modifiers and its operands.
            #[inline]
            pub fn to_builder(&self) -> Builder<$name> {
                Builder::of_instruction(&self.0)
            }

            $(
                #[doc = concat!("Its modifier for `", $slot_name, "`, if there is one.")]
                pub fn $slot(&self) -> Option<$class> {
                    $class::parse(self.0.slot($slot_name)?)
                }
            )*
            $(
                #[doc = concat!("Whether it has `", $word, "`.")]
                pub fn $flag(&self) -> bool {
                    self.0.has_modifier($word)
                }
            )*
            $(
                #[doc = concat!("The operand `", stringify!($operand), "`, if it is there.")]
                pub fn $operand(&self) -> Option<$node> {
                    OperandNode::of(self.0.operand(stringify!($operand))?)
                }
            )*
        }

        impl AstNode for $name {
            fn can_cast(kind: SyntaxKind) -> bool {
                Instruction::can_cast(kind)
            }

            fn from_syntax(node: SyntaxNode) -> Option<Self> {
                Instruction::of_kind(node, InstructionKind::$name).map($name)
            }

            fn syntax(&self) -> &SyntaxNode {
                self.0.syntax()
            }
        }

        impl std::ops::Deref for $name {
            type Target = Instruction;

            fn deref(&self) -> &Instruction {
                &self.0
            }
        }

        impl From<$name> for Instruction {
            fn from(wrapper: $name) -> Instruction {
                wrapper.0
            }
        }

        /// Its source text.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

/// Takes the wrappers in the order of the instruction table.
macro_rules! instruction_enums {
    ($($name:ident,)*) => {
        /// Which instruction a statement is, by its name.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum InstructionKind {
            $(#[doc = concat!("See [`", stringify!($name), "`].")] $name,)*
            /// A name that the spec does not have.
            Unknown,
        }

        impl InstructionKind {
            /// Every kind but `Unknown`, sorted by name.
            pub const ALL: &[InstructionKind] = &[$(InstructionKind::$name),*];
        }

        /// Any instruction in its wrapper, to `match` on.
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum TypedInstruction {
            $(#[doc = concat!("See [`", stringify!($name), "`].")] $name($name),)*
            /// One whose name the spec does not have.
            Unknown(Instruction),
        }

        impl From<Instruction> for TypedInstruction {
            fn from(node: Instruction) -> TypedInstruction {
                match node.kind() {
                    $(InstructionKind::$name => TypedInstruction::$name($name(node)),)*
                    InstructionKind::Unknown => TypedInstruction::Unknown(node),
                }
            }
        }
    };
}

pub(super) use {instruction_enums, modifier_enum, wrapper};
