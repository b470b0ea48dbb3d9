//! Control flow and data flow.

mod examples;
mod graphs;
mod scale;
mod simulation;

use ptxkit::flow::Flow;
use ptxkit::names::Names;

const REGISTERS: &str =
    ".reg .pred %p<9>; .reg .b16 %rs<9>; .reg .b32 %r<9>; .reg .b64 %rd<9>; .reg .f32 %f<9>;";

/// The names of `text`, and the flow of its function `k`.
fn analyse(text: &str) -> (Names, Flow) {
    let parse = ptxkit::parse(text);
    assert_eq!(parse.errors(), [], "{text}");
    let names = Names::new(&parse);
    let flow = names.top_level("k").unwrap().flow();
    (names, flow)
}
