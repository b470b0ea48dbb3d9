// The grammar of PTX. `semanticTokenScopes` in package.json names the same scopes, so that colours stay as they are
// when the server's tokens arrive.

import type { Words } from "./words";

const re = String.raw;
const NAME = re`(?:%+|[A-Za-z_$])[\w$]*`;
const DOT_WORD = re`\.\w+(?:::?\w+)*`;

export function ptxGrammar(words: Words) {
  const type = { name: "entity.name.type.ptx", match: re`\.${words.type}` };
  const directive = { name: "storage.modifier.directive.ptx", match: DOT_WORD };
  const operand = { include: "#operand" };

  // Opcodes are not reserved: `add` can name a register or a kernel. So each kind of statement takes its own names,
  // and an opcode is looked for only between statements.
  const label = { name: "variable.other.enummember.label.ptx", match: re`${NAME}(?=\s*:(?!:))` };
  const guard = { match: re`@!?\s*(${NAME})`, captures: { 1: { name: "variable.other.ptx" } } };
  const instruction = {
    begin: words.opcode,
    beginCaptures: { 0: { name: "keyword.control.opcode.ptx" } },
    end: ";",
    patterns: [type, { name: "support.function.modifier.ptx", match: re`\.${words.modifier}` }, operand],
  };
  const declaration = {
    begin: re`(?=\.[A-Za-z])`,
    end: "[;{]|$",
    patterns: [
      type,
      directive,
      { name: "entity.name.function.ptx", match: re`${NAME}(?=\s*\()` },
      { begin: "=", end: "(?=;)", patterns: [operand] },
      operand,
    ],
  };

  const operands = [
    { name: "comment.line.double-slash.ptx", match: "//.*" },
    { name: "comment.block.ptx", begin: re`/\*`, end: re`\*/` },
    { name: "string.quoted.double.ptx", match: '"[^"]*"' },
    // Escapes and `%%` are for the text of an `asm` string.
    { name: "constant.character.escape.ptx", match: re`\\.` },
    { name: "variable.language.ptx", match: re`%%?${words.specialRegister}` },
    { name: "support.function.modifier.ptx", match: re`\.[xyzw]\b` },
    { name: "constant.numeric.ptx", match: re`0[fFdDxX]\h+U?|0[bB][01]+U?|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[Uf]?` },
    { name: "variable.other.ptx", match: NAME },
    // Taken whole and left plain, so that a misspelt modifier stands out.
    { match: DOT_WORD },
  ];

  return {
    scopeName: "source.ptx",
    patterns: [label, guard, instruction, declaration, operand],
    repository: { operand: { patterns: operands } },
  };
}
