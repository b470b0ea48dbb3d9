//! Why a message could not be acted on.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use lsp_server::{ErrorCode, ResponseError};

pub(crate) type Result<T> = std::result::Result<T, ResponseError>;

pub(crate) fn failure(code: ErrorCode, message: impl Display) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

/// The request is sound, but cannot be granted. Editors show the message.
pub(crate) fn refusal(message: impl Display) -> ResponseError {
    failure(ErrorCode::RequestFailed, message)
}

/// Turns a panic into a failure, so that a bug costs one answer and not the user's session.
pub(crate) fn contain_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let cause = payload.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(failure(ErrorCode::InternalError, format!("a bug in ptxkit: {cause}")))
    })
}
