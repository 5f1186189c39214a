// The one place where the page says what went wrong.
import { reasonOf } from "../refusal.js";
import { say, t } from "../words/say.js";
import { button } from "./controls.js";
import { create, onHandlerError, patch, v } from "./patch.js";

/** @import { Value } from "../types.js" */

export const alertArea = create(v("div", { class: "alert", role: "alert" }));

export const clearAlert = () => patch(alertArea);

/** @param {Value} reason */
export function warn(reason) {
  // A screen reader would not say the same words again unless they were put there anew.
  clearAlert();
  const close = button(t("close"), clearAlert, { class: "small" });
  patch(alertArea, v("div", { class: "panel row" }, v("p", {}, say(reason)), close));
}

/** Shows an error to the user, unless it only says that some work was stopped. @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  warn(reasonOf(error));
}

onHandlerError(report);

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
