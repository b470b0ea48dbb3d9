//! Writes a guard.

/// `@` and `condition`, which is a predicate with or without `!`.
pub(crate) fn text(condition: &str) -> String {
    // `@progbits` is one token, also for ptxas.
    let gap = if condition.starts_with("progbits") { " " } else { "" };
    format!("@{gap}{condition}")
}
