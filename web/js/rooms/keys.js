// Codes, and the secret by which this browser gets its seat in a room back.
import { persistent, recall, remember } from "../remembered.js";

/** The letters of a room's code, as in the server's code.rs. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 8;

/**
 * Random bytes from `getRandomValues`, which unlike `crypto.subtle` is there on a page that is not secure.
 * @param {number} count
 */
const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

export const newKey = () =>
  Array.from(randomBytes(16), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * A random first letter for a new room's code. A proxy picks one of several hosts by that letter, so the page
 * has to choose it.
 */
export const firstLetter = () => LETTERS[randomBytes(1)[0] % LETTERS.length];

/** The code in what someone has typed or pasted, if there is one. @param {string} text */
export function codeIn(text) {
  const letters = (text.split("code=").at(-1) ?? "").toUpperCase().replace(/[\s.-]/g, "");
  return letters.length === CODE_LENGTH && /^[A-Z0-9]+$/.test(letters) ? letters : undefined;
}

/** A code in two halves, which are easier to read out. @param {string} code */
export const spaced = (code) => `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;

/** @param {string} code */
export const keyFor = (code) => recall(`room ${code}`) || persistent.recall(`room ${code}`);

/** The rooms that this browser is in, the latest first. */
export const myRooms = () => persistent.recall("rooms").split(" ").filter(Boolean);

/**
 * Stores this browser's key to a room. An empty key forgets the room.
 * @param {string} code
 * @param {string} key
 */
export function keepKey(code, key) {
  remember(`room ${code}`, key);
  persistent.remember(`room ${code}`, key);
  const others = myRooms().filter((other) => other !== code);
  persistent.remember("rooms", (key ? [code, ...others] : others).join(" "));
}
