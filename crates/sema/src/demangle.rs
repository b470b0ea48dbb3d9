//! The source names behind mangled ones.

/// The C++ or Rust name that `name` encodes; `None` if it is not mangled.
///
/// ```
/// assert_eq!(ptxkit::demangle("_Z3addPfi").as_deref(), Some("add(float*, int)"));
/// assert_eq!(ptxkit::demangle("add"), None);
/// assert_eq!(ptxkit::demangle("__nv_static_25__104aca48_4_k_cu_1b2c3d4e__Z1fv").unwrap(), "f()");
/// ```
pub fn demangle(name: &str) -> Option<String> {
    // Back references can make the result exponentially longer than the name.
    const LONGEST_NAME: usize = 1 << 16;
    const LONGEST_RESULT: usize = 1 << 20;
    let name = without_static_prefix(name).and_then(|own| own.strip_prefix('_')).unwrap_or(name);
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

/// What follows the `__nv_static_25__104aca48_4_k_cu_1b2c3d4e` that `nvcc -rdc` puts before a static name.
pub fn without_static_prefix(name: &str) -> Option<&str> {
    let (len, rest) = name.strip_prefix("__nv_static_")?.split_once('_')?;
    rest.get(len.parse().ok()?..)
}

/// The ways to write a demangled name: `void a::f<int>(int)`, `a::f<int>(int)`, `a::f<int>`, `a::f` and `f`.
pub fn spellings(full: &str) -> [&str; 5] {
    let without_parameters = without_last_group(full.trim_end_matches(" const"), b'(', b')');
    let mut depth = 0;
    let is_outer_space = |c: char| {
        depth += i32::from(matches!(c, '>' | ')')) - i32::from(matches!(c, '<' | '('));
        c == ' ' && depth == 0
    };
    let start = without_parameters.rfind(is_outer_space).map_or(0, |space| space + 1);
    let path = without_last_group(&without_parameters[start..], b'<', b'>');
    let last = path.rsplit("::").next().unwrap_or(path);
    [full, &full[start..], &without_parameters[start..], path, last]
}

fn without_last_group(text: &str, open: u8, close: u8) -> &str {
    let mut depth = 0;
    let is_start = |&byte: &u8| {
        depth += i32::from(byte == close) - i32::from(byte == open);
        depth == 0
    };
    let has_group = text.as_bytes().last() == Some(&close);
    text.as_bytes()
        .iter()
        .rposition(is_start)
        .filter(|_| has_group)
        .map_or(text, |start| &text[..start])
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
