// The checker's report, in words and as marks on a board.

import { type Child, div, html, range } from "../../dom";
import type { Judged, Report, Unreadable } from "../../engine/protocol";
import type { Picture } from "../../parts/board";
import { figures, notice, sentences } from "../../parts/controls";
import { quote, why } from "../../parts/job";
import type { Square } from "../../square";
import { words } from "../../words";

/** What holds of the text as a whole. */
export function summarize(report: Report): Child[] {
  const say = words.check;
  return [
    ...tally(report),
    ...report.likelyCauses.map((cause) => html("p", { class: "cause" }, say.cause(cause))),
    guess(report),
    !report.valid && html("p", { class: "hint" }, say.assumed(report.size, report.base)),
    ...report.warnings.map((warning) => div("hint", why(warning))),
  ];
}

/** Where to look for the cause of missing solutions, if the engine sees no pattern. */
function guess({ list, invalid, boards, likelyCauses }: Report): Child {
  if (!list?.missing || boards === 0 || likelyCauses.length > 0) return null;
  const kind = invalid > 0 ? "invalid" : list.duplicates > 0 ? "repeated" : "other";
  return html("p", { class: "cause" }, words.check.noPattern[kind]);
}

function tally({ valid, boards, invalid, size, list }: Report): Child[] {
  const say = words.check;
  const tone = valid ? "good" : "bad";
  if (!list) return [boards !== 1 && notice(tone, boards > 0 ? say.several(boards, invalid) : say.none(size, valid))];
  const missing = words.number(list.missing);
  return [
    notice(tone, say.list(list), list.wrongTotal !== null && say.wrongTotal(BigInt(list.wrongTotal))),
    figures(
      [say.boards, words.number(boards)],
      [say.invalid, words.number(invalid)],
      [say.duplicates, words.number(list.duplicates)],
      [say.missing, list.total === null ? `≥ ${missing}` : missing],
    ),
  ];
}

export function describe(board: Judged | Unreadable, text: string): HTMLElement {
  const say = words.check;
  if ("unreadable" in board) {
    const { location } = board.unreadable;
    const headline = say.faulty(say.board(board.place + 1, board.line), 0, 0);
    return notice("bad", headline, quote(text, location), why(board.unreadable));
  }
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

export function depict({ origin, size, queens, conflicted, valid, conflicts, emptyRows }: Judged): Picture {
  return {
    size,
    marks: [
      ["vacant", emptyRows.first.flatMap((row) => range(size).map((column): Square => [row, column]))],
      ["missing" in origin ? "found" : "queen", queens ?? []],
      ["conflict", conflicted ?? []],
    ],
    strokes: conflicts.first.map(({ queens: [from, to] }) => ({ from, to })),
    solved: valid && "place" in origin && origin.repeats === null,
  };
}
