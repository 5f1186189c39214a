// A row of numbers to choose from: the steps of a course, or the grades of the puzzles.
import { singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";

/**
 * @param {{ label: string, isDone?: boolean }[]} steps
 * @param {number} present
 * @param {(index: number) => unknown} choose
 */
export const stepButtons = (steps, present, choose) =>
  steps.map(({ label, isDone }, index) =>
    v(
      "button",
      {
        type: "button",
        class: `step ${isDone ? "done" : ""}`,
        "aria-label": label,
        "aria-current": index === present ? "step" : null,
        onclick: singleClick(() => choose(index)),
      },
      String(index + 1),
    ),
  );
