// Loads the engine, and says so plainly if it cannot.

import { fill, html } from "../dom";
import { load, type Setback } from "../engine/load";
import { words } from "../words";
import { button, notice } from "./controls";

export class Loader {
  readonly element = html("div", { class: "setback", role: "alert" });
  private setback: Setback | null = null;

  constructor() {
    addEventListener("online", () => this.setback && void this.try());
    void this.try();
  }

  show(): void {
    const say = words.loading;
    const retry = this.setback === "network" && button(say.retry, "again", () => void this.try());
    fill(this.element, this.setback && notice("bad", say.failed, say[this.setback], retry));
  }

  private async try(): Promise<void> {
    this.setback = null;
    this.show();
    this.setback = await load();
    this.show();
  }
}
