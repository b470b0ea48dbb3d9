"""What goes in as `str` or `bytes` comes out the same, and offsets slice it."""

from pathlib import Path

import ptxkit
import pytest

TEXT = "// {}\r\nmov.b32 /* {} */ %r1, 5;\r\nret"
FORMS = [
    pytest.param("plain", None, id="ascii"),
    pytest.param("é€😀\U0010ffff", None, id="str"),
    pytest.param("\udcff\ud83d\ude00é", None, id="surrogates"),
    pytest.param("é€😀", "utf-8", id="utf-8"),
    pytest.param("éÿ", "latin-1", id="latin-1"),
    pytest.param("é😀", "utf-16-le", id="utf-16-le"),
    pytest.param("é😀", "utf-16-be", id="utf-16-be"),
]


def encoded(text: str, encoding: str | None) -> str | bytes:
    return text if encoding is None else text.encode(encoding)


@pytest.mark.parametrize(("comment", "encoding"), FORMS)
def test_every_form_of_text(comment: str, encoding: str | None) -> None:
    mark = "\ufeff" if encoding and "16" in encoding else ""
    text = mark + TEXT.format(comment, comment)
    source = encoded(text, encoding)
    module = ptxkit.parse(source)
    assert (module.source, str(module)) == (source, text)
    for node in module.walk():
        assert source[node.start : node.end] == encoded(node.text, encoding)
    move = next(module.instructions())
    assert (move.operands[0].line, move.operands[0].column) == (2, 16 + len(comment))

    [error] = module.errors
    mended = source[: error.fix.start] + error.fix.text + source[error.fix.end :]
    assert mended == encoded(text + ";", encoding)
    formatted = ptxkit.format(mended)
    assert encoded(f"/* {comment} */", encoding) in formatted

    module = ptxkit.parse(mended)
    editor = ptxkit.Editor(module)
    editor.insert_after(next(module.instructions()), move.text)
    expected = text.replace("ret", f"{move}\r\nret;")
    assert editor.apply(force=True) == encoded(expected, encoding)


def test_surrogates_in_new_text_are_kept() -> None:
    comment = "/* \udcff */"
    module = ptxkit.parse(f".func f(.reg .pred p) {{ @p ret; x a; {comment} }}")
    editor, [function] = ptxkit.Editor(module), module.functions
    first, second = function.flow().blocks
    editor.insert_on_edge(first, second, f"brkpt; {comment}")
    editor.insert_operand(second.instructions[0], 0, f"[{comment} b]")
    editor.insert_parameter(function, 0, f".reg .b32 {comment} b")
    assert editor.apply(force=True).count(comment) == 4


def test_bytes_of_a_str_undo_surrogateescape() -> None:
    data = b"ret; // \xff\xc3\xa9"
    assert bytes(ptxkit.parse(data.decode(errors="surrogateescape"))) == data
    assert bytes(ptxkit.parse(data)) == data


def test_a_str_that_cannot_be_kept_is_refused() -> None:
    with pytest.raises(ValueError, match="pass bytes"):
        ptxkit.parse("// \udcff \U0010ffff")


def test_text_that_the_encoding_cannot_hold_is_refused() -> None:
    module = ptxkit.parse(b"ret; // \xff")
    editor = ptxkit.Editor(module)
    editor.insert_before(module.children[0], "exit; // €")
    with pytest.raises(ptxkit.Refusal, match="cannot hold"):
        editor.apply(force=True)


def test_what_is_not_text() -> None:
    with pytest.raises(ptxkit.DecodeError, match="cuobjdump"):
        ptxkit.parse(b"\x7fELF\x02\x01\x01" + bytes(57))
    with pytest.raises(TypeError, match="read_bytes"):
        ptxkit.format(Path("kernel.ptx"))
    with pytest.raises(TypeError, match="not NoneType"):
        ptxkit.parse(None)
