//! Types a line into the real language server through pipes, and times each key until its
//! diagnostics are back.

use std::io::{self, BufReader, PipeReader, PipeWriter};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use lsp_server::{Message, Notification, Request};
use ptxkit::ast::Block;
use serde_json::{Value, json};

const URI: &str = "untitled:bench";
const TYPED: &str = "mov.b32 %r1, %tid.x;\n";

/// The mean time of a key, typed in the middle of the largest function, which is the worst case.
pub(crate) fn in_largest_function(text: &str) -> Result<Duration> {
    let line = middle_of_largest_body(text).context("there is no function")?;
    let mut editor = Editor::start()?;
    let document = json!({ "uri": URI, "languageId": "ptx", "version": 0, "text": text });
    let before = editor.diagnostics_after("didOpen", json!({ "textDocument": document }))?;

    let mut noticed = 0;
    let start = Instant::now();
    for (column, key) in TYPED.chars().enumerate() {
        let position = json!({ "line": line, "character": column });
        let change = json!({ "range": { "start": position, "end": position }, "text": key });
        let document = json!({ "uri": URI, "version": column + 1 });
        let params = json!({ "textDocument": document, "contentChanges": [change] });
        noticed += usize::from(editor.diagnostics_after("didChange", params)? > before);
    }
    let elapsed = start.elapsed();
    ensure!(noticed > TYPED.len() / 2, "the server overlooked the half-typed line");
    Ok(elapsed / TYPED.len() as u32)
}

/// The line of a statement, counted from 0.
fn middle_of_largest_body(text: &str) -> Option<u32> {
    let parse = ptxkit::parse(text);
    let bodies = parse.tree().functions().filter_map(|function| function.body());
    let body: Block = bodies.max_by_key(|body| body.range().len())?;
    let middle = body.statements().nth(body.statements().count() / 2)?;
    Some(parse.line_col(middle.range().start()).line - 1)
}

struct Editor {
    to_server: PipeWriter,
    from_server: BufReader<PipeReader>,
}

impl Editor {
    fn start() -> Result<Editor> {
        let ((input, mut to_server), (from_server, output)) = (io::pipe()?, io::pipe()?);
        thread::spawn(move || ptxkit_lsp::serve(input, output));
        let initialize = Request::new(0.into(), "initialize".into(), json!({ "capabilities": {} }));
        Message::from(initialize).write(&mut to_server)?;
        let mut from_server = BufReader::new(from_server);
        Message::read(&mut from_server)?;
        Ok(Editor { to_server, from_server })
    }

    /// How many there are.
    fn diagnostics_after(&mut self, event: &str, params: Value) -> Result<usize> {
        let notification = Notification::new(format!("textDocument/{event}"), params);
        Message::from(notification).write(&mut self.to_server)?;
        let answer = Message::read(&mut self.from_server)?;
        let diagnostics = match &answer {
            Some(Message::Notification(it)) => it.params["diagnostics"].as_array(),
            _ => None,
        };
        Ok(diagnostics.with_context(|| format!("expected diagnostics, got {answer:?}"))?.len())
    }
}
