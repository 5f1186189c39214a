// What each game says of how it is played.
import { message, say, sentences, t } from "../words/say.js";

/** @import { GameName, MatchView } from "../types.js" */

/** A board of Tac Tix with more coins than this needs a table to be solved. */
const MOST_SOLVED = 30;

/** How a move is made in each game, before anything is set up. @param {GameName} game */
export const playOf = (game) =>
  ({ nim: t("nim_rules_play"), tactix: t("tactix_rules_play"), abstrac: t("abstrac_rules_take") })[game];

/** @param {MatchView["settings"]} settings */
function abstracRules({ reversal, deal, length = "1" }) {
  const end = length.startsWith("t")
    ? message("abstrac_rules_target", { points: Number(length.slice(1)) })
    : message("abstrac_rules_deals", { deals: Number(length) });
  return [
    t("abstrac_rules_take"),
    t("abstrac_rules_points"),
    say(sentences(message("abstrac_rules_score"), Boolean(reversal) && message("abstrac_rules_reversal"))),
    // A puzzle or a lesson is one deal that has already begun.
    ...(deal && length === "1" ? [] : [say(sentences(message("abstrac_rules_start"), end))]),
  ];
}

/** The paragraphs of the rules of the game in play. @param {GameName} game @param {MatchView} [view] */
export function rulesOf(game, view) {
  if (!view) return [playOf(game)];
  const { board, settings } = view;
  const goal = message("last_move", { loses: Boolean(settings.misere) });
  if (board.game === "abstrac") return abstracRules(settings);
  if (board.game === "nim")
    return [say(sentences(board.state.instruction, goal)), t("turn_rules_trying")];
  const ending = settings.misere ? t("tactix_rules_goal") : say(goal);
  return [t("tactix_rules_play"), ending, t("tactix_how"), t("turn_rules_trying")];
}

/** The rule in play, and how to choose a move, in a few words. @param {MatchView} view */
export function reminder({ board, settings, legal }) {
  const goal = message("last_move", { loses: Boolean(settings.misere) });
  if (board.game === "nim") {
    const { instruction, most, gesture } = board.state;
    const how = legal === null ? message("nim_type_move") : message("nim_gesture", { choice: gesture });
    return sentences(instruction, goal, most && message("nim_at_most", { most }), how);
  }
  if (board.game === "tactix") {
    const isLarge = board.rows.flat().filter(Boolean).length > MOST_SOLVED;
    return sentences(goal, message("tactix_how"), isLarge && message("tactix_needs_table"));
  }
  if (legal?.some(({ kind }) => kind === "pass")) return message("abstrac_choose");
  const isReversed = settings.reversal && board.state.hands.filter(({ points }) => points === 0).length === 1;
  return message(isReversed ? "abstrac_reversal_warning" : "abstrac_reminder");
}
