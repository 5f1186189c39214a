// The listed games, in their order and by their names.
import * as listed from "./list.js";

/** @import { PageGame } from "./types.js" */

/** @type {PageGame[]} */
export const GAMES = Object.values(listed).sort((one, other) => one.order - other.order);

/** The game of this name, or else the first. @param {string | null} name */
export const gameNamed = (name) => GAMES.find((game) => game.name === name) ?? GAMES[0];

/** Whether a game with turns has this name. @param {string | null} name */
export const isGame = (name) => GAMES.some((game) => game.name === name);

/** The options of a list of the games. */
export const gameTitles = () => Object.fromEntries(GAMES.map((game) => [game.name, game.title()]));
