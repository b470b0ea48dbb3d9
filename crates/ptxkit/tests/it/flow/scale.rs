//! Functions so large that recursion would overflow a small stack. `cargo xtask bench` times them.

use std::fmt::Write;

use ptxkit::flow::{Across, Dependence, Flow, Uniformity};

use super::analyse;

const SIZE: usize = 20_000;

fn with_small_stack(
    body: impl Fn(&mut String, usize) -> std::fmt::Result,
    end: &str,
    check: fn(&Flow),
) {
    let mut text = format!(
        ".entry k() {{ .reg .pred p; .reg .b32 r<{}>; mov.u32 r0, %tid.x; setp.eq.u32 p, r0, 0;\n",
        SIZE + 1
    );
    (0..SIZE).try_for_each(|index| body(&mut text, index)).unwrap();
    let flow = analyse(&format!("{text} {end} }}")).1;
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(move || check(&flow));
    thread.unwrap().join().unwrap();
}

#[test]
fn a_long_chain_of_values() {
    let step = |text: &mut String, at| writeln!(text, "add.u32 r{}, r{at}, 1;", at + 1);
    with_small_stack(step, "", |flow| {
        let last = flow.instructions().next_back().unwrap();
        assert_eq!(last.backward_slice(Dependence::DataAndControl).len(), SIZE + 1);
        assert_ne!(last.uniformity(last.defines().next().unwrap(), Across::Warp), Uniformity::Same);
    });
}

#[test]
fn loops_nested_in_each_other() {
    let latches: String = (0..SIZE).rev().map(|at| format!("@p bra L{at};\n")).collect();
    with_small_stack(
        |text, at| writeln!(text, "L{at}: add.u32 r0, r0, r{at};"),
        &latches,
        |flow| {
            assert_eq!(flow.loops().last().unwrap().depth() as usize, SIZE);
            let (entry, last) = (flow.block(0).unwrap(), flow.blocks().next_back().unwrap());
            assert!(entry.dominates(last) && last.post_dominates(entry));
            assert_eq!(last.live_in().len(), SIZE + 1);
        },
    );
}

#[test]
fn many_registers_live_across_many_blocks() {
    let uses: String = (0..SIZE).map(|at| format!("st.u32 [0], r{};\n", at + 1)).collect();
    let step =
        |text: &mut String, at| writeln!(text, "mov.u32 r{}, 1; @p bra L{at}; L{at}:", at + 1);
    with_small_stack(step, &uses, |flow| {
        assert_eq!(flow.instructions().map(|it| it.pressure()).max(), Some(SIZE as u32));
        let last = flow.instructions().next_back().unwrap();
        assert_eq!(last.value_before(last.uses().next().unwrap()).constant(), Some(1));
        assert_eq!(last.threads().len(), 32);
    });
}
