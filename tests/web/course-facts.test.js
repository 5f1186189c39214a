// What each step of a course teaches is held against the solvers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { DECK_COURSE } from "../../web/js/courses/dobble-steps.js";
import { course as abstracCourse } from "../../web/js/games/abstrac/course.js";
import { course as nimCourse } from "../../web/js/games/nim/course.js";
import { course as tactixCourse } from "../../web/js/games/tactix/course.js";
import { parlour } from "./hosts.js";

const ask = (words, input) =>
  JSON.parse(execFileSync(parlour, [...words.split(" "), "--json"], { input, stdio: "pipe" }));

/** The heaps that each winning move leaves. */
function heapsAfterWins({ heaps, rule = "nim", misere }) {
  const { winning } = ask(`nim solve ${heaps} --rule ${rule}${misere ? " --misere" : ""}`);
  const after = ({ changes: [{ heap, leaves }] }) =>
    heaps.split(" ").flatMap((one, index) => (index + 1 === heap ? leaves : one));
  return winning.map((move) => after(move).join(" "));
}

const tactix = ({ board, misere }) => ask(`tactix solve ${board}${misere ? "" : " --normal"}`);
const boardsAfterWins = (settings) => tactix(settings).winning.map(({ after }) => after);
const lines = (board) => board.match(/o+/g).map((line) => line.length);

/** A deal's row from its top, its only winning move, and what the learner holds after taking some cards. */
function abstrac({ deal }) {
  const [row, taken] = deal.split(" --taken ");
  const [cards, own] = [row.split(" ").toReversed(), []];
  const counts = taken.split(",").map(Number);
  counts.forEach((count, turn) => {
    const took = cards.splice(0, count);
    if (turn % 2 === counts.length % 2) own.push(...took);
  });
  const { moves } = ask(`abstrac solve ${deal}`);
  const wins = moves.filter(({ margin }) => margin > 0).map(({ move }) => Number(move));
  assert.equal(wins.length, 1);
  const hand = (count) => [...own, ...cards.slice(0, count)];
  const points = (count) => ask(`abstrac score ${hand(count).join(" ")}`).hand.points;
  return { cards, moves, win: wins[0], hand, points };
}

const FACTS = {
  six_matches: (step) => assert.deepEqual(heapsAfterWins(step), ["4"]),
  thirteen_matches(step) {
    assert.deepEqual(heapsAfterWins(step), ["12"]);
    for (const heaps of ["12", "8", "4"]) assert.deepEqual(heapsAfterWins({ ...step, heaps }), []);
  },
  two_heaps: (step) => assert.deepEqual(heapsAfterWins(step), ["3 3"]),
  three_heaps: (step) => assert.deepEqual(heapsAfterWins(step), ["1 2 3"]),
  bundles: (step) => assert.deepEqual(heapsAfterWins(step), ["2 5 7", "3 4 7", "3 5 6"]),
  columns: (step) => assert.deepEqual(heapsAfterWins(step), ["2 0 5 7", "2 4 1 7", "2 4 5 3"]),
  last_loses: (step) => assert.deepEqual(heapsAfterWins(step), ["1 1 1"]),
  misere_game: (step) => assert.deepEqual(heapsAfterWins(step), heapsAfterWins({ heaps: step.heaps })),
  two_lines: (step) =>
    assert.deepEqual(boardsAfterWins(step).map(lines), [
      [2, 2],
      [2, 2],
    ]),
  copying(step) {
    assert.equal([...step.board].toReversed().join(""), step.board);
    assert.equal(tactix(step).outcome, "loss");
  },
  centre: (step) => assert.ok(boardsAfterWins(step).includes("ooo/o.o/ooo")),
  full_board: (step) => assert.equal(tactix(step).outcome, "loss"),
  last_coin: (step) =>
    assert.deepEqual(boardsAfterWins(step).map(lines), [
      [1, 1, 1],
      [1, 1, 1],
    ]),
  real_game: (step) => assert.ok(boardsAfterWins(step).includes("ooo/o.o/ooo")),
  sets(step) {
    const { win, hand } = abstrac(step);
    const kings = (count) => hand(count).filter((card) => card.startsWith("K")).length;
    assert.deepEqual([kings(win - 1), kings(win)], [3, 4]);
  },
  runs(step) {
    const { win, hand } = abstrac(step);
    const hearts = hand(win).filter((card) => card.endsWith("H"));
    assert.deepEqual([hearts.length, hearts.at(-1)], [6, "JH"]);
  },
  leaving(step) {
    const { win, moves, points } = abstrac(step);
    assert.ok(win < 3 && moves[2].margin < 0);
    assert.equal(points(3), points(win));
  },
  reach(step) {
    const { win, cards, hand } = abstrac(step);
    const queens = hand(win).filter((card) => card.startsWith("Q"));
    assert.deepEqual([queens.length, cards[win + 3]], [3, "QH"]);
  },
};

for (const { name, settings } of [nimCourse, tactixCourse, abstracCourse].flatMap(({ steps }) => steps))
  test(`the step ${name} teaches what is true`, () => FACTS[name](settings));

test("the cards of each step for Dobble are part of a deck of seven", () => {
  for (const { cards } of DECK_COURSE.steps.slice(1)) {
    const { valid, missing } = ask("dobble check -", JSON.stringify(cards));
    assert.deepEqual([valid, cards.length + missing.length], [true, 7]);
  }
});
