"""Commands, flags, finding codes, JSON fields and exit codes, as the program itself shows them."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent

# Each gives every field a value. The second spelling of the flag is not in the help.
JSON_RUNS = {
    "check": ["faulty.ptx"],
    "diff": ["sound.ptx", "faulty.ptx"],
    "find": ["ld.* ?to, ?from", "sound.ptx"],
    "graph": ["sound.ptx"],
    "info": ["sound.ptx"],
    "tree": ["sound.ptx"],
}
OTHER_RUNS = (
    "check sound.ptx",
    "check missing.ptx",
    "diff sound.ptx sound.ptx",
    "find trap sound.ptx",
    "fmt --check faulty.ptx",
    "extract sound.ptx missing",
    "retarget sound.ptx --target sm_20",
    "explain missing",
)


def lines(program: Path) -> Iterator[str]:
    def run(*args: str) -> subprocess.CompletedProcess[str]:
        command = [str(program.resolve()), *args]
        return subprocess.run(command, cwd=HERE, capture_output=True, encoding="utf-8", check=False)

    overview = run("-h").stdout
    yield from flags("ptxkit", overview)
    commands = overview.split("Commands:\n")[1].split("\n\n")[0]
    for command in re.findall(r"^  (?!help)(\S+)", commands, re.MULTILINE):
        yield from flags(command, run(command, "-h").stdout)
    for command, args in JSON_RUNS.items():
        for flag in ("--format", "--output-format"):
            result = run(command, flag, "json", *args)
            yield f"exit {command} {flag} json {' '.join(args)}: {result.returncode}"
            yield from fields(f"json {command} ", json.loads(result.stdout))
    yield from (f"exit {line}: {run(*line.split()).returncode}" for line in OTHER_RUNS)


def flags(command: str, help_text: str) -> Iterator[str]:
    usage = re.findall(r"^Usage: (.*)", help_text, re.MULTILINE)[0]
    # Only what a caller must pass, whatever the help calls it.
    required = re.sub(r"\[[^]]*\](\.\.\.)?", "", usage)
    words = " ".join(re.sub("<[A-Z_]+>", "<>", required).split())
    yield from (f"flag {command}: {accepted}" for accepted in narrowings(words))
    for spellings, text in re.findall(r"^ +([-<\[].*?)  +(.*)", help_text, re.MULTILINE):
        name, _, value = spellings.split(", ")[-1].partition(" ")
        if name.startswith("-"):
            for spelling in re.findall(r"(?:^|, )(-[-\w]+)", spellings):
                yield f"flag {command} {spelling}{' VALUE' if value else ''}"
        else:
            name = "ARGUMENT"
        for default in re.findall(r"\[default: (\S+)\]", text):
            yield f"flag {command} {name} default {default}"
        for values in re.findall(r"\[possible values: (.*?)\]", text):
            yield from (f"flag {command} {name} {value}" for value in values.split(", "))


def narrowings(usage: str) -> Iterator[str]:
    """With one file for several, and fewer choices, so that a command may come to accept more."""
    yield usage
    if usage.endswith("..."):
        yield from narrowings(usage.removesuffix("..."))
    if (fewer := re.sub(r"\|--[-\w]+>", ">", usage)) != usage:
        yield from narrowings(fewer)


def fields(path: str, value: object) -> Iterator[str]:
    match value:
        case dict():
            for key, inner in value.items():
                # A tree has the same fields at every depth.
                outer = path.removesuffix(".children[]") if key == "children" else path
                yield from fields(f"{outer}.{key}", inner)
        case list():
            for element in value:
                yield from fields(f"{path}[]", element)
        case None:
            pass
        case _:
            yield f"{path}: {type(value).__name__}"
