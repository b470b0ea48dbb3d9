//! Reads `spec/isa/` into the tables of `ptxkit-spec`. `spec/README.md` describes the notation.
//!
//! The tables are made of `'static` references, as the generated ones are, so everything that is
//! read is leaked.

mod conditions;
mod effects;
mod forms;
pub(crate) mod generate;
mod items;
mod meanings;
mod operands;
pub(crate) mod sample;
mod tables;
mod tokens;
mod validate;
mod views;

use std::fs;

use anyhow::{Context, Result};
use ptxkit_spec::{Feature, Foreign, Instruction, Platform, Register, Target, Version};

use crate::project_root;

/// The file whose `let`s, flags and rules every other file sees.
const COMMON: &str = "common.isa";

#[derive(Default)]
pub(crate) struct Spec {
    pub(crate) enums: Vec<Enum>,
    pub(crate) instructions: Vec<Entry>,
    pub(crate) registers: Vec<Register>,
    /// The modifiers that ptxas takes on any instruction.
    pub(crate) ignored: Vec<&'static str>,
    pub(crate) foreign: Vec<Foreign>,
    pub(crate) keywords: Vec<Feature>,
    pub(crate) pragmas: Vec<Feature>,
    /// Each with the name of its constant.
    pub(crate) features: Vec<(&'static str, Feature)>,
    pub(crate) versions: Vec<Version>,
    /// Each with the first version that has it.
    pub(crate) targets: Vec<(Target, Version)>,
}

/// A class of modifiers.
pub(crate) struct Enum {
    pub(crate) name: &'static str,
    /// The slot that takes all of its values.
    pub(crate) slot: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) values: &'static [&'static str],
    place: Place,
}

/// An instruction, and where the spec defines it.
pub(crate) struct Entry {
    pub(crate) table: Instruction,
    pub(crate) place: Place,
    pub(crate) form_places: Vec<Place>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    pub(crate) file: &'static str,
    line: usize,
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "spec/isa/{}:{}", self.file, self.line)
    }
}

impl Spec {
    pub(crate) fn load() -> Result<Spec> {
        let mut files = Vec::new();
        for entry in fs::read_dir(project_root().join("spec/isa"))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "isa") {
                let name = path.file_name().context("a file has a name")?.to_string_lossy();
                files.push((&*name.into_owned().leak(), &*fs::read_to_string(&path)?.leak()));
            }
        }
        files.sort_by_key(|&(name, _)| (name != COMMON, name));
        Spec::parse(&files)
    }

    /// Takes file names with their text, the common file first.
    fn parse(files: &[(&'static str, &'static str)]) -> Result<Spec> {
        let mut spec = items::parse(tokens::read(files)?)?;
        spec.instructions.sort_by_key(|entry| entry.table.name);
        spec.enums.sort_by_key(|it| it.name);
        validate::validate(&spec)?;
        Ok(spec)
    }

    /// Every header that ptxas accepts, newest first.
    pub(crate) fn platforms(&self) -> impl Iterator<Item = Platform> {
        self.versions.iter().rev().flat_map(|&version| {
            let known = self.targets.iter().rev().filter(move |&&(_, since)| since <= version);
            known.map(move |&(target, _)| Platform::new(version, target))
        })
    }
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}
