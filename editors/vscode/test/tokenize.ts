// Runs the built grammars in VS Code's own engine, as package.json declares them.

import { readFileSync } from "node:fs";
import * as oniguruma from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

import { contributes } from "../package.json";

const PATHS = new Map([
  ...contributes.grammars.map(({ scopeName, path }) => [scopeName, path] as const),
  ["source.c", "node_modules/tm-grammars/grammars/c.json"],
  ["source.cpp", "node_modules/tm-grammars/grammars/cpp.json"],
  ["source.cpp.embedded.macro", "node_modules/tm-grammars/grammars/cpp-macro.json"],
  ["source.rust", "node_modules/tm-grammars/grammars/rust.json"],
]);

const registry = new Registry({
  onigLib: oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm")).then(() => oniguruma),
  loadGrammar(scope) {
    const path = PATHS.get(scope);
    return Promise.resolve(path ? parseRawGrammar(readFileSync(path, "utf8"), path) : null);
  },
  getInjections: (scope) => contributes.grammars.filter((it) => it.injectTo?.includes(scope)).map((it) => it.scopeName),
});

/** The tokens that are not blank, each with its innermost scope. */
export async function tokenize(scope: string, source: string): Promise<{ text: string; scope: string }[]> {
  const grammar = await registry.loadGrammar(scope);
  if (!grammar) throw new Error(`no grammar for ${scope}`);
  let state = INITIAL;
  return source.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .map((token) => ({ text: line.slice(token.startIndex, token.endIndex), scope: token.scopes.at(-1) ?? "" }))
      .filter((token) => token.text.trim());
  });
}
