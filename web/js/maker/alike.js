// The symbols that a player could take for one another, side by side.
import { nameOf, onScreen } from "../cards.js";
import { urlOf } from "../shelf/drawings.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { textWithLinks } from "./controls.js";

/** @import { Alike, DeckDocument, Overview } from "../types.js" */

/**
 * The most groups of look-alikes that are shown. A long list can have more repeats than are worth showing
 * here, and each also has a message in the list of symbols.
 */
const MOST_GROUPS = 30;

/** @param {DeckDocument} document @param {Overview} overview */
export function alikeList(document, overview) {
  const deck = onScreen(document, overview);
  const group = (/** @type {Alike} */ { faces, message, is_mended }) => {
    const images = faces.map(([symbol, face]) => {
      const look = deck.entries.get(symbol)?.faces[face]?.look;
      const url = look && urlOf(look, document.fonts);
      return url && v("img", { src: url, alt: nameOf(deck, symbol) });
    });
    return v(
      "li",
      {},
      v("div", { class: "faces" }, images),
      v("p", { class: is_mended ? "soft" : "bad" }, textWithLinks(message)),
    );
  };
  const groups = overview.alike.toSorted((a, b) => Number(a.is_mended) - Number(b.is_mended));
  return (
    groups.length > 0 &&
    v(
      "section",
      { class: "alike stack" },
      v("h3", {}, t("make_alike")),
      v(
        "ul",
        { class: "plain stack", tabindex: 0, "aria-label": t("make_alike") },
        groups.slice(0, MOST_GROUPS).map(group),
      ),
    )
  );
}
