// What is said and heard as a game of Dobble goes on, at one screen or in a room.
import { portrait } from "../games/icons.js";
import { sound } from "../games/sounds.js";
import { speak } from "../games/speech.js";
import { v } from "../ui/patch.js";
import { andList, t } from "../words/say.js";

/** @import { JudgedCall, SeatView } from "../types.js" */
/** @typedef {import("./table.js").RaceOnTable["seats"]} Seats */
/** @typedef {{ winners: number[] | null, last: JudgedCall | null, calls: number }} Progress */

/** @param {Seats} seats @param {number[]} winners */
export const whoWon = (seats, winners) =>
  winners.length === 1
    ? t("turn_wins", seats[winners[0]].who)
    : t("race_tie", { names: andList(winners.map((seat) => seats[seat].who.name)) });

/** @param {Seats} seats @param {JudgedCall | null} last @param {(symbol: number) => string} nameOf */
export function lastCall(seats, last, nameOf) {
  if (!last) return t("race_go");
  const [{ who }, symbol] = [seats[last.player], nameOf(last.symbol)];
  if (last.verdict === "right") return t("race_right", { ...who, symbol });
  if (last.verdict === "wrong") return t("race_wrong", { ...who, symbol });
  return t("race_late", { name: who.name });
}

/** Each player's portrait and number of cards. @param {Seats} seats @param {number[]} counts */
export const cardCounts = (seats, counts) =>
  seats.map(({ seat, isComputer, who }) => {
    const label = t("race_score", { name: who.name, cards: counts[seat] });
    return v(
      "span",
      { class: `seat ${who.who === "you" ? "own" : ""}`, role: "img", "aria-label": label, title: label },
      portrait(seat, isComputer),
      v("b", {}, String(counts[seat])),
    );
  });

/** The round of Hot Potato. @param {SeatView | null | undefined} table */
export const roundShown = (table) =>
  table?.round &&
  v("span", { class: "seat round" }, t("race_round", { round: table.round[0], rounds: table.round[1] }));

/**
 * Plays the sound for what has just happened, and says a match aloud.
 * @param {Seats} seats
 * @param {Progress} now
 * @param {Progress} before
 * @param {(symbol: number) => [string, string | undefined]} nameOf gives a symbol's name and its language
 */
export function playSound(seats, { winners, last, calls }, before, nameOf) {
  if (calls !== before.calls && last?.verdict === "right") speak(...nameOf(last.symbol));
  if (winners && !before.winners) return sound(winners.some((seat) => seats[seat].isHere) ? "win" : "loss");
  if (calls === before.calls || !last) return;
  if (last.verdict === "right") sound(seats[last.player].isHere ? "right" : "move");
  if (last.verdict === "wrong" && seats[last.player].isHere) sound("wrong");
}
