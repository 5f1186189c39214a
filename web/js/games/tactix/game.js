// Tac Tix on the page.
import { range } from "../../range.js";
import { v } from "../../ui/patch.js";
import { message, say, sentences, t } from "../../words/say.js";
import { sizeOptions } from "../fields.js";
import { gridBoard } from "../grid.js";
import { course } from "./course.js";
import { layingOut } from "./laying-out.js";

/** @import { MatchView, TacTixBoard } from "../../types.js" */
/** @import { PageGame } from "../types.js" */

const ROOM_SIZES = ["3x3", "3x4", "4x4", "4x5", "5x5"];

/** @param {MatchView} view */
const goalOf = ({ settings }) => message("last_move", { loses: Boolean(settings.misere) });

/** @type {PageGame} */
export const tactix = {
  name: "tactix",
  order: 2,
  title: () => t("tactix_title"),
  blurb: () => t("tactix_blurb"),
  picture: () => range(4).map(() => v("span", { class: "coin" })),
  howToMove: () => t("tactix_rules_play"),
  rules(view) {
    const ending = view.settings.misere ? t("tactix_rules_goal") : say(goalOf(view));
    return [t("tactix_rules_play"), ending, t("tactix_how"), t("turn_rules_trying")];
  },
  reminder(view) {
    const { needs_table } = /** @type {MatchView["board"] & TacTixBoard} */ (view.board);
    return sentences(goalOf(view), message("tactix_how"), needs_table && message("tactix_needs_table"));
  },
  puzzlePrompt: () => message("tactix_puzzle_prompt"),
  board: gridBoard,
  fields: ({ tick }) => tick("misere", t("turn_last_loses")),
  roomFields: ({ list }) => list("board", t("grid_board"), sizeOptions(ROOM_SIZES)),
  layOut: { label: () => t("tactix_lay_out"), begin: layingOut },
  course,
};
