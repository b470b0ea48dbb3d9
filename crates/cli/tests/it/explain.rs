use expect_test::{Expect, expect};

use crate::sandbox::Sandbox;

fn check(name: &str, expected: Expect) {
    expected.assert_eq(&Sandbox::new().run(&["explain", name]).transcript());
}

#[test]
fn an_instruction_by_any_of_its_mnemonics() {
    check(
        "rsqrt.approx.f32",
        expect![[r#"
            rsqrt: Gives 1 divided by the square root.
            Needs: PTX 1.0, any target
            Manual: 9.7.3.16, 9.7.3.17

            rsqrt.approx{.ftz}.type d, a;
                .type = { .f32, .f64 }
                needs PTX 1.4, any target
                with .ftz: needs PTX 1.4
                with .ftz and .f64: needs PTX 4.0 and sm_20

            rsqrt.type d, a;
                .type = { .f32, .f64 }
                needs PTX 1.0 to 1.3, sm_10 to sm_13
            --- stderr
            --- exit 0
        "#]],
    );
}

#[test]
fn a_special_register() {
    check(
        "%clusterid.x",
        expect![[r#"
        %clusterid: The cluster's index in its grid.
        Type: .u32, in the components .x, .y and .z
        Needs: PTX 7.8, sm_90 or later
        Manual: 10.12
        --- stderr
        --- exit 0
    "#]],
    );
}

#[test]
fn a_family() {
    check(
        "clusterlaunchcontrol",
        expect![[r#"
        clusterlaunchcontrol.query_cancel  Reads the answer to a request to cancel a cluster.
        clusterlaunchcontrol.try_cancel    Asks to cancel a cluster that has not started yet.
        --- stderr
        --- exit 0
    "#]],
    );
}

#[test]
fn unknown_names() {
    check(
        "bmks",
        expect![[r#"
        --- stderr
        error: unknown instruction `bmks`; did you mean `bmsk`?
        --- exit 2
    "#]],
    );
    check(
        "%nope\x1b",
        expect![[r#"
        --- stderr
        error: `%nope\u{1b}` is no instruction or special register
        --- exit 2
    "#]],
    );
}

#[test]
fn without_a_name_all_are_listed() {
    let listing = String::from_utf8(Sandbox::new().run(&["explain"]).stdout).unwrap();
    let names: Vec<_> = listing.lines().filter_map(|line| line.split(' ').next()).collect();
    for name in ["abs", "tcgen05.mma", "xor", "%tid", "%envreg31"] {
        assert!(names.contains(&name), "{name}");
    }
}
