// The parts of the screen that a game, a puzzle and a lesson have in common.
import { button } from "../controls.js";
import { v } from "../patch.js";
import { message, say, sentences, t } from "../words/say.js";
import { abstracBoard } from "./boards/abstrac.js";
import { nimBoard } from "./boards/nim.js";
import { tactixBoard } from "./boards/tactix.js";
import { mainButton, tool } from "./frame.js";
import { portrait } from "./icons.js";
import { result } from "./result.js";
import { reminder } from "./rules.js";

/** @import { Child } from "../patch.js" */
/** @import { MatchView, ShownBundle, ShownMove, Value } from "../types.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Match } from "./match.js" */

/** Who has won the match, or else the round. @param {Match} match @param {MatchView} view */
function outcome({ players }, { winners, round_winner }) {
  const roundWinners = round_winner === null ? [0, 1] : [round_winner];
  const best = (winners ?? roundWinners).map((seat) => players[seat]);
  if (best.length > 1) return { best, said: message("turn_draw") };
  return { best, said: message(winners ? "turn_wins" : "abstrac_wins_deal", best[0].who) };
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
export function seats({ view, players }) {
  const totals = view?.board.game === "abstrac" && view.board.state.totals;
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
 * The board, and over it the result.
 * @param {Match} match
 * @param {Frame} frame
 * @param {{ bundles?: ShownBundle[], ending?: Child }} [more] `ending` takes the place of the usual result
 */
export function stage(match, { room }, { bundles = [], ending } = {}) {
  const { view } = match;
  if (!view) return null;
  const { best, said } = outcome(match, view);
  const usual = view.is_round_over && result(best, say(said));
  const { board } = view;
  if (board.game === "abstrac") return [abstracBoard(match, board, usual), ending];
  return [
    board.game === "nim" ? nimBoard(match, board, room, bundles) : tactixBoard(match, board, room),
    ending || usual,
  ];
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
    return v("p", { class: "bad" }, say(sentences(message("turn_no_such_move"), reminder(view))));
  return v("p", {}, say(usual ?? (view.is_round_over ? "" : reminder(view))));
}

/** @param {ShownMove} move */
const labelOf = ({ kind, pieces }) => t("turn_make", { kind, count: pieces.length });

/**
 * The button for one move, which lights the move while it is pointed at. Where there are only a few moves,
 * each has one.
 * @param {Match} match
 * @param {ShownMove} move
 */
function moveButton(match, move) {
  const light = () => match.pointAt(move);
  const main = !match.lit || match.lit.move === move.move ? "main" : "";
  const narrow = match.legal.some(({ kind }) => kind === "pass") ? "beside-pass" : "";
  return button(labelOf(move), () => match.play(move.move), {
    key: labelOf(move),
    class: move.kind === "pass" ? "pass" : `${main} ${narrow}`,
    onpointerdown: light,
    onpointermove: light,
    onpointerleave: () => match.pointAt(),
  });
}

/** @param {Match} match */
export function typedMove(match) {
  const onsubmit = async (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    if (!match.isOpen) return;
    await match.play(String(new FormData(event.target).get("move")));
    event.target.reset();
  };
  const label = t("nim_field_move");
  return v(
    "form",
    { key: "typed", class: "typed", onsubmit },
    v("input", { name: "move", autocomplete: "off", "aria-label": label, placeholder: label }),
    v("button", { class: "button" }, t("nim_make_move")),
  );
}

/** The buttons that make a move. @param {Match} match @returns {Child} */
export function moveActions(match) {
  const { view, lit, legal } = match;
  if (!view || view.is_round_over) return null;
  if (match.isStalled) return mainButton("stalled", t("turn_ask_again"), () => match.askComputer());
  const { board } = view;
  if (board.game === "nim" && (view.legal === null || board.rows.length === 0)) return typedMove(match);
  const isOneHeap = board.game === "nim" && board.rows.length === 1 && board.state.gesture === "take";
  if (board.game === "abstrac" || (isOneHeap && legal.length <= 3))
    return legal.map((move) => moveButton(match, move));
  const make = () => match.tried && match.play(match.tried.move.move);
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
export const undoTool = (match) =>
  tool("undo", t("undo"), () => match.view?.may_undo && match.act({ do: "undo" }), {
    "aria-disabled": !match.view?.may_undo,
  });

/** @param {Coach} coach */
export const coachTool = (coach) =>
  tool("coach", t("coach"), () => coach.toggle(), { "aria-pressed": coach.isShown });
