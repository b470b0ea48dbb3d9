"""Holds the public API against the listing of the last release, `test_data/api.txt`.

A line of the listing that has gone or changed is a break, and fails. New lines are printed.
"""

import argparse
import sys
from pathlib import Path

import command_line
import python_names
import rust_items

ROOT = Path(__file__).resolve().parents[2]
LISTING = ROOT / "test_data" / "api.txt"


def refusal_reasons(checkout: Path) -> list[str]:
    """From the manual's table, which a test holds against `Refusal::ALL`."""
    page = (checkout / "docs" / "stability.md").read_text(encoding="utf-8")
    rows = page.split("## Reasons of refusals")[1].splitlines()
    cells = [row.split("|")[1] for row in rows if row.startswith("| `")]
    return [f"reason {reason}" for cell in cells for reason in cell.split("`")[1::2]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the `ptxkit` program")
    parser.add_argument(
        "--checkout", type=Path, default=ROOT, help="where `cargo doc --package ptxkit` has run"
    )
    parser.add_argument("--release", action="store_true", help="add the new lines to the listing")
    args = parser.parse_args()

    current = {
        *rust_items.lines(args.checkout / "target" / "doc" / "ptxkit"),
        *python_names.lines(args.checkout / "crates" / "python" / "python" / "ptxkit"),
        *command_line.lines(args.program),
        *refusal_reasons(args.checkout),
    }
    released = set(LISTING.read_text(encoding="utf-8").splitlines())
    for line in sorted(current ^ released):
        print("+" if line in current else "-", line)
    lost, added = len(released - current), len(current - released)
    print(f"{len(released)} released lines: {lost} gone or changed, {added} new")
    if args.release and not lost:
        LISTING.write_text("".join(f"{line}\n" for line in sorted(current)), encoding="utf-8")
    return 1 if lost else 0


if __name__ == "__main__":
    sys.exit(main())
