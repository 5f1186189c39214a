// A course in which each step is a small game, and its idea is told once that is won.
import { Coach } from "../games/coach.js";
import { Frame, mainButton, tool } from "../games/frame.js";
import { Match } from "../games/match.js";
import * as table from "../games/table.js";
import { message, t } from "../words/say.js";
import { Course } from "./course.js";

/** @import { PageGame } from "../games/types.js" */
/** @import { Parts } from "../games/frame.js" */

/**
 * @param {PageGame} game
 * @param {HTMLElement} screen
 * @param {string | null} stepName
 * @param {AbortSignal} leaveSignal
 */
export function learnByPlaying(game, screen, stepName, leaveSignal) {
  const course = new Course(game.name, game.title(), game.course, stepName);
  const frame = new Frame(screen, leaveSignal, describe);
  const match = new Match(game, leaveSignal, frame.draw);
  const coach = new Coach(match);
  /** Whether a step is being opened. Meanwhile the game on the screen is still that of the step before. */
  let isOpening = false;
  const isWon = () => !isOpening && String(match.view?.winners) === "0";

  course.onstep = ({ settings, coach: coaching }, link) => {
    [isOpening, coach.isShown] = [true, coaching === "shown"];
    return match.open(link ? { link } : { settings: { level: "perfect", ...settings } });
  };
  match.onview = (view, act) => {
    if (act === undefined) isOpening = false;
    if (!isOpening) course.keep(view.link);
    if (isWon()) course.finishStep();
  };

  /** @returns {Parts} */
  function describe() {
    const coaching = coach.now();
    const isLost = match.view?.is_round_over && !isWon();
    const task = course.task;
    return {
      ...course.parts(),
      rules: match.rules,
      status: table.status(match),
      ...table.stage(match, frame, { bundles: coaching?.bundles, ending: isWon() && course.idea() }),
      note: table.note(
        match,
        isWon() ? "" : isLost ? message("course_lost") : (match.lit && coaching?.said) || task,
      ),
      actions: isWon()
        ? course.nextButton()
        : isLost
          ? mainButton("retry", t("game_try_again"), () => course.go())
          : table.moveActions(match),
      tools: [
        table.hintTool(match),
        course.step.coach && table.coachTool(coach),
        table.undoTool(match),
        tool("again", t("course_restart"), () => course.go()),
      ],
    };
  }

  frame.draw();
  return course.resume();
}
