//! Writes the spec's tables as Rust statics. Equal slots, operands and rules are written once.

use std::collections::HashMap;

use ptxkit_spec::{
    Action, Bytes, Cond, Effect, Feature, Form, Instruction, Kinds, Memory, Number, Operand,
    Register, Rule, Shape, Slot, Target, Test, Value, Version,
};

use super::Spec;
use super::generate::fill;

pub(super) fn generate(spec: &Spec) -> String {
    let mut writer = Writer::default();
    let instructions: Vec<_> =
        spec.instructions.iter().map(|it| writer.instruction(&it.table)).collect();
    let registers: Vec<_> = spec.registers.iter().map(|it| writer.register(it)).collect();
    let ignored: Vec<_> = spec.ignored.iter().map(|word| format!("{word:?}")).collect();
    let foreign: Vec<_> = spec.foreign.iter().map(|name| format!("{name:?}")).collect();
    let keywords: Vec<_> = spec.keywords.iter().map(|keyword| writer.feature(keyword)).collect();
    let pragmas: Vec<_> = spec.pragmas.iter().map(|pragma| writer.feature(pragma)).collect();
    let features = spec.features.iter().map(|(constant, feature)| {
        let (name, value) = (constant.to_uppercase(), writer.feature(feature));
        wrap("    ", &format!("pub const {name}: &Feature = &{value};"))
    });
    let features: String = features.collect();
    let versions: Vec<_> = spec.versions.iter().map(|&it| version(it)).collect();
    let targets = spec.targets.iter();
    let targets: Vec<_> = targets
        .map(|&(it, since)| format!("TargetInfo({}, {})", target(it), version(since)))
        .collect();
    let rows = |keyword: &str, name: &str, ty: &str, rows: &[String]| {
        let lines: String = rows.iter().map(|row| wrap("    ", &format!("{row},"))).collect();
        format!(
            "\n#[rustfmt::skip]\npub(crate) {keyword} {name}: [{ty}; {}] = [\n{lines}];\n",
            rows.len()
        )
    };
    [
        "use ptxkit_spec::{Cond::*, Number::*, Role::*, Shape::*};\n\
         use ptxkit_spec::{Cond, Foreign, Form, Instruction, Kinds, Operand, Register, Rule, Slot, Span};\n\
         use ptxkit_spec::{Control, Feature, Target, Test, TypeRef, Value, Varies, Version};\n\
         use ptxkit_spec::{AccessKind, Action, Bytes, Computation, Effect, FenceKind, Memory, ThreadGroup, Work};\n\n\
         use crate::isa::TargetInfo;\n"
            .to_owned(),
        rows("const", "VERSIONS", "Version", &versions),
        rows("const", "TARGETS", "TargetInfo", &targets),
        rows("static", "IGNORED", "&str", &ignored),
        rows("static", "FOREIGN", "Foreign", &foreign),
        rows("static", "KEYWORDS", "Feature", &keywords),
        rows("static", "PRAGMAS", "Feature", &pragmas),
        format!(
            "\n#[rustfmt::skip]\n#[allow(missing_docs)]\npub(crate) mod features {{\n    use super::*;\n{features}}}\n"
        ),
        rows("static", "REGISTERS", "Register", &registers),
        rows("static", "INSTRUCTIONS", "Instruction", &instructions),
        "\nmacro_rules! as_written {\n    ($($item:item)*) => { $($item)* };\n}\n".to_owned(),
        format!("\n// rustfmt would give each field a line.\nas_written! {{\n{}}}\n", writer.items),
    ]
    .concat()
}

/// Breaks a line of Rust at spaces outside strings.
fn wrap(indent: &str, code: &str) -> String {
    let mut in_string = false;
    let words = code.split(|c| {
        in_string ^= c == '"';
        c == ' ' && !in_string
    });
    fill(indent, &format!("{indent}    "), words)
}

fn version(version: Version) -> String {
    format!("Version::new({}, {})", version.major(), version.minor())
}

