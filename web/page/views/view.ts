import type { Scenes, ViewName } from "../link";

export interface Context<Name extends ViewName> {
  /** The view's part of the state. The view edits it in place, and then calls `changed`. */
  scene: Scenes[Name];
  base: number;
  changed: () => void;
  /** Fires when the view leaves the page. */
  closed: AbortSignal;
}

export type View<Name extends ViewName> = (context: Context<Name>) => HTMLElement;
