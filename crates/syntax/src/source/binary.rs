//! Recognises the binaries that people mistake for PTX, and says how to get PTX from each.

/// Advice for a binary, or `None` for text.
pub(super) fn identify(bytes: &[u8]) -> Option<&'static str> {
    const EM_CUDA: [u8; 2] = 190_u16.to_le_bytes();
    Some(match bytes {
        [0x7F, b'E', b'L', b'F', ..] if bytes.get(18..20) == Some(&EM_CUDA) => {
            "this is a cubin, which holds machine code, not PTX; compile with `nvcc -ptx` to get PTX"
        }
        [0x50, 0xED, 0x55, 0xBA, ..] => {
            "this is a fatbin, not PTX; `cuobjdump -ptx FILE` prints the PTX in it"
        }
        [0x7F, b'E', b'L', b'F', ..] | [b'!', b'<', b'a', b'r', b'c', b'h', b'>', ..] => COMPILED,
        [b'M', b'Z', ..] | [0x64, 0x86, ..] if is_binary(bytes) => COMPILED,
        [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => {
            "this is LLVM bitcode, not PTX; `llc -march=nvptx64 FILE` makes PTX from it"
        }
        [0x1F, 0x8B, ..]
        | [b'P', b'K', 3, 4, ..]
        | [0x28, 0xB5, 0x2F, 0xFD, ..]
        | [0xFD, b'7', b'z', b'X', b'Z', ..] => {
            "this is a compressed file, not PTX; unpack it first"
        }
        [1..=255, 0, 1..=255, 0, 1..=255, 0, 1..=255, 0, ..]
        | [0, 1..=255, 0, 1..=255, 0, 1..=255, 0, 1..=255, ..] => {
            "this looks like UTF-16 without a byte order mark; save it again as UTF-8"
        }
        _ if is_binary(bytes) => {
            "this is a binary file, not PTX; if it holds CUDA code, try `cuobjdump -ptx FILE`"
        }
        _ => return None,
    })
}

const COMPILED: &str = "this is a compiled program, library or object, not PTX; \
    `cuobjdump -ptx FILE` prints the PTX in it";

/// A stray NUL is a syntax error, and NULs at the end are padding; many control bytes are a binary.
fn is_binary(bytes: &[u8]) -> bool {
    let is_content = |&byte: &u8| byte != 0 && !byte.is_ascii_whitespace();
    let end = bytes.iter().rposition(is_content).map_or(bytes.len(), |last| last + 1);
    let head = &bytes[..end.min(4096)];
    let controls = head.iter().filter(|&&b| b < b' ' && !b.is_ascii_whitespace()).count();
    controls >= 4 && controls * 20 >= head.len()
}
