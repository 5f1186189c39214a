import { button, field, h, select, tick } from "../dom.js";
import { playTurns, wholeNumber } from "../turns.js";
import { hand, playingCard } from "../playing-card.js";
import { inARow, message, say, t } from "../words/say.js";

/** @import { AbstracState, GameStart } from "../types.js" */
/** @import { Kept, Settings, Table } from "../turns.js" */

/** @param {HTMLElement} board @param {string} move */
const pieces = (board, move) =>
  move === "pass" ? [] : [...board.querySelectorAll(".card-row .playing-card")].slice(-Number(move));

/** @param {Table<AbstracState>} table */
function draw({ view, players, isOpen, play, start, settings }) {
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
  const held = hands.map(({ cards, combination_messages, points }, player) =>
    h(
      "div",
      { class: "stack" },
      h("h2", {}, say(players[player].name)),
      hand(cards),
      h("p", {}, h("b", {}, t("abstrac_held", { cards: cards.length, points }))),
      h(
        "p",
        {},
        say(
          inARow(
            combination_messages.map(([name, points]) => message("abstrac_combination", { name, points })),
          ),
        ),
      ),
    ),
  );
  const felt = h(
    "div",
    { class: "felt stack" },
    row.length > 0 && h("div", { class: "card-row", role: "group", "aria-label": t("abstrac_row") }, cards),
    h("div", { class: "hands" }, held),
  );
  const moves = legal.map((move) =>
    button(
      move === "pass" ? t("abstrac_pass") : t("abstrac_take", { count: Number(move) }),
      () => play(move),
      {
        class: move === "pass" ? "" : "main",
        "aria-disabled": !isOpen,
        ...pointing(move),
        onfocus: () => light(move),
      },
    ),
  );
  const past = [settings.past, view.moves.join(",")].filter(Boolean).join(";");
  return [
    felt,
    isOpen && legal.includes("pass") && h("p", { class: "soft" }, t("abstrac_choose")),
    h(
      "div",
      { class: "row" },
      moves,
      view.over && !match_over && button(t("abstrac_next"), () => start({ past }), { class: "main" }),
    ),
  ];
}

/** @param {Table<AbstracState>} table */
function aside({ view: { state }, players }) {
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
    [t("abstrac_deal"), ...players.map(({ name }) => say(name))].map((label) =>
      h("th", { scope: "col" }, label),
    ),
  );
  const sheet = h(
    "table",
    {},
    top,
    state.sheet.map((scores, index) => line(String(index + 1), scores)),
    line(t("score_total"), state.totals),
  );
  return h("div", { class: "panel stack" }, h("h2", {}, t("score_sheet")), sheet);
}

/** @param {Table<AbstracState>} table */
function result({ view: { state, winner }, players }) {
  const best = state.match_over ? state.leader : winner;
  if (best === null) return message("turn_draw");
  return message(state.match_over ? "turn_wins" : "abstrac_wins_deal", players[best]);
}

const lengths = () => ({
  ...Object.fromEntries([1, 2, 4].map((deals) => [deals, t("abstrac_deals", { deals })])),
  ...Object.fromEntries([300, 500].map((points) => [`t${points}`, t("abstrac_target", { points })])),
});

/** @param {Settings} settings */
const setup = (settings) => [
  field(t("abstrac_length"), select(lengths(), settings.length, { name: "length" })),
  tick(t("abstrac_fair"), Boolean(settings.fair), { name: "fair" }),
  tick(t("abstrac_reversal"), Boolean(settings.reversal), { name: "reversal" }),
];

/** @type {(settings: Settings) => GameStart} */
const request = ({ length, fair, reversal, past }) => ({
  kind: "abstrac",
  target: length.startsWith("t") ? wholeNumber(length.slice(1)) : null,
  deals: length.startsWith("t") ? null : wholeNumber(length),
  fair: Boolean(fair),
  reversal: Boolean(reversal),
  past: past
    .split(";")
    .filter(Boolean)
    .map((deal) => deal.split(",")),
});

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left @param {Kept} kept */
export function abstrac(screen, link, left, kept) {
  const defaults = { length: "t500", fair: "", reversal: "on", past: "" };
  const rules = [
    t("abstrac_rules_take"),
    t("abstrac_rules_points"),
    t("abstrac_rules_score"),
    t("abstrac_rules_start"),
  ];
  return playTurns(
    { name: "abstrac", rules, defaults, request, draw, aside, pieces, setup, result },
    screen,
    link,
    left,
    kept,
  );
}
