//! Random calls of the editor, against a model that keeps a body as a list of statements.
//!
//! The editor must refuse exactly when two calls contradict each other. Otherwise each call must
//! have its effect, and every other statement stay as it was.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use ptxkit_ast::ast::{Function, Instruction, Statement};
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::{Editor, Refusal};

const MASK: &str = r#".pragma "used_bytes_mask 3";"#;
const GAPS: &[&str] = &["", " ", "\n", "\r\n\t", " // c\n", "/* c */", "\n\n  "];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Shape {
    Label,
    Load,
    MaskedLoad,
    Return,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Call {
    InsertBefore(&'static str),
    InsertAfter(&'static str),
    Delete,
    Replace(&'static str),
    SetGuard,
    RemoveGuard,
    AddModifier,
    AddOperand,
    ReplaceOperand,
    DeleteOperand,
    InsertAtEntry,
    InsertAtExits,
    DeclareRegister,
}

fn call() -> impl Strategy<Value = Call> {
    use Call::*;
    let text = || select(&["one;", "one; two;", "@g exit;", "ret;"][..]);
    let of_instruction = [SetGuard, RemoveGuard, AddModifier, AddOperand, ReplaceOperand];
    let others = [Delete, DeleteOperand, InsertAtEntry, InsertAtExits, DeclareRegister];
    prop_oneof![
        1 => text().prop_map(InsertBefore),
        1 => text().prop_map(InsertAfter),
        1 => text().prop_map(Replace),
        9 => select([of_instruction, others].concat()),
    ]
}

/// A statement of the input, and the calls that name it.
struct Slot {
    number: usize,
    shape: Shape,
    is_guarded: bool,
    calls: Vec<Call>,
}

impl Slot {
    fn takes(&self, call: Call) -> bool {
        match call {
            Call::ReplaceOperand | Call::DeleteOperand | Call::AddOperand => {
                matches!(self.shape, Shape::Load | Shape::MaskedLoad)
            }
            Call::SetGuard | Call::RemoveGuard | Call::AddModifier => self.shape != Shape::Label,
            _ => true,
        }
    }

    fn count(&self, call: Call) -> usize {
        self.calls.iter().filter(|it| **it == call).count()
    }

    fn has_contradiction(&self) -> bool {
        use Call::*;
        let clashes = |first: Call, second: Call| match (first, second) {
            (Delete, Delete) | (DeleteOperand, DeleteOperand) => false,
            (Delete | Replace(_), RemoveGuard) | (RemoveGuard, Delete | Replace(_)) => {
                self.is_guarded
            }
            (Delete | Replace(_), other) | (other, Delete | Replace(_)) => !matches!(
                other,
                InsertBefore(_) | InsertAfter(_) | InsertAtEntry | InsertAtExits | DeclareRegister
            ),
            (SetGuard, SetGuard | RemoveGuard) => true,
            (RemoveGuard, SetGuard | RemoveGuard) => self.is_guarded,
            (ReplaceOperand | DeleteOperand, ReplaceOperand | DeleteOperand) => true,
            _ => false,
        };
        let mut calls = self.calls.iter().enumerate();
        calls.any(|(index, &first)| self.calls[index + 1..].iter().any(|&it| clashes(first, it)))
    }

    /// The statement itself, after the calls that change a part of it.
    fn own(&self) -> Vec<String> {
        let (number, has) = (self.number, |call| self.count(call) > 0);
        let guard = match self.is_guarded && !has(Call::RemoveGuard) {
            _ if has(Call::SetGuard) => "@!new ",
            true => "@old ",
            false => "",
        };
        let modifiers = ".m".repeat(self.count(Call::AddModifier));
        let mut operands = vec![format!("r{number}")];
        if !has(Call::DeleteOperand) {
            operands.push(if has(Call::ReplaceOperand) { "[b]" } else { "[a]" }.to_owned());
        }
        operands.extend(vec!["7".to_owned(); self.count(Call::AddOperand)]);
        let load = format!("{guard}ld{modifiers}.u32 {};", operands.join(", "));
        match self.shape {
            Shape::Label => vec![format!("L{number}:")],
            Shape::Return => vec![format!("{guard}ret{modifiers};")],
            Shape::Load => vec![load],
            Shape::MaskedLoad => vec![MASK.to_owned(), load],
        }
    }

    fn expected(&self) -> Vec<String> {
        let (mut before, mut own, mut after) = (Vec::new(), self.own(), Vec::new());
        let split = |text: &'static str| text.split_inclusive(';').map(|it| it.trim().to_owned());
        for call in &self.calls {
            match *call {
                Call::InsertBefore(text) => before.extend(split(text)),
                Call::InsertAfter(text) => after.extend(split(text)),
                Call::Delete => own.clear(),
                Call::Replace(text) => own = split(text).collect(),
                _ => {}
            }
        }
        [before, own, after].concat()
    }
}

fn expected(slots: &[Slot], registers: &[String]) -> Vec<String> {
    let count = |call| slots.iter().map(|slot| slot.count(call)).sum();
    let probes = |guard: &str| vec![format!("{guard}probe;"); count(Call::InsertAtExits)];
    let mut all: Vec<String> = registers.iter().map(|name| format!(".reg .b32 {name};")).collect();
    all.extend(vec!["enter;".to_owned(); count(Call::InsertAtEntry)]);
    let mut reaches_end = true;
    for statement in slots.iter().flat_map(Slot::expected) {
        let exit = statement.find("ret").or(statement.find("exit"));
        all.extend(exit.into_iter().flat_map(|start| probes(&statement[..start])));
        if !statement.ends_with(':') {
            reaches_end = exit != Some(0);
        }
        all.push(statement);
    }
    all.extend(probes("").into_iter().filter(|_| reaches_end));
    all
}

fn perform(
    editor: &mut Editor,
    call: Call,
    statement: &Statement,
    function: &Function,
) -> Option<String> {
    let address = || match statement {
        Statement::Instruction(load) => Instruction::operands(load).nth(1).unwrap(),
        _ => unreachable!(),
    };
    match call {
        Call::InsertBefore(text) => editor.insert_before(statement, text),
        Call::InsertAfter(text) => editor.insert_after(statement, text),
        Call::Delete => editor.delete(statement),
        Call::Replace(text) => editor.replace(statement, text),
        Call::SetGuard => editor.set_guard(statement, "@!new"),
        Call::RemoveGuard => editor.remove_guard(statement),
        Call::AddModifier => editor.add_modifier(statement, ".m"),
        Call::AddOperand => editor.add_operand(statement, "7"),
        Call::ReplaceOperand => editor.replace(&address(), "[b]"),
        Call::DeleteOperand => editor.delete(&address()),
        Call::InsertAtEntry => editor.insert_at_entry(function, "enter;"),
        Call::InsertAtExits => editor.insert_at_exits(function, "probe;"),
        Call::DeclareRegister => return Some(editor.declare_register(function, ".b32", "t")),
    }
    None
}

fn body(parse: &Parse) -> (Function, Vec<Statement>) {
    let function = parse.tree().functions().next().unwrap();
    let statements = function.body().unwrap().statements().collect();
    (function, statements)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn calls_change_what_they_name_and_nothing_else(
        input in vec((select(&[Shape::Label, Shape::Load, Shape::MaskedLoad, Shape::Return][..]), any::<bool>(), select(GAPS)), 1..6),
        first_gap in select(GAPS),
        calls in vec((any::<Index>(), call()), 1..8),
    ) {
        let (mut slots, mut source) = (Vec::new(), format!(".entry k() {{{first_gap}"));
        for (number, &(shape, is_guarded, gap)) in input.iter().enumerate() {
            slots.push(Slot { number, shape, is_guarded: is_guarded && shape != Shape::Label, calls: Vec::new() });
            source.extend(slots[number].own().into_iter().map(|statement| statement + gap));
        }
        source += "}";
        let before = parse(&source);
        let (function, mut statements) = body(&before);
        statements.retain(|statement| statement.to_string() != MASK);

        let (mut editor, mut registers) = (Editor::new(&before), Vec::new());
        for (index, call) in calls {
            let slot = index.get_mut(&mut slots);
            if slot.takes(call) {
                slot.calls.push(call);
                registers.extend(perform(&mut editor, call, &statements[slot.number], &function));
            }
        }
        let result = editor.finish().map(|edits| edits.apply(&source));
        if slots.iter().any(Slot::has_contradiction) {
            prop_assert_eq!(result.map_err(|refusal| refusal.reason), Err(Refusal::OVERLAP));
        } else {
            let after = parse(&result.unwrap());
            prop_assert_eq!(after.errors(), []);
            let found: Vec<String> = body(&after).1.iter().map(Statement::to_string).collect();
            prop_assert_eq!(found, expected(&slots, &registers), "{}", after.text());
        }
    }
}
