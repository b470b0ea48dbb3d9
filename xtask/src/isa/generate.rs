//! Writes the modifier enums and the instruction wrappers, as input to the macros of
//! `crates/ast/src/isa/wrapper.rs`.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;

use anyhow::{Result, bail};
use ptxkit_spec::{Instruction, Shape, Slot};

use super::{Entry, Spec, meanings, tables, views};
use crate::codegen::GeneratedFile;

const WIDTH: usize = 100;

/// Rust's keywords among the words of PTX, and the methods that a wrapper gets from elsewhere.
const RESERVED: &[&str] =
    &["async", "box", "const", "in", "match", "mod", "move", "ref", "type", "use", "range", "cast"];

pub(crate) fn files() -> Result<Vec<GeneratedFile>> {
    let spec = Spec::load()?;
    Ok(vec![
        GeneratedFile {
            path: "crates/ast/src/isa/generated/meanings.rs",
            code: meanings::generate(&spec)?,
        },
        GeneratedFile { path: "crates/ast/src/isa/generated/modifiers.rs", code: enums(&spec) },
        GeneratedFile {
            path: "crates/ast/src/isa/generated/tables.rs",
            code: tables::generate(&spec),
        },
        GeneratedFile { path: "crates/ast/src/isa/generated/wrappers.rs", code: wrappers(&spec)? },
        GeneratedFile {
            path: "crates/ptxkit/tests/it/generated/views.rs",
            code: views::generate(&spec)?,
        },
    ])
}

fn enums(spec: &Spec) -> String {
    let mut code = "use crate::isa::wrapper::modifier_enum;\n".to_owned();
    for it in &spec.enums {
        // A variant cannot start with a digit, so `.1d` of `TexGeometry` is `Geometry1d`.
        let noun = &it.name[it.name.rfind(char::is_uppercase).unwrap_or(0)..];
        let variants = it.values.iter().map(|word| match camel_case(word) {
            name if name.starts_with(char::is_numeric) => format!("{noun}{name} {word:?},"),
            name => format!("{name} {word:?},"),
        });
        let (doc, variants) = (
            fill("    /// ", "    /// ", it.doc.split(' ')),
            fill("        ", "        ", variants),
        );
        let _ =
            write!(code, "\nmodifier_enum! {{\n{doc}    {} {{\n{variants}    }}\n}}\n", it.name);
    }
    code
}

fn wrappers(spec: &Spec) -> Result<String> {
    let mut code = "use ptxkit_syntax::{SyntaxKind, SyntaxNode};\n\n\
        use super::modifiers::*;\n\
        use crate::ast::{Address, AstNode, Expr, Instruction};\n\
        use crate::isa::wrapper::{OperandNode, instruction_enums, wrapper};\n\
        use crate::isa::{Builder, Operand};\n"
        .to_owned();
    let names = spec.instructions.iter().map(|entry| camel_case(entry.table.name) + ",");
    write!(code, "\ninstruction_enums! {{\n{}}}\n", fill("    ", "    ", names))?;
    for entry in &spec.instructions {
        let name = camel_case(entry.table.name);
        if spec.enums.iter().any(|it| it.name == name) {
            bail!("{}: an enum has the name of the wrapper `{name}`", entry.place);
        }
        let lists = accessors(entry)?.map(|list| match &list[..] {
            [] => vec!["[]".to_owned()],
            _ => {
                let entries: Vec<_> =
                    list.iter().map(|it| format!("{} {},", it.method, it.details)).collect();
                format!("[{}]", entries.join("\n")).lines().map(str::to_owned).collect()
            }
        });
        let body = fill("    ", "        ", [name].into_iter().chain(lists.concat()));
        write!(code, "\nwrapper! {{\n{}{body}}}\n", documentation(&entry.table))?;
    }
    Ok(code)
}

