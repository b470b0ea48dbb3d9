//! The steps that hold `spec/isa/` against ptxas. They read the spec itself, so they need neither
//! the generated code nor a rebuild after an edit.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::{Result, ensure};
use fastrand::Rng;
use ptxkit_spec::{Facts, Fit, Platform, Type, Version};

use super::Oracle;
use super::batch::{Verdict, verdicts};
use super::report::{Report, describe};
use crate::exceptions;
use crate::isa::sample::{Sample, cover, register_prefix, rng_for, write_operands};
use crate::isa::{Entry, Place, Spec};

/// The share of near misses that ptxas may accept: it ignores some modifiers that make no sense.
const NEAR_MISS_LIMIT: f64 = 0.03;

/// A sample, with its instruction and the place of its form.
pub(super) struct Drawn<'a> {
    pub(super) entry: &'a Entry,
    pub(super) place: Place,
    pub(super) sample: Sample,
}

/// Samples of every form that `--only` lets through.
pub(super) fn draw_all<'a>(oracle: &Oracle, spec: &'a Spec, extra: usize) -> Vec<Drawn<'a>> {
    let options = &oracle.options;
    let extra = if options.all { extra * 10 } else { extra };
    let mut drawn = Vec::new();
    for entry in &spec.instructions {
        let name = entry.table.name;
        let is_wanted = |it: &String| match it.strip_suffix('*') {
            Some(prefix) => name.starts_with(prefix),
            None => it == name || it == entry.place.file,
        };
        if options.only.is_empty() || options.only.iter().any(is_wanted) {
            let mut rng = rng_for(options.seed, name);
            for (form, &place) in entry.table.forms.iter().zip(&entry.form_places) {
                let samples = cover(spec, form, extra, &mut rng);
                drawn.extend(samples.into_iter().map(|sample| Drawn { entry, place, sample }));
            }
        }
    }
    drawn
}

/// ptxas must accept every form, with every value of every slot, in any order that the spec allows.
pub(super) fn forms(oracle: &Oracle) -> Result<()> {
    let spec = Spec::load()?;
    let mut drawn = draw_all(oracle, &spec, 16);
    let mut rng = Rng::with_seed(oracle.options.seed);
    for Drawn { sample, .. } in drawn.iter_mut().step_by(2) {
        let mut words = sample.words.clone();
        rng.shuffle(&mut words);
        let fit = Fit::new(sample.fit.form, &words, words.len());
        if fit.faults() == 0 && fit.slots().eq(sample.fit.slots()) {
            sample.words = words;
        }
    }
    let statements: Vec<_> =
        drawn.iter().map(|it| (it.sample.platform, it.sample.text(it.entry.table.name))).collect();
    let mut report = Report::default();
    for (index, verdict) in verdicts(&oracle.ptxas, &statements)?.iter().enumerate() {
        if let Verdict::Refused(message) = verdict {
            let (Platform { version, target }, text) = &statements[index];
            report.add(format!("{}: {version} {target}: {message}", drawn[index].place), text);
        }
    }
    report.print(oracle.options.verbose);
    println!("{} valid statements, {} refused by ptxas", statements.len(), report.count());
    ensure!(!statements.is_empty(), "no instruction was chosen");
    ensure!(report.count() == 0, "ptxas refuses statements that the spec allows");
    Ok(())
}

