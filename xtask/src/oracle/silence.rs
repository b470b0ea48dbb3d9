//! Shows that `diff` is silent only about edits that leave the cubin as it was.
//!
//! `diff` is far quicker than ptxas, so each trial tries many edits of a generated module, and
//! ptxas gets only those in which `diff` finds nothing.

use anyhow::{Context, Result};
use fastrand::Rng;
use ptxkit::{Diagnostic, refactor};

use super::Oracle;
use super::cubin::Cubin;
use super::trials::{self, pick};

const MODULES: usize = 30;
/// For each module and sort of edit.
const ATTEMPTS: usize = 60;
const SILENT_EDITS: usize = 2;

const HEADER: &str = ".version 8.8\n.target sm_90\n.address_size 64\n";
const SAME: &str = "unreported edits keep the cubin";
const REPORTED: &str = "edits are reported";

/// A line that begins with `?` is in half of the modules. `a|b` is one of the two.
const TEMPLATE: &str = "\
.const .u32 c0 = 1;
.const .u64 c1 = 2;
?.extern .global .align 4|64 .u32 g[4];
.visible .global .u32 g[4] = { 3 };
?.extern .shared .align 16|256 .b8 wide[];
.extern .shared .align 4 .b8 pool[];
?.visible|.weak| .func .attribute(.unified(1,2))|| (.param .u32 y) f (.param .u32 x);
.func (.param .u32 y) f (.param .u32 x)
{
.reg .b32 t;
ld.param.u32 t, [ x ];
st.param.u32 [ y ], t;
}
.visible .entry k(.param .u64 p0, .param .u64 p1)
?.pragma \"nounroll\";
?.maxntid 64
{
?.pragma \"nounroll\";
.reg .b32|.u32 r<8>;
.reg .b64 a<3>;
.reg .pred q;
.shared .u32 s<2>;
.local .u32 l<2>;
ld.param.u64 a0 , [ p0 ];
ld.param.u64 a1 , [ p1 ];
ld.const.u32 r0 , [ c0 ];
ld.const.u32 r1 , [ c1 ];
mov.u64 a2 , s0|s1|l0|l1 ;
st.global.u64 [ a1 ], a2 ;
st.shared.u32 [ pool + 0|4 ], r1 ;
mov.u32 r2 , 0;
L0:
?L1:
?.pragma \"nounroll\";
?.pragma \"used_bytes_mask 0x3\";
ld.global.u32 r3 , [ g + 0|8 ];
sub.s32 r4 , r3 , r0|r1|r2 ;
st.global.u32 [ a0 ], r4 ;
add.s64 a0 , a0 , 4|010|0x10 ;
add.s32 r2 , r2 , 1;
setp.lt.s32 q, r2 , 16;
@q bra L0 ;
{
.param .u32 in;
.param .u32 out;
st.param.u32 [in], r4 ;
call (out), f, (in);
ld.param.u32 r5 , [out];
}
st.global.u32 [ a1 + 8 ], r5 ;
}";

/// Words of which one can stand for another.
const SYNONYMS: &[&[&str]] = &[
    &["s0", "s1", "l0", "l1"],
    &["r0", "r1", "r2", "r3", "r4", "r5", "r6"],
    &["a0", "a1", "a2"],
    &["p0", "p1"],
    &["c0", "c1"],
    &["L0", "L1"],
    &["0", "4", "8", "010", "0x10", "16", "64", "256"],
    &[".b32", ".u32", ".s32", ".f32"],
];

type Edit = fn(&mut Vec<String>, &mut Rng);

