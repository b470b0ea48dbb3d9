//! Shows that `extract`, `strip --unused` and `merge` leave a kernel's shared memory where it was,
//! unless a note says otherwise.

use std::fmt::Write;

use anyhow::{Context, Result};
use fastrand::Rng;
use ptxkit::refactor::{self, StripOptions};

use super::Oracle;
use super::cubin::Cubin;
use super::trials::{self, pick};

const MODULES: usize = 80;
const SHORTER: &str = "results without some array keep the kernel";
const MERGED: &str = "merges without a note keep the kernels";

/// Arrays of dynamic shared memory, and two kernels that use some and may have static memory.
fn generate(rng: &mut Rng, kernels: [&str; 2]) -> String {
    let mut text = ".version 8.0\n.target sm_80\n.address_size 64\n".to_owned();
    let arrays = rng.usize(2..6);
    for array in 0..arrays {
        let alignment = pick(rng, &[4, 4, 16, 128, 1024]);
        _ = writeln!(text, ".extern .shared .align {alignment} .b8 pool{array}[];");
    }
    for kernel in kernels {
        _ = writeln!(text, ".visible .entry {kernel}() {{");
        let mut used: Vec<String> = (0..arrays).map(|array| format!("pool{array}")).collect();
        used.retain(|_| rng.u32(..4) == 0);
        if used.is_empty() || rng.bool() {
            _ = writeln!(text, ".shared .b8 own[{}];", rng.u32(1..50));
            used.push("own".to_owned());
        }
        used.iter().for_each(|name| _ = writeln!(text, "st.volatile.shared.u8 [{name}], 1;"));
        text += "}\n";
    }
    text
}

pub(super) fn layout(oracle: &Oracle) -> Result<()> {
    let compile =
        |text: &str| Cubin::compile(&oracle.ptxas, text.as_bytes())?.map_err(anyhow::Error::msg);
    let mut options = StripOptions::default();
    options.unused = true;
    trials::hold(oracle, MODULES, &[SHORTER, MERGED], |rng| {
        let text = generate(rng, ["k", "other"]);
        let (parse, before) = (ptxkit::parse(&text), compile(&text)?);
        let mut outcomes = Vec::new();
        for change in [refactor::strip(&parse, &options)?, refactor::extract(&parse, &["k"])?] {
            let result = change.edits.apply(&text);
            if result.matches(".extern").count() < text.matches(".extern").count() {
                let same = same_kernel(&before, &compile(&result)?, "k");
                same.with_context(|| format!("{text}\n{result}"))?;
                outcomes.push(SHORTER);
            }
        }
        let second = generate(rng, ["second", "last"]);
        let change = refactor::merge(&[&parse, &ptxkit::parse(&second)])?;
        if change.notes.is_empty() {
            let result = change.edits.apply(&text);
            let merged = compile(&result)?;
            let first = same_kernel(&before, &merged, "k");
            let same = first.and(same_kernel(&compile(&second)?, &merged, "second"));
            same.with_context(|| format!("{text}\n{second}\n{result}"))?;
            outcomes.push(MERGED);
        }
        Ok(outcomes)
    })
}

fn same_kernel(before: &Cubin, after: &Cubin, kernel: &str) -> Result<()> {
    before
        .ensure_same_sections(after, &[&format!(".text.{kernel}"), &format!(".nv.shared.{kernel}")])
}
