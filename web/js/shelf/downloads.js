// Making the files that this tab asked for, each of the document as it was when its turn came.
import { fromBase64 } from "../api.js";
import { download } from "../files.js";
import { reasonOf } from "../refusal.js";
import { report } from "../ui/alert.js";
import { message, t } from "../words/say.js";
import { changes, newId, read, TAB, write } from "./database.js";
import { askPressRetrying } from "./press.js";
import { askToPrint } from "./printing.js";

/** @import { Download } from "./types.js" */

/** After this many milliseconds, the tab that asked for a download is taken to be gone. */
const EXPIRY = 24 * 60 * 60 * 1000;
/** The milliseconds that a browser may take to begin a download. */
const TIME_TO_BEGIN = 400;
/** The milliseconds that a browser may take to leave a page. */
const TIME_TO_LEAVE = 5000;
const TYPES = {
  pdf: { type: "application/pdf", ending: "pdf" },
  png: { type: "application/zip", ending: "zip" },
  parlour: { type: "application/octet-stream", ending: "parlour" },
  backup: { type: "application/octet-stream", ending: "parlour" },
  cut_file: { type: "image/svg+xml", ending: "svg" },
  test_sheet: { type: "application/pdf", ending: "pdf" },
};

/** @type {{ id: string, drop: AbortController } | undefined} */
let making;
let isStarted = false;
let leftAt = 0;

/**
 * The name of a download's file. It is made from the deck's name, without what a file's name cannot have.
 * @param {Download} wanted
 */
function fileName({ document, format, only }) {
  const plain = (/** @type {string} */ text) =>
    text.replace(/[\\/:*?"<>|\s]+/g, " ").replace(/^[. ]+|[. ]+$/g, "");
  if (format === "test_sheet") return `${t("file_name_test_sheet")}.pdf`;
  const name = plain(document.name) || t(format === "png" ? "file_name_cards" : "file_name_deck");
  if (format === "backup")
    return `${t("file_name_backup", { name: [...name].slice(0, 60).join("") })}.parlour`;
  const whole = only === null ? name : t("file_name_some_cards", { name, cards: plain(only) });
  return `${[...whole].slice(0, 80).join("")}.${TYPES[format].ending}`;
}

/**
 * Makes a download's file, hands it to the browser, and gives the messages to show about it.
 * @param {Download} wanted
 * @param {AbortSignal} signal
 */
async function make(wanted, signal) {
  const { document, format, only } = wanted;
  const name = fileName(wanted);
  const told = message(wanted.caveats.length > 0 ? "downloaded_but" : "downloaded_whole", { name });
  const { type } = TYPES[format];
  if (format === "test_sheet") {
    download(name, fromBase64(await askToPrint({ do: format, document }, signal)), type);
    return [told];
  } else if (format === "cut_file") {
    download(name, await askPressRetrying({ do: format, document }, signal), type);
    return [told];
  } else if (format === "parlour" || format === "backup") {
    const holds = format === "backup" ? "originals" : "shown";
    download(name, await askPressRetrying({ do: "save", document, holds }, signal), type);
    return [told, message("downloaded_holding", { holds })];
  }
  const { data, notes } = await askToPrint({ do: "export", document, png: format === "png", only }, signal);
  download(name, fromBase64(data), type);
  return [told, ...(notes.length > 0 ? [message("downloaded_with_warnings")] : [])];
}

/** @param {Download} wanted */
async function run(wanted) {
  const drop = new AbortController();
  making = { id: wanted.id, drop };
  const outcome = await make(wanted, drop.signal).then(
    (texts) => ({ texts: [...texts, ...wanted.caveats], isBad: wanted.caveats.length > 0 }),
    (error) => ({ texts: [reasonOf(error)], isBad: true }),
  );
  // A browser drops a download that starts as the page is left. Until this has passed, a reload
  // makes it again.
  const isLeaving = Date.now() - leftAt < TIME_TO_LEAVE;
  await new Promise((resolve) => setTimeout(resolve, isLeaving ? TIME_TO_LEAVE : TIME_TO_BEGIN));
  await write(async (transaction) => {
    transaction.delete("downloads", wanted.id);
    const deck = await transaction.get("decks", wanted.deck);
    if (!deck || drop.signal.aborted) return;
    const cause = wanted.only === null ? "download" : "only";
    deck.notices.push({ id: newId(), cause, at: Date.now(), ...outcome });
    deck.news = outcome.isBad ? "" : outcome.texts[0];
    transaction.put("decks", deck.id, deck);
  });
  making = undefined;
  await startNext();
}

async function startNext() {
  const all = await read((transaction) => transaction.all("downloads"));
  if (making && !all.some(({ id }) => id === making?.id)) making.drop.abort();
  const [next] = all.filter(({ tab }) => tab === TAB).sort((a, b) => a.at - b.at);
  if (next && !making) await run(next);
}

/** @param {string} id */
export const cancelDownload = (id) => write((transaction) => transaction.delete("downloads", id));

/** From now on this tab makes its downloads, whichever screen it shows. */
export async function startDownloads() {
  if (isStarted) return;
  isStarted = true;
  addEventListener("beforeunload", () => (leftAt = Date.now()));
  changes.addEventListener("change", () => startNext().catch(report));
  await write(async (transaction) => {
    for (const { id, at } of await transaction.all("downloads"))
      if (Date.now() - at > EXPIRY) transaction.delete("downloads", id);
  });
}
