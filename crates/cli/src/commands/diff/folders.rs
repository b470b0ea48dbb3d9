//! Finds the files of two folders that are to be compared.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};

use crate::discover;
use crate::input::Input;

pub(super) enum Pair {
    Both([Input; 2]),
    /// Of the old folder (0) or the new (1).
    Only(usize, Input),
}

/// Files pair by their path in the folder, or else by a name that is left once on each side: a cache
/// puts each build into a folder of its own. One file beside a folder means its namesake there.
pub(super) fn pairs(inputs: [Input; 2], walk: &discover::Options) -> Result<Vec<Pair>> {
    let folders = inputs.each_ref().map(|own| own.path().filter(|path| path.is_dir()));
    let namesake = |folder: &Path, file: &Input| -> Result<Input> {
        let name = file.path().and_then(Path::file_name);
        Ok(folder.join(name.context("standard input cannot be compared with a folder")?).into())
    };
    let folders = match folders {
        [Some(old), Some(new)] => [old, new],
        [Some(old), None] => {
            return Ok(vec![Pair::Both([namesake(old, &inputs[1])?, inputs[1].clone()])]);
        }
        [None, Some(new)] => {
            return Ok(vec![Pair::Both([inputs[0].clone(), namesake(new, &inputs[0])?])]);
        }
        [None, None] => return Ok(vec![Pair::Both(inputs)]),
    };

    let mut by_path: BTreeMap<_, [Option<Input>; 2]> = BTreeMap::new();
    for (side, folder) in folders.into_iter().enumerate() {
        for file in discover::files(&inputs[side..=side], walk, false, |_, _| false) {
            let (file, folder) = (file?, folder.strip_prefix(".").unwrap_or(folder));
            let path = file.path().map(|path| path.strip_prefix(folder).unwrap_or(path).to_owned());
            by_path.entry(path.unwrap_or_default()).or_default()[side] = Some(file);
        }
    }
    let (mut pairs, mut by_name) = (Vec::new(), BTreeMap::<_, Vec<(usize, Input)>>::new());
    for (path, files) in by_path {
        match files {
            [Some(old), Some(new)] => pairs.push(Pair::Both([old, new])),
            lone => {
                let own =
                    lone.into_iter().enumerate().filter_map(|(side, file)| Some((side, file?)));
                by_name.entry(path.file_name().map(ToOwned::to_owned)).or_default().extend(own);
            }
        }
    }
    for mut files in by_name.into_values() {
        files.sort_by_key(|(side, _)| *side);
        match &files[..] {
            [(0, old), (1, new)] => pairs.push(Pair::Both([old.clone(), new.clone()])),
            _ => pairs.extend(files.into_iter().map(|(side, file)| Pair::Only(side, file))),
        }
    }
    Ok(pairs)
}
