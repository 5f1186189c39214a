// Choosing a game of Dobble, and getting its deck ready.

import { newSeed } from "../api.js";
import { backend } from "../backend.js";
import { looksOnCards, onScreen } from "../cards.js";
import { button, field, fill, form, h, heading, numbers, range, select } from "../dom.js";
import { draw, keepDrawings } from "../shelf/drawings.js";
import { finishedDocument } from "../shelf/open.js";
import { askPress } from "../shelf/press.js";
import { Refusal } from "../refusal.js";
import { labels, t } from "../words/say.js";
import { newRace, race } from "./race.js";

/** @import { DeckOnScreen } from "../cards.js" */
/** @import { Race } from "./race.js" */
/** @import { DeckDocument, Edit, Variant } from "../types.js" */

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

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left @param {{ chosen?: Record<string, string>, race?: Race }} kept */
export function dobble(screen, link, left, kept) {
  const first = {
    game: "well",
    people: "1",
    computers: "1",
    pace: "easy",
    deck: link.get("deck") ?? "8",
    ...kept.chosen,
  };
  let playing = new AbortController();
  const [area, aim] = [
    h("div", { class: "stack" }),
    h("p", {}, t("dobble_aim", { choice: /** @type {Variant} */ (first.game) })),
  ];
  const stop = () => {
    playing.abort();
    kept.race = undefined;
    [setup.hidden, during.hidden] = [false, true];
    fill(area);
  };
  /** @param {Record<string, string>} chosen @param {Race} [begun] a game to go on with */
  async function play(chosen, begun) {
    stop();
    [kept.chosen, kept.race] = [chosen, begun];
    playing = new AbortController();
    const [signal, progress] = [
      AbortSignal.any([left, playing.signal]),
      h("progress", { "aria-label": t("dobble_packing") }),
    ];
    [setup.hidden, during.hidden] = [true, false];
    fill(area, h("div", { class: "panel row" }, t("dobble_packing"), progress));
    const start = async () => {
      const game = begun ?? newRace(await pack(chosen.deck, progress, signal), chosen);
      signal.throwIfAborted();
      kept.race = game;
      await race(area, game, signal);
    };
    await start().catch((error) => {
      if (!signal.aborted) stop();
      throw error;
    });
    area.scrollIntoView({ block: "nearest" });
  }
  const games = select(labels("dobble_game", ["well", "tower", "gift", "potato", "catch"]), first.game, {
    name: "game",
    onchange: () => (aim.textContent = t("dobble_aim", { choice: /** @type {Variant} */ (games.value) })),
  });
  const fields = [
    field(t("dobble_field_game"), games),
    field(
      t("dobble_field_people"),
      select({ 1: t("dobble_one_person"), 2: t("dobble_two_people") }, first.people, {
        name: "people",
        onchange: (event) => (computers.value = String(2 - Number(event.target.value))),
      }),
    ),
  ];
  const computers = select(numbers(range(8)), first.computers, { name: "computers" });
  const sizes = [4, 6, 8].map((symbols) => [symbols, t("dobble_deck_size", { symbols })]);
  fields.push(
    field(t("dobble_field_computers"), computers),
    field(
      t("dobble_field_pace"),
      select(labels("dobble_pace", ["child", "easy", "medium", "hard", "champion"]), first.pace, {
        name: "pace",
      }),
    ),
    field(
      t("dobble_field_deck"),
      select({ ...Object.fromEntries(sizes), own: t("dobble_own_deck") }, first.deck, { name: "deck" }),
    ),
  );
  const setup = form(
    { class: "panel stack" },
    play,
    h("div", { class: "fields" }, fields),
    aim,
    h("div", {}, h("button", { class: "button main" }, t("dobble_play"))),
  );
  const during = h(
    "div",
    { class: "row", hidden: true },
    button(t("turn_again"), () => setup.requestSubmit()),
    button(t("dobble_stop"), stop),
  );
  screen.append(
    heading(
      t("title", { choice: "dobble" }),
      [t("dobble_rules_match"), t("dobble_rules_call")],
      h("a", { href: "#/plane" }, t("title", { choice: "plane" })),
    ),
    setup,
    area,
    during,
  );
  if (kept.race) return play(kept.race.chosen, kept.race);
}
