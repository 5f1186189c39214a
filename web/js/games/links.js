// Where each game can be learnt, or played with others.
import { t } from "../words/say.js";

/** @typedef {{ href: string, label: string }} Link */

export const TURN_GAMES = /** @type {const} */ (["nim", "tactix", "abstrac"]);

/** @param {string} game @returns {Link} */
export const playWithOthers = (game) => ({
  href: `#/together?game=${game}`,
  label: t("title", { choice: "together" }),
});

/** @param {string} game @returns {Link[]} */
export function waysToLearn(game) {
  const course = { href: `#/learn?game=${game}`, label: t("title", { choice: "learn" }) };
  if (game === "dobble")
    return [course, { href: "#/dobble?game=solo", label: t("dobble_game", { choice: "solo" }) }];
  const puzzles = { href: `#/puzzles?game=${game}`, label: t("title", { choice: "puzzles" }) };
  return TURN_GAMES.some((name) => name === game) ? [course, puzzles] : [];
}
