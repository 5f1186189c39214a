// The dialog in which a game of Dobble is chosen.
import { range } from "../range.js";
import { labelled, numbers, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { labels, say, t } from "../words/say.js";

/** @import { Message } from "../types.js" */
/** @import { Frame } from "../games/frame.js" */
/** @import { Chosen } from "./race.js" */

export const GAMES = /** @type {const} */ (["well", "tower", "gift", "potato", "catch", "solo"]);
export const DECKS = ["4", "6", "8", "own", "made"];

/**
 * @param {Frame} frame
 * @param {Chosen} present
 * @param {(chosen: Chosen) => unknown} start
 * @param {{ refusal?: Message, isUnderWay?: boolean }} state why the last choice would not do, and whether a
 *   game would be lost
 */
export function openSetup(frame, present, start, { refusal, isUnderWay }) {
  const draft = { ...present };
  const change = (/** @type {Record<string, string>} */ changes) => {
    Object.assign(draft, changes);
    refusal = undefined;
    frame.draw();
  };
  const list = (
    /** @type {keyof Chosen} */ name,
    /** @type {string} */ label,
    /** @type {Record<string, string>} */ options,
    alsoChanges = (/** @type {string} */ _value) => ({}),
  ) =>
    labelled(
      label,
      select(options, draft[name], (value) => change({ [name]: value, ...alsoChanges(value) }), { name }),
    );
  const opponents = () => [
    list(
      "people",
      t("dobble_field_people"),
      { 1: t("dobble_one_person"), 2: t("dobble_two_people") },
      (people) => ({ computers: people === "1" ? "1" : "0" }),
    ),
    list(
      "computers",
      t("dobble_field_computers"),
      numbers(range(7).map((index) => index + 2 - Number(draft.people))),
    ),
    draft.computers !== "0" &&
      list(
        "pace",
        t("dobble_field_pace"),
        labels("dobble_pace", ["child", "easy", "medium", "hard", "champion"]),
      ),
  ];
  const decks = () => ({
    ...Object.fromEntries([4, 6, 8].map((symbols) => [symbols, t("dobble_deck_size", { symbols })])),
    [present.deck === "made" ? "made" : "own"]: t("dobble_own_deck"),
    ...(!DECKS.includes(present.deck) && { [present.deck]: t("challenge_deck") }),
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return start({ ...draft });
  };
  frame.open(t("turn_setup"), () =>
    v(
      "form",
      { class: "stack", onsubmit },
      v(
        "div",
        { class: "fields" },
        list("game", t("dobble_field_game"), labels("dobble_game", GAMES)),
        list("deck", t("dobble_field_deck"), decks()),
        draft.game !== "solo" && opponents(),
      ),
      v("p", {}, t("dobble_aim", { choice: draft.game })),
      v(
        "div",
        { class: "at-foot stack" },
        refusal &&
          v(
            "p",
            { class: "bad", role: "alert" },
            say(refusal),
            " ",
            v("a", { href: "#/make" }, t("title", { choice: "make" })),
          ),
        isUnderWay && v("p", { class: "soft" }, t("game_would_end")),
        v("button", { class: "button main" }, t("dobble_play")),
      ),
    ),
  );
}
