// Writing what came of an action: the document, its history, its files and its messages, together.
import { message } from "../words/say.js";
import { VERSION, newId, write } from "./database.js";
import { keepLists } from "./lists.js";
import { pushHistory, filesOf, shelve, moveInHistory } from "./decks.js";

/** @import { DeckDocument } from "../types.js" */
/** @import { Action, Notice, Result, ShelvedDeck, Transaction } from "./types.js" */

/**
 * Whether a notice stays after an action. A notice goes once the user has acted after it appeared. One about
 * files that were left out stays until more are added or they are undone, since it remains true.
 * @param {Notice} notice
 * @param {Action} action
 */
const outlasts = (notice, action) =>
  notice.at >= action.at ||
  notice.returnTo !== undefined ||
  (notice.cause === "add" && action.cause !== "add" && action.kind !== "undo");

/**
 * @param {Transaction} transaction
 * @param {ShelvedDeck} deck
 * @param {Action} action
 * @param {DeckDocument[]} others
 */
function shelveOthers(transaction, deck, action, others) {
  for (const document of others) {
    const news = message(action.kind === "copy" ? "news_copied" : "news_opened");
    // A deck that nobody has changed yet is not worth a place on the shelf.
    if (action.kind === "read" && deck.history.last === 0 && !deck.document?.name && !deck.link) {
      Object.assign(deck, { document, files: filesOf(document), news });
    } else {
      shelve(transaction, { document, news, openIn: action.tab });
    }
  }
}

/**
 * Hands the document as it is now to the tab that asked for the download. Its caveats name each field that
 * still shows what was refused, and each file that was skipped after the button was pressed, since the user
 * would take those to be in it.
 * @param {Transaction} transaction
 * @param {ShelvedDeck} deck
 * @param {Action & { kind: "download" }} action
 */
function queueDownload(transaction, deck, { id, tab, at, format, only, caveats }) {
  deck.notices = deck.notices.filter(({ cause }) => cause !== "download" && cause !== "only");
  const unresolved = deck.notices.filter(
    (notice) => notice.isBad && (notice.at >= at || notice.typed !== undefined),
  );
  const download = { version: VERSION, id, deck: deck.id, tab, at: Date.now(), format, only };
  const waiting = (deck.lists ?? []).filter((list) => list.isOpen && list.added.length === 0);
  const all = [
    ...caveats,
    ...unresolved.map((notice) => notice.texts[0]),
    ...waiting.map(({ name }) => message("table_waits", { name })),
  ];
  if (deck.document) transaction.put("downloads", id, { ...download, caveats: all, document: deck.document });
  transaction.put("decks", deck.id, deck);
}

/**
 * Takes an action off the queue and writes its result. It does nothing if another tab has done the action
 * meanwhile. `before` is the document that the action was worked out from.
 * @param {Action} action
 * @param {DeckDocument | null} before
 * @param {Result} result
 */
export const commit = (action, before, { document, others = [], files = {}, news, notices, lists = [] }) =>
  write(async (transaction) => {
    const { id, kind, turn = 0 } = action;
    const deck = await transaction.get("decks", action.deck);
    if ((await transaction.get("actions", turn))?.id !== id) return;
    transaction.delete("actions", turn);
    if (!deck) return;

    if (kind === "download") return queueDownload(transaction, deck, action);
    deck.news = news;
    const { history, newsOfSteps } = deck;
    if (kind === "undo")
      deck.news = (await moveInHistory(transaction, deck, -1))
        ? message("news_undone", { news: newsOfSteps[history.now + 1] })
        : message("news_nothing_to_undo");
    if (kind === "redo")
      deck.news = (await moveInHistory(transaction, deck, 1))
        ? message("news_redone", { news: newsOfSteps[history.now] })
        : message("news_nothing_to_redo");
    if (document && JSON.stringify(document) !== JSON.stringify(before))
      pushHistory(transaction, deck, document);
    shelveOthers(transaction, deck, action, others);
    keepLists(deck, lists);
    const used = new Set([deck.document, ...others].flatMap(filesOf));
    for (const [file, data] of Object.entries(files))
      if (used.has(file)) transaction.put("files", file, data);

    const at = Date.now();
    deck.notices = deck.notices.filter((notice) => outlasts(notice, action));
    deck.notices.push(...notices.map((notice) => ({ ...notice, id: newId(), at })));
    deck.revision += 1;
    deck.changedAt = at;
    transaction.put("decks", deck.id, deck);
  });
