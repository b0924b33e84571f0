// What a tap, a drag, a hint or a brush changes in the scene.

import type { Hint, NumberedLevel } from "../../engine/protocol";
import { type Scenes, sizeAfter } from "../../link";
import { letterAt, lettered, letters } from "../../regions";
import { except, fits, has, type Square, toggled, without } from "../../square";

export type Scene = Scenes["play"];
export type Change = Partial<Scene>;

export const NO_MOVES = { queens: [], marks: [] } satisfies Change;
export const NO_LEVEL = { regions: [], fixed: [], blocked: [], ...NO_MOVES } satisfies Change;

/** A tap gives a mark, then a queen, then nothing. `direct` goes straight to a queen or from one. */
export function tap({ fixed, blocked, queens, marks }: Scene, square: Square, direct: boolean): Change | null {
  if (has(fixed, square) || has(blocked, square)) return null;
  if (!direct && !has(marks, square) && !has(queens, square)) return { marks: [...marks, square] };
  return { queens: toggled(queens, square), marks: without(marks, square) };
}

export function mark({ fixed, blocked, queens, marks }: Scene, squares: Square[]): Change {
  return { marks: [...marks, ...except(squares, [...fixed, ...blocked, ...queens, ...marks])] };
}

export function unmark({ marks }: Scene, squares: Square[]): Change {
  return { marks: except(marks, squares) };
}

export function follow(scene: Scene, { action, squares }: Hint): Change {
  if (action === "rule_out") return mark(scene, squares);
  if (action === "place") return { queens: [...scene.queens, ...squares] };
  return { fixed: except(scene.fixed, squares), queens: except(scene.queens, squares), ...unmark(scene, squares) };
}

export function paint({ regions }: Scene, squares: Square[], letter: string): Change {
  const painted = lettered(regions.length, (square) => (has(squares, square) ? letter : letterAt(regions, square)));
  return { regions: painted, ...NO_MOVES };
}

/** The level on a board of another side. */
export function resize(scene: Scene, size: number): Change {
  const [fixed, blocked] = [scene.fixed, scene.blocked].map((all) => all.filter((square) => fits(square, size)));
  const regions = lettered(size, (square) => letterAt(scene.regions, square));
  return { regions, size: sizeAfter(regions), seed: null, fixed, blocked, ...NO_MOVES };
}

export function adopt({ size, regions: numbers, fixed, blocked }: NumberedLevel): Change {
  const known = letters(size);
  const regions = lettered(size, ([row, column]) => known[numbers[row * size + column] ?? -1]);
  return { regions, size: sizeAfter(regions), seed: null, fixed, blocked, ...NO_MOVES };
}
