//! `test_data/check/verdicts.txt`: one-line modules on both sides of each rule of ptxas.

#[test]
fn each_module_gets_its_verdict() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test_data/check/verdicts.txt");
    let table = std::fs::read_to_string(path).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let (verdict, text) = row.split_once('\t').unwrap();
        let findings = crate::check(&crate::module(&text.replace("\\n", "\n")));
        if findings.iter().any(|it| it.is_error()) != (verdict == "error") {
            wrong.push(format!("{row}\n    {findings:?}"));
        }
    }
    assert!(table.lines().count() > 500 && wrong.is_empty(), "{}", wrong.join("\n"));
}
