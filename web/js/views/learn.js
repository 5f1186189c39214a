// A short course in one of the games.
import { learnByBuilding } from "../courses/by-building.js";
import { learnByPlaying } from "../courses/by-playing.js";
import { gameNamed } from "../games/games.js";

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} leaveSignal */
export function learn(screen, link, leaveSignal) {
  if (link.get("game") === "dobble") return learnByBuilding(screen, link.get("step"), leaveSignal);
  const game = gameNamed(link.get("game"));
  return learnByPlaying(game, screen, link.get("step"), leaveSignal);
}
