import { Refusal, ask, askMaker, newSeed } from "../api.js";
import { cardElement, loadFaces } from "../cards.js";
import { button, field, fill, form, guarded, h, heading, numbers, range, select } from "../dom.js";
import { loadWork, newProject } from "../store.js";
import { W } from "../words.js";

/** @import { Deck, DobbleView, Placement, Plan } from "../types.js" */
/** @typedef {{ deck: Deck, cards: Placement[][] }} Packed */

const D = W.dobble;

/** The built-in decks that have been laid out. @type {Map<string, Packed>} */
const builtIn = new Map();

/** @param {string} which @param {HTMLProgressElement} progress @param {AbortSignal} signal @returns {Promise<Packed>} */
async function pack(which, progress, signal) {
  const known = builtIn.get(which);
  if (known) return known;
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

/** @param {HTMLElement} area @param {Packed} packed @param {Record<string, string>} chosen @param {AbortSignal} stopped */
async function race(area, { deck, cards }, chosen, stopped) {
  const people = Number(chosen.people);
  const computers = Math.min(Math.max(Number(chosen.computers), 2 - people), 8 - people);
  const players = [...range(people).map(() => null), ...range(computers).map(() => chosen.pace)];
  const names = players.map((pace, index) =>
    pace
      ? computers > 1
        ? D.computer(index - people + 1)
        : W.turns.computer
      : people > 1
        ? W.turns.player(index + 1)
        : W.turns.you,
  );
  const game = { op: "dobble", deck: deck.cards, variant: chosen.game, players, seed: newSeed() };
  /** @type {{ at: number, player: number, symbol: number, card: number }[]} */
  const calls = [];
  const start = performance.now();
  const now = () => Math.round(performance.now() - start);
  const [status, scores] = [h("p", { class: "status", role: "status" }), h("div", { class: "row" })];
  const table = h("div", { class: `felt table ${people > 1 ? "two" : ""}` });
  let [timer, asked, drawn] = [0, 0, ""];
  /** @type {Set<number>} */
  let onShow = new Set();
  stopped.addEventListener("abort", () => clearTimeout(timer));

  /** @param {DobbleView} view */
  function drawTable(view) {
    const before = onShow;
    onShow = new Set();
    /** @param {number} card @param {string} caption @param {number} [player] */
    const figure = (card, caption, player) => {
      const call = (/** @type {number} */ index) => {
        calls.push({ at: now(), player: player ?? 0, symbol: cards[card][index].symbol, card });
        return update();
      };
      onShow.add(card);
      return h(
        "figure",
        { class: before.has(card) ? "" : "dealt" },
        cardElement(deck, cards[card], player === undefined ? undefined : call),
        h("figcaption", {}, caption),
      );
    };
    const zones = range(people).map((player) => {
      const { chances, paused_until } = view.players[player];
      const own =
        chosen.game === "potato" &&
        chances.length > 0 &&
        figure(chances[0].cards[0], D.cardOf(names[player]));
      const targets = chances.map(({ cards, target }) =>
        figure(cards[1], chosen.game === "catch" ? D.outer(target + 1) : D.cardOf(names[target]), player),
      );
      const kinds = [
        "zone",
        player === 1 && "opposite",
        paused_until > now() && "paused",
        chances.length + Number(Boolean(own)) > 1 && "many",
      ];
      return h(
        "div",
        {
          class: kinds.filter(Boolean).join(" "),
          role: "group",
          "aria-label": names[player],
          "data-player": player,
        },
        own,
        targets.length > 0 ? targets : h("p", {}, D.waiting),
        people > 1 &&
          chosen.game !== "well" &&
          chosen.game !== "tower" &&
          h("p", { class: "side" }, D.side(names[player])),
      );
    });
    fill(
      table,
      zones[1],
      view.middle !== null && h("div", { class: "zone middle" }, figure(view.middle, D.middle)),
      zones[0],
    );
  }

  async function update() {
    const question = ++asked;
    /** @type {DobbleView} */
    const view = await ask({ ...game, calls, now: now() }, stopped);
    if (question !== asked) return;
    const { last, winners } = view;
    const news = last ? D.called(names[last.player], deck.names[last.symbol], last.verdict) : D.go;
    const text =
      winners.length === 0
        ? news
        : winners.length === 1
          ? W.turns.wins(names[winners[0]])
          : D.tie(winners.map((player) => names[player]));
    if (status.textContent !== text) status.textContent = text;
    fill(
      scores,
      view.players.map(({ count }, player) => h("span", { class: "score" }, D.score(names[player], count))),
    );
    const pauses = view.players
      .slice(0, people)
      .map((player) => player.paused_until)
      .filter((until) => until > now());
    const state = JSON.stringify([view.middle, view.players.map((player) => player.chances), pauses]);
    table.hidden = winners.length > 0;
    if (state !== drawn) drawTable(view);
    drawn = state;
    clearTimeout(timer);
    const next = Math.min(view.next ?? Infinity, ...pauses);
    if (next < Infinity) timer = window.setTimeout(guarded(update), next - now() + 1);
  }

  addEventListener(
    "keydown",
    (event) => {
      const card =
        document.activeElement?.closest(".card") ?? table.querySelector('[data-player="0"] .card.live');
      if (/^[1-9]$/.test(event.key) && !table.hidden)
        card?.querySelectorAll("button")[Number(event.key) - 1]?.click();
    },
    { signal: stopped },
  );
  await update();
  fill(
    area,
    h("div", { class: "row heading" }, status, scores),
    table,
    h("p", { class: "soft" }, D.aims[/** @type {"well"} */ (chosen.game)]),
  );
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
