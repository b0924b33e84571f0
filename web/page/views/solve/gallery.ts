// A page of small boards, one of which is on the large board.

import { fill, html, set, svg } from "../../dom";
import type { Puzzle } from "../../engine/protocol";
import { fromColumns, has } from "../../square";
import { words } from "../../words";

/** Consecutive solutions. The first has the number `skip + 1`. */
export interface Page {
  skip: number;
  solutions: number[][];
}

function thumbnail({ size, queens }: Puzzle, columns: number[]): SVGElement {
  const dots = fromColumns(columns).map((queen) =>
    svg("circle", { class: has(queens, queen) && "fixed", cx: queen[1] + 0.5, cy: queen[0] + 0.5, r: 0.4 }),
  );
  const picture = svg("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, ...dots);
  picture.style.setProperty("--size", String(size));
  return picture;
}

export class Gallery {
  readonly element = html("div", { class: "gallery" });
  private page: Page | null = null;

  constructor(private readonly choose: (number: number) => void) {}

  show(puzzle: Puzzle, page: Page | null, chosen: number): void {
    const first = (page?.skip ?? 0) + 1;
    if (page !== this.page) {
      this.page = page;
      const buttons = (page?.solutions ?? []).map((columns, at) => {
        const label = words.watch.events.solution(first + at, columns);
        const button = html(
          "button",
          { type: "button", "aria-label": label },
          thumbnail(puzzle, columns),
          words.number(first + at),
        );
        button.addEventListener("click", () => this.choose(first + at));
        return button;
      });
      fill(this.element, ...buttons);
    }
    [...this.element.children].forEach((button, at) => set(button, { "aria-pressed": String(first + at === chosen) }));
  }
}
