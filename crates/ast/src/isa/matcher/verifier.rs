//! The one matcher: holds a whole instruction against the spec.
//!
//! This is the checker's hot path. All that a mnemonic decides is cached in a [`MnemonicMatch`], the lists
//! are reused, and nothing is allocated for an instruction that is right.

use ptxkit_spec::{Cond, Facts, Family, Role, Rule, Seen};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::{GreenNode, Node};
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::arguments::{Arguments, Resolver, Symbol};
use super::binding::{Binder, Bound, Outcome};
use super::mnemonic::{Candidate, MnemonicMatch, Words};
use super::values;
use crate::isa::explain::fixes;
use crate::isa::explain::modifiers::{Search, culprits, missing_on};
use crate::isa::explain::operands::{Site, describe_symbol};
use crate::isa::explain::rules::RuleText;
use crate::isa::{Form, InstructionKind, Platform, Problem, ProblemKind, Requirements};
use crate::view::Instruction;

/// What an instruction does with a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Access {
    /// Reads it, or takes its address.
    Read,
    /// Writes it.
    Write,
    /// Reads and then writes it, like an accumulator.
    ReadWrite,
}

/// Real modules have a few hundred distinct mnemonics. Past this many, the cache starts again.
const CACHE_LIMIT: usize = 1 << 13;
const LONGEST_CACHED: TextSize = TextSize::new(1 << 10);

/// Checks instructions. Keep one for as long as the platform stays the same.
#[derive(Debug, Default)]
pub struct Verifier {
    /// Without one, versions and targets are not checked.
    platform: Option<Platform>,
    mnemonics: Vec<MnemonicMatch>,
    /// By the address of a mnemonic's node, which the entry keeps alive.
    by_address: FxHashMap<usize, (GreenNode, usize)>,
    by_text: FxHashMap<String, usize>,
    /// The indices of the last instruction's mnemonic and candidate.
    chosen: (usize, usize),
    pub(crate) arguments: Arguments,
    pub(crate) bound: Vec<Bound>,
    seen: Vec<(&'static str, Seen)>,
    /// Tries out fixes, so that this one still describes the instruction as it is written.
    trial: Option<Box<Verifier>>,
}

impl Verifier {
    /// For a module with this header.
    pub fn new(platform: Platform) -> Verifier {
        Verifier { platform: Some(platform), ..Verifier::default() }
    }

    /// The first problem of the instruction.
    #[inline]
    pub fn verify(
        &mut self,
        instruction: Instruction<'_>,
        resolver: &mut impl Resolver,
    ) -> Option<Problem> {
        let instruction = instruction.syntax();
        self.judge(instruction, resolver).map(|problem| self.with_fix(problem, instruction))
    }

    #[cold]
    fn with_fix(&mut self, mut problem: Problem, instruction: Node<'_>) -> Problem {
        let (proposals, platform) = (std::mem::take(&mut problem.proposals), self.platform);
        if !proposals.is_empty() {
            let new = || Box::new(Verifier { platform, ..Verifier::default() });
            let trial = self.trial.get_or_insert_with(new);
            let names = &self.arguments.names;
            let (mut guesses, evident): (Vec<_>, Vec<_>) =
                proposals.into_iter().partition(|it| it.is_guess);
            problem.fix = fixes::choose(evident.clone(), instruction, names, trial);
            if problem.fix.is_none() {
                guesses.extend(fixes::continued(&evident, instruction, names, trial));
                problem.guess = fixes::choose(guesses, instruction, names, trial).map(Box::new);
            }
        }
        problem
    }

