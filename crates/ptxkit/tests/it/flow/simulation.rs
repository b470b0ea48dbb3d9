//! Runs seeded random kernels thread by thread, and holds values, uniformity and sets of threads
//! against what happens.

use std::collections::BTreeMap;

use fastrand::Rng;
use ptxkit::flow::{Across, Flow, Uniformity};

use super::analyse;

const THREADS: u32 = 96;
const REGISTERS: usize = 5;

#[derive(Debug, Clone, Copy)]
enum Input {
    Register(usize),
    Constant(u32),
}

type Binary = (&'static str, fn(u32, u32) -> u32);

#[derive(Debug, Clone, Copy)]
enum Step {
    Compute(Binary, usize, usize, Input),
    Compare(Binary, usize, Input),
    Jump(usize),
}

const COMPUTATIONS: &[Binary] = &[
    ("add.s32", u32::wrapping_add),
    ("add.u32", u32::wrapping_add),
    ("sub.s32", u32::wrapping_sub),
    ("mul.lo.s32", u32::wrapping_mul),
    ("mul.hi.s32", |a, b| ((i64::from(a as i32) * i64::from(b as i32)) >> 32) as u32),
    ("div.u32", |a, b| a.checked_div(b).unwrap_or(u32::MAX)),
    ("div.s32", |a, b| (a as i32).checked_div(b as i32).unwrap_or(-1) as u32),
    ("rem.u32", |a, b| a.checked_rem(b).unwrap_or(a)),
    ("min.s32", |a, b| (a as i32).min(b as i32) as u32),
    ("max.u32", u32::max),
    ("and.b32", |a, b| a & b),
    ("or.b32", |a, b| a | b),
    ("xor.b32", |a, b| a ^ b),
    ("shl.b32", u32::unbounded_shl),
    ("shr.u32", u32::unbounded_shr),
    ("shr.s32", |a, b| (a as i32).unbounded_shr(b) as u32),
];

const COMPARISONS: &[Binary] = &[
    ("eq.u32", |a, b| (a == b).into()),
    ("ne.s32", |a, b| (a != b).into()),
    ("lt.u32", |a, b| (a < b).into()),
    ("gt.s32", |a, b| (a as i32 > b as i32).into()),
    ("le.s32", |a, b| (a as i32 <= b as i32).into()),
    ("hs.u32", |a, b| (a >= b).into()),
];

/// Each step with whether the predicate guards it.
fn random_program(rng: &mut Rng) -> Vec<(bool, Step)> {
    let len = rng.usize(4..20);
    let constants = [0, 1, 2, 3, 5, 16, 31, 32, 33, 63, 64, 96, 1 << 31, u32::MAX, u32::MAX - 31];
    let step = |at: usize| {
        let (d, a) = (rng.usize(..REGISTERS), rng.usize(..REGISTERS));
        let b = match rng.u8(..3) {
            0 => Input::Register(rng.usize(..REGISTERS)),
            _ => Input::Constant(rng.choice(constants).unwrap()),
        };
        match rng.u8(..12) {
            0 | 1 => (false, Step::Compare(*rng.choice(COMPARISONS).unwrap(), a, b)),
            2 => (true, Step::Jump(rng.usize(at + 1..=len))),
            3 => (rng.u8(..4) > 0, Step::Jump(rng.usize(..=len))),
            _ => (rng.u8(..6) == 0, Step::Compute(*rng.choice(COMPUTATIONS).unwrap(), d, a, b)),
        }
    };
    (0..len).map(step).collect()
}

/// The instructions before the program.
const PROLOGUE: usize = 6;

fn text(program: &[(bool, Step)]) -> String {
    let mut text = format!(
        ".entry k(.param .u32 n) .reqntid {THREADS} {{ .reg .pred p; .reg .b32 r<5>;
        mov.u32 r0, %tid.x; ld.param.u32 r1, [n]; mov.u32 r2, %laneid; mov.u32 r3, 7; mov.u32 r4, %tid.x;
        setp.lt.u32 p, r0, 40;\n"
    );
    let input = |input| match input {
        Input::Register(register) => format!("r{register}"),
        Input::Constant(value) => value.to_string(),
    };
    for (at, &(is_guarded, step)) in program.iter().enumerate() {
        text += &format!("L{at}: {}", if is_guarded { "@p " } else { "" });
        text += &match step {
            Step::Compute((name, _), d, a, b) => format!("{name} r{d}, r{a}, {};\n", input(b)),
            Step::Compare((name, _), a, b) => format!("setp.{name} p, r{a}, {};\n", input(b)),
            Step::Jump(target) => format!("bra L{target};\n"),
        };
    }
    text + &format!("L{}: ret; }}", program.len())
}

/// For each step, what each thread has in its result after each time that it came there.
fn run(program: &[(bool, Step)], parameter: u32) -> Option<Vec<BTreeMap<u32, Vec<u32>>>> {
    let mut seen = vec![BTreeMap::<_, Vec<_>>::new(); program.len()];
    for thread in 0..THREADS {
        let (mut registers, mut predicate) =
            ([thread, parameter, thread % 32, 7, thread], thread < 40);
        let (mut next, mut fuel) = (0, 400_u32);
        while let Some(&(is_guarded, step)) = program.get(next) {
            let (at, runs) = (next, predicate || !is_guarded);
            (next, fuel) = (next + 1, fuel.checked_sub(1)?);
            let read = |input| match input {
                Input::Register(register) => registers[register],
                Input::Constant(value) => value,
            };
            match step {
                Step::Compute((_, compute), d, a, b) if runs => {
                    registers[d] = compute(registers[a], read(b))
                }
                Step::Compare((_, compare), a, b) => {
                    predicate = compare(registers[a], read(b)) == 1
                }
                Step::Jump(target) if runs => next = target,
                _ => {}
            }
            let result =
                if let Step::Compute(_, d, ..) = step { registers[d] } else { predicate.into() };
            seen[at].entry(thread).or_default().push(result);
        }
    }
    Some(seen)
}

/// Returns how often the analyses were sure of a constant, of sameness and of a difference.
fn check(flow: &Flow, seen: &[BTreeMap<u32, Vec<u32>>], text: &str) -> [usize; 3] {
    let mut sure = [0; 3];
    for (instruction, by_thread) in flow.instructions().skip(PROLOGUE).zip(seen) {
        let threads = instruction.block().threads();
        assert!(
            by_thread.keys().all(|it| threads.lanes(it / 32) >> (it % 32) & 1 == 1),
            "{instruction}\n{text}"
        );
        let is_in_loop = instruction.block().innermost_loop().is_some();
        let Some(result) = instruction.defines().next() else { continue };
        let value = instruction.value_after(result);
        for &actual in by_thread.values().flatten() {
            assert!(value.constant().is_none_or(|it| it == actual.into()), "{instruction}\n{text}");
            assert!(
                u64::from(actual) % value.alignment() == 0
                    && !(value.is_misaligned(4) && actual % 4 == 0),
                "{instruction}\n{text}"
            );
        }
        sure[0] += usize::from(value.constant().is_some());
        for (across, size) in [(Across::Warp, 32), (Across::Block, THREADS)] {
            let pairs = || {
                by_thread
                    .iter()
                    .zip(by_thread.iter().skip(1))
                    .filter(|(one, other)| one.0 / size == other.0 / size)
            };
            // In a loop, threads are together only if they have come there equally often.
            let differs = |one: &Vec<u32>, other: &Vec<u32>| {
                if is_in_loop {
                    one.len() == other.len()
                        && one != other
                        && flow.loops().count() == 1
                        && threads.is_exact()
                } else {
                    one != other
                }
            };
            let any_differs = pairs().any(|(one, other)| differs(one.1, other.1));
            match instruction.uniformity(result, across) {
                Uniformity::Same => {
                    assert!(!any_differs, "{instruction} {across:?}\n{text}");
                    sure[1] += usize::from(value.constant().is_none());
                }
                Uniformity::Differs if !is_in_loop && !by_thread.is_empty() => {
                    assert!(any_differs, "{instruction} {across:?}\n{text}");
                    sure[2] += 1;
                }
                _ => {}
            }
        }
    }
    sure
}

#[test]
fn what_the_analyses_are_sure_of_happens() {
    let mut sure = [0; 3];
    for seed in 0..1500 {
        let mut rng = Rng::with_seed(seed);
        let program = random_program(&mut rng);
        let text = text(&program);
        let flow = analyse(&text).1;
        for seen in [3, rng.u32(..)].into_iter().filter_map(|parameter| run(&program, parameter)) {
            let counts = check(&flow, &seen, &text);
            sure = std::array::from_fn(|at| sure[at] + counts[at]);
        }
    }
    assert!(sure.iter().all(|&count| count > 1000), "{sure:?}");
}
