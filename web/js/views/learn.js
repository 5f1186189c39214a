// A short course in one of the games.
import { learnByBuilding } from "../courses/by-building.js";
import { learnByPlaying } from "../courses/by-playing.js";
import { TURN_GAMES } from "../games/links.js";

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left */
export function learn(screen, link, left) {
  if (link.get("game") === "dobble") return learnByBuilding(screen, link.get("step"), left);
  const game = TURN_GAMES.find((name) => name === link.get("game")) ?? "nim";
  return learnByPlaying(game, screen, link.get("step"), left);
}
