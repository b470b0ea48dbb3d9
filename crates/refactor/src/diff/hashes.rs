//! The parts of a name that change with the folder or the contents of its source file.

use ptxkit_sema::without_static_prefix;

/// `name` without them, if it has any.
pub(super) fn without_hashes(name: &str) -> Option<String> {
    let (mut result, mut rest) = (String::new(), name);
    while let Some((start, end)) = first_hash(rest) {
        result.extend([&rest[..start], "#"]);
        rest = &rest[end..];
    }
    (!result.is_empty()).then(|| result + rest)
}

fn first_hash(name: &str) -> Option<(usize, usize)> {
    let of_nvcc = ["_GLOBAL__N__", "_INTERNAL_"].map(|marker| file_scope(name, marker));
    let static_prefix = without_static_prefix(name).map(|rest| (0, name.len() - rest.len()));
    let others = [static_prefix, rust_suffix(name), clang_suffix(name)];
    of_nvcc.into_iter().chain(others).flatten().min()
}

/// nvcc's namespace for one file, after its length: `36_GLOBAL__N__104aca48_4_k_cu_1b2c3d4e`.
fn file_scope(name: &str, marker: &str) -> Option<(usize, usize)> {
    let at = name.find(marker)?;
    let (hash, rest) = name[at + marker.len()..].split_once('_')?;
    let file_len: usize = rest.split_once('_')?.0.parse().ok().filter(|_| is_hash(hash, 8))?;
    // The name before it may end in a digit too.
    [2, 3].into_iter().find_map(|digits| {
        let start = at.checked_sub(digits)?;
        let len: usize = name.get(start..at)?.parse().ok()?;
        (len > file_len.saturating_add(marker.len()) && at + len <= name.len())
            .then_some((start, at + len))
    })
}

/// `17h0123456789abcdefE`
fn rust_suffix(name: &str) -> Option<(usize, usize)> {
    let (path, hash) = name.strip_suffix('E')?.rsplit_once("17h")?;
    is_hash(hash, 16).then_some((path.len(), name.len()))
}

/// `__static__0123456789abcdef`, as `clang -fgpu-rdc` writes it.
fn clang_suffix(name: &str) -> Option<(usize, usize)> {
    let (own, hash) = name.rsplit_once("__static__").or_else(|| name.rsplit_once("__intern__"))?;
    (12..=16).any(|len| is_hash(hash, len)).then_some((own.len(), name.len()))
}

fn is_hash(text: &str, len: usize) -> bool {
    text.len() == len && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

#[cfg(test)]
mod tests {
    use super::without_hashes;

    #[test]
    fn only_the_hashes_go() {
        for (name, expected) in [
            ("_ZN36_GLOBAL__N__104aca48_4_k_cu_1b2c3d4e1aEPf", Some("_ZN#1aEPf")),
            ("_ZN4sm9036_GLOBAL__N__104aca48_4_k_cu_1b2c3d4e1aEv", Some("_ZN4sm90#1aEv")),
            ("_ZN40_INTERNAL_84d08474_4_k_cu_00e5c4c3_123451fEv", Some("_ZN#1fEv")),
            ("__nv_static_25__104aca48_4_k_cu_1b2c3d4e__Z1fv", Some("#__Z1fv")),
            ("_ZN1k3add17h0123456789abcdefE", Some("_ZN1k3add#")),
            ("_ZL1fv__static__0123456789abcdef", Some("_ZL1fv#")),
            ("_ZN99_INTERNAL_84d08474_4_k_cu", None),
            ("my_INTERNAL_deadbeef_2_x", None),
        ] {
            assert_eq!(without_hashes(name).as_deref(), expected, "{name}");
        }
    }
}
