// The middle of a playing card: its pips, or the head of a jack, a queen or a king.
import { v } from "./ui/patch.js";

/** @import { PlayingCard } from "./types.js" */

/** The outline of each suit, around the origin and 10 high. */
const PIPS = {
  S: "M0-5C2-2 4.5-1 4.5 1.3A2.2 2.2 0 0 1 .5 2.3L1.5 5h-3L-.5 2.3A2.2 2.2 0 0 1-4.5 1.3C-4.5-1-2-2 0-5z",
  H: "M0 5C-2 2-4.7 .3-4.7-2.2A2.4 2.4 0 0 1 0-2.7A2.4 2.4 0 0 1 4.7-2.2C4.7 .3 2 2 0 5z",
  D: "M0-5L3.9 0L0 5L-3.9 0z",
  C: "M-1.3-.8A2.3 2.3 0 1 1 1.3-.8A2.3 2.3 0 1 1 .5 2L1.5 5h-3L-.5 2A2.3 2.3 0 1 1-1.3-.8z",
};

const SIDES = [-9, 9].flatMap((x) => [-22, -7.3, 7.3, 22].map((y) => [x, y]));

/** Where the pips of a rank lie. @type {Record<string, number[][]>} */
const PLACES = { 9: [...SIDES, [0, 0]], 10: [...SIDES, [0, -14.7], [0, 14.7]] };

/**
 * What each figure has behind its head, on it, and on its chin.
 * @type {Record<string, Record<string, string>>}
 */
const FIGURES = {
  J: {
    hair: "M-9-12h18v13h-18z",
    hat: "M-11-10C-11-21 9-22 11-10zM3-17C6-25 11-26 13-25C12-21 9-18 3-17z",
    chin: "",
  },
  Q: {
    hair: "M-8-13C-14-4-13 6-11 10h22C13 6 14-4 8-13z",
    hat: "M-8-11l-1-7 5 3 4-7 4 7 5-3-1 7z",
    chin: "",
  },
  K: {
    hair: "M-10-12h20v14h-20z",
    hat: "M-10-11l-2-13 6 6 6-8 6 8 6-6-2 13z",
    chin: "M-7.5-2C-7 8-2 12 0 13C2 12 7 8 7.5-2L3 1h-6z",
  },
};

/** @param {PlayingCard["suit"]} suit @param {number[]} place @param {number} scale */
const pip = (suit, [x, y], scale) =>
  v("path", {
    d: PIPS[suit],
    transform: `translate(${x} ${y}) scale(${scale}) rotate(${y > 0 && scale < 2 ? 180 : 0})`,
  });

/** @param {string} rank @param {PlayingCard["suit"]} suit */
function figure(rank, suit) {
  const { hair, hat, chin } = FIGURES[rank];
  return [
    v("rect", {
      x: -15,
      y: -28,
      width: 30,
      height: 56,
      rx: 2,
      fill: "#e9eef7",
      stroke: "#8a97b3",
      "stroke-width": 0.7,
    }),
    v("path", { d: hair, fill: rank === "K" ? "#9a9a9a" : "#7a4a2a" }),
    v("path", { d: "M-15 28C-15 12-9 6 0 6S15 12 15 28z" }),
    v("circle", { cx: 0, cy: -4, r: 8, fill: "#f6d3b0" }),
    chin && v("path", { d: chin, fill: "#d9d9d9" }),
    v("path", {
      d: "M-3-6v1M3-6v1M-2-.5q2 1.5 4 0",
      fill: "none",
      stroke: "#2d2018",
      "stroke-width": 1.2,
      "stroke-linecap": "round",
    }),
    v("path", { d: hat, fill: rank === "J" ? "#2f5fa8" : "#e3a91c" }),
    v("path", { d: PIPS[suit], fill: "#fffdf6", transform: "translate(0 20) scale(.9)" }),
  ];
}

/** @param {string} rank @param {PlayingCard["suit"]} suit */
export function cardFace(rank, suit) {
  const drawn =
    rank in FIGURES
      ? figure(rank, suit)
      : (PLACES[rank]?.map((place) => pip(suit, place, 1.1)) ?? pip(suit, [0, 0], 2.8));
  return v("svg", { class: "card-face", viewBox: "-16 -29 32 58", "aria-hidden": true }, drawn);
}
