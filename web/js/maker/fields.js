// The controls that set one option of a deck.
import { select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { readNumber } from "../words/numbers.js";
import { at, message, say, t } from "../words/say.js";
import { field, messages, textInput } from "./controls.js";

/** @import { Range } from "../words/numbers.js" */
/** @import { Label } from "../words/say.js" */
/** @import { Setting } from "../types.js" */
/** @import { Maker } from "./state.js" */

/**
 * Sets one option of the deck. The controls hold text, so it is left to the press to check the value's type.
 * @param {Maker} maker
 * @param {Setting["name"]} name
 * @param {unknown} value
 * @param {string} typed
 */
export const set = (maker, name, value, typed) => maker.set(/** @type {Setting} */ ({ name, value }), typed);

/**
 * @param {Maker} maker
 * @param {Setting["name"]} name
 * @param {string} label
 * @param {Record<string, string>} options
 * @param {string | number | null} own
 * @param {(text: string) => unknown} [read]
 */
export function choice(maker, name, label, options, own, read = (text) => text || null) {
  const choose = (/** @type {string} */ text) => set(maker, name, read(text), text);
  // A choice that was refused is not shown, since the list could then not be set to it again.
  const waiting = maker.waitingIn(name);
  return field(maker, name, label, select(options, waiting ?? String(own ?? ""), choose));
}

/**
 * A field for a number as the language writes it. One with a `placeholder` may be left empty.
 * @param {Maker} maker
 * @param {Setting["name"]} name
 * @param {Label} label
 * @param {number | null} own
 * @param {Range} range
 * @param {string} [placeholder]
 */
export function number(maker, name, label, own, range, placeholder) {
  const read = (/** @type {string} */ text) =>
    placeholder && text.trim() === "" ? null : readNumber(text, range);
  const check = (/** @type {string} */ text) => {
    const value = read(text);
    return value === null || typeof value === "number" ? undefined : at(message(label), value);
  };
  const submit = (/** @type {string} */ text) => set(maker, name, read(text), text);
  const attributes = { inputmode: range.isWhole ? "numeric" : "decimal", placeholder };
  return field(maker, name, t(label), textInput(maker, name, say(own ?? ""), submit, attributes, check));
}

/** @param {Maker} maker @param {Setting["name"]} name @param {string} label @param {boolean} own */
export function tick(maker, name, label, own) {
  const waiting = maker.waitingIn(name);
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    set(maker, name, target.checked, String(target.checked));
  const box = v("input", { type: "checkbox", checked: (waiting ?? String(own)) === "true", onchange });
  return [v("label", { class: "tick", "data-control": name }, box, label), messages(maker, name)];
}
