//! Converts between `file:` URIs and paths. All other URIs are only ever compared.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// `None` unless it names a file. One on another host is `//host/share/name`.
pub(crate) fn to_path(uri: &Uri) -> Option<PathBuf> {
    let (_, rest) =
        uri.0.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let rest = percent_decode_str(rest).decode_utf8().ok()?;
    let below_root = match rest.strip_prefix("//").map(|rest| rest.split_once('/')) {
        Some(Some((host, path))) if host.is_empty() || host.eq_ignore_ascii_case("localhost") => {
            path
        }
        Some(_) => return Some(PathBuf::from(&*rest)),
        None => rest.strip_prefix('/')?,
    };
    // On Windows the drive follows the slash, unless a second one begins a host.
    let has_drive = cfg!(windows) && !below_root.starts_with('/');
    Some(PathBuf::from(if has_drive { below_root.to_owned() } else { format!("/{below_root}") }))
}

/// `path` is absolute.
pub(crate) fn from_path(path: &Path) -> Option<Uri> {
    let path = path.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    let root = if path.starts_with("//") { "//" } else { "///" };
    Some(Uri(format!("file:{root}{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED))))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_host_stays_part_of_the_path() {
        let path = |uri: &str| Some(to_path(&Uri(uri.to_owned()))?.to_str()?.to_owned());
        for local in ["file:///a%20b/c", "file:/a b/c", "FILE://LocalHost/a%20b/c"] {
            assert_eq!(path(local).as_deref(), Some("/a b/c"));
        }
        assert_eq!(path("file://localhost2/share/c").as_deref(), Some("//localhost2/share/c"));
        assert_eq!(path("untitled:/a"), None);
        assert_eq!(from_path(Path::new("//host/share/a b")).unwrap().0, "file://host/share/a%20b");
    }
}
