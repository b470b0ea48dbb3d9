// The words of PTX, as the program's spec has them.

import { execFileSync } from "node:child_process";

interface Spec {
  instructions: { forms: { syntax: string; choices: Record<string, string[]> }[] }[];
  registers: { name: string }[];
}

/** Each is a regular expression for any one such word, without its leading `.` or `%`. */
export type Words = Record<"opcode" | "modifier" | "type" | "specialRegister", string>;

// The spec lists types among the modifiers. `.b4e` and `.f4e` are modes of `prmt`.
const TYPE = /^(pred$|([bsuf]|bf|tf)\d+(?![\de])|u?e\dm\d)/;

export function readWords(program: string): Words {
  const json = execFileSync(program, ["explain", "--format", "json"], { encoding: "utf8", maxBuffer: Infinity });
  const spec = JSON.parse(json) as Spec;
  const opcodes = [];
  const modifiers = [];
  for (const { syntax, choices } of spec.instructions.flatMap((instruction) => instruction.forms)) {
    // In `ld{.nc}.type d, [a];`, a word with choices stands for those, and any other for itself.
    const [opcode, ...words] = syntax.replace(/[ ;].*|[{}]/g, "").split(/(?=\.)/);
    opcodes.push(opcode);
    modifiers.push(...words.flatMap((word) => (word in choices ? choices[word] : word)).map((word) => word.slice(1)));
  }
  return {
    opcode: anyOf(opcodes),
    modifier: anyOf(modifiers.filter((word) => !TYPE.test(word))),
    type: anyOf(modifiers.filter((word) => TYPE.test(word))),
    specialRegister: anyOf(spec.registers.map((register) => register.name.slice(1))),
  };
}

function anyOf(words: string[]): string {
  return `(?:${[...new Set(words)].join("|").replaceAll(".", "\\.")})(?![\\w$]|:[:\\d])`;
}
