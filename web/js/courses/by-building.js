// The course of Dobble, in which the deck of seven cards is built by hand.
import { ask } from "../api.js";
import { somePictures } from "../dobble/decks.js";
import { smallCard } from "../dobble/small-card.js";
import { Frame, mainButton, tool, undoingTool } from "../games/frame.js";
import { sound } from "../games/sounds.js";
import { range } from "../range.js";
import { retryWithAlert } from "../retrying.js";
import { singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { andList, say, t } from "../words/say.js";
import { Course } from "./course.js";
import { DECK_COURSE } from "./dobble-steps.js";

/** @import { Misfit } from "../types.js" */
/** @import { Picture } from "../dobble/decks.js" */
/** @import { Parts } from "../games/frame.js" */

const SYMBOLS = 7;
const PER_CARD = 3;

/** @param {HTMLElement} screen @param {string | null} stepName @param {AbortSignal} leaveSignal */
export async function learnByBuilding(screen, stepName, leaveSignal) {
  const course = new Course("dobble", t("title", { choice: "dobble" }), DECK_COURSE, stepName);
  const frame = new Frame(screen, leaveSignal, describe);
  /** @type {Picture[]} */
  let pictures = [];
  /** @type {{ cards: number[][], next: number[], misfits: Misfit[] }} */
  let state = { cards: [], next: [], misfits: [] };
  const isDone = () => state.cards.length >= course.step.goal;

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    state = { ...state, misfits: [], ...changes };
    course.keep(JSON.stringify({ cards: state.cards, next: state.next }));
    frame.draw();
  }

  /**
   * Puts a symbol on the next card, or takes it off. A fourth symbol takes the place of the first.
   * @param {number} symbol
   */
  const toggle = (symbol) =>
    change({
      next: state.next.includes(symbol)
        ? state.next.filter((other) => other !== symbol)
        : [...state.next, symbol].slice(-PER_CARD),
    });

  async function add() {
    const asked = state;
    const { cards, next } = asked;
    if (next.length < PER_CARD) return;
    const misfits = await retryWithAlert(() => ask({ op: "by_hand", cards, next }, leaveSignal), leaveSignal);
    if (state !== asked) return;
    if (misfits.length === 0 && cards.length + 1 >= course.step.goal) course.finishStep();
    change(misfits.length > 0 ? { misfits } : { cards: [...cards, next], next: [] });
    sound(misfits.length > 0 ? "wrong" : isDone() ? "win" : "right");
  }

  function status() {
    const [misfit] = state.misfits;
    if (!misfit) return t("building_count", { cards: state.cards.length, goal: course.step.goal });
    const names = andList(misfit.shared.map((symbol) => pictures[symbol].name));
    const card = misfit.card + 1;
    return misfit.shared.length === 0
      ? t("building_shares_none", { card })
      : t("building_shares_more", { card, names: say(names) });
  }

  function stage() {
    if (pictures.length === 0) return v("progress", { "aria-label": t("dobble_packing") });
    const cards = state.cards.map((symbols, index) => {
      const misfit = state.misfits.find(({ card }) => card === index);
      return smallCard(symbols, pictures, {
        number: index + 1,
        marked: misfit?.shared ?? state.next,
        kind: misfit ? "misfit" : "",
      });
    });
    const choices = range(SYMBOLS).map((symbol) =>
      v(
        "button",
        {
          type: "button",
          class: "point",
          "aria-pressed": state.next.includes(symbol),
          onclick: singleClick(() => toggle(symbol)),
        },
        v("img", { src: pictures[symbol].url, alt: pictures[symbol].name }),
      ),
    );
    const next =
      !isDone() && smallCard(state.next, pictures, { number: cards.length + 1, marked: [], kind: "next" });
    return v(
      "div",
      { class: "building" },
      v("div", { class: "small-cards" }, cards, next),
      !isDone() && v("div", { class: "directions" }, choices),
    );
  }

  /** @returns {Parts} */
  function describe() {
    const mayUndo = state.cards.length > course.step.cards.length;
    return {
      ...course.parts(),
      rules: [t("course_dobble_rule")],
      status: pictures.length > 0 ? status() : "",
      stage: stage(),
      ending: isDone() && course.idea(),
      note: !isDone() && v("p", {}, say(course.task)),
      actions: isDone()
        ? course.nextButton()
        : mainButton("add", t("building_add"), add, { "aria-disabled": state.next.length < PER_CARD }),
      tools: [
        undoingTool(() => mayUndo && change({ cards: state.cards.slice(0, -1) }), mayUndo),
        tool("again", t("course_restart"), () => course.go()),
      ],
    };
  }

  course.onstep = ({ cards }, kept) => change(kept ? JSON.parse(kept) : { cards, next: [] });
  course.resume();
  pictures = await somePictures(leaveSignal);
  frame.draw();
}
