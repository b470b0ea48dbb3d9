//! Which functions and variables each kernel reaches, by naming them or what names them.

use rustc_hash::FxHashSet;

use super::{Edge, Footprint};
use crate::resolve::{Global, Globals, SymbolKind};

/// Many kernels on one deep call graph would take quadratic time. After this many steps, and
/// `STEPS_AN_EDGE` more for each edge, the remaining kernels are not judged as wholes.
const LEAST_STEPS: usize = 1 << 20;
const STEPS_AN_EDGE: usize = 32;

pub(super) struct Graph<'a> {
    globals: &'a [Global],
    /// By the index of a global, as is the next.
    successors: Vec<Vec<u32>>,
    bodies: Vec<Option<&'a Footprint>>,
}

/// A kernel, with all that ptxas compiles into it without `-c`.
pub(super) struct Kernel<'a> {
    pub(super) global: &'a Global,
    pub(super) body: &'a Footprint,
    /// Its own body and those of the functions that it reaches, in the order of their declarations.
    pub(super) bodies: Vec<&'a Footprint>,
    /// The module's variables that these reach, in the same order.
    pub(super) variables: Vec<&'a Global>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(globals: &'a Globals, footprints: &[&'a Footprint]) -> Graph<'a> {
        let globals = &globals.all[..];
        let (successors, bodies) = (vec![Vec::new(); globals.len()], vec![None; globals.len()]);
        let mut graph = Graph { globals, successors, bodies };
        let aliases = (0..)
            .zip(globals)
            .filter_map(|(from, global)| Some(Edge { from, to: global.alias?.function }));
        let named = footprints.iter().flat_map(|footprint| footprint.edges.iter().copied());
        for Edge { from, to } in named.chain(aliases) {
            // A kernel that another launches is compiled apart from it.
            if !graph.is_kernel(to) {
                graph.successors[from as usize].push(to);
            }
        }
        for &footprint in footprints {
            if let Some(function) = footprint.function {
                graph.bodies[function as usize] = Some(footprint);
            }
        }
        graph
    }

    fn is_kernel(&self, index: u32) -> bool {
        self.globals[index as usize].first().kind == SymbolKind::Kernel
    }

    fn kernels(&self) -> impl Iterator<Item = u32> {
        (0..self.globals.len() as u32).filter(|&index| self.is_kernel(index))
    }

    fn reach(&self, roots: impl IntoIterator<Item = u32>) -> FxHashSet<u32> {
        let mut waiting: Vec<u32> = roots.into_iter().collect();
        let mut reached: FxHashSet<u32> = waiting.iter().copied().collect();
        while let Some(index) = waiting.pop() {
            let successors = self.successors[index as usize].iter();
            waiting.extend(successors.filter(|&&successor| reached.insert(successor)));
        }
        reached
    }

    /// The kernels and all that they reach. Without `-c`, ptxas compiles no other function.
    pub(super) fn used(&self) -> FxHashSet<u32> {
        self.reach(self.kernels())
    }

    pub(super) fn for_each_kernel(&self, mut visit: impl FnMut(&Kernel<'a>)) {
        let edges: usize = self.successors.iter().map(Vec::len).sum();
        let mut steps_left = LEAST_STEPS + STEPS_AN_EDGE * edges;
        for index in self.kernels() {
            let Some(body) = self.bodies[index as usize] else { continue };
            let mut reached: Vec<_> =
                self.reach([index]).into_iter().map(|at| at as usize).collect();
            reached.sort_unstable();
            let bodies: Vec<_> = reached.iter().filter_map(|&index| self.bodies[index]).collect();
            let globals = reached.iter().map(|&index| &self.globals[index]);
            let variables = globals.filter(|global| !global.first().is_callable()).collect();
            let steps = reached.iter().map(|&index| self.successors[index].len());
            let steps: usize = steps.chain(bodies.iter().map(|body| body.variables.len())).sum();
            visit(&Kernel { global: &self.globals[index as usize], body, bodies, variables });
            let Some(left) = steps_left.checked_sub(steps) else { return };
            steps_left = left;
        }
    }
}
