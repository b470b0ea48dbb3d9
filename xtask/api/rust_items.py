"""The Rust API, read from rustdoc's pages.

Only those show what the facade re-exports from the inner crates, and they need no nightly compiler.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

ITEM_LINKS = "ul.all-items a"
MEMBERS = (
    "#implementations-list section:not(.impl) > .code-header",
    "section.variant > .code-header",
    "span.structfield > code",
    ".methods section:not(.trait-impl) > .code-header",
)
IMPLS = "#trait-implementations-list section.impl, #synthetic-implementations-list section.impl"
# The other implementations of a trait are on the pages of their types.
FOREIGN_IMPLS = "#foreign-impls ~ section.impl, #foreign-impls ~ details section.impl"
UNPROMISED_TRAITS = re.compile(r" (!|(Freeze|Unpin|UnsafeUnpin|(Ref)?UnwindSafe|Structural\w+) )")


def lines(docs: Path) -> Iterator[str]:
    index = LexborHTMLParser((docs / "all.html").read_text(encoding="utf-8"))
    for link in index.css(ITEM_LINKS):
        page = (docs / (link.attributes["href"] or "")).read_text(encoding="utf-8")
        # These hold for every type, and are most of a page.
        own = page.split('<h2 id="blanket-implementations"')[0]
        yield from (f"rust {link.text()}: {fact}" for fact in facts(LexborHTMLParser(own)))


def facts(page: LexborHTMLParser) -> Iterator[str]:
    for decoration in page.css("pre.item-decl summary, a.tooltip"):
        decoration.decompose()
    yield declaration(text(page.css("pre.item-decl")[0]))
    yield from (text(member) for member in page.css(", ".join(MEMBERS)))
    for impl in page.css(f"{IMPLS}, {FOREIGN_IMPLS}"):
        header = text(impl.css(".code-header")[0])
        if not UNPROMISED_TRAITS.search(header):
            yield header
    for associated in page.css("#trait-implementations-list section.associatedtype > .code-header"):
        yield text(associated)


def declaration(whole: str) -> str:
    """All of a type that cannot grow, and of a trait what an implementation must have."""
    head, _, body = whole.partition(" {")
    if " trait " in f" {head}":
        return f"{head} {{{body.partition('// Provided method')[0].rstrip(' }')} }}"
    if "#[non_exhaustive]" in head or "private fields" in body:
        return head
    return whole


def text(node: LexborNode) -> str:
    """The code on one line, without what callers cannot depend on."""
    for clause in node.css(".where"):
        clause.insert_before(" ")
    code = " ".join(node.text().split())
    code = code.replace("( ", "(").replace(", )", ")")
    # The numbers of variants are not promised, nor is whether private fields have names.
    code = re.sub(r"^(\w+) = \d+$", r"\1", code).removesuffix("(/* private fields */);")
    if "fn " in code:
        code = re.sub(r"(\(|, )(?:mut )?[a-z_]\w*: ", r"\1", code)
    if re.match(r"(pub )?const \w+: ", code) and not code.rstrip(";").endswith('"'):
        code = code.partition(" = ")[0]
    return code