/// None changes the order of functions, which `diff` ignores although the cubin has it.
const EDITS: &[Edit] = &[
    |lines, rng| _ = lines.remove(rng.usize(..lines.len())),
    |lines, rng| {
        let at = rng.usize(1..lines.len());
        lines.swap(at - 1, at);
    },
    |lines, rng| lines.insert(rng.usize(..lines.len()), "unused:".to_owned()),
    |lines, rng| {
        let at = rng.usize(..lines.len());
        lines[at] = format!("{{ {} }}", lines[at]);
    },
    // Another word in one place.
    |lines, rng| {
        let (at, words) = (rng.usize(..lines.len()), pick(rng, SYNONYMS));
        let other =
            |word| if words.contains(&word) && rng.bool() { pick(rng, words) } else { word };
        lines[at] = lines[at].split(' ').map(other).collect::<Vec<_>>().join(" ");
    },
    // Two words trade places everywhere.
    |lines, rng| {
        let words = pick(rng, SYNONYMS);
        let [a, b] = [pick(rng, words), pick(rng, words)];
        for line in lines {
            let other = |word| {
                if word == a {
                    b
                } else if word == b {
                    a
                } else {
                    word
                }
            };
            *line = line.split(' ').map(other).collect::<Vec<_>>().join(" ");
        }
    },
    // A line as another module has it.
    |lines, rng| {
        let at = rng.usize(..lines.len());
        let ending = lines[at].rsplit(' ').take(4).collect::<Vec<_>>();
        let is_alike = |line: &String| line.rsplit(' ').take(4).eq(ending.iter().copied());
        if let Some(line) = generate(rng).into_iter().find(is_alike) {
            lines[at] = line;
        }
    },
];

fn generate(rng: &mut Rng) -> Vec<String> {
    let line = |line: &str| {
        let line = line.strip_prefix('?').map_or(Some(line), |rest| rng.bool().then_some(rest))?;
        let word = |word| pick(rng, &str::split(word, '|').collect::<Vec<_>>());
        Some(line.split(' ').map(word).collect::<Vec<_>>().join(" "))
    };
    TEMPLATE.lines().filter_map(line).collect()
}

/// Whether a label stands apart from the head of the loop. `diff` ignores one that nothing uses,
/// although ptxas may schedule the code round it in another order.
fn has_stray_label(lines: &[String]) -> bool {
    let runs = lines.split(|line| !line.contains(':') && !line.starts_with(".pragma"));
    runs.filter(|run| run.iter().any(|line| line.contains(':'))).count() > 1
}

pub(super) fn diff(oracle: &Oracle) -> Result<()> {
    let text = |lines: &[String]| format!("{HEADER}{}\n", lines.join("\n"));
    let compile = |text: &str| Cubin::compile_with(&oracle.ptxas, text.as_bytes(), &["-c"]);
    trials::hold(oracle, MODULES, &[SAME, REPORTED], |rng| {
        let lines = generate(rng);
        let before = ptxkit::parse(&text(&lines));
        let cubin = compile(before.text())?.map_err(anyhow::Error::msg)?;
        let mut outcomes = Vec::new();
        for edit in EDITS {
            let mut left = SILENT_EDITS;
            for _ in 0..ATTEMPTS {
                let mut edited = lines.clone();
                edit(&mut edited, rng);
                let after = ptxkit::parse(&text(&edited));
                let has_error =
                    || ptxkit::check(&after, &Default::default()).iter().any(Diagnostic::is_error);
                if edited == lines || has_stray_label(&edited) || has_error() {
                    continue;
                }
                if !refactor::diff(&before, &after)?.is_empty() {
                    outcomes.push(REPORTED);
                } else if let Ok(other) = compile(after.text())? {
                    let changed = lines.iter().zip(&edited).position(|(old, new)| old != new);
                    let line = HEADER.lines().count() + changed.unwrap_or(edited.len()) + 1;
                    cubin.ensure_same(&other).and(cubin.ensure_same_symbols(&other)).with_context(
                        || {
                            format!(
                                "{}\n{}\n`diff` misses line {line}",
                                before.text(),
                                after.text()
                            )
                        },
                    )?;
                    outcomes.push(SAME);
                    left -= 1;
                }
                if left == 0 {
                    break;
                }
            }
        }
        Ok(outcomes)
    })
}
