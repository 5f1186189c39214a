// The first screen, with a tile for each thing to do.
import { GAMES } from "../games/games.js";
import { portrait } from "../games/icons.js";
import { waysToLearn } from "../games/links.js";
import { patch, v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** @import { Child } from "../ui/patch.js" */

/** @param {string} signs */
const disc = (signs) =>
  v(
    "div",
    { class: "card round" },
    [...signs].map((sign, index) => {
      const style = {
        left: `${[32, 70, 48][index]}%`,
        top: `${[34, 44, 74][index]}%`,
        rotate: `${index * 35 - 25}deg`,
        scale: [1.4, 0.9, 1.1][index],
      };
      return v("span", { style }, sign);
    }),
  );

const PICTURES = {
  dobble: () => [disc("★♣☾"), disc("♦★♪")],
  together: () => [0, 1, 2].map((seat) => portrait(seat, false)),
  make: () => [disc("Aa✿"), disc("✎7é")],
  rule: () => [v("pre", { translate: "no" }, "@game\ndef heap(n):\n    yield …")],
  plane: () => [
    v(
      "div",
      { class: "directions" },
      [1, 2, 3, 4].map((number) =>
        v("span", { class: `point ${["line-0", "", "marked", "line-1"][number - 1]}` }),
      ),
    ),
  ],
};

/** @typedef {{ name: string, title: string, blurb: string, picture: Child }} Tile */

/** @returns {Tile[]} */
function tiles() {
  const ofGames = GAMES.map((game) => ({
    name: game.name,
    title: game.title(),
    blurb: game.blurb(),
    picture: game.picture(),
  }));
  const others = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES)).map((choice) => ({
    name: choice,
    title: t("title", { choice }),
    blurb: t("blurb", { choice }),
    picture: PICTURES[choice](),
  }));
  return [...ofGames, ...others];
}

/** @param {Tile} tile */
function drawn({ name, title, blurb, picture }) {
  const start = v(
    "a",
    { class: "stack", href: `#/${name}` },
    v("div", { class: "felt", "aria-hidden": true }, picture),
    v("h2", {}, title),
    v("p", { class: "soft" }, blurb),
  );
  const links = waysToLearn(name).map(({ href, label }) =>
    v(
      "a",
      {
        class: "button small",
        href,
        "aria-label": t("button_for", { label, name: title }),
      },
      label,
    ),
  );
  return v(
    "div",
    { class: "tile panel stack" },
    start,
    links.length > 0 && v("div", { class: "row" }, links),
  );
}

/** @param {HTMLElement} screen */
export function home(screen) {
  patch(
    screen,
    v("div", { class: "hero stack" }, v("h1", { tabindex: -1 }, t("tagline")), v("p", {}, t("lead"))),
    v("div", { class: "tiles" }, tiles().map(drawn)),
  );
}
