// The frame of the page, and which screen is in it.
import { backend } from "./backend.js";
import { alertArea, clearAlert, reportingErrors, warn } from "./ui/alert.js";
import { whileBusy } from "./ui/busy.js";
import { select } from "./ui/controls.js";
import { noticeArea } from "./ui/notice.js";
import { create, patch, v } from "./ui/patch.js";
import { guardPresses } from "./ui/presses.js";
import { loadPreferredLanguage, switchTo } from "./words/language.js";
import { catalogue, message, sentences, t } from "./words/say.js";

/** @import { MessageArguments } from "./types.js" */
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
 * A screen with much code, which is fetched when it is first shown.
 * @typedef {{ load: () => Promise<Screen> }} LargeScreen
 */
/** @typedef {{ title: () => string, fill: Screen | LargeScreen }} TitledScreen */
/**
 * The screens of a page. `sections` are those that the header leads to.
 * @typedef {{ home: Screen, screens: Record<string, TitledScreen>, sections: string[] }} Page
 */

const NAME = "Parlour";

const languages = await loadPreferredLanguage(backend.edge);
const header = create(v("header"));
const [main, footer] = [create(v("main")), create(v("footer"))];
document.body.append(header, main, alertArea, noticeArea, footer);

/** The language that was chosen last, which may still be loading. */
let chosenLanguage = catalogue.code;
/** The name of the screen that is shown, which is empty for the first. */
let screenName = "";
/** @type {Page | undefined} */
let page;

function drawHeader() {
  const sections = (page?.sections ?? []).map((name) =>
    v(
      "a",
      { href: `#/${name}`, "aria-current": name === screenName ? "page" : null },
      page?.screens[name].title(),
    ),
  );
  const nameLanguages = (/** @type {HTMLSelectElement} */ list) => {
    for (const option of list.options) option.lang = option.value;
  };
  const names = Object.fromEntries(languages.map(({ code, name }) => [code, name]));
  patch(
    header,
    v(
      "a",
      { class: "brand", href: "#/", translate: "no" },
      v("img", { src: "icon.svg", alt: "", width: 28, height: 28 }),
      NAME,
    ),
    v("nav", { "aria-label": t("sections") }, sections),
    select(names, chosenLanguage, changeLanguage, {
      class: "language",
      "aria-label": t("language"),
      onpatched: nameLanguages,
    }),
  );
}

const drawFooter = () => patch(footer, t("credit"), backend.foot?.());
backend.start?.(drawFooter);
guardPresses();

let switching = new AbortController();

/** @param {string} code */
async function changeLanguage(code) {
  chosenLanguage = code;
  switching.abort();
  switching = new AbortController();
  const { signal } = switching;
  try {
    await switchTo(code, backend.edge, signal);
  } catch {
    if (signal.aborted) return;
    chosenLanguage = catalogue.code;
    drawHeader();
    return warn(message("language_not_loaded"));
  }
  await show(true);
}

let visit = new AbortController();
let kept = {};

/** @param {boolean} keepsFocus */
async function show(keepsFocus) {
  if (!page) return;
  const { home, screens } = page;
  visit.abort();
  visit = new AbortController();
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)(?:\?(.*))?/) ?? [];
  const named = Object.hasOwn(screens, path) ? screens[path] : undefined;
  screenName = named ? path : "";
  document.title = named ? `${named.title()} – ${NAME}` : NAME;
  drawHeader();
  drawFooter();
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const screen = create(v("div", { class: "stack" }));
  clearAlert();
  main.replaceChildren(screen);
  // An empty query or an unknown name is the only sign of a link that was cut at its screen's name.
  if (query === "" || (path && !named)) warn(sentences(message("link_unknown"), message("link_incomplete")));
  const [fill, { signal }] = [named?.fill ?? home, visit];
  const fillScreen = "load" in fill ? await whileBusy(fill.load()).catch(() => undefined) : fill;
  signal.throwIfAborted();
  if (!fillScreen) return warn(message("screen_not_loaded"));
  const shown = fillScreen(screen, new URLSearchParams(query), signal, kept);
  if (!keepsFocus) screen.querySelector("h1")?.focus();
  await shown;
}

addEventListener(
  "hashchange",
  reportingErrors((/** @type {HashChangeEvent} */ { newURL }) => {
    // A game that was still at work may have written its own address since the user left it.
    history.replaceState(history.state, "", newURL);
    kept = {};
    return show(false);
  }),
);

/** @param {Page} wanted */
export function startPage(wanted) {
  page = wanted;
  reportingErrors(show)(true);
}

/**
 * Screens whose names are also the keys of their titles.
 * @param {Partial<Record<MessageArguments["title"][0]["choice"], Screen | LargeScreen>>} screens
 * @returns {Record<string, TitledScreen>}
 */
export function titled(screens) {
  const titleOf = (/** @type {string} */ name) =>
    t("title", { choice: /** @type {keyof typeof screens} */ (name) });
  return Object.fromEntries(
    Object.entries(screens).map(([name, fill]) => [name, { title: () => titleOf(name), fill }]),
  );
}
