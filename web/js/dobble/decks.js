// Getting a deck ready to be played on the screen.
import { backend } from "../backend.js";
import { cardView, looksOnCards, nameOf, onScreen } from "../cards.js";
import { Refusal } from "../refusal.js";
import { retryWithAlert } from "../retrying.js";
import { draw, keepDrawings, urlOf } from "../shelf/drawings.js";
import { finishedDocument } from "../shelf/open.js";
import { applyEdits } from "../shelf/editing.js";
import { askPress } from "../shelf/press.js";
import { message } from "../words/say.js";

/** @import { DeckOnScreen } from "../cards.js" */
/** @import { DeckDocument, Edit, Files } from "../types.js" */
/**
 * A function that is called with the share of the cards that is laid out.
 * @typedef {(share: number) => void} Progress
 */
/** @typedef {{ url: string | undefined, name: string }} Picture */

/** How many cards one request lays out. */
const BATCH = 8;

/** The built-in decks that have been laid out. @type {Map<string, DeckOnScreen>} */
const builtIn = new Map();

/** Asks the press until it answers, with an alert for the user meanwhile. @type {typeof askPress} */
export const askPressWithAlert = (task, signal = new AbortController().signal, extra = {}) =>
  retryWithAlert(() => askPress(task, signal, extra), signal);

/**
 * @param {DeckDocument} document
 * @param {Progress} progress
 * @param {AbortSignal} signal
 * @param {Files} [extra]
 */
async function layOutDeck(document, progress, signal, extra) {
  // A game needs no printed rules and no box, so one that cannot be printed must not stop it.
  const without = { legend: false, rules_cards: false, has_box: false, label: false };
  const cardsAlone = { ...document, sheets: { ...document.sheets, ...without } };
  const overview = await askPressWithAlert({ do: "overview", document: cardsAlone }, signal, extra);
  if (overview.problem) throw new Refusal(overview.problem);
  const wanted = [...document.cards.keys()].filter((index) => !document.cards[index].places);
  for (let start = 0; start < wanted.length; start += BATCH) {
    progress(start / wanted.length);
    const cards = wanted.slice(start, start + BATCH);
    const packed = await askPressWithAlert({ do: "lay_out", document, cards }, signal, extra);
    cards.forEach((index, place) => (document.cards[index] = packed[place]));
  }
  await draw(looksOnCards(document), document.fonts, { signal, extra, ask: askPressWithAlert });
  return onScreen(document, overview);
}

/**
 * The built-in deck of a size. It is the same everywhere and in every release, down to the order of its cards,
 * so that a challenge has the same ones.
 * @param {string} perCard
 * @param {Progress} progress
 * @param {AbortSignal} signal
 */
async function builtInDeck(perCard, progress, signal) {
  const ready = await readyDeck(perCard, signal);
  return ready ?? layOutDeck(await builtInDocument(perCard, askPressWithAlert, signal), progress, signal);
}

/** A built-in deck as the static site has it, laid out and drawn. @param {string} perCard @param {AbortSignal} signal */
async function readyDeck(perCard, signal) {
  const packed = await backend.packed?.(perCard, signal);
  if (!packed) return undefined;
  keepDrawings(packed.looks, [], packed.drawings);
  return onScreen(packed.document, packed.overview);
}

/** @param {string} perCard @param {typeof askPress} ask @param {AbortSignal} signal */
async function builtInDocument(perCard, ask, signal) {
  /** @type {Edit[]} */
  const edits = [
    { edit: "set", setting: { name: "shuffle_cards", value: false } },
    { edit: "set", setting: { name: "per_card", value: Number(perCard) } },
  ];
  return (await ask({ do: "edit", document: null, edits }, signal)).document;
}

/**
 * A few cards of a built-in deck, as a picture of the game. Only those are laid out.
 * @param {number[]} indexes
 * @param {AbortSignal} signal
 */
export async function sampleCards(indexes, signal) {
  if (backend.packed) {
    const ready = await readyDeck("6", signal);
    return ready ? indexes.map((index) => cardView(ready, ready.document.cards[index])) : [];
  }
  const document = await builtInDocument("6", askPress, signal);
  const overview = await askPress({ do: "overview", document }, signal);
  const cards = await askPress({ do: "lay_out", document, cards: indexes }, signal);
  await draw(looksOnCards({ ...document, cards }), document.fonts, { signal });
  return cards.map((card) => cardView(onScreen(document, overview), card));
}

/** @param {string} link @param {Progress} progress @param {AbortSignal} signal */
async function linkedDeck(link, progress, signal) {
  const edits = await askPressWithAlert({ do: "read_link", link }, signal);
  const { document, files } = await applyEdits(null, edits, signal);
  return layOutDeck(document, progress, signal, files);
}

/**
 * A deck that is laid out and drawn. `which` is the size of a built-in deck, `own` for the deck maker's if
 * that has symbols of the user's, `made` for the deck maker's whatever it has, or a deck's link.
 * @param {string} which
 * @param {Progress} progress
 * @param {AbortSignal} signal
 * @returns {Promise<DeckOnScreen>}
 */
export async function deckToPlay(which, progress, signal) {
  if (which.includes("#")) return linkedDeck(which, progress, signal);
  if (which === "own" || which === "made") {
    const document = await finishedDocument(signal);
    if (document && (document.symbols.length > 0 || which === "made"))
      return layOutDeck(document, progress, signal);
    if (which === "own") throw new Refusal(message("dobble_no_own_deck"));
    // A deck maker in which nothing was done shows the usual deck.
    return deckToPlay("8", progress, signal);
  }
  const deck = builtIn.get(which) ?? (await builtInDeck(which, progress, signal));
  builtIn.set(which, deck);
  return deck;
}

/**
 * A symbol's first face, and its name.
 * @param {DeckOnScreen} deck
 * @param {string} symbol
 * @returns {Picture}
 */
export function pictureOf(deck, symbol) {
  const look = deck.entries.get(symbol)?.faces[0].look;
  return { url: look && urlOf(look, deck.document.fonts), name: nameOf(deck, symbol) };
}

/** Thirteen built-in pictures. @param {AbortSignal} signal */
export async function somePictures(signal) {
  const deck = await deckToPlay("4", () => {}, signal);
  return deck.document.printed.map((symbol) => pictureOf(deck, symbol));
}
