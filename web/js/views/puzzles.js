// Puzzles without end. Each is a match against the perfect player, of which the first move is judged.
import { ask, newSeed } from "../api.js";
import { Frame, mainButton, tool } from "../games/frame.js";
import { gameNamed } from "../games/games.js";
import { helpPanel } from "../games/help.js";
import { Match } from "../games/match.js";
import { result } from "../games/result.js";
import { sound } from "../games/sounds.js";
import { stepButtons } from "../games/steps.js";
import * as table from "../games/table.js";
import { openWorksheet } from "../games/worksheet.js";
import { range } from "../range.js";
import { retryWithAlert } from "../retrying.js";
import { anyOf } from "../signals.js";
import { button } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { message, sentences, t } from "../words/say.js";

/** @import { Message, PuzzleView } from "../types.js" */
/** @import { Parts } from "../games/frame.js" */

const GRADES = 5;

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} leaveSignal */
export function puzzles(screen, link, leaveSignal) {
  const game = gameNamed(link.get("game"));
  const frame = new Frame(screen, leaveSignal, describe);
  const match = new Match(game, leaveSignal, frame.draw);
  let grade =
    range(GRADES)
      .map((index) => index + 1)
      .find((number) => String(number) === link.get("grade")) ?? 1;
  /** @type {PuzzleView | undefined} */
  let puzzle;
  /**
   * What came of the first move. A wrong one has the computer's reply, once that is made.
   * @type {{ isRight: boolean, reply?: Message } | undefined}
   */
  let attempt;
  /** Whether a puzzle that was solved is being played to its end. */
  let isPlayedOn = false;
  let setting = new AbortController();

  /** @param {number} wanted the grade @param {number} [seed] */
  async function set(wanted, seed = newSeed()) {
    setting.abort();
    setting = new AbortController();
    const signal = anyOf(leaveSignal, setting.signal);
    const found = await retryWithAlert(
      () => ask({ op: "puzzles", game: game.name, grade: wanted, count: 1, seed }, signal),
      signal,
    );
    [grade, puzzle] = [wanted, found.puzzles[0]];
    history.replaceState(null, "", `#/puzzles?v=1&game=${game.name}&grade=${grade}&seed=${seed}`);
    await restart();
  }

  const restart = () => puzzle && match.open({ settings: puzzle.settings });

  match.onview = ({ last }, act) => {
    if (!last) [attempt, isPlayedOn] = [undefined, false];
    else if (!attempt) attempt = { isRight: Boolean(puzzle?.answers.includes(last.move)) };
    else if (act?.do === "computer") attempt.reply ??= last.described;
    match.holdsComputer = Boolean(attempt?.isRight) && !isPlayedOn;
    if (match.holdsComputer) sound("right");
  };

  const playOn = () => {
    [isPlayedOn, match.holdsComputer] = [true, false];
    return match.askComputer();
  };

  function actions() {
    const next = mainButton("next", t("puzzle_next"), () => set(grade));
    const isOver = match.view?.is_round_over;
    if (match.holdsComputer) return [next, !isOver && button(t("puzzle_play_on"), playOn, { key: "on" })];
    if (attempt?.isRight && isOver) return next;
    const hasFailed = attempt?.isRight === false && (attempt.reply || isOver) && !match.lit;
    return hasFailed ? mainButton("retry", t("game_try_again"), restart) : table.moveActions(match);
  }

  function noteMessage() {
    if (!attempt) return game.puzzlePrompt();
    if (attempt.isRight) return isPlayedOn ? undefined : puzzle?.solution;
    return sentences(
      message("puzzle_wrong"),
      attempt.reply && message("puzzle_refuted", { described: attempt.reply }),
      attempt.reply && !match.view?.is_round_over && message("puzzle_see_why"),
    );
  }

  /** @returns {Parts} */
  function describe() {
    const grades = range(GRADES).map((index) => ({ label: t("puzzle_grade", { grade: index + 1 }) }));
    return {
      title: t("title", { choice: "puzzles" }),
      links: [{ href: `#/${game.name}`, label: t("game_play", { game: game.title() }) }],
      rules: match.rules,
      strip: [v("span", {}, t("worksheet_grade")), stepButtons(grades, grade - 1, (index) => set(index + 1))],
      status: match.holdsComputer ? t("puzzle_right") : table.status(match),
      stage: table.stage(match, frame, {
        ending: match.holdsComputer && result([match.players[0]], t("puzzle_right")),
      }),
      note: table.note(match, noteMessage()),
      actions: actions(),
      tools: [
        table.hintTool(match),
        table.whyTool(match),
        tool("next", t("puzzle_another"), () => set(grade)),
        tool("sheet", t("worksheet"), () => openWorksheet(frame, game, grade, leaveSignal)),
      ],
      help: helpPanel(match),
    };
  }

  frame.draw();
  return set(grade, /^\d{1,15}$/.test(link.get("seed") ?? "") ? Number(link.get("seed")) : undefined);
}
