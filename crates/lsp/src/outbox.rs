//! Writes messages straight from their types: a tree of JSON values would dwarf a large answer.

use std::io::{self, Write};

use lsp_types::{Notification, Request};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::failure::Result;

pub(crate) type Json = Box<RawValue>;

pub(crate) struct Outbox<'a>(&'a mut dyn Write);

impl<'a> Outbox<'a> {
    pub(crate) fn new(output: &'a mut dyn Write) -> Self {
        Outbox(output)
    }

    pub(crate) fn respond(&mut self, id: &impl Serialize, result: Result<Json>) -> io::Result<()> {
        let id = ("id", to_json(id));
        match result {
            Ok(result) => self.send(&[id, ("result", result)]),
            Err(error) => self.send(&[id, ("error", to_json(&error))]),
        }
    }

    pub(crate) fn notify<N: Notification>(&mut self, params: &N::Params) -> io::Result<()> {
        self.send(&[("method", to_json(&N::METHOD.as_str())), ("params", to_json(params))])
    }

    /// The method doubles as the id, so each can be asked once.
    pub(crate) fn request<R: Request>(&mut self, params: &R::Params) -> io::Result<()> {
        let method = to_json(&R::METHOD.as_str());
        self.send(&[("id", method.clone()), ("method", method), ("params", to_json(params))])
    }

    fn send(&mut self, fields: &[(&str, Json)]) -> io::Result<()> {
        let fields: String =
            fields.iter().map(|(name, json)| format!(",\"{name}\":{json}")).collect();
        let body = format!("{{\"jsonrpc\":\"2.0\"{fields}}}");
        self.0.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?;
        self.0.flush()
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("the protocol's types are all JSON")
}
