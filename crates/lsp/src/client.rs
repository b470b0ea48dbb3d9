//! What the editor can do, and what the server tells it about itself.

use lsp_types::*;
use ptxkit::syntax::Unit;
use serde_json::{Value, json};

use crate::features::semantic_tokens;

#[derive(Clone, Copy)]
pub(crate) struct Client {
    /// What its columns count.
    pub(crate) unit: Unit,
    pub(crate) reads_markdown: bool,
    pub(crate) nests_symbols: bool,
    pub(crate) asks_for_token_ranges: bool,
    pub(crate) watches_files: bool,
}

impl Client {
    /// Reads only what is needed, so that an oddity elsewhere does not stop the server.
    pub(crate) fn new(capabilities: &Value) -> Client {
        let has = |path| capabilities.pointer(path).is_some_and(|it| it == true || it.is_object());
        let offers = |path, value: &str| {
            let list = capabilities.pointer(path).and_then(Value::as_array);
            list.is_some_and(|list| list.iter().any(|it| it == value))
        };
        let counts_bytes = offers("/general/positionEncodings", "utf-8");
        Client {
            unit: if counts_bytes { Unit::Byte } else { Unit::Utf16 },
            reads_markdown: offers("/textDocument/hover/contentFormat", "markdown"),
            nests_symbols: has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            asks_for_token_ranges: has("/textDocument/semanticTokens/requests/range"),
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
        }
    }

    pub(crate) fn greeting(self) -> InitializeResult {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::Incremental),
            save: Some(true.into()),
            ..Default::default()
        };
        let tokens = SemanticTokensOptions {
            legend: semantic_tokens::legend(),
            range: Some(true.into()),
            full: Some(true.into()),
            ..Default::default()
        };
        let fixes = CodeActionOptions {
            code_action_kinds: Some(vec![CodeActionKind::QuickFix]),
            ..Default::default()
        };
        let rename = RenameOptions { prepare_provider: Some(true), ..Default::default() };
        let capabilities = ServerCapabilities {
            position_encoding: Some(match self.unit {
                Unit::Byte => PositionEncodingKind::UTF8,
                _ => PositionEncodingKind::UTF16,
            }),
            text_document_sync: Some(sync.into()),
            completion_provider: Some(CompletionOptions {
                trigger_characters: Some([".", "%", "$"].map(String::from).into()),
                ..Default::default()
            }),
            hover_provider: Some(true.into()),
            definition_provider: Some(true.into()),
            references_provider: Some(true.into()),
            document_highlight_provider: Some(true.into()),
            document_symbol_provider: Some(true.into()),
            code_action_provider: Some(fixes.into()),
            document_formatting_provider: Some(true.into()),
            document_range_formatting_provider: Some(true.into()),
            rename_provider: Some(rename.into()),
            folding_range_provider: Some(true.into()),
            semantic_tokens_provider: Some(tokens.into()),
            ..Default::default()
        };
        let version = Some(env!("CARGO_PKG_VERSION").to_owned());
        InitializeResult {
            capabilities,
            server_info: Some(ServerInfo { name: "ptxkit".into(), version }),
        }
    }
}

/// Asks to be told when any `ptxkit.toml` changes.
pub(crate) fn config_watcher() -> RegistrationParams {
    let pattern = format!("**/{}", ptxkit::config::FILE_NAME);
    let registration = Registration {
        id: "config".to_owned(),
        method: DidChangeWatchedFilesNotification::METHOD.as_str().to_owned(),
        register_options: Some(json!({ "watchers": [{ "globPattern": pattern }] })),
    };
    RegistrationParams { registrations: vec![registration] }
}
