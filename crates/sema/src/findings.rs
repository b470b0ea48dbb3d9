//! Where the rules put what they find, and the test of a feature against the module's header.

use std::fmt::Display;

use ptxkit_ast::ast::Constant;
use ptxkit_ast::internal::evaluate;
use ptxkit_ast::isa::{Platform, Problem, ProblemKind, Requirements, Target, Version};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use crate::codes;
use crate::green::split_number;

/// The versions and targets that have a feature.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Gate {
    since: Version,
    removed: Option<Version>,
    target: Target,
}

impl Gate {
    pub(crate) const OPEN: Gate = Gate::since(1, 0);

    pub(crate) const fn since(major: u16, minor: u16) -> Gate {
        Gate { since: Version::new(major, minor), removed: None, target: Target::sm(10) }
    }

    pub(crate) const fn on(self, sm: u16) -> Gate {
        Gate { target: Target::sm(sm), ..self }
    }

    pub(crate) const fn on_family(self, sm: u16) -> Gate {
        Gate { target: Target::family(sm), ..self }
    }

    pub(crate) const fn removed_in(self, major: u16, minor: u16) -> Gate {
        Gate { removed: Some(Version::new(major, minor)), ..self }
    }

    fn allows(self, Platform { version, target }: Platform) -> bool {
        version >= self.since
            && self.removed.is_none_or(|removed| version < removed)
            && target.provides(self.target)
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Findings {
    pub(crate) list: Vec<Diagnostic>,
    /// `None` when the header gives nothing to hold features against.
    pub(crate) platform: Option<Platform>,
    /// Whether the module is newer than the spec, so that the unknown is no error.
    pub(crate) is_newer: bool,
    /// What the features seen so far need, if anybody asks.
    pub(crate) needs: Option<Box<Requirements>>,
}

impl Findings {
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        self.list.push(diagnostic);
    }

    pub(crate) fn error(&mut self, code: &'static str, range: TextRange, text: impl Into<String>) {
        self.push(Diagnostic::error(code, range, text));
    }

    /// An error about a word that a later PTX might define.
    pub(crate) fn unknown(&mut self, diagnostic: Diagnostic) {
        if !self.is_newer {
            self.push(diagnostic);
        }
    }

    /// Runs rules on one piece of text, and keeps only the first of their findings.
    pub(crate) fn first_of(&mut self, rules: impl FnOnce(&mut Findings)) -> bool {
        let before = self.list.len();
        rules(self);
        self.list.truncate(before + 1);
        self.list.len() > before
    }

    pub(crate) fn is_before(&self, major: u16, minor: u16) -> bool {
        self.platform.is_some_and(|platform| platform.version < Version::new(major, minor))
    }

    pub(crate) fn need(&mut self, requirements: &Requirements) {
        if let Some(needs) = &mut self.needs {
            **needs = needs.intersection(requirements);
        }
    }

    /// Reports `subject` unless the header allows it.
    #[inline]
    pub(crate) fn require(&mut self, gate: Gate, range: TextRange, subject: impl Display) {
        let refusing = self.platform.filter(|&platform| !gate.allows(platform));
        if refusing.is_none() && self.needs.is_none() {
            return;
        }
        let requirements = Requirements::between(gate.since, gate.removed, gate.target);
        self.need(&requirements);
        let Some(platform) = refusing else { return };
        match gate.removed.filter(|&removed| platform.version >= removed) {
            Some(removed) => {
                let version = platform.version;
                let message = format!("PTX {removed} removed {subject}, and this is {version}");
                self.error(codes::VERSION, range, message);
            }
            None => {
                self.problem(Problem::gate(&subject.to_string(), range, &requirements, platform))
            }
        }
    }

    pub(crate) fn problem(&mut self, problem: Problem) {
        let (code, may_be_new) = match problem.kind {
            ProblemKind::UnknownInstruction => (codes::UNKNOWN_INSTRUCTION, true),
            ProblemKind::UnknownModifier => (codes::UNKNOWN_MODIFIER, true),
            ProblemKind::MissingModifier => (codes::MISSING_MODIFIER, true),
            ProblemKind::ClashingModifiers => (codes::CLASHING_MODIFIERS, true),
            ProblemKind::RepeatedModifier => (codes::REPEATED_MODIFIER, false),
            ProblemKind::OperandCount => (codes::OPERAND_COUNT, false),
            ProblemKind::OperandType => (codes::OPERAND_TYPE, false),
            ProblemKind::VectorLength => (codes::VECTOR_LENGTH, false),
            ProblemKind::ImmediateValue => (codes::IMMEDIATE_VALUE, false),
            ProblemKind::NotWritable => (codes::NOT_WRITABLE, false),
            ProblemKind::Version => (codes::VERSION, true),
            ProblemKind::Target => (codes::TARGET, true),
            _ if !problem.is_error() => (codes::SENSELESS_INSTRUCTION, false),
            _ => (codes::OPERAND_KIND, false),
        };
        if !(may_be_new && self.is_newer) {
            let new = if problem.is_error() { Diagnostic::error } else { Diagnostic::warning };
            let diagnostic = new(code, problem.range, problem.message);
            self.push(match problem.fix {
                Some(edit) => diagnostic.with_fix(edit),
                None => diagnostic,
            });
        }
    }

    /// The value of a constant expression; reports why it has none.
    #[inline]
    pub(crate) fn constant(&mut self, node: Node<'_>) -> Option<Constant> {
        evaluate(node).map_err(|why| self.error(codes::CONSTANT, why.range, why.to_string())).ok()
    }

    /// The value of a literal that ptxas keeps in 32 bits.
    #[inline]
    pub(crate) fn small_integer(&mut self, literal: Node<'_>) -> Option<u32> {
        let value = u32::try_from(self.constant(literal)?.as_u64()?);
        let message = "this number does not fit in 32 bits";
        value.map_err(|_| self.error(codes::CONSTANT, literal.range(), message)).ok()
    }
}

/// The one candidate that `word` is most likely a misspelling of.
#[doc(hidden)]
pub fn closest<'a>(word: &str, among: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 200;
    let limit = if word.len() > LONGEST { 0 } else { (word.len() / 4).min(2) };
    // A name with another number is another thing, not a misspelling.
    let stem = split_number(word).map(|it| it.0).filter(|_| !word.starts_with('.'));
    let is_other =
        |it: &&'a str| *it != word && (stem.is_none() || split_number(it).map(|it| it.0) != stem);
    let near =
        among.into_iter().filter(is_other).filter(|it| it.len().abs_diff(word.len()) <= limit);
    let distance = |it: &str| match it.eq_ignore_ascii_case(word) {
        true => 0,
        false if limit == 0 => 1,
        false => strsim::osa_distance(word, it),
    };
    let rated = near.map(|it| (distance(it), it)).filter(|&(distance, _)| distance <= limit);
    rated.min().map(|(_, it)| it)
}

/// Ends the message with a guess, which is never certain enough for a fix.
pub(crate) fn suggest(mut diagnostic: Diagnostic, guess: Option<&str>) -> Diagnostic {
    if let Some(guess) = guess {
        diagnostic.message += &format!("; did you mean {}?", Quoted(guess));
    }
    diagnostic
}
