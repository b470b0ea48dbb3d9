//! Matches a pattern of several instructions, which its wildcards join along the data flow.

use std::sync::atomic::Ordering;

use ptxkit_ast::Parse;
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_ast::view::{self, NameRef};
use ptxkit_sema::Names;
use ptxkit_sema::flow::{Block, Instruction, Register};
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::template::Template;
use super::{Found, Matcher, Pattern, Words};
use crate::edit::lines;
use crate::tokens::span;

/// For one last instruction. Real code needs one for each instruction of the pattern.
const MAX_TRIES: usize = 256;

/// The instructions of one match, in the order of the pattern. The last is the last in the text too.
pub(crate) struct Chain<'c, 'f> {
    pub(crate) names: &'c Names,
    pub(crate) links: &'c [&'c Link<'c, 'f>],
    pub(crate) block: &'c BlockIndex<'f>,
    /// The last instruction, with the wildcards of all.
    pub(crate) found: Found<'c, 'f>,
}

/// An instruction that matches one of the pattern's by itself.
pub(crate) struct Link<'p, 'f> {
    pub(crate) instruction: Instruction<'f>,
    pub(crate) template: &'p Template,
    words: Words<'f>,
    /// Each wildcard with its text and its place.
    pub(super) bindings: Vec<(&'p str, String, TextRange)>,
}

impl<'f> Link<'_, 'f> {
    /// Whether it writes `register` in another place than that of the wildcard.
    fn writes_besides(&self, wildcard: &str, register: Register<'f>) -> bool {
        let place = self.bindings.iter().find(|it| it.0 == wildcard).map(|it| it.2);
        let results = self.instruction.view().writes();
        let names = self.instruction.view().descendants::<NameRef>();
        names.filter(|&name| self.instruction.register(name) == Some(register)).any(|name| {
            results.iter().any(|result| result.range().contains_range(name.range()))
                && place.is_none_or(|place| !place.contains_range(name.range()))
        })
    }
}

/// Where in a block each register is read and written, by the indices of the instructions.
#[derive(Default)]
pub(crate) struct BlockIndex<'f> {
    pub(crate) readers: FxHashMap<Register<'f>, Vec<usize>>,
    pub(crate) writers: FxHashMap<Register<'f>, Vec<usize>>,
    /// Those whose result may depend on when they run, or that have an effect.
    pub(crate) timed: Vec<usize>,
    /// Those of them that are more than a plain load.
    pub(crate) ordered: Vec<usize>,
}

