//! What can be judged only when a whole module has been read.

use ptxkit_syntax::Diagnostic;

use super::{Report, Summary, backend, finding, locations, undeclared};
use crate::codes;

/// Adds all findings of a module, given the reports of its items in order.
pub(crate) fn whole_module<'a>(
    summary: &Summary,
    reports: impl Iterator<Item = &'a Report> + Clone,
    all: &mut Vec<Diagnostic>,
) {
    all.extend_from_slice(&summary.findings.list);
    reports.clone().for_each(|report| all.extend_from_slice(&report.findings.list));
    undeclared::judge(summary, reports.clone().flat_map(|report| &report.undeclared), all);
    // After a syntax error, all of these may be its echoes.
    if reports.clone().any(|report| report.has_syntax_error) {
        return;
    }
    if let Some(debug) = summary.header.option("debug").filter(|_| summary.last_section.is_none()) {
        let message = "a `debug` target needs debug sections, and this module has none";
        all.push(finding(codes::DEBUG_DATA, debug, message));
    }
    all.extend_from_slice(&summary.strays);
    locations::judge(summary, reports.clone().map(|report| &report.locations), all);
    let footprints: Vec<_> = reports.filter_map(|report| report.footprint.as_deref()).collect();
    backend::judge(summary, &footprints, all);
}
