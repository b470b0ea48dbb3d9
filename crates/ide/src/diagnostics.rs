//! The findings of `lint`, and those that have a quick fix.

use ptxkit::config::Config;
use ptxkit::syntax::Unit;
use ptxkit::{Diagnostic, Fixed, TextRange, codes};

use crate::File;

/// More than anyone reads, and few enough to draw at every keystroke.
const MOST_SHOWN: usize = 1000;

/// The first findings, and then one that says how many are left out.
pub fn diagnostics(file: &mut File, config: &Config) -> Vec<Diagnostic> {
    let mut findings = file.findings(config);
    if let Some(first_hidden) = findings.get(MOST_SHOWN) {
        let hidden = findings.len() - MOST_SHOWN;
        let message = format!("not shown from here on: {hidden} more; `ptxkit lint` lists them");
        let note = Diagnostic::warning(codes::LIMIT, first_hidden.range, message);
        findings.splice(MOST_SHOWN.., [note]);
    }
    findings
}

/// The findings with a fix on all the lines of `selection`: a missing `;` is hard to point at.
pub fn fixable(file: &mut File, selection: TextRange, config: &Config) -> Vec<Diagnostic> {
    let index = file.lines();
    let line = |at| index.line_range(index.line_col(at, Unit::Byte).line).unwrap_or(selection);
    let lines = line(selection.start()).cover(line(selection.end()));
    let findings = file.findings(config).into_iter();
    let nearby = findings.filter(|finding| finding.range.intersect(lines).is_some());
    nearby.take(MOST_SHOWN).filter(|finding| finding.fix.is_some()).collect()
}

/// What `ptxkit lint --fix` would do.
pub fn fix_all(file: &File, config: &Config) -> Fixed {
    ptxkit::fix(file.text(), |text| File::new(text.to_owned(), file.host()).findings(config))
}
