// The fields in which a heap game is set up.
import { button } from "../../ui/controls.js";
import { v } from "../../ui/patch.js";
import { t } from "../../words/say.js";
import { ALL_RULES } from "./rule-names.js";

/** @import { Fields } from "../types.js" */

/** The ready-made games. A preset leaves the opponent and the first move as they were chosen. */
const PRESETS = {
  classic: { heaps: "3 4 5", rule: "nim" },
  matches: { heaps: "13", rule: "take:1-3" },
  marienbad: { heaps: "1 3 5 7", rule: "nim", misere: "on" },
  kayles: { heaps: "11", rule: "kayles" },
  wythoff: { heaps: "7 10", rule: "wythoff" },
};

/** @param {Fields} fields */
export function nimFields(fields) {
  const { draft, change, text } = fields;
  const presets = Object.entries(PRESETS).map(([name, preset]) =>
    button(
      t("nim_preset", { choice: /** @type {keyof typeof PRESETS} */ (name) }),
      () => change({ misere: "", ...preset }),
      {
        class: "small",
        "aria-pressed":
          preset.heaps === draft.heaps &&
          preset.rule === draft.rule &&
          "misere" in preset === Boolean(draft.misere),
      },
    ),
  );
  return [v("div", { class: "row" }, presets), text("heaps", t("nim_field_heaps")), ruleFields(fields)];
}

/** The fields for the rule and the convention. @param {Fields} fields */
export function ruleFields({ text, tick }) {
  return [
    text("rule", t("nim_field_rule"), { list: "rules", autocapitalize: "none", spellcheck: "false" }),
    v("p", { class: "soft" }, t("nim_rule_examples")),
    v(
      "datalist",
      { id: "rules" },
      ALL_RULES.map((value) => v("option", { value })),
    ),
    tick("misere", t("turn_last_loses")),
  ];
}
