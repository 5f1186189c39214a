// The board of any game that is played on a grid.
import { cellOf, pictureOf } from "../piece.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { boardHandlers, pieceMarks } from "./pointing.js";

/** @import { Grid, MatchView } from "../types.js" */
/** @import { Attributes, Child } from "../ui/patch.js" */
/** @import { Match } from "./match.js" */
/** @import { Stage } from "./types.js" */

/** The pixels that the labels of the rows and of the columns take up. */
const LABELS = 18;
/** The most pixels that a cell may be wide. */
const WIDEST = 104;

/**
 * A grid that fills its room, with what `draw` gives in each cell.
 * @param {Grid} grid
 * @param {Stage["room"]} room
 * @param {Attributes} more
 * @param {(id: number, cell: ReturnType<typeof cellOf>) => Child} draw
 */
export function cells(grid, room, more, draw) {
  const { columns, rows } = grid;
  const size = Math.min(WIDEST, (room.width - LABELS) / columns.length, (room.height - LABELS) / rows.length);
  const label = (/** @type {string} */ text) => v("span", { "aria-hidden": true }, text);
  const line = (/** @type {boolean[]} */ pieces, /** @type {number} */ row) => [
    label(String(row + 1)),
    pieces.map((_, column) => {
      const id = row * columns.length + column;
      return v("div", { class: "place", "data-piece": id }, draw(id, cellOf(grid, row, column)));
    }),
  ];
  const style = { "--size": `${Math.floor(size)}px`, "--across": columns.length, "--down": rows.length };
  return v(
    "div",
    { class: "board cells", role: "group", style, ...more },
    ["", ...columns].map(label),
    rows.map(line),
  );
}

/** @param {Match} match @param {MatchView} view whose board is a grid @param {Stage} stage */
export function gridBoard(match, view, { room }) {
  const grid = /** @type {MatchView["board"] & Grid} */ (view.board);
  const marks = pieceMarks(match);
  const more = { "aria-label": t("grid_board"), ...boardHandlers(match) };
  return cells(grid, room, more, (id, { piece, hasPiece, label }) =>
    hasPiece
      ? v("button", { ...marks.button(id, "piece"), "aria-label": label }, pictureOf(piece))
      : [v("span", { class: "hole" }), marks.wasJustTaken(id) && pictureOf(piece, { class: "picture gone" })],
  );
}
