//! A diagnostic with its source line and carets.

use std::ops::Range;

use annotate_snippets::{
    Annotation, AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet,
};
use anstream::adapter::strip_str;
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Diagnostic, TextRange};
use ptxkit_syntax::count;

use crate::terminal;

pub(super) fn render(
    name: &str,
    text: &str,
    lines: &LineIndex,
    diagnostic: &Diagnostic,
    has_color: bool,
) -> String {
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
    let title = level.primary_title(terminal::printable(&diagnostic.message)).id(diagnostic.code);
    let mut elements: Vec<Element<'_>> = Vec::new();
    let mut show = |range: TextRange, annotate: &dyn Fn(Range<usize>) -> Annotation<'static>| {
        let (snippet, shown_column) = excerpt(text, lines, range, annotate);
        let place = lines.line_col(range.start(), Unit::Char);
        let (line, column) = (place.line as usize, place.column as usize);
        // The renderer would count the column in what it is shown.
        if shown_column == column {
            elements.push(snippet.path(name).into());
        } else {
            elements.push(Origin::path(name).line(line).char_column(column).into());
            elements.push(snippet.into());
        }
    };
    show(diagnostic.range, &|span| AnnotationKind::Primary.span(span));
    if let Some(related) = &diagnostic.related {
        let label = terminal::printable(&related.message).into_owned();
        show(related.range, &|span| AnnotationKind::Context.span(span).label(label.clone()));
    }
    if let Some(source) = &diagnostic.source {
        let note = terminal::printable(&format!("compiled from {source}")).into_owned();
        elements.push(Level::NOTE.message(note).into());
    }
    if let Some(fix) = &diagnostic.fix {
        let mut help = terminal::printable(&fix.title).into_owned();
        if !fix.further_edits.is_empty() {
            help += &format!(", here and in {}", count(fix.further_edits.len(), "more place"));
        }
        help += if fix.is_safe { "" } else { " (not safe: it may not be what you meant)" };
        elements.push(Level::HELP.message(help).into());
    }
    let group = Group::with_title(title).elements(elements);
    let renderer = if has_color { Renderer::styled() } else { Renderer::plain() };
    // The renderer gives a snippet without a path an empty heading.
    let says_something = |line: &&str| strip_str(line).to_string().trim() != ":::";
    renderer.render(&[group]).split_inclusive('\n').filter(says_something).collect()
}

/// The first line of `range`, cut to the part round it, since a line can be a whole module.
/// With it comes the column at which `range` starts after cutting and escaping.
fn excerpt<'a>(
    text: &str,
    lines: &LineIndex,
    range: TextRange,
    annotate: impl FnOnce(Range<usize>) -> Annotation<'a>,
) -> (Snippet<'a, Annotation<'a>>, usize) {
    const MARGIN: usize = 100;
    let number = lines.line_col(range.start(), Unit::Byte).line;
    let line = Range::<usize>::from(lines.line_range(number).unwrap_or_default());
    let start = usize::from(range.start()).min(line.end);
    let end = usize::from(range.end()).min(line.end).min(text.floor_char_boundary(start + MARGIN));
    let from = text.floor_char_boundary(start.saturating_sub(MARGIN)).max(line.start);
    let to = text.floor_char_boundary(end + MARGIN).min(line.end);

    let ellipsis = |is_cut| if is_cut { "..." } else { "" };
    let shown = |part: &str| terminal::printable(&part.replace('\u{FEFF}', "")).into_owned();
    let before = ellipsis(from > line.start).to_owned() + &shown(&text[from..start]);
    let marked = shown(&text[start..end]);
    let span = before.len()..before.len() + marked.len();
    let column = before.chars().count() + 1;
    let source = before + &marked + &shown(&text[end..to]) + ellipsis(to < line.end) + "\n";
    (Snippet::source(source).line_start(number as usize).annotation(annotate(span)), column)
}
