// A playing card.
import { cardFace } from "./card-face.js";
import { v } from "./ui/patch.js";
import { message, t } from "./words/say.js";

/** @import { Attributes } from "./ui/patch.js" */
/** @import { PlayingCard } from "./types.js" */

const RANKS = /** @type {const} */ ({ A: "ace", K: "king", Q: "queen", J: "jack", 10: "ten", 9: "nine" });
const SUITS = /** @type {const} */ ({ S: "spades", H: "hearts", D: "diamonds", C: "clubs" });
const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {string} sign */
export const suitOf = (sign) =>
  /** @type {PlayingCard["suit"]} */ (Object.entries(SIGNS).find(([, own]) => own === sign)?.[0]);

/**
 * Describes a playing card, which is a button if `more` has a handler for clicks.
 * @param {{ rank: string, suit: PlayingCard["suit"], lit?: boolean }} card
 * @param {Attributes} [more]
 */
export function playingCard({ rank, suit, lit }, more = {}) {
  const card = message("card_name", { rank: RANKS[/** @type {"A"} */ (rank)], suit: SUITS[suit] });
  const attributes = {
    role: more.onclick ? null : "img",
    "aria-label": t("card_in_hand", { card, lit: Boolean(lit) }),
    ...more,
    class: `piece playing-card ${suit} ${lit ? "lit" : ""} ${more.class ?? ""}`,
  };
  return v(
    more.onclick ? "button" : "div",
    attributes,
    v("span", {}, rank),
    v("span", {}, `${SIGNS[suit]}\ufe0e`),
    cardFace(rank, suit),
  );
}

/** A hand, with a row for each suit and a column for each rank. @param {PlayingCard[]} cards */
export const hand = (cards) =>
  v(
    "div",
    { class: "hand" },
    cards.map((card) =>
      playingCard(card, {
        key: card.rank + card.suit,
        style: { "grid-area": `${"SHDC".indexOf(card.suit) + 1} / ${card.column + 1}` },
      }),
    ),
  );
