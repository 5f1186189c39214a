// The fields in which a heap game is set up.
import { button, checkbox } from "../../ui/controls.js";
import { v } from "../../ui/patch.js";
import { t } from "../../words/say.js";
import { ALL_RULES } from "./rule-names.js";

/** @import { SettingTexts } from "../../types.js" */
/** @import { Fields } from "../types.js" */

/** The ready-made games. A preset leaves all other settings as they were chosen. */
const PRESETS = {
  classic: { heaps: "3 4 5", rule: "nim" },
  matches: { heaps: "13", rule: "take:1-3" },
  marienbad: { heaps: "1 3 5 7", rule: "nim", misere: "on" },
  kayles: { heaps: "11", rule: "kayles" },
  wythoff: { heaps: "7 10", rule: "wythoff" },
};

/** Whether the user asked for misère play themselves. If it came with a preset, it goes with that too. */
let hasChosenMisere = false;

/** @param {Fields} fields */
export function nimFields(fields) {
  const { draft, change, text } = fields;
  const choose = (/** @type {SettingTexts} */ preset) =>
    change({ misere: hasChosenMisere ? draft.misere : "", ...preset });
  const presets = Object.entries(PRESETS).map(([name, preset]) =>
    button(t("nim_preset", { choice: /** @type {keyof typeof PRESETS} */ (name) }), () => choose(preset), {
      class: "small",
      "aria-pressed": preset.heaps === draft.heaps && preset.rule === draft.rule,
    }),
  );
  return [v("div", { class: "row" }, presets), text("heaps", t("nim_field_heaps")), ruleFields(fields)];
}

/** The fields for the rule and the convention. @param {Fields} fields */
export function ruleFields({ draft, change, text }) {
  const setMisere = (/** @type {boolean} */ is) => {
    hasChosenMisere = is;
    change({ misere: is ? "on" : "" });
  };
  return [
    text("rule", t("nim_field_rule"), { list: "rules", autocapitalize: "none", spellcheck: "false" }),
    v("p", { class: "soft" }, t("nim_rule_examples")),
    v(
      "datalist",
      { id: "rules" },
      ALL_RULES.map((value) => v("option", { value })),
    ),
    checkbox(t("turn_last_loses"), Boolean(draft.misere), setMisere),
  ];
}
