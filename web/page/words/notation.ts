// Numbers and squares, which both languages write alike.

import type { Group, Line } from "../engine/protocol";
import type { Square } from "../square";

export interface Notation {
  number: (value: number | bigint) => string;
  /** A row or a column. */
  index: (index: number) => string;
  square: (square: Square) => string;
  /** The number that a line's squares share. */
  key: (line: Line) => string;
}

const grouped = new Intl.NumberFormat("en");

export function notation(base: number): Notation {
  const offsets = { row: base, column: base, sum: 2 * base, diff: 0 };
  return {
    number: (value) => grouped.format(value),
    index: (index) => String(index + base),
    square: ([row, column]) => `(${row + base},${column + base})`,
    key: ([kind, value]) => String(value + offsets[kind]).replace("-", "−"),
  };
}

/** The kind that some groups of a hint share, and the number or letter of each. */
export function partsOf(
  groups: Group[],
  index: Notation["index"],
): { kind: "row" | "column" | "region"; labels: string[] } {
  const [first = { region: "" }] = groups;
  return {
    kind: "row" in first ? "row" : "column" in first ? "column" : "region",
    labels: groups.map((it) => ("row" in it ? index(it.row) : "column" in it ? index(it.column) : it.region)),
  };
}

/** A user's own text, cut short enough to quote. */
export function excerpt(text: string): string {
  const letters = [...text];
  return letters.length > 40 ? `${letters.slice(0, 40).join("")}…` : text;
}
