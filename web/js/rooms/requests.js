// What a room's server is asked over HTTP.
import { Refusal, Unreachable } from "../refusal.js";
import { usualRegion } from "../words/language.js";
import { catalogue, message } from "../words/say.js";
import { firstLetter, keepKey, newKey } from "./keys.js";

/** @import { DeckChoice, RoomOpening } from "../types.js" */

/**
 * Fetches from the rooms' server. A proxy whose host is down answers with a page of its own, which counts as
 * no answer.
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(path, options) {
  let refusal;
  try {
    const response = await fetch(path, options);
    if (response.ok) return await response.blob();
    refusal = (await response.json()).message;
  } catch {
    options.signal?.throwIfAborted();
  }
  throw refusal ? new Refusal(refusal) : new Unreachable(message("room_server_silent"));
}

/** @param {Blob} answer @returns {Promise<any>} */
export const parsed = async (answer) => JSON.parse(await answer.text());

/** @param {AbortSignal} signal @returns {Promise<boolean>} */
export const mayOpenRooms = async (signal) => (await parsed(await request("rooms", { signal }))).may_open;

/**
 * Opens a room, and gives its code.
 * @param {Omit<RoomOpening, "key">} opening
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function openRoom(opening, signal) {
  const key = newKey();
  const body = JSON.stringify({ ...opening, key, lang: catalogue.code });
  const headers = { "Content-Type": "application/json" };
  const { code } = await parsed(await request(`rooms/${firstLetter()}`, { method: "POST", headers, body }));
  // A room that opened after its page was left is still the user's to close.
  keepKey(code, key);
  signal.throwIfAborted();
  return code;
}

/**
 * Gives a room another deck.
 * @param {{ code: string, key: string }} opener
 * @param {DeckChoice} deck
 * @param {AbortSignal} signal
 */
export const changeDeck = ({ code, key }, deck, signal) =>
  request(`rooms/${code}/deck`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${key}` },
    body: JSON.stringify({ deck, lang: catalogue.code }),
    signal,
  });

/**
 * @param {{ code: string, key: string }} member
 * @param {"deck" | "invitations" | "review" | "report"} file
 * @param {number} board in a tournament, the one whose review is wanted
 * @param {AbortSignal} signal
 */
export const fetchFromRoom = ({ code, key }, file, board, signal) =>
  request(
    `rooms/${code}/${file}?board=${board}&lang=${catalogue.code}&locale=${catalogue.code}-${usualRegion()}`,
    {
      headers: { Authorization: `Bearer ${key}` },
      signal,
    },
  );