impl<'f> BlockIndex<'f> {
    fn new(block: Block<'f>) -> BlockIndex<'f> {
        let mut index = BlockIndex::default();
        for instruction in block.instructions() {
            let (at, effects) = (instruction.index(), instruction.effects());
            instruction.uses().for_each(|it| index.readers.entry(it).or_default().push(at));
            instruction.defines().for_each(|it| index.writers.entry(it).or_default().push(at));
            let is_ordered = reads_clock(instruction)
                || effects.has_side_effects
                || effects.uses_stack
                || effects.together.is_some();
            index.timed.extend((is_ordered || !effects.is_pure).then_some(at));
            index.ordered.extend(is_ordered.then_some(at));
        }
        index
    }
}

/// Or another special register that changes by itself.
pub(crate) fn reads_clock(instruction: Instruction<'_>) -> bool {
    let mut names = instruction.view().descendants::<NameRef>();
    names.any(|it| SpecialRegister::parse(it.text()).is_some_and(SpecialRegister::can_change))
}

/// Whether one of `places`, other than those of `links`, lies between two instructions.
pub(crate) fn lies_between(
    places: Option<&Vec<usize>>,
    [first, last]: [Instruction<'_>; 2],
    links: &[&Link<'_, '_>],
) -> bool {
    let places = places.map_or(&[][..], Vec::as_slice);
    let later = &places[places.partition_point(|&at| at <= first.index())..];
    let mut between = later.iter().take_while(|&&at| at < last.index());
    between.any(|&at| links.iter().all(|link| link.instruction.index() != at))
}

/// Loose statements have no flow, so they are put into a function. Also gives where they begin there.
pub(crate) fn in_function(parse: &Parse) -> Option<(Parse, TextSize)> {
    // Its name must be that of no register which they leave undeclared.
    let head = format!(".func __ptxkit_fragment {{{}", lines::newline(parse.text()));
    let is_loose = parse.view().functions().next().is_none();
    is_loose
        .then(|| (ptxkit_ast::parse(&format!("{head}{}\n}}", parse.text())), TextSize::of(&head)))
}

fn are_joined(one: &Template, other: &Template) -> bool {
    one.values().any(|piece| piece.name().is_some() && other.values().any(|it| it == piece))
}

/// The indices of the instructions, from the last, such that each is joined to one before it.
pub(super) fn search_order(templates: &[&Template]) -> Option<Vec<usize>> {
    let mut order = vec![templates.len() - 1];
    while order.len() < templates.len() {
        let is_next = |index: &usize| {
            !order.contains(index)
                && order.iter().any(|&it| are_joined(templates[it], templates[*index]))
        };
        order.push((0..templates.len()).rfind(is_next)?);
    }
    Some(order)
}

impl Pattern {
    /// Calls `visit` on each match, in the order of their last instructions.
    pub(crate) fn search_chains(&self, parse: &Parse, mut visit: impl FnMut(&Chain<'_, '_>)) {
        let (names, templates) = (Names::new(parse), self.templates().collect::<Vec<_>>());
        let order = search_order(&templates).expect("`Pattern::new` has seen to it");
        let is_sound = |body: &view::Block<'_>| {
            let next =
                parse.errors().partition_point(|error| error.range.start() < body.range().start());
            parse.errors().get(next).is_none_or(|error| error.range.start() >= body.range().end())
        };
        let bodies = parse.view().functions().filter_map(view::Function::body).filter(is_sound);
        for flow in bodies.filter_map(|body| Some(names.function_at(body.range().start())?.flow()))
        {
            for block in flow.blocks().filter(|_| !self.stop.load(Ordering::Relaxed)) {
                let each = templates
                    .iter()
                    .map(|template| Some(self.links(template, block)).filter(|it| !it.is_empty()));
                let Some(candidates) = each.collect::<Option<Vec<_>>>() else { continue };
                let (index, by_binding) = (BlockIndex::new(block), by_binding(&candidates));
                for last in &candidates[order[0]] {
                    let mut search = Search {
                        order: &order,
                        by_binding: &by_binding,
                        block: &index,
                        chosen: vec![last],
                        tries: 0,
                    };
                    if !search.extend() {
                        continue;
                    }
                    let mut links = search.chosen.clone();
                    order.iter().zip(search.chosen).for_each(|(&place, link)| links[place] = link);
                    let mut matcher = Matcher::new(&self.stop);
                    if links
                        .iter()
                        .all(|link| matcher.matches_next(link.template, link.instruction.view()))
                        && let Some(mnemonic) = last.instruction.view().mnemonic()
                    {
                        let earlier: Vec<_> = links
                            .iter()
                            .flat_map(|link| &link.bindings)
                            .map(|(name, text, _)| (*name, text.as_str()))
                            .collect();
                        let found = Found {
                            instruction: last.instruction.view(),
                            mnemonic,
                            words: &last.words,
                            other_words: &earlier,
                            operands: &matcher,
                        };
                        visit(&Chain { names: &names, links: &links, block: &index, found });
                    }
                }
            }
        }
    }

    fn links<'p, 'f>(&'p self, template: &'p Template, block: Block<'f>) -> Vec<Link<'p, 'f>> {
        let mut matcher = Matcher::new(&self.stop);
        let each = block.instructions().filter_map(|instruction| {
            let mnemonic = instruction.view().mnemonic()?;
            mnemonic.opcode().filter(|opcode| template.words[0].admits(opcode.text()))?;
            let words = Words::matching(&template.words, mnemonic)
                .filter(|_| matcher.matches(template, instruction.view()))?;
            let of_words = words
                .bindings(&template.words, mnemonic)
                .map(|(name, word)| (name, word.text().to_owned(), word.range()));
            let of_operands = matcher.bindings().filter_map(|(name, tokens)| {
                Some((name, tokens.iter().map(|it| it.text()).collect(), span(tokens)?))
            });
            let bindings = of_words.chain(of_operands).collect();
            Some(Link { instruction, template, words, bindings })
        });
        each.collect()
    }
}

/// By the place in the pattern, a wildcard and its text, in the order of the block.
type ByBinding<'c, 'f> = FxHashMap<(usize, &'c str, &'c str), Vec<&'c Link<'c, 'f>>>;

fn by_binding<'c, 'f>(candidates: &'c [Vec<Link<'c, 'f>>]) -> ByBinding<'c, 'f> {
    let mut all = ByBinding::default();
    for (place, links) in candidates.iter().enumerate() {
        for link in links {
            link.bindings
                .iter()
                .for_each(|(name, text, _)| all.entry((place, name, text)).or_default().push(link));
        }
    }
    all
}

struct Search<'s, 'c, 'f> {
    order: &'s [usize],
    by_binding: &'s ByBinding<'c, 'f>,
    block: &'s BlockIndex<'f>,
    /// In `order`.
    chosen: Vec<&'c Link<'c, 'f>>,
    tries: usize,
}

