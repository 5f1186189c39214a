// From a message to words, by a catalogue that Rust has read from the Fluent files. It is the
// counterpart of `Language` in the crate `words`, and a test holds the two to the same words.

/** @import { Message, NamedSetting, Value } from "../types.js" */

/**
 * @typedef {string
 *   | { show: string }
 *   | { by: string | null, variants: [string, Pattern][], default: string }} Element
 */
/** @typedef {Element[]} Pattern */
/** @typedef {{ code: string, messages: Record<string, Pattern>, for_engines: string }} Catalogue */
/**
 * Words, or a setting that has yet to be shown as a control or a flag.
 * @typedef {string | { setting: NamedSetting, flag: string }} Piece
 */

export class Formatter {
  #messages;
  #edge;
  #plurals;

  /** @param {Catalogue} catalogue @param {string} edge what `EDGE()` gives */
  constructor({ code, messages }, edge) {
    this.#messages = messages;
    this.#edge = edge;
    this.#plurals = new Intl.PluralRules(code);
  }

  /** @param {Value | undefined} value @returns {Piece[]} */
  pieces(value) {
    if (typeof value === "number") return [this.#digits(String(value))];
    if (typeof value !== "object") return [value ?? ""];
    if ("digits" in value) return [this.#digits(value.digits)];
    if ("setting" in value) return [value];
    if ("items" in value) return this.#list(value.items, value.joint);
    return this.#message(value);
  }

  /** @param {string} digits */
  #digits(digits) {
    return digits.replace(".", () => this.#format("decimal_mark").join(""));
  }

  /** @param {Message} message */
  #message({ id, args, way_out, places = [] }) {
    let pieces = this.#format(id, args, (name) => this.pieces(args[name]));
    if (way_out) pieces.push(...this.#format("between_sentences"), ...this.pieces(way_out));
    for (const place of places.toReversed())
      pieces = this.#around("at_place", { place: this.pieces(place), message: pieces });
    return pieces;
  }

  /** @param {Value[]} items @param {string} joint */
  #list(items, joint) {
    const between = this.#format(joint === "sentences" ? "between_sentences" : "between_items");
    const joined = (/** @type {Value[]} */ some) =>
      some.flatMap((item, index) => [...(index > 0 ? between : []), ...this.pieces(item)]);
    if (items.length < 2 || (joint !== "and" && joint !== "or")) return joined(items);
    const parts = { others: joined(items.slice(0, -1)), last: this.pieces(items.at(-1)) };
    return this.#around(joint === "and" ? "list_and" : "list_or", parts);
  }

  /**
   * Formats a message whose arguments are words already.
   * @param {string} id
   * @param {Record<string, Piece[]>} parts
   */
  #around(id, parts) {
    return this.#format(id, {}, (name) => parts[name]);
  }

  /** @param {string} id @param {Message["args"]} [args] @param {(name: string) => Piece[]} [show] */
  #format(id, args = {}, show = () => []) {
    /** @type {(pattern: Pattern) => Piece[]} */
    const walk = (pattern) =>
      pattern.flatMap((element) => {
        if (typeof element === "string") return [element];
        if ("show" in element) return show(element.show);
        const value = element.by === null ? this.#edge : args[element.by];
        const chosen =
          element.variants.find(([key]) => this.#matches(key, value)) ??
          element.variants.find(([key]) => key === element.default);
        return walk(chosen?.[1] ?? []);
      });
    return walk(this.#messages[id] ?? [id]);
  }

  /** @param {string} key @param {Value | undefined} value */
  #matches(key, value) {
    if (typeof value !== "number") return key === value;
    return key === String(value) || key === this.#plurals.select(value);
  }
}
