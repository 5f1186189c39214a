// Where each game can be learnt, or played with others.
import { t } from "../words/say.js";
import { isGame } from "./games.js";

/** @typedef {{ href: string, label: string }} Link */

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
  return isGame(game) ? [course, puzzles] : [];
}
