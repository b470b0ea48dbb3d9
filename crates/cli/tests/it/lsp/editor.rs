//! A small editor that talks to the real program over its standard input and output.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub(super) struct Editor {
    pub(super) sandbox: Sandbox,
    pub(super) uri: String,
    pub(super) greeting: Value,
    /// As it was opened.
    text: String,
    child: Child,
    messages: Receiver<Value>,
    /// What came while something else was awaited.
    passed_over: VecDeque<Value>,
    last_id: i32,
}

pub(super) fn frame(body: impl ToString) -> String {
    let body = body.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

pub(super) fn range(start: (u32, u32), end: (u32, u32)) -> Value {
    let position = |(line, character)| json!({ "line": line, "character": character });
    json!({ "start": position(start), "end": position(end) })
}

fn read_message(output: &mut BufReader<ChildStdout>) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        output.read_line(&mut header).ok().filter(|&len| len > 0)?;
    }
    let mut body =
        vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
    output.read_exact(&mut body).unwrap();
    Some(serde_json::from_slice(&body).unwrap())
}

impl Editor {
    pub(super) fn spawn() -> Editor {
        let sandbox = Sandbox::new();
        let parent = format!("--clientProcessId={}", std::process::id());
        let mut child = sandbox
            .command(&["lsp", "--stdio", &parent])
            .stderr(std::io::stderr())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        let mut incoming = std::iter::from_fn(move || read_message(&mut output));
        thread::spawn(move || incoming.try_for_each(|message| sender.send(message)));
        let folder = sandbox.path("").display().to_string().replace('\\', "/");
        let uri = format!("file:///{}/my%20kernels/a.ptx", folder.trim_matches('/'));
        let (greeting, text, passed_over) = Default::default();
        Editor { sandbox, uri, greeting, text, child, messages, passed_over, last_id: 0 }
    }

    pub(super) fn with_capabilities(capabilities: Value) -> Editor {
        let mut editor = Editor::spawn();
        let answer = editor.request("initialize", json!({ "capabilities": capabilities }));
        editor.greeting = answer["result"].clone();
        editor.notify("initialized", json!({}));
        editor
    }

    /// A capable editor with `text` open.
    pub(super) fn on(text: &str) -> Editor {
        let mut editor = Editor::with_capabilities(json!({ "textDocument": {
            "codeAction": { "codeActionLiteralSupport": {}, "isPreferredSupport": true },
            "completion": { "completionItemKind": { "valueSet": Vec::from_iter(1..=25) } },
            "publishDiagnostics": { "relatedInformation": true, "versionSupport": true },
            "rename": { "prepareSupport": true },
            "hover": { "contentFormat": ["markdown"] },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
            "semanticTokens": { "requests": { "range": true } },
        } }));
        editor.open(text);
        editor
    }

    pub(super) fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.child.stdin.as_ref().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    pub(super) fn notify(&mut self, method: &str, params: Value) {
        self.write(frame(json!({ "jsonrpc": "2.0", "method": method, "params": params })));
    }

    /// The whole response.
    pub(super) fn request(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let id = self.last_id;
        self.write(frame(
            json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }),
        ));
        self.wait_for(|message| message["id"] == id)
    }

    pub(super) fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.passed_over.iter().position(&is_wanted) {
                return self.passed_over.remove(index).unwrap();
            }
            let message = self.messages.recv_timeout(Duration::from_secs(120));
            self.passed_over.push_back(message.expect("the server should say more"));
        }
    }

    pub(super) fn notification(&mut self, method: &str) -> Value {
        self.wait_for(|message| message["method"] == method)["params"].take()
    }

    pub(super) fn open(&mut self, text: &str) {
        self.text = text.to_owned();
        let document = json!({ "uri": self.uri, "languageId": "ptx", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub(super) fn change(&mut self, version: i32, changes: Value) {
        let document = json!({ "uri": self.uri, "version": version });
        let params = json!({ "textDocument": document, "contentChanges": changes });
        self.notify("textDocument/didChange", params);
    }

    /// The response to a request about the document.
    pub(super) fn ask(&mut self, feature: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri });
        self.request(&format!("textDocument/{feature}"), params)
    }

    /// Its result, which must not be an error.
    pub(super) fn get(&mut self, feature: &str, params: Value) -> Value {
        let mut response = self.ask(feature, params);
        assert_eq!(response["error"], Value::Null);
        response["result"].take()
    }

    /// `{ position }` of the `|` in `place`, which is found in the opened text.
    pub(super) fn at(&self, place: &str) -> Value {
        let offset =
            self.text.find(&place.replace('|', "")).expect(place) + place.find('|').unwrap();
        let line = self.text[..offset].rsplit('\n').next().unwrap();
        let (line, character) =
            (self.text[..offset].matches('\n').count(), line.encode_utf16().count());
        json!({ "position": { "line": line, "character": character } })
    }

    /// The opened text after these edits, which must be in order. It must be ASCII.
    pub(super) fn apply(&self, edits: &Value) -> String {
        let mut text = self.text.clone();
        let lines = ptxkit::syntax::LineIndex::new(&text);
        let offset = |position: &Value| {
            let [line, column] =
                ["line", "character"].map(|it| position[it].as_u64().unwrap() as u32);
            usize::from(lines.line_range(line + 1).unwrap().start()) + column as usize
        };
        for edit in edits.as_array().unwrap().iter().rev() {
            let range = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
            text.replace_range(range, edit["newText"].as_str().unwrap());
        }
        text
    }

    /// The next that are published, a line each.
    pub(super) fn diagnostics(&mut self) -> String {
        let published = self.notification("textDocument/publishDiagnostics");
        lines(&published["diagnostics"], |it| {
            format!("{} {}: {}", span(&it["range"]), text(&it["code"]), text(&it["message"]))
        })
    }

    /// Closes the server's input, and waits for it to end.
    pub(super) fn exit_code(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// `line:column-line:column`, counted from 0.
pub(super) fn span(range: &Value) -> String {
    let position = |it: &Value| format!("{}:{}", it["line"], it["character"]);
    format!("{}-{}", position(&range["start"]), position(&range["end"]))
}

pub(super) fn lines(list: &Value, line: impl Fn(&Value) -> String) -> String {
    list.as_array().unwrap().iter().map(|it| line(it) + "\n").collect()
}
