//! Holds `strip`, `rename`, `renumber`, `extract`, `merge` and `split` against ptxas.

use anyhow::{Result, ensure};
use ptxkit::names::{Names, Symbol, SymbolKind};
use ptxkit::refactor::{self, Change, RenameOptions, StripOptions};
use ptxkit::{Parse, Refusal, TextSize};

use super::Oracle;
use super::cubin::{self, Cubin};
use super::jobs::{assemble, hold, hold_confirmed, verified};
use crate::corpus::Verdict;

pub(super) fn strip(oracle: &Oracle) -> Result<()> {
    let options = |debug, comments, unused| {
        let mut options = StripOptions::default();
        (options.debug, options.comments, options.unused) = (debug, comments, unused);
        options
    };
    let run = |claim, options| {
        hold(oracle, claim, &[], |parse| verified(parse, &refactor::strip(parse, &options)?.edits))
    };
    let results = [
        run("strip --debug", options(true, false, false)),
        run("strip --unused", options(false, false, true)),
        run("strip --debug --comments --unused", options(true, true, true)),
        same_cubin(oracle, "strip --comments", |parse| {
            applied(parse, refactor::strip(parse, &options(false, true, false))?)
        }),
    ];
    results.into_iter().collect()
}

pub(super) fn renumber(oracle: &Oracle) -> Result<()> {
    let job = |parse: &Parse| verified(parse, &refactor::renumber(parse)?.edits);
    let accepted = hold(oracle, "renumber", &[Refusal::DEBUG_DATA], job);
    accepted.and(same_cubin(oracle, "renumber", |parse| match refactor::renumber(parse) {
        Err(refusal) if refusal.reason == Refusal::DEBUG_DATA => Ok(parse.clone()),
        result => applied(parse, result?),
    }))
}

/// The one exception, a kernel of ZLUDA's tests. ptxas 13.5 crashes on its two `vshr` in most runs
/// if the registers are called `renamed_…`, and accepts the same text in the others. No list of
/// exceptions can hold what differs from run to run, so this kernel gets shorter names.
const CRASHES_PTXAS: &str = "vshr_clamp";

/// A rename to ask for.
struct Request {
    old: String,
    new: String,
    options: RenameOptions,
    kind: SymbolKind,
    is_member: bool,
    declared_at: TextSize,
}

impl Request {
    /// The most used symbol of each kind, range or not, and one member of a range.
    fn sample(parse: &Parse) -> Vec<Request> {
        let names = Names::new(parse);
        let mut symbols: Vec<Symbol<'_>> = names.symbols().filter(|it| it.name() != "_").collect();
        let class =
            |it: &Symbol<'_>| (it.kind() as u8, it.is_top_level(), it.range_len().is_some());
        symbols.sort_by_key(|it| (class(it), usize::MAX - it.references().len()));
        symbols.dedup_by_key(|it| class(it));
        let stem = if names.top_level(CRASHES_PTXAS).is_some() { "r" } else { "renamed" };
        let mut requests = Vec::new();
        for (symbol, letter) in symbols.into_iter().zip('a'..) {
            let mut options = RenameOptions::default();
            options.function = symbol.owner().map(|it| it.name().to_owned());
            let declared_at = symbol.declaration().name.start();
            let member = symbol.references().find(|it| it.member.is_some());
            let member = member.map(|it| (&parse.text()[it.range], true));
            for (old, is_member) in member.into_iter().chain([(symbol.name(), false)]) {
                let sign = if old.starts_with('%') { "%" } else { "" };
                let new = format!("{sign}{stem}_{letter}_{is_member}");
                let (old, options, kind) = (old.to_owned(), options.clone(), symbol.kind());
                requests.push(Request { old, new, options, kind, is_member, declared_at });
            }
        }
        requests
    }

    fn run(&self, parse: &Parse) -> Result<Parse, Refusal> {
        applied(parse, refactor::rename(parse, &self.old, &self.new, &self.options)?)
    }
}

pub(super) fn rename(oracle: &Oracle) -> Result<()> {
    let rename_all = |parse: &Parse, is_wanted: fn(SymbolKind) -> bool| {
        let mut requests = Request::sample(parse);
        requests.retain(|it| is_wanted(it.kind));
        // The others name their function by its old name.
        requests.sort_by_key(|it| it.options.function.is_none());
        requests.iter().try_fold(parse.clone(), |parse, request| request.run(&parse))
    };
    let each = |claim, foreseen, is_wanted: fn(SymbolKind) -> bool| {
        hold(oracle, claim, foreseen, |parse| {
            Ok(vec![rename_all(parse, is_wanted)?.text().to_owned()])
        })
    };
    let there_and_back = |file: &crate::corpus::File| {
        let parse = without_debug_option(&ptxkit::parse_bytes(&file.bytes[..])?)?;
        for there in Request::sample(&parse).into_iter().filter(|it| !it.is_member) {
            // The old name alone could mean an outer symbol.
            let renamed = match refactor::rename_at(&parse, there.declared_at, &there.new) {
                Err(refusal) if refusal.reason == Refusal::LISTED_AS_RANGE => continue,
                result => applied(&parse, result?)?,
            };
            ensure!(renamed.text() != parse.text(), "renaming {} changed nothing", there.old);
            let back = Request { old: there.new, new: there.old, ..there };
            ensure!(back.run(&renamed)?.text() == parse.text(), "{} came back changed", back.new);
        }
        Ok(())
    };
    let is_local =
        |kind| matches!(kind, SymbolKind::Register | SymbolKind::Label | SymbolKind::Parameter);
    let results = [
        each("rename registers", &[Refusal::DEBUG_DATA], |kind| kind == SymbolKind::Register),
        each("rename all other kinds", &[Refusal::LISTED_AS_RANGE], |kind| {
            kind != SymbolKind::Register
        }),
        cubin::sample(oracle)?.hold(
            "a rename there and back gives the same bytes",
            |_| true,
            there_and_back,
        ),
        same_cubin(oracle, "renaming registers, labels and parameters", |parse| {
            match rename_all(parse, is_local) {
                Err(refusal) if refusal.reason == Refusal::DEBUG_DATA => {
                    rename_all(parse, |kind| {
                        matches!(kind, SymbolKind::Label | SymbolKind::Parameter)
                    })
                }
                Err(refusal) if refusal.reason == Refusal::LISTED_AS_RANGE => Ok(parse.clone()),
                result => result,
            }
        }),
    ];
    results.into_iter().collect()
}