fn target(target: Target) -> String {
    let number = target.number();
    match target {
        _ if target.is_portable() => format!("Target::sm({number})"),
        _ if target == Target::family(number) => format!("Target::family({number})"),
        _ => format!("Target::architecture({number})"),
    }
}

fn slice(items: impl IntoIterator<Item = String>) -> String {
    format!("&[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

#[derive(Default)]
struct Writer {
    items: String,
    names: HashMap<String, String>,
}

impl Writer {
    /// The name of an item that holds `value`.
    fn item(&mut self, keyword: &str, prefix: &str, ty: &str, value: String) -> String {
        let fresh = format!("{prefix}{}", self.names.len());
        let name = self.names.entry(format!("{ty}{value}")).or_insert_with_key(|_| {
            self.items += &wrap("", &format!("{keyword} {fresh}: {ty} = {value};"));
            fresh
        });
        name.clone()
    }

    fn shared(&mut self, prefix: &str, ty: &str, value: String) -> String {
        format!("&{}", self.item("static", prefix, ty, value))
    }

    fn words(&mut self, words: &[&str]) -> String {
        let list = format!("&{words:?}");
        if list.len() > 40 { self.item("const", "W", "&[&str]", list) } else { list }
    }

    fn instruction(&mut self, instruction: &Instruction) -> String {
        let Instruction { name, sections, summary, forms, is_bitwise, implied, control, effects } =
            instruction;
        let forms = slice(forms.iter().map(|form| self.form(form)));
        let forms = self.item("static", "F", "&[Form]", forms);
        let effects = slice(effects.iter().map(|effect| self.effect(effect)));
        let effects = self.item("static", "E", "&[Effect]", effects);
        format!(
            "Instruction {{ name: {name:?}, sections: {sections:?}, forms: {forms}, \
             is_bitwise: {is_bitwise}, implied: &{implied:?}, control: Control::{control:?}, \
             effects: {effects}, summary: {summary:?} }}"
        )
    }

    fn effect(&mut self, Effect { when, action }: &Effect) -> String {
        let action = match action {
            Action::Computes(it) => format!("Computes(Computation::{it:?})"),
            Action::Memory(memory) => format!("Memory({})", self.memory(memory)),
            Action::Carry(kind) => format!("Carry(AccessKind::{kind:?})"),
            Action::Stack(kind) => format!("Stack(AccessKind::{kind:?})"),
            Action::Fences(kind) => format!("Fences(FenceKind::{kind:?})"),
            Action::Together(group, name) => format!("Together(ThreadGroup::{group:?}, {name:?})"),
            Action::Starts(work) => format!("Starts(Work::{work:?})"),
            Action::Commits(work) => format!("Commits(Work::{work:?})"),
            Action::Awaits(work, name) => format!("Awaits(Work::{work:?}, {name:?})"),
            Action::Signals(work) => format!("Signals(Work::{work:?})"),
            plain => format!("{plain:?}"),
        };
        format!("Effect {{ when: {}, action: Action::{action} }}", self.cond(when))
    }

    fn memory(&mut self, memory: &Memory) -> String {
        let Memory { kind, operand, is_indirect, space, is_mbarrier, is_async_proxy, .. } = memory;
        let [size, alignment] = [memory.size, memory.alignment].map(|bytes| match bytes {
            Bytes::Operands(names) => format!("Bytes::Operands(&{names:?})"),
            plain => format!("Bytes::{plain:?}"),
        });
        let code = format!(
            "Memory {{ kind: AccessKind::{kind:?}, operand: {operand:?}, \
             is_indirect: {is_indirect}, space: {space:?}, size: {size}, alignment: {alignment}, \
             is_mbarrier: {is_mbarrier}, is_async_proxy: {is_async_proxy} }}"
        );
        self.item("const", "M", "Memory", code)
    }

    fn feature(&mut self, Feature { name, needs }: &Feature) -> String {
        format!("Feature {{ name: {name:?}, needs: {} }}", self.cond(needs))
    }

    fn register(&mut self, register: &Register) -> String {
        let Register { name, count, section, summary, types, vector, varies, needs } = register;
        let needs = self.cond(needs);
        format!(
            "Register {{ name: {name:?}, count: {count}, section: {section:?}, types: &{types:?}, \
             vector: {vector}, varies: Varies::{varies:?}, needs: {needs}, summary: {summary:?} }}"
        )
    }

    fn form(&mut self, form: &Form) -> String {
        let slots = slice(form.slots.iter().map(|slot| self.slot(slot)));
        let operands = self.operands(form.operands);
        let rules = slice(form.rules.iter().map(|rule| self.rule(rule)));
        format!(
            "Form {{ attached: {}, slots: {slots}, operands: {operands}, rules: {rules} }}",
            form.attached
        )
    }

    fn slot(&mut self, slot: &Slot) -> String {
        let Slot { name, class, optional, repeatable, values } = slot;
        let values = self.words(values);
        self.shared(
            "S",
            "Slot",
            format!("Slot::new({name:?}, {class:?}, {optional}, {repeatable}, {values})"),
        )
    }

    fn rule(&mut self, Rule { when, needs }: &Rule) -> String {
        let (when, needs) = (self.cond(when), self.cond(needs));
        self.shared("R", "Rule", format!("Rule {{ when: {when}, needs: {needs} }}"))
    }

    fn operands(&mut self, operands: &[&Operand]) -> String {
        slice(operands.iter().map(|operand| {
            let shape = match &operand.shape {
                Shape::Value(value) => format!("Value({})", self.value(value)),
                Shape::Brackets(parts) => format!("Brackets({})", self.operands(parts)),
                Shape::Pair(parts) => format!("Pair({})", self.operands(parts)),
            };
            let (Operand { name, optional, .. }, when) = (operand, self.cond(&operand.when));
            let code = format!(
                "Operand {{ name: {name:?}, optional: {optional}, when: {when}, shape: {shape} }}"
            );
            self.shared("O", "Operand", code)
        }))
    }

    fn value(&mut self, value: &Value) -> String {
        let Value { role, kinds: Kinds(kinds), types, lengths, spans, selectors, space } = value;
        let types = slice(types.iter().map(|ty| format!("TypeRef::{ty:?}")));
        let lengths = slice(lengths.iter().map(|length| self.number(length)));
        let code = format!(
            "Value {{ role: {role:?}, kinds: Kinds({kinds:#x}), types: {types}, \
             lengths: {lengths}, spans: &{spans:?}, selectors: {selectors:?}, space: {space:?} }}"
        );
        self.item("const", "V", "Value", code)
    }

    fn cond(&mut self, cond: &Cond) -> String {
        let code = match *cond {
            Cond::Word(_) | Cond::Same(..) => return format!("{cond:?}"),
            Cond::Slot(name, words) => format!("Cond::Slot({name:?}, {})", self.words(words)),
            Cond::AtMost(low, high) => {
                format!("AtMost(&{}, &{})", self.number(low), self.number(high))
            }
            Cond::Operand(name, Test::In(spans)) => {
                format!("Cond::Operand({name:?}, Test::In(&{spans:?}))")
            }
            Cond::Operand(name, test) => format!("Cond::Operand({name:?}, Test::{test:?})"),
            Cond::Since(since) => format!("Since({})", version(since)),
            Cond::On(on) => format!("On({})", target(on)),
            Cond::Not(inner) => format!("Not(&{})", self.cond(inner)),
            Cond::All(parts) => format!("All({})", slice(parts.iter().map(|it| self.cond(it)))),
            Cond::Any(parts) => format!("Any({})", slice(parts.iter().map(|it| self.cond(it)))),
        };
        if code.len() > 16 { self.item("const", "C", "Cond", code) } else { code }
    }

    fn number(&mut self, number: &Number) -> String {
        match *number {
            Number::Int(_) | Number::Digits(..) => format!("{number:?}"),
            Number::Binary(left, operator, right) => {
                format!("Binary(&{}, {operator:?}, &{})", self.number(left), self.number(right))
            }
            Number::If(cond, then, otherwise) => {
                format!(
                    "If(&{}, &{}, &{})",
                    self.cond(cond),
                    self.number(then),
                    self.number(otherwise)
                )
            }
        }
    }
}
