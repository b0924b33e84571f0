// Regions as the page and its links hold them: a string for each row, with a letter for each square.

import type { Square } from "./square";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
/** A square that has not been painted. */
export const BLANK = ".";

/** The letters of a board of this side, in the order of their regions' numbers. */
export function letters(size: number): string[] {
  return [...LETTERS.slice(0, size)];
}

/** The number of a letter's region, or -1 for a blank. */
export function numberOf(letter: string): number {
  return LETTERS.indexOf(letter);
}

export function letterAt(regions: readonly string[], [row, column]: Square): string {
  return regions[row]?.[column] ?? BLANK;
}

/** Regions with the letter that `choose` gives each square. One that is past the side leaves a blank. */
export function lettered(size: number, choose: (square: Square) => string | undefined): string[] {
  const known = letters(size);
  const letter = (square: Square): string => known[numberOf(choose(square) ?? BLANK)] ?? BLANK;
  return known.map((_, row) => known.map((_, column) => letter([row, column])).join(""));
}
