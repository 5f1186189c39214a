import { button, field, h, select, tick } from "../dom.js";
import { playTurns } from "../turns.js";
import { W } from "../words.js";

/** @import { AbstracState, GameStart, PlayingCard } from "../types.js" */
/** @import { Settings, Table } from "../turns.js" */
/** @import { Attributes } from "../dom.js" */

const A = W.abstrac;
const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {PlayingCard} card @param {Attributes} [more] */
export function playingCard({ rank, suit, lit }, more = {}) {
  const attributes = {
    class: `piece playing-card ${suit} ${lit ? "lit" : ""}`,
    role: "img",
    "aria-label": A.card(rank, A.suits[suit], lit),
    ...more,
  };
  return h("div", attributes, h("span", {}, rank), h("span", {}, `${SIGNS[suit]}\ufe0e`));
}

/** @param {HTMLElement} board @param {string} move */
const pieces = (board, move) =>
  move === "pass" ? [] : [...board.querySelectorAll(".card-row .playing-card")].slice(-Number(move));

/** @param {Table<AbstracState>} table */
function draw({ view, names, isOpen, play, start, settings }) {
  const { row, hands, legal, match_over } = view.state;
  const light = (/** @type {string} */ move) => {
    const lit = isOpen ? pieces(felt, move) : [];
    felt
      .querySelectorAll(".card-row .playing-card")
      .forEach((card) => card.classList.toggle("chosen", lit.includes(card)));
  };
  const pointing = (/** @type {string} */ move) => ({
    onpointerenter: () => light(move),
    onpointerleave: () => light("pass"),
  });
  const cards = row.map((card, index) => {
    const move = String(row.length - index);
    return playingCard(card, legal.includes(move) ? { ...pointing(move), onclick: () => play(move) } : {});
  });
  const held = hands.map(({ cards, combinations, points }, player) =>
    h(
      "div",
      { class: "stack" },
      h("h2", {}, names[player]),
      h(
        "div",
        { class: "hand" },
        cards.map((card) =>
          playingCard(card, {
            style: { "grid-area": `${"SHDC".indexOf(card.suit) + 1} / ${card.column + 1}` },
          }),
        ),
      ),
      h("p", {}, h("b", {}, A.held(cards.length, points))),
      h("p", {}, combinations.map(([name, worth]) => A.combination(name, worth)).join(", ")),
    ),
  );
  const felt = h(
    "div",
    { class: "felt stack" },
    row.length > 0 && h("div", { class: "card-row", role: "group", "aria-label": A.row }, cards),
    h("div", { class: "hands" }, held),
  );
  const moves = legal.map((move) =>
    button(move === "pass" ? A.pass : A.take(move), () => play(move), {
      class: move === "pass" ? "" : "main",
      "aria-disabled": !isOpen,
      ...pointing(move),
      onfocus: () => light(move),
    }),
  );
  const past = [settings.past, view.moves.join(",")].filter(Boolean).join(";");
  return [
    felt,
    isOpen && legal.includes("pass") && h("p", { class: "soft" }, A.choose),
    h(
      "div",
      { class: "row" },
      moves,
      view.over && !match_over && button(A.next, () => start({ past }), { class: "main" }),
    ),
  ];
}

/** @param {Table<AbstracState>} table */
function aside({ view: { state }, names }) {
  const line = (/** @type {string} */ label, /** @type {number[]} */ scores) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      scores.map((score) => h("td", {}, String(score))),
    );
  const top = h(
    "tr",
    {},
    [A.deal, ...names].map((label) => h("th", { scope: "col" }, label)),
  );
  const sheet = h(
    "table",
    {},
    top,
    state.sheet.map((scores, index) => line(String(index + 1), scores)),
    line(A.total, state.totals),
  );
  return h("div", { class: "panel stack" }, h("h2", {}, A.sheet), sheet);
}

/** @param {Table<AbstracState>} table */
function result({ view: { state, winner }, names }) {
  if (state.match_over) return state.leader === null ? W.turns.draw : W.turns.wins(names[state.leader]);
  return winner === null ? W.turns.draw : A.wonDeal(names[winner]);
}

/** @param {Settings} settings */
const setup = (settings) => [
  field(A.length, select(A.lengths, settings.length, { name: "length" })),
  tick(A.fair, Boolean(settings.fair), { name: "fair" }),
  tick(A.reversal, Boolean(settings.reversal), { name: "reversal" }),
];

/** @type {(settings: Settings) => GameStart} */
const request = ({ length, fair, reversal, past }) => ({
  kind: "abstrac",
  target: length.startsWith("t") ? Number(length.slice(1)) : null,
  deals: length.startsWith("t") ? null : Number(length),
  fair: Boolean(fair),
  reversal: Boolean(reversal),
  past: past
    .split(";")
    .filter(Boolean)
    .map((deal) => deal.split(",")),
});

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left */
export function abstrac(screen, link, left) {
  const defaults = { length: "t500", fair: "", reversal: "on", past: "" };
  return playTurns(
    { name: "abstrac", defaults, request, draw, aside, pieces, setup, result },
    screen,
    link,
    left,
  );
}
