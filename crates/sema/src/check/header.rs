//! `.version`, `.target` and `.address_size`: their order, their values, and what they promise.

use ptxkit_ast::internal::{closest_name, features};
use ptxkit_ast::isa::{self, Platform, Target, TargetInfo, Version};
use ptxkit_ast::view::{
    AddressSizeDirective, Node, Statement, TargetDirective, VersionDirective, View,
};
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit, TextRange, TextSize};

use super::findings::{Findings, Given, finding, keyword, suggest};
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

/// Something that the header says, and where.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stated<T> {
    pub(crate) value: T,
    pub(super) range: TextRange,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Header {
    stage: Stage,
    /// One finding says all about the order.
    is_out_of_order: bool,
    /// That the version lacks the target. Like ptxas, we say so only if a statement follows.
    too_old: Option<Diagnostic>,
    /// What to take in place of the written version and target.
    assumed: Given,
    pub(crate) version: Option<Stated<Version>>,
    pub(crate) target: Option<Stated<Target>>,
    /// That of the last `.target` in a body.
    target_in_body: Option<Target>,
    pub(crate) address_size: Option<Stated<u32>>,
    options: Vec<Stated<&'static str>>,
    /// The platform from the end of the header on, then from each `.target` in a body on.
    platforms: Vec<Stated<Option<Platform>>>,
}

impl Header {
    pub(super) fn new(options: &CheckOptions) -> Header {
        let assumed = Given { version: options.version, target: options.target };
        // A fragment needs no header, so nothing is said about a missing one.
        Header { assumed, is_out_of_order: options.fragment.is_some(), ..Header::default() }
    }

    /// Where a target option such as `debug` stands.
    pub(crate) fn option(&self, name: &str) -> Option<TextRange> {
        self.options.iter().find(|option| option.value == name).map(|option| option.range)
    }

    /// ptxas holds its `-arch` against the last `.target` alone, even one in a body.
    pub(crate) fn last_target(&self) -> Option<Target> {
        self.target_in_body.or(self.target.map(|target| target.value))
    }

    pub(crate) fn platform_at(&self, offset: TextSize) -> Option<Platform> {
        let before = self.platforms.partition_point(|platform| platform.range.start() <= offset);
        self.platforms[..before].last()?.value
    }

    /// Gives a fix to an instruction that only lacks the `a` of `sm_90a`. It is not safe, since the
    /// module then runs on no later GPU.
    pub(crate) fn offer_target(&self, text: &str, finding: &mut Diagnostic) {
        if finding.code == codes::TARGET
            && finding.fix.is_none()
            && let Some(written) = self.target.filter(|_| self.assumed.target.is_none())
            && let Some(platform) =
                self.platform_at(finding.range.start()).filter(|it| it.target == written.value)
            && let Some(specific) = Target::parse(&format!("{}a", written.value))
            && isa::TargetInfo::of(specific).is_some_and(|known| known.since() <= platform.version)
            && isa::describe(&text[finding.range], Some(platform)).is_err()
            && isa::describe(&text[finding.range], Some(Platform::new(platform.version, specific)))
                .is_ok()
        {
            *finding = finding
                .clone()
                .with_unsafe_fix(TextEdit::replace(written.range, specific.to_string()));
        }
    }

    /// Sees every top-level statement, and says whether it was one of the header's.
    pub(super) fn take(
        &mut self,
        node: Node<'_>,
        is_broken: bool,
        findings: &mut Findings,
    ) -> bool {
        use Statement::{AddressSizeDirective, TargetDirective, VersionDirective};
        let statement = Statement::from_syntax(node);
        let (next, complaint) = match (statement, self.stage) {
            // It may be a mangled header.
            (None, stage) if stage < Stage::Done => {
                self.is_out_of_order = true;
                return false;
            }
            (Some(VersionDirective(_)), Stage::Start) => (Stage::AfterVersion, None),
            (Some(VersionDirective(_)), stage) => {
                (stage, Some("a module has one `.version`, at its start"))
            }
            (Some(TargetDirective(_)), Stage::Done) => {
                (Stage::Done, Some("`.target` must come right after `.version`"))
            }
            (Some(TargetDirective(_)), Stage::Start) => (Stage::AfterTarget, self.missing()),
            (Some(TargetDirective(_)), _) => (Stage::AfterTarget, None),
            (Some(AddressSizeDirective(_)), Stage::Done) => {
                (Stage::Done, Some("a module has one `.address_size`, right after `.target`"))
            }
            _ => (Stage::Done, self.missing()),
        };
        if let Some((message, statement)) = complaint.zip(statement) {
            self.complain(keyword(statement), message, findings);
        }
        if next == Stage::Done && self.stage != Stage::Done {
            self.settle(node.range(), findings);
        }
        self.stage = next;
        match statement {
            Some(VersionDirective(directive)) if complaint.is_none() => {
                self.read_version(directive, findings)
            }
            Some(TargetDirective(directive)) if next != Stage::Done && !is_broken => {
                self.read_target(directive, findings)
            }
            Some(AddressSizeDirective(directive)) if complaint.is_none() && !is_broken => {
                findings.first_of(|findings| self.read_address_size(directive, findings));
            }
            Some(VersionDirective(_) | TargetDirective(_) | AddressSizeDirective(_)) => {}
            _ => {
                findings.list.extend(self.too_old.take());
                return false;
            }
        }
        true
    }

    /// At the end of a module, which may have had nothing but its header.
    pub(crate) fn close(&mut self, end: TextSize, findings: &mut Findings) {
        if self.stage == Stage::Done {
            return;
        }
        if let Some(message) = self.missing() {
            let range = self.version.map_or(TextRange::empty(end), |version| version.range);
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
            findings.report(codes::HEADER, range, message);
        }
    }

