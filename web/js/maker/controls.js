// The deck maker's fields and messages.

import { button, closeDialog, labelled } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t, textRuns } from "../words/say.js";

/** @import { Attributes, Described } from "../ui/patch.js" */
/** @import { Message, Value } from "../types.js" */
/** @import { Maker } from "./state.js" */

/** @param {string} control */
function goTo(control) {
  closeDialog();
  const place = document.querySelector(`[data-control="${control}"]`);
  place?.closest("details")?.setAttribute("open", "");
  place?.scrollIntoView({ block: "center" });
  /** @type {HTMLElement | null | undefined} */ (
    place?.querySelector("input:not([hidden]), select, button")
  )?.focus({ preventScroll: true });
}

/** A message in words. Each setting that it names is a link to its control. @param {Value} said */
export const textWithLinks = (said) =>
  textRuns(said).map(({ text, control }) => {
    if (!control) return text;
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      goTo(control);
    };
    return v("a", { href: "#/make", onclick }, text);
  });

/** The messages about one control. @param {Maker} maker @param {string} cause */
export function messages(maker, cause) {
  const fieldError = maker.now.fieldErrors.get(cause);
  const notices = maker.now.deck?.notices.filter((notice) => notice.cause === cause) ?? [];

  return [
    fieldError && v("p", { class: "message bad" }, textWithLinks(fieldError)),
    notices.map(({ id, isBad, texts }) =>
      v(
        "div",
        { key: id, class: `message ${isBad ? "bad" : "soft"}`, "data-notice": id },
        button("×", () => maker.dismiss(id), { class: "small dismiss", "aria-label": t("make_dismiss") }),
        v(
          "ul",
          {},
          texts.map((text) => v("li", {}, textWithLinks(text))),
        ),
      ),
    ),
  ];
}

/**
 * A field whose text is submitted when it is left or on Enter.
 * @param {Maker} maker
 * @param {string} cause
 * @param {string} own the document's value
 * @param {(text: string) => unknown} submit
 * @param {Attributes} [more]
 * @param {(text: string) => Message | undefined} [check] why a text will not do, if it will not
 */
export function textInput(maker, cause, own, submit, more = {}, check) {
  const { drafts, fieldErrors } = maker.now;
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const [text, fault] = [target.value, check?.(target.value)];
    const submitIfValid = () => {
      if (fault) fieldErrors.set(cause, fault);
      else submit(text);
      maker.changed();
    };
    drafts.set(cause, { text, submit: submitIfValid });
    if (!fault) fieldErrors.delete(cause);
    maker.changed();
  };
  const finish = () => drafts.get(cause)?.submit();
  // Enter tries a refused text again, which may do now, such as after a font was added.
  const onkeydown = (/** @type {KeyboardEvent & { target: HTMLInputElement }} */ event) => {
    const isRefused = maker.now.deck?.notices.some((notice) => notice.cause === cause && notice.isInField);
    if (event.key !== "Enter" || event.isComposing || !isRefused) return;
    oninput(event);
    finish();
  };
  const value = maker.shownIn(cause, own);
  return v("input", {
    key: maker.now.id,
    value,
    autocomplete: "off",
    oninput,
    onkeydown,
    onchange: finish,
    onblur: finish,
    ...more,
  });
}

/**
 * A control with its label, and its messages below.
 * @param {Maker} maker
 * @param {string} cause
 * @param {string} label
 * @param {Described} control
 */
export const field = (maker, cause, label, control) => [
  labelled(label, control, { "data-control": cause }),
  messages(maker, cause),
];
