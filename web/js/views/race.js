// A game of Dobble, while it is played.

import { ask, newSeed } from "../api.js";
import { cardView, nameOf } from "../cards.js";
import { fill, guarded, h, range } from "../dom.js";
import { create } from "../patch.js";
import { player as playerOf } from "../players.js";
import { allOf, say, t } from "../words/say.js";

/** @import { DeckOnScreen } from "../cards.js" */
/** @import { DobbleView, Pace, Variant } from "../types.js" */

/**
 * All that a game is replayed from.
 * @typedef {object} Race
 * @property {DeckOnScreen} deck
 * @property {Record<string, string>} chosen
 * @property {number} seed
 * @property {number} start by `performance.now()`
 * @property {{ at: number, player: number, symbol: number, card: number }[]} calls
 */

/** @param {DeckOnScreen} deck @param {Record<string, string>} chosen @returns {Race} */
export const newRace = (deck, chosen) => ({
  deck,
  chosen,
  seed: newSeed(),
  start: performance.now(),
  calls: [],
});

/** @param {HTMLElement} area @param {Race} played @param {AbortSignal} stopped */
export async function race(area, { deck, chosen, seed, start, calls }, stopped) {
  const { cards, printed } = deck.document;
  const symbols = cards.map((card) => card.symbols.map(({ symbol }) => printed.indexOf(symbol)));
  const people = Number(chosen.people);
  const computers = Math.min(Math.max(Number(chosen.computers), 2 - people), 8 - people);
  const players = [
    ...range(people).map(() => null),
    ...range(computers).map(() => /** @type {Pace} */ (chosen.pace)),
  ];
  const seats = players.map((pace, index) => {
    if (pace) return computers > 1 ? playerOf("robot", index - people + 1) : playerOf("computer");
    return people > 1 ? playerOf("player", index + 1) : playerOf("you");
  });
  const game = { deck: symbols, variant: /** @type {Variant} */ (chosen.game), players, seed };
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
        calls.push({ at: now(), player: player ?? 0, symbol: symbols[card][index], card });
        return update();
      };
      onShow.add(card);
      return h(
        "figure",
        { class: before.has(card) ? "" : "dealt" },
        create(cardView(deck, cards[card], { choose: player === undefined ? undefined : call })),
        h("figcaption", {}, caption),
      );
    };
    const zones = range(people).map((player) => {
      const { chances, paused_until } = view.players[player];
      const own =
        chosen.game === "potato" &&
        chances.length > 0 &&
        figure(chances[0].cards[0], t("race_card_of", seats[player]));
      const targets = chances.map(({ cards, target }) =>
        figure(
          cards[1],
          chosen.game === "catch"
            ? t("card_numbered", { card: target + 1 })
            : t("race_card_of", seats[target]),
          player,
        ),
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
          "aria-label": say(seats[player].name),
          "data-player": player,
        },
        own,
        targets.length > 0 ? targets : h("p", {}, t("race_waiting")),
        people > 1 &&
          chosen.game !== "well" &&
          chosen.game !== "tower" &&
          h("p", { class: "side" }, t("race_side", { name: seats[player].name })),
      );
    });
    fill(
      table,
      zones[1],
      view.middle !== null && h("div", { class: "zone middle" }, figure(view.middle, t("the_middle"))),
      zones[0],
    );
  }

  /** @param {DobbleView["last"]} call */
  function news(call) {
    if (!call) return t("race_go");
    const [seat, symbol] = [seats[call.player], nameOf(deck, printed[call.symbol])];
    if (call.verdict === "right") return t("race_right", { ...seat, symbol });
    if (call.verdict === "wrong") return t("race_wrong", { ...seat, symbol });
    return t("race_late", { name: seat.name });
  }

  /** @param {number[]} winners */
  function result(winners) {
    if (winners.length === 1) return t("turn_wins", seats[winners[0]]);
    return t("race_tie", { names: allOf(winners.map((player) => seats[player].name)) });
  }

  async function update() {
    const question = ++asked;
    const view = await ask({ op: "dobble", ...game, calls, now: now() }, stopped);
    if (question !== asked) return;
    const { last, winners } = view;
    const text = winners.length > 0 ? result(winners) : news(last);
    if (status.textContent !== text) status.textContent = text;
    fill(
      scores,
      view.players.map(({ count }, player) =>
        h("span", { class: "score" }, t("race_score", { name: seats[player].name, cards: count })),
      ),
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
    h("p", { class: "soft" }, t("dobble_aim", { choice: game.variant })),
  );
}
