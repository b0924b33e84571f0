// A level from pasted text.

import { div, fill, html } from "../../dom";
import type { NumberedLevel } from "../../engine/protocol";
import { LIMITS } from "../../link";
import { button, notice, textBox } from "../../parts/controls";
import { Job, why } from "../../parts/job";
import { words } from "../../words";

/** `draft` holds the text, so that it outlasts the view. */
export function pasteForm(
  closed: AbortSignal,
  draft: { text: string },
  take: (level: NumberedLevel) => void,
): HTMLElement {
  const say = words.play.paste;
  const job = new Job(closed, () => draft.text);
  const remarks = html("div", { class: "stack", role: "status" });
  const text = textBox(say.title, 5, "AABB\nAABB\nCCBB\nCDDD");
  text.value = draft.text;
  text.addEventListener("input", () => (draft.text = text.value));

  async function read(): Promise<void> {
    fill(remarks);
    const answer = await job.run("read", { text: draft.text });
    if (!answer) return;
    const { level, others, warnings } = answer;
    if (level.size > LIMITS.size) {
      const cause = words.causes.side_limit({ size: level.size, limit: LIMITS.size });
      return fill(remarks, notice("bad", words.failure("limit", null), cause));
    }
    take(level);
    fill(remarks, notice("info", say.taken(level.size), others > 0 && say.others(others), ...warnings.map(why)));
  }

  const open = button(say.open, null, () => void read());
  return html(
    "details",
    { class: "paste", open: draft.text !== "" },
    html("summary", {}, say.title),
    div("stack", html("p", { class: "hint" }, say.formats), text, div("row", open), job.element, remarks),
  );
}
