// Dobble cards on the screen.
import { lookAt, urlAt } from "./shelf/drawings.js";
import { entriesOf } from "./shelf/entries.js";
import { v } from "./ui/patch.js";
import { catalogue, say } from "./words/say.js";

/** @import { Card, CardState, DeckDocument, Entry, Ink, Overview, Place, Shape } from "./types.js" */

/** @typedef {{ places: Place[] | null }} LaidCard */
/**
 * All that it takes to draw cards of the type `C`.
 * @template C
 * @typedef {object} DrawableDeck
 * @property {number} width in millimetres
 * @property {number} height
 * @property {Shape} shape
 * @property {(card: C, index: number) => string | undefined} imageOn the address of a symbol's image
 * @property {(card: C, index: number) => string} nameOn the symbol's name, which all its faces share
 * @property {(card: C, index: number) => string} faceOn what a screen reader calls the face that shows
 */
/**
 * @typedef {object} DeckOfDocument
 * @property {DeckDocument} document
 * @property {Map<string, Entry>} entries by their ids
 * @property {Overview["built_in_names"]} builtInNames
 */
/** @typedef {DrawableDeck<Card> & DeckOfDocument} DeckOnScreen */

/** The side, in pixels, of the canvas on which a symbol is drawn to find its ink. */
const HIT_TEST_SIZE = 48;

/**
 * Makes a document into a deck whose cards can be drawn.
 * @param {DeckDocument} document
 * @param {Pick<Overview, "width" | "height" | "built_in_names"> & Partial<Overview>} overview
 * @param {Ink} [ink] games are played in colour, whatever the cards are printed in
 * @returns {DeckOnScreen}
 */
export function onScreen(document, { width, height, built_in_names, face_descriptions }, ink = "colour") {
  const entries = new Map(entriesOf(document).map((entry) => [entry.id, entry]));
  const deck = { document, entries, builtInNames: built_in_names };
  return {
    ...deck,
    width,
    height,
    shape: document.options.style.shape,
    imageOn({ symbols, places }, index) {
      const look = entries.get(symbols[index].symbol)?.faces[symbols[index].face].look;
      return look && places ? urlAt(look, places[index], document.fonts, ink) : undefined;
    },
    nameOn: ({ symbols }, index) => nameOf(deck, symbols[index].symbol),
    faceOn({ symbols }, index) {
      const { symbol, face } = symbols[index];
      const description = face_descriptions?.[symbol]?.[face];
      return description ? say(description) : nameOf(deck, symbol);
    },
  };
}

/**
 * A symbol's name. A built-in symbol is named in the reader's language, unless the cards show its name.
 * @param {DeckOfDocument} deck
 * @param {string} symbol
 */
export const nameOf = (deck, symbol) =>
  say(deck.builtInNames[symbol] ?? deck.entries.get(symbol)?.name ?? "");

/**
 * A symbol's name with its language, for saying it aloud.
 * @param {DeckOfDocument} deck
 * @param {string} symbol
 * @returns {[string, string]}
 */
export function spokenName(deck, symbol) {
  const [own] = deck.builtInNames[symbol] ? [] : deck.document.options.library.words_in;
  return [nameOf(deck, symbol), own ?? catalogue.code];
}

/** What the faces on a deck's cards show, in the order of the cards. @param {DeckDocument} document */
export function looksOnCards(document) {
  const { entries } = onScreen(document, { width: 0, height: 0, built_in_names: {} });
  return document.cards.flatMap((card) =>
    card.symbols.flatMap(({ symbol, face }, index) => {
      const look = entries.get(symbol)?.faces[face].look;
      return look ? lookAt(look, card.places?.[index]) : [];
    }),
  );
}

/** @param {{ width: number, height: number }} deck @param {{ x: number, y: number }} centre */
const position = (deck, { x, y }) => ({
  left: `${50 + (100 * x) / deck.width}%`,
  top: `${50 + (100 * y) / deck.height}%`,
});

/**
 * Describes one card. With `choose`, each symbol is a button, and the pointer picks by what is drawn under
 * it.
 * @template {LaidCard} C
 * @param {DrawableDeck<C>} deck
 * @param {C} card
 * @param {object} [options]
 * @param {(index: number, event?: PointerEvent) => unknown} [options.choose]
 * @param {import("./ui/patch.js").Attributes} [options.pointer] handlers to use in the place of choosing on a
 *   press
 * @param {number} [options.chosen] the index of the symbol that is marked as chosen
 * @param {CardState} [options.state] its clashes, and the place of its number
 * @param {number} [options.number]
 */
