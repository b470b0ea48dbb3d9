//! Reads `spec/ptx.ungram` into the list of nodes and accessors that the generators need.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result, anyhow, ensure};
use ungrammar::Rule;

use super::kinds::upper_snake;
use crate::project_root;

const PATH: &str = "spec/ptx.ungram";

pub(super) struct Grammar {
    pub(super) tokens: Vec<String>,
    pub(super) nodes: Vec<Node>,
}

pub(super) struct Node {
    pub(super) name: String,
    pub(super) doc: String,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    Struct(Vec<Field>),
    Enum(Vec<String>),
}

pub(super) struct Field {
    pub(super) label: Option<String>,
    pub(super) content: Content,
    pub(super) many: bool,
}

#[derive(PartialEq)]
pub(super) enum Content {
    Node(String),
    /// Any one of these tokens.
    Token(Vec<String>),
}

impl Field {
    pub(super) fn accessor(&self) -> String {
        match (&self.label, &self.content) {
            (Some(label), _) => label.clone(),
            (None, Content::Node(name)) => {
                let name = upper_snake(name).to_lowercase();
                if self.many && !name.ends_with('s') { name + "s" } else { name }
            }
            (None, Content::Token(_)) => unreachable!("only labelled tokens become fields"),
        }
    }
}

pub(super) fn load() -> Result<Grammar> {
    let text = fs::read_to_string(project_root().join(PATH)).context(PATH)?;
    let source: ungrammar::Grammar = text.parse().map_err(|error| anyhow!("{PATH}:{error}"))?;
    let docs = doc_comments(&text);
    let mut nodes = Vec::new();
    for node in source.iter() {
        let ungrammar::NodeData { name, rule } = &source[node];
        let doc = docs.get(name.as_str()).with_context(|| format!("{PATH}: document {name}"))?;
        let shape = shape(&source, rule).with_context(|| format!("{PATH}: in {name}"))?;
        nodes.push(Node { name: name.clone(), doc: (*doc).to_owned(), shape });
    }
    Ok(Grammar { tokens: source.tokens().map(|token| source[token].name.clone()).collect(), nodes })
}

/// ungrammar drops comments, so they are read from the text.
fn doc_comments(text: &str) -> HashMap<&str, &str> {
    let pairs = text.lines().zip(text.lines().skip(1));
    pairs
        .filter_map(|(above, line)| Some((line.strip_suffix(" =")?, above.strip_prefix("// ")?)))
        .collect()
}

fn shape(source: &ungrammar::Grammar, rule: &Rule) -> Result<Shape> {
    if let Rule::Alt(choices) = rule {
        let name = |choice: &Rule| match choice {
            Rule::Node(node) => Some(source[*node].name.clone()),
            _ => None,
        };
        if let Some(variants) = choices.iter().map(name).collect() {
            return Ok(Shape::Enum(variants));
        }
    }
    let mut fields = Vec::new();
    collect_fields(source, rule, None, false, &mut fields)?;
    Ok(Shape::Struct(fields))
}

fn collect_fields(
    source: &ungrammar::Grammar,
    rule: &Rule,
    label: Option<&String>,
    many: bool,
    fields: &mut Vec<Field>,
) -> Result<()> {
    let content = match rule {
        Rule::Labeled { label, rule } => {
            return collect_fields(source, rule, Some(label), many, fields);
        }
        Rule::Opt(rule) => return collect_fields(source, rule, label, many, fields),
        Rule::Rep(rule) => return collect_fields(source, rule, label, true, fields),
        Rule::Seq(rules) | Rule::Alt(rules) if label.is_none() => {
            return rules.iter().try_for_each(|it| collect_fields(source, it, None, many, fields));
        }
        Rule::Token(_) if label.is_none() => return Ok(()),
        Rule::Token(token) => Content::Token(vec![source[*token].name.clone()]),
        Rule::Node(node) => Content::Node(source[*node].name.clone()),
        Rule::Seq(rules) | Rule::Alt(rules) => {
            let token = |rule: &Rule| match rule {
                Rule::Token(token) => Ok(source[*token].name.clone()),
                _ => Err(anyhow!("a labelled group may hold only tokens")),
            };
            Content::Token(rules.iter().map(token).collect::<Result<_>>()?)
        }
    };
    let field = Field { label: label.cloned(), content, many };
    match fields.iter_mut().find(|old| old.label == field.label && old.content == field.content) {
        Some(old) => old.many = true,
        None => {
            let accessor = field.accessor();
            ensure!(fields.iter().all(|old| old.accessor() != accessor), "two fields `{accessor}`");
            fields.push(field);
        }
    }
    Ok(())
}
