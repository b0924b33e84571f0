import { type Child, div, fill, html } from "../dom";
import { Engine } from "../engine/engine";
import { isLoaded } from "../engine/load";
import type { Failure, Verb, Verbs } from "../engine/protocol";
import { words } from "../words";
import { button, notice } from "./controls";

/** Most answers come sooner than this, and a bar that flashed by would only distract. */
const PATIENCE_MS = 250;
/** The letters quoted on each side of a place that cannot be read. */
const CONTEXT = 24;

/** Questions to the engine, with the place on the page that shows their progress or failure. */
export class Job {
  readonly element = html("div", { class: "job", role: "status" });
  /** The engine that owes an answer. */
  private engine: Engine<Verb> | undefined;
  private asked = 0;

  /** The work stops when `closed` fires. A failure that has a location quotes it from `text`. */
  constructor(
    private readonly closed: AbortSignal,
    private readonly text?: () => string,
  ) {
    closed.addEventListener("abort", () => this.engine?.cancel());
  }

  /** Whether an answer is awaited, or was when the view closed. */
  get isBusy(): boolean {
    return !!this.engine;
  }

  /** Resolves to `null` if the work failed, was cancelled or gave way to a later question. */
  async run<V extends Verb>(
    verb: V,
    request: Verbs[V]["request"],
    doing = words.working,
  ): Promise<Verbs[V]["reply"] | null> {
    // The engine may serve another view by now.
    if (this.closed.aborted) return null;
    this.reset();
    const [turn, engine] = [this.asked, Engine.of(verb)];
    this.engine = engine;
    const bar = html("progress", { "aria-label": doing });
    const cancel = (): void => {
      this.reset();
      fill(this.element, notice("info", words.cancelled));
    };
    const patience = setTimeout(() => {
      const label = html("span", {}, isLoaded ? doing : words.loading.waiting);
      fill(this.element, div("busy", label, bar, button(words.cancel, "cross", cancel)));
    }, PATIENCE_MS);
    const outcome = await engine.ask(request, (fraction) => (bar.value = fraction));
    clearTimeout(patience);
    if (!outcome || turn !== this.asked) return null;
    this.engine = undefined;
    fill(this.element, "error" in outcome && this.explain(outcome.error));
    return "reply" in outcome ? outcome.reply : null;
  }

  reset(): void {
    this.asked++;
    this.engine?.cancel();
    this.engine = undefined;
    fill(this.element);
  }

  private explain(failure: Failure): HTMLElement {
    const { kind, location } = failure;
    const headline = kind === "input" && !this.text ? words.refused : words.failure(kind, location);
    return notice("bad", headline, this.text && quote(this.text(), location), why(failure));
  }
}

/** The cause of a failure, as a paragraph in the page's language if it has words. */
export function why({ cause, message }: Failure): HTMLElement {
  const causes: Partial<Record<string, (facts: never) => string>> = words.causes;
  const text = cause && causes[cause.name]?.(cause.facts as never);
  return text ? html("p", {}, text) : html("p", { lang: "en" }, message);
}

/** The text around a line and column, both from 1, with the letter there marked. */
export function quote(text: string, location: Failure["location"]): Child {
  if (!location) return null;
  const [line, column] = location;
  const letters = [...(text.split(/\r\n?|\n/)[line - 1] ?? "")];
  const before = letters.slice(Math.max(0, column - 1 - CONTEXT), column - 1).join("");
  const after = letters.slice(column, column + CONTEXT).join("");
  return html("code", { class: "output quoted" }, before, html("mark", {}, letters[column - 1] ?? " "), after);
}
