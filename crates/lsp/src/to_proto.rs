//! From offsets and the structs of `ptxkit-ide` to the protocol's types, as far as the editor
//! takes them.

use lsp_types::*;
use ptxkit::isa::Access;
use ptxkit::{LineCol, Severity, TextRange, TextSize};
use ptxkit_ide::{self as ide, CompletionKind, OutlineItem, OutlineKind, Paragraph};

use crate::document::Document;
use crate::uri;

pub(crate) fn range(document: &Document, range: TextRange) -> Range {
    let position = |offset| {
        let LineCol { line, column } = document.lines().line_col(offset, document.client.unit);
        Position::new(line - 1, column - 1)
    };
    Range::new(position(range.start()), position(range.end()))
}

pub(crate) fn location(document: &Document, place: TextRange) -> Location {
    Location { uri: document.uri.clone(), range: range(document, place) }
}

pub(crate) fn edit(document: &Document, edit: &ptxkit::TextEdit) -> TextEdit {
    // A position cannot stand between a CR and its LF, so such an edit takes in both.
    let splits_crlf = |at: TextSize| {
        let (before, after) = document.text().split_at(at.into());
        before.ends_with('\r') && after.starts_with('\n')
    };
    let (mut start, mut end) = (edit.range.start(), edit.range.end());
    let mut new_text = edit.text.clone();
    if splits_crlf(start) {
        start -= TextSize::new(1);
        new_text.insert(0, '\r');
    }
    if splits_crlf(end) {
        end += TextSize::new(1);
        new_text.push('\n');
    }
    TextEdit { range: range(document, TextRange::new(start, end)), new_text }
}

pub(crate) fn workspace_edit<'a>(
    document: &Document,
    edits: impl Iterator<Item = &'a ptxkit::TextEdit>,
) -> WorkspaceEdit {
    let edits = edits.map(|one| edit(document, one)).collect();
    WorkspaceEdit { changes: Some([(document.uri.clone(), edits)].into()), ..Default::default() }
}

pub(crate) fn diagnostic(document: &Document, finding: &ptxkit::Diagnostic) -> Diagnostic {
    let (mut message, mut related) = (finding.message.clone(), finding.related.as_ref());
    if let Some(related) = related.take_if(|_| !document.client.shows_related_places) {
        message += &format!(" ({})", document.file.at_line(related.range, &related.message));
    }
    message.extend(finding.source.iter().map(|source| format!(" (from {source})")));
    let related = related.map(|related| DiagnosticRelatedInformation {
        location: location(document, related.range),
        message: related.message.clone(),
    });
    Diagnostic {
        range: range(document, finding.range),
        severity: Some(match finding.severity {
            Severity::Error => DiagnosticSeverity::Error,
            _ => DiagnosticSeverity::Warning,
        }),
        code: Some(Code::String(finding.code.to_owned())),
        source: Some("ptxkit".to_owned()),
        message: Message::String(message),
        related_information: related.map(|related| vec![related]),
        ..Default::default()
    }
}

pub(crate) fn code_action(document: &Document, finding: &ptxkit::Diagnostic) -> Option<CodeAction> {
    let fix = finding.fix.as_ref()?;
    let mut title = fix.title.clone();
    title.get_mut(..1)?.make_ascii_uppercase();
    Some(CodeAction {
        title,
        kind: Some(CodeActionKind::QuickFix),
        diagnostics: Some(vec![diagnostic(document, finding)]),
        is_preferred: document.client.prefers_code_actions.then_some(fix.is_safe),
        edit: Some(workspace_edit(document, fix.edits())),
        ..Default::default()
    })
}

pub(crate) fn fix_all(document: &Document, fixed: &ptxkit::Fixed) -> CodeAction {
    CodeAction {
        title: format!("Apply all safe fixes ({})", fixed.count),
        kind: Some(CodeActionKind::SourceFixAll),
        edit: Some(workspace_edit(document, fixed.edits.iter())),
        ..Default::default()
    }
}

pub(crate) fn signature_help(signatures: Vec<ide::Signature>) -> SignatureHelp {
    let signature = |ide::Signature { label, summary, operands, active }| {
        // An index past the end marks none.
        let active = active.unwrap_or(operands.len());
        let parameters = operands.into_iter().map(|(place, meaning)| ParameterInformation {
            label: ParameterInformationLabel::Tuple((place.start as u32, place.end as u32)),
            documentation: Some(Documentation::String(meaning)),
        });
        SignatureInformation {
            label,
            documentation: Some(Documentation::String(summary.to_owned())),
            parameters: Some(parameters.collect()),
            active_parameter: Some(ActiveParameter::Int(active as u32)),
        }
    };
    let signatures: Vec<_> = signatures.into_iter().map(signature).collect();
    let active_parameter = signatures.first().and_then(|first| first.active_parameter);
    SignatureHelp { signatures, active_signature: Some(0), active_parameter }
}

pub(crate) fn inlay_hint(document: &Document, hint: ide::InlayHint) -> InlayHint {
    InlayHint {
        position: range(document, TextRange::empty(hint.offset)).start,
        label: Label::String(hint.label),
        kind: hint.is_name.then_some(InlayHintKind::Parameter),
        padding_left: Some(!hint.is_name),
        padding_right: Some(hint.is_name),
        text_edits: None,
        tooltip: None,
        data: None,
    }
}

