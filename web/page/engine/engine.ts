import type { Answer, Failure, Order, Outcome, Verb, Verbs } from "./protocol";

/** Ending a worker costs a new one, so a question that is no longer wanted gets a moment to end. */
const GRACE_MS = 150;

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch("queens.wasm");
  if (!response.ok) throw new Error(`queens.wasm: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

interface Pending {
  question: object;
  settle(outcome: Outcome<unknown> | null): void;
  progress(fraction: number): void;
}

/** A worker that answers one question at a time. The latest question wins. */
export class Engine {
  private worker: Worker | undefined;
  private wanted: Pending | undefined;
  private running: Pending | undefined;
  private grace: number | undefined;

  /** Resolves to `null` if the question is cancelled or another takes its place. */
  ask<V extends Verb>(
    verb: V,
    request: Verbs[V]["request"],
    progress: (fraction: number) => void,
  ): Promise<Outcome<Verbs[V]["reply"]> | null> {
    this.cancel();
    return new Promise((settle) => {
      this.wanted = { question: { verb, request }, settle: settle as Pending["settle"], progress };
      void this.start();
    });
  }

  cancel(): void {
    this.settle(null);
    if (this.running) this.grace ??= setTimeout(() => this.restart(), GRACE_MS);
  }

  close(): void {
    this.settle(null);
    this.restart();
  }

  private settle(outcome: Outcome<unknown> | null): void {
    this.wanted?.settle(outcome);
    this.wanted = undefined;
  }

  private async start(): Promise<void> {
    if (!this.wanted) return;
    try {
      const module = await (compiled ??= compile());
      this.send(module);
    } catch (error) {
      compiled = undefined;
      this.settle({ error: broken(String(error)) });
    }
  }

  private send(module: WebAssembly.Module): void {
    if (this.running || !this.wanted) return;
    this.running = this.wanted;
    this.worker ??= this.spawn();
    this.worker.postMessage({ module, question: this.running.question } satisfies Order);
  }

  private spawn(): Worker {
    const worker = new Worker("worker.js");
    worker.onmessage = ({ data }: MessageEvent<Answer>): void => {
      const current = this.running === this.wanted;
      if ("progress" in data) {
        if (current) this.wanted?.progress(data.progress);
      } else {
        if (current) this.settle(data);
        this.proceed();
      }
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      if (this.running === this.wanted) this.settle({ error: broken(event.message || "worker.js") });
      this.restart();
    };
    return worker;
  }

  /** WebAssembly cannot be interrupted, so the only way to stop it is to end its worker. */
  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.proceed();
  }

  private proceed(): void {
    clearTimeout(this.grace);
    this.grace = this.running = undefined;
    void this.start();
  }
}

function broken(message: string): Failure {
  return { kind: "broken", cause: null, message, location: null };
}
