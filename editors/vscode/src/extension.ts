import * as vscode from "vscode";

import { registerListing } from "./listing";
import { Program } from "./program";
import { Server } from "./server";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const program = new Program(context);
  server = new Server(program);
  context.subscriptions.push(
    ...registerListing(program),
    program.onDidChange(() => server?.restart()),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
