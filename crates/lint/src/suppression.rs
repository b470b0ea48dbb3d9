//! `// ptxkit: ignore[code]`

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{AstNode, Function, Statement};
use ptxkit_sema::codes;
use ptxkit_syntax::{Diagnostic, Quoted, SyntaxToken, TextRange, TextSize};
use rustc_hash::FxHashMap;

/// What begins a suppression in a comment.
pub const SUPPRESSION_MARK: &str = "ptxkit:";

/// The codes in the text after the mark, or what is wrong with each.
pub fn suppressed_codes(text: &str) -> Vec<Result<&'static str, String>> {
    let Some(list) = text.trim_start().strip_prefix("ignore") else { return Vec::new() };
    let brackets = list.trim_start().strip_prefix('[').and_then(|it| it.split_once(']'));
    let names =
        brackets.unwrap_or_default().0.split(',').map(str::trim).filter(|it| !it.is_empty());
    if names.clone().next().is_none() {
        return vec![Err(
            "expected codes in brackets, as in `ptxkit: ignore[shift-too-far]`".to_owned()
        )];
    }
    let code = |name| {
        codes::lookup(name)
            .map(|code| code.name)
            .ok_or_else(|| format!("no finding has the code {}", Quoted(name)))
    };
    names.map(code).collect()
}

/// Drops the findings that a comment silences, and adds one for each comment that cannot be read.
pub(crate) fn apply(parse: &Parse, findings: &mut Vec<Diagnostic>) {
    let (mut silenced, mut mistakes) = (FxHashMap::<_, Vec<TextRange>>::default(), Vec::new());
    for at in memchr::memmem::find_iter(parse.text().as_bytes(), SUPPRESSION_MARK) {
        let mark = TextRange::at(TextSize::new(at as u32), TextSize::of(SUPPRESSION_MARK));
        let token = parse.syntax().covering_element(mark).into_token();
        let Some(comment) = token.filter(|token| token.kind().is_trivia()) else { continue };
        let text = &parse.text()[TextRange::new(mark.end(), comment.text_range().end())];
        for code in suppressed_codes(text) {
            match code {
                Ok(code) => silenced.entry(code).or_default().extend(subject(parse, &comment)),
                Err(message) => mistakes.push(Diagnostic::warning(
                    codes::BAD_SUPPRESSION,
                    comment.text_range(),
                    message,
                )),
            }
        }
    }
    for ranges in silenced.values_mut() {
        ranges.sort_by_key(|range| (range.start(), std::cmp::Reverse(range.end())));
        ranges.dedup_by(|inner, outer| outer.contains_range(*inner));
    }
    findings.extend(mistakes);
    findings.retain(|finding| {
        let (ranges, at) =
            (silenced.get(finding.code).map_or(&[][..], Vec::as_slice), finding.range.start());
        !ranges[..ranges.partition_point(|range| range.start() <= at)]
            .last()
            .is_some_and(|it| it.contains_inclusive(at))
    });
}

/// After code, a comment speaks of the statements on its line; otherwise of the next one. It always
/// speaks of itself too.
fn subject(parse: &Parse, comment: &SyntaxToken) -> Option<TextRange> {
    let own = comment.text_range();
    let line = parse.line_index().line_range(parse.line_col(own.start()).line)?;
    let statement = |token: &SyntaxToken| token.parent_ancestors().find_map(Statement::from_syntax);
    let earlier = std::iter::successors(comment.prev_token(), SyntaxToken::prev_token);
    let on_line = earlier.take_while(|token| token.text_range().start() >= line.start());
    let later = std::iter::successors(comment.next_token(), SyntaxToken::next_token);
    let mut ahead =
        later.filter(|token| !token.kind().is_trivia()).filter_map(|token| statement(&token));
    let before =
        on_line.filter(|token| !token.kind().is_trivia()).filter_map(|token| statement(&token));
    let range = before.map(|it| extent(&it)).reduce(TextRange::cover).or_else(|| {
        ahead
            .find(|it| !matches!(it, Statement::Label(_) | Statement::LocDirective(_)))
            .map(|it| extent(&it))
    });
    Some(range.map_or(own, |range| range.cover(own)))
}

/// A function's body stands for the function.
fn extent(statement: &Statement) -> TextRange {
    let owner = statement.syntax().parent().and_then(Function::from_syntax);
    owner.map_or(statement.range(), |function| function.range())
}
