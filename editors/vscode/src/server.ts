// Starts and stops `ptxkit lsp`.

import * as vscode from "vscode";

import { Client } from "./client";
import type { Program } from "./program";

export class Server {
  private readonly log = vscode.window.createOutputChannel("ptxkit", { log: true });
  private client?: Client;
  private lastStep = Promise.resolve();

  constructor(private readonly program: Program) {}

  restart(): Promise<void> {
    void this.stop();
    return this.enqueue(async () => {
      if (!(await this.program.check())) return;
      this.client = new Client(this.program, this.log);
      await this.client.start();
    });
  }

  stop(): Promise<void> {
    return this.enqueue(async () => {
      const client = this.client;
      this.client = undefined;
      await client?.dispose();
    });
  }

  /** One step at a time, because the setting can change again while a server starts. */
  private enqueue(step: () => Promise<void>): Promise<void> {
    this.lastStep = this.lastStep.then(step).catch((error: unknown) => {
      this.log.error(String(error));
    });
    return this.lastStep;
  }
}
