// Moving, zooming and turning a picture in its frame. The frame stays, and the crop follows.

/** @import { Crop } from "../types.js" */
/** @typedef {{ x: number, y: number }} Point */

/** The picture's longer side, in the units of a crop. */
export const WHOLE = 10_000;
/** The least and the most that a frame's longer side can be, in the units of a crop. */
export const [CLOSEST, FARTHEST] = [300, 20_000];

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Crop} crop */
export const longerSide = ({ width, height }) => Math.max(width, height);

/**
 * The crop once the picture has moved on the screen. Its middle never leaves the picture.
 * @param {Crop} crop
 * @param {Point} by in shares of the frame's longer side
 * @param {number} aspect the picture's
 * @returns {Crop}
 */
export function moved(crop, by, aspect) {
  const [angle, side] = [(crop.turn * Math.PI) / 180, longerSide(crop)];
  const across = side * (by.x * Math.cos(angle) + by.y * Math.sin(angle));
  const down = side * (by.y * Math.cos(angle) - by.x * Math.sin(angle));
  const [right, bottom] = [(Math.min(1, aspect) * WHOLE) / 2, (Math.min(1, 1 / aspect) * WHOLE) / 2];
  return { ...crop, x: within(crop.x - across, -right, right), y: within(crop.y - down, -bottom, bottom) };
}

/** @param {Crop} crop @param {number} factor by which the picture grows @returns {Crop} */
export function zoomed(crop, factor) {
  const scale = within(longerSide(crop) / factor, CLOSEST, FARTHEST) / longerSide(crop);
  return { ...crop, width: crop.width * scale, height: crop.height * scale };
}

/** @param {Crop} crop @param {number} degrees clockwise @returns {Crop} */
export const turned = (crop, degrees) => ({
  ...crop,
  turn: ((((crop.turn + degrees + 180) % 360) + 360) % 360) - 180,
});

/** @param {Crop} crop @param {number} ratio of the frame's width to its height @returns {Crop} */
export function proportioned(crop, ratio) {
  const side = longerSide(crop);
  return { ...crop, width: side * Math.min(1, ratio), height: side * Math.min(1, 1 / ratio) };
}

/**
 * The crop with another shape. A disc takes the frame's shorter side, so that it lies within what showed.
 * @param {Crop} crop
 * @param {Crop["shape"]} shape
 * @returns {Crop}
 */
export function shaped(crop, shape) {
  const side = Math.min(crop.width, crop.height);
  return shape === "disc" ? { ...crop, shape, width: side, height: side } : { ...crop, shape };
}

/**
 * The crop as a document holds it: in whole numbers, and marked as made by hand.
 * @param {Crop} crop
 * @returns {Crop}
 */
export function rounded(crop) {
  const [x, y, width, height, turn] = [crop.x, crop.y, crop.width, crop.height, crop.turn].map(Math.round);
  return { ...crop, x, y, width, height, turn, origin: "hand" };
}

/**
 * The crop after fingers have gone from some points to others. Two fingers also zoom and turn it.
 * @param {Crop} crop
 * @param {Point[]} from in shares of the frame's longer side
 * @param {Point[]} to
 * @param {number} aspect
 */
export function dragged(crop, from, to, aspect) {
  const middle = (/** @type {Point[]} */ [a, b = a]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const panned = moved(crop, { x: middle(to).x - middle(from).x, y: middle(to).y - middle(from).y }, aspect);
  if (from.length < 2) return panned;
  const span = (/** @type {Point[]} */ [a, b]) => Math.max(Math.hypot(b.x - a.x, b.y - a.y), 0.01);
  const angle = (/** @type {Point[]} */ [a, b]) => (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return turned(zoomed(panned, span(to) / span(from)), angle(to) - angle(from));
}
