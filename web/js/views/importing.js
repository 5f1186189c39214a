// From the user's files to symbols for the deck maker.

import { askMaker, toBase64 } from "../api.js";
import { W } from "../words.js";

/** @import { Imported } from "../types.js" */
/** @import { Given } from "../files.js" */

const MOST_BYTES = 190 * 2 ** 20;

/** In the order that the command line takes them, so that both give the same cards. @param {Given[]} files @param {AbortSignal} signal */
export async function inOrder(files, signal) {
  /** @type {number[]} */
  const order = await askMaker({ do: "order", names: files.map(({ name }) => name) }, {}, signal);
  return order.map((index) => files[index]);
}

/** A file that cannot be read gives a note, and costs nothing else. @param {Given} file @param {boolean} pairs @param {AbortSignal} [signal] @returns {Promise<Imported>} */
export async function importFile({ name, blob, inFolder }, pairs, signal) {
  const nothing = (/** @type {string} */ text) => ({ symbols: [], pictures: {}, notes: [text] });
  if (blob.size > MOST_BYTES) return nothing(W.make.tooLarge(name));
  try {
    const task = { do: "import", name, data: await toBase64(blob), in_folder: inFolder, pairs };
    return await askMaker(task, {}, signal);
  } catch (error) {
    signal?.throwIfAborted();
    const reason = error instanceof Error ? error.message : String(error);
    return nothing(reason.startsWith(name) ? reason : `${name}: ${reason}`);
  }
}
