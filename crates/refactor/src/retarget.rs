//! `retarget`: changes a module's `.version` and `.target`.

use ptxkit_ast::Parse;
use ptxkit_ast::isa::{self, Platform, Requirements, Target, TargetInfo, Version};
use ptxkit_syntax::TextEdit;

use crate::conventions::Reliance;
use crate::header::{Header, body_targets, module_nodes};
use crate::refusal::require_syntax;
use crate::{Change, Refusal};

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
    let (mut edits, mut summaries, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for module in module_nodes(parse) {
        let header = Header::new(module.nodes());
        let ((number, version), (_, target)) = header.platform()?;
        let sets_target = options.target.is_some() || options.minimum;
        let in_bodies = if sets_target { body_targets(module) } else { Vec::new() };
        // The code as a whole runs only where its newest part does.
        let newest = in_bodies.iter().map(|&(_, target)| target).fold(target, Target::max);
        let old = Platform::new(version, newest);
        let reliance = Reliance::new(parse, module, Platform::new(version, target));
        let new = match needs.as_mut().and_then(Iterator::next) {
            Some(needs) => least(&needs, &reliance, old, options),
            None => given(old, options),
        };
        let edits_before = edits.len();
        if new.version != old.version {
            edits.push(TextEdit::replace(number.range(), new.version.to_string()));
        }
        for (word, _) in header.architectures().chain(in_bodies).filter(|old| old.1 != new.target) {
            edits.push(TextEdit::replace(word.range(), new.target.to_string()));
        }
        notes.extend(reliance.notes(None, |own| match sets_target {
            true => new,
            false => Platform::new(new.version, own.target),
        }));
        notes.extend(lost_options(old, new));
        let describe = |at: Platform| format!("PTX {} on {}", at.version, at.target);
        let shown = if newest == new.target { Platform::new(version, target) } else { old };
        summaries.push(match edits.len() == edits_before {
            true => format!("kept {}", describe(old)),
            false => format!("changed {} to {}", describe(shown), describe(new)),
        });
    }
    if summaries.is_empty() {
        return Err(Refusal::no_module());
    }
    summaries.dedup();
    notes.dedup();
    Ok(Change { notes, ..Change::new(edits, summaries.join("; "))? })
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
    let version = options.version.filter(|it| !isa::versions().contains(it));
    let target = options.target.filter(|it| TargetInfo::of(*it).is_none());
    let unknown = version.map(|it| format!("PTX {it}")).or(target.map(|it| it.to_string()));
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
        |target: &Target| options.target.map_or(keeps_meaning(*target), |it| it == *target);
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
