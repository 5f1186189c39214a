// A player's progress in a few words, for the first screen.
import { DECK_COURSE } from "../courses/dobble-steps.js";
import { seconds } from "../dobble/alone.js";
import { lastBestTime } from "../dobble/deck-records.js";
import { unfinishedRace } from "../dobble/unfinished.js";
import { stars } from "../games/steps.js";
import { t } from "../words/say.js";
import { keptNumber, keptWords } from "./kept.js";
import { Learner } from "./learner.js";
import { gameUnderWay } from "./under-way.js";

/** @import { PageGame } from "../games/types.js" */
/**
 * `underWay` is the address of a game to go on with.
 * @typedef {{ lines: string[], underWay?: string }} Summary
 */

/** @param {string} game @param {{ steps: { name: string }[] }} course */
function courseLine(game, { steps }) {
  const done = steps.filter(({ name }) => keptWords(`course ${game}`).includes(name)).length;
  return done > 0 ? [t("progress_steps", { done, all: steps.length })] : [];
}

/** @param {PageGame} game @returns {Summary} */
export function summaryOf({ name, course }) {
  const [{ grade, solved }, best] = [new Learner(name), keptNumber(`best run ${name}`)];
  const lines = [
    ...courseLine(name, course),
    ...(solved > 0 ? [`${stars(grade)} ${t("puzzle_solved", { count: solved })}`] : []),
    ...(best > 0 ? [t("run_best", { count: best })] : []),
  ];
  return { lines, underWay: gameUnderWay(name) ? `#/${name}` : undefined };
}

/** @returns {Summary} */
export function summaryOfDobble() {
  const best = lastBestTime();
  const lines = [
    ...courseLine("dobble", DECK_COURSE),
    ...(best > 0 ? [t("alone_best", { time: seconds(best) })] : []),
  ];
  return { lines, underWay: unfinishedRace()?.address };
}
