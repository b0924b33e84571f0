// King: place a king and queens, and see who attacks and who is blocked.

import { div, fill, html } from "../dom";
import type { Threats } from "../engine/protocol";
import { LIMITS } from "../link";
import { Board, key, type Mark, sample } from "../parts/board";
import { button, card, choices, notice, Stepper } from "../parts/controls";
import { Job } from "../parts/job";
import { fits, same, type Square, toggled, without } from "../square";
import { words } from "../words";
import type { Context } from "./view";

export function kingView({ scene, base, changed, closed }: Context<"king">): HTMLElement {
  const say = words.king;
  const [job, saving] = [new Job(closed), new Job(closed)];
  const verdict = html("div", { class: "stack", role: "status" });
  let placesKing = false;

  const board = new Board((square, other) => {
    if (placesKing !== other) edit({ king: square, queens: without(scene.queens, square) });
    else if (!same(square, scene.king)) edit({ queens: toggled(scene.queens, square) });
  });

  function edit(part: Partial<typeof scene>): void {
    Object.assign(scene, part);
    changed();
    void refresh();
  }

  function resize(size: number): void {
    const king: Square = [Math.min(scene.king[0], size - 1), Math.min(scene.king[1], size - 1)];
    edit({ size, king, queens: without(scene.queens, king).filter((queen) => fits(queen, size)) });
  }

  async function refresh(): Promise<void> {
    const threats = await job.run("attack", scene);
    if (threats) show(threats);
  }

  function show({ attackers, blocked }: Threats): void {
    const { size, king, queens } = scene;
    const attacking = attackers.map(({ queen }) => queen);
    board.show({
      size,
      marks: [
        ["bystander", queens],
        ["shielded", blocked.map(({ queen }) => queen)],
        ["attacker", attacking],
        ["king", [king]],
      ],
      strokes: [
        ...blocked.map(({ queen, by }) => ({ from: queen, to: by, dashed: true })),
        ...attacking.map((queen) => ({ from: queen, to: king })),
      ],
    });
    const fact = (mark: Mark, text: string): HTMLElement => html("li", {}, sample(mark), text);
    const facts = [
      ...attackers.map(({ queen, line }) => fact("attacker", say.attacks(queen, line))),
      ...blocked.map(({ queen, by }) => fact("shielded", say.blocked(queen, by))),
    ];
    fill(
      verdict,
      notice(attackers.length > 0 ? "bad" : "good", say.verdict(attackers.length, king)),
      facts.length > 0 && html("ul", { class: "facts" }, ...facts),
      html("code", { class: "output" }, JSON.stringify(attacking.map((queen) => queen.map((index) => index + base)))),
    );
  }

  board.show({ size: scene.size, marks: [] });
  void refresh();
  const tools = choices(
    words.tool,
    [
      [false, say.queen, "queen"],
      [true, say.king, "king"],
    ],
    false,
    (king) => (placesKing = king),
  );
  return div(
    "workbench",
    card(
      "setup",
      words.setup,
      div("fields", new Stepper(words.size, scene.size, 1, LIMITS.size, resize).element, tools),
      html("p", { class: "hint" }, say.hint),
    ),
    div("card stage", board.element, key("king", "attacker", "shielded", "bystander")),
    card(
      "answer",
      say.title,
      job.element,
      verdict,
      div(
        "row actions",
        button(say.clear, "again", () => edit({ queens: [] })),
        button(words.save, "save", () => void saving.save(`king-${scene.size}.svg`, { base, position: scene })),
      ),
      saving.element,
    ),
  );
}
