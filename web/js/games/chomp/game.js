// Chomp on the page.
import { range } from "../../range.js";
import { v } from "../../ui/patch.js";
import { message, sentences, t } from "../../words/say.js";
import { sizeOptions } from "../fields.js";
import { gridBoard } from "../grid.js";
import { course } from "./course.js";

/** @import { PageGame } from "../types.js" */

const SIZES = ["2x5", "3x4", "4x4", "4x5", "4x7", "5x6", "6x7", "6x9", "8x10"];

/** A bar with a bite out of it. */
function picture() {
  const square = (/** @type {number} */ x, /** @type {number} */ y) => [
    v("rect", { x, y, width: 0.96, height: 0.96, rx: 0.07, fill: "#542e18" }),
    v("rect", { x: x + 0.12, y: y + 0.12, width: 0.72, height: 0.72, rx: 0.05, fill: "#8a5430" }),
  ];
  const squares = [5, 5, 3].map((length, row) => range(length).map((column) => square(column, row)));
  return v("svg", { viewBox: "0 0 5 3", width: 150, height: 90 }, squares);
}

/** @type {PageGame} */
export const chomp = {
  name: "chomp",
  order: 4,
  title: () => t("chomp_title"),
  blurb: () => t("chomp_blurb"),
  picture,
  howToMove: () => t("chomp_rules"),
  rules: () => [t("chomp_rules"), t("turn_rules_trying")],
  reminder: () => message("chomp_how"),
  puzzlePrompt: () => sentences(message("chomp_puzzle_task"), message("chomp_how")),
  board: gridBoard,
  fields: ({ list }) => list("bar", t("chomp_field_bar"), sizeOptions(SIZES)),
  course,
};
