//! Holds an instruction against the spec: its mnemonic once, and its operands each time.

pub(crate) mod arguments;
pub(crate) mod binding;
pub(crate) mod expectation;
pub(crate) mod mnemonic;
pub(crate) mod roles;
pub(crate) mod values;
pub(crate) mod verifier;
