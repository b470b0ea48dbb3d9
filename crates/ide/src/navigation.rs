//! From a name to its definition and its uses, and from a `.loc` to its source.

use ptxkit::ast::{InlinedAt, LocDirective};
use ptxkit::info::{SourceFrame, SourceMap};
use ptxkit::isa::Access;
use ptxkit::syntax::SyntaxToken;
use ptxkit::view::NameRef;
use ptxkit::{TextRange, TextSize, flow};

use crate::Analysis;
use crate::analysis::is_in;

/// Where a word leads.
#[derive(Debug, PartialEq, Eq)]
pub enum Definition {
    /// To the name in its declaration.
    Name(TextRange),
    /// To another file.
    Source(SourceLocation),
}

/// The place that a `.loc` points to.
#[derive(Debug, PartialEq, Eq)]
pub struct SourceLocation {
    /// As its `.file` has it.
    pub path: String,
    /// From 1; 0 if it is unknown.
    pub line: u32,
    /// Likewise.
    pub column: u32,
}

/// A place where a name stands.
#[derive(Debug, PartialEq, Eq)]
pub struct Occurrence {
    /// The name.
    pub range: TextRange,
    /// `None` for a declaration.
    pub access: Option<Access>,
}

/// Where the word at `offset` leads.
pub fn definition(analysis: &mut Analysis, offset: TextSize) -> Option<Definition> {
    let word = analysis.word_at(offset)?;
    if let Some(source) = source_locations(analysis, &word).into_iter().next() {
        return Some(Definition::Source(source));
    }
    let (word, names) = (word.text_range(), analysis.names(word.text_range()));
    // Debug data can name what any function declares.
    let names =
        if names.unresolved().contains(&word) { analysis.names(analysis.whole()) } else { names };
    Some(Definition::Name(names.symbol_at(word.start())?.declaration().name))
}

/// The instructions whose result the register at `offset` may hold there, as the place of its name
/// in each. Its declaration stands for a path on which nothing has written it.
pub fn writers(analysis: &mut Analysis, offset: TextSize) -> Option<Vec<TextRange>> {
    let word = analysis.word_at(offset)?.text_range();
    let names = analysis.names(word);
    let flow = names.function_at(word.start())?.flow();
    let reader = flow.instruction_at(word.start())?;
    let register =
        reader.register(reader.view().descendants::<NameRef>().find(|own| own.range() == word)?)?;
    if names.reference_at(word.start())?.access == Access::Write {
        return Some(vec![word]);
    }
    let place = |definition| match definition {
        flow::Definition::Instruction(writer) => {
            let mut own = writer.view().descendants::<NameRef>();
            Some(
                own.find(|&name| writer.register(name) == Some(register))
                    .map_or(writer.range(), NameRef::range),
            )
        }
        _ => Some(names.symbol(register.symbol()?).declaration().name),
    };
    Some(reader.definitions(register).into_iter().filter_map(place).collect())
}

/// The place of the `.loc` that holds `token`, then those where it was inlined. From a token in
/// `inlined_at`, only the latter.
pub(crate) fn source_locations(analysis: &Analysis, token: &SyntaxToken) -> Vec<SourceLocation> {
    const MOST_FRAMES: usize = 8;
    if !is_in::<LocDirective>(token) {
        return Vec::new();
    }
    let location = |frame: SourceFrame<'_>| {
        let (line, column) = (frame.line.try_into().ok()?, frame.column.try_into().ok()?);
        Some(SourceLocation { path: frame.path?.to_owned(), line, column })
    };
    let map = SourceMap::new(&analysis.parse);
    let frames = map.frames_at(token.text_range().start());
    frames.skip(is_in::<InlinedAt>(token).into()).take(MOST_FRAMES).map_while(location).collect()
}

/// Where the name at `offset` stands, in order. `%r3` finds itself alone, and the `%r` of `%r<8>`
/// all eight.
pub fn occurrences(analysis: &mut Analysis, offset: TextSize) -> Option<Vec<Occurrence>> {
    occurrences_in(analysis, analysis.word_at(offset)?.text_range(), analysis.whole())
}

/// As [`occurrences`], for each move of the cursor: in a large file, only those round it.
pub fn nearby_occurrences(analysis: &mut Analysis, offset: TextSize) -> Option<Vec<Occurrence>> {
    const REACH: u32 = 1 << 17;
    let word = analysis.word_at(offset)?.text_range();
    let is_local = analysis.names(word).symbol_at(word.start())?.owner().is_some();
    let at = u32::from(word.start());
    let nearby = TextRange::new(at.saturating_sub(REACH).into(), at.saturating_add(REACH).into());
    let scope = nearby.intersect(analysis.whole()).filter(|_| !is_local).unwrap_or(word);
    occurrences_in(analysis, word, scope)
}

/// Those in the top-level statements that `scope` touches.
fn occurrences_in(
    analysis: &mut Analysis,
    word: TextRange,
    scope: TextRange,
) -> Option<Vec<Occurrence>> {
    let names = analysis.names(scope);
    let symbol = names.symbol_at(word.start())?;
    let member = names.reference_at(word.start()).and_then(|used| used.member);
    let uses = symbol.references().filter(|used| member.is_none() || used.member == member);
    let uses = uses.map(|used| Occurrence { range: used.range, access: Some(used.access) });
    let declared = symbol.declarations().iter().map(|declaration| declaration.name);
    let mut all: Vec<_> =
        declared.map(|range| Occurrence { range, access: None }).chain(uses).collect();
    all.sort_by_key(|occurrence| occurrence.range.start());
    all.dedup_by_key(|occurrence| occurrence.range);
    Some(all)
}
