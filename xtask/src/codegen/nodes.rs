//! Generates the typed nodes: a struct or an enum for each rule of the grammar.

use std::fmt::Write;

use anyhow::Result;

use super::grammar::{Content, Field, Grammar, Node, Shape};
use super::kinds::{token_kind, upper_snake};

pub(super) fn generate(grammar: &Grammar) -> Result<String> {
    let mut out = String::from(
        "use ptxkit_syntax::SyntaxKind::{self, *};
        use ptxkit_syntax::{SyntaxNode, SyntaxToken};

        use crate::support::{self, AstChildren, AstNode, node_enum, node_struct};
        ",
    );
    for Node { name, doc, shape } in &grammar.nodes {
        match shape {
            Shape::Struct(fields) => {
                let kind = upper_snake(name);
                writeln!(out, "\nnode_struct! {{\n    /// {doc}\n    {name}: {kind}\n}}\n")?;
                if !fields.is_empty() {
                    writeln!(out, "impl {name} {{")?;
                    for index in 0..fields.len() {
                        out += &accessor(&fields[..index], &fields[index])?;
                    }
                    writeln!(out, "}}")?;
                }
            }
            Shape::Enum(variants) => {
                writeln!(out, "\nnode_enum! {{\n    /// {doc}\n    {name} {{")?;
                for variant in variants {
                    writeln!(out, "        {variant}: {},", upper_snake(variant))?;
                }
                writeln!(out, "    }}\n}}")?;
            }
        }
    }
    Ok(out)
}

fn accessor(earlier: &[Field], field: &Field) -> Result<String> {
    let name = field.accessor();
    let words = name.trim_end_matches("_token").replace('_', " ");
    let (doc, ty, body) = match &field.content {
        Content::Node(node) if field.many => (
            format!("The {words}, in order: each a [`{node}`]."),
            format!("AstChildren<{node}>"),
            "AstChildren::new(&self.0)".to_owned(),
        ),
        Content::Node(node) => {
            // Fields of one type are told apart by their order.
            let index = earlier.iter().filter(|other| other.content == field.content).count();
            let words = if name == "ty" { "type" } else { &words };
            let body = format!("AstChildren::new(&self.0).nth({index})");
            let body = body.replace("nth(0)", "next()");
            (format!("The {words}, if it is there."), format!("Option<{node}>"), body)
        }
        Content::Token(tokens) => {
            let kinds = tokens.iter().map(|token| token_kind(token)).collect::<Result<Vec<_>>>()?;
            let all = format!("support::tokens(&self.0, &[{}])", kinds.join(", "));
            let shown = |(token, kind): (&String, &String)| match token.starts_with('#') {
                true => format!("[`{kind}`]"),
                false => format!("`{token}`"),
            };
            let shown = match tokens.len() {
                1..=6 => tokens.iter().zip(&kinds).map(shown).collect::<Vec<_>>().join(" or "),
                _ => words,
            };
            if field.many {
                let ty = "impl Iterator<Item = SyntaxToken> + use<>".to_owned();
                (format!("The {shown} tokens, in order."), ty, all)
            } else {
                (format!("The {shown} token."), "Option<SyntaxToken>".to_owned(), all + ".next()")
            }
        }
    };
    Ok(format!("/// {doc}\npub fn {name}(&self) -> {ty} {{ {body} }}\n"))
}
