// Solve: fix queens and block squares, then complete the board, count its solutions or page through them.

import { type Child, div, fill, html } from "../../dom";
import type { Puzzle, Survey } from "../../engine/protocol";
import { LIMITS } from "../../link";
import { Board, key } from "../../parts/board";
import { button, card, choices, enable, notice, sentences, Stepper } from "../../parts/controls";
import { Job } from "../../parts/job";
import { fits, fromColumns, toggled, without } from "../../square";
import { words } from "../../words";
import type { Context } from "../view";
import { Gallery, type Page } from "./gallery";

const PAGE_LENGTH = 12;

export function solveView({ scene, base, changed, closed }: Context<"solve">): HTMLElement {
  const say = words.solve;
  const [surveying, solving, counting, saving] = [new Job(closed), new Job(closed), new Job(closed), new Job(closed)];
  const verdict = html("div", { class: "stack", role: "status" });
  const place = html("span", { class: "page" });
  const gallery = new Gallery((wanted) => void turnTo(wanted));
  let blocks = false;

  // What the engine has said of the puzzle so far. An edit forgets it all.
  let survey: Survey | null = null;
  let found: number[] | null = null;
  let page: Page | null = null;
  let total: bigint | null = null;

  const puzzle = (): Puzzle => ({ size: scene.size, queens: scene.queens, blocked: scene.blocked });
  const number = (): number => (found && typeof scene.solution === "number" ? scene.solution : 0);
  const previous = button(say.previous, "back", () => void turnTo(number() - 1), "icon");
  const next = button(say.next, "forward", () => void turnTo(number() + 1), "icon");

  const board = new Board((square, other) => {
    const { queens, blocked } = scene;
    if (blocks !== other) edit({ blocked: toggled(blocked, square), queens: without(queens, square) });
    else edit({ queens: toggled(queens, square), blocked: without(blocked, square) });
  });

  function edit(part: Partial<Puzzle>): void {
    Object.assign(scene, part, { solution: null });
    survey = found = page = total = null;
    solving.reset();
    counting.reset();
    changed();
    void look();
  }

  function resize(size: number): void {
    const [queens, blocked] = [scene.queens, scene.blocked].map((all) => all.filter((square) => fits(square, size)));
    edit({ size, queens, blocked });
  }

  async function look(): Promise<void> {
    survey = await surveying.run("survey", puzzle());
    show();
  }

  async function complete(): Promise<void> {
    const answer = await solving.run("solve", puzzle(), say.searching);
    if (!answer) return;
    if (!answer.columns) total = 0n;
    adopt("any", answer.columns);
  }

  async function turnTo(wanted: number): Promise<void> {
    const skip = wanted - 1 - ((wanted - 1) % PAGE_LENGTH);
    solving.reset();
    if (page?.skip !== skip) {
      const answer = await solving.run("list", { puzzle: puzzle(), skip, limit: PAGE_LENGTH }, say.searching);
      if (!answer) return;
      if (answer.total !== null) total = BigInt(answer.total);
      page = { skip, solutions: answer.solutions };
    }
    adopt(wanted, page.solutions[wanted - 1 - skip] ?? null);
  }

  function adopt(solution: number | "any", columns: number[] | null): void {
    if (scene.solution !== solution) changed();
    [scene.solution, found] = [solution, columns];
    show();
  }

  async function count(): Promise<void> {
    const answer = await counting.run("count", puzzle(), say.counting);
    if (answer === null) return;
    total = BigInt(answer);
    show();
  }

  function show(): void {
    if (!survey) return;
    board.show({
      size: scene.size,
      marks: [
        found ? ["found", fromColumns(found)] : ["attacked", survey.attacked],
        ["blocked", scene.blocked],
        ["queen", scene.queens],
        ["conflict", survey.conflicted],
      ],
      strokes: survey.conflicts.first.map(({ queens: [from, to] }) => ({ from, to })),
      solved: !!found,
    });
    fill(verdict, ...judge(survey));
    gallery.show(puzzle(), page, number());
    fill(place, say.page(number(), total));
    enable(previous, number() > 1);
    enable(next, total === null || BigInt(number()) < total);
  }

  function judge({ starved, conflicts, free }: Survey): Child[] {
    const reasons = starved ? [say.starved(starved)] : sentences(conflicts, words.conflict);
    if (reasons.length > 0) return [notice("bad", say.impossible, ...reasons)];
    if (total === 0n) return [notice("bad", say.impossible, say.exhausted)];
    const counted = total !== null && div("total", notice("info", say.total(total)));
    if (found)
      return [
        notice("good", say.solved, html("code", { class: "columns" }, found.map(words.index).join(" "))),
        counted,
      ];
    if (page && typeof scene.solution === "number") return [notice("bad", say.past(scene.solution)), counted];
    return [notice("info", say.open(scene.queens.length, scene.size), say.free(free)), counted];
  }

  function save(): void {
    // Only the picture of a puzzle has blocked squares.
    const board = { size: scene.size, queens: found ? fromColumns(found) : scene.queens };
    const subject = found && scene.blocked.length === 0 ? { board } : { puzzle: { ...board, blocked: scene.blocked } };
    void saving.save(`queens-${scene.size}.svg`, { base, ...subject });
  }

  board.show({ size: scene.size, marks: [] });
  void look();
  if (scene.solution !== null) void (scene.solution === "any" ? complete() : turnTo(scene.solution));
  const tools = choices(
    words.tool,
    [
      [false, say.fix, "queen"],
      [true, say.block, "cross"],
    ],
    false,
    (block) => (blocks = block),
  );
  const size = new Stepper(words.size, scene.size, 1, LIMITS.size, resize);
  return div(
    "workbench",
    card("setup", words.setup, div("fields", size.element, tools), html("p", { class: "hint" }, say.hint)),
    div("card stage", board.element, key("queen", "found", "conflict", "attacked", "blocked")),
    card(
      "answer",
      say.title,
      div(
        "row",
        button(say.complete, "queen", () => void complete(), "primary"),
        button(say.count, null, () => void count()),
        div("pager", previous, place, next),
      ),
      surveying.element,
      solving.element,
      counting.element,
      verdict,
      gallery.element,
      div(
        "row actions",
        button(say.clear, "again", () => edit({ queens: [], blocked: [] })),
        button(words.save, "save", save),
      ),
      saving.element,
    ),
  );
}
