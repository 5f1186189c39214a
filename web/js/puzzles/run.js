// A run of puzzles against the clock. It ends when the time is up, or at the third wrong answer.
import { newSeed } from "../api.js";
import { Frame, mainButton, tool } from "../games/frame.js";
import { coveringResult } from "../games/result.js";
import { sound } from "../games/sounds.js";
import { GRADES } from "../games/steps.js";
import { keepNumber, keptNumber } from "../progress/kept.js";
import { Learner } from "../progress/learner.js";
import { recall, remember } from "../remembered.js";
import { reportingErrors } from "../ui/alert.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { Attempt } from "./attempt.js";

/** @import { Parts } from "../games/frame.js" */
/** @import { PageGame } from "../games/types.js" */
/** `left` is in milliseconds. @typedef {{ seed: number, right: number, wrong: number, left: number }} Run */

const LENGTH = 3 * 60 * 1000;
const MOST_WRONG = 3;
/** The puzzles get a star harder after this many right answers. */
const RIGHT_PER_GRADE = 4;
const TICK = 200;
/** The milliseconds for which a right answer is seen, before the next puzzle comes. */
const CHEERING = 600;

/** @param {number} milliseconds */
function asClock(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {PageGame} game
 * @param {HTMLElement} screen
 * @param {URLSearchParams} _link
 * @param {AbortSignal} leaveSignal
 */
export function puzzleRun(game, screen, _link, leaveSignal) {
  const frame = new Frame(screen, leaveSignal, describe);
  const attempt = new Attempt(game, frame, leaveSignal);
  const [runKey, bestKey] = [`run ${game.name}`, `best run ${game.name}`];
  /** @type {Run | undefined} */
  let run = JSON.parse(recall(runKey) || "null") ?? undefined;
  /** @type {"waiting" | "running" | "over"} */
  let phase = "waiting";
  let bestBefore = 0;
  let ticked = performance.now();
  attempt.isRefuted = false;

  function keep() {
    const isLive = run && run.left > 0 && run.wrong < MOST_WRONG;
    remember(runKey, isLive ? JSON.stringify(run) : "");
  }

  function next() {
    if (!run || phase !== "running") return;
    if (run.wrong >= MOST_WRONG) return end();
    const grade = Math.min(GRADES, 1 + Math.floor(run.right / RIGHT_PER_GRADE));
    return attempt.set({ grade, seed: run.seed + run.right + run.wrong });
  }

  function startAnew() {
    run = undefined;
    return start();
  }

  function start() {
    run ??= { seed: newSeed(), right: 0, wrong: 0, left: LENGTH };
    [phase, bestBefore, attempt.isLoading] = ["running", keptNumber(bestKey), true];
    frame.draw();
    return next();
  }

  function end() {
    phase = "over";
    sound(run && run.right > bestBefore ? "win" : "loss");
    frame.draw();
  }

  attempt.onanswer = (verdict) => {
    if (!run || !attempt.choice || phase !== "running") return;
    run[verdict === "wrong" ? "wrong" : "right"]++;
    keep();
    if (verdict === "wrong") return new Learner(game.name).bringBack(attempt.choice);
    keepNumber(bestKey, Math.max(run.right, keptNumber(bestKey)));
    setTimeout(reportingErrors(next), CHEERING);
  };

  /** The clock runs only while there is a puzzle to think about. */
  function tick() {
    const passed = performance.now() - ticked;
    ticked += passed;
    const isThinking =
      !attempt.isLoading && !attempt.answer && !document.hidden && !screen.querySelector("dialog[open]");
    if (!run || phase !== "running" || !isThinking) return;
    // A tab that was asleep comes back with one long tick.
    run.left -= Math.min(passed, 5 * TICK);
    keep();
    return run.left > 0 ? frame.draw() : end();
  }

  /** @returns {Partial<Parts>} */
  function between() {
    const best = keptNumber(bestKey);
    const record = best > 0 && v("p", {}, t("run_best", { count: best }));
    if (phase === "waiting") {
      const ending = coveringResult(
        [],
        t("dobble_game", { choice: "solo" }),
        v("p", {}, t("run_rules")),
        record,
      );
      return {
        status: "",
        stage: null,
        ending,
        note: null,
        actions: mainButton("start", t(run ? "game_go_on" : "turn_start"), start),
      };
    }
    const isBest = (run?.right ?? 0) > bestBefore;
    const score = t("puzzle_solved", { count: run?.right ?? 0 });
    return {
      status: score,
      stage: null,
      ending: coveringResult(
        isBest ? [attempt.match.players[0]] : [],
        score,
        isBest ? v("p", {}, t("run_new_best")) : record,
      ),
      note: Boolean(run?.wrong) && v("p", {}, t("run_missed_return")),
      actions: mainButton("again", t("game_play_again"), startAnew),
    };
  }

  /** @returns {Parts} */
  function describe() {
    const { right, wrong, left } = run ?? { right: 0, wrong: 0, left: LENGTH };
    const parts = attempt.parts(null);
    const onward =
      attempt.answer?.isRight === false &&
      mainButton("next", t(wrong < MOST_WRONG ? "puzzle_next" : "run_see_result"), next);
    return {
      ...parts,
      title: t("puzzle_of_game", { game: game.title() }),
      rules: [t("run_rules"), ...parts.rules],
      strip: [
        asClock(left),
        t("puzzle_solved", { count: right }),
        t("run_wrong", { wrong, most: MOST_WRONG }),
      ].map((text) => v("span", { class: "seat" }, v("b", {}, text))),
      actions: attempt.answer ? onward : parts.actions,
      tools: [
        tool("again", t("turn_again"), () =>
          frame.startAnew(phase !== "over" && run !== undefined, startAnew),
        ),
        tool(
          "next",
          t("title", { choice: "puzzles" }),
          () => (location.hash = `#/puzzles?game=${game.name}`),
        ),
      ],
      ...(phase !== "running" && between()),
    };
  }

  const ticking = setInterval(tick, TICK);
  leaveSignal.addEventListener("abort", () => clearInterval(ticking));
  frame.draw();
}