    /// The first problem, with proposals in the place of a fix.
    pub(crate) fn judge(
        &mut self,
        instruction: Node<'_>,
        resolver: &mut impl Resolver,
    ) -> Option<Problem> {
        let (mut mnemonic, mut guard) = (None, None);
        self.arguments.clear();
        self.bound.clear();
        self.chosen = (usize::MAX, 0);
        for node in instruction.nodes() {
            match node.kind() {
                MNEMONIC => mnemonic = Some(node),
                GUARD => {
                    let name = node.child(NAME_REF);
                    guard = name.map(|name| (name.range(), self.arguments.name(name, resolver)));
                }
                ERROR => {}
                _ => self.arguments.push_operand(node, resolver),
            }
        }
        let mnemonic = mnemonic?;
        let is_right = self.choose(mnemonic);
        let guard = guard.filter(|&(_, symbol)| !can_guard(symbol));
        if is_right && guard.is_none() && !self.arguments.is_suspect() {
            return if self.arguments.has_special_register {
                self.special_register_gate()
            } else {
                None
            };
        }
        let problem = self.explain(instruction, mnemonic, guard)?;
        Some(Problem { nearest: self.form(), ..problem })
    }

    /// Matches the mnemonic, finds its best candidate, binds the operands, and says whether all is well.
    fn choose(&mut self, mnemonic: Node<'_>) -> bool {
        let match_index = self.match_mnemonic(mnemonic);
        let Verifier { mnemonics, arguments, bound, seen, platform, .. } = self;
        let matched = &mnemonics[match_index];
        let mut best = None;
        for (index, candidate) in matched.candidates.iter().enumerate() {
            let outcome = Binder { arguments, bound }.operands(&candidate.operands);
            let is_broken = !candidate.open_rules.is_empty() && {
                look(arguments, bound, seen);
                broken_rule(candidate, *platform, seen).is_some()
            };
            if outcome.is_perfect() && !is_broken {
                self.chosen = (match_index, index);
                return matched.problem.is_none() && matched.warning.is_none();
            }
            let distance = (outcome.distance(), is_broken, outcome.doubts);
            if best.as_ref().is_none_or(|(so_far, _)| distance < *so_far) {
                best = Some((distance, index));
            }
        }
        self.chosen = (match_index, best.map_or(0, |(_, index)| index));
        false
    }

    #[inline]
    pub(crate) fn match_mnemonic(&mut self, mnemonic: Node<'_>) -> usize {
        let address = std::ptr::from_ref(mnemonic.data()).addr();
        match self.by_address.get(&address) {
            Some(&(_, index)) => index,
            None => self.add_match(mnemonic, address),
        }
    }

    #[cold]
    fn add_match(&mut self, mnemonic: Node<'_>, address: usize) -> usize {
        if self.by_address.len().max(self.mnemonics.len()) >= CACHE_LIMIT {
            self.mnemonics.clear();
            self.by_address.clear();
            self.by_text.clear();
        }
        let Verifier { mnemonics, platform, .. } = self;
        let mut add = || {
            mnemonics.push(MnemonicMatch::new(&Words::new(mnemonic), *platform));
            mnemonics.len() - 1
        };
        if mnemonic.range().len() > LONGEST_CACHED {
            return add();
        }
        let index = *self.by_text.entry(mnemonic.data().to_string()).or_insert_with(add);
        self.by_address.insert(address, (mnemonic.data().to_owned(), index));
        index
    }

    pub(crate) fn matched(&self, index: usize) -> &MnemonicMatch {
        &self.mnemonics[index]
    }

