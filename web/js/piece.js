// A piece of a grid, as its game describes it.
import { v } from "./ui/patch.js";
import { message, t } from "./words/say.js";

/** @import { Grid, Patch, Piece } from "./types.js" */
/** @import { Attributes } from "./ui/patch.js" */

/** @param {Patch} patch */
function drawn({ middle: [x, y], size: [width, height], radius, colour }) {
  return v("rect", {
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    rx: radius,
    fill: `rgb(${colour})`,
  });
}

/** A piece's picture, as large as its cell. @param {Piece} piece @param {Attributes} [more] */
export const pictureOf = ({ patches }, more = {}) =>
  v("svg", { class: "picture", viewBox: "-0.5 -0.5 1 1", "aria-hidden": true, ...more }, patches.map(drawn));

/**
 * One cell of a grid: the piece that it has or had, and what a screen reader says of it.
 * @param {Grid} grid
 * @param {number} row
 * @param {number} column
 */
export function cellOf(grid, row, column) {
  const odd = grid.odd_cells.find(({ cell }) => cell[0] === row && cell[1] === column);
  const [piece, hasPiece] = [odd?.piece ?? grid.piece, grid.rows[row][column]];
  const name = (hasPiece && piece.name) || message("grid_empty");
  return {
    piece,
    hasPiece,
    label: t("grid_cell", { cell: `${grid.columns[column]}${row + 1}`, piece: name }),
  };
}
