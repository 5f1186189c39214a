// The puzzle of the day. It follows from the date alone, so everyone has the same.
import { keepWords, keptWords } from "./kept.js";

/** The grade on each day of the week, from Sunday on. It rises through the week. */
const GRADES = [3, 1, 1, 2, 2, 3, 4];
const DECKS_BY_GRADE = ["4", "6", "6", "8"];
const DAY = 24 * 60 * 60 * 1000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The date where the player is, such as `2027-01-31`. */
export const today = () => dateAt(Date.now() - 60_000 * new Date().getTimezoneOffset());

/** Whether a text is the date of a day that there is. @param {string} text */
const isDate = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && dateAt(Date.parse(text)) === text;

/** The date that a link to a puzzle of the day names, or else today's. @param {URLSearchParams} link */
export function dateIn(link) {
  const given = link.get("daily") ?? "";
  return isDate(given) ? given : today();
}

/** @param {string} date */
export const puzzleOf = (date) => ({
  grade: GRADES[new Date(date).getUTCDay()],
  seed: Number(date.replaceAll("-", "")),
});

/** Dobble's puzzle is a run against the clock. `deck` is the size of a built-in deck. @param {string} date */
export function dobbleOf(date) {
  const { grade, seed } = puzzleOf(date);
  return { deck: DECKS_BY_GRADE[grade - 1], seed };
}

/** @param {string} game @param {string} date */
export const isSolved = (game, date) => keptWords(`daily ${game}`).includes(date);

/** @param {string} game @param {string} date */
export const markSolved = (game, date) => keepWords(`daily ${game}`, [...keptWords(`daily ${game}`), date]);

/**
 * On how many days in a row a puzzle of any of these games was solved. Today's may still be to come.
 * @param {{ name: string }[]} games
 */
export function streak(games) {
  const solved = new Set(games.flatMap(({ name }) => keptWords(`daily ${name}`)));
  const last = Date.parse(today()) - (solved.has(today()) ? 0 : DAY);
  let days = 0;
  while (solved.has(dateAt(last - days * DAY))) days++;
  return days;
}
