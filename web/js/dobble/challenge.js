// A run against the clock as a link: `#/dobble?challenge=1.SEED.TIME.DECK`.
// The 1 is the format. The deck is the size of a built-in one, or the data of a deck's link, which has a
// check of its own. It comes last, so that any cut shows.
import { Refusal } from "../refusal.js";
import { message } from "../words/say.js";
import { askPressWithAlert } from "./decks.js";

/** @import { Message } from "../types.js" */
/** @import { Race } from "./race.js" */
/**
 * A run to beat. `deck` is as `deckToPlay` takes it, and `time` is in milliseconds.
 * @typedef {{ seed: number, time: number, deck: string }} Challenge
 */

const DECK_ROUTE = "#/deck?d=";
const BUILT_IN = /^[468]$/;

/**
 * The link that challenges others to a run. It is refused for a deck that does not fit in a link.
 * @param {Race} race
 * @param {number} time
 * @param {AbortSignal} signal
 */
export async function challengeFrom({ chosen, deck, seed }, time, signal) {
  let data = chosen.deck;
  if (!BUILT_IN.test(data)) {
    const link = await askPressWithAlert({ do: "link", document: deck.document, site: null }, signal);
    data = link.text.split(DECK_ROUTE)[1];
  }
  return `#/dobble?challenge=1.${seed}.${time}.${data}`;
}

/** @param {string} text @returns {Challenge} */
export function readChallenge(text) {
  const refusal = (/** @type {Message} */ fault) => new Refusal(message("link_refused", { fault }));
  if (parseInt(text) > 1) throw refusal(message("link_later"));
  // Whatever was pasted after the link is passed over, here or by the reader of the deck's link.
  const parts = text.match(/^1\.(\d{1,15})\.([1-9]\d{0,8})\.(?:([468])(?!\.?\w)|(\d+\..+))/);
  if (!parts) throw refusal(message("link_incomplete"));
  const [, seed, time, builtIn, linked] = parts;
  return { seed: Number(seed), time: Number(time), deck: builtIn ?? DECK_ROUTE + linked };
}
