//! Writes the inputs of the stress run. The kernel in each generated module is called `k`.

use std::collections::HashSet;

use ptxkit::ast::{Declarator, Name, NameRef, Statement};
use ptxkit::{Parse, TextEdit, TextEdits};

const HEADER: &str = ".version 9.0\n.target sm_90\n.address_size 64\n";

fn kernel(body: &str) -> String {
    format!(
        "{HEADER}.visible .entry k()\n{{\n.reg .pred %p;\n.reg .b32 %r<1000>;\n{body}\nret;\n}}\n"
    )
}

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn add(index: usize) -> String {
    format!("add.s32 %r{}, %r{}, {index};\n", index % 1000, index * 7 % 1000)
}

fn functions(count: usize) -> String {
    let function = |index: usize| {
        let call = index.checked_sub(1).map_or(String::new(), |last| format!("call f{last};\n"));
        format!(".func f{index}()\n{{\n{call}ret;\n}}\n")
    };
    format!(
        "{HEADER}{}.visible .entry k()\n{{\ncall f{};\nret;\n}}\n",
        each(count, function),
        count - 1
    )
}

/// A name, the full count, and the text for a count.
pub(super) type Shape = (&'static str, usize, fn(usize) -> String);

pub(super) const SHAPES: &[Shape] = &[
    ("instructions in one function", 1_000_000, |count| kernel(&each(count, add))),
    ("elements in one initialiser", 10_000_000, |count| {
        let elements = each(count - 1, |index| format!("{}, ", index * 31 % 256));
        kernel("") + &format!(".visible .global .b8 table[] = {{{elements}0}};\n")
    }),
    ("functions", 100_000, functions),
    ("labels", 100_000, |count| {
        kernel(&each(count, |it| format!("$L__BB0_{it}:\n@%p bra $L__BB0_{};\n", it * 7 % count)))
    }),
    ("syntax errors", 100_000, |count| kernel(&each(count, |it| add(it).replace(';', "")))),
    ("undeclared names", 100_000, |count| {
        kernel(&each(count, |it| format!("mov.b32 x{it}, 0;\n")))
    }),
    ("functions on one line", 100_000, |count| functions(count).replace('\n', " ")),
    ("errors on one line", 100_000, |count| {
        kernel(&each(count, |_| "add.s33 %r1, %r1, 1; ".into()))
    }),
];

/// A name and a text.
pub(super) type Hostile = (&'static str, fn() -> String);

const MILLION: usize = 1_000_000;

fn moving(operand: String) -> String {
    kernel(&format!("mov.b32 %r0, {operand};"))
}

fn long_word() -> String {
    "a".repeat(50 * MILLION)
}

pub(super) const HOSTILE: &[Hostile] = &[
    ("a million nested braces", || kernel(&("{".repeat(MILLION) + &"}".repeat(MILLION)))),
    ("a million open braces", || kernel(&"{".repeat(MILLION))),
    ("a million nested parentheses", || moving("(".repeat(MILLION) + "1" + &")".repeat(MILLION))),
    ("a sum of a million terms", || moving("1+".repeat(MILLION) + "1")),
    ("a 50 MB name", || kernel(&format!(".reg .b32 {};", long_word()))),
    ("a 50 MB undeclared name", || moving(long_word())),
    ("a 50 MB opcode", || kernel(&format!("{};", long_word()))),
    ("a 50 MB modifier", || kernel(&format!("ret.{};", long_word()))),
    ("a 50 MB number", || moving("1".repeat(50 * MILLION))),
    ("a 50 MB comment", || kernel(&format!("// {}", long_word()))),
    ("an unclosed comment", || kernel(&format!("/* {}", each(MILLION, add)))),
    ("an unclosed string", || kernel(&format!(".pragma \"{}", each(100_000, add)))),
    ("a range of four billion", || {
        kernel(".reg .b32 %q<4000000000>;\nadd.s32 %q3999999999, %q1, 1;")
    }),
    ("a division by zero", || moving("1/0".into())),
];

/// One module with `count` copies of the contents of `parse`, each under names of its own.
pub(super) fn multiplied(parse: &Parse, count: usize) -> anyhow::Result<String> {
    let tree = parse.tree();
    let is_range =
        |name: &Name| name.ancestor::<Declarator>().is_some_and(|it| it.name_range().is_some());
    let names: Vec<Name> = tree
        .descendants()
        .filter(|name: &Name| {
            name.text() != "_" && !name.text().starts_with('%') && !is_range(name)
        })
        .collect();
    let declared: HashSet<&str> = names.iter().map(Name::text).collect();
    let uses = tree.descendants::<NameRef>().filter(|name| declared.contains(name.text()));
    let ends: Vec<_> =
        names.iter().map(Name::range).chain(uses.map(|it| it.range())).map(|it| it.end()).collect();
    let once = tree.statements().filter(|statement| {
        matches!(
            statement,
            Statement::VersionDirective(_)
                | Statement::TargetDirective(_)
                | Statement::AddressSizeDirective(_)
                | Statement::FileDirective(_)
        )
    });
    let deletions: Vec<_> = once.map(|statement| TextEdit::delete(statement.range())).collect();
    let mut text = parse.text().to_owned();
    for copy in 1..count {
        let suffix = char::from(b'a' + copy as u8);
        let renames = ends.iter().map(|&end| TextEdit::insert(end, format!("${suffix}")));
        text += &TextEdits::new(renames.chain(deletions.clone()).collect())?.apply(parse.text());
    }
    let findings = ptxkit::check_text(&text, &Default::default());
    anyhow::ensure!(findings.is_empty(), "the copies are not sound: {}", findings[0]);
    Ok(text)
}
