// Who has won, as a picture.
import { range } from "../range.js";
import { v } from "../ui/patch.js";
import { portrait, trophy } from "./icons.js";

/** @import { Child } from "../ui/patch.js" */

const CONFETTI = 14;

/**
 * The card with a game's result: the winners beside the cup. Confetti falls if a person has won alone,
 * and with no winners there is no cup.
 * @param {{ seat: number, isComputer: boolean }[]} winners
 * @param {string} words
 * @param {...Child} more
 */
export const result = (winners, words, ...more) => card(winners, words, more, "");

/** The same over the whole stage, for a game whose last cards say nothing. @type {typeof result} */
export const coveringResult = (winners, words, ...more) => card(winners, words, more, "covering");

/**
 * @param {Parameters<typeof result>[0]} winners
 * @param {string} words
 * @param {Child[]} more
 * @param {string} kind
 */
function card(winners, words, more, kind) {
  const isCheered = winners.length === 1 && !winners[0].isComputer;
  const confetti = range(isCheered ? CONFETTI : 0).map((index) =>
    v("i", {
      class: `seat-${index % 5}`,
      style: { left: `${(100 * (index + 0.5)) / CONFETTI}%`, "--late": (index * 5) % 7 },
    }),
  );
  return v(
    "div",
    {
      key: "result",
      class: `result-card ${kind} ${isCheered ? "cheered" : ""}`,
      tabindex: more.some(Boolean) ? 0 : null,
    },
    v("div", { class: "confetti" }, confetti),
    winners.length > 0 &&
      v(
        "div",
        { class: "podium" },
        winners.map(({ seat, isComputer }) => portrait(seat, isComputer)),
        trophy(),
      ),
    v("p", { class: "words" }, words),
    more,
  );
}
