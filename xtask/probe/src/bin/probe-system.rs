//! The probe with the allocator that a library user has by default.

fn main() -> anyhow::Result<()> {
    probe::main()
}
