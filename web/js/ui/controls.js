// The buttons, fields, lists and dialogs of every screen.
import { t } from "../words/say.js";
import { v } from "./patch.js";
import { isRepeat } from "./presses.js";

/** @import { Attributes, Child, Described } from "./patch.js" */

/**
 * A button that may be pressed again at once, such as Undo.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [more]
 */
export const repeatingButton = (label, onclick, more = {}) =>
  v("button", { type: "button", onclick, ...more, class: `button ${more.class ?? ""}` }, label);

/**
 * Wraps a handler of clicks so that the second half of a double tap does nothing, whatever has come to lie there.
 * @param {() => unknown} action
 */
export const singleClick = (action) => (/** @type {MouseEvent} */ event) => isRepeat(event) || action();

/** @param {string} label @param {() => unknown} action @param {Attributes} [more] */
export const button = (label, action, more = {}) =>
  repeatingButton(label, action, { ...more, onclick: singleClick(action) });

/** @param {string} label @param {Described} control @param {Attributes} [more] */
export const labelled = (label, control, more = {}) =>
  v(
    "label",
    { class: control.tag === "select" ? "field with-list" : "field", ...more },
    v("span", {}, label),
    control,
  );

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export const checkbox = (label, checked, change) =>
  v(
    "label",
    { class: "tick" },
    v("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) }),
    label,
  );

/**
 * @param {Record<string, string>} options
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Attributes} [more]
 */
export const select = (options, value, choose, more = {}) =>
  v(
    "select",
    { value, onchange: (event) => choose(event.target.value), ...more },
    Object.entries(options).map(([key, label]) => v("option", { key, value: key }, label)),
  );

/**
 * A dialog that is open for as long as it is drawn.
 * @param {string} title
 * @param {(isByButton: boolean) => unknown} closed is told whether a button closed it, and not Escape
 * @param {...Child} children
 */
export function dialog(title, closed, ...children) {
  const onclose = (/** @type {{ target: HTMLDialogElement }} */ { target }) =>
    closed(target.returnValue === "button");
  const onpatched = (/** @type {HTMLDialogElement} */ element) => {
    if (!element.dataset.wasShown && element.isConnected) element.showModal();
    element.dataset.wasShown = "yes";
  };
  const top = v(
    "div",
    { class: "row heading" },
    v("h2", {}, title),
    button(t("close"), closeDialog, { class: "small" }),
  );
  return v(
    "dialog",
    { key: title, class: "panel", "aria-label": title, onclose, onpatched },
    v("div", { class: "stack" }, top, children),
  );
}

/** Closes the dialog, in the way that gives the focus back to the button that opened it. */
export const closeDialog = () => document.querySelector("dialog")?.close("button");

/** The options of a list of numbers, each of which is its own label. @param {number[]} values */
export const numbers = (values) => Object.fromEntries(values.map((value) => [value, String(value)]));

/**
 * A form that the page itself deals with.
 * @param {Attributes} attributes
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} submit is given the fields that have names
 * @param {...Child} children
 */
export function form(attributes, submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(event.target)));
    return submit(values, event.target);
  };
  return v("form", { ...attributes, onsubmit }, ...children);
}

/** A screen's title, with any links beside it. @param {string} title @param {...Child} links */
export const heading = (title, ...links) =>
  v("div", { class: "row heading" }, v("h1", { tabindex: -1 }, title), v("div", { class: "row" }, links));
