// The form that opens a room.
import { gameTitles } from "../games/games.js";
import { reasonOf } from "../refusal.js";
import { labelled, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { labels, say, t } from "../words/say.js";
import { DeckChooser, USUAL_DECK } from "./deck-choice.js";
import { NAME_REFUSALS, nameField } from "./joining.js";
import { openRoom } from "./requests.js";
import { needsDeck, setupFor } from "./setups.js";

/** @import { Message } from "../types.js" */

export class Opening {
  /** @type {Message | undefined} */
  #refusal;
  #isBusy = false;
  #game;
  #decks;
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
    this.#decks = new DeckChooser(isOwn, isOwn && wanted.get("deck") === "own" ? "made" : USUAL_DECK);
  }

  #games() {
    return {
      dobble: t("room_dobble"),
      class: t("room_class"),
      ...labels("room_way", ["pairs", "puzzles"]),

      ...gameTitles(),
    };
  }

  /** @param {string} name */
  async #open(name) {
    if (this.#isBusy) return;
    [this.#isBusy, this.#refusal] = [true, undefined];
    this.#draw();
    try {
      const setup = setupFor(this.#game);
      const deck = needsDeck(setup) ? await this.#decks.chosen(this.#leaveSignal) : undefined;
      const code = await openRoom({ name, setup, deck, opens_network: this.#isOwn }, this.#leaveSignal);
      location.hash = `#/room?code=${code}`;
    } catch (error) {
      [this.#isBusy, this.#refusal] = [false, reasonOf(error)];
      this.#draw();
    }
  }

  form() {
    const changed = () => {
      this.#refusal = undefined;
      this.#draw();
    };
    const chooseGame = (/** @type {string} */ game) => {
      this.#game = game;
      changed();
    };
    const onsubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
      event.preventDefault();
      return this.#open(String(new FormData(event.target).get("name")));
    };
    const refusal = this.#refusal && v("p", { class: "bad", role: "alert" }, say(this.#refusal));
    const isAboutName = NAME_REFUSALS.includes(this.#refusal?.id ?? "");
    return v(
      "form",
      { key: "open", class: "panel stack", onsubmit },
      v("h2", {}, t("room_open")),
      labelled(t("dobble_field_game"), select(this.#games(), this.#game, chooseGame)),
      needsDeck(setupFor(this.#game)) && this.#decks.fields(changed),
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
