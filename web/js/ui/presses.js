// A press counts only for a control that was there when its user decided on it.
import { madeAt } from "./patch.js";

/** A tap that begins this soon after the last one ended, and this near to it, is its second half. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 32 };

/** @type {{ began: number, ended: number, x: number, y: number }} */
let press = { began: 0, ended: -Infinity, x: 0, y: 0 };
/**
 * When the first half began, while the present press is the second half of a double tap.
 * @type {number | undefined}
 */
let firstHalf;

/** Whether the present press repeats the one before it. */
export const isDoubleTap = () => firstHalf !== undefined;

/**
 * Whether an element appeared under the finger, during this press or the first half of its double tap.
 * @param {Element} element
 */
export const appearedUnderFinger = (element) => madeAt(element) > (firstHalf ?? press.began);

export function guardPresses() {
  const early = { capture: true };
  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y, pointerType }) => {
      const began = performance.now();
      const isNear = Math.hypot(x - press.x, y - press.y) < DOUBLE_TAP.pixels;
      // The browser counts the clicks of a mouse itself, by its user's own setting.
      const isRepeat = pointerType !== "mouse" && isNear && began - press.ended < DOUBLE_TAP.milliseconds;
      firstHalf = isRepeat ? press.began : undefined;
      press = { began, ended: -Infinity, x, y };
    },
    early,
  );
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => (press.ended = performance.now()), early);
  addEventListener(
    "click",
    (event) => {
      const control =
        event.target instanceof Element && event.target.closest(".game :is(a, button, label, select)");
      if (!control || event.detail === 0 || !appearedUnderFinger(control)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    early,
  );
}
