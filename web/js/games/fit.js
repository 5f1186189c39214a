// Making pieces as large as their room allows.
import { range } from "../range.js";

/**
 * How many pieces to put on a line, and how wide each can then be.
 * @param {number[]} rows how many pieces each row has. A long one goes on over several lines
 * @param {number} width
 * @param {number} height
 * @param {number} heightRatio a piece's height, as a multiple of its width
 */
export function fit(rows, width, height, heightRatio) {
  const options = range(Math.max(1, ...rows)).map((index) => {
    const across = index + 1;
    const lines = rows.reduce((sum, length) => sum + Math.max(1, Math.ceil(length / across)), 0);
    return { across, size: Math.max(1, Math.floor(Math.min(width / across, height / lines / heightRatio))) };
  });
  return largest(options);
}

/**
 * Like `fit`, for one row whose first piece is two wide and two high.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} heightRatio
 */
export function fitWithLargeFirst(count, width, height, heightRatio) {
  const options = range(count).map((index) => {
    const across = index + 2;
    const lines = Math.max(2, Math.ceil((count + 3) / across));
    return { across, size: Math.max(1, Math.floor(Math.min(width / across, height / lines / heightRatio))) };
  });
  return largest(options.toReversed());
}

/**
 * The option with the largest pieces. Of several such, it is the last.
 * @param {{ across: number, size: number }[]} options
 */
const largest = (options) => options.reduce((best, option) => (option.size >= best.size ? option : best));
