// What a player has achieved, as the browser keeps it, and as a file that takes it elsewhere.
import { Refusal } from "../refusal.js";
import { persistent } from "../remembered.js";
import { message } from "../words/say.js";

const [FORMAT, VERSION] = ["parlour-progress", 1];
const LARGEST_FILE = 1 << 20;

/** @param {string} text */
const wordsOf = (text) => text.split(" ").filter(Boolean);

/** The words that are kept under a key. @param {string} key */
export const keptWords = (key) => wordsOf(persistent.recall(key));

/** @param {string} key @param {string[]} words */
export const keepWords = (key, words) => persistent.remember(key, [...new Set(words)].join(" "));

/** The number that is kept under a key, or 0. @param {string} key */
export const keptNumber = (key) => Number(persistent.recall(key)) || 0;

/** @param {string} key @param {number} number */
export const keepNumber = (key, number) => persistent.remember(key, String(number));

/**
 * What a text may be, and what becomes of two: the browser's own and a file's. Neither loses anything.
 * @typedef {{ pattern: RegExp, merge: (own: string, given: string) => string }} Kind
 */
/** @type {Kind} */
const WORDS = {
  pattern: /^[\w. -]*$/,
  merge: (own, given) => [...new Set(wordsOf(`${own} ${given}`))].join(" "),
};
/** @type {Kind} */
const HIGHEST = { pattern: /^\d{1,9}$/, merge: (own, given) => (Number(own) >= Number(given) ? own : given) };
/** @type {Kind} */
const LOWEST = { ...HIGHEST, merge: (own, given) => (Number(own) <= Number(given) ? own : given) };
/** @type {Kind} */
const OWN = { pattern: /^\S*$/, merge: (own) => own };

/** The kind of each text that is progress, by how its key starts. */
const KINDS = {
  "course ": WORDS,
  "daily ": { ...WORDS, pattern: /^(\d{4}-(0\d|1[0-2])-[0-3]\d ?)*$/ },
  "missed puzzles ": WORDS,
  "missed symbols ": WORDS,
  "puzzle level ": { ...HIGHEST, pattern: /^(\d|1[0-4])$/ },
  "puzzles solved ": HIGHEST,
  "best run ": HIGHEST,
  "best time ": LOWEST,
  "last best time": { ...OWN, pattern: HIGHEST.pattern },
  "under way ": OWN,
};

/** @param {string} key */
const kindOf = (key) => Object.entries(KINDS).find(([start]) => key.startsWith(start))?.[1];

/** All progress, as the text of a file. */
export function progressFile() {
  const items = persistent
    .keys()
    .filter(kindOf)
    .sort()
    .map((key) => [key, persistent.recall(key)]);
  return JSON.stringify({ format: FORMAT, version: VERSION, items: Object.fromEntries(items) }, null, 1);
}

/**
 * Adds the progress in a file to the browser's own. A file that is refused changes nothing.
 * @param {Blob} file
 */
export async function restoreProgress(file) {
  const read = file.size <= LARGEST_FILE ? await new Response(file).json().catch(() => null) : null;
  if (read?.format === FORMAT && read.version > VERSION) throw new Refusal(message("progress_later"));
  const isSound = (/** @type {[string, unknown]} */ [key, text]) =>
    typeof text === "string" && kindOf(key)?.pattern.test(text);
  const isProgress = read?.format === FORMAT && read.version === VERSION && read.items instanceof Object;
  if (!isProgress || !Object.entries(read.items).every(isSound))
    throw new Refusal(message("progress_unreadable"));
  for (const [key, given] of Object.entries(read.items)) {
    const own = persistent.recall(key);
    const merged = own ? (kindOf(key)?.merge(own, given) ?? own) : given;
    persistent.remember(key, merged);
    if (persistent.recall(key) !== merged) throw new Refusal(message("progress_not_kept"));
  }
}
