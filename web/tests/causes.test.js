import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { pageTest, says } from "./browser.js";

const read = (path) => readFile(new URL(path, import.meta.url), "utf8");

test("every translated message is one that the engine still has", async () => {
  let source = "";
  for (const folder of ["../../src/format/read/", "../../src/check/"]) {
    for (const name of await readdir(new URL(folder, import.meta.url))) source += await read(folder + name);
  }
  source = source.replace(/\\\n\s*/g, "");
  for (const template of Object.keys(JSON.parse(await read("../page/words/zh-causes.json")))) {
    for (const words of template.split(/\{\*?\}/)) assert.ok(source.includes(words), template);
  }
});

pageTest("the cause of unreadable text is in Chinese too", "#view=check&lang=zh", async (page) => {
  for (const [text, cause] of [
    ["0 3 9 2", "列号 9 不在 4 × 4 的棋盘上（从 0 开始编号）。"],
    ["1 3 -1 2", "-1 是负数：请从 0 或 1 开始编号。"],
    ["[1,3,0,2", "这个括号没有闭合。"],
    [".Q..\n...Q\nQ..\n..Q.", "各行长短不一：这一行有 3 格，第一行有 4 格。"],
    [".Q..\n..?Q\nQ...\n..Q.", "无法识别 `?Q`：棋盘中用 Q 表示皇后，用 . 表示空格。"],
    ["b4 d3 a2 h1", "格子 h1 不在 4 × 4 的棋盘上。如果棋盘更大，请指定边长（--size）。"],
    ["[[0,1],[1,0]]", /^这可能是两个格子、一个 0\/1 矩阵或两组列号。/],
  ]) {
    await page.getByRole("textbox").fill(text);
    await says(page, ".answer .notice p", cause);
  }
});
