//! Shows that `extract` and `strip --unused` leave a kernel's shared memory where it was.

use std::fmt::Write;

use anyhow::{Context, Result};
use fastrand::Rng;
use ptxkit::refactor::{self, StripOptions};

use super::Oracle;
use super::cubin::Cubin;
use super::trials::{self, pick};

const MODULES: usize = 60;
const SHORTER: &str = "results without some array keep the kernel";

/// Arrays of dynamic shared memory, and two kernels that use some and may have static memory.
fn generate(rng: &mut Rng) -> String {
    let mut text = ".version 8.0\n.target sm_80\n.address_size 64\n".to_owned();
    let arrays = rng.usize(2..6);
    for array in 0..arrays {
        let alignment = pick(rng, &[1, 8, 16, 32, 128, 1024]);
        _ = writeln!(text, ".extern .shared .align {alignment} .b8 pool{array}[];");
    }
    for kernel in ["k", "other"] {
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
    trials::hold(oracle, MODULES, &[SHORTER], |rng| {
        let text = generate(rng);
        let (parse, before) = (ptxkit::parse(&text), compile(&text)?);
        let mut outcomes = Vec::new();
        for change in [refactor::strip(&parse, &options)?, refactor::extract(&parse, &["k"])?] {
            let result = change.edits.apply(&text);
            if result.matches(".extern").count() < text.matches(".extern").count() {
                let same =
                    before.ensure_same_sections(&compile(&result)?, &[".text.k", ".nv.shared.k"]);
                same.with_context(|| format!("{text}\n{result}"))?;
                outcomes.push(SHORTER);
            }
        }
        Ok(outcomes)
    })
}
