// Building elements. Text only ever goes in as text.

import { reasonOf } from "./refusal.js";
import { say, t } from "./words/say.js";

/** @import { Value } from "./types.js" */
/** @typedef {Node | string | false | null | undefined} Child */
/**
 * @typedef {Record<
 *   string,
 *   string | number | boolean | null | undefined
 *     | Record<string, string | number>
 *     | ((event: any) => unknown)
 * >} Attributes
 */

/**
 * Makes an element. `on…` attributes are handlers whose errors are shown, and `style` is an object.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), reportingErrors(value));
    else if (value && typeof value === "object")
      for (const [key, part] of Object.entries(value)) element.style.setProperty(key, String(part));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nonEmpty(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
const nonEmpty = (children) => /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));

/**
 * Replaces an element's children. The focus goes to the new one with the same `data-key`, or else to the
 * first that can take it.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused instanceof HTMLElement ? focused.dataset.key : undefined;
  parent.replaceChildren(...nonEmpty(children));
  if (key === undefined) return;
  const keyed = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-key]:enabled")]);
  (keyed.find((element) => element.dataset.key === key) ?? keyed[0])?.focus({ preventScroll: true });
}

export const alertArea = h("div", { class: "alert", role: "alert" });

/** Shows an error to the user, unless it only says that some work was stopped. @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  warn(reasonOf(error));
}

/** @param {Value} reason */
export function warn(reason) {
  fill(
    alertArea,
    h(
      "div",
      { class: "panel row" },
      h("p", {}, say(reason)),
      button(t("close"), () => fill(alertArea), { class: "small" }),
    ),
  );
}

/**
 * Wraps a function so that its errors are shown to the user.
 * @template {unknown[]} A
 * @param {(...values: A) => unknown} action
 * @returns {(...values: A) => Promise<void>}
 */
export function reportingErrors(action) {
  return async (...values) => {
    try {
      await action(...values);
    } catch (error) {
      report(error);
    }
  };
}

/** @param {string} label @param {() => unknown} onclick @param {Attributes} [more] */
export const button = (label, onclick, more = {}) =>
  h(
    "button",
    { type: "button", onclick, "data-key": label, ...more, class: `button ${more.class ?? ""}` },
    label,
  );

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h(
    "label",
    { class: control.tagName === "SELECT" ? "field with-list" : "field" },
    h("span", {}, label),
    control,
  );

/** @param {Record<string, string>} options @param {string} value @param {Attributes} [more] */
export const select = (options, value, more = {}) =>
  h(
    "select",
    more,
    Object.entries(options).map(([key, label]) =>
      h("option", { value: key, selected: key === value }, label),
    ),
  );

/** The options of a list of numbers, each of which is its own label. @param {number[]} values */
export const numbers = (values) => Object.fromEntries(values.map((value) => [value, String(value)]));

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * @param {Attributes} attributes
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {...(Child | Child[])} children
 */
export function form(attributes, submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    return submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))));
  };
  /** @type {HTMLFormElement} */
  const element = h("form", { ...attributes, onsubmit }, ...children);
  return element;
}

/**
 * Opens a dialog, which is removed when it closes.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function dialog(title, ...children) {
  const close = button(t("close"), () => element.close(), { class: "small" });
  const body = h(
    "div",
    { class: "stack" },
    h("div", { class: "row heading" }, h("h2", {}, title), close),
    ...children,
  );
  /** @type {HTMLDialogElement} */
  const element = h("dialog", { class: "panel", "aria-label": title, onclose: () => element.remove() }, body);
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * A screen's title, with its rules a tap away.
 * @param {string} title
 * @param {string[]} [rules]
 * @param {...Child} links
 */
export function heading(title, rules, ...links) {
  const showRules =
    rules &&
    button(t("rules"), () =>
      dialog(
        t("rules"),
        rules.map((text) => h("p", {}, text)),
      ),
    );
  return h(
    "div",
    { class: "row heading" },
    h("h1", { tabindex: -1 }, title),
    h("div", { class: "row" }, links, showRules),
  );
}

/** The way that an arrow key points, as x and y. @param {KeyboardEvent} event */
export const arrowOf = (event) =>
  ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] })[event.key];

/** @type {WeakSet<HTMLElement>} */
const rovingGroups = new WeakSet();

/**
 * Makes a group of buttons one stop for Tab, with the arrow keys to move among them. Call it again when the
 * group's buttons have changed.
 * @template {HTMLElement} Group
 * @param {Group} group
 * @returns {Group}
 */
export function roving(group) {
  const all = () => [...group.querySelectorAll("button")];
  const setTabStop = (/** @type {EventTarget | null} */ on) =>
    all().forEach((other) => (other.tabIndex = other === on ? 0 : -1));
  setTabStop(group.querySelector('[tabindex="0"]') ?? all()[0]);
  if (rovingGroups.has(group)) return group;
  rovingGroups.add(group);
  group.addEventListener("focusin", (event) => setTabStop(event.target));
  group.addEventListener("keydown", (event) => {
    const way = arrowOf(event);
    if (!way || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const buttons = all();
    const from = event.target.getBoundingClientRect();
    const distances = buttons.map((other) => {
      const to = other.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      const ahead = x * way[0] + y * way[1];
      const aside = Math.abs(x * way[1] + y * way[0]);
      return ahead > 12 ? ahead + 3 * aside : Infinity;
    });
    const nearest = Math.min(...distances);
    if (nearest < Infinity) buttons[distances.indexOf(nearest)].focus();
  });
  return group;
}
