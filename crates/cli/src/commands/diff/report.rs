//! What `ptxkit diff` prints for people: what moved, and then the hunks.

use ptxkit::names::{Names, Usage};
use ptxkit::refactor::{DiffLine, Difference, Hunk, ItemKind};
use ptxkit::view::Statement;
use ptxkit::{Parse, TextRange, ast};
use ptxkit_inspect::{Canvas, Inspector, Location, Role, title};
use ptxkit_syntax::count;
use rayon::prelude::*;

use super::Comparison;
use super::moved::{Move, moves};
use crate::excerpt::one_line;
use crate::reading::{self, SourceFolders};

const CONTEXT: usize = 2;
const TITLE_WIDTH: usize = 120;

pub(super) fn headings(comparison: &Comparison<'_>, names_file: bool) -> String {
    let mut canvas = Canvas::new(reading::medium());
    for difference in &comparison.differences {
        if names_file {
            canvas.put(Role::Plain, &format!("{}: ", comparison.titles[1]));
        }
        canvas.line(Role::Plain, &heading(comparison, difference));
    }
    canvas.finish()
}

pub(super) fn full(comparison: &Comparison<'_>, sources: &SourceFolders) -> String {
    let (names, mut canvas) = (comparison.names(), Canvas::new(reading::medium()));
    put_moves(&mut canvas, comparison, &names);
    canvas.line(Role::Heading, &format!("--- {}", comparison.titles[0]));
    canvas.line(Role::Heading, &format!("+++ {}", comparison.titles[1]));
    let inspector = sources.inspector(&comparison.inputs[1], &names[1]);
    for difference in &comparison.differences {
        canvas.line(Role::Plain, "");
        canvas.line(Role::Section, &heading(comparison, difference));
        let code = difference
            .after
            .filter(|_| !difference.hunks.is_empty())
            .map(|own| code(&names[1], own));
        let mut hunks = Hunks {
            canvas: &mut canvas,
            parses: comparison.parses,
            inspector: &inspector,
            source: None,
        };
        hunks.put_all(&difference.hunks, &code.unwrap_or_default());
    }
    canvas.finish()
}

fn subject(difference: &Difference) -> String {
    format!("{} {}", difference.kind, title(&difference.name, TITLE_WIDTH)).trim_end().to_owned()
}

fn heading(comparison: &Comparison<'_>, difference: &Difference) -> String {
    let only_in = |side: usize, range: TextRange| {
        format!(
            "only in {}:{}",
            comparison.titles[side],
            comparison.parses[side].line_col(range.start()).line
        )
    };
    let extent = match (difference.before, difference.after) {
        (Some(range), None) => only_in(0, range),
        (None, Some(range)) => only_in(1, range),
        _ => {
            let removed: usize = difference.hunks.iter().map(|hunk| hunk.removed.len()).sum();
            let added: usize = difference.hunks.iter().map(|hunk| hunk.added.len()).sum();
            format!("-{removed} +{added}")
        }
    };
    format!("{}: {extent}", subject(difference))
}

fn put_moves(canvas: &mut Canvas, comparison: &Comparison<'_>, names: &[Names; 2]) {
    const MAX_FUNCTIONS: usize = 10;
    const MAX_MOVES: usize = 10;
    let of = |difference: &Difference| {
        matches!(difference.kind, ItemKind::Kernel | ItemKind::Function).then_some(())?;
        let function = |side: usize, item: Option<TextRange>| {
            names[side].function_at(item?.end() - ptxkit::TextSize::new(1))
        };
        let own = moves([function(0, difference.before)?, function(1, difference.after)?]);
        (!own.is_empty()).then(|| (subject(difference), own))
    };
    let mut all: Vec<(String, Vec<Move>)> =
        comparison.differences.par_iter().filter_map(of).collect();
    all.sort_by_key(|(_, own)| own[0].rank());
    for (subject, own) in all.iter().take(MAX_FUNCTIONS) {
        canvas.line(Role::Heading, subject);
        let shown = &own[..own.len().min(MAX_MOVES)];
        let width = shown.iter().map(|own| own.what.len()).max().unwrap_or(0);
        for own @ Move { what, values: [before, after], in_loops: [old, new], .. } in shown {
            let mut line = format!("  {what:width$} {before:>6} -> {after}");
            if old != new {
                line = format!("{line:0$} in loops {old} -> {new}", width + 20);
            }
            canvas.line(if own.is_telling() { Role::Notable } else { Role::Plain }, &line);
        }
        if own.len() > MAX_MOVES {
            canvas.line(Role::Faint, &format!("  and {} more", own.len() - MAX_MOVES));
        }
    }
    if all.len() > MAX_FUNCTIONS {
        canvas.line(
            Role::Faint,
            &format!(
                "and {} whose figures moved",
                count(all.len() - MAX_FUNCTIONS, "more function")
            ),
        );
    }
    if !all.is_empty() {
        canvas.line(Role::Plain, "");
    }
}

