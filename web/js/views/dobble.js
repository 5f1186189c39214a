// Choosing a game of Dobble, and getting its deck ready.

import { Refusal, newSeed } from "../api.js";
import { backend } from "../backend.js";
import { looksOnCards, onScreen } from "../cards.js";
import { button, field, fill, form, h, heading, numbers, range, select } from "../dom.js";
import { draw, keepDrawings } from "../shelf/drawings.js";
import { finishedDocument } from "../shelf/open.js";
import { askPress } from "../shelf/press.js";
import { W } from "../words.js";
import { race } from "./race.js";

/** @import { DeckOnScreen } from "../cards.js" */
/** @import { DeckDocument, Edit } from "../types.js" */

const D = W.dobble;

/** Cards that are laid out by one request. */
const BATCH = 8;

/** The built-in decks that have been laid out. @type {Map<string, DeckOnScreen>} */
const builtIn = new Map();

/** @param {DeckDocument} document @param {HTMLProgressElement} progress @param {AbortSignal} signal */
async function laidOut(document, progress, signal) {
  const overview = await askPress({ do: "overview", document }, signal);
  if (overview.problem) throw new Refusal(overview.problem);
  const wanted = [...document.cards.keys()].filter((index) => !document.cards[index].places);
  progress.max = wanted.length || 1;
  for (let start = 0; start < wanted.length; start += BATCH) {
    progress.value = start;
    const cards = wanted.slice(start, start + BATCH);
    const packed = await askPress({ do: "lay_out", document, cards }, signal);
    cards.forEach((index, place) => (document.cards[index] = packed[place]));
  }
  await draw(looksOnCards(document), document.fonts, { signal, ask: askPress });
  return onScreen(document, overview);
}

/** @param {string} perCard @param {HTMLProgressElement} progress @param {AbortSignal} signal */
async function builtInDeck(perCard, progress, signal) {
  const ready = await backend.packed?.(perCard, signal);
  if (ready) {
    keepDrawings(ready.looks, [], ready.drawings);
    return onScreen(ready.document, ready.overview);
  }
  /** @type {Edit[]} */
  const edits = [
    { edit: "set", setting: { name: "per_card", value: Number(perCard) } },
    { edit: "set", setting: { name: "seed", value: String(newSeed()) } },
  ];
  return laidOut((await askPress({ do: "edit", document: null, edits }, signal)).document, progress, signal);
}

/** @param {string} which @param {HTMLProgressElement} progress @param {AbortSignal} signal */
async function pack(which, progress, signal) {
  const own = which === "own" && (await finishedDocument(signal));
  if (own) return laidOut(own, progress, signal);
  const deck = builtIn.get(which) ?? (await builtInDeck(which, progress, signal));
  builtIn.set(which, deck);
  return deck;
}

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left */
export function dobble(screen, link, left) {
  let playing = new AbortController();
  const [area, aim] = [h("div", { class: "stack" }), h("p", {}, D.aims.well)];
  const stop = () => {
    playing.abort();
    [setup.hidden, during.hidden] = [false, true];
    fill(area);
  };
  /** @param {Record<string, string>} chosen */
  async function play(chosen) {
    stop();
    playing = new AbortController();
    const [signal, progress] = [
      AbortSignal.any([left, playing.signal]),
      h("progress", { "aria-label": D.packing }),
    ];
    [setup.hidden, during.hidden] = [true, false];
    fill(area, h("div", { class: "panel row" }, D.packing, progress));
    await pack(chosen.deck, progress, signal)
      .then((packed) => race(area, packed, chosen, signal))
      .catch((error) => {
        if (!signal.aborted) stop();
        throw error;
      });
    area.scrollIntoView({ block: "nearest" });
  }
  const games = select(D.games, "well", {
    name: "game",
    onchange: () => (aim.textContent = D.aims[/** @type {"well"} */ (games.value)]),
  });
  const fields = [
    field(D.game, games),
    field(
      D.people,
      select(D.peoples, "1", {
        name: "people",
        onchange: (event) => (computers.value = String(2 - Number(event.target.value))),
      }),
    ),
  ];
  const computers = select(numbers(range(8)), "1", { name: "computers" });
  fields.push(
    field(D.computers, computers),
    field(D.pace, select(D.paces, "easy", { name: "pace" })),
    field(D.deck, select(D.decks, link.get("deck") ?? "8", { name: "deck" })),
  );
  const setup = form(
    { class: "panel stack" },
    play,
    h("div", { class: "fields" }, fields),
    aim,
    h("div", {}, h("button", { class: "button main" }, D.play)),
  );
  const during = h(
    "div",
    { class: "row", hidden: true },
    button(W.turns.again, () => setup.requestSubmit()),
    button(D.stop, stop),
  );
  screen.append(
    heading(W.titles.dobble, D.rules, h("a", { href: "#/plane" }, W.titles.plane)),
    setup,
    area,
    during,
  );
}
