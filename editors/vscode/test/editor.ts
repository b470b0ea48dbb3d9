// Drives VS Code in a browser, as a user would.

import { expect, type Locator, type Page } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";

import { RUN } from "./playwright.config";

const USER_SETTINGS = {
  "[ptx]": { "editor.formatOnSave": true },
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "window.autoDetectColorScheme": true,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export class Editor {
  constructor(readonly page: Page) {}

  async start(): Promise<void> {
    writeSettings("User", USER_SETTINGS);
    const folder = encodeURIComponent(`${RUN}/workspace`);
    await this.page.goto(`http://127.0.0.1:${process.env.EDITOR_PORT ?? ""}/?folder=${folder}`);
  }

  /** The text of a file that is shown. */
  text(name: string): Locator {
    return this.page.locator(`.monaco-editor[data-uri*="${name}"] .view-lines`).first();
  }

  async open(name: string): Promise<Locator> {
    await this.page.getByRole("treeitem", { name, exact: true }).dblclick();
    await expect(this.text(name)).toBeVisible();
    return this.text(name);
  }

  async command(title: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${title}`);
    const titles = this.page.locator(".quick-input-list .label-name");
    await titles.filter({ hasText: new RegExp(`^${title.replace(/[()]/g, "\\$&")}$`) }).click();
  }

  /** Presses keys until they have an effect: VS Code drops a request that no provider is ready for. */
  async pressUntil(keys: string, effect: Locator): Promise<void> {
    await expect(async () => {
      if (!(await effect.isVisible())) await this.page.keyboard.press(keys);
      await expect(effect).toBeVisible({ timeout: 3000 });
    }).toPass();
  }

  setProgram(path: string): void {
    writeSettings("Machine", { "ptxkit.path": path });
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: `${RUN}/screenshots/${name}.png`, animations: "disabled" });
  }
}

function writeSettings(scope: "User" | "Machine", settings: object): void {
  mkdirSync(`${RUN}/profile/${scope}`, { recursive: true });
  writeFileSync(`${RUN}/profile/${scope}/settings.json`, JSON.stringify(settings));
}

/** The colour of the token that has `word` in it. */
function colour(text: Locator, word: string): Promise<string> {
  return text
    .getByText(word)
    .first()
    .evaluate((token) => getComputedStyle(token).color);
}

/** How many colours the words have between them. */
export async function colours(text: Locator, words: string[]): Promise<number> {
  return new Set(await Promise.all(words.map((word) => colour(text, word)))).size;
}
