//! What the editor can do, and what the server tells it about itself.

use lsp_types::*;
use ptxkit::syntax::Unit;
use serde_json::{Value, json};

use crate::semantic_tokens;

pub(crate) struct Client {
    /// What its columns count.
    pub(crate) unit: Unit,
    pub(crate) reads_markdown: bool,
    pub(crate) nests_symbols: bool,
    pub(crate) watches_files: bool,
    pub(crate) prepares_renames: bool,
    /// Whether a code action may be an edit. Otherwise it could only name a command.
    pub(crate) takes_code_actions: bool,
    pub(crate) prefers_code_actions: bool,
    pub(crate) shows_related_places: bool,
    pub(crate) reads_diagnostic_versions: bool,
    /// A bit for each kind of completion item that it knows, by the kind's number.
    completion_kinds: u64,
    pub(crate) most_folds: usize,
    pub(crate) knows_comment_folds: bool,
    /// `None` unless it takes semantic tokens.
    pub(crate) legend: Option<SemanticTokensLegend>,
    pub(crate) asks_for_token_ranges: bool,
}

/// The kinds from `Text` to `Reference`, which a client knows unless it lists others.
const FIRST_COMPLETION_KINDS: u64 = (1 << 19) - 2;

impl Client {
    /// Reads only what is needed, so that an oddity elsewhere does not stop the server.
    pub(crate) fn new(capabilities: &Value) -> Client {
        let document = &capabilities["textDocument"];
        let is_on = |value: &Value| value == true || value.is_object();
        let has = |path| document.pointer(path).is_some_and(is_on);
        let list = |path| document.pointer(path).and_then(Value::as_array);
        let holds = |list: &Vec<Value>, word: &str| list.iter().any(|item| item == word);
        let allows = |path, word: &str| list(path).is_none_or(|list| holds(list, word));

        let encodings = capabilities["general"]["positionEncodings"].as_array();
        let counts_bytes = encodings.is_some_and(|list| holds(list, "utf-8"));
        // They come in the order of preference.
        let mut formats = list("/hover/contentFormat").into_iter().flatten();
        let format = formats.find(|&format| format == "markdown" || format == "plaintext");
        let completion_kinds = list("/completion/completionItemKind/valueSet").map(|kinds| {
            let numbers = kinds.iter().filter_map(Value::as_u64).filter(|&number| number < 64);
            numbers.fold(0, |all, number| all | 1 << number)
        });
        let most_folds = document["foldingRange"]["rangeLimit"].as_u64();
        let legend = semantic_tokens::legend(
            |name| allows("/semanticTokens/tokenTypes", name),
            |name| allows("/semanticTokens/tokenModifiers", name),
        );
        Client {
            unit: if counts_bytes { Unit::Byte } else { Unit::Utf16 },
            reads_markdown: format.is_some_and(|format| format == "markdown"),
            nests_symbols: has("/documentSymbol/hierarchicalDocumentSymbolSupport"),
            watches_files: is_on(
                &capabilities["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"],
            ),
            prepares_renames: has("/rename/prepareSupport"),
            takes_code_actions: has("/codeAction/codeActionLiteralSupport"),
            prefers_code_actions: has("/codeAction/isPreferredSupport"),
            shows_related_places: has("/publishDiagnostics/relatedInformation"),
            reads_diagnostic_versions: has("/publishDiagnostics/versionSupport"),
            completion_kinds: completion_kinds.unwrap_or(FIRST_COMPLETION_KINDS),
            most_folds: most_folds.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX),
            knows_comment_folds: allows("/foldingRange/foldingRangeKind/valueSet", "comment"),
            legend: has("/semanticTokens").then_some(legend),
            asks_for_token_ranges: has("/semanticTokens/requests/range"),
        }
    }

    /// `kind`, or else the older one that is most like it, if the editor knows either.
    pub(crate) fn completion_kind(&self, kind: CompletionItemKind) -> Option<CompletionItemKind> {
        let older = match kind {
            CompletionItemKind::EnumMember => CompletionItemKind::Property,
            CompletionItemKind::Constant => CompletionItemKind::Value,
            CompletionItemKind::Operator => CompletionItemKind::Keyword,
            other => other,
        };
        [kind, older].into_iter().find(|&kind| self.completion_kinds >> u32::from(kind) & 1 == 1)
    }

    pub(crate) fn greeting(&self) -> InitializeResult {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::Incremental),
            save: Some(true.into()),
            ..Default::default()
        };
        let tokens = self.legend.clone().map(|legend| SemanticTokensOptions {
            legend,
            range: Some(true.into()),
            full: Some(true.into()),
            ..Default::default()
        });
        let fixes = CodeActionOptions {
            code_action_kinds: Some(vec![CodeActionKind::QuickFix, CodeActionKind::SourceFixAll]),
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
            signature_help_provider: Some(SignatureHelpOptions {
                trigger_characters: Some([" ", ",", "["].map(String::from).into()),
                retrigger_characters: Some([";", "|"].map(String::from).into()),
                ..Default::default()
            }),
            inlay_hint_provider: Some(true.into()),
            implementation_provider: Some(true.into()),
            call_hierarchy_provider: Some(true.into()),
            workspace_symbol_provider: Some(true.into()),
            selection_range_provider: Some(true.into()),
            hover_provider: Some(true.into()),
            definition_provider: Some(true.into()),
            references_provider: Some(true.into()),
            document_highlight_provider: Some(true.into()),
            document_symbol_provider: Some(true.into()),
            code_action_provider: self.takes_code_actions.then(|| fixes.into()),
            document_formatting_provider: Some(true.into()),
            document_range_formatting_provider: Some(true.into()),
            rename_provider: Some(if self.prepares_renames { rename.into() } else { true.into() }),
            folding_range_provider: Some(true.into()),
            semantic_tokens_provider: tokens.map(Into::into),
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
