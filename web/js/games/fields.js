// The controls for the settings of a game with turns, at one screen or in a room.
import { button, checkbox, labelled, select } from "../controls.js";
import { v } from "../patch.js";
import { t } from "../words/say.js";
import { ALL_RULES } from "./rule-names.js";

/** @import { Child } from "../patch.js" */
/** @import { GameName } from "../types.js" */
/** @import { Settings } from "./match.js" */

/** The ready-made games of Nim. A preset leaves all other settings as they were chosen. */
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

/**
 * The fields that change a draft of the settings. `list` makes a drop-down list, and `own` has the fields for
 * each game's own rules.
 * @param {Settings} draft
 * @param {(changes: Settings) => void} change
 */
export function fieldsFor(draft, change) {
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

  const presets = () =>
    Object.entries(PRESETS).map(([name, preset]) =>
      button(t("nim_preset", { choice: /** @type {keyof typeof PRESETS} */ (name) }), () => change(preset), {
        class: "small",
        "aria-pressed": preset.heaps === draft.heaps && preset.rule === draft.rule,
      }),
    );
  /** @type {Record<GameName, () => Child>} */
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
    tactix: () => tick("misere", t("turn_last_loses")),
    abstrac: () => [
      list("length", t("abstrac_length"), lengths()),
      tick("fair", t("abstrac_fair")),
      tick("reversal", t("abstrac_reversal")),
    ],
  };
  return { list, own };
}
