//! Where the checks put what they find, and the test of a feature against the module's header.

use std::fmt::Display;

use ptxkit_ast::ast::Constant;
use ptxkit_ast::internal::features::{self, Feature};
use ptxkit_ast::isa::{Platform, Problem, ProblemKind, Requirements, Target, TargetInfo, Version};
use ptxkit_ast::view::{Expr, Literal, Token, View};
use ptxkit_syntax::{Diagnostic, Quoted, Severity, TextRange};

use crate::codes;

/// A finding with the severity that the registry gives its code.
#[cold]
pub(crate) fn finding(
    code: &'static str,
    range: TextRange,
    message: impl Into<String>,
) -> Diagnostic {
    match codes::lookup(code).map(|entry| entry.severity) {
        Some(Severity::Warning) => Diagnostic::warning(code, range, message),
        _ => Diagnostic::error(code, range, message),
    }
}

/// Where a node's first word stands.
pub(super) fn keyword<'a>(node: impl View<'a>) -> TextRange {
    node.syntax().first_token().map_or(node.syntax().range(), Token::range)
}

/// Ends the message with a guess, which is never certain enough for a fix.
pub(super) fn suggest(mut diagnostic: Diagnostic, guess: Option<&str>) -> Diagnostic {
    if let Some(guess) = guess {
        diagnostic.message += &format!("; did you mean {}?", Quoted(guess));
    }
    diagnostic
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Findings {
    pub(crate) list: Vec<Diagnostic>,
    /// `None` when the header gives nothing to hold features against.
    pub(super) platform: Option<Platform>,
    /// For a fragment, as much of a header as is known.
    pub(super) given: Option<Given>,
    /// Whether the module is newer than the spec, so that the unknown is no error.
    pub(super) is_newer: bool,
    /// What the features seen so far need, if anybody asks.
    pub(crate) needs: Option<Box<Requirements>>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Given {
    pub(super) version: Option<Version>,
    pub(super) target: Option<Target>,
}

impl Given {
    /// The choice that comes nearest to `needs`, if every choice for what is not given fails them.
    fn refusing(self, needs: &Requirements) -> Option<Platform> {
        match (self.version, self.target) {
            (Some(version), None)
                if needs.targets().all(|target| !needs.allows(Platform::new(version, target))) =>
            {
                let oldest = needs.targets().min_by_key(|&target| needs.least_version_on(target));
                Some(Platform::new(version, oldest?))
            }
            (None, Some(target))
                if TargetInfo::of(target).is_some() && needs.least_version_on(target).is_none() =>
            {
                Some(Platform::new(Version::LATEST, target))
            }
            _ => None,
        }
    }
}

impl Findings {
    pub(super) fn push(&mut self, diagnostic: Diagnostic) {
        self.list.push(diagnostic);
    }

    pub(crate) fn report(
        &mut self,
        code: &'static str,
        range: TextRange,
        message: impl Into<String>,
    ) {
        self.push(finding(code, range, message));
    }

    /// An error about a word that a later PTX might define.
    pub(super) fn unknown(&mut self, diagnostic: Diagnostic) {
        if !self.is_newer {
            self.push(diagnostic);
        }
    }

    /// Runs checks on one piece of text, and keeps only the first of their findings.
    pub(super) fn first_of(&mut self, checks: impl FnOnce(&mut Findings)) -> bool {
        let before = self.list.len();
        checks(self);
        self.list.truncate(before + 1);
        self.list.len() > before
    }

    pub(super) fn set_platform(&mut self, of_header: Option<Platform>) {
        let given = || {
            let target = TargetInfo::of(self.given?.target?)?;
            let version = self.given?.version.filter(|&version| version <= Version::LATEST)?;
            Some(Platform::new(version.max(target.since()), target.target()))
        };
        self.platform = of_header.or_else(given);
    }

    /// Whether the header has `feature`; `None` if that is not known.
    pub(super) fn has(&self, feature: &Feature) -> Option<bool> {
        self.platform.map(|platform| features::is_allowed(feature, platform))
    }

    pub(crate) fn need(&mut self, requirements: &Requirements) {
        if let Some(needs) = &mut self.needs {
            **needs = needs.intersection(requirements);
        }
    }

    /// Whether it is not enough to hold things against `platform`.
    #[inline]
    pub(super) fn wants_requirements(&self) -> bool {
        let is_partial = |given: Given| given.version.is_some() || given.target.is_some();
        self.needs.is_some() || self.platform.is_none() && self.given.is_some_and(is_partial)
    }

    /// Reports `feature` unless the header allows it.
    pub(super) fn require(&mut self, feature: &Feature, range: TextRange) {
        self.require_as(feature, range, feature.name);
    }

    pub(super) fn require_keyword(&mut self, word: Option<Token<'_>>) {
        if let Some(word) = word
            && let Some(feature) = features::keyword(word.text())
        {
            self.require_as(feature, word.range(), Quoted(word.text()));
        }
    }

    pub(super) fn require_as(
        &mut self,
        feature: &Feature,
        range: TextRange,
        subject: impl Display,
    ) {
        let refusing = self.platform.filter(|&platform| !features::is_allowed(feature, platform));
        if refusing.is_none() && !self.wants_requirements() {
            return;
        }
        let needs = features::requirements(feature);
        self.need(&needs);
        if let Some(platform) = refusing.or_else(|| self.refusing_choice(&needs)) {
            let problem = features::refusal(&subject.to_string(), range, &needs, platform);
            self.list.extend(self.diagnostic_of(problem));
        }
    }

    /// Where half a header is known, the nearest whole one, if none of them allows `needs`.
    pub(super) fn refusing_choice(&self, needs: &Requirements) -> Option<Platform> {
        self.given.filter(|_| self.platform.is_none())?.refusing(needs)
    }

    /// `None` if a later PTX might allow it, and the module is that new.
    pub(super) fn diagnostic_of(&self, problem: Problem) -> Option<Diagnostic> {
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
        let diagnostic = finding(code, problem.range, problem.message);
        let guessed = problem
            .guess
            .into_iter()
            .map(|edit| *edit)
            .fold(diagnostic, Diagnostic::with_unsafe_fix);
        (!may_be_new || !self.is_newer)
            .then(|| problem.fix.into_iter().fold(guessed, Diagnostic::with_fix))
    }

    /// The value of a constant expression; reports why it has none.
    #[inline]
    pub(super) fn constant(&mut self, expr: Expr<'_>) -> Option<Constant> {
        expr.evaluate().map_err(|why| self.report(codes::CONSTANT, why.range, why.to_string())).ok()
    }

    /// The value of a literal that ptxas keeps in 32 bits.
    #[inline]
    pub(super) fn small_integer(&mut self, literal: Literal<'_>) -> Option<u32> {
        let value = u32::try_from(self.constant(literal.into())?.as_u64()?);
        let message = "this number does not fit in 32 bits";
        value.map_err(|_| self.report(codes::CONSTANT, literal.range(), message)).ok()
    }
}
