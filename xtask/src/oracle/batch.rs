//! Gets ptxas's verdict on many single statements with few runs.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Result, ensure};
use ptxkit_spec::{Platform, Target, Version};
use rayon::prelude::*;

use super::ptxas::{Ptxas, virtual_arch};

/// Small enough that a fatal error, which costs another run of the rest, costs little.
const BATCH: usize = 1000;

#[derive(Clone, PartialEq)]
pub(crate) enum Verdict {
    Accepted,
    /// With ptxas's first message.
    Refused(String),
    Crashed,
}

/// A sampler apart from its texture needs a module in another texturing mode.
fn uses_sampler(statement: &str) -> bool {
    statement.contains("sampler")
}

/// The start of a module, up to the place of `statement`. A closing brace ends it.
pub(crate) fn module_start(Platform { version, target }: Platform, statement: &str) -> String {
    let (mode, handles) = match (version >= Version::new(1, 5), uses_sampler(statement)) {
        (false, _) => ("", ".tex .u32 texture;"),
        (true, false) => ("", ".global .texref texture; .global .surfref surface;"),
        (true, true) => {
            (", texmode_independent", ".global .texref texture; .global .samplerref sampler;")
        }
    };
    let mut text = format!(".version {version}\n.target {target}{mode}\n");
    let lines = [
        (1, 0, 10, handles),
        (1, 0, 10, ".global .u32 global_data[64]; .shared .u64 shared_data[64];"),
        (1, 0, 10, ".func function { ret; }\n.entry k {\nlabel:"),
        (1, 0, 10, ".reg .pred %p<600>; .reg .b8 %rb<600>; .reg .b16 %rs<600>; .reg .b32 %r<600>;"),
        (1, 0, 10, ".reg .b64 %rd<600>; .reg .f32 %f<600>; .reg .f64 %fd<600>;"),
        (1, 0, 10, ".reg .b64 %texture, %sampler, %surface;"),
        (1, 0, 10, ".reg .u16 %us7; .reg .s32 %s7; .reg .u64 %ud7; .reg .f16 %h7;"),
        (1, 0, 10, ".reg .v2 .b32 %pair; .reg .v4 .f32 %quad;"),
        (1, 0, 10, ".reg .v2 .b16 %rs_v2_; .reg .v2 .b32 %r_v2_; .reg .v2 .f32 %f_v2_;"),
        (1, 0, 10, ".reg .v4 .b16 %rs_v4_; .reg .v4 .b32 %r_v4_; .reg .v4 .f32 %f_v4_;"),
        (1, 0, 10, ".reg .v2 .b64 %rd_v2_; .reg .v2 .f64 %fd_v2_;"),
        (4, 2, 53, ".reg .f16x2 %hh7;"),
        (8, 3, 70, ".reg .b128 %rq<600>;"),
        (2, 1, 20, "prototype: .callprototype _ ();"),
        (5, 1, 30, "branch_targets: .branchtargets label;"),
    ];
    if version >= Version::new(2, 3) {
        text += ".address_size 64\n";
    }
    for (major, minor, sm, line) in lines {
        if version >= Version::new(major, minor) && target.provides(Target::sm(sm)) {
            let _ = writeln!(text, "{line}");
        }
    }
    text
}

/// One verdict for each statement, in order. A statement must fit on one line.
pub(crate) fn verdicts(ptxas: &Ptxas, statements: &[(Platform, String)]) -> Result<Vec<Verdict>> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (index, (platform, text)) in statements.iter().enumerate() {
        groups.entry((*platform, uses_sampler(text))).or_default().push(index);
    }
    let batches: Vec<_> = groups.values().flat_map(|group| group.chunks(BATCH)).collect();
    let judged = batches.par_iter().map(|batch| {
        let lines: Vec<_> = batch.iter().map(|&index| statements[index].1.as_str()).collect();
        judge(ptxas, statements[batch[0]].0, &lines)
    });
    let mut all = vec![Verdict::Crashed; statements.len()];
    for (batch, verdicts) in batches.iter().zip(judged.collect::<Result<Vec<_>>>()?) {
        for (&index, verdict) in batch.iter().zip(verdicts) {
            all[index] = verdict;
        }
    }
    Ok(all)
}

fn judge(ptxas: &Ptxas, platform: Platform, lines: &[&str]) -> Result<Vec<Verdict>> {
    if lines.is_empty() {
        return Ok(Vec::new());
    }
    let start = module_start(platform, lines[0]);
    let first_line = start.lines().count() + 1;
    let module = format!("{start}{}\n}}\n", lines.join("\n"));
    let outcome = ptxas.run(module.as_bytes(), &[&virtual_arch(platform.target)])?;
    let mut verdicts = vec![Verdict::Accepted; lines.len()];
    let (mut fatal, mut blamed) = (None, false);
    let errors: Vec<_> = outcome.messages.lines().filter_map(read_error).collect();
    let early = errors.iter().find(|&&(line, ..)| line < first_line);
    if let Some((_, _, message)) = early {
        let alone =
            ptxas.run(format!("{start}}}\n").as_bytes(), &[&virtual_arch(platform.target)])?;
        ensure!(
            alone.accepted == Some(true),
            "ptxas refuses the module's start on {platform:?}: {message}"
        );
    }
    // An error in the text that ptxas expands an instruction to has a line of that text.
    let is_located = early.is_none() && !outcome.messages.contains("<builtin>");
    for (line, is_fatal, message) in errors.into_iter().filter(|_| is_located) {
        let index = (line - first_line).min(lines.len() - 1);
        if verdicts[index] == Verdict::Accepted {
            verdicts[index] = Verdict::Refused(message.to_owned());
        }
        fatal = fatal.or(is_fatal.then_some(index));
        blamed = true;
    }
    match (fatal, outcome.accepted) {
        // A fatal error hides all after it.
        (Some(index), _) => {
            verdicts.truncate(index + 1);
            verdicts.extend(judge(ptxas, platform, &lines[index + 1..])?);
            Ok(verdicts)
        }
        (None, Some(accepted)) if accepted || blamed => Ok(verdicts),
        (None, Some(_)) if lines.len() == 1 => Ok(vec![Verdict::Refused(outcome.messages)]),
        (None, None) if lines.len() == 1 => Ok(vec![Verdict::Crashed]),
        (None, _) => {
            let (left, right) = lines.split_at(lines.len() / 2);
            Ok([judge(ptxas, platform, left)?, judge(ptxas, platform, right)?].concat())
        }
    }
}

/// Reads `ptxas in.ptx, line 12; error   : message`.
fn read_error(text: &str) -> Option<(usize, bool, &str)> {
    let (line, rest) = text.split_once(", line ")?.1.split_once("; ")?;
    let (severity, message) = rest.split_once(": ")?;
    let is_fatal = severity.trim() == "fatal";
    (is_fatal || severity.trim() == "error").then_some((line.parse().ok()?, is_fatal, message))
}
