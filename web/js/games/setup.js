// The dialog in which a game with turns is set up.
import { Refusal } from "../refusal.js";
import { button, closeDialog, form } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { labels, say, t } from "../words/say.js";
import { fieldsFor } from "./fields.js";

/** @import { Message } from "../types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Match } from "./match.js" */
/** @import { SettingTexts } from "../types.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "perfect", "two"]);

/** The settings of a match, for another with new cards. @param {Match} match @returns {SettingTexts} */
export function settingsAgain({ view }) {
  const again = Object.entries(view?.settings ?? {}).filter(([name]) => name !== "seed");
  return Object.fromEntries(again);
}

/** @param {Match} match */
export const isUnderWay = ({ view }) => Boolean(view?.has_begun && !view.winners);

/**
 * @param {Frame} frame
 * @param {Match} match
 * @param {(settings: SettingTexts) => void} layOut hands the set-up to the board
 */
export function openSetup(frame, match, layOut) {
  const draft = settingsAgain(match);
  /** @type {Message | undefined} */
  let refusal;
  const change = (/** @type {SettingTexts} */ changes) => {
    Object.assign(draft, changes);
    refusal = undefined;
    frame.draw();
  };
  const fields = fieldsFor(draft, change);

  async function start() {
    try {
      await match.open({ settings: { ...draft } });
      closeDialog();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.reason;
      frame.draw();
    }
  }

  const toBoard = () => {
    closeDialog();
    layOut(draft);
  };
  frame.open(t("turn_setup"), () =>
    form(
      { class: "stack" },
      start,
      v(
        "div",
        { class: "fields" },
        fields.list("level", t("turn_opponent"), labels("level", LEVELS)),
        fields.list("second", t("turn_first"), { "": t("first_you"), 1: t("first_opponent") }),
      ),
      match.game.fields(fields),
      match.game.layOut && v("div", {}, button(match.game.layOut.label(), toBoard)),
      v(
        "div",
        { class: "at-foot stack" },
        refusal && v("p", { class: "bad", role: "alert" }, say(refusal)),
        isUnderWay(match) && v("p", { class: "soft" }, t("game_would_end")),
        v("button", { class: "button main" }, t("turn_start")),
      ),
    ),
  );
}
