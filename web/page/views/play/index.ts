// Play: a color-region puzzle that is new, pasted or painted.

import { div, fill, html } from "../../dom";
import type { Hint, Level, Rating, Standing } from "../../engine/protocol";
import { DIFFICULTIES, LIMITS, NEW_SIZES } from "../../link";
import { Board, key } from "../../parts/board";
import { button, card, choices, enable, headline, markChoice, relabel, Stepper } from "../../parts/controls";
import { Job } from "../../parts/job";
import { isPlain, onKey } from "../../parts/keys";
import { Undo } from "../../parts/undo";
import { has, type Square } from "../../square";
import { words } from "../../words";
import { type Context, keep } from "../view";
import { Brushes } from "./brushes";
import * as moves from "./moves";
import { type Change, NO_LEVEL, NO_MOVES, type Scene } from "./moves";
import { pasteForm } from "./paste";
import { canvas, game } from "./picture";
import { blanks, describeGame, describeLevel } from "./status";

export function playView({ scene, changed, closed }: Context<"play">): HTMLElement {
  const say = words.play;
  const kept = keep(scene, { past: [] as Scene[], brush: "", text: "", hint: null as Hint | null });
  const job = (): Job => new Job(closed);
  const [making, coloring, rating, judging, hinting] = [job(), job(), job(), job(), job()];
  const undo = new Undo(closed, kept.past, apply);
  const brushes = new Brushes(kept);
  const board = new Board(press, drag);

  // What the engine has said so far, and the level that it was asked to rate.
  let colors: string[] = [];
  let rated: Rating | null = null;
  let ratedLevel = "";
  let standing: Standing | null = null;
  let offered = (): void => {};

  const level = (): Level => ({ regions: scene.regions, fixed: scene.fixed, blocked: scene.blocked });
  const hasLevel = (): boolean => scene.regions.length > 0;

  function press(square: Square, other: boolean): void {
    const change = scene.paint ? moves.paint(scene, [square], kept.brush) : moves.tap(scene, square, other);
    if (change && hasLevel()) edit(change);
  }

  /** A drag that starts on a mark clears marks. All of it is one step of undo. */
  function drag(start: Square): (squares: Square[]) => void {
    if (!hasLevel()) return () => {};
    const move = scene.paint ? moves.paint : has(scene.marks, start) ? moves.unmark : moves.mark;
    undo.record(scene);
    return (squares) => apply(move(scene, squares, kept.brush));
  }

  function edit(change: Change): void {
    if (hasLevel()) undo.record(scene);
    apply(change);
  }

  function apply(change: Change): void {
    Object.assign(scene, change);
    kept.hint = null;
    hinting.reset();
    changed();
    refresh();
  }

  function renew(settings: Change = {}): void {
    edit({ ...NO_LEVEL, seed: null, paint: false, ...settings });
  }

  function refresh(): void {
    if (!hasLevel() && scene.paint) return apply(moves.resize(scene, scene.size));
    if (hasLevel()) making.reset();
    else void make();
    if (JSON.stringify(level()) !== ratedLevel) void rate();
    void judge();
    show();
  }

  async function make(): Promise<void> {
    const { size, difficulty } = scene;
    const seed = (scene.seed ??= Math.floor(Math.random() * LIMITS.seed));
    const made = await making.run("generate", { size, difficulty, seed }, say.making);
    if (made) apply(moves.adopt(made));
  }

  async function rate(): Promise<void> {
    [rated, standing, ratedLevel] = [null, null, JSON.stringify(level())];
    if (!hasLevel() || blanks(scene) > 0) return rating.reset();
    const answer = await rating.run("rate", level(), say.rating);
    if (!answer) return;
    rated = answer;
    show();
  }

  async function judge(): Promise<void> {
    if (!hasLevel() || blanks(scene) > 0 || scene.paint) return judging.reset();
    const answer = await judging.run("judge", { ...level(), queens: scene.queens });
    if (!answer) return;
    standing = answer;
    show();
  }

  async function advise(): Promise<void> {
    const answer = await hinting.run("hint", { ...level(), queens: scene.queens, marks: scene.marks }, say.thinking);
    if (!answer) return;
    kept.hint = answer;
    show();
  }

  /** The next thing to do always has the same button, so the keyboard's focus can stay on it. */
  function offer(label: string, symbol: string, enabled: boolean, act: () => void): void {
    if (label !== next.textContent) relabel(next, label, symbol);
    enable(next, enabled);
    offered = act;
  }

  function show(): void {
    const [{ paint, regions }, { hint }] = [scene, kept];
    const isSolved = !paint && !!standing?.solved;
    // While a new level is being made, the last one stays on the board, dimmed.
    board.element.classList.toggle("waiting", !hasLevel());
    if (hasLevel()) board.show(paint ? canvas(scene, colors, rated) : game(scene, colors, standing, hint));
    fill(progress, !paint && standing && describeGame(scene, standing, hint));
    fill(quality, describeLevel(scene, rated));

    view.dataset.mode = paint ? "painting" : isSolved ? "solved" : "playing";
    // Both would give the same complaint about a painting with too few regions.
    judging.element.hidden = !rated;
    if (paint) offer(say.playIt, "play", !!rated, () => apply({ paint: false }));
    else if (isSolved) offer(say.another, "forward", true, renew);
    else if (hint && hint.action !== "none") offer(say.follow, "good", true, () => edit(moves.follow(scene, hint)));
    else offer(say.hint, "bulb", !!standing, () => void advise());
    for (const control of [saver, clear]) enable(control, hasLevel());
    size.show(scene.size);
    markChoice(difficulty, DIFFICULTIES.indexOf(scene.difficulty));
    if (!paint) return;
    side.show(regions.length);
    brushes.show(regions.length, colors);
  }

  const progress = html("div", { class: "stack progress", role: "status" });
  const quality = html("div", { class: "stack quality", role: "status" });
  const next = button(say.hint, "bulb", () => offered(), "primary");
  const blank = (size: number): Change => ({ ...moves.resize({ ...scene, ...NO_LEVEL }, size), paint: true });
  const clear = button(say.clear, "again", () => edit(scene.paint ? blank(scene.regions.length) : NO_MOVES));
  const saver = button(words.save, "save", () => board.save("regions", headline(scene.paint ? quality : progress)));
  const size = new Stepper(words.size, scene.size, NEW_SIZES.least, NEW_SIZES.most, (size) => renew({ size }));
  const side = new Stepper(say.side, scene.size, 1, LIMITS.size, (size) => edit(moves.resize(scene, size)));
  const difficulty = choices(
    say.difficulty,
    DIFFICULTIES.map((name) => [name, say.difficulties[name]] as const),
    scene.difficulty,
    (difficulty) => renew({ difficulty }),
  );
  const view = div(
    "workbench play",
    div("card stage", board.element),
    card(
      "answer",
      say.title,
      only("painting", brushes.element),
      div("row tools", next, undo.button, clear),
      ...[making, coloring, judging, hinting].map(({ element }) => element),
      progress,
      rating.element,
      quality,
      only("painting", div("fields", side.element, key("queen", "rival"))),
      only("painting", html("p", { class: "hint" }, say.painterHelp)),
      only("playing", key("marked", "queen", "conflict", "attacked")),
      only("playing", html("p", { class: "hint" }, say.playerHelp)),
    ),
    card(
      "setup",
      say.setup,
      div("fields", size.element, difficulty, button(say.renew, "plus", renew)),
      div(
        "row",
        button(say.paintNew, "brush", () => edit(blank(scene.size))),
        only(
          "playing solved",
          button(say.repaint, null, () => edit({ paint: true })),
        ),
        saver,
      ),
      pasteForm(closed, kept, (level) => edit({ ...moves.adopt(level), paint: false })),
    ),
  );

  onKey(closed, (event, target) => {
    const isHint = event.key.toLowerCase() === "h" && isPlain(event) && !target.matches("textarea");
    return isHint && view.dataset.mode === "playing" && next;
  });
  void coloring.run("palette", { count: LIMITS.size }).then((palette) => {
    if (!palette) return;
    colors = palette.map((color) => `rgb(${color.join()})`);
    show();
  });
  board.show({ size: scene.size, marks: [] });
  refresh();
  return view;
}

/** Shows a part only in these modes of the view. */
function only(modes: string, part: HTMLElement): HTMLElement {
  part.dataset.only = modes;
  return part;
}
