// The game with turns that a player can go back to.
import { persistent, recall, remember } from "../remembered.js";

/** @import { MatchView } from "../types.js" */

/** A game keeps its seed from its first move to its last. @param {string} link */
const seedOf = (link) => new URLSearchParams(link).get("seed");

/** The link of the game that is under way, or "". @param {string} game */
export const gameUnderWay = (game) => persistent.recall(`under way ${game}`);

/** Puts a game's new state in the address, and keeps it. @param {string} game @param {MatchView} view */
export function keepGame(game, { link, has_begun, winners }) {
  history.replaceState({ isOwn: true }, "", `#/${game}?${link}`);
  remember(`latest ${game} ${seedOf(link)}`, link);
  // Only looking at another game must not cost the one that is under way.
  if (has_begun && !winners) persistent.remember(`under way ${game}`, link);
  else if (seedOf(link) === seedOf(gameUnderWay(game))) forgetGame(game);
}

/** @param {string} game */
export const forgetGame = (game) => persistent.remember(`under way ${game}`, "");

/**
 * The link to open for an address. Back may lead to an address that the game had some moves ago, and the
 * game then goes on as it stands. A link that was pasted or followed opens as it is.
 * @param {string} game
 * @param {string} link
 */
export function linkToOpen(game, link) {
  if (!link) return gameUnderWay(game);
  return (history.state?.isOwn && recall(`latest ${game} ${seedOf(link)}`)) || link;
}
