//! Holds `retarget` against ptxas: what it gives is accepted, and what it refuses is rejected.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, bail, ensure};
use ptxkit::isa::{self, Target, TargetInfo, Version};
use ptxkit::refactor::{self, RetargetOptions};
use ptxkit::{Parse, Refusal};

use super::jobs::{assemble, hold, verdict, verified};
use super::real_architecture::{self, Refused};
use super::{Oracle, cubin};
use crate::corpus::File;

pub(super) fn retarget(oracle: &Oracle) -> Result<()> {
    let run = |claim, foreseen, version: Option<Version>, target| {
        let mut options = options(version, target);
        options.minimum = version.is_none();
        hold(oracle, claim, foreseen, |parse| {
            verified(parse, &refactor::retarget(parse, &options)?.edits)
        })
    };
    // A module may use what is newer than these, or what they have dropped.
    let blocked = &[Refusal::NEW_ERROR][..];
    let results = [
        run("retarget --minimum", &[], None, None),
        run("retarget --minimum --target sm_80", blocked, None, Some(Target::sm(80))),
        run("retarget to the newest version", blocked, Some(Version::LATEST), None),
        refusals(oracle),
    ];
    results.into_iter().collect()
}

fn options(version: Option<Version>, target: Option<Target>) -> RetargetOptions {
    let mut options = RetargetOptions::default();
    (options.version, options.target) = (version, target);
    options
}

fn refusals(oracle: &Oracle) -> Result<()> {
    let [refused, given, crashes] = [const { AtomicUsize::new(0) }; 3];
    let check = |parse: &Parse, options: &RetargetOptions| {
        let change = refactor::retarget(parse, options)?;
        let forced = parse.source().with_text(change.edits.apply(parse.text()));
        let Err(refusal) = refactor::verify(parse, &change.edits) else {
            given.fetch_add(1, Relaxed);
            return assemble(oracle, &forced.to_bytes()?).context(change.summary);
        };
        let forced = forced.to_bytes()?;
        let counter = match verdict(oracle, &forced)?.accepted {
            Some(true) if real_architecture::compile(oracle, &forced)?.0 == Refused::Always => {
                &refused
            }
            Some(true) => {
                let cause = refusal.places.first().map_or("", |place| &place.message);
                bail!("{}: refused, but ptxas accepts it: {cause}", change.summary);
            }
            Some(false) => &refused,
            None => &crashes,
        };
        counter.fetch_add(1, Relaxed);
        Ok(())
    };
    let check_file = |file: &File| {
        let parse = ptxkit::parse_bytes(&file.bytes[..])?;
        let mut random = fastrand::Rng::with_seed(oracle.options.seed ^ file.bytes.len() as u64);
        requests(&parse, &mut random).iter().try_for_each(|options| check(&parse, options))
    };
    let claim = "retarget refuses exactly what ptxas rejects";
    let result = cubin::sample(oracle)?.hold(claim, |_| true, check_file);
    let [refused, given, crashes] = [refused, given, crashes].map(AtomicUsize::into_inner);
    println!("  {refused} refused and rejected, {given} given, {crashes} on which ptxas crashes");
    result?;
    ensure!(refused > 0, "nothing was refused");
    Ok(())
}

/// Headers just below the least that the code needs, where a wrong rule shows, and two by chance.
fn requests(parse: &Parse, random: &mut fastrand::Rng) -> Vec<RetargetOptions> {
    let modules = ptxkit::info::modules(parse);
    let Some((module, least)) = modules.first().and_then(|it| Some((it, it.least_platform()?)))
    else {
        return Vec::new();
    };
    let versions = isa::versions();
    let targets: Vec<Target> = isa::targets().iter().map(TargetInfo::target).collect();
    let older_version = versions.iter().copied().filter(|it| *it < least.version).max();
    let older_target = targets.iter().copied().filter(|it| *it < least.target).max();
    let mut requests = vec![
        options(random.choice(versions).copied(), None),
        options(Some(Version::LATEST), random.choice(&targets).copied()),
    ];
    requests.extend(older_version.map(|it| options(Some(it), Some(least.target))));
    requests.extend(older_target.map(|it| options(module.version, Some(it))));
    requests
}
