// The dialogs that print for a teacher: puzzles, a chart to fill in, and the plan of a lesson.
import { ask, fromBase64, newSeed } from "../api.js";
import { download } from "../files.js";
import { reasonOf } from "../refusal.js";
import { askToPrint } from "../shelf/printing.js";
import { button, numbers } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { usualPaper } from "../words/language.js";
import { labels, message, say, sentences, t } from "../words/say.js";
import { fieldsFor } from "./fields.js";
import { gradeOptions } from "./steps.js";

/** @import { PageGame } from "./types.js" */
/** @import { Figure, Lesson, SettingTexts, Value } from "../types.js" */
/** @import { Frame } from "./frame.js" */

/** @param {string} name @param {Parameters<typeof askToPrint>[0]} task @param {AbortSignal} signal */
async function downloadPdf(name, task, signal) {
  download(name, fromBase64(String(await askToPrint(task, signal))), "application/pdf");
  return name;
}

/** @param {Lesson} lesson @param {AbortSignal} signal */
export const downloadPlan = (lesson, signal, paper = usualPaper()) =>
  downloadPdf(`${lesson}-lesson.pdf`, { do: "lesson_plan", lesson, paper }, signal);

/** @param {SettingTexts} chosen @param {AbortSignal} signal */
async function downloadChart(chosen, signal) {
  const { task, rows } = await ask({ op: "chart", settings: chosen }, signal);
  const chart = { title: t("nim_chart_title"), task: say(task), rows, paper: chosen.paper };
  return downloadPdf("nim-chart.pdf", { do: "chart", chart }, signal);
}

/** @param {PageGame} game @param {SettingTexts} chosen @param {AbortSignal} signal */
async function downloadPuzzles(game, chosen, signal) {
  const [grade, count] = [Number(chosen.grade), Number(chosen.count)];
  const { title, task, puzzles } = await ask(
    { op: "puzzles", game: game.name, grade, count, seed: newSeed(), settings: chosen },
    signal,
  );
  const worksheet = {
    title: say(title),
    task: say(task),
    puzzles: puzzles.map(
      ({ diagram, solution, reason }) =>
        /** @type {[Figure, string]} */ ([diagram, say(sentences(solution, reason))]),
    ),
    paper: chosen.paper,
  };
  return downloadPdf(`${game.name}-${grade}.pdf`, { do: "worksheet", worksheet }, signal);
}

/** @param {Frame} frame @param {PageGame} game @param {number} grade @param {AbortSignal} leaveSignal */
export function openWorksheet(frame, game, grade, leaveSignal) {
  /** @type {SettingTexts} */
  const chosen = {
    sheet: "puzzles",
    grade: String(grade),
    count: "12",
    paper: usualPaper(),
    ...game.puzzleRules?.usual,
  };
  let isWorking = false;
  /** @type {Value} */
  let said = "";

  async function write() {
    if (chosen.sheet === "plan")
      return message("worksheet_plan_downloaded", {
        name: await downloadPlan("nim", leaveSignal, chosen.paper),
      });
    const written =
      chosen.sheet === "chart"
        ? downloadChart(chosen, leaveSignal)
        : downloadPuzzles(game, chosen, leaveSignal);
    return message("worksheet_downloaded", { name: await written });
  }

  async function print() {
    if (isWorking) return;
    [isWorking, said] = [true, message("turn_working")];
    frame.draw();
    said = await write().catch(reasonOf);
    isWorking = false;
    frame.draw();
  }

  const fields = fieldsFor(chosen, (changes) => {
    Object.assign(chosen, changes);
    if (!isWorking) said = "";
    frame.draw();
  });
  frame.open(t("worksheet"), () => [
    v(
      "div",
      { class: "fields" },
      game.hasLesson &&
        fields.list("sheet", t("worksheet_what"), labels("worksheet_kind", ["puzzles", "chart", "plan"])),
      chosen.sheet === "puzzles" && [
        fields.list("grade", t("worksheet_grade"), gradeOptions()),
        fields.list("count", t("worksheet_count"), numbers([4, 8, 12, 24, 36, 60])),
      ],
      fields.list("paper", t("option_paper"), labels("option_papers", ["a4", "letter"])),
    ),
    chosen.sheet !== "plan" && game.puzzleRules?.fields(fields),
    v(
      "div",
      { class: "at-foot stack" },
      v("p", { role: "status" }, say(said)),
      button(t("worksheet_download"), print, { class: "main" }),
    ),
  ]);
}
