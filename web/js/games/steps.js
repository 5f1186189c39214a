// A row of things to choose from: the steps of a course, or the grades of the puzzles.
import { range } from "../range.js";
import { singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";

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

export const GRADES = 5;

/** A grade as stars, since a number reads as a school year. @param {number} grade */
export const stars = (grade) => "★".repeat(grade) + "☆".repeat(GRADES - grade);

/**
 * Five stars, of which each chooses the grade that it stands for.
 * @param {number} present
 * @param {(grade: number) => unknown} choose
 */
export const starButtons = (present, choose) =>
  [...stars(present)].map((star, index) =>
    v(
      "button",
      {
        type: "button",
        class: "star",
        "aria-label": t("puzzle_grade", { grade: index + 1 }),
        "aria-pressed": index + 1 === present,
        onclick: singleClick(() => choose(index + 1)),
      },
      star,
    ),
  );

/** The options of a list of the grades. */
export const gradeOptions = (highest = GRADES) =>
  Object.fromEntries(range(highest).map((index) => [index + 1, stars(index + 1)]));