    #[cold]
    fn explain(
        &mut self,
        instruction: Node<'_>,
        mnemonic: Node<'_>,
        bad_guard: Option<(TextRange, Symbol)>,
    ) -> Option<Problem> {
        let Verifier { mnemonics, arguments, bound, seen, chosen, .. } = self;
        let matched = &mnemonics[chosen.0];
        let candidate = matched.candidates.get(chosen.1);
        let outcome =
            candidate.map(|candidate| Binder { arguments, bound }.operands(&candidate.operands));
        look(arguments, bound, seen);
        let site = Site { instruction, mnemonic, arguments };
        if let Some(problem) = &matched.problem {
            return Some(problem.clone().moved_by(mnemonic.range().start()));
        }
        if let Some((range, symbol)) = bad_guard {
            let (text, found) = (site.quote(range), describe_symbol(symbol));
            let message = format!("a guard must be a predicate, but {text} is {found}");
            return Some(Problem::new(ProblemKind::OperandType, range, message));
        }
        if let Some(error) = arguments.constant_error {
            return Some(Problem::new(ProblemKind::ImmediateValue, error.range, error.to_string()));
        }
        if let Some(range) = arguments.bad_offset {
            let message = format!("an offset must be an integer, but {} is not", site.quote(range));
            return Some(Problem::new(ProblemKind::OperandType, range, message));
        }
        if let Some(Outcome { first: Some(mismatch), .. }) = outcome {
            let problem = Problem { proposals: site.proposals(mismatch), ..site.explain(mismatch) };
            return Some(match problem.kind {
                ProblemKind::OperandType => with_source_type(problem, mnemonic),
                _ => problem,
            });
        }
        match broken_rule(
            &self.mnemonics[self.chosen.0].candidates[self.chosen.1],
            self.platform,
            &self.seen,
        ) {
            Some(rule) => self.explain_rule(rule, mnemonic),
            None => self.special_register_gate().or_else(|| self.warning(mnemonic)),
        }
    }

    fn warning(&self, mnemonic: Node<'_>) -> Option<Problem> {
        if let Some(warning) = &self.mnemonics[self.chosen.0].warning {
            return Some(warning.clone().moved_by(mnemonic.range().start()));
        }
        let message = "a predicate is no data, though ptxas lets it stand in a vector".to_owned();
        Some(Problem::new(
            ProblemKind::PredicateInVector,
            self.arguments.packed_predicate?,
            message,
        ))
    }

    fn explain_rule(&self, rule: &'static Rule, mnemonic: Node<'_>) -> Option<Problem> {
        let needs = self.requirements()?;
        let (words, start) = (Words::new(mnemonic), mnemonic.range().start());
        let facts = Facts { operands: Some(&self.seen), ..Facts::of(&self.candidate()?.fit) };
        let operand = [rule.when, rule.needs].iter().flat_map(Cond::atoms).find_map(|atom| {
            let Cond::Operand(name, _) = atom else { return None };
            let bound = self.bound.iter().find(|bound| bound.name == name)?;
            Some((name, self.arguments.all[bound.argument].range))
        });
        let whole = ptxkit_syntax::Quoted(&words.text()).to_string();
        let Some(platform) = self.platform.filter(|_| rule.holds(&facts) != Some(false)) else {
            let range = operand.map_or(mnemonic.range(), |(_, range)| range);
            let sentences = RuleText::for_messages(self.form()?.table).sentences(rule);
            let message = format!("{whole} breaks a rule: {}", sentences.join("; "));
            return Some(Problem::new(ProblemKind::OperandKind, range, message));
        };
        if let Some(problem) =
            sets_a_last(&rule.needs).then(|| missing_on(&words, platform)).flatten()
        {
            return Some(problem.moved_by(start));
        }
        let (subject, range) = match (operand, &culprits(&words, &rule.when, &facts)[..]) {
            (Some((name, range)), _) => (format!("{whole} with this `{name}`"), range),
            (None, &[(word, range)]) => (format!("`{}` with `{word}`", words.name), range + start),
            (None, _) => (whole, mnemonic.range()),
        };
        Some(Problem::gate(&subject, range, &needs, platform))
    }

    fn special_register_gate(&self) -> Option<Problem> {
        let platform = self.platform?;
        self.arguments.names.iter().find_map(|&(range, symbol)| {
            let Symbol::Special(register) = symbol else { return None };
            let is_missing =
                register.table().needs.holds(&Facts::default().on(platform)) == Some(false);
            let subject = || format!("`{register}`");
            is_missing.then(|| Problem::gate(&subject(), range, &register.requirements(), platform))
        })
    }

    /// The text of an operand, with its brackets if it stands alone in them.
    pub(crate) fn range_of(&self, bound: &Bound) -> TextRange {
        self.arguments.all[bound.brackets.unwrap_or(bound.argument)].range
    }

