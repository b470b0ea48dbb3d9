// The grammars that colour PTX in the `asm` strings of other languages.

import type { Words } from "./words";

const re = String.raw;
const CHARACTER = re`(?:[^"\\]|\\.)`;
const COMMENTS = [
  { name: "comment.line.double-slash.ptx", match: "//.*" },
  { name: "comment.block.ptx", begin: re`/\*`, end: re`\*/` },
];
const STRING = {
  // Still a string, or a block that is split over two statements would upset the matching of the host's braces.
  name: "string.quoted.double.ptx",
  // As a capture, an unfinished statement cannot run past the quote.
  match: re`"(${CHARACTER}*)"`,
  captures: {
    1: { patterns: [{ name: "comment.line.double-slash.ptx", match: re`//.*?(?=\\n|$)` }, { include: "source.ptx" }] },
  },
};
const UNTIL_ANYTHING_ELSE = { end: re`(?=[^\s,\\])`, applyEndPatternLast: true };

export function inlineGrammars(words: Words) {
  const instruction = re`(?:\b|\\[nt])${words.opcode}\.(?:${words.type}|${words.modifier})`;
  const openingBrace = re`\s*\{+\s*(?:\\n|")`;
  const beforePtx = re`(?="${CHARACTER}*")(?="(?:${CHARACTER}*?(?:${instruction}|\.reg\b)|${openingBrace}))`;

  // From the first string that is plainly PTX, as far as strings follow. That leaves the constraints, and assembly for
  // other processors, to the host's grammar.
  const template = {
    scopeName: "ptx.template",
    injectionSelector: "L:meta.asm -meta.template.ptx -string -comment",
    patterns: [
      { name: "meta.template.ptx", begin: beforePtx, ...UNTIL_ANYTHING_ELSE, patterns: [STRING, ...COMMENTS] },
    ],
  };

  // The hosts' grammars give `meta.asm` to `asm volatile(`, but not to these spellings.
  const begin = re`(?<=asm!\(|__volatile__\(|__volatile__ \()(?=\s*(?:$|${beforePtx}))`;
  const asm = {
    scopeName: "ptx.asm",
    injectionSelector: "L:source -meta.asm -string -comment",
    patterns: [{ name: "meta.asm.ptx", begin, ...UNTIL_ANYTHING_ELSE, patterns: COMMENTS }],
  };

  return [template, asm];
}
