//! Which versions and targets exist, and which of them allow something.

use std::{array, fmt};

use ptxkit_spec::{Cond, Facts, Rule};

use super::generated::tables::{TARGETS, VERSIONS};
use super::{Platform, Target, Version};

/// Every PTX version that ptxas knows, oldest first.
pub fn versions() -> &'static [Version] {
    &VERSIONS
}

/// Every target that ptxas knows, oldest first.
pub fn targets() -> &'static [TargetInfo] {
    &TARGETS
}

/// A target that ptxas knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TargetInfo(pub(super) Target, pub(super) Version);

impl TargetInfo {
    /// `None` if there is no such target.
    pub fn of(target: Target) -> Option<&'static TargetInfo> {
        index_of(target).map(|index| &targets()[index])
    }

    /// The target.
    pub fn target(&self) -> Target {
        self.0
    }

    /// The first version that has it.
    pub fn since(&self) -> Version {
        self.1
    }
}

fn index_of(target: Target) -> Option<usize> {
    targets().binary_search_by_key(&target, TargetInfo::target).ok()
}

/// One bit for each version, the oldest lowest.
type Versions = u64;
const _: () = assert!(VERSIONS.len() < Versions::BITS as usize);

fn since(version: Version) -> Versions {
    let older = versions().partition_point(|&known| known < version);
    (1 << VERSIONS.len()) - (1 << older)
}

/// The pairs of version and target that allow something.
///
/// It displays as a summary: `PTX 7.8, sm_90 or later`.
///
/// ```
/// use ptxkit::isa::{InstructionKind, Target, Version};
///
/// let needs = InstructionKind::Elect.requirements();
/// assert_eq!(needs.least_version(), Some(Version::new(8, 0)));
/// assert_eq!(needs.targets().next(), Some(Target::sm(90)));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Requirements([Versions; TARGETS.len()]);

/// No requirements: every version, with every target that it has.
impl Default for Requirements {
    fn default() -> Requirements {
        Requirements(TARGETS.map(|info| since(info.since())))
    }
}

impl Requirements {
    pub(super) const NOWHERE: Requirements = Requirements([0; TARGETS.len()]);
    const ANYWHERE: Requirements = Requirements([Versions::MAX; TARGETS.len()]);

    /// Leaves out where one of the rules is known to be broken.
    pub(super) fn with_rules(self, rules: &[&Rule], facts: &Facts<'_>) -> Requirements {
        let open = rules.iter().filter(|rule| rule.holds(facts) != Some(true));
        open.fold(self, |all, rule| {
            let kept = Self::may_be(false, &rule.when, facts);
            all.intersection(&kept.union(&Self::may_be(true, &rule.needs, facts)))
        })
    }

    pub(super) fn of_condition(cond: &Cond) -> Requirements {
        Self::may_be(true, cond, &Facts::default()).intersection(&Requirements::default())
    }

    /// Whether `cond` may have the value `wanted` on one of these versions and targets.
    pub(super) fn lets_be(&self, wanted: bool, cond: &Cond) -> bool {
        self.intersection(&Self::may_be(wanted, cond, &Facts::default())).on_any() != 0
    }

    /// Where `cond` may have the value `wanted`.
    fn may_be(wanted: bool, cond: &Cond, facts: &Facts<'_>) -> Requirements {
        let if_wanted = |holds: Versions| if wanted { holds } else { !holds };
        let each =
            |parts: &'static [Cond]| parts.iter().map(|part| Self::may_be(wanted, part, facts));
        match (cond, wanted) {
            (Cond::Since(version), _) => Requirements([if_wanted(since(*version)); TARGETS.len()]),
            (Cond::On(needed), _) => Requirements(TARGETS.map(|info| {
                if_wanted(if info.target().provides(*needed) { Versions::MAX } else { 0 })
            })),
            (Cond::Not(inner), _) => Self::may_be(!wanted, inner, facts),
            (Cond::All(parts), true) | (Cond::Any(parts), false) => {
                each(parts).fold(Self::ANYWHERE, |all, part| all.intersection(&part))
            }
            (Cond::All(parts), false) | (Cond::Any(parts), true) => {
                each(parts).fold(Self::NOWHERE, |all, part| all.union(&part))
            }
            _ if cond.holds(facts) == Some(!wanted) => Self::NOWHERE,
            _ => Self::ANYWHERE,
        }
    }

