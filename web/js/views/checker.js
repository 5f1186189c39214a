import { toBase64 } from "../api.js";
import { alertArea, blocks, field, fill, form, h, heading, inPageWords } from "../dom.js";
import { acceptFiles, chooser } from "../files.js";
import { recall, remember } from "../remembered.js";
import { askPress } from "../shelf/press.js";
import { W } from "../words.js";

const C = W.check;

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} left */
export function checker(screen, _link, left) {
  const result = h("div", { class: "stack", "aria-live": "polite" });
  let asking = new AbortController();

  /** @param {{ blob: Blob }[]} files */
  async function check([file]) {
    if (!file) return;
    asking.abort();
    asking = new AbortController();
    const signal = AbortSignal.any([left, asking.signal]);
    fill(result);
    fill(alertArea);
    const report = await askPress({ do: "check", data: await toBase64(file.blob) }, signal);
    const [verdict, ...details] = blocks(report.blocks);
    verdict.className = report.valid ? "good" : "bad";
    const notes = h(
      "ul",
      { class: "notes soft" },
      report.notes.map((note) => h("li", {}, inPageWords(note))),
    );
    fill(
      result,
      h(
        "div",
        { class: "panel stack" },
        verdict,
        details,
        report.notes.length > 0 && h("h2", {}, C.read),
        notes,
      ),
    );
  }

  acceptFiles(check, left);
  const oninput = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) =>
    remember("checker", target.value);
  const box = h(
    "textarea",
    { name: "deck", rows: 12, required: true, spellcheck: "false", oninput },
    recall("checker"),
  );
  const text = field(C.text, box);
  const actions = h(
    "div",
    { class: "row" },
    h("button", { class: "button main" }, C.go),
    chooser(C.file, check),
  );
  const entry = form(
    { class: "panel stack" },
    ({ deck }) => check([{ blob: new Blob([deck]) }]),
    text,
    actions,
  );
  screen.append(
    heading(W.titles.check),
    h("p", {}, C.lead),
    h("div", { class: "columns even" }, entry, result),
  );
}
