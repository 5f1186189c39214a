// The dialog in which a game with turns is set up.
import { button, checkbox, closeDialog, labelled, select } from "../controls.js";
import { v } from "../patch.js";
import { Refusal } from "../refusal.js";
import { labels, say, t } from "../words/say.js";
import { ALL_RULES } from "./rule-names.js";

/** @import { Child } from "../patch.js" */
/** @import { Message } from "../types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Match, Settings } from "./match.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "perfect", "two"]);
/** A preset leaves all else as it was chosen. */
const PRESETS = {
  classic: { heaps: "3 4 5", rule: "nim" },
  matches: { heaps: "13", rule: "take:1-3" },
  marienbad: { heaps: "1 3 5 7", rule: "nim", misere: "on" },
  kayles: { heaps: "11", rule: "kayles" },
  wythoff: { heaps: "7 10", rule: "wythoff" },
};

const lengths = () => ({
  ...Object.fromEntries([1, 2, 4].map((deals) => [deals, t("abstrac_deals", { deals })])),
  ...Object.fromEntries([300, 500].map((points) => [`t${points}`, t("abstrac_target", { points })])),
});

/** The settings of a match, for another with new cards. @param {Match} match @returns {Settings} */
export function settingsAgain({ view }) {
  const again = Object.entries(view?.settings ?? {}).filter(([name]) => name !== "seed");
  return /** @type {Settings} */ (Object.fromEntries(again));
}

/** @param {Match} match */
export const isUnderWay = ({ view }) => Boolean(view?.has_begun && !view.winners);

/** @param {Frame} frame @param {Match} match @param {(settings: Settings) => void} layOut hands a game of Tac Tix to its board */
export function openSetup(frame, match, layOut) {
  const draft = settingsAgain(match);
  /** @type {Message | undefined} */
  let refusal;
  const change = (/** @type {Settings} */ changes) => {
    Object.assign(draft, changes);
    refusal = undefined;
    frame.draw();
  };
  const list = (/** @type {string} */ name, /** @type {string} */ label, /** @type {Settings} */ options) =>
    labelled(
      label,
      select(options, draft[name], (value) => change({ [name]: value })),
    );
  const text = (/** @type {string} */ name, /** @type {string} */ label, more = {}) =>
    labelled(
      label,
      v("input", {
        value: draft[name],
        autocomplete: "off",
        oninput: (event) => change({ [name]: event.target.value }),
        ...more,
      }),
    );
  const tick = (/** @type {string} */ name, /** @type {string} */ label) =>
    checkbox(label, Boolean(draft[name]), (is) => change({ [name]: is ? "on" : "" }));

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

  const presets = () =>
    Object.entries(PRESETS).map(([name, preset]) =>
      button(t("nim_preset", { choice: /** @type {keyof typeof PRESETS} */ (name) }), () => change(preset), {
        class: "small",
        "aria-pressed": preset.heaps === draft.heaps && preset.rule === draft.rule,
      }),
    );
  const toBoard = () => {
    closeDialog();
    layOut(draft);
  };
  /** @type {Record<Match["game"], () => Child>} */
  const own = {
    nim: () => [
      v("div", { class: "row" }, presets()),
      v(
        "div",
        { class: "fields" },
        text("heaps", t("nim_field_heaps")),
        text("rule", t("nim_field_rule"), { list: "rules", autocapitalize: "none", spellcheck: "false" }),
      ),
      v(
        "datalist",
        { id: "rules" },
        ALL_RULES.map((value) => v("option", { value })),
      ),
      tick("misere", t("turn_last_loses")),
    ],
    tactix: () => [tick("misere", t("turn_last_loses")), v("div", {}, button(t("tactix_lay_out"), toBoard))],
    abstrac: () => [
      list("length", t("abstrac_length"), lengths()),
      tick("fair", t("abstrac_fair")),
      tick("reversal", t("abstrac_reversal")),
    ],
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
