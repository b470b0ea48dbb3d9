// Builds `target/vscode/ptxkit.vsix`, with the program for this platform in it.

import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";

import { inlineGrammars } from "./inline";
import { listingGrammar } from "./listing";
import { ptxGrammar } from "./ptx";
import { readWords } from "./words";

const ROOT = "../..";
const OUT = `${ROOT}/target/vscode`;
const PROGRAM = process.platform === "win32" ? "ptxkit.exe" : "ptxkit";

function buildProgram(): string {
  const args = ["build", "--release", "--locked", "--package", "ptxkit-cli", "--target-dir", "target"];
  execFileSync("cargo", args, { cwd: ROOT, stdio: "inherit" });
  return `${ROOT}/target/release/${PROGRAM}`;
}

// npm runs scripts in this folder, and keeps the user's own in INIT_CWD.
const program = process.env.PTXKIT ? path.resolve(process.env.INIT_CWD ?? "", process.env.PTXKIT) : buildProgram();
const words = readWords(program);

fs.rmSync("dist", { recursive: true, force: true });
fs.mkdirSync("dist");
fs.copyFileSync(program, `dist/${PROGRAM}`);
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  fs.copyFileSync(`${ROOT}/${licence}`, `dist/${licence}`);
}
for (const grammar of [ptxGrammar(words), ...inlineGrammars(words), listingGrammar()]) {
  fs.writeFileSync(`dist/${grammar.scopeName}.json`, JSON.stringify(grammar));
}
buildSync({ entryPoints: ["src/extension.ts"], outdir: "dist", bundle: true, platform: "node", external: ["vscode"] });

fs.mkdirSync(OUT, { recursive: true });
void createVSIX({
  packagePath: `${OUT}/ptxkit.vsix`,
  target: `${process.platform}-${process.arch}`,
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
