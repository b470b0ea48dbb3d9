//! The source names behind mangled ones.

/// The C++ or Rust name that `name` encodes; `None` if it is not mangled.
///
/// ```
/// assert_eq!(ptxkit::demangle("_Z3addPfi").as_deref(), Some("add(float*, int)"));
/// assert_eq!(ptxkit::demangle("add"), None);
/// ```
pub fn demangle(name: &str) -> Option<String> {
    // Back references can make the result exponentially longer than the name.
    const LONGEST_NAME: usize = 1 << 16;
    const LONGEST_RESULT: usize = 1 << 20;
    if name.len() > LONGEST_NAME || !(name.starts_with("_Z") || name.starts_with("_R")) {
        return None;
    }
    let mut result = Bounded { text: String::new(), room: LONGEST_RESULT.min(name.len() * 256) };
    match rustc_demangle::try_demangle(name) {
        Ok(rust) => std::fmt::write(&mut result, format_args!("{rust:#}")),
        Err(_) => cpp_demangle::Symbol::new(name)
            .ok()?
            .structured_demangle(&mut result, &Default::default()),
    }
    .ok()?;
    Some(result.text)
}

struct Bounded {
    text: String,
    room: usize,
}

impl std::fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.room = self.room.checked_sub(text.len()).ok_or(std::fmt::Error)?;
        // A Rust name can encode any character.
        self.text.extend(text.chars().map(|c| if c.is_control() { '\u{FFFD}' } else { c }));
        Ok(())
    }
}
