// Asking the `api` crate.
import { backend } from "./backend.js";

/** @import { Pictures, Question } from "./types.js" */

/** A refusal, in words for the user. */
export class Refusal extends Error {
  /** @param {string} reason @param {string[]} [missing] the pictures to send before asking again */
  constructor(reason, missing = []) {
    super(reason);
    this.missing = missing;
  }
}

/** @param {Question} request @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(request, signal) {
  const reply = await backend.send(request, signal);
  signal?.throwIfAborted();
  if (reply.error) throw new Refusal(reply.error, reply.missing);
  return reply.ok;
}

/**
 * A task for the deck maker. Pictures are sent only when it lacks them.
 * @param {object} task @param {Pictures} [pictures] @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function askMaker(task, pictures = {}, signal = undefined) {
  /** @type {Pictures} */
  const sent = {};
  for (;;) {
    try {
      return await ask({ op: "maker", task, pictures: sent }, signal);
    } catch (error) {
      const wanted =
        error instanceof Refusal ? error.missing.filter((name) => name in pictures && !(name in sent)) : [];
      if (wanted.length === 0) throw error;
      for (const name of wanted) sent[name] = pictures[name];
    }
  }
}

/** @param {Blob} blob @returns {Promise<string>} */
export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").pop() ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob.slice(0, blob.size, "application/octet-stream"));
  });
}

/** @param {string} data */
export const fromBase64 = (data) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));

/** As an image's address, where nothing in it can run. @param {string} svg */
export const svgUrl = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

export const newSeed = () => Math.floor(Math.random() * 1e9);
