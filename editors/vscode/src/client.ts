// The language client, and which of its features serve which files.

import { type DynamicFeature, LanguageClient, type StaticFeature } from "vscode-languageclient/node";
import type { LogOutputChannel } from "vscode";

import type { Program } from "./program";

const PTX = [{ language: "ptx" }];
const HOSTS = [
  ...["c", "cpp", "cuda-cpp", "python", "rust"].map((language) => ({ scheme: "file", language })),
  { scheme: "file", pattern: "**/*.ll" },
];

// The server answers these with nothing in a host file, but VS Code would still count it: a second formatter, for
// one, stops formatting on save until the user picks a default.
const PTX_ONLY = [
  "definition",
  "documentHighlight",
  "documentSymbol",
  "foldingRange",
  "formatting",
  "implementation",
  "inlayHint",
  "prepareCallHierarchy",
  "rangeFormatting",
  "references",
  "rename",
  "selectionRange",
  "semanticTokens",
].map((name) => `textDocument/${name}`);

export class Client extends LanguageClient {
  constructor(program: Program, outputChannel: LogOutputChannel) {
    const server = { command: program.path, args: ["lsp"], options: { cwd: program.cwd } };
    super("ptxkit", server, { documentSelector: [...PTX, ...HOSTS], outputChannel });
  }

  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if ("registrationType" in feature && PTX_ONLY.includes(feature.registrationType.method)) {
      const initialize = feature.initialize.bind(feature);
      feature.initialize = (capabilities) => {
        initialize(capabilities, PTX);
      };
    }
    super.registerFeature(feature);
  }
}
