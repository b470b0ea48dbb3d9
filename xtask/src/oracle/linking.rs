//! Holds `merge` against nvlink, on generated modules that declare one name in several ways.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use ptxkit::{Parse, Refusal, refactor};

use super::Oracle;
use super::cubin::Cubin;
use super::trials::{self, pick};

const TRIALS: usize = 150;
const ARCH: &str = "-arch=sm_80";
const MANAGED: &str = ".global .attribute(.managed)";
const JOINED: &str = "joined alike";
const REFUSED: &str = "refused by both";

/// One module's idea of the name `t`.
#[derive(Clone, PartialEq)]
struct Declaration {
    linkage: &'static str,
    /// A state space, or `.func`.
    kind: &'static str,
    element_bytes: u32,
    bytes: u32,
    alignment: u32,
    /// Its first element, or what the function returns.
    value: u32,
}

impl Declaration {
    fn random(rng: &mut Rng) -> Declaration {
        let kinds = [".global", ".global", ".global", ".const", ".func", MANAGED];
        Declaration {
            linkage: pick(rng, &[".visible", ".weak", ".common", ".common"]),
            kind: pick(rng, &kinds),
            element_bytes: pick(rng, &[1, 4, 8]),
            bytes: pick(rng, &[16, 24]),
            alignment: pick(rng, &[8, 16, 64]),
            value: rng.u32(1..3),
        }
    }

    /// Another module's, which mostly agrees with this one.
    fn varied(&self, rng: &mut Rng) -> Declaration {
        let other = Declaration::random(rng);
        let mut either = |own, new| if rng.u32(..4) == 0 { new } else { own };
        Declaration {
            element_bytes: either(self.element_bytes, other.element_bytes),
            bytes: either(self.bytes, other.bytes),
            kind: if rng.u32(..6) == 0 { other.kind } else { self.kind },
            linkage: pick(rng, &[".extern", self.linkage, other.linkage]),
            ..other
        }
    }

    fn linkage(&self) -> &'static str {
        if self.linkage == ".common" && self.kind != ".global" { ".weak" } else { self.linkage }
    }

    /// The declaration, and statements that leave something of `t` in `r`.
    fn text(&self, is_indexed: bool) -> [String; 2] {
        let (linkage, Declaration { kind, alignment, value, .. }) = (self.linkage(), self);
        let (ty, len) = (format!(".u{}", 8 * self.element_bytes), self.bytes / self.element_bytes);
        if *kind == ".func" {
            let body = format!("{{ st.param.u32 [y], {value}; }}");
            let body = if linkage == ".extern" { ";" } else { &body };
            let ty = if self.element_bytes == 8 { ".b64" } else { ".b32" };
            return [
                format!("{linkage} .func (.param .u32 y) t(.param {ty} x) {body}"),
                format!(".param .u32 y; .param {ty} x; call (y), t, (x); ld.param.u32 r, [y];"),
            ];
        }
        let has_value = matches!(linkage, ".visible" | ".weak");
        let value = if has_value { format!(" = {{{value}}}") } else { String::new() };
        let space = if *kind == MANAGED { ".global" } else { kind };
        [
            format!("{linkage} {kind} .align {alignment} {ty} t[{len}]{value};"),
            format!("ld{space}.u8 r, {};", if is_indexed { "t[1]" } else { "[t+8]" }),
        ]
    }
}

/// Private things that read the same in every module, and yet hold each module's own state.
const COUNTERS: [&str; 2] = [
    ".global .u32 n; .func count() { red.global.add.u32 [n], 1; }",
    ".func count() { .global .u32 n; red.global.add.u32 [n], 1; }",
];

