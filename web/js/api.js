// Asking the `api` crate.
import { backend } from "./backend.js";

/** @import { ApiRequest, DeckReplies, GameReplies } from "./types.js" */

/** A refusal, in words for the user. */
export class Refusal extends Error {
  /** @param {string} reason @param {string[]} [missing] the files to send before asking again */
  constructor(reason, missing = []) {
    super(reason);
    this.missing = missing;
  }
}

/** A request got no answer. Nothing was wrong with it, so it may be sent again. */
export class Unreachable extends Error {}

/**
 * @template {ApiRequest} Request
 * @param {Request} request @param {AbortSignal} [signal]
 * @returns {Promise<(GameReplies & { deck: DeckReplies[keyof DeckReplies] })[Request["op"]]>}
 */
export async function ask(request, signal) {
  signal?.throwIfAborted();
  const reply = await backend.send(request, signal);
  signal?.throwIfAborted();
  if (reply.isUnreachable) throw new Unreachable(reply.error);
  if (reply.error) throw new Refusal(reply.error, reply.missing);
  return /** @type {any} */ (reply.ok);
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
export function fromBase64(data) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** As an image's address, where nothing in it can run. @param {string} svg */
export const svgUrl = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

export const newSeed = () => Math.floor(Math.random() * 1e9);
