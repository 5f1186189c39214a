// The editor of a rule file.
import { chooser, download } from "../files.js";
import { Refusal } from "../refusal.js";
import { button, checkbox, form, labelled, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { at, labels, message, say, t } from "../words/say.js";
import { EXAMPLES } from "./examples.js";
import { OWN_SLOTS, isSlot, keptText } from "./state.js";

/** @import { UserFile } from "../files.js" */
/** @import { Message } from "../types.js" */
/** @import { OwnGameState, Slot } from "./state.js" */

const INDENT = "    ";
/** The engine refuses a text past half of this, and a larger file is not even read. */
const MOST_BYTES = 2 << 20;

/** What keeps a keyboard from improving on code. */
export const AS_TYPED = {
  autocapitalize: "none",
  autocorrect: "off",
  autocomplete: "off",
  spellcheck: "false",
};

/** A refusal, with the line that caused it. @param {Message | null | undefined} fault */
export const faultShown = (fault) =>
  fault &&
  v(
    "div",
    { class: "stack fault", role: "alert" },
    v("p", { class: "bad" }, say(fault)),
    fault.excerpt && v("pre", { class: "wide", tabindex: 0, translate: "no" }, fault.excerpt),
  );

/**
 * Enter keeps the indent, and adds one after a colon. With Ctrl it runs the file. Tab is left to move the focus.
 * @param {OwnGameState} state
 * @param {KeyboardEvent & { target: HTMLTextAreaElement }} event
 */
function pressed(state, event) {
  if (event.key !== "Enter" || event.isComposing) return undefined;
  event.preventDefault();
  if (event.ctrlKey || event.metaKey) return state.run();
  const { value, selectionStart } = event.target;
  const line = value.slice(0, selectionStart).split("\n").pop() ?? "";
  const indent = (line.match(/^[ \t]*/)?.[0] ?? "") + (line.trimEnd().endsWith(":") ? INDENT : "");
  // Only this way of inserting can be undone with the user's own typing.
  return document.execCommand("insertText", false, `\n${indent}`);
}

/** @param {OwnGameState} state @param {UserFile | undefined} file */
async function openFile(state, file) {
  if (!file) return;
  const refusal = new Refusal(at(file.name, message("own_not_rules")));
  if (file.blob.size > MOST_BYTES) throw refusal;
  // A reader follows a byte order mark, which `text()` does not.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.blob);
  });
  const text = String(reader.result);
  if (text.includes("\0")) throw refusal;
  await state.choose("opened", text.replace(/\r\n?/g, "\n"));
}

/** @param {OwnGameState} state */
export function editor(state) {
  const { slot, typed, draft } = state;
  const slots = /** @type {Slot[]} */ (Object.keys(EXAMPLES));
  slots.push(...OWN_SLOTS.filter((own) => own === slot || keptText(own)));
  const isChanged = slot !== "opened" && slot !== "earlier" && typed.text !== EXAMPLES[slot].text;
  const code = v("textarea", {
    class: "code",
    name: "text",
    wrap: "off",
    rows: Math.min(Math.max(typed.text.split("\n").length + 1, 12), 28),
    value: typed.text,
    oninput: (event) => state.edit(event.target.value),
    onkeydown: (event) => pressed(state, event),
    ...AS_TYPED,
  });
  return form(
    { class: "panel stack" },
    () => state.run(),
    labelled(
      t("own_example"),
      select(labels("own_examples", slots), slot, (chosen) => isSlot(chosen) && state.choose(chosen)),
    ),
    labelled(t("own_rules"), code),
    faultShown(state.faults.table),
    checkbox(t("turn_last_loses"), draft.is_misere, (is_misere) => state.run({ is_misere })),
    v(
      "div",
      { class: "row" },
      v("button", { class: "button main" }, t("own_run")),
      button(t("own_save"), () => download("rules.py", typed.text, "text/x-python"), { class: "small" }),
      chooser(
        t("own_open"),
        (files) => openFile(state, files[0]),
        { accept: ".py,.txt" },
        { class: "small" },
      ),
      isChanged && button(t("own_restore"), () => state.choose(slot, ""), { class: "small" }),
    ),
    v(
      "details",
      {},
      v("summary", {}, t("own_how_title")),
      v("p", {}, t("own_how")),
      v("p", {}, t("own_how_more")),
    ),
  );
}
