// Nim and the other heap games on the page.
import { range } from "../../range.js";
import { form } from "../../ui/controls.js";
import { v } from "../../ui/patch.js";
import { message, say, sentences, t } from "../../words/say.js";
import { moveButtons } from "../move-buttons.js";
import { boardOf, nimBoard } from "./board.js";
import { course } from "./course.js";
import { nimFields, ruleFields } from "./setup.js";

/** @import { MatchView } from "../../types.js" */
/** @import { Match } from "../match.js" */
/** @import { PageGame } from "../types.js" */

/** The most moves from a single heap that each get a button. */
const MOST_BUTTONS = 3;

/** @param {MatchView} view */
const goalOf = ({ settings }) => message("last_move", { loses: Boolean(settings.misere) });

/** Whether there are counters to choose a move by. @param {MatchView} view */
const hasCounters = (view) => view.legal !== null && boardOf(view).rows.length > 0;

/** @param {Match} match */
function typedMove(match) {
  /** @param {Record<string, string>} typed @param {HTMLFormElement} element */
  async function submit({ move }, element) {
    if (!match.isOpen) return;
    await match.play(move);
    element.reset();
  }
  const label = t("nim_field_move");
  return form(
    { key: "typed", class: "typed" },
    submit,
    v("input", { name: "move", autocomplete: "off", "aria-label": label, placeholder: label }),
    v("button", { class: "button" }, t("nim_make_move")),
  );
}

/** @type {PageGame} */
export const nim = {
  name: "nim",
  order: 1,
  title: () => t("nim_title"),
  blurb: () => t("nim_blurb"),
  picture: () => range(7).map(() => v("span", { class: "match" })),
  howToMove: () => t("nim_rules_play"),
  rules: (view) => [say(sentences(boardOf(view).state.instruction, goalOf(view))), t("turn_rules_trying")],
  reminder(view) {
    const { instruction, most, gesture } = boardOf(view).state;
    const how = view.legal === null ? message("nim_type_move") : message("nim_gesture", { choice: gesture });
    return sentences(instruction, goalOf(view), most && message("nim_at_most", { most }), how);
  },
  puzzlePrompt: () => message("nim_puzzle_prompt"),
  board: nimBoard,
  fields: nimFields,
  puzzleRules: { usual: { rule: "nim", misere: "" }, fields: ruleFields },
  hasLesson: true,
  moveActions(match, view) {
    if (!hasCounters(view)) return typedMove(match);
    const { rows, state } = boardOf(view);
    const isOneHeap = rows.length === 1 && state.gesture === "take";
    return isOneHeap && match.legal.length <= MOST_BUTTONS && moveButtons(match);
  },
  ownScreen: {
    links: () => [{ href: "#/values", label: t("title", { choice: "values" }) }],
    rules: () => [t("nim_rules_coach"), t("nim_rules_typing")],
    beside: (match, view) => hasCounters(view) && !view.is_round_over && typedMove(match),
  },
  hasCoach: true,
  course,
};
