//! `ptxkit tree`

use std::io::{self, Write};

use anyhow::Result;
use ptxkit::syntax::SyntaxKind;
use ptxkit::view::{Element, Node};
use ptxkit::{Parse, TextRange};

use super::DataFormat;
use crate::input::Input;
use crate::report::{self, Format};
use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    /// How to print the tree. Offsets count bytes of the file
    #[arg(long, alias = "output-format", value_enum, default_value_t)]
    format: DataFormat,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let parse = args.file.parse()?;
    terminal::with_stdout(|out| match args.format {
        DataFormat::Text => write!(out, "{}", parse.dump()),
        DataFormat::Json => {
            write_json(out, parse, parse.view().syntax()).and_then(|()| writeln!(out))
        }
    })?;
    if parse.errors().is_empty() {
        return Ok(Status::Fine);
    }
    let errors = report::render(&args.file, parse.source(), parse.errors(), Format::Concise, false);
    terminal::message(errors.trim_end());
    Ok(Status::Findings)
}

/// A dump of every kind of node, so it is untyped.
fn write_json(out: &mut dyn Write, parse: &Parse, node: Node<'_>) -> io::Result<()> {
    let open = |out: &mut dyn Write, kind: SyntaxKind, range: TextRange| {
        let offset = |offset| parse.source().encoding().file_offset(parse.line_index(), offset);
        let (start, end) = (offset(range.start()), offset(range.end()));
        write!(out, r#"{{"kind":"{kind:?}","start":{start},"end":{end},"#)
    };
    open(out, node.kind(), node.range())?;
    out.write_all(br#""children":["#)?;
    for (index, child) in node.children().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        match child {
            Element::Node(child) => write_json(out, parse, child)?,
            Element::Token(token) => {
                open(out, token.kind(), token.range())?;
                out.write_all(br#""text":"#)?;
                serde_json::to_writer(&mut *out, token.text())?;
                out.write_all(b"}")?;
            }
        }
    }
    out.write_all(b"]}")
}
