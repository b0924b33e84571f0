// Why the engine refuses, by the name of each cause in src/error. A function's parameter has the cause's facts.

/** The names of the fields that settle how a text is read. */
export type Controls = Record<"from" | "first" | "size", string>;

/** Every language has the shape of the English. */
export type Causes = ReturnType<typeof englishCauses>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it defines `Causes`
export function englishCauses(controls: Controls) {
  return {
    off_board: ({ row, column, size }: { row: number; column: number; size: number }) =>
      `Square (${row},${column}), counted from 0, is off the ${size} by ${size} board.`,
    shared_square: ({ row, column }: { row: number; column: number }) =>
      `Two pieces stand on (${row},${column}), counted from 0.`,
    empty_list: () => `An empty list does not tell the size of its board. Fill in “${controls.size}”.`,
    side_limit: ({ size, limit }: { size: number; limit: number }) =>
      `A side of ${size} is past the limit of ${limit}.`,
  };
}
