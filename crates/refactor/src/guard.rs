//! Writes a guard.

/// `@` and `condition`, which is a predicate with or without `!`.
pub(crate) fn text(condition: &str) -> String {
    let gap = if ptxkit_syntax::fuses_with_at(condition) { " " } else { "" };
    format!("@{gap}{condition}")
}
