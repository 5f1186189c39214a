// Files in and out.
import { reportingErrors } from "./ui/alert.js";
import { repeatingButton } from "./ui/controls.js";
import { create, v } from "./ui/patch.js";
import { isRepeat } from "./ui/presses.js";
import { t } from "./words/say.js";

/** @import { Attributes } from "./ui/patch.js" */
/** @typedef {{ name: string, blob: Blob, inFolder: boolean }} UserFile */

/** @param {File} file @returns {UserFile} */
const toUserFile = (file) => ({
  name: file.webkitRelativePath || file.name,
  blob: file,
  inFolder: Boolean(file.webkitRelativePath),
});

/** @param {FileSystemEntry} entry @param {boolean} inFolder @returns {Promise<UserFile[]>} */
async function walk(entry, inFolder) {
  if (entry.isFile) {
    const blob = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), blob, inFolder }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    for (const inner of entries) found.push(...(await walk(inner, true)));
  }
}

/**
 * The text that was copied, unless what was copied is files or a picture. Spreadsheets and word
 * processors put a picture of the cells beside their text, and file managers the names beside the files.
 * @param {DataTransfer} data
 */
function copiedText(data) {
  const page = new DOMParser().parseFromString(data.getData("text/html"), "text/html");
  const cellsOf = (/** @type {HTMLTableRowElement} */ row) =>
    [...row.cells].map((cell) => cell.textContent?.replace(/\s+/g, " ").trim()).join("\t");
  const table = [...page.querySelectorAll("tr")].map(cellsOf).join("\n");
  const text = data.getData("text/plain").trim() ? data.getData("text/plain") : table;
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const files = [...data.files];
  if (lines.length === 0 || files.length === 0) return lines.length > 0 ? text : "";
  const isOfAFile = (/** @type {string} */ line) =>
    /^(https?|file|data|blob):/.test(line) ||
    files.some(({ name }) => line.endsWith(name) || name.startsWith(`${line}.`));
  const isOfAPicture = lines.length === 1 && !table && page.querySelector("img") !== null;
  const isBesideBitmap = files.length === 1 && files[0].type.startsWith("image/");
  return isBesideBitmap && !lines.every(isOfAFile) && !isOfAPicture ? text : "";
}

/**
 * Calls `take` with whatever is dropped or pasted anywhere on the page, until the screen is left.
 * @param {(files: UserFile[]) => unknown} take
 * @param {AbortSignal} leaveSignal
 */
export function acceptFiles(take, leaveSignal) {
  const options = { signal: leaveSignal };
  const dragging = (/** @type {boolean} */ is) => document.body.classList.toggle("dragging", is);
  addEventListener(
    "dragover",
    (event) => {
      event.preventDefault();
      dragging(true);
    },
    options,
  );
  addEventListener("dragleave", () => dragging(false), options);
  const receive = reportingErrors(
    async (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
      dragging(false);
      const isTyping =
        event.target instanceof Element &&
        event.target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
      if (!data) return;
      const text = copiedText(data);
      const isForField = text ? data.types.includes("text/plain") : data.files.length === 0;
      if (isTyping && isForField) return;
      event.preventDefault();
      if (text) return take([{ name: t("pasted_text"), blob: new Blob([text]), inFolder: false }]);
      const files = [...data.items]
        .filter((item) => item.kind === "file")
        .map((item) => {
          const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
          return entry?.isDirectory ? walk(entry, false) : file ? [toUserFile(file)] : [];
        });
      if (files.length > 0) await take((await Promise.all(files)).flat());
    },
  );
  addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
  addEventListener("paste", (event) => receive(event, event.clipboardData), options);
}

/**
 * @param {string} label
 * @param {(files: UserFile[]) => unknown} take
 * @param {Attributes} [kind] of the input
 * @param {Attributes} [more] of the button
 */
export function chooser(label, take, kind = {}, more = {}) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const files = [...(target.files ?? [])].map(toUserFile);
    target.value = "";
    return files.length > 0 && take(files);
  };
  const onclick = (/** @type {MouseEvent & { currentTarget: Element }} */ event) =>
    isRepeat(event) || event.currentTarget.parentElement?.querySelector("input")?.click();
  return v(
    "span",
    {},
    repeatingButton(label, () => {}, { ...more, onclick }),
    v("input", { type: "file", hidden: true, onchange, ...kind }),
  );
}

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  create(v("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
