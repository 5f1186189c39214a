// Choosing a move on a board, by mouse, finger or keys. A move is only ever made while it is lit.
import { roving } from "../ui/arrows.js";
import { appearedUnderFinger } from "../ui/presses.js";
import { canGrow, cheapest, moveFor, rivalsOf } from "./choice.js";

/** @import { Attributes } from "../ui/patch.js" */
/** @import { MatchView, ShownMove } from "../types.js" */
/** @import { Match } from "./match.js" */
/** @typedef {PointerEvent & { currentTarget: HTMLElement }} BoardEvent */

/** A press this many pixels beside a piece is meant for it. */
const REACH = 14;
/** A drag that ends further from its last piece than this many widths of that piece only tries its move. */
const DRAG_REACH = 1;

/**
 * The press that is down.
 * @type {{ id: number, piece?: number, view?: MatchView, wasLit: boolean, isDrag: boolean } | undefined}
 */
let press;

/** How far the pointer is from the place of each piece, in pixels. @param {BoardEvent} event */
function distances({ currentTarget, clientX: x, clientY: y }) {
  const places = /** @type {HTMLElement[]} */ ([...currentTarget.querySelectorAll("[data-piece]")]);
  return new Map(
    places.map((place) => {
      const { left, right, top, bottom, width } = place.getBoundingClientRect();
      const pixels = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
      return [
        Number(place.dataset.piece),
        { pixels, width, isThere: place.querySelector("button") !== null },
      ];
    }),
  );
}

/** @param {BoardEvent} event */
function pieceUnder(event) {
  const near = [...distances(event)].filter(([, { pixels, isThere }]) => isThere && pixels <= REACH);
  return near.sort(([, a], [, b]) => a.pixels - b.pixels).at(0)?.[0];
}

/**
 * Whether choosing this piece means the move that is being tried. Any piece of a hint does.
 * @param {Match} match
 * @param {number} piece
 */
const confirms = ({ tried }, piece) =>
  tried?.piece === undefined ? tried?.move.pieces.includes(piece) : tried.piece === piece;

/** @param {Match} match @param {number | undefined} piece */
function meantBy(match, piece) {
  if (piece === undefined) return undefined;
  if (confirms(match, piece)) return match.tried?.move;
  return moveFor(match.legal, match.tried?.piece === undefined ? [] : match.tried.move.handles, piece);
}

/**
 * Of the moves that take a line from a piece, the one whose other end is nearest to the pointer.
 * @param {Match} match
 * @param {number} from
 * @param {BoardEvent} event
 */
function lineFrom(match, from, event) {
  const lines = match.legal.filter(({ handles }) => handles.length <= 2 && handles.includes(from));
  const all = distances(event);
  const endOf = (/** @type {ShownMove} */ { handles }) =>
    all.get(handles.find((one) => one !== from) ?? from);
  const move = lines.some(({ handles }) => handles.length === 2)
    ? cheapest(lines, (line) => endOf(line)?.pixels ?? Infinity)
    : undefined;
  const end = move && endOf(move);
  return end && { move, isNear: end.pixels <= DRAG_REACH * end.width };
}

/**
 * Chooses a piece. The first time tries its move, and the second makes it.
 * @param {Match} match
 * @param {number} piece
 */
function choose(match, piece) {
  const move = meantBy(match, piece);
  return move && confirms(match, piece) ? match.play(move.move) : match.try(move, piece);
}

/** @param {Match} match @param {BoardEvent} event */
function release(match, event) {
  const ended = press;
  if (ended?.id !== event.pointerId) return;
  press = undefined;
  if (!match.isOpen || ended.view !== match.view) return;
  if (ended.piece === undefined) return match.try();
  const line = ended.isDrag && lineFrom(match, ended.piece, event);
  if (line && line.isNear && line.move.handles.length === 2) return match.play(line.move.move);
  if (line) return match.try(line.move, ended.piece);
  const piece = ended.isDrag ? pieceUnder(event) : ended.piece;
  if (piece === undefined) return match.try();
  const move = meantBy(match, piece);
  // A mouse has already tried the move, by pointing at it.
  const isClear = move && !canGrow(match.legal, move) && rivalsOf(match.legal, move, piece).length === 1;
  if (isClear && ended.wasLit && !ended.isDrag) return match.play(move.move);
  return choose(match, piece);
}

/**
 * The handlers of a board, whose pieces each lie in a place with `data-piece`. It also says who moved last,
 * towards whom the pieces that were taken fly.
 * @param {Match} match
 * @returns {Attributes}
 */
export const boardHandlers = (match) => ({
  "data-taker": match.view?.last?.seat,
  onpointerdown: (/** @type {BoardEvent} */ event) => {
    if (!match.isOpen || event.button !== 0 || !event.isPrimary || appearedUnderFinger(event.currentTarget))
      return;
    const piece = pieceUnder(event);
    const move = meantBy(match, piece);
    const wasLit = event.pointerType === "mouse" && move === match.lit;
    press = { id: event.pointerId, piece, view: match.view, wasLit, isDrag: false };
    event.currentTarget.setPointerCapture(event.pointerId);
    match.pointAt(move);
  },
  onpointermove: (/** @type {BoardEvent} */ event) => {
    if (press?.id !== event.pointerId || press.piece === undefined)
      return event.pointerType === "mouse" && match.pointAt(meantBy(match, pieceUnder(event)));
    press.isDrag ||= (distances(event).get(press.piece)?.pixels ?? 0) > REACH / 2;
    if (press.isDrag)
      match.pointAt(lineFrom(match, press.piece, event)?.move ?? meantBy(match, pieceUnder(event)));
  },
  onpointerup: (/** @type {BoardEvent} */ event) => release(match, event),
  onpointercancel: () => {
    press = undefined;
    match.pointAt();
  },
  onpointerleave: () => match.pointAt(),
  onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && match.isOpen && match.try(),
  onpatched: roving,
});

/** What a board needs to draw its pieces. @param {Match} match */
export function pieceMarks(match) {
  const lit = new Set(match.lit?.pieces);
  const justTaken = new Set(match.view?.last?.pieces);
  return {
    /** Whether the last move took this piece. @param {number} piece */
    wasJustTaken: (piece) => justTaken.has(piece),
    /** @param {number} piece @param {string} kind @returns {Attributes} */
    button: (piece, kind) => ({
      type: "button",
      class: `${kind} ${lit.has(piece) ? "chosen" : ""}`,
      "aria-pressed": lit.has(piece),
      "aria-disabled": !match.isOpen,
      // The board itself follows the pointer, so this is for keys and screen readers.
      onclick: (/** @type {MouseEvent} */ event) =>
        event.detail === 0 && match.isOpen && choose(match, piece),
    }),
  };
}
