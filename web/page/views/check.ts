// Check: paste a program's output and get the checker's verdict, with the faults drawn.

import { type Child, div, fill, html } from "../dom";
import type { Judged, Report } from "../engine/protocol";
import { Board, sample } from "../parts/board";
import { button, card, choices, enable, figures, legend, notice, sentences } from "../parts/controls";
import { Job } from "../parts/job";
import type { Square } from "../square";
import { words } from "../words";
import type { Context } from "./view";

/** Typing pauses for this long before its text is checked. */
const TYPING_MS = 200;

const FIRST_NUMBERS = [null, 0, 1];

const EXAMPLES = {
  valid: { from: null, all: false, text: "0 4 7 5 2 6 1 3" },
  faulty: {
    from: null,
    all: false,
    text: "Q . . . . .\n. . Q . . .\n. . . . Q .\n. Q . . . .\n. . . Q . .\n. . . . . Q",
  },
  list: {
    from: null,
    all: true,
    text: "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[1, 3, 5, 0, 2, 4]\n[0, 2, 4, 1, 5, 3]",
  },
};

export function checkView({ scene, base, changed, closed }: Context<"check">): HTMLElement {
  const say = words.check;
  const [job, saving] = [new Job(closed), new Job(closed)];
  const board = new Board();
  const verdict = html("div", { class: "stack", role: "status" });
  const details = html("div", { class: "stack", role: "status" });
  const picture = div("stack");
  const page = html("span", { class: "page" });
  const previous = button(say.previous, "back", () => turnTo(at - 1), "icon");
  const next = button(say.next, "forward", () => turnTo(at + 1), "icon");
  const pager = div("pager", previous, page, next);
  const save = button(words.save, "save", () => {
    const { size, queens } = boards[at] ?? {};
    if (size !== undefined && queens) void saving.save(`checked-${size}.svg`, { base, board: { size, queens } });
  });
  const text = html("textarea", {
    rows: 8,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": say.input,
    placeholder: say.placeholder,
  });
  const all = html("input", { type: "checkbox" });
  let boards: Judged[] = [];
  let at = 0;
  let typing: number | undefined;

  text.addEventListener("input", () => edit({ text: text.value }, TYPING_MS));
  all.addEventListener("change", () => edit({ all: all.checked }));
  closed.addEventListener("abort", () => clearTimeout(typing));

  function edit(part: Partial<typeof scene>, delay = 0): void {
    Object.assign(scene, part);
    changed();
    job.reset();
    clearTimeout(typing);
    typing = setTimeout(() => void refresh(), delay);
  }

  async function refresh(): Promise<void> {
    if (text.value !== scene.text) text.value = scene.text;
    all.checked = scene.all;
    first.querySelectorAll("input")[FIRST_NUMBERS.indexOf(scene.from)]?.click();
    const empty = scene.text.trim() === "";
    show(null);
    if (empty) fill(verdict, notice("info", say.waiting, say.formats));
    else {
      const report = await job.run("check", scene, say.checking);
      if (report) show(report);
    }
  }

  function show(report: Report | null): void {
    boards = report?.shown ?? [];
    fill(verdict, ...(report ? summary(report) : []));
    turnTo(0);
  }

  function turnTo(index: number): void {
    at = index;
    const judged = boards[at];
    pager.hidden = boards.length < 2;
    fill(page, `${at + 1} / ${boards.length}`);
    enable(previous, at > 0);
    enable(next, at + 1 < boards.length);
    enable(save, !!judged?.queens);
    fill(details, judged && describe(judged));
    if (judged && !judged.conflicted) return fill(picture, notice("info", say.tooLarge(judged.size)));
    const size = judged?.size ?? 8;
    board.show({
      size,
      marks: [
        [
          "vacant",
          judged?.emptyRows.first.flatMap((row) =>
            Array.from({ length: size }, (_, column): Square => [row, column]),
          ) ?? [],
        ],
        [judged && "missing" in judged.origin ? "found" : "queen", judged?.queens ?? []],
        ["conflict", judged?.conflicted ?? []],
      ],
      strokes: judged?.conflicts.first.map(({ queens: [from, to] }) => ({ from, to })) ?? [],
      solved: judged?.valid && "place" in judged.origin && judged.origin.repeats === null,
    });
    fill(picture, board.element, key);
  }

  const key = legend(
    [sample("conflict"), words.marks.conflict],
    [sample("vacant"), words.marks.vacant],
    [sample("found"), say.absent],
  );
  const examples = (["valid", "faulty", "list"] as const).map((name) =>
    button(say.examples[name], null, () => edit(EXAMPLES[name])),
  );
  const first = choices(
    say.first,
    FIRST_NUMBERS.map((from) => [from, String(from ?? say.guess)] as const),
    scene.from,
    (from) => edit({ from }),
  );
  void refresh();
  return div(
    "workbench",
    card(
      "setup",
      say.input,
      text,
      div("fields spread", html("label", { class: "tick" }, all, say.all), first),
      div("row examples", html("span", { class: "hint" }, say.examples.title), ...examples),
    ),
    div("card stage", picture, div("row actions", pager, save), saving.element),
    card("answer", say.title, job.element, verdict, details),
  );
}

function summary({ boards, invalid, list }: Report): Child[] {
  const say = words.check;
  if (!list) return [boards > 1 && notice(invalid > 0 ? "bad" : "good", say.several(boards, invalid))];
  const missing = words.number(list.missing);
  return [
    notice(list.valid ? "good" : "bad", say.list(list)),
    figures(
      [say.boards, words.number(boards)],
      [say.invalid, words.number(invalid)],
      [say.duplicates, words.number(list.duplicates)],
      [say.missing, list.total === null ? `≥ ${missing}` : missing],
    ),
  ];
}

function describe(board: Judged): HTMLElement {
  const say = words.check;
  const { origin } = board;
  if ("missing" in origin) return notice("bad", say.lacks, origin.missing.map(words.index).join(" "));
  const name = say.board(origin.place + 1, origin.line);
  if (origin.repeats !== null) return notice("bad", say.repeats(name, origin.repeats + 1));
  if (board.valid) return notice("good", say.valid(name, board.size));
  return notice(
    "bad",
    say.faulty(name, board.conflicts.count, board.emptyRows.count),
    board.expectedSize !== null && say.wrongSize(board.size, board.expectedSize),
    ...sentences(board.conflicts, words.conflict),
    ...sentences(board.emptyRows, say.emptyRow),
  );
}
