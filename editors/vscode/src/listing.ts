// Shows the output of `ptxkit view` beside a file.

import * as path from "node:path";
import * as vscode from "vscode";

import type { Program } from "./program";

const SCHEME = "ptxkit-listing";

export function registerListing(program: Program): vscode.Disposable[] {
  const stale = new vscode.EventEmitter<vscode.Uri>();

  async function show(source = vscode.window.activeTextEditor?.document.uri) {
    if (!source || !(await program.check())) return;
    stale.fire(listingOf(source));
    const options = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true, preview: false };
    await vscode.window.showTextDocument(listingOf(source), options);
  }

  async function provideTextDocumentContent(listing: vscode.Uri) {
    const source = await vscode.workspace.openTextDocument(vscode.Uri.parse(listing.query));
    return program.run(["view", "--source-dir", path.dirname(source.fileName), "-"], source.getText());
  }

  return [
    vscode.commands.registerCommand("ptxkit.showListing", show),
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: stale.event,
      provideTextDocumentContent,
    }),
    // VS Code asks again only for a listing that is open.
    vscode.workspace.onDidSaveTextDocument((source) => {
      stale.fire(listingOf(source.uri));
    }),
  ];
}

/** The path gives the tab its title and its language, and the query leads back to the source. */
function listingOf(source: vscode.Uri): vscode.Uri {
  const name = path.posix.parse(source.path).name;
  return vscode.Uri.from({ scheme: SCHEME, path: `${name}.ptx-listing`, query: source.toString() });
}
