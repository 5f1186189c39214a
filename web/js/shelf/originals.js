// Pictures as the user added them. A deck has smaller copies, which are too coarse to cut faces from.
import { newId, read } from "./database.js";

/** @import { Found } from "../types.js" */
/** @import { Original, Result, ShelvedDeck, Transaction, Upload } from "./types.js" */

/**
 * Where each picture among the symbols of an upload came from.
 * @param {Upload} upload
 * @param {Found[]} symbols
 */
export function originalsOf({ name, blob, key = `original ${newId()}`, isShrunken, missed }, symbols) {
  /** @type {NonNullable<Result["originals"]>} */
  const originals = {};
  for (const { looks, place } of symbols) {
    const [look, member] = [looks[0], place.file === name ? undefined : place.file];
    if (!blob || isShrunken || look.kind !== "picture") continue;
    originals[look.file] = {
      key,
      name,
      member,
      blob,
      isGroup: Boolean(missed) || look.crop?.origin === "face",
    };
  }
  return originals;
}

/**
 * Stores the originals of the pictures that a deck has taken.
 * @param {Transaction} transaction
 * @param {ShelvedDeck} deck
 * @param {Result["originals"]} originals
 */
export function keepOriginals(transaction, deck, originals = {}) {
  for (const [file, { blob, ...original }] of Object.entries(originals)) {
    if (!deck.files.includes(file) || deck.originals?.[file]) continue;
    deck.originals = { ...deck.originals, [file]: original };
    if (deck.files.includes(original.key)) continue;
    deck.files.push(original.key);
    transaction.put("files", original.key, blob);
  }
}

/**
 * An original, ready to be read again, if the shelf still has it.
 * @param {Original | undefined} original
 * @returns {Promise<Upload | undefined>}
 */
export async function uploadOf(original) {
  if (!original) return undefined;
  const { key, name, member } = original;
  const blob = await read((transaction) => transaction.get("files", key));
  return blob instanceof Blob ? { key, name, member, blob, inFolder: false } : undefined;
}
