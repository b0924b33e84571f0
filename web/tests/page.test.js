// What all the views share: links, languages, themes and the layout.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { cell, eventually, linksTo, marks, pageTest, press, says, site, tap, texts } from "./browser.js";

const BAD_LINKS = {
  "view=nothing": /must be one of watch, solve, play, king, check/,
  "size=17": /from 1 to 16/,
  "size=-1": /from 1 to 16/,
  "size=": /from 1 to 16/,
  "step=1e3": /whole number/,
  "size=4&method=vegas&stop=5": /from 0 to 4/,
  "size=4&size=5": /repeats a key/,
  "siz=4": /means nothing/,
  "%E0%A4%A": /means nothing/,
  "view=solve&size=4&queens=0,4": /each from 0 to 3/,
  "view=solve&queens=0,0&blocked=0,0": /already taken/,
  "view=solve&solution=0": /whole number from 1/,
  "view=king&king=1,1;2,2": /must be a square/,
  "view=king&king=1,1&queens=1,1": /already taken/,
  "view=play&size=17": /from 5 to 16/,
  "view=play&regions=AB;A": /n rows of n letters/,
  "view=play&regions=AB;AC": /n rows of n letters/,
  "view=play&queens=0,0": /means nothing/,
  "view=play&regions=AABB;AABB;CCBB;CDDD&queens=0,0&marks=0,0": /already taken/,
  "method=vegas&seed=4294967296": /from 0 to 4,294,967,295/,
  "view=<b>bold</b>": /“view=<b>bold<\/b>”/,
};

pageTest("a bad link gets a message, and the page still works", "", async (page) => {
  for (const [link, reason] of Object.entries(BAD_LINKS)) {
    await page.goto(`${site}#${link}`);
    await says(page, ".messages p", reason);
    assert.ok((await page.getByRole("gridcell").count()) >= 16, link);
  }
});

pageTest("the links in the manual open without a message", "", async (page) => {
  const manual = await readFile(new URL("../../docs/playground.md", import.meta.url), "utf8");
  const links = [...manual.matchAll(/`(#view=(\w+)[^`]*)`/g)];
  assert.ok(links.length >= 4);
  for (const [, link, view] of links) {
    await page.goto(site + link);
    await eventually(() => page.locator("nav [aria-current]").getAttribute("href"), new RegExp(`view=${view}`));
    assert.deepEqual(await texts(page, ".messages p"), [], link);
  }
});

pageTest(
  "each view keeps its state, and a copied link restores it",
  "#view=solve&size=5",
  async (page) => {
    await cell(page, 2, 2).click();
    await page.getByRole("link", { name: "King" }).click();
    await says(page, "h1", "Who attacks the king?");
    await page.goBack();
    await marks(page, "queen", "(2,2)");
    await page
      .getByRole("radiogroup", { name: "Number rows and columns from" })
      .getByRole("radio", { name: "1" })
      .click();
    await marks(page, "queen", "(3,3)");
    await press(page, "Copy link");
    await eventually(
      () => page.evaluate(() => navigator.clipboard.readText()),
      `${site}#view=solve&base=1&size=5&queens=2,2`,
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "the language is the browser's until another is chosen",
  "#size=4&step=4",
  async (page) => {
    await says(page, ".narration span", "(1,0) 不可放：(0,0) 的皇后沿第 0 列攻击它。");
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
    await press(page, "English");
    await says(page, ".narration span", /^Reject \(1,0\)/);
    await linksTo(page, /&lang=en&/);
  },
  { locale: "zh-CN" },
);

pageTest(
  "the theme is the system's",
  "",
  async (page) => {
    const brightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    assert.ok((await brightness()) > 200);
    await page.emulateMedia({ colorScheme: "dark" });
    assert.ok((await brightness()) < 50);
  },
  { onlyIn: "chromium", colorScheme: "light" },
);

const BUSY_VIEWS = {
  "size=16&method=bitmask&step=5000": ".masks .one",
  "size=12&method=vegas&seed=4294967295&step=300": ".plot",
  "size=16&method=sets&step=1000000": ".chip",
  "size=16&method=mrv&step=200": ".fork",
  "size=16&method=genetic&step=20": ".population",
  "size=16&method=anneal&step=3000": ".thermometer",
  "view=solve&size=32&solution=any": "code.columns",
  "view=play&size=9&seed=1": ".quality .hint",
  "view=play&size=16&paint=1": ".brushes label",
  "view=king": ".facts",
  "view=check&all=1&text=0+1+2+3": ".answer dd",
};

async function everyViewFits(page, lang) {
  const spills = () =>
    [...document.querySelectorAll("html, .card, .transport")]
      .filter((it) => it.scrollWidth > it.clientWidth)
      .map((it) => it.className);
  for (const [link, ready] of Object.entries(BUSY_VIEWS)) {
    await page.goto(`${site}#${link}&lang=${lang}`);
    await page.locator(ready).first().waitFor();
    await eventually(() => page.evaluate(spills), []);
  }
}

pageTest("every view fits a tablet", null, (page) => everyViewFits(page, "en"), {
  viewport: { width: 768, height: 1024 },
});

pageTest(
  "every view fits a small phone, and takes taps",
  null,
  async (page) => {
    for (const lang of ["en", "zh"]) await everyViewFits(page, lang);
    await page.goto(`${site}#view=solve`);
    await tap(cell(page, 3, 4));
    await marks(page, "queen", "(3,4)");
  },
  { viewport: { width: 340, height: 680 }, hasTouch: true },
);
