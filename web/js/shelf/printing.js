// Printing in a script that the press has no font for, such as Korean on the static site.
//
// The words on a deck's cards are drawn when they are added, and the deck keeps them. Those of the rules, the
// legend and a worksheet depend on the reader's language, so they are drawn here, and kept only by this tab.
import { Refusal } from "../refusal.js";
import { catalogue } from "../words/say.js";
import { lettersFor } from "./browser.js";
import { askPressRetrying } from "./press.js";

/** @import { DeckDocument, DeckReplies, DeckTask, Files, FontFile } from "../types.js" */
/**
 * @typedef {Extract<
 *   DeckTask,
 *   { do: "overview" | "preview" | "export" | "test_sheet" | "worksheet" | "chart" | "lesson_plan" }
 * >} PrintingTask
 */

/** All that has been drawn so far, as one font and its file. @type {{ fonts: FontFile[], files: Files }} */
let drawn = { fonts: [], files: {} };

/** The wording of every message whose id starts so, in all of its forms. @param {string} prefix */
const wordingOf = (prefix) =>
  Object.entries(catalogue.messages)
    .filter(([id]) => id.startsWith(prefix))
    .map(([, pattern]) => JSON.stringify(pattern));

/** Whether a deck prints anything in the reader's language besides a credit. @param {DeckDocument} document */
const hasSentences = ({ sheets }) => sheets.legend || sheets.rules_cards || sheets.has_box || sheets.label;

/**
 * The texts that a task prints besides those on the cards.
 * @param {PrintingTask} task
 * @param {AbortSignal} signal
 */
async function textsOf(task, signal) {
  if (task.do === "worksheet") return [...wordingOf("worksheet_"), JSON.stringify(task.worksheet)];
  if (task.do === "chart") return [...wordingOf("worksheet_"), JSON.stringify(task.chart)];
  if (task.do === "lesson_plan") return wordingOf("lesson_");
  if (task.do === "test_sheet") return wordingOf("paper_test_");
  if (!hasSentences(task.document)) return wordingOf("paper_credit");
  if (!task.document.sheets.legend) return [...wordingOf("paper_"), task.document.name];
  const captions = await askPressRetrying({ do: "captions", document: task.document }, signal);
  return [...wordingOf("paper_"), task.document.name, ...captions];
}

/**
 * Asks the press to print, with the browser's drawings of any letters that it lacks.
 * @template {PrintingTask} Task
 * @param {Task} task
 * @param {AbortSignal} signal
 * @returns {Promise<DeckReplies[Task["do"]]>}
 */
export async function askToPrint(task, signal) {
  let letters = drawn;
  const { edits, files } = await lettersFor(
    await textsOf(task, signal),
    letters.fonts,
    signal,
    letters.files,
  );
  const fonts = edits.flatMap((edit) => (edit.edit === "add_font" ? [edit.font] : []));
  if (fonts.length > 0) drawn = letters = { fonts, files };
  return askPressRetrying(task, signal, letters.files, letters.fonts[0]?.file);
}

/**
 * A document's overview, in which a rules sheet is no problem if the browser can draw its letters.
 * @param {DeckDocument} document
 * @param {AbortSignal} signal
 */
export async function overviewOf(document, signal) {
  const overview = await askPressRetrying({ do: "overview", document }, signal);
  if (!overview.problem || !hasSentences(document)) return overview;
  return askToPrint({ do: "overview", document }, signal).catch((error) => {
    // A deck with any other problem has no captions to draw.
    if (error instanceof Refusal) return overview;
    throw error;
  });
}
