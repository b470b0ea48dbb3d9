//! A host file with its statements.

use ptxkit_lint::LintOptions;
use ptxkit_sema::{CheckOptions, codes};
use ptxkit_syntax::{Diagnostic, MAX_TEXT_LEN, TextRange, TextSize};

use crate::hosts::{Asm, Host};
use crate::recognise::is_ptx;
use crate::statement::{Expansion, Statement};
use crate::{blocks, check, lints, suppression};

/// An expansion may be a few times as long as its template, and must have offsets too.
const MAX_LEN: usize = MAX_TEXT_LEN / 8;

/// The inline PTX of a C++, Python, Rust or LLVM file.
///
/// ```
/// use ptxkit::inline::{Host, HostFile};
///
/// let text = r#"asm("popc.s32 %0, %1;" : "=r"(count) : "r"(mask));"#;
/// let file = HostFile::new(text, Host::Cpp);
/// let finding = &file.check(&Default::default())[0];
/// assert_eq!((finding.code, &text[finding.range]), ("unknown-modifier", ".s32"));
/// ```
#[derive(Debug)]
pub struct HostFile {
    pub(crate) text: String,
    pub(crate) host: Host,
    statements: Vec<Statement>,
}

impl HostFile {
    /// Finds and parses the statements of PTX, and passes over other assembly.
    pub fn new(text: &str, host: Host) -> HostFile {
        let all = if text.len() < MAX_LEN { host.find(text) } else { Vec::new() };
        let is_wanted = |asm: &Asm| {
            asm.variants.iter().any(|it| is_ptx(it.template.text(), asm.site.processor))
        };
        let mut statements: Vec<_> =
            all.into_iter().filter(is_wanted).map(Statement::new).collect();
        blocks::inherit(&mut statements);
        blocks::judge(&mut statements);
        HostFile { text: text.to_owned(), host, statements }
    }

    /// In the order of the text.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// The expansion that has the literal at `offset`, and the offset there.
    pub fn expansion_at(&self, offset: TextSize) -> Option<(&Expansion, TextSize)> {
        let earlier = self.statements.partition_point(|it| it.range().start() <= offset);
        let mut expansions = self.statements[..earlier].last()?.expansions.iter();
        expansions.find_map(|expansion| Some((expansion, expansion.offset_of(offset)?)))
    }

    /// Finds what the compiler or ptxas would reject, with ranges and fixes in the host file.
    ///
    /// Without a version and a target in `options`, a statement is wrong only if it is wrong for all.
    pub fn check(&self, options: &CheckOptions) -> Vec<Diagnostic> {
        let mut findings = self.each(|_, expansion| check::findings(expansion, options));
        findings.retain(|finding| !options.ignore.iter().any(|code| code == finding.code));
        findings
    }

    /// Finds what [`check`](Self::check) does, and bugs that compile without a word. A statement
    /// with an error is not linted.
    pub fn lint(&self, options: &LintOptions) -> Vec<Diagnostic> {
        let mut findings = self.each(|index, expansion| {
            let mut findings = check::findings(expansion, &options.check);
            if findings.iter().all(|it| !it.is_error() || it.code == codes::ASM_SCOPE) {
                findings.extend(lints::run(
                    &self.text,
                    &self.statements[index..],
                    expansion,
                    options,
                ));
            }
            findings
        });
        suppression::apply(self, &mut findings);
        ptxkit_lint::select(&mut findings, options);
        findings
    }

    /// `find` gets each expansion, with the index of its statement.
    fn each(&self, find: impl Fn(usize, &Expansion) -> Vec<Diagnostic>) -> Vec<Diagnostic> {
        let each = self.statements.iter().enumerate().flat_map(|(index, statement)| {
            check::agreed(
                statement,
                statement.expansions.iter().map(|it| find(index, it)).collect(),
            )
        });
        let mut findings: Vec<_> = each.collect();
        if self.text.len() >= MAX_LEN {
            let message = "this file is too large to search for inline PTX";
            findings.push(Diagnostic::error(codes::LIMIT, TextRange::default(), message));
        }
        findings.sort_by_key(|finding| (finding.range.start(), finding.range.end()));
        findings
    }
}
