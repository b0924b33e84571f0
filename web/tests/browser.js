// Serves web/dist on loopback and opens it in headless Chromium. CHROMIUM is the browser's path.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import esbuild from "esbuild";
import { chromium } from "playwright-core";

const PATIENCE_MS = 30_000;

// The page is served from a folder below the root, as on GitHub Pages.
const server = await esbuild.context({});
const { port } = await server.serve({
  host: "127.0.0.1",
  port: 0,
  servedir: fileURLToPath(new URL("..", import.meta.url)),
});
export const site = `http://127.0.0.1:${port}/dist/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  await server.dispose();
});

/** A test on a fresh page. It also fails if the page logs an error or loads anything from elsewhere. */
export function pageTest(name, fragment, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, locale: "en-US", ...options });
    const page = await context.newPage();
    const troubles = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    context.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(site).origin) || troubles.push(request.url()),
    );
    try {
      await page.goto(site + fragment);
      await body(page);
      assert.deepEqual(troubles, []);
    } finally {
      await context.close();
    }
  });
}

/** Waits until `read` gives `expected`, or text that matches it. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resume) => setTimeout(resume, 20));
    }
  }
}

export const texts = (page, selector) => page.locator(selector).allTextContents();
export const says = (page, selector, expected) =>
  eventually(async () => (await texts(page, selector)).join("|"), expected);
export const linksTo = (page, expected) => eventually(() => new URL(page.url()).hash, expected);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, row, column) => page.locator(`[role=gridcell][aria-label^="(${row},${column})"]`);

/** Waits until exactly these squares, as in "(0,1) (2,3)", bear a mark. */
export function marks(page, mark, expected) {
  const squares = (cells) => cells.map((it) => it.ariaLabel.split(":")[0]).join(" ");
  return eventually(() => page.locator(`[role=gridcell][data-mark=${mark}]`).evaluateAll(squares), expected);
}

/** Saves the board, and returns the file's name and the title of its picture. */
export async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save SVG")]);
  const text = await readFile(await download.path(), "utf8");
  assert.match(text, /^<svg[^]*<\/svg>\s*$/);
  return `${download.suggestedFilename()}: ${/<title[^>]*>(.*?)<\/title>/.exec(text)[1]}`;
}
