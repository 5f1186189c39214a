// Which of the legal moves a finger or a pointer means.

/** @import { ShownMove } from "../types.js" */

/** @param {ShownMove[]} moves @param {(move: ShownMove) => number} cost */
export const cheapest = (moves, cost) => moves.toSorted((a, b) => cost(a) - cost(b)).at(0);

/** @param {ShownMove} move */
const sizeOf = (move) => move.pieces.length;

/**
 * The move that choosing a piece leads to: the largest that joins it to the pieces that are held, or else the
 * smallest that it is a handle of, or else the smallest that it is in.
 * @param {ShownMove[]} legal
 * @param {number[]} held
 * @param {number} piece
 */
export function moveFor(legal, held, piece) {
  const handled = legal.filter(({ handles }) => handles.includes(piece));
  const joined = handled.filter(
    ({ handles }) => handles.length > 1 && handles.every((one) => one === piece || held.includes(one)),
  );
  const around = legal.filter(({ pieces }) => pieces.includes(piece));
  return (
    cheapest(joined, (move) => -1000 * move.handles.length - move.pieces.length) ??
    handled.find(({ handles, kind }) => handles.length === 1 && kind !== "split") ??
    cheapest(handled, sizeOf) ??
    cheapest(around, sizeOf)
  );
}

/**
 * Whether choosing a further piece could make a move a larger one.
 * @param {ShownMove[]} legal
 * @param {ShownMove} move
 */
export const canGrow = (legal, move) =>
  legal.some(
    ({ handles }) =>
      handles.length > move.handles.length && move.handles.every((one) => handles.includes(one)),
  );

/**
 * A move with the others that the same piece could mean, where one takes and another splits. They are told
 * apart by buttons.
 * @param {ShownMove[]} legal
 * @param {ShownMove} move
 * @param {number | undefined} piece
 */
export function rivalsOf(legal, move, piece) {
  const isChosenByPiece = (/** @type {ShownMove} */ { handles }) =>
    handles.length === 1 && handles[0] === piece;
  return [move, ...legal.filter((other) => other.kind !== move.kind && isChosenByPiece(other))];
}
