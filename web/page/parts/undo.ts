// Undo, as a button and as Ctrl+Z.

import { words } from "../words";
import { button, enable } from "./controls";
import { onKey } from "./keys";

const MOST_KEPT = 1000;

export class Undo<Scene extends object> {
  readonly button = button(words.undo, "undo", () => this.undo());

  /** `past` holds the earlier scenes, the latest last. `restore` puts one back. */
  constructor(
    closed: AbortSignal,
    private readonly past: Scene[],
    private readonly restore: (scene: Scene) => void,
  ) {
    enable(this.button, past.length > 0);
    onKey(closed, (event, target) => {
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
      return isUndo && !target.matches("textarea") && this.button;
    });
  }

  /** Remembers a scene that is about to change. */
  record(scene: Scene): void {
    if (this.past.push({ ...scene }) > MOST_KEPT) this.past.shift();
    enable(this.button, true);
  }

  private undo(): void {
    const scene = this.past.pop();
    enable(this.button, this.past.length > 0);
    if (scene) this.restore(scene);
  }
}
