// A race that is under way outlasts a reload of its tab, and a visit to another screen.
import { recall, remember } from "../remembered.js";
import { cardsKey } from "./deck-records.js";

/** @import { Chosen, Dealing, Race } from "./race.js" */
/**
 * `address` is that of its screen.
 * @typedef {{ address: string, chosen: Chosen, dealing: Dealing, cards: string }} Unfinished
 */

/** @returns {Unfinished | undefined} */
export const unfinishedRace = () => JSON.parse(recall("race") || "null") ?? undefined;

/**
 * Keeps a race as it stands, or forgets it if there is nothing to go on with.
 * @param {Race} race
 * @param {string} address
 */
export function keepRace(race, address) {
  const kept = { address, chosen: race.chosen, dealing: race.dealing, cards: cardsKey(race) };
  remember("race", race.isUnderWay ? JSON.stringify(kept) : "");
}
