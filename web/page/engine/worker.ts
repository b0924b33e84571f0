// Runs the engine off the page's thread. The other side of these calls is web/src/abi.rs.

import type { Answer, Order } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(): void;
}

const PROGRESS_INTERVAL_MS = 100;

let engine: Exports | undefined;
let lastProgress = 0;

function send(answer: Answer): void {
  postMessage(answer);
}

const page = {
  reply(start: number, length: number): void {
    const bytes = engine && new Uint8Array(engine.memory.buffer, start >>> 0, length >>> 0);
    send(JSON.parse(new TextDecoder().decode(bytes)) as Answer);
  },
  progress(fraction: number): void {
    if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
    lastProgress = performance.now();
    send({ progress: fraction });
  },
};

addEventListener("message", ({ data: { module, question } }: MessageEvent<Order>) => {
  engine ??= new WebAssembly.Instance(module, { page }).exports as unknown as Exports;
  const bytes = new TextEncoder().encode(question);
  const start = engine.reserve(bytes.length) >>> 0;
  new Uint8Array(engine.memory.buffer, start, bytes.length).set(bytes);
  engine.answer();
});
