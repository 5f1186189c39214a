// The coins of Tac Tix, to play with or to lay out.
import { roving } from "../../dom.js";
import { v } from "../../patch.js";
import { t } from "../../words/say.js";
import { boardHandlers, pieceMarks } from "../pointing.js";

/** @import { Attributes, Child } from "../../patch.js" */
/** @import { Match } from "../match.js" */
/** @typedef {{ columns: string[], rows: boolean[][] }} Grid */
/** @typedef {{ width: number, height: number }} Room */

/** The pixels that the labels of the rows and of the columns take up. */
const LABELS = 18;
/** The most pixels that a cell may be wide. */
const WIDEST = 104;

/**
 * @param {Grid} grid
 * @param {Room} room
 * @param {Attributes} more
 * @param {(id: number, label: string, hasCoin: boolean) => Child} cell
 */
function cells({ columns, rows }, room, more, cell) {
  const size = Math.min(WIDEST, (room.width - LABELS) / columns.length, (room.height - LABELS) / rows.length);
  const label = (/** @type {string} */ text) => v("span", { "aria-hidden": true }, text);
  const line = (/** @type {boolean[]} */ coins, /** @type {number} */ row) => [
    label(String(row + 1)),
    coins.map((coin, column) => {
      const id = row * columns.length + column;
      const name = t("tactix_cell", { cell: `${columns[column]}${row + 1}`, coin });
      return v("div", { class: "place", "data-piece": id }, cell(id, name, coin));
    }),
  ];
  const style = { "--size": `${Math.floor(size)}px`, "--across": columns.length, "--down": rows.length };
  return v(
    "div",
    { class: "board coins", role: "group", style, ...more },
    ["", ...columns].map(label),
    rows.map(line),
  );
}

/** @param {Match} match @param {Grid} grid @param {Room} room */
export function tactixBoard(match, grid, room) {
  const marks = pieceMarks(match);
  return cells(
    grid,
    room,
    { "aria-label": t("tactix_board"), ...boardHandlers(match) },
    (id, label, hasCoin) =>
      hasCoin
        ? v("button", { ...marks.button(id, "piece coin"), "aria-label": label })
        : [v("span", { class: "hole" }), marks.wasJustTaken(id) && v("span", { class: "gone was-coin" })],
  );
}

/**
 * The board for laying out a game, on which a tap takes a coin off or puts it back.
 * @param {boolean[][]} rows
 * @param {Room} room
 * @param {() => void} changed
 */
export function tactixEditor(rows, room, changed) {
  const columns = rows[0].map((_, column) => String.fromCharCode("a".charCodeAt(0) + column));
  const more = { key: "editor", "aria-label": t("tactix_editor"), onpatched: roving };
  return cells({ columns, rows }, room, more, (id, label, hasCoin) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 1) return;
      rows[Math.floor(id / columns.length)][id % columns.length] = !hasCoin;
      changed();
    };
    return v("button", {
      type: "button",
      class: `piece ${hasCoin ? "coin" : "hole"}`,
      "aria-label": label,
      onclick,
    });
  });
}
