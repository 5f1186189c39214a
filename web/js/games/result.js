// Who has won, as a picture.
import { range } from "../range.js";
import { v } from "../ui/patch.js";
import { portrait, trophy } from "./icons.js";

/** @import { Child } from "../ui/patch.js" */

const CONFETTI = 14;

/**
 * The card with a game's result: the winners beside the cup. Confetti falls if a person has won alone.
 * @param {{ seat: number, isComputer: boolean }[]} winners
 * @param {string} words
 * @param {...Child} more
 */
export function result(winners, words, ...more) {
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
      class: `result-card ${isCheered ? "cheered" : ""}`,
      tabindex: more.some(Boolean) ? 0 : null,
    },
    v("div", { class: "confetti" }, confetti),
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
