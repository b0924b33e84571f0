// One step, in a sentence.

import { div, html } from "../../dom";
import type { Frame, Line, Step } from "../../engine/protocol";
import { words } from "../../words";

function sentence(step: Step, { columns, totals }: Frame): string {
  const say = words.watch.events;
  const pairs = "pairs" in step.state ? step.state.pairs : 0;
  switch (step.event) {
    case "try":
      return say.try(step.square, step.safe);
    case "try_row":
      return say.tryRow(step.row);
    case "reject":
      return say.reject(step.square, step.queen, Object.entries(step.line)[0] as unknown as Line);
    case "place":
      return step.among === undefined ? say.place(step.square) : say.placeRandomly(step.square, step.among);
    case "backtrack":
      return say.backtrack(step.square);
    case "prune":
      return say.prune(step.removed, step.emptied);
    case "start":
      return say.fill(pairs);
    case "weigh":
      return say.weigh(step.least, pairs);
    case "move":
      return say.move(step.from, step.square, pairs);
    case "decline":
      return say.decline(step.square, step.pairs, pairs);
    case "breed":
      return say.breed(pairs);
    case "stuck":
      return say.stuck(pairs);
    case "solution":
      return say.solution(totals.solutions, columns);
    case "restart":
      return say.restart;
  }
}

export function narrate(frame: Frame): HTMLElement {
  const say = words.watch.events;
  const { step, last, totals } = frame;
  const text = [step ? sentence(step, frame) : say.start];
  if (last && step?.event === "stuck") text.push(say.giveUp(totals.restarts + 1));
  else if (last && step?.event !== "solution") text.push(say.end(totals.solutions));
  return div(step?.event ?? "start", html("b", {}, say.step(frame.number)), html("span", {}, text.join(" ")));
}
