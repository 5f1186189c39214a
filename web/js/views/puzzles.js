// Puzzles: without end, of the day, or against the clock.
import { gameNamed } from "../games/games.js";
import { endlessPuzzles } from "../puzzles/endless.js";
import { puzzleOfTheDay } from "../puzzles/of-the-day.js";
import { puzzleRun } from "../puzzles/run.js";

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} leaveSignal */
export function puzzles(screen, link, leaveSignal) {
  const fill = link.has("daily") ? puzzleOfTheDay : link.has("run") ? puzzleRun : endlessPuzzles;
  return fill(gameNamed(link.get("game")), screen, link, leaveSignal);
}
