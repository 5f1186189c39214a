// The first screen of a new deck: the ways in, and then the themes or the school topics.
import { button, labelled, singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { say, t } from "../words/say.js";
import { messages } from "./controls.js";
import { exampleCard, TOPICS, WAYS } from "./examples.js";
import { followLink } from "../pasted-links.js";

/** @import { Setting } from "../types.js" */
/** @import { Example } from "./examples.js" */
/** @import { Maker } from "./state.js" */

/**
 * Which choice the first screen offers, if nothing has been put in the deck yet.
 * @param {Maker} maker
 * @returns {"way" | "theme" | "school" | undefined}
 */
export function openChoice(maker) {
  const { deck, way, words } = maker.now;
  const isUntouched =
    !deck?.document?.name &&
    !deck?.document?.symbols.length &&
    !deck?.history.now &&
    !deck?.lists?.length &&
    !deck?.notices.some((notice) => notice.cause !== "way") &&
    words === "" &&
    maker.pending.every((action) => action.kind === "start");
  if (!isUntouched) return undefined;
  if (way === "") return "way";
  return way === "theme" || way === "school" ? way : undefined;
}

/** @param {Maker} maker @param {Setting[]} settings */
function begin(maker, settings) {
  maker.now.hasJustBegun = true;
  return maker.submit({
    kind: "edit",
    cause: "way",
    edits: settings.map((setting) => ({ edit: "set", setting })),
  });
}

/** @param {Example[]} looks @param {string} label @param {() => unknown} choose @param {string} [about] */
const tile = (looks, label, choose, about) =>
  v(
    "button",
    { type: "button", key: label, class: "way", onclick: singleClick(choose) },
    exampleCard(looks),
    v("b", {}, label),
    about && v("span", { class: "soft" }, about),
  );

/** @param {Maker} maker */
function ways(maker) {
  const wayTile = (/** @type {keyof typeof WAYS} */ choice) => {
    const choose = () => {
      maker.setWay(choice);
      maker.now.hasJustBegun = choice === "photos";
      scrollTo(0, 0);
      return choice === "words" && begin(maker, [{ name: "pictures", value: true }]);
    };
    return tile(WAYS[choice], t("way", { choice }), choose, t("way_about", { choice }));
  };
  const link = v("input", {
    autocomplete: "off",
    oninput: (event) => followLink(event.target.value),
  });
  return [
    v("h2", {}, t("way_question")),
    v("div", { class: "ways" }, /** @type {(keyof typeof WAYS)[]} */ (Object.keys(WAYS)).map(wayTile)),
    v(
      "div",
      {},
      button(t("way_plain"), () => maker.setWay("plain"), { class: "small" }),
    ),
    labelled(t("way_link"), link),
  ];
}

/** @param {Maker} maker @param {string} question @param {ReturnType<typeof tile>[]} tiles */
const grid = (maker, question, tiles) => [
  v(
    "div",
    { class: "row heading" },
    v("h2", {}, question),
    button(t("way_back"), () => maker.setWay(""), { class: "small" }),
  ),
  v("div", { class: "ways small" }, tiles),
];

/** @param {Maker} maker */
function themes(maker) {
  const tiles = (maker.library?.themes ?? []).map(({ name, title, looks }) =>
    tile(looks, say(title), () =>
      begin(maker, [
        { name: "theme", value: name },
        { name: "pairs", value: true },
      ]),
    ),
  );
  return grid(maker, t("way_which_theme"), tiles);
}

/** @param {Maker} maker */
function topics(maker) {
  const tiles = /** @type {(keyof typeof TOPICS)[]} */ (Object.keys(TOPICS)).map((choice) =>
    tile(TOPICS[choice], t("topic", { choice }), () => begin(maker, [{ name: "school", value: choice }])),
  );
  return grid(maker, t("way_which_topic"), tiles);
}

/** @param {Maker} maker @param {"way" | "theme" | "school"} step */
export const waysPanel = (maker, step) =>
  v(
    "section",
    { key: "ways", class: "panel stack" },
    { way: ways, theme: themes, school: topics }[step](maker),
    messages(maker, "way"),
  );
