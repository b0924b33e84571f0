// An SVG picture that is drawn in pixels, and anew when its width changes.

import { div, fill, set, svg } from "../dom";

export interface Drawing {
  height: number;
  /** For a screen reader. */
  label: string;
  shapes: (SVGElement | null)[];
}

export class Canvas {
  private readonly picture = svg("svg", { role: "img" });
  readonly element = div("canvas", this.picture);
  private draw: ((width: number) => Drawing) | undefined;

  constructor(closed: AbortSignal) {
    let width = 0;
    const resized = new ResizeObserver(() => {
      if (width !== this.element.clientWidth) requestAnimationFrame(() => this.draw && this.show(this.draw));
      width = this.element.clientWidth;
    });
    resized.observe(this.element);
    closed.addEventListener("abort", () => resized.disconnect());
  }

  show(draw: (width: number) => Drawing): void {
    this.draw = draw;
    const width = this.element.clientWidth;
    const { height, label, shapes } = draw(width);
    set(this.picture, { width, height, "aria-label": label });
    fill(this.picture, ...shapes);
  }
}