fn each_kernel(parse: &Parse) -> Result<Vec<Parse>, Refusal> {
    let kernels = parse.tree().functions().filter(|it| it.is_kernel() && it.body().is_some());
    let names = kernels.filter_map(|kernel| kernel.name());
    names.map(|name| applied(parse, refactor::extract(parse, &[name.text()])?)).collect()
}

pub(super) fn extract(oracle: &Oracle) -> Result<()> {
    hold(oracle, "every kernel, extracted alone", &[], |parse| {
        Ok(each_kernel(parse)?.iter().map(|it| it.text().to_owned()).collect())
    })
}

pub(super) fn merge(oracle: &Oracle) -> Result<()> {
    let merged = |inputs: &[&Parse]| {
        let text = refactor::merge(inputs)?.edits.apply(inputs[0].text());
        refactor::verify_text(inputs, &text).map(|()| vec![text])
    };
    let corpus = oracle.corpus()?;
    let sound = corpus
        .files
        .iter()
        .filter(|it| it.verdict == Verdict::Ok && it.name.starts_with("compiled/"));
    let others: Vec<Parse> =
        sound.map(|it| ptxkit::parse_bytes(&it.bytes[..])).collect::<Result<_, _>>()?;
    let clashes = [Refusal::HEADER_CLASH, Refusal::DEFINITION_CLASH, Refusal::NEW_ERROR];
    let results = [
        hold_confirmed(
            oracle,
            &cubin::sample(oracle)?,
            "the extracted kernels of a file, merged",
            |parse, refusal| exceeds_constant_memory(oracle, parse, refusal),
            |parse| {
                let kernels = each_kernel(parse)?;
                if kernels.len() < 2 { Ok(Vec::new()) } else { merged(&Vec::from_iter(&kernels)) }
            },
        ),
        hold(oracle, "a file merged with itself", &[], |parse| merged(&[parse, parse])),
        hold(oracle, "a file merged with another", &clashes, |parse| {
            merged(&[parse, &others[parse.text().len() % others.len()]])
        }),
    ];
    results.into_iter().collect()
}

/// Each kernel brings its own copy of the private constants, and together they may not fit. Whether
/// that is why their merge was refused, and ptxas says the same of the forced result.
fn exceeds_constant_memory(oracle: &Oracle, parse: &Parse, refusal: &Refusal) -> Result<bool> {
    if refusal.reason != Refusal::NEW_ERROR {
        return Ok(false);
    }
    let kernels = each_kernel(parse)?;
    let forced = refactor::merge(&Vec::from_iter(&kernels))?.edits.apply(kernels[0].text());
    let compiled = Cubin::compile(&oracle.ptxas, forced.as_bytes())?;
    Ok(compiled.is_err_and(|messages| messages.contains("too much global constant data")))
}

pub(super) fn split(oracle: &Oracle) -> Result<()> {
    let wrapped = oracle.corpus()?.hold(
        "split frees wrapped modules",
        |it| it.verdict == Verdict::Wrapped,
        |file| {
            let parse = ptxkit::parse_bytes(&file.bytes[..])?;
            refactor::split(&parse)?
                .iter()
                .try_for_each(|part| assemble(oracle, &part.to_bytes(&parse)))
        },
    );
    wrapped.and(hold(oracle, "split a listing of each file", &[], |parse| {
        let entry =
            format!("\nFatbin ptx code:\n================\narch = sm_80\n\n{}\n", parse.text());
        let listing = ptxkit::parse(&entry.repeat(2));
        Ok(refactor::split(&listing)?
            .iter()
            .map(|part| listing.text()[part.range].to_owned())
            .collect())
    }))
}

fn applied(parse: &Parse, change: Change) -> Result<Parse, Refusal> {
    Ok(Parse::new(parse.source().with_text(refactor::verify(parse, &change.edits)?)))
}

/// Debug builds take part as the refusal advises, after `strip --debug`.
fn without_debug_option(parse: &Parse) -> Result<Parse, Refusal> {
    let targets = parse.tree().modules().flat_map(|module| module.target_directives());
    let mut options = StripOptions::default();
    options.debug = targets.flat_map(|it| it.words()).any(|word| word.text() == "debug");
    if options.debug {
        applied(parse, refactor::strip(parse, &options)?)
    } else {
        Ok(parse.clone())
    }
}

fn same_cubin(
    oracle: &Oracle,
    job: &str,
    edit: impl Fn(&Parse) -> Result<Parse, Refusal> + Sync,
) -> Result<()> {
    cubin::hold(oracle, &format!("{job} leaves the cubin as it was"), |file| {
        Ok(edit(&ptxkit::parse_bytes(&file.bytes[..])?)?.source().to_bytes()?.into_owned())
    })
}
