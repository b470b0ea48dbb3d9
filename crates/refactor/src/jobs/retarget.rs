//! `retarget`: changes a module's `.version` and `.target`.

use ptxkit_ast::Parse;
use ptxkit_ast::isa::{self, Platform, Requirements, Target, TargetInfo, Version};
use ptxkit_ast::view::VersionDirective;

use super::conventions::Reliance;
use super::platform::{architectures, body_targets, header, require_platform};
use crate::refusal::require_syntax;
use crate::{Change, Editor, Refusal};

const FIRST_RELOCATABLE: Version = Version::new(3, 1);

/// What [`retarget`] changes the header to. What is not given stays, unless `minimum` is set.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RetargetOptions {
    /// The new `.version`.
    pub version: Option<Version>,
    /// The new architecture.
    pub target: Option<Target>,
    /// Take the oldest that the code allows, for whichever of the two is not given.
    pub minimum: bool,
    /// Take a version or a target that ptxkit does not know, and so cannot check the code against.
    pub allow_unknown: bool,
}

/// Changes the version and the architecture of every module, and keeps the target's options.
/// A `.target` inside a function changes too. A note tells of instructions that come to mean
/// something else, such as `add.f32` across `sm_20`.
///
/// [`verify`](crate::verify) lists the lines that the new header does not allow.
pub fn retarget(parse: &Parse, options: &RetargetOptions) -> Result<Change, Refusal> {
    require_syntax(&[parse])?;
    if options.version.is_none() && options.target.is_none() && !options.minimum {
        let message = "say what to change: `--ptx-version`, `--target` or `--minimum`";
        return Err(Refusal::new(Refusal::NOTHING_ASKED, message));
    }
    if !options.allow_unknown {
        require_known(options)?;
    }
    let mut needs = options.minimum.then(|| ptxkit_sema::requirements(parse).into_iter());
    let (mut editor, mut summaries, mut notes) = (Editor::new(parse), Vec::new(), Vec::new());
    let sets_target = options.target.is_some() || options.minimum;
    for module in parse.view().modules() {
        let written = require_platform(module, 0)?;
        let mut in_bodies = body_targets(parse.text(), module);
        let reliance = Reliance::new(parse, module, written, &in_bodies);
        in_bodies.retain(|_| sets_target);
        // The code as a whole runs only where its newest part does.
        let newest = in_bodies.iter().map(|own| own.target).fold(written.target, Target::max);
        let old = Platform::new(written.version, newest);
        let new = match needs.as_mut().and_then(Iterator::next) {
            Some(needs) => least(&needs, &reliance, old, options),
            None => given(old, options),
        };
        let number = module.version_directive().and_then(VersionDirective::number);
        if let Some(number) = number.filter(|_| new.version != old.version) {
            editor.splice(number.range(), new.version.to_string());
        }
        let mut outdated: Vec<_> = architectures(header(module)).chain(in_bodies).collect();
        outdated.retain(|own| own.target != new.target);
        outdated.iter().for_each(|own| editor.splice(own.word.range(), new.target.to_string()));
        notes.extend(reliance.notes(None, |own| match sets_target {
            true => new,
            false => Platform::new(new.version, own.target),
        }));
        notes.extend(lost_options(old, new));
        let describe = |at: Platform| format!("PTX {} on {}", at.version, at.target);
        let shown = if newest == new.target { written } else { old };
        summaries.push(match new.version == old.version && outdated.is_empty() {
            true => format!("kept {}", describe(old)),
            false => format!("changed {} to {}", describe(shown), describe(new)),
        });
    }
    if summaries.is_empty() {
        return Err(Refusal::no_module());
    }
    summaries.dedup();
    notes.dedup();
    editor.into_change(summaries.join("; "), notes)
}

/// The ways of running ptxas that take `old` and not `new`.
fn lost_options(old: Platform, new: Platform) -> impl Iterator<Item = String> {
    let Platform { version, target } = new;
    let separate = (version < FIRST_RELOCATABLE && old.version >= FIRST_RELOCATABLE).then(|| {
        format!(
            "`ptxas -c`, and so separate compilation, refuses PTX {version}; \
             it needs `--ptx-version {FIRST_RELOCATABLE}` or later"
        )
    });
    let renamed = (target.is_renamed() && !old.target.is_renamed())
        .then(|| format!("ptxas 13 has no `-arch={target}`: PTX 9.0 renamed sm_101 to sm_110"));
    separate.into_iter().chain(renamed)
}

fn require_known(options: &RetargetOptions) -> Result<(), Refusal> {
    let version = options.version.filter(|version| !isa::versions().contains(version));
    let target = options.target.filter(|target| TargetInfo::of(*target).is_none());
    let unknown =
        version.map(|number| format!("PTX {number}")).or(target.map(|name| name.to_string()));
    unknown.map_or(Ok(()), |unknown| {
        let message = format!("ptxkit knows no {unknown}; `--force` takes it all the same");
        Err(Refusal::new(Refusal::UNKNOWN_PLATFORM, message))
    })
}

fn given(old: Platform, options: &RetargetOptions) -> Platform {
    Platform::new(options.version.unwrap_or(old.version), options.target.unwrap_or(old.target))
}

/// If nothing fits, it takes what was given, so that verifying names the lines at fault.
fn least(
    needs: &Requirements,
    reliance: &Reliance<'_>,
    old: Platform,
    options: &RetargetOptions,
) -> Platform {
    // Before sm_20 the same instructions flush subnormal numbers to zero.
    let keeps_meaning = |target: Target| (target.number() < 20) == (old.target.number() < 20);
    let is_wanted =
        |target: &Target| options.target.map_or(keeps_meaning(*target), |given| given == *target);
    let oldest_on = |target| {
        let on = |version| Some(Platform::new(version, target)).filter(|new| needs.allows(*new));
        if let Some(version) = options.version {
            return on(version);
        }
        let mut allowed = isa::versions().iter().copied().filter_map(on);
        allowed.clone().find(|new| reliance.keeps_results(*new)).or_else(|| allowed.next())
    };
    let fitting: Vec<Platform> = needs.targets().filter(is_wanted).filter_map(oldest_on).collect();
    // Code for `sm_90a` runs on no other GPU, so first try what still runs where the old one did.
    // And bring in no name that ptxas has given up.
    let is_outdated = |target: Target| target.is_renamed() && !old.target.is_renamed();
    let best = fitting
        .iter()
        .min_by_key(|new| (!old.target.provides(new.target), is_outdated(new.target)));
    best.copied().unwrap_or_else(|| given(old, options))
}
