//! The versions and targets that have a keyword, a pragma or another thing that is no instruction.

use ptxkit_spec::Facts;
pub use ptxkit_spec::Feature;
use ptxkit_syntax::TextRange;

pub use super::generated::tables::features::*;
use super::generated::tables::{KEYWORDS, PRAGMAS};
use super::{Platform, Problem, ProblemKind, Requirements, versions};

/// `None` for a word that every version and target has.
pub fn keyword(word: &str) -> Option<&'static Feature> {
    KEYWORDS.iter().find(|keyword| keyword.name == word)
}

/// Those of the manual.
pub fn pragmas() -> &'static [Feature] {
    &PRAGMAS
}

/// Whether a module with this header can use it.
#[inline]
pub fn is_allowed(feature: &Feature, platform: Platform) -> bool {
    feature.needs.holds(&Facts::default().on(platform)) != Some(false)
}

/// The headers that allow it.
pub fn requirements(feature: &Feature) -> Requirements {
    Requirements::of_condition(&feature.needs)
}

/// Says that `subject` is allowed only by `needs`, and `platform` is not among them.
pub fn refusal(
    subject: &str,
    range: TextRange,
    needs: &Requirements,
    platform: Platform,
) -> Problem {
    let (version, last) = (platform.version, needs.last_version());
    match versions().iter().find(|&&next| Some(next) > last).filter(|&&removed| removed <= version)
    {
        Some(removed) => {
            let message = format!("PTX {removed} removed {subject}, and this is {version}");
            Problem::new(ProblemKind::Version, range, message)
        }
        None => Problem::gate(subject, range, needs, platform),
    }
}
