// The deck maker's screen: one state, and one drawing of it.
import { acceptFiles } from "../files.js";
import { bar, step } from "../maker/bar.js";
import { modelWatcher } from "../maker/cutouts.js";
import { deckPanel } from "../maker/deck.js";
import { editorDialog } from "../maker/editor.js";
import { filesPanel } from "../maker/files-panel.js";
import { finishingPanel } from "../maker/finishing.js";
import { framingDialog, stepInFraming } from "../maker/framing.js";
import { lookups } from "../maker/lookups.js";
import { notesPanel } from "../maker/notes.js";
import { optionPanels } from "../maker/options.js";
import { pickerDialog } from "../maker/picker.js";
import { previewer } from "../maker/preview.js";
import { scroller } from "../maker/scrolling.js";
import { setupPanel } from "../maker/setup.js";
import { sharingDialog } from "../maker/sharing.js";
import { followPaste } from "../pasted-links.js";
import { namePanel, shelfDialog } from "../maker/shelf.js";
import { Maker } from "../maker/state.js";
import { addFiles, symbolsPanel } from "../maker/symbols.js";
import { stepInTapping, tappingDialog } from "../maker/tapping.js";
import { openChoice, waysPanel } from "../maker/ways.js";
import { openShelf } from "../shelf/open.js";
import { connection } from "../shelf/press.js";
import { progressChanges, unwritten } from "../shelf/queue.js";
import { report } from "../ui/alert.js";
import { whileBusy } from "../ui/busy.js";
import { heading } from "../ui/controls.js";
import { create, patch, v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** A press whose end is never heard of holds the drawing back for no more milliseconds than this. */
const LONGEST_PRESS = 1500;

/** @param {Maker} maker */
function view(maker) {
  const document = maker.now.deck?.document ?? null;
  const overview = maker.now.overview?.value;
  const [step, { picking }] = [openChoice(maker), maker.now];
  const showsCards = !step || maker.showsMore;
  const controls = () =>
    v(
      "div",
      { key: "controls", class: "stack deck-controls" },
      document && setupPanel(maker, document),
      document && overview && notesPanel(maker, document, overview),
      symbolsPanel(maker, document),
      document && finishingPanel(maker, document),
      filesPanel(maker, document),
      document && optionPanels(maker, document),
    );
  return [
    step && waysPanel(maker, step),
    v(
      "div",
      { key: "bench", class: showsCards ? "stack bench" : "stack" },
      namePanel(maker),
      showsCards && [deckPanel(maker, document), controls()],
    ),
    bar(maker, showsCards),
    maker.dialog === "shelf" && shelfDialog(maker),
    maker.dialog === "sharing" && document && sharingDialog(maker, document),
    picking && document && pickerDialog(maker, document, picking),
    framingDialog(maker),
    tappingDialog(maker),
    document && overview && editorDialog(maker, document, overview),
  ];
}

/**
 * Gives a function that asks for a drawing. Nothing may move under a finger, so the drawing waits for the end
 * of a press on a button.
 * @param {HTMLElement} root
 * @param {() => void} draw
 * @param {AbortSignal} leaveSignal
 */
function betweenPresses(root, draw, leaveSignal) {
  let [isDue, isPressed, timer] = [false, false, 0];
  /** @type {(value?: unknown) => void} */
  let onDrawn = () => {};
  const drawIfDue = () => {
    if (!isDue || (isPressed && !leaveSignal.aborted)) return;
    isDue = false;
    onDrawn();
    if (!leaveSignal.aborted) draw();
  };
  const releaseAfter = (/** @type {number} */ delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      isPressed = false;
      drawIfDue();
    }, delay);
  };
  const options = { signal: leaveSignal, capture: true };
  root.addEventListener(
    "pointerdown",
    ({ target }) => {
      isPressed = target instanceof Element && target.closest("button, a, .tick") !== null;
      releaseAfter(LONGEST_PRESS);
    },
    options,
  );
  // A touch screen sends the click a moment after the finger has lifted.
  addEventListener("pointerup", () => releaseAfter(100), options);
  addEventListener("pointercancel", () => releaseAfter(0), options);
  addEventListener("change", () => (isPressed = false), options);
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && !target.closest(".tick") && (isPressed = false),
    options,
  );
  return () => {
    if (!isDue) whileBusy(new Promise((resolve) => (onDrawn = resolve)));
    isDue = true;
    queueMicrotask(drawIfDue);
  };
}

/**
 * Handles the keys for undo and redo, except in a field, which has an undo of its own for its text.
 * @param {Maker} maker
 * @param {KeyboardEvent} event
 */
function onShortcut(maker, event) {
  // On a Cyrillic or Korean keyboard the shortcuts stay where the Latin letters are.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
  if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  const kind = key === "y" || event.shiftKey ? "redo" : "undo";
  if (maker.now.framing) stepInFraming(maker, kind);
  else if (maker.now.tapping) stepInTapping(maker, maker.now.tapping, kind);
  // Any other dialog hides what would be undone.
  else if (!maker.dialog) step(maker, kind);
}

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} leaveSignal */
export async function maker(screen, _link, leaveSignal) {
  const title = heading(
    t("title", { choice: "make" }),
    v("a", { href: "#/check" }, t("title", { choice: "check" })),
  );
  const root = create(v("div", { class: "stack maker" }));
  screen.classList.add("making");
  screen.append(create(title), root);
  const id = await openShelf();
  leaveSignal.throwIfAborted();
  const pageClasses = document.documentElement.classList;
  leaveSignal.addEventListener("abort", () => pageClasses.remove("with-bar"));
  const draw = () => {
    try {
      followers.forEach((follow) => follow());
      patch(root, view(state));
      pageClasses.toggle("with-bar", root.querySelector(".bar") !== null);
      scroll();
    } catch (error) {
      report(error);
    }
  };
  const state = new Maker(id, betweenPresses(root, draw, leaveSignal), leaveSignal);
  const followers = [
    lookups(state, leaveSignal),
    previewer(state, leaveSignal),
    modelWatcher(state, leaveSignal),
  ];
  const scroll = scroller(state, root);

  const options = { signal: leaveSignal };
  for (const source of [connection, progressChanges])
    source.addEventListener("change", state.changed, options);
  addEventListener("keydown", (event) => onShortcut(state, event), options);
  document.addEventListener("visibilitychange", () => state.submitDrafts(), options);
  leaveSignal.addEventListener("abort", () => state.submitDrafts());
  addEventListener(
    "beforeunload",
    (event) => {
      state.submitDrafts();
      if (unwritten.size > 0) event.preventDefault();
    },
    options,
  );
  // Here a link is followed even from a field, where it would become a word of the deck.
  addEventListener("paste", followPaste, options);
  acceptFiles((files) => addFiles(state, files), leaveSignal);
  await state.refresh();
}
