// What a teacher learns from a class's game. The names of those who missed something are only in the CSV
// file, since the class sees this screen.
import { seconds } from "../dobble/alone.js";
import { download } from "../files.js";
import { stillBoard, stillMatch } from "../games/still.js";
import { againstComputer } from "../players.js";
import { button } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { say, t } from "../words/say.js";

/** @import { PageGame } from "../games/types.js" */
/** @import { PuzzleReport, SymbolReport } from "../types.js" */
/** @import { Child } from "../ui/patch.js" */
/** @import { Visit } from "./visit.js" */

const PICTURE = { width: 280, height: 190 };

/** @param {Visit} visit @param {string} about @param {Child} content */
function report(visit, about, content) {
  const save = async () => download(`${t("class_file")}.csv`, await visit.fetch("report"), "text/csv");
  return v(
    "section",
    { key: "report", class: "panel stack" },
    v(
      "div",
      { class: "row heading" },
      v("h2", {}, t("class_report")),
      button(t("class_save"), save, { class: "main" }),
    ),
    v("p", { class: "soft" }, about),
    content,
  );
}

/** @param {Visit} visit @param {SymbolReport[]} symbols */
export function symbolsReport(visit, symbols) {
  const headings = [t("class_symbol"), t("class_missed"), t("class_time")];
  const rows = symbols.map(({ name, drawing, pupils, missed_by, time }) =>
    v(
      "tr",
      {},
      v("td", {}, visit.deck && v("img", { src: visit.deck.urls[drawing], alt: "" }), v("bdi", {}, name)),
      v(
        "td",
        { class: missed_by.length > 0 ? "bad" : null },
        t("class_found", { found: missed_by.length, all: pupils }),
      ),
      v("td", {}, time === null ? "–" : seconds(time)),
    ),
  );
  const head = v(
    "tr",
    {},
    headings.map((label) => v("th", { scope: "col" }, label)),
  );
  return report(visit, t("class_report_about"), v("table", { class: "class-report" }, head, rows));
}

/** @param {Visit} visit @param {PageGame} game @param {PuzzleReport[]} puzzles */
export function puzzlesReport(visit, game, puzzles) {
  const items = puzzles.map(({ number, view, solution, pupils, missed_by, commonest }) =>
    v(
      "li",
      { key: number, class: "stack" },
      v(
        "h3",
        { class: missed_by.length > 0 ? "bad" : null },
        t("puzzle_race_missed", { number, missed: missed_by.length, pupils }),
      ),
      stillBoard(stillMatch(game, view, againstComputer()), PICTURE),
      commonest && v("p", {}, t("puzzle_race_commonest", { described: commonest })),
      v("details", {}, v("summary", {}, t("puzzle_race_solution")), v("p", {}, say(solution))),
    ),
  );
  return report(visit, t("puzzle_race_report_about"), v("ul", { class: "missed-puzzles" }, items));
}
