// Watch: a search, step by step, with its pseudocode, its state and its tree.

import { div, fill, html } from "../../dom";
import type { Frame } from "../../engine/protocol";
import { LIMITS, METHODS } from "../../link";
import { Board, type Picture } from "../../parts/board";
import { button, card, choices, figures, Stepper } from "../../parts/controls";
import { Job } from "../../parts/job";
import { fromColumns } from "../../square";
import { words } from "../../words";
import type { Context } from "../view";
import { narrate } from "./narration";
import { Player } from "./player";
import { Plot } from "./plot";
import { Pseudocode } from "./pseudocode";
import { describeState } from "./state";
import { Tree } from "./tree";

export function watchView({ scene, base, changed, closed }: Context<"watch">): HTMLElement {
  const say = words.watch;
  const [job, saving] = [new Job(closed), new Job(closed)];
  const [board, code, tree] = [new Board(), new Pseudocode(), new Tree(closed)];
  const plot = new Plot(closed, (chosen) => restart({ stop: chosen }));
  const player = new Player(closed, go);
  const narration = html("div", { class: "narration", role: "status" });
  const [state, totals] = [div("stack state"), div("totals")];
  const stop = new Stepper(say.stop, scene.stop, 0, scene.size, (chosen) => restart({ stop: chosen }));
  const seed = new Stepper(say.seed, scene.seed, 0, LIMITS.seed, (chosen) => restart({ seed: chosen }));
  let queens = fromColumns([]);

  async function go(step: number, seek = false): Promise<Frame | null> {
    const frame = await job.run("frame", { ...scene, step, seek }, say.searching);
    if (!frame) return null;
    if (scene.step !== frame.number) changed();
    scene.step = frame.number;
    queens = fromColumns(frame.columns);
    // A screen reader cannot keep up with play, and the colors would flash.
    narration.ariaLive = player.playing ? "off" : "polite";
    board.show(picture(frame, scene.size, scene.method === "vegas" ? scene.stop : 0));
    code.show(scene.method, frame.step, scene.stop);
    tree.show(frame, scene.size);
    fill(narration, narrate(frame));
    fill(state, ...describeState(frame, scene));
    const names = [
      "tests",
      "reads",
      "placements",
      "backtracks",
      scene.method === "vegas" ? "restarts" : "solutions",
    ] as const;
    fill(totals, figures(...names.map((name) => [say.totals[name], words.number(frame.totals[name])] as const)));
    return frame;
  }

  function save(): void {
    // A board that is still being filled is a puzzle, not a faulty solution.
    const board = { size: scene.size, queens };
    const subject = queens.length === scene.size ? { board } : { puzzle: { ...board, blocked: [] } };
    void saving.save(`search-${scene.size}.svg`, { base, ...subject });
  }

  function restart(part: Partial<typeof scene>): void {
    Object.assign(scene, part, { step: 0 });
    scene.stop = Math.min(scene.stop, scene.size);
    changed();
    begin();
  }

  function begin(): void {
    const random = scene.method === "vegas";
    stop.show(scene.stop, scene.size);
    stop.element.hidden = seed.element.hidden = !random;
    plot.show(random ? scene : null);
    code.show(scene.method, null, scene.stop);
    player.jump(scene.step);
  }

  board.show({ size: scene.size, marks: [] });
  begin();
  const settings = div(
    "fields",
    new Stepper(words.size, scene.size, 1, LIMITS.watchSize, (size) => restart({ size })).element,
    choices(
      say.method,
      METHODS.map((method) => [method, say.methods[method]] as const),
      scene.method,
      (method) => restart({ method }),
    ),
    stop.element,
    seed.element,
  );
  return div(
    "watch",
    div("card toolbar", settings),
    div(
      "card stage",
      board.element,
      player.buttons,
      narration,
      job.element,
      div("fields spread", player.speed, button(words.save, "save", save)),
      saving.element,
    ),
    card("code", say.code, code.element),
    card("memory", say.state, state),
    card("growth", say.tree.title, totals, tree.element),
    plot.element,
  );
}

function picture({ step, columns, spent }: Frame, size: number, randomRows: number): Picture {
  const queens = fromColumns(columns);
  const marks: Picture["marks"] = [
    ["spent", spent],
    ["queen", queens],
    ["random", queens.slice(0, randomRows)],
  ];
  if (step?.event === "try" || step?.event === "reject") {
    if ("scanned" in step.state) marks.unshift(["scanned", step.state.scanned]);
    if (step.event === "try") marks.push(["trying", [step.square]]);
    else marks.push(["rejected", [step.square]], ["attacker", [step.queen]]);
  } else if (step?.event === "try_row") {
    marks.push(["trying", Array.from({ length: size }, (_, column) => [step.row, column])]);
  } else if (step?.event === "backtrack") {
    marks.push(["lifted", [step.square]]);
  }
  return {
    size,
    marks,
    strokes: step?.event === "reject" ? [{ from: step.queen, to: step.square }] : [],
    cursor: step && "square" in step ? step.square : null,
    solved: step?.event === "solution",
  };
}
