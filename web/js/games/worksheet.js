// The dialog that prints puzzles.
import { ask, fromBase64, newSeed } from "../api.js";
import { download } from "../files.js";
import { reasonOf } from "../refusal.js";
import { askToPrint } from "../shelf/printing.js";
import { button, labelled, numbers, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { usualPaper } from "../words/language.js";
import { labels, message, say, t } from "../words/say.js";

/** @import { PageGame } from "./types.js" */
/** @import { Figure, Value } from "../types.js" */
/** @import { Frame } from "./frame.js" */

/** @param {Frame} frame @param {PageGame} game @param {number} firstGrade @param {AbortSignal} leaveSignal */
export function openWorksheet(frame, game, firstGrade, leaveSignal) {
  const chosen = { grade: String(firstGrade), count: "12", paper: usualPaper() };
  let isWorking = false;
  /** @type {Value} */
  let said = "";

  async function write() {
    const [grade, count] = [Number(chosen.grade), Number(chosen.count)];
    const { task, puzzles } = await ask(
      { op: "puzzles", game: game.name, grade, count, seed: newSeed() },
      leaveSignal,
    );
    const worksheet = {
      title: t("puzzle_title", { game: game.title(), grade }),
      task: say(task),
      puzzles: puzzles.map(
        ({ diagram, solution }) => /** @type {[Figure, string]} */ ([diagram, say(solution)]),
      ),
      paper: chosen.paper,
    };
    const name = `${game.name}-${grade}.pdf`;
    download(
      name,
      fromBase64(await askToPrint({ do: "worksheet", worksheet }, leaveSignal)),
      "application/pdf",
    );
    return message("worksheet_downloaded", { name });
  }

  async function print() {
    if (isWorking) return;
    [isWorking, said] = [true, message("turn_working")];
    frame.draw();
    said = await write().catch(reasonOf);
    isWorking = false;
    frame.draw();
  }

  const list = (
    /** @type {keyof typeof chosen} */ name,
    /** @type {string} */ label,
    /** @type {Record<string, string>} */ options,
  ) =>
    labelled(
      label,
      select(options, chosen[name], (value) => (chosen[name] = value)),
    );
  frame.open(t("worksheet"), () => [
    v(
      "div",
      { class: "fields" },
      list("grade", t("worksheet_grade"), numbers([1, 2, 3, 4, 5])),
      list("count", t("worksheet_count"), numbers([4, 8, 12, 24, 36, 60])),
      list("paper", t("option_paper"), labels("option_papers", ["a4", "letter"])),
    ),
    v(
      "div",
      { class: "at-foot stack" },
      v("p", { role: "status" }, say(said)),
      button(t("worksheet_download"), print, { class: "main" }),
    ),
  ]);
}
