//! Cuts the input into messages, and keeps those that wait, so that they can be cancelled.
//!
//! `lsp_server::Connection` would end the session at the first malformed message.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use lsp_server::{ErrorCode, Notification, Request, RequestId, ResponseError};
use lsp_types::{CancelNotification, Notification as _};
use serde::Deserialize;
use serde_json::Value;

use crate::failure::failure;

pub(crate) enum Incoming {
    Request(Request),
    Notification(Notification),
    Cancel(RequestId),
    /// The id is null if there is none.
    Malformed(Value, ResponseError),
}

pub(crate) struct Inbox {
    batches: Receiver<Vec<Incoming>>,
    waiting: VecDeque<Incoming>,
    /// The cancellations among `waiting`.
    cancelled: Vec<RequestId>,
}

impl Inbox {
    pub(crate) fn new(input: impl Read + Send + 'static) -> io::Result<Inbox> {
        let (sender, batches) = mpsc::channel();
        thread::Builder::new().name("reader".into()).spawn(move || read_all(input, &sender))?;
        Ok(Inbox { batches, waiting: VecDeque::new(), cancelled: Vec::new() })
    }

    /// Waits for a message. `None` at the end of the input.
    pub(crate) fn next(&mut self) -> Option<Incoming> {
        while self.is_empty() {
            let batch = self.batches.recv().ok()?;
            self.add(batch);
        }
        let message = self.waiting.pop_front();
        if let Some(Incoming::Cancel(id)) = &message {
            self.cancelled.retain(|other| other != id);
        }
        message
    }

    pub(crate) fn is_empty(&mut self) -> bool {
        self.collect();
        self.waiting.is_empty()
    }

    pub(crate) fn is_cancelled(&mut self, id: &RequestId) -> bool {
        self.collect();
        self.cancelled.contains(id)
    }

    fn collect(&mut self) {
        while let Ok(batch) = self.batches.try_recv() {
            self.add(batch);
        }
    }

    fn add(&mut self, batch: Vec<Incoming>) {
        for message in batch {
            if let Incoming::Cancel(id) = &message {
                self.cancelled.push(id.clone());
            }
            self.waiting.push_back(message);
        }
    }
}

/// What arrives together is passed on together, so a cancellation is seen with its request.
fn read_all(mut input: impl Read, sender: &Sender<Vec<Incoming>>) {
    let (mut pending, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        match input.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(len) => pending.extend_from_slice(&chunk[..len]),
        }
        let (mut rest, mut batch) = (&pending[..], Vec::new());
        while let Some(body) = take_frame(&mut rest) {
            batch.extend(body.map_or_else(|| Some(without_length()), decode));
        }
        pending.drain(..pending.len() - rest.len());
        if !batch.is_empty() && sender.send(batch).is_err() {
            return;
        }
    }
}

/// Takes one message off `bytes` if all of it is there. It has no body if its length is missing.
fn take_frame<'a>(bytes: &mut &'a [u8]) -> Option<Option<&'a [u8]>> {
    let header_len = memchr::memmem::find(bytes, b"\r\n\r\n")? + 4;
    // The name may stand anywhere, so that the remains of a bad message do not spoil the next.
    let header = String::from_utf8_lossy(&bytes[..header_len]).to_ascii_lowercase();
    let value = header.rsplit_once("content-length:").and_then(|(_, rest)| rest.lines().next());
    let len = value.and_then(|value| value.trim().parse::<u32>().ok());
    let (body, rest) = bytes[header_len..].split_at_checked(len.unwrap_or(0) as usize)?;
    *bytes = rest;
    Some(len.map(|_| body))
}

fn without_length() -> Incoming {
    let error = failure(ErrorCode::ParseError, "the header has no valid Content-Length");
    Incoming::Malformed(Value::Null, error)
}

/// `None` for a response: the server waits for none.
fn decode(body: &[u8]) -> Option<Incoming> {
    let mut message: Value = match serde_json::from_slice(body) {
        Ok(message) => message,
        Err(error) => {
            let error = failure(ErrorCode::ParseError, format!("this is not JSON: {error}"));
            return Some(Incoming::Malformed(Value::Null, error));
        }
    };
    let mut take = |field| message.get_mut(field).map(Value::take);
    let (id, method, params) = (take("id"), take("method"), take("params").unwrap_or_default());
    let invalid = |id, cause| Incoming::Malformed(id, failure(ErrorCode::InvalidRequest, cause));
    Some(match (id, method) {
        (_, None) if take("result").or(take("error")).is_some() => return None,
        (None, Some(Value::String(method))) if method == CancelNotification::METHOD.as_str() => {
            Incoming::Cancel(RequestId::deserialize(params.get("id")?).ok()?)
        }
        (None, Some(Value::String(method))) => {
            Incoming::Notification(Notification { method, params })
        }
        (Some(id), Some(Value::String(method))) => match RequestId::deserialize(&id) {
            Ok(id) => Incoming::Request(Request { id, method, params }),
            Err(_) => invalid(id, "`id` must be a string or an integer of 32 bits"),
        },
        (id, _) => invalid(id.unwrap_or_default(), "expected an object whose `method` is a string"),
    })
}