    fn read_version(&mut self, directive: VersionDirective<'_>, findings: &mut Findings) {
        let Some(number) = directive.number() else { return };
        let range = number.range();
        let Some(version) = self.assumed.version.or(directive.version()) else {
            return findings.report(codes::HEADER, range, "this is no PTX version");
        };
        // ptxas reads 7.10 as 8.0.
        let tenths = |of: Version| u32::from(of.major()) * 10 + u32::from(of.minor());
        match isa::versions().iter().find(|&&known| tenths(known) == tenths(version)) {
            Some(&known) => self.version = Some(Stated { value: known, range }),
            None if version > Version::LATEST => {
                self.version = Some(Stated { value: version, range });
                newer(format!("PTX {version}"), range, findings);
            }
            None => {
                findings.report(codes::HEADER, range, format!("there is no PTX version {version}"))
            }
        }
    }

    fn read_target(&mut self, directive: TargetDirective<'_>, findings: &mut Findings) {
        for word in directive.words() {
            let (text, range) = (word.text(), word.range());
            if let Some(target) = word.target() {
                self.target = Some(Stated { value: self.assumed.target.unwrap_or(target), range });
            } else if let Some(option) = OPTIONS.into_iter().find(|&option| option == text) {
                if self.target.is_none() {
                    let message = "`.target` must begin with an architecture such as `sm_90`";
                    self.complain(range, message, findings);
                }
                if self.option(option).is_none() {
                    self.options.push(Stated { value: option, range });
                }
            } else {
                self.is_out_of_order = true;
                findings.unknown(unknown_target(text, range));
            }
        }
    }

    fn read_address_size(&mut self, directive: AddressSizeDirective<'_>, findings: &mut Findings) {
        findings.require_keyword(directive.syntax().first_token());
        let Some(literal) = directive.bits() else { return };
        match findings.small_integer(literal) {
            Some(bits @ (32 | 64)) => {
                self.address_size = Some(Stated { value: bits, range: literal.range() })
            }
            _ => {
                findings.report(codes::HEADER, literal.range(), "the address size must be 32 or 64")
            }
        }
    }

    /// The header is whole: decides what the rest is held against.
    fn settle(&mut self, next: TextRange, findings: &mut Findings) {
        let platform =
            self.target.and_then(|Stated { value, range }| self.platform(value, range, findings));
        findings.set_platform(platform);
        self.platforms.push(Stated { value: platform, range: TextRange::empty(next.start()) });
        for &Stated { value: option, range } in &self.options {
            match option {
                "texmode_independent" if self.option("texmode_unified").is_some() => {
                    findings.report(codes::HEADER, range, "a module has only one texturing mode");
                }
                "map_f64_to_f32"
                    if self.target.is_some_and(|target| target.value.number() >= 13) =>
                {
                    findings.report(
                        codes::TARGET,
                        range,
                        "`map_f64_to_f32` is only for sm_10 to sm_12",
                    );
                }
                _ if let Some(feature) = features::keyword(option) => {
                    findings.require_as(feature, range, Quoted(option))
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
            match isa::targets().iter().all(|known| known.target().number() < target.number()) {
                true => newer(target.to_string(), at, findings),
                false => findings.unknown(unknown_target(&target.to_string(), at)),
            }
            return None;
        };
        let (Stated { value: version, range }, since) =
            (self.version.filter(|_| !findings.is_newer)?, info.since());
        let fix = TextEdit::replace(range, since.to_string());
        self.too_old = too_old(version, target, at).map(|error| error.with_fix(fix));
        Some(Platform::new(version.max(since), target))
    }

    /// A `.target` in a body, which holds until the next one.
    pub(super) fn retarget(&mut self, directive: TargetDirective<'_>, findings: &mut Findings) {
        for word in directive.words().filter(|word| !OPTIONS.contains(&word.text())) {
            let Some(target) = word.target() else {
                findings.unknown(unknown_target(word.text(), word.range()));
                continue;
            };
            self.target_in_body = Some(target);
            let platform = self.platform(target, word.range(), findings);
            findings.set_platform(platform);
            findings.list.extend(self.too_old.take());
            self.platforms.push(Stated { value: platform, range: directive.range() });
        }
    }

    pub(super) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange) {
        let ranges = (self.version.iter_mut().map(|version| &mut version.range))
            .chain(self.target.iter_mut().map(|target| &mut target.range))
            .chain(self.address_size.iter_mut().map(|bits| &mut bits.range))
            .chain(self.options.iter_mut().map(|option| &mut option.range))
            .chain(self.platforms.iter_mut().map(|platform| &mut platform.range));
        ranges.for_each(|range| *range = map(*range));
    }
}

pub(super) fn too_old(version: Version, target: Target, at: TextRange) -> Option<Diagnostic> {
    let since = TargetInfo::of(target)?.since();
    let message = || format!("{target} needs `.version` {since} or later, but this is {version}");
    (version < since).then(|| finding(codes::VERSION, at, message()))
}

fn newer(what: String, range: TextRange, findings: &mut Findings) {
    if !std::mem::replace(&mut findings.is_newer, true) {
        let latest = Version::LATEST;
        let message = format!(
            "{what} is newer than ptxkit, which knows PTX up to {latest}; what it does not know is not checked"
        );
        findings.push(finding(codes::NEWER_THAN_SPEC, range, message));
    }
}

fn unknown_target(text: &str, range: TextRange) -> Diagnostic {
    let names: Vec<_> = isa::targets().iter().map(|known| known.target().to_string()).collect();
    let guess = closest_name(text, names.iter().map(String::as_str).chain(OPTIONS));
    let message = format!("there is no target or target option {}", Quoted(text));
    suggest(finding(codes::HEADER, range, message), guess.filter(|_| Target::parse(text).is_none()))
}
