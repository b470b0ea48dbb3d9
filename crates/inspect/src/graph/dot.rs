//! A graph in the language of Graphviz.

use std::fmt::Write;

use ptxkit_syntax::printable;

use super::{Edge, Graph, Look, Step, Stroke};

impl Graph {
    /// For `dot -Tsvg`.
    pub fn to_dot(&self) -> String {
        let mut out = String::from("digraph ptx {\n");
        out += "graph [fontname=\"Helvetica\", fontsize=11, labeljust=l, nodesep=0.25, ranksep=0.3];\n";
        out += "node [shape=box, fontname=\"Courier\", fontsize=10, height=0.2, margin=\"0.08,0.04\"];\n";
        out += "edge [fontname=\"Courier\", fontsize=9, arrowsize=0.6];\n";
        out += if self.is_wide { "rankdir=LR;\n" } else { "" };
        for step in self.steps() {
            _ = match step {
                Step::Open(index) => {
                    let (title, fill) =
                        (escaped(&self.groups[index].title), self.groups[index].fill());
                    let style = "style=\"filled,rounded\"; color=\"#c8b88a\"";
                    writeln!(
                        out,
                        "subgraph cluster_{index} {{\nlabel=\"{title}\"; fillcolor=\"{fill}\"; {style};"
                    )
                }
                Step::Node(index) => {
                    let node = &self.nodes[index];
                    let lines = std::iter::once(&node.title).chain(&node.lines);
                    let label: String = lines.map(|line| escaped(line) + "\\l").collect();
                    let style = if node.look == Look::Absent { "filled,dashed" } else { "filled" };
                    writeln!(
                        out,
                        "n{index} [label=\"{label}\", style=\"{style}\", fillcolor=\"{}\"];",
                        node.look.fill()
                    )
                }
                Step::Close => writeln!(out, "}}"),
            };
        }
        for Edge { from, to, label, stroke } in &self.edges {
            let label = if label.is_empty() {
                String::new()
            } else {
                format!("label=\" {}\", ", escaped(label))
            };
            _ = match stroke {
                // It keeps the likeliest path straight.
                Stroke::Plain => writeln!(out, "n{from} -> n{to} [{label}weight=4];"),
                Stroke::Taken => writeln!(out, "n{from} -> n{to} [{label}color=\"#7a3fa0\"];"),
                // Written backwards, so that a header stays above its loop.
                Stroke::ClosesLoop => writeln!(
                    out,
                    "n{to} -> n{from} [{label}dir=back, color=\"#c47f00\", penwidth=2];"
                ),
                Stroke::Indirect => writeln!(out, "n{from} -> n{to} [{label}style=dashed];"),
            };
        }
        out + "}\n"
    }
}

/// Graphviz reads entities in any label.
fn escaped(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
