// The form that opens a room.
import { askPressWithAlert, deckToPlay } from "../dobble/decks.js";
import { gameTitles, isGame } from "../games/games.js";
import { reasonOf } from "../refusal.js";
import { labelled, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { say, t } from "../words/say.js";
import { NAME_REFUSALS, nameField } from "./joining.js";
import { USUAL_MATCHES } from "./lobby.js";
import { openRoom } from "./requests.js";

/** @import { DeckChoice, Message, RoomSetup } from "../types.js" */

const SIZES = [4, 6, 8];

/** @param {string} game @returns {RoomSetup} */
function setupFor(game) {
  if (isGame(game)) return { kind: "turns", game, settings: {} };
  return game === "class" ? { kind: "class", matches: USUAL_MATCHES } : { kind: "race", variant: "well" };
}

export class Opening {
  /** @type {Message | undefined} */
  #refusal;
  #isBusy = false;
  #link = "";
  #game;
  #deck;
  #isOwn;
  #leaveSignal;
  #draw;

  /**
   * @param {boolean} isOwn whether this is the user's own page, which has their decks and opens their
   *   computer
   * @param {URLSearchParams} wanted
   * @param {AbortSignal} leaveSignal
   * @param {() => void} draw
   */
  constructor(isOwn, wanted, leaveSignal, draw) {
    this.#isOwn = isOwn;
    this.#leaveSignal = leaveSignal;
    this.#draw = draw;
    this.#game = Object.keys(this.#games()).find((game) => game === wanted.get("game")) ?? "dobble";
    this.#deck = isOwn && wanted.get("deck") === "own" ? "made" : "6";
  }

  #games() {
    return { dobble: t("room_dobble"), class: t("room_class"), ...gameTitles() };
  }

  #decks() {
    return {
      ...Object.fromEntries(SIZES.map((symbols) => [symbols, t("dobble_deck_size", { symbols })])),
      ...(this.#isOwn && { [this.#deck === "made" ? "made" : "own"]: t("dobble_own_deck") }),
      link: t("room_deck_from_link"),
    };
  }

  /** @returns {Promise<DeckChoice>} */
  async #chosenDeck() {
    if (this.#deck === "link") return { link: this.#link };
    if (SIZES.includes(Number(this.#deck))) return { built_in: Number(this.#deck) };
    const { document } = await deckToPlay(this.#deck, () => {}, this.#leaveSignal);
    return {
      ready: JSON.stringify(await askPressWithAlert({ do: "for_room", document }, this.#leaveSignal)),
    };
  }

  /** @param {string} name */
  async #open(name) {
    if (this.#isBusy) return;
    [this.#isBusy, this.#refusal] = [true, undefined];
    this.#draw();
    try {
      const setup = setupFor(this.#game);
      const deck = setup.kind === "turns" ? undefined : await this.#chosenDeck();
      const code = await openRoom({ name, setup, deck, opens_network: this.#isOwn }, this.#leaveSignal);
      location.hash = `#/room?code=${code}`;
    } catch (error) {
      [this.#isBusy, this.#refusal] = [false, reasonOf(error)];
      this.#draw();
    }
  }

  form() {
    const changed = (/** @type {(value: string) => unknown} */ set) => (/** @type {string} */ value) => {
      set(value);
      this.#refusal = undefined;
      this.#draw();
    };
    const onsubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
      event.preventDefault();
      return this.#open(String(new FormData(event.target).get("name")));
    };
    const hasDeck = setupFor(this.#game).kind !== "turns";
    const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => (this.#link = event.target.value);
    const refusal = this.#refusal && v("p", { class: "bad", role: "alert" }, say(this.#refusal));
    const isAboutName = NAME_REFUSALS.includes(this.#refusal?.id ?? "");
    return v(
      "form",
      { key: "open", class: "panel stack", onsubmit },
      v("h2", {}, t("room_open")),
      labelled(
        t("dobble_field_game"),
        select(
          this.#games(),
          this.#game,
          changed((game) => (this.#game = game)),
        ),
      ),
      hasDeck &&
        labelled(
          t("dobble_field_deck"),
          select(
            this.#decks(),
            this.#deck,
            changed((deck) => (this.#deck = deck)),
          ),
        ),
      hasDeck &&
        this.#deck === "link" &&
        labelled(t("share_link"), v("input", { value: this.#link, autocomplete: "off", oninput })),
      nameField(),
      isAboutName && refusal,
      this.#isOwn && v("p", { class: "soft" }, t("room_network_notice")),
      v(
        "button",
        { class: "button main", "aria-disabled": this.#isBusy },
        this.#isOwn ? t("room_open_on_network") : t("room_open"),
      ),
      this.#isBusy && v("progress", { "aria-label": t("make_working") }),
      !isAboutName && refusal,
    );
  }
}