export function cardView(deck, card, { choose, pointer, chosen, state, number } = {}) {
  const places = card.places ?? [];
  const parts = places.map((place, index) => {
    const url = deck.imageOn(card, index);
    if (choose) imageAt(url);
    const isClashing = state?.clashes.some((clash) => clash.placement === index || clash.with === index);
    const placed = {
      class: isClashing ? "clash" : null,
      style: {
        ...position(deck, place),
        width: `${(100 * place.width) / deck.width}%`,
        rotate: `${place.turn}deg`,
      },
    };
    const image = {
      src: url,
      alt: deck.faceOn(card, index),
      "data-name": deck.nameOn(card, index),
      draggable: "false",
    };
    if (!choose) return url && v("img", { ...image, ...placed });
    const pressed = chosen === undefined ? null : chosen === index;
    const attributes = {
      type: "button",
      "data-key": `symbol ${index}`,
      "aria-pressed": pressed,
      onclick: () => choose(index),
    };
    return v("button", { ...attributes, ...placed }, v("img", { ...image, key: url }));
  });
  const numberPlace = card.places && state?.number;
  const numbered =
    numberPlace &&
    v(
      "span",
      {
        class: "number",
        style: { ...position(deck, numberPlace), "font-size": `${(100 * numberPlace.size) / deck.width}cqw` },
      },
      String(number),
    );
  const onpointerdown = (/** @type {PointerEvent & { currentTarget: HTMLElement }} */ event) =>
    choose?.(symbolUnder(deck, card, event), event);
  return v(
    "div",
    {
      class: `card ${deck.shape} ${choose ? "live" : ""}`,
      style: { "aspect-ratio": deck.width / deck.height },
      ...(choose && (pointer ?? { onpointerdown })),
    },
    parts,
    numbered,
  );
}

/**
 * Where a press is on the card that handles it, in millimetres from its middle, however it is turned on the
 * screen.
 * @param {{ width: number, height: number }} deck
 * @param {PointerEvent & { currentTarget: HTMLElement }} event
 */
export function pointOf(deck, event) {
  const scale = deck.width / event.currentTarget.clientWidth;
  return [event.offsetX * scale - deck.width / 2, event.offsetY * scale - deck.height / 2];
}

/**
 * The index of the symbol that a press means. The card need no longer be on the screen.
 * @template {LaidCard} C
 * @param {DrawableDeck<C>} deck
 * @param {C} card
 * @param {PointerEvent & { currentTarget: HTMLElement }} event
 */
export function symbolUnder(deck, card, event) {
  const places = card.places ?? [];
  const images = places.map((_, index) => imageAt(deck.imageOn(card, index)));
  const [x, y] = pointOf(deck, event);
  return symbolAt(places, images, x, y);
}

/**
 * The image of each drawing that has been shown, by its address, for finding the symbol under a press.
 * @type {Map<string, HTMLImageElement>}
 */
const loaded = new Map();

/** The image at an address. One that has not been shown yet starts to load. @param {string} [url] */
export function imageAt(url = "") {
  const image = loaded.get(url) ?? Object.assign(new Image(), url && { src: url });
  loaded.set(url, image);
  return image;
}

/**
 * The index of the symbol whose ink is nearest to a point. The symbols' circles overlap, so those cannot
 * tell.
 * @param {Place[]} card
 * @param {HTMLImageElement[]} images
 * @param {number} x
 * @param {number} y
 */
function symbolAt(card, images, x, y) {
  const context = new OffscreenCanvas(HIT_TEST_SIZE, HIT_TEST_SIZE).getContext("2d", {
    willReadFrequently: true,
  });
  const distances = card.map((placement, index) => {
    const [dx, dy, angle] = [x - placement.x, y - placement.y, (placement.turn * Math.PI) / 180];
    let nearest = Math.hypot(dx, dy);
    if (!context || !images[index].naturalWidth) return nearest;
    context.clearRect(0, 0, HIT_TEST_SIZE, HIT_TEST_SIZE);
    context.drawImage(images[index], 0, 0, HIT_TEST_SIZE, HIT_TEST_SIZE);
    const { data } = context.getImageData(0, 0, HIT_TEST_SIZE, HIT_TEST_SIZE);
    const [across, down] = [
      dx * Math.cos(angle) + dy * Math.sin(angle),
      dy * Math.cos(angle) - dx * Math.sin(angle),
    ];
    const at = (/** @type {number} */ pixel) => ((pixel + 0.5) / HIT_TEST_SIZE - 0.5) * placement.width;
    for (let pixel = 0; pixel < HIT_TEST_SIZE * HIT_TEST_SIZE; pixel++) {
      if (data[4 * pixel + 3] > 0)
        nearest = Math.min(
          nearest,
          Math.hypot(across - at(pixel % HIT_TEST_SIZE), down - at(Math.floor(pixel / HIT_TEST_SIZE))),
        );
    }
    return nearest;
  });
  return distances.indexOf(Math.min(...distances));
}