/// The spec and ptxas must agree on every target, and on both sides of every version limit.
pub(super) fn limits(oracle: &Oracle) -> Result<()> {
    let spec = Spec::load()?;
    let mut drawn = draw_all(oracle, &spec, 8);
    // Of the samples that fall under the same rules, two are enough.
    let mut seen = BTreeMap::<_, usize>::new();
    drawn.retain(|Drawn { entry, place, sample }| {
        let rules = sample.fit.form.rules.iter();
        let applying: Vec<_> = rules.map(|rule| rule.when.holds(&sample.facts())).collect();
        let count = seen.entry((entry.table.name, place.to_string(), applying)).or_default();
        *count += 1;
        *count <= 2 || oracle.options.all
    });
    let (mut owners, mut statements) = (Vec::new(), Vec::new());
    for (index, it) in drawn.iter().enumerate() {
        let text = it.sample.text(it.entry.table.name);
        for platform in telling_platforms(&spec, |platform| it.sample.is_allowed_on(platform)) {
            owners.push(index);
            statements.push((platform, text.clone()));
        }
    }
    let mut wrong = BTreeMap::<_, (Vec<String>, String)>::new();
    for (index, verdict) in verdicts(&oracle.ptxas, &statements)?.into_iter().enumerate() {
        let (platform, it) = (statements[index].0, &drawn[owners[index]]);
        let message = match (is_allowed(it, platform), verdict) {
            (true, Verdict::Refused(message)) => message,
            (false, Verdict::Accepted) => String::new(),
            _ => continue,
        };
        let entry = wrong.entry((owners[index], message.is_empty())).or_insert((vec![], message));
        entry.0.push(match platform {
            Platform { version: Version::LATEST, target } => target.to_string().replace("sm_", ""),
            Platform { version, target } => format!("{version}/{target}"),
        });
    }
    let mut report = Report::default();
    for ((index, accepted), (platforms, message)) in wrong {
        let Drawn { entry, place, sample } = &drawn[index];
        let verb = if accepted { "accepts" } else { "refuses" };
        let cause = format!("{place}: ptxas {verb} on {}: {message}", platforms.join(" "));
        report.add(cause, &sample.text(entry.table.name));
    }
    report.print(oracle.options.verbose);
    println!("{} verdicts on versions and targets, {} wrong", statements.len(), report.count());
    ensure!(report.count() == 0, "the spec's limits are not those of ptxas");
    Ok(())
}

/// Whether the sample's form, or another with the same modifiers and as many operands, allows it.
fn is_allowed(Drawn { entry, sample, .. }: &Drawn<'_>, platform: Platform) -> bool {
    let names = |fit: &Fit| fit.form.leaves().map(|it| it.name).collect::<Vec<_>>();
    entry.table.forms.iter().any(|form| {
        let fit = Fit::new(form, &sample.words, sample.words.len());
        let facts = Facts { fit: Some(&fit), ..sample.facts() }.on(platform);
        fit.faults() == 0
            && fit.broken_rules(&facts).next().is_none()
            && (std::ptr::eq(form, sample.fit.form)
                || names(&fit) == names(&sample.fit) && !fit.slots().eq(sample.fit.slots()))
    })
}

/// Every target, and the versions next to each change of verdict for the first and the last target
/// that are allowed and for those with features of their own, which are older than their families.
fn telling_platforms(spec: &Spec, is_allowed: impl Fn(Platform) -> bool) -> BTreeSet<Platform> {
    let mut platforms: BTreeSet<_> =
        spec.targets.iter().map(|&(target, _)| Platform::new(Version::LATEST, target)).collect();
    let histories: Vec<Vec<_>> = (spec.targets.iter())
        .map(|&(target, since)| {
            let versions = spec.versions.iter().filter(|&&version| version >= since);
            versions.map(|&version| Platform::new(version, target)).collect()
        })
        .filter(|history: &Vec<_>| history.iter().any(|&it| is_allowed(it)))
        .collect();
    let specific = histories.iter().filter(|history| history[0].target.to_string().ends_with('a'));
    for history in histories.first().into_iter().chain(histories.last()).chain(specific) {
        platforms.insert(history[0]);
        for pair in history.windows(2) {
            if is_allowed(pair[0]) != is_allowed(pair[1]) {
                platforms.extend(pair);
            }
        }
    }
    platforms
}

