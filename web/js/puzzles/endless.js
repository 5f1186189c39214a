// Puzzles without end, which follow the learner.
import { Frame, mainButton, tool } from "../games/frame.js";
import { GRADES, starButtons } from "../games/steps.js";
import * as table from "../games/table.js";
import { openWorksheet } from "../games/worksheet.js";
import { Learner, nameOf } from "../progress/learner.js";
import { recall, remember } from "../remembered.js";
import { v } from "../ui/patch.js";
import { message, t } from "../words/say.js";
import { Attempt } from "./attempt.js";

/** @import { Parts } from "../games/frame.js" */
/** @import { PageGame } from "../games/types.js" */
/** @import { PuzzleChoice } from "../progress/learner.js" */

/**
 * @param {PageGame} game
 * @param {HTMLElement} screen
 * @param {URLSearchParams} link
 * @param {AbortSignal} leaveSignal
 */
export function endlessPuzzles(game, screen, link, leaveSignal) {
  const frame = new Frame(screen, leaveSignal, describe);
  const attempt = new Attempt(game, frame, leaveSignal);
  const learner = new Learner(game.name);
  /** Only the first try at a puzzle counts, even after a reload. This is the key of the last that had one. */
  const judged = `judged ${game.name}`;
  let isBack = false;

  /** @param {PuzzleChoice} choice */
  function set(choice) {
    if (recall(judged) !== nameOf(choice)) remember(judged, "");
    isBack = learner.hasMissed(choice) && !recall(judged);
    history.replaceState(
      null,
      "",
      `#/puzzles?v=1&game=${game.name}&grade=${choice.grade}&seed=${choice.seed}`,
    );
    return attempt.set(choice);
  }

  attempt.onanswer = (verdict) => {
    if (!attempt.choice || recall(judged)) return;
    remember(judged, nameOf(attempt.choice));
    learner.judge(attempt.choice, verdict);
  };

  const next = () => set(learner.next());
  const chooseGrade = (/** @type {number} */ grade) => {
    learner.grade = grade;
    return next();
  };

  /** @returns {Parts} */
  function describe() {
    const grade = attempt.choice?.grade ?? learner.grade;
    return {
      ...attempt.parts(mainButton("next", t("puzzle_next"), next), isBack && message("puzzle_is_back")),
      title: t("puzzle_of_game", { game: game.title() }),
      strip: [
        starButtons(grade, chooseGrade),
        v("span", { class: "seat" }, t("puzzle_solved", { count: learner.solved })),
      ],
      tools: [
        table.hintTool(attempt.match),
        table.whyTool(attempt.match),
        tool("next", t("puzzle_another"), next),
        tool("clock", t("run_tool"), () => (location.hash = `#/puzzles?game=${game.name}&run`)),
        tool("sheet", t("worksheet"), () => openWorksheet(frame, game, grade, leaveSignal)),
      ],
    };
  }

  frame.draw();
  const [grade, seed] = [link.get("grade") ?? "", link.get("seed") ?? ""];
  if (!/^\d$/.test(grade) || Number(grade) < 1 || Number(grade) > GRADES) return next();
  return /^\d{1,15}$/.test(seed)
    ? set({ grade: Number(grade), seed: Number(seed) })
    : chooseGrade(Number(grade));
}
