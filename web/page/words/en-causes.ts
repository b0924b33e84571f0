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
    no_regions: () => "This is a puzzle without regions. A level gives each square a letter, a number or a color.",
    two_rules: ({ one }: { one: string }) =>
      `This puzzle has the rules “${one}”, and only color regions can be played.`,
    region_count: ({ regions, size }: { regions: number; size: number }) =>
      `A board of side ${size} needs ${size} regions, and this one has ${regions}.`,
    regions_not_square: ({ row, width, size }: { row: number; width: number; size: number }) =>
      `The regions are not square: there are ${size} rows, and row ${row}, counted from 0, has ${width} squares.`,
    bad_label: ({ label }: { label: string }) =>
      `“${label}” cannot label a region: use a letter, a number or a short word.`,
    too_few_puzzles: () => "No puzzle of this size and difficulty was found. Try again, or choose another size.",
    diagonal_off_board: ({ size }: { size: number }) => `A banned diagonal is off the ${size} by ${size} board.`,
    side_limit: ({ size, limit }: { size: number; limit: number }) =>
      `A side of ${size} is past the limit of ${limit}.`,
    out_of_memory: ({ bytes }: { bytes: number }) =>
      `The browser does not give the engine ${Math.ceil(bytes / 1e6)} MB more memory.`,
  };
}
