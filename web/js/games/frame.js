// The screen of a game. Each part has a place of a fixed size, so nothing moves while it is played.
import { button, checkbox, closeDialog, dialog, singleClick } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { icon } from "./icons.js";
import { hasSounds, setSounds } from "./sounds.js";
import { canSpeak, hush, isSpeaking, setSpeaking, speak } from "./speech.js";

/** @import { Attributes, Child } from "../ui/patch.js" */
/** @import { Icon } from "./icons.js" */
/** @import { Link } from "./links.js" */

/**
 * @typedef {object} Parts
 * @property {string} title
 * @property {Link[]} links
 * @property {string[]} rules its paragraphs
 * @property {() => unknown} [setUp]
 * @property {Child} [strip] the players, or the steps of a course
 * @property {string} status
 * @property {Child} stage
 * @property {Child} [ending] the result, which has a part of the stage to itself unless it is `covering`
 * @property {boolean} [isWide] whether the stage takes the whole width of a large screen, with no help beside it
 * @property {Child} [note]
 * @property {Child} [actions] a game without any leaves their room to the stage
 * @property {Child} tools
 * @property {Child} [help]
 */

/** Whether the screen is large enough for the wide layout. The same query is in frame.css. */
const LARGE_SCREEN = matchMedia("(width >= 56rem) and (height >= 34rem)");

/** @param {Icon} name @param {string} label @param {() => unknown} action @param {Attributes} [more] */
export const tool = (name, label, action, more = {}) =>
  v(
    "button",
    { key: name, type: "button", class: "tool", onclick: singleClick(action), ...more },
    icon(name),
    v("span", {}, label),
  );

/**
 * The tool for Undo, which may be pressed again at once.
 * @param {() => unknown} onclick
 * @param {boolean} isPossible
 */
export const undoingTool = (onclick, isPossible) =>
  tool("undo", t("undo"), onclick, { onclick, "aria-disabled": !isPossible });

/**
 * The main button. It is made anew with each `key`, so that a press meant for the last one misses it.
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} [more]
 */
export const mainButton = (key, label, action, more = {}) =>
  button(label, action, { key, class: "main", ...more });

/** @param {HTMLElement} strip */
function markCrowding(strip) {
  const seats = strip.querySelectorAll(".seat:not(.round)").length;
  strip.classList.toggle("crowded", seats >= 4);
  strip.classList.toggle("packed", seats >= 7);
}

/**
 * Makes the type smaller where the words would not fit their place, as far as it can still be read.
 * @param {HTMLElement} place
 */
function shrinkToFit(place) {
  const state = `${innerWidth} ${place.textContent}`;
  if (place.dataset.fitted === state) return;
  place.dataset.fitted = state;
  for (const shrink of [1, 0.94, 0.88, 0.82]) {
    place.style.setProperty("--shrink", String(shrink));
    if (place.scrollHeight <= place.clientHeight + 1) return;
  }
}

/** @param {HTMLElement} help */
const markPanel = (help) =>
  help.classList.toggle("with-panel", help.querySelector(":scope > section") !== null);