/// ptxas must refuse what is one modifier away from a form and fits none, but for known exceptions.
pub(super) fn near_misses(oracle: &Oracle) -> Result<()> {
    let spec = Spec::load()?;
    let (mut causes, mut statements, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for Drawn { entry, sample, .. } in draw_all(oracle, &spec, 4) {
        let name = entry.table.name;
        let mut rng = rng_for(oracle.options.seed, &sample.text(name));
        // Old versions have forms of their own.
        let oldest = spec.platforms().filter(|&it| sample.is_allowed_on(it)).last();
        let platform = oldest.filter(|_| rng.u8(0..3) == 0).unwrap_or(sample.platform);
        for _ in 0..8 {
            let (edit, words) = edit_words(&spec, entry, &sample, &mut rng);
            let fits = || entry.table.forms.iter().map(|form| Fit::new(form, &words, words.len()));
            let text = format!("{name}{}", words.concat());
            let is_other_name = spec.instructions.iter().any(|other| {
                let other = other.table.name;
                other.len() > name.len() && format!("{text}.").starts_with(&format!("{other}."))
            });
            let is_ignored =
                words.iter().any(|it| spec.ignored.contains(it) && !sample.words.contains(it));
            if is_ignored
                || fits().any(|fit| fit.is_sound())
                || is_other_name
                || !seen.insert((platform, text.clone()))
            {
                continue;
            }
            // Operands that suit the new words, where a form comes near enough to say.
            let operands = match fits().find(|fit| fit.missing().next().is_none()) {
                Some(fit) if rng.bool() => write_operands(&fit, &mut rng).0,
                _ => sample.operands.clone(),
            };
            causes.push(format!("{name}: ptxas accepts {edit} in {}", platform.version));
            statements.push((platform, format!("{text} {};", operands.join(", "))));
        }
    }
    let (mut report, mut accepted) = (Report::default(), Vec::new());
    for (index, verdict) in verdicts(&oracle.ptxas, &statements)?.iter().enumerate() {
        if *verdict == Verdict::Accepted {
            let (platform, text) = &statements[index];
            report.add(causes[index].clone(), text);
            accepted.push(describe(*platform, text.split(' ').next().unwrap_or_default()));
        }
    }
    let share = report.count() as f64 / statements.len().max(1) as f64;
    if share > NEAR_MISS_LIMIT || oracle.options.verbose || !oracle.options.only.is_empty() {
        report.print(oracle.options.verbose);
    }
    println!("{} near misses, {} accepted by ptxas", statements.len(), report.count());
    ensure!(share <= NEAR_MISS_LIMIT, "ptxas accepts too much that the spec does not");
    oracle.exceptions("near-misses").map_or(Ok(()), |list| exceptions::hold(&list, accepted))
}

/// Adds, drops, moves or replaces one modifier, and says which.
fn edit_words(
    spec: &Spec,
    entry: &Entry,
    sample: &Sample,
    rng: &mut Rng,
) -> (String, Vec<&'static str>) {
    let mut words = sample.words.clone();
    let forms = entry.table.forms;
    let slots: Vec<_> = forms.iter().flat_map(|form| form.slots).collect();
    let own = rng.choice(slots).and_then(|slot| rng.choice(slot.values)).map_or(".u32", |it| it);
    let at = rng.usize(0..words.len().max(1));
    let sibling = (sample.fit.slots().find(|(_, value)| value.as_ref() == words.get(at)))
        .and_then(|(slot, _)| spec.enums.iter().find(|it| it.name == slot.class))
        .and_then(|class| rng.choice(class.values));
    let edit = match if words.is_empty() { 0 } else { rng.u8(0..6) } {
        0 | 1 => {
            words.insert(rng.usize(at..=words.len()), own);
            format!("an added {own}")
        }
        2 => format!("no {}", words.remove(at)),
        3 => {
            let word = words.remove(at);
            words.insert(rng.usize(0..=words.len()), word);
            format!("a moved {word}")
        }
        choice => {
            words[at] = sibling.filter(|_| choice == 4).map_or(own, |it| it);
            format!("a swapped-in {}", words[at])
        }
    };
    (edit, words)
}

/// Every special register must exist, with its type, on just the platforms that the spec says.
pub(super) fn registers(oracle: &Oracle) -> Result<()> {
    let spec = Spec::load()?;
    let (mut expected, mut statements) = (Vec::new(), Vec::new());
    // These two can be read only in a kernel with `.minperctamemory`.
    for register in spec.registers.iter().filter(|it| !it.name.starts_with("%perctamemory")) {
        let name = register.name.replace('#', &register.count.saturating_sub(1).to_string());
        let component = if register.vector { ".x" } else { "" };
        let is_allowed = |it| register.needs.holds(&Facts::default().on(it)) == Some(true);
        for ty in register.types {
            let result = Type::of(ty).map_or("r", register_prefix);
            for platform in telling_platforms(&spec, is_allowed) {
                expected.push(is_allowed(platform));
                statements.push((platform, format!("mov{ty} %{result}1, {name}{component};")));
            }
        }
    }
    let mut report = Report::default();
    for (index, verdict) in verdicts(&oracle.ptxas, &statements)?.into_iter().enumerate() {
        let (Platform { version, target }, text) = &statements[index];
        if expected[index] != (verdict == Verdict::Accepted) {
            report.add(format!("ptxas differs on `{text}`"), &format!("{version} {target}"));
        }
    }
    report.print(oracle.options.verbose);
    println!("{} verdicts on special registers, {} wrong", statements.len(), report.count());
    ensure!(report.count() == 0, "the spec's special registers are not those of ptxas");
    Ok(())
}
