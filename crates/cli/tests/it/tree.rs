use std::io::Read;

use expect_test::expect;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn prints_a_tree_for_broken_input() {
    let run = Sandbox::new().run_with_input(&["tree", "-"], "ret\r\n");
    expect![[r#"
        SOURCE_FILE@0..5
          MODULE@0..5
            INSTRUCTION@0..3
              MNEMONIC@0..3
                IDENT@0..3 "ret"
            WHITESPACE@3..5 "\r\n"
        --- stderr
        <stdin>:1:4: error[syntax]: expected `;` after this instruction
        --- exit 1
    "#]]
    .assert_eq(&run.transcript());
}

fn tokens(node: &Value) -> Vec<&Value> {
    match node["children"].as_array() {
        Some(children) => children.iter().flat_map(tokens).collect(),
        None => vec![node],
    }
}

#[test]
fn json_offsets_count_bytes_of_the_file() {
    let utf16: Vec<u8> = "\u{FEFF}//é😀\nret;".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, start, end) in
        [("//é😀\nret;".as_bytes(), 9, 12), (b"//\xE9\nret;", 4, 7), (&utf16[..], 14, 20)]
    {
        let tree = Sandbox::new().run_with_input(&["tree", "--format", "json", "-"], bytes).json();
        assert_eq!((&tree["kind"], &tree["end"]), (&json!("SOURCE_FILE"), &json!(bytes.len())));
        let opcode = json!({"kind": "IDENT", "start": start, "end": end, "text": "ret"});
        assert!(tokens(&tree).contains(&&opcode), "{tree}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new().file("a.ptx", "ret;\n".repeat(20_000));
    for format in ["text", "json"] {
        let mut child = sandbox.command(&["tree", "a.ptx", "--format", format]).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}