export class Frame {
  /** The room that the board has on the stage, in pixels. */
  room = { width: 300, height: 300 };
  /** Draws the dialog that is open. @type {(() => Child) | undefined} */
  #dialog;
  /** Called when a dialog opens or closes. @type {(isOpen: boolean) => void} */
  ondialog = () => {};
  #screen;
  #describe;
  #leaveSignal;
  /** What was last read aloud. */
  #spoken = "";
  #sizes = new ResizeObserver(([{ contentRect }]) => {
    this.room = { width: contentRect.width, height: contentRect.height };
    this.draw();
  });

  /** @param {HTMLElement} screen @param {AbortSignal} leaveSignal @param {() => Parts} describe */
  constructor(screen, leaveSignal, describe) {
    this.#screen = screen;
    this.#leaveSignal = leaveSignal;
    this.#describe = describe;
    screen.className = "game";
    LARGE_SCREEN.addEventListener("change", this.draw, { signal: leaveSignal });
    document.body.classList.toggle("in-game", !leaveSignal.aborted);
    leaveSignal.addEventListener("abort", () => {
      this.#sizes.disconnect();
      hush();
      document.body.classList.remove("in-game");
    });
  }

  get isLargeScreen() {
    return LARGE_SCREEN.matches;
  }

  /** @param {string} title @param {() => Child} content */
  open(title, content) {
    const own = () => dialog(title, close, content());
    const close = () => {
      if (this.#dialog !== own) return;
      this.#dialog = undefined;
      this.ondialog(false);
      this.draw();
    };
    this.#dialog = own;
    this.ondialog(true);
    this.draw();
  }

  /**
   * Starts a new game, but asks first if one that is under way would be lost.
   * @param {boolean} isUnderWay
   * @param {() => unknown} start
   */
  startAnew(isUnderWay, start) {
    if (!isUnderWay) return start();
    const agree = () => {
      closeDialog();
      return start();
    };
    this.open(t("turn_again"), () => [
      v("p", {}, t("game_would_end")),
      v(
        "div",
        { class: "row" },
        button(t("game_go_on"), closeDialog, { class: "main" }),
        button(t("game_end_it"), agree),
      ),
    ]);
  }

  draw = () => {
    if (this.#leaveSignal.aborted) return;
    const parts = this.#describe();
    const hadFocus = this.#screen.contains(document.activeElement);
    this.#screen.classList.toggle("without-actions", parts.actions === undefined);
    this.#screen.classList.toggle("with-wide-stage", Boolean(parts.isWide));
    patch(
      this.#screen,
      this.#bar(parts),
      v("div", { class: "strip", onpatched: markCrowding }, parts.strip),
      v("div", { class: "status", tabindex: -1 }, v("p", { role: "status" }, parts.status)),
      v(
        "div",
        { class: "felt stage" },
        v("div", { class: "play-area", onpatched: this.#measure }, parts.stage),
        parts.ending,
      ),
      v("div", { class: "note", tabindex: 0, "aria-live": "polite" }, parts.note),
      parts.actions !== undefined && v("div", { class: "actions" }, parts.actions),
      v("div", { class: "tools" }, parts.tools),
      v("div", { class: "help", "aria-live": "polite", onpatched: markPanel }, parts.help),
      this.#dialog?.(),
    );
    for (const place of this.#screen.querySelectorAll(":scope > :is(.status, .note)"))
      shrinkToFit(/** @type {HTMLElement} */ (place));
    this.#readAloud();
    // The next Tab then goes on at the board, and not at the top of the page.
    if (hadFocus && document.activeElement === document.body)
      /** @type {HTMLElement} */ (this.#screen.querySelector(".status")).focus({ preventScroll: true });
  };

  /** Says the result, or else the words below the board, whenever they change. */
  #readAloud() {
    const paragraphs = [...this.#screen.querySelectorAll(".gist > p, .result-card > p, :scope > .note > p")];
    const text = isSpeaking() ? paragraphs.map(({ textContent }) => textContent).join(" ") : "";
    if (text !== this.#spoken) speak(text);
    this.#spoken = text;
  }

  /** @param {HTMLElement} stage */
  #measure = (stage) => {
    if (stage.dataset.isMeasured) return;
    stage.dataset.isMeasured = "yes";
    this.#sizes.observe(stage);
  };

  /** @param {Parts} parts */
  #bar({ title, links, rules, setUp }) {
    const showRules = () => this.open(t("rules"), () => rules.map((text) => v("p", {}, text)));
    const toggleSounds = (/** @type {boolean} */ is) => {
      setSounds(is);
      this.draw();
    };
    const entries = () => [
      links.map(({ href, label }) => v("a", { key: href, class: "button", href }, label)),
      button(t("rules"), showRules),
      setUp && button(t("turn_setup"), setUp),
      checkbox(t("game_sounds"), hasSounds(), toggleSounds),
    ];
    const iconButton = (
      /** @type {Icon} */ name,
      /** @type {string} */ label,
      /** @type {() => unknown} */ action,
      /** @type {Attributes} */ more = {},
    ) =>
      v(
        "button",
        {
          type: "button",
          class: "tool",
          "aria-label": label,
          title: label,
          onclick: singleClick(action),
          ...more,
        },
        icon(name),
      );
    const toggleSpeech = () => {
      setSpeaking(!isSpeaking());
      this.draw();
    };
    return v(
      "div",
      { class: "top" },
      !this.isLargeScreen &&
        v("a", { class: "tool", href: "#/", "aria-label": t("game_home") }, icon("home")),
      v("h1", { tabindex: -1 }, title),
      canSpeak &&
        iconButton("speech", t("speech_read_aloud"), toggleSpeech, { "aria-pressed": isSpeaking() }),
      this.isLargeScreen
        ? entries()
        : [
            setUp && iconButton("setup", t("turn_setup"), setUp),
            iconButton("menu", t("game_menu"), () => this.open(title, entries)),
          ],
    );
  }
}
