// The controls for the settings of a game with turns, at one screen or in a room.
import { checkbox, labelled, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";

/** @import { SettingTexts } from "../types.js" */
/** @import { Fields } from "./types.js" */

/** @param {SettingTexts} draft @param {Fields["change"]} change @returns {Fields} */
export const fieldsFor = (draft, change) => ({
  draft,
  change,
  list(name, label, options) {
    // A link may have a value that the list does not offer.
    const all = draft[name] in options ? options : { ...options, [draft[name]]: draft[name] };
    return labelled(
      label,
      select(all, draft[name], (value) => change({ [name]: value })),
    );
  },
  text(name, label, more = {}) {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      change({ [name]: target.value });
    return labelled(label, v("input", { value: draft[name], autocomplete: "off", oninput, ...more }));
  },
  tick: (name, label) => checkbox(label, Boolean(draft[name]), (is) => change({ [name]: is ? "on" : "" })),
});

/** The options of a list of sizes such as `3x4`. @param {string[]} sizes */
export const sizeOptions = (sizes) =>
  Object.fromEntries(sizes.map((size) => [size, size.replace("x", " × ")]));
