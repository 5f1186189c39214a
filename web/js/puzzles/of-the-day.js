// The puzzle of the day.
import { Frame } from "../games/frame.js";
import { stars } from "../games/steps.js";
import * as table from "../games/table.js";
import { dailyGames } from "../progress/daily-games.js";
import { dateIn, isSolved, markSolved, puzzleOf, streak, today } from "../progress/daily.js";
import { v } from "../ui/patch.js";
import { catalogue, t } from "../words/say.js";
import { Attempt } from "./attempt.js";

/** @import { Parts } from "../games/frame.js" */
/** @import { PageGame } from "../games/types.js" */

/**
 * @param {PageGame} game
 * @param {HTMLElement} screen
 * @param {URLSearchParams} link
 * @param {AbortSignal} leaveSignal
 */
export function puzzleOfTheDay(game, screen, link, leaveSignal) {
  const frame = new Frame(screen, leaveSignal, describe);
  const attempt = new Attempt(game, frame, leaveSignal);
  const date = dateIn(link);
  attempt.onanswer = (verdict) => verdict !== "wrong" && markSolved(game.name, date);

  /** The link to today's puzzle of a game that is still open, or else to more of this game's. */
  function onward() {
    const open = dailyGames().find(({ name }) => !isSolved(name, today()));
    const [href, label] = open
      ? [open.href, t("daily_next", { game: open.title })]
      : [`#/puzzles?game=${game.name}`, t("daily_more")];
    return v("a", { key: "next", class: "button main", href }, label);
  }

  /** @returns {Parts} */
  function describe() {
    const day = new Date(date).toLocaleDateString(catalogue.code, {
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    });
    const [{ grade }, days] = [puzzleOf(date), streak(dailyGames())];
    return {
      ...attempt.parts(onward()),
      title: t("daily_title", { game: game.title() }),
      strip: [
        v("span", { class: "seat" }, day),
        v("span", { class: "stars", role: "img", "aria-label": t("puzzle_grade", { grade }) }, stars(grade)),
        days > 0 && v("span", { class: "seat" }, t("daily_streak", { days })),
      ],
      tools: [table.hintTool(attempt.match), table.whyTool(attempt.match)],
    };
  }

  history.replaceState(null, "", `#/puzzles?v=1&game=${game.name}&daily=${date}`);
  frame.draw();
  return attempt.set(puzzleOf(date));
}
