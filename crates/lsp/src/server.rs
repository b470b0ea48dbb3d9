//! The main loop: the life of a session, the open documents, and who answers what.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use lsp_server::ErrorCode;
use lsp_types::*;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Exit;
use crate::client::{self, Client};
use crate::document::Document;
use crate::failure::{Result, contain_panic, failure};
use crate::handlers;
use crate::inbox::{Inbox, Incoming};
use crate::outbox::{Json, Outbox, to_json};
use crate::workspace::Workspace;

#[derive(Clone)]
enum Phase {
    Starting,
    Running(Rc<Client>),
    ShutDown,
}

pub(crate) struct Server<'a> {
    inbox: Inbox,
    outbox: Outbox<'a>,
    phase: Phase,
    documents: HashMap<Uri, Document>,
    workspace: Workspace,
    /// The documents, open or closed, whose diagnostics the editor has yet to get.
    unpublished: Vec<Uri>,
    /// What the user has been told is wrong with a `ptxkit.toml`.
    config_errors: Vec<ptxkit::config::Error>,
}

impl<'a> Server<'a> {
    pub(crate) fn new(inbox: Inbox, outbox: Outbox<'a>) -> Self {
        let (documents, workspace, unpublished, config_errors) = Default::default();
        Server {
            inbox,
            outbox,
            phase: Phase::Starting,
            documents,
            workspace,
            unpublished,
            config_errors,
        }
    }

    pub(crate) fn run(mut self) -> io::Result<Exit> {
        let exit = ExitNotification::METHOD.as_str();
        while let Some(message) = self.inbox.next() {
            match message {
                Incoming::Request(request) => self.request(request)?,
                Incoming::Notification(notification) if notification.method == exit => break,
                Incoming::Notification(notification) => self.notification(notification)?,
                Incoming::Cancel(_) => {}
                Incoming::Malformed(id, error) => self.outbox.respond(&id, Err(error))?,
            }
            // A burst of keystrokes is checked once.
            while !self.unpublished.is_empty() && self.inbox.is_empty() {
                let uri = self.unpublished.remove(0);
                self.publish(uri)?;
            }
        }
        Ok(if matches!(self.phase, Phase::ShutDown) { Exit::Orderly } else { Exit::Abrupt })
    }

    fn request(&mut self, request: lsp_server::Request) -> io::Result<()> {
        let lsp_server::Request { id, method, params } = request;
        let invalid = |cause| Err(failure(ErrorCode::InvalidRequest, cause));
        let result = match (self.phase.clone(), method.as_str().into()) {
            (Phase::Starting, LspRequestMethod::Initialize) if params.is_object() => {
                let client = Rc::new(Client::new(&params["capabilities"]));
                self.phase = Phase::Running(client.clone());
                self.workspace = Workspace::new(&params);
                Ok(to_json(&client.greeting()))
            }
            (Phase::Starting, LspRequestMethod::Initialize) => {
                Err(failure(ErrorCode::InvalidParams, "the parameters must be an object"))
            }
            (Phase::Starting, _) => {
                Err(failure(ErrorCode::ServerNotInitialized, "`initialize` must come first"))
            }
            (Phase::ShutDown, _) => invalid("only `exit` can follow `shutdown`"),
            (_, LspRequestMethod::Initialize) => invalid("`initialize` can be sent only once"),
            (_, LspRequestMethod::Shutdown) => {
                self.phase = Phase::ShutDown;
                self.unpublished.clear();
                Ok(to_json(&()))
            }
            (Phase::Running(client), LspRequestMethod::WorkspaceSymbol) => contain_panic(|| {
                let WorkspaceSymbolParams { query, .. } = read(params)?;
                Ok(to_json(&self.workspace.symbols(&query, &mut self.documents, &client)))
            }),
            (_, method) => {
                let result = (!self.inbox.is_cancelled(&id)).then(|| self.answer(method, params));
                let wanted = result.filter(|_| !self.inbox.is_cancelled(&id));
                wanted.unwrap_or_else(|| Err(failure(ErrorCode::RequestCanceled, "cancelled")))
            }
        };
        self.outbox.respond(&id, result)
    }

    fn answer(&mut self, method: LspRequestMethod<'_>, params: Value) -> Result<Json> {
        macro_rules! route {
            ($($request:ty => $handler:path,)*) => {$(
                if method == <$request>::METHOD {
                    return self.answer_with::<$request>($handler, params);
                }
            )*};
        }
        route! {
            CallHierarchyIncomingCallsRequest => handlers::incoming_calls,
            CallHierarchyOutgoingCallsRequest => handlers::outgoing_calls,
            CallHierarchyPrepareRequest => handlers::prepare_call_hierarchy,
            CodeActionRequest => handlers::code_actions,
            CompletionRequest => handlers::completion,
            DefinitionRequest => handlers::definition,
            DocumentFormattingRequest => handlers::format_document,
            DocumentHighlightRequest => handlers::document_highlights,
            DocumentRangeFormattingRequest => handlers::format_range,
            DocumentSymbolRequest => handlers::document_symbols,
            FoldingRangeRequest => handlers::folding_ranges,
            HoverRequest => handlers::hover,
            ImplementationRequest => handlers::writers,
            InlayHintRequest => handlers::inlay_hints,
            PrepareRenameRequest => handlers::prepare_rename,
            ReferencesRequest => handlers::references,
            RenameRequest => handlers::rename,
            SelectionRangeRequest => handlers::selection_ranges,
            SemanticTokensRangeRequest => handlers::tokens_in_range,
            SemanticTokensRequest => handlers::all_tokens,
            SignatureHelpRequest => handlers::signature_help,
        }
        Err(failure(ErrorCode::MethodNotFound, format!("ptxkit has no {:?}", method.as_str())))
    }

