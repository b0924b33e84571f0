// One step, in a sentence.

import { div, html } from "../../dom";
import type { Frame, Line, Step } from "../../engine/protocol";
import { words } from "../../words";

function sentence(step: Step, { columns, totals }: Frame): string {
  const say = words.watch.events;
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
  if (last && step?.event !== "solution") text.push(say.end(totals.solutions));
  return div(step?.event ?? "start", html("b", {}, say.step(frame.number)), html("span", {}, text.join(" ")));
}
