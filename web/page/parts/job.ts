import { type Child, div, download, fill, html } from "../dom";
import { Engine } from "../engine/engine";
import type { Failure, Verb, Verbs } from "../engine/protocol";
import { words } from "../words";
import { button, notice } from "./controls";

/** Most answers come sooner than this, and a bar that flashed by would only distract. */
const PATIENCE_MS = 250;

/** Questions to the engine, with the place on the page that shows their progress or failure. */
export class Job {
  readonly element = html("div", { class: "job", role: "status" });
  private readonly engine = new Engine();
  private asked = 0;

  /** The work stops when `closed` fires. `illustrate` may add to the message of a failure. */
  constructor(
    closed: AbortSignal,
    private readonly illustrate?: (failure: Failure) => Child,
  ) {
    closed.addEventListener("abort", () => this.engine.close());
  }

  /** Resolves to `null` if the work failed, was cancelled or gave way to a later question. */
  async run<V extends Verb>(
    verb: V,
    request: Verbs[V]["request"],
    doing = words.working,
  ): Promise<Verbs[V]["reply"] | null> {
    const turn = ++this.asked;
    const bar = html("progress", { "aria-label": doing });
    const cancel = (): void => {
      this.reset();
      fill(this.element, notice("info", words.cancelled));
    };
    const patience = setTimeout(() => {
      fill(this.element, div("busy", html("span", {}, doing), bar, button(words.cancel, "cross", cancel)));
    }, PATIENCE_MS);
    fill(this.element);
    const outcome = await this.engine.ask(verb, request, (fraction) => (bar.value = fraction));
    clearTimeout(patience);
    if (!outcome || turn !== this.asked) return null;
    fill(this.element, "error" in outcome && this.explain(outcome.error));
    return "reply" in outcome ? outcome.reply : null;
  }

  reset(): void {
    this.asked++;
    this.engine.cancel();
    fill(this.element);
  }

  /** Has the engine draw a picture, and hands it to the user as a file. */
  async save(name: string, subject: Verbs["draw"]["request"]): Promise<void> {
    const picture = await this.run("draw", subject);
    if (picture) download(name, picture);
  }

  private explain(failure: Failure): HTMLElement {
    return notice("bad", words.failure(failure.kind, failure.location), this.illustrate?.(failure), why(failure));
  }
}

/** The cause of a failure, as a paragraph in the page's language if it has words. */
export function why({ cause, message }: Failure): HTMLElement {
  const causes: Partial<Record<string, (facts: never) => string>> = words.causes;
  const text = cause && causes[cause.name]?.(cause.facts as never);
  return text ? html("p", {}, text) : html("p", { lang: "en" }, message);
}
