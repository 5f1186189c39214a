// Files in and out.
import { button, guarded, h } from "./dom.js";
import { t } from "./words/say.js";

/** @typedef {{ name: string, blob: Blob, inFolder: boolean }} Given */

/** @param {File} file @returns {Given} */
export const given = (file) => ({
  name: file.webkitRelativePath || file.name,
  blob: file,
  inFolder: Boolean(file.webkitRelativePath),
});

/** @param {FileSystemEntry} entry @param {boolean} inFolder @returns {Promise<Given[]>} */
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

/** Hands on what is dropped or pasted anywhere, until `left`. @param {(files: Given[]) => unknown} take @param {AbortSignal} left */
export function acceptFiles(take, left) {
  const options = { signal: left };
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
  const receive = guarded(async (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    dragging(false);
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (!data || (isTyping && data.files.length === 0)) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    const files = [...data.items]
      .filter((item) => item.kind === "file")
      .map((item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        return entry?.isDirectory ? walk(entry, false) : file ? [given(file)] : [];
      });
    if (files.length > 0) await take((await Promise.all(files)).flat());
    else if (text) await take([{ name: t("pasted_text"), blob: new Blob([text]), inFolder: false }]);
  });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
  addEventListener("paste", (event) => receive(event, event.clipboardData), options);
}

/** @param {string} label @param {(files: Given[]) => unknown} take @param {{ multiple?: boolean, webkitdirectory?: boolean }} [kind] */
export function chooser(label, take, kind = {}) {
  const onchange = () => {
    const files = [...(input.files ?? [])].map(given);
    input.value = "";
    return take(files);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, onchange, ...kind });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
