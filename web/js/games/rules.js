// What each game says of how it is played.
import { message, sentences, t } from "../words/say.js";

/** @import { GameName, MatchView } from "../types.js" */

/** A board of Tac Tix with more coins than this needs a table to be solved. */
const MOST_SOLVED = 30;

/** The paragraphs of a game's rules. @param {GameName | "dobble"} game */
export const rulesOf = (game) =>
  ({
    nim: () => [t("nim_rules_play"), t("turn_rules_trying"), t("nim_rules_coach"), t("nim_rules_typing")],
    tactix: () => [t("tactix_rules_play"), t("tactix_rules_goal"), t("tactix_how"), t("turn_rules_trying")],
    abstrac: () => [
      t("abstrac_rules_take"),
      t("abstrac_rules_points"),
      t("abstrac_rules_score"),
      t("abstrac_rules_start"),
    ],
    dobble: () => [t("dobble_rules_match"), t("dobble_rules_call")],
  })[game]();

/** The rule in play, and how to choose a move, in a few words. @param {MatchView} view */
export function reminder({ board, settings, legal }) {
  const goal = message("last_move", { loses: Boolean(settings.misere) });
  if (board.game === "nim") {
    const { instruction_message, most, gesture } = board.state;
    const how = legal === null ? message("nim_type_move") : message("nim_gesture", { choice: gesture });
    return sentences(instruction_message, goal, most && message("nim_at_most", { most }), how);
  }
  if (board.game === "tactix") {
    const isLarge = board.rows.flat().filter(Boolean).length > MOST_SOLVED;
    return sentences(goal, message("tactix_how"), isLarge && message("tactix_needs_table"));
  }
  if (legal?.some(({ kind }) => kind === "pass")) return message("abstrac_choose");
  const isReversed = settings.reversal && board.state.hands.filter(({ points }) => points === 0).length === 1;
  return message(isReversed ? "abstrac_reversal_warning" : "abstrac_reminder");
}
