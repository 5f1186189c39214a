// What the browser keeps for each deck: the best time against the clock, and the symbols that were missed.
import { keepNumber, keepWords, keptNumber, keptWords } from "../progress/kept.js";
import { persistent } from "../remembered.js";
import { textOf } from "../shelf/looks.js";

/** @import { Entry, RaceView } from "../types.js" */
/** @import { Race } from "./race.js" */

/** @param {string} text */
const hashOf = (text) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 0);

/** @param {Race} race @param {(string | undefined)[]} texts what stands for each symbol */
const sizeAndHash = ({ symbols }, texts) =>
  `${symbols.length} ${symbols[0].length} ${hashOf(texts.toSorted().join())}`;

/** What each symbol's faces show. @param {Race} race */
function facesOf({ deck: { document, entries } }) {
  const shown = (/** @type {Entry["faces"][number]} */ { look }) =>
    look.kind === "picture" ? look.file : textOf(look) || JSON.stringify(look);
  return document.printed.map((symbol) => entries.get(symbol)?.faces.map(shown).join("\t") ?? "");
}

/** The name of each symbol that is not built in. @param {Race} race */
const namesOf = ({ deck: { document, entries, builtInNames } }) =>
  document.printed.map((symbol) => (builtInNames[symbol] ? "" : entries.get(symbol)?.name));

/**
 * `deck` stays the same for as long as the deck's size and faces do, and `cards` also needs each card to be as it was.
 * @typedef {{ deck: string, byNames: string, cards: string, symbols: string[] }} Keys
 */

/** A run asks for its keys ten times a second. @type {WeakMap<Race, Keys>} */
const known = new WeakMap();

/** What a race's deck, its cards and each of its symbols are known by. @param {Race} race */
function keysOf(race) {
  let keys = known.get(race);
  if (!keys) {
    const faces = facesOf(race);
    keys = {
      deck: sizeAndHash(race, faces),
      byNames: sizeAndHash(race, namesOf(race)),
      cards: `${hashOf(faces.join())} ${hashOf(JSON.stringify(race.symbols))}`,
      symbols: faces.map((shown) => String(hashOf(shown))),
    };
    known.set(race, keys);
  }
  return keys;
}

/** What a log of calls is known by. @param {Race} race */
export const cardsKey = (race) => keysOf(race).cards;

/** @param {Race} race */
const timeKey = (race) => `best time by faces ${keysOf(race).deck}`;

/** @param {Race} race */
const missedKey = (race) => `missed symbols ${keysOf(race).deck}`;

/**
 * Version 0.2.0 kept a time by the symbols' names. The first deck with those names takes it over.
 * @param {Race} race
 */
function takeOverTime(race) {
  const key = `best time ${keysOf(race).byNames}`;
  const time = persistent.recall(key);
  if (!time) return 0;
  persistent.remember(timeKey(race), time);
  persistent.remember(key, "");
  return Number(time);
}

/** The best time with this race's deck, in milliseconds, if there is one. @param {Race} race */
export const bestTime = (race) => keptNumber(timeKey(race)) || takeOverTime(race) || undefined;

/** The best time with the deck that was last played against the clock, or 0. */
export const lastBestTime = () => keptNumber("last best time");

/** The symbols of this race's deck that were missed, and not found at once since. @param {Race} race */
export function missedSymbols(race) {
  const missed = keptWords(missedKey(race));
  return keysOf(race).symbols.flatMap((key, symbol) => (missed.includes(key) ? symbol : []));
}

/**
 * Keeps what a finished run has shown. A run for practice is shorter, so it sets no time.
 * @param {Race} race
 * @param {RaceView} view
 */
export function keepRun(race, { time, found, trouble }) {
  const missed = [
    ...missedSymbols(race).filter((symbol) => !found.includes(symbol)),
    ...trouble.map(({ symbol }) => symbol),
  ];
  keepWords(
    missedKey(race),
    missed.map((symbol) => keysOf(race).symbols[symbol]),
  );
  if (race.practises) return;
  const best = Math.min(time, bestTime(race) ?? Infinity);
  keepNumber(timeKey(race), best);
  keepNumber("last best time", best);
}
