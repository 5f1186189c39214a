// The heaps of Nim, as matches or as pins.
import { v } from "../../ui/patch.js";
import { t } from "../../words/say.js";
import { fit } from "../fit.js";
import { boardHandlers, pieceMarks } from "../pointing.js";

/** @import { CounterPlace, MatchView, NimBoard, ShownBundle } from "../../types.js" */
/** @import { Match } from "../match.js" */
/** @import { Stage } from "../types.js" */

/** The height of a piece's place as a multiple of its width, with the room for the coach's number. */
const HEIGHT_RATIO = 2.5;
/** A row stays on one line for as long as its places are at least this many pixels wide. */
const LEAST_UNBROKEN_WIDTH = 20;
/** The most pixels that a place may be wide. */
const WIDEST = 52;
const LABEL_WIDTH = 56;

/** @param {string[]} heaps */
const asNumbers = (heaps) =>
  v(
    "div",
    { class: "heap-sizes", tabindex: 0 },
    heaps.map((size, index) => v("p", {}, t("nim_heap", { heap: index + 1 }), " ", v("b", {}, size))),
  );

/**
 * How each piece of the coach's bundles is drawn: on a band, and pulled towards its bundle's middle.
 * @param {ShownBundle[]} bundles
 */
function bundleStyles(bundles) {
  const ofBundle = (/** @type {ShownBundle} */ { pieces, worth, standing }) =>
    pieces.map((piece, index) => {
      const ends = `${index === 0 ? "first" : ""} ${index === pieces.length - 1 ? "final" : ""}`;
      const pull = pieces.length > 1 ? 1 - (2 * index) / (pieces.length - 1) : 0;
      return /** @type {const} */ ([
        piece,
        { kind: `bundled ${standing} ${ends}`, pull, worth: index === 0 && String(worth) },
      ]);
    });
  return new Map(bundles.flatMap(ofBundle));
}

/** @param {MatchView} view */
export const boardOf = (view) => /** @type {MatchView["board"] & NimBoard} */ (view.board);

/** @param {Match} match @param {MatchView} view @param {Stage} stage */
export function nimBoard(match, view, { room, bundles }) {
  const { rows, state, has_pins } = boardOf(view);
  if (rows.length === 0) return asNumbers(state.heaps);
  // Where heaps break up, each has its number beneath it, and otherwise each row has a label.
  const breaksUp = state.gesture === "range" || state.gesture === "split";
  const lengths = rows.map((row) => row.length);
  const width = room.width - (breaksUp ? 0 : LABEL_WIDTH);
  const longest = Math.max(1, ...lengths);
  const unbroken = Math.floor(Math.min(width / longest, room.height / rows.length / HEIGHT_RATIO));
  const { across, size } =
    unbroken >= LEAST_UNBROKEN_WIDTH
      ? { across: longest, size: unbroken }
      : fit(lengths, width, room.height, HEIGHT_RATIO);
  const [marks, bands] = [pieceMarks(match), bundleStyles(bundles)];
  const shape = has_pins ? "pin" : "match";

  /** @param {CounterPlace} place */
  function drawn({ id, counter }) {
    const band = bands.get(id);
    const isParted = breaksUp && counter?.place === 1;
    const piece = counter
      ? v("button", { ...marks.button(id, `piece ${shape}`), "aria-label": t("nim_match", counter) })
      : marks.wasJustTaken(id) && v("span", { class: `gone was-${shape}` });
    return v(
      "div",
      {
        class: `place ${band?.kind ?? ""} ${isParted ? "parted" : ""}`,
        "data-piece": id,
        style: { "--pull": band?.pull ?? 0 },
      },
      piece,
      isParted && v("small", { class: "heap-number", "aria-hidden": true }, `#${counter.heap}`),
      band?.worth && v("b", { class: "worth" }, band.worth),
    );
  }

  return v(
    "div",
    {
      class: "board heaps",
      style: { "--size": `${Math.min(size, WIDEST)}px`, "--across": across },
      ...boardHandlers(match),
    },
    rows.map((row, index) =>
      v(
        "div",
        { class: "heap" },
        !breaksUp && v("p", {}, t("nim_heap", { heap: index + 1 }), " ", v("b", {}, state.heaps[index])),
        v("div", { class: "places" }, row.map(drawn)),
      ),
    ),
  );
}
