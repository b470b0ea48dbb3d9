//! From a place in PTX back to the source that it was compiled from, by `.loc` and `.file`.

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use crate::green::{children, first_kind, for_each_statement, integers, string, word};

/// The source positions of a file's instructions.
///
/// ```
/// let text = ".file 1 \"add.cu\" .entry k() { .loc 1 20 5 ret; }";
/// let map = ptxkit::info::SourceMap::new(&ptxkit::parse(text));
/// let frame = map.frames_at(42.into()).next().unwrap();
/// assert_eq!((frame.path, frame.line, frame.column), (Some("add.cu"), 20, 5));
/// ```
#[derive(Debug, Clone, Default)]
pub struct SourceMap {
    /// In the order of the text.
    locs: Vec<Loc>,
    modules: Vec<ModuleStrings>,
}

/// A place in a source file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceFrame<'a> {
    /// The number of its `.file`.
    pub file: u64,
    /// The path that the `.file` gives.
    pub path: Option<&'a str>,
    /// From 1; 0 if the compiler knew none.
    pub line: u64,
    /// From 1; 0 if the compiler knew none.
    pub column: u64,
    /// If this place is in an inlined function, that function's mangled name.
    pub function: Option<&'a str>,
}

#[derive(Debug, Clone)]
struct Loc {
    /// From the directive to the end of its function.
    reach: TextRange,
    module: usize,
    position: [u64; 3],
    inlined: Option<Box<Inlined>>,
}

#[derive(Debug, Clone)]
struct Inlined {
    /// A label or a section, and an offset from it.
    function: (String, u64),
    position: [u64; 3],
    /// The latest earlier `.loc` at that position, which may be inlined in turn.
    caller: Option<usize>,
}

#[derive(Debug, Clone, Default)]
struct ModuleStrings {
    paths: FxHashMap<u64, String>,
    /// The bytes of `.debug_str`, and the offsets of its labels.
    bytes: Vec<u8>,
    labels: FxHashMap<String, u64>,
}

const STRINGS: &str = ".debug_str";

impl SourceMap {
    /// Reads all `.loc` and `.file` directives of `parse`.
    pub fn new(parse: &Parse) -> SourceMap {
        let mut map = SourceMap::default();
        for module in children(parse.raw().green(), MODULE) {
            let (mut strings, mut latest) = (ModuleStrings::default(), FxHashMap::default());
            for item in module.nodes() {
                match item.kind() {
                    FUNCTION => {
                        for_each_statement(item, &mut |it| _ = map.add(it, item, &mut latest))
                    }
                    FILE_DIRECTIVE => {
                        let path = children(item, LITERAL).find_map(string).map(str::to_owned);
                        strings.paths.extend(integers(item).next().zip(path));
                    }
                    SECTION if item.child(SECTION_NAME).map(word) == Some(STRINGS) => {
                        strings.add(item)
                    }
                    _ => {}
                }
            }
            map.modules.push(strings);
        }
        map
    }

    fn add(
        &mut self,
        loc: Node<'_>,
        function: Node<'_>,
        latest: &mut FxHashMap<[u64; 3], usize>,
    ) -> Option<()> {
        let own = position(
            Some(loc).filter(|&it| it.kind() == LOC_DIRECTIVE && first_kind(it) == Some(LOC_KW))?,
        )?;
        let inlined = loc.child(INLINED_AT).and_then(|node| {
            let (name, position) = (node.nodes().next()?, position(node)?);
            let function = (word(name).to_owned(), integers(name).next().unwrap_or(0));
            Some(Box::new(Inlined { function, position, caller: latest.get(&position).copied() }))
        });
        latest.insert(own, self.locs.len());
        let reach = TextRange::new(loc.range().start(), function.range().end());
        self.locs.push(Loc { reach, module: self.modules.len(), position: own, inlined });
        Some(())
    }

    /// Where the instruction or `.loc` at `offset` comes from, then each place that it was inlined at.
    pub fn frames_at(&self, offset: TextSize) -> impl Iterator<Item = SourceFrame<'_>> {
        let before = self.locs.partition_point(|it| it.reach.start() <= offset);
        let first = self.locs[..before].last().filter(|it| it.reach.contains(offset));
        let chain = std::iter::successors(first.map(|it| (it.position, Some(it))), |&(_, loc)| {
            let inlined = loc?.inlined.as_ref()?;
            Some((inlined.position, inlined.caller.map(|index| &self.locs[index])))
        });
        let strings = first.map(|it| &self.modules[it.module]);
        chain.map(move |([file, line, column], loc)| SourceFrame {
            file,
            path: strings.and_then(|it| it.paths.get(&file)).map(String::as_str),
            line,
            column,
            function: loc.and_then(|it| strings?.string_at(&it.inlined.as_ref()?.function)),
        })
    }
}

fn position(parent: Node<'_>) -> Option<[u64; 3]> {
    let mut numbers = integers(parent.child(SOURCE_POSITION)?);
    Some([numbers.next()?, numbers.next()?, numbers.next()?])
}

impl ModuleStrings {
    fn add(&mut self, section: Node<'_>) {
        for entry in section.nodes() {
            match entry.kind() {
                LABEL => _ = self.labels.insert(word(entry).to_owned(), self.bytes.len() as u64),
                _ => self.bytes.extend(integers(entry).map(|byte| byte as u8)),
            }
        }
    }

    fn string_at(&self, (base, offset): &(String, u64)) -> Option<&str> {
        let base = if base == STRINGS { 0 } else { *self.labels.get(base)? };
        let rest = self.bytes.get(usize::try_from(base.checked_add(*offset)?).ok()?..)?;
        str::from_utf8(rest.split(|&byte| byte == 0).next()?).ok()
    }
}
