import { toBase64 } from "../api.js";
import { alertArea, field, fill, form, h, heading, numbers, select, warn } from "../dom.js";
import { acceptFiles, chooser } from "../files.js";
import { create } from "../patch.js";
import { separators } from "../reading-choices.js";
import { recall, remember } from "../remembered.js";
import { askPress } from "../shelf/press.js";
import { explanation } from "../explanation.js";
import { anyOf } from "../signals.js";
import { message, say, t } from "../words/say.js";

/** @import { Checked, ReadingChoices } from "../types.js" */

/**
 * The controls that overrule the guesses about a deck's file, and a way to read them.
 * @param {() => unknown} onchange
 */
function readingControls(onchange) {
  const yesOrNo = (/** @type {string} */ yes, /** @type {string} */ no) =>
    select({ "": t("table_guessed"), yes, no }, "");
  const count = () => select({ "": t("table_guessed"), ...numbers([1, 2, 3, 4, 5, 6, 7, 8, 9]) }, "");
  const [separator, column, sheet] = [select(separators(), ""), count(), count()];
  const [header, ticks] = [
    yesOrNo(t("checker_yes"), t("checker_no")),
    yesOrNo(t("checker_yes"), t("checker_no")),
  ];
  const inColumns = yesOrNo(t("checker_in_columns"), t("checker_in_rows"));
  const fields = [
    field(t("table_separator"), separator),
    field(t("table_header"), header),
    field(t("checker_column"), column),
    field(t("checker_ticks"), ticks),
    field(t("checker_cards_in"), inColumns),
    field(t("table_sheet"), sheet),
  ];
  const answer = (/** @type {HTMLSelectElement} */ { value }) => (value ? value === "yes" : undefined);
  return {
    element: h(
      "details",
      { onchange },
      h("summary", {}, t("table_otherwise")),
      h("div", { class: "fields" }, fields),
    ),
    /** @returns {ReadingChoices} */
    read: () => ({
      separator: separator.value || undefined,
      header: answer(header),
      column: Number(column.value) || undefined,
      sheet: Number(sheet.value) || undefined,
      ticks: answer(ticks),
      cards_in_columns: answer(inColumns),
    }),
  };
}

/**
 * @param {HTMLElement} screen
 * @param {URLSearchParams} _link
 * @param {AbortSignal} leaveSignal
 * @param {{ report?: Checked }} kept
 */
export function checker(screen, _link, leaveSignal, kept) {
  const result = h("div", { class: "stack", "aria-live": "polite" });
  let asking = new AbortController();
  /** @type {{ blob: Blob }[]} */
  let checked = [];
  const reading = readingControls(() => check(checked));

  /** @param {{ blob: Blob }[]} files */
  async function check([file]) {
    if (!file) return;
    checked = [file];
    asking.abort();
    asking = new AbortController();
    const signal = anyOf(leaveSignal, asking.signal);
    kept.report = undefined;
    fill(result);
    fill(alertArea);
    kept.report = await askPress(
      { do: "check", data: await toBase64(file.blob), choices: reading.read() },
      signal,
    );
    draw(kept.report);
  }

  /** @param {Checked} report */
  function draw(report) {
    const [verdict, ...details] = explanation(report.parts).map(create);
    verdict.className = report.valid ? "good" : "bad";
    const notes = h(
      "ul",
      { class: "notes soft" },
      report.notes.map((note) => h("li", {}, say(note))),
    );
    fill(
      result,
      h(
        "div",
        { class: "panel stack" },
        verdict,
        details,
        report.notes.length > 0 && h("h2", {}, t("checker_read")),
        notes,
      ),
    );
  }

  if (kept.report) draw(kept.report);
  acceptFiles(check, leaveSignal);
  const oninput = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) =>
    remember("checker", target.value);
  const box = h("textarea", { name: "deck", rows: 12, spellcheck: "false", oninput }, recall("checker"));
  const text = field(t("checker_text"), box);
  const actions = h(
    "div",
    { class: "row" },
    h("button", { class: "button main" }, t("checker_go")),
    chooser(t("checker_file"), check),
  );
  const entry = form(
    { class: "panel stack" },
    ({ deck }) => (deck.trim() ? check([{ blob: new Blob([deck]) }]) : warn(message("checker_empty"))),
    text,
    actions,
    reading.element,
  );
  screen.append(
    heading(t("title", { choice: "check" })),
    h("p", {}, t("checker_lead")),
    h("div", { class: "columns even" }, entry, result),
  );
}