/// The instructions of the function at `item`, and the labels that they use: the context of hunks.
fn code(names: &Names, item: TextRange) -> Vec<TextRange> {
    let function = item
        .end()
        .checked_sub(1.into())
        .and_then(|end| names.parse().node_at::<ast::Function>(end));
    let is_code = |statement: &Statement<'_>| match statement {
        Statement::Label(label) => names
            .symbol_at(label.range().start())
            .is_some_and(|own| own.references().any(|used| used.usage != Usage::Debug)),
        other => matches!(other, Statement::Instruction(_)),
    };
    let statements = function.iter().flat_map(|own| own.view().descendants::<Statement>());
    statements.filter(is_code).map(Statement::range).collect()
}

/// Writes the hunks of one function. Context and source lines are those of the new file.
struct Hunks<'a> {
    canvas: &'a mut Canvas,
    parses: [&'a Parse; 2],
    inspector: &'a Inspector<'a>,
    source: Option<Location<'a>>,
}

impl Hunks<'_> {
    fn put_all(&mut self, hunks: &[Hunk], code: &[TextRange]) {
        let index_at = |offset| code.partition_point(|own| own.start() < offset);
        let mut next = 0;
        for (number, hunk) in hunks.iter().enumerate() {
            let start = index_at(hunk.position);
            let end = hunk.added.last().map_or(start, |last| index_at(last.range.end()));
            let from = start.saturating_sub(CONTEXT).max(next).min(start);
            if number > 0 && from > next {
                self.canvas.line(Role::Faint, "   ...");
                self.source = None;
            }
            code[from..start].iter().for_each(|&range| self.put_context(range));
            self.put_hunk(hunk);
            let following = hunks.get(number + 1).map_or(code.len(), |own| index_at(own.position));
            next = (end + CONTEXT).min(following).max(end);
            code[end..next].iter().for_each(|&range| self.put_context(range));
        }
    }

    fn put_source(&mut self, range: TextRange) {
        // The `.loc` of what follows a label comes after it.
        let is_label = self.parses[1].text()[range].ends_with(':');
        let source = self.inspector.locations(range.start())[0].filter(|_| !is_label);
        if let Some(location) = source.filter(|_| source != self.source) {
            self.canvas.put(Role::Plain, "      ");
            self.inspector.put_source(self.canvas, location, Role::Faint);
            self.source = source;
        }
    }

    fn put_context(&mut self, range: TextRange) {
        self.put_source(range);
        self.put_line(' ', range, &[], 0);
    }

    fn put_hunk(&mut self, hunk: &Hunk) {
        let text = |side: usize, line: &DiffLine| one_line(&self.parses[side].text()[line.range]);
        // Of two long initialisers, what counts is where they part.
        let shared = match (&hunk.removed[..], &hunk.added[..]) {
            ([old], [new]) => {
                text(0, old).bytes().zip(text(1, new).bytes()).take_while(|(a, b)| a == b).count()
            }
            _ => 0,
        };
        hunk.added.first().into_iter().for_each(|first| self.put_source(first.range));
        for DiffLine { range, names, .. } in &hunk.removed {
            self.put_line('-', *range, names, shared);
        }
        for DiffLine { range, names, .. } in &hunk.added {
            self.put_source(*range);
            self.put_line('+', *range, names, shared);
        }
    }

    /// The names that really differ are marked. Of a long line, it shows what is round the byte `focus`.
    fn put_line(&mut self, sign: char, range: TextRange, names: &[TextRange], focus: usize) {
        const MAX_LEN: usize = 400;
        let (parse, role) = match sign {
            '-' => (self.parses[0], Role::Removed),
            '+' => (self.parses[1], Role::Added),
            _ => (self.parses[1], Role::Plain),
        };
        let text = parse.text();
        self.canvas.put(role, &format!("{sign}{:>5}  ", parse.line_col(range.start()).line));
        let whole = one_line(&text[range]);
        if whole.len() > MAX_LEN {
            return self.canvas.line(role, &elide(&whole, focus, MAX_LEN / 4));
        }
        let mut copied = range.start();
        for &name in names {
            if name.start() >= copied {
                self.canvas.put(role, &one_line(&text[TextRange::new(copied, name.start())]));
                self.canvas.put_marked(role, &text[name]);
                copied = name.end();
            }
        }
        self.canvas.line(role, &one_line(&text[TextRange::new(copied, range.end())]));
    }
}

/// The start of `text`, and what is round the byte at `focus`.
fn elide(text: &str, focus: usize, width: usize) -> String {
    let cut = |at: usize| text.floor_char_boundary(at);
    let (start, end) =
        (cut(focus.saturating_sub(width / 2).max(width)), cut(focus.max(width) + width));
    let gap = |is_cut: bool| if is_cut { " ... " } else { "" };
    [&text[..cut(width)], gap(start > cut(width)), &text[start..end], gap(end < text.len())]
        .concat()
}
