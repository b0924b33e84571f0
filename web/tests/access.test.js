// axe-core finds no fault in any view, in either theme.

import assert from "node:assert/strict";
import axe from "axe-core";
import { pageTest, press } from "./browser.js";

/** Each link, with a part that shows that its view is complete, and perhaps a button to press first. */
const SCENES = [
  ["size=5&method=scan&step=30", ".narration b"],
  ["size=5&method=bitmask&step=30&lang=zh", ".masks .one"],
  ["size=5&method=vegas&step=20", ".plot"],
  ["size=5&method=mrv&step=4", ".fork"],
  ["size=5&method=hill&step=2", ".lines .note"],
  ["size=5&method=anneal&step=9", ".thermometer"],
  ["size=6&method=genetic&step=1", ".population"],
  ["view=solve&size=6&blocked=0,0&solution=1", ".gallery button"],
  ["view=play&regions=AABB;AABB;CCBB;CDDD&marks=0,0", ".lines .focus", "Hint"],
  ["view=play&regions=AABB;AABB;CCBB;CDDD&queens=0,0;1,1&lang=zh", ".progress .bad"],
  ["view=play&regions=AABB;AABB;CCBB;CDDD&queens=0,1;1,3;2,0;3,2", ".progress .good"],
  ["view=play&regions=AABB;AABB;CCBB;CDDD&paint=1", ".quality .good"],
  ["view=king&size=4&king=0,0&queens=0,1;0,3&odd=1", ".facts"],
  ["view=check&all=1&first=0&text=0+1+2+3", ".missing button"],
];

for (const [link, ready, button] of SCENES) {
  pageTest(
    `#${link} is accessible`,
    `#${link}`,
    async (page) => {
      if (button) await press(page, button);
      await page.locator(ready).first().waitFor();
      await page.evaluate(axe.source);
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map((it) => `${id}: ${it.target}: ${it.failureSummary}`),
        );
        assert.deepEqual(faults, [], colorScheme);
        assert.ok(passes.some(({ id }) => id === "color-contrast"));
      }
    },
    // Firefox cannot be told to change its theme.
    { onlyIn: "chromium" },
  );
}