    fn answer_with<R: Request>(
        &mut self,
        handler: fn(&mut Document, R::Params) -> Result<R::Result>,
        params: Value,
    ) -> Result<Json> {
        let uri = params
            .pointer("/textDocument/uri")
            .or(params.pointer("/item/uri"))
            .cloned()
            .unwrap_or_default();
        let (params, uri) = (read(params)?, read(uri)?);
        let document = self.documents.get_mut(&uri).ok_or_else(|| not_open(&uri))?;
        contain_panic(|| handler(document, params)).map(|result| to_json(&result))
    }

    fn notification(&mut self, notification: lsp_server::Notification) -> io::Result<()> {
        let lsp_server::Notification { method, params } = notification;
        let Phase::Running(client) = self.phase.clone() else { return Ok(()) };
        if method == InitializedNotification::METHOD.as_str() && client.watches_files {
            return self.outbox.request::<RegistrationRequest>(&client::config_watcher());
        }
        match contain_panic(|| self.follow(client, method.as_str().into(), params)) {
            Ok(()) => Ok(()),
            Err(error) => self.log(format!("{method}: {}", error.message)),
        }
    }

    fn follow(
        &mut self,
        client: Rc<Client>,
        method: LspNotificationMethod<'_>,
        params: Value,
    ) -> Result<()> {
        match method {
            LspNotificationMethod::TextDocumentDidOpen => {
                let opened = read::<DidOpenTextDocumentParams>(params)?.text_document;
                self.touch(opened.uri.clone());
                self.documents.insert(opened.uri.clone(), Document::open(opened, client));
            }
            LspNotificationMethod::TextDocumentDidChange => {
                let change: DidChangeTextDocumentParams = read(params)?;
                let uri = change.text_document.text_document_identifier.uri;
                let document = self.documents.remove(&uri).ok_or_else(|| not_open(&uri))?;
                self.touch(uri.clone());
                let version = change.text_document.version;
                self.documents.insert(uri, document.changed(version, change.content_changes));
            }
            LspNotificationMethod::TextDocumentDidClose => {
                let uri = read::<DidCloseTextDocumentParams>(params)?.text_document.uri;
                self.documents.remove(&uri).ok_or_else(|| not_open(&uri))?;
                self.touch(uri);
            }
            // Not every editor watches files, so a save is a time to look at the settings too.
            LspNotificationMethod::WorkspaceDidChangeWatchedFiles
            | LspNotificationMethod::TextDocumentDidSave => {
                self.config_errors.clear();
                let open: Vec<Uri> = self.documents.keys().cloned().collect();
                open.into_iter().for_each(|uri| self.touch(uri));
            }
            _ => {}
        }
        Ok(())
    }

    fn touch(&mut self, uri: Uri) {
        if !self.unpublished.contains(&uri) {
            self.unpublished.push(uri);
        }
    }

    fn publish(&mut self, uri: Uri) -> io::Result<()> {
        let mut params = PublishDiagnosticsParams { uri, version: None, diagnostics: Vec::new() };
        let mut config_error = None;
        if let Some(document) = self.documents.get_mut(&params.uri) {
            let config = document.config().map_err(|error| config_error = Some(error));
            params.version = document.client.reads_diagnostic_versions.then_some(document.version);
            match contain_panic(|| Ok(handlers::diagnostics(document, &config.unwrap_or_default())))
            {
                Ok(diagnostics) => params.diagnostics = diagnostics,
                Err(error) => return self.log(error.message),
            }
        }
        if let Some(error) = config_error.filter(|error| !self.config_errors.contains(error)) {
            let shown = ShowMessageParams { kind: MessageType::Error, message: error.to_string() };
            self.outbox.notify::<ShowMessageNotification>(&shown)?;
            self.config_errors.push(error);
        }
        self.outbox.notify::<PublishDiagnosticsNotification>(&params)
    }

    fn log(&mut self, message: String) -> io::Result<()> {
        let params = LogMessageParams { kind: MessageType::Error, message };
        self.outbox.notify::<LogMessageNotification>(&params)
    }
}

fn read<T: DeserializeOwned>(params: Value) -> Result<T> {
    serde_json::from_value(params).map_err(|error| failure(ErrorCode::InvalidParams, error))
}

fn not_open(uri: &Uri) -> lsp_server::ResponseError {
    failure(ErrorCode::InvalidParams, format!("{:?} is not open", uri.0))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_panic_in_a_handler_becomes_an_error_and_the_document_lives_on() {
        let mut output = Vec::new();
        let mut server = Server::new(Inbox::new(io::empty()).unwrap(), Outbox::new(&mut output));
        let document =
            json!({ "uri": "untitled:a", "languageId": "ptx", "version": 1, "text": "{\n\n}" });
        let params = json!({ "textDocument": document });
        let open = LspNotificationMethod::TextDocumentDidOpen;
        server.follow(Client::new(&Value::Null).into(), open, params.clone()).unwrap();

        let answer =
            server.answer_with::<FoldingRangeRequest>(|_, _| panic!("oops"), params.clone());
        let error = answer.unwrap_err();
        assert_eq!((error.code, error.message.as_str()), (-32603, "a bug in ptxkit: oops"));
        let answer = server.answer(FoldingRangeRequest::METHOD, params).unwrap();
        assert_eq!(answer.get(), r#"[{"startLine":0,"endLine":1}]"#);
    }
}
