import type { Line } from "../engine/protocol";
import type { Method } from "../link";
import type { Square } from "../square";
import type { Listing } from "../views/watch/pseudocode";
import type { Notation } from "./notation";

const listings: Record<Method, Listing> = {
  scan: [
    [0, "fill(row):", "start"],
    [1, "if the board is full: report it", "solution"],
    [1, "for each column:"],
    [2, "scan up, up-left and up-right", "try"],
    [2, "if a queen is there: skip", "reject"],
    [2, "grid[row][column] ← queen", "place"],
    [2, "fill(row + 1)"],
    [2, "grid[row][column] ← empty", "backtrack"],
  ],
  sets: [
    [0, "fill(r):", "start"],
    [1, "if the board is full: report it", "solution"],
    [1, "for each column c:"],
    [2, "look up c, r − c and r + c", "try"],
    [2, "if one is in its set: skip", "reject"],
    [2, "add them to the three sets", "place"],
    [2, "fill(r + 1)"],
    [2, "remove them from the sets", "backtrack"],
  ],
  bitmask: [
    [0, "fill(columns, diffs, sums):", "start"],
    [1, "if the board is full: report it", "solution"],
    [1, "free ← ~(columns | diffs | sums)", "try_row", "reject"],
    [1, "while free ≠ 0:", "backtrack"],
    [2, "q ← free & −free; free ^= q", "place"],
    [2, "fill(columns | q,", "place"],
    [4, "(diffs | q) << 1,", "place"],
    [4, "(sums | q) >> 1)", "place"],
  ],
  vegas: [
    [0, "repeat, from an empty board:", "start", "restart"],
    [1, "in each of the first `stop` rows:"],
    [2, "find the safe columns", "random try", "random reject"],
    [2, "take one at random, or fail", "random place"],
    [1, "backtrack in the other rows:"],
    [2, "test the next square", "try", "reject"],
    [2, "if it is safe: place a queen", "place"],
    [2, "if none is left: back up, or fail", "backtrack"],
    [0, "until the board is full", "solution"],
  ],
};

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it defines part of `Words`
export function englishWatch({ number, index, square }: Notation, line: (line: Line) => string) {
  return {
    method: "Method",
    methods: { scan: "Scan", sets: "Sets", bitmask: "Bitmask", vegas: "Las Vegas" },
    stop: "Stop",
    seed: "Seed",
    searching: "Searching…",
    code: "Pseudocode",
    listings,
    state: "State",
    hints: {
      scan: "Only the grid is kept, so each test walks over these squares.",
      sets: "Each queen holds one number in each set, so a test is three lookups at most.",
      bitmask: "Bit c stands for column c, so the lowest bit is on the left and << moves a bit to the right.",
      vegas: "Stop is the number of random rows. If their queens lead nowhere, the board is cleared.",
    },
    directions: { up: "↑ up", upLeft: "↖ up-left", upRight: "↗ up-right" },
    met: "meets a queen",
    sets: { columns: "columns: c", diffs: "diffs: r − c", sums: "sums: r + c" },
    lookup: (key: string, held: boolean) => `${key} is ${held ? "taken" : "free"}`,
    maskRow: (row: number) => `row ${index(row)}`,
    attempt: "attempt",
    randomRows: "columns drawn at random",
    searchedRows: "columns found by backtracking",
    totals: {
      tests: "Tests",
      reads: "Reads",
      placements: "Placed",
      backtracks: "Backtracks",
      restarts: "Restarts",
      solutions: "Solutions",
    },
    player: {
      first: "Back to the start",
      back: "Step back (←)",
      play: "Play",
      pause: "Pause",
      forward: "Step forward (→)",
      skip: "Next solution",
      speed: "Speed",
      rate: (steps: number) => `${number(steps)} ${steps === 1 ? "step" : "steps"}/s`,
    },
    events: {
      step: (count: number) => `Step ${number(count)}`,
      start: "The board is empty. Press Play, or step with the ← and → keys.",
      try: (at: Square, safe: boolean) => `Try ${square(at)}: it is ${safe ? "safe" : "not safe"}.`,
      tryRow: (row: number) => `Test all of row ${index(row)} at once.`,
      reject: (at: Square, queen: Square, along: Line) =>
        `Reject ${square(at)}: the queen on ${square(queen)} attacks it along ${line(along)}.`,
      place: (at: Square) => `Place a queen on ${square(at)}.`,
      placeRandomly: (at: Square, among: number) =>
        `Place a queen on ${square(at)}, ${among === 1 ? "the only safe square" : `drawn at random from ${among} safe squares`}.`,
      backtrack: (at: Square) => `Nothing is left to try below ${square(at)}, so take that queen back.`,
      solution: (count: number, columns: number[]) => `Solution ${number(count)}: ${columns.map(index).join(" ")}`,
      restart: "This attempt has failed. Clear the board and start again.",
      end: (solutions: number) =>
        `The search is over, with ${solutions === 0 ? "no solution" : solutions === 1 ? "1 solution" : `${number(solutions)} solutions`}.`,
    },
    tree: {
      title: "Search tree",
      current: "on the board",
      passed: "taken back",
      dead: "dead end",
      solution: "solution",
      reading: "A level is a row; a number is a column.",
      hidden: (count: number) => `${number(count)} earlier ${count === 1 ? "branch is" : "branches are"} cut off.`,
      summary: (nodes: number, columns: number[]) =>
        `Nodes below the root: ${number(nodes)}. Current path: ${columns.map(index).join(" ") || "the root"}.`,
    },
    plot: {
      title: "Cost against stop",
      compute: (size: number) => `Work out the exact costs for n = ${size}`,
      computing: "Working out the costs…",
      hopeless: "This board has no solution, so no stop ever succeeds.",
      chance: "Success",
      reading: (best: number) =>
        `The expected nodes up to a solution, restarts included. The best stop is ${best} (★). Choose a bar to watch its stop.`,
      bar: (stop: number, cost: string, chance: string, best: boolean) =>
        `Stop ${stop}${best ? ", the best" : ""}: ${cost} nodes; ${chance} of attempts succeed`,
    },
  };
}
