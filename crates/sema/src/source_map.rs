//! From a place in PTX back to the source that it was compiled from, by `.loc` and `.file`.

use ptxkit_ast::Parse;
use ptxkit_ast::view::{
    Expr, Literal, LocDirective, Section, SectionEntry, SourcePosition, Statement,
};
use ptxkit_syntax::{SyntaxKind, TextRange, TextSize};
use rustc_hash::FxHashMap;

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
        for module in parse.view().modules() {
            let (mut strings, mut latest) = (ModuleStrings::default(), FxHashMap::default());
            for statement in module.statements() {
                match statement {
                    Statement::Function(function) => function.for_each(&mut |inner| {
                        if let Statement::LocDirective(loc) = inner {
                            map.add(loc, function.range().end(), &mut latest);
                        }
                    }),
                    Statement::FileDirective(file) => {
                        let path = file.path().and_then(Literal::as_str).map(str::to_owned);
                        strings.paths.extend(file.index().and_then(Literal::as_u64).zip(path));
                    }
                    Statement::Section(section)
                        if section.name().is_some_and(|name| name.text() == STRINGS) =>
                    {
                        strings.add(section);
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
        loc: LocDirective<'_>,
        end: TextSize,
        latest: &mut FxHashMap<[u64; 3], usize>,
    ) -> Option<()> {
        loc.keyword().filter(|keyword| keyword.kind() == SyntaxKind::LOC_KW)?;
        let own = position(loc.position()?)?;
        let inlined = loc.inlined_at().and_then(|inlined| {
            let (name, position) = (inlined.function_name()?, position(inlined.position()?)?);
            let offset = match name {
                Expr::BinExpr(sum) => sum.rhs().and_then(|number| number.evaluate().ok()?.as_u64()),
                _ => None,
            };
            let function = (name.syntax().first_word().to_owned(), offset.unwrap_or(0));
            Some(Box::new(Inlined { function, position, caller: latest.get(&position).copied() }))
        });
        latest.insert(own, self.locs.len());
        let reach = TextRange::new(loc.range().start(), end);
        self.locs.push(Loc { reach, module: self.modules.len(), position: own, inlined });
        Some(())
    }

    /// Where the instruction or `.loc` at `offset` comes from, then each place that it was inlined at.
    pub fn frames_at(&self, offset: TextSize) -> impl Iterator<Item = SourceFrame<'_>> {
        let before = self.locs.partition_point(|loc| loc.reach.start() <= offset);
        let first = self.locs[..before].last().filter(|loc| loc.reach.contains(offset));
        let chain =
            std::iter::successors(first.map(|loc| (loc.position, Some(loc))), |&(_, loc)| {
                let inlined = loc?.inlined.as_ref()?;
                Some((inlined.position, inlined.caller.map(|index| &self.locs[index])))
            });
        let strings = first.map(|loc| &self.modules[loc.module]);
        chain.map(move |([file, line, column], loc)| SourceFrame {
            file,
            path: strings.and_then(|strings| strings.paths.get(&file)).map(String::as_str),
            line,
            column,
            function: loc.and_then(|loc| strings?.string_at(&loc.inlined.as_ref()?.function)),
        })
    }
}

fn position(node: SourcePosition<'_>) -> Option<[u64; 3]> {
    Some([node.file()?.as_u64()?, node.line()?.as_u64()?, node.column()?.as_u64()?])
}

impl ModuleStrings {
    fn add(&mut self, section: Section<'_>) {
        for entry in section.entries() {
            if let SectionEntry::SectionData(data) = entry {
                let bytes = data.values().filter_map(|value| value.cast::<Literal>()?.as_u64());
                self.bytes.extend(bytes.map(|byte| byte as u8));
            } else {
                self.labels.insert(entry.syntax().first_word().to_owned(), self.bytes.len() as u64);
            }
        }
    }

    fn string_at(&self, (base, offset): &(String, u64)) -> Option<&str> {
        let base = if base == STRINGS { 0 } else { *self.labels.get(base)? };
        let rest = self.bytes.get(usize::try_from(base.checked_add(*offset)?).ok()?..)?;
        str::from_utf8(rest.split(|&byte| byte == 0).next()?).ok()
    }
}
