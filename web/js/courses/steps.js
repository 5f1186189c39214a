// The steps of each course. Their tasks and ideas are in the catalogue, under the same names.

/** @import { MessageArguments } from "../types.js" */
/** @typedef {MessageArguments["course_task"][0]["choice"]} StepName */
/**
 * A step that is a game, which the learner can win against the perfect player.
 * @typedef {{ name: StepName, settings: Record<string, string>, coach?: "shown" | "offered" }} GameStep
 */
/**
 * A step in which the learner adds to some cards, until there are as many as the goal.
 * @typedef {{ name: StepName, cards: number[][], goal: number }} DeckStep
 */

/** @type {Record<import("../types.js").GameName, GameStep[]>} */
export const GAME_STEPS = {
  nim: [
    { name: "six_matches", settings: { heaps: "6", rule: "take:1-3" } },
    { name: "thirteen_matches", settings: { heaps: "13", rule: "take:1-3" } },
    { name: "two_heaps", settings: { heaps: "3 5" } },
    { name: "three_heaps", settings: { heaps: "1 2 6" } },
    { name: "bundles", settings: { heaps: "3 5 7" }, coach: "shown" },
    { name: "columns", settings: { heaps: "2 4 5 7" }, coach: "offered" },
    { name: "last_loses", settings: { heaps: "1 1 4", misere: "on" } },
    { name: "misere_game", settings: { heaps: "2 3 5", misere: "on" }, coach: "offered" },
  ],
  tactix: [
    { name: "two_lines", settings: { board: "oooo/..../oo..", misere: "" } },
    { name: "copying", settings: { board: "oo.../o...o/...oo", misere: "", second: "1" } },
    { name: "centre", settings: { board: "3x3", misere: "" } },
    { name: "full_board", settings: { board: "4x4", misere: "", second: "1" } },
    { name: "last_coin", settings: { board: "ooo/.../o.o", misere: "on" } },
    { name: "real_game", settings: { board: "3x3", misere: "on" } },
  ],
  abstrac: [
    {
      name: "sets",
      settings: {
        deal:
          "9C KH 10D JS AD 9S QS QC 10S AC 9D 9H QH QD 10C 10H AS KC AH JH JD JC KS KD " +
          "--taken 2,2,3,3,2,2,3,3",
      },
    },
    {
      name: "runs",
      settings: {
        deal:
          "AC JH 9S KD 10C AD JS AH 10S JC AS JD QC QD KC 9C QS QH KH 10D 9D KS 9H 10H " +
          "--taken 2,2,3,3,2,2,3,3",
      },
    },
    {
      name: "leaving",
      settings: {
        deal:
          "9H KC AS 10D 10C KH JD AC KD 9C 9D JC 10H KS QC QD AH QS 9S QH JH AD 10S JS " +
          "--taken 2,3,2,3,3,1,1,2,1,1,2",
      },
    },
    {
      name: "reach",
      settings: {
        deal:
          "QH KC JS 9D AC KH JD AS 10S JC 10H 10D 10C 9H JH KD AD 9S QC 9C AH KS QS QD " +
          "--taken 2,2,2,2,2,2,3,3",
      },
    },
  ],
};

/** @type {DeckStep[]} */
export const DECK_STEPS = [
  { name: "second_card", cards: [[0, 1, 2]], goal: 2 },
  {
    name: "third_card",
    cards: [
      [0, 1, 2],
      [0, 3, 4],
    ],
    goal: 3,
  },
  {
    name: "seven_cards",
    cards: [
      [0, 1, 2],
      [0, 3, 4],
      [0, 5, 6],
    ],
    goal: 7,
  },
];