fn documentation(instruction: &Instruction) -> String {
    let Instruction { name, summary, forms, .. } = instruction;
    let mut text = fill("    /// ", "    /// ", format!("`{name}`: {summary}").split(' '));
    text += "    ///\n    /// ```text\n";
    let mut shown = HashSet::new();
    for form in *forms {
        let syntax = form.syntax(name);
        if shown.insert(syntax.clone()) {
            // A long mnemonic breaks between its modifiers.
            let pieces = syntax.split(' ').flat_map(|word| break_up(word, WIDTH - 12));
            text += &fill("    /// ", "    ///     ", pieces);
        }
    }
    let mut choices: Vec<(&str, Vec<&str>)> = Vec::new();
    for slot in forms.iter().flat_map(|form| form.choices()) {
        if choices.iter().all(|(name, _)| *name != slot.name) {
            choices.push((slot.name, Vec::new()));
        }
        for (_, values) in choices.iter_mut().filter(|(name, _)| *name == slot.name) {
            let new: Vec<_> = slot.values.iter().filter(|word| !values.contains(word)).collect();
            values.extend(new);
        }
    }
    for (name, values) in choices {
        let line = format!("{name} = {{ {} }}", values.join(", "));
        text += &fill("    /// ", "    ///     ", line.split(' '));
    }
    text + "    /// ```\n"
}

fn break_up(mut word: &str, width: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    while word.len() > width {
        let at = word[..width].rfind('.').filter(|&at| at > 1).unwrap_or(width);
        let (piece, rest) = word.split_at(at - usize::from(word[..at].ends_with('{')));
        pieces.push(piece);
        word = rest;
    }
    pieces.push(word);
    pieces
}

/// A method of a wrapper.
pub(super) struct Accessor {
    pub(super) method: String,
    /// The name of the slot or the operand that it reads.
    pub(super) source: &'static str,
    /// What the `wrapper!` macro takes after the method's name.
    details: String,
}

/// Those for slots, flags and operands.
pub(super) fn accessors(entry: &Entry) -> Result<[Vec<Accessor>; 3]> {
    let forms = entry.table.forms;
    let [mut slots, mut flags, mut operands] = [const { Vec::new() }; 3];
    let mut taken = BTreeSet::new();
    for leaf in forms.iter().flat_map(|form| form.leaves()) {
        if RESERVED.contains(&leaf.name) {
            bail!("{}: an operand cannot be called `{}`", entry.place, leaf.name);
        }
        if taken.insert(leaf.name.to_owned()) {
            let mut uses = forms.iter().flat_map(|form| form.operands);
            let is_address = uses.all(|operand| match operand.shape {
                Shape::Brackets([_]) => true,
                _ => operand.leaves().all(|it| it.name != leaf.name),
            });
            let details = if is_address { "Address" } else { "Expr" }.to_owned();
            operands.push(Accessor { method: leaf.name.to_owned(), source: leaf.name, details });
        }
    }
    let mut seen = HashSet::new();
    for &&Slot { name, class, .. } in forms.iter().flat_map(|form| form.slots) {
        let is_given = |form: &ptxkit_spec::Form| form.slot(name).is_some_and(|it| !it.1.optional);
        if !seen.insert(name) || class.is_empty() && forms.iter().all(is_given) {
            continue;
        }
        let mut method = if name == ".type" { "ty".to_owned() } else { snake_case(name) };
        if method.starts_with(char::is_numeric)
            || RESERVED.contains(&&*method)
            || taken.contains(&method)
        {
            method = if class.is_empty() { format!("is_{method}") } else { method + "_modifier" };
        }
        taken.insert(method.clone());
        let accessor = |details| Accessor { method, source: name, details };
        match class {
            "" => flags.push(accessor(format!("{name:?}"))),
            _ => slots.push(accessor(format!("{name:?} {class}"))),
        }
    }
    Ok([slots, flags, operands])
}

/// Joins `words` with spaces into lines of ordinary width, which start with `first` and `rest`.
pub(super) fn fill(
    first: &str,
    rest: &str,
    words: impl IntoIterator<Item = impl AsRef<str>>,
) -> String {
    let (mut text, mut line) = (String::new(), first.to_owned());
    for (index, word) in words.into_iter().enumerate() {
        let word = word.as_ref();
        if index > 0 && line.len() + 1 + word.len() > WIDTH {
            text += &(std::mem::replace(&mut line, rest.to_owned()) + "\n");
        } else if index > 0 {
            line.push(' ');
        }
        line += word;
    }
    text + &line + "\n"
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|piece| !piece.is_empty())
}

pub(super) fn camel_case(text: &str) -> String {
    let mut name = String::new();
    for piece in pieces(text) {
        if name.ends_with(char::is_numeric) && piece.starts_with(char::is_numeric) {
            name.push('_');
        }
        name += &piece[..1].to_uppercase();
        name += &piece[1..];
    }
    name
}

fn snake_case(text: &str) -> String {
    let text = text.replace("NaN", "nan").replace("noComplete", "no_complete");
    pieces(&text).collect::<Vec<_>>().join("_").to_lowercase()
}