pub(crate) fn call_item(document: &Document, function: OutlineItem) -> CallHierarchyItem {
    CallHierarchyItem {
        name: function.name,
        kind: symbol_kind(function.kind),
        detail: Some(function.detail),
        uri: document.uri.clone(),
        range: range(document, function.range),
        selection_range: range(document, function.name_range),
        tags: None,
        data: None,
    }
}

pub(crate) fn calls(document: &Document, calls: ide::Calls) -> (CallHierarchyItem, Vec<Range>) {
    let places = calls.places.iter().map(|&place| range(document, place)).collect();
    (call_item(document, calls.function), places)
}

/// `ranges` go outwards.
pub(crate) fn selection_range(document: &Document, ranges: &[TextRange]) -> Option<SelectionRange> {
    ranges.iter().rev().fold(None, |parent, &own| {
        Some(SelectionRange { range: range(document, own), parent: parent.map(Box::new) })
    })
}

pub(crate) fn hover(document: &Document, hover: ide::Hover) -> Hover {
    let is_markdown = document.client.reads_markdown;
    let paragraphs = hover.paragraphs.into_iter().map(|paragraph| match paragraph {
        Paragraph::Code { language, text } if is_markdown => {
            let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat(longest_run.max(2) + 1);
            format!("{fence}{language}\n{text}\n{fence}")
        }
        Paragraph::Code { text, .. } | Paragraph::Text(text) => text,
    });
    let kind = if is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    let content = MarkupContent { kind, value: paragraphs.collect::<Vec<_>>().join("\n\n") };
    Hover { contents: Contents::MarkupContent(content), range: Some(range(document, hover.range)) }
}

pub(crate) fn completions(document: &Document, found: ide::Completions) -> CompletionList {
    let range = range(document, found.range);
    let item = |ide::Completion { label, kind, detail }| CompletionItem {
        text_edit: Some(TextEdit { range, new_text: String::clone(&label) }.into()),
        kind: document.client.completion_kind(match kind {
            CompletionKind::Keyword => CompletionItemKind::Keyword,
            CompletionKind::Target | CompletionKind::SpecialRegister => {
                CompletionItemKind::Constant
            }
            CompletionKind::Instruction => CompletionItemKind::Operator,
            CompletionKind::Modifier => CompletionItemKind::EnumMember,
            CompletionKind::Component => CompletionItemKind::Field,
            CompletionKind::Function => CompletionItemKind::Function,
            CompletionKind::Variable => CompletionItemKind::Variable,
            CompletionKind::Label => CompletionItemKind::Reference,
        }),
        label,
        detail,
        ..Default::default()
    };
    let items = found.items.into_iter().map(item).collect();
    CompletionList { items, is_incomplete: found.is_incomplete, ..Default::default() }
}

pub(crate) fn definition(document: &Document, definition: ide::Definition) -> Option<Location> {
    let source = match definition {
        ide::Definition::Name(name) => return Some(location(document, name)),
        ide::Definition::Source(source) => source,
    };
    let uri = uri::from_path(&document.source_finder()(&source)?)?;
    let position = Position::new(source.line.saturating_sub(1), source.column.saturating_sub(1));
    Some(Location { uri, range: Range::new(position, position) })
}

pub(crate) fn highlight(document: &Document, occurrence: &ide::Occurrence) -> DocumentHighlight {
    let kind = match occurrence.access {
        None => DocumentHighlightKind::Text,
        Some(Access::Read) => DocumentHighlightKind::Read,
        Some(_) => DocumentHighlightKind::Write,
    };
    DocumentHighlight { range: range(document, occurrence.range), kind: Some(kind) }
}

pub(crate) fn folding_range(document: &Document, fold: &ide::Fold) -> FoldingRange {
    let Range { start, end } = range(document, fold.range);
    let is_comment = fold.is_comment && document.client.knows_comment_folds;
    let kind = is_comment.then_some(FoldingRangeKind::Comment);
    FoldingRange { start_line: start.line, end_line: end.line, kind, ..Default::default() }
}

pub(crate) fn nested_symbol(document: &Document, item: &OutlineItem) -> DocumentSymbol {
    let children = item.children.iter().map(|child| nested_symbol(document, child));
    #[expect(deprecated, reason = "the field must be named")]
    DocumentSymbol {
        name: item.name.clone(),
        detail: Some(item.detail.clone()),
        kind: symbol_kind(item.kind),
        tags: None,
        deprecated: None,
        range: range(document, item.range),
        selection_range: range(document, item.name_range),
        children: (item.kind == OutlineKind::Function).then(|| children.collect()),
    }
}

/// The item and its children.
pub(crate) fn flat_symbols(document: &Document, parent: &OutlineItem) -> Vec<SymbolInformation> {
    let symbol = |item: &OutlineItem, container_name| {
        let (name, kind) = (item.name.clone(), symbol_kind(item.kind));
        let base = BaseSymbolInformation { name, kind, tags: None, container_name };
        let location = location(document, item.range);
        #[expect(deprecated, reason = "the field must be named")]
        SymbolInformation { deprecated: None, location, base_symbol_information: base }
    };
    let children = parent.children.iter().map(|child| symbol(child, Some(parent.name.clone())));
    [symbol(parent, None)].into_iter().chain(children).collect()
}

fn symbol_kind(kind: OutlineKind) -> SymbolKind {
    match kind {
        OutlineKind::Function => SymbolKind::Function,
        OutlineKind::Variable => SymbolKind::Variable,
        OutlineKind::Section => SymbolKind::Namespace,
        OutlineKind::Label => SymbolKind::Constant,
    }
}
