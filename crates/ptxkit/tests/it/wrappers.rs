//! What every accessor of every wrapper gives. `cargo xtask codegen` lists the wrappers, their
//! accessors and the statements; `UPDATE_EXPECT=1 cargo test` rewrites the answers.

use std::collections::BTreeSet;
use std::fmt::Write;

use expect_test::expect_file;
use ptxkit::ast::Instruction;
use ptxkit::isa::*;

/// The registers that the statements name.
const REGISTERS: &str = ".reg .pred %p<600>; .reg .b8 %rb<600>; .reg .b16 %rs<600>;
    .reg .b32 %r<600>; .reg .b64 %rd<600>; .reg .b128 %rq<600>; .reg .f32 %f<600>;
    .reg .f64 %fd<600>; .reg .b64 %texture, %sampler, %surface;";

/// The name of an accessor, and what it gives unless that is `None` or `false`.
type Answer = (&'static str, Option<String>);

struct View {
    kind: InstructionKind,
    statements: &'static [&'static str],
    answers: fn(&Instruction) -> Vec<Answer>,
}

macro_rules! views {
    ($($name:ident [$($slot:ident)*] [$($flag:ident)*] [$($operand:ident)*] $($text:literal)+)*) => {
        &[$(View {
            kind: InstructionKind::$name,
            statements: &[$($text),+],
            answers: |instruction| {
                let _it: $name = instruction.cast().unwrap();
                Vec::from([
                    $((stringify!($slot), _it.$slot().map(|it| format!("{it:?}"))),)*
                    $((stringify!($flag), _it.$flag().then(|| "true".to_owned())),)*
                    $((stringify!($operand), _it.$operand().map(|it| it.to_string())),)*
                ])
            },
        }),*]
    };
}

const VIEWS: &[View] = include!("generated/views.rs");

/// Statements that between them have every instruction with every operand and modifier.
pub(crate) fn statements() -> impl Iterator<Item = &'static str> {
    VIEWS.iter().flat_map(|view| view.statements).copied()
}

pub(crate) fn instruction(statement: &str) -> Instruction {
    let parse = ptxkit::parse(&format!(".entry k {{ {REGISTERS} {statement} }}"));
    assert_eq!(parse.errors(), [], "{statement}");
    parse.tree().descendants().next().unwrap()
}

#[test]
fn every_wrapper_gives_what_the_golden_says() {
    assert!(VIEWS.iter().map(|view| &view.kind).eq(InstructionKind::ALL));
    let mut golden = String::new();
    for view in VIEWS {
        writeln!(golden, "{:?}", view.kind).unwrap();
        for statement in view.statements {
            writeln!(golden, "  {statement}").unwrap();
            for (accessor, answer) in (view.answers)(&instruction(statement)) {
                writeln!(golden, "    {accessor}: {}", answer.as_deref().unwrap_or("-")).unwrap();
            }
        }
    }
    expect_file!["../../../../test_data/isa/wrappers.txt"].assert_eq(&golden);
}

#[test]
fn every_accessor_gives_something_for_some_statement() {
    for view in VIEWS {
        let answers = view.statements.iter().flat_map(|it| (view.answers)(&instruction(it)));
        let (given, empty): (BTreeSet<_>, BTreeSet<_>) = answers.partition(|it| it.1.is_some());
        for (accessor, _) in empty {
            assert!(given.iter().any(|it| it.0 == accessor), "{:?}::{accessor}", view.kind);
        }
    }
}
