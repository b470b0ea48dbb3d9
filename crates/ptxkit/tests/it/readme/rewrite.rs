use ptxkit::isa::{Ld, StateSpace};

fn prefetch_read_only_loads(source: &str) -> Result<String, ptxkit::Refusal> {
    let parse = ptxkit::parse(source);
    let mut editor = ptxkit::Editor::new(&parse);
    for load in parse.tree().descendants::<Ld>() {
        if load.state_space() == Some(StateSpace::Global) && load.nc() {
            editor.add_modifier(&load, ".L2::128B");
        }
    }
    Ok(editor.finish()?.apply(source))
}
