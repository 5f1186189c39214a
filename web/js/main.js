// The frame of the page, and which screen is in it.
import { backend } from "./backend.js";
import { alertArea, fill, guarded, h } from "./dom.js";
import { abstrac } from "./views/abstrac.js";
import { checker } from "./views/checker.js";
import { dobble } from "./views/dobble.js";
import { home } from "./views/home.js";
import { maker } from "./views/maker.js";
import { nim } from "./views/nim.js";
import { plane } from "./views/plane.js";
import { tactix } from "./views/tactix.js";
import { values } from "./views/values.js";
import { W } from "./words.js";

/** @typedef {(screen: HTMLElement, link: URLSearchParams, left: AbortSignal) => unknown} Screen */

/** @type {Record<keyof typeof W.titles, Screen>} */
const SCREENS = { nim, tactix, abstrac, dobble, make: maker, plane, values, check: checker };
const SECTIONS = /** @type {const} */ (["nim", "tactix", "abstrac", "dobble", "make"]);

const nav = h("nav", { "aria-label": W.app.sections });
const main = h("main");
const brand = h(
  "a",
  { class: "brand", href: "#/" },
  h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }),
  W.app.name,
);
const footer = h("footer", {}, W.app.credit);
document.body.append(h("header", {}, brand, nav), main, alertArea, footer);
backend.start?.(footer);

let visit = new AbortController();

/** @param {boolean} isFirst */
async function show(isFirst) {
  visit.abort();
  visit = new AbortController();
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const name = Object.hasOwn(SCREENS, path) ? /** @type {keyof typeof SCREENS} */ (path) : undefined;
  document.title = name ? `${W.titles[name]} – ${W.app.name}` : W.app.name;
  fill(
    nav,
    SECTIONS.map((section) =>
      h("a", { href: `#/${section}`, "aria-current": section === name ? "page" : null }, W.titles[section]),
    ),
  );
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const screen = h("div", { class: "stack" });
  fill(alertArea);
  fill(main, screen);
  const shown = (name ? SCREENS[name] : home)(screen, new URLSearchParams(query), visit.signal);
  if (!isFirst) screen.querySelector("h1")?.focus();
  await shown;
}

addEventListener(
  "hashchange",
  guarded(() => show(false)),
);
guarded(show)(true);
