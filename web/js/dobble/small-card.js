// A card with its few pictures in a ring, for learning how a deck works.
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** @import { Picture } from "./decks.js" */
/** @import { Attributes } from "../ui/patch.js" */

/**
 * Describes a small card, which is a button if `more` has a handler for clicks.
 * @param {number[]} symbols
 * @param {Picture[]} pictures
 * @param {{ number: number, marked: number[], kind: string }} look
 * @param {Attributes} [more]
 */
export function smallCard(symbols, pictures, { number, marked, kind }, more = {}) {
  const images = symbols.map((symbol, index) => {
    const angle = (2 * Math.PI * index) / Math.max(3, symbols.length);
    const style = { left: `${50 + 26 * Math.sin(angle)}%`, top: `${50 - 26 * Math.cos(angle)}%` };
    return v("img", {
      src: pictures[symbol].url,
      alt: pictures[symbol].name,
      class: marked.includes(symbol) ? "marked" : null,
      style,
    });
  });
  const attributes = {
    class: `small-card ${kind}`,
    "aria-label": t("card_numbered", { card: number }),
    ...more,
  };
  return v(
    more.onclick ? "button" : "figure",
    attributes,
    v("small", { "aria-hidden": true }, String(number)),
    images,
  );
}
