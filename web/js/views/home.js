import { h, range } from "../dom.js";
import { portrait } from "../games/icons.js";
import { waysToLearn } from "../games/links.js";
import { create } from "../patch.js";
import { playingCard } from "../playing-card.js";
import { t } from "../words/say.js";

/** @param {string} signs */
const disc = (signs) =>
  h(
    "div",
    { class: "card round" },
    [...signs].map((sign, index) => {
      const style = {
        left: `${[32, 70, 48][index]}%`,
        top: `${[34, 44, 74][index]}%`,
        rotate: `${index * 35 - 25}deg`,
        scale: [1.4, 0.9, 1.1][index],
      };
      return h("span", { style }, sign);
    }),
  );

const PICTURES = {
  nim: () => range(7).map(() => h("span", { class: "match" })),
  tactix: () => range(4).map(() => h("span", { class: "coin" })),
  abstrac: () =>
    /** @type {const} */ ([
      ["Q", "S"],
      ["K", "H"],
      ["A", "C"],
    ]).map(([rank, suit]) => create(playingCard({ rank, suit }))),
  dobble: () => [disc("★♣☾"), disc("♦★♪")],
  together: () => [0, 1, 2].map((seat) => create(portrait(seat, false))),
  make: () => [disc("Aa✿"), disc("✎7é")],
  plane: () => [
    h(
      "div",
      { class: "directions" },
      [1, 2, 3, 4].map((number) =>
        h("span", { class: `point ${["line-0", "", "marked", "line-1"][number - 1]}` }),
      ),
    ),
  ],
};

/** @param {HTMLElement} screen */
export function home(screen) {
  const tiles = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES)).map((name) => {
    const start = h(
      "a",
      { class: "stack", href: `#/${name}` },
      h("div", { class: "felt", "aria-hidden": true }, PICTURES[name]()),
      h("h2", {}, t("title", { choice: name })),
      h("p", { class: "soft" }, t("blurb", { choice: name })),
    );
    const links = waysToLearn(name).map(({ href, label }) =>
      h(
        "a",
        {
          class: "button small",
          href,
          "aria-label": t("button_for", { label, name: t("title", { choice: name }) }),
        },
        label,
      ),
    );
    return h(
      "div",
      { class: "tile panel stack" },
      start,
      links.length > 0 && h("div", { class: "row" }, links),
    );
  });
  screen.append(
    h("div", { class: "hero stack" }, h("h1", { tabindex: -1 }, t("tagline")), h("p", {}, t("lead"))),
    h("div", { class: "tiles" }, tiles),
  );
}
