// Laying cards around a middle one, as large as their room allows.
import { range } from "../range.js";

/** @typedef {[number, number]} Point */

/**
 * The ways to place this many cards around the middle. In each, both coordinates go from -1 to 1.
 * @param {number} count
 * @returns {Point[][]}
 */
function arrangements(count) {
  const starts = [0, 0.125, 0.25, 0.5 / count, 0.25 + 0.5 / count];
  const rings = starts.map((start) =>
    range(count).map((index) => {
      const angle = 2 * Math.PI * (start + index / count);
      return /** @type {Point} */ ([-Math.cos(angle), -Math.sin(angle)]);
    }),
  );
  const outToEdge = (/** @type {Point} */ [x, y]) => {
    const reach = Math.max(Math.abs(x), Math.abs(y));
    return /** @type {Point} */ ([x / reach, y / reach]);
  };
  return [...rings, ...rings.map((ring) => ring.map(outToEdge))];
}

/**
 * The width of the cards, and where the top left corner of each lies. The first is the middle one.
 * @param {number} count how many lie around it
 * @param {{ width: number, height: number }} room
 * @param {number} heightRatio a card's height, as a multiple of its width
 * @param {boolean} isRound
 */
export function ring(count, { width, height }, heightRatio, isRound) {
  const all = arrangements(count);
  for (let size = Math.floor(Math.min(width, height / heightRatio)); ; size -= 2) {
    const [left, top] = [(width - size) / 2, (height - size * heightRatio) / 2];
    /** @type {(outer: Point[], reach: number) => Point[]} */
    const cornersOf = (outer, reach) => [
      [left, top],
      ...outer.map(([x, y]) => /** @type {Point} */ ([left + x * reach, top + y * top])),
    ];
    const areApart = (/** @type {Point} */ [x, y], /** @type {Point} */ [toX, toY]) => {
      const [across, down] = [Math.abs(toX - x), Math.abs(toY - y) / heightRatio];
      return (isRound ? Math.hypot(across, down) : Math.max(across, down)) >= size;
    };
    const fits = (/** @type {Point[]} */ corners) =>
      corners.every((one, index) => corners.slice(0, index).every((other) => areApart(one, other)));
    const outer = size < 8 ? all[0] : all.find((one) => fits(cornersOf(one, left)));
    if (!outer) continue;
    // On a wide screen the cards come no further from the middle than they have to.
    let reach = left;
    while (reach > 10 && fits(cornersOf(outer, reach - 10))) reach -= 10;
    return { size, corners: cornersOf(outer, reach) };
  }
}
