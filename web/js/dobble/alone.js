// The end of a run against the clock: its time, the best one, and the symbols that gave trouble.
import { result } from "../games/result.js";
import { persistent } from "../remembered.js";
import { textOf } from "../shelf/looks.js";
import { v } from "../ui/patch.js";
import { catalogue, t } from "../words/say.js";
import { pictureOf } from "./decks.js";

/** @import { Entry, RaceView } from "../types.js" */
/** @import { Race } from "./race.js" */
/** @typedef {Entry["faces"][number]} Face */

/** @param {number} milliseconds */
export const seconds = (milliseconds) =>
  t("alone_seconds", {
    seconds: (milliseconds / 1000).toLocaleString(catalogue.code, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    }),
  });

/** @param {Race} race @param {(string | undefined)[]} texts what stands for each symbol */
function sizeAndHash({ symbols }, texts) {
  const hash = [...texts.toSorted().join()].reduce(
    (sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) >>> 0,
    0,
  );
  return `${symbols.length} ${symbols[0].length} ${hash}`;
}

/**
 * The storage key of a deck's best time. It stays the same for as long as the deck's size and faces do.
 * @param {Race} race
 */
function keyOf(race) {
  const { document, entries } = race.deck;
  const shown = (/** @type {Face} */ { look }) =>
    look.kind === "picture" ? look.file : textOf(look) || JSON.stringify(look);
  const faces = document.printed.map((symbol) => entries.get(symbol)?.faces.map(shown).join("\t"));
  return `best time by faces ${sizeAndHash(race, faces)}`;
}

/**
 * Version 0.2.0 kept a time by the symbols' names. The first deck with those names takes it over.
 * @param {Race} race
 */
function takeOverTime(race) {
  const { document, entries, builtInNames } = race.deck;
  const names = document.printed.map((symbol) => (builtInNames[symbol] ? "" : entries.get(symbol)?.name));
  const key = `best time ${sizeAndHash(race, names)}`;
  const time = persistent.recall(key);
  persistent.remember(keyOf(race), time);
  persistent.remember(key, "");
  return time;
}

/** The best time with this race's deck, in milliseconds, if there is one. @param {Race} race */
export const bestTime = (race) => Number(persistent.recall(keyOf(race)) || takeOverTime(race)) || undefined;

/** @param {Race} race @param {RaceView} view */
export function keepTime(race, { time }) {
  if (time < (bestTime(race) ?? Infinity)) persistent.remember(keyOf(race), String(time));
}

/** @param {Race} race @param {RaceView} view */
export function runResult(race, { time, trouble }) {
  const best = bestTime(race) ?? time;
  const rows = trouble.map(({ symbol, time, wrong_calls }) => {
    const { url, name } = pictureOf(race.deck, race.deck.document.printed[symbol]);
    return v(
      "li",
      {},
      url && v("img", { src: url, alt: "" }),
      t("alone_trouble", { name, time: seconds(time), wrong: wrong_calls }),
    );
  });
  return result(
    race.seats,
    seconds(time),
    race.timeToBeat !== undefined &&
      v("p", {}, t("challenge_result", { beaten: time < race.timeToBeat, time: seconds(race.timeToBeat) })),
    v("p", {}, time <= best ? t("alone_new_best") : t("alone_best", { time: seconds(best) })),
    v("p", {}, rows.length > 0 ? t("alone_practise") : t("alone_no_trouble")),
    v("ul", { class: "trouble" }, rows),
  );
}
