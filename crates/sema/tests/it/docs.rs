//! Each code has its section in `docs/checks.md`, and the example there gives that finding alone.

use ptxkit_sema::codes;

const REGISTERS: &str = ".reg .pred %p<4>; .reg .b32 %r<4>; .reg .b64 %rd<4>; .reg .f32 %f<4>;";

#[test]
fn every_code_has_an_example_that_gives_it() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/checks.md"));
    let page = page.unwrap().replace('\r', "");
    let mut documented = Vec::new();
    for section in page.split("\n### `").skip(1) {
        let (code, rest) = section.split_once('`').unwrap();
        let example = match rest.split_once("```ptx\n") {
            Some((_, rest)) => rest.split_once("```").unwrap().0.to_owned(),
            None => format!(".global .u32 one = {}1{};", "(".repeat(300), ")".repeat(300)),
        };
        let is_in_kernel = example.starts_with(' ');
        let text =
            if is_in_kernel { format!(".entry k() {{ {REGISTERS}\n{example} }}") } else { example };
        assert_eq!(crate::codes(&crate::module(&text)), [code], "{text}");
        documented.push(code);
    }
    let mut all = codes::ALL.to_vec();
    all.sort_unstable();
    documented.sort_unstable();
    assert_eq!(documented, all);
}
