// The row and the two hands of Abstrac.
import { explanation } from "../../explanation.js";
import { hand, playingCard } from "../../playing-card.js";
import { v } from "../../ui/patch.js";
import { commaList, message, say, t } from "../../words/say.js";
import { portrait } from "../icons.js";
import { boardHandlers, pieceMarks } from "../pointing.js";

/** @import { AbstracBoard, MatchView } from "../../types.js" */
/** @import { Match } from "../match.js" */
/** @import { Stage } from "../types.js" */

/** @param {MatchView} view */
export const boardOf = (view) => /** @type {MatchView["board"] & AbstracBoard} */ (view.board);

/**
 * The board of Abstrac. Once the deal is over, its result and the sums behind it take the place of the row.
 * @param {Match} match
 * @param {MatchView} view
 * @param {Stage} stage
 */
export function abstracBoard(match, view, { result }) {
  const { state, dealt, sums } = boardOf(view);
  const marks = pieceMarks(match);
  const places = dealt.map((card, id) =>
    v(
      "div",
      { class: `place ${id === state.row.length - 1 ? "on-top" : ""}`, "data-piece": id },
      id < state.row.length
        ? playingCard(card, marks.button(id, ""))
        : marks.wasJustTaken(id) &&
            playingCard(card, { class: "gone", "aria-hidden": true, "aria-label": null, role: null }),
    ),
  );
  const hands = state.hands.map(({ cards, combinations, points }, seat) => {
    const { isComputer, who } = match.players[seat];
    const named = combinations.map(([name, points]) => message("abstrac_combination", { name, points }));
    return v(
      "section",
      { class: "held", "aria-label": say(who.name) },
      v("p", {}, portrait(seat, isComputer), v("b", {}, t("abstrac_held", { cards: cards.length, points }))),
      hand(cards),
      v("p", { class: "combinations", tabindex: 0 }, say(commaList(named))),
    );
  });
  const totals = { higher: Math.max(...state.totals), lower: Math.min(...state.totals) };
  const matchEnd = view.winners && state.sheet.length > 1 && v("p", {}, t("abstrac_match_end", totals));
  return v(
    "div",
    { class: "deal" },
    sums.length > 0
      ? v(
          "div",
          { key: "sums", class: "sums", tabindex: 0 },
          result,
          matchEnd,
          v("div", {}, explanation(sums)),
        )
      : v(
          "div",
          {
            key: "row",
            class: "board dealt-row",
            role: "group",
            "aria-label": t("abstrac_row"),
            ...boardHandlers(match),
          },
          places,
        ),
    hands,
  );
}

/** @param {Match} match @param {MatchView} view */
export function scoreSheet({ players }, view) {
  const { sheet, totals } = boardOf(view).state;
  const line = (/** @type {string} */ label, /** @type {number[]} */ scores) =>
    v(
      "tr",
      {},
      v("th", { scope: "row" }, label),
      scores.map((score) => v("td", {}, String(score))),
    );
  const headings = [t("abstrac_deal"), ...players.map(({ who }) => say(who.name))];
  return v(
    "table",
    {},
    v(
      "tr",
      {},
      headings.map((label) => v("th", { scope: "col" }, label)),
    ),
    sheet.map((scores, index) => line(String(index + 1), scores)),
    line(t("score_total"), totals),
  );
}
