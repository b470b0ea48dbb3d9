//! Writes files so that a full disk or a kill leaves the old content whole.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::terminal;

/// Creates or replaces a file in one step. It keeps its permissions, its owner where that is
/// allowed, and any symlink to it, and is not touched if it already holds `bytes`.
pub(crate) fn file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| format!("cannot write {}", terminal::path_name(path)))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let old = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    if let Some(old) = &old {
        if !old.is_file() {
            // A device or a pipe must be written to, not replaced.
            return Ok(fs::write(path, bytes)?);
        }
        if old.len() == bytes.len() as u64 && fs::read(path).is_ok_and(|held| held == bytes) {
            return Ok(());
        }
        // Renaming would succeed on a file that its owner has protected.
        ensure!(!old.permissions().readonly(), "the file is read-only");
        File::options().write(true).open(path)?;
    }
    let target = follow_links(path);
    let folder = target.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."));
    let create = |path: &Path| File::create_new(path);
    let mut temporary = tempfile::Builder::new().prefix(".ptxkit-").make_in(folder, create)?;
    if let Some(old) = &old {
        copy_metadata(old, temporary.as_file())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_data()?;
    temporary.persist(&target).map_err(|error| error.error)?;
    Ok(())
}

/// Also follows a link whose target does not exist yet. A loop has been refused by now.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 64;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

fn copy_metadata(old: &Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; others can at least keep its group.
        _ = fchown(new, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(new, None, Some(old.gid())));
    }
    new.set_permissions(old.permissions())
}
