import { reasonOf } from "../refusal.js";

/** @import { Message } from "../types.js" */

/** Work that is of use only while its key stays the same. */
export class Task {
  #key = "";
  #stop = new AbortController();

  /** @param {AbortSignal} leaveSignal ends the work for good */
  constructor(leaveSignal) {
    leaveSignal.addEventListener("abort", () => this.#stop.abort());
  }

  /** Ends the work, which starts anew when it is next followed. */
  stop() {
    this.#stop.abort();
    this.#key = "";
  }

  /**
   * Starts `work` if the key has changed, and stops the work of the earlier key.
   * @param {string} key an empty one only stops the earlier work
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   * @param {(reason: Message) => void} fail
   */
  follow(key, work, fail) {
    if (key === this.#key) return;
    this.#stop.abort();
    this.#key = key;
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    if (key) work(signal).catch((error) => signal.aborted || fail(reasonOf(error)));
  }
}