    pub(super) fn union(&self, other: &Requirements) -> Requirements {
        Requirements(array::from_fn(|index| self.0[index] | other.0[index]))
    }

    /// What allows both this and `other`.
    #[must_use]
    pub fn intersection(&self, other: &Requirements) -> Requirements {
        Requirements(array::from_fn(|index| self.0[index] & other.0[index]))
    }

    fn on(&self, target: Target) -> Versions {
        index_of(target).map_or(0, |index| self.0[index])
    }

    fn on_any(&self) -> Versions {
        self.0.iter().fold(0, |all, versions| all | versions)
    }

    /// Whether a module with this header is allowed. An unknown version counts as the one before.
    pub fn allows(&self, platform: Platform) -> bool {
        let known = versions().partition_point(|&known| known <= platform.version);
        known.checked_sub(1).is_some_and(|index| self.on(platform.target) >> index & 1 == 1)
    }

    /// The oldest version that is allowed with some target.
    pub fn least_version(&self) -> Option<Version> {
        oldest(self.on_any())
    }

    /// The oldest version that is allowed with `target`.
    pub fn least_version_on(&self, target: Target) -> Option<Version> {
        oldest(self.on(target))
    }

    /// The oldest target that is allowed, with the oldest version that is allowed with it.
    pub fn least_platform(&self) -> Option<Platform> {
        let target = self.targets().min_by_key(|target| target.is_renamed())?;
        Some(Platform::new(self.least_version_on(target)?, target))
    }

    pub(super) fn last_version(&self) -> Option<Version> {
        newest(self.on_any())
    }

    pub(super) fn last_version_on(&self, target: Target) -> Option<Version> {
        newest(self.on(target))
    }

    /// The targets that are allowed with some version, oldest first.
    pub fn targets(&self) -> impl Iterator<Item = Target> + use<> {
        let all = targets().iter().zip(self.0);
        all.filter(|&(_, versions)| versions != 0).map(|(info, _)| info.target())
    }

    /// Such as `sm_90 or later`, or `sm_90a or the sm_100f family`.
    pub(super) fn describe_targets(&self) -> String {
        let allowed: Vec<_> = self.targets().collect();
        let mut named: Vec<Target> = Vec::new();
        let mut phrases = Vec::new();
        for &target in allowed.iter().filter(|target| !target.is_renamed()) {
            if named.iter().any(|&earlier| target.provides(earlier)) {
                continue;
            }
            named.push(target);
            let heirs =
                targets().iter().map(TargetInfo::target).filter(|heir| heir.provides(target));
            let last =
                heirs.clone().take_while(|heir| allowed.contains(heir)).last().unwrap_or(target);
            phrases.push(match target.is_portable() {
                true if heirs.clone().all(|heir| heir <= last) => format!("{target} or later"),
                true => format!("{target} to {last}"),
                false if target == Target::family(target.number()) => {
                    format!("the {target} family")
                }
                false => target.to_string(),
            });
        }
        super::problem::list(phrases, "or")
    }
}

fn oldest(versions: Versions) -> Option<Version> {
    VERSIONS.get(versions.trailing_zeros() as usize).copied()
}

fn newest(versions: Versions) -> Option<Version> {
    versions.checked_ilog2().map(|index| VERSIONS[index as usize])
}

impl fmt::Display for Requirements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(first), Some(last)) = (self.least_version(), self.last_version()) else {
            return f.write_str("no version or target");
        };
        write!(f, "PTX {first}")?;
        if last != Version::LATEST {
            write!(f, " to {last}")?;
        }
        match self.0.contains(&0) {
            true => write!(f, ", {}", self.describe_targets()),
            false => write!(f, ", any target"),
        }
    }
}

impl fmt::Debug for Requirements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Requirements({self})")
    }
}