pub(super) fn merge(oracle: &Oracle) -> Result<()> {
    oracle.ptxas.linker()?;
    trials::hold(oracle, TRIALS, &[JOINED, REFUSED], |rng| {
        let first = Declaration::random(rng);
        let mut declarations = [first.varied(rng), first];
        rng.shuffle(&mut declarations);
        let (is_indexed, counter) = (rng.bool(), pick(rng, &COUNTERS));
        let modules = [0, 1].map(|number| {
            let [declaration, reading] = declarations[number].text(is_indexed);
            let mut text = ".version 8.0\n.target sm_80\n.address_size 64\n".to_owned();
            _ = writeln!(text, "{declaration}\n{counter}");
            _ = writeln!(
                text,
                ".visible .entry k{number}(.param .u64 p) {{ .reg .b32 r; .reg .b64 a;"
            );
            text + &reading + " call count; ld.param.u64 a, [p]; st.global.u32 [a], r; }\n"
        });
        let outcome = compare(oracle, &modules, &declarations, is_indexed);
        Ok(vec![outcome.with_context(|| modules.join("\n"))?])
    })
}

fn compare(
    oracle: &Oracle,
    modules: &[String; 2],
    [first, second]: &[Declaration; 2],
    is_indexed: bool,
) -> Result<&'static str> {
    let Some(linked) = link(oracle, modules)? else { return Ok("crashed nvlink") };
    let is_variable = first.kind != ".func";
    Ok(match (linked, merged(modules)) {
        (Err(_), Err(refusal)) if refusal.reason == Refusal::DEFINITION_CLASH => REFUSED,
        (Err(_), Ok(_)) if first.linkage == ".visible" && first.text(true) == second.text(true) => {
            "equal definitions that only merge joins"
        }
        (Ok(_), Err(_))
            if is_variable && is_indexed && first.element_bytes != second.element_bytes =>
        {
            "refused for an index that would move"
        }
        (Err(messages), Ok(_)) => bail!("merge joins what nvlink refuses: {messages}"),
        (_, Err(refusal)) => bail!("merge refuses ({}): {refusal}", refusal.reason),
        (Ok(theirs), Ok(text)) => {
            let ours = link(oracle, &[text])?.context("nvlink crashes on the result")?;
            let ours = ours.map_err(anyhow::Error::msg)?;
            ensure!(ours.variable_sizes() == theirs.variable_sizes(), "the variables differ");
            let mut code = &[".text.k0", ".text.k1", ".text.t"][..];
            if is_variable {
                let [ours, theirs] = [&ours, &theirs].map(|cubin| cubin.variable("t"));
                let (ours, theirs) = ours.zip(theirs).context("`t` is gone")?;
                ensure!(ours.bytes == theirs.bytes, "`t` has another value");
                // nvlink takes one declaration's, though the other's code may count on more.
                let wanted = first.alignment.max(second.alignment);
                ensure!(ours.alignment >= wanted.into(), "`t` is aligned to {}", ours.alignment);
                // It leaves a gap where a weak constant was, and code holds a constant's offset.
                if first.kind == ".const" && ours.offset != theirs.offset {
                    code = &[];
                }
            }
            for name in code {
                ensure!(ours.section(name) == theirs.section(name), "{name} differs");
            }
            JOINED
        }
    })
}

fn merged(modules: &[String; 2]) -> Result<String, Refusal> {
    let parses: [Parse; 2] = modules.each_ref().map(|text| ptxkit::parse(text));
    let text = refactor::merge(&parses.each_ref())?.edits.apply(&modules[0]);
    refactor::verify_text(&parses.each_ref(), &text).map(|()| text)
}

/// `None` if nvlink crashes. The inner error is what it said.
fn link(oracle: &Oracle, modules: &[String]) -> Result<Option<Result<Cubin, String>>> {
    let mut objects = Vec::new();
    for module in modules {
        let outcome = oracle.ptxas.run(module.as_bytes(), &[ARCH, "-c"])?;
        ensure!(outcome.accepted == Some(true), "ptxas rejects {module}: {}", outcome.messages);
        objects.push(outcome.cubin);
    }
    let outcome = oracle.ptxas.link(&objects, ARCH)?;
    Ok(match outcome.accepted {
        Some(true) => Some(Ok(Cubin::read(&outcome.cubin)?)),
        Some(false) => Some(Err(outcome.messages)),
        None => None,
    })
}
