//! The language server behind `ptxkit lsp`: it turns the protocol into calls of `ptxkit-ide`.
//!
//! One thread reads messages, and the calling thread answers them in order. An edit costs one
//! function's parse and check, so nothing needs to run beside it.

mod client;
mod document;
mod failure;
mod from_proto;
mod handlers;
mod inbox;
mod outbox;
mod semantic_tokens;
mod server;
mod to_proto;
mod uri;
mod workspace;

use std::io::{self, Read, Write};

use crate::inbox::Inbox;
use crate::outbox::Outbox;
use crate::server::Server;

/// How a conversation ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// After a `shutdown` request.
    Orderly,
    /// Without one.
    Abrupt,
}

/// Speaks the Language Server Protocol until the editor says `exit` or closes `input`.
///
/// It fails only when `output` does. The thread that reads `input` may outlive the call.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<Exit> {
    Server::new(Inbox::new(input)?, Outbox::new(&mut output)).run()
}
