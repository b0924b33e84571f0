// The colors that a painter chooses from.

import { div, fill } from "../../dom";
import { choices } from "../../parts/controls";
import { letters } from "../../regions";
import { words } from "../../words";

export class Brushes {
  readonly element = div("brushes");
  private shown = "";

  /** `hand` holds the letter that is chosen. */
  constructor(private readonly hand: { brush: string }) {}

  show(size: number, colors: string[]): void {
    const shown = `${size} ${colors.length}`;
    if (shown === this.shown) return;
    this.shown = shown;
    const known = letters(size);
    if (!known.includes(this.hand.brush)) this.hand.brush = known[0] ?? "";
    const options = known.map((letter) => [letter, letter] as const);
    fill(
      this.element,
      choices(words.play.brush, options, this.hand.brush, (letter) => (this.hand.brush = letter)),
    );
    this.element.querySelectorAll("label").forEach((it, at) => it.style.setProperty("--region", colors[at] ?? null));
  }
}
