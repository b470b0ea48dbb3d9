//! `retarget`: changes a module's `.version` and `.target`.

use ptxkit_ast::Parse;
use ptxkit_ast::isa::{self, Platform, Requirements, Target, TargetInfo, Version};
use ptxkit_syntax::TextEdit;

use crate::header::{Header, module_nodes};
use crate::refusal::require_syntax;
use crate::{Change, Refusal};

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
    let (mut edits, mut summaries) = (Vec::new(), Vec::new());
    for module in module_nodes(parse) {
        let header = Header::new(module.nodes());
        let ((number, version), (_, target)) = header.platform()?;
        let old = Platform::new(version, target);
        let new = match needs.as_mut().and_then(Iterator::next) {
            Some(needs) => least(&needs, old, options),
            None => given(old, options),
        };
        if new.version != old.version {
            edits.push(TextEdit::replace(number.range(), new.version.to_string()));
        }
        for word in header.words() {
            if Target::parse(word.text()).is_some_and(|it| it != new.target) {
                edits.push(TextEdit::replace(word.range(), new.target.to_string()));
            }
        }
        let describe = |it: Platform| format!("PTX {} on {}", it.version, it.target);
        summaries.push(match new == old {
            true => format!("kept {}", describe(old)),
            false => format!("changed {} to {}", describe(old), describe(new)),
        });
    }
    if summaries.is_empty() {
        return Err(Refusal::no_module());
    }
    summaries.dedup();
    Change::new(edits, summaries.join("; "))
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
fn least(needs: &Requirements, old: Platform, options: &RetargetOptions) -> Platform {
    // Before sm_20 the same instructions flush subnormal numbers to zero.
    let keeps_meaning = |target: Target| (target.number() < 20) == (old.target.number() < 20);
    let is_wanted =
        |target: &Target| options.target.map_or(keeps_meaning(*target), |it| it == *target);
    let oldest_on = |target| {
        let version = options.version.or_else(|| needs.least_version_on(target))?;
        Some(Platform::new(version, target)).filter(|it| needs.allows(*it))
    };
    let fitting: Vec<Platform> = needs.targets().filter(is_wanted).filter_map(oldest_on).collect();
    // Code for `sm_90a` runs on no other GPU, so first try what still runs where the old one did.
    let best = fitting.iter().find(|it| old.target.provides(it.target)).or(fitting.first());
    best.copied().unwrap_or_else(|| given(old, options))
}
