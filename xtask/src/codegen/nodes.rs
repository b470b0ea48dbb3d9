//! Generates the typed nodes and their borrowed views: a struct or an enum for each rule of the grammar.

use std::fmt::Write;

use anyhow::Result;

use super::grammar::{Content, Field, Grammar, Node, Shape};
use super::kinds::{token_kind, upper_snake};

/// The words in which the nodes and the views differ.
pub(super) struct Flavour {
    imports: &'static str,
    macro_prefix: &'static str,
    /// What follows `impl` and the name of a node.
    generics: &'static str,
    /// The start of a method's signature, after its name.
    receiver: &'static str,
    attributes: &'static str,
    untyped: &'static str,
    children: &'static str,
    /// What comes before the node's type in the arguments of `children`.
    lifetime: &'static str,
    token: &'static str,
    tokens: &'static str,
}

pub(super) const NODES: Flavour = Flavour {
    imports: "use ptxkit_syntax::{SyntaxNode, SyntaxToken};

        use crate::support::{self, AstChildren, AstNode, node_enum, node_struct};",
    macro_prefix: "node",
    generics: "",
    receiver: "&self",
    attributes: "",
    untyped: "&self.0",
    children: "AstChildren",
    lifetime: "",
    token: "SyntaxToken",
    tokens: "impl Iterator<Item = SyntaxToken> + use<>",
};

pub(super) const VIEWS: Flavour = Flavour {
    imports: "use ptxkit_syntax::green::{Node, Token};

        use crate::view::support::{self, Children, View, view_enum, view_struct};",
    macro_prefix: "view",
    generics: "<'a>",
    receiver: "self",
    attributes: "#[inline]\n",
    untyped: "self.0",
    children: "Children",
    lifetime: "'a, ",
    token: "Token<'a>",
    tokens: "impl Iterator<Item = Token<'a>> + Clone",
};

pub(super) fn generate(grammar: &Grammar, flavour: &Flavour) -> Result<String> {
    let Flavour { imports, macro_prefix, generics, .. } = flavour;
    let mut out = format!("use ptxkit_syntax::SyntaxKind::{{self, *}};\n{imports}\n");
    for Node { name, doc, shape } in &grammar.nodes {
        match shape {
            Shape::Struct(fields) => {
                let kind = upper_snake(name);
                writeln!(
                    out,
                    "\n{macro_prefix}_struct! {{\n    /// {doc}\n    {name}: {kind}\n}}\n"
                )?;
                if !fields.is_empty() {
                    writeln!(out, "impl{generics} {name}{generics} {{")?;
                    for index in 0..fields.len() {
                        out += &accessor(&fields[..index], &fields[index], flavour)?;
                    }
                    writeln!(out, "}}")?;
                }
            }
            Shape::Enum(variants) => {
                writeln!(out, "\n{macro_prefix}_enum! {{\n    /// {doc}\n    {name} {{")?;
                for variant in variants {
                    writeln!(out, "        {variant}: {},", upper_snake(variant))?;
                }
                writeln!(out, "    }}\n}}")?;
            }
        }
    }
    Ok(out)
}

fn accessor(earlier: &[Field], field: &Field, flavour: &Flavour) -> Result<String> {
    let Flavour { generics, receiver, attributes, untyped, children, lifetime, .. } = flavour;
    let name = field.accessor();
    let words = name.trim_end_matches("_token").replace('_', " ");
    let (doc, ty, body) = match &field.content {
        Content::Node(node) if field.many => (
            format!("The {words}, in order: each a [`{node}`]."),
            format!("{children}<{lifetime}{node}{generics}>"),
            format!("{children}::new({untyped})"),
        ),
        Content::Node(node) => {
            // Fields of one type are told apart by their order.
            let index = earlier.iter().filter(|other| other.content == field.content).count();
            let words = if name == "ty" { "type" } else { &words };
            let body = format!("{children}::new({untyped}).nth({index})");
            let body = body.replace("nth(0)", "next()");
            (format!("The {words}, if it is there."), format!("Option<{node}{generics}>"), body)
        }
        Content::Token(tokens) => {
            let kinds = tokens.iter().map(|token| token_kind(token)).collect::<Result<Vec<_>>>()?;
            let all = format!("support::tokens({untyped}, &[{}])", kinds.join(", "));
            let shown = |(token, kind): (&String, &String)| match token.starts_with('#') {
                true => format!("[`{kind}`]"),
                false => format!("`{token}`"),
            };
            let shown = match tokens.len() {
                1..=6 => tokens.iter().zip(&kinds).map(shown).collect::<Vec<_>>().join(" or "),
                _ => words,
            };
            if field.many {
                (format!("The {shown} tokens, in order."), flavour.tokens.to_owned(), all)
            } else {
                (
                    format!("The {shown} token."),
                    format!("Option<{}>", flavour.token),
                    all + ".next()",
                )
            }
        }
    };
    Ok(format!("/// {doc}\n{attributes}pub fn {name}({receiver}) -> {ty} {{ {body} }}\n"))
}
