//! PTX versions and GPU targets: what a module's header promises.

use std::fmt;
use std::str::FromStr;

/// A PTX ISA version, as in `.version 8.6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    major: u16,
    minor: u16,
}

impl Version {
    /// The newest version that the spec describes.
    pub const LATEST: Version = Version::new(9, 5);

    /// The version `major.minor`, whether or not it was ever released.
    pub const fn new(major: u16, minor: u16) -> Version {
        Version { major, minor }
    }

    /// Reads text such as `8.6`.
    pub fn parse(text: &str) -> Option<Version> {
        let (major, minor) = text.split_once('.')?;
        Some(Version::new(decimal(major)?, decimal(minor)?))
    }

    /// The number before the dot.
    pub const fn major(self) -> u16 {
        self.major
    }

    /// The number after the dot.
    pub const fn minor(self) -> u16 {
        self.minor
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// A GPU architecture, as in `.target sm_90a`.
///
/// Targets sort by number, then plain before `f` before `a`. That order is for lists; whether
/// code for one target runs on another is [`Target::provides`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target {
    number: u16,
    features: Features,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Features {
    Portable,
    Family,
    Architecture,
}

impl Target {
    /// `sm_N`, whose features all later targets have.
    pub const fn sm(number: u16) -> Target {
        Target { number, features: Features::Portable }
    }

    /// `sm_Nf`, with the features that later members of its family have too.
    pub const fn family(number: u16) -> Target {
        Target { number, features: Features::Family }
    }

    /// `sm_Na`, with every feature of that one architecture.
    pub const fn architecture(number: u16) -> Target {
        Target { number, features: Features::Architecture }
    }

    /// Reads text such as `sm_90a` or `compute_80`, whether or not such a GPU exists.
    pub fn parse(text: &str) -> Option<Target> {
        let rest = text.strip_prefix("sm_").or_else(|| text.strip_prefix("compute_"))?;
        if let Some(number) = rest.strip_suffix('a') {
            decimal(number).map(Target::architecture)
        } else if let Some(number) = rest.strip_suffix('f') {
            decimal(number).map(Target::family)
        } else {
            decimal(rest).map(Target::sm)
        }
    }

    /// The 90 of `sm_90a`.
    pub const fn number(self) -> u16 {
        self.number
    }

    /// Whether the name has neither `a` nor `f`, so that its code runs on all later targets.
    pub fn is_portable(self) -> bool {
        self.features == Features::Portable
    }

    /// Whether this target has every feature of `needed`.
    ///
    /// ```
    /// use ptxkit::isa::Target;
    ///
    /// let target = Target::parse("sm_103a").unwrap();
    /// assert!(target.provides(Target::sm(80)) && target.provides(Target::family(100)));
    /// assert!(!target.provides(Target::architecture(100)));
    /// ```
    pub fn provides(self, needed: Target) -> bool {
        let (have, need) = (self.current_number(), needed.current_number());
        self.features >= needed.features
            && match needed.features {
                Features::Portable => self.number >= needed.number,
                Features::Family => have / 10 == need / 10 && have >= need,
                Features::Architecture => have == need,
            }
    }

    /// Whether this is an old name, which ptxas reads in a module but does not take as `-arch`.
    pub fn is_renamed(self) -> bool {
        self.current_number() != self.number
    }

    /// PTX 9.0 renamed `sm_101` to `sm_110`.
    fn current_number(self) -> u16 {
        if self.number == 101 { 110 } else { self.number }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match self.features {
            Features::Portable => "",
            Features::Family => "f",
            Features::Architecture => "a",
        };
        write!(f, "sm_{}{suffix}", self.number)
    }
}

/// A module's `.version` and `.target`, which together decide what it may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Platform {
    /// From `.version`.
    pub version: Version,
    /// From `.target`.
    pub target: Target,
}

impl Platform {
    /// Pairs the two, whether or not that version knows that target.
    pub const fn new(version: Version, target: Target) -> Platform {
        Platform { version, target }
    }
}

/// A text that is not written like a [`Version`] or a [`Target`]. It displays what was expected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ParsePlatformError(&'static str);

impl fmt::Display for ParsePlatformError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.0)
    }
}

impl std::error::Error for ParsePlatformError {}

impl FromStr for Version {
    type Err = ParsePlatformError;

    fn from_str(text: &str) -> Result<Version, ParsePlatformError> {
        Version::parse(text).ok_or(ParsePlatformError("a PTX version such as 8.6"))
    }
}

impl FromStr for Target {
    type Err = ParsePlatformError;

    fn from_str(text: &str) -> Result<Target, ParsePlatformError> {
        Target::parse(text).ok_or(ParsePlatformError("an architecture such as sm_80 or sm_90a"))
    }
}

fn decimal(text: &str) -> Option<u16> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
