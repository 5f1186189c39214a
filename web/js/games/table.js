// The parts of the screen that a game, a puzzle and a lesson have in common.
import { v } from "../ui/patch.js";
import { message, say, sentences, t } from "../words/say.js";
import { rivalsOf } from "./choice.js";
import { mainButton, tool, undoingTool } from "./frame.js";
import { portrait } from "./icons.js";
import { labelOf, moveButton } from "./move-buttons.js";
import { result } from "./result.js";

/** @import { Child } from "../ui/patch.js" */
/** @import { MatchView, ShownBundle, Value } from "../types.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Match } from "./match.js" */

/** Who has won the match, or else the round. @param {Match} match @param {MatchView} view */
function outcome({ players }, { winners, round_winner }) {
  const roundWinners = round_winner === null ? [0, 1] : [round_winner];
  const best = (winners ?? roundWinners).map((seat) => players[seat]);
  if (best.length > 1) return { best, said: message("turn_draw") };
  return { best, said: message(winners ? "turn_wins" : "round_won", best[0].who) };
}

/** The last move, and whose turn it is. @param {Match} match */
export function status(match) {
  const { view, players } = match;
  if (!view) return "";
  const moved =
    view.last && message("turn_made", { ...players[view.last.seat].who, described: view.last.described });
  const next = view.is_round_over
    ? outcome(match, view).said
    : message("turn_to_move", players[view.to_move].who);
  return say(sentences(moved, view.is_unproven && message("turn_unproven"), !match.isStalled && next));
}

/** The two players, of whom the one to move stands out. @param {Match} match */
export function seats({ game, view, players }) {
  const totals = view && game.points?.totals(view);
  return players.map(({ seat, isComputer, who }) =>
    v(
      "span",
      { class: `seat ${view?.to_move === seat && !view.is_round_over ? "to-move" : ""}` },
      portrait(seat, isComputer),
      v("span", {}, say(who.name)),
      totals && v("b", {}, String(totals[seat])),
    ),
  );
}

/**
 * The board, and beside it the result.
 * @param {Match} match
 * @param {Frame} frame
 * @param {{ bundles?: ShownBundle[], ending?: Child }} [more] `ending` takes the place of the usual result
 */
export function stage(match, { room }, { bundles = [], ending } = {}) {
  const { view } = match;
  if (!view) return { stage: null };
  const { best, said } = outcome(match, view);
  const usual = view.is_round_over && result(best, say(said));
  const board = match.game.board(match, view, { room, bundles, result: !ending && usual });
  return { stage: board, ending: ending || (!match.game.points && usual) };
}

/**
 * The words below the board: whatever was asked for last, or else `usual`.
 * @param {Match} match
 * @param {Value} [usual]
 */
export function note(match, usual) {
  const { view, help } = match;
  if (!view) return null;
  if (match.awaitsHelp) return v("p", {}, t("turn_working"));
  if (help?.help === "hint") return v("p", { class: "hint" }, t("turn_hinted", help));
  if (match.hasMissed)
    return v("p", { class: "bad" }, say(sentences(message("turn_no_such_move"), match.game.reminder(view))));
  return v("p", {}, say(usual ?? (view.is_round_over ? "" : match.game.reminder(view))));
}

/** The buttons that make a move. @param {Match} match @returns {Child} */
export function moveActions(match) {
  const { view, lit } = match;
  if (!view || view.is_round_over) return null;
  if (match.isStalled) return mainButton("stalled", t("turn_ask_again"), () => match.askComputer());
  const own = match.game.moveActions?.(match, view);
  if (own) return own;
  const make = () => match.tried && match.play(match.tried.move.move);
  const rivals = match.tried ? rivalsOf(match.legal, match.tried.move, match.tried.piece) : [];
  if (rivals.length > 1) return rivals.map((move) => moveButton(match, move));
  return mainButton("make", lit ? labelOf(lit) : t("turn_choose"), make, {
    "aria-disabled": !lit || !match.isOpen,
  });
}

/** @param {Match} match */
export const hintTool = (match) =>
  tool("hint", t("turn_hint"), () => match.isOpen && match.showHelp("hint"), {
    "aria-disabled": !match.isOpen,
  });

/** @param {Match} match */
export const whyTool = (match) =>
  tool("why", t("turn_why"), () => (match.help?.help === "why" ? match.closeHelp() : match.showHelp("why")), {
    "aria-pressed": match.help?.help === "why",
  });

/** @param {Match} match */
export const undoTool = (match) => undoingTool(() => match.undo(), Boolean(match.view?.may_undo));

/** @param {Coach} coach */
export const coachTool = (coach) =>
  tool("coach", t("coach"), () => coach.toggle(), { "aria-pressed": coach.isShown });

/**
 * A game's score sheet, if it has one: a tool that opens it on a small screen, and a panel on a large one.
 * @param {Match} match
 * @param {Frame} frame
 */
export function scores(match, frame) {
  const sheet = match.view && match.game.points?.sheet(match, match.view);
  if (!sheet) return {};
  return frame.isLargeScreen
    ? { panel: v("div", { class: "panel scores", tabindex: 0 }, v("h2", {}, t("score_sheet")), sheet) }
    : { tool: tool("sheet", t("game_scores"), () => frame.open(t("score_sheet"), () => sheet)) };
}
