// The checker of a deck that someone has typed, or has in a file.
import { toBase64 } from "../api.js";
import { explanation } from "../explanation.js";
import { acceptFiles, chooser } from "../files.js";
import { encodings, separators } from "../reading-choices.js";
import { recall, remember } from "../remembered.js";
import { askPress } from "../shelf/press.js";
import { anyOf } from "../signals.js";
import { clearAlert, warn } from "../ui/alert.js";
import { form, heading, labelled, numbers, select } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { message, say, t } from "../words/say.js";

/** @import { Checked, ReadingChoices } from "../types.js" */
/**
 * What the user has said of how the file is to be read. An empty text leaves that to a guess.
 * @typedef {Record<"separator" | "header" | "column" | "ticks" | "inColumns" | "sheet" | "encoding", string>} Chosen
 */

/** @param {Chosen} chosen @returns {ReadingChoices} */
function readingOf({ separator, header, column, ticks, inColumns, sheet, encoding }) {
  const answer = (/** @type {string} */ value) => (value ? value === "yes" : undefined);
  return {
    separator: separator || undefined,
    header: answer(header),
    column: Number(column) || undefined,
    sheet: Number(sheet) || undefined,
    ticks: answer(ticks),
    cards_in_columns: answer(inColumns),
    encoding: encoding || undefined,
  };
}

/** The controls that overrule the guesses about a file. @param {Chosen} chosen @param {() => unknown} changed */
function readingControls(chosen, changed) {
  /** @param {keyof Chosen} name @param {string} label @param {Record<string, string>} options */
  function list(name, label, options) {
    const choose = (/** @type {string} */ value) => {
      chosen[name] = value;
      return changed();
    };
    return labelled(label, select({ "": t("table_guessed"), ...options }, chosen[name], choose));
  }
  const yesOrNo = { yes: t("checker_yes"), no: t("checker_no") };
  const counts = numbers([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const fields = [
    list("separator", t("table_separator"), separators()),
    list("header", t("table_header"), yesOrNo),
    list("column", t("checker_column"), counts),
    list("ticks", t("checker_ticks"), yesOrNo),
    list("inColumns", t("checker_cards_in"), { yes: t("checker_in_columns"), no: t("checker_in_rows") }),
    list("sheet", t("table_sheet"), counts),
    list("encoding", t("table_encoding"), encodings()),
  ];
  return v("details", {}, v("summary", {}, t("table_otherwise")), v("div", { class: "fields" }, fields));
}

/** @param {Checked} report */
function reported({ valid, parts, notes }) {
  const [verdict, ...details] = explanation(parts);
  return v(
    "div",
    { class: "panel stack" },
    { ...verdict, attributes: { class: valid ? "good" : "bad" } },
    details,
    notes.length > 0 && v("h2", {}, t("checker_read")),
    v(
      "ul",
      { class: "notes soft" },
      notes.map((note) => v("li", {}, say(note))),
    ),
  );
}

/**
 * @param {HTMLElement} screen
 * @param {URLSearchParams} _link
 * @param {AbortSignal} leaveSignal
 * @param {{ report?: Checked }} kept
 */
export function checker(screen, _link, leaveSignal, kept) {
  /** @type {Chosen} */
  const chosen = { separator: "", header: "", column: "", ticks: "", inColumns: "", sheet: "", encoding: "" };
  let text = recall("checker");
  let asking = new AbortController();
  /** @type {{ blob: Blob }[]} */
  let checked = [];

  /** @param {{ blob: Blob }[]} files */
  async function check([file]) {
    if (!file) return;
    checked = [file];
    asking.abort();
    asking = new AbortController();
    const signal = anyOf(leaveSignal, asking.signal);
    kept.report = undefined;
    clearAlert();
    draw();
    const data = await toBase64(file.blob);
    kept.report = await askPress({ do: "check", data, choices: readingOf(chosen) }, signal);
    draw();
  }

  function draw() {
    const oninput = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => {
      text = target.value;
      remember("checker", text);
    };
    const entry = form(
      { class: "panel stack" },
      () => (text.trim() ? check([{ blob: new Blob([text]) }]) : warn(message("checker_empty"))),
      labelled(
        t("checker_text"),
        v("textarea", { name: "deck", rows: 12, spellcheck: "false", value: text, oninput }),
      ),
      v(
        "div",
        { class: "row" },
        v("button", { class: "button main" }, t("checker_go")),
        chooser(t("checker_file"), check),
      ),
      readingControls(chosen, () => check(checked)),
    );
    const result = v("div", { class: "stack", "aria-live": "polite" }, kept.report && reported(kept.report));
    patch(
      screen,
      heading(t("title", { choice: "check" })),
      v("p", {}, t("checker_lead")),
      v("div", { class: "columns even" }, entry, result),
    );
  }

  acceptFiles(check, leaveSignal);
  draw();
}
