// Choosing a game of Dobble, and getting its deck ready.

import { Refusal, askMaker } from "../api.js";
import { backend } from "../backend.js";
import { keepFaces, loadFaces } from "../cards.js";
import { button, field, fill, form, h, heading, numbers, range, select } from "../dom.js";
import { loadWork, newProject } from "../store.js";
import { W } from "../words.js";
import { race } from "./race.js";

/** @import { Packed, Plan } from "../types.js" */

const D = W.dobble;

/** The built-in decks that have been laid out. @type {Map<string, Packed>} */
const builtIn = new Map();

/** @param {string} which @param {HTMLProgressElement} progress @param {AbortSignal} signal @returns {Promise<Packed>} */
async function pack(which, progress, signal) {
  const known = builtIn.get(which);
  if (known) return known;
  const ready = which !== "own" && (await backend.packed?.(which, signal));
  if (ready) {
    keepFaces(ready.deck.looks.flat(), ready.faces);
    return ready;
  }
  const { project, pictures } = which === "own" ? await loadWork() : { project: newProject(), pictures: {} };
  const { design } = project;
  if (which !== "own") design.wish.per_card = Number(which);
  /** @type {Plan} */
  const { deck, problem } = await askMaker({ do: "plan", design, sheets: {} }, pictures, signal);
  if (!deck) throw new Refusal(problem ?? "");
  progress.max = deck.cards.length;
  progress.value = 0;
  const cards = await Promise.all(
    deck.cards.map(async (_, index) => {
      const card =
        project.cards[index] ?? (await askMaker({ do: "card", design, index, shuffle: 0 }, pictures, signal));
      progress.value += 1;
      return card;
    }),
  );
  await loadFaces(deck.looks.flat(), pictures, signal);
  if (which !== "own") builtIn.set(which, { deck, cards });
  return { deck, cards };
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