impl<'c, 'f> Search<'_, 'c, 'f> {
    /// Chooses the other instructions, the nearest first.
    fn extend(&mut self) -> bool {
        let Some(&place) = self.order.get(self.chosen.len()) else { return self.values_flow() };
        let bound = self.chosen.iter().flat_map(|link| &link.bindings);
        let lists = bound.filter_map(|(name, text, _)| self.by_binding.get(&(place, name, text)));
        let Some(list) = lists.min_by_key(|list| list.len()) else { return false };
        let end = list.partition_point(|link| link.instruction < self.chosen[0].instruction);
        for &link in list[..end].iter().rev() {
            self.tries += 1;
            if self.tries > MAX_TRIES {
                return false;
            }
            if self
                .order
                .iter()
                .zip(&self.chosen)
                .all(|(&other_place, other)| fit((place, link), (other_place, other)))
            {
                self.chosen.push(link);
                if self.extend() {
                    return true;
                }
                self.chosen.pop();
            }
        }
        false
    }

    /// Whether each register that a wildcard stands for twice is one, and is written from the one to
    /// the other only as that wildcard.
    fn values_flow(&self) -> bool {
        let pairs =
            self.chosen.iter().flat_map(|one| self.chosen.iter().map(move |other| (one, other)));
        pairs.filter(|(one, other)| one.instruction < other.instruction).all(|(one, other)| {
            one.bindings.iter().all(|&(name, _, range)| {
                let Some(&(.., later)) = other.bindings.iter().find(|it| it.0 == name) else {
                    return true;
                };
                let is_kept = |register| {
                    let ends = [one.instruction, other.instruction];
                    let mut own = self
                        .chosen
                        .iter()
                        .filter(|it| (ends[0]..ends[1]).contains(&it.instruction));
                    !lies_between(self.block.writers.get(&register), ends, &self.chosen)
                        && own.all(|link| !link.writes_besides(name, register))
                };
                registers(one.instruction, range).eq(registers(other.instruction, later))
                    && registers(one.instruction, range).all(is_kept)
            })
        })
    }
}

/// Two instructions may come in any order, unless they are joined or both have effects.
fn fit((place, one): (usize, &Link<'_, '_>), (other_place, other): (usize, &Link<'_, '_>)) -> bool {
    let is_free = !are_joined(one.template, other.template)
        && [one, other].iter().any(|it| it.instruction.effects().is_pure);
    let agree = |(name, text, _): &(&str, String, TextRange)| {
        other.bindings.iter().all(|it| it.0 != *name || it.1 == *text)
    };
    one.instruction != other.instruction
        && (is_free || (place < other_place) == (one.instruction < other.instruction))
        && one.bindings.iter().all(agree)
}

/// Those that `instruction` names in `range`.
pub(crate) fn registers(
    instruction: Instruction<'_>,
    range: TextRange,
) -> impl Iterator<Item = Register<'_>> {
    let names = instruction.view().descendants::<NameRef>();
    names
        .filter(move |name| range.contains_range(name.range()))
        .filter_map(move |name| instruction.register(name))
}
