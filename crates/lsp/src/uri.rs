//! Converts between `file:` URIs and paths. All other URIs are only ever compared.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// `None` unless it names a file on this machine.
pub(crate) fn to_path(uri: &Uri) -> Option<PathBuf> {
    let rest = uri.0.strip_prefix("file:")?;
    let path = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).unwrap_or(rest);
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let below_root = path.strip_prefix('/')?;
    // On Windows the drive follows the slash.
    Some(PathBuf::from(if cfg!(windows) { below_root } else { &path }))
}

/// `path` is absolute.
pub(crate) fn from_path(path: &Path) -> Option<Uri> {
    let path = path.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    Some(Uri(format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED))))
}
