// A picture is read with the detail that its cards need. When they grow, it is read from its original again.
import { read } from "./database.js";
import { uploadOf } from "./originals.js";
import { readAll } from "./reading.js";

/** @import { DeckDocument, Edit, Files } from "../types.js" */
/** @import { Result } from "./types.js" */

/**
 * The edits that give a document's pictures more detail, with the files and the originals of the new ones.
 * @param {string} deck
 * @param {DeckDocument} document
 * @param {AbortSignal} signal
 */
export async function sharperPictures(deck, document, signal) {
  const known = (await read((transaction) => transaction.get("decks", deck)))?.originals ?? {};
  /** @type {{ edits: Edit[], files: Files, originals: NonNullable<Result["originals"]> }} */
  const sharper = { edits: [], files: {}, originals: {} };
  for (const { id: symbol, faces } of document.symbols) {
    for (const [face, { look }] of faces.entries()) {
      // A face from a group has all the detail that its photo gives.
      if (look.kind !== "picture" || known[look.file]?.isGroup) continue;
      const upload = await uploadOf(known[look.file]);
      const found =
        upload && (await readAll([upload], document, { forBack: false, stopped: signal, onProgress() {} }));
      const again = found?.symbols[0]?.looks[0];
      if (!found || again?.kind !== "picture" || again.file === look.file) continue;
      sharper.edits.push({ edit: "replace", symbol, face, look: { ...look, file: again.file } });
      Object.assign(sharper.files, found.files);
      Object.assign(sharper.originals, found.originals);
    }
  }
  return sharper;
}
