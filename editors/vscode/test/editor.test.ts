// The packaged extension in a real VS Code. The tests share one window, which is slow to open, and run in order.

import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { colours, Editor } from "./editor";
import { RUN } from "./playwright.config";

let editor: Editor;
const find = (selector: string) => editor.page.locator(selector).filter({ visible: true });
const errors = () => find(".squiggly-error");

test.beforeAll(async ({ browser }) => {
  editor = new Editor(await browser.newPage({ viewport: { width: 1500, height: 850 } }));
  editor.setProgram("no-such-program");
  await editor.start();
});

test("a missing program gets a message, and the grammar still colours", async () => {
  const text = await editor.open("sum.ptx");
  await expect(find(".notification-toast").filter({ hasText: "no-such-program" })).toContainText(
    'setting "ptxkit.path"',
  );
  await expect.poll(() => colours(text, ["setp", ".L2::128B", ".f32", "%left", "0f00000000", "// Adds"])).toBe(6);
  await editor.screenshot("missing-program");
  await editor.command("Notifications: Clear All Notifications");
});

test("clearing the setting starts the server, which colours names by what they are", async () => {
  const text = await editor.open("sum.ptx");
  const branch = text.locator(".view-line", { hasText: "bra" });
  expect(await colours(branch, ["%p", "again"])).toBe(1);
  editor.setProgram("");
  await expect.poll(() => colours(branch, ["%p", "again"])).toBe(2);
  await editor.screenshot("colours-light");

  await editor.page.emulateMedia({ colorScheme: "dark" });
  await expect(find(".monaco-workbench.vs-dark")).toBeVisible();
  await expect.poll(() => colours(branch, ["%p", "bra", "again"])).toBe(3);
  await editor.screenshot("colours-dark");
});

test("hover", async () => {
  const text = await editor.open("sum.ptx");
  await text.getByText("%tid").click();
  await editor.command("Show or Focus Hover");
  await expect(find(".monaco-hover")).toContainText("The thread's index in its CTA.");
  await editor.screenshot("hover");
  await editor.page.keyboard.press("Escape");
});

test("the listing stands beside the file, and follows a rename once it is saved", async () => {
  const text = await editor.open("sum.ptx");
  await editor.command("ptxkit: Show Listing");
  const listing = editor.text("sum.ptx-listing");
  await expect(listing).toContainText("sum.cu:2 float total = 0;");
  await expect.poll(() => colours(listing, ["setp", ".L2::128B", "sum.cu:2"])).toBe(3);

  await text.getByText("%left").first().click();
  await editor.pressUntil("F2", find(".rename-input"));
  await find(".rename-input").fill("%remaining");
  await editor.page.keyboard.press("Enter");
  await expect(text).toContainText("%remaining, %remaining, 1;");
  await expect(text).not.toContainText("%left");

  await editor.page.keyboard.press("Control+S");
  await expect(listing).toContainText("%remaining, %remaining, 1");
  await editor.screenshot("listing");
  await editor.command("View: Close All Editors");
});

for (const name of ["count.ptx", "count.cu", "count.ll"]) {
  test(`a diagnostic and its quick fix in ${name}`, async () => {
    const text = await editor.open(name);
    await expect(errors()).toHaveCount(1);
    await editor.command("Go to Next Problem (Error, Warning, Info)");
    await expect(find(".marker-widget")).toContainText("`popc` has no modifier `.s32`");
    await editor.screenshot(`diagnostic-${name}`);
    await editor.page.keyboard.press("Escape");

    await editor.pressUntil("Control+.", find(".action-widget").getByText("`.b32`"));
    await editor.screenshot(`quick-fix-${name}`);
    await editor.page.keyboard.press("Enter");
    await expect(text).toContainText("popc.b32");
    await expect(errors()).toHaveCount(0);
  });
}

test("in a CUDA file, PTX gets colours, and formatting is left to others", async () => {
  const text = await editor.open("count.cu");
  await expect.poll(() => colours(text, ["mov", ".u32", "%%laneid", "=r"])).toBe(4);
  await editor.pressUntil("Control+Shift+I", editor.page.getByText("There is no formatter for 'cuda-cpp'").first());
  await editor.page.keyboard.press("Escape");
});

test("format on save", async () => {
  await editor.open("untidy.ptx");
  await editor.command("File: Save");
  await expect
    .poll(() => readFileSync(`${RUN}/workspace/untidy.ptx`, "utf8"))
    .toContain(".entry idle()\n{\n    ret;\n}\n");
  await editor.screenshot("formatted");
});

test("a server that runs gives way when the setting changes", async () => {
  await editor.open("untidy.ptx");
  await editor.page.keyboard.press("Control+End");
  await editor.page.keyboard.insertText(".version");
  await expect(errors()).not.toHaveCount(0);
  editor.setProgram("no-such-program");
  await expect(errors()).toHaveCount(0);
  editor.setProgram(resolve("dist/ptxkit"));
  await expect(errors()).not.toHaveCount(0);
});
