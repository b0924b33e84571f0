// Small boards, one of which may be on the large board.

import { fill, html, set, svg } from "../dom";
import { fromColumns, has, type Square } from "../square";

export interface Thumbnail {
  columns: number[];
  caption: string;
  /** For a screen reader. */
  label: string;
}

export function miniature(columns: number[], fixed: Square[] = []): SVGElement {
  const size = columns.length;
  const dots = fromColumns(columns).map((queen) =>
    svg("circle", { class: has(fixed, queen) && "fixed", cx: queen[1] + 0.5, cy: queen[0] + 0.5, r: 0.4 }),
  );
  const picture = svg("svg", { class: "miniature", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, ...dots);
  picture.style.setProperty("--size", String(size));
  return picture;
}

export class Gallery {
  readonly element = html("div", { class: "gallery" });
  private shown = "";

  /** `choose` gets the place of a board, from 0. */
  constructor(private readonly choose: (place: number) => void) {}

  show(boards: Thumbnail[], chosen: number, fixed: Square[] = []): void {
    // New buttons would lose the focus.
    const shown = JSON.stringify([boards, fixed]);
    if (shown !== this.shown) {
      const buttons = boards.map(({ columns, caption, label }, place) => {
        const button = html("button", { type: "button", "aria-label": label }, miniature(columns, fixed), caption);
        button.addEventListener("click", () => this.choose(place));
        return button;
      });
      fill(this.element, ...buttons);
    }
    this.shown = shown;
    [...this.element.children].forEach((button, place) => set(button, { "aria-pressed": String(place === chosen) }));
  }
}
