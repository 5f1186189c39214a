import { toBase64 } from "../api.js";
import { alertArea, field, fill, form, h, heading, warn } from "../dom.js";
import { acceptFiles, chooser } from "../files.js";
import { recall, remember } from "../remembered.js";
import { askPress } from "../shelf/press.js";
import { explanation } from "../explanation.js";
import { message, say, t } from "../words/say.js";

/** @import { Checked } from "../types.js" */

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} left @param {{ report?: Checked }} kept */
export function checker(screen, _link, left, kept) {
  const result = h("div", { class: "stack", "aria-live": "polite" });
  let asking = new AbortController();

  /** @param {{ blob: Blob }[]} files */
  async function check([file]) {
    if (!file) return;
    asking.abort();
    asking = new AbortController();
    const signal = AbortSignal.any([left, asking.signal]);
    kept.report = undefined;
    fill(result);
    fill(alertArea);
    kept.report = await askPress({ do: "check", data: await toBase64(file.blob) }, signal);
    draw(kept.report);
  }

  /** @param {Checked} report */
  function draw(report) {
    const [verdict, ...details] = explanation(report.parts);
    verdict.className = report.valid ? "good" : "bad";
    const notes = h(
      "ul",
      { class: "notes soft" },
      report.messages.map((note) => h("li", {}, say(note))),
    );
    fill(
      result,
      h(
        "div",
        { class: "panel stack" },
        verdict,
        details,
        report.messages.length > 0 && h("h2", {}, t("checker_read")),
        notes,
      ),
    );
  }

  if (kept.report) draw(kept.report);
  acceptFiles(check, left);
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
  );
  screen.append(
    heading(t("title", { choice: "check" })),
    h("p", {}, t("checker_lead")),
    h("div", { class: "columns even" }, entry, result),
  );
}
