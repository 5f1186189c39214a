// Choosing a room's deck, when it is opened or in its lobby.
import { askPressWithAlert, deckToPlay } from "../dobble/decks.js";
import { labelled, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** @import { DeckChoice } from "../types.js" */

const SIZES = [4, 6, 8];
export const USUAL_DECK = "6";

export class DeckChooser {
  /** A built-in size, `own` or `made` for the deck maker's, `link`, or "" for the deck that the room has. */
  which;
  #link = "";
  #isOwn;

  /** @param {boolean} isOwn whether this is the user's own page, which has their decks @param {string} which */
  constructor(isOwn, which) {
    this.#isOwn = isOwn;
    this.which = which;
  }

  /** @param {() => unknown} changed */
  fields(changed) {
    const decks = {
      ...Object.fromEntries(SIZES.map((symbols) => [symbols, t("dobble_deck_size", { symbols })])),
      ...(this.#isOwn && { [this.which === "made" ? "made" : "own"]: t("dobble_own_deck") }),
      link: t("room_deck_from_link"),
      ...(this.which === "" && { "": t("room_deck_as_it_is") }),
    };
    const choose = (/** @type {string} */ which) => {
      this.which = which;
      return changed();
    };
    const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => (this.#link = event.target.value);
    return [
      labelled(t("dobble_field_deck"), select(decks, this.which, choose)),
      this.which === "link" &&
        labelled(t("share_link"), v("input", { value: this.#link, autocomplete: "off", oninput })),
    ];
  }

  /** The deck as the server takes it. @param {AbortSignal} signal @returns {Promise<DeckChoice>} */
  async chosen(signal) {
    if (this.which === "link") return { link: this.#link };
    if (SIZES.includes(Number(this.which))) return { built_in: Number(this.which) };
    const { document } = await deckToPlay(this.which, () => {}, signal);
    return { ready: JSON.stringify(await askPressWithAlert({ do: "for_room", document }, signal)) };
  }
}
