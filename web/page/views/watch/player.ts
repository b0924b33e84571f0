// Play, pause and the other ways to move through a search.

import { div, html } from "../../dom";
import type { Frame } from "../../engine/protocol";
import { button, enable, field, relabel } from "../../parts/controls";
import { words } from "../../words";

/** In steps a second. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 200, 1000, 10_000];
const FIRST_SPEED = 2;
/** A tab that was hidden does not make up for the time that it lost. */
const LONGEST_TICK_MS = 200;

/** Shows a step, or with `seek` the first solution from that step on. */
type Go = (step: number, seek?: boolean) => Promise<Frame | null>;

export class Player {
  readonly buttons: HTMLElement;
  readonly speed: HTMLElement;
  playing = false;
  private readonly say = words.watch.player;
  private readonly first = button(this.say.first, "first", () => this.jump(0), "icon");
  private readonly back = button(this.say.back, "back", () => this.move(-1), "icon");
  private readonly play = button(this.say.play, "play", () => this.toggle(), "primary");
  private readonly forward = button(this.say.forward, "forward", () => this.move(1), "icon");
  private readonly skip = button(this.say.skip, "skip", () => this.jump(this.shown + 1, true));
  private readonly slider = html("input", {
    type: "range",
    min: 0,
    max: SPEEDS.length - 1,
    value: FIRST_SPEED,
    "aria-label": this.say.speed,
  });
  /** The step on the page, and the one that was asked for last. */
  private shown = 0;
  private wanted = 0;
  private ended = false;
  /** Counts commands, so that a play loop can tell that it has been replaced. */
  private turn = 0;

  constructor(
    closed: AbortSignal,
    private readonly go: Go,
  ) {
    this.buttons = div("transport", this.first, this.back, this.play, this.forward, this.skip);
    const rate = html("span", { class: "rate" });
    const showRate = (): void => {
      rate.textContent = this.slider.ariaValueText = this.say.rate(this.rate());
    };
    this.slider.addEventListener("input", showRate);
    showRate();
    this.speed = field(this.say.speed, div("speed", this.slider, rate));
    document.addEventListener("keydown", (event) => this.handleKey(event), { signal: closed });
    closed.addEventListener("abort", () => this.turn++);
  }

  jump(step: number, seek = false): void {
    this.setPlaying(false);
    void this.visit(step, seek);
  }

  private move(steps: number): void {
    this.jump(Math.max(0, this.wanted + steps));
  }

  private rate(): number {
    return SPEEDS[this.slider.valueAsNumber] ?? 1;
  }

  private async visit(step: number, seek = false): Promise<Frame | null> {
    const turn = this.turn;
    this.wanted = step;
    const frame = await this.go(step, seek);
    if (frame) [this.shown, this.ended] = [frame.number, frame.last];
    if (turn === this.turn) this.wanted = this.shown;
    for (const control of [this.first, this.back]) enable(control, this.shown > 0);
    for (const control of [this.forward, this.skip]) enable(control, !this.ended);
    return frame;
  }

  private setPlaying(playing: boolean): void {
    this.turn++;
    if (playing !== this.playing)
      relabel(this.play, playing ? this.say.pause : this.say.play, playing ? "pause" : "play");
    this.playing = playing;
  }

  private toggle(): void {
    this.setPlaying(!this.playing);
    if (this.playing) void this.run();
  }

  private async run(): Promise<void> {
    const turn = this.turn;
    let frame = await this.visit(this.ended ? 0 : this.shown + 1);
    let [owed, before] = [0, performance.now()];
    while (frame && !frame.last) {
      await new Promise(requestAnimationFrame);
      if (turn !== this.turn) return;
      const now = performance.now();
      owed += (Math.min(now - before, LONGEST_TICK_MS) * this.rate()) / 1000;
      before = now;
      if (owed >= 1) frame = await this.visit(frame.number + Math.floor(owed));
      owed %= 1;
    }
    if (turn === this.turn) this.setPlaying(false);
  }

  /** Keys work anywhere on the page, except in a control that has its own use for them. */
  private handleKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || target.matches("input")) return;
    if (event.key === "ArrowLeft") this.back.click();
    else if (event.key === "ArrowRight") (event.shiftKey ? this.skip : this.forward).click();
    else if (event.key === " " && !target.matches("button, [role=button]")) this.play.click();
    else return;
    event.preventDefault();
  }
}
