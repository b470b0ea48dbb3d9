//! The answer to each request: it converts the parameters, asks `ptxkit-ide`, and converts back.

use lsp_server::ErrorCode;
use lsp_types::*;
use ptxkit::config::Config;
use ptxkit::{TextRange, TextSize};
use ptxkit_ide as ide;
use ptxkit_inspect::SourceText;

use crate::document::Document;
use crate::failure::{Result, failure, refusal};
use crate::{from_proto, semantic_tokens, to_proto};

/// `None` is the protocol's `null`.
type Answer<T> = Result<Option<T>>;

/// The analysis of a PTX file. In a host file the answer is `null`, which leaves it to other servers.
macro_rules! ptx {
    ($document:ident) => {
        match $document.file.ptx() {
            Some(analysis) => analysis,
            None => return Ok(None),
        }
    };
}

pub(crate) fn diagnostics(document: &mut Document, config: &Config) -> Vec<Diagnostic> {
    let findings = ide::diagnostics(&mut document.file, config);
    findings.iter().map(|finding| to_proto::diagnostic(document, finding)).collect()
}

pub(crate) fn code_actions(
    document: &mut Document,
    params: CodeActionParams,
) -> Answer<Vec<CodeActionResponse>> {
    let only = params.context.only.as_deref().filter(|_| document.client.takes_code_actions);
    let asks_for = |kind| only.is_some_and(|kinds| kinds.contains(&kind));
    let (config, mut actions) = (document.config().unwrap_or_default(), Vec::new());
    if document.client.takes_code_actions && (only.is_none() || asks_for(CodeActionKind::QuickFix))
    {
        let selection = from_proto::selection(document, params.range);
        let findings = ide::fixable(&mut document.file, selection, &config);
        actions
            .extend(findings.iter().filter_map(|finding| to_proto::code_action(document, finding)));
    }
    // It checks the whole file many times, so unasked it comes only beside a quick fix.
    let is_asked_for = asks_for(CodeActionKind::SourceFixAll) || asks_for(CodeActionKind::Source);
    if is_asked_for || only.is_none() && !actions.is_empty() {
        let fixed = ide::fix_all(&document.file, &config);
        actions.extend(
            (fixed.count > usize::from(!is_asked_for)).then(|| to_proto::fix_all(document, &fixed)),
        );
    }
    Ok(Some(actions.into_iter().map(CodeActionResponse::CodeAction).collect()))
}

pub(crate) fn signature_help(
    document: &mut Document,
    params: SignatureHelpParams,
) -> Answer<SignatureHelp> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    Ok(document.file.signatures(offset).map(to_proto::signature_help))
}

pub(crate) fn inlay_hints(
    document: &mut Document,
    params: InlayHintParams,
) -> Answer<Vec<InlayHint>> {
    let range = from_proto::selection(document, params.range);
    let hints = ide::inlay_hints(ptx!(document), range);
    Ok(Some(hints.into_iter().map(|hint| to_proto::inlay_hint(document, hint)).collect()))
}

/// A register has no implementation, so that request leads to the instructions that wrote it.
pub(crate) fn writers(
    document: &mut Document,
    params: ImplementationParams,
) -> Answer<ImplementationResponse> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let places = ide::writers(ptx!(document), offset);
    let locations =
        places.map(|all| all.iter().map(|&own| to_proto::location(document, own)).collect());
    Ok(locations.map(|all| Definition::LocationList(all).into()))
}

pub(crate) fn prepare_call_hierarchy(
    document: &mut Document,
    params: CallHierarchyPrepareParams,
) -> Answer<Vec<CallHierarchyItem>> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let function = ide::function_at(ptx!(document), offset);
    Ok(function.map(|own| vec![to_proto::call_item(document, own)]))
}

pub(crate) fn incoming_calls(
    document: &mut Document,
    params: CallHierarchyIncomingCallsParams,
) -> Answer<Vec<CallHierarchyIncomingCall>> {
    let name = from_proto::selection(document, params.item.selection_range).start();
    let all = ide::incoming_calls(ptx!(document), name);
    let each = all.into_iter().flatten().map(|own| to_proto::calls(document, own));
    Ok(Some(
        each.map(|(from, from_ranges)| CallHierarchyIncomingCall { from, from_ranges }).collect(),
    ))
}

pub(crate) fn outgoing_calls(
    document: &mut Document,
    params: CallHierarchyOutgoingCallsParams,
) -> Answer<Vec<CallHierarchyOutgoingCall>> {
    let name = from_proto::selection(document, params.item.selection_range).start();
    let all = ide::outgoing_calls(ptx!(document), name);
    let each = all.into_iter().flatten().map(|own| to_proto::calls(document, own));
    Ok(Some(each.map(|(to, from_ranges)| CallHierarchyOutgoingCall { to, from_ranges }).collect()))
}

pub(crate) fn selection_ranges(
    document: &mut Document,
    params: SelectionRangeParams,
) -> Answer<Vec<SelectionRange>> {
    let offsets = params
        .positions
        .iter()
        .map(|&at| from_proto::selection(document, Range::new(at, at)).start());
    let (offsets, analysis) = (Vec::from_iter(offsets), ptx!(document));
    let all: Vec<_> =
        offsets.into_iter().map(|offset| ide::selection_ranges(analysis, offset)).collect();
    Ok(all.iter().map(|ranges| to_proto::selection_range(document, ranges)).collect())
}

