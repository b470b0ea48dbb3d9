// Which `ptxkit` to run, and what to tell the user when it does not run.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import * as vscode from "vscode";

const SETTING = "ptxkit.path";

export class Program {
  /** Not the workspace, where a relative path, or on Windows a bare name, would find a stranger's program. */
  readonly cwd = homedir();
  private readonly bundled: string;

  constructor(context: vscode.ExtensionContext) {
    this.bundled = context.asAbsolutePath(process.platform === "win32" ? "dist/ptxkit.exe" : "dist/ptxkit");
  }

  get path(): string {
    return vscode.workspace.getConfiguration().get<string>(SETTING) || this.bundled;
  }

  onDidChange(listener: () => unknown): vscode.Disposable {
    return vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SETTING) && listener());
  }

  /** What it prints, on both streams. Exit code 1 means findings, and is no failure. */
  run(args: string[], input = ""): Promise<string> {
    const options = { cwd: this.cwd, env: { ...process.env, NO_COLOR: "1" }, maxBuffer: Infinity };
    return new Promise((resolve, reject) => {
      const child = execFile(this.path, args, options, (error, stdout, stderr) => {
        if (error && error.code !== 1) reject(new Error(stderr || error.message));
        else resolve(stderr + stdout);
      });
      // A program that ends without reading breaks the pipe; its exit code says more.
      child.stdin?.on("error", () => undefined).end(input);
    });
  }

  /** Whether it runs. If not, the user is told what to do. */
  async check(): Promise<boolean> {
    const version = await this.run(["--version"]).catch(() => "");
    const works = version.startsWith("ptxkit ");
    if (!works) void this.offerSetting();
    return works;
  }

  private async offerSetting(): Promise<void> {
    const remedy =
      this.path === this.bundled
        ? `Install the extension that was built for this platform, or set "${SETTING}" to a ptxkit program.`
        : `Correct the setting "${SETTING}", or clear it to use the program that came with the extension.`;
    if (await vscode.window.showErrorMessage(`Cannot run ptxkit as "${this.path}". ${remedy}`, "Open Settings")) {
      await vscode.commands.executeCommand("workbench.action.openSettings", SETTING);
    }
  }
}
