// The one deck that format 1 kept in the browser. It is put on the shelf, and left where it was.
import { t } from "../words/say.js";
import { answerTo, write } from "./database.js";
import { actionOf, begin } from "./decks.js";

/** The project and the pictures that format 1 kept, if there are any. */
async function earlierWork() {
  const request = indexedDB.open("parlour");
  request.onupgradeneeded = () => request.transaction?.abort();
  const database = await answerTo(request);
  try {
    const store = database.transaction("work").objectStore("work");
    const [kept, pictures] = await Promise.all([
      answerTo(store.get("project")),
      answerTo(store.get("pictures")),
    ]);
    return kept?.version === 1 ? { project: kept.project, pictures: pictures ?? {} } : undefined;
  } finally {
    database.close();
  }
}

/**
 * Opens the deck of format 1 as its file would be opened: once, and again only if an old tab has changed it
 * since.
 */
export async function shelveEarlierWork() {
  const work = await earlierWork().catch(() => undefined);
  if (!work) return;
  const mark = JSON.stringify(work.project);
  await write(async (transaction) => {
    if ((await transaction.get("marks", "format 1")) === mark) return;
    transaction.put("marks", "format 1", mark);
    const file = JSON.stringify({ format: "parlour-deck", version: 1, ...work, printed: [] });
    const uploads = [{ name: t("shelf_earlier_work"), blob: new Blob([file]), inFolder: false }];
    transaction.putAction(
      actionOf(begin(transaction), { kind: "read", cause: "add", uploads, into: "symbols" }),
    );
  });
}
