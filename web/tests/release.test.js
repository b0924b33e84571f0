// Holds links to what they opened in release 0.1.0. The state may gain keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import esbuild from "esbuild";

const entryPoints = [fileURLToPath(new URL("../page/link.ts", import.meta.url))];
const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, format: "esm", write: false });
const { freshScenes, readLink } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

/** Each link's state and scene in one object, with squares as "row,column". */
const LINKS = {
  "": { view: "watch", lang: null, base: 0, size: 8, method: "sets", stop: 4, seed: 1, step: 0 },
  "#lang=zh&base=1": { lang: "zh", base: 1 },
  "#view=watch&lang=en&size=4&method=scan&step=4": { lang: "en", size: 4, method: "scan", step: 4 },
  "#step=1000000000&method=bitmask&size=16": { size: 16, method: "bitmask", step: 1e9 },
  "#size=12&method=vegas&stop=12&seed=4294967295": { method: "vegas", stop: 12, seed: 2 ** 32 - 1 },
  "#size=7&method=vegas": { stop: 3, seed: 1 },
  "#view=solve": { view: "solve", size: 8, queens: [], blocked: [], solution: null },
  "#view=solve&size=7&queens=0,1;3,6&solution=2": { size: 7, queens: ["0,1", "3,6"], solution: 2 },
  "#view=solve&base=1&size=32&blocked=0%2C0%3B31,31&solution=any": { blocked: ["0,0", "31,31"], solution: "any" },
  "#view=king": { view: "king", king: [3, 3], queens: ["0,0", "1,1", "3,5", "3,7", "6,0", "7,3", "1,4", "5,6"] },
  "#view=king&size=32": { size: 32, king: [0, 0], queens: [] },
  "#view=king&king=1,2&queens=0,1;0,4": { size: 8, king: [1, 2], queens: ["0,1", "0,4"] },
  "#view=check": { view: "check", text: "", all: false, from: null, first: null, size: null },
  "#view=check&all=1&text=1+3+0+2%0A2+0+3+1": { all: true, text: "1 3 0 2\n2 0 3 1" },
  "#view=check&all=0&first=1&size=100000000": { all: false, first: 1, size: 1e8 },
};
for (const from of ["grid", "columns", "json", "leetcode", "chess", "fen", "pairs", "matrix"]) {
  LINKS[`#view=check&from=${from}`] = { from };
}

test("every released link opens what it opened", () => {
  for (const [link, released] of Object.entries(LINKS)) {
    const { state, faults } = readLink(link, freshScenes());
    assert.deepEqual(faults, [], link);
    const opened = { ...state, ...state.scenes[state.view] };
    for (const [key, value] of Object.entries(released)) {
      const actual = ["queens", "blocked"].includes(key) ? opened[key].map(String) : opened[key];
      assert.deepEqual(actual, value, `${key} of ${link}`);
    }
  }
});