pub(crate) fn hover(document: &mut Document, params: HoverParams) -> Answer<Hover> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let find = document.source_finder();
    let read_line = |source: &ide::SourceLocation| {
        Some(SourceText::read(&find(source)?)?.line(source.line)?.to_owned())
    };
    let hover = document.file.hover(offset, read_line);
    Ok(hover.map(|hover| to_proto::hover(document, hover)))
}

pub(crate) fn completion(
    document: &mut Document,
    params: CompletionParams,
) -> Answer<CompletionResponse> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let found = document.file.completions(offset);
    Ok(found.map(|found| to_proto::completions(document, found).into()))
}

pub(crate) fn definition(
    document: &mut Document,
    params: DefinitionParams,
) -> Answer<DefinitionResponse> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let found = ide::definition(ptx!(document), offset);
    let location = found.and_then(|found| to_proto::definition(document, found));
    Ok(location.map(|location| Definition::Location(location).into()))
}

pub(crate) fn references(
    document: &mut Document,
    params: ReferenceParams,
) -> Answer<Vec<Location>> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let Some(mut all) = ide::occurrences(ptx!(document), offset) else { return Ok(None) };
    all.retain(|occurrence| occurrence.access.is_some() || params.context.include_declaration);
    Ok(Some(all.iter().map(|occurrence| to_proto::location(document, occurrence.range)).collect()))
}

pub(crate) fn document_highlights(
    document: &mut Document,
    params: DocumentHighlightParams,
) -> Answer<Vec<DocumentHighlight>> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let found = ide::nearby_occurrences(ptx!(document), offset);
    Ok(found.map(|all| all.iter().map(|one| to_proto::highlight(document, one)).collect()))
}

pub(crate) fn prepare_rename(
    document: &mut Document,
    params: PrepareRenameParams,
) -> Answer<PrepareRenameResult> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let name = ide::prepare_rename(ptx!(document), offset);
    Ok(name.map(|name| PrepareRenameResult::Range(to_proto::range(document, name))))
}

pub(crate) fn rename(document: &mut Document, params: RenameParams) -> Answer<WorkspaceEdit> {
    let offset = from_proto::cursor(document, &params.text_document_position_params);
    let edits = ide::rename(ptx!(document), offset, &params.new_name).map_err(refusal)?;
    Ok(Some(to_proto::workspace_edit(document, edits.iter())))
}

pub(crate) fn format_document(
    document: &mut Document,
    _: DocumentFormattingParams,
) -> Answer<Vec<TextEdit>> {
    format(document, TextRange::up_to(TextSize::of(document.text())))
}

pub(crate) fn format_range(
    document: &mut Document,
    params: DocumentRangeFormattingParams,
) -> Answer<Vec<TextEdit>> {
    let mut range = from_proto::selection(document, params.range);
    // A selection of whole lines ends at the start of the next.
    if params.range.end.character == 0 {
        let selected = document.text()[range].trim_end_matches(['\r', '\n']);
        range = TextRange::at(range.start(), TextSize::of(selected));
    }
    format(document, range)
}

/// The style comes from `ptxkit.toml` alone, so that it agrees with `ptxkit fmt`.
fn format(document: &mut Document, range: TextRange) -> Answer<Vec<TextEdit>> {
    let config = document.config();
    let edits =
        ide::format(ptx!(document), range, &config.map_err(refusal)?.fmt).map_err(refusal)?;
    Ok(Some(edits.iter().map(|edit| to_proto::edit(document, edit)).collect()))
}

pub(crate) fn document_symbols(
    document: &mut Document,
    _: DocumentSymbolParams,
) -> Answer<DocumentSymbolResponse> {
    let items = ide::outline(ptx!(document));
    let nested = items.iter().map(|item| to_proto::nested_symbol(document, item));
    let flat = items.iter().flat_map(|item| to_proto::flat_symbols(document, item));
    Ok(Some(match document.client.nests_symbols {
        true => DocumentSymbolResponse::DocumentSymbolList(nested.collect()),
        false => DocumentSymbolResponse::SymbolInformationList(flat.collect()),
    }))
}

pub(crate) fn folding_ranges(
    document: &mut Document,
    _: FoldingRangeParams,
) -> Answer<Vec<FoldingRange>> {
    let folds = ide::folds(ptx!(document));
    let mut ranges: Vec<_> =
        folds.iter().map(|fold| to_proto::folding_range(document, fold)).collect();
    ranges.dedup_by_key(|range| range.start_line);
    ranges.truncate(document.client.most_folds);
    Ok(Some(ranges))
}

pub(crate) fn all_tokens(
    document: &mut Document,
    _: SemanticTokensParams,
) -> Answer<SemanticTokens> {
    // Editors ask for all tokens after each change. Above this size that would make typing lag.
    const LARGEST_IN_FULL: usize = 1_000_000;
    if document.text().len() > LARGEST_IN_FULL && document.client.asks_for_token_ranges {
        // An empty answer would count as complete, and the editor would stop asking for ranges.
        return Err(failure(ErrorCode::RequestCanceled, "the file is large; ask for ranges"));
    }
    tokens(document, TextRange::up_to(TextSize::of(document.text())))
}

pub(crate) fn tokens_in_range(
    document: &mut Document,
    params: SemanticTokensRangeParams,
) -> Answer<SemanticTokens> {
    tokens(document, from_proto::selection(document, params.range))
}

fn tokens(document: &mut Document, range: TextRange) -> Answer<SemanticTokens> {
    let highlights = ide::highlights(ptx!(document), range);
    Ok(Some(semantic_tokens::encode(document, highlights)))
}
