import { askMaker, toBase64 } from "../api.js";
import { blocks, field, fill, form, h, heading, inPageWords } from "../dom.js";
import { acceptFiles, chooser } from "../files.js";
import { W } from "../words.js";

/** @import { Block } from "../types.js" */

const C = W.check;

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} left */
export function checker(screen, _link, left) {
  const result = h("div", { class: "stack", "aria-live": "polite" });

  /** @param {{ blob: Blob }[]} files */
  async function check([file]) {
    if (!file) return;
    fill(result);
    /** @type {{ valid: boolean, blocks: Block[], notes: string[] }} */
    const report = await askMaker({ do: "check", data: await toBase64(file.blob) }, {}, left);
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
  const text = field(C.text, h("textarea", { name: "deck", rows: 12, required: true, spellcheck: "false" }));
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
