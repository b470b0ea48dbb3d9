//! What modifiers mean beyond their words.

use super::StateSpace;
use super::matcher::expectation::base_space;

impl StateSpace {
    /// The same without `::cta`, `::entry` or their like.
    pub fn base(self) -> StateSpace {
        StateSpace::parse(base_space(self.as_str())).unwrap_or(self)
    }
}
