// Every cause that the page can meet has its words in both languages.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import esbuild from "esbuild";
import { pageTest, says } from "./browser.js";

/** The causes that need no words. Any other that the engine gains fails the test until it has them. */
const UNWORDED = [
  // The page has no such request.
  "diagonal_off_board attacked queens_in_row second_board unique_needs_open_board no_square_test beyond_vegas",
  "not_one_to_a_row queen_on_forbidden_square side_not_shown format_limit sheet_limit zero trial_limit",
  "timed_out out_of_attempts cancelled io",
  // Its controls and links allow no such value.
  "unknown_name stop_past_board row_limit method_limit too_many_rows",
  // A bug, whose message is for a report.
  "failed_check",
  // These hold an English sentence in place of facts.
  "unreadable oversized passed_over",
].flatMap((names) => names.split(" "));

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The names of each cause's facts, by its name, from the rows of the engine's tables. */
async function engineCauses() {
  const causes = new Map();
  for (const table of ["general", "text"]) {
    const source = await readFile(path(`../../src/error/${table}.rs`), "utf8");
    for (const [, facts = "", name] of source.matchAll(/(?:\{([^{}]*)\}\s*)?= [A-Z]\w+ "(\w+)"/g)) {
      causes.set(name, facts.match(/\w+(?=:)/g) ?? []);
    }
  }
  return causes;
}

async function pageWords(language) {
  const entryPoints = [path("../page/words/index.ts")];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, format: "esm", write: false });
  const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  module.speak(language, 0);
  return module.words.causes;
}

for (const language of ["en", "zh"]) {
  test(`each cause has words in ${language}, made from facts that it has`, async () => {
    const [causes, words] = [await engineCauses(), await pageWords(language)];
    assert.deepEqual([...Object.keys(words), ...UNWORDED].sort(), [...causes.keys()].sort());
    for (const [name, say] of Object.entries(words)) {
      const get = (_, fact) => {
        assert.ok(causes.get(name).includes(fact), `${name} has no fact ${fact}`);
        // A list of one can stand in for a number, a text or a list.
        return ["1"];
      };
      assert.equal(/\p{Script=Han}/u.test(say(new Proxy({}, { get }))), language === "zh", name);
    }
  });
}

const EMPTY_LIST = "#view=check&all=1&from=leetcode&text=[]";

for (const [language, cause] of [
  ["en", "An empty list does not tell the size of its board. Fill in “Size (--size)”."],
  ["zh", "空列表无法说明棋盘的边长。请填写“边长（--size）”。"],
]) {
  pageTest(`a refusal is worded in ${language}`, `${EMPTY_LIST}&lang=${language}`, (page) =>
    says(page, ".answer .notice p", cause),
  );
}
