//! The README's rewrite gives the README's diff.

const README: &str = include_str!("../../../../README.md");
const SAMPLE: &str = include_str!("../../../../samples/saxpy.ptx");

include!("readme/rewrite.rs");

#[test]
fn the_rewrite_is_the_readmes_and_changes_one_line() {
    let readme = README.replace("\r\n", "\n");
    assert!(readme.contains(&include_str!("readme/rewrite.rs").replace("\r\n", "\n")));
    let result = prefetch_read_only_loads(SAMPLE).unwrap();
    assert_eq!(result.lines().count(), SAMPLE.lines().count());
    let changed = SAMPLE.lines().zip(result.lines()).filter(|(old, new)| old != new);
    let diff: String = changed.map(|(old, new)| format!("-{old}\n+{new}\n")).collect();
    assert!(readme.contains(&diff), "{diff}");
}

#[test]
fn the_sample_is_sound_and_formatted() {
    assert_eq!(ptxkit::check_text(SAMPLE, &Default::default()), []);
    assert_eq!(ptxkit::fmt::format(SAMPLE, &Default::default()).unwrap(), SAMPLE);
}
