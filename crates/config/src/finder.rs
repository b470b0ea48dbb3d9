//! Finds the `ptxkit.toml` that is nearest to a path.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Config, Error, FILE_NAME};

type Found = Result<Arc<Config>, Error>;

/// Finds the settings of many paths, and reads each folder once. Threads can share it.
///
/// It does not see later changes to the files: make a new one for those.
#[derive(Debug, Default)]
pub struct Finder {
    by_folder: Mutex<HashMap<PathBuf, Found>>,
}

impl Finder {
    /// What [`Config::find`] gives.
    pub fn config_for(&self, path: &Path) -> Result<Arc<Config>, Error> {
        let path = absolute(path);
        let mut by_folder = self.by_folder.lock().unwrap_or_else(PoisonError::into_inner);
        let mut passed = Vec::new();
        let found = path.ancestors().skip(usize::from(!path.is_dir())).find_map(|folder| {
            by_folder.get(folder).cloned().or_else(|| {
                passed.push(folder);
                load(&folder.join(FILE_NAME))
            })
        });
        let found = found.unwrap_or_else(|| Ok(Arc::default()));
        by_folder.extend(passed.into_iter().map(|folder| (folder.to_owned(), found.clone())));
        found
    }

    /// Whether a walk that began at `folder` leaves out `file`: the settings of each folder on the
    /// way can exclude it. Settings that cannot be read exclude nothing.
    pub fn is_excluded(&self, folder: &Path, file: &Path) -> bool {
        let mut on_the_way = file.ancestors().skip(1).take_while(|above| above.starts_with(folder));
        on_the_way
            .any(|above| self.config_for(above).is_ok_and(|config| config.exclude.contains(file)))
    }
}

fn load(path: &Path) -> Option<Found> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            None
        }
        // Reading a pipe might never end.
        Ok(metadata) if !metadata.is_file() => Some(Err(Error::new(path, "this is not a file"))),
        _ => {
            let text = fs::read_to_string(path).map_err(|error| Error::new(path, error));
            Some(text.and_then(|text| Config::from_toml(&text, path)).map(Arc::new))
        }
    }
}

/// `path` from the root and without `..`, so that its ancestors are the folders above it.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    let path = Path::new(".").join(path);
    for component in std::path::absolute(&path).unwrap_or(path).components() {
        match component {
            Component::ParentDir => _ = result.pop(),
            _ => result.push(component),
        }
    }
    result
}