    pub(crate) fn candidate(&self) -> Option<&Candidate> {
        self.mnemonics.get(self.chosen.0)?.candidates.get(self.chosen.1)
    }

    /// The kind of the last instruction.
    pub fn kind(&self) -> InstructionKind {
        self.mnemonics.get(self.chosen.0).map_or(InstructionKind::Unknown, |matched| matched.kind)
    }

    /// The form that the last instruction has, or comes nearest to.
    pub fn form(&self) -> Option<Form> {
        Some(Form { kind: self.kind(), table: self.candidate()?.fit.form })
    }

    /// Whether every sound instruction with the last one's mnemonic has its requirements too.
    pub fn has_usual_requirements(&self) -> bool {
        let is_fixed = |matched: &MnemonicMatch| matched.has_fixed_requirements;
        !self.arguments.has_special_register
            && self.mnemonics.get(self.chosen.0).is_some_and(is_fixed)
    }

    /// The versions and targets that allow the last instruction; `None` if none does.
    pub fn requirements(&self) -> Option<Requirements> {
        let Verifier { mnemonics, arguments, chosen, .. } = self;
        let matched = mnemonics.get(chosen.0).filter(|matched| matched.problem.is_none())?;
        let (mut bound, mut seen) = (Vec::new(), Vec::new());
        let fitting = matched.candidates.iter().filter_map(|candidate| {
            let outcome = Binder { arguments, bound: &mut bound }.operands(&candidate.operands);
            look(arguments, &bound, &mut seen);
            let facts = Facts { operands: Some(&seen), ..Facts::of(&candidate.fit) };
            outcome.first.is_none().then(|| candidate.requirements(&facts))
        });
        let needs = fitting.reduce(|all, other| all.union(&other))?;
        Some(arguments.names.iter().fold(needs, |needs, (_, symbol)| match symbol {
            Symbol::Special(register) => needs.intersection(&register.requirements()),
            _ => needs,
        }))
    }
}

impl Access {
    pub(crate) fn of(role: Role) -> Access {
        match role {
            Role::In => Access::Read,
            Role::Out => Access::Write,
            Role::InOut => Access::ReadWrite,
        }
    }
}

/// `mul.wide.u32` for a product of 32 bits has sound modifiers, and operands that are too narrow.
fn with_source_type(problem: Problem, mnemonic: Node<'_>) -> Problem {
    let words = Words::new(mnemonic);
    match (Search { words: &words, platform: None }).source_type() {
        Some((index, half)) => {
            problem.proposing(words.ranges[index] + mnemonic.range().start(), &*half)
        }
        None => problem,
    }
}

/// Whether it asks for a version or target before some other.
fn sets_a_last(needs: &Cond) -> bool {
    match needs {
        Cond::Not(inner) => matches!(inner, Cond::Since(_) | Cond::On(_)),
        Cond::All(parts) | Cond::Any(parts) => parts.iter().any(sets_a_last),
        _ => false,
    }
}

fn can_guard(symbol: Symbol) -> bool {
    let ty = match symbol {
        Symbol::Register { ty, .. } => ty,
        Symbol::Special(register) => register.ty(),
        _ => return symbol == Symbol::Unknown,
    };
    ty.as_type().is_some_and(|ty| ty.family == Family::Predicate)
}

fn look(arguments: &Arguments, bound: &[Bound], seen: &mut Vec<(&'static str, Seen)>) {
    seen.clear();
    seen.extend(
        bound.iter().map(|bound| (bound.name, values::seen(&arguments.all[bound.argument]))),
    );
}

fn broken_rule(
    candidate: &Candidate,
    platform: Option<Platform>,
    seen: &[(&'static str, Seen)],
) -> Option<&'static Rule> {
    let facts = Facts { platform, operands: Some(seen), ..Facts::of(&candidate.fit) };
    candidate.open_rules.iter().copied().find(|rule| rule.holds(&facts) == Some(false))
}
