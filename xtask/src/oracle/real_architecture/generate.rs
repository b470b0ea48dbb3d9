//! Random modules on both sides of a rule of code generation, with dead code, unused variables and
//! functions that no kernel reaches.

use fastrand::Rng;

/// Each has the name `fN`, and may call those before it. The last are kernels.
const FUNCTIONS: usize = 5;
const KERNELS: usize = 2;
const REGISTERS: &str = ".reg .pred p; .reg .b32 r, v<128>; .reg .b64 a; \
                         mov.u32 r, %clock; mov.u64 a, %clock64; setp.eq.u32 p, r, 7;";

/// A module takes up one rule, so that no refusal hides another.
const RULES: [fn(&mut Module<'_>); 6] =
    [constants, shared_memory, cta_groups, calls, registers, addresses];

struct Module<'a> {
    random: &'a mut Rng,
    target: &'static str,
    declarations: String,
    /// The directives of both kernels.
    directives: String,
    bodies: [String; FUNCTIONS],
}

pub(super) fn module(index: usize, random: &mut Rng) -> String {
    let (declarations, directives, bodies) = Default::default();
    let mut module = Module { random, target: "sm_90a", declarations, directives, bodies };
    RULES[index % RULES.len()](&mut module);
    for caller in 1..FUNCTIONS {
        for callee in 0..caller.min(FUNCTIONS - KERNELS) {
            if module.random.u32(0..4) == 0 {
                module.add(caller, &format!("call f{callee};"));
            }
        }
    }
    module.text()
}

impl Module<'_> {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    /// Sometimes where it may not run, or never does.
    fn add(&mut self, function: usize, code: &str) {
        let jump = self.one_of(&["", "", "", "@p bra L;", "bra L;"]);
        self.bodies[function] += &format!("  {{ {jump} {code} L: }}\n");
    }

    fn add_anywhere(&mut self, code: &str) {
        let function = self.random.usize(..FUNCTIONS);
        self.add(function, code);
    }

    /// Three arrays, which take about `bytes` together.
    fn arrays(&mut self, space: &str, bytes: u32) {
        let (first, second) = (self.random.u32(1..40), self.random.u32(1..40));
        let rest = bytes - first - second + self.one_of(&[0, 0, 1, 8, 80]) - self.one_of(&[0, 8]);
        let mut sizes = [first, second, rest];
        self.random.shuffle(&mut sizes);
        let user = self.random.usize(..FUNCTIONS);
        for (index, size) in sizes.into_iter().enumerate() {
            let alignment = self.one_of(&[1, 1, 4, 16]);
            let declaration = format!("{space} .align {alignment} .b8 x{index}[{size}];");
            let load = format!("ld{space}.u8 r, [x{index}]; st.global.u32 [a], r;");
            let load = if self.random.u32(0..6) == 0 { "" } else { &load };
            let function = self.one_of(&[user, user, FUNCTIONS - 1]);
            if self.random.u32(0..3) == 0 {
                self.add(function, &format!("{declaration} {load}"));
            } else {
                let linkage = self.one_of(&["", ".visible"]);
                self.declarations += &format!("{linkage} {declaration}\n");
                self.add(function, load);
            }
        }
    }

    fn text(self) -> String {
        let Module { target, declarations, directives, .. } = self;
        let mut text = format!(".version 9.0\n.target {target}\n.address_size 64\n{declarations}");
        for (index, body) in self.bodies.iter().enumerate() {
            let head = match index < FUNCTIONS - KERNELS {
                true => format!(".func f{index}()"),
                false => format!(".visible .entry f{index}() {directives}"),
            };
            text += &format!("{head} {{ {REGISTERS}\n{body}}}\n");
        }
        text
    }
}

fn constants(module: &mut Module<'_>) {
    module.target = module.one_of(&["sm_90a", "sm_120a"]);
    module.arrays(".const", 64 << 10);
}

fn shared_memory(module: &mut Module<'_>) {
    let limits = [("sm_75", 48), ("sm_90", 48), ("sm_100f", 48), ("sm_90a", 227), ("sm_120a", 99)];
    let (target, kibibytes) = module.one_of(&limits);
    module.target = target;
    module.arrays(".shared", kibibytes << 10);
}

fn cta_groups(module: &mut Module<'_>) {
    module.target = "sm_100a";
    for _ in 0..3 {
        let group = module.one_of(&[1, 2]);
        let code = format!("tcgen05.relinquish_alloc_permit.cta_group::{group}.sync.aligned;");
        module.add_anywhere(&code);
    }
}

fn calls(module: &mut Module<'_>) {
    let ty = module.one_of(&[".u8", ".s16", ".b16", ".u32", ".f32", ".b64"]);
    module.declarations += &format!(".func (.param .b32 y) g(.param {ty} x) {{ ret; }}\n");
    let (call, load) = ("call (y), g, (x);", "ld.param.b32 r, [y];");
    let [first, second] = module.one_of(&[[call, load], [call, load], [load, call], [load, ""]]);
    module.add_anywhere(&format!(".param .b32 y; .param {ty} x; {first} {second}"));
}

fn registers(module: &mut Module<'_>) {
    let limits = [
        (".maxnreg 88", 88),
        (".maxntid 1024", 64),
        (".reqntid 128, 3", 168),
        (".maxntid 384 .minnctapersm 2", 80),
        (".maxntid 768 .maxnreg 152", 152),
    ];
    let (directives, count) = module.one_of(&limits);
    module.directives += directives;
    let lanes = module.one_of(&[32, 64, 128]);
    let vector = (0..lanes).map(|index| format!("v{index}")).collect::<Vec<_>>().join(", ");
    let code = match module.random.u32(0..3) {
        0 => {
            let shape = format!("m64n{}k16", 2 * lanes);
            format!(
                "wgmma.mma_async.sync.aligned.{shape}.f32.f16.f16 {{{vector}}}, a, a, 1, 1, 1, 0, 0;"
            )
        }
        1 => {
            module.target = "sm_100a";
            format!("tcgen05.st.sync.aligned.32x32b.x{lanes}.b32 [r], {{{vector}}};")
        }
        _ => format!("setmaxnreg.dec.sync.aligned.u32 {};", count + module.one_of(&[0, 8, 64])),
    };
    module.add(FUNCTIONS - 1, &code);
}

fn addresses(module: &mut Module<'_>) {
    module.target = module.one_of(&["sm_80", "sm_90a"]);
    module.declarations += ".global .u32 g; .shared .u32 s;\n";
    let base = module.one_of(&["r", "r+4", "a"]);
    let space = module.one_of(&["", "", ".global", ".shared", ".shared::cta"]);
    let choices = [
        format!("ld{space}.u32 r, [{base}];"),
        format!("red{space}.add.u32 [{base}], 1;"),
        format!("mbarrier.inval{}.b64 [{base}];", space.replace(".global", "")),
        format!("mov.u32 r, {};", module.one_of(&["g", "s"])),
        format!("cvta.shared{};", module.one_of(&[".u32 r, r", ".u64 a, a"])),
    ];
    let code = &choices[module.random.usize(..choices.len())];
    module.add_anywhere(code);
}
