// One worker, and the queue of requests for it.

import { W } from "./words.js";

/** @import { Reply } from "./types.js" */

/** Milliseconds that unwanted work may go on. Ending it also loses all that the worker has kept. */
const GRACE = 3000;

/** The worker's next message. It sends `null` when it has failed. @param {Worker} worker @returns {Promise<string | null>} */
const nextMessage = (worker) =>
  new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
  });

/** @param {AbortSignal} signal @param {AbortSignal} until @param {number} delay @returns {Promise<null>} */
const afterAbort = (signal, until, delay) =>
  new Promise((resolve) =>
    signal.addEventListener("abort", () => setTimeout(resolve, delay, null), { signal: until }),
  );

export class Engine {
  #name;
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {"games" | "maker"} name */
  constructor(name) {
    this.#name = name;
  }

  /** Fetches the code and starts the worker, unless that is done. */
  start() {
    return (this.#worker ??= this.#spawn());
  }

  /** Resolves when the requests so far are answered. */
  idle() {
    return this.#queue;
  }

  /** Requests wait here, where those that are no longer wanted can be dropped. @param {object} request @param {AbortSignal} [signal] @returns {Promise<Reply>} */
  async send(request, signal = new AbortController().signal) {
    // Written at once, since the caller may go on to change it.
    const [text, done] = [JSON.stringify(request), new AbortController()];
    const reply = this.#queue.then(() => this.#answer(text, signal, done.signal)).finally(() => done.abort());
    this.#queue = reply;
    return (await Promise.race([reply, afterAbort(signal, done.signal, 0)])) ?? {};
  }

  async #spawn() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: this.#name });
    if ((await nextMessage(worker)) !== null) return worker;
    this.#end(worker);
    throw new Error(W.site.notLoaded);
  }

  /** The next request starts another. @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#worker = undefined;
  }

  /** @param {string} request @param {AbortSignal} signal @param {AbortSignal} done @returns {Promise<Reply>} */
  async #answer(request, signal, done) {
    const worker = await this.start().catch(() => undefined);
    if (!worker) return { error: W.site.notLoaded };
    if (signal.aborted) return {};
    worker.postMessage(request);
    const reply = await Promise.race([nextMessage(worker), afterAbort(signal, done, GRACE)]);
    if (reply !== null) return JSON.parse(reply);
    this.#end(worker);
    return { error: W.site.failed };
  }
}
