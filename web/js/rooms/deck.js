// A room's deck on a device, which has its drawings, and of its cards only those that it is shown.
import { svgUrl } from "../api.js";
import { imageAt } from "../cards.js";

/** @import { DrawableDeck } from "../cards.js" */
/** @import { DeckArt, Place, Spot } from "../types.js" */
/** @typedef {{ places: Place[], spots: Spot[] }} RoomCard */
/**
 * @typedef {DrawableDeck<RoomCard> & { names: string[], urls: string[], language?: string }} RoomDeckOnScreen
 */

/**
 * Loads all the drawings of a room's deck beforehand, so that no card shows later on a slow device than on a
 * quick one.
 * @param {DeckArt} art
 * @param {AbortSignal} leaveSignal
 * @returns {Promise<RoomDeckOnScreen>}
 */
export async function loadDeck(
  { width, height, shape, names, drawings, descriptions, language },
  leaveSignal,
) {
  const urls = drawings.map(svgUrl);
  leaveSignal.addEventListener("abort", () => urls.forEach((url) => URL.revokeObjectURL(url)));
  await Promise.allSettled(urls.map((url) => imageAt(url).decode()));
  return {
    width,
    height,
    shape,
    names,
    urls,
    language: language ?? undefined,
    imageOn: ({ spots }, index) => urls[spots[index].drawing],
    nameOn: ({ spots }, index) => names[spots[index].symbol],
    faceOn: ({ spots }, index) => descriptions[spots[index].drawing] ?? names[spots[index].symbol],
  };
}
