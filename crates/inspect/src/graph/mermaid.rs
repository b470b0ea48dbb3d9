//! A graph in the language of Mermaid.

use std::fmt::Write;

use ptxkit_syntax::printable;

use super::{Edge, Graph, Look, Step, Stroke};

impl Graph {
    /// For a `mermaid` block in Markdown.
    pub fn to_mermaid(&self) -> String {
        let mut out = format!("flowchart {}\n", if self.is_wide { "LR" } else { "TD" });
        for step in self.steps() {
            _ = match step {
                Step::Open(index) => {
                    writeln!(out, "subgraph g{index}[\"{}\"]", escaped(&self.groups[index].title))
                }
                Step::Node(index) => {
                    let node = &self.nodes[index];
                    let lines: String =
                        node.lines.iter().map(|line| format!("<br>{}", escaped(line))).collect();
                    writeln!(
                        out,
                        "n{index}[\"<b>{}</b>{lines}\"]:::{:?}",
                        escaped(&node.title),
                        node.look
                    )
                }
                Step::Close => writeln!(out, "end"),
            };
        }
        for Edge { from, to, label, stroke } in &self.edges {
            let arrow = match stroke {
                Stroke::Plain | Stroke::Taken => "-->",
                Stroke::ClosesLoop => "==>",
                Stroke::Indirect => "-.->",
            };
            let label =
                if label.is_empty() { String::new() } else { format!("|\"{}\"|", escaped(label)) };
            _ = writeln!(out, "n{from} {arrow}{label} n{to}");
        }
        for look in [Look::Plain, Look::Entry, Look::Exit, Look::Absent] {
            _ = writeln!(
                out,
                "classDef {look:?} fill:{},color:#000,stroke:#555,text-align:left",
                look.fill()
            );
        }
        for (index, group) in self.groups.iter().enumerate() {
            _ = writeln!(out, "style g{index} fill:{},color:#000,stroke:#c8b88a", group.fill());
        }
        out
    }
}

/// Mermaid reads HTML, Markdown, TeX and icons in a label, so nearly all punctuation is an entity.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in printable(text).chars() {
        match c {
            _ if c.is_ascii_punctuation() && !matches!(c, ',' | '.') => {
                _ = write!(out, "#{};", u32::from(c))
            }
            _ => out.push(c),
        }
    }
    out
}
