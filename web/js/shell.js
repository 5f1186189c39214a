// The frame of the page, and which screen is in it.
import { backend } from "./backend.js";
import { alertArea, fill, reportingErrors, h, select, warn } from "./dom.js";
import { guardPresses } from "./presses.js";
import { loadPreferredLanguage, switchTo } from "./words/language.js";
import { catalogue, labels, message, sentences, t } from "./words/say.js";

/** @import { MessageArguments } from "./types.js" */
/** @typedef {MessageArguments["title"][0]["choice"]} ScreenName */
/**
 * A function that fills a screen. `leaveSignal` aborts when the screen is left. A screen is made anew when
 * the language changes, and what it has put in `kept` outlasts that.
 * @typedef {(
 *   screen: HTMLElement,
 *   link: URLSearchParams,
 *   leaveSignal: AbortSignal,
 *   kept: object,
 * ) => unknown} Screen
 */
/**
 * The screens of a page. `sections` are those that the header leads to.
 * @typedef {{ home: Screen, screens: Partial<Record<ScreenName, Screen>>, sections: ScreenName[] }} Page
 */

const NAME = "Parlour";

const languages = await loadPreferredLanguage(backend.edge);
const [nav, main, footer] = [h("nav"), h("main"), h("footer")];
const brand = h(
  "a",
  { class: "brand", href: "#/", translate: "no" },
  h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }),
  NAME,
);
const languageList = select(
  Object.fromEntries(languages.map(({ code, name }) => [code, name])),
  catalogue.code,
  { class: "language", onchange: changeLanguage },
);
for (const option of languageList.options) option.lang = option.value;
document.body.append(h("header", {}, brand, nav, languageList), main, alertArea, footer);

const drawFooter = () => fill(footer, t("credit"), backend.foot?.());
backend.start?.(drawFooter);
guardPresses();

let switching = new AbortController();

async function changeLanguage() {
  switching.abort();
  switching = new AbortController();
  const { signal } = switching;
  try {
    await switchTo(languageList.value, backend.edge, signal);
  } catch {
    if (signal.aborted) return;
    languageList.value = catalogue.code;
    return warn(message("language_not_loaded"));
  }
  await show(true);
}

let visit = new AbortController();
let kept = {};
/** @type {Page | undefined} */
let page;

/** @param {boolean} keepsFocus */
async function show(keepsFocus) {
  if (!page) return;
  const { home, screens, sections } = page;
  visit.abort();
  visit = new AbortController();
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)(?:\?(.*))?/) ?? [];
  const name = Object.hasOwn(screens, path) ? /** @type {ScreenName} */ (path) : undefined;
  const titles = labels("title", sections);
  document.title = name ? `${t("title", { choice: name })} – ${NAME}` : NAME;
  nav.setAttribute("aria-label", t("sections"));
  languageList.setAttribute("aria-label", t("language"));
  drawFooter();
  fill(
    nav,
    sections.map((section) =>
      h("a", { href: `#/${section}`, "aria-current": section === name ? "page" : null }, titles[section]),
    ),
  );
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const screen = h("div", { class: "stack" });
  fill(alertArea);
  fill(main, screen);
  // An empty query or an unknown name is the only sign of a link that was cut at its screen's name.
  if (query === "" || (path && !name)) warn(sentences(message("link_unknown"), message("link_incomplete")));
  const fillScreen = (name && screens[name]) || home;
  const shown = fillScreen(screen, new URLSearchParams(query), visit.signal, kept);
  if (!keepsFocus) screen.querySelector("h1")?.focus();
  await shown;
}

addEventListener(
  "hashchange",
  reportingErrors((/** @type {HashChangeEvent} */ { newURL }) => {
    // A game that was still at work may have written its own address since the user left it.
    history.replaceState(null, "", newURL);
    kept = {};
    return show(false);
  }),
);

/** @param {Page} wanted */
export function startPage(wanted) {
  page = wanted;
  reportingErrors(show)(true);
}
