//! The parameter layouts that `info` gives are those in ptxas's cubins.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};

use super::Oracle;
use super::cubin::{self, Cubin};
use crate::corpus::{File, Verdict};

/// The attributes of `.nv.info.KERNEL` that describe a parameter, in small and in large lists.
const PARAMETER: u8 = 0x17;
const LARGE_PARAMETER: u8 = 0x45;
/// The format of an attribute that has a length and a payload.
const SIZED: u8 = 4;

pub(super) fn parameters(oracle: &Oracle) -> Result<()> {
    let mut corpus = cubin::sample(oracle)?;
    let mut random = fastrand::Rng::with_seed(oracle.options.seed);
    corpus.files.extend(["sm_75", "sm_89", "sm_90a", "sm_100", "sm_120"].map(|target| File {
        name: format!("random kernels for {target}"),
        verdict: Verdict::Ok,
        bytes: random_kernels(target, &mut random).into(),
    }));
    let compared = AtomicUsize::new(0);
    let check = |file: &File| {
        let cubin = match Cubin::compile(&oracle.ptxas, &file.bytes)? {
            Ok(cubin) => cubin,
            Err(messages) if file.name.starts_with("random") => anyhow::bail!(messages),
            Err(_) => return Ok(()),
        };
        let modules = ptxkit::info::modules(&ptxkit::parse_bytes(&file.bytes[..])?);
        for kernel in modules[0].functions.iter().filter(|it| it.is_kernel && it.is_defined) {
            let section = cubin.section(&format!(".nv.info.{}", kernel.name));
            let expected = recorded(section.with_context(|| format!("no {}", kernel.name))?);

            let actual: Vec<_> = kernel
                .params
                .iter()
                .filter_map(|it| Some((it.offset?, it.storage.size())))
                .collect();
            ensure!(actual == expected, "{}: {actual:?}, but ptxas has {expected:?}", kernel.name);
            compared.fetch_add(actual.len(), Relaxed);
        }
        Ok(())
    };
    let result = corpus.hold("parameter offsets and sizes are those in the cubin", |_| true, check);
    println!("  {} parameters compared", compared.into_inner());
    result
}

/// The offset and size of each parameter, in order.
fn recorded(mut section: &[u8]) -> Vec<(u64, u64)> {
    let mut found = Vec::new();
    while let Some((&[format, attribute, low, high], rest)) = section.split_first_chunk() {
        let len = if format == SIZED { u16::from_le_bytes([low, high]).into() } else { 0 };
        let Some((payload, rest)) = rest.split_at_checked(len) else { break };
        if let (PARAMETER | LARGE_PARAMETER, &[_, _, _, _, a, b, c, d, e, f, g, h]) =
            (attribute, payload)
        {
            let word = u32::from_le_bytes([e, f, g, h]);
            let size = if attribute == PARAMETER { word >> 18 } else { word & 0xFFFF };
            found.push((
                u16::from_le_bytes([a, b]),
                u16::from_le_bytes([c, d]).into(),
                size.into(),
            ));
        }
        section = rest;
    }
    // A texture may be listed, with no bytes.
    found.retain(|&(_, _, size)| size > 0);
    found.sort_unstable();
    found.into_iter().map(|(_, offset, size)| (offset, size)).collect()
}

/// Compilers write few of the alignments and types that a parameter can have.
fn random_kernels(target: &str, random: &mut fastrand::Rng) -> String {
    const TYPES: [&str; 7] =
        [".u8", ".f16", ".b32", ".f64", ".b128", ".u64 .ptr .align 64", ".u32 .align 32"];
    let mut text = format!(".version 9.0\n.target {target}\n.address_size 64\n");
    for kernel in 0..12 {
        let mut param = |index| {
            // ptxas drops a parameter that has the name of another kernel's texture.
            let name = format!("k{kernel}_p{index}");
            let align = if random.bool() {
                format!(".align {}", 1 << random.u32(0..9))
            } else {
                String::new()
            };
            match random.u32(0..12) {
                0 => format!(".param .texref {name}"),
                1 => format!(".param {align} .v4 .f32 {name}[2]"),
                2..5 => format!(".param {align} .b8 {name}[{}]", random.u32(1..200)),
                _ => format!(".param {align} {} {name}", TYPES[random.usize(..TYPES.len())]),
            }
        };
        let mut params: Vec<_> = (0..8).map(&mut param).collect();
        // About half of these lists are large, and some GPUs then keep them elsewhere.
        if kernel % 2 == 0 {
            params.push(format!(".param .b8 k{kernel}_rest[{}]", random.u32(3400..4400)));
        }
        text += &format!(".visible .entry k{kernel}({}) {{ ret; }}\n", params.join(", "));
    }
    text
}
