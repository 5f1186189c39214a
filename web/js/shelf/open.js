// Opening the shelf, for the screens that need a deck from it.
import { changes } from "./database.js";
import { currentDeck, deckWithQueue } from "./decks.js";
import { startDownloads } from "./downloads.js";
import { shelveEarlierWork } from "./format1.js";
import { startQueue } from "./queue.js";

/** Sets this tab to work on what waits there, and gives the id of the deck that it is to show. */
export async function openShelf() {
  await shelveEarlierWork();
  startQueue();
  await startDownloads();
  return currentDeck();
}

/** This tab's deck, once all that was asked of it is done. @param {AbortSignal} signal */
export async function finishedDocument(signal) {
  const id = await openShelf();
  for (;;) {
    const changed = new Promise((resolve) => changes.addEventListener("change", resolve, { once: true }));
    const { deck, queue } = await deckWithQueue(id);
    signal.throwIfAborted();
    if (queue.length === 0) return deck?.document ?? null;
    await changed;
  }
}
