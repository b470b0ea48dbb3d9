//! `.version`, `.target` and `.address_size`: their order, their values, and what they promise.

use ptxkit_ast::isa::{self, Platform, Target, TargetInfo, Version};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit, TextRange, TextSize};

use crate::findings::{Findings, Gate, closest, suggest};
use crate::green::{children, word};
use crate::rules::{keyword, require_keyword};
use crate::{CheckOptions, codes};

const OPTIONS: [&str; 4] = ["texmode_unified", "texmode_independent", "debug", "map_f64_to_f32"];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Start,
    AfterVersion,
    AfterTarget,
    Done,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Header {
    stage: Stage,
    /// One finding says all about the order.
    is_out_of_order: bool,
    /// That the version lacks the target. Like ptxas, we say so only if a statement follows.
    too_old: Option<Diagnostic>,
    /// What to take in place of the written version and target.
    assumed: (Option<Version>, Option<Target>),
    pub(crate) version: Option<(Version, TextRange)>,
    pub(crate) target: Option<(Target, TextRange)>,
    /// That of the last `.target` in a body.
    target_in_body: Option<Target>,
    pub(crate) address_size: Option<(u32, TextRange)>,
    options: Vec<(&'static str, TextRange)>,
    /// The platform from the end of the header on, then from each `.target` in a body on.
    platforms: Vec<(TextRange, Option<Platform>)>,
}

impl Header {
    pub(super) fn new(options: &CheckOptions) -> Header {
        Header { assumed: (options.version, options.target), ..Header::default() }
    }

    /// Where a target option such as `debug` stands.
    pub(crate) fn option(&self, name: &str) -> Option<TextRange> {
        self.options.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    /// ptxas holds its `-arch` against the last `.target` alone, even one in a body.
    pub(crate) fn last_target(&self) -> Option<Target> {
        self.target_in_body.or(self.target.map(|it| it.0))
    }

    pub(crate) fn platform_at(&self, offset: TextSize) -> Option<Platform> {
        let before = self.platforms.partition_point(|it| it.0.start() <= offset);
        self.platforms[..before].last()?.1
    }

    /// Sees every top-level statement, and says whether it was one of the header's.
    pub(super) fn take(
        &mut self,
        statement: Node<'_>,
        is_broken: bool,
        findings: &mut Findings,
    ) -> bool {
        let (kind, at) = (statement.kind(), keyword(statement));
        let (next, complaint) = match (kind, self.stage) {
            // It may be a mangled header.
            (ERROR, stage) if stage < Stage::Done => {
                self.is_out_of_order = true;
                return false;
            }
            (VERSION_DIRECTIVE, Stage::Start) => (Stage::AfterVersion, None),
            (VERSION_DIRECTIVE, stage) => {
                (stage, Some("a module has one `.version`, at its start"))
            }
            (TARGET_DIRECTIVE, Stage::AfterVersion | Stage::AfterTarget) => {
                (Stage::AfterTarget, None)
            }
            (TARGET_DIRECTIVE, Stage::Done) => {
                (Stage::Done, Some("`.target` must come right after `.version`"))
            }
            (TARGET_DIRECTIVE, _) => (Stage::AfterTarget, self.missing()),
            (ADDRESS_SIZE_DIRECTIVE, Stage::Done) => {
                (Stage::Done, Some("a module has one `.address_size`, right after `.target`"))
            }
            _ => (Stage::Done, self.missing()),
        };
        if let Some(message) = complaint {
            self.complain(at, message, findings);
        }
        match kind {
            VERSION_DIRECTIVE if complaint.is_none() => self.read_version(statement, findings),
            TARGET_DIRECTIVE if next != Stage::Done && !is_broken => {
                self.read_target(statement, findings)
            }
            _ => {}
        }
        if next == Stage::Done && self.stage != Stage::Done {
            self.settle(statement.range(), findings);
        }
        self.stage = next;
        if kind == ADDRESS_SIZE_DIRECTIVE && complaint.is_none() && !is_broken {
            findings.first_of(|findings| self.read_address_size(statement, findings));
        }
        let is_own = matches!(kind, VERSION_DIRECTIVE | TARGET_DIRECTIVE | ADDRESS_SIZE_DIRECTIVE);
        findings.list.extend(self.too_old.take_if(|_| !is_own));
        is_own
    }

    /// At the end of a module, which may have had nothing but its header.
    pub(crate) fn close(&mut self, end: TextSize, findings: &mut Findings) {
        if self.stage == Stage::Done {
            return;
        }
        if let Some(message) = self.missing() {
            let range = self.version.map_or(TextRange::empty(end), |it| it.1);
            self.complain(range, message, findings);
        }
        self.settle(TextRange::empty(end), findings);
    }

    fn missing(&self) -> Option<&'static str> {
        match self.stage {
            Stage::Start => Some("a module must begin with `.version`, then `.target`"),
            Stage::AfterVersion => {
                Some("`.version` must be followed by a `.target` such as `sm_90`")
            }
            _ => None,
        }
    }

    fn complain(&mut self, range: TextRange, message: &str, findings: &mut Findings) {
        if !std::mem::replace(&mut self.is_out_of_order, true) {
            findings.error(codes::HEADER, range, message);
        }
    }

    fn read_version(&mut self, directive: Node<'_>, findings: &mut Findings) {
        let Some(number) = directive.tokens().find(|it| it.kind() == FLOAT_NUMBER) else { return };
        let range = number.range();
        let Some(version) = self.assumed.0.or_else(|| Version::parse(number.text())) else {
            return findings.error(codes::HEADER, range, "this is no PTX version");
        };
        // ptxas reads 7.10 as 8.0.
        let tenths = |it: Version| u32::from(it.major()) * 10 + u32::from(it.minor());
        match isa::versions().iter().find(|&&it| tenths(it) == tenths(version)) {
            Some(&known) => self.version = Some((known, range)),
            None if version > Version::LATEST => {
                self.version = Some((version, range));
                newer(format!("PTX {version}"), range, findings);
            }
            None => {
                findings.error(codes::HEADER, range, format!("there is no PTX version {version}"))
            }
        }
    }

    fn read_target(&mut self, directive: Node<'_>, findings: &mut Findings) {
        for node in children(directive, WORD) {
            let (text, range) = (word(node), node.range());
            if let Some(target) = Target::parse(text) {
                self.target = Some((self.assumed.1.unwrap_or(target), range));
            } else if let Some(option) = OPTIONS.into_iter().find(|&it| it == text) {
                if self.target.is_none() {
                    let message = "`.target` must begin with an architecture such as `sm_90`";
                    self.complain(range, message, findings);
                }
                if self.option(option).is_none() {
                    self.options.push((option, range));
                }
            } else {
                self.is_out_of_order = true;
                findings.unknown(unknown_target(text, range));
            }
        }
    }

    fn read_address_size(&mut self, directive: Node<'_>, findings: &mut Findings) {
        require_keyword(directive, Gate::since(2, 3), findings);
        let Some(literal) = directive.child(LITERAL) else { return };
        match findings.small_integer(literal) {
            Some(bits @ (32 | 64)) => self.address_size = Some((bits, literal.range())),
            _ => {
                findings.error(codes::HEADER, literal.range(), "the address size must be 32 or 64")
            }
        }
    }

    /// The header is whole: decides what the rest is held against.
    fn settle(&mut self, next: TextRange, findings: &mut Findings) {
        findings.platform =
            self.target.and_then(|(target, at)| self.platform(target, at, findings));
        self.platforms.push((TextRange::empty(next.start()), findings.platform));
        for &(option, range) in &self.options {
            match option {
                "debug" => findings.require(Gate::since(3, 0), range, "`debug`"),
                "texmode_independent" if self.option("texmode_unified").is_some() => {
                    findings.error(codes::HEADER, range, "a module has only one texturing mode");
                }
                "texmode_independent" => findings.require(Gate::since(1, 5), range, Quoted(option)),
                "map_f64_to_f32" if self.target.is_some_and(|it| it.0.number() >= 13) => {
                    findings.error(
                        codes::TARGET,
                        range,
                        "`map_f64_to_f32` is only for sm_10 to sm_12",
                    );
                }
                _ => {}
            }
        }
    }

    fn platform(
        &mut self,
        target: Target,
        at: TextRange,
        findings: &mut Findings,
    ) -> Option<Platform> {
        let Some(info) = TargetInfo::of(target) else {
            match isa::targets().iter().all(|it| it.target().number() < target.number()) {
                true => newer(target.to_string(), at, findings),
                false => findings.unknown(unknown_target(&target.to_string(), at)),
            }
            return None;
        };
        let ((version, range), since) =
            (self.version.filter(|_| !findings.is_newer)?, info.since());
        if version < since {
            let message =
                format!("{target} needs `.version` {since} or later, but this is {version}");
            let error = Diagnostic::error(codes::VERSION, at, message);
            self.too_old = Some(error.with_fix(TextEdit::replace(range, since.to_string())));
        }
        Some(Platform::new(version.max(since), target))
    }

    /// A `.target` in a body, which holds until the next one.
    pub(super) fn retarget(&mut self, directive: Node<'_>, findings: &mut Findings) {
        for node in children(directive, WORD).filter(|&it| !OPTIONS.contains(&word(it))) {
            match Target::parse(word(node)) {
                Some(target) => {
                    self.target_in_body = Some(target);
                    findings.platform = self.platform(target, node.range(), findings);
                    findings.list.extend(self.too_old.take());
                    self.platforms.push((directive.range(), findings.platform));
                }
                None => findings.unknown(unknown_target(word(node), node.range())),
            }
        }
    }

    pub(super) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange) {
        let (version, target) = (self.version.as_mut(), self.target.as_mut());
        let values = version.map(|it| &mut it.1).into_iter().chain(target.map(|it| &mut it.1));
        let options = self.options.iter_mut().map(|it| &mut it.1);
        let platforms = self.platforms.iter_mut().map(|it| &mut it.0);
        let address_size = self.address_size.as_mut().map(|it| &mut it.1);
        values.chain(address_size).chain(options).chain(platforms).for_each(|it| *it = map(*it));
    }
}

fn newer(what: String, range: TextRange, findings: &mut Findings) {
    if !std::mem::replace(&mut findings.is_newer, true) {
        let latest = Version::LATEST;
        let message = format!(
            "{what} is newer than ptxkit, which knows PTX up to {latest}; what it does not know is not checked"
        );
        findings.push(Diagnostic::warning(codes::NEWER_THAN_SPEC, range, message));
    }
}

fn unknown_target(text: &str, range: TextRange) -> Diagnostic {
    let names: Vec<_> = isa::targets().iter().map(|it| it.target().to_string()).collect();
    let guess = closest(text, names.iter().map(String::as_str).chain(OPTIONS));
    let message = format!("there is no target or target option {}", Quoted(text));
    suggest(
        Diagnostic::error(codes::HEADER, range, message),
        guess.filter(|_| Target::parse(text).is_none()),
    )
}
