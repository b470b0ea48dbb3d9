//! The checker's findings as the editor shows them, and their quick fixes.

use lsp_types::*;
use ptxkit::Severity;
use ptxkit::config::Config;

use crate::document::Document;
use crate::failure::Result;

/// More than anyone reads, and few enough to draw at every keystroke.
const MOST_SHOWN: usize = 1000;

pub(crate) fn all(document: &mut Document, config: &Config) -> Vec<Diagnostic> {
    let mut findings = document.findings(config);
    if let Some(first_hidden) = findings.get(MOST_SHOWN) {
        let hidden = findings.len() - MOST_SHOWN;
        let message = format!("not shown from here on: {hidden} more; `ptxkit check` lists them");
        let note = ptxkit::Diagnostic::warning(ptxkit::codes::LIMIT, first_hidden.range, message);
        findings.splice(MOST_SHOWN.., [note]);
    }
    findings.iter().map(|finding| diagnostic(document, finding)).collect()
}

fn diagnostic(document: &Document, finding: &ptxkit::Diagnostic) -> Diagnostic {
    let (mut message, mut related) = (finding.message.clone(), finding.related.as_ref());
    if let Some(related) = related.take_if(|_| !document.client.shows_related_places) {
        message += &format!(" ({})", document.at_line(related.range, &related.message));
    }
    let related = related.map(|related| DiagnosticRelatedInformation {
        location: document.location(related.range),
        message: related.message.clone(),
    });
    Diagnostic {
        range: document.range(finding.range),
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

/// The fixes of all findings on the lines of the selection: a missing `;` is hard to point at.
pub(crate) fn quick_fixes(
    document: &mut Document,
    params: CodeActionParams,
) -> Result<Option<Vec<CodeActionResponse>>> {
    let is_wanted = params.context.only.is_none_or(|it| it.contains(&CodeActionKind::QuickFix));
    if !is_wanted || !document.client.takes_code_actions {
        return Ok(Some(Vec::new()));
    }
    let Range { start, end } = params.range;
    let lines = Range::new(Position::new(start.line, 0), Position::new(end.line, u32::MAX));
    let lines = document.text_range(lines);
    let findings = document.findings(&document.config().unwrap_or_default());
    let nearby = findings.iter().filter(|finding| finding.range.intersect(lines).is_some());
    let actions = nearby.take(MOST_SHOWN).filter_map(|finding| {
        let fix = finding.fix.as_ref()?;
        let mut title = fix.title.clone();
        title.get_mut(..1)?.make_ascii_uppercase();
        Some(CodeActionResponse::CodeAction(CodeAction {
            title,
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![diagnostic(document, finding)]),
            is_preferred: document.client.prefers_code_actions.then_some(true),
            edit: Some(document.workspace_edit(std::slice::from_ref(&fix.edit))),
            ..Default::default()
        }))
    });
    Ok(Some(actions.collect()))
}
