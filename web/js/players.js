// The players, in the form that messages take as arguments.
import { message } from "./words/say.js";

/** @import { Value } from "./types.js" */
/**
 * A player in a message. `who` picks the sentence, since "you" and a name take different verbs.
 * @typedef {{ who: "you" | "computer" | "other", name: Value }} Player
 */

/**
 * @param {"you" | "computer" | "player" | "robot"} kind
 * @param {number} [number] where there are several of the kind
 * @returns {Player}
 */
export const player = (kind, number = 0) => ({
  who: kind === "you" || kind === "computer" ? kind : "other",
  name: message("player_name", { who: kind, number }),
});

/** The two sides of a game in which this device's player has the first seat, and the computer the second. */
export const againstComputer = () => [
  { seat: 0, isComputer: false, isHere: true, who: player("you") },
  { seat: 1, isComputer: true, isHere: false, who: player("computer") },
];
