import { defineConfig } from "@playwright/test";
import * as path from "node:path";

/** `.ci/vscode` fills it with a copy of the workspace and a code-server profile that has the extension. */
export const RUN = path.resolve(__dirname, "../../../target/vscode/run");

export default defineConfig({
  testMatch: "editor.test.ts",
  outputDir: `${RUN}/results`,
  reporter: "list",
  // Long enough for a loaded machine. Nothing waits that long unless it fails.
  timeout: 120_000,
  expect: { timeout: 60_000 },
  maxFailures: 1,
  use: {
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: {
    command: [
      "code-server --bind-addr 127.0.0.1:0 --auth none",
      "--config config.yaml --user-data-dir profile --extensions-dir extensions",
      "--disable-telemetry --disable-update-check --disable-workspace-trust --disable-proxy",
    ].join(" "),
    cwd: RUN,
    // Playwright passes the port on in the environment, under the group's name.
    wait: { stdout: /listening on http:\/\/127\.0\.0\.1:(?<EDITOR_PORT>\d+)/ },
  },
});
