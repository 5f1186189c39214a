// The dialog in which a game with turns is set up.
import { button, closeDialog } from "../controls.js";
import { v } from "../patch.js";
import { Refusal } from "../refusal.js";
import { labels, say, t } from "../words/say.js";
import { fieldsFor } from "./fields.js";

/** @import { Message } from "../types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Match, Settings } from "./match.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "perfect", "two"]);

/** The settings of a match, for another with new cards. @param {Match} match @returns {Settings} */
export function settingsAgain({ view }) {
  const again = Object.entries(view?.settings ?? {}).filter(([name]) => name !== "seed");
  return /** @type {Settings} */ (Object.fromEntries(again));
}

/** @param {Match} match */
export const isUnderWay = ({ view }) => Boolean(view?.has_begun && !view.winners);

/**
 * @param {Frame} frame
 * @param {Match} match
 * @param {(settings: Settings) => void} layOut hands a game of Tac Tix to its board
 */
export function openSetup(frame, match, layOut) {
  const draft = settingsAgain(match);
  /** @type {Message | undefined} */
  let refusal;
  const change = (/** @type {Settings} */ changes) => {
    Object.assign(draft, changes);
    refusal = undefined;
    frame.draw();
  };
  const { list, own } = fieldsFor(draft, change);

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
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return start();
  };
  frame.open(t("turn_setup"), () =>
    v(
      "form",
      { class: "stack", onsubmit },
      v(
        "div",
        { class: "fields" },
        list("level", t("turn_opponent"), labels("level", LEVELS)),
        list("second", t("turn_first"), { "": t("first_you"), 1: t("first_opponent") }),
      ),
      own[match.game](),
      match.game === "tactix" && v("div", {}, button(t("tactix_lay_out"), toBoard)),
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
