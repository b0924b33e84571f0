// Check: paste a program's output and get the checker's verdict, with the faults drawn.

import { div, fill, html } from "../../dom";
import type { Judged, Report } from "../../engine/protocol";
import { Board, sample } from "../../parts/board";
import { button, card, enable, legend, notice } from "../../parts/controls";
import { Job } from "../../parts/job";
import { numberFrom, words } from "../../words";
import type { Context } from "../view";
import { form } from "./form";
import { depict, describe, quote, summarize } from "./verdict";

const EMPTY_BOARD = { size: 8, marks: [] };

export function checkView({ scene, base, changed, closed }: Context<"check">): HTMLElement {
  const say = words.check;
  const job = new Job(closed, ({ location }) => location && quote(scene.text, location));
  const saving = new Job(closed);
  const board = new Board();
  const verdict = html("div", { class: "stack", role: "status" });
  const details = html("div", { class: "stack", role: "status" });
  const picture = div("stack");
  const place = html("span", { class: "page" });
  const previous = button(say.previous, "back", () => turnTo(at - 1), "icon");
  const next = button(say.next, "forward", () => turnTo(at + 1), "icon");
  const pager = div("pager", previous, place, next);
  const saver = button(words.save, "save", save);
  const key = legend(
    [sample("conflict"), words.marks.conflict],
    [sample("vacant"), words.marks.vacant],
    [sample("found"), say.absent],
  );
  let report: Report | null = null;
  let at = 0;
  let waiting: number | undefined;

  /** Text that counts from 1 is answered in its own numbers. */
  const shownBase = (): number => Math.max(base, report?.base ?? 0);

  /** The board at hand, if there is one to draw. */
  function readable(): Judged | undefined {
    const shown = report?.shown[at];
    return shown && "origin" in shown ? shown : undefined;
  }

  function edit(part: Partial<typeof scene>, delay = 0): void {
    Object.assign(scene, part);
    changed();
    job.reset();
    clearTimeout(waiting);
    waiting = setTimeout(() => void refresh(), delay);
  }

  async function refresh(): Promise<void> {
    show(null);
    if (scene.text.trim() === "") return fill(verdict, notice("info", say.waiting, say.formats));
    const answer = await job.run("check", scene, say.checking);
    if (answer) show(answer);
  }

  function show(latest: Report | null): void {
    report = latest;
    numberFrom(shownBase());
    // A bad verdict says how it read the text anyway.
    const renumbered = report?.valid && shownBase() !== base && html("p", { class: "hint" }, say.fromOne);
    fill(verdict, ...(report ? summarize(report) : []), renumbered);
    turnTo(0);
  }

  function turnTo(index: number): void {
    at = index;
    const boards = report?.shown ?? [];
    const [shown, judged] = [boards[at], readable()];
    pager.hidden = boards.length < 2;
    fill(place, `${at + 1} / ${boards.length}`);
    enable(previous, at > 0);
    enable(next, at + 1 < boards.length);
    enable(saver, !!judged?.queens);
    fill(details, shown && describe(shown, scene.text));
    if (judged && !judged.conflicted) return fill(picture, notice("info", say.tooLarge(judged.size)));
    board.show(judged ? depict(judged) : EMPTY_BOARD);
    fill(picture, board.element, key);
  }

  function save(): void {
    const { size, queens } = readable() ?? {};
    if (size !== undefined && queens)
      void saving.save(`checked-${size}.svg`, { base: shownBase(), board: { size, queens } });
  }

  closed.addEventListener("abort", () => clearTimeout(waiting));
  void refresh();
  return div(
    "workbench",
    form(scene, edit),
    card("answer", say.title, job.element, verdict, details),
    div("card stage", picture, div("row actions", pager, saver), saving.element),
  );
}
